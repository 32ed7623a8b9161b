/* Editing without a pointer, and the window that lists the keys. */
#include "app/window/swoop-shortcuts.h"
#include "tests/support/swoop-test-panels.h"
#include "tests/support/swoop-test-timeline.h"
#include "widgets/canvas/swoop-canvas-keys.h"
#include "widgets/outliner/swoop-outliner-keys.h"
#include "widgets/outliner/swoop-outliner.h"
#include "widgets/timeline/swoop-timeline-actions.h"

#define ROUTE(actor) \
  "'paths': [{'name': 'p', 'nodes': [{'x': 100, 'y': 100}, {'x': 300, 'y': 100}, {'x': 300, 'y': 300}]}], " \
  "'actors': [{'name': 'a', 'path': 'p'" actor "}, {'name': 'b', 'x': 500, 'y': 200}]"

static gboolean
refuse_buttons (GtkEventController *controller, GdkEvent *ignored)
{
  g_assert_cmpint (gdk_event_get_event_type (gtk_event_controller_get_current_event (controller)), !=,
                   GDK_BUTTON_PRESS);
  return FALSE;
}

static SwoopUi *
open_window (const char *members)
{
  SwoopUi *ui = swoop_ui_open_canvas (members);
  GtkEventController *watcher = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (watcher, GTK_PHASE_CAPTURE);
  g_signal_connect (watcher, "event", G_CALLBACK (refuse_buttons), NULL);
  gtk_widget_add_controller (ui->window, watcher);
  return ui;
}

/* Accelerators, with spaces between. */
static void
press (const char *keys)
{
  g_auto (GStrv) list = g_strsplit (keys, " ", -1);

  for (char **key = list; *key != NULL; key++)
    swoop_ui_key (*key);
}

static SwoopToolState *
get_tool_state (SwoopUi *ui)
{
  return swoop_canvas_get_tool_state (swoop_ui_canvas (ui));
}

/* At actual size, and by the fewest keys. */
static void
steer_to (SwoopUi *ui, double x, double y)
{
  for (;;)
    {
      SwoopVec gap = swoop_vec_sub (swoop_vec (x, y), get_tool_state (ui)->at);
      gboolean across = fabs (gap.x) > 1e-6;
      double left = across ? gap.x : gap.y;
      g_autofree char *key =
          g_strconcat (fabs (left) > 49    ? "<Shift>"
                       : fabs (left) > 9.5 ? ""
                                           : "<Control>",
                       across ? (left > 0 ? "Right" : "Left") : (left > 0 ? "Down" : "Up"), NULL);

      if (fabs (left) <= 1e-6)
        return;
      swoop_ui_key (key);
      g_assert_cmpfloat (swoop_vec_distance (swoop_vec (x, y), get_tool_state (ui)->at), <,
                         swoop_vec_length (gap));
    }
}

static gboolean
has_focus_in (SwoopUi *ui, const char *key)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (ui->window)), *pane = swoop_ui_find (ui->window, key);

  return focus == pane || (focus != NULL && gtk_widget_is_ancestor (focus, pane));
}

static void
test_build_and_time (void)
{
  g_autoptr (SwoopUi) ui = open_window (NULL);

  press ("p x");
  steer_to (ui, 200, 200);
  press ("Return");
  steer_to (ui, 400, 200);
  press ("Return");
  steer_to (ui, 400, 400);
  swoop_ui_screenshot (ui, "keyboard-crosshair");
  press ("Return Escape Escape");
  swoop_assert_nodes (ui, 0, "200,200 400,200 400,400");
  g_assert_false (get_tool_state (ui)->crosshair);

  press ("F6 F6");
  g_assert_true (has_focus_in (ui, "SwoopTimeView"));
  press ("<Shift>Right <Shift>Right <Shift>Right <Shift>Right <Shift>Right <Shift>Right i");
  swoop_assert_times (ui, 0, -1, "0 1 2");
  press ("<Shift>Left <Shift>Left <Shift>Left Page_Down");
  g_assert_cmpstr (swoop_editor_get_hint (ui->editor), ==, "Key of “Actor” at 2 s · 3 of 3");
  press ("<Shift>Right <Shift>Right <Shift>Right");
  swoop_assert_times (ui, 0, -1, "0 0.5 2.5");
  g_assert_cmpfloat_with_epsilon (swoop_ui_pose (ui, 0, 0.5).x, 400, 0.01);
  g_assert_cmpfloat_with_epsilon (swoop_ui_pose (ui, 0, 1.5).y, 300, 0.01);
  swoop_ui_screenshot (ui, "keyboard-timeline");
}

