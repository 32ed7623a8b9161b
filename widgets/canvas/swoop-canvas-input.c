#include "widgets/canvas/swoop-canvas-input.h"

#include "widgets/canvas/swoop-camera-view.h"
#include "widgets/canvas/swoop-canvas-menu.h"
#include "widgets/canvas/swoop-crosshair.h"

#define WHEEL_PIXELS 48.0
#define WHEEL_ZOOM 1.2

struct _SwoopCanvasInput
{
  GObject parent_instance;

  SwoopCanvas *canvas;
  SwoopToolState *state;
  SwoopVec last_press, hovered, panned;
  guint32 last_press_time; /* 0 if the next press cannot be a double click */
  double pinch_zoom;
};

G_DEFINE_FINAL_TYPE (SwoopCanvasInput, swoop_canvas_input, G_TYPE_OBJECT)

static GdkModifierType
get_modifiers (gpointer controller)
{
  return gtk_event_controller_get_current_event_state (controller);
}

static void
hover (GtkEventControllerMotion *motion, double x, double y, SwoopCanvasInput *input)
{
  /* GTK repeats the last motion after a layout, which must not take the crosshair away, nor probe again. */
  if (input->state->present && swoop_vec_equal (input->hovered, swoop_vec (x, y)) &&
      swoop_vec_equal (input->hovered, swoop_canvas_get_pointer (input->canvas)))
    return;
  if (!swoop_vec_equal (input->hovered, swoop_vec (x, y)) && !input->state->down)
    swoop_crosshair_hide (input->canvas);
  input->hovered = swoop_vec (x, y);
  input->state->present = TRUE;
  if (!input->state->down && !input->state->crosshair)
    swoop_canvas_point (input->canvas, swoop_vec (x, y), get_modifiers (motion));
}

static void
leave (SwoopCanvasInput *input)
{
  input->state->present = input->state->crosshair;
  swoop_canvas_refresh (input->canvas);
}

/* By the events' own times, so that a busy machine does not turn one double click into two clicks. */
static gboolean
is_double_click (SwoopCanvasInput *input, SwoopVec at, guint32 time)
{
  int interval, distance;
  gboolean doubled;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (input->canvas)), "gtk-double-click-time", &interval,
                "gtk-double-click-distance", &distance, NULL);
  doubled = input->last_press_time != 0 && time - input->last_press_time <= (guint) interval &&
            swoop_vec_distance (at, input->last_press) <= distance;
  input->last_press = at;
  input->last_press_time = doubled ? 0 : time;
  return doubled;
}

static void
begin_drag (GtkGestureDrag *gesture, double x, double y, SwoopCanvasInput *input)
{
  gtk_widget_grab_focus (GTK_WIDGET (input->canvas));
  swoop_crosshair_hide (input->canvas);
  swoop_canvas_point (input->canvas, swoop_vec (x, y), get_modifiers (gesture));
  swoop_tool_state_press (input->state, is_double_click (input, swoop_vec (x, y),
                                                         gtk_event_controller_get_current_event_time (
                                                             GTK_EVENT_CONTROLLER (gesture))));
  swoop_canvas_refresh (input->canvas);
}

/* GTK delivers one motion a frame, and keeps the ones between in its history, in the surface's coordinates.
 */
static void
add_skipped_motions (SwoopCanvasInput *input, GdkEvent *event, SwoopVec at)
{
  g_autofree GdkTimeCoord *history = NULL;
  SwoopVec on_surface;
  guint count = 0;

  if (gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY &&
      gdk_event_get_position (event, &on_surface.x, &on_surface.y))
    history = gdk_event_get_history (event, &count);
  for (guint i = 0; i < count; i++)
    {
      SwoopVec point = swoop_vec_add (
          at,
          swoop_vec_sub (swoop_vec (history[i].axes[GDK_AXIS_X], history[i].axes[GDK_AXIS_Y]), on_surface));

      if ((history[i].flags & GDK_AXIS_FLAG_X) && (history[i].flags & GDK_AXIS_FLAG_Y))
        swoop_tool_state_trace (input->state, swoop_view_to_scene (input->state->view, point));
    }
}

static void
update_drag (GtkGestureDrag *gesture, double dx, double dy, SwoopCanvasInput *input)
{
  SwoopVec at = swoop_vec_add (input->last_press, swoop_vec (dx, dy));

  add_skipped_motions (input, gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture)), at);
  swoop_canvas_point (input->canvas, at, get_modifiers (gesture));
}

static void
end_drag (SwoopCanvasInput *input)
{
  swoop_tool_state_release (input->state);
  swoop_canvas_refresh (input->canvas);
}

static void
cancel_drag (SwoopCanvasInput *input)
{
  if (input->state->down)
    swoop_document_cancel_gesture (input->state->document);
}

static void
begin_pan (SwoopCanvasInput *input)
{
  input->panned = swoop_vec (0, 0);
}

static void
update_pan (SwoopCanvasInput *input, double dx, double dy)
{
  swoop_canvas_pan (input->canvas, swoop_vec_sub (swoop_vec (dx, dy), input->panned));
  input->panned = swoop_vec (dx, dy);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (input->canvas), "grabbing");
}

static gboolean
scroll (GtkEventControllerScroll *controller, double dx, double dy, SwoopCanvasInput *input)
{
  SwoopVec pointer = swoop_canvas_get_pointer (input->canvas);
  SwoopVec by = swoop_vec_scale (
      swoop_vec (dx, dy),
      gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL ? -WHEEL_PIXELS : -1);

  if (get_modifiers (controller) & GDK_CONTROL_MASK)
    swoop_canvas_zoom (input->canvas, input->state->view->zoom * pow (WHEEL_ZOOM, by.y / WHEEL_PIXELS),
                       &pointer);
  else if ((get_modifiers (controller) & GDK_SHIFT_MASK) ||
           !swoop_zoom_viewed_camera (input->state, by.y / WHEEL_PIXELS))
    swoop_canvas_pan (input->canvas,
                      get_modifiers (controller) & GDK_SHIFT_MASK ? swoop_vec (by.y, by.x) : by);
  return TRUE;
}

