#include "model/timing/swoop-trip-ends.h"

#include "model/timing/swoop-jumps.h"
#include "model/timing/swoop-pauses.h"
#include "model/timing/swoop-ramps.h"
#include "model/timing/swoop-runs.h"

#define SAME_TIME 1e-9

/* Of an ease's time. A slope over the limit is an infinite one, and counts as the leg's mean. */
#define SLOPE_STEP 0x1p-25
#define STEEPEST_SLOPE 1000

/* The heading's rate is measured over the less of this share of a run's time, and so many pixels. */
#define TURNING_STEP 1e-3
#define CURVATURE_STEP 1e-2

/* Beside a node with a short handle or none, a path whirls for an instant, which would send a blend spinning.
 * So a rate far above the mean over the nearest seconds gives way to that mean. */
#define TURNING_SECONDS 0.1
#define WHIRL_RATIO 4
#define LEAST_WHIRL 90 /* degrees a second */

/* One side of an instant. */
typedef struct
{
  SwoopRun run; /* that plays there; it has no length if the stops never take any time */
  double time;
  int side; /* 1 for just after, -1 for just before */
  double value, speed;
} Moment;

double
swoop_trip_measure (const SwoopTrip *trip, const SwoopActor *actor)
{
  const SwoopClock *clock = &trip->clock;

  if (!clock->repeats)
    return trip->duration;
  if (actor->times == 0)
    return INFINITY;
  return swoop_trip_played_time (trip, clock->intro + actor->times * clock->cycle);
}

/* By a one-sided difference of the second order. */
static double
measure_speed (const SwoopRun *run, double time, int side)
{
  double pace = (run->last - run->first) / (run->end - run->start);
  double at = CLAMP (run->first + pace * (time - run->start), 0, 1);
  double step = copysign (SLOPE_STEP, pace * side), here = swoop_ease_apply (&run->ease, at);
  double near = swoop_ease_apply (&run->ease, at + step) - here;
  double far = swoop_ease_apply (&run->ease, at + 2 * step) - here;
  double slope = (4 * near - far) / (2 * step);

  return (fabs (slope) > STEEPEST_SLOPE ? 1 : slope) * pace * (run->to - run->from);
}

/* @time is within the clock's intro and first cycle, or after an end that it holds. */
static Moment
find_moment (const GArray *stops, const SwoopClock *clock, guint first_repeated, double time, int side)
{
  g_autoptr (GArray) runs = swoop_runs_new (stops, clock, first_repeated);
  Moment moment = { .side = side, .value = swoop_last_stop (stops)->value };
  double probe = time + side * SAME_TIME;

  for (guint i = 0; i < runs->len; i++)
    {
      const SwoopRun *run = &g_array_index (runs, SwoopRun, i);

      if (run->start <= probe && probe < run->end)
        {
          moment.run = *run;
          moment.time = CLAMP (time, run->start, run->end);
          moment.value = swoop_run_value (run, moment.time);
          moment.speed = measure_speed (run, moment.time, side);
          break;
        }
    }
  return moment;
}

/* For stops on the trip's own clock. */
static Moment
find_edge (const GArray *stops, const SwoopClock *clock, guint first_repeated, int side)
{
  Moment moment =
      find_moment (stops, clock, first_repeated, side > 0 ? 0 : clock->intro + clock->cycle, side);

  if (side < 0 && !clock->mirrors)
    moment.value = swoop_last_stop (stops)->value;
  return moment;
}

static Moment
find_track_edge (const SwoopTrip *trip, const SwoopActor *actor, SwoopTrackKind kind, int side)
{
  const SwoopClock *clock = &trip->track_clocks[kind];
  double time;

  if (trip->tracks[kind]->len == 0)
    return (Moment){ 0 };
  if (side > 0 || !actor->tracks[kind].own_period)
    {
      Moment moment = find_edge (trip->tracks[kind], clock, 0, side);

      if (!actor->tracks[kind].own_period)
        moment.speed *= swoop_ramps_get_rate (trip, side < 0);
      return moment;
    }
  time = swoop_trip_measure (trip, actor);
  if (clock->repeats)
    time -= clock->cycle * fmax (ceil ((time - SAME_TIME) / clock->cycle) - 1, 0);
  return find_moment (trip->tracks[kind], clock, 0, time, time > SAME_TIME ? -1 : 1);
}

