#include "model/keying/swoop-trip-cut.h"

#include "model/base/swoop-number.h"
#include "model/keying/swoop-clean-time.h"
#include "model/keying/swoop-cut-check.h"
#include "model/keying/swoop-cut-notes.h"
#include "model/keying/swoop-leg-split.h"
#include "model/keying/swoop-path-cut.h"
#include "model/scene/swoop-tied-ease.h"
#include "model/timing/swoop-trip-builder.h"

#define ON_TIME 5e-7

typedef struct
{
  const SwoopSchedule *schedule;
  const SwoopTripCut *cut;
  GArray *zoom;                   /* the zoom track's stops, split but not cut */
  GArray *tracks[SWOOP_N_TRACKS]; /* the stops that each is to have */
  guint notes;
} Cutting;

/* The most pixels that a tied leg of @stops goes while the logarithm of the zoom changes by one. */
static double
measure_leverage (const GArray *stops)
{
  double most = 0;

  for (guint i = 1; i < stops->len; i++)
    {
      const SwoopStop *to = swoop_stop (stops, i);

      for (guint k = 0; to->ties != NULL && k < to->ties->len; k++)
        {
          const SwoopTie *tie = &g_array_index (to->ties, SwoopTie, k);
          double share = swoop_ease_apply (&to->ease, tie->end) - swoop_ease_apply (&to->ease, tie->begin);
          double growth = tie->growth * (swoop_ease_apply (&tie->zoom, tie->last) -
                                         swoop_ease_apply (&tie->zoom, tie->first));

          most = fmax (most, fabs (share * (to->value - to[-1].value)) * (1 + 1 / fabs (growth)));
        }
    }
  return most;
}

/* An error in the logarithm shows in proportion to the zoom, and in any pan that is tied to it. */
static double
find_zoom_tolerance (const SwoopTrip *trip, double visible)
{
  const GArray *zoom = trip->tracks[SWOOP_TRACK_ZOOM];
  double leverage = measure_leverage (trip->stops), tolerance = visible;

  for (SwoopTrackKind kind = 0; kind < SWOOP_N_TRACKS; kind++)
    leverage = fmax (leverage, measure_leverage (trip->tracks[kind]));
  for (guint i = 0; i < zoom->len; i++)
    tolerance = fmin (tolerance, visible / exp (swoop_stop (zoom, i)->value));
  return leverage > 0 ? fmin (tolerance, SWOOP_SPLIT_SHARE * SWOOP_LEAST_PIXELS / leverage) : tolerance;
}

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
  SwoopSplitRules rules = { 0, swoop_track_to_eased (kind, info->min),
                            swoop_track_to_eased (kind, info->max) };
  GArray *stops;

  if (swoop_track_holds_numbers (kind))
    {
      rules.tolerance = SWOOP_SPLIT_SHARE * info->unit->least_seen;
      if (kind == SWOOP_TRACK_ZOOM)
        rules.tolerance = find_zoom_tolerance (trip, rules.tolerance);
      return swoop_split_legs (trip->tracks[kind], cut->from, cut->to, cutting->zoom, &rules, NULL);
    }
  /* Each clip counts as a value of its own, which is jumped to. */
  stops = g_array_copy (trip->tracks[kind]);
  for (guint i = 0; i < stops->len; i++)
    {
      swoop_stop (stops, i)->value = i;
      swoop_stop (stops, i)->ease = (SwoopEase){ SWOOP_EASE_HOLD };
    }
  return stops;
}

static GArray *
cut_track (Cutting *cutting, SwoopTrackKind kind)
{
  const SwoopTrip *trip = cutting->schedule->trip;
  GArray *stops;

  if (trip->track_clocks[kind].repeats)
    return g_array_copy (trip->tracks[kind]);
  stops = kind == SWOOP_TRACK_ZOOM ? g_array_copy (cutting->zoom) : split_track (cutting, kind);
  if (swoop_stops_change_within (stops, get_track_cut (cutting, kind)))
    cutting->notes |= SWOOP_NOTE_BIT (SWOOP_NOTE_MOTION_CUT);
  swoop_stops_cut (stops, get_track_cut (cutting, kind), FALSE);
  return stops;
}

/* Lists the keys in the order of @stops. A pinned key keeps its place for now. */
static void
write_track (SwoopTrack *track, SwoopTrackKind kind, GArray *stops, gboolean keeps_eases, double fps)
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
  if (keeps_eases)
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
        cutting->notes |= SWOOP_NOTE_BIT (SWOOP_NOTE_MOTION_CUT);
      event->when = swoop_clean_time (swoop_clock_cut_map (cut, event->when), fps);
    }
}

/* Mends each pinned key that would come at another time than it should: by moving it to where the actor then
 * is, or with @unpin by giving it that time. Returns whether there were any. */
static gboolean
mend_pins (const Cutting *cutting, SwoopScene *draft, SwoopActor *actor, gboolean unpin)
{
  g_autoptr (SwoopTrip) trip =
      swoop_trip_new_without_pauses (actor, swoop_scene_find_path (draft, actor->path_id), &(SwoopBudget){ &SWOOP_FULL_SCENE_BUDGET });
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
        key->pinned = !unpin;
        if (unpin)
          key->when = swoop_clean_time (wanted, draft->stage.fps);
        else
          key->when = swoop_schedule_place (cutting->schedule, swoop_stops_value_at (trip->stops, wanted));
      }
  return any;
}

guint
swoop_cut_trip_time (SwoopScene *draft, SwoopSchedule *schedule, const SwoopTripCut *cut)
{
  Cutting cutting = { schedule, cut };
  g_autoptr (GArray) zoom = split_track (&cutting, SWOOP_TRACK_ZOOM);
  g_autoptr (SwoopTrip) trip = NULL;
  SwoopActor *actor;

  cutting.zoom = zoom;
  if (schedule->outline != NULL)
    cutting.notes |= swoop_cut_path_keys (schedule, &cut->clock, cut->face, zoom);
  actor = swoop_schedule_write (schedule, draft);
  for (SwoopTrackKind kind = 0; kind < SWOOP_N_TRACKS; kind++)
    {
      cutting.tracks[kind] = cut_track (&cutting, kind);
      write_track (&actor->tracks[kind], kind, cutting.tracks[kind],
                   schedule->trip->track_clocks[kind].repeats || !swoop_track_holds_numbers (kind),
                   draft->stage.fps);
    }
  move_events (&cutting, actor, draft->stage.fps);
  /* Unpinning a zoom key changes a tied pan, and so when the other pins come. */
  if (schedule->outline != NULL && mend_pins (&cutting, draft, actor, FALSE))
    while (mend_pins (&cutting, draft, actor, TRUE))
      cutting.notes |= SWOOP_NOTE_BIT (SWOOP_NOTE_UNPINNED);
  for (SwoopTrackKind kind = 0; kind < SWOOP_N_TRACKS; kind++)
    g_array_unref (cutting.tracks[kind]);

  trip = swoop_trip_new_in (draft, actor);
  if (!swoop_cut_is_exact (schedule->actor, schedule->trip, trip, cut))
    cutting.notes |= SWOOP_NOTE_BIT (SWOOP_NOTE_INEXACT);
  return cutting.notes;
}
