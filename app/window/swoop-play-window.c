#include "app/window/swoop-play-window.h"

#include "app/window/swoop-play-picture.h"
#include "app/window/swoop-play-steering.h"
#include "model/document/swoop-project-name.h"
#include "model/preview/swoop-rehearsal.h"
#include "model/preview/swoop-steering.h"
#include "widgets/commands/swoop-play-actions.h"
#include "widgets/common/swoop-editor-items.h"
#include "widgets/common/swoop-frame-meter.h"

#include <glib/gi18n.h>

#define HINT_SECONDS 2

struct _SwoopPlayWindow
{
  AdwApplicationWindow parent_instance;

  SwoopPreview *preview;
  gboolean *left_out; /* of the editor's solo, or NULL */
  SwoopPlayback *playback;
  SwoopPlaySteering *steering; /* NULL without a live actor */
  AdwToastOverlay *toasts;
  GtkOverlay *overlay;
  GtkWidget *picture, *paused_bar;
  GtkLabel *hits;
};

G_DEFINE_FINAL_TYPE (SwoopPlayWindow, swoop_play_window, ADW_TYPE_APPLICATION_WINDOW)

static void
show_picture (SwoopPlayWindow *self)
{
  swoop_play_picture_attach (GTK_DRAWING_AREA (self->picture), self->hits, self->preview, self->playback,
                             self->left_out);
}

static void
toggle_playing (SwoopPlayWindow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "play.toggle", NULL);
}

static void
follow_playing (SwoopPlayWindow *self)
{
  gboolean playing = swoop_playback_is_playing (self->playback);

  gtk_widget_set_visible (self->paused_bar, !playing);
  gtk_widget_set_cursor_from_name (self->picture, playing ? "none" : NULL);
  gtk_widget_queue_draw (self->picture); /* a crowd is drawn exactly at rest */
}

static void
swoop_play_window_dispose (GObject *object)
{
  g_clear_object (&SWOOP_PLAY_WINDOW (object)->steering);
  gtk_widget_dispose_template (GTK_WIDGET (object), SWOOP_TYPE_PLAY_WINDOW);
  G_OBJECT_CLASS (swoop_play_window_parent_class)->dispose (object);
}

static void
swoop_play_window_finalize (GObject *object)
{
  SwoopPlayWindow *self = SWOOP_PLAY_WINDOW (object);

  g_clear_pointer (&self->preview, swoop_preview_free);
  g_free (self->left_out);
  g_object_unref (self->playback);
  G_OBJECT_CLASS (swoop_play_window_parent_class)->finalize (object);
}

static void
swoop_play_window_class_init (SwoopPlayWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = swoop_play_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = swoop_play_window_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, SWOOP_RESOURCES "/swoop-play-window.ui");
  gtk_widget_class_bind_template_child (widget_class, SwoopPlayWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, SwoopPlayWindow, overlay);
  gtk_widget_class_bind_template_child (widget_class, SwoopPlayWindow, picture);
  gtk_widget_class_bind_template_child (widget_class, SwoopPlayWindow, paused_bar);
  gtk_widget_class_bind_template_child (widget_class, SwoopPlayWindow, hits);
  gtk_widget_class_bind_template_callback (widget_class, toggle_playing);
}

/* Captured, since a window takes Space for its focused widget. */
static void
add_keys (GtkWidget *window)
{
  static const struct
  {
    const char *trigger, *action;
  } keys[] = {
    { "space", "play.toggle" },
    { "Home", "play.rewind" },
    { "comma", "play.step-back" },
    { "period", "play.step-forward" },
    { "Escape|F5|<Control>w|<Control>q", "window.close" },
  };
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (controller),
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys[i].trigger),
                          gtk_named_action_new (keys[i].action)));
  gtk_widget_add_controller (window, controller);
}

static void
swoop_play_window_init (SwoopPlayWindow *self)
{
  self->playback = swoop_playback_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  swoop_install_play_actions (GTK_WIDGET (self), self->playback);
  add_keys (GTK_WIDGET (self));
  g_signal_connect_object (self->playback, "moved", G_CALLBACK (gtk_widget_queue_draw), self->picture,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->playback, "notify::playing", G_CALLBACK (follow_playing), self,
                           G_CONNECT_SWAPPED);
}

static void
start (SwoopPlayWindow *self, const SwoopPreview *preview, guint32 selected_id)
{
  guint32 steered_id = swoop_preview_choose_steered (preview, selected_id);
  AdwToast *hint = adw_toast_new (
      steered_id != 0 ? _ ("The pointer and the arrow keys steer · Space pauses · Escape leaves")
                      : _ ("Space pauses · Escape leaves"));

  self->preview = swoop_preview_new (preview->scene, preview);
  swoop_preview_rewind (self->preview, -INFINITY);
  if (steered_id != 0)
    self->steering = swoop_play_steering_new (self->picture, self->preview, self->playback, steered_id);
  swoop_playback_set_scene (self->playback, preview->duration, preview->scene->stage.fps);
  show_picture (self);
  swoop_playback_set_playing (self->playback, TRUE);
  adw_toast_set_timeout (hint, HINT_SECONDS);
  adw_toast_overlay_add_toast (self->toasts, hint);
  gtk_window_fullscreen (GTK_WINDOW (self));
  gtk_window_present (GTK_WINDOW (self));
}

static SwoopPlayWindow *
open_window (GtkApplication *application, const SwoopPreview *preview, const char *title, guint32 selected_id)
{
  SwoopPlayWindow *self =
      g_object_new (SWOOP_TYPE_PLAY_WINDOW, "application", application, "title", title, NULL);

  start (self, preview, selected_id);
  return self;
}

SwoopPlayWindow *
swoop_play_window_open (GtkApplication *application, const SwoopPreview *preview, const char *title)
{
  return open_window (application, preview, title, 0);
}

static void
show_solo (SwoopPlayWindow *self, SwoopEditor *editor)
{
  g_autofree char *text = swoop_editor_describe_solo (editor);

  if (text == NULL)
    return;
  self->left_out = swoop_editor_list_left_out (editor);
  show_picture (self);
  gtk_overlay_add_overlay (self->overlay, g_object_new (GTK_TYPE_LABEL, "css-name", "solo-bar", "label", text,
                                                        "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "halign",
                                                        GTK_ALIGN_START, "valign", GTK_ALIGN_END, NULL));
}

/* The window is not the editor's transient, since window managers keep dialogs from filling the screen. */
void
swoop_play_window_open_over (GtkWindow *window, SwoopEditor *editor)
{
  SwoopDocument *document = swoop_editor_get_document (editor);
  g_autofree char *name = swoop_dup_project_name (document);
  const SwoopActor *selected = swoop_editor_get_active_actor (editor);
  SwoopPlayWindow *self =
      open_window (gtk_window_get_application (window), swoop_document_get_preview (document), name,
                   selected ? swoop_actor_get_owner_id (selected) : 0);

  swoop_playback_set_playing (swoop_editor_get_playback (editor), FALSE);
  g_object_bind_property (swoop_editor_get_playback (editor), "pacing", self->playback, "pacing",
                          G_BINDING_SYNC_CREATE);
  show_solo (self, editor);
  if (swoop_editor_shows (editor, SWOOP_VIEW_FRAME_TIMES))
    gtk_overlay_add_overlay (self->overlay, swoop_frame_meter_new (self->playback));
}

SwoopPlayback *
swoop_play_window_get_playback (SwoopPlayWindow *self)
{
  return self->playback;
}

const SwoopPreview *
swoop_play_window_get_preview (SwoopPlayWindow *self)
{
  return self->preview;
}
