/* The moment that an instance's holds are counted from. */
#pragma once

#include "model/scene/swoop-scene-tree.h"

/* Whether it is a prop that does nothing. */
gboolean swoop_actor_is_idle (const SwoopActor *actor);

/* The scene time at which the earliest copy in an actor, group or instance starts, leaving holds out. Idle
 * actors count only if there is nothing else, and it is 0 with no actor at all. @tree may be of another scene
 * with the same items in the same places. */
double swoop_find_first_start (const SwoopScene *scene, const SwoopSceneTree *tree, guint32 id);
