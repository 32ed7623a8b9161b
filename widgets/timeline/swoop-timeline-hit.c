#include "widgets/timeline/swoop-timeline-hit.h"

#include "model/timing/swoop-pauses.h"
#include "widgets/timeline/swoop-call-row.h"
#include "widgets/timeline/swoop-item-bars.h"
#include "widgets/timeline/swoop-marker-strip.h"
#include "widgets/timeline/swoop-move-blocks.h"
#include "widgets/timeline/swoop-row-names.h"

/* In pixels. */
#define REACH 7
#define SAME_SPOT 1e-4

static SwoopTimelineHit
hit_strip (const SwoopTimelineState *timeline, double x)
{
  const SwoopMarker *marker = swoop_marker_strip_pick (timeline, x);

  if (marker == NULL)
    return (SwoopTimelineHit){ SWOOP_SPOT_MARKER_STRIP, -1, .time = swoop_timeline_time (timeline, x) };
  return (SwoopTimelineHit){ SWOOP_SPOT_MARKER, -1, swoop_whole_item (SWOOP_ITEM_MARKER, marker->info.id),
                             marker->time };
}

static SwoopTimelineHit
hit_ruler (const SwoopTimelineState *timeline, SwoopVec point)
{
  SwoopTimelineHit hit = { SWOOP_SPOT_RULER, -1, .time = swoop_timeline_time (timeline, point.x) };
  double from, to, left, right;

  if (point.y >= SWOOP_RULER_HEIGHT)
    return hit_strip (timeline, point.x);
  if (point.y >= SWOOP_LOOP_HEIGHT)
    return hit;
  hit.target = SWOOP_SPOT_LOOP_STRIP;
  if (!swoop_playback_get_range (timeline->playback, &from, &to))
    return hit;
  left = swoop_timeline_x (timeline, from);
  right = swoop_timeline_x (timeline, to);
  if (fmin (fabs (point.x - left), fabs (point.x - right)) <= REACH)
    hit.target = point.x < (left + right) / 2 ? SWOOP_SPOT_LOOP_START : SWOOP_SPOT_LOOP_END;
  else if (point.x > left && point.x < right)
    hit.target = SWOOP_SPOT_LOOP;
  else
    return hit;
  hit.time = hit.target == SWOOP_SPOT_LOOP_END ? to : from;
  return hit;
}

static void
take_stop (SwoopTimelineHit *hit, SwoopSpot target, const SwoopLane *lane, guint stop)
{
  const SwoopStop *found = swoop_stop (lane->stops, stop);
  gboolean wait = target == SWOOP_SPOT_WAIT;

  *hit = (SwoopTimelineHit){ target, lane->index, swoop_lane_item (lane, stop),
                             swoop_lane_scene_time (lane, wait ? found->leave : found->arrive),
                             wait ? found->leave - found->arrive : swoop_lane_value (lane, stop) };
  hit->own_time = lane->pauses ? swoop_trip_played_time (lane->trip, found->arrive) : found->arrive;
  hit->crosses_pauses = lane->pauses && hit->item.kind != SWOOP_ITEM_KEY;
}

/* Among keys in one spot, a selected one wins, and then the one on the pointer's side. */
static gboolean
hit_key (const SwoopTimelineState *timeline, const SwoopLane *lane, SwoopVec point, SwoopSpot target,
         SwoopTimelineHit *hit)
{
  const SwoopSelection *selection = swoop_document_get_selection (timeline->document);
  double least = INFINITY;
  guint first, end;

  swoop_timeline_find_stops (timeline, lane, point.x - REACH, point.x + REACH, &first, &end);
  for (guint i = first; i < end; i++)
    {
      SwoopVec gap = swoop_vec_sub (point, swoop_timeline_key_point (timeline, lane, i));
      double score =
          hypot (gap.x, gap.y) - (swoop_selection_has (selection, swoop_lane_item (lane, i).id) ? 0.5 : 0);

      if (fabs (gap.x) <= REACH && fabs (gap.y) <= REACH + 2 &&
          (score < least || (score == least && gap.x >= 0)))
        {
          least = score;
          take_stop (hit, target, lane, i);
        }
    }
  return isfinite (least);
}

