#include "model/geometry/swoop-cubic.h"

#include "model/base/swoop-number.h"
#include "model/base/swoop-search.h"

#include <stdlib.h>

/* Knots closer than this are one feature seen twice: a double root is only known to about 1e-8. */
#define KNOT_GAP 1e-7

/* The velocity as a·t² + b·t + c. */
typedef struct
{
  SwoopVec a, b, c;
} Velocity;

static inline Velocity
get_velocity (const SwoopCubic *cubic)
{
  SwoopVec d0 = swoop_vec_sub (cubic->p[1], cubic->p[0]), d1 = swoop_vec_sub (cubic->p[2], cubic->p[1]),
           d2 = swoop_vec_sub (cubic->p[3], cubic->p[2]);

  return (Velocity){ swoop_vec_scale (swoop_vec_step (swoop_vec_add (d0, d2), d1, -2), 3),
                     swoop_vec_scale (swoop_vec_sub (d1, d0), 6), swoop_vec_scale (d0, 3) };
}

static SwoopVec
velocity_at (const Velocity *v, double t)
{
  return swoop_vec_step (v->c, swoop_vec_step (v->b, v->a, t), t);
}

static SwoopVec
acceleration_at (const Velocity *v, double t)
{
  return swoop_vec_step (v->b, v->a, 2 * t);
}

static double
top_speed (const Velocity *v)
{
  return fmax (swoop_vec_length (velocity_at (v, 0.5)),
               fmax (swoop_vec_length (v->c), swoop_vec_length (velocity_at (v, 1))));
}

/* De Casteljau's construction with a parameter for each of its three rounds. */
static inline SwoopVec
blossom (const SwoopCubic *cubic, double r, double s, double t)
{
  SwoopVec a = swoop_vec_lerp (cubic->p[0], cubic->p[1], r), b = swoop_vec_lerp (cubic->p[1], cubic->p[2], r),
           c = swoop_vec_lerp (cubic->p[2], cubic->p[3], r);

  return swoop_vec_lerp (swoop_vec_lerp (a, b, s), swoop_vec_lerp (b, c, s), t);
}

SwoopCubic
swoop_cubic_line (SwoopVec from, SwoopVec to)
{
  return (SwoopCubic){ { from, swoop_vec_lerp (from, to, 1.0 / 3), swoop_vec_lerp (from, to, 2.0 / 3), to } };
}

SwoopVec
swoop_cubic_point (const SwoopCubic *cubic, double t)
{
  return blossom (cubic, t, t, t);
}

SwoopVec
swoop_cubic_velocity (const SwoopCubic *cubic, double t)
{
  Velocity v = get_velocity (cubic);

  return velocity_at (&v, t);
}

SwoopVec
swoop_cubic_tangent (const SwoopCubic *cubic, double t, int side)
{
  Velocity v = get_velocity (cubic);
  double size = top_speed (&v);
  SwoopVec direction = velocity_at (&v, t);

  if (swoop_vec_length (direction) > 1e-9 * size)
    return swoop_vec_unit (direction);
  direction = swoop_vec_scale (acceleration_at (&v, t), side > 0 ? 1 : -1);
  return swoop_vec_unit (swoop_vec_length (direction) > 1e-3 * size ? direction : v.a);
}

SwoopCubic
swoop_cubic_part (const SwoopCubic *cubic, double from, double to)
{
  return (SwoopCubic){ { blossom (cubic, from, from, from), blossom (cubic, from, from, to),
                         blossom (cubic, from, to, to), blossom (cubic, to, to, to) } };
}

guint
swoop_unit_roots (double a, double b, double c, double roots[2])
{
  double discriminant = b * b - 4 * a * c, q, found[2];
  guint count = 0;

  if (discriminant < 0)
    return 0;
  /* This form loses no digits when a is small. */
  q = -(b + copysign (sqrt (discriminant), b)) / 2;
  found[0] = a != 0 ? q / a : -1;
  found[1] = q != 0 ? c / q : -1;
  for (guint i = 0; i < 2; i++)
    {
      double root = i == 0 ? fmin (found[0], found[1]) : fmax (found[0], found[1]);

      if (root > 0 && root < 1)
        roots[count++] = root;
    }
  return count;
}

typedef double (*Slope) (const void *data, double t);

/* Where @slope rises through zero, given that it is negative at @low and not at @high. */
static double
find_minimum (Slope slope, const void *data, double low, double high)
{
  SwoopSearch search = swoop_search (low, high);

  for (int i = 0; i < 54; i++)
    swoop_search_narrow (&search, slope (data, search.guess) < 0);
  return search.high;
}

static double
speed_slope (const void *v, double t)
{
  return swoop_vec_dot (velocity_at (v, t), acceleration_at (v, t));
}

