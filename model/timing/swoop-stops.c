#include "model/timing/swoop-stops.h"

#include "model/base/swoop-search.h"
#include "model/geometry/swoop-vec.h"

#define SPEED_STEP 1e-5 /* of a leg's time */

static double
leg_duration (const GArray *stops, guint leg)
{
  return swoop_stop (stops, leg)->arrive - swoop_stop (stops, leg - 1)->leave;
}

double
swoop_stop_mean_speed (const SwoopStop *stop)
{
  double seconds = stop->arrive - stop[-1].leave;

  if (seconds <= 0 || stop->ease.family == SWOOP_EASE_HOLD)
    return 0;
  return (stop->value - stop[-1].value) / seconds;
}

static double
mean_speed (const GArray *stops, guint leg)
{
  return swoop_stop_mean_speed (swoop_stop (stops, leg));
}

static gboolean
is_smooth (const GArray *stops, guint leg)
{
  return swoop_stop (stops, leg)->ease.family == SWOOP_EASE_SMOOTH;
}

double
swoop_stop_end_speed (const SwoopStop *stop, gboolean at_end)
{
  const SwoopEase *ease = &stop->ease;
  const double end = at_end ? 1 : 0, step = at_end ? -0x1p-25 : 0x1p-25;
  /* A one-sided difference of the second order */
  double slope =
      (4 * (swoop_ease_apply (ease, end + step) - end) - (swoop_ease_apply (ease, end + 2 * step) - end)) /
      (2 * step);

  if (stop->profile != NULL)
    return at_end ? stop->profile->last_speed : stop->profile->first_speed;
  return slope < 1e-6 ? 0 : slope * fabs (swoop_stop_mean_speed (stop));
}

double
swoop_stop_heading (const SwoopStop *stop, const SwoopOutline *outline, gboolean at_end)
{
  int way = stop->value >= stop[-1].value ? 1 : -1;
  double direction = at_end ? swoop_outline_direction (outline, stop->value, -way)
                            : swoop_outline_direction (outline, stop[-1].value, way);

  return way > 0 ? direction : direction + 180;
}

/* The unsigned speed for smooth legs where leg @before runs into leg @after. */
static double
join_speed (const GArray *stops, guint before, guint after)
{
  double first = mean_speed (stops, before), second = mean_speed (stops, after);
  double first_weight = leg_duration (stops, before) + 2 * leg_duration (stops, after);
  double second_weight = 2 * leg_duration (stops, before) + leg_duration (stops, after);

  if (first * second <= 0 || swoop_stop (stops, before)->leave > swoop_stop (stops, before)->arrive ||
      swoop_stop (stops, after - 1)->leave > swoop_stop (stops, after - 1)->arrive)
    return 0;
  if (!is_smooth (stops, before))
    return swoop_stop_end_speed (swoop_stop (stops, before), TRUE);
  if (!is_smooth (stops, after))
    return swoop_stop_end_speed (swoop_stop (stops, after), FALSE);
  return (first_weight + second_weight) / fabs (first_weight / first + second_weight / second);
}

/* Both the intro and the end of the cycle run into the leg after the seam. A fixed intro sets the speed if
 * the cycle's own legs are free to follow it; otherwise the cycle does. */
static void
join_seam (const GArray *stops, guint seam, double *leaving, double *arriving)
{
  guint last = stops->len - 1;
  double speed = join_speed (stops, last, seam + 1);

  if (seam > 0 && !is_smooth (stops, seam) && is_smooth (stops, last) && is_smooth (stops, seam + 1) &&
      speed > 0 && leaving[seam] > 0)
    speed = fmin (leaving[seam], SWOOP_SMOOTH_SPEED_RATIO * fmin (fabs (mean_speed (stops, last)),
                                                                  fabs (mean_speed (stops, seam + 1))));
  arriving[last] = leaving[seam] = speed;
  if (is_smooth (stops, seam + 1) && arriving[seam] > 0)
    arriving[seam] = fmin (speed, SWOOP_SMOOTH_SPEED_RATIO * fabs (mean_speed (stops, seam + 1)));
}

