#include "widgets/timeline/swoop-timeline-input.h"

#include "model/base/swoop-clock.h"
#include "widgets/timeline/swoop-call-row.h"
#include "widgets/timeline/swoop-timeline-gestures.h"
#include "widgets/timeline/swoop-timeline-hit.h"
#include "widgets/timeline/swoop-timeline-menu.h"

#define WHEEL_PIXELS 48.0
#define ZOOM_PER_WHEEL_STEP 1.25
#define EDGE_SCROLL_RATE 8 /* pixels a second, for each pixel that a drag is past the edge */

typedef struct
{
  SwoopTimelineState *timeline;
  SwoopVec pointer, panned;
  gboolean pointer_inside, double_click;
  double pinched;
  guint edge_tick;
  gint64 edge_time;
} Input;

static void
update_hover (Input *self)
{
  if (!self->timeline->drag.active)
    swoop_timeline_hover (self->timeline, self->pointer_inside
                                              ? swoop_timeline_hit (self->timeline, self->pointer)
                                              : (SwoopTimelineHit){ .row = -1 });
}

static void
move_pointer (Input *self, double x, double y)
{
  self->pointer = swoop_vec (x, y);
  self->pointer_inside =
      gtk_widget_pick (self->timeline->widget, x, y, GTK_PICK_DEFAULT) == self->timeline->widget;
  update_hover (self);
}

static void
leave (Input *self)
{
  self->pointer_inside = FALSE;
  update_hover (self);
}

static GdkModifierType
get_modifiers (gpointer controller)
{
  return gtk_event_controller_get_current_event_state (controller);
}

static SwoopVec
past_edge (const SwoopTimelineState *timeline)
{
  SwoopVec pointer = timeline->drag.pointer;

  if (!timeline->drag.moved || timeline->drag.press.x < timeline->names_width)
    return swoop_vec (0, 0);
  return swoop_vec (pointer.x - CLAMP (pointer.x, timeline->names_width, timeline->width - 4),
                    timeline->drag.boxing && !timeline->graph
                        ? pointer.y - CLAMP (pointer.y, timeline->rows_top, timeline->height)
                        : 0);
}

static gboolean
scroll_at_edge (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  Input *self = data;
  SwoopTimelineState *timeline = self->timeline;
  gint64 now = swoop_clock_frame_time (gdk_frame_clock_get_frame_time (clock));
  double share = EDGE_SCROLL_RATE * fmin ((double) (now - self->edge_time) / G_USEC_PER_SEC, 0.05);
  SwoopVec past = past_edge (timeline);

  self->edge_time = now;
  if (past.x == 0 && past.y == 0)
    {
      self->edge_tick = 0;
      return G_SOURCE_REMOVE;
    }
  /* A maximized window leaves little room past its edge, so even one pixel scrolls at a useful pace. */
  swoop_timeline_pan (timeline, past.x == 0 ? 0 : (past.x + copysign (30, past.x)) * share, past.y * share);
  swoop_timeline_drag (timeline, timeline->drag.pointer, timeline->drag.modifiers);
  return G_SOURCE_CONTINUE;
}

static void
begin_drag (Input *self, double x, double y, GtkGesture *gesture)
{
  if (gtk_widget_pick (self->timeline->widget, x, y, GTK_PICK_DEFAULT) != self->timeline->widget)
    return;
  gtk_widget_grab_focus (self->timeline->widget);
  swoop_timeline_press (self->timeline, swoop_vec (x, y), get_modifiers (gesture));
}

static void
update_drag (Input *self, double x, double y, GtkGesture *gesture)
{
  SwoopTimelineState *timeline = self->timeline;

  swoop_timeline_drag (timeline, swoop_vec_add (timeline->drag.press, swoop_vec (x, y)),
                       get_modifiers (gesture));
  if (self->edge_tick == 0 && !swoop_vec_equal (past_edge (timeline), swoop_vec (0, 0)))
    self->edge_tick = gtk_widget_add_tick_callback (self->timeline->widget, scroll_at_edge, self, NULL);
}

static void
end_drag (Input *self)
{
  swoop_timeline_release (self->timeline, self->double_click);
  update_hover (self);
}

static void
cancel_drag (Input *self)
{
  swoop_timeline_cancel (self->timeline);
}

static void
count_clicks (Input *self, int count)
{
  self->double_click = count == 2;
}

static void
open_menu (Input *self, int count, double x, double y, GtkGesture *gesture)
{
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  if (swoop_timeline_cancel (self->timeline))
    return;
  gtk_widget_grab_focus (self->timeline->widget);
  swoop_timeline_show_menu (self->timeline, swoop_vec (x, y), TRUE);
}

static GdkModifierType
get_mask (guint key)
{
  if (key == GDK_KEY_Control_L || key == GDK_KEY_Control_R)
    return GDK_CONTROL_MASK;
  if (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R)
    return GDK_SHIFT_MASK;
  return key == GDK_KEY_Alt_L || key == GDK_KEY_Alt_R || key == GDK_KEY_Meta_L ? GDK_ALT_MASK : 0;
}

