/* Where the pieces of the curves behind a copy's pose begin and end, in scene time. @channels is as for
 * swoop_list_pose_inputs(). */
#pragma once

#include "model/export/swoop-keyframes.h"
#include "model/export/swoop-pose-inputs.h"

/* double, rising: all that lie in @span, and perhaps some outside it. */
GArray *swoop_breaks_list (SwoopBakedCopy baked, guint channels, SwoopSpan span);

/* See swoop_bake_find_cycle(). */
gboolean swoop_breaks_find_cycle (SwoopBakedCopy baked, guint channels, double *from, double *period);

/* About how many keys they take, without making them. */
double swoop_breaks_estimate_keys (SwoopBakedCopy baked, guint channels, SwoopSpan span);
