#include "widgets/canvas/swoop-canvas.h"

#include "model/base/swoop-limits.h"
#include "model/preview/swoop-steering.h"
#include "widgets/canvas/swoop-camera-view.h"
#include "widgets/canvas/swoop-canvas-bounds.h"
#include "widgets/painting/swoop-camera-marks.h"
#include "widgets/painting/swoop-canvas-renderer.h"
#include "widgets/painting/swoop-event-flashes.h"
#include "widgets/painting/swoop-guides.h"
#include "widgets/painting/swoop-relation-marks.h"
#include "widgets/painting/swoop-template-marks.h"
#include "widgets/tools/swoop-recorder.h"
#include "widgets/tools/swoop-tool-marks.h"

#include <glib/gi18n.h>

/* In screen pixels. */
#define FIT_MARGIN 40
#define EDGE_MARGIN 32

/* How a person has panned and zoomed. */
typedef struct
{
  SwoopView view;
  gboolean fitted;
} Framing;

struct _SwoopCanvas
{
  GtkDrawingArea parent_instance;

  SwoopToolState *state;
  Framing framing; /* of the stage, or while `looking` of the camera's picture */
  Framing put_by;  /* the stage's, while looking */
  gboolean looking;
  SwoopSpace picture; /* where the stage is in that picture; the identity unless looking */
  SwoopView view;     /* of the stage, which follows from those */
  SwoopVec pointer;
  GdkModifierType modifiers;
  SwoopCanvasRenderer *renderer;
};

G_DEFINE_FINAL_TYPE (SwoopCanvas, swoop_canvas, GTK_TYPE_DRAWING_AREA)

static GParamSpec *zoom_property;

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  SwoopCanvas *self = SWOOP_CANVAS (area);
  SwoopBrush brush = { cr, GTK_WIDGET (self), &self->view,
                       swoop_stage_theme (swoop_theme_get (GTK_WIDGET (self)),
                                          &swoop_tool_state_scene (self->state)->stage) };

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  swoop_canvas_renderer_draw (self->renderer, &brush, self->state->present ? &self->state->at : NULL);
  swoop_draw_templates (&brush, self->state->editor);
  swoop_draw_event_flashes (&brush, self->state->editor);
  if (self->looking)
    swoop_draw_camera_view (&brush, self->state->editor, &self->framing.view);
  swoop_draw_cameras (&brush, self->state->editor);
  swoop_draw_relations (&brush, self->state->editor);
  swoop_draw_tool (self->state, &brush);
}

static void
show_target (SwoopCanvas *self)
{
  const SwoopTarget *target = &self->state->target;
  const char *cursor =
      self->state->down && g_strcmp0 (target->cursor, "grab") == 0 ? "grabbing" : target->cursor;
  GdkCursor *current = gtk_widget_get_cursor (GTK_WIDGET (self));

  if (g_strcmp0 (current ? gdk_cursor_get_name (current) : NULL, cursor) != 0)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), cursor);
  if (self->state->present && !self->state->crosshair)
    swoop_editor_set_hint (self->state->editor, target->hint);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
swoop_canvas_point (SwoopCanvas *self, SwoopVec at, GdkModifierType modifiers)
{
  self->pointer = at;
  self->modifiers = modifiers;
  swoop_tool_state_move (self->state, swoop_view_to_scene (&self->view, at), modifiers);
  show_target (self);
}

void
swoop_canvas_set_modifiers (SwoopCanvas *self, GdkModifierType modifiers)
{
  swoop_canvas_point (self, self->pointer, modifiers);
}

/* A drag that moved the picture under the pointer would feed on itself. */
static gboolean
holds_picture (SwoopToolState *state)
{
  SwoopPlayback *playback = swoop_editor_get_playback (state->editor);

  if (!state->down || state->target.grip->moves_picture)
    return FALSE;
  if (!swoop_playback_is_playing (playback))
    return TRUE;
  return state->target.grip->steer != NULL &&
         swoop_preview_camera_rides_on (swoop_document_get_preview (state->document), state->target.item.id,
                                        swoop_playback_get_time (playback));
}

static void
follow_camera (SwoopCanvas *self)
{
  SwoopToolState *state = self->state;
  double zoom = self->view.zoom;

  if (!self->looking || holds_picture (state))
    return;
  self->picture = swoop_get_picture_space (state->editor);
  self->view = swoop_view_within (&self->framing.view, &self->picture);
  if (self->view.zoom != zoom)
    g_object_notify_by_pspec (G_OBJECT (self), zoom_property);
}

void
swoop_canvas_refresh (SwoopCanvas *self)
{
  follow_camera (self);
  /* During a drag, it is the drag that changes things. */
  if (self->state->down ? self->state->target.grip->steer == NULL : !self->state->present)
    show_target (self);
  else
    swoop_canvas_set_modifiers (self, self->modifiers);
}

