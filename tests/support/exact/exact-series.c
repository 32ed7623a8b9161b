#include "exact.h"

/* A leg is named by the key at which it arrives. */

static json_t *
get_ease (const ExactKey *leg)
{
  return json_object_get (leg->key, "ease");
}

static gboolean
is_smooth (const ExactKey *leg)
{
  return exact_says (leg->key, "ease", "smooth");
}

static double
get_span (const ExactKey *leg)
{
  return leg->arrive - leg[-1].leave;
}

static double
get_mean (const ExactKey *leg)
{
  return get_span (leg) > 0 && !exact_says (leg->key, "ease", "hold")
             ? (leg->value - leg[-1].value) / get_span (leg)
             : 0;
}

static double
get_progress (const ExactKey *leg, double t)
{
  if (leg->moments != NULL)
    return t >= 1 ? 1 : exact_pace_way (leg, t * get_span (leg)) / fabs (leg->value - leg[-1].value);
  if (!is_smooth (leg))
    return exact_ease (get_ease (leg), t);
  t = CLAMP (t, 0, 1);
  return t * t * (3 - 2 * t) + leg->start_speed * t * (1 - t) * (1 - t) - leg->end_speed * t * t * (1 - t);
}

/* @end is 0 or 1. */
static double
get_end_speed (const ExactKey *leg, double end)
{
  double step = end == 0 ? 0x1p-24 : -0x1p-24;
  double slope =
      (4 * get_progress (leg, end + step) - get_progress (leg, end + 2 * step) - 3 * end) / (2 * step);

  if (leg->moments != NULL)
    return exact_pace_end_speed (leg, (int) end);
  if (slope < 1e-6)
    return 0;
  return exact_ease_gap_to_steep (get_ease (leg), end) == 0 ? INFINITY : slope * fabs (get_mean (leg));
}

double
exact_series_end_limit (const ExactKey *leg, int end, gboolean is_next)
{
  if (is_smooth (leg))
    return is_next ? 3 * fabs (get_mean (leg)) : 0;
  return get_mean (leg) != 0 ? get_end_speed (leg, end) : 0;
}

static double
get_join_speed (const ExactKey *before, const ExactKey *after)
{
  double h1 = get_span (before), h2 = get_span (after), v1 = get_mean (before), v2 = get_mean (after);

  if (v1 * v2 <= 0 || before->leave > before->arrive || after[-1].leave > after[-1].arrive)
    return 0;
  if (!is_smooth (before) || !is_smooth (after))
    return is_smooth (before) ? get_end_speed (after, 0) : get_end_speed (before, 1);
  return fabs (3 * (h1 + h2) * v1 * v2 / ((h1 + 2 * h2) * v2 + (2 * h1 + h2) * v1));
}

static double
as_ratio (const ExactKey *leg, double speed)
{
  return get_mean (leg) != 0 ? fmin (3, speed / fabs (get_mean (leg))) : 0;
}

void
exact_series_smooth (GArray *series, int seam)
{
  ExactKey *last, *key;
  double speed, from_intro;

  for (guint i = 1; i + 1 < series->len; i++)
    {
      key = exact_key (series, i);
      key->end_speed = as_ratio (key, get_join_speed (key, key + 1));
      key[1].start_speed = as_ratio (key + 1, get_join_speed (key, key + 1));
    }
  if (seam < 0 || seam + 1 >= (int) series->len)
    return;
  key = exact_key (series, seam);
  last = exact_key (series, series->len - 1);
  speed = get_join_speed (last, key + 1);
  from_intro = seam > 0 ? get_join_speed (key, key + 1) : 0;
  if (from_intro > 0 && speed > 0 && is_smooth (last) && is_smooth (key + 1) && !is_smooth (key))
    speed = fmin (from_intro, 3 * fmin (fabs (get_mean (last)), fabs (get_mean (key + 1))));
  last->end_speed = as_ratio (last, speed);
  key[1].start_speed = as_ratio (key + 1, speed);
  if (from_intro > 0 && is_smooth (key + 1))
    key->end_speed = as_ratio (key, key[1].start_speed * fabs (get_mean (key + 1)));
}

double
exact_series_value (const GArray *series, double time, gboolean *steep)
{
  double value = exact_key (series, 0)->value;

  for (guint i = 1; i < series->len; i++)
    {
      const ExactKey *leg = exact_key (series, i);
      double t = get_span (leg) > 0 ? (time - leg[-1].leave) / get_span (leg) : 0;

      if (time >= leg->arrive)
        value = leg->value;
      else if (t > 0)
        value += (leg->value - value) * get_progress (leg, t);
      if (get_span (leg) > 0 && exact_ease_gap_to_steep (get_ease (leg), t) * get_span (leg) <= 1e-6)
        *steep = TRUE;
    }
  return value;
}

static double
first_time_in_leg (const ExactKey *leg, double progress)
{
  const int steps = 4400; /* so that a bounce lands on a step */
  double low, high = 0;
  int step = 0;

  if (progress == 1 && !exact_ease_overshoots (get_ease (leg)) &&
      !exact_says (leg->key, "ease", "bounce-out") && !exact_says (leg->key, "ease", "bounce-in-out"))
    return 1;
  while (get_progress (leg, high) < progress - 1e-13)
    high = (double) ++step / steps;
  if (get_progress (leg, high) < progress + 1e-13)
    return high;
  for (low = high - 1.0 / steps; high - low > 1e-15;)
    {
      double middle = (low + high) / 2;

      if (get_progress (leg, middle) < progress)
        low = middle;
      else
        high = middle;
    }
  return high;
}

double
exact_series_first_time (const GArray *series, double value)
{
  if (fabs (value - exact_key (series, 0)->value) < EXACT_RESOLUTION)
    return 0;
  for (guint i = 1; i < series->len; i++)
    {
      const ExactKey *leg = exact_key (series, i);
      double progress = fabs (value - leg->value) < EXACT_RESOLUTION
                            ? 1
                            : (value - leg[-1].value) / (leg->value - leg[-1].value);

      if (progress > 0 && progress <= 1)
        return leg[-1].leave + get_span (leg) * first_time_in_leg (leg, progress);
    }
  return INFINITY;
}