static void
test_crosshair_drags (void)
{
  g_autoptr (SwoopUi) ui = open_window (ROUTE (""));

  press ("n Page_Down x d Right Right <Control>Down Escape");
  swoop_assert_nodes (ui, 0, "100,100 300,100 300,300");
  press ("Page_Down d <Control>Down <Control>Down Return");
  swoop_assert_nodes (ui, 0, "100,100 300,102 300,300");
  steer_to (ui, 300, 300);
  press ("<Shift>Return");
  g_assert_cmpuint (swoop_selection_count (swoop_ui_selection (ui), SWOOP_ITEM_NODE), ==, 2);

  press ("p <Shift>Left d Down Down d <Shift>Left Return Return");
  swoop_assert_nodes (ui, 1, "250,300<0,-20>0,20 200,320");
  press ("s d <Shift>Left <Shift>Up d");
  g_assert_cmpuint (swoop_ui_scene (ui)->paths->len, ==, 3);
  g_assert_true (swoop_scene_path (swoop_ui_scene (ui), 2)->closed);

  steer_to (ui, -100, 270);
  g_assert_cmpfloat (swoop_canvas_get_pointer (swoop_ui_canvas (ui)).x, >, 20);
  swoop_at_move (ui, 50, 50);
  g_assert_false (get_tool_state (ui)->crosshair);
}

static void
test_nodes_and_handles (void)
{
  g_autoptr (SwoopUi) ui = open_window (ROUTE (""));

  press ("n Page_Up <Shift>Page_Up <Shift>Right");
  swoop_assert_nodes (ui, 0, "100,100 310,100 310,300");
  press ("<Shift>Page_Down Up");
  swoop_assert_nodes (ui, 0, "100,100 310,100 310,299");
  press ("Page_Up j <Shift>Right <Shift>Right j <Shift>Up");
  swoop_assert_nodes (ui, 0, "100,100 310,100<0,-10>20,0 310,299");
  swoop_ui_screenshot (ui, "keyboard-handle");
  press ("Delete j Left");
  swoop_assert_nodes (ui, 0, "100,100 309,100>20,0 310,299");
  press ("j Page_Down Down Delete");
  swoop_assert_nodes (ui, 0, "100,100 309,100>20,0");
  press ("Page_Down Insert");
  swoop_assert_nodes (ui, 0, "100,100 204.5,100 309,100>20,0");

  press ("v Page_Up Right");
  g_assert_cmpfloat (swoop_scene_actor (swoop_ui_scene (ui), 1)->position.x, ==, 501);
  g_assert_cmpstr (swoop_editor_get_hint (ui->editor), ==, "Actor “b” · 3 of 3");
}

static void
test_keys_and_events (void)
{
  g_autoptr (SwoopUi) ui = open_window (
      ROUTE (", 'keys': [{'at': 0}, {'at': 1}, {'at': 'end'}], 'events': [{'name': 'fire', 'at': 0.5}], "
             "'tracks': {'opacity': [{'time': 1.5, 'value': 0.5}]}"));

  press ("k Page_Down Page_Down <Shift>Right");
  g_assert_cmpfloat_with_epsilon (swoop_actor_event (swoop_scene_actor (swoop_ui_scene (ui), 0), 0)->when,
                                  0.55, 1e-9);
  press ("Page_Down <Shift>Left <Shift>Left");
  g_assert_cmpfloat_with_epsilon (swoop_ui_pose (ui, 0, 1).x, 280, 0.01);
  swoop_assert_times (ui, 0, -1, "0 1 2");

  press ("F6 F6 Return Page_Down <Alt><Shift>Up <Alt>Down");
  g_assert_cmpfloat (swoop_timeline_row_y (swoop_ui_timeline (ui), 3) + SWOOP_ROW_HEIGHT / 2.0, <=,
                     swoop_ui_timeline (ui)->height);
  press ("Return");
  swoop_assert_times (ui, 0, SWOOP_TRACK_OPACITY, "1.5=0.59");
  g_assert_cmpfloat (swoop_playback_get_time (ui->playback), ==, 1.5);
  press ("<Shift>Page_Up Delete");
  swoop_assert_times (ui, 0, -1, "0 2");
  swoop_assert_times (ui, 0, SWOOP_TRACK_OPACITY, "");

  press ("Escape <Control>Up Return <Shift>e Return");
  g_assert_cmpuint (swoop_scene_actor (swoop_ui_scene (ui), 1)->events->len, ==, 1);
  g_assert_cmpuint (swoop_ui_timeline (ui)->rows->len, ==, 3);
  gtk_widget_activate_action (swoop_ui_timeline (ui)->widget, "timeline.mode", "s", "graph");
  press ("<Control>Down");
  g_assert_cmpint (swoop_ui_timeline (ui)->graph_row, ==, 1);
}

