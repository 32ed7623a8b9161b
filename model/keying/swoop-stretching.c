#include "model/keying/swoop-stretching.h"

#include "model/base/swoop-limits.h"
#include "model/base/swoop-number.h"
#include "model/keying/swoop-actor-speed.h"
#include "model/keying/swoop-clean-time.h"

#define SAME_TIME 1e-9

gboolean
swoop_stretches_whole (const SwoopActor *actor, const SwoopSelection *selection)
{
  guint count = actor->keys->len + actor->events->len;

  for (guint i = 0; i < actor->keys->len; i++)
    if (!swoop_selection_has (selection, swoop_actor_key (actor, i)->id))
      return FALSE;
  if (actor->keys->len > 1)
    return TRUE;
  for (guint i = 0; i < actor->events->len; i++)
    if (!swoop_selection_has (selection, swoop_actor_event (actor, i)->id))
      return FALSE;
  for (const SwoopTrack *track = actor->tracks; track < actor->tracks + SWOOP_N_TRACKS; track++)
    {
      for (guint i = 0; i < track->keys->len; i++)
        if (!swoop_selection_has (selection, swoop_track_key (track, i)->id))
          return FALSE;
      count += track->keys->len;
    }
  return count > 0;
}

static gboolean
is_selected (const SwoopSchedule *schedule, const SwoopSelection *selection, guint index)
{
  return swoop_selection_has (selection, swoop_schedule_visit (schedule, index)->key.id);
}

/* The visit may arrive from @earliest on, and must have left by @latest. */
static void
snap_arrival (SwoopVisit *visit, double start, double grain, double earliest, double latest)
{
  double wait = visit->leave - visit->arrive;

  visit->arrive =
      swoop_snap_time (start + visit->arrive, grain, start + earliest, start + latest - wait) - start;
  visit->leave = visit->arrive + wait;
}

static void
snap_wait (SwoopVisit *visit, double grain, double latest)
{
  double wait = visit->leave - visit->arrive;

  if (wait > 0)
    visit->leave =
        visit->arrive + swoop_snap_time (wait, grain, 0.9 * wait, fmin (1.1 * wait, latest - visit->arrive));
}

void
swoop_snap_stretched_visits (SwoopSchedule *schedule, const SwoopSelection *selection, double grain,
                             double frame, gboolean ripple)
{
  double earliest = -INFINITY, moved = 0;
  gboolean jumps = FALSE; /* whether the leg to the visit takes no time, and so must go on taking none */

  for (guint i = 0; i < schedule->visits->len; i++)
    {
      SwoopVisit *visit = swoop_schedule_visit (schedule, i);
      gboolean selected = is_selected (schedule, selection, i), last = i + 1 == schedule->visits->len;
      double exact_leave = visit->leave, next = last ? INFINITY : visit[1].arrive;
      double least_leg = fmin (frame, next - exact_leave);

      if (selected ? jumps : ripple)
        {
          visit->arrive += moved;
          visit->leave += moved;
        }
      else if (selected && fabs (visit->arrive - swoop_stop (schedule->trip->stops, i)->arrive) > SAME_TIME)
        snap_arrival (visit, swoop_actor_scene_start (schedule->actor), grain, earliest, next - least_leg);
      if (selected)
        snap_wait (visit, grain, next - least_leg);
      moved = visit->leave - exact_leave;
      earliest = visit->leave + least_leg;
      jumps = least_leg < SAME_TIME;
    }
}

static double
measure_leg (const SwoopSchedule *schedule, guint leg)
{
  const SwoopStop *to = swoop_stop (schedule->trip->stops, leg);

  return fabs (to->value - to[-1].value);
}

static double
time_leg (const SwoopSchedule *schedule, guint leg)
{
  return swoop_schedule_visit (schedule, leg)->arrive - swoop_schedule_visit (schedule, leg - 1)->leave;
}

static gboolean
goes_by (const SwoopSchedule *schedule, guint leg, SwoopPace pace)
{
  return swoop_schedule_visit (schedule, leg)->key.pace == pace && measure_leg (schedule, leg) > 0 &&
         swoop_stop (schedule->trip->stops, leg)->profile == NULL;
}

