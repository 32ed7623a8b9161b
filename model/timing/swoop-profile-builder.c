#include "model/timing/swoop-profile-builder.h"

#include "model/base/swoop-search.h"
#include "model/geometry/swoop-bend.h"

/* Of one piece in a bend, before it is halved once more. In a hairpin the way must be finer than the radius,
 * for the facing's sake. */
#define WAY_TOLERANCE 2e-5
#define RADIUS_SHARE 1e-4
#define TIME_TOLERANCE 1e-10

#define MAX_HALVINGS 40

/* Squares of speeds that differ by less than this share are the same. */
#define SAME_SQUARE 1e-12

typedef enum
{
  PHASE_NONE,
  PHASE_SPEEDING_UP,
  PHASE_STEADY,
  PHASE_BRAKING,
  PHASE_BEND
} Phase;

typedef struct
{
  const SwoopSpeedPlan *plan;
  SwoopBudget *budget;
  SwoopSpeedProfile *profile; /* its `length` and `seconds` are those so far */
  Phase phase;                /* of its last piece */
  gint64 span;                /* of that, if it is in a bend */
} Timing;

static void
enter_phase (Timing *timing, Phase phase)
{
  if (timing->phase != PHASE_NONE)
    g_array_append_val (timing->profile->breaks, timing->profile->seconds);
  timing->phase = phase;
}

/* Goes on to the way @end at a steady acceleration, from one square of the speed to another. */
static void
add_ramp (Timing *timing, Phase phase, double end, double first, double last)
{
  SwoopSpeedProfile *profile = timing->profile;
  SwoopProfilePiece *piece;
  double seconds;

  if (end <= profile->length || first + last <= 0)
    return;
  if (phase != timing->phase)
    {
      SwoopProfilePiece fresh = { profile->seconds, { profile->length, sqrt (first) } };

      enter_phase (timing, phase);
      g_array_append_val (profile->pieces, fresh);
    }
  piece = &g_array_index (profile->pieces, SwoopProfilePiece, profile->pieces->len - 1);
  seconds = 2 * (end - piece->c[0]) / (piece->c[1] + sqrt (last));
  piece->c[2] = (sqrt (last) - piece->c[1]) / (2 * seconds);
  profile->seconds = piece->start + seconds;
  profile->length = end;
}

/* The same, as fast as the acceleration and the leg's speed allow. */
static void
add_ramps (Timing *timing, double end, double first, double last)
{
  const SwoopSpeedPlan *plan = timing->plan;
  double start = timing->profile->length, reach = plan->gain * (end - start);
  double peak = fmin (plan->top, (first + last + reach) / 2);

  if (isinf (plan->gain))
    add_ramp (timing, PHASE_STEADY, end, plan->top, plan->top);
  else if (last >= (first + reach) * (1 - SAME_SQUARE))
    add_ramp (timing, PHASE_SPEEDING_UP, end, first, last);
  else if (first >= (last + reach) * (1 - SAME_SQUARE))
    add_ramp (timing, PHASE_BRAKING, end, first, last);
  else
    {
      add_ramp (timing, PHASE_SPEEDING_UP, fmin (start + (peak - first) / plan->gain, end), first, peak);
      if (peak == plan->top)
        add_ramp (timing, PHASE_STEADY, end - (peak - last) / plan->gain, peak, peak);
      add_ramp (timing, PHASE_BRAKING, end, peak, last);
    }
}

/* A stretch that curbs the speed. */
typedef struct
{
  Timing *timing;
  const SwoopSpeedPlan *plan;
  const SwoopStretch *stretch;
  SwoopCubic cubic;
} Bend;

/* An actor at the bend's limit. */
typedef struct
{
  double t, way, radius, speed, acceleration;
} State;

static double
get_limit (const Bend *bend, double t)
{
  return fmin (bend->plan->top, bend->plan->cornering * swoop_bend_radius (&bend->cubic, t));
}

static State
get_state (const Bend *bend, double t)
{
  const SwoopSpeedPlan *plan = bend->plan;
  double limit = get_limit (bend, t), slope = plan->cornering * swoop_bend_radius_slope (&bend->cubic, t);

  return (State){ t, swoop_speed_plan_way (plan, bend->stretch, t), limit / plan->cornering, sqrt (limit),
                  (plan->to > plan->from ? slope : -slope) / 2 };
}

/* The seconds between two parameters, by the four-point Gauss-Legendre rule. */
static double
estimate_time (const Bend *bend, double from, double to)
{
  static const double rule[2][2] = { { 0.3399810435848563, 0.6521451548625461 },
                                     { 0.8611363115940526, 0.3478548451374538 } };
  double middle = (from + to) / 2, half = fabs (to - from) / 2, sum = 0;

  for (guint i = 0; i < G_N_ELEMENTS (rule); i++)
    for (int side = -1; side <= 1; side += 2)
      {
        double t = middle + side * half * rule[i][0], limit = get_limit (bend, t);

        if (limit > 0)
          sum += rule[i][1] * swoop_vec_length (swoop_cubic_velocity (&bend->cubic, t)) / sqrt (limit);
      }
  return sum * half;
}

