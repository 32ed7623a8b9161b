#include "widgets/timeline/swoop-time-view.h"

#include "model/base/swoop-clock.h"
#include "widgets/timeline/swoop-key-commands.h"
#include "widgets/timeline/swoop-timeline-following.h"
#include "widgets/timeline/swoop-timeline-input.h"
#include "widgets/timeline/swoop-timeline-paint.h"
#include "widgets/timeline/swoop-timeline-rows.h"

#include <glib/gi18n.h>

/* With more actors, a drag in another pane is followed only once it has rested. */
#define MANY_ACTORS 500
#define REST_MILLISECONDS 250

struct _SwoopTimeView
{
  GtkWidget parent_instance;

  SwoopTimelineState timeline;
  GtkWidget *time_bar, *row_bar;
  GskRenderNode *picture; /* everything but the playhead */
  double last_time;
  gboolean searching;
  guint rest; /* a timeout, while the picture is behind such a drag */
  guint font; /* a hash of the one that the names were measured in */
};

G_DEFINE_FINAL_TYPE (SwoopTimeView, swoop_time_view, GTK_TYPE_WIDGET)

static gboolean
waits_for_rest (SwoopTimeView *self)
{
  const SwoopTimelineState *timeline = &self->timeline;

  return timeline->scene->actors->len > MANY_ACTORS && swoop_document_in_gesture (timeline->document) &&
         !timeline->drag.active && !swoop_playback_is_playing (timeline->playback);
}

static void
catch_up (gpointer data)
{
  SwoopTimeView *self = data;

  self->rest = 0;
  swoop_timeline_state_update (&self->timeline);
}

static void
follow_scene (SwoopTimeView *self)
{
  g_clear_handle_id (&self->rest, g_source_remove);
  if (waits_for_rest (self) && swoop_timeline_keep_rows (&self->timeline))
    self->rest = swoop_clock_add_timeout (REST_MILLISECONDS, catch_up, self);
  else
    swoop_timeline_state_update (&self->timeline);
}

/* What a search has found stays in view when the other rows come back. */
static void
follow_tree (SwoopTimeView *self)
{
  gboolean was_searching = self->searching;

  self->searching = swoop_tree_state_is_searching (swoop_editor_get_tree_state (self->timeline.editor));
  g_clear_pointer (&self->timeline.listed, g_array_unref);
  swoop_timeline_state_update (&self->timeline);
  if (was_searching && !self->searching)
    swoop_timeline_follow_selection (&self->timeline);
}

static void
follow_selection (SwoopTimeView *self)
{
  g_clear_pointer (&self->timeline.nudged_scene, swoop_scene_unref);
  swoop_timeline_follow_selection (&self->timeline);
  swoop_timeline_enable_actions (&self->timeline);
}

static void
follow_clipboard (SwoopTimeView *self)
{
  swoop_timeline_enable_actions (&self->timeline);
}

static void
start_over (SwoopTimeView *self)
{
  g_hash_table_remove_all (self->timeline.opened);
  g_hash_table_remove_all (self->timeline.name_widths);
  gtk_adjustment_set_value (self->timeline.scroll, 0);
  swoop_timeline_state_update (&self->timeline);
  swoop_timeline_fit (&self->timeline);
}

/* The view turns a page when the playhead leaves it, but stays where a person has scrolled it during
 * playback. */