/* A modifier takes effect at once, without waiting for the pointer to move. */
static gboolean
handle_key (Input *self, guint key, guint code, GdkModifierType state, GtkEventController *keys)
{
  GdkModifierType mask = get_mask (key);
  gboolean down = gdk_event_get_event_type (gtk_event_controller_get_current_event (keys)) == GDK_KEY_PRESS;

  if (mask != 0 && self->timeline->drag.moved)
    swoop_timeline_drag (self->timeline, self->timeline->drag.pointer, down ? state | mask : state & ~mask);
  return down && key == GDK_KEY_Escape && swoop_timeline_cancel (self->timeline);
}

static void
release_key (Input *self, guint key, guint code, GdkModifierType state, GtkEventController *keys)
{
  handle_key (self, key, code, state, keys);
}

static void
begin_pan (Input *self)
{
  self->panned = swoop_vec (0, 0);
}

static void
update_pan (Input *self, double x, double y)
{
  swoop_timeline_pan (self->timeline, self->panned.x - x, self->panned.y - y);
  self->panned = swoop_vec (x, y);
}

static void
pan (Input *self, double right, double down)
{
  if (swoop_scroll_call_row (self->timeline, swoop_timeline_row_at (self->timeline, self->pointer.y), right))
    right = 0;
  swoop_timeline_pan (self->timeline, right, down);
}

static gboolean
scroll (Input *self, double x, double y, GtkEventControllerScroll *controller)
{
  SwoopTimelineState *timeline = self->timeline;
  double unit = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL ? WHEEL_PIXELS : 1;

  if (get_modifiers (controller) & GDK_CONTROL_MASK)
    swoop_timeline_zoom (timeline, pow (ZOOM_PER_WHEEL_STEP, -y * unit / WHEEL_PIXELS),
                         fmax (self->pointer.x, timeline->names_width));
  else if (get_modifiers (controller) & GDK_SHIFT_MASK)
    pan (self, (x + y) * unit, 0);
  else
    pan (self, x * unit, y * unit);
  if (timeline->drag.moved)
    swoop_timeline_drag (timeline, timeline->drag.pointer, timeline->drag.modifiers);
  update_hover (self);
  return TRUE;
}

static void
begin_pinch (Input *self)
{
  swoop_timeline_cancel (self->timeline);
  self->pinched = 1;
}

static void
pinch (Input *self, double scale)
{
  if (!(scale > 0))
    return;
  swoop_timeline_zoom (self->timeline, scale / self->pinched,
                       fmax (self->pointer.x, self->timeline->names_width));
  self->pinched = scale;
}

static void
follow_scene (Input *self)
{
  SwoopTimelineState *timeline = self->timeline;

  /* An undo with the button down may take away what was pressed. */
  if (timeline->drag.active && !swoop_document_in_gesture (timeline->document) && !timeline->drag.ending)
    swoop_timeline_cancel (timeline);
  update_hover (self);
}

static gpointer
add_controller (Input *self, gpointer controller, guint button)
{
  if (button != 0)
    gtk_gesture_single_set_button (controller, button);
  gtk_widget_add_controller (self->timeline->widget, controller);
  return controller;
}

static void
free_input (gpointer data, GObject *widget)
{
  Input *self = data;

  g_signal_handlers_disconnect_by_data (self->timeline->document, self);
  g_free (self);
}

#define watch(object, signal, handler) g_signal_connect_swapped (object, signal, G_CALLBACK (handler), self)

void
swoop_timeline_take_input (SwoopTimelineState *timeline)
{
  Input *self = g_memdup2 (&(Input){ .timeline = timeline }, sizeof (Input));
  gpointer drag = add_controller (self, gtk_gesture_drag_new (), GDK_BUTTON_PRIMARY);
  gpointer pan = add_controller (self, gtk_gesture_drag_new (), GDK_BUTTON_MIDDLE);
  gpointer zoom = add_controller (self, gtk_gesture_zoom_new (), 0);
  gpointer motion = add_controller (self, gtk_event_controller_motion_new (), 0);
  gpointer keys = add_controller (self, gtk_event_controller_key_new (), 0);

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  watch (drag, "drag-begin", begin_drag);
  watch (drag, "drag-update", update_drag);
  watch (drag, "drag-end", end_drag);
  watch (drag, "cancel", cancel_drag);
  watch (pan, "drag-begin", begin_pan);
  watch (pan, "drag-update", update_pan);
  watch (zoom, "begin", begin_pinch);
  watch (zoom, "scale-changed", pinch);
  watch (motion, "enter", move_pointer);
  watch (motion, "motion", move_pointer);
  watch (motion, "leave", leave);
  watch (keys, "key-pressed", handle_key);
  watch (keys, "key-released", release_key);
  watch (add_controller (self, gtk_gesture_click_new (), GDK_BUTTON_PRIMARY), "pressed", count_clicks);
  watch (add_controller (self, gtk_gesture_click_new (), GDK_BUTTON_SECONDARY), "released", open_menu);
  watch (add_controller (self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES), 0),
         "scroll", scroll);
  watch (timeline->document, "changed", follow_scene);
  watch (timeline->document, "gesture-cancelled", cancel_drag);
  g_object_weak_ref (G_OBJECT (timeline->widget), free_input, self);
}
