/* Slows a curve where its trip pulls away and brakes. */
#pragma once

#include "model/compiler/swoop-curve.h"
#include "model/timing/swoop-trip.h"

/* @laps has all of @trip's laps written out, over steady time. The result is over played time, and is charged
 * to the same budget. */
SwoopCurve *swoop_ramp_curve_new (const SwoopCurve *laps, const SwoopTrip *trip);