static void
follow_playhead (SwoopTimeView *self)
{
  SwoopTimelineState *timeline = &self->timeline;
  double time = swoop_playback_get_time (timeline->playback), x = swoop_timeline_x (timeline, time);
  gboolean playing = swoop_playback_is_playing (timeline->playback), reverse;

  g_object_get (timeline->playback, "reverse", &reverse, NULL);
  if (timeline->width > 0 && !timeline->drag.active && !swoop_timeline_shows_time (timeline, time) &&
      (!playing || swoop_timeline_shows_time (timeline, self->last_time)))
    swoop_timeline_pan (timeline,
                        x - swoop_lerp (timeline->names_width, timeline->width,
                                        !playing  ? 0.5
                                        : reverse ? 0.95
                                                  : 0.05),
                        0);
  self->last_time = time;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
redraw (SwoopTimeView *self)
{
  swoop_timeline_redraw (&self->timeline);
}

static void
follow_range (SwoopTimeView *self)
{
  if (!waits_for_rest (self))
    redraw (self);
}

static void
follow_time_bar (SwoopTimeView *self)
{
  self->timeline.fitted = FALSE;
  redraw (self);
}

static gboolean
overflows (GtkAdjustment *adjustment)
{
  return gtk_adjustment_get_upper (adjustment) - gtk_adjustment_get_lower (adjustment) >
         gtk_adjustment_get_page_size (adjustment) * 1.0001;
}

static void
follow_bars (SwoopTimeView *self)
{
  gtk_widget_set_child_visible (self->time_bar, overflows (self->timeline.times));
  gtk_widget_set_child_visible (self->row_bar, overflows (self->timeline.scroll));
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
swoop_time_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SwoopTimeView *self = SWOOP_TIME_VIEW (widget);
  SwoopTimelineState *timeline = &self->timeline;
  GtkRequisition time_bar, row_bar;

  if (width != timeline->width || height != timeline->height || timeline->widest_name == 0)
    {
      gboolean refit = timeline->fitted && width != timeline->width;

      timeline->width = width;
      timeline->height = height;
      swoop_timeline_state_update (timeline);
      if (refit)
        swoop_timeline_fit (timeline);
    }
  gtk_widget_get_preferred_size (self->time_bar, &time_bar, NULL);
  gtk_widget_get_preferred_size (self->row_bar, &row_bar, NULL);
  timeline->scrollbar_width = row_bar.width;
  gtk_widget_size_allocate (
      self->time_bar,
      &(GtkAllocation){ timeline->names_width, height - time_bar.height,
                        MAX (width - timeline->names_width - row_bar.width, time_bar.width),
                        time_bar.height },
      -1);
  gtk_widget_size_allocate (
      self->row_bar,
      &(GtkAllocation){ timeline->graph ? timeline->names_width - SWOOP_VALUES_WIDTH - row_bar.width + 6
                                        : width - row_bar.width,
                        timeline->rows_top, row_bar.width,
                        MAX (height - timeline->rows_top, row_bar.height) },
      -1);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_POPOVER (child))
      gtk_popover_present (GTK_POPOVER (child));
}

/* Not a texture, all of which GTK 4.8's software renderer would convert again on every frame. */
static GskRenderNode *
paint_picture (const SwoopTimelineState *timeline)
{
  int scale = gtk_widget_get_scale_factor (timeline->widget);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) timeline->width * scale,
                                                         (int) timeline->height * scale);
  GskRenderNode *node = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (0, 0, timeline->width, timeline->height));
  cairo_t *cr;

  cairo_surface_set_device_scale (surface, scale, scale);
  cr = cairo_create (surface);
  swoop_timeline_paint (timeline, cr);
  cairo_destroy (cr);
  cr = gsk_cairo_node_get_draw_context (node);
  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return node;
}

static void
swoop_time_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SwoopTimeView *self = SWOOP_TIME_VIEW (widget);
  SwoopTimelineState *timeline = &self->timeline;

  if (timeline->width < 1 || timeline->height < 1)
    return;
  if (timeline->stale || self->picture == NULL)
    {
      g_clear_pointer (&self->picture, gsk_render_node_unref);
      self->picture = paint_picture (timeline);
      timeline->stale = FALSE;
    }
  gtk_snapshot_append_node (snapshot, self->picture);
  swoop_timeline_snapshot_playhead (timeline, snapshot);
  GTK_WIDGET_CLASS (swoop_time_view_parent_class)->snapshot (widget, snapshot);
}

