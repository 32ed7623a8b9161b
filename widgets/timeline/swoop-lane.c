#include "widgets/timeline/swoop-lane.h"

#include "model/keying/swoop-event-times.h"
#include "model/preview/swoop-preview-moves.h"
#include "model/timing/swoop-pauses.h"
#include "model/timing/swoop-ramps.h"

SwoopLane
swoop_preview_actor_lane (const SwoopPreviewActor *previewed, int track)
{
  const SwoopTrip *trip = previewed->trip;
  SwoopLane lane = { .index = -1,
                     .previewed = previewed,
                     .actor = previewed->actor,
                     .trip = trip,
                     .stops = trip->stops,
                     .clock = &trip->clock,
                     .count = previewed->actor->keys->len,
                     .pauses = trip->pauses->len > 0 || swoop_trip_has_ramps (trip) };

  if (track < 0)
    return lane;
  lane.row = (SwoopTimelineRow){ SWOOP_ROW_TRACK, 0, track };
  lane.stops = trip->tracks[track];
  lane.clock = &trip->track_clocks[track];
  lane.count = lane.stops->len;
  lane.pauses = lane.pauses && !lane.actor->tracks[track].own_period;
  return lane;
}

static const GArray *
get_event_stops (const SwoopTimelineState *timeline, const SwoopPreviewActor *previewed)
{
  gpointer id = GUINT_TO_POINTER (previewed->actor->info.id);
  GArray *stops = g_hash_table_lookup (timeline->event_stops, id);

  if (stops == NULL)
    {
      stops = swoop_event_stops_new (previewed->actor, previewed->trip,
                                     previewed->path ? swoop_path_get_outline (previewed->path) : NULL);
      g_hash_table_insert (timeline->event_stops, id, stops);
    }
  return stops;
}

static SwoopLane
make_lane (const SwoopTimelineState *timeline, int index, SwoopTimelineRow row)
{
  SwoopLane lane =
      swoop_preview_actor_lane (swoop_preview_actor (swoop_document_get_preview (timeline->document),
                                                     timeline->tree->rows[row.node].index),
                                row.kind == SWOOP_ROW_TRACK ? (int) row.track : -1);

  lane.index = index;
  lane.row = row;
  if (row.kind == SWOOP_ROW_EVENTS)
    {
      lane.stops = get_event_stops (timeline, lane.previewed);
      lane.count = lane.stops->len;
    }
  else if (row.kind == SWOOP_ROW_COPIES)
    lane.count = 0;
  return lane;
}

SwoopLane
swoop_timeline_lane (const SwoopTimelineState *timeline, int row)
{
  return make_lane (timeline, row, *swoop_timeline_row (timeline, row));
}

static guint
list_layers (const SwoopTimelineState *timeline, const SwoopLane *lane, SwoopLane layers[SWOOP_MAX_LAYERS])
{
  guint count = 0;

  if (lane->row.kind != SWOOP_ROW_WAITS)
    layers[count++] = *lane;
  if (lane->row.kind != SWOOP_ROW_ACTOR || swoop_timeline_is_open (timeline, lane->actor->info.id))
    return count;
  if (lane->actor->events->len > 0)
    layers[count++] =
        make_lane (timeline, lane->index, (SwoopTimelineRow){ SWOOP_ROW_EVENTS, lane->row.node });
  for (SwoopTrackKind track = 0; track < SWOOP_N_TRACKS; track++)
    if (lane->trip->tracks[track]->len > 0)
      layers[count++] =
          make_lane (timeline, lane->index, (SwoopTimelineRow){ SWOOP_ROW_TRACK, lane->row.node, track });
  return count;
}

gboolean
swoop_lane_has_blocks (const SwoopLane *lane)
{
  return lane->row.kind == SWOOP_ROW_ACTOR && swoop_preview_actor_has_moves (lane->previewed);
}

guint
swoop_timeline_list_layers (const SwoopTimelineState *timeline, const SwoopLane *lane,
                            SwoopLane layers[SWOOP_MAX_LAYERS])
{
  return swoop_lane_has_blocks (lane) ? 0 : list_layers (timeline, lane, layers);
}

guint
swoop_timeline_list_move_layers (const SwoopTimelineState *timeline, int row, const SwoopPreviewActor *move,
                                 SwoopLane layers[SWOOP_MAX_LAYERS])
{
  guint32 id = move->actor->info.id;
  guint node = (guint) swoop_scene_tree_find (timeline->tree, id);
  SwoopLane lane = make_lane (timeline, row, (SwoopTimelineRow){ SWOOP_ROW_ACTOR, node });

  return swoop_timeline_is_open (timeline, id) ? 0 : list_layers (timeline, &lane, layers);
}

