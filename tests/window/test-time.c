/* Insert Time and Remove Time, and arithmetic in the window's number fields. */
#include "tests/support/swoop-test-panels.h"
#include "tests/support/swoop-test-timeline.h"

#define LINE "'paths': [{'name': 'line', 'nodes': [{'x': 100, 'y': 300}, {'x': 500, 'y': 300}]}], "
#define LEVEL \
  LINE "'stage': {'duration': 7}, 'markers': [{'name': 'boss', 'time': 5}], 'actors': [" \
       "{'name': 'dart', 'path': 'line', 'speed': 100}, {'name': 'late', 'path': 'line', 'start': 3}," \
       "{'name': '<b>guard', 'path': 'line', 'repeat': 'ping-pong'}]"

static void
answer (SwoopUi *ui, const char *length)
{
  swoop_ui_type (length);
  swoop_ui_key ("Return");
  swoop_ui_wait_for_window (ui->window);
}

static const char *
get_notes (SwoopUi *ui)
{
  return gtk_label_get_text (GTK_LABEL (swoop_ui_find (ui->window, "cut-notes")));
}

/* Three actions: a right-click, its menu's item, and the length. */
static void
test_from_the_ruler (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_timeline (LEVEL);
  SwoopVec point = swoop_when_point (ui, SWOOP_ON_RULER, 2);
  GtkWidget *dialog;

  swoop_ui_click (swoop_ui_timeline (ui)->widget, point.x, point.y, 3);
  swoop_ui_click_on (ui->window, "Insert Time Here…");
  dialog = swoop_ui_wait_for_dialog (ui);
  g_assert_null (swoop_ui_lookup (dialog, "only_selection"));
  swoop_ui_screenshot (ui, "time-dialog");
  answer (ui, "2");
  swoop_assert_times (ui, 0, -1, "0 2+2 6");
  swoop_assert_times (ui, 1, -1, "5 7");
  swoop_assert_times (ui, 2, -1, "0 2");
  g_assert_cmpfloat (swoop_scene_marker (swoop_ui_scene (ui), 0)->time, ==, 7);
  g_assert_cmpfloat (swoop_ui_scene (ui)->stage.duration, ==, 9);
  g_assert_cmpstr (get_notes (ui), ==, "Repeating for ever, and so left alone: “<b>guard”");
  swoop_ui_screenshot (ui, "time-inserted");

  g_assert_cmpstr (swoop_document_get_undo_label (ui->document), ==, "Insert Time");
  swoop_ui_key ("<Control>z");
  swoop_assert_times (ui, 0, -1, "0 4");
  swoop_ui_wait_until (swoop_ui_lookup (ui->window, "cut-notes") == NULL);
}

static void
test_late_answer (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_timeline (LEVEL);
  GtkWidget *dialog;

  swoop_ui_key ("<Control>t");
  dialog = swoop_ui_wait_for_dialog (ui);
  swoop_ui_type ("0");
  adw_message_dialog_response (ADW_MESSAGE_DIALOG (dialog), "apply");
  gtk_window_destroy (GTK_WINDOW (dialog));
  swoop_ui_wait_for_window (ui->window);
  g_assert_false (swoop_document_is_modified (ui->document));
}

static void
test_by_keys (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_timeline (LEVEL);
  GtkWidget *dialog;

  swoop_when_click (ui, SWOOP_ON_RULER, 1);
  swoop_ui_pick (ui, "late");
  swoop_ui_key ("<Control>t");
  dialog = swoop_ui_wait_for_dialog (ui);
  swoop_ui_type ("2px");
  swoop_ui_key ("Return");
  swoop_ui_find (dialog, "“2px” is not a number");
  swoop_ui_screenshot (ui, "time-refused");
  swoop_ui_key ("<Control>a");
  swoop_ui_type ("30f");
  swoop_ui_click_on (dialog, "only_selection");
  swoop_ui_click_on (dialog, "Insert");
  swoop_ui_wait_for_window (ui->window);
  swoop_assert_times (ui, 0, -1, "0 4");
  swoop_assert_times (ui, 1, -1, "3.5 5.5");
  g_assert_cmpfloat (swoop_ui_scene (ui)->stage.duration, ==, 7);

  swoop_ui_key ("<Control><Shift>t");
  swoop_ui_wait_for_dialog (ui);
  answer (ui, "1.5");
  swoop_assert_times (ui, 0, -1, "0 1 1 2.5");
  swoop_assert_times (ui, 1, -1, "2 4");
  g_assert_true (
      g_str_has_prefix (get_notes (ui), "Motion or events are cut short, with a jump at the cut: “dart”\n"));
  swoop_ui_screenshot (ui, "time-removed");
}