/* The legs at the actor's speed share out the time that they have between them. */
static double
stretch_actor_speed (SwoopSchedule *schedule, const SwoopSelection *selection)
{
  double length = 0, seconds = 0, moved = 0;
  guint first = 0, last = 0;

  for (guint leg = 1; leg < schedule->visits->len; leg++)
    if (goes_by (schedule, leg, SWOOP_PACE_ACTOR))
      {
        first = first > 0 ? first : leg;
        last = leg;
        length += measure_leg (schedule, leg);
        seconds += time_leg (schedule, leg);
      }
  if (first == 0 || schedule->trip->profiles->len > 0)
    return schedule->actor->speed;
  for (guint i = first - 1; i <= last; i++)
    if (!is_selected (schedule, selection, i))
      return schedule->actor->speed;
  for (guint leg = first; leg <= last; leg++)
    {
      SwoopVisit *visit = swoop_schedule_visit (schedule, leg);

      if (goes_by (schedule, leg, SWOOP_PACE_ACTOR))
        moved = visit[-1].leave + seconds * measure_leg (schedule, leg) / length - visit->arrive;
      visit->arrive += moved;
      visit->leave += moved;
    }
  return swoop_speed_for (length, seconds);
}

double
swoop_stretch_speeds (SwoopSchedule *schedule, const SwoopSelection *selection)
{
  for (guint leg = 1; leg < schedule->visits->len; leg++)
    if (goes_by (schedule, leg, SWOOP_PACE_SPEED) && is_selected (schedule, selection, leg - 1) &&
        is_selected (schedule, selection, leg))
      swoop_schedule_visit (schedule, leg)->key.pace_value =
          swoop_speed_for (measure_leg (schedule, leg), time_leg (schedule, leg));
  return stretch_actor_speed (schedule, selection);
}

static double
stretch_acceleration (double acceleration, double factor)
{
  if (acceleration == 0)
    return 0;
  return CLAMP (swoop_round (acceleration / (factor * factor), 9), SWOOP_MIN_ACCELERATION,
                SWOOP_MAX_ACCELERATION);
}

static double
scale_limit (double limit, double factor, double least, double most)
{
  return limit > 0 ? CLAMP (swoop_round (limit * factor, 9), least, most) : 0;
}

double
swoop_stretch_limits (SwoopSchedule *schedule, SwoopActor *actor, double factor)
{
  double before = 0, after = 0, rate;

  for (guint leg = 1; leg < schedule->visits->len; leg++)
    if (swoop_stop (schedule->trip->stops, leg)->profile != NULL)
      {
        before += swoop_stop (schedule->trip->stops, leg)->profile->seconds;
        after += time_leg (schedule, leg);
      }
  if (before == 0 || after <= 0)
    return factor;
  rate = before / after;
  for (guint leg = 1; leg < schedule->visits->len; leg++)
    if (swoop_stop (schedule->trip->stops, leg)->profile != NULL)
      {
        SwoopKey *key = &swoop_schedule_visit (schedule, leg)->key;

        key->pace_value = scale_limit (key->pace_value, rate, SWOOP_MIN_SPEED, SWOOP_MAX_SPEED);
      }
  actor->speed = scale_limit (actor->speed, rate, SWOOP_MIN_SPEED, SWOOP_MAX_SPEED);
  if (swoop_actor_is_move (actor))
    {
      actor->gives.speed = TRUE;
      actor->gives.acceleration = TRUE;
      actor->gives.cornering = TRUE;
    }
  schedule->limits_follow = TRUE;
  return after / before;
}

void
swoop_stretch_rates (SwoopActor *actor, double factor, double grain)
{
  double interval = swoop_round (swoop_snap_length (actor->copies.interval * factor, grain), 9);

  actor->copies.interval = CLAMP (interval, -SWOOP_MAX_SECONDS, SWOOP_MAX_SECONDS);
  actor->acceleration = stretch_acceleration (actor->acceleration, factor);
  actor->cornering = stretch_acceleration (actor->cornering, factor);
  for (guint i = 0; i < actor->events->len; i++)
    {
      SwoopCue *event = swoop_actor_event (actor, i);

      if (event->trigger == SWOOP_TRIGGER_EVERY_SECONDS)
        event->when = scale_limit (event->when, factor, SWOOP_MIN_EVENT_SECONDS, SWOOP_MAX_SECONDS);
      if (event->emit.actor_id != 0)
        event->emit.interval = scale_limit (event->emit.interval, factor, 0, SWOOP_MAX_SECONDS);
    }
  if (actor->turn_rate > 0)
    actor->turn_rate = CLAMP (swoop_round (actor->turn_rate / factor, 6), 1e-3, SWOOP_MAX_ANGLE);
  /* Rounded up, since a cycle that falls just short of the noise's least number of points gets other noise.
   */
  if (actor->wiggle.amount > 0)
    actor->wiggle.frequency = CLAMP (ceil (actor->wiggle.frequency / factor * 1e6 - 1e-6) / 1e6,
                                     SWOOP_MIN_WIGGLE_FREQUENCY, SWOOP_MAX_WIGGLE_FREQUENCY);
}
