/* Times the legs that an actor's acceleration and cornering govern. docs/jumps-and-acceleration.md has the
 * rules. */
#pragma once

#include "model/timing/swoop-budget.h"
#include "model/timing/swoop-trip.h"

/* Whether they govern the leg that arrives at @key, if it goes anywhere. */
gboolean swoop_key_is_governed (const SwoopActor *actor, const SwoopKey *key);

/* How a loop gets from its last stop to its cycle's first. */
typedef enum
{
  SWOOP_SEAM_JUMPS,
  SWOOP_SEAM_RESTS,
  SWOOP_SEAM_CARRIES /* unless a key waits there */
} SwoopSeam;

/* Gives each such leg of @trip a profile, and moves the stops to suit. Smooth eases must be resolved
 * afterwards. If it overruns @budget, the times are not to be trusted. */
void swoop_trip_govern (SwoopTrip *trip, const SwoopActor *actor, const SwoopOutline *outline, SwoopSeam seam,
                        SwoopBudget *budget);
