#include "model/keying/swoop-leg-split.h"

#include "model/base/swoop-number.h"
#include "model/geometry/swoop-vec.h"
#include "model/keying/swoop-ease-split.h"
#include "model/scene/swoop-tied-ease.h"

#define SAMPLES 96
#define SHORTEST_PART 2e-5 /* seconds */
#define MOST_PARTS 200     /* of one leg */

/* One leg that is being split. Times in here are fractions of the leg's. */
typedef struct
{
  const SwoopStop *to;
  const SwoopSplitRules *rules;
  SwoopEase ease; /* with its ties */
  double knots[SWOOP_EASE_MAX_KNOTS];
  guint knot_count;
  GArray *out;
  guint parts;
  gboolean kept_rules;
} Split;

static double
get_duration (const SwoopStop *to)
{
  return to->arrive - to[-1].leave;
}

static gboolean
moves_at (const SwoopStop *to, double time)
{
  return to->value != to[-1].value && to->ease.family != SWOOP_EASE_HOLD &&
         time > to[-1].leave + SWOOP_INSTANT && time < to->arrive - SWOOP_INSTANT;
}

guint
swoop_find_moving_leg (const GArray *stops, double time)
{
  guint next = swoop_stops_find_next (stops, time);

  return next > 0 && next < stops->len && moves_at (swoop_stop (stops, next), time) ? next : 0;
}

static double
get_value (const Split *split, double time)
{
  return swoop_lerp (split->to[-1].value, split->to->value, swoop_ease_apply (&split->ease, time));
}

static gboolean
may_stop_at (const Split *split, double time)
{
  double progress = swoop_ease_apply (&split->ease, time), value = get_value (split, time);

  if (value < split->rules->low - 1e-9 || value > split->rules->high + 1e-9)
    return FALSE;
  for (guint i = 0; split->rules->onwards && i < split->knot_count && split->knots[i] < time; i++)
    if (swoop_ease_apply (&split->ease, split->knots[i]) > progress + 1e-12)
      return FALSE;
  return !split->rules->onwards || progress <= 1 + 1e-12;
}

