/* Takes the moves that a file nests in an actor, and lists them in the scene. */
#pragma once

#include "model/project/swoop-item-names.h"
#include "model/scene/swoop-scene.h"

/* @owner has been read from @object, and is the last of @scene's actors. */
void swoop_read_moves (SwoopJsonReader *reader, SwoopItemNames *names, json_t *object,
                       const SwoopActor *owner, SwoopScene *scene);
