#include "swoop-window.h"

#include "canvas/swoop-canvas.h"
#include "inspector/swoop-inspector.h"
#include "outliner/swoop-outliner.h"
#include "swoop-play-actions.h"
#include "timeline/swoop-timeline.h"

#include <glib/gi18n.h>

struct _SwoopWindow
{
  AdwApplicationWindow parent_instance;

  SwoopEditor *editor;
  AdwWindowTitle *title;
  AdwToastOverlay *toasts;
  AdwBin *outliner_slot, *canvas_slot, *inspector_slot, *timeline_slot;
  GtkWidget *undo_button, *redo_button;
  GtkLabel *hint;
};

G_DEFINE_FINAL_TYPE (SwoopWindow, swoop_window, ADW_TYPE_APPLICATION_WINDOW)

static SwoopDocument *
get_document (gpointer self)
{
  return swoop_editor_get_document (SWOOP_WINDOW (self)->editor);
}

static void
undo (GtkWidget *self, const char *action, GVariant *parameter)
{
  swoop_document_undo (get_document (self));
}

static void
redo (GtkWidget *self, const char *action, GVariant *parameter)
{
  swoop_document_redo (get_document (self));
}

static void
update_history (SwoopWindow *self)
{
  SwoopDocument *document = get_document (self);
  const char *undo_label = swoop_document_get_undo_label (document),
             *redo_label = swoop_document_get_redo_label (document);
  /* Translators: %s is an edit, such as "Move Node". */
  g_autofree char *undo_tip =
      undo_label ? g_strdup_printf (_("Undo %s"), undo_label) : g_strdup (_("Undo"));
  /* Translators: %s is an edit, such as "Move Node". */
  g_autofree char *redo_tip =
      redo_label ? g_strdup_printf (_("Redo %s"), redo_label) : g_strdup (_("Redo"));

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "history.undo",
                                 undo_label != NULL || swoop_document_in_gesture (document));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "history.redo", redo_label != NULL);
  gtk_widget_set_tooltip_text (self->undo_button, undo_tip);
  gtk_widget_set_tooltip_text (self->redo_button, redo_tip);
}

static void
show_notice (SwoopWindow *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_toast_overlay_add_toast (self->toasts, adw_toast_new (markup));
}

/* Lists would take Space for themselves; only text, buttons and popovers keep it. */
static gboolean
play_on_space (GtkWidget *self, GVariant *arguments, gpointer data)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (self));

  if (focus != NULL && (GTK_IS_EDITABLE (focus) || GTK_IS_TEXT_VIEW (focus) || GTK_IS_BUTTON (focus) ||
                        GTK_IS_CHECK_BUTTON (focus) || GTK_IS_SWITCH (focus) ||
                        gtk_widget_get_native (focus) != GTK_NATIVE (self)))
    return FALSE;
  return gtk_widget_activate_action (self, "play.toggle", NULL);
}

static void
swoop_window_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), SWOOP_TYPE_WINDOW);
  G_OBJECT_CLASS (swoop_window_parent_class)->dispose (object);
}

static void
swoop_window_finalize (GObject *object)
{
  g_object_unref (SWOOP_WINDOW (object)->editor);
  G_OBJECT_CLASS (swoop_window_parent_class)->finalize (object);
}

static void
swoop_window_class_init (SwoopWindowClass *klass)
{
  /* The focused widget sees these first, so they do not swallow typing. */
  static const struct
  {
    guint key;
    GdkModifierType modifiers;
    const char *action;
  } bindings[] = {
    { GDK_KEY_z, GDK_CONTROL_MASK, "history.undo" },
    { GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK, "history.redo" },
    { GDK_KEY_Home, 0, "play.rewind" },
    { GDK_KEY_End, 0, "play.end" },
    { GDK_KEY_comma, 0, "play.step-back" },
    { GDK_KEY_period, 0, "play.step-forward" },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = swoop_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = swoop_window_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, SWOOP_RESOURCES "/swoop-window.ui");
  gtk_widget_class_bind_template_child (widget_class, SwoopWindow, title);
  gtk_widget_class_bind_template_child (widget_class, SwoopWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, SwoopWindow, outliner_slot);
  gtk_widget_class_bind_template_child (widget_class, SwoopWindow, canvas_slot);
  gtk_widget_class_bind_template_child (widget_class, SwoopWindow, inspector_slot);
  gtk_widget_class_bind_template_child (widget_class, SwoopWindow, timeline_slot);
  gtk_widget_class_bind_template_child (widget_class, SwoopWindow, undo_button);
  gtk_widget_class_bind_template_child (widget_class, SwoopWindow, redo_button);
  gtk_widget_class_bind_template_child (widget_class, SwoopWindow, hint);
  gtk_widget_class_install_action (widget_class, "history.undo", NULL, undo);
  gtk_widget_class_install_action (widget_class, "history.redo", NULL, redo);
  for (guint i = 0; i < G_N_ELEMENTS (bindings); i++)
    gtk_widget_class_add_binding_action (widget_class, bindings[i].key, bindings[i].modifiers,
                                         bindings[i].action, NULL);
}

static void
swoop_window_init (SwoopWindow *self)
{
  GtkEventController *space = gtk_shortcut_controller_new ();

  self->editor = swoop_editor_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  swoop_install_play_actions (GTK_WIDGET (self), swoop_editor_get_playback (self->editor));
  adw_bin_set_child (self->outliner_slot, swoop_outliner_new (self->editor));
  adw_bin_set_child (self->canvas_slot, swoop_canvas_new (self->editor));
  adw_bin_set_child (self->inspector_slot, swoop_inspector_new (self->editor));
  adw_bin_set_child (self->timeline_slot, swoop_timeline_new (self->editor));

  gtk_window_set_focus (GTK_WINDOW (self), adw_bin_get_child (self->canvas_slot));

  gtk_event_controller_set_propagation_phase (space, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (space),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_space, 0),
                        gtk_callback_action_new (play_on_space, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), space);

  g_object_bind_property (self->editor, "hint", self->hint, "label", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (self->editor, "notice", G_CALLBACK (show_notice), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (get_document (self), "changed", G_CALLBACK (update_history), self,
                           G_CONNECT_SWAPPED);
  update_history (self);
}

SwoopWindow *
swoop_window_new (GtkApplication *application)
{
  return g_object_new (SWOOP_TYPE_WINDOW, "application", application, NULL);
}

SwoopEditor *
swoop_window_get_editor (SwoopWindow *self)
{
  return self->editor;
}
