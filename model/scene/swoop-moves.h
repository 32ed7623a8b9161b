/* An actor's own path, keys, tracks and events are its first move. Each later move is a SwoopActor in the
 * scene's list, with the actor's id as its `owner_id`, so that whatever edits an actor edits a move. Its name
 * is unique only in its owner, nothing but a sibling's `then_id` refers to it, and it is no actor of a
 * motion.
 *
 * In a settled scene (see model/compiler/swoop-settle.h) an owner's moves come directly after it, in their
 * order. */
#pragma once

#include "model/scene/swoop-scene.h"

/* How many moves come directly after the actor at @index and are its own. */
guint swoop_scene_count_moves (const SwoopScene *scene, guint index);

/* Maps the id of each owner to a GPtrArray that lends its moves, in their order, wherever they are listed. */
GHashTable *swoop_scene_index_moves (const SwoopScene *scene);

/* A move's owner; for any other actor, itself. */
const SwoopActor *swoop_scene_find_owner (const SwoopScene *scene, const SwoopActor *actor);

/* As swoop_scene_unique_name(), among all the moves of one actor. */
const char *swoop_scene_unique_move_name (const SwoopScene *scene, guint32 owner_id, const char *wanted);

/* Where the project file has an item, as in "actors[2].moves[0]". */
char *swoop_scene_dup_address (const SwoopScene *scene, SwoopItemKind kind, guint index);

/* Whether it is a move with neither a path nor a position, which stays wherever the actor is. */
static inline gboolean
swoop_move_has_no_place (const SwoopActor *actor)
{
  return swoop_actor_is_move (actor) && actor->path_id == 0 && swoop_vec_is_zero (actor->position);
}

/* Makes an actor of a settled move that no scene has shown. It keeps all that it inherited. */
void swoop_move_leave_owner (SwoopActor *move);
