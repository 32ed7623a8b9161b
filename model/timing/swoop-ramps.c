#include "model/timing/swoop-ramps.h"

#include "model/timing/swoop-pauses.h"

#define HALVINGS 60

/* A speed that is within this share of another's is as good as it. */
#define SAME_SPEED 1e-6

/* One end of a trip. Seconds and pixels count inwards from it. */
typedef struct
{
  const SwoopTrip *trip;
  gboolean at_end;
} Side;

static const SwoopRamp *
get_ramp (Side side)
{
  return &side.trip->ramps.ends[side.at_end];
}

static double
read_clock (Side side, double seconds)
{
  return swoop_trip_read_clock (side.trip, side.at_end ? side.trip->ramps.length - seconds : seconds);
}

/* The seconds in which the clock goes through @clock_seconds. */
static double
add_pauses (Side side, double clock_seconds)
{
  if (!side.at_end)
    return swoop_trip_steady_time (side.trip, clock_seconds);
  return side.trip->ramps.length - swoop_trip_steady_time (side.trip, read_clock (side, 0) - clock_seconds);
}

/* The clock time within the first lap that is like @seconds from that end. @laps receives how many lie
 * between. */
static double
fold (Side side, double seconds, double *laps)
{
  const SwoopTrip *trip = side.trip;
  double time = read_clock (side, seconds);

  *laps = fmax (ceil ((time - trip->clock.length) / trip->clock.cycle), 0);
  return time - *laps * trip->clock.cycle;
}

/* It runs on over the seam. */
static double
find_distance (Side side, double seconds)
{
  const GArray *stops = side.trip->stops;
  double lap = swoop_last_stop (stops)->value - swoop_stop (stops, side.trip->first_repeated)->value;
  double laps, time = fold (side, seconds, &laps);

  return swoop_stops_value_at (stops, time) + laps * lap;
}

/* The actor must not turn back within those @seconds. */
static double
measure_way (Side side, double seconds)
{
  return fabs (find_distance (side, seconds) - find_distance (side, 0));
}

static double
find_steady_speed (Side side, double seconds)
{
  const GArray *stops = side.trip->stops;
  double laps, time = fold (side, seconds, &laps);
  const SwoopStop *to = swoop_stop (stops, CLAMP (swoop_stops_find_next (stops, time), 1, stops->len - 1));

  while (to > swoop_stop (stops, 1) && swoop_stop_is_repeat (to))
    to--;
  return swoop_stop_speed (to, CLAMP ((time - to[-1].leave) / (to->arrive - to[-1].leave), 0, 1));
}

static double
find_ramp_speed (Side side, double way)
{
  double speed = get_ramp (side)->speed;

  return sqrt (speed * speed + 2 * side.trip->ramps.acceleration * way);
}

static double
measure_ramp_seconds (Side side, double steady_seconds)
{
  double way = measure_way (side, steady_seconds);
  double paused = steady_seconds - fabs (read_clock (side, steady_seconds) - read_clock (side, 0));

  return paused + (way > 0 ? 2 * way / (get_ramp (side)->speed + find_ramp_speed (side, way)) : 0);
}

/* The steady seconds, up to @most, at which @measure reaches @goal. */
static double
invert (Side side, double (*measure) (Side side, double seconds), double goal, double most)
{
  double low = 0, high = most;

  for (int i = 0; i < HALVINGS; i++)
    {
      double middle = (low + high) / 2;

      if (measure (side, middle) < goal)
        low = middle;
      else
        high = middle;
    }
  return high;
}

/* The stop at which the next leg inwards arrives. @laps counts the seams that have been passed. */
static guint
step_inwards (Side side, guint index, guint times, guint *laps)
{
  guint first = side.trip->first_repeated + 1, last = side.trip->stops->len - 1;

  if (index != (side.at_end ? first : last) || *laps + 1 == times)
    return side.at_end ? index - 1 : index + 1;
  ++*laps;
  return side.at_end ? last : first;
}

/* Seconds on the clock within which the ramp is over: it ends at a leg that is not governed, and once it is
 * as fast as the laps are. If a whole lap has neither, nothing bounds it. */
static double
bound_ramp (Side side, guint times)
{
  const GArray *stops = side.trip->stops;
  double length = side.trip->clock.intro + times * side.trip->clock.cycle, seconds = 0, way = 0;
  guint laps = 0;

  for (guint i = side.at_end ? stops->len - 1 : 1; i > 0 && i < stops->len;
       i = step_inwards (side, i, times, &laps))
    {
      const SwoopStop *to = swoop_stop (stops, i);

      if (laps == 2)
        return length - (side.at_end ? side.trip->clock.intro : 0);
      if (swoop_stop_is_repeat (to))
        continue;
      if (to->profile == NULL ||
          swoop_stop_end_speed (to, side.at_end) <= find_ramp_speed (side, way) * (1 + SAME_SPEED))
        break;
      seconds += to->arrive - to[-1].leave;
      way += fabs (to->value - to[-1].value);
      if (swoop_stop_end_speed (to, !side.at_end) <= find_ramp_speed (side, way))
        break;
    }
  return fmin (seconds, length);
}

