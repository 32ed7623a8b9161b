#include "model/geometry/swoop-bend.h"

#include "model/base/swoop-number.h"
#include "model/base/swoop-search.h"

#include <stdlib.h>

#define MAX_DEGREE 5

/* A share of a length, below which there is only rounding. */
#define NOISE 1e-9

typedef struct
{
  double c[MAX_DEGREE + 1]; /* the constant first */
} Polynomial;

/* With v the velocity and a its derivative, the radius is |v|³ / |v × a|. */
typedef struct
{
  SwoopVec v, a, jerk;
} Derivatives;

static SwoopVec
get_side (const SwoopCubic *cubic, guint index)
{
  return swoop_vec_sub (cubic->p[index + 1], cubic->p[index]);
}

/* By de Casteljau's construction, which is as accurate at one end as at the other. */
static Derivatives
differentiate (const SwoopCubic *cubic, double t)
{
  SwoopVec a = get_side (cubic, 0), b = get_side (cubic, 1), c = get_side (cubic, 2);
  SwoopVec early = swoop_vec_lerp (a, b, t), late = swoop_vec_lerp (b, c, t);

  return (Derivatives){ swoop_vec_scale (swoop_vec_lerp (early, late, t), 3),
                        swoop_vec_scale (swoop_vec_sub (late, early), 6),
                        swoop_vec_scale (swoop_vec_step (swoop_vec_add (a, c), b, -2), 6) };
}

double
swoop_bend_radius (const SwoopCubic *cubic, double t)
{
  Derivatives d = differentiate (cubic, t);
  double square = swoop_vec_dot (d.v, d.v), cross = fabs (swoop_vec_cross (d.v, d.a));

  if (square <= NOISE * NOISE * (swoop_vec_dot (d.a, d.a) + swoop_vec_dot (d.jerk, d.jerk)))
    return 0;
  return cross > 0 ? square * sqrt (square) / cross : INFINITY;
}

double
swoop_bend_radius_slope (const SwoopCubic *cubic, double t)
{
  Derivatives d = differentiate (cubic, t);
  double cross = swoop_vec_cross (d.v, d.a);

  return (3 * swoop_vec_dot (d.v, d.a) * cross - swoop_vec_dot (d.v, d.v) * swoop_vec_cross (d.v, d.jerk)) /
         (cross * fabs (cross));
}

double
swoop_bend_bound_radius (const SwoopCubic *cubic)
{
  SwoopVec a = get_side (cubic, 0), b = get_side (cubic, 1), c = get_side (cubic, 2);
  SwoopVec chord = swoop_vec_unit (swoop_vec_sub (cubic->p[3], cubic->p[0]));
  double speed =
      3 * fmin (swoop_vec_dot (a, chord), fmin (swoop_vec_dot (b, chord), swoop_vec_dot (c, chord)));
  double cross = 18 * fmax (fabs (swoop_vec_cross (a, c)) / 2,
                            fmax (fabs (swoop_vec_cross (a, b)), fabs (swoop_vec_cross (b, c))));

  return speed > 0 ? speed * speed * speed / cross : 0;
}

static Polynomial
derive (const Polynomial *p)
{
  Polynomial slope = { { 0 } };

  for (int i = 1; i <= MAX_DEGREE; i++)
    slope.c[i - 1] = i * p->c[i];
  return slope;
}

static void
add_product (Polynomial *sum, double factor, const Polynomial *p, const Polynomial *q)
{
  for (int i = 0; i <= MAX_DEGREE; i++)
    for (int k = 0; i + k <= MAX_DEGREE; k++)
      sum->c[i + k] += factor * p->c[i] * q->c[k];
}

static double
evaluate (const Polynomial *p, double t)
{
  return p->c[0] + t * (p->c[1] + t * (p->c[2] + t * (p->c[3] + t * (p->c[4] + t * p->c[5]))));
}

