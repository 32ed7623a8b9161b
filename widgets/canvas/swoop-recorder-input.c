#include "widgets/canvas/swoop-recorder-input.h"

#include "widgets/tools/swoop-grips.h"
#include "widgets/tools/swoop-recorder.h"

static const struct
{
  guint keyval;
  SwoopVec way;
} steering_keys[] = {
  { GDK_KEY_Up, { 0, -1 } },   { GDK_KEY_Left, { -1, 0 } }, { GDK_KEY_Down, { 0, 1 } },
  { GDK_KEY_Right, { 1, 0 } }, { GDK_KEY_w, { 0, -1 } },    { GDK_KEY_a, { -1, 0 } },
  { GDK_KEY_s, { 0, 1 } },     { GDK_KEY_d, { 1, 0 } },
};

struct _SwoopRecorderInput
{
  GObject parent_instance;

  SwoopRecorder *recorder;
  SwoopCanvas *canvas;
  SwoopToolState *state;
  guint held; /* a bit for each steering key */
  enum
  {
    NOT_PRESSED,
    LEADING,
    DRAGGING
  } press;
  SwoopVec pressed;  /* on the screen */
  SwoopVec followed; /* where the pointer last was, in the take's space */
  SwoopVec hold;     /* from the pointer to the actor that it drags */
};

G_DEFINE_FINAL_TYPE (SwoopRecorderInput, swoop_recorder_input, G_TYPE_OBJECT)

static gboolean
is_performing (SwoopRecorderInput *input)
{
  return input->state->tool->grips[0] == &swoop_perform_grip;
}

static gboolean
is_recording (SwoopRecorderInput *input)
{
  return swoop_recorder_get_take (input->recorder) != NULL;
}

static guint
get_key_bit (guint keyval)
{
  for (guint i = 0; i < G_N_ELEMENTS (steering_keys); i++)
    if (steering_keys[i].keyval == gdk_keyval_to_lower (keyval))
      return 1U << i;
  return 0;
}

static void
hold_keys (SwoopRecorderInput *input, guint held)
{
  gboolean starts = (held & ~input->held) != 0, changes = held != input->held;
  SwoopVec sum = { 0, 0 };

  input->held = held;
  for (guint i = 0; i < G_N_ELEMENTS (steering_keys); i++)
    if (held & (1U << i))
      sum = swoop_vec_add (sum, steering_keys[i].way);
  /* A key still held when a take ends must not start another. */
  if (changes && input->press != DRAGGING && (starts || is_recording (input)))
    swoop_recorder_steer (input->recorder, swoop_vec (CLAMP (sum.x, -1, 1), CLAMP (sum.y, -1, 1)));
}

static gboolean
press_key (SwoopRecorderInput *input, guint keyval, guint keycode, GdkModifierType modifiers)
{
  if (!is_performing (input) || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return FALSE;
  if (get_key_bit (keyval) != 0)
    hold_keys (input, input->held | get_key_bit (keyval));
  else if (!is_recording (input) || keyval == GDK_KEY_Control_L || keyval == GDK_KEY_Control_R)
    return FALSE;
  else if (keyval == GDK_KEY_Escape)
    swoop_document_cancel_gesture (input->state->document);
  else if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
    swoop_recorder_finish (input->recorder);
  /* A finger that slips off W, A, S or D must not end the take. */
  return TRUE;
}

static void
release_key (SwoopRecorderInput *input, guint keyval)
{
  hold_keys (input, input->held & ~get_key_bit (keyval));
}

/* The releases go to whatever has the keyboard next. */
static void
release_all_keys (SwoopRecorderInput *input)
{
  hold_keys (input, 0);
}

static void
point_at (SwoopRecorderInput *input, GtkGesture *gesture, SwoopVec at)
{
  swoop_canvas_point (input->canvas, at,
                      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture)));
}

/* In the take's space. */
static SwoopVec
get_pointer (SwoopRecorderInput *input)
{
  SwoopSpace space = swoop_recorder_get_space (input->recorder);

  return swoop_space_from_stage (&space, input->state->at);
}

