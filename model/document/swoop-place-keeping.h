#pragma once

#include "model/preview/swoop-preview.h"

/* Call it last in an edit that may have changed or deleted a parent or a leader, or deleted a key's target.
 * Each actor that had one, or has one now, stays as it is at @time in @shown, the preview of the scene that
 * @draft was made from. Live actors count as drawn. */
void swoop_keep_places (SwoopScene *draft, const SwoopPreview *shown, double time);
