#include "model/keying/swoop-track-edits.h"

#include "model/base/swoop-number.h"
#include "model/keying/swoop-ease-split.h"
#include "model/keying/swoop-schedule.h"
#include "model/timing/swoop-pauses.h"

double
swoop_track_time (const SwoopActor *actor, const SwoopTrip *trip, SwoopTrackKind track, double scene_time)
{
  const SwoopClock *clock = &trip->track_clocks[track];
  double time = fmax (swoop_actor_own_time (actor, scene_time), 0);

  if (!actor->tracks[track].own_period)
    time = swoop_trip_clock_time (trip, time);
  if (!clock->repeats || (actor->tracks[track].own_period && actor->tracks[track].keys->len < 2))
    return time;
  /* The frame at the very end of the first pass must not wrap round for the sake of a rounded duration. */
  return fabs (time - clock->length) < 1e-6 ? clock->length : swoop_clock_fold (clock, time);
}

guint32
swoop_track_key_at (const SwoopActor *actor, const SwoopTrip *trip, SwoopTrackKind track, double time,
                    double fps)
{
  const GArray *stops = trip->tracks[track];
  guint next = swoop_stops_find_next (stops, time + 1e-6);
  double before = next > 0 ? time - swoop_stop (stops, next - 1)->arrive : INFINITY;
  double after = next < stops->len ? swoop_stop (stops, next)->arrive - time : INFINITY;

  if (fmin (before, after) >= 0.5 / fps)
    return 0;
  return swoop_track_key (&actor->tracks[track], swoop_stop (stops, before <= after ? next - 1 : next)->key)
      ->id;
}

static double
hold_to_range (SwoopTrackKind track, double value)
{
  return CLAMP (swoop_round (value, 6), swoop_track_infos[track].min, swoop_track_infos[track].max);
}

/* A key on the curve leaves the curve as it is. One off it gives both its legs the ease that was there. */
static void
share_ease (const SwoopTrip *trip, SwoopTrackKind kind, const SwoopStop *to, SwoopTrackKey *key,
            SwoopTrackKey *next)
{
  const SwoopStop *from = to - 1;
  double on_curve = swoop_trip_track_value (trip, kind, key->when);
  double level = fabs (on_curve - key->value) <= 1e-6 ? on_curve : key->value;

  key->ease = next->ease;
  if (from->value != to->value && fabs (key->value - hold_to_range (kind, on_curve)) <= 1e-6)
    swoop_ease_split (&to->ease, (key->when - from->arrive) / (to->arrive - from->arrive),
                      (swoop_track_to_eased (kind, level) - from->value) / (to->value - from->value),
                      &key->ease, &next->ease);
}

guint32
swoop_set_track_key (SwoopScene *draft, guint32 actor_id, SwoopTrackKind track, double time, double value,
                     gboolean anchor)
{
  g_autoptr (SwoopSchedule) schedule = swoop_schedule_new (draft, actor_id);
  SwoopTrackKey key = { .when = swoop_round (fmax (time, 0), 9), .value = hold_to_range (track, value) };
  const GArray *stops;
  SwoopTrack *touched;
  guint next;

  if (schedule == NULL)
    return 0;
  key.id = swoop_track_key_at (schedule->actor, schedule->trip, track, key.when, draft->stage.fps);
  if (key.id != 0)
    {
      swoop_set_track_key_value (draft, actor_id, key.id, value);
      return key.id;
    }

  key.id = swoop_new_id ();
  stops = schedule->trip->tracks[track];
  next = swoop_stops_find_next (stops, key.when);
  touched = &swoop_scene_touch_actor (draft, actor_id)->tracks[track];
  if (anchor && stops->len == 0 && key.when >= 0.5 / draft->stage.fps)
    g_array_append_vals (
        touched->keys, &(SwoopTrackKey){ .id = swoop_new_id (), .value = swoop_track_infos[track].rest }, 1);
  if (next > 0 && next < stops->len)
    share_ease (schedule->trip, track, swoop_stop (stops, next), &key,
                swoop_track_key (touched, swoop_stop (stops, next)->key));
  g_array_insert_val (touched->keys, next < stops->len ? swoop_stop (stops, next)->key : touched->keys->len,
                      key);
  return key.id;
}

