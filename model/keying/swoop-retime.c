#include "keying/swoop-retime.h"

#include "keying/swoop-event-edits.h"
#include "keying/swoop-schedule.h"
#include "keying/swoop-track-edits.h"
#include "swoop-limits.h"
#include "swoop-number.h"

/* What is asked of the selected keys: one at scene time t moves by offset + t * slope, and then its wait
 * grows by `longer`. */
typedef struct
{
  const SwoopSelection *selection;
  double offset, slope, longer;
  gboolean ripple;
  double frame;
} Request;

typedef struct
{
  double arrive, leave;
  gboolean led; /* whether it is selected, or follows a key that is */
} Shift;

/* A track key or an event. */
typedef struct
{
  guint row, index; /* the row is a track, or EVENTS */
  double time, shift;
  gboolean selected, pinned;
} Mark;

#define EVENTS SWOOP_N_TRACKS

/* How far each of one actor's stops would move. Any share of that is a retiming too. */
typedef struct
{
  SwoopSchedule *schedule;
  Shift *visits;
  GArray *marks;
  double start;
} Plan;

static void
plan_free (gpointer data)
{
  Plan *plan = data;

  swoop_schedule_free (plan->schedule);
  g_free (plan->visits);
  g_array_unref (plan->marks);
  g_free (plan);
}

static double
asked_shift (const Plan *plan, const Request *request, double time)
{
  return request->offset + (plan->schedule->actor->start + time) * request->slope;
}

static void
plan_visits (Plan *plan, const Request *request)
{
  plan->visits = g_new0 (Shift, plan->schedule->trip->stops->len);
  for (guint i = 0; i < plan->schedule->visits->len; i++)
    {
      const SwoopVisit *visit = swoop_schedule_visit (plan->schedule, i);

      if (swoop_selection_has (request->selection, visit->key.id))
        plan->visits[i] = (Shift){ asked_shift (plan, request, visit->arrive),
                                   asked_shift (plan, request, visit->leave) + request->longer, TRUE };
      else if (request->ripple && i > 0)
        plan->visits[i] =
            (Shift){ plan->visits[i - 1].leave, plan->visits[i - 1].leave, plan->visits[i - 1].led };
    }
  plan->start = plan->visits[0].arrive;
}

/* How far the path's keys push a mark at @time; NAN if none does. */
static double
pushed_shift (const Plan *plan, double time)
{
  guint last = swoop_stops_find_next (plan->schedule->trip->stops, time + 1e-6) - 1;
  const SwoopStop *stop = swoop_stop (plan->schedule->trip->stops, last);
  const Shift *shift = &plan->visits[last];

  if (!shift->led)
    return NAN;
  if (time < stop->arrive + 1e-6)
    return shift->arrive;
  return time < stop->leave
             ? swoop_lerp (shift->arrive, shift->leave, (time - stop->arrive) / (stop->leave - stop->arrive))
             : shift->leave;
}

static void
plan_row (Plan *plan, const Request *request, guint row, const GArray *stops)
{
  const SwoopActor *actor = plan->schedule->actor;
  gboolean own_period = row != EVENTS && actor->tracks[row].own_period;
  double leader = NAN;

  for (guint i = 0; i < stops->len; i++)
    {
      Mark mark = { row, swoop_stop (stops, i)->key, swoop_stop (stops, i)->arrive };
      double pushed = request->ripple && !own_period ? pushed_shift (plan, mark.time) : NAN;

      if (row == EVENTS)
        {
          mark.selected = swoop_selection_has (request->selection, swoop_actor_event (actor, mark.index)->id);
          mark.pinned = swoop_actor_event (actor, mark.index)->trigger != SWOOP_TRIGGER_TIME;
        }
      else
        {
          mark.selected =
              swoop_selection_has (request->selection, swoop_track_key (&actor->tracks[row], mark.index)->id);
          mark.pinned = swoop_track_key (&actor->tracks[row], mark.index)->pinned;
        }
      if (mark.selected)
        mark.shift = leader = asked_shift (plan, request, mark.time);
      else if (request->ripple && !isnan (leader))
        mark.shift = leader;
      else if (!isnan (pushed))
        mark.shift = pushed;
      else if (own_period || mark.time == 0)
        mark.shift = plan->start;
      /* What is tied to the path goes wherever the path's keys take it. */
      if (mark.selected || !mark.pinned)
        g_array_append_val (plan->marks, mark);
    }
}