SwoopVec
swoop_canvas_get_pointer (SwoopCanvas *self)
{
  return self->pointer;
}

static void
redraw_all (SwoopCanvas *self)
{
  swoop_canvas_renderer_redraw (self->renderer);
  swoop_canvas_refresh (self);
}

static void
follow_scene (SwoopCanvas *self)
{
  swoop_canvas_renderer_follow_scene (self->renderer);
  swoop_canvas_refresh (self);
}

/* A drag may change the scene's length on every frame. Only the heat map shows the range by itself. */
static void
follow_range (SwoopCanvas *self)
{
  if (swoop_editor_shows (self->state->editor, SWOOP_VIEW_HEAT_MAP))
    swoop_canvas_renderer_redraw (self->renderer);
  swoop_canvas_refresh (self);
}

static void
follow_solo (SwoopCanvas *self)
{
  swoop_canvas_renderer_follow_solo (self->renderer);
  swoop_canvas_refresh (self);
}

static void
forget_pixels (SwoopCanvas *self)
{
  if (self->renderer != NULL)
    swoop_canvas_renderer_forget (self->renderer);
}

static void
view_changed (SwoopCanvas *self, gboolean fitted)
{
  self->framing.fitted = fitted;
  self->view = swoop_view_within (&self->framing.view, &self->picture);
  if (self->state->down)
    swoop_canvas_set_modifiers (self, self->modifiers);
  redraw_all (self);
  g_object_notify_by_pspec (G_OBJECT (self), zoom_property);
}

void
swoop_canvas_pan (SwoopCanvas *self, SwoopVec by)
{
  self->framing.view.origin = swoop_vec_add (self->framing.view.origin, by);
  view_changed (self, FALSE);
}

void
swoop_canvas_reveal (SwoopCanvas *self, SwoopVec point)
{
  const SwoopView *view = &self->view;
  SwoopVec at = swoop_view_to_screen (view, point);
  SwoopVec by = swoop_vec (round (fmax (fmin (at.x, view->size.x - EDGE_MARGIN), EDGE_MARGIN) - at.x),
                           round (fmax (fmin (at.y, view->size.y - EDGE_MARGIN), EDGE_MARGIN) - at.y));

  if (!swoop_vec_is_zero (by))
    swoop_canvas_pan (self, by);
}

void
swoop_canvas_zoom (SwoopCanvas *self, double zoom, const SwoopVec *about)
{
  swoop_view_zoom (&self->framing.view, zoom * (self->framing.view.zoom / self->view.zoom),
                   about ? *about : swoop_vec_scale (self->view.size, 0.5));
  view_changed (self, FALSE);
}

void
swoop_canvas_fit (SwoopCanvas *self)
{
  const SwoopStage *stage = &swoop_tool_state_scene (self->state)->stage;

  swoop_view_fit (&self->framing.view,
                  self->looking ? (SwoopBox){ .max = { stage->width, stage->height } }
                                : swoop_bound_scene (self->state),
                  FIT_MARGIN);
  view_changed (self, TRUE);
}

void
swoop_canvas_find_selection (SwoopCanvas *self)
{
  SwoopBox box = swoop_matrix_map_box (&self->picture.matrix, swoop_bound_selected (self->state));
  SwoopBox visible = swoop_view_get_visible (&self->framing.view, 0);
  SwoopView fitting = self->framing.view;

  if (swoop_box_is_empty (box) ||
      (swoop_box_contains (visible, box.min) && swoop_box_contains (visible, box.max)))
    {
      swoop_canvas_fit (self);
      return;
    }
  swoop_view_fit (&fitting, swoop_box_grow (box, 1), FIT_MARGIN);
  swoop_view_zoom (&fitting, fmin (fitting.zoom, self->framing.view.zoom),
                   swoop_vec_scale (fitting.size, 0.5));
  self->framing.view = fitting;
  view_changed (self, FALSE);
}

static void
swoop_canvas_resize (GtkDrawingArea *area, int width, int height)
{
  SwoopCanvas *self = SWOOP_CANVAS (area);

  if (swoop_vec_equal (self->view.size, swoop_vec (width, height)))
    return;
  self->view.size = self->framing.view.size = swoop_vec (width, height);
  if (self->framing.fitted)
    swoop_canvas_fit (self);
  else
    redraw_all (self);
}

static void
swoop_canvas_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (swoop_canvas_parent_class)->css_changed (widget, change);
  if (SWOOP_CANVAS (widget)->renderer != NULL)
    swoop_canvas_renderer_redraw (SWOOP_CANVAS (widget)->renderer);
}

static void
swoop_canvas_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_double (value, SWOOP_CANVAS (object)->view.zoom);
}

