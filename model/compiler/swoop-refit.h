/* Fits cubics again to cubics that have been fitted, as long as they can be and with as few digits. */
#pragma once

#include "model/compiler/swoop-curve.h"

/* Pieces that follow on from each other with no gap, and that all have some tolerance to spare. */
typedef struct
{
  const SwoopCurve *curve;
  guint first, end; /* the second is one past the last */
  double rounding;  /* the gap that rounding may leave at a break, as a share of what is spare */
} SwoopPieceRange;

static inline double
swoop_piece_get_spare (const SwoopPiece *piece)
{
  return (double) piece->tolerance - piece->error;
}

/* Appends to @out no more pieces than @range has. With their rounding, they are nowhere further from one of
 * its pieces than that has to spare. The values at the curve's own two ends are kept. */
void swoop_refit (SwoopCurve *out, const SwoopPieceRange *range);

/* Rounds the coefficients, which moves each end by at most half of @step on an axis, and no point by more
 * than 1.2 times @step. */
void swoop_piece_round (SwoopPiece *piece, double width, double step);