void
swoop_stops_resolve_smooth (GArray *stops, int seam)
{
  g_autofree double *leaving = g_new0 (double, stops->len + 1), *arriving = g_new0 (double, stops->len + 1);

  for (guint i = 1; i + 1 < stops->len; i++)
    if (is_smooth (stops, i) || is_smooth (stops, i + 1))
      leaving[i] = arriving[i] = join_speed (stops, i, i + 1);
  if (seam >= 0 && (guint) seam + 1 < stops->len)
    join_seam (stops, (guint) seam, leaving, arriving);
  for (guint leg = 1; leg < stops->len; leg++)
    if (is_smooth (stops, leg))
      {
        double mean = fabs (mean_speed (stops, leg));
        double start = mean > 0 ? fmin (leaving[leg - 1] / mean, SWOOP_SMOOTH_SPEED_RATIO) : 0,
               end = mean > 0 ? fmin (arriving[leg] / mean, SWOOP_SMOOTH_SPEED_RATIO) : 0;

        swoop_stop (stops, leg)->ease = swoop_ease_bezier (1.0 / 3, start / 3, 2.0 / 3, 1 - end / 3);
      }
}

guint
swoop_stops_find_next (const GArray *stops, double time)
{
  SwoopIndexSearch search = swoop_index_search (-1, stops->len);

  while (swoop_index_search_is_open (&search))
    swoop_index_search_narrow (&search, swoop_stop (stops, search.guess)->arrive <= time);
  return search.high;
}

double
swoop_stops_value_at (const GArray *stops, double time)
{
  guint next = swoop_stops_find_next (stops, time);
  const SwoopStop *from = swoop_stop (stops, next > 0 ? next - 1 : 0);
  SwoopEase ease;

  if (next == 0 || next == stops->len || time <= from->leave)
    return from->value;
  ease = swoop_stop_ease (from + 1);
  return swoop_lerp (from->value, swoop_stop (stops, next)->value,
                     swoop_ease_apply (&ease, (time - from->leave) / leg_duration (stops, next)));
}

double
swoop_stops_value_before (const GArray *stops, double time)
{
  guint next = swoop_stops_find_next (stops, time - SWOOP_INSTANT);

  if (next == stops->len || swoop_stop (stops, next)->arrive > time + SWOOP_INSTANT)
    return swoop_stops_value_at (stops, time);
  if (next > 0 && swoop_stop_is_jumped_to (swoop_stop (stops, next)))
    return swoop_stop (stops, next - 1)->value;
  return swoop_stop (stops, next)->value;
}

double
swoop_stops_value_after (const GArray *stops, double time)
{
  guint next = swoop_stops_find_next (stops, time + SWOOP_INSTANT);

  if (next == 0 || swoop_stop (stops, next - 1)->arrive < time - SWOOP_INSTANT)
    return swoop_stops_value_at (stops, time);
  return swoop_stop (stops, next - 1)->value;
}

double
swoop_stop_speed (const SwoopStop *stop, double progress)
{
  SwoopEase ease = swoop_stop_ease (stop);
  double early = fmax (progress - SPEED_STEP, 0), late = fmin (progress + SPEED_STEP, 1), mean;

  if (swoop_stop_is_jumped_to (stop))
    return 0;
  mean = (stop->value - stop[-1].value) / (stop->arrive - stop[-1].leave);
  return fabs (mean * (swoop_ease_apply (&ease, late) - swoop_ease_apply (&ease, early)) / (late - early));
}

/* When the leg that arrives at @stop first reaches @value. */
static double
find_first_time (const SwoopStop *stop, double value)
{
  SwoopEase ease = swoop_stop_ease (stop);

  return swoop_lerp (
      stop[-1].leave, stop->arrive,
      swoop_ease_first_time (&ease, (value - stop[-1].value) / (stop->value - stop[-1].value)));
}

double
swoop_stops_first_time (const GArray *stops, double value, guint *leg)
{
  *leg = 0;
  if (value == swoop_stop (stops, 0)->value)
    return swoop_stop (stops, 0)->arrive;
  for (*leg = 1; *leg < stops->len; (*leg)++)
    {
      const SwoopStop *from = swoop_stop (stops, *leg - 1), *to = from + 1;

      if (value >= fmin (from->value, to->value) && value <= fmax (from->value, to->value))
        return find_first_time (to, value);
    }
  return NAN;
}
