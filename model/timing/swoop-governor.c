#include "model/timing/swoop-governor.h"

#include "model/timing/swoop-profile-builder.h"

#define LEAST_LENGTH 1e-6 /* pixels */

typedef struct
{
  SwoopStop *to;
  SwoopSpeedPlan *plan; /* NULL unless it is governed */
  guint entry, exit;    /* among the squares */
} Leg;

typedef struct
{
  const SwoopActor *actor;
  const SwoopOutline *outline;
  const GArray *stops;
  GArray *legs;    /* Leg: all but those that go nowhere in no time */
  double *squares; /* of the speeds where legs meet */
} Governor;

gboolean
swoop_key_is_governed (const SwoopActor *actor, const SwoopKey *key)
{
  return (actor->acceleration > 0 || actor->cornering > 0) && key->pace != SWOOP_PACE_DURATION &&
         key->ease.family == SWOOP_EASE_LINEAR;
}

static Leg *
get_leg (const Governor *governor, guint index)
{
  return &g_array_index (governor->legs, Leg, index);
}

static void
clear_leg (gpointer leg)
{
  g_clear_pointer (&((Leg *) leg)->plan, swoop_speed_plan_free);
}

static gboolean
list_legs (const Governor *governor, SwoopBudget *budget)
{
  const SwoopActor *actor = governor->actor;

  for (guint i = 1; i < governor->stops->len; i++)
    {
      const SwoopKey *key = swoop_actor_key (actor, i);
      Leg leg = { swoop_stop (governor->stops, i), NULL, governor->legs->len, governor->legs->len + 1 };

      if (swoop_stop_is_repeat (leg.to))
        continue;
      if (fabs (leg.to->value - leg.to[-1].value) >= LEAST_LENGTH && swoop_key_is_governed (actor, key))
        {
          leg.plan =
              swoop_speed_plan_new (actor, governor->outline, leg.to[-1].value, leg.to->value,
                                    key->pace == SWOOP_PACE_SPEED ? key->pace_value : actor->speed, budget);
          if (leg.plan == NULL)
            return FALSE;
        }
      g_array_append_val (governor->legs, leg);
    }
  return TRUE;
}

/* At any stop from @first through @last. */
static gboolean
waits (const SwoopStop *first, const SwoopStop *last)
{
  for (const SwoopStop *stop = first; stop <= last; stop++)
    if (stop->leave > stop->arrive)
      return TRUE;
  return FALSE;
}

/* The most that a leg lets its neighbour do where they meet. A smooth one takes on the speed of the leg that
 * is right next to it. */
static double
get_end_limit (const Leg *leg, gboolean at_end, gboolean is_next)
{
  if (leg->plan != NULL)
    return INFINITY;
  if (leg->to->ease.family == SWOOP_EASE_SMOOTH)
    return is_next ? SWOOP_SMOOTH_SPEED_RATIO * fabs (swoop_stop_mean_speed (leg->to)) : 0;
  return swoop_stop_end_speed (leg->to, at_end);
}

/* The square of the most speed with which one leg runs straight into another. */
static double
limit_join (const Governor *governor, const Leg *before, const Leg *after, gboolean is_next)
{
  double speed = fmin (get_end_limit (before, TRUE, is_next), get_end_limit (after, FALSE, is_next));

  if (swoop_actor_stops_for_turn (governor->actor, swoop_stop_heading (before->to, governor->outline, TRUE),
                                  swoop_stop_heading (after->to, governor->outline, FALSE)))
    return 0;
  return speed * speed;
}

static void
limit_joins (const Governor *governor)
{
  guint count = governor->legs->len;
  const SwoopActor *actor = governor->actor;

  if (!waits (swoop_stop (governor->stops, 0), get_leg (governor, 0)->to - 1))
    governor->squares[0] = actor->entry_speed * actor->entry_speed;
  if (!waits (get_leg (governor, count - 1)->to, swoop_last_stop (governor->stops)))
    governor->squares[count] = actor->exit_speed * actor->exit_speed;
  for (guint i = 1; i < count; i++)
    {
      const Leg *before = get_leg (governor, i - 1), *after = before + 1;

      if (!waits (before->to, after->to - 1))
        governor->squares[i] = limit_join (governor, before, after, before->to + 1 == after->to);
    }
}

