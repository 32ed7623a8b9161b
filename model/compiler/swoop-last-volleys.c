#include "model/compiler/swoop-last-volleys.h"

#include "model/compiler/swoop-pieces.h"

/* The seconds by which its volleys outlast it. */
static double
measure_overrun (const SwoopCompiledActor *body)
{
  double overrun = 0;

  for (guint i = 0; i < body->firings->len && isfinite (body->end); i++)
    {
      const SwoopTripFiring *firing = &g_array_index (body->firings, SwoopTripFiring, i);
      double volleys = swoop_emit_measure_volleys (&g_array_index (body->cues, SwoopCue, firing->cue).emit);

      if (volleys > 0)
        overrun = fmax (overrun, firing->time + volleys - body->end);
    }
  return overrun;
}

/* Its curves hold their ends. */
static void
lengthen (SwoopCompiledActor *body, double seconds)
{
  if (seconds < SWOOP_BREAK_SLACK)
    return;
  body->cycle += seconds;
  body->duration = body->intro + body->cycle;
  body->end = body->duration;
}

static guint
find_last_in_order (const SwoopDetail *detail)
{
  guint last = 0;

  while (last < swoop_list_length (detail->moves) && swoop_detail_move (detail, last)->next > (int) last)
    last = (guint) swoop_detail_move (detail, last)->next;
  return last;
}

void
swoop_wait_for_last_volleys (SwoopCompiledActor *compiled)
{
  const SwoopDetail *detail = &compiled->detail;
  double overrun = measure_overrun (compiled);
  guint last = find_last_in_order (detail);

  lengthen (compiled, overrun);
  for (guint i = 0; i < swoop_list_length (detail->moves); i++)
    {
      const SwoopCompiledMove *move = swoop_detail_move (detail, i);

      if (move->next < 0 && isfinite (move->body->end))
        lengthen (move->body, i == last ? overrun : measure_overrun (move->body));
    }
}
