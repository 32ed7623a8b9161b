#include "model/compiler/swoop-order-events.h"

#include "model/timing/swoop-ramps.h"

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
  firing.time = writer->move->start + swoop_ramps_played_time (writer->move->trip, firing.time);
  firing.time = CLAMP (firing.time, earliest, latest);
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
  double length = swoop_trip_has_ramps (move->trip) ? move->trip->ramps.length : move->length;
  double slack = SAME_TIME * fmax (1, length / 1000);

  for (guint lap = 0; own->intro + lap * own->cycle <= length + slack; lap++)
    for (guint i = own->once_count; i < own->firings->len; i++)
      {
        SwoopTripFiring firing = g_array_index (own->firings, SwoopTripFiring, i);

        firing.time += lap * own->cycle;
        firing.repeated = FALSE;
        if (firing.time < length - slack || (firing.time <= length + slack && !begins_cycle (move, &firing)))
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

static void
keep_timer (const Writer *writer, const SwoopTimer *own)
{
  SwoopTimer timer = { writer->move->start + own->intro, own->cycle, own->once_count,
                       g_array_copy (own->firings) };

  for (guint i = 0; i < timer.firings->len; i++)
    {
      SwoopTripFiring *firing = &g_array_index (timer.firings, SwoopTripFiring, i);

      firing->time = fmin (writer->move->start + firing->time, timer.intro + timer.cycle);
      firing->cue += writer->first_cue;
    }
  SWOOP_LIST_ADD (writer->compiled->detail.rules.timers, timer);
}

/* Appends its firings until the move ends, out of order with the others. */
static gboolean
write_out_timer (const Writer *writer, const SwoopTimer *timer, SwoopBudget *budget)
{
  SwoopCompiledActor *compiled = writer->compiled;

  for (guint serial = 0; compiled->firings->len < SWOOP_MAX_FIRINGS && swoop_budget_spend (budget, 1);
       serial++)
    {
      SwoopTripFiring firing = swoop_timer_get_firing (timer, serial);

      if (swoop_actor_event (writer->move->actor, firing.cue)->trigger != SWOOP_TRIGGER_EVERY_SECONDS)
        firing.time = swoop_ramps_played_time (writer->move->trip, firing.time);
      if (firing.time > writer->move->length + SAME_TIME)
        return TRUE;
      firing.time =
          fmin (writer->move->start + firing.time, compiled->repeats ? compiled->intro : compiled->duration);
      firing.cue += writer->first_cue;
      firing.repeated = FALSE;
      compiled->once_count++;
      g_array_append_val (compiled->firings, firing);
    }
  return FALSE;
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  const SwoopTripFiring *first = a, *second = b;

  return (first->time > second->time) - (first->time < second->time);
}

/* A timer runs for as long as its move plays. The last plays for ever if it is endless, or stays on stage
 * without having counted its laps. */
static gboolean
write_timers (const Writer *writer, const GArray *timers, gboolean is_last, SwoopBudget *budget)
{
  const SwoopOrderedMove *move = writer->move;
  gboolean goes_on =
      isinf (move->length) || (is_last && !move->trip->clock.repeats && !writer->compiled->vanishes);

  for (guint i = 0; i < swoop_list_length (timers); i++)
    if (goes_on)
      keep_timer (writer, &g_array_index (timers, SwoopTimer, i));
    else if (!write_out_timer (writer, &g_array_index (timers, SwoopTimer, i), budget))
      return FALSE;
  if (timers != NULL && !goes_on)
    g_array_sort (writer->compiled->firings, compare_times);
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
      const SwoopCompiledActor *own = joining->moves[i].compiled;
      Writer writer = { compiled, move, compiled->cues->len };

      g_array_append_vals (compiled->cues, move->actor->events->data, move->actor->events->len);
      if (!move->in_order)
        continue;
      if (!write_move (&writer, own, joining->budget) ||
          !write_timers (&writer, own->detail.rules.timers, i == joining->order->last, joining->budget))
        return FALSE;
    }
  return TRUE;
}
