/* Fits the curves that come from following a path. */
#pragma once

#include "compiler/swoop-curve.h"
#include "timing/swoop-runs.h"

/* Adds to @curves the position and whatever @orient calls for. @runs are the trip's; @outline has some
 * length. Returns FALSE if the trip would need more than SWOOP_MAX_PIECES. */
gboolean swoop_fit_travel (GPtrArray *curves, const SwoopOutline *outline, const SwoopTrip *trip,
                           const GArray *runs, SwoopOrient orient, double tolerance, double angle_tolerance);

/* Closes a curve that covers @clock: it repeats, or holds @final for ever. */
void swoop_curve_finish (SwoopCurve *curve, const SwoopClock *clock, SwoopVec final);