static void
plan_marks (Plan *plan, const Request *request)
{
  const SwoopSchedule *schedule = plan->schedule;
  g_autoptr (GArray) events = swoop_event_stops_new (schedule->actor, schedule->trip, schedule->outline);

  plan->marks = g_array_new (FALSE, FALSE, sizeof (Mark));
  for (guint kind = 0; kind < SWOOP_N_TRACKS; kind++)
    plan_row (plan, request, kind, schedule->trip->tracks[kind]);
  plan_row (plan, request, EVENTS, events);
}

/* The share at which a @gap that shrinks by @closing is down to @least, or to what it is if that is less. */
static double
share_until (double gap, double closing, double least)
{
  return closing > 1e-12 ? fmax (gap - least, 0) / closing : 1;
}

static double
possible_share (const Plan *plan, const Request *request)
{
  const SwoopTrip *trip = plan->schedule->trip;
  double share = 1;

  for (guint i = 1; i < trip->stops->len; i++)
    share = fmin (share,
                  share_until (swoop_stop (trip->stops, i)->arrive - swoop_stop (trip->stops, i - 1)->leave,
                               plan->visits[i - 1].leave - plan->visits[i].arrive, request->frame));
  for (guint i = 0; i < plan->marks->len; i++)
    {
      const Mark *mark = &g_array_index (plan->marks, Mark, i);

      share = fmin (share, share_until (mark->time, plan->start - mark->shift, 0));
    }
  return share;
}

static gboolean
first_passes_at (const SwoopTrip *trip, const SwoopOutline *outline, double place, double time)
{
  guint leg;

  return fabs (swoop_stops_first_time (
                   trip->stops,
                   swoop_trip_reach (trip, outline, swoop_outline_place_to_distance (outline, place)), &leg) -
               time) < 1e-5;
}

/* The key takes the place where the actor is at @time. If the actor has been there before, no place gives
 * that time, and the key is freed. */
static void
repin (SwoopTrackKey *key, const SwoopSchedule *schedule, const SwoopTrip *trip, double time)
{
  if (first_passes_at (trip, schedule->outline, key->when, time))
    return;
  key->when = swoop_schedule_place (schedule, swoop_stops_value_at (trip->stops, time));
  key->pinned = first_passes_at (trip, schedule->outline, key->when, time);
  if (!key->pinned)
    key->when = time;
}

static void
carry_out (const Plan *plan, double share, SwoopScene *draft)
{
  const SwoopSchedule *schedule = plan->schedule;
  g_autoptr (SwoopTrip) trip = NULL;
  SwoopActor *actor;

  for (guint i = 0; i < schedule->visits->len; i++)
    {
      swoop_schedule_visit (schedule, i)->arrive += share * plan->visits[i].arrive;
      swoop_schedule_visit (schedule, i)->leave += share * plan->visits[i].leave;
    }
  actor = swoop_schedule_write (schedule, draft);
  trip = swoop_trip_new_in (draft, actor);
  for (guint i = 0; i < plan->marks->len; i++)
    {
      const Mark *mark = &g_array_index (plan->marks, Mark, i);
      double shift = share * (mark->shift - plan->start);
      double time = swoop_round (fmax (mark->time + shift, 0), 9);

      if (!mark->pinned && shift == 0)
        continue;
      if (mark->row == EVENTS)
        swoop_retime_event (swoop_actor_event (actor, mark->index), trip, schedule->outline, time);
      else if (mark->pinned)
        repin (swoop_track_key (&actor->tracks[mark->row], mark->index), schedule, trip, time);
      else
        swoop_track_key (&actor->tracks[mark->row], mark->index)->when = time;
    }
  swoop_sort_track_keys (draft, actor);
}

