#include "model/compiler/swoop-order.h"

#include "model/compiler/swoop-pieces.h"

/* (1 − u)²(x₀(1 + 2u) + v₀Tu), multiplied out. */
void
swoop_blend_get_cubic (const SwoopBlend *blend, SwoopVec c[4])
{
  double rate = 1 / blend->seconds;
  SwoopVec closing = swoop_vec_scale (blend->gap.point, rate);

  c[0] = blend->gap.point;
  c[1] = blend->gap.velocity;
  c[2] = swoop_vec_scale (swoop_vec_step (swoop_vec_scale (closing, 3), c[1], 2), -rate);
  c[3] = swoop_vec_scale (swoop_vec_step (c[1], closing, 2), rate * rate);
}

gboolean
swoop_move_begins_here (const SwoopActor *move)
{
  return move->from_here || (move->path_id == 0 && swoop_vec_is_zero (move->position));
}

static SwoopBlend
make_blend (double seconds, SwoopCourse old, SwoopCourse new)
{
  if (seconds < SWOOP_INSTANT)
    return (SwoopBlend){ 0 };
  return (SwoopBlend){ seconds,
                       { swoop_vec_sub (old.point, new.point), swoop_vec_sub (old.velocity, new.velocity) } };
}

static void
join (const SwoopOrderedMove *before, SwoopOrderedMove *move, gboolean is_followed)
{
  double seconds = is_followed ? fmin (move->actor->blend, move->length) : move->actor->blend;
  SwoopTripEnd old = swoop_trip_find_end (before->trip, before->actor, before->outline);
  SwoopTripEnd new = swoop_trip_find_start (move->trip, move->actor, move->outline);

  old.stage.point = swoop_vec_add (old.stage.point, before->shift);
  if (swoop_move_begins_here (move->actor))
    {
      move->shift = swoop_vec_sub (old.stage.point, new.stage.point);
      new.stage.point = old.stage.point;
    }
  move->jump = swoop_vec_sub (new.stage.point, old.stage.point);
  move->blend = make_blend (seconds, old.stage, new.stage);
  move->z_blend = make_blend (seconds, old.z, new.z);
}

static SwoopOrderedMove
time_move (SwoopMoveSource source, SwoopBudget *budget)
{
  SwoopOrderedMove move = { source.actor, source.path };

  if (source.path != NULL && source.path->nodes->len > 0)
    move.outline = swoop_path_get_outline (source.path);
  if (budget != NULL)
    move.trip = swoop_trip_new_within (source.actor, source.path, budget);
  else
    move.trip = swoop_trip_new (source.actor, source.path);
  move.length = swoop_trip_measure (move.trip, source.actor);
  return move;
}

static void
clear_source (gpointer data)
{
  SwoopMoveSource *source = data;

  swoop_actor_unref ((SwoopActor *) source->actor);
  if (source->path != NULL)
    swoop_path_unref ((SwoopPath *) source->path);
}

GArray *
swoop_move_sources_new (void)
{
  GArray *sources = g_array_sized_new (FALSE, FALSE, sizeof (SwoopMoveSource), 1);

  g_array_set_clear_func (sources, clear_source);
  return sources;
}

GArray *
swoop_list_move_sources (const SwoopScene *scene, guint index, SwoopItemIndex *paths)
{
  GArray *sources = swoop_move_sources_new ();
  guint32 id = swoop_scene_actor (scene, index)->info.id;

  do
    {
      const SwoopActor *actor = swoop_scene_actor (scene, index);
      int path = swoop_item_index_find (paths, actor->path_id, index);
      SwoopMoveSource source = { swoop_actor_ref (actor),
                                 path < 0 ? NULL : swoop_path_ref (swoop_scene_path (scene, (guint) path)) };

      g_array_append_val (sources, source);
    }
  while (++index < scene->actors->len && swoop_scene_actor (scene, index)->owner_id == id);
  return sources;
}

SwoopOrder *
swoop_order_new (const SwoopMoveSource *sources, guint count, SwoopBudget *budget)
{
  SwoopOrder *order = g_malloc0 (sizeof *order + count * sizeof (SwoopOrderedMove));
  const SwoopOrderedMove *last = order->moves;

  order->count = count;
  order->moves[0] = time_move (sources[0], budget);
  order->moves[0].in_order = TRUE;
  for (guint i = 1; i < count; i++)
    order->moves[i] = time_move (sources[i], budget);
  for (guint i = 1; i < count && isfinite (last->length); i++)
    if (!sources[i].actor->on_call)
      {
        order->moves[i].in_order = TRUE;
        order->moves[i].start = last->start + last->length;
        join (last, &order->moves[i], swoop_order_find_next (order, i) >= 0);
        order->last = i;
        last = &order->moves[i];
      }
  order->duration = last->start + (isfinite (last->length) ? last->length : last->trip->duration);
  for (guint i = 1; i < count; i++)
    if (!order->moves[i].in_order)
      order->moves[i].start = order->duration;
  return order;
}

void
swoop_order_free (SwoopOrder *order)
{
  for (guint i = 0; i < order->count; i++)
    g_clear_pointer (&order->moves[i].trip, swoop_trip_free);
  g_free (order);
}

int
swoop_order_find_next (const SwoopOrder *order, guint index)
{
  for (guint i = index + 1; i < order->count; i++)
    if (!order->moves[i].actor->on_call)
      return (int) i;
  return -1;
}

gboolean
swoop_order_has_end (const SwoopOrder *order)
{
  const SwoopOrderedMove *last = &order->moves[order->last];

  if (last->trip->clock.repeats)
    return isfinite (last->length);
  return last->length > 0 ? swoop_trip_has_end (last->trip) : order->duration > 0;
}
