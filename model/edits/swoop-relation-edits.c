#include "model/edits/swoop-relation-edits.h"

#include "model/base/swoop-number.h"
#include "model/edits/swoop-draft.h"
#include "model/scene/swoop-moves.h"

guint32
swoop_relation_get_target (const SwoopScene *scene, SwoopRelation relation)
{
  const SwoopActor *actor = swoop_scene_find_actor (scene, relation.actor_id);
  const SwoopKey *key;

  if (relation.kind == SWOOP_RELATION_PARENT)
    return actor->parent.actor_id;
  if (relation.kind == SWOOP_RELATION_AIM)
    return actor->aim.actor_id;
  if (relation.kind == SWOOP_RELATION_LEADER)
    return swoop_scene_find_owner (scene, actor)->follow.actor_id;
  key = swoop_actor_key (actor, (guint) swoop_actor_find_key (actor, relation.key_id));
  return relation.kind == SWOOP_RELATION_TO ? key->to_id : key->with_id;
}

static gboolean
has_id (GHashTable *ids, guint32 id)
{
  return id != 0 && g_hash_table_contains (ids, GUINT_TO_POINTER (id));
}

gboolean
swoop_actor_relates_to (const SwoopActor *actor, GHashTable *targets)
{
  for (guint i = 0; i < actor->keys->len; i++)
    if (has_id (targets, swoop_actor_key (actor, i)->to_id) ||
        has_id (targets, swoop_actor_key (actor, i)->with_id))
      return TRUE;
  return has_id (targets, actor->parent.actor_id) || has_id (targets, actor->aim.actor_id) ||
         has_id (targets, actor->follow.actor_id);
}

/* Returns whether it found any more. */
static gboolean
add_dependents (const SwoopScene *scene, GHashTable *ids)
{
  gboolean found = FALSE;

  for (guint i = 0; i < scene->actors->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (scene, i);

      if (swoop_actor_relates_to (actor, ids))
        found |= g_hash_table_add (ids, GUINT_TO_POINTER (swoop_actor_get_owner_id (actor)));
    }
  return found;
}

GPtrArray *
swoop_list_relation_choices (const SwoopScene *scene, const SwoopRelation *relations, guint count)
{
  g_autoptr (GHashTable) barred = g_hash_table_new (NULL, NULL);
  GPtrArray *choices = g_ptr_array_new ();

  for (guint i = 0; i < count; i++)
    g_hash_table_add (barred, GUINT_TO_POINTER (swoop_actor_get_owner_id (
                                  swoop_scene_find_actor (scene, relations[i].actor_id))));
  while (add_dependents (scene, barred))
    continue;
  for (guint i = 0; i < scene->actors->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (scene, i);

      if (!swoop_actor_is_move (actor) && !actor->is_template && !has_id (barred, actor->info.id))
        g_ptr_array_add (choices, (gpointer) actor);
    }
  return choices;
}

static void
set_parent (SwoopActor *actor, guint32 target_id)
{
  if (actor->parent.actor_id == 0 || target_id == 0)
    actor->parent = swoop_parent (target_id);
  actor->parent.actor_id = target_id;
  actor->gives.parent = swoop_actor_is_move (actor);
}

/* A rotation track is added to an aim. So the one key that says how an actor faces where no path does, which
 * a turned parent also leaves, would make it miss. That goes for each move that is to share the aim. */
static void
drop_fixed_turns (SwoopScene *draft, guint32 actor_id)
{
  for (guint i = 0; i < draft->actors->len; i++)
    {
      const SwoopActor *move = swoop_scene_actor (draft, i);
      gboolean aims = move->info.id == actor_id || (move->owner_id == actor_id && !move->gives.aim);
      gboolean faces_path = move->path_id != 0 && move->orient == SWOOP_ORIENT_PATH;

      if (aims && !faces_path && move->tracks[SWOOP_TRACK_ROTATION].keys->len == 1)
        g_array_set_size (swoop_touch_actor_at (draft, i)->tracks[SWOOP_TRACK_ROTATION].keys, 0);
    }
}

static void
set_aim (SwoopActor *actor, guint32 target_id)
{
  if (actor->aim.actor_id == 0 || target_id == 0)
    actor->aim = (SwoopAim){ 0 };
  actor->aim.actor_id = target_id;
  actor->gives.aim = swoop_actor_is_move (actor);
}

static void
set_leader (SwoopActor *actor, guint32 target_id)
{
  if (actor->follow.actor_id == 0 || target_id == 0)
    actor->follow = swoop_follow (target_id);
  actor->follow.actor_id = target_id;
}

/* A key that goes to an actor can have no other shift. */
static void
set_key_target (SwoopKey *key, SwoopRelationKind kind, guint32 target_id)
{
  if (kind == SWOOP_RELATION_TO)
    {
      key->to_id = target_id;
      key->with_id = 0;
      key->slot = FALSE;
    }
  else
    {
      key->with_id = target_id;
      key->to_id = 0;
    }
  key->lock = key->lock && key->to_id != 0;
}

void
swoop_set_relation (SwoopScene *draft, SwoopRelation relation, guint32 target_id)
{
  SwoopActor *actor;

  if (swoop_relation_get_target (draft, relation) == target_id)
    return;
  if (relation.kind == SWOOP_RELATION_LEADER)
    relation.actor_id = swoop_actor_get_owner_id (swoop_scene_find_actor (draft, relation.actor_id));
  if (relation.kind == SWOOP_RELATION_AIM && swoop_relation_get_target (draft, relation) == 0)
    drop_fixed_turns (draft, relation.actor_id);
  actor = swoop_scene_touch_actor (draft, relation.actor_id);
  if (relation.kind == SWOOP_RELATION_PARENT)
    set_parent (actor, target_id);
  else if (relation.kind == SWOOP_RELATION_AIM)
    set_aim (actor, target_id);
  else if (relation.kind == SWOOP_RELATION_LEADER)
    set_leader (actor, target_id);
  else
    set_key_target (swoop_actor_key (actor, (guint) swoop_actor_find_key (actor, relation.key_id)),
                    relation.kind, target_id);
}

void
swoop_ride_on_leader (SwoopScene *draft, guint32 actor_id)
{
  SwoopActor *actor = swoop_scene_touch_actor (draft, actor_id);
  const SwoopActor *leader = swoop_scene_find_actor (draft, actor->follow.actor_id);

  actor->start = swoop_round (swoop_actor_scene_start (actor) - swoop_actor_scene_start (leader), 9);
  actor->parent = (SwoopParent){ .actor_id = leader->info.id, .delay = actor->follow.lag };
  actor->follow = swoop_follow (0);
}
