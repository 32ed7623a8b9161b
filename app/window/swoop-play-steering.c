#include "app/window/swoop-play-steering.h"

#include "model/geometry/swoop-space.h"
#include "model/preview/swoop-rehearsal.h"
#include "model/preview/swoop-shot.h"
#include "model/preview/swoop-steering.h"

/* How much of the picture's shorter side an arrow key crosses in a second. */
#define KEY_SPEED 0.75

static const struct
{
  guint keyval;
  SwoopVec way;
} arrows[] = {
  { GDK_KEY_Left, { -1, 0 } },
  { GDK_KEY_Right, { 1, 0 } },
  { GDK_KEY_Up, { 0, -1 } },
  { GDK_KEY_Down, { 0, 1 } },
};

struct _SwoopPlaySteering
{
  GObject parent_instance;

  GtkWidget *picture;
  const SwoopPreview *preview;
  SwoopPlayback *playback;
  guint32 actor_id;

  double last_time;
  gboolean held[G_N_ELEMENTS (arrows)];
  gboolean has_pointer, has_place;
  gboolean by_pointer;     /* whether that was used last, rather than a key */
  SwoopVec pointer, place; /* in the widget */
};

G_DEFINE_FINAL_TYPE (SwoopPlaySteering, swoop_play_steering, G_TYPE_OBJECT)

static SwoopFraming
get_framing (SwoopPlaySteering *self)
{
  return swoop_preview_framing (
      self->preview, swoop_playback_get_time (self->playback),
      swoop_vec (gtk_widget_get_width (self->picture), gtk_widget_get_height (self->picture)));
}

/* GTK reports a pointer that is only resting there, which must not take the actor. */
static void
follow_pointer (SwoopPlaySteering *self, double x, double y)
{
  if (self->has_pointer && !swoop_vec_equal (self->pointer, swoop_vec (x, y)))
    {
      self->place = swoop_vec (x, y);
      self->has_place = TRUE;
      self->by_pointer = TRUE;
    }
  self->pointer = swoop_vec (x, y);
  self->has_pointer = TRUE;
}

static void
forget_pointer (SwoopPlaySteering *self)
{
  self->has_pointer = FALSE;
}

static void
take_shown_place (SwoopPlaySteering *self)
{
  SwoopFraming framing = get_framing (self);
  SwoopPose pose = swoop_preview_actor_pose (swoop_preview_find (self->preview, self->actor_id),
                                             swoop_playback_get_time (self->playback));

  self->place = swoop_matrix_map_point (&framing.matrix, swoop_vec (pose.x, pose.y));
  self->has_place = TRUE;
}

static gboolean
hold_arrow (SwoopPlaySteering *self, guint keyval, gboolean held)
{
  for (guint i = 0; i < G_N_ELEMENTS (arrows); i++)
    if (arrows[i].keyval == keyval)
      {
        self->held[i] = held;
        return TRUE;
      }
  return FALSE;
}

static gboolean
press_key (SwoopPlaySteering *self, guint keyval)
{
  if (!swoop_playback_is_playing (self->playback) || !hold_arrow (self, keyval, TRUE))
    return FALSE;
  if (!self->has_place)
    take_shown_place (self);
  self->by_pointer = FALSE;
  return TRUE;
}

static void
release_key (SwoopPlaySteering *self, guint keyval)
{
  hold_arrow (self, keyval, FALSE);
}

static void
release_keys (SwoopPlaySteering *self)
{
  memset (self->held, 0, sizeof self->held);
}

/* A unit vector, or zero. */
static SwoopVec
get_way (SwoopPlaySteering *self)
{
  SwoopVec sum = { 0, 0 };

  for (guint i = 0; i < G_N_ELEMENTS (arrows); i++)
    if (self->held[i])
      sum = swoop_vec_add (sum, arrows[i].way);
  return swoop_vec_scale (sum, 1 / fmax (swoop_vec_length (sum), 1));
}

static SwoopVec
step_towards (SwoopVec from, SwoopVec to, double reach)
{
  double distance = swoop_vec_distance (from, to);

  return distance <= reach ? to : swoop_vec_lerp (from, to, reach / distance);
}

static void
steer (SwoopPlaySteering *self, double time, double elapsed)
{
  SwoopFraming framing = get_framing (self);
  SwoopVec size = swoop_box_size (framing.picture);
  double reach = KEY_SPEED * fmin (size.x, size.y) * elapsed;
  SwoopVec step = swoop_vec_scale (get_way (self), reach);

  if (swoop_preview_camera_rides_on (self->preview, self->actor_id, time))
    {
      take_shown_place (self);
      if (self->by_pointer)
        self->place = step_towards (self->place, self->pointer, reach);
      else
        self->place = swoop_vec_add (self->place, step);
    }
  else
    self->place = swoop_box_clamp (framing.picture, swoop_vec_add (self->place, step));
  if (cairo_matrix_invert (&framing.matrix) == CAIRO_STATUS_SUCCESS)
    swoop_preview_steer (self->preview, self->actor_id, time,
                         swoop_matrix_map_point (&framing.matrix, self->place));
}

static void
follow_playhead (SwoopPlaySteering *self)
{
  double time = swoop_playback_get_time (self->playback);
  double elapsed = time - self->last_time;

  self->last_time = time;
  if (!swoop_playback_is_playing (self->playback))
    return;
  if (elapsed < 0)
    swoop_preview_rewind (self->preview, -INFINITY);
  if (self->has_place)
    steer (self, time, fmax (elapsed, 0));
}

static void
swoop_play_steering_class_init (SwoopPlaySteeringClass *klass)
{
}

static void
swoop_play_steering_init (SwoopPlaySteering *self)
{
}

static void
connect_to (SwoopPlaySteering *self, gpointer source, const char *signal, GCallback callback)
{
  g_signal_connect_object (source, signal, callback, self, G_CONNECT_SWAPPED);
}

SwoopPlaySteering *
swoop_play_steering_new (GtkWidget *picture, const SwoopPreview *preview, SwoopPlayback *playback,
                         guint32 actor_id)
{
  SwoopPlaySteering *self = g_object_new (SWOOP_TYPE_PLAY_STEERING, NULL);
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (picture));
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->picture = picture;
  self->preview = preview;
  self->playback = playback;
  self->actor_id = actor_id;
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  connect_to (self, motion, "enter", G_CALLBACK (follow_pointer));
  connect_to (self, motion, "motion", G_CALLBACK (follow_pointer));
  connect_to (self, picture, "resize", G_CALLBACK (forget_pointer));
  connect_to (self, keys, "key-pressed", G_CALLBACK (press_key));
  connect_to (self, keys, "key-released", G_CALLBACK (release_key));
  connect_to (self, window, "notify::is-active", G_CALLBACK (release_keys));
  connect_to (self, playback, "moved", G_CALLBACK (follow_playhead));
  gtk_widget_add_controller (picture, motion);
  gtk_widget_add_controller (window, keys);
  return self;
}
