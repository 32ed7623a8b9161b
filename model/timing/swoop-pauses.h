/* With stop_to_turn, an actor's clock stands still while it turns. Its stops, runs and clocks are in clock
 * time, which leaves those pauses out; its curves, events and duration are in played time, which has them.
 * Both are seconds from its start, and without pauses they are the same. */
#pragma once

#include "model/timing/swoop-trip.h"

typedef struct
{
  double at;     /* clock time */
  double length; /* seconds */
  double total;  /* of this pause and those before it */
} SwoopPause;

static inline SwoopPause *
swoop_pause (const GArray *pauses, guint index)
{
  return &g_array_index (pauses, SwoopPause, index);
}

/* With the pauses alone, so that every lap is alike: when the clock reaches @clock_time, when it goes on from
 * there, and what it shows at @steady_time. */
double swoop_trip_steady_time (const SwoopTrip *trip, double clock_time);
double swoop_trip_steady_resume_time (const SwoopTrip *trip, double clock_time);
double swoop_trip_read_clock (const SwoopTrip *trip, double steady_time);

/* When the clock reaches @clock_time, and when it goes on from there. Later cycles and ramps count. */
double swoop_trip_played_time (const SwoopTrip *trip, double clock_time);
double swoop_trip_resume_time (const SwoopTrip *trip, double clock_time);

/* What the clock shows at @played_time. */
double swoop_trip_clock_time (const SwoopTrip *trip, double played_time);