/* The quintic that has the way, speed and acceleration of both states. */
static SwoopProfilePiece
interpolate (const State *from, const State *to, double seconds)
{
  double way = to->way - from->way - seconds * (from->speed + seconds * from->acceleration / 2);
  double speed = (to->speed - from->speed - seconds * from->acceleration) * seconds;
  double acceleration = (to->acceleration - from->acceleration) * seconds * seconds;
  double cube = seconds * seconds * seconds;

  return (SwoopProfilePiece){
    .c = { from->way, from->speed, from->acceleration / 2, (10 * way - 4 * speed + acceleration / 2) / cube,
           (-15 * way + 7 * speed - acceleration) / (cube * seconds),
           (6 * way - 3 * speed + acceleration / 2) / (cube * seconds * seconds) }
  };
}

static void
add_piece (Timing *timing, SwoopProfilePiece piece, double seconds, double end)
{
  SwoopSpeedProfile *profile = timing->profile;

  piece.start = profile->seconds;
  g_array_append_val (profile->pieces, piece);
  profile->seconds += seconds;
  profile->length = end;
  swoop_budget_spend (timing->budget, 1);
}

/* @seconds is a first estimate. */
static void
follow_limit (const Bend *bend, const State *from, const State *to, double seconds, int halvings)
{
  State middle = get_state (bend, (from->t + to->t) / 2);
  double early = estimate_time (bend, from->t, middle.t), late = estimate_time (bend, middle.t, to->t);
  double noise = 1e-9 + 1e-14 * (fabs (bend->plan->from) + to->way), length = to->way - from->way;
  double tolerance = noise + fmin (WAY_TOLERANCE, RADIUS_SHARE * fmin (from->radius, to->radius));
  SwoopProfilePiece whole = interpolate (from, to, early + late);

  if (early + late <= 0)
    return;
  if (length <= noise || halvings == MAX_HALVINGS || !swoop_budget_expect (bend->timing->budget, 1))
    add_piece (bend->timing, (SwoopProfilePiece){ .c = { from->way, length / (early + late) } }, early + late,
               to->way);
  else if (fabs (swoop_profile_piece_way (&whole, early) - middle.way) <= tolerance &&
           fabs (early + late - seconds) <= TIME_TOLERANCE * (1 + seconds))
    {
      add_piece (bend->timing, interpolate (from, &middle, early), early, middle.way);
      add_piece (bend->timing, interpolate (&middle, to, late), late, to->way);
    }
  else
    {
      follow_limit (bend, from, &middle, early, halvings + 1);
      follow_limit (bend, &middle, to, late, halvings + 1);
    }
}

/* Whether a ramp up from the square @square at the way @way is still under the bend's limit at @t. */
static gboolean
is_under_limit (const Bend *bend, double way, double square, double t)
{
  double covered = fabs (swoop_speed_plan_way (bend->plan, bend->stretch, t) - way);

  return square + bend->plan->gain * covered < get_limit (bend, t) * (1 - SAME_SQUARE);
}

/* Where that ramp meets the limit between the parameters @near, at which it begins, and @far. */
static double
find_meeting (const Bend *bend, double way, double square, double near, double far)
{
  SwoopSearch search = swoop_search (near, far);

  if (isinf (bend->plan->gain) || square >= get_limit (bend, near) * (1 - 1e3 * SAME_SQUARE))
    return near;
  if (is_under_limit (bend, way, square, far))
    return far;
  for (int i = 0; i < 36; i++)
    swoop_search_narrow (&search, is_under_limit (bend, way, square, search.guess));
  return search.guess;
}

static void
add_bend (Timing *timing, const SwoopStretch *stretch)
{
  const SwoopSpeedPlan *plan = timing->plan;
  Bend bend = { timing, plan, stretch, swoop_outline_span_cubic (plan->outline, stretch->span) };
  State joining =
      get_state (&bend, find_meeting (&bend, stretch->start, stretch->first, stretch->from, stretch->to));
  State leaving =
      get_state (&bend, find_meeting (&bend, stretch->end, stretch->last, stretch->to, stretch->from));

  if ((leaving.t - joining.t) * (stretch->to - stretch->from) <= 0)
    {
      add_ramps (timing, stretch->end, stretch->first, stretch->last);
      return;
    }
  if (joining.t != stretch->from)
    add_ramp (timing, PHASE_SPEEDING_UP, joining.way, stretch->first, joining.speed * joining.speed);
  if (timing->phase != PHASE_BEND || timing->span != stretch->span)
    enter_phase (timing, PHASE_BEND);
  timing->span = stretch->span;
  follow_limit (&bend, &joining, &leaving, estimate_time (&bend, joining.t, leaving.t), 0);
  if (leaving.t != stretch->to)
    add_ramp (timing, PHASE_BRAKING, stretch->end, leaving.speed * leaving.speed, stretch->last);
  timing->profile->length = stretch->end;
}

SwoopSpeedProfile *
swoop_build_speed_profile (const SwoopSpeedPlan *plan, SwoopBudget *budget)
{
  SwoopSpeedProfile *profile = swoop_speed_profile_new ();
  Timing timing = { plan, budget, profile };

  for (guint i = 0; i < plan->stretches->len; i++)
    {
      const SwoopStretch *stretch = swoop_speed_plan_stretch (plan, i);

      if (stretch->curbs)
        add_bend (&timing, stretch);
      else
        add_ramps (&timing, stretch->end, stretch->first, stretch->last);
    }
  for (guint i = 0; i < profile->breaks->len; i++)
    g_array_index (profile->breaks, double, i) /= profile->seconds;
  profile->first_speed = sqrt (swoop_speed_plan_stretch (plan, 0)->first);
  profile->last_speed = sqrt (swoop_speed_plan_last_stretch (plan)->last);
  return profile;
}
