#include "model/compiler/swoop-curve.h"

#include "model/base/swoop-error.h"

#include <glib/gi18n.h>

/* A runtime takes a piece that may pass this for damage. */
#define MAX_VALUE 1e15

/* Halving stops here, which only an infinite speed or a cusp reaches. */
#define MIN_WIDTH 1e-9

/* The error is measured at a few points; this much of the tolerance covers what lies between them. */
#define CHECKED_SHARE 0.75

/* For the same reason, a piece's error is taken to be this much more than was measured, and never nothing.
 * The rest of the tolerance covers the measuring of paths. */
#define UNSEEN_FACTOR 1.1
#define UNSEEN_SHARE 0.03
#define USABLE_SHARE 0.93

/* With less error than this, what was fitted is itself a cubic. */
#define EXACT 1e-9

/* Where the outer peaks are, from either end; the third is in the middle. */
#define PEAK 0.117

/* From an end, likewise: the slopes of the peaks, and then the very end. */
static const double slopes[] = { 0.39, 0.2, 0.055 }, rims[] = { 0.02, 0.004 };

const char *const swoop_channel_names[] = { "position", "x",        "y",       "z",       "facing",
                                            "rotation", "distance", "scale_x", "scale_y", "opacity",
                                            "zoom",     "wiggle",   "clip",    "frame" };

SwoopCurve *
swoop_curve_new (SwoopChannel channel, SwoopBudget *budget)
{
  SwoopCurve *curve = g_new0 (SwoopCurve, 1);

  curve->channel = channel;
  curve->budget = budget;
  curve->pieces = g_array_new (FALSE, FALSE, sizeof (SwoopPiece));
  return curve;
}

void
swoop_curve_free (SwoopCurve *curve)
{
  g_array_unref (curve->pieces);
  g_free (curve);
}

double
swoop_curve_break (const SwoopCurve *curve, guint index)
{
  return index < curve->pieces->len ? swoop_curve_piece (curve, index)->start : curve->end;
}

SwoopVec
swoop_curve_piece_end (const SwoopCurve *curve, guint index)
{
  return swoop_piece_value (swoop_curve_piece (curve, index),
                            swoop_curve_break (curve, index + 1) - swoop_curve_break (curve, index));
}

static void
add_piece (SwoopCurve *curve, const SwoopPiece *piece, double end)
{
  swoop_budget_spend (curve->budget, 1);
  g_array_append_vals (curve->pieces, piece, 1);
  curve->end = curve->repeat_from = MAX (end, curve->end);
}

void
swoop_curve_add_constant (SwoopCurve *curve, double end, SwoopVec value)
{
  add_piece (curve, &(SwoopPiece){ curve->end, { value } }, end);
}

/* Rounding noise in a term that should be absent would make lines and rests inexact, and files longer. */
static SwoopVec
denoise (SwoopVec term, double noise)
{
  return swoop_vec (fabs (term.x) > noise ? term.x : 0, fabs (term.y) > noise ? term.y : 0);
}

static SwoopVec
difference (SwoopVec from, SwoopVec to, double over)
{
  return swoop_vec_scale (swoop_vec_sub (to, from), 1 / over);
}

/* Newton's divided differences on the unit interval, with the ends taken first so that they stay exact. */
SwoopPiece
swoop_piece_interpolate (double start, double width, const SwoopVec f[4])
{
  double noise = 1e-13 * (1 + fabs (f[0].x) + fabs (f[0].y) + fabs (f[3].x) + fabs (f[3].y));
  SwoopVec rise = denoise (swoop_vec_sub (f[3], f[0]), noise);
  SwoopVec bend_a = difference (rise, difference (f[0], f[1], SWOOP_INNER_A), SWOOP_INNER_A - 1);
  SwoopVec bend_b = difference (rise, difference (f[0], f[2], SWOOP_INNER_B), SWOOP_INNER_B - 1);
  SwoopVec twist = denoise (difference (bend_a, bend_b, SWOOP_INNER_B - SWOOP_INNER_A), noise);
  SwoopVec bend = denoise (swoop_vec_step (bend_a, twist, -SWOOP_INNER_A), noise);

  /* f0 + rise·s + s(s - 1)(bend + twist·s), where s = u / width */
  return (SwoopPiece){ start,
                       { f[0], difference (bend, rise, width), difference (twist, bend, width * width),
                         swoop_vec_scale (twist, 1 / (width * width * width)) } };
}

typedef struct
{
  SwoopCurve *curve;
  SwoopCurveFunc func;
  gconstpointer data;
  double tolerance, start, end;
} Fit;

/* As a share of the tolerance. The piece keeps the worst that it has been seen to have. */
static double
note_error (const Fit *fit, SwoopPiece *piece, double u, SwoopVec truth)
{
  double error = swoop_vec_distance (swoop_piece_value (piece, u), truth);

  piece->error = MAX (piece->error, (float) error);
  return error / fit->tolerance;
}

/* At a share of the piece's width. */
static double
measure_error (const Fit *fit, SwoopPiece *piece, double width, double share)
{
  double at = piece->start + share * width;

  return note_error (fit, piece, at - piece->start, fit->func (at, fit->data));
}

static gboolean
fits_at (const Fit *fit, SwoopPiece *piece, double width, const double *shares, guint count, gboolean late)
{
  for (guint i = 0; i < count; i++)
    if (measure_error (fit, piece, width, late ? 1 - shares[i] : shares[i]) > 1)
      return FALSE;
  return TRUE;
}

/* Peaks of about one height show that the fourth derivative rules the error, and so that nothing lies between
 * them. Only at the function's own ends can something be too narrow to show in the peaks. */
