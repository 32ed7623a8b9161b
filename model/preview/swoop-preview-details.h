/* The last steps in making a preview whose actors have details. */
#pragma once

#include "model/preview/swoop-preview.h"

/* Takes out of the motion each actor that links to one with a problem, and gives it that problem. The runtime
 * would otherwise read a copy that is not there. */
void swoop_preview_spread_problems (SwoopPreview *preview);

/* Puts the table of details in the store, and shows it to the preview's motion. */
void swoop_preview_add_details (SwoopPreview *preview);
