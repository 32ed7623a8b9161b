/* The one primitive of a motion: a piecewise cubic function of time or distance, starting at 0. */
#pragma once

#include "model/geometry/swoop-vec.h"
#include "model/scene/swoop-channel.h"
#include "model/timing/swoop-budget.h"

/* c[0] + c[1]·u + c[2]·u² + c[3]·u³, where u is measured from `start`. One axis uses only x. */
typedef struct
{
  double start;
  SwoopVec c[4];
  /* How far it may be from what was fitted, and how far it is at most. swoop_shrink() spends the difference.
   * Both are 0 in a piece that is exact, or whose error is not known. */
  float tolerance, error;
} SwoopPiece;

/* What a piece counts for in the size of a motion: its break and its coefficients. */
#define SWOOP_PIECE_BYTES ((gint64) (9 * sizeof (double)))

/* A cubic through the ends and these two inner points, 1 - √½ and √½, has three equal error peaks. */
#define SWOOP_INNER_A 0.29289321881345248
#define SWOOP_INNER_B 0.70710678118654752

typedef struct
{
  SwoopChannel channel;
  GArray *pieces; /* SwoopPiece */
  double end;
  double repeat_from;  /* equal to `end` if the curve holds its last value */
  SwoopBudget *budget; /* that its pieces are charged to until it is accepted, or NULL */
  /* These say what a curve that repeats does once its trip has been played its `times`. */
  gboolean own_period;   /* whether it plays on */
  gboolean has_last_key; /* whether it is a loop's, and holds `last_key` rather than the end of its cycle */
  SwoopVec last_key;
} SwoopCurve;

typedef SwoopVec (*SwoopCurveFunc) (double at, gconstpointer data);

extern const char *const swoop_channel_names[];

SwoopCurve *swoop_curve_new (SwoopChannel channel, SwoopBudget *budget);
void swoop_curve_free (SwoopCurve *curve);

static inline SwoopPiece *
swoop_curve_piece (const SwoopCurve *curve, guint index)
{
  return &g_array_index (curve->pieces, SwoopPiece, index);
}

/* 0 if it holds its last value, or is NULL. */
static inline double
swoop_curve_get_period (const SwoopCurve *curve)
{
  return curve ? curve->end - curve->repeat_from : 0;
}

static inline guint
swoop_curve_count_axes (const SwoopCurve *curve)
{
  return curve->channel == SWOOP_CHANNEL_POSITION || curve->channel == SWOOP_CHANNEL_WIGGLE ? 2 : 1;
}

static inline SwoopVec
swoop_piece_value (const SwoopPiece *piece, double u)
{
  return swoop_vec_step (piece->c[0],
                         swoop_vec_step (piece->c[1], swoop_vec_step (piece->c[2], piece->c[3], u), u), u);
}

/* The cubic that has the values @f at its start, its two inner points and its end. */
SwoopPiece swoop_piece_interpolate (double start, double width, const SwoopVec f[4]);

/* Where piece @index starts; for the piece count, where the curve ends. */
double swoop_curve_break (const SwoopCurve *curve, guint index);

/* A piece's value where it ends. */
SwoopVec swoop_curve_piece_end (const SwoopCurve *curve, guint index);

/* Extend the curve to @end. A constant may have no length. */
void swoop_curve_add_constant (SwoopCurve *curve, double end, SwoopVec value);

/* Extends the curve to @end, within @tolerance of @func, which must be smooth except at the two ends. Once
 * its budget is spent, it only extends the curve. */
void swoop_curve_fit (SwoopCurve *curve, double end, SwoopCurveFunc func, gconstpointer data,
                      double tolerance);

/* Says that the fitted pieces of @curve, however fine they are, may end up @tolerance from the truth. */
void swoop_curve_allow (SwoopCurve *curve, double tolerance);

/* Takes a finished curve of the item @name into the motion: drops the pieces that can never be sampled,
 * merges equal constants, and adds its size to the motion's. Fails if its budget is spent, its values or the
 * motion are too large, or if @curve is NULL because it would have overrun the budget. */
gboolean swoop_curve_accept (SwoopCurve *curve, const char *name, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopCurve, swoop_curve_free)
