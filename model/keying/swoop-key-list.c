#include "model/keying/swoop-key-list.h"

#include "model/keying/swoop-event-times.h"
#include "model/timing/swoop-pauses.h"
#include "model/timing/swoop-ramps.h"

/* @timed comes with the time on its own clock. */
static void
add (GArray *list, const SwoopActor *actor, const SwoopTrip *trip, SwoopTimedItem timed)
{
  timed.pauses = timed.pauses && (trip->pauses->len > 0 || swoop_trip_has_ramps (trip));
  if (timed.pauses)
    timed.time = swoop_trip_played_time (trip, timed.time);
  timed.own_time = timed.time;
  timed.time = swoop_actor_scene_time (actor, timed.time);
  g_array_append_val (list, timed);
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  double gap = ((const SwoopTimedItem *) a)->time - ((const SwoopTimedItem *) b)->time;

  return (gap > 1e-9) - (gap < -1e-9);
}

void
swoop_sort_timed_items (GArray *list)
{
  g_array_sort (list, compare_times);
}

GArray *
swoop_list_trip_keys (const SwoopActor *actor, const SwoopPath *path, const SwoopTrip *trip)
{
  g_autoptr (GArray) events =
      swoop_event_stops_new (actor, trip, path ? swoop_path_get_outline (path) : NULL);
  GArray *list = g_array_new (FALSE, FALSE, sizeof (SwoopTimedItem));

  for (guint i = 0; i < actor->keys->len; i++)
    {
      const SwoopStop *stop = swoop_stop (trip->stops, i);
      SwoopItem item = swoop_item (SWOOP_ITEM_KEY, actor->info.id, swoop_actor_key (actor, stop->key)->id);

      add (list, actor, trip, (SwoopTimedItem){ item, stop->arrive, -1, .pauses = TRUE });
    }
  for (int kind = 0; kind < SWOOP_N_TRACKS; kind++)
    for (guint i = 0; i < trip->tracks[kind]->len; i++)
      {
        const SwoopTrack *track = &actor->tracks[kind];
        const SwoopStop *stop = swoop_stop (trip->tracks[kind], i);
        const SwoopTrackKey *key = swoop_track_key (track, stop->key);
        SwoopItem item = swoop_item (SWOOP_ITEM_TRACK_KEY, actor->info.id, key->id);

        add (list, actor, trip,
             (SwoopTimedItem){ item, stop->arrive, kind, .pauses = !track->own_period, .tied = key->pinned });
      }
  for (guint i = 0; i < events->len; i++)
    {
      const SwoopStop *stop = swoop_stop (events, i);
      const SwoopCue *event = swoop_actor_event (actor, stop->key);
      SwoopItem item = swoop_item (SWOOP_ITEM_EVENT, actor->info.id, event->id);

      add (list, actor, trip,
           (SwoopTimedItem){ item, stop->arrive, -1, .pauses = TRUE,
                             .tied = event->trigger != SWOOP_TRIGGER_TIME });
    }
  swoop_sort_timed_items (list);
  return list;
}

GArray *
swoop_list_keys_by_time (const SwoopPreviewActor *previewed)
{
  return swoop_list_trip_keys (previewed->actor, previewed->path, previewed->trip);
}
