#include "widgets/timeline/swoop-graph.h"

#include "model/base/swoop-number.h"
#include "model/timing/swoop-ramps.h"
#include "widgets/timeline/swoop-graph-slots.h"

#include <glib/gi18n.h>

#define FIT_SAMPLES 400
#define LABEL_SPACING 22 /* pixels */

/* Some eases have an instant of endless speed, which must not flatten the rest. */
#define MAX_PEAK_OVER_MEAN 6

double
swoop_graph_value (const SwoopLane *lane, double time)
{
  double folded = swoop_clock_fold (lane->clock, swoop_lane_clock_time (lane, time));
  guint next = swoop_stops_find_next (lane->stops, folded);
  const SwoopStop *to;

  if (lane->row.kind == SWOOP_ROW_TRACK)
    return swoop_trip_track_value (lane->trip, lane->row.track, folded);
  if (time < swoop_lane_scene_time (lane, 0) || next == 0 || next >= lane->count ||
      swoop_lane_is_paused (lane, time))
    return 0;
  to = swoop_stop (lane->stops, next);
  if (folded < to[-1].leave)
    return 0;
  return swoop_stop_speed (to, (folded - to[-1].leave) / (to->arrive - to[-1].leave)) *
         swoop_ramps_measure_rate (lane->trip, swoop_actor_own_time (lane->actor, time));
}

double
swoop_graph_round (const SwoopTimelineState *timeline, double value)
{
  double step =
      pow (10, floor (log10 (swoop_timeline_value (timeline, 0) - swoop_timeline_value (timeline, 1))));

  return swoop_round (round (value / step) * step, 6);
}

void
swoop_graph_fit (SwoopTimelineState *timeline)
{
  SwoopLane lane = swoop_timeline_lane (timeline, timeline->graph_row);
  double low = INFINITY, high = -INFINITY, highest_key, room;

  for (guint i = 0; i < lane.count; i++)
    {
      low = fmin (low, swoop_lane_value (&lane, i));
      high = fmax (high, swoop_lane_value (&lane, i));
    }
  highest_key = high;
  for (int i = 0; i < FIT_SAMPLES; i++)
    {
      double value = swoop_graph_value (
          &lane, swoop_lane_scene_time (&lane, lane.clock->length * (i + 0.5) / FIT_SAMPLES));

      low = fmin (low, value);
      high = fmax (high, value);
    }
  room = high - low > 1e-6 ? (high - low) * 0.12 : swoop_track_infos[lane.row.track].unit->usual_span / 2;
  timeline->low = low - room;
  timeline->high = high + room;
  if (lane.row.kind != SWOOP_ROW_TRACK)
    {
      timeline->low = 0;
      timeline->high = highest_key > 1e-6
                           ? fmax (fmin (high, MAX_PEAK_OVER_MEAN * highest_key), highest_key * 1.4)
                           : SWOOP_DEFAULT_SPEED;
      timeline->high =
          fmax (timeline->high, 1.05 * swoop_graph_slots_measure (&lane, MAX_PEAK_OVER_MEAN * highest_key));
    }
  else if (swoop_track_infos[lane.row.track].graphs_its_range)
    {
      timeline->low = fmin (low, swoop_track_infos[lane.row.track].min);
      timeline->high = fmax (high, swoop_track_infos[lane.row.track].max);
    }
}

void
swoop_graph_paint_axis (const SwoopTimelinePainter *painter)
{
  const SwoopTimelineState *timeline = painter->timeline;
  SwoopLane lane = swoop_timeline_lane (timeline, timeline->graph_row);
  double step = swoop_tick_step (swoop_timeline_value (timeline, 0) -
                                 swoop_timeline_value (timeline, LABEL_SPACING + timeline->height / 40));
  gboolean degrees = lane.row.kind == SWOOP_ROW_TRACK && swoop_track_infos[lane.row.track].unit->is_angle;

  if (degrees && step > 20)
    step = 45 * exp2 (fmax (round (log2 (step / 45)), 0));
  for (gint64 i = (gint64) ceil (swoop_timeline_value (timeline, timeline->height - 6) / step);
       swoop_timeline_y (timeline, i * step) > timeline->rows_top + 6; i++)
    {
      g_autofree char *text = g_strdup_printf (degrees ? "%.7g°" : "%.7g", swoop_round (i * step, 9));
      double y = round (swoop_timeline_y (timeline, i * step));

      if (i < 0 && lane.row.kind != SWOOP_ROW_TRACK)
        continue;
      swoop_timeline_fill (painter, painter->theme.text, i == 0 ? 0.22 : 0.07, timeline->names_width, y,
                           timeline->width, y + 1);
      swoop_timeline_write (painter, text, 0.65, timeline->names_width - 7, y, 1, SWOOP_VALUES_WIDTH - 4);
    }
}

