#include "model/keying/swoop-cut-plan.h"

#include "model/compiler/swoop-order.h"
#include "model/keying/swoop-cut-notes.h"
#include "model/scene/swoop-first-start.h"

/* A jump or an event on the cut goes after it, and so must count as under way there. */
#define JUST_AFTER (3 * SWOOP_INSTANT)

static double
find_last_jump (const GArray *stops)
{
  if (stops->len < 2 || !swoop_stop_is_jumped_to (swoop_last_stop (stops)))
    return -INFINITY;
  return swoop_last_stop (stops)->arrive;
}

/* The clock time of the last timed event, or of a jump that ends the path or a track. */
static double
find_last_instant (const SwoopActor *actor, const SwoopTrip *trip)
{
  double last = find_last_jump (trip->stops);

  for (SwoopTrackKind kind = 0; kind < SWOOP_N_TRACKS; kind++)
    last = fmax (last, find_last_jump (trip->tracks[kind]));
  for (guint i = 0; i < actor->events->len; i++)
    if (swoop_actor_event (actor, i)->trigger == SWOOP_TRIGGER_TIME)
      last = fmax (last, swoop_actor_event (actor, i)->when);
  return last;
}

/* The end of the last thing in a move that plays once, from the move's start. */
static double
find_end (const SwoopOrderedMove *move)
{
  const SwoopActor *actor = move->actor;
  const SwoopTrip *trip = move->trip;
  double end = trip->clock.length > 0 ? move->length : 0;

  if (!isfinite (end))
    return 0;
  if (end > 0 && find_last_instant (actor, trip) > trip->clock.length - SWOOP_INSTANT)
    end += JUST_AFTER;
  /* The facing may lag behind a trip that is over. */
  if (actor->turn_rate > 0 && !actor->spawn && move->outline != NULL)
    end += 180 / actor->turn_rate;
  for (SwoopTrackKind kind = 0; kind < SWOOP_N_TRACKS; kind++)
    if (!trip->track_clocks[kind].repeats)
      end = fmax (end, trip->track_clocks[kind].length);
  return end;
}

static gboolean
goes_on_for_ever (const SwoopOrderedMove *move)
{
  const SwoopActor *actor = move->actor;

  if (move->trip->clock.length > 0 && !isfinite (move->length))
    return TRUE;
  if (actor->spawn && swoop_trip_has_end (move->trip))
    return FALSE;
  for (SwoopTrackKind kind = 0; kind < SWOOP_N_TRACKS; kind++)
    if (actor->tracks[kind].own_period && move->trip->track_clocks[kind].repeats)
      return TRUE;
  return actor->wiggle.amount > 0;
}

/* Widens @span to the copies of @actor and of its parents. */
static void
add_copies (SwoopCutSpan *span, const SwoopScene *scene, const SwoopActor *actor)
{
  while (actor != NULL)
    {
      double spread = (actor->copies.count - 1) * actor->copies.interval;

      span->begin += fmin (spread, 0);
      span->end += fmax (spread, 0);
      actor = actor->parent.actor_id ? swoop_scene_find_actor (scene, actor->parent.actor_id) : NULL;
    }
}

SwoopCutSpan
swoop_measure_cut_span (const SwoopScene *scene, guint index, SwoopItemIndex *paths)
{
  const SwoopActor *actor = swoop_scene_actor (scene, index);
  g_autoptr (GArray) sources = swoop_list_move_sources (scene, index, paths);
  g_autoptr (SwoopOrder) order = swoop_order_new ((SwoopMoveSource *) sources->data, sources->len, NULL);
  const SwoopOrderedMove *last = &order->moves[order->last];
  double start = swoop_actor_scene_start (actor);
  double length = last->start + find_end (last);
  SwoopCutSpan span = { start, start + length, goes_on_for_ever (last),
                        order->count == 1 && swoop_actor_is_idle (actor) };

  add_copies (&span, scene, actor);
  if (span.idle || (length == 0 && span.endless))
    span.end = span.begin;
  return span;
}

SwoopCutPlan
swoop_plan_cut (SwoopCutSpan span, const GArray *holds, double start, const SwoopClockCut *cut)
{
  SwoopCutSpan held = swoop_item_span_hold (span, holds, start);
  double begin = held.begin, end = held.end;
  double first = holds->len > 0 ? fmin (begin, start + swoop_hold (holds, 0)->time) : begin;
  SwoopCutPlan inside = { .inside = TRUE, .cut = *cut };

  if (span.empty)
    return (SwoopCutPlan){ 0 };
  if (cut->to < first + SWOOP_INSTANT &&
      (cut->gap == 0 || holds->len == 0 || cut->to < first - SWOOP_INSTANT))
    return (SwoopCutPlan){ .shift = cut->gap - (cut->to - cut->from) };
  if (cut->to < begin + SWOOP_INSTANT)
    return inside;
  if (cut->from > begin + SWOOP_INSTANT || cut->gap > 0)
    {
      if (cut->from < end - SWOOP_INSTANT)
        return inside;
      return (SwoopCutPlan){ .notes = span.endless ? SWOOP_NOTE_BIT (SWOOP_NOTE_REPEATS) : 0 };
    }

  /* It begins in the time that is removed. */
  if (holds->len > 0 && span.end > span.begin)
    return inside;
  if (end < cut->to + SWOOP_INSTANT)
    return (SwoopCutPlan){ .shift = cut->from - begin,
                           .notes = span.idle ? 0 : SWOOP_NOTE_BIT (SWOOP_NOTE_MOVED_TO_CUT) };
  inside.shift = cut->from - begin;
  inside.cut.to += inside.shift;
  return inside;
}

void
swoop_cut_plan_keep_start (SwoopCutPlan *plan, const SwoopClockCut *cut)
{
  if (fabs (plan->shift) < SWOOP_INSTANT)
    return;
  if (plan->inside || plan->shift > 0)
    plan->cut = *cut;
  else
    plan->cut = (SwoopClockCut){ cut->from, cut->from - plan->shift };
  plan->inside = TRUE;
  plan->shift = 0;
}
