#include "model/keying/swoop-tint-edits.h"

#include "model/base/swoop-number.h"
#include "model/keying/swoop-key-edits.h"
#include "model/keying/swoop-track-edits.h"

#define N_CHANNELS 3

static const SwoopTrackKind tracks[N_CHANNELS] = { SWOOP_TRACK_TINT_RED, SWOOP_TRACK_TINT_GREEN,
                                                   SWOOP_TRACK_TINT_BLUE };

gboolean
swoop_actor_has_tint (const SwoopActor *actor)
{
  for (int i = 0; i < N_CHANNELS; i++)
    if (actor->tracks[tracks[i]].keys->len > 0)
      return TRUE;
  return FALSE;
}

SwoopColor
swoop_actor_get_tint (const SwoopActor *actor, const SwoopTrip *trip, double scene_time)
{
  double values[N_CHANNELS];

  for (int i = 0; i < N_CHANNELS; i++)
    {
      double value =
          swoop_trip_track_value (trip, tracks[i], swoop_track_time (actor, trip, tracks[i], scene_time));

      values[i] = CLAMP (value, 0, 1);
    }
  return (SwoopColor){ values[0], values[1], values[2] };
}

static guint32
find_key (const SwoopActor *actor, const SwoopTrip *trip, SwoopTrackKind track, double scene_time, double fps)
{
  return swoop_track_key_at (actor, trip, track, swoop_track_time (actor, trip, track, scene_time), fps);
}

gboolean
swoop_actor_has_tint_key (const SwoopActor *actor, const SwoopTrip *trip, double scene_time, double fps)
{
  for (int i = 0; i < N_CHANNELS; i++)
    if (find_key (actor, trip, tracks[i], scene_time, fps) != 0)
      return TRUE;
  return FALSE;
}

void
swoop_set_tint_key (SwoopScene *draft, guint32 actor_id, double scene_time, SwoopColor tint, gboolean anchor)
{
  g_autoptr (SwoopActor) actor = swoop_actor_copy (swoop_scene_find_actor (draft, actor_id));
  g_autoptr (SwoopTrip) trip = swoop_trip_new_in (draft, actor);
  double values[N_CHANNELS] = { tint.red, tint.green, tint.blue };

  for (int i = 0; i < N_CHANNELS; i++)
    swoop_set_track_key (draft, actor_id, tracks[i], swoop_track_time (actor, trip, tracks[i], scene_time),
                         swoop_round (values[i], 3), anchor);
}

void
swoop_delete_tint_key (SwoopScene *draft, guint32 actor_id, double scene_time)
{
  const SwoopActor *actor = swoop_scene_find_actor (draft, actor_id);
  g_autoptr (SwoopTrip) trip = swoop_trip_new_in (draft, actor);
  g_autoptr (SwoopSelection) keys = swoop_selection_new ();

  for (int i = 0; i < N_CHANNELS; i++)
    {
      guint32 id = find_key (actor, trip, tracks[i], scene_time, draft->stage.fps);

      if (id != 0)
        swoop_selection_add (keys, swoop_item (SWOOP_ITEM_TRACK_KEY, actor_id, id));
    }
  swoop_delete_keys (draft, keys);
}

/* The id of the track's key at the same time or place as @like, or 0. */
static guint32
find_sibling (const SwoopTrack *track, const SwoopTrackKey *like)
{
  for (guint i = 0; i < track->keys->len; i++)
    if (swoop_track_key (track, i)->pinned == like->pinned && swoop_track_key (track, i)->when == like->when)
      return swoop_track_key (track, i)->id;
  return 0;
}

SwoopSelection *
swoop_selection_toggle_with_tint (const SwoopScene *scene, const SwoopSelection *selection, SwoopItem item)
{
  const SwoopActor *actor =
      item.kind == SWOOP_ITEM_TRACK_KEY ? swoop_scene_find_actor (scene, item.owner) : NULL;
  SwoopSelection *result = swoop_selection_toggle (selection, item);
  SwoopTrackKind kind = SWOOP_TRACK_X;
  int index = actor ? swoop_actor_find_track_key (actor, item.id, &kind) : -1;

  if (index < 0 || !swoop_track_is_tint (kind))
    return result;
  for (int i = 0; i < N_CHANNELS; i++)
    {
      guint32 id =
          find_sibling (&actor->tracks[tracks[i]], swoop_track_key (&actor->tracks[kind], (guint) index));

      if (id != 0 && swoop_selection_has (result, id) != swoop_selection_has (result, item.id))
        {
          g_autoptr (SwoopSelection) before = result;

          result = swoop_selection_toggle (before, swoop_item (SWOOP_ITEM_TRACK_KEY, item.owner, id));
        }
    }
  return result;
}
