/* The things that the monkey does. */
#include "tests/monkey/monkey.h"

#include "app/help/swoop-command-list.h"
#include "widgets/canvas/swoop-canvas.h"
#include "widgets/timeline/swoop-time-view.h"

#include <X11/extensions/XTest.h>

static const char *const plain_keys[] = {
  "Escape", "Return", "Tab",  "<Shift>Tab", "space",  "Up",   "Down",
  "Left",   "Right",  "Home", "End",        "Delete", "Menu", "<Control>z",
};

static const char *const numbers[] = { "0",      "1",    "2",     "3",      "7",         "-1",
                                       "-0",     "0.5",  "0.001", "0.016",  "12.5",      "40",
                                       "90",     "-180", "360",   "1e-9",   "1e-300",    "999",
                                       "-99999", "1e6",  "1e18",  "-1e308", "4294967296" };

static const char *const texts[] = { "",
                                     " ",
                                     "nan",
                                     "inf",
                                     "1/0",
                                     "2*(3",
                                     "1,5",
                                     "0x10",
                                     "5 s",
                                     "12f",
                                     "50%",
                                     "1:02:03",
                                     "+=1",
                                     "a",
                                     "a b",
                                     "<b>&amp;",
                                     "%s%n",
                                     "\"\\",
                                     "../a",
                                     "#f80",
                                     "back-out",
                                     "cubic-bezier(0,9,1,-9)",
                                     "é 波 🙂",
                                     "\u05d0\u05d1 1",
                                     "one\ntwo" };

static const guint modifiers[] = { GDK_KEY_Shift_L, GDK_KEY_Control_L, GDK_KEY_Alt_L };

/* These would end most runs' work early, or take their steps to other windows. */
static gboolean
is_put_off (const char *action)
{
  return g_regex_match_simple ("^(app|window|keys\\.show|file\\.(new|open)|welcome)", action, 0, 0) &&
         monkey_chance (0.8);
}

static gboolean
is_canvas (GtkWidget *widget)
{
  return SWOOP_IS_CANVAS (widget);
}

static gboolean
is_timeline (GtkWidget *widget)
{
  return SWOOP_IS_TIME_VIEW (widget);
}

static gboolean
is_field (GtkWidget *widget)
{
  return GTK_IS_TEXT (widget) || GTK_IS_TEXT_VIEW (widget);
}

static gboolean
is_control (GtkWidget *widget)
{
  return gtk_widget_get_focusable (widget) || GTK_IS_BUTTON (widget) || GTK_IS_RANGE (widget) ||
         GTK_IS_DRAWING_AREA (widget) || gtk_widget_get_cursor (widget) != NULL;
}

static GtkWidget *
pick_target (GtkWidget *surface)
{
  static const char *const panes[] = { "SwoopInspector", "SwoopInspector", "SwoopOutliner" };
  GtkWidget *pane = swoop_ui_lookup (surface, MONKEY_PICK (panes));

  if (!SWOOP_IS_WINDOW (surface))
    return monkey_pick_widget (surface, is_control);
  if (monkey_chance (0.5))
    return monkey_pick_widget (surface, monkey_chance (0.6) ? is_canvas : is_timeline);
  return monkey_pick_widget (pane != NULL && monkey_chance (0.75) ? pane : surface, is_control);
}

static const char *
find_text (GtkWidget *widget)
{
  const char *text = GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget)) : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && text == NULL;
       child = gtk_widget_get_next_sibling (child))
    text = find_text (child);
  return text ? text : gtk_widget_get_tooltip_text (widget);
}

static void
move_to (SwoopVec point)
{
  XTestFakeMotionEvent (swoop_ui_display (), -1, (int) point.x, (int) point.y, 0);
  swoop_ui_settle ();
}

/* Returns the point of the screen. */
static SwoopVec
point_at (GtkWidget *widget)
{
  const char *text = find_text (widget);
  SwoopVec point;

  g_print (" %s in %s “%s”", gtk_widget_get_name (widget),
           gtk_widget_get_name (gtk_widget_get_parent (widget)), text ? text : "");
  point = monkey_aim (widget);
  move_to (point);
  return point;
}

/* Returns the key that is held, or 0. */
static guint
hold_modifier (double probability)
{
  guint key = monkey_chance (probability) ? MONKEY_PICK (modifiers) : 0;

  if (key == 0)
    return 0;
  g_print (" with %s", gdk_keyval_name (key));
  swoop_ui_hold (key, TRUE);
  return key;
}

static void
release_modifier (guint key)
{
  if (key != 0)
    swoop_ui_hold (key, FALSE);
}

static void
flick (guint button, guint times)
{
  g_print (" button %u ×%u", button, times);
  for (guint i = 0; i < times; i++)
    swoop_ui_flick (button);
  swoop_ui_settle ();
}

