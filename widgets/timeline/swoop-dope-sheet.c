#include "widgets/timeline/swoop-dope-sheet.h"

#include "model/base/swoop-number.h"
#include "model/timing/swoop-pauses.h"
#include "widgets/timeline/swoop-call-row.h"
#include "widgets/timeline/swoop-event-clip-rows.h"
#include "widgets/timeline/swoop-hold-marks.h"
#include "widgets/timeline/swoop-item-bars.h"
#include "widgets/timeline/swoop-move-blocks.h"
#include "widgets/timeline/swoop-particle-row.h"
#include "widgets/timeline/swoop-timeline-drag.h"
#include "widgets/timeline/swoop-timeline-hit.h"

#include <glib/gi18n.h>

#define LINE_HEIGHT 2
#define MIN_PASS_WIDTH 12 /* narrower repeats merge into one bar */
#define MIN_LABEL_WIDTH 44
#define EVENT_RADIUS 7

/* Where the lane's clock reaches @time. */
static double
lane_x (const SwoopTimelinePainter *painter, const SwoopLane *lane, double time)
{
  return swoop_lane_x (painter->timeline, lane, time);
}

/* Likewise, but after any stop to turn at that time. */
static double
resume_x (const SwoopTimelinePainter *painter, const SwoopLane *lane, double time)
{
  return lane->pauses ? swoop_timeline_x (
                            painter->timeline,
                            swoop_actor_scene_time (lane->actor, swoop_trip_resume_time (lane->trip, time)))
                      : lane_x (painter, lane, time);
}

/* One more pass, from @start, over the clock's times between @from and @to. On the way back @from is the
 * later. */
static void
paint_pass (const SwoopTimelinePainter *painter, const SwoopLane *lane, SwoopColor color, double start,
            double from, double to)
{
  double left = resume_x (painter, lane, start), right = resume_x (painter, lane, start + fabs (to - from));
  double y = swoop_timeline_row_y (painter->timeline, lane->index), painted = left;
  guint first = swoop_stops_find_next (lane->stops, fmin (from, to)),
        end = MIN (swoop_stops_find_next (lane->stops, fmax (from, to)), lane->count);
  gboolean actor = lane->row.kind == SWOOP_ROW_ACTOR;
  cairo_t *cr = painter->cr;

  swoop_timeline_fill_bar (painter, color, actor ? 0.13 : 0.2, left + 2, right - 1, y,
                           actor ? SWOOP_BAR_HEIGHT : LINE_HEIGHT);
  swoop_set_color (cr, color, 0.4);
  for (guint i = first; i < end && end - first < right - left; i++)
    {
      double x = lane_x (painter, lane, start + fabs (swoop_stop (lane->stops, i)->arrive - from));

      if (fabs (x - painted) < 8 || x - left < 8 || (actor && right - x < 8) || x < 0 ||
          x > painter->timeline->width)
        continue;
      swoop_trace_diamond (cr, round (x) + 0.5, y, 3.5);
      painted = x;
    }
  cairo_fill (cr);
  if (!actor || right - left < 40 || left < 0 || left > painter->timeline->width)
    return;
  cairo_move_to (cr, round (left) + (to < from ? 16 : 13), y - 3);
  cairo_rel_line_to (cr, to < from ? -3 : 3, 3);
  cairo_rel_line_to (cr, to < from ? 3 : -3, 3);
  swoop_set_color (cr, color, 0.7);
  cairo_set_line_width (cr, 1.25);
  cairo_stroke (cr);
}

