/* The sections for an event, and for finding and adding an actor's events. */
#include "widgets/inspector/swoop-sections.h"

#include "model/base/swoop-number.h"
#include "model/keying/swoop-event-edits.h"
#include "model/timing/swoop-pauses.h"

static gboolean
has_event (const SwoopInspected *inspected)
{
  return inspected->event != NULL;
}

static void
set_trigger (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  swoop_set_event_trigger (draft, inspected->actor->info.id, inspected->event->id,
                           (SwoopTrigger) value.number);
}

static const char *const triggers[] = { N_ ("At a time"), N_ ("At a place"), N_ ("Every few pixels"),
                                        N_ ("Every few seconds"), NULL };

/* Without a path, an event can only go by time. */
static gboolean
stands (const SwoopInspected *inspected)
{
  return !swoop_inspected_travels (inspected);
}

static SwoopValue
get_timing (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  return (SwoopValue){ inspected->event->trigger == SWOOP_TRIGGER_EVERY_SECONDS };
}

static void
set_timing (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  value.number = value.number > 0 ? SWOOP_TRIGGER_EVERY_SECONDS : SWOOP_TRIGGER_TIME;
  set_trigger (draft, inspected, row, value);
}

static const char *const timings[] = { N_ ("At a time"), N_ ("Every few seconds"), NULL };

static gboolean
is_timed (const SwoopInspected *inspected)
{
  return inspected->event->trigger == SWOOP_TRIGGER_TIME;
}

/* As a key's, it is shown as the time on the ruler. */
static SwoopValue
get_time (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  return (SwoopValue){ swoop_actor_scene_time (
      inspected->actor, swoop_trip_played_time (inspected->trip, inspected->event->when)) };
}

static void
set_time (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  double played = fmax (swoop_actor_own_time (inspected->actor, value.number), 0);
  SwoopCue *event = swoop_inspected_touch (inspected, draft, SWOOP_OF_EVENT);

  event->when = fmin (swoop_round (swoop_trip_clock_time (inspected->trip, played), 9), SWOOP_MAX_SECONDS);
}

#define FIRES_TIP N_ ("Once, or again after so many pixels or seconds")

static const SwoopFormRow event_rows[] = {
  { .name = "event-name",
    .member = SWOOP_EVENT_MEMBER (name),
    .tip = N_ ("What the game is told when it fires") },
  { &swoop_choice_control, "event-trigger", N_ ("Fires"), SWOOP_EVENT_MEMBER (trigger), .choices = triggers,
    .applies = swoop_inspected_travels, .set = set_trigger, .tip = FIRES_TIP },
  { &swoop_choice_control, "event-timing", N_ ("Fires"), .choices = timings, .applies = stands,
    .get = get_timing, .set = set_timing, .tip = FIRES_TIP },
  { &swoop_number_control, "event-time", N_ ("Time"), SWOOP_SECONDS (-SWOOP_MAX_SECONDS), .applies = is_timed,
    .get = get_time, .set = set_time, .tip = N_ ("When in the scene it falls") },
  { .name = "event", SWOOP_OTHER_FIELDS (SWOOP_OF_EVENT, swoop_event_fields) },
  { NULL },
};

const SwoopSection swoop_event_section = { SWOOP_PAGE_KEY, N_ ("Event"), has_event, event_rows,
                                           SWOOP_SCOPE_KEYS };

static gboolean
has_events (const SwoopInspected *inspected)
{
  return inspected->actor->events->len > 0;
}

static void
list_events (const SwoopInspected *inspected, GPtrArray *texts)
{
  for (guint i = 0; i < inspected->actor->events->len; i++)
    g_ptr_array_add (texts, (gpointer) swoop_actor_event (inspected->actor, i)->name);
}

static void
select_event (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  if (value.number > 0)
    swoop_document_select_item (
        swoop_editor_get_document (inspected->editor),
        swoop_item (SWOOP_ITEM_EVENT, inspected->actor->info.id,
                    swoop_actor_event (inspected->actor, (guint) value.number - 1)->id),
        FALSE);
}

static const char *const choose[] = { N_ ("Choose…"), NULL };
static const SwoopActionButton add[] = { { "edit.add-event", N_ ("Add Event at the Playhead") }, { NULL } };

static const SwoopFormRow events_rows[] = {
  { &swoop_choice_control, "events", N_ ("Edit"), .choices = choose,
    .data = &(const SwoopListFunc){ list_events }, .applies = has_events, .set = select_event, .single = TRUE,
    .tip = N_ ("Select one of its events") },
  { &swoop_wide_commands_control, "event-commands", .data = add },
  { NULL },
};

const SwoopSection swoop_events_section = { SWOOP_PAGE_TRACKS, N_ ("Events"), swoop_inspected_has_actor,
                                            events_rows, SWOOP_SCOPE_ACTORS };