static void
swoop_canvas_finalize (GObject *object)
{
  SwoopCanvas *self = SWOOP_CANVAS (object);

  g_clear_pointer (&self->renderer, swoop_canvas_renderer_free);
  g_clear_object (&self->state->recorder);
  g_clear_pointer (&self->state, swoop_tool_state_free);
  G_OBJECT_CLASS (swoop_canvas_parent_class)->finalize (object);
}

static void
swoop_canvas_class_init (SwoopCanvasClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = swoop_canvas_get_property;
  G_OBJECT_CLASS (klass)->finalize = swoop_canvas_finalize;
  GTK_WIDGET_CLASS (klass)->css_changed = swoop_canvas_css_changed;
  GTK_DRAWING_AREA_CLASS (klass)->resize = swoop_canvas_resize;
  zoom_property =
      g_param_spec_double ("zoom", NULL, NULL, 0, G_MAXDOUBLE, 1, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, zoom_property);
}

static void
swoop_canvas_init (SwoopCanvas *self)
{
  self->view.zoom = 1;
  self->framing = (Framing){ self->view, TRUE };
  self->picture = swoop_stage_space;
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Canvas"), -1);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (forget_pixels), NULL);
}

static void
set_looking (SwoopCanvas *self, gboolean looking)
{
  if (looking == self->looking)
    return;
  if (self->state->down)
    swoop_document_cancel_gesture (self->state->document);
  self->looking = looking;
  self->state->watching = FALSE;
  if (looking)
    self->put_by = self->framing;
  else
    self->framing = self->put_by;
  self->framing.view.size = self->view.size;
  self->picture = swoop_stage_space;
  if (looking || self->framing.fitted)
    swoop_canvas_fit (self);
  else
    view_changed (self, FALSE);
}

static void
follow_replacement (SwoopCanvas *self)
{
  g_object_set (self->state->editor, "look-through", FALSE, NULL);
  forget_pixels (self);
  swoop_canvas_fit (self);
  g_object_set (self->state->editor, "look-through", swoop_is_long_level (self->state), NULL);
  self->state->watching = self->looking;
  swoop_canvas_refresh (self);
}

/* With the pointer elsewhere, what it was last over has no bearing. */
static void
describe_tool (SwoopCanvas *self)
{
  if (self->state->present)
    swoop_canvas_set_modifiers (self, self->modifiers);
  else
    swoop_tool_state_move (self->state, swoop_vec (-SWOOP_MAX_COORDINATE, -SWOOP_MAX_COORDINATE), 0);
  swoop_editor_set_hint (self->state->editor, self->state->target.hint);
  swoop_canvas_set_modifiers (self, self->modifiers);
}

static void
follow_editor (SwoopCanvas *self, GParamSpec *spec)
{
  if (g_str_equal (spec->name, "hint"))
    return;
  set_looking (self, swoop_editor_shows (self->state->editor, SWOOP_VIEW_CAMERA));
  if (g_str_equal (spec->name, "tool"))
    {
      swoop_tool_state_set_tool (self->state, swoop_editor_get_tool (self->state->editor));
      gtk_widget_grab_focus (GTK_WIDGET (self));
      describe_tool (self);
    }
  redraw_all (self);
}

static void
forget_gesture (SwoopCanvas *self)
{
  swoop_tool_state_forget (self->state);
}

SwoopCanvas *
swoop_canvas_new (SwoopEditor *editor)
{
  SwoopCanvas *self = g_object_new (SWOOP_TYPE_CANVAS, "hexpand", TRUE, "vexpand", TRUE, NULL);
  SwoopDocument *document = swoop_editor_get_document (editor);
  SwoopPlayback *playback = swoop_editor_get_playback (editor);

  self->state = swoop_tool_state_new (editor, &self->view);
  self->renderer = swoop_canvas_renderer_new (GTK_WIDGET (self), editor, self->state->path_styles);
  self->state->recorder = swoop_recorder_new (GTK_WIDGET (self), self->state);
  g_signal_connect_object (document, "changed", G_CALLBACK (follow_scene), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "selection-changed", G_CALLBACK (redraw_all), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "gesture-cancelled", G_CALLBACK (forget_gesture), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "replaced", G_CALLBACK (follow_replacement), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "moved", G_CALLBACK (swoop_canvas_refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "range-changed", G_CALLBACK (follow_range), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "notify::playing", G_CALLBACK (swoop_canvas_refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (swoop_editor_get_tree_state (editor), "solo-changed", G_CALLBACK (follow_solo),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "notify", G_CALLBACK (follow_editor), self, G_CONNECT_SWAPPED);
  return self;
}

SwoopToolState *
swoop_canvas_get_tool_state (SwoopCanvas *self)
{
  return self->state;
}

const SwoopView *
swoop_canvas_get_view (SwoopCanvas *self)
{
  return &self->view;
}

gboolean
swoop_canvas_is_exact (SwoopCanvas *self)
{
  return swoop_canvas_renderer_is_exact (self->renderer);
}
