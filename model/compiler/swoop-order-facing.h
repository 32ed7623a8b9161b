/* Which way an actor faces through its whole order. It turns across a join as it does anywhere else. */
#pragma once

#include "model/compiler/swoop-joining.h"

/* Adds to @curves a facing if any move has `orient: path`, and a scale_x if any flips. @first_heading, unless
 * it is NULL, takes the place of the first move's heading. Returns FALSE if that overruns the budget. */
gboolean swoop_join_orients (const SwoopJoining *joining, const SwoopCurve *first_heading, GPtrArray *curves);

/* As swoop_facing_new() gives a trip's, whatever each move's `orient`. */
SwoopCurve *swoop_join_facings (const SwoopJoining *joining, double tolerance);