static gboolean
is_tied_at (const Split *split, double time)
{
  for (guint i = 0; split->ease.ties != NULL && i < split->ease.ties->len; i++)
    {
      const SwoopTie *tie = &g_array_index (split->ease.ties, SwoopTie, i);

      if (time > tie->begin && time < tie->end)
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_inside (double time, double from, double to)
{
  return time > from + 1e-9 && time < to - 1e-9;
}

/* Between two knots the ease goes one way, and a fit must not add an overshoot, which would count as travel.
 */
static SwoopEase
fit_part (const Split *split, double from, double to)
{
  SwoopEase fitted;

  if (is_tied_at (split, (from + to) / 2) || split->to->ease.family == SWOOP_EASE_LINEAR)
    return split->to->ease;
  fitted = swoop_ease_part (&split->to->ease, from, to);
  for (guint i = 0; i < split->knot_count; i++)
    if (is_inside (split->knots[i], from, to))
      return fitted;
  fitted.y1 = CLAMP (fitted.y1, 0, 1);
  fitted.y2 = CLAMP (fitted.y2, 0, 1);
  return fitted;
}

static gboolean
follows_closely (const Split *split, const SwoopEase *fitted, double from, double to)
{
  double first = get_value (split, from), last = get_value (split, to);

  if (is_tied_at (split, (from + to) / 2))
    return TRUE;
  for (int i = 1; i < SAMPLES; i++)
    {
      /* Denser towards the ends, where an ease may be steep */
      double share = pow (sin (G_PI_2 * pow (sin (G_PI_2 * i / SAMPLES), 2)), 2);
      double value = swoop_lerp (first, last, swoop_ease_apply (fitted, share));

      if (fmin (share, 1 - share) * (to - from) * get_duration (split->to) < SWOOP_INSTANT)
        continue;
      if (fabs (value - get_value (split, swoop_lerp (from, to, share))) > split->rules->tolerance)
        return FALSE;
    }
  return TRUE;
}

/* The knot nearest the middle at which a stop may be; without any knots, the middle. Otherwise NAN. */
static double
choose_stop (const Split *split, double from, double to)
{
  double middle = (from + to) / 2, best = NAN;
  gboolean has_knots = FALSE;

  for (guint i = 0; i < split->knot_count; i++)
    {
      double knot = split->knots[i];

      if (!is_inside (knot, from, to))
        continue;
      has_knots = TRUE;
      if (may_stop_at (split, knot) && (isnan (best) || fabs (knot - middle) < fabs (best - middle)))
        best = knot;
    }
  return !has_knots && may_stop_at (split, middle) ? middle : best;
}

static void
add_stop (Split *split, double time, SwoopEase ease)
{
  SwoopStop stop = *split->to;

  if (time < 1)
    {
      double arrive = swoop_lerp (split->to[-1].leave, split->to->arrive, time);

      stop = (SwoopStop){ SWOOP_ADDED_STOP, arrive, arrive,
                          CLAMP (get_value (split, time), split->rules->low, split->rules->high) };
    }
  stop.ease = ease;
  stop.ties = NULL;
  stop.profile = NULL;
  g_array_append_val (split->out, stop);
  split->parts++;
}

static void
add_part (Split *split, double from, double to)
{
  SwoopEase fitted = fit_part (split, from, to);

  if (!follows_closely (split, &fitted, from, to) && (to - from) * get_duration (split->to) > SHORTEST_PART &&
      split->parts < MOST_PARTS)
    {
      double between = choose_stop (split, from, to);

      if (!isnan (between))
        {
          add_part (split, from, between);
          add_part (split, between, to);
          return;
        }
      split->kept_rules = FALSE;
    }
  add_stop (split, to, fitted);
}

static void
add_if_inside (GArray *times, const SwoopStop *end, double time)
{
  if (moves_at (end, time))
    g_array_append_val (times, time);
}

static void
add_zoom_times (GArray *times, const SwoopStop *end, const GArray *zoom)
{
  guint first = swoop_stops_find_next (zoom, end[-1].leave), last = swoop_stops_find_next (zoom, end->arrive);
  gboolean needed = times->len > 0;

  for (guint i = first; i < last; i++)
    needed |= swoop_stop (zoom, i)->key == SWOOP_ADDED_STOP;
  for (guint i = first; i < last && needed; i++)
    add_if_inside (times, end, swoop_stop (zoom, i)->arrive);
}

/* Returns whether it kept the rules. */
static gboolean
split_leg (GArray *out, const SwoopStop *to, GArray *times, const SwoopSplitRules *rules)
{
  Split split = { to, rules, swoop_stop_ease (to), .out = out, .kept_rules = TRUE };
  double done = 0;

  split.knot_count = swoop_ease_knots (&split.ease, split.knots);
  g_array_sort (times, swoop_compare_doubles);
  for (guint i = 0; i < times->len; i++)
    {
      double time = (g_array_index (times, double, i) - to[-1].leave) / get_duration (to);

      if ((time - done) * get_duration (to) < SWOOP_INSTANT)
        continue;
      split.kept_rules &= may_stop_at (&split, time);
      add_part (&split, done, time);
      done = time;
    }
  add_part (&split, done, 1);
  return split.kept_rules;
}

GArray *
swoop_split_legs (const GArray *stops, double from, double to, const GArray *zoom,
                  const SwoopSplitRules *rules, gboolean *kept_rules)
{
  GArray *out = g_array_new (FALSE, FALSE, sizeof (SwoopStop));
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 0; i < stops->len; i++)
    {
      const SwoopStop *end = swoop_stop (stops, i);

      g_array_set_size (times, 0);
      if (i > 0)
        {
          add_if_inside (times, end, from);
          add_if_inside (times, end, to);
        }
      if (end->ties != NULL && zoom != NULL)
        add_zoom_times (times, end, zoom);
      if (times->len == 0)
        g_array_append_vals (out, end, 1);
      else if (!split_leg (out, end, times, rules) && kept_rules != NULL)
        *kept_rules = FALSE;
    }
  return out;
}
