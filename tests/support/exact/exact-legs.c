#include "exact-legs.h"

/* Goes through the legs in the order played, as far as a time. */
typedef struct
{
  const ExactActor *actor;
  const GArray *keys;
  double time;
  ExactLeg leg;
} Walk;

static void
arrive (Walk *walk, guint index, double began)
{
  walk->leg.behind = walk->leg.ahead;
  walk->leg.ahead = (ExactVisit){ index, exact_key (walk->keys, index)->key, began };
  walk->leg.share = 1;
}

static void
travel (Walk *walk, guint to, double begin, double end)
{
  guint from = walk->leg.ahead.index;
  double first = exact_key (walk->keys, from)->value, last = exact_key (walk->keys, to)->value;
  double progress = (walk->time - begin) / (end - begin), share;
  json_t *ease = json_object_get (exact_key (walk->keys, MAX (from, to))->key, "ease");

  if (walk->time < begin)
    return;
  arrive (walk, to, begin);
  walk->leg.length = fabs (last - first);
  if (walk->time >= end)
    return;
  if (first != last)
    share = (exact_actor_heading (walk->actor, walk->time).distance - first) / (last - first);
  else
    share = to > from ? exact_ease (ease, progress) : 1 - exact_ease (ease, 1 - progress);
  walk->leg.share = CLAMP (share, 0, 1);
}

static void
start_over (Walk *walk, guint first, double time)
{
  json_t *last = walk->leg.ahead.key;
  gboolean keeps_lock =
      json_is_true (json_object_get (last, "lock")) &&
      json_equal (json_object_get (last, "to"), json_object_get (exact_key (walk->keys, first)->key, "to"));

  if (walk->leg.ahead.index != first)
    arrive (walk, first, keeps_lock ? walk->leg.ahead.began : time);
}

ExactLeg
exact_actor_leg (const ExactActor *actor, json_t *object, double time)
{
  Walk walk = { actor, exact_actor_get_keys (actor), time };
  guint first = (guint) exact_number (object, "loop_from", 0);
  double intro, cycle, mirror = exact_actor_mirror_time (actor);
  double laps = exact_actor_cycle (actor, &intro, &cycle) ? exact_number (object, "times", INFINITY) : 1;

  arrive (&walk, 0, 0);
  arrive (&walk, 0, 0);
  for (int lap = 0; lap < laps && (lap == 0 || intro + lap * cycle <= time); lap++)
    {
      double delay = lap * cycle;

      if (lap > 0)
        start_over (&walk, first, intro + delay);
      for (guint i = walk.leg.ahead.index + 1; i < walk.keys->len; i++)
        travel (&walk, i, delay + exact_key (walk.keys, i - 1)->leave,
                delay + exact_key (walk.keys, i)->arrive);
      for (guint i = walk.keys->len - 1; !isnan (mirror) && i > first; i--)
        travel (&walk, i - 1, delay + mirror - exact_key (walk.keys, i)->arrive,
                delay + mirror - exact_key (walk.keys, i - 1)->leave);
    }
  return walk.leg;
}
