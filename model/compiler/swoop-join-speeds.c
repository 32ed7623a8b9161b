#include "model/compiler/swoop-join-speeds.h"

#include "model/timing/swoop-ramps.h"
#include "model/timing/swoop-speed-plan.h"
#include "model/timing/swoop-trip-builder.h"

#define SAME_POINT 0.01 /* pixels */

/* How an actor is going along its path at one end of a trip. */
typedef struct
{
  double speed, heading;
} Going;

static Going
get_going (const SwoopStop *to, const SwoopOutline *outline, gboolean at_end)
{
  double speed = swoop_stop_end_speed (to, at_end);

  /* A path with no nodes has no outline, and so no heading. */
  if (speed == 0)
    return (Going){ 0 };
  return (Going){ speed, swoop_stop_heading (to, outline, at_end) };
}

/* As it goes on from the stop @from, or at rest if it waits there. */
static Going
find_departure (const SwoopTrip *trip, const SwoopOutline *outline, guint from, gboolean may_wait)
{
  for (guint i = from + 1; i < trip->stops->len; i++)
    {
      const SwoopStop *to = swoop_stop (trip->stops, i);

      if (!may_wait && to[-1].leave > to[-1].arrive)
        break;
      if (!swoop_stop_is_repeat (to))
        return get_going (to, outline, FALSE);
    }
  return (Going){ 0 };
}

static Going
find_arrival (const SwoopTrip *trip, const SwoopOutline *outline)
{
  if (trip->clock.mirrors)
    {
      Going there = find_departure (trip, outline, trip->first_repeated, TRUE);

      return (Going){ there.speed, there.heading + 180 };
    }
  for (guint i = trip->stops->len - 1; i > 0; i--)
    {
      const SwoopStop *to = swoop_stop (trip->stops, i);

      if (to->arrive < trip->clock.length - SWOOP_INSTANT)
        break;
      if (!swoop_stop_is_repeat (to))
        return get_going (to, outline, TRUE);
    }
  return (Going){ 0 };
}

/* The most at which two moves can meet, if nothing else holds either back. */
static double
limit_join (const SwoopOrderedMove *before, const SwoopOrderedMove *after)
{
  Going arrival = find_arrival (before->trip, before->outline);
  Going departure = find_departure (after->trip, after->outline, 0, FALSE);

  if (swoop_vec_length (after->jump) > SAME_POINT ||
      before->actor->parent.actor_id != after->actor->parent.actor_id ||
      swoop_actor_stops_for_turn (before->actor, arrival.heading, departure.heading) ||
      swoop_actor_stops_for_turn (after->actor, arrival.heading, departure.heading))
    return 0;
  return fmin (arrival.speed, departure.speed);
}

/* Lowers a move's @speeds to those that it reaches within them. */
static void
try_speeds (const SwoopOrderedMove *move, SwoopJoinSpeeds *speeds)
{
  SwoopActor trial = *move->actor;
  g_autoptr (SwoopTrip) trip = NULL;

  if (trial.acceleration == 0)
    return;
  trial.entry_speed = speeds->entry;
  trial.exit_speed = speeds->exit;
  trip = swoop_trip_new_without_pauses (&trial, move->path, &(SwoopBudget){ &SWOOP_FULL_SCENE_BUDGET });
  swoop_trip_add_ramps (trip, &trial);
  speeds->entry = fmin (speeds->entry, find_departure (trip, move->outline, 0, FALSE).speed *
                                           swoop_ramps_get_rate (trip, FALSE));
  speeds->exit =
      fmin (speeds->exit, find_arrival (trip, move->outline).speed * swoop_ramps_get_rate (trip, TRUE));
}

/* One pass forwards finds how fast each join can be reached, and one back brakes in time for the next. */
static void
spread_limits (const SwoopOrder *order, SwoopJoinSpeeds *speeds)
{
  guint before = 0, after = order->last;

  for (guint i = 1; i <= order->last; i++)
    if (order->moves[i].in_order)
      {
        speeds[before].exit = limit_join (&order->moves[before], &order->moves[i]);
        try_speeds (&order->moves[before], &speeds[before]);
        speeds[i].entry = speeds[before].exit;
        before = i;
      }
  for (guint i = order->last; i-- > 0;)
    if (order->moves[i].in_order)
      {
        try_speeds (&order->moves[after], &speeds[after]);
        speeds[i].exit = speeds[after].entry;
        after = i;
      }
}

void
swoop_find_join_speeds (const SwoopMoveSource *sources, guint count, SwoopJoinSpeeds *speeds)
{
  g_autofree SwoopActor *unjoined = NULL; /* these borrow what the actors own */
  g_autofree SwoopMoveSource *trials = NULL;
  g_autoptr (SwoopOrder) order = NULL;
  gboolean accelerates = FALSE;

  for (guint i = 0; i < count; i++)
    {
      speeds[i] = (SwoopJoinSpeeds){ 0 };
      accelerates |= sources[i].actor->acceleration > 0;
    }
  if (!accelerates || count < 2)
    return;
  unjoined = g_new (SwoopActor, count);
  trials = g_new (SwoopMoveSource, count);
  for (guint i = 0; i < count; i++)
    {
      unjoined[i] = *sources[i].actor;
      unjoined[i].entry_speed = INFINITY;
      unjoined[i].exit_speed = INFINITY;
      trials[i] = (SwoopMoveSource){ &unjoined[i], sources[i].path };
    }
  order = swoop_order_new (trials, count, NULL);
  spread_limits (order, speeds);
}
