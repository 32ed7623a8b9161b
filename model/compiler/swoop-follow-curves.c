#include "model/compiler/swoop-follow-curves.h"

#include "model/compiler/swoop-dead-zone.h"
#include "model/compiler/swoop-follow-clips.h"
#include "model/compiler/swoop-follow-facing.h"
#include "model/compiler/swoop-pieces.h"

/* Of the tolerance. */
#define TRACE_SHARE (1.0 / 4)
#define SLOPED_TRACE_SHARE (1.0 / 64) /* looking ahead reads the slope of the trace */
#define GOAL_SHARE (1.0 / 16)
#define SEAM_SHARE (1.0 / 16)
#define CORNERED_SHARE (1.0 / 16) /* bounds that close in make corners, which a fit sees only in part */

/* A runtime gives what comes after a break, so what comes before is carried on from this many seconds back.
 */
#define BEFORE_BREAK 1e-8

/* All of this is over the copy's time, and as its curves are: before it is mirrored. */
typedef struct
{
  const SwoopFollowing *following;
  SwoopDeadZone zone;
  double end; /* of the stretch that is being traced */
  const SwoopSpring *spring;
} Pursuit;

static double
get_scene_time (const SwoopFollowing *following, double time)
{
  return swoop_actor_scene_start (following->actor) +
         swoop_holds_resume_time (following->actor->holds, following->start + time);
}

static double
get_copy_time (const SwoopFollowing *following, double scene_time)
{
  return swoop_actor_own_time (following->actor, scene_time) - following->start;
}

static SwoopVec
unmirror (const SwoopFollowing *following, SwoopVec point)
{
  return swoop_vec (following->mirrored ? -point.x : point.x, point.y);
}

static SwoopVec
locate (const SwoopFollowing *following, double time)
{
  return unmirror (following, swoop_leader_locate (following->leader, following->leader_copy,
                                                   following->parent_copy, get_scene_time (following, time)));
}

static SwoopVec
trace_leader (double time, gconstpointer data)
{
  const Pursuit *pursuit = data;
  double last = pursuit->end - 2 * BEFORE_BREAK;

  if (time <= last)
    return locate (pursuit->following, time);
  return swoop_vec_lerp (locate (pursuit->following, last - BEFORE_BREAK), locate (pursuit->following, last),
                         1 + (time - last) / BEFORE_BREAK);
}

static GArray *
list_breaks (const Pursuit *pursuit, double from, double until)
{
  const SwoopFollowing *following = pursuit->following;
  const GArray *holds = following->actor->holds;
  GArray *times = g_array_new (FALSE, FALSE, sizeof (double));

  swoop_influences_list_breaks (following->influences, get_scene_time (following, from),
                                get_scene_time (following, until), times, following->budget);
  for (guint i = 0; i < holds->len; i++)
    {
      double time = swoop_actor_scene_start (following->actor) + swoop_hold (holds, i)->time;

      g_array_append_val (times, time);
    }
  for (guint i = 0; i < times->len; i++)
    g_array_index (times, double, i) = get_copy_time (following, g_array_index (times, double, i));
  if (pursuit->zone.zoom != NULL)
    swoop_curve_list_breaks (pursuit->zone.zoom, 0, from, until, times, following->budget);
  swoop_breaks_finish (times, from, until);
  return times;
}

static void
extend_trace (Pursuit *pursuit, SwoopCurve *trace, double until)
{
  g_autoptr (GArray) breaks = list_breaks (pursuit, trace->end, until);
  double share = pursuit->zone.look_ahead > 0 ? SLOPED_TRACE_SHARE : TRACE_SHARE;

  for (guint i = 0; i < breaks->len; i++)
    {
      pursuit->end = g_array_index (breaks, double, i);
      swoop_curve_fit (trace, pursuit->end, trace_leader, pursuit, pursuit->following->tolerance * share);
    }
}

/* A bound on how far the leader, and the point ahead of it, stray from where it begins. */
static double
measure_trace (const SwoopCurve *trace, const SwoopFollow *follow)
{
  SwoopVec first = swoop_curve_piece (trace, 0)->c[0];
  double most = 0;

  for (guint i = 0; i < trace->pieces->len; i++)
    {
      const SwoopVec *c = swoop_curve_piece (trace, i)->c;
      double width = swoop_curve_break (trace, i + 1) - swoop_curve_break (trace, i);
      double speed = swoop_vec_length (c[1]) +
                     width * (2 * swoop_vec_length (c[2]) + 3 * width * swoop_vec_length (c[3]));

      most = fmax (most, swoop_vec_distance (c[0], first) + speed * width +
                             fmin (speed, SWOOP_MAX_SPEED) * follow->look_ahead);
    }
  return most;
}

static double
find_least (const SwoopCurve *curve)
{
  double least = INFINITY;

  for (guint i = 0; i < curve->pieces->len; i++)
    least = fmin (least, swoop_curve_piece (curve, i)->c[0].x);
  return least;
}

/* A camera keeps its whole view within the bounds. If its zoom never settles into @repetition, that is its
 * widest view. */
