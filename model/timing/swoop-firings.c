#include "model/timing/swoop-firings.h"

#include "model/base/swoop-limits.h"
#include "model/timing/swoop-pauses.h"
#include "model/timing/swoop-repeating.h"
#include "model/timing/swoop-runs.h"

#define SAME_DISTANCE 1e-7
#define SAME_TIME 1e-9

typedef struct
{
  const SwoopTrip *trip;
  SwoopBudget *budget;
  GArray *runs, *firings;
  double lap; /* 0 on an open path */
  guint cue;
} Listing;

static gboolean
has_room (const Listing *listing, double more)
{
  return listing->firings->len + more <= SWOOP_MAX_FIRINGS && swoop_budget_expect (listing->budget, 0);
}

/* The firings are in clock time until they have all been listed. */
static void
fire (const Listing *listing, double clock_time, gboolean in_cycle, double rank)
{
  const SwoopClock *clock = &listing->trip->clock;
  SwoopTripFiring firing = { swoop_round_firing_time (clock_time), listing->cue, in_cycle && clock->repeats,
                             rank };
  double end = clock->intro + clock->cycle;

  if (firing.repeated)
    firing.time = CLAMP (firing.time, clock->intro, end);
  else
    firing.time = fmin (firing.time, clock->repeats ? clock->intro : end);
  swoop_budget_spend (listing->budget, 1);
  g_array_append_val (listing->firings, firing);
}

static double
jump_length (const SwoopRun *run)
{
  return run->start == run->end ? fabs (run->to - run->from) : 0;
}

static void
fire_at_time (const Listing *listing, double time, gboolean in_cycle)
{
  double jumped = 0;

  for (guint i = 0; i < listing->runs->len; i++)
    if (g_array_index (listing->runs, SwoopRun, i).start <= time + SAME_TIME)
      jumped += jump_length (&g_array_index (listing->runs, SwoopRun, i));
  fire (listing, time, in_cycle, jumped);
}

/* The ends of the way back are turning points, at which the event has just fired or is about to. */
static void
list_timed (const Listing *listing, double time)
{
  const SwoopClock *clock = &listing->trip->clock;
  double start = clock->length;

  fire_at_time (listing, time, time >= clock->intro - SAME_TIME);
  for (guint i = 0; i < clock->back_count; i++)
    {
      if (time > clock->back[i].to + SAME_TIME && time < clock->back[i].from - SAME_TIME)
        fire_at_time (listing, start + (clock->back[i].from - time), TRUE);
      start += clock->back[i].from - clock->back[i].to;
    }
}

/* When the run has first covered @share of its way. */
static double
find_arrival (const SwoopRun *run, double share)
{
  double knots[SWOOP_EASE_MAX_KNOTS], way = run->last > run->first ? 1 : -1;
  double progress = way > 0 ? share : 1 - share;
  guint count = run->end > run->start ? swoop_run_knots (run, knots) : 0;

  for (guint k = 1; k < count; k++)
    if ((swoop_ease_apply (&run->ease, knots[k]) - progress) * way >= -1e-12)
      return swoop_run_time (run, swoop_ease_invert (&run->ease, knots[k - 1], knots[k], progress));
  return run->end;
}

static gboolean
is_same_place (const Listing *listing, double a, double b)
{
  return fabs (listing->lap > 0 ? remainder (a - b, listing->lap) : a - b) < SAME_DISTANCE;
}

/* A leg arrives at every place on its way but the one that it leaves. */
static void
list_arrivals (const Listing *listing, const SwoopRun *run, double distance, double jumped)
{
  gboolean forwards = run->last > run->first;
  double from = forwards ? run->from : run->to, to = forwards ? run->to : run->from,
         length = fabs (to - from);
  double ahead = (distance - from) * (to > from ? 1 : -1), lap = listing->lap;

  if (lap > 0)
    ahead -= lap * floor ((ahead - SAME_DISTANCE) / lap);
  for (guint laps = 0; (laps == 0 || lap > 0) && has_room (listing, 0); laps++)
    {
      double way = ahead + laps * lap, share = way > length - SAME_DISTANCE ? 1 : way / length;

      if (way < SAME_DISTANCE || way >= length + SAME_DISTANCE)
        return;
      fire (listing, find_arrival (run, share), run->repeated, jumped + share * jump_length (run));
    }
}

static void
list_placed (const Listing *listing, double distance)
{
  const SwoopTrip *trip = listing->trip;
  double again = swoop_stop (trip->stops, trip->first_repeated)->value, jumped = 0;

  if (fabs (distance - swoop_stop (trip->stops, 0)->value) < SAME_DISTANCE)
    fire (listing, 0, FALSE, 0);
  for (guint i = 0; i < listing->runs->len; i++)
    {
      const SwoopRun *run = &g_array_index (listing->runs, SwoopRun, i);

      if (run->from != run->to)
        list_arrivals (listing, run, distance, jumped);
      jumped += jump_length (run);
    }
  /* A loop that ends elsewhere arrives at its beginning by jumping back. */
  if (trip->clock.repeats && !trip->clock.mirrors && is_same_place (listing, distance, again) &&
      !is_same_place (listing, again, swoop_last_stop (trip->stops)->value))
    fire (listing, trip->clock.length, TRUE, INFINITY);
}

