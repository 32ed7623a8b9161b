#include "model/compiler/swoop-ramp-curve.h"

#include "model/compiler/swoop-pieces.h"
#include "model/timing/swoop-ramps.h"

/* In any channel's unit. It comes on top of the curve's own error, and is small beside that. */
#define TOLERANCE 2e-5

typedef struct
{
  const SwoopTrip *trip;
  SwoopPiece piece;
} Slowing;

static SwoopVec
find_value (double time, gconstpointer data)
{
  const Slowing *slowing = data;
  double steady_time = swoop_ramps_steady_time (slowing->trip, time);

  return swoop_piece_advance (&slowing->piece, steady_time - slowing->piece.start).c[0];
}

/* What lies between two steady times. */
static void
add_stretch (SwoopCurve *out, const SwoopCurve *laps, const SwoopTrip *trip, double from, double to,
             gboolean is_ramp)
{
  for (guint i = swoop_pieces_find (laps, from); i < laps->pieces->len && swoop_curve_break (laps, i) < to;
       i++)
    {
      const SwoopPiece *piece = swoop_curve_piece (laps, i);
      Slowing slowing = { trip, swoop_piece_advance (piece, fmax (from - piece->start, 0)) };
      double end = swoop_ramps_played_time (trip, fmin (swoop_curve_break (laps, i + 1), to));

      if (is_ramp)
        swoop_curve_fit (out, end, find_value, &slowing, TOLERANCE);
      else if (end > out->end)
        swoop_pieces_append (out, slowing.piece, end);
    }
}

SwoopCurve *
swoop_ramp_curve_new (const SwoopCurve *laps, const SwoopTrip *trip)
{
  const SwoopRamps *ramps = &trip->ramps;
  SwoopCurve *out = swoop_curve_new (laps->channel, laps->budget);
  double braking = ramps->length - ramps->ends[1].steady;

  if (laps->pieces->len == 0)
    return out;
  add_stretch (out, laps, trip, 0, ramps->ends[0].steady, TRUE);
  add_stretch (out, laps, trip, ramps->ends[0].steady, braking, FALSE);
  add_stretch (out, laps, trip, braking, ramps->length, TRUE);
  return out;
}
