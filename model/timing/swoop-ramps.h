/* A loop that carries its speed over its seam has laps that are all alike. With `times` it also has two open
 * ends, and a ramp slows its clock at each, so that it pulls away and brakes at its acceleration.
 *
 * Steady time is the time of the laps without the ramps. */
#pragma once

#include "model/timing/swoop-trip.h"

/* Gives @trip the ramps that it needs. Its pauses must be there already, and keep their lengths. */
void swoop_trip_add_ramps (SwoopTrip *trip, const SwoopActor *actor);

static inline gboolean
swoop_trip_has_ramps (const SwoopTrip *trip)
{
  return trip->ramps.length > 0;
}

/* From steady time to played time, and back. */
double swoop_ramps_played_time (const SwoopTrip *trip, double steady_time);
double swoop_ramps_steady_time (const SwoopTrip *trip, double played_time);

/* The steady seconds that pass in a played one: at the trip's start or its end, and at any time. */
double swoop_ramps_get_rate (const SwoopTrip *trip, gboolean at_end);
double swoop_ramps_measure_rate (const SwoopTrip *trip, double played_time);
