#include "model/compiler/swoop-wiggle.h"

#include "model/compiler/swoop-pieces.h"

#define MIN_POINTS 4
#define MAX_POINTS 128

/* Its multiples spread evenly over the unit interval, however many are taken. */
#define GOLDEN_FRACTION 0.6180339887498949

/* MurmurHash3's finaliser, after a step that keeps 0 from giving 0. */
static guint32
mix (guint32 bits)
{
  bits += 0x9e3779b9U;
  bits = (bits ^ (bits >> 16)) * 0x85ebca6bU;
  bits = (bits ^ (bits >> 13)) * 0xc2b2ae35U;
  return bits ^ (bits >> 16);
}

static SwoopVec
random_point (const SwoopWiggle *wiggle, guint noise, guint index)
{
  guint32 stream = mix (mix (wiggle->seed) + noise);

  return swoop_vec_scale (
      swoop_vec (mix (stream + 2 * index) * 0x1p-31 - 1, mix (stream + 2 * index + 1) * 0x1p-31 - 1),
      wiggle->amount);
}

/* A whole number of cycles, or a whole fraction of one, so that an exported loop has no seam. */
static double
find_period (double frequency, const SwoopTrip *trip)
{
  double cycle = trip->duration - trip->intro, points = cycle * frequency, slack = 1 - 1e-9;

  if (!trip->clock.repeats)
    return MAX_POINTS / frequency;
  return cycle * ceil (MIN_POINTS / points * slack) / ceil (points / MAX_POINTS * slack);
}

/* A uniform cubic B-spline, which keeps within the range of its points. */
SwoopCurve *
swoop_wiggle_new (const SwoopFitting *fitting, guint noise)
{
  static const double basis[4][4] = { { 1, 4, 1, 0 }, { -3, 0, 3, 0 }, { 3, -6, 3, 0 }, { -1, 3, -3, 1 } };
  const SwoopWiggle *wiggle = &fitting->actor->wiggle;
  SwoopCurve *curve = swoop_curve_new (SWOOP_CHANNEL_WIGGLE, fitting->budget);
  double period = find_period (wiggle->frequency, fitting->last_trip ? fitting->last_trip : fitting->trip);
  guint count = (guint) (period * wiggle->frequency + 0.5 + 1e-6);

  for (guint i = 0; i < count; i++)
    {
      SwoopPiece piece = { 0 };
      double scale = 1.0 / 6;

      for (guint power = 0; power < 4; power++)
        {
          for (guint k = 0; k < 4; k++)
            piece.c[power] = swoop_vec_step (piece.c[power], random_point (wiggle, noise, (i + k) % count),
                                             basis[power][k] * scale);
          scale *= count / period;
        }
      swoop_pieces_append (curve, piece, period * (i + 1) / count);
    }
  curve->repeat_from = 0;
  return curve;
}

double
swoop_wiggle_phase (const SwoopCurve *noise, guint copy)
{
  guint round = copy / SWOOP_N_NOISES;

  return fmod (round * GOLDEN_FRACTION, 1) * noise->end;
}