/* Returns the share of the request that could be met. */
static double
retime (SwoopScene *draft, Request request)
{
  g_autoptr (GPtrArray) plans = g_ptr_array_new_with_free_func (plan_free);
  double share = 1;

  request.frame = 1 / draft->stage.fps;
  for (guint i = 0; i < draft->actors->len; i++)
    {
      const SwoopLabel *label = &swoop_scene_actor (draft, i)->label;
      Plan *plan;

      if (label->locked || !swoop_selection_touches (request.selection, label->id))
        continue;
      plan = g_new0 (Plan, 1);
      plan->schedule = swoop_schedule_new (draft, label->id);
      plan_visits (plan, &request);
      plan_marks (plan, &request);
      share = fmin (share, possible_share (plan, &request));
      g_ptr_array_add (plans, plan);
    }
  if (share > 0 && (request.offset != 0 || request.slope != 0 || request.longer != 0))
    for (guint i = 0; i < plans->len; i++)
      carry_out (g_ptr_array_index (plans, i), share, draft);
  return share;
}

double
swoop_move_keys (SwoopScene *draft, const SwoopSelection *selection, double seconds, gboolean ripple)
{
  return seconds * retime (draft, (Request){ selection, .offset = seconds, .ripple = ripple });
}

double
swoop_stretch_keys (SwoopScene *draft, const SwoopSelection *selection, double pivot, double factor,
                    gboolean ripple)
{
  g_return_val_if_fail (factor > 0, 1);

  return 1 + (factor - 1) * retime (draft, (Request){ selection, .offset = pivot * (1 - factor),
                                                      .slope = factor - 1, .ripple = ripple });
}

void
swoop_move_actors (SwoopScene *draft, const SwoopSelection *selection, double seconds)
{
  for (guint i = 0; i < draft->actors->len && seconds != 0; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (draft, i);
      double start = swoop_round (actor->start + seconds, 9);

      if (!actor->label.locked && swoop_selection_has (selection, actor->label.id))
        swoop_scene_touch_actor (draft, actor->label.id)->start =
            CLAMP (start, -SWOOP_MAX_SECONDS, SWOOP_MAX_SECONDS);
    }
}

static double
retime_one (SwoopScene *draft, guint32 actor_id, guint32 key_id, Request request)
{
  g_autoptr (SwoopSelection) selection = swoop_selection_new ();

  swoop_selection_add (selection, swoop_item (SWOOP_ITEM_KEY, actor_id, key_id));
  request.selection = selection;
  return retime (draft, request);
}

void
swoop_set_key_wait (SwoopScene *draft, guint32 actor_id, guint32 key_id, double wait, gboolean ripple)
{
  const SwoopActor *actor = swoop_scene_find_actor (draft, actor_id);
  int index = actor ? swoop_actor_find_key (actor, key_id) : -1;

  if (index >= 0)
    retime_one (draft, actor_id, key_id,
                (Request){ .longer = fmax (wait, 0) - swoop_actor_key (actor, (guint) index)->wait,
                           .ripple = ripple });
}

void
swoop_set_leg_speed (SwoopScene *draft, guint32 actor_id, guint32 key_id, double speed, gboolean ripple)
{
  g_autoptr (SwoopSchedule) schedule = swoop_schedule_new (draft, actor_id);
  int index = schedule ? swoop_actor_find_key (schedule->actor, key_id) : -1;
  const SwoopStop *to;
  SwoopKey *key;
  double later;

  if (index < 1)
    return;
  to = swoop_stop (schedule->trip->stops, (guint) index);
  speed = CLAMP (swoop_round (speed, 6), SWOOP_MIN_SPEED, SWOOP_MAX_SPEED);
  later = to[-1].leave + fabs (to->value - to[-1].value) / speed - to->arrive;
  if (to->value == to[-1].value ||
      retime_one (draft, actor_id, key_id, (Request){ .offset = later, .ripple = ripple }) < 1)
    return;
  key = swoop_actor_key (swoop_scene_touch_actor (draft, actor_id), (guint) index);
  key->pace = speed == schedule->actor->speed ? SWOOP_PACE_ACTOR : SWOOP_PACE_SPEED;
  key->pace_value = key->pace == SWOOP_PACE_SPEED ? speed : 0;
}
