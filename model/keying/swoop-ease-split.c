#include "model/keying/swoop-ease-split.h"

#include "model/base/swoop-limits.h"
#include "model/base/swoop-number.h"
#include "model/base/swoop-search.h"
#include "model/geometry/swoop-vec.h"

#define SAMPLES 48
#define GRID \
  6 /* the search for a Bézier starts from sixths, which include the thirds that make it a plain cubic */

/* Mean squared errors. The second is about what rounding the handles adds. */
#define EXACT 1e-16
#define SAME_CURVE 1e-13

/* The piece of an ease between two corners, which is to become a whole ease. */
typedef struct
{
  const SwoopEase *ease;
  SwoopVec from, to;
} Part;

static double
part_value (const Part *part, double time)
{
  return (swoop_ease_apply (part->ease, swoop_lerp (part->from.x, part->to.x, time)) - part->from.y) /
         (part->to.y - part->from.y);
}

static double
measure_error (const Part *part, const SwoopEase *candidate)
{
  double sum = 0;

  for (int i = 0; i < SAMPLES; i++)
    sum +=
        pow (swoop_ease_apply (candidate, (i + 0.5) / SAMPLES) - part_value (part, (i + 0.5) / SAMPLES), 2);
  return sum / SAMPLES;
}

/* With the handles' times fixed, their heights are a linear least-squares problem. Returns the error. */
static double
fit_heights (const Part *part, SwoopEase *bezier)
{
  double a[SAMPLES], b[SAMPLES], wanted[SAMPLES], weight[SAMPLES];
  double aa = 0, ab = 0, bb = 0, aw = 0, bw = 0, error = 0;

  for (int i = 0; i < SAMPLES; i++)
    {
      double p = (i + 0.5) / SAMPLES, q = 1 - p;

      a[i] = 3 * q * q * p;
      b[i] = 3 * q * p * p;
      wanted[i] = part_value (part, a[i] * bezier->x1 + b[i] * bezier->x2 + p * p * p) - p * p * p;
      weight[i] = 3 * (q * q * bezier->x1 + 2 * p * q * (bezier->x2 - bezier->x1) + p * p * (1 - bezier->x2));
      aa += weight[i] * a[i] * a[i];
      ab += weight[i] * a[i] * b[i];
      bb += weight[i] * b[i] * b[i];
      aw += weight[i] * a[i] * wanted[i];
      bw += weight[i] * b[i] * wanted[i];
    }
  bezier->y1 = CLAMP ((aw * bb - bw * ab) / (aa * bb - ab * ab), -SWOOP_MAX_EASE_REACH, SWOOP_MAX_EASE_REACH);
  bezier->y2 = CLAMP ((bw * aa - aw * ab) / (aa * bb - ab * ab), -SWOOP_MAX_EASE_REACH, SWOOP_MAX_EASE_REACH);
  for (int i = 0; i < SAMPLES; i++)
    error += weight[i] * pow (a[i] * bezier->y1 + b[i] * bezier->y2 - wanted[i], 2);
  return error / SAMPLES;
}

static gboolean
try_times (const Part *part, double x1, double x2, SwoopEase *best, double *least)
{
  SwoopEase bezier = swoop_ease_bezier (CLAMP (x1, 0, 1), 0, CLAMP (x2, 0, 1), 0);
  double error = fit_heights (part, &bezier);

  if (error + EXACT >= *least)
    return FALSE;
  *best = bezier;
  *least = error;
  return TRUE;
}

static SwoopEase
fit_bezier (const Part *part)
{
  SwoopEase best = swoop_ease_bezier (0, 0, 1, 1);
  double least = INFINITY, step = 0.5 / GRID;

  try_times (part, 1.0 / 3, 2.0 / 3, &best, &least);
  for (int i = 0; i <= GRID; i++)
    for (int k = 0; k <= GRID; k++)
      try_times (part, (double) i / GRID, (double) k / GRID, &best, &least);
  for (int round = 0; round < 400 && step > 1e-5 && least > EXACT; round++)
    {
      gboolean better = FALSE;

      for (int i = -1; i <= 1; i++)
        for (int k = -1; k <= 1; k++)
          better |= try_times (part, best.x1 + i * step, best.x2 + k * step, &best, &least);
      step *= better ? 1 : 0.5;
    }
  return best;
}