static gboolean
hit_wait (const SwoopTimelineState *timeline, const SwoopLane *lane, double x, SwoopTimelineHit *hit)
{
  double least = INFINITY;
  guint first, end;

  swoop_timeline_find_stops (timeline, lane, x - REACH, x + REACH, &first, &end);
  for (guint i = first; i < end; i++)
    {
      double left = swoop_lane_x (timeline, lane, swoop_stop (lane->stops, i)->arrive);
      double right = swoop_lane_x (timeline, lane, swoop_stop (lane->stops, i)->leave);

      if (x >= left - REACH && x <= right + REACH && fabs (x - right) <= least)
        {
          least = fabs (x - right);
          take_stop (hit, SWOOP_SPOT_WAIT, lane, i);
        }
    }
  return isfinite (least);
}

/* The stop that ends the leg at @x, or 0. */
static guint
find_leg (const SwoopTimelineState *timeline, const SwoopLane *lane, double x)
{
  double time = swoop_lane_clock_time (lane, swoop_timeline_time (timeline, x));
  guint next = swoop_stops_find_next (lane->stops, time);

  return next > 0 && next < lane->count && time >= swoop_stop (lane->stops, next - 1)->leave ? next : 0;
}

gboolean
swoop_timeline_has_grips (const SwoopTimelineState *timeline)
{
  return (timeline->selected.max.x - timeline->selected.min.x) * timeline->scale > 1 &&
         !timeline->drag.boxing;
}

static gboolean
hit_grip (const SwoopTimelineState *timeline, SwoopVec point, SwoopTimelineHit *hit)
{
  gboolean first =
      fabs (swoop_timeline_x (timeline, timeline->selected.min.x) - SWOOP_GRIP_GAP - point.x) < REACH;
  gboolean last =
      fabs (swoop_timeline_x (timeline, timeline->selected.max.x) + SWOOP_GRIP_GAP - point.x) < REACH;

  if (!swoop_timeline_has_grips (timeline) || !(first || last) || hit->row < timeline->selected.min.y ||
      hit->row > timeline->selected.max.y)
    return FALSE;
  hit->target = first ? SWOOP_SPOT_FIRST_GRIP : SWOOP_SPOT_LAST_GRIP;
  hit->time = first ? timeline->selected.min.x : timeline->selected.max.x;
  return TRUE;
}

static gboolean
hit_layers (const SwoopTimelineState *timeline, const SwoopLane *lane, SwoopVec point, SwoopTimelineHit *hit)
{
  SwoopLane layers[SWOOP_MAX_LAYERS];
  guint count = swoop_timeline_list_layers (timeline, lane, layers);
  gboolean high = point.y < swoop_timeline_row_y (timeline, lane->index) - 5;

  /* Above the bar of a closed row, an event wins over the key that it stands on. */
  if (high && count > 1 && layers[1].row.kind == SWOOP_ROW_EVENTS &&
      hit_key (timeline, &layers[1], point, SWOOP_SPOT_EVENT, hit))
    return TRUE;
  for (guint i = 0; i < count; i++)
    if (hit_key (timeline, &layers[i], point,
                 layers[i].row.kind == SWOOP_ROW_EVENTS ? SWOOP_SPOT_EVENT : SWOOP_SPOT_KEY, hit))
      return TRUE;
  return FALSE;
}

/* These are for a point within the height of the row's bars. */
static void
hit_bar (const SwoopTimelineState *timeline, const SwoopLane *lane, double x, SwoopTimelineHit *hit)
{
  guint last = lane->row.kind == SWOOP_ROW_COPIES ? lane->actor->copies.count - 1 : 0;
  double from, to, last_from, last_to;

  swoop_lane_get_copy (lane, 0, &from, &to);
  swoop_lane_get_copy (lane, last, &last_from, &last_to);
  if (x >= swoop_timeline_x (timeline, fmin (from, last_from)) - REACH &&
      x <= swoop_timeline_x (timeline, fmax (to, last_to)) + REACH)
    *hit = (SwoopTimelineHit){ last > 0 ? SWOOP_SPOT_COPIES : SWOOP_SPOT_BAR, hit->row, hit->item, last_from,
                               .length = to - from };
}

