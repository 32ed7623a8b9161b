#include "widgets/timeline/swoop-event-clip-rows.h"

#include "model/base/swoop-number.h"
#include "model/timing/swoop-pauses.h"

#include <glib/gi18n.h>

#define COPY_PITCH 3 /* pixels from one copy's bar down to the next */
#define HATCH_PITCH 5
#define MIN_NAME_WIDTH 20
#define MIN_TICK_GAP 3

static char *
name_event (const SwoopCue *event)
{
  if (event->trigger == SWOOP_TRIGGER_EVERY_SECONDS)
    /* Translators: an event's name, and the seconds between its firings. */
    return g_strdup_printf (_ ("%s · every %g s"), event->name, swoop_round (event->when, 3));
  if (event->trigger != SWOOP_TRIGGER_EVERY)
    return g_strdup (event->name);
  /* Translators: an event's name, and the distance between its firings. */
  return g_strdup_printf (_ ("%s · every %g px"), event->name, swoop_round (event->when, 2));
}

/* Writes @text after a key at @left, in the room before the next at @right. */
static void
write_after_key (const SwoopTimelinePainter *painter, const char *text, double alpha, double left,
                 double right, double y)
{
  left += 9;
  right = fmin (right, painter->timeline->width) - 7;
  if (left > 0 && right - left >= MIN_NAME_WIDTH)
    swoop_timeline_write (painter, text, alpha, left, y, 0, right - left);
}

static double
next_x (const SwoopTimelineState *timeline, const SwoopLane *lane, guint stop)
{
  return stop + 1 < lane->count ? swoop_timeline_key_point (timeline, lane, stop + 1).x : INFINITY;
}

static gboolean
has_repeating_event (const SwoopActor *actor)
{
  for (guint i = 0; i < actor->events->len; i++)
    if (swoop_cue_repeats (swoop_actor_event (actor, i)))
      return TRUE;
  return FALSE;
}

/* A tick under the names wherever the first copy fires an event that repeats. */
static void
paint_firings (const SwoopTimelinePainter *painter, const SwoopLane *lane, SwoopColor color)
{
  const SwoopTimelineState *timeline = painter->timeline;
  double y = swoop_timeline_row_y (timeline, lane->index), painted = -INFINITY;
  g_autoptr (GArray) firings =
      swoop_preview_actor_events (lane->previewed, swoop_timeline_time (timeline, timeline->names_width),
                                  swoop_timeline_time (timeline, timeline->width));

  for (guint i = 0; i < firings->len; i++)
    {
      const SwoopFiring *firing = &g_array_index (firings, SwoopFiring, i);
      double x = round (swoop_timeline_x (timeline, firing->time));
      int event;

      if (firing->copy > 0 || x - painted < MIN_TICK_GAP)
        continue;
      event = swoop_actor_find_event (lane->actor, firing->cue_id);
      if (event < 0 || !swoop_cue_repeats (swoop_actor_event (lane->actor, (guint) event)))
        continue;
      swoop_timeline_fill (painter, color, 0.9, x - 1, y + 5, x + 1, y + 10);
      painted = x;
    }
}

void
swoop_paint_events (const SwoopTimelinePainter *painter, const SwoopLane *lane, SwoopColor color)
{
  const SwoopTimelineState *timeline = painter->timeline;
  guint first, end;

  if (has_repeating_event (lane->actor))
    paint_firings (painter, lane, color);
  swoop_timeline_find_stops (timeline, lane, timeline->names_width, timeline->width, &first, &end);
  for (guint i = first; i < end; i++)
    {
      g_autofree char *name = name_event (swoop_actor_event (lane->actor, swoop_stop (lane->stops, i)->key));
      SwoopVec point = swoop_timeline_key_point (timeline, lane, i);

      write_after_key (painter, name, 0.85, point.x, next_x (timeline, lane, i), point.y - 1);
    }
  swoop_timeline_paint_keys (painter, lane, 5);
}

void
swoop_paint_clips (const SwoopTimelinePainter *painter, const SwoopLane *lane, SwoopColor color)
{
  const SwoopTimelineState *timeline = painter->timeline;
  double last = lane->clock->repeats ? swoop_lane_x (timeline, lane, lane->clock->length) : INFINITY;
  guint first, end;

  swoop_timeline_find_stops (timeline, lane, timeline->names_width, timeline->width, &first, &end);
  for (guint i = first; i < end; i++)
    {
      const SwoopTrackKey *key =
          swoop_track_key (&lane->actor->tracks[SWOOP_TRACK_CLIP], swoop_stop (lane->stops, i)->key);
      SwoopVec point = swoop_timeline_key_point (timeline, lane, i);
      double right = next_x (timeline, lane, i);
      double stress = (swoop_selection_has (painter->selection, key->id) ? 0.14 : 0) +
                      (timeline->hover.item.id == key->id ? 0.08 : 0);

      if (key->clip != NULL)
        swoop_timeline_fill_bar (painter, color, 0.2 + stress, point.x, fmin (right, last) - 1, point.y,
                                 SWOOP_LEG_HEIGHT);
      write_after_key (painter, key->clip ? key->clip : C_ ("clip", "Automatic"), key->clip ? 0.85 : 0.55,
                       fmax (point.x, timeline->names_width - 3), right, point.y);
    }
  swoop_timeline_paint_keys (painter, lane, 5);
}

