/* Settling takes back a change to what a move only inherits. This keeps one that was meant. */
#pragma once

#include "model/scene/swoop-scene.h"

/* For a @draft of @before with the same actors. A move whose speed, facing, limits, aim or parent has changed
 * now gives that itself. A changed switch or number that all of an actor's moves share goes to the actor. */
void swoop_keep_move_changes (SwoopScene *draft, const SwoopScene *before);