/* The deep dips in speed, where the curve can swing round within a tiny distance. */
static guint
find_slow_points (const Velocity *v, double *points)
{
  double bounds[4] = { 0 };
  guint n = 1 + swoop_unit_roots (6 * swoop_vec_dot (v->a, v->a), 6 * swoop_vec_dot (v->a, v->b),
                                  swoop_vec_dot (v->b, v->b) + 2 * swoop_vec_dot (v->a, v->c), bounds + 1);
  guint count = 0;

  bounds[n] = 1;
  for (guint i = 0; i < n; i++)
    if (speed_slope (v, bounds[i]) < 0 && speed_slope (v, bounds[i + 1]) >= 0)
      {
        points[count] = find_minimum (speed_slope, v, bounds[i], bounds[i + 1]);
        count += swoop_vec_length (velocity_at (v, points[count])) < top_speed (v) / 4;
      }
  return count;
}

guint
swoop_cubic_knots (const SwoopCubic *cubic, double knots[SWOOP_CUBIC_MAX_KNOTS])
{
  Velocity v = get_velocity (cubic);
  double found[SWOOP_CUBIC_MAX_KNOTS];
  guint n = find_slow_points (&v, found), count = 2;

  n += swoop_unit_roots (v.a.x, v.b.x, v.c.x, found + n);
  n += swoop_unit_roots (v.a.y, v.b.y, v.c.y, found + n);
  knots[0] = 0;
  knots[1] = 1;
  /* Slow points come first, because they pin a cusp down more exactly than a double root does. */
  for (guint i = 0; i < n; i++)
    {
      gboolean apart = TRUE;

      for (guint j = 0; j < count; j++)
        apart &= fabs (found[i] - knots[j]) > KNOT_GAP;
      if (apart)
        knots[count++] = found[i];
    }
  qsort (knots, count, sizeof *knots, swoop_compare_doubles);
  return count;
}

double
swoop_cubic_estimate_length (const SwoopCubic *cubic, double from, double to)
{
  /* The eight-point rule's positive abscissae and their weights. */
  static const double rule[4][2] = {
    { 0.1834346424956498, 0.3626837833783620 },
    { 0.5255324099163290, 0.3137066458778873 },
    { 0.7966664774136267, 0.2223810344533745 },
    { 0.9602898564975363, 0.1012285362903763 },
  };
  Velocity v = get_velocity (cubic);
  double middle = (from + to) / 2, half = (to - from) / 2, sum = 0;

  for (guint i = 0; i < G_N_ELEMENTS (rule); i++)
    sum += rule[i][1] * (swoop_vec_length (velocity_at (&v, middle - half * rule[i][0])) +
                         swoop_vec_length (velocity_at (&v, middle + half * rule[i][0])));
  return sum * half;
}

void
swoop_cubic_estimate_lengths (const SwoopCubic *cubic, double from, const double *ends, guint count,
                              double *lengths)
{
  Velocity v = get_velocity (cubic);
  double sum = 0;

  for (guint i = 0; i < count; from = ends[i++])
    {
      double middle = (from + ends[i]) / 2, reach = (ends[i] - middle) * sqrt (0.6);

      sum += (ends[i] - from) / 18 *
             (8 * swoop_vec_length (velocity_at (&v, middle)) +
              5 * (swoop_vec_length (velocity_at (&v, middle - reach)) +
                   swoop_vec_length (velocity_at (&v, middle + reach))));
      lengths[i] = sum;
    }
}

typedef struct
{
  const SwoopCubic *cubic;
  SwoopVec target;
} Approach;

static double
distance_slope (const void *data, double t)
{
  const Approach *approach = data;

  return swoop_vec_dot (swoop_vec_sub (swoop_cubic_point (approach->cubic, t), approach->target),
                        swoop_cubic_velocity (approach->cubic, t));
}

double
swoop_cubic_nearest (const SwoopCubic *cubic, double from, double to, SwoopVec target)
{
  const int samples = 32;
  Approach approach = { cubic, target };
  double best = from, least = swoop_vec_distance (swoop_cubic_point (cubic, from), target);

  for (int i = 0; i < samples; i++)
    {
      double low = swoop_lerp (from, to, (double) i / samples),
             high = swoop_lerp (from, to, (i + 1.0) / samples);
      gboolean dips = distance_slope (&approach, low) <= 0 && distance_slope (&approach, high) >= 0;
      /* Where a handle lies on its node the slope is zero, and its sign is only rounding. */
      double t =
          dips || i == 0 || i == samples - 1 ? find_minimum (distance_slope, &approach, low, high) : high;
      double distance = swoop_vec_distance (swoop_cubic_point (cubic, t), target);

      if (distance < least)
        {
          least = distance;
          best = t;
        }
    }
  return swoop_vec_distance (swoop_cubic_point (cubic, to), target) < least ? to : best;
}
