/* The moment that an instance's holds are counted from. */
#pragma once

#include "model/scene/swoop-scene-tree.h"

/* The scene time at which the earliest copy in an actor, group or instance starts, leaving holds out. Props
 * that do nothing count only if there is nothing else, and it is 0 with no actor at all. */
double swoop_find_first_start (const SwoopSceneTree *tree, guint32 id);
