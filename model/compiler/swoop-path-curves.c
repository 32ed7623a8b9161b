#include "model/compiler/swoop-path-curves.h"

typedef struct
{
  const SwoopOutline *outline;
  gint64 span;
} Span;

static SwoopVec
span_position (double distance, gconstpointer data)
{
  const Span *span = data;

  return swoop_outline_span_point (span->outline, span->span, distance);
}

static SwoopVec
span_direction (double distance, gconstpointer data)
{
  const Span *span = data;

  return swoop_vec (swoop_outline_span_direction (span->outline, span->span, distance), 0);
}

static SwoopCurve *
fit_outline (SwoopChannel channel, const SwoopOutline *outline, SwoopCurveFunc func, double tolerance,
             SwoopBudget *budget)
{
  SwoopCurve *curve = swoop_curve_new (channel, budget);

  if (outline->length == 0)
    {
      swoop_curve_add_constant (curve, 0,
                                channel == SWOOP_CHANNEL_POSITION ? outline->start : swoop_vec (0, 0));
      return curve;
    }
  for (Span span = { outline, 0 }; swoop_outline_span_start (outline, span.span) < outline->length;
       span.span++)
    swoop_curve_fit (curve, swoop_outline_span_start (outline, span.span + 1), func, &span, tolerance);
  if (outline->closed)
    curve->repeat_from = 0;
  return curve;
}

SwoopCurve *
swoop_fit_path_position (const SwoopOutline *outline, double tolerance, SwoopBudget *budget)
{
  return fit_outline (SWOOP_CHANNEL_POSITION, outline, span_position, tolerance, budget);
}

SwoopCurve *
swoop_fit_path_direction (const SwoopOutline *outline, double tolerance, SwoopBudget *budget)
{
  return fit_outline (SWOOP_CHANNEL_FACING, outline, span_direction, tolerance * SWOOP_DEGREES_PER_PIXEL,
                      budget);
}

/* Keeps no pieces, however long the path is. */
static gsize
count_pieces (const SwoopOutline *outline, SwoopCurveFunc func, double tolerance)
{
  g_autoptr (SwoopCurve) curve = swoop_curve_new (SWOOP_CHANNEL_POSITION, NULL);
  gsize count = 0;

  if (outline->length == 0)
    return 1;
  for (Span span = { outline, 0 }; swoop_outline_span_start (outline, span.span) < outline->length;
       span.span++)
    {
      swoop_curve_fit (curve, swoop_outline_span_start (outline, span.span + 1), func, &span, tolerance);
      count += curve->pieces->len;
      g_array_set_size (curve->pieces, 0);
    }
  return count;
}

gsize
swoop_measure_compiled_path (const SwoopPath *path, double tolerance)
{
  const SwoopOutline *outline = swoop_path_get_outline (path);

  return SWOOP_PIECE_BYTES * (count_pieces (outline, span_position, tolerance) +
                              count_pieces (outline, span_direction, tolerance * SWOOP_DEGREES_PER_PIXEL));
}
