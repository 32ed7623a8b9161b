#include "model/compiler/swoop-refit.h"

#include "model/base/swoop-number.h"
#include "model/compiler/swoop-pieces.h"

/* A piece whose error is this share of what is allowed is within 4% of the longest. */
#define LONG_ENOUGH 0.85
#define AIMED_SHARE 0.93
#define MOST_TRIALS 16

/* Times the width of the old piece that it begins in. */
#define FIRST_GUESS 1.3

/* Rounding by this share of what is spare leaves some over, even on two axes. */
#define SAFE_ROUNDING 0.5

/* A break is rounded to within this share of its piece. */
#define BREAK_STEP 0.03

/* Chebyshev's points for 12 intervals, either way from the middle. Between them a cubic gets at most
 * 1/cos(3π/24) times as large as it is at them (Ehlich and Zeller, 1964). */
static const double probes[] = { 0, 0.12941, 0.25, 0.35355, 0.43301, 0.48296, 0.5 };
#define BETWEEN_PROBES 1.083

/* Where the next piece begins. */
typedef struct
{
  const SwoopPieceRange *range;
  double start;
  guint index; /* of the old piece that plays there */
} Cursor;

/* Each term is rounded as coarsely as the lower ones can make up for. */
static void
round_axis (double c[4], double width, double step, gboolean keeps_first, gboolean keeps_last)
{
  double last = c[0] + width * (c[1] + width * (c[2] + width * c[3]));
  double twist = swoop_round_within (c[3], 16 * step / (width * width * width));

  c[2] = swoop_round_within (c[2] + 1.5 * (c[3] - twist) * width, 2 * step / (width * width));
  c[3] = twist;
  c[0] = swoop_round_within (c[0], keeps_first ? 0 : step);
  c[1] = swoop_round_within ((last - c[0]) / width - width * (c[2] + width * c[3]),
                             keeps_last ? 0 : step / width);
}

static void
round_piece (SwoopPiece *piece, double width, double step, gboolean keeps_first, gboolean keeps_last)
{
  double x[4], y[4];
  gboolean has_y = FALSE;

  for (guint power = 0; power < 4; power++)
    {
      x[power] = piece->c[power].x;
      y[power] = piece->c[power].y;
      has_y |= y[power] != 0;
    }
  round_axis (x, width, step, keeps_first, keeps_last);
  if (has_y)
    round_axis (y, width, step, keeps_first, keeps_last);
  for (guint power = 0; power < 4; power++)
    piece->c[power] = swoop_vec (x[power], y[power]);
}

void
swoop_piece_round (SwoopPiece *piece, double width, double step)
{
  round_piece (piece, width, step, FALSE, FALSE);
}

static double
get_old_end (const Cursor *cursor, guint index)
{
  const SwoopCurve *curve = cursor->range->curve;

  return index + 1 < curve->pieces->len ? swoop_curve_piece (curve, index + 1)->start : curve->end;
}

/* The rounded cubic through four points of the old pieces. */
static SwoopPiece
make_piece (const Cursor *cursor, double end, double rounding)
{
  static const double shares[] = { 0, SWOOP_INNER_A, SWOOP_INNER_B, 1 };
  const SwoopCurve *curve = cursor->range->curve;
  double width = end - cursor->start;
  guint index = cursor->index;
  const SwoopPiece *old = swoop_curve_piece (curve, index);
  double spare = swoop_piece_get_spare (old);
  SwoopVec values[4];
  SwoopPiece piece;

  /* Rounding a sliver as coarsely as the piece that it is cut from would spoil its slope. */
  rounding *= MIN (1, 2 * width / (get_old_end (cursor, index) - old->start));
  for (guint i = 0; i < 4; i++)
    {
      double at = MIN (cursor->start + shares[i] * width, end);

      while (get_old_end (cursor, index) < at)
        {
          old = swoop_curve_piece (curve, ++index);
          spare = MIN (spare, swoop_piece_get_spare (old));
        }
      values[i] = swoop_piece_value (old, at - old->start);
    }
  piece = swoop_piece_interpolate (cursor->start, width, values);
  round_piece (&piece, width, spare * rounding, cursor->start == 0, end == curve->end);
  return piece;
}

/* Adds @sign times the cubic, as measured from @at. */
static inline void
add_terms (SwoopVec sum[4], const SwoopPiece *piece, double at, double sign)
{
  const SwoopVec *c = piece->c;
  double u = at - piece->start;
  SwoopVec bend = swoop_vec_step (c[2], c[3], 3 * u);

  sum[0] = swoop_vec_step (sum[0], swoop_piece_value (piece, u), sign);
  sum[1] = swoop_vec_step (sum[1], swoop_vec_step (c[1], swoop_vec_add (c[2], bend), u), sign);
  sum[2] = swoop_vec_step (sum[2], bend, sign);
  sum[3] = swoop_vec_step (sum[3], c[3], sign);
}

