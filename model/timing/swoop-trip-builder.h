/* Times an actor's keys and tracks. */
#pragma once

#include "model/timing/swoop-budget.h"
#include "model/timing/swoop-trip.h"

/* @path is the actor's, or NULL if it has none. Governed legs have an allowance of their own and draw
 * on the reserve of @budget's scene. If they overrun both, they are not to be trusted, and @budget is spent.
 */
SwoopTrip *swoop_trip_new_without_pauses (const SwoopActor *actor, const SwoopPath *path,
                                          SwoopBudget *budget);
