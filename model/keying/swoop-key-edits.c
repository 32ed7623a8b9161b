#include "model/keying/swoop-key-edits.h"

#include "model/base/swoop-number.h"
#include "model/keying/swoop-ease-split.h"
#include "model/keying/swoop-event-times.h"
#include "model/keying/swoop-schedule.h"
#include "model/timing/swoop-jumps.h"
#include "model/timing/swoop-pauses.h"

#define SAME_PLACE 1e-5 /* pixels */

double
swoop_key_scene_time (const SwoopScene *scene, guint32 actor_id, guint32 key_id)
{
  const SwoopActor *actor = swoop_scene_find_actor (scene, actor_id);
  const SwoopPath *path = swoop_scene_find_path (scene, actor->path_id);
  g_autoptr (SwoopTrip) trip = swoop_trip_new (actor, path);
  int event = swoop_actor_find_event (actor, key_id), index = swoop_actor_find_key (actor, key_id);
  const GArray *stops = trip->stops;
  gboolean own_period = FALSE;
  SwoopTrackKind track;

  if (event >= 0)
    return swoop_actor_scene_time (
        actor,
        swoop_trip_played_time (trip, swoop_event_first_time (swoop_actor_event (actor, (guint) event), trip,
                                                              path ? swoop_path_get_outline (path) : NULL)));
  if (index < 0 && (index = swoop_actor_find_track_key (actor, key_id, &track)) >= 0)
    {
      stops = trip->tracks[track];
      own_period = actor->tracks[track].own_period;
    }
  for (guint i = 0; i < stops->len && index >= 0; i++)
    if (swoop_stop (stops, i)->key == (guint) index)
      return swoop_actor_scene_time (
          actor, own_period ? swoop_stop (stops, i)->arrive
                            : swoop_trip_played_time (trip, swoop_stop (stops, i)->arrive));
  return NAN;
}

static guint32
insert_visit (SwoopSchedule *schedule, SwoopScene *draft, guint index, SwoopVisit visit)
{
  g_array_insert_val (schedule->visits, index, visit);
  swoop_schedule_write (schedule, draft);
  return visit.key.id;
}

static guint32
split_leg (SwoopSchedule *schedule, SwoopScene *draft, guint leg, double time, double distance)
{
  const SwoopStop *to = swoop_stop (schedule->trip->stops, leg), *from = to - 1;
  SwoopKey *next = &swoop_schedule_visit (schedule, leg)->key;
  SwoopKey key = swoop_key (swoop_schedule_place (schedule, distance));
  double reached = swoop_outline_place_to_distance (schedule->outline, key.at);

  key.pace = next->pace;
  key.pace_value = next->pace_value;
  key.ease = next->ease;
  if (to->arrive > from->leave)
    {
      double share = (time - from->leave) / (to->arrive - from->leave);

      key.jump = swoop_jump_part (&next->jump, share);
      next->jump = swoop_jump_part (&next->jump, 1 - share);
    }
  if (from->value == to->value)
    key.at = next->at;
  else if (to->arrive > from->leave && to->profile == NULL)
    swoop_ease_split (&to->ease, (time - from->leave) / (to->arrive - from->leave),
                      ((fabs (reached - distance) < 1e-3 ? distance : reached) - from->value) /
                          (to->value - from->value),
                      &key.ease, &next->ease);
  return insert_visit (schedule, draft, leg, (SwoopVisit){ key, time, time });
}

/* The nearest distance at or beyond @from, heading the way of @direction, of the point at @distance. */
static double
next_pass (double lap, double from, double direction, double distance)
{
  if (lap == 0)
    return distance;
  return distance + lap * (direction < 0 ? floor ((from - distance) / lap) : ceil ((from - distance) / lap));
}

static guint32
extend_trip (SwoopSchedule *schedule, SwoopScene *draft, double lap, double distance)
{
  const GArray *stops = schedule->trip->stops;
  const SwoopStop *last = swoop_last_stop (stops);
  double target = next_pass (lap, last->value, stops->len > 1 ? last->value - last[-1].value : 1, distance);
  SwoopKey key = swoop_key (swoop_schedule_place (schedule, target < 0 ? target + lap : target));

  g_array_append_val (swoop_scene_touch_actor (draft, schedule->actor->info.id)->keys, key);
  return key.id;
}