/* The polar form of the ease's cubic; (a, a, b) and (a, b, b) are the handles of its piece from a to b. */
static SwoopVec
blossom (const SwoopEase *ease, double u, double v, double w)
{
  double first = u * (1 - v) * (1 - w) + (1 - u) * v * (1 - w) + (1 - u) * (1 - v) * w;
  double second = u * v * (1 - w) + u * (1 - v) * w + (1 - u) * v * w;

  return swoop_vec (first * ease->x1 + second * ease->x2 + u * v * w,
                    first * ease->y1 + second * ease->y2 + u * v * w);
}

static double
find_parameter (const SwoopEase *ease, double time)
{
  SwoopSearch search = swoop_search (0, 1);

  for (int i = 0; i < 54 && time > 0 && time < 1; i++)
    swoop_search_narrow (&search, blossom (ease, search.guess, search.guess, search.guess).x < time);
  return time < 1 ? search.low : 1;
}

/* A piece whose handles fall outside its own time is not a valid ease, and comes out inexact. */
static SwoopEase
cut_bezier (const Part *part)
{
  double a = find_parameter (part->ease, part->from.x), b = find_parameter (part->ease, part->to.x);
  SwoopVec size = swoop_vec_sub (part->to, part->from);
  SwoopVec first = swoop_vec_sub (blossom (part->ease, a, a, b), part->from),
           second = swoop_vec_sub (blossom (part->ease, a, b, b), part->from);

  return swoop_ease_bezier (CLAMP (first.x / size.x, 0, 1),
                            CLAMP (first.y / size.y, -SWOOP_MAX_EASE_REACH, SWOOP_MAX_EASE_REACH),
                            CLAMP (second.x / size.x, 0, 1),
                            CLAMP (second.y / size.y, -SWOOP_MAX_EASE_REACH, SWOOP_MAX_EASE_REACH));
}

static void
consider (const Part *part, SwoopEase candidate, SwoopEase *best, double *least)
{
  double error = measure_error (part, &candidate);

  if (error + EXACT < *least)
    {
      *best = candidate;
      *least = error;
    }
}

/* Tries what takes no search, and returns the error. Among equals, a name is easier to read and to change
 * than four numbers. */
static double
choose_likely (const Part *part, SwoopEase *best)
{
  SwoopEase cubic = swoop_ease_bezier (1.0 / 3, 0, 2.0 / 3, 0);
  double least;

  *best = (SwoopEase){ 0 };
  least = measure_error (part, best);
  for (SwoopEaseMode mode = 0; mode < SWOOP_N_EASE_MODES && part->ease->family >= SWOOP_EASE_SINE; mode++)
    consider (part, (SwoopEase){ .family = part->ease->family, .mode = mode }, best, &least);
  if (part->ease->family == SWOOP_EASE_BEZIER)
    consider (part, cut_bezier (part), best, &least);
  fit_heights (part, &cubic);
  consider (part, cubic, best, &least);
  return least;
}

static SwoopEase
round_handles (SwoopEase ease)
{
  ease.x1 = swoop_round (ease.x1, 6);
  ease.y1 = swoop_round (ease.y1, 6);
  ease.x2 = swoop_round (ease.x2, 6);
  ease.y2 = swoop_round (ease.y2, 6);
  return ease;
}

static gboolean
is_flat (const Part *part)
{
  return part->to.x - part->from.x < 1e-9 || fabs (part->to.y - part->from.y) < 1e-12;
}

static SwoopEase
follow (const Part *part)
{
  SwoopEase best = { 0 };
  double least;

  if (is_flat (part))
    return best;
  least = choose_likely (part, &best);
  if (least > EXACT)
    consider (part, fit_bezier (part), &best, &least);
  return round_handles (best);
}

void
swoop_ease_split (const SwoopEase *ease, double time, double progress, SwoopEase *before, SwoopEase *after)
{
  SwoopEase whole = *ease;

  *before = *after = whole;
  if (whole.family == SWOOP_EASE_LINEAR || whole.family == SWOOP_EASE_HOLD)
    return;
  *before = follow (&(Part){ &whole, { 0, 0 }, { time, progress } });
  *after = follow (&(Part){ &whole, { time, progress }, { 1, 1 } });
}

SwoopEase
swoop_ease_part (const SwoopEase *ease, double from, double to)
{
  return follow (
      &(Part){ ease, { from, swoop_ease_apply (ease, from) }, { to, swoop_ease_apply (ease, to) } });
}

gboolean
swoop_ease_find_part (const SwoopEase *ease, double from, double to, SwoopEase *part)
{
  Part wanted = { ease, { from, swoop_ease_apply (ease, from) }, { to, swoop_ease_apply (ease, to) } };

  if (is_flat (&wanted) || choose_likely (&wanted, part) > SAME_CURVE)
    return FALSE;
  *part = round_handles (*part);
  return TRUE;
}