static void
flick_twice (void)
{
  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", 400, NULL);
  flick (GDK_BUTTON_PRIMARY, 2);
  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", 0, NULL);
}

static void
click (GtkWidget *surface)
{
  g_autoptr (GtkWidget) widget = pick_target (surface);
  guint modifier;

  if (widget == NULL)
    return;
  point_at (widget);
  modifier = hold_modifier (0.15);
  if (monkey_chance (0.1))
    flick_twice ();
  else
    flick (SWOOP_IS_WINDOW (surface) && monkey_chance (0.2) ? GDK_BUTTON_SECONDARY : GDK_BUTTON_PRIMARY, 1);
  release_modifier (modifier);
}

static void
turn_wheel (void)
{
  guint button = 4 + monkey_below (monkey_chance (0.8) ? 2 : 4);

  flick (button, 1 + monkey_below (monkey_chance (0.8) ? 3 : 40));
}

static void
scroll (GtkWidget *surface)
{
  g_autoptr (GtkWidget) widget = pick_target (surface);
  guint modifier;

  if (widget == NULL)
    return;
  point_at (widget);
  modifier = hold_modifier (0.4);
  turn_wheel ();
  release_modifier (modifier);
}

static void
add_keys (GPtrArray *keys, GtkShortcutTrigger *trigger)
{
  if (GTK_IS_ALTERNATIVE_TRIGGER (trigger))
    add_keys (keys, gtk_alternative_trigger_get_first (GTK_ALTERNATIVE_TRIGGER (trigger)));
  else if (GTK_IS_KEYVAL_TRIGGER (trigger))
    g_ptr_array_add (keys, gtk_shortcut_trigger_to_string (trigger));
}

/* GTK's own controllers have names. They are left out, since one of them opens its inspector. */
static void
add_bound_keys (GPtrArray *keys, GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (!GTK_IS_SHORTCUT_CONTROLLER (controller) || gtk_event_controller_get_name (controller) != NULL)
        continue;
      for (guint j = 0; j < g_list_model_get_n_items (G_LIST_MODEL (controller)); j++)
        {
          g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (G_LIST_MODEL (controller), j);
          GtkShortcutAction *action = gtk_shortcut_get_action (shortcut);

          if (GTK_IS_NAMED_ACTION (action) &&
              !is_put_off (gtk_named_action_get_action_name (GTK_NAMED_ACTION (action))))
            add_keys (keys, gtk_shortcut_get_trigger (shortcut));
        }
    }
}

/* A key that is bound where the focus is, or one that means something anywhere. */
static void
press_key (GtkWidget *surface)
{
  g_autoptr (GPtrArray) keys = g_ptr_array_new_with_free_func (g_free);
  GtkRoot *root = gtk_widget_get_root (surface);
  const char *key = MONKEY_PICK (plain_keys);

  for (GtkWidget *widget = root ? gtk_root_get_focus (root) : NULL; widget != NULL;
       widget = gtk_widget_get_parent (widget))
    add_bound_keys (keys, widget);
  if (keys->len > 0 && monkey_chance (0.6))
    key = keys->pdata[monkey_below (keys->len)];
  g_print (" %s", key);
  swoop_ui_key (key);
}

static void
press_keys (GtkWidget *surface)
{
  for (guint count = 1 + monkey_below (3); count > 0 && gtk_widget_get_mapped (surface); count--)
    press_key (surface);
}

static void
pass_time (GtkWidget *surface)
{
  static const double spans[] = { 0.016, 0.1, 0.5, 2, 11, 70 };
  double seconds = MONKEY_PICK (spans);

  g_print (" %g s", seconds);
  swoop_ui_pass_time (seconds);
}

static void
interrupt (GtkWidget *surface)
{
  if (monkey_chance (0.6))
    press_key (surface);
  else if (monkey_chance (0.5))
    pass_time (surface);
  else if (monkey_chance (0.5))
    turn_wheel ();
  else
    flick (GDK_BUTTON_SECONDARY, 1);
}

static void
drag (GtkWidget *surface)
{
  static const int reaches[] = { 8, 40, 40, 150, 150, 600 };
  g_autoptr (GtkWidget) widget = pick_target (surface);
  guint button = monkey_chance (0.95) ? GDK_BUTTON_PRIMARY : GDK_BUTTON_MIDDLE;
  int reach = MONKEY_PICK (reaches);
  SwoopVec point;
  guint modifier;

  if (widget == NULL)
    return;
  point = point_at (widget);
  g_print (" button %u", button);
  swoop_ui_press (button);
  for (guint moves = 1 + monkey_below (3); moves > 0; moves--)
    {
      int x = g_rand_int_range (monkey_rand, -reach, reach),
          y = g_rand_int_range (monkey_rand, -reach, reach);

      modifier = hold_modifier (0.2);
      g_print (" by %d,%d", x, y);
      point = swoop_vec_add (point, swoop_vec (x, y));
      move_to (point);
      release_modifier (modifier);
      if (monkey_chance (0.12))
        {
          monkey_excuse_miscount (!is_canvas (widget) && !is_timeline (widget));
          interrupt (surface);
        }
    }
  swoop_ui_release (button);
  monkey_excuse_miscount (FALSE);
  if (gtk_widget_get_mapped (widget))
    monkey_check_release (widget);
}