static void
hit_span (const SwoopTimelineState *timeline, const SwoopLane *lane, double x, SwoopTimelineHit *hit)
{
  double time = swoop_timeline_time (timeline, x);
  guint leg = find_leg (timeline, lane, x),
        next = swoop_stops_find_next (lane->stops, swoop_lane_clock_time (lane, time));

  if (lane->row.kind == SWOOP_ROW_ACTOR || lane->row.kind == SWOOP_ROW_COPIES)
    hit_bar (timeline, lane, x, hit);
  else if (swoop_lane_has_clips (lane) && next > 0)
    take_stop (hit, SWOOP_SPOT_CLIP, lane, next - 1);
  else if (leg > 0 && lane->row.kind == SWOOP_ROW_LEGS)
    take_stop (hit, swoop_lane_is_paused (lane, time) ? SWOOP_SPOT_PAUSE : SWOOP_SPOT_LEG, lane, leg);
  else if (leg > 0 && lane->row.kind == SWOOP_ROW_TRACK)
    take_stop (hit, SWOOP_SPOT_LEG, lane, leg);
}

static void
hit_lane (const SwoopTimelineState *timeline, const SwoopLane *lane, SwoopVec point, SwoopTimelineHit *hit)
{
  if (lane->row.kind == SWOOP_ROW_EVENTS)
    hit->target = SWOOP_SPOT_EVENT_SPACE;
  else if (swoop_lane_has_clips (lane))
    hit->target = SWOOP_SPOT_CLIP_SPACE;
  if (lane->row.kind == SWOOP_ROW_WAITS ? hit_wait (timeline, lane, point.x, hit)
                                        : hit_layers (timeline, lane, point, hit))
    return;
  if (!hit_grip (timeline, point, hit) &&
      fabs (point.y - swoop_timeline_row_y (timeline, lane->index)) <= REACH + 1)
    hit_span (timeline, lane, point.x, hit);
}

static gboolean
has_warning (const SwoopTimelineState *timeline, int row)
{
  SwoopLane lane = swoop_timeline_lane (timeline, row);
  g_autofree char *warning = swoop_lane_dup_warning (&lane);

  return warning != NULL;
}

static SwoopSpot
hit_name (const SwoopTimelineState *timeline, int row, double x)
{
  SwoopTimelineRowKind kind = swoop_timeline_row (timeline, row)->kind;
  double indented = x - swoop_row_indent (timeline, row);

  if (timeline->graph)
    return SWOOP_SPOT_CHANNEL;
  if (kind == SWOOP_ROW_COPIES || kind == SWOOP_ROW_INSTANCE || kind == SWOOP_ROW_CALLS ||
      kind == SWOOP_ROW_PARTICLES)
    return SWOOP_SPOT_NAME;
  if (kind != SWOOP_ROW_ACTOR && kind != SWOOP_ROW_GROUP)
    return SWOOP_SPOT_ROW_NAME;
  if (kind == SWOOP_ROW_ACTOR && x >= timeline->names_width - SWOOP_WARNING_WIDTH &&
      has_warning (timeline, row))
    return SWOOP_SPOT_WARNING;
  return indented >= 0 && indented < SWOOP_EXPANDER_WIDTH ? SWOOP_SPOT_EXPANDER : SWOOP_SPOT_NAME;
}

static void
hit_plot (const SwoopTimelineState *timeline, const SwoopLane *lane, SwoopVec point, SwoopTimelineHit *hit)
{
  gboolean speed = lane->row.kind == SWOOP_ROW_LEGS;
  guint leg = find_leg (timeline, lane, point.x);

  if (hit_key (timeline, lane, point, speed ? SWOOP_SPOT_SPEED_KEY : SWOOP_SPOT_VALUE_KEY, hit))
    return;
  if (speed && leg > 0 && swoop_lane_value (lane, leg) > 0 &&
      fabs (swoop_timeline_key_point (timeline, lane, leg).y - point.y) < REACH - 2)
    take_stop (hit, SWOOP_SPOT_SPEED_LINE, lane, leg);
}

