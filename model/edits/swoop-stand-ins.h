/* What is on the clipboard is a whole project, so it cannot refer to an actor that was not copied. A stand-in
 * with that actor's name takes its place, and is never pasted. Moves that are copied alone are there twice:
 * as actors, and as moves of a stand-in, to be pasted onto another actor. */
#pragma once

#include "model/scene/swoop-scene.h"

/* Adds one to @copied for each actor of @scene that it refers to and lacks. */
void swoop_add_stand_ins (SwoopScene *copied, const SwoopScene *scene);

gboolean swoop_is_stand_in (SwoopItemKind kind, const SwoopItemInfo *item);

/* The id of the actor of @scene that it stands for, or 0. */
guint32 swoop_find_stood_for (const SwoopScene *scene, const SwoopItemInfo *stand_in);
