/* Settling fills in what a scene derives and never saves: the order of its list of actors, what each move
 * inherits, when it starts and how it is shifted, and when each child's parent starts. Loading and the
 * document settle every scene, through swoop_scene_accept(). A settled item that needs no change is left as
 * it is. */
#pragma once

#include "model/scene/swoop-scene.h"

/* For a valid draft that was made by hand. */
void swoop_scene_settle (SwoopScene *draft);

/* The part that comes after swoop_scene_inherit(), and needs a valid @draft. An actor whose moves and paths
 * are all shared with @settled, which may be NULL, is passed over. */
void swoop_scene_time_moves (SwoopScene *draft, const SwoopScene *settled);
