#include "app/window/swoop-shortcuts.h"

#include "app/window/swoop-shortcuts-window.h"
#include "widgets/common/swoop-action-groups.h"

#include <glib/gi18n.h>

/* clang-format off */
const SwoopShortcutGroup swoop_window_shortcuts[] = {
  { NC_ ("shortcut", "Projects and Windows"), SWOOP_SHORTCUTS (
    { "<Control>n", "file.new", NC_ ("shortcut", "New project") },
    { "<Control><Shift>n", "app.new-window", NC_ ("shortcut", "New window") },
    { "<Control>o", "file.open", NC_ ("shortcut", "Open") },
    { "<Control>s", "file.save", NC_ ("shortcut", "Save") },
    { "<Control><Shift>s", "file.save-as", NC_ ("shortcut", "Save as") },
    { "<Control>i", "import.paths", NC_ ("shortcut", "Import paths") },
    { "<Control>e", "file.export", NC_ ("shortcut", "Export") },
    { "<Control>comma", "app.preferences", NC_ ("shortcut", "Preferences") },
    { "F1", "app.manual", NC_ ("shortcut", "Manual") },
    { "F3", "command.find", NC_ ("shortcut", "Find a command") },
    { "<Control>question", "keys.show", NC_ ("shortcut", "Keyboard shortcuts") },
    { "<Control>w", "window.close", NC_ ("shortcut", "Close the window") },
    { "<Control>q", "app.quit", NC_ ("shortcut", "Quit") }) },
  { NC_ ("shortcut", "Editing"), SWOOP_SHORTCUTS (
    { "<Control>z", "history.undo", NC_ ("shortcut", "Undo") },
    { "<Control><Shift>z|<Control>y", "history.redo", NC_ ("shortcut", "Redo") },
    { "<Control>x", "edit.cut", NC_ ("shortcut", "Cut") },
    { "<Control>c", "edit.copy", NC_ ("shortcut", "Copy") },
    { "<Control>v", "edit.paste", NC_ ("shortcut", "Paste") },
    { "<Control>d", "edit.duplicate", NC_ ("shortcut", "Duplicate") },
    { "Delete|KP_Delete|BackSpace", "edit.delete", NC_ ("shortcut", "Delete") },
    { "<Control>a", "edit.select-all", NC_ ("shortcut", "Select all") },
    { "<Control><Shift>a", "edit.select-none", NC_ ("shortcut", "Select nothing") },
    { "<Shift>h", "edit.flip-horizontal", NC_ ("shortcut", "Flip horizontally") },
    { "<Shift>v", "edit.flip-vertical", NC_ ("shortcut", "Flip vertically") }) },
  { NC_ ("shortcut", "Groups and Instances"), SWOOP_SHORTCUTS (
    { "<Control>g", "edit.group", NC_ ("shortcut", "Group") },
    { "<Control><Shift>g", "edit.ungroup", NC_ ("shortcut", "Ungroup") },
    { "<Shift>s", "edit.solo", NC_ ("shortcut", "Solo the selection, or end the solo") },
    { "<Shift>r", "edit.repeat", NC_ ("shortcut", "Repeat at the playhead") },
    { "<Control><Shift>r", "edit.repeat-mirrored", NC_ ("shortcut", "Repeat mirrored at the playhead") },
    { "<Control>u", "edit.make-independent", NC_ ("shortcut", "Make an instance independent") }) },
  { NC_ ("shortcut", "Paths"), SWOOP_SHORTCUTS (
    { "Insert", "edit.insert-node", NC_ ("shortcut", "Insert a node") },
    { "<Control>r", "edit.reverse", NC_ ("shortcut", "Reverse") },
    { "<Control>b", "edit.split", NC_ ("shortcut", "Split at the selected nodes") },
    { "<Control>j", "edit.join", NC_ ("shortcut", "Join") },
    { "<Control>l", "edit.simplify", NC_ ("shortcut", "Simplify") }) },
  { NC_ ("shortcut", "Keys and Events"), SWOOP_SHORTCUTS (
    { "i", "edit.add-key", NC_ ("shortcut", "Add a key at the playhead") },
    { "<Shift>e", "edit.add-event", NC_ ("shortcut", "Add an event at the playhead") },
    { "<Shift>p", "emitter.choose", NC_ ("shortcut", "Add an emitter") },
    { "<Control>t", "time.insert", NC_ ("shortcut", "Insert time") },
    { "<Control><Shift>t", "time.remove", NC_ ("shortcut", "Remove time") },
    { "<Shift>i", "edit.key-shot", NC_ ("shortcut", "Key the camera’s shot") },
    { "h", "edit.hold-shot", NC_ ("shortcut", "Hold the last shot") }) },
  { NC_ ("shortcut", "Moves"), SWOOP_SHORTCUTS (
    { "<Control>m", "edit.add-move", NC_ ("shortcut", "Add a move") },
    { "<Shift>c", "edit.add-move-on-call", NC_ ("shortcut", "Add a move on call") },
    { "<Shift>t", "edit.try-move", NC_ ("shortcut", "Try the selected move") }) },
  { NC_ ("shortcut", "Markers"), SWOOP_SHORTCUTS (
    { "m", "timeline.add-marker", NC_ ("shortcut", "Add a marker at the playhead") },
    { "<Shift>m", "timeline.go-to-marker", NC_ ("shortcut", "Go to the next marker"), "1" },
    { "<Control><Shift>m", "timeline.go-to-marker", NC_ ("shortcut", "Go to the previous marker"), "-1" }) },
  { NC_ ("shortcut", "Playing"), SWOOP_SHORTCUTS (
    { "F5", "scene.play", NC_ ("shortcut", "Play full screen") },
    { "Home", "play.rewind", NC_ ("shortcut", "Go to the start") },
    { "End", "play.end", NC_ ("shortcut", "Go to the end") },
    { "comma", "play.step-back", NC_ ("shortcut", "Previous frame") },
    { "period", "play.step-forward", NC_ ("shortcut", "Next frame") }) },
  { NC_ ("shortcut", "View"), SWOOP_SHORTCUTS (
    { "<Control>plus|<Control>equal|<Control>KP_Add", "view.zoom-in", NC_ ("shortcut", "Zoom in") },
    { "<Control>minus|<Control>KP_Subtract", "view.zoom-out", NC_ ("shortcut", "Zoom out") },
    { "<Control>0", "view.zoom-reset", NC_ ("shortcut", "Actual size") },
    { "f", "view.find-selection", NC_ ("shortcut", "Go to a selection that is off screen, or zoom to fit") },
    { "c", "view.look-through", NC_ ("shortcut", "Look through the camera") },
    { "g", "view.grid", NC_ ("shortcut", "Grid") },
    { "o", "view.onion-skins", NC_ ("shortcut", "Onion skins") }) },
  { NULL },
};