static void
paint_passes (const SwoopTimelinePainter *painter, const SwoopLane *lane, SwoopColor color)
{
  const SwoopTimelineState *timeline = painter->timeline;
  const SwoopClock *clock = lane->clock;
  double shown = swoop_lane_clock_time (lane, swoop_timeline_time (timeline, timeline->names_width));

  if (clock->cycle * timeline->scale < MIN_PASS_WIDTH * (1 + clock->back_count))
    {
      swoop_timeline_fill_bar (painter, color, 0.13, lane_x (painter, lane, clock->length), INFINITY,
                               swoop_timeline_row_y (timeline, lane->index),
                               lane->row.kind == SWOOP_ROW_ACTOR ? SWOOP_BAR_HEIGHT : LINE_HEIGHT);
      return;
    }
  for (gint64 cycle = (gint64) fmax (floor ((shown - clock->intro) / clock->cycle), 0);
       lane_x (painter, lane, clock->intro + cycle * clock->cycle) < timeline->width; cycle++)
    {
      double time = clock->length + cycle * clock->cycle;

      if (cycle > 0)
        paint_pass (painter, lane, color, clock->intro + cycle * clock->cycle, clock->intro, clock->length);
      for (guint i = 0; i < clock->back_count; i++)
        {
          paint_pass (painter, lane, color, time, clock->back[i].from, clock->back[i].to);
          time += clock->back[i].from - clock->back[i].to;
        }
    }
}

/* Until cairo_restore(), nothing is painted more than @margin after the lane's last lap. */
static void
clip_to_laps (const SwoopTimelinePainter *painter, const SwoopLane *lane, double margin)
{
  const SwoopTimelineState *timeline = painter->timeline;
  double right = swoop_timeline_x (timeline, swoop_lane_get_last_time (lane)) + margin;

  cairo_save (painter->cr);
  cairo_rectangle (painter->cr, 0, 0, round (CLAMP (right, 0, timeline->width)), timeline->height);
  cairo_clip (painter->cr);
}

static void
paint_repeats (const SwoopTimelinePainter *painter, const SwoopLane *lane, SwoopColor color)
{
  if (!lane->clock->repeats)
    return;
  clip_to_laps (painter, lane, 0);
  paint_passes (painter, lane, color);
  cairo_restore (painter->cr);
}

static void
paint_events (const SwoopTimelinePainter *painter, const SwoopLane *lane, SwoopColor color)
{
  clip_to_laps (painter, lane, lane->clock->repeats ? EVENT_RADIUS : INFINITY);
  swoop_paint_events (painter, lane, color);
  cairo_restore (painter->cr);
}

static void
paint_actor (const SwoopTimelinePainter *painter, const SwoopLane *lane, SwoopColor color)
{
  const SwoopTimelineState *timeline = painter->timeline;
  guint32 id = lane->actor->info.id;
  double y = swoop_timeline_row_y (timeline, lane->index), left = lane_x (painter, lane, 0),
         right = resume_x (painter, lane, lane->clock->length) + 1;
  double alpha =
      (swoop_selection_has (painter->selection, id) || swoop_drag_carries (timeline, id) ? 0.55 : 0.32) +
      (timeline->hover.target == SWOOP_SPOT_BAR && timeline->hover.item.id == id ? 0.1 : 0);
  SwoopLane layers[SWOOP_MAX_LAYERS];
  guint first, end;

  paint_repeats (painter, lane, color);
  swoop_paint_copy_tails (painter, lane, color);
  swoop_timeline_fill_bar (painter, color, alpha, fmin (left, right - 5), fmax (right, left + 5), y,
                           SWOOP_BAR_HEIGHT);
  swoop_paint_pauses (painter, lane, color, SWOOP_BAR_HEIGHT);
  swoop_timeline_find_stops (timeline, lane, timeline->names_width, timeline->width, &first, &end);
  for (guint i = first; i < end; i++)
    {
      const SwoopStop *stop = swoop_stop (lane->stops, i);

      if ((stop->leave - stop->arrive) * timeline->scale >= 1)
        swoop_timeline_fill_bar (painter, color, 0.9, lane_x (painter, lane, stop->arrive),
                                 lane_x (painter, lane, stop->leave), y, 4);
    }
  swoop_paint_holds (painter, lane->actor->holds, swoop_actor_scene_start (lane->actor), color, y,
                     SWOOP_BAR_HEIGHT);
  for (guint i = swoop_timeline_list_layers (timeline, lane, layers); i-- > 0;)
    swoop_timeline_paint_keys (painter, &layers[i], i == 0 ? 6 : 3.5);
}

