#include "model/compiler/swoop-order-events.h"

#define SAME_TIME 1e-9

typedef struct
{
  SwoopCompiledActor *compiled;
  const SwoopOrderedMove *move;
  guint first_cue; /* the move's, among the actor's */
} Writer;

/* Sums that are equal but for rounding must not put the firings out of order. */
static void
write_firing (const Writer *writer, SwoopTripFiring firing)
{
  SwoopCompiledActor *compiled = writer->compiled;
  GArray *firings = compiled->firings;
  double earliest = firings->len > 0 ? g_array_index (firings, SwoopTripFiring, firings->len - 1).time : 0;
  double latest = compiled->repeats && !firing.repeated ? compiled->intro : compiled->duration;

  if (firing.repeated)
    earliest = fmax (earliest, compiled->intro);
  firing.time = CLAMP (writer->move->start + firing.time, earliest, latest);
  firing.cue += writer->first_cue;
  compiled->once_count += !firing.repeated;
  g_array_append_val (firings, firing);
}

/* Whether a firing at the end of a cycle belongs to the start of the next. */
static gboolean
begins_cycle (const SwoopOrderedMove *move, const SwoopTripFiring *firing)
{
  const SwoopCue *cue = swoop_actor_event (move->actor, firing->cue);

  return isinf (firing->rank) ||
         (cue->trigger == SWOOP_TRIGGER_TIME && cue->when <= move->trip->clock.intro + SAME_TIME);
}

static void
write_laps (const Writer *writer, const SwoopCompiledActor *own)
{
  const SwoopOrderedMove *move = writer->move;
  double slack = SAME_TIME * fmax (1, move->length / 1000);

  for (guint lap = 0; own->intro + lap * own->cycle <= move->length + slack; lap++)
    for (guint i = own->once_count; i < own->firings->len; i++)
      {
        SwoopTripFiring firing = g_array_index (own->firings, SwoopTripFiring, i);

        firing.time += lap * own->cycle;
        firing.repeated = FALSE;
        if (firing.time < move->length - slack ||
            (firing.time <= move->length + slack && !begins_cycle (move, &firing)))
          write_firing (writer, firing);
      }
}

static gboolean
write_move (const Writer *writer, const SwoopCompiledActor *own, SwoopBudget *budget)
{
  guint repeated = own->firings->len - own->once_count;
  gboolean endless = isinf (writer->move->length);
  double count = own->once_count + (double) repeated * (endless ? 1 : writer->move->actor->times);

  if (writer->compiled->firings->len + count > SWOOP_MAX_FIRINGS ||
      !swoop_budget_spend (budget, (gint64) count))
    return FALSE;
  for (guint i = 0; i < (endless ? own->firings->len : own->once_count); i++)
    if (endless || g_array_index (own->firings, SwoopTripFiring, i).time <= writer->move->length + SAME_TIME)
      write_firing (writer, g_array_index (own->firings, SwoopTripFiring, i));
  if (!endless && repeated > 0)
    write_laps (writer, own);
  return TRUE;
}

gboolean
swoop_join_events (const SwoopJoining *joining, SwoopCompiledActor *compiled)
{
  g_array_unref (compiled->cues);
  compiled->cues = g_array_new (FALSE, FALSE, sizeof (SwoopCue));
  compiled->firings = g_array_new (FALSE, FALSE, sizeof (SwoopTripFiring));
  for (guint i = 0; i < joining->order->count; i++)
    {
      const SwoopOrderedMove *move = &joining->order->moves[i];
      Writer writer = { compiled, move, compiled->cues->len };

      g_array_append_vals (compiled->cues, move->actor->events->data, move->actor->events->len);
      if (move->in_order && !write_move (&writer, joining->moves[i].compiled, joining->budget))
        return FALSE;
    }
  return TRUE;
}
