#include "model/scene/swoop-ease.h"

#include "model/base/swoop-search.h"
#include "model/geometry/swoop-cubic.h"
#include "model/scene/swoop-tied-ease.h"

static const char *const family_names[SWOOP_N_EASE_FAMILIES] = { "linear",  "hold",  "smooth", NULL,
                                                                 "sine",    "quad",  "cubic",  "quart",
                                                                 "quint",   "expo",  "circ",   "back",
                                                                 "elastic", "bounce" };
static const char *const mode_names[SWOOP_N_EASE_MODES] = { "in", "out", "in-out" };

/* Where bounce-out lands, in elevenths of its time. Each hop is a parabola of the same curvature. */
static const double bounce_landings[] = { 4, 8, 10, 11 };

SwoopEase
swoop_ease_bezier (double x1, double y1, double x2, double y2)
{
  return (SwoopEase){ SWOOP_EASE_BEZIER, SWOOP_EASE_IN, x1, y1, x2, y2 };
}

gboolean
swoop_ease_equal (const SwoopEase *a, const SwoopEase *b)
{
  return a->family == b->family && a->mode == b->mode && a->x1 == b->x1 && a->y1 == b->y1 && a->x2 == b->x2 &&
         a->y2 == b->y2;
}

const char *
swoop_ease_get_name (const SwoopEase *ease)
{
  char name[32];

  if (ease->family < SWOOP_EASE_SINE)
    return family_names[ease->family];
  g_snprintf (name, sizeof name, "%s-%s", family_names[ease->family], mode_names[ease->mode]);
  return g_intern_string (name);
}

gboolean
swoop_ease_parse (const char *name, SwoopEase *ease)
{
  for (SwoopEaseFamily family = 0; family < SWOOP_N_EASE_FAMILIES; family++)
    {
      if (family_names[family] == NULL || !g_str_has_prefix (name, family_names[family]))
        continue;
      for (SwoopEaseMode mode = 0; mode < SWOOP_N_EASE_MODES; mode++)
        {
          SwoopEase candidate = { .family = family, .mode = mode };

          if (g_str_equal (name, swoop_ease_get_name (&candidate)))
            {
              *ease = candidate;
              return TRUE;
            }
        }
    }
  return FALSE;
}

/* Penner's in-out forms of back and elastic are not quite their in forms twice over. */
static double
back_pull (const SwoopEase *ease)
{
  return 1.70158 * (ease->mode == SWOOP_EASE_IN_OUT ? 1.525 : 1);
}

static double
elastic_period (const SwoopEase *ease)
{
  return ease->mode == SWOOP_EASE_IN_OUT ? 0.45 : 0.3;
}

static double
expo_in (double t)
{
  return (exp2 (10 * t) - 1) / 1023;
}

static double
bounce_out (double t)
{
  double time = 11 * t, from = -bounce_landings[0];
  guint hop = 0;

  for (; hop + 1 < G_N_ELEMENTS (bounce_landings) && time > bounce_landings[hop]; hop++)
    from = bounce_landings[hop];
  return 1 + (time - from) * (time - bounce_landings[hop]) / 16;
}

static double
family_in (const SwoopEase *ease, double t)
{
  switch (ease->family)
    {
    case SWOOP_EASE_SINE:
      return 1 - cos (t * G_PI / 2);
    case SWOOP_EASE_EXPO:
      return expo_in (t);
    case SWOOP_EASE_CIRC:
      return 1 - sqrt ((1 - t) * (1 + t));
    case SWOOP_EASE_BACK:
      return t * t * ((back_pull (ease) + 1) * t - back_pull (ease));
    case SWOOP_EASE_ELASTIC:
      return expo_in (t) * cos (2 * G_PI * (1 - t) / elastic_period (ease));
    case SWOOP_EASE_BOUNCE:
      return 1 - bounce_out (1 - t);
    default:
      return pow (t, 2 + ease->family - SWOOP_EASE_QUAD);
    }
}

/* One coordinate of a cubic that runs from 0 to 1 with controls @a and @b. */
static double
unit_cubic (double a, double b, double p)
{
  return p * (3 * a + p * (3 * b - 6 * a + p * (1 + 3 * a - 3 * b)));
}

static double
unit_cubic_slope (double a, double b, double p)
{
  return 3 * (a + p * (2 * b - 4 * a + p * (1 + 3 * a - 3 * b)));
}

static double
bezier_parameter (const SwoopEase *ease, double time)
{
  SwoopSearch search = { .low = 0, .high = 1, .guess = time };

  for (int i = 0; i < 64; i++)
    {
      double error = unit_cubic (ease->x1, ease->x2, search.guess) - time;

      if (fabs (error) < 4e-16)
        break;
      swoop_search_step_to_root (&search, error, unit_cubic_slope (ease->x1, ease->x2, search.guess));
    }
  return search.guess;
}