static void
add_point (const SwoopTimelinePainter *painter, const SwoopLane *lane, double time)
{
  const SwoopTimelineState *timeline = painter->timeline;
  double y = swoop_timeline_y (timeline, swoop_graph_value (lane, time));

  cairo_line_to (painter->cr, swoop_timeline_x (timeline, time) + 0.5,
                 CLAMP (y, -100, timeline->height + 100));
}

/* A point for each pixel, and one on either side of the first key within it, so that steps are upright. */
static void
paint_curve (const SwoopTimelinePainter *painter, const SwoopLane *lane, double from, double to, double alpha)
{
  const SwoopTimelineState *timeline = painter->timeline;
  SwoopColor color = swoop_lane_color (painter, lane);
  cairo_t *cr = painter->cr;
  int count;

  from = fmax (from, swoop_timeline_time (timeline, timeline->names_width - 2));
  to = fmin (to, swoop_timeline_time (timeline, timeline->width + 2));
  if (to - from < 1e-6)
    return;
  count = (int) ceil ((to - from) * timeline->scale);
  for (int i = 0; i <= count; i++)
    {
      double time = swoop_lerp (from + 1e-7, to - 1e-7, (double) i / count);
      guint next = swoop_stops_find_next (lane->stops, swoop_lane_clock_time (lane, time));
      double key = next < lane->count ? swoop_lane_scene_time (lane, swoop_stop (lane->stops, next)->arrive)
                                      : INFINITY;

      add_point (painter, lane, time);
      if (i < count && key < time + (to - from) / count + 1e-6)
        {
          add_point (painter, lane, key - 1e-7);
          add_point (painter, lane, key + 1e-7);
        }
    }
  swoop_set_color (cr, color, alpha);
  cairo_set_line_width (cr, 2);
  cairo_stroke_preserve (cr);
  if (lane->row.kind != SWOOP_ROW_TRACK)
    {
      cairo_line_to (cr, swoop_timeline_x (timeline, to), swoop_timeline_y (timeline, 0));
      cairo_line_to (cr, swoop_timeline_x (timeline, from), swoop_timeline_y (timeline, 0));
      swoop_set_color (cr, color, alpha * 0.12);
      cairo_fill (cr);
    }
  cairo_new_path (cr);
}

/* The speed that each leg is given, where the curve does not already show it. */
static void
paint_leg_speeds (const SwoopTimelinePainter *painter, const SwoopLane *lane)
{
  const SwoopTimelineState *timeline = painter->timeline;
  SwoopColor color = swoop_lane_color (painter, lane);
  guint first, end;

  swoop_timeline_find_stops (timeline, lane, timeline->names_width, timeline->width, &first, &end);
  for (guint i = first + 1; i < end; i++)
    {
      SwoopVec key = swoop_timeline_key_point (timeline, lane, i);
      const SwoopStop *stop = swoop_stop (lane->stops, i);
      double left = swoop_lane_x (timeline, lane, stop[-1].leave);

      if (timeline->hover.target == SWOOP_SPOT_SPEED_LINE &&
          timeline->hover.item.id == swoop_lane_item (lane, i).id)
        swoop_timeline_fill_bar (painter, color, 0.9, left, key.x, key.y, 4);
      else if (key.x - left > 4 && (stop->ease.family != SWOOP_EASE_LINEAR || stop->profile != NULL))
        swoop_timeline_fill (painter, color, 0.55, left, key.y - 0.5, key.x, key.y + 0.5);
    }
}

void
swoop_graph_paint (const SwoopTimelinePainter *painter)
{
  const SwoopTimelineState *timeline = painter->timeline;
  SwoopLane lane = swoop_timeline_lane (timeline, timeline->graph_row);
  double start = swoop_lane_scene_time (&lane, 0),
         end = lane.count > 0 ? swoop_lane_scene_time (&lane, lane.clock->length) : start;
  gboolean speed = lane.row.kind != SWOOP_ROW_TRACK;

  paint_curve (painter, &lane, -INFINITY, start, 0.3);
  paint_curve (painter, &lane, end, INFINITY, 0.3);
  paint_curve (painter, &lane, start, end, 1);
  if (speed)
    {
      paint_leg_speeds (painter, &lane);
      swoop_graph_slots_paint (painter, &lane);
    }
  swoop_timeline_paint_keys (painter, &lane, 5);
  if (speed || lane.count == 0)
    swoop_timeline_write (painter,
                          speed ? _ ("Pixels a second along the path") : _ ("Double-click to add a key"),
                          0.55, timeline->width - 18, timeline->rows_top + 11, 1, 0);
}