/* A bound on how far two pieces are apart between two times. The even and odd terms of their difference serve
 * both sides of the middle. */
static double
measure_gap (const SwoopPiece *piece, const SwoopPiece *old, double from, double to)
{
  SwoopVec gap[4] = { 0 };
  double most = 0;

  add_terms (gap, piece, (from + to) / 2, 1);
  add_terms (gap, old, (from + to) / 2, -1);
  for (guint i = 0; i < G_N_ELEMENTS (probes); i++)
    {
      double u = probes[i] * (to - from);
      SwoopVec even = swoop_vec_step (gap[0], gap[2], u * u);
      SwoopVec odd = swoop_vec_scale (swoop_vec_step (gap[1], gap[3], u * u), u);
      double square =
          swoop_vec_dot (even, even) + swoop_vec_dot (odd, odd) + 2 * fabs (swoop_vec_dot (even, odd));

      most = MAX (most, square);
    }
  return sqrt (most) * BETWEEN_PROBES;
}

/* The most that it takes of any old piece's spare tolerance, as a share. */
static double
measure_error (const Cursor *cursor, const SwoopPiece *piece, double end)
{
  double from = cursor->start, most = 0;

  for (guint i = cursor->index; from < end; i++)
    {
      const SwoopPiece *old = swoop_curve_piece (cursor->range->curve, i);
      double to = MIN (get_old_end (cursor, i), end);
      double share = measure_gap (piece, old, from, to) / swoop_piece_get_spare (old);

      most = MAX (most, share);
      from = to;
    }
  return most;
}

/* The longest piece that is known to hold, and the least end that is known not to. */
typedef struct
{
  SwoopPiece piece;
  double good, bad;
} Bracket;

/* Returns the error of the piece that goes to @end. */
static double
try_end (const Cursor *cursor, Bracket *bracket, double end)
{
  SwoopPiece piece = make_piece (cursor, end, cursor->range->rounding);
  double error = measure_error (cursor, &piece, end);

  if (error <= 1)
    *bracket = (Bracket){ piece, end, bracket->bad };
  else
    bracket->bad = end;
  return error;
}

/* Error goes by about the fourth power of a piece's width. Where it does not, this halves the bracket. */
static void
search (const Cursor *cursor, Bracket *bracket, double width, double limit)
{
  double start = cursor->start;

  for (guint trial = 0; trial < MOST_TRIALS; trial++)
    {
      double end = MIN (swoop_round_within (start + width, width * BREAK_STEP), limit), error;

      if (end <= bracket->good || end >= bracket->bad)
        return;
      error = try_end (cursor, bracket, end);
      if ((error <= 1 && error >= LONG_ENOUGH) ||
          bracket->bad - bracket->good < (bracket->good - start) * 2 * BREAK_STEP)
        return;
      width = (end - start) * MIN (sqrt (sqrt (AIMED_SHARE / error)), 4);
      if (start + width * (1 - BREAK_STEP / 2) <= bracket->good ||
          start + width * (1 + BREAK_STEP / 2) >= bracket->bad)
        width = MIN ((bracket->good + bracket->bad) / 2 - start, 2 * (bracket->good - start));
    }
}

/* The rest of one old piece always holds. If nothing much longer does, a break just past it is still shorter
 * to write. */
static void
add_longest (SwoopCurve *out, const Cursor *cursor)
{
  double limit = get_old_end (cursor, cursor->range->end - 1), least = get_old_end (cursor, cursor->index);
  double old_width = least - swoop_curve_piece (cursor->range->curve, cursor->index)->start;
  double step = (least - cursor->start) * BREAK_STEP / 4;
  double past = swoop_round_within (least + step / 2, step);
  Bracket bracket = { .good = least, .bad = INFINITY };

  search (cursor, &bracket, FIRST_GUESS * old_width, limit);
  if (bracket.good == least && past > least && past < limit)
    try_end (cursor, &bracket, past);
  if (bracket.good == least)
    bracket.piece = make_piece (cursor, least, MIN (cursor->range->rounding, SAFE_ROUNDING));
  swoop_pieces_append (out, bracket.piece, bracket.good);
}

void
swoop_refit (SwoopCurve *out, const SwoopPieceRange *range)
{
  Cursor cursor = { range, out->end, range->first };

  while (cursor.index < range->end)
    {
      add_longest (out, &cursor);
      cursor.start = out->end;
      while (cursor.index < range->end && get_old_end (&cursor, cursor.index) <= cursor.start)
        cursor.index++;
    }
}
