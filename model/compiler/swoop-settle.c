#include "model/compiler/swoop-settle.h"

#include "model/compiler/swoop-join-speeds.h"
#include "model/compiler/swoop-order.h"
#include "model/scene/swoop-inheritance.h"
#include "model/scene/swoop-moves.h"

typedef struct
{
  SwoopScene *draft;
  SwoopItemIndex paths;
  SwoopItemIndex old_actors, old_paths; /* without items if there is no settled scene */
} Timing;

/* Whether the @count @sources, which begin at the index @owner, were all there before in the same order. */
static gboolean
is_unchanged (Timing *timing, const SwoopMoveSource *sources, guint count, guint owner)
{
  const GPtrArray *old = timing->old_actors.items;
  int first = old ? swoop_item_index_find (&timing->old_actors, sources[0].actor->info.id, owner) : -1;
  guint end = (guint) first + count;

  if (first < 0 || end > old->len)
    return FALSE;
  if (end < old->len && swoop_actor_is_move (g_ptr_array_index (old, end)))
    return FALSE;
  for (guint i = 0; i < count; i++)
    if (g_ptr_array_index (old, (guint) first + i) != sources[i].actor ||
        swoop_item_index_lookup (&timing->old_paths, sources[i].actor->path_id, owner + i) != sources[i].path)
      return FALSE;
  return TRUE;
}

static void
place_move (SwoopScene *draft, guint index, double start, SwoopVec shift)
{
  const SwoopActor *old = swoop_scene_actor (draft, index);
  SwoopActor *move;

  if (old->start == start && swoop_vec_equal (old->shift, shift))
    return;
  move = (SwoopActor *) swoop_scene_touch_item (draft, SWOOP_ITEM_ACTOR, index);
  move->start = start;
  move->shift = shift;
}

/* A move has its owner's holds, counted from its own start. */
static void
share_holds (SwoopScene *draft, guint owner, guint index)
{
  const SwoopActor *actor = swoop_scene_actor (draft, owner);
  const SwoopActor *move = swoop_scene_actor (draft, index);
  double later = move->start - actor->start;
  gboolean same = move->holds->len == actor->holds->len;
  GArray *holds;

  for (guint i = 0; i < actor->holds->len && same; i++)
    same = swoop_hold (move->holds, i)->time == swoop_hold (actor->holds, i)->time - later &&
           swoop_hold (move->holds, i)->duration == swoop_hold (actor->holds, i)->duration &&
           swoop_hold (move->holds, i)->local == swoop_hold (actor->holds, i)->local;
  if (same)
    return;
  holds = ((SwoopActor *) swoop_scene_touch_item (draft, SWOOP_ITEM_ACTOR, index))->holds;
  g_array_set_size (holds, actor->holds->len);
  for (guint i = 0; i < holds->len; i++)
    {
      const SwoopHold *hold = swoop_hold (actor->holds, i);

      *swoop_hold (holds, i) = (SwoopHold){ hold->id, hold->time - later, hold->duration, hold->local };
    }
}

/* Returns the actor at @index, as it then is. */
static const SwoopActor *
set_join_speeds (SwoopScene *draft, guint index, SwoopJoinSpeeds speeds)
{
  const SwoopActor *old = swoop_scene_actor (draft, index);
  SwoopActor *move;

  if (old->entry_speed == speeds.entry && old->exit_speed == speeds.exit)
    return old;
  move = (SwoopActor *) swoop_scene_touch_item (draft, SWOOP_ITEM_ACTOR, index);
  move->entry_speed = speeds.entry;
  move->exit_speed = speeds.exit;
  return move;
}

/* Of the @count actors from @owner on. */
static void
time_moves (Timing *timing, guint owner, guint count)
{
  g_autofree SwoopMoveSource *sources = g_new (SwoopMoveSource, count);
  g_autofree SwoopJoinSpeeds *speeds = g_new (SwoopJoinSpeeds, count);
  g_autoptr (SwoopOrder) order = NULL;

  for (guint i = 0; i < count; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (timing->draft, owner + i);

      sources[i] =
          (SwoopMoveSource){ actor, swoop_item_index_lookup (&timing->paths, actor->path_id, owner + i) };
    }
  if (is_unchanged (timing, sources, count, owner))
    return;
  swoop_find_join_speeds (sources, count, speeds);
  for (guint i = 0; i < count; i++)
    sources[i].actor = set_join_speeds (timing->draft, owner + i, speeds[i]);
  order = swoop_order_new (sources, count, NULL);
  for (guint i = 1; i < count; i++)
    {
      place_move (timing->draft, owner + i,
                  swoop_scene_actor (timing->draft, owner)->start + order->moves[i].start,
                  order->moves[i].shift);
      share_holds (timing->draft, owner, owner + i);
    }
}

void
swoop_scene_time_moves (SwoopScene *draft, const SwoopScene *settled)
{
  Timing timing = { draft, { draft->paths } };

  if (settled != NULL)
    {
      timing.old_actors.items = settled->actors;
      timing.old_paths.items = settled->paths;
    }
  for (guint i = 0; i < draft->actors->len; i++)
    {
      guint moves = swoop_scene_count_moves (draft, i);

      if (moves > 0)
        time_moves (&timing, i, moves + 1);
      else if (!swoop_actor_is_move (swoop_scene_actor (draft, i)))
        set_join_speeds (draft, i, (SwoopJoinSpeeds){ 0 });
    }
  swoop_item_index_clear (&timing.paths);
  swoop_item_index_clear (&timing.old_actors);
  swoop_item_index_clear (&timing.old_paths);
}

void
swoop_scene_settle (SwoopScene *draft)
{
  if (!swoop_scene_has_heirs (draft))
    return;
  swoop_scene_inherit (draft);
  swoop_scene_time_moves (draft, NULL);
}
