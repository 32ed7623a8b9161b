#include "model/scene/swoop-inheritance.h"

#include "model/base/swoop-number.h"
#include "model/scene/swoop-field-tables.h"
#include "model/scene/swoop-moves.h"

gboolean
swoop_scene_has_heirs (const SwoopScene *scene)
{
  for (guint i = 0; i < scene->actors->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (scene, i);

      if (swoop_actor_is_move (actor) || actor->parent.actor_id != 0 || actor->parent_start != 0 ||
          actor->entry_speed != 0 || actor->exit_speed != 0)
        return TRUE;
    }
  return FALSE;
}

const SwoopActor *
swoop_actor_find_parent (const SwoopActor *actor, SwoopItemIndex *actors)
{
  const SwoopActor *owner =
      swoop_actor_is_move (actor) ? swoop_item_index_lookup (actors, actor->owner_id, 0) : actor;

  return owner ? swoop_item_index_lookup (actors, owner->parent.actor_id, 0) : NULL;
}

double
swoop_actor_count_all_copies (const SwoopActor *actor, SwoopItemIndex *actors)
{
  double copies = !swoop_actor_is_move (actor);

  for (guint depth = 0; actor != NULL && depth <= SWOOP_MAX_PARENT_DEPTH; depth++)
    {
      copies *= swoop_actor_count_copies (actor);
      actor = swoop_actor_find_parent (actor, actors);
    }
  return copies;
}

/* A move that has lost its owner goes last, for validation to find. */
static void
list_moves_after_owners (SwoopScene *draft)
{
  g_autoptr (GHashTable) by_owner = swoop_scene_index_moves (draft);
  g_autoptr (GPtrArray) listed = g_ptr_array_sized_new (draft->actors->len);

  for (guint i = 0; i < draft->actors->len; i++)
    {
      SwoopActor *actor = g_ptr_array_index (draft->actors, i);
      GPtrArray *moves = g_hash_table_lookup (by_owner, GUINT_TO_POINTER (actor->info.id));

      if (swoop_actor_is_move (actor))
        continue;
      g_ptr_array_add (listed, actor);
      if (moves != NULL)
        g_ptr_array_extend (listed, moves, NULL, NULL);
      g_hash_table_remove (by_owner, GUINT_TO_POINTER (actor->info.id));
    }
  for (guint i = 0; i < draft->actors->len; i++)
    if (g_hash_table_contains (by_owner, GUINT_TO_POINTER (swoop_scene_actor (draft, i)->owner_id)))
      g_ptr_array_add (listed, g_ptr_array_index (draft->actors, i));
  for (guint i = 0; i < listed->len; i++)
    g_ptr_array_index (draft->actors, i) = g_ptr_array_index (listed, i);
}

static void
take_unless_given (SwoopActor *move, const SwoopActor *owner)
{
  if (!move->gives.speed)
    move->speed = owner->speed;
  if (!move->gives.orient)
    move->orient = owner->orient;
  if (!move->gives.acceleration)
    move->acceleration = owner->acceleration;
  if (!move->gives.cornering)
    move->cornering = owner->cornering;
  if (!move->gives.aim)
    move->aim = owner->aim;
  if (!move->gives.parent)
    move->parent = owner->parent;
}

/* @move then shares the owner's slots. */
static void
take_the_rest (SwoopActor *move, const SwoopActor *owner)
{
  move->info.group_id = owner->info.group_id;
  move->info.color = owner->info.color;
  move->info.hidden = owner->info.hidden;
  move->info.locked = owner->info.locked;
  move->info.data = owner->info.data;
  move->turn_rate = owner->turn_rate;
  move->stop_to_turn = owner->stop_to_turn;
  move->spawn = owner->spawn;
  move->mirrored = owner->mirrored;
  move->copies = owner->copies;
  move->wiggle = owner->wiggle;
  move->look = owner->look;
  move->live = owner->live;
  move->is_template = owner->is_template;
  move->hit_radius = owner->hit_radius;
}

static void
inherit_from_owner (SwoopScene *draft, guint index, const SwoopActor *owner)
{
  SwoopActor *old = g_ptr_array_index (draft->actors, index);
  SwoopActor heir = *old;

  take_unless_given (&heir, owner);
  take_the_rest (&heir, owner);
  heir.follow = swoop_follow (0);
  heir.first_move = NULL;
  if (!heir.on_call)
    heir.then_id = 0;
  if (swoop_fields_equal (&swoop_actor_fields, &heir, old))
    return;
  g_ptr_array_index (draft->actors, index) = swoop_actor_copy (&heir);
  swoop_actor_unref (old);
}

static double
add_up_parents_starts (const SwoopActor *actor, SwoopItemIndex *actors)
{
  double sum = 0;

  for (guint depth = 0; depth < SWOOP_MAX_PARENT_DEPTH; depth++)
    {
      actor = swoop_actor_find_parent (actor, actors);
      if (actor == NULL)
        break;
      sum += actor->start;
    }
  return swoop_round (sum, 9);
}

void
swoop_scene_inherit (SwoopScene *draft)
{
  g_auto (SwoopItemIndex) actors = { draft->actors };

  list_moves_after_owners (draft);
  for (guint i = 0; i < draft->actors->len; i++)
    {
      double parent_start = add_up_parents_starts (swoop_scene_actor (draft, i), &actors);

      if (swoop_scene_actor (draft, i)->parent_start != parent_start)
        ((SwoopActor *) swoop_scene_touch_item (draft, SWOOP_ITEM_ACTOR, i))->parent_start = parent_start;
      for (guint move = swoop_scene_count_moves (draft, i); move > 0; move--)
        inherit_from_owner (draft, i + move, swoop_scene_actor (draft, i));
    }
}

void
swoop_actor_keep_orphans_start (SwoopActor *actor)
{
  if (swoop_actor_is_move (actor) || actor->parent.actor_id != 0 || actor->parent_start == 0)
    return;
  actor->start = swoop_round (swoop_actor_scene_start (actor), 9);
  actor->parent_start = 0;
}
