#pragma once

#include "swoop-window.h"

/* Asks for a format, a tolerance and a file, then exports in the background. A window remembers the answers.
 */
void swoop_show_export_dialog (SwoopWindow *window);