/* Every lap is like the first, so an intro that is governed and the cycle's last leg arrive at one speed. */
static void
limit_cycle (const Governor *governor, const SwoopStop *start, SwoopSeam seam)
{
  Leg *first = get_leg (governor, 0), *last = get_leg (governor, governor->legs->len - 1), *opening = first;
  const SwoopStop *end = swoop_last_stop (governor->stops);
  double *squares = governor->squares, square = 0;

  if (last->to <= start)
    return;
  while (opening->to <= start)
    opening++;
  if (seam == SWOOP_SEAM_CARRIES && !waits (last->to, end) && !waits (start, opening->to - 1))
    square = limit_join (governor, last, opening, last->to == end && opening->to == start + 1);
  squares[last->exit] = square;
  if (governor->actor->repeat == SWOOP_REPEAT_PING_PONG || (seam == SWOOP_SEAM_JUMPS && opening == first))
    squares[opening->entry] = 0;
  else if (seam != SWOOP_SEAM_JUMPS && opening->plan != NULL)
    {
      if (opening > first && opening[-1].plan != NULL)
        square = fmin (square, squares[opening->entry]);
      squares[opening->entry] = square;
      last->exit = opening->entry;
    }
}

/* Lowers the square at the end @far of a plan to what it allows, and can be reached from the end @near. */
static void
reach (const SwoopSpeedPlan *plan, double near, double allowed, double *far)
{
  *far = fmin (fmin (*far, allowed), near + plan->gain * fabs (plan->to - plan->from));
}

/* The second round carries a limit over a loop's seam. */
static void
spread_limits (const Governor *governor)
{
  double *squares = governor->squares;

  for (int round = 0; round < 2; round++)
    {
      for (guint i = 0; i < governor->legs->len; i++)
        {
          const Leg *leg = get_leg (governor, i);

          if (leg->plan != NULL)
            reach (leg->plan, squares[leg->entry], swoop_speed_plan_last_stretch (leg->plan)->last,
                   &squares[leg->exit]);
        }
      for (guint i = governor->legs->len; i-- > 0;)
        {
          const Leg *leg = get_leg (governor, i);

          if (leg->plan != NULL)
            reach (leg->plan, squares[leg->exit], swoop_speed_plan_stretch (leg->plan, 0)->first,
                   &squares[leg->entry]);
        }
    }
}

static void
time_legs (const Governor *governor, GPtrArray *owner, SwoopBudget *budget)
{
  for (guint i = 0; i < governor->legs->len; i++)
    {
      const Leg *leg = get_leg (governor, i);
      SwoopSpeedProfile *profile;

      if (leg->plan == NULL)
        continue;
      swoop_speed_plan_limit_ends (leg->plan, governor->squares[leg->entry], governor->squares[leg->exit]);
      profile = swoop_build_speed_profile (leg->plan, budget);
      g_ptr_array_add (owner, profile);
      leg->to->profile = profile;
    }
  for (guint i = 1; i < governor->stops->len; i++)
    {
      const SwoopKey *key = swoop_actor_key (governor->actor, i);
      SwoopStop *to = swoop_stop (governor->stops, i);
      double seconds = to->profile
                           ? to->profile->seconds
                           : swoop_key_leg_duration (governor->actor, key, fabs (to->value - to[-1].value));

      to->arrive = to[-1].leave + seconds;
      to->leave = to->arrive + key->wait;
    }
}

void
swoop_trip_govern (SwoopTrip *trip, const SwoopActor *actor, const SwoopOutline *outline, SwoopSeam seam,
                   SwoopBudget *budget)
{
  g_autoptr (GArray) legs = g_array_new (FALSE, FALSE, sizeof (Leg));
  g_autofree double *squares = g_new0 (double, trip->stops->len);
  Governor governor = { actor, outline, trip->stops, legs, squares };

  g_array_set_clear_func (legs, clear_leg);
  if (!list_legs (&governor, budget) || legs->len == 0)
    return;
  limit_joins (&governor);
  if (actor->repeat != SWOOP_REPEAT_ONCE)
    limit_cycle (&governor, swoop_stop (trip->stops, trip->first_repeated), seam);
  spread_limits (&governor);
  time_legs (&governor, trip->profiles, budget);
}