static void
assert_hold (const GArray *holds, double time, double duration)
{
  g_assert_cmpuint (holds->len, ==, 1);
  g_assert_cmpfloat_with_epsilon (swoop_hold (holds, 0)->time, time, 1e-9);
  g_assert_cmpfloat_with_epsilon (swoop_hold (holds, 0)->duration, duration, 1e-9);
}

static const GArray *
get_holds (SwoopUi *ui)
{
  return swoop_scene_actor (swoop_ui_scene (ui), 0)->holds;
}

/* swoop_assert_times() leaves holds out. */
static void
test_holds (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_timeline (
      LINE "'stage': {'fps': 10}, 'actors': [{'name': 'wave', 'path': 'line', 'speed': 100, 'start': 1, "
           "'keys': [{'at': 0}, {'at': 0.5}, {'at': 1}], 'copies': {'count': 3, 'interval': 0.2}}], "
           "'instances': [{'name': 'again', 'of': 'wave', 'start': 0.5}]");
  guint32 bar;

  swoop_ui_pick (ui, "wave");
  g_assert_null (swoop_ui_lookup (ui->window, "hold-time"));
  bar = swoop_ui_timeline_color (ui, swoop_when_point (ui, 0, 2.2));
  swoop_when_click (ui, SWOOP_ON_RULER, 2);
  swoop_ui_key ("<Control>t");
  swoop_ui_wait_for_dialog (ui);
  answer (ui, "1");
  assert_hold (get_holds (ui), 1, 1);
  assert_hold (swoop_scene_instance (swoop_ui_scene (ui), 0)->holds, 0.5, 1);
  g_assert_cmphex (swoop_ui_timeline_color (ui, swoop_when_point (ui, 0, 2.2)), !=, bar);
  g_assert_cmpstr (swoop_ui_shown (ui, "hold-time"), ==, "2");
  swoop_ui_screenshot (ui, "time-holds");

  /* The middle key is now shown at 4 s. It crosses the hold, which stays; so it does for the first key. */
  swoop_when_drag (ui, 0, 4, 1.7);
  swoop_assert_times (ui, 0, -1, "1 1.7 5");
  swoop_when_drag (ui, 0, 1, 0.4);
  swoop_assert_times (ui, 0, -1, "0.4 1.7 5");
  assert_hold (get_holds (ui), 1.6, 1);

  swoop_ui_pick (ui, "wave");
  swoop_ui_click_on (ui->window, "actor-tab");
  swoop_assert_saved (ui, "'local': true");
  swoop_ui_click_on (ui->window, "hold-local");
  swoop_assert_not_saved (ui, "'local'");
  swoop_ui_enter (ui->window, "hold-time", "+=1");
  swoop_ui_enter (ui->window, "hold-duration", "-5f");
  assert_hold (get_holds (ui), 2.6, -0.5);
  swoop_ui_screenshot (ui, "time-skip");
  swoop_ui_click_on (ui->window, "hold-remove");
  g_assert_cmpuint (get_holds (ui)->len, ==, 0);
  g_assert_null (swoop_ui_lookup (ui->window, "hold-time"));

  swoop_ui_pick (ui, "again");
  swoop_ui_enter (ui->window, "hold-duration", "3");
  assert_hold (swoop_scene_instance (swoop_ui_scene (ui), 0)->holds, 0.5, 3);
}

static void
assert_starts (SwoopUi *ui, double first, double second)
{
  g_assert_cmpfloat (swoop_scene_actor (swoop_ui_scene (ui), 0)->start, ==, first);
  g_assert_cmpfloat (swoop_scene_actor (swoop_ui_scene (ui), 1)->start, ==, second);
}

