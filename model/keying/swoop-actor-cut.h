/* Inserts or removes time in an actor's own keys, where they can say that exactly. */
#pragma once

#include "model/keying/swoop-stops-cut.h"
#include "model/scene/swoop-scene.h"

/* A new actor to take the place of the one at @index, or NULL if the cut takes a hold. @played is in seconds
 * from its start. Adds SWOOP_NOTE_BIT()s to @notes. The actor must not be locked, and its copies must start
 * together. */
SwoopActor *swoop_cut_actor_keys (const SwoopScene *scene, guint index, const SwoopClockCut *played,
                                  guint *notes);
