#include "exact-ramps.h"

/* Pixels travelled, either way, by a time in the first lap. */
static double
read_first_lap (const ExactActor *actor, double time)
{
  const GArray *keys = exact_actor_get_keys (actor);
  double way = 0;

  for (guint i = 1; i < keys->len && exact_key (keys, i - 1)->leave < time; i++)
    {
      const ExactKey *key = exact_key (keys, i);

      if (key->arrive > time && key->moments != NULL)
        way += exact_pace_way (key, time - key[-1].leave);
      else if (key->moments != NULL)
        way += fabs (key->value - key[-1].value);
    }
  return way;
}

/* On governed legs alone. */
static double
read_odometer (const ExactActor *actor, double time)
{
  double intro, cycle, laps;

  exact_actor_cycle (actor, &intro, &cycle);
  laps = fmax (floor ((time - intro) / cycle), 0);
  return read_first_lap (actor, time - laps * cycle) +
         laps * (read_first_lap (actor, intro + cycle) - read_first_lap (actor, intro));
}

/* How long it takes, from rest, to go as far as the laps do in @span seconds from one end. */
static double
time_from_rest (const ExactRamps *ramps, int end, double span)
{
  double from = end ? ramps->steady - span : 0;

  return sqrt (2 * fmax (read_odometer (ramps->actor, from + span) - read_odometer (ramps->actor, from), 0) /
               ramps->acceleration);
}

/* The seconds from one end to the nearest leg that is not governed, on any lap. */
static double
find_ungoverned (const ExactRamps *ramps, int end)
{
  const GArray *keys = exact_actor_get_keys (ramps->actor);
  double intro, cycle, nearest = ramps->steady;

  exact_actor_cycle (ramps->actor, &intro, &cycle);
  for (guint i = 1; i < keys->len; i++)
    {
      const ExactKey *key = exact_key (keys, i);
      double from_end = (key->arrive > intro ? intro + cycle : ramps->steady) - key->arrive;

      if (key->moments == NULL && (key->arrive > key[-1].leave || key->value != key[-1].value))
        nearest = fmin (nearest, end ? from_end : key[-1].leave);
    }
  return nearest;
}

/* A ramp ends where it has fallen furthest behind the laps. */
static double
find_span (const ExactRamps *ramps, int end)
{
  double low = 0, high = find_ungoverned (ramps, end);

  for (int i = 0; i < 90; i++)
    {
      double a = low + (high - low) / 3, b = high - (high - low) / 3;

      if (time_from_rest (ramps, end, a) - a + 1e-11 < time_from_rest (ramps, end, b) - b)
        low = a;
      else
        high = b;
    }
  return time_from_rest (ramps, end, low) - low > 1e-5 ? low : 0;
}

/* The span, up to @high, that takes @seconds from rest. */
static double
invert (const ExactRamps *ramps, int end, double seconds, double high)
{
  double low = 0;

  for (int i = 0; i < 60; i++)
    if (time_from_rest (ramps, end, (low + high) / 2) < seconds)
      low = (low + high) / 2;
    else
      high = (low + high) / 2;
  return high;
}

ExactRamps
exact_ramps (const ExactActor *actor, double acceleration, double steady)
{
  ExactRamps ramps = { actor, acceleration, steady, steady };

  if (acceleration == 0)
    return ramps;
  for (int end = 0; end < 2; end++)
    ramps.spans[end] = find_span (&ramps, end);
  if (ramps.spans[0] + ramps.spans[1] > steady)
    {
      ramps.spans[0] = invert (&ramps, 0, time_from_rest (&ramps, 0, steady) / G_SQRT2, steady);
      ramps.spans[1] = steady - ramps.spans[0];
    }
  for (int end = 0; end < 2; end++)
    ramps.played += time_from_rest (&ramps, end, ramps.spans[end]) - ramps.spans[end];
  return ramps;
}

double
exact_ramps_steady_time (const ExactRamps *ramps, double played_time)
{
  double pulling = time_from_rest (ramps, 0, ramps->spans[0]), left = ramps->played - played_time;

  if (played_time <= 0)
    return played_time;
  if (played_time < pulling)
    return invert (ramps, 0, played_time, ramps->spans[0]);
  if (left < time_from_rest (ramps, 1, ramps->spans[1]))
    return ramps->steady - fmax (invert (ramps, 1, left, ramps->spans[1]), 1e-12);
  return played_time - pulling + ramps->spans[0];
}