guint32
swoop_add_key_at_distance (SwoopScene *draft, guint32 actor_id, double distance)
{
  g_autoptr (SwoopSchedule) schedule = swoop_schedule_new (draft, actor_id);
  const GArray *stops;
  double lap;

  if (schedule == NULL || schedule->outline == NULL)
    return 0;
  stops = schedule->trip->stops;
  if (!schedule->outline->closed || schedule->outline->length == 0)
    distance = CLAMP (distance, 0, schedule->outline->length);
  /* A distance within the first lap stands for that point on any lap. */
  lap = schedule->outline->closed && distance <= schedule->outline->length ? schedule->outline->length : 0;

  for (guint i = 0; i < stops->len; i++)
    {
      double gap = swoop_stop (stops, i)->value - distance;

      if (fabs (lap > 0 ? remainder (gap, lap) : gap) < SAME_PLACE)
        return swoop_schedule_visit (schedule, i)->key.id;
    }
  for (guint leg = 1; leg < stops->len; leg++)
    {
      const SwoopStop *to = swoop_stop (stops, leg), *from = to - 1;
      double pass = next_pass (lap, from->value, to->value - from->value, distance);
      SwoopEase ease = swoop_stop_untied_ease (to);

      if (pass > fmin (from->value, to->value) && pass < fmax (from->value, to->value))
        return split_leg (
            schedule, draft, leg,
            swoop_lerp (from->leave, to->arrive,
                        swoop_ease_first_time (&ease, (pass - from->value) / (to->value - from->value))),
            pass);
    }
  return extend_trip (schedule, draft, lap, distance);
}

guint32
swoop_add_key_at_time (SwoopScene *draft, guint32 actor_id, double time)
{
  g_autoptr (SwoopSchedule) schedule = swoop_schedule_new (draft, actor_id);
  SwoopVisit *before, visit;
  guint next, nearest;

  if (schedule == NULL || schedule->outline == NULL)
    return 0;
  time = fmax (time, 0);
  next = swoop_stops_find_next (schedule->trip->stops, time);
  before = swoop_schedule_visit (schedule, next - 1);
  nearest = next < schedule->visits->len && before[1].arrive - time < time - before->arrive ? next : next - 1;
  if (fabs (swoop_schedule_visit (schedule, nearest)->arrive - time) < 0.5 / draft->stage.fps)
    return swoop_schedule_visit (schedule, nearest)->key.id;
  if (next < schedule->visits->len && time > before->leave + 1e-6)
    return split_leg (schedule, draft, next, time, swoop_stops_value_at (schedule->trip->stops, time));

  /* The actor is at rest. The part of a wait before the new key becomes a leg that stands still. */
  visit = (SwoopVisit){ swoop_key (before->key.at), time, fmax (time, before->leave) };
  if (time <= before->leave + 1e-6 && before->key.faces)
    {
      /* It faces its way only while it waits, so both keys wait. */
      visit.key.faces = TRUE;
      visit.key.face = before->key.face;
      before->leave = time;
    }
  else if (time <= before->leave + 1e-6)
    before->leave = before->arrive;
  return insert_visit (schedule, draft, next, visit);
}

void
swoop_slide_key (SwoopScene *draft, guint32 actor_id, guint32 key_id, double distance)
{
  g_autoptr (SwoopSchedule) schedule = swoop_schedule_new (draft, actor_id);
  SwoopTrackKind kind;
  int index;

  if (schedule == NULL || schedule->outline == NULL)
    return;
  index = swoop_actor_find_key (schedule->actor, key_id);
  if (index >= 0)
    {
      swoop_schedule_visit (schedule, (guint) index)->key.at = swoop_schedule_place (schedule, distance);
      swoop_schedule_write (schedule, draft);
      return;
    }
  index = swoop_actor_find_track_key (schedule->actor, key_id, &kind);
  if (index >= 0 && swoop_track_key (&schedule->actor->tracks[kind], (guint) index)->pinned)
    swoop_track_key (&swoop_scene_touch_actor (draft, actor_id)->tracks[kind], (guint) index)->when =
        swoop_schedule_place (schedule, distance);
  index = swoop_actor_find_event (schedule->actor, key_id);
  if (index >= 0 && swoop_actor_event (schedule->actor, (guint) index)->trigger == SWOOP_TRIGGER_AT)
    swoop_actor_event (swoop_scene_touch_actor (draft, actor_id), (guint) index)->when =
        swoop_lap_place (schedule->outline, distance);
}

/* Whether the key's time counts from the actor's start, on the actor's own clock. */
static gboolean
is_timed (const SwoopTrack *track, const SwoopTrackKey *key)
{
  return !track->own_period && !key->pinned;
}

