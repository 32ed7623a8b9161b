#include "widgets/timeline/swoop-timeline-state.h"

#include "model/base/swoop-limits.h"
#include "widgets/timeline/swoop-graph.h"
#include "widgets/timeline/swoop-row-names.h"
#include "widgets/timeline/swoop-timeline-drag.h"
#include "widgets/timeline/swoop-timeline-rows.h"

#define TIME_MARGIN 22  /* pixels before the first time shown, so that a key there has room for its grip */
#define VALUE_MARGIN 14 /* likewise above and below the value axis */
#define EMPTY_SECONDS 5 /* what an empty scene shows */
#define MAX_FRAME_WIDTH 80
#define MAX_NAMES_SHARE 0.35 /* of the width */

static void
show_finer_counts (gpointer timeline)
{
  swoop_timeline_redraw (timeline);
}

void
swoop_timeline_state_init (SwoopTimelineState *timeline, GtkWidget *widget, SwoopEditor *editor)
{
  *timeline = (SwoopTimelineState){ .widget = widget,
                                    .editor = g_object_ref (editor),
                                    .document = swoop_editor_get_document (editor),
                                    .playback = swoop_editor_get_playback (editor),
                                    .actions = g_simple_action_group_new (),
                                    .names_width = SWOOP_MIN_NAMES_WIDTH,
                                    .rows_top = SWOOP_RULER_HEIGHT,
                                    .scale = 100,
                                    .times = g_object_ref_sink (gtk_adjustment_new (0, 0, 0, 0, 0, 0)),
                                    .scroll = g_object_ref_sink (gtk_adjustment_new (0, 0, 0, 0, 0, 0)),
                                    .fitted = TRUE,
                                    .rows = g_array_new (FALSE, FALSE, sizeof (SwoopTimelineRow)),
                                    .opened = g_hash_table_new (NULL, NULL),
                                    .event_stops = g_hash_table_new_full (NULL, NULL, NULL,
                                                                          (GDestroyNotify) g_array_unref),
                                    .name_widths = g_hash_table_new (NULL, NULL),
                                    .snaps_to_beats = TRUE,
                                    .channel = -1,
                                    .graph_row = -1,
                                    .high = 1,
                                    .hover.row = -1 };
  timeline->particle_counts = swoop_particle_counts_new (timeline->document, show_finer_counts, timeline);
}

void
swoop_timeline_state_clear (SwoopTimelineState *timeline)
{
  swoop_particle_counts_free (timeline->particle_counts);
  g_object_unref (timeline->editor);
  g_object_unref (timeline->actions);
  g_object_unref (timeline->times);
  g_object_unref (timeline->scroll);
  g_array_unref (timeline->rows);
  g_hash_table_unref (timeline->opened);
  g_hash_table_unref (timeline->event_stops);
  g_clear_pointer (&timeline->scene, swoop_scene_unref);
  g_clear_pointer (&timeline->tree, swoop_scene_tree_free);
  g_clear_pointer (&timeline->listed, g_array_unref);
  g_clear_pointer (&timeline->spans, swoop_item_spans_free);
  g_clear_pointer (&timeline->markers, g_ptr_array_unref);
  g_hash_table_unref (timeline->name_widths);
  g_clear_pointer (&timeline->nudged, swoop_selection_unref);
  g_clear_pointer (&timeline->nudged_scene, swoop_scene_unref);
  swoop_drag_forget (timeline);
}

void
swoop_timeline_redraw (SwoopTimelineState *timeline)
{
  timeline->stale = TRUE;
  gtk_widget_queue_draw (timeline->widget);
}

double
swoop_timeline_x (const SwoopTimelineState *timeline, double time)
{
  return timeline->names_width + TIME_MARGIN +
         (time - gtk_adjustment_get_value (timeline->times)) * timeline->scale;
}

double
swoop_timeline_time (const SwoopTimelineState *timeline, double x)
{
  return gtk_adjustment_get_value (timeline->times) +
         (x - timeline->names_width - TIME_MARGIN) / timeline->scale;
}

static double
axis_width (const SwoopTimelineState *timeline)
{
  return fmax (timeline->width - timeline->names_width - TIME_MARGIN, 50);
}

