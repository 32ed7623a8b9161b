/* How long a trip lasts with all its `times`, and how its actor is moving as it begins and as it ends. */
#pragma once

#include "model/timing/swoop-trip.h"

typedef struct
{
  SwoopVec point, velocity;
} SwoopCourse;

/* With the offset tracks and jumps, but without slots or wiggle. */
typedef struct
{
  SwoopCourse stage;
  SwoopCourse z;  /* uses only x */
  double turning; /* of the heading, in degrees a second */
} SwoopTripEnd;

/* In seconds as played, or INFINITY if it repeats without end. */
double swoop_trip_measure (const SwoopTrip *trip, const SwoopActor *actor);

/* @outline is NULL without a path. The second needs a trip that is not endless. A loop ends as it would if it
 * were played once, and a ping-pong where its cycle began. */
SwoopTripEnd swoop_trip_find_start (const SwoopTrip *trip, const SwoopActor *actor,
                                    const SwoopOutline *outline);
SwoopTripEnd swoop_trip_find_end (const SwoopTrip *trip, const SwoopActor *actor,
                                  const SwoopOutline *outline);