static void
label_leg (const SwoopTimelinePainter *painter, const SwoopLane *lane, guint leg, double left, double right,
           double y)
{
  const SwoopStop *to = swoop_stop (lane->stops, leg);
  const SwoopEase *ease = &swoop_actor_key (lane->actor, leg)->ease;
  const char *ease_name = ease->family == SWOOP_EASE_BEZIER ? _ ("Bézier") : swoop_ease_get_name (ease);
  g_autofree char *brief = g_strdup_printf (_ ("%g s"), swoop_round (to->arrive - to[-1].leave, 2));
  double speed = swoop_round (swoop_lane_value (lane, leg), 1);
  /* Translators: a leg's duration, such as "1.5 s", and its speed in pixels a second. */
  g_autofree char *paced =
      g_strdup_printf (to->profile ? _ ("%s · up to %g px/s") : _ ("%s · %g px/s"), brief, speed);
  g_autofree char *eased = g_strconcat (paced, " · ", ease_name, NULL);
  const char *const texts[] = { eased, paced, brief, NULL };

  swoop_timeline_label_bar (painter, texts + (ease->family == SWOOP_EASE_LINEAR), left, right, y);
}

static void
paint_legs (const SwoopTimelinePainter *painter, const SwoopLane *lane, SwoopColor color)
{
  const SwoopTimelineState *timeline = painter->timeline;
  double y = swoop_timeline_row_y (timeline, lane->index);
  gboolean track = lane->row.kind == SWOOP_ROW_TRACK;
  guint first, end;

  if (track)
    paint_repeats (painter, lane, color);
  else
    swoop_paint_pauses (painter, lane, color, SWOOP_LEG_HEIGHT);
  swoop_timeline_find_stops (timeline, lane, timeline->names_width, timeline->width, &first, &end);
  for (guint i = first + 1; i < end; i++)
    {
      const SwoopStop *to = swoop_stop (lane->stops, i);
      double left = lane_x (painter, lane, to[-1].leave), right = lane_x (painter, lane, to->arrive);
      guint32 id = swoop_lane_item (lane, i).id;
      double stress = (swoop_selection_has (painter->selection, id) ? 0.14 : 0) +
                      (timeline->hover.target == SWOOP_SPOT_LEG && timeline->hover.item.id == id ? 0.08 : 0);

      if (right - left < 4)
        continue;
      if (track) /* thin where the value does not change */
        swoop_timeline_fill_bar (painter, color, 0.4 + 2 * stress, left, right, y,
                                 to->value == to[-1].value || to->ease.family == SWOOP_EASE_HOLD ? LINE_HEIGHT
                                                                                                 : 4);
      else
        swoop_timeline_fill_bar (painter, color, 0.16 + stress, left + 1, right, y, SWOOP_LEG_HEIGHT);
      if (!track && right - left > MIN_LABEL_WIDTH)
        label_leg (painter, lane, i, left, right, y);
    }
  swoop_timeline_paint_keys (painter, lane, 5);
}

static void
paint_waits (const SwoopTimelinePainter *painter, const SwoopLane *lane, SwoopColor color)
{
  const SwoopTimelineState *timeline = painter->timeline;
  double y = swoop_timeline_row_y (timeline, lane->index), painted = -INFINITY;
  guint first, end;

  swoop_timeline_find_stops (timeline, lane, timeline->names_width, timeline->width, &first, &end);
  for (guint i = first; i < end; i++)
    {
      const SwoopStop *stop = swoop_stop (lane->stops, i);
      double left = lane_x (painter, lane, stop->arrive), right = round (lane_x (painter, lane, stop->leave));
      gboolean hovered = timeline->hover.target == SWOOP_SPOT_WAIT &&
                         timeline->hover.item.id == swoop_lane_item (lane, i).id;

      if (right - painted < 4 && !hovered)
        continue;
      painted = right;
      swoop_timeline_fill_bar (painter, color, hovered ? 0.26 : 0.16, left, right, y, SWOOP_LEG_HEIGHT);
      swoop_timeline_fill_bar (painter, color, hovered || stop->leave > stop->arrive ? 1 : 0.4,
                               right - 1 - hovered, right + 2 + hovered, y, hovered ? 16 : 12);
      if (right - left > MIN_LABEL_WIDTH)
        {
          g_autofree char *text = g_strdup_printf (_ ("%g s"), swoop_round (stop->leave - stop->arrive, 2));

          swoop_timeline_label_bar (painter, (const char *const[]){ text, NULL }, left, right, y);
        }
    }
}

