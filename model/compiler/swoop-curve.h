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
} SwoopPiece;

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

static inline guint
swoop_curve_count_axes (const SwoopCurve *curve)
{
  return curve->channel == SWOOP_CHANNEL_POSITION || curve->channel == SWOOP_CHANNEL_WIGGLE ? 2 : 1;
}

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

/* Takes a finished curve of the item @name into the motion: drops the pieces that can never be sampled,
 * merges equal constants, and adds its size to the motion's. Fails if its budget is spent, its values or the
 * motion are too large, or if @curve is NULL because it would have overrun the budget. */
gboolean swoop_curve_accept (SwoopCurve *curve, const char *name, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopCurve, swoop_curve_free)
