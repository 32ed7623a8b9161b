#include "model/keying/swoop-key-clipboard.h"

#include "model/base/swoop-number.h"
#include "model/keying/swoop-event-edits.h"
#include "model/keying/swoop-schedule.h"
#include "model/keying/swoop-track-edits.h"
#include "model/scene/swoop-references.h"
#include "model/timing/swoop-pauses.h"

typedef struct
{
  SwoopCue event;
  double time;
} CopiedEvent;

/* The keys copied from one actor, in order of time, with scene times. */
typedef struct
{
  guint32 actor_id;
  double from;
  GArray *visits;                 /* SwoopVisit */
  GArray *tracks[SWOOP_N_TRACKS]; /* SwoopTrackKey */
  GArray *events;                 /* CopiedEvent */
} Entry;

G_DEFINE_BOXED_TYPE (SwoopKeyClipboard, swoop_key_clipboard, swoop_key_clipboard_ref,
                     swoop_key_clipboard_unref)

static void
clear_entry (gpointer data)
{
  Entry *entry = data;

  g_array_unref (entry->visits);
  g_array_unref (entry->events);
  for (guint kind = 0; kind < SWOOP_N_TRACKS; kind++)
    g_array_unref (entry->tracks[kind]);
}

static void
count_key (SwoopKeyClipboard *clipboard, Entry *entry, double arrive, double leave)
{
  entry->from = fmin (entry->from, arrive);
  clipboard->from = fmin (clipboard->from, arrive);
  clipboard->to = fmax (clipboard->to, leave);
  clipboard->count++;
}

static void
copy_events (SwoopKeyClipboard *clipboard, Entry *entry, const SwoopActor *actor, const SwoopPath *path,
             const SwoopTrip *trip, const SwoopSelection *selection)
{
  entry->events = g_array_new (FALSE, FALSE, sizeof (CopiedEvent));
  for (guint i = 0; i < actor->events->len; i++)
    {
      CopiedEvent copied = { *swoop_actor_event (actor, i), swoop_actor_scene_start (actor) };

      if (!swoop_selection_has (selection, copied.event.id))
        continue;
      copied.time +=
          swoop_event_first_time (&copied.event, trip, path ? swoop_path_get_outline (path) : NULL);
      g_array_append_val (entry->events, copied);
      count_key (clipboard, entry, copied.time, copied.time);
    }
}

static void
copy_actor (SwoopKeyClipboard *clipboard, const SwoopScene *scene, const SwoopActor *actor,
            const SwoopSelection *selection)
{
  g_autoptr (SwoopTrip) trip = swoop_trip_new_in (scene, actor);
  Entry entry = { .actor_id = actor->info.id,
                  .from = INFINITY,
                  .visits = g_array_new (FALSE, FALSE, sizeof (SwoopVisit)) };

  for (guint i = 0; i < actor->keys->len; i++)
    {
      SwoopVisit visit = { *swoop_actor_key (actor, i),
                           swoop_actor_scene_start (actor) + swoop_stop (trip->stops, i)->arrive,
                           swoop_actor_scene_start (actor) + swoop_stop (trip->stops, i)->leave };

      if (!swoop_selection_has (selection, visit.key.id))
        continue;
      g_array_append_val (entry.visits, visit);
      count_key (clipboard, &entry, visit.arrive, visit.leave);
    }
  for (guint kind = 0; kind < SWOOP_N_TRACKS; kind++)
    {
      entry.tracks[kind] = g_array_new (FALSE, FALSE, sizeof (SwoopTrackKey));
      for (guint i = 0; i < trip->tracks[kind]->len; i++)
        {
          const SwoopStop *stop = swoop_stop (trip->tracks[kind], i);
          SwoopTrackKey key = *swoop_track_key (&actor->tracks[kind], stop->key);

          if (!swoop_selection_has (selection, key.id))
            continue;
          key.pinned = FALSE;
          key.when = swoop_actor_scene_start (actor) + stop->arrive;
          g_array_append_val (entry.tracks[kind], key);
          count_key (clipboard, &entry, key.when, key.when);
        }
    }
  copy_events (clipboard, &entry, actor, swoop_scene_find_path (scene, actor->path_id), trip, selection);
  if (isfinite (entry.from))
    g_array_append_val (clipboard->entries, entry);
  else
    clear_entry (&entry);
}

