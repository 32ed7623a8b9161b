/* Commands and the list's buttons act on the whole selection, as one undo step. */
#include "tests/support/swoop-test-panels.h"
#include "tests/support/swoop-test-timeline.h"

#define PATHS \
  "'paths': [{'name': 'p', 'nodes': [{'x': 100, 'y': 100}, {'x': 400, 'y': 100}]}," \
  "          {'name': 'q', 'nodes': [{'x': 100, 'y': 200}, {'x': 400, 'y': 200}]}],"

#define FOUR \
  PATHS "'actors': [{'name': 'a', 'path': 'p'}, {'name': 'b', 'path': 'q', 'speed': 100}," \
        "  {'name': 'c', 'x': 150, 'y': 280, 'tracks': {'x': [{'time': 0, 'value': 0}, {'time': 2, " \
        "'value': 40}]}}," \
        "  {'name': 'd', 'x': 250, 'y': 280}]"

static const SwoopActor *
actor (SwoopUi *ui, guint index)
{
  return swoop_scene_actor (swoop_ui_scene (ui), index);
}

static void
undo_the_only_step (SwoopUi *ui)
{
  g_assert_nonnull (swoop_document_get_undo_label (ui->document));
  swoop_ui_key ("<Control>z");
  g_assert_null (swoop_document_get_undo_label (ui->document));
}

static void
test_add_key (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (FOUR);

  swoop_ui_pick_range (ui, "a", "c");
  swoop_playback_seek (ui->playback, 1);
  swoop_ui_key ("i");
  swoop_assert_times (ui, 0, -1, "0 1 1.5");
  swoop_assert_times (ui, 1, -1, "0 1 3");
  swoop_assert_times (ui, 2, SWOOP_TRACK_X, "0=0 1=20 2=40");
  swoop_assert_times (ui, 2, SWOOP_TRACK_Y, "1=0");
  swoop_assert_times (ui, 3, SWOOP_TRACK_X, "");
  swoop_ui_screenshot (ui, "several-keyed");
  undo_the_only_step (ui);

  swoop_ui_pick (ui, "d");
  swoop_ui_key ("i");
  swoop_assert_times (ui, 3, SWOOP_TRACK_X, "1=0");
  swoop_assert_times (ui, 3, SWOOP_TRACK_Y, "1=0");
  undo_the_only_step (ui);

  swoop_ui_pick_range (ui, "p", "q");
  swoop_ui_key ("i");
  swoop_assert_times (ui, 0, -1, "0 1 1.5");
  swoop_assert_times (ui, 1, -1, "0 1 3");
}

static void
test_add_actors (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (FOUR);

  swoop_ui_pick_range (ui, "p", "q");
  swoop_ui_click_on (ui->window, "edit.add-actor");
  g_assert_cmpuint (swoop_ui_scene (ui)->actors->len, ==, 6);
  g_assert_cmpuint (actor (ui, 4)->path_id, ==, actor (ui, 0)->path_id);
  g_assert_cmpuint (actor (ui, 5)->path_id, ==, actor (ui, 1)->path_id);
  undo_the_only_step (ui);
}

static void
test_shots (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (
      "'actors': [{'name': 'a', 'look': {'kind': 'camera'}}, {'name': 'b', 'look': {'kind': 'camera'}}]");

  swoop_ui_pick_range (ui, "a", "b");
  swoop_ui_key ("<Shift>i");
  swoop_assert_times (ui, 0, SWOOP_TRACK_ZOOM, "0=1");
  swoop_assert_times (ui, 1, SWOOP_TRACK_ZOOM, "0=1");
  undo_the_only_step (ui);
}