/* Returns the time of the earliest timed key that is left. */
static double
delete_track_keys (SwoopActor *actor, const SwoopSelection *selection)
{
  double earliest = INFINITY;

  for (SwoopTrack *track = actor->tracks; track < actor->tracks + SWOOP_N_TRACKS; track++)
    {
      guint kept = 0;

      for (guint i = 0; i < track->keys->len; i++)
        {
          SwoopTrackKey key = *swoop_track_key (track, i);

          if (swoop_selection_has (selection, key.id))
            continue;
          *swoop_track_key (track, kept++) = key;
          earliest = is_timed (track, &key) ? fmin (earliest, key.when) : earliest;
        }
      if (kept == 0 && track->keys->len > 0)
        *track = (SwoopTrack){ .keys = track->keys };
      g_array_set_size (track->keys, kept);
    }
  return earliest;
}

/* Likewise. */
static double
delete_events (SwoopActor *actor, const SwoopSelection *selection)
{
  double earliest = INFINITY;
  guint kept = 0;

  for (guint i = 0; i < actor->events->len; i++)
    {
      SwoopCue event = *swoop_actor_event (actor, i);

      if (swoop_selection_has (selection, event.id))
        continue;
      *swoop_actor_event (actor, kept++) = event;
      earliest = event.trigger == SWOOP_TRIGGER_TIME ? fmin (earliest, event.when) : earliest;
    }
  g_array_set_size (actor->events, kept);
  return earliest;
}

static void
delete_visits (SwoopSchedule *schedule, SwoopScene *draft, const SwoopSelection *selection, double earliest)
{
  SwoopVisit *first = swoop_schedule_visit (schedule, 0);
  SwoopActor *actor;
  guint kept = 0;

  for (guint i = 0; i < schedule->visits->len; i++)
    if (!swoop_selection_has (selection, first[i].key.id))
      first[kept++] = first[i];
    else if (kept > 0 && i + 1 < schedule->visits->len)
      first[i + 1].key.jump = swoop_jump_merge (&first[i].key.jump, &first[i + 1].key.jump);
  if (kept == schedule->visits->len)
    return;
  g_array_set_size (schedule->visits, MAX (kept, 1));
  /* No track key or event can come before the start, so a new first key waits for as long as they need. */
  first->arrive = fmin (first->arrive, earliest);
  actor = swoop_schedule_write (schedule, draft);
  for (SwoopTrack *track = actor->tracks; first->arrive > 0 && track < actor->tracks + SWOOP_N_TRACKS;
       track++)
    for (guint i = 0; i < track->keys->len; i++)
      if (is_timed (track, swoop_track_key (track, i)))
        swoop_track_key (track, i)->when = swoop_round (swoop_track_key (track, i)->when - first->arrive, 9);
  for (guint i = 0; first->arrive > 0 && i < actor->events->len; i++)
    if (swoop_actor_event (actor, i)->trigger == SWOOP_TRIGGER_TIME)
      swoop_actor_event (actor, i)->when =
          swoop_round (swoop_actor_event (actor, i)->when - first->arrive, 9);
}

void
swoop_delete_keys (SwoopScene *draft, const SwoopSelection *selection)
{
  for (guint i = 0; i < draft->actors->len; i++)
    {
      guint32 id = swoop_scene_actor (draft, i)->info.id;
      g_autoptr (SwoopSchedule) schedule =
          swoop_selection_touches (selection, id) ? swoop_schedule_new (draft, id) : NULL;
      SwoopActor *actor;
      double earliest;

      if (schedule == NULL)
        continue;
      actor = swoop_scene_touch_actor (draft, id);
      earliest = fmin (delete_track_keys (actor, selection), delete_events (actor, selection));
      if (schedule->visits->len > 0)
        delete_visits (schedule, draft, selection, earliest);
    }
}

void
swoop_set_keys_ease (SwoopScene *draft, const SwoopSelection *selection, const SwoopEase *ease)
{
  SwoopEase chosen = *ease; /* it may belong to an actor that is about to be replaced */

  for (guint i = 0; i < draft->actors->len; i++)
    {
      const SwoopItemInfo *info = &swoop_scene_actor (draft, i)->info;
      SwoopActor *actor;

      if (!swoop_selection_touches (selection, info->id) || swoop_scene_is_locked (draft, info))
        continue;
      actor = swoop_scene_touch_actor (draft, info->id);
      for (guint k = 1; k < actor->keys->len; k++)
        if (swoop_selection_has (selection, swoop_actor_key (actor, k)->id))
          swoop_actor_key (actor, k)->ease = chosen;
      for (SwoopTrackKind kind = 0; kind < SWOOP_N_TRACKS; kind++)
        for (guint k = 0; swoop_track_holds_numbers (kind) && k < actor->tracks[kind].keys->len; k++)
          if (swoop_selection_has (selection, swoop_track_key (&actor->tracks[kind], k)->id))
            swoop_track_key (&actor->tracks[kind], k)->ease = chosen;
    }
}