/* The names are measured again when the font changes. */
static void
swoop_time_view_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  SwoopTimeView *self = SWOOP_TIME_VIEW (widget);
  guint font;

  GTK_WIDGET_CLASS (swoop_time_view_parent_class)->css_changed (widget, change);
  font = pango_font_description_hash (
      pango_context_get_font_description (gtk_widget_get_pango_context (widget)));
  if (font != self->font && self->timeline.name_widths != NULL)
    {
      self->font = font;
      g_hash_table_remove_all (self->timeline.name_widths);
      self->timeline.widest_name = 0;
      gtk_widget_queue_allocate (widget);
    }
  self->timeline.stale = TRUE;
  gtk_widget_queue_draw (widget);
}

static void
swoop_time_view_dispose (GObject *object)
{
  SwoopTimeView *self = SWOOP_TIME_VIEW (object);

  g_clear_handle_id (&self->rest, g_source_remove);
  g_clear_pointer (&self->time_bar, gtk_widget_unparent);
  g_clear_pointer (&self->row_bar, gtk_widget_unparent);
  g_clear_pointer (&self->picture, gsk_render_node_unref);
  G_OBJECT_CLASS (swoop_time_view_parent_class)->dispose (object);
}

static void
swoop_time_view_finalize (GObject *object)
{
  swoop_timeline_state_clear (&SWOOP_TIME_VIEW (object)->timeline);
  G_OBJECT_CLASS (swoop_time_view_parent_class)->finalize (object);
}

static void
swoop_time_view_class_init (SwoopTimeViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = swoop_time_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = swoop_time_view_finalize;
  widget_class->size_allocate = swoop_time_view_size_allocate;
  widget_class->snapshot = swoop_time_view_snapshot;
  widget_class->css_changed = swoop_time_view_css_changed;
  gtk_widget_class_set_css_name (widget_class, "timeview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

#define watch(object, signal, handler) \
  g_signal_connect_object (object, signal, G_CALLBACK (handler), self, G_CONNECT_SWAPPED)

static void
swoop_time_view_init (SwoopTimeView *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_size_request (GTK_WIDGET (self), SWOOP_MIN_NAMES_WIDTH + 100,
                               SWOOP_RULER_HEIGHT + 3 * SWOOP_ROW_HEIGHT);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Timeline"), -1);
  watch (self, "notify::scale-factor", redraw);
}

static GtkWidget *
add_bar (SwoopTimeView *self, GtkOrientation orientation, GtkAdjustment *adjustment)
{
  GtkWidget *bar = gtk_scrollbar_new (orientation, adjustment);

  gtk_widget_set_direction (gtk_widget_get_first_child (bar),
                            GTK_TEXT_DIR_LTR); /* time runs rightwards in every language */
  gtk_widget_set_parent (bar, GTK_WIDGET (self));
  watch (adjustment, "changed", follow_bars);
  return bar;
}

GtkWidget *
swoop_time_view_new (SwoopEditor *editor)
{
  SwoopTimeView *self = g_object_new (SWOOP_TYPE_TIME_VIEW, NULL);
  SwoopTimelineState *timeline = &self->timeline;

  swoop_timeline_state_init (timeline, GTK_WIDGET (self), editor);
  self->time_bar = add_bar (self, GTK_ORIENTATION_HORIZONTAL, timeline->times);
  self->row_bar = add_bar (self, GTK_ORIENTATION_VERTICAL, timeline->scroll);
  watch (timeline->times, "value-changed", follow_time_bar);
  watch (timeline->scroll, "value-changed", redraw);
  watch (timeline->document, "changed", follow_scene);
  watch (timeline->document, "selection-changed", follow_selection);
  watch (timeline->document, "replaced", start_over);
  watch (swoop_editor_get_tree_state (editor), "changed", follow_tree);
  watch (timeline->playback, "moved", follow_playhead);
  watch (timeline->playback, "range-changed", follow_range);
  watch (gtk_widget_get_clipboard (GTK_WIDGET (self)), "changed", follow_clipboard);
  watch (adw_style_manager_get_default (), "notify", redraw);
  swoop_timeline_take_input (timeline);
  swoop_timeline_state_update (timeline);
  return GTK_WIDGET (self);
}

SwoopTimelineState *
swoop_time_view_get_state (SwoopTimeView *self)
{
  return &self->timeline;
}