double
swoop_lane_get_last_time (const SwoopLane *lane)
{
  gboolean own_period = lane->row.kind == SWOOP_ROW_TRACK && lane->actor->tracks[lane->row.track].own_period;
  double length = swoop_preview_move_get_length (lane->previewed);

  if (isinf (length) || (own_period && swoop_preview_move_get_successor (lane->previewed) == NULL))
    return INFINITY;
  return swoop_actor_scene_time (lane->actor, length);
}

double
swoop_lane_scene_time (const SwoopLane *lane, double clock_time)
{
  return swoop_actor_scene_time (lane->actor,
                                 lane->pauses ? swoop_trip_played_time (lane->trip, clock_time) : clock_time);
}

double
swoop_lane_clock_time (const SwoopLane *lane, double scene_time)
{
  double time = swoop_actor_own_time (lane->actor, scene_time);

  return lane->pauses && isfinite (time) ? swoop_trip_clock_time (lane->trip, time) : time;
}

double
swoop_lane_x (const SwoopTimelineState *timeline, const SwoopLane *lane, double clock_time)
{
  return swoop_timeline_x (timeline, swoop_lane_scene_time (lane, clock_time));
}

gboolean
swoop_lane_is_paused (const SwoopLane *lane, double scene_time)
{
  return scene_time - swoop_lane_scene_time (lane, swoop_lane_clock_time (lane, scene_time)) > 1e-8;
}

void
swoop_lane_get_copy (const SwoopLane *lane, guint copy, double *from, double *to)
{
  double later = copy * lane->actor->copies.interval;
  double length =
      lane->pauses ? swoop_trip_played_time (lane->trip, lane->clock->length) : lane->clock->length;

  *from = swoop_actor_scene_time (lane->actor, later);
  *to = swoop_actor_scene_time (lane->actor, later + length);
}

SwoopItem
swoop_lane_item (const SwoopLane *lane, guint stop)
{
  guint key = swoop_stop (lane->stops, stop)->key;

  if (lane->row.kind == SWOOP_ROW_TRACK)
    return swoop_item (SWOOP_ITEM_TRACK_KEY, lane->actor->info.id,
                       swoop_track_key (&lane->actor->tracks[lane->row.track], key)->id);
  if (lane->row.kind == SWOOP_ROW_EVENTS)
    return swoop_item (SWOOP_ITEM_EVENT, lane->actor->info.id, swoop_actor_event (lane->actor, key)->id);
  return swoop_item (SWOOP_ITEM_KEY, lane->actor->info.id, swoop_actor_key (lane->actor, key)->id);
}

double
swoop_lane_value (const SwoopLane *lane, guint stop)
{
  if (lane->row.kind == SWOOP_ROW_TRACK)
    return swoop_track_key (&lane->actor->tracks[lane->row.track], swoop_stop (lane->stops, stop)->key)
        ->value;
  if (lane->row.kind == SWOOP_ROW_EVENTS || lane->count < 2)
    return 0;
  return swoop_trip_leg_speed (lane->trip, lane->actor, MAX (stop, 1));
}

SwoopVec
swoop_timeline_key_point (const SwoopTimelineState *timeline, const SwoopLane *lane, guint stop)
{
  double x = swoop_lane_x (timeline, lane, swoop_stop (lane->stops, stop)->arrive);

  /* In a closed actor's row, events stand on top of the bar, clear of the keys. */
  if (lane->row.kind == SWOOP_ROW_EVENTS && !swoop_timeline_is_open (timeline, lane->actor->info.id))
    return swoop_vec (x, swoop_timeline_row_y (timeline, lane->index) - 8);
  if (!timeline->graph)
    return swoop_vec (x, swoop_timeline_row_y (timeline, lane->index));
  return swoop_vec (
      x, fmin (fmax (swoop_timeline_y (timeline, swoop_lane_value (lane, stop)), timeline->rows_top),
               timeline->height));
}

void
swoop_timeline_find_stops (const SwoopTimelineState *timeline, const SwoopLane *lane, double left,
                           double right, guint *first, guint *end)
{
  guint before =
      swoop_stops_find_next (lane->stops, swoop_lane_clock_time (lane, swoop_timeline_time (timeline, left)));
  guint after = swoop_stops_find_next (lane->stops,
                                       swoop_lane_clock_time (lane, swoop_timeline_time (timeline, right)));

  *first = MAX (before, 1) - 1;
  *end = MIN (after + 1, lane->count);
}

char *
swoop_lane_dup_warning (const SwoopLane *lane)
{
  const SwoopPreviewActor *previewed = lane->previewed;
  GString *text = g_string_new (previewed->problem);

  for (guint i = 0; i < previewed->warnings->len; i++)
    g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "",
                            (char *) g_ptr_array_index (previewed->warnings, i));
  return g_string_free (text, text->len == 0);
}
