#include "model/keying/swoop-event-edits.h"

#include "model/base/swoop-limits.h"
#include "model/base/swoop-number.h"
#include "model/keying/swoop-schedule.h"
#include "model/timing/swoop-pauses.h"

#define SAME_TIME 1e-5
#define LEAST_SPACING 1.0 /* pixels between the firings of an event that an edit spaces */

static double
hold_time (double time)
{
  return CLAMP (swoop_round (time, 9), 0, SWOOP_MAX_SECONDS);
}

static double
hold_spacing (double pixels)
{
  return CLAMP (swoop_round (pixels, 6), LEAST_SPACING, SWOOP_MAX_COORDINATE);
}

static guint32
add_event (SwoopScene *draft, guint32 actor_id, SwoopTrigger trigger, double when, const char *name)
{
  /* A game's code matches the name, so it is not translated. */
  SwoopCue event = { swoop_new_id (), trigger, when, g_intern_string (name ? name : "event") };

  g_array_append_val (swoop_scene_touch_actor (draft, actor_id)->events, event);
  return event.id;
}

guint32
swoop_add_event_at_distance (SwoopScene *draft, guint32 actor_id, double distance, const char *name)
{
  g_autoptr (SwoopSchedule) schedule = swoop_schedule_new (draft, actor_id);

  if (schedule == NULL || schedule->outline == NULL)
    return 0;
  return add_event (draft, actor_id, SWOOP_TRIGGER_AT, swoop_lap_place (schedule->outline, distance), name);
}

guint32
swoop_add_event_at_time (SwoopScene *draft, guint32 actor_id, double time, const char *name)
{
  const SwoopActor *actor = swoop_scene_find_actor (draft, actor_id);

  if (actor == NULL || swoop_scene_is_locked (draft, &actor->info))
    return 0;
  return add_event (draft, actor_id, SWOOP_TRIGGER_TIME, hold_time (time), name);
}

static void
set_moment (SwoopCue *event, const SwoopTrip *trip, const SwoopOutline *outline, double time)
{
  if (event->trigger == SWOOP_TRIGGER_AT)
    event->when = swoop_lap_place (outline, swoop_stops_value_at (trip->stops, time));
  else if (event->trigger == SWOOP_TRIGGER_EVERY)
    event->when = hold_spacing (swoop_travelled_by (trip, time));
  else if (event->trigger == SWOOP_TRIGGER_EVERY_SECONDS)
    event->when = fmax (hold_time (swoop_trip_played_time (trip, time)), SWOOP_MIN_EVENT_SECONDS);
  else
    event->when = hold_time (time);
}

void
swoop_set_event_trigger (SwoopScene *draft, guint32 actor_id, guint32 event_id, SwoopTrigger trigger)
{
  g_autoptr (SwoopSchedule) schedule = swoop_schedule_new (draft, actor_id);
  int index = schedule ? swoop_actor_find_event (schedule->actor, event_id) : -1;
  SwoopCue *event;
  double time;

  if (index < 0 || swoop_actor_event (schedule->actor, index)->trigger == trigger ||
      (schedule->outline == NULL && trigger != SWOOP_TRIGGER_TIME && trigger != SWOOP_TRIGGER_EVERY_SECONDS))
    return;
  event = swoop_actor_event (swoop_scene_touch_actor (draft, actor_id), index);
  time = swoop_event_first_time (event, schedule->trip, schedule->outline);
  event->trigger = trigger;
  if (trigger == SWOOP_TRIGGER_EVERY && swoop_travelled_by (schedule->trip, time) < LEAST_SPACING)
    event->when = hold_spacing (draft->stage.grid);
  else if (trigger == SWOOP_TRIGGER_EVERY_SECONDS && time < 1 / draft->stage.fps)
    event->when = 1;
  else
    set_moment (event, schedule->trip, schedule->outline, time);
}

static gboolean
first_fires_at (const SwoopCue *event, const SwoopTrip *trip, const SwoopOutline *outline, double time)
{
  return fabs (swoop_event_first_time (event, trip, outline) - time) < SAME_TIME;
}

void
swoop_retime_event (SwoopCue *event, const SwoopTrip *trip, const SwoopOutline *outline, double time)
{
  if (event->trigger != SWOOP_TRIGGER_TIME && first_fires_at (event, trip, outline, time))
    return;
  set_moment (event, trip, outline, time);
  if (event->trigger == SWOOP_TRIGGER_AT && !first_fires_at (event, trip, outline, time))
    {
      event->trigger = SWOOP_TRIGGER_TIME;
      event->when = hold_time (time);
    }
}

void
swoop_append_timed_events (GArray *events, const SwoopCue *event, const GArray *times, double shift)
{
  for (guint i = 0; i < times->len; i++)
    {
      SwoopCue timed = *event;

      timed.id = i == 0 ? event->id : swoop_new_id ();
      timed.trigger = SWOOP_TRIGGER_TIME;
      timed.when = hold_time (g_array_index (times, double, i) - shift);
      g_array_append_val (events, timed);
    }
}

guint32
swoop_add_event_at_playhead (SwoopScene *draft, guint32 actor_id, double time)
{
  g_autoptr (SwoopSchedule) schedule = swoop_schedule_new (draft, actor_id);
  SwoopCue event = { .trigger = SWOOP_TRIGGER_AT };

  if (schedule == NULL || schedule->outline == NULL)
    return swoop_add_event_at_time (draft, actor_id, time, NULL);
  swoop_retime_event (&event, schedule->trip, schedule->outline, time);
  return add_event (draft, actor_id, event.trigger, event.when, NULL);
}
