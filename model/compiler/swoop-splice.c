#include "model/compiler/swoop-splice.h"

#include "model/compiler/swoop-pieces.h"
#include "model/compiler/swoop-ramp-curve.h"
#include "model/timing/swoop-ramps.h"

/* What rounding leaves of a piece, for each second that has passed. */
#define SLIVER 1e-13

/* Writes one strand. Times count from its move's start. */
typedef struct
{
  SwoopCurve *out;
  const SwoopStrand *strand;
  double start; /* of the move, on `out` */
  double done;
} Splicer;

static void
put_piece (Splicer *splicer, SwoopPiece piece, double until)
{
  const SwoopBlend *blend = &splicer->strand->blend;

  piece.c[0] = swoop_vec_add (piece.c[0], splicer->strand->shift);
  if (splicer->done < blend->seconds)
    {
      double end = fmin (until, blend->seconds);
      SwoopPiece blended = { 0 };

      swoop_blend_get_cubic (blend, blended.c);
      blended = swoop_piece_advance (&blended, splicer->done);
      for (guint power = 0; power < 4; power++)
        blended.c[power] = swoop_vec_add (blended.c[power], piece.c[power]);
      swoop_pieces_append (splicer->out, blended, splicer->start + end);
      piece = swoop_piece_advance (&piece, end - splicer->done);
      splicer->done = end;
      if (end == until)
        return;
    }
  swoop_pieces_append (splicer->out, piece, splicer->start + until);
  splicer->done = until;
}

static void
put_constant (Splicer *splicer, SwoopVec value, double until)
{
  put_piece (splicer, (SwoopPiece){ .c = { value } }, until);
}

static guint
find_cycle_piece (const SwoopCurve *curve)
{
  guint index = swoop_pieces_find (curve, curve->repeat_from);

  while (index > 0 && swoop_curve_break (curve, index) > curve->repeat_from + SLIVER * curve->end)
    index--;
  return index;
}

/* The curve as a runtime plays it, through its repeats or its held end. */
static void
put_curve (Splicer *splicer, double until)
{
  const SwoopCurve *curve = splicer->strand->curve;
  double period = swoop_curve_get_period (curve), sliver = SLIVER * until, delay = 0, from = 0, laps = 0;
  guint again = period > 0 ? find_cycle_piece (curve) : 0, index = 0;
  double expected = period > 0 ? (curve->pieces->len - again) * (until - curve->end) / period : 0;

  if (!swoop_budget_expect (splicer->out->budget, (gint64) CLAMP (expected, 0, 1e15)))
    return;
  while (splicer->done < until && index < curve->pieces->len && swoop_budget_expect (splicer->out->budget, 1))
    {
      const SwoopPiece *piece = swoop_curve_piece (curve, index);
      double end = swoop_curve_break (curve, index + 1) + delay;

      if (end > splicer->done + sliver)
        put_piece (splicer, swoop_piece_advance (piece, fmax (from - piece->start, 0)),
                   end < until - sliver ? end : until);
      if (++index == curve->pieces->len && period > 0)
        {
          index = again;
          from = curve->repeat_from;
          delay = ++laps * period;
        }
    }
  if (splicer->done < until)
    put_constant (splicer, swoop_pieces_value (curve, curve->end), until);
}

/* What the curve comes to at @time, before any jump there. */
static SwoopVec
get_value_before (const SwoopCurve *curve, double time)
{
  double period = swoop_curve_get_period (curve), early = 2 * SWOOP_BREAK_SLACK + SLIVER * time;
  const SwoopPiece *piece;

  time -= period * fmax (ceil ((time - early - curve->end) / period), 0);
  piece = swoop_curve_piece (curve, swoop_pieces_find (curve, time - early));
  return swoop_piece_advance (piece, fmax (time - piece->start, 0)).c[0];
}

static SwoopVec
get_last (const SwoopCurve *curve, const SwoopOrderedMove *move)
{
  if (curve == NULL)
    return swoop_vec (0, 0);
  if (swoop_curve_get_period (curve) == 0)
    return swoop_pieces_value (curve, move->length);
  if (curve->has_last_key && !curve->own_period)
    return curve->last_key;
  if (swoop_trip_has_ramps (move->trip) && !curve->own_period)
    return get_value_before (curve, move->trip->ramps.length);
  return get_value_before (curve, move->length);
}

SwoopVec
swoop_strand_get_first (const SwoopStrand *strand)
{
  return strand->curve ? swoop_vec_add (swoop_pieces_value (strand->curve, 0), strand->shift) : strand->shift;
}

SwoopVec
swoop_strand_get_last (const SwoopStrand *strand, const SwoopOrderedMove *move)
{
  return swoop_vec_add (get_last (strand->curve, move), strand->shift);
}

static void
put_until (Splicer *splicer, double until)
{
  if (until <= 0)
    return;
  if (splicer->strand->curve != NULL)
    put_curve (splicer, until);
  else
    put_constant (splicer, swoop_vec (0, 0), until);
}

/* Nothing cuts the last move short, so its blend and the tracks with their own periods play on. */
static void
put_last (Splicer *splicer, const SwoopOrderedMove *move)
{
  const SwoopCurve *curve = splicer->strand->curve;
  double period = swoop_curve_get_period (curve), blended = splicer->strand->blend.seconds;
  SwoopVec held = curve ? swoop_pieces_value (curve, curve->end) : swoop_vec (0, 0);

  if (period > 0 && (curve->own_period || isinf (move->length)))
    {
      double settled = fmax (curve->repeat_from, blended);

      put_until (splicer, fmax (curve->end, blended + period));
      splicer->out->repeat_from = splicer->start + settled;
      return;
    }
  if (period > 0)
    {
      put_until (splicer, move->length);
      held = get_last (curve, move);
    }
  else if (curve != NULL)
    put_until (splicer, curve->end);
  if (splicer->done < blended)
    put_constant (splicer, held, blended);
  put_constant (splicer, held, splicer->done);
}

/* All the laps of @curve, as the move's ramps slow them; or NULL if they do not. */
static SwoopCurve *
apply_ramps (const SwoopCurve *curve, const SwoopOrderedMove *move, SwoopBudget *budget)
{
  g_autoptr (SwoopCurve) laps = NULL;
  SwoopCurve *slowed;

  if (curve == NULL || curve->own_period || !move->in_order || !swoop_trip_has_ramps (move->trip))
    return NULL;
  laps = swoop_curve_new (curve->channel, budget);
  put_until (&(Splicer){ laps, &(SwoopStrand){ curve } }, move->trip->ramps.length);
  slowed = swoop_ramp_curve_new (laps, move->trip);
  swoop_curve_add_constant (slowed, slowed->end, get_last (curve, move));
  return slowed;
}

SwoopCurve *
swoop_splice (const SwoopOrder *order, SwoopChannel channel, const SwoopStrand *strands, SwoopBudget *budget)
{
  SwoopCurve *out = swoop_curve_new (channel, budget);

  for (guint i = 0; i <= order->last; i++)
    {
      const SwoopOrderedMove *move = &order->moves[i];
      g_autoptr (SwoopCurve) slowed = apply_ramps (strands[i].curve, move, budget);
      SwoopStrand strand = { slowed ? slowed : strands[i].curve, strands[i].shift, strands[i].blend };
      Splicer splicer = { out, &strand, move->start };

      if (i == order->last)
        put_last (&splicer, move);
      else if (move->in_order)
        put_until (&splicer, move->length);
    }
  return out;
}
