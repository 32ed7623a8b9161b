/* Edits that make a leg jump. */
#pragma once

#include "model/scene/swoop-scene.h"

/* A height of 0 takes the jump away, and one past the limit is held there. */
void swoop_key_set_jump_height (SwoopKey *key, double height);

/* Whether the actor's trip ends where its open path does, and neither is locked. */
gboolean swoop_can_append_jump (const SwoopScene *scene, const SwoopActor *actor);

/* Extends such an actor's path and trip: to @take_off, unless it ends there, and then by a jump to @landing.
 * Returns the id of the key at which it lands. Others on the path go the new way without jumping. */
guint32 swoop_append_jump (SwoopScene *draft, guint32 actor_id, SwoopVec take_off, SwoopVec landing,
                           double height);