static int
compare_firings (gconstpointer a, gconstpointer b)
{
  const SwoopTripFiring *p = a, *q = b;

  if (p->repeated != q->repeated)
    return p->repeated - q->repeated;
  if (p->time != q->time)
    return p->time < q->time ? -1 : 1;
  if (p->rank != q->rank)
    return p->rank < q->rank ? -1 : 1;
  return (p->cue > q->cue) - (p->cue < q->cue);
}

/* Until the actor has settled, its cycle's firings belong to the intro, and repeat from a cycle later. */
static void
postpone_cycle (GArray *firings, const SwoopTrip *trip, SwoopBudget *budget)
{
  for (guint i = 0; i < firings->len && trip->settled > trip->clock.intro; i++)
    {
      SwoopTripFiring again = g_array_index (firings, SwoopTripFiring, i);

      if (!again.repeated || again.time > trip->settled + SAME_TIME)
        continue;
      g_array_index (firings, SwoopTripFiring, i).repeated = FALSE;
      again.time += trip->clock.cycle;
      swoop_budget_spend (budget, 1);
      g_array_append_val (firings, again);
    }
}

static void
convert_to_steady_time (GArray *firings, const SwoopTrip *trip)
{
  double earliest = 0;

  for (guint i = 0; i < firings->len && trip->pauses->len > 0; i++)
    {
      SwoopTripFiring *firing = &g_array_index (firings, SwoopTripFiring, i);
      double time = fmax (swoop_round_firing_time (swoop_trip_steady_time (trip, firing->time)), earliest);

      if (firing->repeated)
        firing->time = CLAMP (time, trip->intro, trip->duration);
      else
        firing->time = fmin (time, trip->clock.repeats ? trip->intro : trip->duration);
      earliest = firing->time;
    }
}

/* The other firings are in steady time by now, as these come. */
static gboolean
add_repeats (const Listing *listing, const SwoopActor *actor, GArray **timers)
{
  guint others = listing->firings->len, room = SWOOP_MAX_FIRINGS - others;

  for (guint cue = 0; cue < actor->events->len; cue++)
    {
      SwoopRepeats repeats;

      if (!swoop_cue_repeats (swoop_actor_event (actor, cue)))
        continue;
      repeats = swoop_list_repeats (listing->trip, listing->runs, actor, cue, room, listing->budget);
      if (repeats.timer.firings == NULL)
        return FALSE;
      room -= repeats.timer.firings->len;
      if (repeats.fits)
        {
          g_array_append_vals (listing->firings, repeats.timer.firings->data, repeats.timer.firings->len);
          g_array_unref (repeats.timer.firings);
          continue;
        }
      if (*timers == NULL)
        *timers = g_array_new (FALSE, FALSE, sizeof (SwoopTimer));
      g_array_append_val (*timers, repeats.timer);
    }
  if (listing->firings->len > others)
    g_array_sort (listing->firings, compare_firings);
  return TRUE;
}

GArray *
swoop_trip_list_firings (const SwoopTrip *trip, const SwoopActor *actor, const SwoopOutline *outline,
                         GArray **timers, SwoopBudget *budget)
{
  g_autoptr (GArray) runs = swoop_runs_new (trip->stops, &trip->clock, trip->first_repeated);
  g_autoptr (GArray) firings = g_array_new (FALSE, FALSE, sizeof (SwoopTripFiring));
  Listing listing = { trip, budget, runs, firings, outline != NULL && outline->closed ? outline->length : 0 };

  for (; listing.cue < actor->events->len; listing.cue++)
    {
      const SwoopCue *cue = swoop_actor_event (actor, listing.cue);

      if (cue->trigger == SWOOP_TRIGGER_TIME)
        list_timed (&listing, cue->when);
      else if (cue->trigger == SWOOP_TRIGGER_AT && outline != NULL)
        list_placed (&listing, swoop_outline_place_to_distance (outline, cue->when));
      if (!has_room (&listing, 0))
        return NULL;
    }
  g_array_sort (firings, compare_firings);
  postpone_cycle (firings, trip, budget);
  convert_to_steady_time (firings, trip);
  return has_room (&listing, 0) && add_repeats (&listing, actor, timers) ? g_steal_pointer (&firings) : NULL;
}

SwoopTripFiring
swoop_timer_get_firing (const SwoopTimer *timer, guint serial)
{
  guint repeated = timer->firings->len - timer->once_count;
  SwoopTripFiring firing;
  guint laps;

  if (serial >= timer->firings->len && repeated == 0)
    return (SwoopTripFiring){ .time = INFINITY };
  laps = serial < timer->firings->len ? 0 : (serial - timer->once_count) / repeated;
  firing = g_array_index (timer->firings, SwoopTripFiring, serial - laps * repeated);
  firing.time += laps * timer->cycle;
  return firing;
}