static double
find_root (const Polynomial *p, const Polynomial *slope, double low, double high)
{
  SwoopSearch search = swoop_search (low, high);
  double sign = evaluate (p, low) < 0 ? 1 : -1;

  for (int i = 0; i < 80; i++)
    {
      double value = sign * evaluate (p, search.guess), rise = sign * evaluate (slope, search.guess);

      if (fabs (value) <= 1e-12 * fabs (rise) * search.guess)
        break;
      swoop_search_step_to_root (&search, value, rise);
    }
  return search.guess;
}

/* Where @p changes sign between 0 and ½, rising. It can do so only once between two roots of its slope. */
static guint
find_roots (const Polynomial *p, int degree, double *roots)
{
  Polynomial slope = derive (p);
  double bounds[MAX_DEGREE + 2] = { 0 };
  guint last = 1 + (degree > 1 ? find_roots (&slope, degree - 1, bounds + 1) : 0), count = 0;

  bounds[last] = 0.5;
  for (guint i = 0; i < last; i++)
    if (evaluate (p, bounds[i]) * evaluate (p, bounds[i + 1]) < 0)
      roots[count++] = find_root (p, &slope, bounds[i], bounds[i + 1]);
  return count;
}

/* With q = |v|² and x = v × a, the radius's slope is ±(1.5 q′x − qx′) / x². */
static guint
find_early_knots (const SwoopCubic *cubic, double slope, double *knots)
{
  Derivatives d = differentiate (cubic, 0);
  Polynomial across = { { d.v.x, d.a.x, d.jerk.x / 2 } }, down = { { d.v.y, d.a.y, d.jerk.y / 2 } };
  Polynomial x = { { swoop_vec_cross (d.v, d.a), swoop_vec_cross (d.v, d.jerk),
                     swoop_vec_cross (d.a, d.jerk) / 2 } };
  Polynomial x_slope = derive (&x), q = { { 0 } }, q_slope, numerator = { { 0 } };
  guint count = find_roots (&x, 2, knots);

  add_product (&q, 1, &across, &across);
  add_product (&q, 1, &down, &down);
  q_slope = derive (&q);
  add_product (&numerator, 1.5, &q_slope, &x);
  add_product (&numerator, -1, &q, &x_slope);
  count += find_roots (&numerator, MAX_DEGREE, knots + count);
  for (int sign = -1; sign <= 1 && isfinite (slope); sign += 2)
    {
      Polynomial excess = numerator;

      add_product (&excess, sign * slope, &x, &x);
      count += find_roots (&excess, MAX_DEGREE, knots + count);
    }
  return count;
}

/* Each half is worked out from its own end, where a hairpin would otherwise be lost in rounding. */
guint
swoop_bend_knots (const SwoopCubic *cubic, double slope, double knots[SWOOP_BEND_MAX_KNOTS])
{
  SwoopCubic reversed = { { cubic->p[3], cubic->p[2], cubic->p[1], cubic->p[0] } };
  guint early = find_early_knots (cubic, slope, knots);
  guint count = early + find_early_knots (&reversed, slope, knots + early);

  for (guint i = early; i < count; i++)
    knots[i] = 1 - knots[i];
  knots[count++] = 0;
  knots[count++] = 0.5;
  knots[count++] = 1;
  qsort (knots, count, sizeof *knots, swoop_compare_doubles);
  return count;
}

gboolean
swoop_bend_is_absent (const SwoopCubic *cubic, double degrees)
{
  gboolean lacks_handle = swoop_vec_is_zero (get_side (cubic, 0)) || swoop_vec_is_zero (get_side (cubic, 2));

  for (guint i = 0; i < 3; i++)
    {
      SwoopVec a = get_side (cubic, i), b = get_side (cubic, (i + 1) % 3);
      double sine = lacks_handle && swoop_vec_dot (a, b) > 0 ? sin (swoop_radians (degrees)) : NOISE;

      if (fabs (swoop_vec_cross (a, b)) > sine * swoop_vec_length (a) * swoop_vec_length (b))
        return FALSE;
    }
  return TRUE;
}