static void
test_timeline (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_timeline (FOUR);

  swoop_when_click (ui, 2, 2);
  swoop_ui_key ("<Control>c");
  swoop_ui_pick_range (ui, "a", "b");
  swoop_when_click (ui, SWOOP_ON_RULER, 1);
  swoop_ui_key ("<Control>v");
  swoop_assert_times (ui, 0, SWOOP_TRACK_X, "1=40");
  swoop_assert_times (ui, 1, SWOOP_TRACK_X, "1=40");
  undo_the_only_step (ui);

  swoop_ui_pick_range (ui, "b", "d");
  swoop_when_menu (ui, 3, 0.5, NULL, "Add Key");
  swoop_assert_times (ui, 0, -1, "0 1.5");
  swoop_assert_times (ui, 1, -1, "0 0.5 3");
  swoop_assert_times (ui, 3, SWOOP_TRACK_Y, "0.5=0");
  undo_the_only_step (ui);

  swoop_ui_pick_range (ui, "a", "b");
  swoop_when_click (ui, SWOOP_ON_RULER, 1);
  swoop_ui_key ("Return");
  g_assert_true (swoop_timeline_is_open (swoop_ui_timeline (ui), actor (ui, 0)->info.id));
  g_assert_true (swoop_timeline_is_open (swoop_ui_timeline (ui), actor (ui, 1)->info.id));
  gtk_widget_activate_action (swoop_ui_timeline (ui)->widget, "timeline.go-to-key", "i", 1);
  g_assert_cmpfloat_with_epsilon (swoop_playback_get_time (ui->playback), 1.5, 1e-9);
}

static GtkWidget *
find_row (SwoopUi *ui, const char *name)
{
  return gtk_widget_get_parent (swoop_ui_find (swoop_ui_find (ui->window, "SwoopOutliner"), name));
}

static void
click_in_row (SwoopUi *ui, const char *name, const char *button)
{
  swoop_ui_move (find_row (ui, name), 60, 10);
  swoop_ui_click_on (find_row (ui, name), button);
}

static void
test_hide_lock_and_colour (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (FOUR);

  swoop_ui_pick_range (ui, "a", "b");
  click_in_row (ui, "a", "Hide");
  g_assert_true (swoop_scene_path (swoop_ui_scene (ui), 1)->info.hidden);
  for (guint i = 0; i < 4; i++)
    g_assert_cmpint (actor (ui, i)->info.hidden, ==, i < 2);
  undo_the_only_step (ui);

  click_in_row (ui, "d", "Lock");
  for (guint i = 0; i < 4; i++)
    g_assert_cmpint (actor (ui, i)->info.locked, ==, i == 3);
  swoop_ui_pick_range (ui, "b", "d");
  click_in_row (ui, "c", "Lock");
  for (guint i = 0; i < 4; i++)
    g_assert_cmpint (actor (ui, i)->info.locked, ==, i > 0);
  swoop_ui_screenshot (ui, "several-locked");
  click_in_row (ui, "d", "Lock");
  swoop_assert_not_saved (ui, "locked");

  click_in_row (ui, "c", "Colour");
  swoop_ui_find (ui->window, "color-entry");
  swoop_ui_type ("red");
  swoop_ui_key ("Return");
  for (guint i = 0; i < 4; i++)
    g_assert_cmpstr (actor (ui, i)->info.color, ==, i > 0 ? "#ff0000" : NULL);
}

static void
assert_order (SwoopUi *ui, const char *initials)
{
  for (guint i = 0; initials[i] != '\0'; i++)
    g_assert_cmpint (actor (ui, i)->info.name[0], ==, initials[i]);
}

static void
test_reorder (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (FOUR);
  GtkWidget *list = swoop_ui_find (ui->window, "SwoopOutliner");
  graphene_rect_t from, to;

  swoop_ui_pick_range (ui, "b", "c");
  swoop_ui_key ("<Control>bracketleft");
  assert_order (ui, "bacd");
  swoop_ui_key ("<Control>bracketleft");
  assert_order (ui, "bacd");
  g_assert_true (gtk_widget_compute_bounds (find_row (ui, "c"), list, &from));
  g_assert_true (gtk_widget_compute_bounds (find_row (ui, "d"), list, &to));
  swoop_ui_drag (list, 60, from.origin.y + 10, 60, to.origin.y + to.size.height - 3);
  assert_order (ui, "adbc");
  swoop_ui_key ("<Control>bracketright");
  assert_order (ui, "abdc");
}

int
main (int argc, char **argv)
{
  swoop_ui_init (&argc, &argv);
  g_test_add_func ("/several/add-key", test_add_key);
  g_test_add_func ("/several/add-actors", test_add_actors);
  g_test_add_func ("/several/shots", test_shots);
  g_test_add_func ("/several/timeline", test_timeline);
  g_test_add_func ("/several/hide-lock-and-colour", test_hide_lock_and_colour);
  g_test_add_func ("/several/reorder", test_reorder);
  return g_test_run ();
}
