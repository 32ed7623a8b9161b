#pragma once

#include "model/scene/swoop-ease.h"

/* The two eases that together follow @ease, for a key put at @time, between 0 and 1. @progress is how far
 * along that key is: the ease's own value there, unless a limit held the key back.
 *
 * They are exact where an ease can be, and otherwise the Béziers with the least squared error. A smooth ease
 * must be resolved first. */
void swoop_ease_split (const SwoopEase *ease, double time, double progress, SwoopEase *before,
                       SwoopEase *after);

/* Likewise, the ease that follows @ease between two times. */
SwoopEase swoop_ease_part (const SwoopEase *ease, double from, double to);

/* Sets @part to the ease that is @ease between two times. Returns FALSE if there is none, as for most parts
 * of a curve that is no cubic. It is quick, since it searches for nothing. */
gboolean swoop_ease_find_part (const SwoopEase *ease, double from, double to, SwoopEase *part);
