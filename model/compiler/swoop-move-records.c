#include "model/compiler/swoop-move-records.h"

#include "model/compiler/swoop-copies.h"
#include "model/compiler/swoop-end-turning.h"
#include "model/compiler/swoop-order-compiler.h"
#include "model/scene/swoop-field-tables.h"

/* With all its laps written out, as an order of one move. */
static SwoopCompiledActor *
compile_laps (SwoopFittedMove *move, const SwoopPath *path, double tolerance, GError **error)
{
  const SwoopActor *actor = move->fitting.actor;
  g_autoptr (SwoopOrder) order = swoop_order_new (&(SwoopMoveSource){ actor, path }, 1, &move->budget);
  g_autoptr (SwoopCompiledActor) body = swoop_compiled_actor_new (actor, swoop_trip_new (actor, path));

  if (!swoop_compile_order (body, order, move, tolerance, &move->budget, error))
    return NULL;
  return g_steal_pointer (&body);
}

static SwoopCompiledActor *
compile_body (SwoopFittedMove *move, const SwoopOrderedMove *timed, double tolerance, GError **error)
{
  if (timed->trip->clock.repeats && isfinite (timed->length))
    return compile_laps (move, timed->path, tolerance, error);
  if (!swoop_compile_copies (move->compiled, &move->fitting, move->orient, tolerance, error))
    return NULL;
  return g_steal_pointer (&move->compiled);
}

static int
find_next (const SwoopOrder *order, guint index)
{
  const SwoopOrderedMove *move = &order->moves[index];

  if (isinf (move->length))
    return -1;
  if (!move->actor->on_call)
    return swoop_order_find_next (order, index);
  for (guint i = 0; i < order->count; i++)
    if (order->moves[i].actor->info.id == move->actor->then_id)
      return (int) i;
  return -1;
}

static SwoopVec
measure_travel (const SwoopOrderedMove *move)
{
  return swoop_vec_sub (swoop_trip_find_end (move->trip, move->actor, move->outline).stage.point,
                        swoop_trip_find_start (move->trip, move->actor, move->outline).stage.point);
}

static gboolean
is_in_circle (const SwoopDetail *detail, guint index)
{
  int at = swoop_detail_move (detail, index)->next;

  for (guint steps = 0; at >= 0 && at != (int) index && steps < detail->moves->len; steps++)
    at = swoop_detail_move (detail, at)->next;
  return at == (int) index;
}

/* Gives each move in the circle through @index its lap and drift. One that takes no time is broken there. */
static void
measure_circle (SwoopDetail *detail, const SwoopOrder *order, guint index)
{
  SwoopVec drift = { 0 };
  gboolean drifts = TRUE;
  double lap = 0;
  guint at = index;

  do
    {
      lap += order->moves[at].length;
      drift = swoop_vec_add (drift, measure_travel (&order->moves[at]));
      drifts &= swoop_detail_move (detail, at)->from_here;
      at = (guint) swoop_detail_move (detail, at)->next;
    }
  while (at != index);
  if (lap < SWOOP_INSTANT)
    {
      swoop_detail_move (detail, index)->next = -1;
      return;
    }
  do
    {
      swoop_detail_move (detail, at)->lap = lap;
      swoop_detail_move (detail, at)->drift = drifts ? drift : swoop_vec (0, 0);
      at = (guint) swoop_detail_move (detail, at)->next;
    }
  while (at != index);
}

static gboolean
relate_alike (const SwoopActor *a, const SwoopActor *b)
{
  return swoop_fields_equal (&swoop_parent_fields, &a->parent, &b->parent) &&
         swoop_fields_equal (&swoop_aim_fields, &a->aim, &b->aim);
}

/* Whether the joins of its order depend on other actors, so that the runtime must work them out. */
static gboolean
is_chained (const SwoopOrder *order)
{
  for (guint i = 0; i <= order->last && order->last > 0; i++)
    if (order->moves[i].in_order && (swoop_actor_has_shifts (order->moves[i].actor) ||
                                     !relate_alike (order->moves[0].actor, order->moves[i].actor)))
      return TRUE;
  return FALSE;
}

gboolean
swoop_add_move_records (SwoopCompiledActor *compiled, const SwoopOrder *order, SwoopFittedMove *moves,
                        double tolerance, GError **error)
{
  SwoopDetail *detail = &compiled->detail;
  gsize copy_bytes = compiled->copies->len * sizeof (SwoopCompiledCopy);

  if (!swoop_budget_add_bytes (&moves->budget, order->count * copy_bytes, error))
    return FALSE;
  for (guint i = 0; i < order->count; i++)
    {
      const SwoopActor *source = order->moves[i].actor;
      SwoopCompiledActor *body = compile_body (&moves[i], &order->moves[i], tolerance, error);
      SwoopCompiledMove *move;

      if (body == NULL)
        return FALSE;
      swoop_tame_end_turning (body, &order->moves[i]);
      body->name = swoop_actor_get_move_name (source);
      move = swoop_detail_add_move (detail, body);
      move->blend = source->blend;
      move->from_here = i > 0 && swoop_move_begins_here (source);
      move->keeps_facing = source->path_id == 0 && source->orient == SWOOP_ORIENT_PATH;
      move->next = find_next (order, i);
    }
  for (guint i = 0; i < order->count; i++)
    if (swoop_detail_move (detail, i)->lap == 0 && is_in_circle (detail, i))
      measure_circle (detail, order, i);
  detail->chained = is_chained (order);
  return TRUE;
}
