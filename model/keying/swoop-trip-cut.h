/* Rewrites an actor's keys, tracks and events for a cut in its clock. */
#pragma once

#include "model/keying/swoop-schedule.h"
#include "model/keying/swoop-stops-cut.h"

typedef struct
{
  SwoopClockCut clock;
  SwoopClockCut played; /* the same, for tracks that do not pause while the actor stops to turn */
} SwoopTripCut;

/* A new actor for @schedule's, in which nothing may repeat; or NULL if its keys cannot give the exact result.
 * Sets @cuts_motion if anything happens in the time that goes. Uses up @schedule's visits. */
SwoopActor *swoop_cut_trip_time (const SwoopScene *scene, SwoopSchedule *schedule, const SwoopTripCut *cut,
                                 gboolean *cuts_motion);