static SwoopDeadZone
make_zone (const SwoopFollowing *following, SwoopRepetition *repetition)
{
  const SwoopActor *actor = following->actor;
  const SwoopFollow *follow = &actor->follow;
  SwoopVec corner = swoop_vec_sub (swoop_vec (follow->bounds.x, follow->bounds.y), following->offset);
  SwoopVec opposite = swoop_vec_add (corner, swoop_vec (follow->bounds.width, follow->bounds.height));
  SwoopDeadZone zone = { follow->look_ahead,
                         swoop_vec_scale (follow->dead_zone, 0.5),
                         { { -INFINITY, -INFINITY }, { INFINITY, INFINITY } } };

  if (!follow->bounded)
    return zone;
  zone.bounds = swoop_box_between (unmirror (following, corner), unmirror (following, opposite));
  if (!swoop_actor_is_camera (actor))
    return zone;
  zone.margin = swoop_vec_scale (actor->look.camera.size, 0.5);
  if (following->zoom == NULL)
    return zone;
  if (swoop_repetition_join (repetition, swoop_curve_get_repetition (following->zoom, 0)))
    zone.zoom = following->zoom;
  else
    zone.margin = swoop_vec_scale (zone.margin, 1 / find_least (following->zoom));
  return zone;
}

/* Traces the leader until the follower too repeats, and moves @repetition on to then. A dead zone has
 * forgotten how it began after one period, and the spring some lags after that. The trace goes on for @laps.
 */
static SwoopCurve *
trace_new (Pursuit *pursuit, SwoopRepetition *repetition, guint laps)
{
  const SwoopFollowing *following = pursuit->following;
  const SwoopFollow *follow = &following->actor->follow;
  SwoopCurve *trace = swoop_curve_new (SWOOP_CHANNEL_POSITION, following->budget);
  double size;

  repetition->from += SWOOP_INSTANT;
  extend_trace (pursuit, trace, repetition->from + repetition->period);
  size = measure_trace (trace, follow) + swoop_vec_length (pursuit->zone.margin);
  if (!swoop_vec_is_zero (follow->dead_zone))
    repetition->from += repetition->period;
  repetition->from += swoop_spring_settling_time (follow->lag, 4 * size, following->tolerance * SEAM_SHARE);
  extend_trace (pursuit, trace, repetition->from + laps * repetition->period);
  return trace;
}

static SwoopVec
find_position (double time, gconstpointer data)
{
  const Pursuit *pursuit = data;

  return swoop_dead_zone_confine (&pursuit->zone, swoop_spring_at (pursuit->spring, time).position, time);
}

/* The spring smooths over whatever is much briefer than its lag, so that needs no break of its own. */
static SwoopCurve *
fit_position (const Pursuit *pursuit, const SwoopCurve *goal, double lag)
{
  SwoopCurve *position = swoop_curve_new (SWOOP_CHANNEL_POSITION, goal->budget);
  double tolerance = pursuit->following->tolerance * (pursuit->zone.zoom ? CORNERED_SHARE : 1);

  for (guint i = 1; i <= goal->pieces->len; i++)
    {
      double end = swoop_curve_break (goal, i);

      if (i == goal->pieces->len || swoop_curve_break (goal, i + 1) - position->end > lag / 2)
        swoop_curve_fit (position, end, find_position, pursuit, tolerance);
    }
  return position;
}

static void
drop_last_lap (SwoopCurve *curve)
{
  double period = swoop_curve_get_period (curve);

  curve->end -= period;
  curve->repeat_from -= period;
  g_array_set_size (curve->pieces, swoop_pieces_find (curve, curve->end - 2 * SWOOP_BREAK_SLACK) + 1);
}

/* A heading is kept through a rest, so it repeats a lap later than the position does. */
void
swoop_fit_following (const SwoopFollowing *following, SwoopRepetition repetition,
                     SwoopCompiledActor *compiled)
{
  const SwoopActor *actor = following->actor;
  const GArray *holds = actor->holds;
  double lag = actor->follow.lag;
  gboolean turns = swoop_follower_turns (actor), walks = swoop_follower_walks (compiled);
  guint laps = turns || walks ? 2 : 1;
  Pursuit pursuit = { following };
  g_autoptr (SwoopCurve) trace = NULL, goal = NULL;
  g_autoptr (SwoopSpring) spring = NULL;
  SwoopCurve *position;

  if (holds->len > 0 && repetition.period > 0)
    repetition.from = fmax (repetition.from, swoop_actor_scene_start (actor) +
                                                 swoop_hold_end (swoop_hold (holds, holds->len - 1)));
  repetition.from = fmax (get_copy_time (following, repetition.from), 0);
  pursuit.zone = make_zone (following, &repetition);
  trace = trace_new (&pursuit, &repetition, laps);
  if (!swoop_budget_expect (following->budget, 0))
    return;
  goal = swoop_dead_zone_goal_new (&pursuit.zone, trace, following->tolerance * GOAL_SHARE);
  spring = swoop_spring_new (
      goal, swoop_dead_zone_confine (&pursuit.zone, swoop_curve_piece (trace, 0)->c[0], 0), lag);
  pursuit.spring = spring;
  position = fit_position (&pursuit, goal, lag);
  repetition.from += (laps - 1) * repetition.period;
  swoop_curve_close (position, repetition, swoop_curve_piece_end (goal, goal->pieces->len - 1));
  g_ptr_array_add (compiled->curves, position);
  if (turns)
    g_ptr_array_add (
        compiled->curves,
        swoop_follower_orient_new (actor, spring, position, following->tolerance * SWOOP_DEGREES_PER_PIXEL));
  if (walks)
    swoop_follower_add_clips (compiled, spring, position);
  if (laps > 1 && repetition.period > 0)
    drop_last_lap (position);
}