/* The laps never gain speed faster than a ramp does, so the two meet once. */
static double
find_meeting (Side side, guint times)
{
  double bound = bound_ramp (side, times), low = 0, high = bound > 0 ? add_pauses (side, bound) : 0;

  for (int i = 0; i < HALVINGS && high > 0; i++)
    {
      double middle = (low + high) / 2;

      if (find_ramp_speed (side, measure_way (side, middle)) < find_steady_speed (side, middle))
        low = middle;
      else
        high = middle;
    }
  return high;
}

/* On a short trip the actor must brake before it is up to speed. */
static void
part_ramps (SwoopTrip *trip)
{
  SwoopRamps *ramps = &trip->ramps;
  SwoopRamp *first = &ramps->ends[0], *last = &ramps->ends[1];
  Side start = { trip, FALSE }, end = { trip, TRUE };
  double whole = measure_way (start, ramps->length);
  double gain = last->speed * last->speed - first->speed * first->speed;

  first->steady = invert (start, measure_way, whole / 2 + gain / (4 * ramps->acceleration), first->steady);
  last->steady = ramps->length - first->steady;
  first->speed = fmin (first->speed, find_ramp_speed (end, whole));
  last->speed = fmin (last->speed, find_ramp_speed (start, whole));
}

static double
measure_rate (Side side, double seconds)
{
  double steady = find_steady_speed (side, seconds),
         speed = find_ramp_speed (side, measure_way (side, seconds));

  return speed < steady ? speed / steady : 1;
}

void
swoop_trip_add_ramps (SwoopTrip *trip, const SwoopActor *actor)
{
  SwoopRamps *ramps = &trip->ramps;
  const SwoopClock *clock = &trip->clock;
  gboolean meet;

  if (actor->acceleration == 0 || actor->times == 0 || !clock->repeats || clock->mirrors || !trip->seamless ||
      trip->profiles->len == 0)
    return;
  *ramps = (SwoopRamps){ swoop_trip_steady_time (trip, clock->intro + actor->times * clock->cycle),
                         actor->acceleration,
                         { { actor->entry_speed }, { actor->exit_speed } } };
  for (int at_end = 0; at_end < 2; at_end++)
    ramps->ends[at_end].steady = find_meeting ((Side){ trip, at_end }, actor->times);
  if (ramps->ends[0].steady + ramps->ends[1].steady == 0)
    {
      *ramps = (SwoopRamps){ 0 };
      return;
    }
  meet = ramps->ends[0].steady + ramps->ends[1].steady >= ramps->length;
  if (meet)
    part_ramps (trip);
  for (int at_end = 0; at_end < 2; at_end++)
    {
      SwoopRamp *ramp = &ramps->ends[at_end];

      ramp->played = measure_ramp_seconds ((Side){ trip, at_end }, ramp->steady);
      ramp->rate = ramp->steady > 0 || meet ? measure_rate ((Side){ trip, at_end }, 0) : 1;
    }
}

static double
get_delay (const SwoopRamp *ramp)
{
  return ramp->played - ramp->steady;
}

double
swoop_ramps_played_time (const SwoopTrip *trip, double steady_time)
{
  const SwoopRamp *first = &trip->ramps.ends[0], *last = &trip->ramps.ends[1];
  double left = trip->ramps.length - steady_time, delay = get_delay (first) + get_delay (last);

  if (!swoop_trip_has_ramps (trip) || steady_time <= 0)
    return steady_time;
  if (left <= 0)
    return steady_time + delay;
  if (steady_time < first->steady)
    return measure_ramp_seconds ((Side){ trip, FALSE }, steady_time);
  if (left < last->steady)
    return trip->ramps.length + delay - measure_ramp_seconds ((Side){ trip, TRUE }, left);
  return steady_time + get_delay (first);
}

static double
find_steady_seconds (Side side, double played_seconds)
{
  return invert (side, measure_ramp_seconds, played_seconds, get_ramp (side)->steady);
}

double
swoop_ramps_steady_time (const SwoopTrip *trip, double played_time)
{
  const SwoopRamp *first = &trip->ramps.ends[0], *last = &trip->ramps.ends[1];
  double delay = get_delay (first) + get_delay (last), left = trip->ramps.length + delay - played_time;

  if (!swoop_trip_has_ramps (trip) || played_time <= 0)
    return played_time;
  if (left <= 0)
    return played_time - delay;
  if (played_time < first->played)
    return find_steady_seconds ((Side){ trip, FALSE }, played_time);
  if (left < last->played)
    return trip->ramps.length - find_steady_seconds ((Side){ trip, TRUE }, left);
  return played_time - get_delay (first);
}

double
swoop_ramps_get_rate (const SwoopTrip *trip, gboolean at_end)
{
  return swoop_trip_has_ramps (trip) ? trip->ramps.ends[at_end].rate : 1;
}

double
swoop_ramps_measure_rate (const SwoopTrip *trip, double played_time)
{
  double time = swoop_ramps_steady_time (trip, played_time);

  for (int at_end = 0; at_end < 2; at_end++)
    {
      Side side = { trip, at_end };
      double seconds = at_end ? trip->ramps.length - time : time;

      if (seconds >= 0 && seconds < get_ramp (side)->steady)
        return measure_rate (side, seconds);
    }
  return 1;
}