static void
paint_grips (const SwoopTimelinePainter *painter)
{
  const SwoopTimelineState *timeline = painter->timeline;
  double left = round (swoop_timeline_x (timeline, timeline->selected.min.x)) - SWOOP_GRIP_GAP,
         right = round (swoop_timeline_x (timeline, timeline->selected.max.x)) + SWOOP_GRIP_GAP + 1;
  double top = fmax (swoop_timeline_row_y (timeline, timeline->selected.min.y - 0.5) + 2, 0),
         bottom = fmin (swoop_timeline_row_y (timeline, timeline->selected.max.y + 0.5) - 2,
                        timeline->height + 10);
  int first = timeline->hover.target == SWOOP_SPOT_FIRST_GRIP,
      last = timeline->hover.target == SWOOP_SPOT_LAST_GRIP;

  if (bottom <= top)
    return;
  swoop_timeline_fill (painter, painter->theme.accent, 0.08, left, top, right, bottom);
  swoop_timeline_fill_bar (painter, painter->theme.accent, 1, left - 2 - first, left + 1 + first,
                           (top + bottom) / 2, bottom - top);
  swoop_timeline_fill_bar (painter, painter->theme.accent, 1, right - 1 - last, right + 2 + last,
                           (top + bottom) / 2, bottom - top);
}

static void
paint_lane (const SwoopTimelinePainter *painter, int row)
{
  static void (*const painters[]) (const SwoopTimelinePainter *, const SwoopLane *, SwoopColor) = {
    [SWOOP_ROW_ACTOR] = paint_actor,         [SWOOP_ROW_LEGS] = paint_legs,
    [SWOOP_ROW_WAITS] = paint_waits,         [SWOOP_ROW_EVENTS] = paint_events,
    [SWOOP_ROW_COPIES] = swoop_paint_copies, [SWOOP_ROW_TRACK] = paint_legs,
  };
  SwoopLane lane = swoop_timeline_lane (painter->timeline, row);

  if (swoop_lane_has_blocks (&lane))
    swoop_paint_blocks (painter, &lane);
  else if (swoop_lane_has_clips (&lane))
    swoop_paint_clips (painter, &lane, swoop_lane_color (painter, &lane));
  else
    painters[lane.row.kind](painter, &lane, swoop_lane_color (painter, &lane));
}

static void
paint_background (const SwoopTimelinePainter *painter, int row)
{
  const SwoopTimelineState *timeline = painter->timeline;
  double top = swoop_timeline_row_y (timeline, row - 0.5);
  double bottom = top + SWOOP_ROW_HEIGHT;

  if (swoop_row_is_item (swoop_timeline_row (timeline, row)) &&
      swoop_selection_has (painter->selection, swoop_timeline_row_item (timeline, row).id))
    swoop_timeline_fill (painter, painter->theme.accent, 0.07, 0, top, timeline->width, bottom);
  else if (timeline->hover.row == row && !timeline->drag.active)
    swoop_timeline_fill (painter, painter->theme.text, 0.03, 0, top, timeline->width, bottom);
  if (row + 1 == (int) timeline->rows->len || swoop_row_is_item (swoop_timeline_row (timeline, row + 1)))
    swoop_timeline_fill (painter, painter->theme.text, 0.06, 0, bottom - 1, timeline->width, bottom);
}

void
swoop_dope_sheet_paint (const SwoopTimelinePainter *painter, int first, int end)
{
  for (int row = first; row < end; row++)
    {
      paint_background (painter, row);
      if (swoop_row_has_lane (swoop_timeline_row (painter->timeline, row)))
        paint_lane (painter, row);
      else if (swoop_timeline_row (painter->timeline, row)->kind == SWOOP_ROW_CALLS)
        swoop_paint_call_row (painter, row);
      else if (swoop_timeline_row (painter->timeline, row)->kind == SWOOP_ROW_PARTICLES)
        swoop_paint_particle_row (painter, row);
      else
        swoop_paint_item_bar (painter, row);
    }
  if (swoop_timeline_has_grips (painter->timeline))
    paint_grips (painter);
}
