#include "model/compiler/swoop-insert-pauses.h"

#include "model/compiler/swoop-pieces.h"

/* Appends what lies between two times, @delay later. */
static void
copy_between (SwoopCurve *out, const SwoopCurve *curve, double from, double to, double delay)
{
  for (guint i = swoop_pieces_find (curve, from);
       i < curve->pieces->len && swoop_curve_break (curve, i) < to - SWOOP_BREAK_SLACK && from < to; i++)
    {
      const SwoopPiece *piece = swoop_curve_piece (curve, i);
      double end = swoop_curve_break (curve, i + 1);

      swoop_pieces_append (out, swoop_piece_advance (piece, fmax (from - piece->start, 0)),
                           (end < to - SWOOP_BREAK_SLACK ? end : to) + delay);
    }
}

/* Writes out as much more of a curve that repeats as lets its cycle begin at @time. */
static void
postpone_cycle (SwoopCurve *curve, double time)
{
  double period = swoop_curve_get_period (curve);

  while (period > 0 && curve->repeat_from < time - SWOOP_BREAK_SLACK)
    {
      double until = fmin (time, curve->end);

      copy_between (curve, curve, curve->repeat_from, until, period);
      curve->repeat_from = until;
    }
}

void
swoop_curve_insert_pauses (SwoopCurve *curve, const SwoopTrip *trip)
{
  const GArray *pauses = trip->pauses;
  g_autoptr (SwoopCurve) out = NULL;
  guint first_repeated = 0;
  double done = 0, delay = 0, lap = 0;
  SwoopCurve old;

  if (pauses->len == 0)
    return;
  postpone_cycle (curve, trip->settled);
  out = swoop_curve_new (curve->channel, curve->budget);
  while (first_repeated < pauses->len && (!trip->clock.repeats || swoop_pause (pauses, first_repeated)->at <=
                                                                      trip->settled + SWOOP_BREAK_SLACK))
    first_repeated++;
  for (guint i = 0; i < pauses->len && lap + swoop_pause (pauses, i)->at <= curve->end + SWOOP_BREAK_SLACK;)
    {
      double at = lap + swoop_pause (pauses, i)->at;

      copy_between (out, curve, done, at, delay);
      done = at;
      delay += swoop_pause (pauses, i)->length;
      swoop_curve_add_constant (out, at + delay, swoop_pieces_value (curve, at));
      if (++i == pauses->len)
        {
          i = first_repeated;
          lap += trip->clock.cycle;
        }
    }
  copy_between (out, curve, done, curve->end, delay);
  if (curve->repeat_from < curve->end)
    out->repeat_from = swoop_trip_steady_resume_time (trip, curve->repeat_from);
  else
    swoop_curve_add_constant (out, out->end, swoop_pieces_value (curve, curve->end));
  out->has_last_key = curve->has_last_key;
  out->last_key = curve->last_key;
  old = *curve;
  *curve = *out;
  *out = old;
}