static double
axis_height (const SwoopTimelineState *timeline)
{
  return fmax (timeline->height - timeline->rows_top - 2 * VALUE_MARGIN, 10);
}

double
swoop_timeline_y (const SwoopTimelineState *timeline, double value)
{
  return timeline->rows_top + VALUE_MARGIN +
         (timeline->high - value) / (timeline->high - timeline->low) * axis_height (timeline);
}

double
swoop_timeline_value (const SwoopTimelineState *timeline, double y)
{
  return swoop_lerp (timeline->high, timeline->low,
                     (y - timeline->rows_top - VALUE_MARGIN) / axis_height (timeline));
}

double
swoop_timeline_row_y (const SwoopTimelineState *timeline, double row)
{
  return timeline->rows_top + (row + 0.5) * SWOOP_ROW_HEIGHT -
         round (gtk_adjustment_get_value (timeline->scroll));
}

int
swoop_timeline_row_at (const SwoopTimelineState *timeline, double y)
{
  return (int) floor ((y - swoop_timeline_row_y (timeline, -0.5)) / SWOOP_ROW_HEIGHT);
}

gboolean
swoop_timeline_shows_time (const SwoopTimelineState *timeline, double time)
{
  return swoop_timeline_x (timeline, time) >= timeline->names_width &&
         swoop_timeline_x (timeline, time) <= timeline->width;
}

/* The times that hold everything: the scene, and whatever begins before it or outlasts it. */
static void
measure_extent (SwoopTimelineState *timeline)
{
  const SwoopPreview *preview = swoop_document_get_preview (timeline->document);
  double from = 0;
  double to = preview->duration;

  for (guint i = 0; i < timeline->markers->len; i++)
    to = fmax (to, swoop_scene_marker (timeline->scene, i)->time);
  for (guint i = 0; i < swoop_preview_count_played (preview); i++)
    {
      const SwoopPreviewActor *previewed = swoop_preview_actor (preview, i);

      from = fmin (from, swoop_actor_scene_start (previewed->actor));
      if (previewed->actor->times > 0)
        to = fmax (to, swoop_actor_scene_time (previewed->actor, previewed->duration));
      for (int track = -1; track < SWOOP_N_TRACKS; track++)
        if (track < 0 || previewed->actor->tracks[track].own_period)
          {
            SwoopLane lane = swoop_preview_actor_lane (previewed, track);

            to = fmax (to, swoop_lane_scene_time (&lane, lane.clock->length));
          }
    }
  timeline->extent_from = from;
  timeline->extent_to = to - from < 1e-6 ? EMPTY_SECONDS : to;
}

static void
set_scale (SwoopTimelineState *timeline, double scale)
{
  timeline->scale = CLAMP (scale, axis_width (timeline) / (4 * SWOOP_MAX_SECONDS),
                           MAX_FRAME_WIDTH * fmax (swoop_playback_get_fps (timeline->playback), 10));
}

/* Scrolls to @left. The range reaches a little past the scene, and further for as long as the view is there.
 */
static void
show_from (SwoopTimelineState *timeline, double left)
{
  double page = axis_width (timeline) / timeline->scale;
  double from = timeline->extent_from;
  double to = timeline->extent_to;
  gboolean fitted = timeline->fitted;

  from = timeline->drag.active ? fmin (from, gtk_adjustment_get_value (timeline->times)) : from;
  left = CLAMP (left, from, 2 * SWOOP_MAX_SECONDS);
  gtk_adjustment_configure (timeline->times, left, from, fmax (to + 20 / timeline->scale, left + page),
                            page / 10, page * 0.9, page);
  timeline->fitted = fitted;
  swoop_timeline_redraw (timeline);
}

void
swoop_timeline_fit (SwoopTimelineState *timeline)
{
  double from = timeline->extent_from;
  double to = timeline->extent_to;

  set_scale (timeline, axis_width (timeline) * 0.88 / (to - from));
  timeline->fitted = TRUE;
  show_from (timeline, from);
}

void
swoop_timeline_zoom (SwoopTimelineState *timeline, double factor, double x)
{
  double time = swoop_timeline_time (timeline, x);

  set_scale (timeline, timeline->scale * factor);
  timeline->fitted = FALSE;
  show_from (timeline, gtk_adjustment_get_value (timeline->times) + time - swoop_timeline_time (timeline, x));
}

