#pragma once

#include "model/scene/swoop-scene.h"

/* Keys a jolt that dies away on the wiggle track of an actor or move, from a scene time. An actor that had no
 * wiggle gets one, and is still at all other times. */
void swoop_add_shake (SwoopScene *draft, guint32 actor_id, double scene_time);