SwoopTimelineHit
swoop_timeline_hit (const SwoopTimelineState *timeline, SwoopVec point)
{
  gboolean names = point.x < timeline->names_width;
  int row = timeline->graph && !names ? timeline->graph_row : swoop_timeline_row_at (timeline, point.y);
  SwoopTimelineHit hit = { names ? SWOOP_SPOT_NONE : SWOOP_SPOT_SPACE, -1 };

  if (point.y < timeline->rows_top)
    return names ? hit : hit_ruler (timeline, point);
  if (row < 0 || row >= (int) timeline->rows->len ||
      (timeline->graph && names && point.x > timeline->names_width - SWOOP_VALUES_WIDTH))
    return hit;
  hit.row = row;
  hit.item = swoop_timeline_row_item (timeline, row);
  if (names)
    hit.target = hit_name (timeline, row, point.x);
  else if (swoop_timeline_row (timeline, row)->kind == SWOOP_ROW_CALLS)
    swoop_hit_call_row (timeline, point.x, &hit);
  else if (swoop_timeline_row (timeline, row)->kind == SWOOP_ROW_PARTICLES)
    hit.target = SWOOP_SPOT_BAR_SPACE;
  else if (!swoop_row_has_lane (swoop_timeline_row (timeline, row)))
    swoop_hit_item_bar (timeline, point, &hit);
  else
    {
      SwoopLane lane = swoop_timeline_lane (timeline, row);

      if (timeline->graph)
        hit_plot (timeline, &lane, point, &hit);
      else if (swoop_lane_has_blocks (&lane))
        swoop_hit_blocks (timeline, &lane, point.x, &hit);
      else
        hit_lane (timeline, &lane, point, &hit);
    }
  return hit;
}

static void
gather_lane (const SwoopTimelineState *timeline, const SwoopLane *lane, SwoopBox box,
             SwoopSelection *selection)
{
  guint first, end;

  swoop_timeline_find_stops (timeline, lane, box.min.x, box.max.x, &first, &end);
  for (guint i = first; i < end; i++)
    {
      SwoopVec point = swoop_timeline_key_point (timeline, lane, i);

      if (!timeline->graph)
        point.y = swoop_timeline_row_y (timeline, lane->index);
      if (swoop_box_contains (box, point))
        swoop_selection_add (selection, swoop_lane_item (lane, i));
    }
}

static void
gather_blocks (const SwoopTimelineState *timeline, const SwoopLane *lane, SwoopBox box,
               SwoopSelection *selection)
{
  SwoopLane layers[SWOOP_MAX_LAYERS];

  for (const SwoopPreviewActor *move = lane->previewed; move != NULL;
       move = swoop_preview_move_get_successor (move))
    for (guint i = swoop_timeline_list_move_layers (timeline, lane->index, move, layers); i-- > 0;)
      gather_lane (timeline, &layers[i], box, selection);
}

void
swoop_timeline_gather (const SwoopTimelineState *timeline, SwoopBox box, SwoopSelection *selection)
{
  box = swoop_box_grow (box, 3);
  for (int row = 0; row < (int) timeline->rows->len; row++)
    {
      SwoopLane lane, layers[SWOOP_MAX_LAYERS];

      if (!swoop_row_has_lane (swoop_timeline_row (timeline, row)) ||
          (timeline->graph && row != timeline->graph_row))
        continue;
      lane = swoop_timeline_lane (timeline, row);
      if (swoop_lane_has_blocks (&lane))
        gather_blocks (timeline, &lane, box, selection);
      for (guint i = swoop_timeline_list_layers (timeline, &lane, layers); i-- > 0;)
        gather_lane (timeline, &layers[i], box, selection);
    }
}

void
swoop_timeline_gather_stack (const SwoopTimelineState *timeline, const SwoopTimelineHit *hit,
                             SwoopSelection *selection)
{
  SwoopLane lane = swoop_timeline_lane (timeline, hit->row);
  SwoopLane layers[SWOOP_MAX_LAYERS];
  guint count = swoop_timeline_list_layers (timeline, &lane, layers);
  SwoopVec point =
      swoop_vec (swoop_timeline_x (timeline, hit->time), swoop_timeline_row_y (timeline, hit->row));

  for (guint i = 0; i < count; i++)
    if (layers[i].row.kind == SWOOP_ROW_TRACK)
      gather_lane (timeline, &layers[i], swoop_box_grow ((SwoopBox){ point, point }, SAME_SPOT), selection);
}