static void
begin_pinch (SwoopCanvasInput *input)
{
  cancel_drag (input);
  input->pinch_zoom = input->state->view->zoom;
}

static void
pinch (GtkGesture *gesture, double scale, SwoopCanvasInput *input)
{
  SwoopVec centre = swoop_canvas_get_pointer (input->canvas);

  if (gtk_gesture_is_active (gesture))
    gtk_gesture_get_bounding_box_center (gesture, &centre.x, &centre.y);
  swoop_canvas_zoom (input->canvas, input->pinch_zoom * scale, &centre);
}

static void
open_menu (GtkGesture *gesture, int presses, double x, double y, SwoopCanvasInput *input)
{
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus (GTK_WIDGET (input->canvas));
  cancel_drag (input);
  swoop_crosshair_hide (input->canvas);
  swoop_canvas_point (input->canvas, swoop_vec (x, y), 0);
  swoop_canvas_open_menu (input->canvas, TRUE);
}

static GdkModifierType
get_modifier (guint keyval)
{
  switch (keyval)
    {
    case GDK_KEY_Shift_L:
    case GDK_KEY_Shift_R:
      return GDK_SHIFT_MASK;
    case GDK_KEY_Control_L:
    case GDK_KEY_Control_R:
      return GDK_CONTROL_MASK;
    case GDK_KEY_Alt_L:
    case GDK_KEY_Alt_R:
    case GDK_KEY_Meta_L:
    case GDK_KEY_Meta_R:
      return GDK_ALT_MASK;
    default:
      return 0;
    }
}

/* Only what changes a drag, whichever modifiers are held. The other keys are in swoop-canvas-keys.c. */
static gboolean
press_key (SwoopCanvasInput *input, guint keyval, guint keycode, GdkModifierType modifiers)
{
  gboolean cancels = keyval == GDK_KEY_Escape && input->state->down;

  if (get_modifier (keyval) != 0)
    swoop_canvas_set_modifiers (input->canvas, modifiers | get_modifier (keyval));
  else if (cancels)
    cancel_drag (input);
  return cancels;
}

static void
release_key (SwoopCanvasInput *input, guint keyval, guint keycode, GdkModifierType modifiers)
{
  if (get_modifier (keyval) != 0)
    swoop_canvas_set_modifiers (input->canvas, modifiers & ~get_modifier (keyval));
  else
    swoop_document_end_run (input->state->document);
}

static gpointer
add_controller (SwoopCanvasInput *input, gpointer controller)
{
  gtk_widget_add_controller (GTK_WIDGET (input->canvas), controller);
  return controller;
}

static gpointer
add_gesture (SwoopCanvasInput *input, GtkGesture *gesture, guint button)
{
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (gesture), button);
  return add_controller (input, gesture);
}

static void
swoop_canvas_input_class_init (SwoopCanvasInputClass *klass)
{
}

static void
swoop_canvas_input_init (SwoopCanvasInput *self)
{
}

SwoopCanvasInput *
swoop_canvas_input_new (SwoopCanvas *canvas)
{
  SwoopCanvasInput *input = g_object_new (SWOOP_TYPE_CANVAS_INPUT, NULL);
  gpointer controller;

  input->canvas = canvas;
  input->state = swoop_canvas_get_tool_state (canvas);

  controller = add_controller (input, gtk_event_controller_motion_new ());
  g_signal_connect_object (controller, "enter", G_CALLBACK (hover), input, 0);
  g_signal_connect_object (controller, "motion", G_CALLBACK (hover), input, 0);
  g_signal_connect_object (controller, "leave", G_CALLBACK (leave), input, G_CONNECT_SWAPPED);

  controller = add_gesture (input, gtk_gesture_drag_new (), GDK_BUTTON_PRIMARY);
  g_signal_connect_object (controller, "drag-begin", G_CALLBACK (begin_drag), input, 0);
  g_signal_connect_object (controller, "drag-update", G_CALLBACK (update_drag), input, 0);
  g_signal_connect_object (controller, "drag-end", G_CALLBACK (end_drag), input, G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "cancel", G_CALLBACK (cancel_drag), input, G_CONNECT_SWAPPED);

  controller = add_gesture (input, gtk_gesture_drag_new (), GDK_BUTTON_MIDDLE);
  g_signal_connect_object (controller, "drag-begin", G_CALLBACK (begin_pan), input, G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "drag-update", G_CALLBACK (update_pan), input, G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "drag-end", G_CALLBACK (swoop_canvas_refresh), canvas,
                           G_CONNECT_SWAPPED);

  g_signal_connect_object (add_gesture (input, gtk_gesture_click_new (), GDK_BUTTON_SECONDARY), "released",
                           G_CALLBACK (open_menu), input, 0);
  g_signal_connect_object (
      add_controller (input, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES)),
      "scroll", G_CALLBACK (scroll), input, 0);

  controller = add_controller (input, gtk_gesture_zoom_new ());
  g_signal_connect_object (controller, "begin", G_CALLBACK (begin_pinch), input, G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "scale-changed", G_CALLBACK (pinch), input, 0);

  controller = add_controller (input, gtk_event_controller_key_new ());
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_object (controller, "key-pressed", G_CALLBACK (press_key), input, G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "key-released", G_CALLBACK (release_key), input, G_CONNECT_SWAPPED);
  return input;
}
