/* Measures what a cut has made of an actor, so that keys are kept only if they are right. */
#pragma once

#include "model/keying/swoop-trip-cut.h"

/* Whether the trip @after plays as @before did on both sides of @cut, and ends when it should. @actor is the
 * one before the cut. */
gboolean swoop_cut_is_exact (const SwoopActor *actor, const SwoopTrip *before, const SwoopTrip *after,
                             const SwoopTripCut *cut);