static void
follow_pointer (SwoopRecorderInput *input)
{
  input->followed = get_pointer (input);
  if (input->press == DRAGGING)
    swoop_recorder_drag (input->recorder, swoop_vec_add (input->followed, input->hold));
  else if (input->press == LEADING)
    swoop_recorder_walk (input->recorder, input->state->target.point);
}

static void
begin_drag (GtkGesture *gesture, double x, double y, SwoopRecorderInput *input)
{
  gtk_gesture_set_state (gesture,
                         is_performing (input) ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
  if (!is_performing (input))
    return;
  gtk_widget_grab_focus (GTK_WIDGET (input->canvas));
  input->state->present = TRUE;
  input->pressed = swoop_vec (x, y);
  point_at (input, gesture, input->pressed);
  input->press = input->state->target.part == SWOOP_PERFORM_DRAG ? DRAGGING : LEADING;
  if (input->press == DRAGGING)
    swoop_recorder_steer (input->recorder, swoop_vec (0, 0));
  else
    follow_pointer (input);
  input->followed = get_pointer (input);
  input->hold = swoop_vec_sub (swoop_recorder_get_position (input->recorder), input->followed);
}

static void
update_drag (GtkGesture *gesture, double dx, double dy, SwoopRecorderInput *input)
{
  if (input->press == NOT_PRESSED)
    return;
  point_at (input, gesture, swoop_vec_add (input->pressed, swoop_vec (dx, dy)));
  follow_pointer (input);
}

static void
end_drag (SwoopRecorderInput *input)
{
  input->press = NOT_PRESSED;
}

/* A parent or a camera may move while the pointer rests. */
static void
follow_playhead (SwoopRecorderInput *input)
{
  if (input->press != NOT_PRESSED && is_recording (input) &&
      !swoop_vec_equal (input->followed, get_pointer (input)))
    follow_pointer (input);
}

static void
follow_recording (SwoopRecorderInput *input)
{
  if (!is_recording (input))
    end_drag (input);
}

static gpointer
add_controller (SwoopRecorderInput *input, gpointer controller)
{
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (input->canvas), controller);
  return controller;
}

static void
swoop_recorder_input_class_init (SwoopRecorderInputClass *klass)
{
}

static void
swoop_recorder_input_init (SwoopRecorderInput *self)
{
}

SwoopRecorderInput *
swoop_recorder_input_new (SwoopCanvas *canvas)
{
  SwoopRecorderInput *input = g_object_new (SWOOP_TYPE_RECORDER_INPUT, NULL);
  gpointer controller;

  input->canvas = canvas;
  input->state = swoop_canvas_get_tool_state (canvas);
  input->recorder = input->state->recorder;
  g_signal_connect_object (input->recorder, "notify::recording", G_CALLBACK (follow_recording), input,
                           G_CONNECT_SWAPPED);

  g_signal_connect_object (swoop_editor_get_playback (input->state->editor), "moved",
                           G_CALLBACK (follow_playhead), input, G_CONNECT_SWAPPED);

  controller = add_controller (input, gtk_gesture_drag_new ());
  g_signal_connect_object (controller, "drag-begin", G_CALLBACK (begin_drag), input, 0);
  g_signal_connect_object (controller, "drag-update", G_CALLBACK (update_drag), input, 0);
  g_signal_connect_object (controller, "drag-end", G_CALLBACK (end_drag), input, G_CONNECT_SWAPPED);

  controller = add_controller (input, gtk_event_controller_key_new ());
  g_signal_connect_object (controller, "key-pressed", G_CALLBACK (press_key), input, G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "key-released", G_CALLBACK (release_key), input, G_CONNECT_SWAPPED);

  g_signal_connect_object (add_controller (input, gtk_event_controller_focus_new ()), "leave",
                           G_CALLBACK (release_all_keys), input, G_CONNECT_SWAPPED);
  return input;
}