static void
open_and_close_menu (SwoopUi *ui, const char *pane, const char *item)
{
  g_assert_true (has_focus_in (ui, pane));
  g_assert_true (gtk_widget_has_css_class (swoop_ui_find (ui->window, pane), "framed-pane"));
  press ("<Shift>F10");
  swoop_ui_find (swoop_ui_find (ui->window, "GtkPopoverMenu"), item);
  swoop_ui_screenshot (ui, pane);
  press ("Escape");
  swoop_ui_wait_until (swoop_ui_lookup (ui->window, "GtkPopoverMenu") == NULL);
  swoop_ui_wait_until (has_focus_in (ui, pane));
}

static void
test_panes_and_menus (void)
{
  g_autoptr (SwoopUi) ui = open_window (ROUTE (""));

  press ("Page_Down F6");
  g_assert_true (has_focus_in (ui, "inspector_slot"));
  press ("F6");
  open_and_close_menu (ui, "timeline_slot", "Add Event");
  press ("F6");
  open_and_close_menu (ui, "outliner_slot", "Duplicate");
  press ("F6");
  open_and_close_menu (ui, "canvas_slot", "Reverse");
  press ("Menu");
  swoop_ui_find (ui->window, "Reverse");
  press ("r");
  swoop_assert_nodes (ui, 0, "300,300 300,100 100,100");
  swoop_ui_wait_until (has_focus_in (ui, "SwoopCanvas"));
  press ("<Shift>F6");
  g_assert_true (has_focus_in (ui, "outliner_slot"));
}

static void
test_tab_goes_round (void)
{
  static const char *const stops[] = { "inspector_slot", "play.toggle",   "SwoopTimeView",
                                       "file.save",      "outliner_slot", "SwoopCanvas" };
  g_autoptr (SwoopUi) ui = open_window (ROUTE (""));

  for (guint i = 0; i < G_N_ELEMENTS (stops); i++)
    for (int presses = 0; !has_focus_in (ui, stops[i]); presses++)
      {
        g_assert_cmpint (presses, <, 30);
        press ("Tab");
      }
}

/* Each key parses, is listed, and is bound once among those that can meet. */
static void
check_table (const SwoopShortcutGroup *table, GtkWidget *page, GHashTable *taken)
{
  for (; table->rows != NULL; table++)
    for (const SwoopShortcut *row = table->rows; row->trigger != NULL; row++)
      {
        g_auto (GStrv) triggers = g_strsplit (row->trigger, "|", -1);

        for (char **trigger = triggers; *trigger != NULL; trigger++)
          {
            GdkModifierType modifiers;
            guint key;

            g_assert_true (gtk_accelerator_parse (*trigger, &key, &modifiers));
            g_assert_true (g_hash_table_add (taken, gtk_accelerator_name (key, modifiers)));
          }
        if (row->title != NULL)
          g_assert_nonnull (swoop_ui_lookup (page, row->title));
      }
}

static void
test_shortcuts_window (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open (NULL);
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) in_list = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GtkWidget *dialog;

  press ("<Control>question");
  dialog = swoop_ui_wait_for_dialog (ui);
  check_table (swoop_window_shortcuts, dialog, taken);
  check_table (swoop_captured_shortcuts, dialog, taken);
  check_table (swoop_outliner_shortcuts, dialog, taken);
  check_table (swoop_outliner_list_shortcuts, dialog, in_list);
  swoop_ui_click_on (dialog, "Canvas");
  for (const SwoopTool *const *tool = swoop_tools; *tool != NULL; tool++)
    {
      g_assert_nonnull (swoop_ui_lookup (dialog, (*tool)->label));
      g_assert_true (g_hash_table_add (taken, gtk_accelerator_name ((*tool)->key, 0)));
    }
  g_hash_table_remove_all (taken);
  check_table (swoop_canvas_shortcuts, dialog, taken);
  swoop_ui_click_on (dialog, "Timeline");
  g_hash_table_remove_all (taken);
  check_table (swoop_timeline_shortcuts, dialog, taken);
  swoop_ui_screenshot (ui, "shortcuts");
  press ("Escape");
  swoop_ui_wait_for_window (ui->window);
}

static void
tab_to (SwoopUi *ui, const char *key)
{
  for (int tabs = 0; !has_focus_in (ui, key); tabs++)
    {
      g_assert_cmpint (tabs, <, 30);
      press ("Tab");
    }
}

/* Opens the menu that has the focus, and chooses the first actor in the submenu that is so many rows down. */
static void
choose_first_actor (SwoopUi *ui, int rows, const char *submenu)
{
  press ("space");
  swoop_ui_find (ui->window, submenu);
  while (rows-- > 0)
    press ("Down");
  press ("Right");
  swoop_ui_find (ui->window, "Pick on the Canvas");
  press ("Down Down Return");
  swoop_ui_wait_until (swoop_ui_lookup (ui->window, "GtkPopoverMenu") == NULL);
}

