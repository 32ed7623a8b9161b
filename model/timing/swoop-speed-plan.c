#include "model/timing/swoop-speed-plan.h"

#include "model/base/swoop-search.h"
#include "model/geometry/swoop-bend.h"

/* In degrees. A lesser turn is no corner, and one as near to a half turn is a reversal. */
#define LEAST_CORNER 1.0

/* In pixels. A leg that ends this near the end of a span ends on it. */
#define SAME_DISTANCE 1e-7

/* Of a span's parameters. Rounding puts knots beside a cusp, where the least way between two rests takes a
 * time that shows. */
#define KNOT_MARGIN 1e-6

gboolean
swoop_actor_stops_for_turn (const SwoopActor *actor, double before, double after)
{
  return fabs (remainder (after - before, 360)) > (actor->cornering > 0 ? LEAST_CORNER : 180 - LEAST_CORNER);
}

static int
get_direction (const SwoopSpeedPlan *plan)
{
  return plan->to > plan->from ? 1 : -1;
}

double
swoop_speed_plan_way (const SwoopSpeedPlan *plan, const SwoopStretch *stretch, double t)
{
  double distance = swoop_outline_span_distance (plan->outline, stretch->span, t);

  return fmin (fmax ((distance - plan->from) * get_direction (plan), stretch->start), stretch->end);
}

static double
get_limit (const SwoopSpeedPlan *plan, const SwoopCubic *cubic, double t)
{
  return fmin (plan->top, plan->cornering * swoop_bend_radius (cubic, t));
}

/* Appends the part of @rest as far as @t, and takes it off @rest. */
static void
cut_stretch (SwoopSpeedPlan *plan, SwoopStretch *rest, double t, double limit, gboolean curbs)
{
  SwoopStretch part = *rest;

  part.to = t;
  part.end = t == rest->to ? rest->end : swoop_speed_plan_way (plan, rest, t);
  part.last = limit;
  part.curbs = curbs;
  g_array_append_val (plan->stretches, part);
  rest->from = t;
  rest->start = part.end;
  rest->first = limit;
}

/* The same, for a part between two of the bend's knots. Where the bend's limit changes faster than the speed
 * can, the actor is below it, and only its ends count. */
static void
cut_bend (SwoopSpeedPlan *plan, const SwoopCubic *cubic, SwoopStretch *rest, double t)
{
  double limit = get_limit (plan, cubic, t);
  double slope = plan->cornering * swoop_bend_radius_slope (cubic, (rest->from + t) / 2);
  gboolean is_gentle = isinf (plan->gain) || fabs (slope) < plan->gain;
  gboolean starts_below = rest->first < plan->top, ends_below = limit < plan->top;

  if (is_gentle && starts_below != ends_below)
    {
      SwoopSearch search = swoop_search (rest->from, t);

      for (int i = 0; i < 40; i++)
        swoop_search_narrow (&search, (get_limit (plan, cubic, search.guess) < plan->top) == starts_below);
      cut_stretch (plan, rest, search.guess, plan->top, starts_below);
    }
  cut_stretch (plan, rest, t, limit, is_gentle && ends_below);
}

static gboolean
may_curb (const SwoopSpeedPlan *plan, gint64 span, const SwoopCubic *cubic)
{
  const SwoopSegment *segment = swoop_outline_span_segment (plan->outline, span);

  return plan->cornering > 0 && !segment->straight &&
         plan->cornering * swoop_bend_bound_radius (cubic) < plan->top &&
         !swoop_bend_is_absent (&segment->cubic, LEAST_CORNER);
}

static void
add_span (SwoopSpeedPlan *plan, SwoopStretch rest)
{
  SwoopCubic cubic = swoop_outline_span_cubic (plan->outline, rest.span);
  double knots[SWOOP_BEND_MAX_KNOTS];
  guint count;

  if (!may_curb (plan, rest.span, &cubic))
    {
      g_array_append_val (plan->stretches, rest);
      return;
    }
  count = swoop_bend_knots (&cubic, plan->gain / plan->cornering, knots);
  rest.first = get_limit (plan, &cubic, rest.from);
  for (guint i = 0; i < count; i++)
    {
      double knot = knots[get_direction (plan) > 0 ? i : count - 1 - i];

      if ((knot - rest.from) * (rest.to - knot) > 0 && knot > KNOT_MARGIN && knot < 1 - KNOT_MARGIN)
        cut_bend (plan, &cubic, &rest, knot);
    }
  cut_bend (plan, &cubic, &rest, rest.to);
}

