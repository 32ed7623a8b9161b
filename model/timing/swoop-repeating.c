#include "model/timing/swoop-repeating.h"

#include "model/timing/swoop-jumps.h"
#include "model/timing/swoop-odometer.h"
#include "model/timing/swoop-pauses.h"
#include "model/timing/swoop-ramps.h"

#define SAME_DISTANCE 1e-7
#define SAME_TIME 1e-9

/* The share by which a spacing may change, to fit a whole number of times into one cycle. */
#define NEAR_ENOUGH 0.01

/* Otherwise it is fitted into several: as few as change it by this little, or else those that change it
 * least. */
#define UNNOTICED 1e-4
#define MAX_TIMER_FIRINGS 200

/* Firings at an even spacing, in pixels or seconds: `before` of them in the intro, then `count` in each
 * `laps` cycles. The counts may be huge until they have been checked. */
typedef struct
{
  double spacing, before;
  double first, step; /* of those after the intro */
  double count, laps;
} Spacing;

static double
measure_change (double cycle, double spacing, double count, double laps)
{
  return fabs (laps * cycle / (count * spacing) - 1);
}

/* @cycle is 0 if nothing repeats. What lies within @slack after the intro is in it. */
static Spacing
fit_spacing (double spacing, double intro, double cycle, double slack)
{
  Spacing fit = { spacing, floor ((intro + slack) / spacing), .laps = 1 };
  double least;

  if (cycle <= slack)
    return fit;
  fit.count = fmax (round (cycle / spacing), 1);
  least = measure_change (cycle, spacing, fit.count, 1);
  if (least > NEAR_ENOUGH)
    for (int count = 1; count <= MAX_TIMER_FIRINGS && least > UNNOTICED; count++)
      {
        double laps = fmax (round (count * spacing / cycle), 1);
        double change = measure_change (cycle, spacing, count, laps);

        if (change < least - 1e-12)
          {
            least = change;
            fit.count = count;
            fit.laps = laps;
          }
      }
  fit.step = fit.laps * cycle / fit.count;
  fit.first = intro + fmin (fit.before + 1 - intro / spacing, 1) * fit.step;
  return fit;
}

/* Of the firing with that @index, counted from 0. */
static double
get_position (const Spacing *fit, double index)
{
  return index < fit->before ? (index + 1) * fit->spacing : fit->first + (index - fit->before) * fit->step;
}

typedef struct
{
  const SwoopTrip *trip;
  guint cue, most;
  SwoopBudget *budget;
  SwoopRepeats repeats;
} Listing;

static void
begin (Listing *listing, double intro, double cycle, gboolean fits)
{
  listing->repeats =
      (SwoopRepeats){ { intro, cycle, 0, g_array_new (FALSE, FALSE, sizeof (SwoopTripFiring)) }, fits };
}

static void
begin_laps (Listing *listing, double laps)
{
  const SwoopTrip *trip = listing->trip;

  if (trip->clock.repeats)
    begin (listing, trip->intro, laps * (trip->duration - trip->intro), laps == 1);
  else
    begin (listing, trip->duration, 0, TRUE);
}

/* @time is steady time. Returns FALSE, and drops the firings, if there is no room. */
static gboolean
fire (Listing *listing, double time, gboolean repeated, double rank)
{
  SwoopTimer *timer = &listing->repeats.timer;
  SwoopTripFiring firing = { swoop_round_firing_time (time), listing->cue, repeated, rank };

  if (timer->firings->len == listing->most || !swoop_budget_spend (listing->budget, 1))
    {
      g_clear_pointer (&timer->firings, g_array_unref);
      return FALSE;
    }
  if (repeated)
    firing.time = CLAMP (firing.time, timer->intro,
                         listing->repeats.fits ? listing->trip->duration : timer->intro + timer->cycle);
  else
    firing.time = fmin (firing.time, timer->intro);
  timer->once_count += !repeated;
  g_array_append_val (timer->firings, firing);
  return TRUE;
}

/* Until the actor has settled, its cycle's firings belong to the intro. It takes no steps in the air. */
static void
list_by_pixels (Listing *listing, const SwoopActor *actor, const GArray *runs, double spacing)
{
  const SwoopTrip *trip = listing->trip;
  g_autoptr (SwoopOdometer) odometer = swoop_odometer_new (runs, &trip->clock, listing->budget);
  double once;
  Spacing fit;

  if (odometer == NULL)
    return;
  fit = fit_spacing (spacing, odometer->intro, odometer->cycle, SAME_DISTANCE);
  once = fit.before;
  if (once + fit.count > listing->most)
    return;
  begin_laps (listing, fit.laps);
  for (guint i = 0; i < once + fit.count; i++)
    {
      SwoopOdometerReading reading = swoop_odometer_find (odometer, get_position (&fit, i));
      double time = swoop_round_firing_time (reading.time);

      if (i >= once && trip->settled > trip->clock.intro && time <= trip->settled + SAME_TIME)
        once++;
      if (reading.run != NULL && swoop_run_get_jump (reading.run, actor) != NULL)
        continue;
      if (!fire (listing, swoop_trip_steady_time (trip, time), i >= once, reading.jumped))
        return;
    }
  if (listing->repeats.timer.once_count == listing->repeats.timer.firings->len)
    listing->repeats.fits = TRUE;
}

/* An actor that has no path and stays on stage has no trip for its events to end with. */
static gboolean
goes_on (const SwoopTrip *trip, const SwoopActor *actor)
{
  return !trip->clock.repeats && actor->path_id == 0 && !(actor->spawn && swoop_trip_has_end (trip));
}

static void
list_by_seconds (Listing *listing, const SwoopActor *actor, double seconds)
{
  const SwoopTrip *trip = listing->trip;
  double intro = trip->clock.repeats ? trip->intro : trip->duration;
  Spacing fit = fit_spacing (seconds, intro, trip->duration - intro, SAME_TIME);

  if (fit.laps > 1 || swoop_trip_has_ramps (trip) || goes_on (trip, actor))
    {
      begin (listing, 0, seconds, FALSE);
      fire (listing, seconds, TRUE, 0);
      return;
    }
  if (fit.before + fit.count > listing->most)
    return;
  begin_laps (listing, 1);
  for (guint i = 0; i < fit.before + fit.count; i++)
    if (!fire (listing, get_position (&fit, i), i >= fit.before, 0))
      return;
}

SwoopRepeats
swoop_list_repeats (const SwoopTrip *trip, const GArray *runs, const SwoopActor *actor, guint cue, guint most,
                    SwoopBudget *budget)
{
  const SwoopCue *event = swoop_actor_event (actor, cue);
  Listing listing = { trip, cue, most, budget };

  if (event->trigger == SWOOP_TRIGGER_EVERY_SECONDS)
    list_by_seconds (&listing, actor, event->when);
  else
    list_by_pixels (&listing, actor, runs, event->when);
  return listing.repeats;
}