static void
test_inspector_menus (void)
{
  g_autoptr (SwoopUi) ui = open_window (ROUTE (""));

  press ("Page_Down Page_Down F6");
  tab_to (ui, "actor-add");
  choose_first_actor (ui, 4, "Aim At");
  swoop_assert_saved (ui, "'aim'");
  press ("<Control>z");
  swoop_assert_not_saved (ui, "'aim'");

  /* This button gives way to the relation's settings. */
  press ("k Page_Down Page_Down F6");
  tab_to (ui, "key-relate");
  choose_first_actor (ui, 1, "Go With");
  swoop_assert_saved (ui, "'with': 'b'");
  press ("<Control>z");
  swoop_assert_not_saved (ui, "'with'");
}

static void
test_ways_back (void)
{
  g_autoptr (SwoopUi) ui = open_window (ROUTE (""));

  press ("v Page_Down Page_Down F6 v");
  g_assert_true (has_focus_in (ui, "SwoopCanvas"));
  press ("F6");
  tab_to (ui, "actor-start");
  press ("2 Return");
  g_assert_true (has_focus_in (ui, "SwoopCanvas"));
  press ("F6");
  g_assert_true (has_focus_in (ui, "actor-start"));

  /* This button gives way to its fields. */
  press ("<Shift>Tab Return");
  swoop_ui_wait_until (has_focus_in (ui, "actor-acceleration"));
  press ("5 0 Return");
  swoop_assert_saved (ui, "'acceleration': 50");
}

static void
test_new_move (void)
{
  g_autoptr (SwoopUi) ui =
      open_window (ROUTE (", 'copies': {'count': 2, 'slots': [[280, 300], [320, 300]]}"));

  press ("Page_Down Page_Down <Control>m x <Shift>Right Return Return");
  swoop_assert_nodes (ui, 1, "300,300 350,300");
  swoop_assert_saved (ui, "'blend': 0.5");
  g_assert_cmpuint (swoop_preview_actor (swoop_document_get_preview (ui->document), 0)->warnings->len, ==, 0);
}

static void
test_picking (void)
{
  g_autoptr (SwoopUi) ui =
      open_window ("'actors': [{'name': 'gun', 'x': 100, 'y': 100}, {'name': 'b', 'x': 300, 'y': 100},"
                   "{'name': 'c', 'x': 300, 'y': 300}, {'name': 'd', 'x': 100, 'y': 300}]");

  press ("Page_Down F3");
  swoop_ui_find (ui->window, "SwoopChooser");
  swoop_ui_type ("aim pick");
  press ("Return");
  swoop_ui_wait_until (has_focus_in (ui, "SwoopCanvas"));
  g_assert_nonnull (strstr (swoop_editor_get_hint (ui->editor), "to aim at"));
  press ("Page_Down Page_Down Page_Down Page_Up Return");
  g_assert_cmpfloat_with_epsilon (swoop_ui_pose (ui, 0, 0).rotation, 45, 0.01);
}

static void
test_search_ends_in_view (void)
{
  g_autoptr (GString) text = g_string_new ("'actors': [");
  g_autoptr (SwoopUi) ui = NULL;

  for (int i = 0; i < 20; i++)
    g_string_append_printf (text, "{'name': 'extra %d'},", i);
  ui = open_window (g_string_append (text, "{'name': 'lamp'}]")->str);
  press ("<Control>f l a m p Return Escape");
  swoop_ui_wait_until (swoop_ui_timeline (ui)->rows->len == 21);
  g_assert_cmpfloat (swoop_timeline_row_y (swoop_ui_timeline (ui), 20), <, swoop_ui_timeline (ui)->height);
}

int
main (int argc, char **argv)
{
  swoop_ui_init (&argc, &argv);
  g_test_add_func ("/keyboard/build-and-time", test_build_and_time);
  g_test_add_func ("/keyboard/crosshair-drags", test_crosshair_drags);
  g_test_add_func ("/keyboard/nodes-and-handles", test_nodes_and_handles);
  g_test_add_func ("/keyboard/keys-and-events", test_keys_and_events);
  g_test_add_func ("/keyboard/panes-and-menus", test_panes_and_menus);
  g_test_add_func ("/keyboard/tab-goes-round", test_tab_goes_round);
  g_test_add_func ("/keyboard/shortcuts-window", test_shortcuts_window);
  g_test_add_func ("/keyboard/inspector-menus", test_inspector_menus);
  g_test_add_func ("/keyboard/ways-back", test_ways_back);
  g_test_add_func ("/keyboard/new-move", test_new_move);
  g_test_add_func ("/keyboard/picking", test_picking);
  g_test_add_func ("/keyboard/search-ends-in-view", test_search_ends_in_view);
  return g_test_run ();
}
