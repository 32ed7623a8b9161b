#include "model/compiler/swoop-follow-facing.h"

#include "model/base/swoop-search.h"
#include "model/compiler/swoop-facing.h"
#include "model/compiler/swoop-pieces.h"
#include "model/compiler/swoop-turn-rate.h"

/* In pixels a second. A spring never quite stops, so anything slower counts as at rest. */
#define LEAST_SPEED 2.0

#define PROBES_PER_PIECE 8

typedef struct
{
  const SwoopSpring *spring;
  gboolean flips;
  double tolerance;
  SwoopCurve *curve;
  double heading; /* where the curve ends so far; NAN until it first moves */
} Steering;

static SwoopVec
get_velocity (const Steering *steering, double time)
{
  SwoopVec velocity = swoop_spring_at (steering->spring, time).velocity;

  return swoop_vec (velocity.x, steering->flips ? 0 : velocity.y);
}

static gboolean
is_moving (const Steering *steering, double time)
{
  return swoop_vec_length (get_velocity (steering, time)) > LEAST_SPEED;
}

static SwoopVec
find_heading (double time, gconstpointer data)
{
  const Steering *steering = data;
  double angle = swoop_vec_angle (get_velocity (steering, time));

  return swoop_vec (steering->heading + remainder (angle - steering->heading, 360), 0);
}

/* Until it first moves, it faces the way that it will go. */
static void
steer (Steering *steering, double end, gboolean moving)
{
  SwoopCurve *curve = steering->curve;

  if (moving && isnan (steering->heading))
    {
      double since = curve->end;

      steering->heading = swoop_vec_angle (get_velocity (steering, since));
      curve->end = 0;
      swoop_curve_add_constant (curve, since, swoop_vec (steering->heading, 0));
    }
  if (moving)
    {
      swoop_curve_fit (curve, end, find_heading, steering, steering->tolerance);
      steering->heading = find_heading (end, steering).x;
    }
  else if (isnan (steering->heading))
    curve->end = end;
  else
    swoop_curve_add_constant (curve, end, swoop_vec (steering->heading, 0));
}

/* Returns whether it is moving at @end. */
static gboolean
steer_through (Steering *steering, double start, double end, gboolean moving)
{
  for (int probe = 1; probe <= PROBES_PER_PIECE; probe++)
    {
      SwoopSearch search = swoop_search (swoop_lerp (start, end, (probe - 1.0) / PROBES_PER_PIECE),
                                         swoop_lerp (start, end, (double) probe / PROBES_PER_PIECE));

      if (is_moving (steering, search.high) == moving)
        continue;
      for (int i = 0; i < 40; i++)
        swoop_search_narrow (&search, is_moving (steering, search.guess) == moving);
      steer (steering, moving ? search.low : search.high, moving);
      moving = !moving;
    }
  steer (steering, end, moving);
  return moving;
}

gboolean
swoop_follower_turns (const SwoopActor *actor)
{
  return actor->path_id == 0 && actor->orient != SWOOP_ORIENT_NONE && actor->look.kind != SWOOP_LOOK_CAMERA;
}

/* With @flips, only its way across counts. */
static SwoopCurve *
trace_heading (const SwoopSpring *spring, const SwoopCurve *position, gboolean flips, double tolerance)
{
  SwoopCurve *heading = swoop_curve_new (SWOOP_CHANNEL_FACING, position->budget);
  Steering steering = { spring, flips, tolerance, heading, NAN };
  SwoopRepetition repetition = { position->repeat_from, swoop_curve_get_period (position) };
  gboolean moving = is_moving (&steering, 0);

  for (guint i = 0; i < position->pieces->len; i++)
    moving = steer_through (&steering, swoop_curve_break (position, i), swoop_curve_break (position, i + 1),
                            moving);
  if (isnan (steering.heading))
    {
      heading->end = steering.heading = 0;
      repetition.period = 0;
    }
  swoop_curve_close (heading, repetition, swoop_vec (steering.heading, 0));
  return heading;
}

SwoopCurve *
swoop_follower_heading_new (const SwoopSpring *spring, const SwoopCurve *position, double tolerance)
{
  return trace_heading (spring, position, FALSE, tolerance);
}

SwoopCurve *
swoop_follower_orient_new (const SwoopActor *actor, const SwoopSpring *spring, const SwoopCurve *position,
                           double tolerance)
{
  gboolean flips = actor->orient == SWOOP_ORIENT_FLIP;
  g_autoptr (SwoopCurve) facing = trace_heading (spring, position, flips, tolerance);

  if (actor->turn_rate > 0)
    {
      g_autoptr (SwoopCurve) heading = g_steal_pointer (&facing);

      facing = swoop_limit_turning (heading, actor->turn_rate, NULL);
    }
  return flips ? swoop_flip_new (facing) : g_steal_pointer (&facing);
}