/* As many copies as fit in @height, the first and last among them. Nothing is painted between @gap_from and
 * @gap_to. */
static void
paint_stairs (const SwoopTimelinePainter *painter, const SwoopLane *lane, SwoopColor color, double alpha,
              double height, double gap_from, double gap_to)
{
  const SwoopTimelineState *timeline = painter->timeline;
  guint count = lane->actor->copies.count, shown = MIN (count, (guint) (height + 1) / COPY_PITCH);
  double pitch = floor ((height + 1) / shown),
         top = swoop_timeline_row_y (timeline, lane->index) - height / 2;

  for (guint i = 0; i < shown; i++)
    {
      double from, to, left, right, y = top + i * pitch + (pitch - 1) / 2;

      swoop_lane_get_copy (lane, (guint) round ((double) i * (count - 1) / (shown - 1)), &from, &to);
      left = swoop_timeline_x (timeline, from);
      right = fmax (swoop_timeline_x (timeline, to), left + 4);
      swoop_timeline_fill_bar (painter, color, alpha, left, fmin (right, gap_from), y, pitch - 1);
      swoop_timeline_fill_bar (painter, color, alpha, fmax (left, gap_to), right, y, pitch - 1);
    }
}

void
swoop_paint_copies (const SwoopTimelinePainter *painter, const SwoopLane *lane, SwoopColor color)
{
  const SwoopTimelineState *timeline = painter->timeline;
  /* Translators: the time between one copy's start and the next's. */
  g_autofree char *text = g_strdup_printf (_ ("%g s apart"), swoop_round (lane->actor->copies.interval, 3));
  gboolean hovered = timeline->hover.target == SWOOP_SPOT_COPIES && timeline->hover.row == lane->index;
  double from, to;

  paint_stairs (painter, lane, color, hovered ? 0.6 : 0.4, SWOOP_LEG_HEIGHT, INFINITY, INFINITY);
  swoop_lane_get_copy (lane, lane->actor->copies.interval > 0 ? lane->actor->copies.count - 1 : 0, &from,
                       &to);
  write_after_key (painter, text, 0.65, swoop_timeline_x (timeline, to), INFINITY,
                   swoop_timeline_row_y (timeline, lane->index));
}

void
swoop_paint_copy_tails (const SwoopTimelinePainter *painter, const SwoopLane *lane, SwoopColor color)
{
  if (lane->actor->copies.count > 1 && lane->actor->copies.interval != 0)
    paint_stairs (painter, lane, color, 0.25, SWOOP_BAR_HEIGHT, swoop_lane_x (painter->timeline, lane, 0) - 1,
                  swoop_lane_x (painter->timeline, lane, lane->clock->length) + 2);
}

void
swoop_paint_pauses (const SwoopTimelinePainter *painter, const SwoopLane *lane, SwoopColor color,
                    double height)
{
  const SwoopTimelineState *timeline = painter->timeline;
  double top = swoop_timeline_row_y (timeline, lane->index) - height / 2;
  cairo_t *cr = painter->cr;

  if (!lane->pauses)
    return;
  cairo_save (cr);
  for (guint i = 0;
       i < lane->trip->pauses->len && swoop_pause (lane->trip->pauses, i)->at <= lane->clock->length; i++)
    {
      const SwoopPause *pause = swoop_pause (lane->trip->pauses, i);
      double x = swoop_lane_x (timeline, lane, pause->at);
      double over = swoop_actor_scene_time (lane->actor, pause->at + pause->total);
      double left = round (fmax (x, 0)),
             right = round (fmin (swoop_timeline_x (timeline, over), timeline->width));

      if (right > left)
        cairo_rectangle (cr, left, top, right - left, height);
    }
  cairo_clip (cr);
  for (int x = 0; x < timeline->width + height; x += HATCH_PITCH)
    {
      cairo_move_to (cr, x, top);
      cairo_rel_line_to (cr, -height, height);
    }
  swoop_set_color (cr, color, lane->row.kind == SWOOP_ROW_ACTOR ? 0.7 : 0.35); /* legs have labels to read */
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
  cairo_restore (cr);
}