SwoopKeyClipboard *
swoop_key_clipboard_new (const SwoopScene *scene, const SwoopSelection *selection)
{
  g_autoptr (SwoopKeyClipboard) clipboard = g_rc_box_new (SwoopKeyClipboard);

  *clipboard = (SwoopKeyClipboard){ INFINITY, -INFINITY, 0, g_array_new (FALSE, FALSE, sizeof (Entry)) };
  g_array_set_clear_func (clipboard->entries, clear_entry);
  for (guint i = 0; i < scene->actors->len; i++)
    if (swoop_selection_touches (selection, swoop_scene_actor (scene, i)->info.id))
      copy_actor (clipboard, scene, swoop_scene_actor (scene, i), selection);
  return clipboard->count > 0 ? g_steal_pointer (&clipboard) : NULL;
}

SwoopKeyClipboard *
swoop_key_clipboard_ref (SwoopKeyClipboard *clipboard)
{
  return g_rc_box_acquire (clipboard);
}

static void
clear_clip (gpointer data)
{
  g_array_unref (((SwoopKeyClipboard *) data)->entries);
}

void
swoop_key_clipboard_unref (SwoopKeyClipboard *clipboard)
{
  g_rc_box_release_full (clipboard, clear_clip);
}

/* @shift takes the entry's times to the actor's own. A replaced key lends its id, which keeps `loop_from`
 * there. */
static void
paste_visits (const Entry *entry, SwoopSchedule *schedule, const SwoopScene *draft, double shift,
              SwoopSelection *pasted)
{
  const SwoopPath *path = swoop_scene_find_path (draft, schedule->actor->path_id);
  g_autoptr (GArray) old = g_array_copy (schedule->visits);
  double reach = 0.5 / draft->stage.fps;
  guint next = 0;

  g_array_set_size (schedule->visits, 0);
  for (guint i = 0; i < entry->visits->len; i++)
    {
      SwoopVisit visit = g_array_index (entry->visits, SwoopVisit, i);

      visit.arrive += shift;
      visit.leave += shift;
      visit.key.id = swoop_new_id ();
      if (!path->closed)
        visit.key.at = fmin (visit.key.at, swoop_path_count_segments (path));
      for (; next < old->len && g_array_index (old, SwoopVisit, next).arrive <= visit.arrive - reach; next++)
        g_array_append_val (schedule->visits, g_array_index (old, SwoopVisit, next));
      if (next < old->len && g_array_index (old, SwoopVisit, next).arrive < visit.arrive + reach)
        {
          visit.arrive = next == 0 ? 0 : visit.arrive;
          visit.key.id = g_array_index (old, SwoopVisit, next++).key.id;
        }
      g_array_append_val (schedule->visits, visit);
      swoop_selection_add (pasted, swoop_item (SWOOP_ITEM_KEY, schedule->actor->info.id, visit.key.id));
    }
  g_array_append_vals (schedule->visits, &g_array_index (old, SwoopVisit, next), old->len - next);
  for (guint i = 1; i < schedule->visits->len; i++)
    {
      SwoopVisit *visit = swoop_schedule_visit (schedule, i);

      visit[-1].leave = fmax (visit[-1].arrive, fmin (visit[-1].leave, visit->arrive));
    }
}

static void
paste_track (const GArray *keys, SwoopActor *actor, SwoopTrackKind kind, const SwoopSchedule *schedule,
             double shift, double fps, SwoopSelection *pasted)
{
  g_autoptr (GHashTable) replaced = g_hash_table_new (NULL, NULL);
  SwoopTrack *track = &actor->tracks[kind];
  guint kept = 0;

  for (guint i = 0; i < keys->len; i++)
    {
      SwoopTrackKey key = g_array_index (keys, SwoopTrackKey, i);

      key.id = swoop_new_id ();
      key.when = swoop_round (fmax (key.when + shift, 0), 9);
      g_hash_table_add (replaced, GUINT_TO_POINTER (swoop_track_key_at (schedule->actor, schedule->trip, kind,
                                                                        key.when, fps)));
      g_array_append_val (track->keys, key);
      swoop_selection_add (pasted, swoop_item (SWOOP_ITEM_TRACK_KEY, actor->info.id, key.id));
    }
  for (guint i = 0; i < track->keys->len; i++)
    if (!g_hash_table_contains (replaced, GUINT_TO_POINTER (swoop_track_key (track, i)->id)))
      *swoop_track_key (track, kept++) = *swoop_track_key (track, i);
  g_array_set_size (track->keys, kept);
}

