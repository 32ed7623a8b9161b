/* Which way an actor faces: its heading, with `face` and `turn_rate`. */
#pragma once

#include "model/compiler/swoop-fitting.h"

/* An error in the heading becomes one in time, where it decides how long a pause is or when a turn changes
 * its way, so a heading that is to be followed is fitted more finely. */
#define SWOOP_FOLLOWED_SHARE 0.1
#define SWOOP_TURNED_SHARE 0.8    /* that the result may then have, wherever it is on the heading */
#define SWOOP_FLIP_TOLERANCE 0.01 /* degrees */

/* Whether it has a path of some length, or a key with a `face`. */
gboolean swoop_has_heading (const SwoopFitting *fitting);

/* The facing that `orient: path` gives, whatever the actor's `orient`: degrees, not wrapped, over played
 * time, within @tolerance degrees. It may begin to repeat later than the trip does, or end later.
 * @gap is as for swoop_limit_turning(). NULL if it overruns the budget. */
SwoopCurve *swoop_facing_new (const SwoopFitting *fitting, double tolerance, double *gap);

/* The scale_x of `orient: flip` for a facing: -1 from when it passes the vertical to the left. */
SwoopCurve *swoop_flip_new (const SwoopCurve *facing);

/* Adds to @curves what the actor's `orient` calls for, if anything, and to @warnings what its turn rate
 * cannot do. Returns FALSE if that overruns the budget. */
gboolean swoop_fit_orient (GPtrArray *curves, GPtrArray *warnings, const SwoopFitting *fitting,
                           double tolerance);