static gboolean
fits (const Fit *fit, SwoopPiece *piece, double end, SwoopVec middle)
{
  double width = end - piece->start;
  double centre = note_error (fit, piece, width / 2, middle);

  for (int late = 0; late < 2; late++)
    {
      double peak = centre <= 1 ? measure_error (fit, piece, width, late ? 1 - PEAK : PEAK) : centre;
      gboolean plain = MAX (peak, centre) < CLAMP (1.6 * MIN (peak, centre), 0.1, 0.6);
      gboolean at_an_end = late ? end == fit->end : piece->start == fit->start;

      if (peak > 1 || (!plain && !fits_at (fit, piece, width, slopes, G_N_ELEMENTS (slopes), late)) ||
          (at_an_end && !fits_at (fit, piece, width, rims, G_N_ELEMENTS (rims), late)))
        return FALSE;
    }
  return TRUE;
}

/* Turns the error that was measured into a bound. */
static void
settle_error (const Fit *fit, SwoopPiece *piece, double end)
{
  double tolerance = fit->tolerance / CHECKED_SHARE;

  if (piece->error < EXACT && piece->start == fit->start && end == fit->end)
    {
      piece->error = 0;
      return;
    }
  piece->error = (float) (UNSEEN_FACTOR * piece->error + UNSEEN_SHARE * tolerance);
  piece->tolerance = (float) (USABLE_SHARE * tolerance);
}

static void
fit_between (const Fit *fit, double end, SwoopVec first, SwoopVec last)
{
  double start = fit->curve->end, width = end - start, middle = start + width / 2;
  SwoopVec samples[4] = { first, fit->func (start + SWOOP_INNER_A * width, fit->data),
                          fit->func (start + SWOOP_INNER_B * width, fit->data), last };
  SwoopVec between = fit->func (middle, fit->data);
  SwoopPiece piece = width >= MIN_WIDTH ? swoop_piece_interpolate (start, width, samples)
                                        : (SwoopPiece){ start, { first, difference (first, last, width) } };
  gboolean is_close = width >= MIN_WIDTH && fits (fit, &piece, end, between);

  if (is_close)
    settle_error (fit, &piece, end);
  if (width < MIN_WIDTH || is_close || !swoop_budget_expect (fit->curve->budget, 1))
    {
      add_piece (fit->curve, &piece, end);
      return;
    }
  fit_between (fit, middle, first, between);
  fit_between (fit, end, between, last);
}

void
swoop_curve_fit (SwoopCurve *curve, double end, SwoopCurveFunc func, gconstpointer data, double tolerance)
{
  Fit fit = { curve, func, data, tolerance * CHECKED_SHARE, curve->end, end };

  if (end <= curve->end)
    return;
  if (!swoop_budget_expect (curve->budget, 1))
    swoop_curve_add_constant (curve, end, swoop_vec (0, 0));
  else if (end - curve->end < 1e-12)
    swoop_curve_add_constant (curve, end, func (end, data));
  else
    fit_between (&fit, end, func (curve->end, data), func (end, data));
}

void
swoop_curve_allow (SwoopCurve *curve, double tolerance)
{
  for (guint i = 0; i < curve->pieces->len; i++)
    if (swoop_curve_piece (curve, i)->tolerance > 0)
      swoop_curve_piece (curve, i)->tolerance = (float) tolerance;
}

static gboolean
is_constant (const SwoopPiece *piece)
{
  return swoop_vec_is_zero (piece->c[1]) && swoop_vec_is_zero (piece->c[2]) &&
         swoop_vec_is_zero (piece->c[3]);
}

static void
compact (SwoopCurve *curve)
{
  guint count = curve->pieces->len, kept = 0;

  for (guint i = 0; i < count; i++)
    {
      const SwoopPiece *piece = swoop_curve_piece (curve, i),
                       *before = kept > 0 ? swoop_curve_piece (curve, kept - 1) : NULL;
      gboolean is_final_value = i + 1 == count && curve->repeat_from == curve->end;

      if (swoop_curve_break (curve, i + 1) == piece->start && !is_final_value)
        continue;
      if (before != NULL && is_constant (before) && is_constant (piece) &&
          swoop_vec_equal (before->c[0], piece->c[0]))
        continue;
      *swoop_curve_piece (curve, kept++) = *piece;
    }
  g_array_set_size (curve->pieces, kept);
}

static gboolean
stays_in_range (const SwoopCurve *curve)
{
  for (guint i = 0; i < curve->pieces->len; i++)
    {
      SwoopPiece sizes = *swoop_curve_piece (curve, i);
      SwoopVec reach;

      for (guint power = 0; power < 4; power++)
        sizes.c[power] = swoop_vec (fabs (sizes.c[power].x), fabs (sizes.c[power].y));
      reach = swoop_piece_value (&sizes, swoop_curve_break (curve, i + 1) - sizes.start);
      if (!(reach.x <= MAX_VALUE && reach.y <= MAX_VALUE))
        return FALSE;
    }
  return TRUE;
}

gboolean
swoop_curve_accept (SwoopCurve *curve, const char *name, GError **error)
{
  if (curve == NULL || !swoop_budget_expect (curve->budget, 0))
    return swoop_budget_fail (name, error);
  compact (curve);
  if (!stays_in_range (curve))
    return swoop_fail (
        error, SWOOP_ERROR_LIMIT,
        _ ("“%s” is flung further than a motion can hold. Shorten its blends, or slow the legs beside them."),
        name);
  return swoop_budget_add_bytes (g_steal_pointer (&curve->budget), curve->pieces->len * SWOOP_PIECE_BYTES,
                                 error);
}