/* The distance at which the leg would come into a span, or leave it, if it were long enough. */
static double
get_edge (const SwoopSpeedPlan *plan, gint64 span, gboolean leaving)
{
  return swoop_outline_span_start (plan->outline, span + (leaving == (get_direction (plan) > 0)));
}

/* The part of @span that the leg covers, at full speed. */
static SwoopStretch
cover_span (const SwoopSpeedPlan *plan, gint64 span)
{
  int direction = get_direction (plan);
  double length = fabs (plan->to - plan->from);
  double start = (get_edge (plan, span, FALSE) - plan->from) * direction;
  double end = (get_edge (plan, span, TRUE) - plan->from) * direction;
  SwoopStretch stretch = { span, direction<0, direction> 0, start, end, plan->top, plan->top };

  if (start < -SAME_DISTANCE)
    stretch.from = swoop_outline_span_parameter (plan->outline, span, plan->from);
  if (end > length + SAME_DISTANCE)
    stretch.to = swoop_outline_span_parameter (plan->outline, span, plan->to);
  stretch.start = fmax (start, 0);
  stretch.end = fmin (end, length);
  return stretch;
}

static gboolean
stops_after_span (const SwoopSpeedPlan *plan, const SwoopActor *actor, gint64 span)
{
  gint64 next = span + get_direction (plan);

  /* Each direction is asked for well beyond the span, so that it is the one at its very end. */
  return swoop_actor_stops_for_turn (
      actor,
      swoop_outline_span_direction (plan->outline, span, get_edge (plan, span, TRUE) + get_direction (plan)),
      swoop_outline_span_direction (plan->outline, next,
                                    get_edge (plan, next, FALSE) - get_direction (plan)));
}

SwoopSpeedPlan *
swoop_speed_plan_new (const SwoopActor *actor, const SwoopOutline *outline, double from, double to,
                      double speed, SwoopBudget *budget)
{
  g_autoptr (SwoopSpeedPlan) plan = g_new (SwoopSpeedPlan, 1);
  int direction = to > from ? 1 : -1;
  gint64 first = swoop_outline_find_span (outline, from, direction);
  gint64 count = MAX ((swoop_outline_find_span (outline, to, -direction) - first) * direction, 0) + 1;

  *plan = (SwoopSpeedPlan){ .outline = outline,
                            .from = from,
                            .to = to,
                            .top = speed * speed,
                            .gain = actor->acceleration > 0 ? 2 * actor->acceleration : INFINITY,
                            .cornering = actor->cornering,
                            .stretches = g_array_new (FALSE, FALSE, sizeof (SwoopStretch)) };
  if (!swoop_budget_expect (budget, count))
    return NULL;
  for (gint64 i = 0; i < count; i++)
    {
      gint64 span = first + i * direction;
      guint before = plan->stretches->len;

      add_span (plan, cover_span (plan, span));
      if (!swoop_budget_spend (budget, plan->stretches->len - before))
        return NULL;
      if (i + 1 < count && isfinite (plan->gain) && stops_after_span (plan, actor, span))
        swoop_speed_plan_last_stretch (plan)->last = 0;
    }
  swoop_speed_plan_stretch (plan, 0)->start = 0;
  swoop_speed_plan_last_stretch (plan)->end = fabs (to - from);
  swoop_speed_plan_limit_ends (plan, INFINITY, INFINITY);
  return g_steal_pointer (&plan);
}

void
swoop_speed_plan_free (SwoopSpeedPlan *plan)
{
  g_array_unref (plan->stretches);
  g_free (plan);
}

/* One pass speeds up as far as it may from each slow place, and one back brakes for each. */
void
swoop_speed_plan_limit_ends (SwoopSpeedPlan *plan, double first, double last)
{
  if (isinf (plan->gain))
    return;
  for (guint i = 0; i < plan->stretches->len; i++)
    {
      SwoopStretch *stretch = swoop_speed_plan_stretch (plan, i);

      stretch->first = fmin (stretch->first, first);
      stretch->last = fmin (stretch->last, stretch->first + plan->gain * (stretch->end - stretch->start));
      first = stretch->last;
    }
  for (guint i = plan->stretches->len; i-- > 0;)
    {
      SwoopStretch *stretch = swoop_speed_plan_stretch (plan, i);

      stretch->last = fmin (stretch->last, last);
      stretch->first = fmin (stretch->first, stretch->last + plan->gain * (stretch->end - stretch->start));
      last = stretch->first;
    }
}