static void
test_inspector (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (LEVEL);

  swoop_ui_pick (ui, "dart");
  swoop_ui_enter (ui->window, "actor-start", "1:05-840f");
  assert_starts (ui, 51, 3);
  swoop_ui_enter (ui->window, "actor-speed", "2s");
  swoop_ui_find (ui->window, "“2s” has a time in it, and this field is not for a time");
  g_assert_cmpstr (swoop_ui_shown (ui, "actor-speed"), ==, "2s");
  swoop_ui_enter (ui->window, "actor-speed", "-=500");
  swoop_ui_find (ui->window, "“Speed” must be from 0.001 to 1000000");
  swoop_ui_enter (ui->window, "actor-speed", "*=1,5");
  g_assert_cmpstr (swoop_ui_shown (ui, "actor-speed"), ==, "150");

  swoop_ui_pick_range (ui, "dart", "late");
  swoop_ui_enter (ui->window, "actor-start", "+=10");
  assert_starts (ui, 61, 13);
  swoop_ui_enter (ui->window, "actor-start", "/=2");
  assert_starts (ui, 30.5, 6.5);
}

static void
test_keys_and_nodes (void)
{
  g_autoptr (SwoopUi) ui =
      swoop_ui_open_canvas (LINE "'actors': [{'name': 'a', 'path': 'line', 'start': 1}]");
  g_autoptr (SwoopSelection) keys = swoop_selection_new (), nodes = swoop_selection_new ();
  const SwoopActor *actor = swoop_scene_actor (swoop_ui_scene (ui), 0);
  const SwoopPath *path = swoop_scene_path (swoop_ui_scene (ui), 0);

  for (guint i = 0; i < 2; i++)
    {
      swoop_selection_add (keys, swoop_item (SWOOP_ITEM_KEY, actor->info.id, swoop_actor_key (actor, i)->id));
      swoop_selection_add (nodes, swoop_item (SWOOP_ITEM_NODE, path->info.id, swoop_path_node (path, i)->id));
    }
  swoop_document_select (ui->document, keys);
  swoop_ui_enter (ui->window, "key-time", "*=2");
  swoop_assert_times (ui, 0, -1, "2 6");
  swoop_document_select (ui->document, nodes);
  swoop_ui_enter (ui->window, "node-x", "/=2");
  swoop_assert_saved (ui, "{'x': 50, 'y': 300}");
  swoop_assert_saved (ui, "{'x': 250, 'y': 300}");
}

static double
get_spin_value (GtkWidget *root, const char *key)
{
  return gtk_spin_button_get_value (GTK_SPIN_BUTTON (swoop_ui_find (root, key)));
}

static void
test_spin_buttons (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (LEVEL);
  GtkWidget *dialog;

  swoop_editor_set_tool (ui->editor, "shape");
  swoop_ui_click_on (ui->window, "Wave");
  swoop_ui_enter (ui->window, "height_entry", "3*32px");
  swoop_ui_enter (ui->window, "height_entry", "+=4");
  g_assert_cmpfloat (get_spin_value (ui->window, "height_entry"), ==, 100);

  swoop_ui_key ("<Control>e");
  dialog = swoop_ui_wait_for_dialog (ui);
  gtk_widget_activate_action (dialog, "dialog.show-format", "s", "gif");
  swoop_ui_enter (dialog, "duration", "90f");
  g_assert_cmpfloat (get_spin_value (dialog, "duration"), ==, 1.5);
  swoop_ui_enter (dialog, "duration", "1/0");
  swoop_ui_click_on (dialog, "Export…");
  swoop_ui_find (dialog, "“1/0” divides by zero");
  swoop_ui_screenshot (ui, "export-refused");
  g_assert_cmpfloat (get_spin_value (dialog, "duration"), ==, 1.5);
  swoop_ui_enter (dialog, "duration", "*=2");
  swoop_ui_find (dialog, "In seconds; 0 for the scene’s");
  g_assert_cmpfloat (get_spin_value (dialog, "duration"), ==, 3);
  gtk_window_close (GTK_WINDOW (dialog));
  swoop_ui_wait_for_window (ui->window);
}

int
main (int argc, char **argv)
{
  swoop_ui_init (&argc, &argv);
  g_test_add_func ("/time/from-the-ruler", test_from_the_ruler);
  g_test_add_func ("/time/by-keys", test_by_keys);
  g_test_add_func ("/time/holds", test_holds);
  g_test_add_func ("/time/inspector", test_inspector);
  g_test_add_func ("/time/keys-and-nodes", test_keys_and_nodes);
  g_test_add_func ("/time/spin-buttons", test_spin_buttons);
  g_test_add_func ("/time/late-answer", test_late_answer);
  return g_test_run ();
}
