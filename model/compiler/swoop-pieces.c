#include "model/compiler/swoop-pieces.h"

#include "model/base/swoop-search.h"

SwoopPiece
swoop_piece_advance (const SwoopPiece *piece, double offset)
{
  SwoopPiece moved = *piece;

  moved.start += offset;
  for (int low = 0; low < 3; low++) /* Horner's rule, three times over */
    for (int power = 2; power >= low; power--)
      moved.c[power] = swoop_vec_step (moved.c[power], moved.c[power + 1], offset);
  return moved;
}

guint
swoop_pieces_find (const SwoopCurve *curve, double at)
{
  SwoopIndexSearch search = swoop_index_search (0, curve->pieces->len);

  while (swoop_index_search_is_open (&search))
    swoop_index_search_narrow (&search,
                               swoop_curve_piece (curve, search.guess)->start <= at + SWOOP_BREAK_SLACK);
  return search.low;
}

SwoopVec
swoop_pieces_value (const SwoopCurve *curve, double at)
{
  double period = swoop_curve_get_period (curve);
  const SwoopPiece *piece;

  if (at + SWOOP_BREAK_SLACK >= curve->end)
    at = period > 0 ? curve->repeat_from + fmod (at + SWOOP_BREAK_SLACK - curve->repeat_from, period) -
                          SWOOP_BREAK_SLACK
                    : curve->end;
  piece = swoop_curve_piece (curve, swoop_pieces_find (curve, at));
  /* An ease that sets off at an infinite speed has many pieces within the slack, which go a visible way. */
  while (piece > swoop_curve_piece (curve, 0) && fabs (piece[-1].start - at) < piece->start - at)
    piece--;
  return swoop_piece_advance (piece, fmax (at - piece->start, 0)).c[0];
}

SwoopPiece
swoop_pieces_cut (const SwoopCurve *curve, double from, double to)
{
  double period = swoop_curve_get_period (curve), middle = (from + to) / 2, delay = 0;
  const SwoopPiece *piece;
  SwoopPiece cut;

  if (middle >= curve->end && period == 0)
    return (SwoopPiece){ from, { swoop_pieces_value (curve, middle) } };
  if (middle >= curve->end)
    delay = period * floor ((middle - curve->repeat_from) / period);
  piece = swoop_curve_piece (curve, swoop_pieces_find (curve, middle - delay - SWOOP_BREAK_SLACK));
  cut = swoop_piece_advance (piece, from - delay - piece->start);
  cut.start = from;
  return cut;
}

void
swoop_pieces_append (SwoopCurve *curve, SwoopPiece piece, double end)
{
  swoop_budget_spend (curve->budget, 1);
  piece.start = curve->end;
  g_array_append_val (curve->pieces, piece);
  curve->end = curve->repeat_from = fmax (end, curve->end);
}