/* XTest has keys only for ASCII, so other text arrives as if it were pasted. */
static void
type (GtkWidget *surface)
{
  g_autoptr (GtkWidget) field = monkey_pick_widget (surface, is_field);
  const char *text = monkey_chance (0.7) ? MONKEY_PICK (numbers) : MONKEY_PICK (texts);
  g_autofree char *escaped = g_strescape (text, NULL);

  if (field == NULL)
    return;
  point_at (field);
  flick (GDK_BUTTON_PRIMARY, 1);
  if (!gtk_widget_is_focus (field))
    return;
  g_print (" “%s”", escaped);
  swoop_ui_tap ("<Control>a");
  swoop_ui_key ("BackSpace");
  if (g_str_is_ascii (text) && strchr (text, '\n') == NULL)
    swoop_ui_type (text);
  else
    g_signal_emit_by_name (field, "insert-at-cursor", text);
  if (monkey_chance (0.8))
    {
      g_print (" Return");
      swoop_ui_key ("Return");
    }
}

static void
run_command (GtkWidget *surface)
{
  g_autoptr (GPtrArray) commands = swoop_window_list_commands (SWOOP_WINDOW (surface));
  const SwoopCommand *command;

  do
    command = commands->pdata[monkey_below (commands->len)];
  while (is_put_off (command->action) || !swoop_command_is_enabled (command, surface));
  g_print (" %s “%s”", command->action, command->label);
  swoop_editor_finish_typing (swoop_window_get_editor (SWOOP_WINDOW (surface)));
  gtk_widget_activate_action_variant (surface, command->action, command->target);
  swoop_ui_settle ();
}

/* Out of a popover or a second window, or else to the tool that has the most handles. */
static void
go_back (GtkWidget *surface)
{
  GList *windows = gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ()));

  if (SWOOP_IS_WINDOW (surface) && g_list_length (windows) == 1)
    gtk_widget_activate_action (surface, "view.tool", "s", "select");
  else if (GTK_IS_WINDOW (surface))
    gtk_window_close (GTK_WINDOW (surface));
  else
    swoop_ui_tap ("Escape");
  swoop_ui_settle ();
}

/* So much lies behind these commands that they need more than an equal share. */
static void
open_door (GtkWidget *surface)
{
  static const char *const actions[] = { "file.export",   "file.export",    "file.save",   "import.paths",
                                         "sprite.choose", "emitter.choose", "time.insert", "time.remove",
                                         "scene.play",    "command.find",   "app.manual",  "play.toggle" };
  const char *action = MONKEY_PICK (actions);

  g_print (" %s", action);
  gtk_widget_activate_action (surface, action, NULL);
  swoop_ui_settle ();
}

static const struct
{
  const char *name;
  void (*take) (GtkWidget *surface);
  guint in_editor, elsewhere; /* how often, against the others */
} steps[] = {
  { "click", click, 28, 50 },     { "drag", drag, 22, 4 },     { "scroll", scroll, 3, 2 },
  { "keys", press_keys, 12, 10 }, { "type", type, 12, 12 },    { "command", run_command, 17, 0 },
  { "open", open_door, 3, 0 },    { "wait", pass_time, 3, 2 }, { "back", go_back, 3, 12 },
};

/* Each run has its favourite steps, which finds more than the same even mix every time. */
static guint
weigh (guint step, GtkWidget *surface)
{
  static guint likings[G_N_ELEMENTS (steps)];

  if (likings[step] == 0)
    likings[step] = monkey_chance (0.3) ? 5 : 1;
  return likings[step] * (SWOOP_IS_WINDOW (surface) ? steps[step].in_editor : steps[step].elsewhere);
}

void
monkey_step (GtkWidget *window)
{
  g_autoptr (GtkWidget) surface = g_object_ref (monkey_find_front_surface (window));
  guint total = 0, step = 0, luck;

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    total += weigh (i, surface);
  for (luck = monkey_below (total); luck >= weigh (step, surface); step++)
    luck -= weigh (step, surface);
  g_print ("%s: %s", G_OBJECT_TYPE_NAME (surface), steps[step].name);
  steps[step].take (surface);
  g_print ("\n");
}
