#include "swoop-shortcuts.h"

static const struct
{
  const char *trigger, *action;
} shortcuts[] = {
  { "<Control>n", "file.new" },
  { "<Control><Shift>n", "app.new-window" },
  { "<Control>o", "file.open" },
  { "<Control>s", "file.save" },
  { "<Control><Shift>s", "file.save-as" },
  { "<Control>e", "file.export" },
  { "<Control>w", "window.close" },
  { "<Control>q", "app.quit" },
  { "<Control>comma", "app.preferences" },
  { "<Control>z", "history.undo" },
  { "<Control><Shift>z|<Control>y", "history.redo" },
  { "<Control>x", "edit.cut" },
  { "<Control>c", "edit.copy" },
  { "<Control>v", "edit.paste" },
  { "<Control>d", "edit.duplicate" },
  { "Delete|KP_Delete|BackSpace", "edit.delete" },
  { "<Control>a", "edit.select-all" },
  { "<Control><Shift>a", "edit.select-none" },
  { "<Shift>h", "edit.flip-horizontal" },
  { "<Shift>v", "edit.flip-vertical" },
  { "Insert", "edit.insert-node" },
  { "<Control>r", "edit.reverse" },
  { "<Control>b", "edit.split" },
  { "<Control>j", "edit.join" },
  { "<Control>l", "edit.simplify" },
  { "i", "edit.add-key" },
  { "<Shift>i", "edit.key-shot" },
  { "h", "edit.hold-shot" },
  { "F5", "scene.play" },
  { "Home", "play.rewind" },
  { "End", "play.end" },
  { "comma", "play.step-back" },
  { "period", "play.step-forward" },
  { "<Control>plus|<Control>equal|<Control>KP_Add", "view.zoom-in" },
  { "<Control>minus|<Control>KP_Subtract", "view.zoom-out" },
  { "<Control>0", "view.zoom-reset" },
  { "f", "view.zoom-fit" },
  { "c", "view.look-through" },
  { "g", "view.grid" },
  { "o", "view.onion-skins" },
};

static gboolean
is_text (GtkWidget *focus)
{
  return GTK_IS_EDITABLE (focus) || GTK_IS_TEXT_VIEW (focus);
}

static gboolean
is_typing (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  return is_text (gtk_root_get_focus (gtk_widget_get_root (widget)));
}

/* An entry passes on a key that it had no use for, such as Ctrl+A when it is empty. This stops such keys on
 * their way to the window, where they would edit the drawing. */
static GtkEventController *
make_typing_guard (void)
{
  GtkEventController *guard = gtk_shortcut_controller_new ();

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (g_str_has_prefix (shortcuts[i].action, "edit."))
      gtk_shortcut_controller_add_shortcut (
          GTK_SHORTCUT_CONTROLLER (guard),
          gtk_shortcut_new (gtk_shortcut_trigger_parse_string (shortcuts[i].trigger),
                            gtk_callback_action_new (is_typing, NULL, NULL)));
  return guard;
}

/* Lists would take Space for themselves; only text, buttons and popovers keep it. */
static gboolean
play_on_space (GtkWidget *window, GVariant *arguments, gpointer data)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (window));

  if (focus != NULL && (is_text (focus) || GTK_IS_BUTTON (focus) || GTK_IS_CHECK_BUTTON (focus) ||
                        GTK_IS_SWITCH (focus) || gtk_widget_get_native (focus) != GTK_NATIVE (window)))
    return FALSE;
  return gtk_widget_activate_action (window, "play.toggle", NULL);
}

void
swoop_install_shortcuts (GtkWidget *window)
{
  GtkEventController *keys = gtk_shortcut_controller_new (), *space = gtk_shortcut_controller_new ();

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (keys),
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (shortcuts[i].trigger),
                          gtk_named_action_new (shortcuts[i].action)));
  gtk_widget_add_controller (window, keys);
  gtk_widget_add_controller (gtk_window_get_child (GTK_WINDOW (window)), make_typing_guard ());

  gtk_event_controller_set_propagation_phase (space, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (space),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_space, 0),
                        gtk_callback_action_new (play_on_space, NULL, NULL)));
  gtk_widget_add_controller (window, space);
}
