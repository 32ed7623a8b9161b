#include "model/keying/swoop-trip-cut.h"

#include "model/base/swoop-number.h"
#include "model/keying/swoop-clean-time.h"
#include "model/keying/swoop-cut-check.h"
#include "model/keying/swoop-leg-split.h"
#include "model/keying/swoop-path-cut.h"
#include "model/timing/swoop-trip-builder.h"

#define ON_TIME 5e-7

typedef struct
{
  const SwoopSchedule *schedule;
  const SwoopTripCut *cut;
  GArray *tracks[SWOOP_N_TRACKS]; /* the stops of each: split, and later cut */
  gboolean cuts_motion;
} Cutting;

static void
clear_cutting (Cutting *cutting)
{
  for (SwoopTrackKind kind = 0; kind < SWOOP_N_TRACKS; kind++)
    g_clear_pointer (&cutting->tracks[kind], g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Cutting, clear_cutting)

static const SwoopClockCut *
get_track_cut (const Cutting *cutting, SwoopTrackKind kind)
{
  return cutting->schedule->actor->tracks[kind].own_period ? &cutting->cut->played : &cutting->cut->clock;
}

static GArray *
split_track (const Cutting *cutting, SwoopTrackKind kind)
{
  const SwoopTrackInfo *info = &swoop_track_infos[kind];
  const SwoopTrip *trip = cutting->schedule->trip;
  const SwoopClockCut *cut = get_track_cut (cutting, kind);
  GArray *stops;

  if (swoop_track_holds_numbers (kind))
    return swoop_split_legs (trip->tracks[kind], cut->from, cut->to, cutting->tracks[SWOOP_TRACK_ZOOM],
                             swoop_track_to_eased (kind, info->min), swoop_track_to_eased (kind, info->max));
  /* Each clip counts as a value of its own, which is jumped to. */
  stops = g_array_copy (trip->tracks[kind]);
  for (guint i = 0; i < stops->len; i++)
    {
      swoop_stop (stops, i)->value = i;
      swoop_stop (stops, i)->ease = (SwoopEase){ SWOOP_EASE_HOLD };
    }
  return stops;
}

/* The zoom goes first, since a pan may be tied to it. */
static gboolean
split_tracks (Cutting *cutting)
{
  cutting->tracks[SWOOP_TRACK_ZOOM] = split_track (cutting, SWOOP_TRACK_ZOOM);
  if (cutting->tracks[SWOOP_TRACK_ZOOM] == NULL)
    return FALSE;
  for (SwoopTrackKind kind = 0; kind < SWOOP_N_TRACKS; kind++)
    {
      if (kind != SWOOP_TRACK_ZOOM)
        cutting->tracks[kind] = split_track (cutting, kind);
      if (cutting->tracks[kind] == NULL)
        return FALSE;
    }
  return TRUE;
}

/* Lists the keys in the order of @stops. A pinned key keeps its place for now. */
static void
write_track (SwoopTrack *track, SwoopTrackKind kind, GArray *stops, double fps)
{
  const SwoopTrackInfo *info = &swoop_track_infos[kind];
  g_autoptr (GArray) old = g_array_copy (track->keys);
  g_autofree gboolean *smooth = g_new0 (gboolean, stops->len);

  g_array_set_size (track->keys, stops->len);
  for (guint i = 0; i < stops->len; i++)
    {
      const SwoopStop *stop = swoop_stop (stops, i);
      SwoopTrackKey *key = swoop_track_key (track, i);

      if (stop->key != SWOOP_ADDED_STOP)
        *key = g_array_index (old, SwoopTrackKey, stop->key);
      else if (stop->value == stop[-1].value)
        *key = (SwoopTrackKey){ .id = swoop_new_id (), .value = key[-1].value };
      else
        {
          double value = swoop_round (swoop_track_from_eased (kind, stop->value), 9);

          *key = (SwoopTrackKey){ .id = swoop_new_id (), .value = CLAMP (value, info->min, info->max) };
        }
      if (!key->pinned && key->when != stop->arrive)
        key->when = swoop_clean_time (stop->arrive, fps);
      smooth[i] = key->ease.family == SWOOP_EASE_SMOOTH;
    }
  if (!swoop_track_holds_numbers (kind))
    return;
  swoop_stops_restore_smooth (stops, smooth);
  for (guint i = 0; i < stops->len; i++)
    swoop_track_key (track, i)->ease = swoop_stop (stops, i)->ease;
}

static void
move_events (Cutting *cutting, SwoopActor *actor, double fps)
{
  const SwoopClockCut *cut = &cutting->cut->clock;

  for (guint i = 0; i < actor->events->len; i++)
    {
      SwoopCue *event = swoop_actor_event (actor, i);

      if (event->trigger != SWOOP_TRIGGER_TIME || event->when < cut->from - SWOOP_INSTANT)
        continue;
      if (event->when > cut->from + SWOOP_INSTANT && event->when < cut->to - SWOOP_INSTANT)
        cutting->cuts_motion = TRUE;
      event->when = swoop_clean_time (swoop_clock_cut_map (cut, event->when), fps);
    }
}

/* Moves each pinned key that would come at another time than it should to where the actor then is. Returns
 * whether there were any. */
static gboolean
move_pins (const Cutting *cutting, const SwoopScene *draft, SwoopActor *actor)
{
  g_autoptr (SwoopTrip) trip = swoop_trip_new_without_pauses (
      actor, swoop_scene_find_path (draft, actor->path_id), &(SwoopBudget){ &SWOOP_FULL_SCENE_BUDGET });
  gboolean any = FALSE;

  for (SwoopTrackKind kind = 0; kind < SWOOP_N_TRACKS; kind++)
    for (guint i = 0; i < trip->tracks[kind]->len; i++)
      {
        const SwoopStop *stop = swoop_stop (trip->tracks[kind], i);
        SwoopTrackKey *key = swoop_track_key (&actor->tracks[kind], stop->key);
        double wanted = swoop_stop (cutting->tracks[kind], stop->key)->arrive;

        if (!key->pinned || fabs (stop->arrive - wanted) < ON_TIME)
          continue;
        any = TRUE;
        key->when = swoop_schedule_place (cutting->schedule, swoop_stops_value_at (trip->stops, wanted));
      }
  return any;
}

/* A scene of just the schedule's actor and its path, to try the cut in. */
static SwoopScene *
isolate (const SwoopScene *scene, const SwoopActor *actor)
{
  SwoopScene *alone = swoop_scene_new ();
  const SwoopPath *path = swoop_scene_find_path (scene, actor->path_id);

  alone->stage.fps = scene->stage.fps;
  g_ptr_array_add (alone->actors, swoop_actor_ref (actor));
  if (path != NULL)
    g_ptr_array_add (alone->paths, swoop_path_ref (path));
  return alone;
}

SwoopActor *
swoop_cut_trip_time (const SwoopScene *scene, SwoopSchedule *schedule, const SwoopTripCut *cut,
                     gboolean *cuts_motion)
{
  g_auto (Cutting) cutting = { schedule, cut };
  g_autoptr (SwoopScene) draft = isolate (scene, schedule->actor);
  g_autoptr (SwoopTrip) trip = NULL;
  SwoopActor *actor;

  if (!split_tracks (&cutting))
    return NULL;
  if (schedule->outline != NULL &&
      !swoop_cut_path_keys (schedule, &cut->clock, cutting.tracks[SWOOP_TRACK_ZOOM], &cutting.cuts_motion))
    return NULL;
  actor = swoop_schedule_write (schedule, draft);
  for (SwoopTrackKind kind = 0; kind < SWOOP_N_TRACKS; kind++)
    {
      cutting.cuts_motion |= swoop_stops_change_within (cutting.tracks[kind], get_track_cut (&cutting, kind));
      swoop_stops_cut (cutting.tracks[kind], get_track_cut (&cutting, kind), FALSE);
      write_track (&actor->tracks[kind], kind, cutting.tracks[kind], draft->stage.fps);
    }
  move_events (&cutting, actor, draft->stage.fps);
  /* A pin that must be moved again has no place that gives its time. */
  if (schedule->outline != NULL && move_pins (&cutting, draft, actor))
    {
      if (move_pins (&cutting, draft, actor))
        return NULL;
    }
  trip = swoop_trip_new_in (draft, actor);
  if (!swoop_cut_is_exact (schedule->actor, schedule->trip, trip, cut))
    return NULL;
  *cuts_motion = cutting.cuts_motion;
  return swoop_actor_ref (actor);
}
