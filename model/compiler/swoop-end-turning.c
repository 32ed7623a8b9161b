#include "model/compiler/swoop-end-turning.h"

#include "model/compiler/swoop-pieces.h"

/* In seconds. A runtime reads a move's last rates 10⁻⁷ s before its end. */
#define INSTANT 2e-7

#define SAME_RATE 1 /* degrees a second */

static gboolean
has_rate (const SwoopCurve *curve, double time, double rate)
{
  const SwoopPiece *piece = swoop_curve_piece (curve, swoop_pieces_find (curve, time));

  return fabs (swoop_piece_advance (piece, time - piece->start).c[1].x - rate) < SAME_RATE;
}

/* Puts @line in the place of what plays from its start until @end. */
static void
replace (SwoopCurve *curve, SwoopPiece line, double end)
{
  guint first = swoop_pieces_find (curve, line.start), last = swoop_pieces_find (curve, end);
  const SwoopPiece *after = swoop_curve_piece (curve, last);
  SwoopPiece pieces[] = { line, swoop_piece_advance (after, end - after->start) };

  pieces[1].start = end;
  if (swoop_curve_break (curve, first) < line.start)
    first++;
  g_array_remove_range (curve->pieces, first, last + 1 - first);
  g_array_insert_vals (curve->pieces, first, pieces, G_N_ELEMENTS (pieces));
}

static void
tame_start (SwoopCurve *facing, double rate)
{
  if (!has_rate (facing, 0, rate))
    replace (facing, (SwoopPiece){ 0, { swoop_pieces_value (facing, 0), { rate } } }, INSTANT);
}

static void
tame_end (SwoopCurve *facing, double rate)
{
  SwoopVec first = swoop_vec (swoop_pieces_value (facing, facing->end).x - rate * INSTANT, 0);

  if (!has_rate (facing, facing->end - INSTANT / 2, rate))
    replace (facing, (SwoopPiece){ facing->end - INSTANT, { first, { rate } } }, facing->end);
}

/* With a turn rate or slots, the facing is not the path's heading. */
void
swoop_tame_end_turning (SwoopCompiledActor *body, const SwoopOrderedMove *move)
{
  const SwoopActor *actor = move->actor;

  if (actor->turn_rate > 0 || actor->copies.slots->len > 0)
    return;
  for (guint i = 0; i < body->curves->len; i++)
    {
      SwoopCurve *curve = g_ptr_array_index (body->curves, i);

      if (curve->channel != SWOOP_CHANNEL_FACING || curve->end < 4 * INSTANT)
        continue;
      tame_start (curve, swoop_trip_find_start (move->trip, actor, move->outline).turning);
      if (fabs (curve->end - move->length) < SWOOP_BREAK_SLACK)
        tame_end (curve, swoop_trip_find_end (move->trip, actor, move->outline).turning);
    }
}