/* Whether @event would fire along with @old, and so twice. */
static gboolean
repeats_event (const SwoopCue *event, const SwoopCue *old, const SwoopSchedule *schedule, double fps)
{
  if (event->name != old->name ||
      ((swoop_cue_repeats (event) || swoop_cue_repeats (old)) && event->trigger != old->trigger))
    return FALSE;
  return swoop_cue_repeats (event)
             ? event->when == old->when
             : fabs (swoop_event_first_time (old, schedule->trip, schedule->outline) - event->when) <
                   0.5 / fps;
}

static void
paste_events (const GArray *events, SwoopActor *actor, const SwoopSchedule *schedule, double shift,
              double fps, SwoopSelection *pasted)
{
  guint old_count = actor->events->len;

  for (guint i = 0; i < events->len; i++)
    {
      SwoopCue event = g_array_index (events, CopiedEvent, i).event;

      event.id = swoop_new_id ();
      if (!swoop_cue_repeats (&event) || (event.trigger == SWOOP_TRIGGER_EVERY && schedule->outline == NULL))
        {
          event.trigger = SWOOP_TRIGGER_TIME;
          event.when = swoop_round (fmax (g_array_index (events, CopiedEvent, i).time + shift, 0), 9);
        }
      for (guint old = old_count; old-- > 0;)
        if (repeats_event (&event, swoop_actor_event (actor, old), schedule, fps))
          {
            g_array_remove_index (actor->events, old);
            old_count--;
          }
      g_array_append_val (actor->events, event);
      swoop_selection_add (pasted, swoop_item (SWOOP_ITEM_EVENT, actor->info.id, event.id));
    }
}

static guint32
get_target (const SwoopKeyClipboard *clipboard, guint index, guint32 actor_id)
{
  return clipboard->entries->len == 1 && actor_id != 0
             ? actor_id
             : g_array_index (clipboard->entries, Entry, index).actor_id;
}

SwoopSelection *
swoop_key_clipboard_paste (const SwoopKeyClipboard *clipboard, SwoopScene *draft, guint32 actor_id,
                           double scene_time)
{
  SwoopSelection *pasted = swoop_selection_new ();
  double shift = scene_time - clipboard->from;

  for (guint i = 0; i < clipboard->entries->len; i++)
    {
      const SwoopActor *actor = swoop_scene_find_actor (draft, get_target (clipboard, i, actor_id));

      if (actor != NULL && !swoop_scene_is_locked (draft, &actor->info))
        shift = fmax (shift,
                      swoop_actor_scene_time (actor, 0) - g_array_index (clipboard->entries, Entry, i).from);
    }
  for (guint i = 0; i < clipboard->entries->len; i++)
    {
      const Entry *entry = &g_array_index (clipboard->entries, Entry, i);
      g_autoptr (SwoopSchedule) schedule = swoop_schedule_new (draft, get_target (clipboard, i, actor_id));
      SwoopActor *actor;
      double own_shift;

      if (schedule == NULL)
        continue;
      /* The earliest key goes where the actor's clock then is, which lags if it stops to turn or is held. */
      own_shift = swoop_trip_clock_time (schedule->trip,
                                         swoop_actor_own_time (schedule->actor, entry->from + shift)) -
                  entry->from + swoop_actor_scene_start (schedule->actor);
      if (schedule->outline != NULL)
        paste_visits (entry, schedule, draft, own_shift - swoop_actor_scene_start (schedule->actor), pasted);
      actor = swoop_schedule_write (schedule, draft);
      for (SwoopTrackKind kind = 0; kind < SWOOP_N_TRACKS; kind++)
        paste_track (entry->tracks[kind], actor, kind, schedule, own_shift - swoop_actor_scene_start (actor),
                     draft->stage.fps, pasted);
      paste_events (entry->events, actor, schedule, own_shift - swoop_actor_scene_start (actor),
                    draft->stage.fps, pasted);
      swoop_sort_track_keys (draft, actor);
    }
  /* A key's target or an event's template may have gone since it was copied. */
  swoop_scene_clear_lost_references (draft);
  return pasted;
}