const SwoopShortcutGroup swoop_captured_shortcuts[] = {
  { NC_ ("shortcut", "Getting About"), SWOOP_SHORTCUTS (
    { "space", "keys.play", NC_ ("shortcut", "Play or pause") },
    { "F6", "pane.next", NC_ ("shortcut", "Go to the next pane") },
    { "<Shift>F6", "pane.previous", NC_ ("shortcut", "Go to the previous pane") }) },
  { NULL },
};
/* clang-format on */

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

  for (const SwoopShortcutGroup *group = swoop_window_shortcuts; group->rows != NULL; group++)
    for (const SwoopShortcut *row = group->rows; row->trigger != NULL; row++)
      if (g_str_has_prefix (row->action, "edit."))
        gtk_shortcut_controller_add_shortcut (
            GTK_SHORTCUT_CONTROLLER (guard),
            gtk_shortcut_new (gtk_shortcut_trigger_parse_string (row->trigger),
                              gtk_callback_action_new (is_typing, NULL, NULL)));
  return guard;
}

/* Lists would take Space for themselves; only text, buttons and popovers keep it. A disabled action lets its
 * key pass. */
static void
offer_space (GtkWidget *window, GParamSpec *spec, GActionMap *actions)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (window));

  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, "play")),
                               focus == NULL || !(is_text (focus) || GTK_IS_BUTTON (focus) ||
                                                  GTK_IS_CHECK_BUTTON (focus) || GTK_IS_SWITCH (focus) ||
                                                  gtk_widget_get_native (focus) != GTK_NATIVE (window)));
}

static void
play (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gtk_widget_activate_action (window, "play.toggle", NULL);
}

static void
show (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  static const SwoopShortcutGroup *const tables[] = { swoop_captured_shortcuts, swoop_window_shortcuts,
                                                      NULL };

  swoop_show_shortcuts (window, tables);
}

void
swoop_install_shortcuts (GtkWidget *window)
{
  static const GActionEntry entries[] = { { "play", play }, { "show", show } };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), window);
  swoop_insert_action_group (window, "keys", G_ACTION_GROUP (actions));
  g_signal_connect_object (window, "notify::focus-widget", G_CALLBACK (offer_space), actions, 0);
  swoop_bind_shortcuts (window, swoop_window_shortcuts);
  gtk_event_controller_set_propagation_phase (swoop_bind_shortcuts (window, swoop_captured_shortcuts),
                                              GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (gtk_window_get_child (GTK_WINDOW (window)), make_typing_guard ());
}
