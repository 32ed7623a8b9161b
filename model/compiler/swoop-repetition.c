#include "model/compiler/swoop-repetition.h"

#include "model/base/swoop-number.h"
#include "model/compiler/swoop-pieces.h"

/* As a share of a period. Lengths of paths are measured about this well. */
#define SAME_PERIOD 1e-9

#define SAME_BREAK 1e-7

static gboolean
never_changes (const SwoopCurve *curve, guint from)
{
  SwoopVec value = swoop_curve_piece (curve, from)->c[0];

  for (guint i = from; i < curve->pieces->len; i++)
    for (guint power = 0; power < 4; power++)
      if (!swoop_vec_equal (swoop_curve_piece (curve, i)->c[power], power == 0 ? value : swoop_vec (0, 0)))
        return FALSE;
  return TRUE;
}

SwoopRepetition
swoop_curve_get_repetition (const SwoopCurve *curve, double start)
{
  SwoopRepetition repetition = { start + curve->repeat_from, swoop_curve_get_period (curve) };

  if (repetition.period > 0 && never_changes (curve, swoop_pieces_find (curve, curve->repeat_from)))
    repetition.period = 0;
  return repetition;
}

gboolean
swoop_repetition_join (SwoopRepetition *repetition, SwoopRepetition other)
{
  double longer = fmax (repetition->period, other.period), shorter = fmin (repetition->period, other.period);

  repetition->from = fmax (repetition->from, other.from);
  for (guint laps = 1; laps <= SWOOP_MAX_MEETING_LAPS; laps++)
    if (shorter == 0 || fabs (remainder (laps * longer, shorter)) <= laps * longer * SAME_PERIOD)
      {
        repetition->period = laps * longer;
        return TRUE;
      }
  return FALSE;
}

void
swoop_curve_close (SwoopCurve *curve, SwoopRepetition repetition, SwoopVec final)
{
  if (repetition.period > 0)
    curve->repeat_from = repetition.from;
  else
    swoop_curve_add_constant (curve, curve->end, final);
}

static void
list_lap (const SwoopCurve *curve, double start, double from, double until, GArray *times)
{
  for (guint i = swoop_pieces_find (curve, from - start); i <= curve->pieces->len; i++)
    {
      double time = start + swoop_curve_break (curve, i);

      if (time >= until)
        break;
      if (time > from)
        g_array_append_val (times, time);
    }
}

void
swoop_curve_list_breaks (const SwoopCurve *curve, double start, double from, double until, GArray *times,
                         SwoopBudget *budget)
{
  SwoopRepetition repetition = swoop_curve_get_repetition (curve, start);
  double first_lap;

  list_lap (curve, start, from, until, times);
  if (repetition.period == 0)
    return;
  first_lap = fmax (1, floor ((from - repetition.from) / repetition.period));
  if (!swoop_budget_expect (budget,
                            (gint64) fmin ((until - repetition.from) / repetition.period - first_lap, 1e15)))
    return;
  for (gint64 i = 0; swoop_budget_expect (budget, times->len); i++)
    {
      double delay = (first_lap + (double) i) * repetition.period;

      if (repetition.from + delay >= until)
        break;
      list_lap (curve, start + delay, fmax (from, repetition.from + delay), until, times);
    }
}

void
swoop_breaks_finish (GArray *times, double from, double until)
{
  double last = from;
  guint kept = 0;

  g_array_sort (times, swoop_compare_doubles);
  for (guint i = 0; i < times->len; i++)
    {
      double time = g_array_index (times, double, i);

      if (time > last + SAME_BREAK && time < until - SAME_BREAK)
        {
          g_array_index (times, double, kept++) = time;
          last = time;
        }
    }
  g_array_set_size (times, kept);
  g_array_append_val (times, until);
}