double
swoop_ease_apply (const SwoopEase *ease, double time)
{
  if (time <= 0 || time >= 1)
    return time >= 1;
  if (ease->ties != NULL)
    return swoop_tied_ease_apply (ease, time);
  switch (ease->family)
    {
    case SWOOP_EASE_LINEAR:
      return ease->profile ? swoop_speed_profile_apply (ease->profile, time) : time;
    case SWOOP_EASE_HOLD:
      return 0;
    case SWOOP_EASE_SMOOTH:
      return unit_cubic (0, 1, time);
    case SWOOP_EASE_BEZIER:
      return unit_cubic (ease->y1, ease->y2, bezier_parameter (ease, time));
    default:
      break;
    }
  if (ease->mode == SWOOP_EASE_IN_OUT)
    return time < 0.5 ? family_in (ease, 2 * time) / 2 : 1 - family_in (ease, 2 - 2 * time) / 2;
  return ease->mode == SWOOP_EASE_IN ? family_in (ease, time) : 1 - family_in (ease, 1 - time);
}

/* The swing of elastic-in between two of its zeroes, by ternary search. */
static double
elastic_peak (const SwoopEase *ease, double low, double high)
{
  for (int i = 0; i < 50; i++)
    {
      double a = swoop_lerp (low, high, 1.0 / 3), b = swoop_lerp (low, high, 2.0 / 3);

      if (fabs (family_in (ease, a)) < fabs (family_in (ease, b)))
        low = a;
      else
        high = b;
    }
  return (low + high) / 2;
}

/* Where a family's in form turns round, falling. */
static guint
family_turns (const SwoopEase *ease, double *turns)
{
  guint count = 0;

  if (ease->family == SWOOP_EASE_BACK)
    turns[count++] = 2 * back_pull (ease) / (3 * back_pull (ease) + 3);
  if (ease->family == SWOOP_EASE_BOUNCE)
    for (guint hop = 1; hop < G_N_ELEMENTS (bounce_landings); hop++)
      {
        turns[count++] = 1 - bounce_landings[hop - 1] / 11;
        turns[count++] = 1 - (bounce_landings[hop - 1] + bounce_landings[hop]) / 22;
      }
  if (ease->family == SWOOP_EASE_ELASTIC)
    for (double half = elastic_period (ease) / 2; (count + 0.5) * half < 1; count++)
      turns[count] = elastic_peak (ease, fmax (0, 1 - (count + 1.5) * half), 1 - (count + 0.5) * half);
  return count;
}

/* Where y turns round, and where x is slowest if that makes the ease steep. Rising. */
static guint
bezier_turns (const SwoopEase *ease, double *turns)
{
  guint count =
      swoop_unit_roots (1 + 3 * ease->y1 - 3 * ease->y2, 2 * ease->y2 - 4 * ease->y1, ease->y1, turns);

  if (ease->x1 > 0.5 && ease->x2 < 0.5)
    {
      double slowest = (2 * ease->x1 - ease->x2) / (1 + 3 * ease->x1 - 3 * ease->x2);
      guint slot = count++;

      for (; slot > 0 && turns[slot - 1] > slowest; slot--)
        turns[slot] = turns[slot - 1];
      turns[slot] = slowest;
    }
  for (guint i = 0; i < count; i++)
    turns[i] = unit_cubic (ease->x1, ease->x2, turns[i]);
  return count;
}

guint
swoop_ease_knots (const SwoopEase *ease, double knots[SWOOP_EASE_MAX_KNOTS])
{
  double turns[SWOOP_EASE_MAX_KNOTS / 2], share = ease->mode == SWOOP_EASE_IN_OUT ? 0.5 : 1;
  guint turn_count = family_turns (ease, turns), count = 0;

  if (ease->ties != NULL)
    return swoop_tied_ease_knots (ease, knots);
  knots[count++] = 0;
  if (ease->family == SWOOP_EASE_BEZIER)
    count += bezier_turns (ease, knots + count);
  for (guint i = turn_count; i > 0 && ease->mode != SWOOP_EASE_OUT; i--)
    knots[count++] = turns[i - 1] * share;
  if (ease->mode == SWOOP_EASE_IN_OUT)
    knots[count++] = 0.5;
  for (guint i = 0; i < turn_count && ease->mode != SWOOP_EASE_IN; i++)
    knots[count++] = 1 - turns[i] * share;
  knots[count++] = 1;
  return count;
}

double
swoop_ease_invert (const SwoopEase *ease, double from, double to, double progress)
{
  double first = swoop_ease_apply (ease, from), last = swoop_ease_apply (ease, to), rise = last - first;
  SwoopSearch search = swoop_search (from, to);

  /* An ease that comes to rest is within rounding of its end well before it gets there. */
  if ((progress - first) * rise <= 0)
    return from;
  if ((progress - last) * rise >= 0)
    return to;
  if (ease->profile != NULL && ease->ties == NULL)
    return CLAMP (swoop_speed_profile_invert (ease->profile, progress), fmin (from, to), fmax (from, to));
  if (ease->family == SWOOP_EASE_LINEAR && ease->ties == NULL)
    return progress;
  for (int i = 0; i < 54; i++)
    swoop_search_narrow (&search, (swoop_ease_apply (ease, search.guess) - progress) * rise < 0);
  return search.high;
}

double
swoop_ease_first_time (const SwoopEase *ease, double progress)
{
  double knots[SWOOP_EASE_MAX_KNOTS];
  guint count = swoop_ease_knots (ease, knots);

  for (guint i = 1; i < count && progress > 0; i++)
    if (swoop_ease_apply (ease, knots[i]) >= progress - 1e-12)
      return swoop_ease_invert (ease, knots[i - 1], knots[i], progress);
  return 0;
}