guint32
swoop_key_track (SwoopScene *draft, guint32 actor_id, SwoopTrackKind track, double time)
{
  g_autoptr (SwoopSchedule) schedule = swoop_schedule_new (draft, actor_id);
  guint32 id;

  if (schedule == NULL)
    return 0;
  id = swoop_track_key_at (schedule->actor, schedule->trip, track, time, draft->stage.fps);
  if (id != 0)
    return id;
  return swoop_set_track_key (
      draft, actor_id, track, time,
      swoop_trip_track_value (schedule->trip, track,
                              swoop_clock_fold (&schedule->trip->track_clocks[track], time)),
      FALSE);
}

guint32
swoop_set_clip_key (SwoopScene *draft, guint32 actor_id, double time, const char *clip)
{
  guint32 id = swoop_set_track_key (draft, actor_id, SWOOP_TRACK_CLIP, time, 0, FALSE);
  SwoopTrackKind kind;
  SwoopActor *actor;
  int index;

  if (id == 0)
    return 0;
  actor = swoop_scene_touch_actor (draft, actor_id);
  index = swoop_actor_find_track_key (actor, id, &kind);
  swoop_track_key (&actor->tracks[kind], (guint) index)->clip = g_intern_string (clip);
  return id;
}

void
swoop_set_track_key_value (SwoopScene *draft, guint32 actor_id, guint32 key_id, double value)
{
  const SwoopActor *actor = swoop_scene_find_actor (draft, actor_id);
  SwoopTrackKind kind = 0;
  int index = actor && !swoop_scene_is_locked (draft, &actor->info)
                  ? swoop_actor_find_track_key (actor, key_id, &kind)
                  : -1;

  if (index >= 0)
    swoop_track_key (&swoop_scene_touch_actor (draft, actor_id)->tracks[kind], (guint) index)->value =
        hold_to_range (kind, value);
}

void
swoop_pin_track_key (SwoopScene *draft, guint32 actor_id, guint32 key_id, gboolean pinned)
{
  g_autoptr (SwoopSchedule) schedule = swoop_schedule_new (draft, actor_id);
  SwoopTrackKind kind = 0;
  int index =
      schedule && schedule->outline ? swoop_actor_find_track_key (schedule->actor, key_id, &kind) : -1;
  const SwoopStop *stop;
  SwoopTrackKey *key;

  if (index < 0 || !swoop_track_key (&schedule->actor->tracks[kind], (guint) index)->pinned == !pinned)
    return;
  for (stop = swoop_stop (schedule->trip->tracks[kind], 0); stop->key != (guint) index;)
    stop++;
  key = swoop_track_key (&swoop_scene_touch_actor (draft, actor_id)->tracks[kind], (guint) index);
  key->pinned = pinned != FALSE;
  key->when =
      pinned ? swoop_schedule_place (schedule, swoop_stops_value_at (schedule->trip->stops, stop->arrive))
             : swoop_round (stop->arrive, 9);
}

void
swoop_sort_track_keys (const SwoopScene *draft, SwoopActor *touched)
{
  g_autoptr (SwoopTrip) trip = swoop_trip_new_in (draft, touched);

  for (SwoopTrackKind kind = 0; kind < SWOOP_N_TRACKS; kind++)
    {
      g_autoptr (GArray) old = g_array_copy (touched->tracks[kind].keys);

      for (guint i = 0; i < old->len; i++)
        *swoop_track_key (&touched->tracks[kind], i) =
            g_array_index (old, SwoopTrackKey, swoop_stop (trip->tracks[kind], i)->key);
    }
}
