#include "widgets/commands/swoop-play-actions.h"

#include "model/base/swoop-clock.h"
#include "widgets/common/swoop-action-groups.h"

#define SWOOP_TYPE_PLAY_ACTIONS (swoop_play_actions_get_type ())
G_DECLARE_FINAL_TYPE (SwoopPlayActions, swoop_play_actions, SWOOP, PLAY_ACTIONS, GSimpleActionGroup)

struct _SwoopPlayActions
{
  GSimpleActionGroup parent_instance;

  GtkWidget *widget; /* weak */
  guint tick;
};

G_DEFINE_FINAL_TYPE (SwoopPlayActions, swoop_play_actions, G_TYPE_SIMPLE_ACTION_GROUP)

/* A pause rests on a frame, so that what is then keyed at the playhead has a clean time. */
static void
toggle (GSimpleAction *action, GVariant *parameter, gpointer playback)
{
  gboolean pauses = swoop_playback_is_playing (playback);

  swoop_playback_set_playing (playback, !pauses);
  if (pauses)
    swoop_playback_seek (playback, swoop_playback_snap (playback, swoop_playback_get_time (playback)));
}

static void
stop (GSimpleAction *action, GVariant *parameter, gpointer playback)
{
  swoop_playback_stop (playback);
}

static void
go_to_start (GSimpleAction *action, GVariant *parameter, gpointer playback)
{
  double from, to;

  swoop_playback_get_range (playback, &from, &to);
  swoop_playback_seek (playback, from);
}

static void
go_to_end (GSimpleAction *action, GVariant *parameter, gpointer playback)
{
  double from, to;

  swoop_playback_get_range (playback, &from, &to);
  swoop_playback_set_playing (playback, FALSE);
  swoop_playback_seek (playback, to);
}

static void
step_back (GSimpleAction *action, GVariant *parameter, gpointer playback)
{
  swoop_playback_step (playback, -1);
}

static void
step_forward (GSimpleAction *action, GVariant *parameter, gpointer playback)
{
  swoop_playback_step (playback, 1);
}

static gboolean
tick (GtkWidget *widget, GdkFrameClock *clock, gpointer playback)
{
  swoop_playback_tick (playback, swoop_clock_frame_time (gdk_frame_clock_get_frame_time (clock)));
  return G_SOURCE_CONTINUE;
}

/* With no tick callback the frame clock sleeps, so a paused window uses no processor time. */
static void
follow_playing (SwoopPlayback *playback, GParamSpec *spec, SwoopPlayActions *self)
{
  if (self->widget == NULL)
    return;
  if (self->tick != 0)
    gtk_widget_remove_tick_callback (self->widget, self->tick);
  self->tick = 0;
  if (swoop_playback_is_playing (playback))
    self->tick = gtk_widget_add_tick_callback (self->widget, tick, g_object_ref (playback), g_object_unref);
}

static void
swoop_play_actions_finalize (GObject *object)
{
  SwoopPlayActions *self = SWOOP_PLAY_ACTIONS (object);

  g_clear_weak_pointer (&self->widget);
  G_OBJECT_CLASS (swoop_play_actions_parent_class)->finalize (object);
}

static void
swoop_play_actions_class_init (SwoopPlayActionsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = swoop_play_actions_finalize;
}

static void
swoop_play_actions_init (SwoopPlayActions *self)
{
}

void
swoop_install_play_actions (GtkWidget *widget, SwoopPlayback *playback)
{
  static const GActionEntry entries[] = {
    { "toggle", toggle }, { "stop", stop },           { "rewind", go_to_start },
    { "end", go_to_end }, { "step-back", step_back }, { "step-forward", step_forward },
  };
  g_autoptr (SwoopPlayActions) group = g_object_new (SWOOP_TYPE_PLAY_ACTIONS, NULL);
  g_autoptr (GPropertyAction) looping = g_property_action_new ("looping", playback, "looping");
  g_autoptr (GPropertyAction) reverse = g_property_action_new ("reverse", playback, "reverse");
  g_autoptr (GPropertyAction) pacing = g_property_action_new ("pacing", playback, "pacing");

  g_set_weak_pointer (&group->widget, widget);
  g_action_map_add_action_entries (G_ACTION_MAP (group), entries, G_N_ELEMENTS (entries), playback);
  g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (looping));
  g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (reverse));
  g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (pacing));
  swoop_insert_action_group (widget, "play", G_ACTION_GROUP (group));
  g_signal_connect_object (playback, "notify::playing", G_CALLBACK (follow_playing), group, 0);
}
