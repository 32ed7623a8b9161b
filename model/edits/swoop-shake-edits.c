#include "model/edits/swoop-shake-edits.h"

#include "model/edits/swoop-draft.h"
#include "model/keying/swoop-track-edits.h"

#define SHAKE_PIXELS 12.0
#define SHAKE_FREQUENCY 20.0
#define SHAKE_SECONDS 0.4

/* The track rests at 1, so each move needs a key to keep it still. */
static void
give_still_wiggle (SwoopScene *draft, guint32 owner_id)
{
  for (guint i = 0; i < draft->actors->len; i++)
    if (swoop_actor_get_owner_id (swoop_scene_actor (draft, i)) == owner_id)
      {
        SwoopActor *move = swoop_touch_actor_at (draft, i);
        GArray *keys = move->tracks[SWOOP_TRACK_WIGGLE].keys;

        move->wiggle.amount = SHAKE_PIXELS;
        move->wiggle.frequency = SHAKE_FREQUENCY;
        g_array_set_size (keys, 0);
        g_array_append_vals (keys, &(SwoopTrackKey){ .id = swoop_new_id () }, 1);
      }
}

/* They would cut the shake short. @trip is the actor's. */
static void
remove_keys_between (SwoopActor *actor, const SwoopTrip *trip, double from, double to)
{
  const GArray *stops = trip->tracks[SWOOP_TRACK_WIGGLE];
  GArray *keys = actor->tracks[SWOOP_TRACK_WIGGLE].keys;
  g_autofree gboolean *doomed = g_new0 (gboolean, keys->len);

  for (guint i = 0; i < stops->len; i++)
    doomed[swoop_stop (stops, i)->key] =
        swoop_stop (stops, i)->arrive > from && swoop_stop (stops, i)->arrive < to;
  for (guint i = keys->len; i-- > 0;)
    if (doomed[i])
      g_array_remove_index (keys, i);
}

static void
key_strength (SwoopScene *draft, guint32 actor_id, double time, double value, SwoopEase ease)
{
  guint32 key_id = swoop_set_track_key (draft, actor_id, SWOOP_TRACK_WIGGLE, time, value, FALSE);
  SwoopActor *actor = swoop_scene_touch_actor (draft, actor_id);
  SwoopTrackKind track;
  int index = swoop_actor_find_track_key (actor, key_id, &track);

  if (index >= 0)
    swoop_track_key (&actor->tracks[track], (guint) index)->ease = ease;
}

void
swoop_add_shake (SwoopScene *draft, guint32 actor_id, double scene_time)
{
  const SwoopActor *actor = swoop_scene_find_actor (draft, actor_id);
  g_autoptr (SwoopTrip) trip = NULL;
  double time, just_before, rest, peak;

  if (actor->wiggle.amount == 0)
    give_still_wiggle (draft, swoop_actor_get_owner_id (actor));
  actor = swoop_scene_find_actor (draft, actor_id);
  trip = swoop_trip_new_in (draft, actor);
  time = swoop_track_time (actor, trip, SWOOP_TRACK_WIGGLE, scene_time);
  just_before = time - 1 / draft->stage.fps;
  rest = swoop_trip_track_value (trip, SWOOP_TRACK_WIGGLE, time + SHAKE_SECONDS);
  peak = rest + SHAKE_PIXELS / actor->wiggle.amount;

  remove_keys_between (swoop_scene_touch_actor (draft, actor_id), trip, time, time + SHAKE_SECONDS);
  if (just_before >= 0)
    swoop_set_track_key (draft, actor_id, SWOOP_TRACK_WIGGLE, just_before,
                         swoop_trip_track_value (trip, SWOOP_TRACK_WIGGLE, just_before), FALSE);
  key_strength (draft, actor_id, time, peak, (SwoopEase){ SWOOP_EASE_LINEAR });
  key_strength (draft, actor_id, time + SHAKE_SECONDS, rest, (SwoopEase){ SWOOP_EASE_QUAD, SWOOP_EASE_OUT });
}