void
swoop_timeline_pan (SwoopTimelineState *timeline, double right, double down)
{
  gtk_adjustment_set_value (timeline->scroll, gtk_adjustment_get_value (timeline->scroll) + down);
  if (right == 0)
    return;
  timeline->fitted = FALSE;
  show_from (timeline, gtk_adjustment_get_value (timeline->times) + right / timeline->scale);
}

static gboolean
is_group (const SwoopTimelineState *timeline, guint32 id)
{
  int node = swoop_scene_tree_find (timeline->tree, id);

  return node >= 0 && timeline->tree->rows[node].kind == SWOOP_ITEM_GROUP;
}

static guint32
get_opener (const SwoopTimelineState *timeline, guint32 id)
{
  int node = swoop_scene_tree_find (timeline->tree, id);

  return node < 0 || timeline->tree->rows[node].owner < 0
             ? id
             : timeline->tree->rows[timeline->tree->rows[node].owner].item->id;
}

gboolean
swoop_timeline_is_open (const SwoopTimelineState *timeline, guint32 id)
{
  if (is_group (timeline, id))
    return !swoop_tree_state_is_collapsed (swoop_editor_get_tree_state (timeline->editor), id);
  return g_hash_table_contains (timeline->opened, GUINT_TO_POINTER (get_opener (timeline, id)));
}

void
swoop_timeline_set_open (SwoopTimelineState *timeline, guint32 id, gboolean open)
{
  if (is_group (timeline, id))
    swoop_tree_state_set_collapsed (swoop_editor_get_tree_state (timeline->editor), id, !open);
  else if (open)
    g_hash_table_add (timeline->opened, GUINT_TO_POINTER (get_opener (timeline, id)));
  else
    g_hash_table_remove (timeline->opened, GUINT_TO_POINTER (get_opener (timeline, id)));
  swoop_timeline_state_update (timeline);
}

/* A fitted axis changes only when the scene outgrows it or dwindles, so that small edits do not shift the
 * keys about. */
static gboolean
needs_fitting (const SwoopTimelineState *timeline)
{
  double from = timeline->extent_from;
  double to = timeline->extent_to;

  return timeline->fitted && !timeline->drag.active &&
         (from != gtk_adjustment_get_value (timeline->times) ||
          swoop_timeline_x (timeline, to) > timeline->width - SWOOP_GRIP_GAP ||
          (to - from) * timeline->scale < 0.45 * axis_width (timeline));
}

/* The scrollbars lie along the corner's edges. */
static void
place_corner (SwoopTimelineState *timeline)
{
  gboolean has_strip = timeline->markers->len > 0 || timeline->scene->stage.beats.tempo > 0;
  double top = SWOOP_RULER_HEIGHT + (has_strip ? SWOOP_STRIP_HEIGHT : 0);
  double width;

  if (timeline->widest_name == 0)
    timeline->widest_name = swoop_measure_row_names (timeline);
  width =
      fmax (fmin (timeline->widest_name, floor (timeline->width * MAX_NAMES_SHARE)), SWOOP_MIN_NAMES_WIDTH);
  if (width != timeline->names_width || top != timeline->rows_top)
    gtk_widget_queue_allocate (timeline->widget);
  timeline->names_width = width;
  timeline->rows_top = top;
}

void
swoop_timeline_state_update (SwoopTimelineState *timeline)
{
  double page, total;

  swoop_timeline_list_rows (timeline);
  measure_extent (timeline);
  place_corner (timeline);
  page = fmax (timeline->height - timeline->rows_top, 1);
  if (timeline->graph_row >= 0 && !timeline->drag.active)
    swoop_graph_fit (timeline);

  total = fmax ((timeline->rows->len + 0.5) * SWOOP_ROW_HEIGHT, page);
  gtk_adjustment_configure (timeline->scroll,
                            fmin (gtk_adjustment_get_value (timeline->scroll), total - page), 0, total,
                            SWOOP_ROW_HEIGHT, page * 0.9, page);
  if (needs_fitting (timeline))
    swoop_timeline_fit (timeline);
  else
    show_from (timeline, gtk_adjustment_get_value (timeline->times));
}