/* How far the heading turns in @seconds from the moment, which are negative before it. */
static double
measure_turn (const SwoopOutline *outline, const Moment *moment, double seconds)
{
  double from = swoop_run_value (&moment->run, moment->time);
  double to = swoop_run_value (&moment->run, moment->time + seconds);
  int inwards = to > from ? 1 : -1;

  if (to == from)
    return 0;
  return remainder (swoop_outline_direction (outline, to, -inwards) -
                        swoop_outline_direction (outline, from, inwards),
                    360);
}

/* Even at rest it may be turning, where the path's curvature is infinite. */
static double
measure_turning (const SwoopOutline *outline, const Moment *moment)
{
  const SwoopRun *run = &moment->run;
  double step =
      moment->side * fmin (TURNING_STEP * (run->end - run->start), CURVATURE_STEP / fabs (moment->speed));
  double rate =
      (4 * measure_turn (outline, moment, step) - measure_turn (outline, moment, 2 * step)) / (2 * step);
  double seconds = moment->side * fmin (TURNING_SECONDS, run->end - run->start);
  double mean = measure_turn (outline, moment, seconds) / seconds;

  return fabs (rate) > WHIRL_RATIO * fabs (mean) + LEAST_WHIRL ? mean : rate;
}

static SwoopTripEnd
follow_path (const SwoopTrip *trip, const SwoopOutline *outline, int side)
{
  Moment moment = find_edge (trip->stops, &trip->clock, trip->first_repeated, side);
  SwoopTripEnd end = { .stage.point = swoop_outline_point (outline, moment.value) };
  double direction, rate = swoop_ramps_get_rate (trip, side < 0);

  if (moment.run.from == moment.run.to)
    return end;
  /* The run's own value, from before any jump at the last instant. */
  direction = swoop_outline_direction (outline, swoop_run_value (&moment.run, moment.time),
                                       moment.speed > 0 ? side : -side);
  end.stage.velocity = swoop_vec_rotate (swoop_vec (rate * moment.speed, 0), direction);
  end.turning = rate * measure_turning (outline, &moment);
  return end;
}

static SwoopTripEnd
find_either_end (const SwoopTrip *trip, const SwoopActor *actor, const SwoopOutline *outline, int side)
{
  SwoopTripEnd end = { .stage.point = actor->position };
  Moment x = find_track_edge (trip, actor, SWOOP_TRACK_X, side);
  Moment y = find_track_edge (trip, actor, SWOOP_TRACK_Y, side);
  Moment z = find_track_edge (trip, actor, SWOOP_TRACK_Z, side);
  double time = side > 0 ? 0 : trip->clock.intro + trip->clock.cycle;
  SwoopJumpVelocity jump = swoop_trip_jump_velocity (trip, actor, time, side);
  double rate = swoop_ramps_get_rate (trip, side < 0);

  if (outline != NULL)
    end = follow_path (trip, outline, side);
  end.stage.point = swoop_vec_add (end.stage.point, swoop_vec (x.value, y.value));
  end.stage.velocity = swoop_vec_add (end.stage.velocity, swoop_vec (x.speed, y.speed + rate * jump.y));
  end.z = (SwoopCourse){ swoop_vec (z.value, 0), swoop_vec (z.speed + rate * jump.z, 0) };
  return end;
}

SwoopTripEnd
swoop_trip_find_start (const SwoopTrip *trip, const SwoopActor *actor, const SwoopOutline *outline)
{
  return find_either_end (trip, actor, outline, 1);
}

SwoopTripEnd
swoop_trip_find_end (const SwoopTrip *trip, const SwoopActor *actor, const SwoopOutline *outline)
{
  return find_either_end (trip, actor, outline, -1);
}
