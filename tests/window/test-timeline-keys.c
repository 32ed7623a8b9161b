/* Selecting and retiming keys in the dope sheet. */
#include "tests/support/swoop-test-timeline.h"

#define LINE \
  "'paths': [{'name': 'line', 'nodes': [{'x': 0, 'y': 300}, {'x': 300, 'y': 300}, {'x': 600, 'y': 300}, " \
  "{'x': 900, 'y': 300}]}], "
#define GUARD \
  "{'name': 'guard', 'path': 'line', 'speed': 300, 'keys': [{'at': 0}, {'at': 1}, {'at': 2}, {'at': 3}], " \
  "'tracks': {'x': [{'time': 0.5, 'value': 10}, {'time': 1.5, 'value': 20}]}}"
#define SCENE \
  "'stage': {'fps': 10}, " LINE "'actors': [" GUARD ", {'name': 'dog', 'path': 'line', 'speed': 450}]"

/* The rows once the guard is open. */
enum
{
  GUARD_ROW,
  LEGS_ROW,
  WAITS_ROW,
  EVENTS_ROW,
  X_ROW
};

static guint
count_selected (SwoopUi *ui)
{
  return swoop_ui_selection (ui)->items->len;
}

static void
undo_only_step (SwoopUi *ui, const char *label)
{
  g_assert_cmpstr (swoop_document_get_undo_label (ui->document), ==, label);
  swoop_ui_key ("<Control>z");
  g_assert_null (swoop_document_get_undo_label (ui->document));
  swoop_assert_times (ui, 0, -1, "0 1 2 3");
}

static void
box (SwoopUi *ui, int from_row, double from, int to_row, double to)
{
  swoop_ui_timeline_drag (ui, 0, swoop_when_point (ui, from_row, from), swoop_when_point (ui, to_row, to));
}

static void
test_select (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_timeline (SCENE);
  const SwoopActor *guard = swoop_scene_actor (swoop_ui_scene (ui), 0);

  swoop_when_click (ui, 0, 1);
  swoop_when_click_with (ui, GDK_KEY_Shift_L, 0, 2);
  g_assert_cmpuint (count_selected (ui), ==, 2);
  swoop_when_click_with (ui, GDK_KEY_Shift_L, 0, 1);
  g_assert_cmpuint (count_selected (ui), ==, 1);
  g_assert_true (swoop_selection_has (swoop_ui_selection (ui), swoop_actor_key (guard, 2)->id));

  /* A closed row holds its tracks' keys too. */
  box (ui, 1, 3.5, 0, 1.25);
  g_assert_cmpuint (swoop_selection_count (swoop_ui_selection (ui), SWOOP_ITEM_KEY), ==, 3);
  g_assert_cmpuint (swoop_selection_count (swoop_ui_selection (ui), SWOOP_ITEM_TRACK_KEY), ==, 1);
  swoop_when_click (ui, 3, 1);
  g_assert_cmpuint (count_selected (ui), ==, 0);
  swoop_ui_key ("<Control>a");
  g_assert_cmpuint (count_selected (ui), ==, 8);
  swoop_ui_click_row_name (ui, 0);
  g_assert_true (swoop_selection_has (swoop_ui_selection (ui), guard->info.id));
  swoop_ui_click_expander (ui, 0);
  swoop_ui_click_row_name (ui, X_ROW);
  g_assert_cmpuint (swoop_selection_count (swoop_ui_selection (ui), SWOOP_ITEM_TRACK_KEY), ==, 2);
  swoop_ui_key ("Escape");
  g_assert_cmpuint (count_selected (ui), ==, 0);
}

static void
test_move (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_timeline (SCENE);

  swoop_when_drag (ui, 0, 1, 1.325);
  swoop_assert_times (ui, 0, -1, "0 1.3 2 3");
  undo_only_step (ui, "Move Keys");
  swoop_when_drag_with (ui, GDK_KEY_Control_L, 0, 2, 2.325);
  swoop_assert_times (ui, 0, -1, "0 1 2.325 3");
  undo_only_step (ui, "Move Keys");
  swoop_when_drag_with (ui, GDK_KEY_Alt_L, 0, 1, 1.3);
  swoop_assert_times (ui, 0, -1, "0 1.3 2.3 3.3");
  swoop_assert_times (ui, 0, SWOOP_TRACK_X, "0.5=10 1.8=20");
  undo_only_step (ui, "Move Keys");
  swoop_when_drag_with (ui, GDK_KEY_Escape, 0, 2, 2.5);
  swoop_assert_times (ui, 0, -1, "0 1 2 3");
  g_assert_null (swoop_document_get_undo_label (ui->document));

  box (ui, 1, 3.5, 0, 1.75);
  swoop_when_drag (ui, 0, 2, 2.5);
  swoop_assert_times (ui, 0, -1, "0 1 2.5 3.5");
  swoop_assert_times (ui, 1, -1, "0 2.5");
  undo_only_step (ui, "Move Keys");
  swoop_ui_key ("Right");
  swoop_ui_key ("Right");
  swoop_assert_times (ui, 0, -1, "0 1 2.2 3.2");
  undo_only_step (ui, "Move Keys");
}

static void
test_stretch (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_timeline (SCENE);
  double gap = SWOOP_GRIP_GAP / 120.0;

  swoop_ui_click_expander (ui, 0);
  box (ui, LEGS_ROW, 3.5, LEGS_ROW, 0.75);
  swoop_when_drag (ui, LEGS_ROW, 3 + gap, 4 + gap);
  swoop_assert_times (ui, 0, -1, "0 1 2.5 4");
  swoop_ui_screenshot (ui, "timeline-stretch");
  undo_only_step (ui, "Stretch Keys");
  swoop_when_drag (ui, LEGS_ROW, 1 - gap, 2 - gap);
  swoop_assert_times (ui, 0, -1, "0 2 2.5 3");
}

static void
test_waits_and_start (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_timeline (SCENE);

  swoop_ui_click_expander (ui, 0);
  swoop_when_drag (ui, WAITS_ROW, 1, 1.5);
  swoop_assert_times (ui, 0, -1, "0 1+0.5 2 3");
  undo_only_step (ui, "Change Wait");
  swoop_when_drag_with (ui, GDK_KEY_Alt_L, WAITS_ROW, 2, 2.5);
  swoop_assert_times (ui, 0, -1, "0 1 2+0.5 3.5");
  undo_only_step (ui, "Change Wait");
  swoop_when_drag (ui, GUARD_ROW, 0.3, 1);
  swoop_assert_times (ui, 0, -1, "0.7 1.7 2.7 3.7");
  swoop_assert_times (ui, 0, SWOOP_TRACK_X, "1.2=10 2.2=20");
  undo_only_step (ui, "Change Start");
}

static void
test_add_copy_and_delete (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_timeline (SCENE);

  swoop_ui_click_expander (ui, 0);
  swoop_when_double_click (ui, LEGS_ROW, 2.5);
  swoop_assert_times (ui, 0, -1, "0 1 2 2.5 3");
  undo_only_step (ui, "Add Key");
  swoop_ui_click_row_name (ui, X_ROW);
  swoop_ui_key ("<Control>c");
  swoop_when_click (ui, SWOOP_ON_RULER, 2);
  swoop_ui_key ("<Control>v");
  swoop_assert_times (ui, 0, SWOOP_TRACK_X, "0.5=10 1.5=20 2=10 3=20");
  swoop_when_click_with (ui, GDK_KEY_Shift_L, LEGS_ROW, 1);
  swoop_ui_key ("Delete");
  swoop_assert_times (ui, 0, SWOOP_TRACK_X, "0.5=10 1.5=20");
  swoop_assert_times (ui, 0, -1, "0 2 3");
}

static void
test_menu (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_timeline (SCENE);

  swoop_when_menu (ui, 0, 2, "Ease", "Hold");
  g_assert_cmpint (swoop_actor_key (swoop_scene_actor (swoop_ui_scene (ui), 0), 2)->ease.family, ==,
                   SWOOP_EASE_HOLD);
  swoop_when_menu (ui, 0, 1, NULL, "Delete");
  swoop_assert_times (ui, 0, -1, "0 2 3");
  swoop_when_menu (ui, 1, 1.5, "Add Track Key", "Opacity");
  swoop_assert_times (ui, 1, SWOOP_TRACK_OPACITY, "1.5=1");
}

static const char *
get_cursor (SwoopUi *ui)
{
  GdkCursor *cursor = gtk_widget_get_cursor (swoop_ui_timeline (ui)->widget);

  return cursor ? gdk_cursor_get_name (cursor) : NULL;
}

static void
test_hover (void)
{
  g_autoptr (SwoopUi) ui =
      swoop_ui_open_timeline (LINE "'actors': [" GUARD ", {'name': 'dog', 'path': 'line', 'locked': true}]");
  SwoopVec on_bar = swoop_when_point (ui, 0, 2.3);
  guint32 plain;

  swoop_when_move (ui, 0, 1);
  g_assert_cmpstr (get_cursor (ui), ==, "ew-resize");
  g_assert_nonnull (strstr (swoop_editor_get_hint (ui->editor), "Alt: later keys follow"));
  plain = swoop_ui_timeline_color (ui, on_bar);
  swoop_when_move (ui, 0, 2.5);
  g_assert_cmpstr (get_cursor (ui), ==, "grab");
  g_assert_cmphex (swoop_ui_timeline_color (ui, on_bar), !=, plain);
  swoop_when_drag (ui, 1, 0, 1);
  g_assert_cmpstr (get_cursor (ui), ==, "not-allowed");
  g_assert_cmpstr (swoop_editor_get_hint (ui->editor), ==, "This actor is locked");
  g_assert_null (swoop_document_get_undo_label (ui->document));
}

/* Undo takes away the key that is being pressed. */
static void
test_undo_with_button_down (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_timeline (SCENE);

  swoop_ui_click_expander (ui, 0);
  swoop_when_double_click (ui, LEGS_ROW, 2.5);
  swoop_when_move (ui, WAITS_ROW, 2.5);
  swoop_ui_press (GDK_BUTTON_PRIMARY);
  swoop_ui_key ("<Control>z");
  swoop_when_move (ui, WAITS_ROW, 2.8);
  swoop_ui_release (GDK_BUTTON_PRIMARY);
  swoop_assert_times (ui, 0, -1, "0 1 2 3");
}

static void
test_many_rows (void)
{
  g_autoptr (GString) members = g_string_new (LINE "'actors': [" GUARD);
  g_autoptr (SwoopUi) ui = NULL;
  const SwoopTimelineState *timeline;
  guint32 last;

  for (int i = 1; i < 200; i++)
    g_string_append_printf (members, ", {'name': 'a%d', 'path': 'line', 'speed': 450}", i);
  ui = swoop_ui_open_timeline (g_string_append (members, "]")->str);
  timeline = swoop_ui_timeline (ui);
  swoop_ui_click (timeline->widget, 400, 100, 5);
  g_assert_cmpint (swoop_timeline_row_at (timeline, SWOOP_RULER_HEIGHT + 1), ==, 2);
  last = swoop_scene_actor (swoop_ui_scene (ui), 199)->info.id;
  swoop_document_select_item (ui->document, swoop_item (SWOOP_ITEM_ACTOR, last, last), FALSE);
  g_assert_cmpfloat (swoop_timeline_row_y (timeline, 199), <, timeline->height);
  swoop_when_drag (ui, 199, 2, 3);
  swoop_assert_times (ui, 199, -1, "0 3");
}

#define GROWING "[{'time': 0, 'value': 0}, {'time': 1, 'value': 2}]"

static void
test_stacked_keys (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_timeline (
      "'stage': {'fps': 10}, 'actors': [{'name': 'lamp', 'tracks': {'scale_x': " GROWING
      ", 'scale_y': " GROWING ", 'x': [{'time': 0, 'value': 0}, {'time': 1.1, 'value': 5}]}}]");

  swoop_when_drag (ui, 0, 1, 2);
  swoop_assert_times (ui, 0, SWOOP_TRACK_SCALE_X, "0=0 2=2");
  swoop_assert_times (ui, 0, SWOOP_TRACK_SCALE_Y, "0=0 2=2");
  swoop_assert_times (ui, 0, SWOOP_TRACK_X, "0=0 1.1=5");
  swoop_when_click_with (ui, GDK_KEY_Shift_L, 0, 1.1);
  g_assert_cmpuint (swoop_ui_selection (ui)->items->len, ==, 3);
  swoop_when_click_with (ui, GDK_KEY_Shift_L, 0, 2);
  g_assert_cmpuint (swoop_ui_selection (ui)->items->len, ==, 1);
}

int
main (int argc, char **argv)
{
  swoop_ui_init (&argc, &argv);
  g_test_add_func ("/dope-sheet/select", test_select);
  g_test_add_func ("/dope-sheet/move", test_move);
  g_test_add_func ("/dope-sheet/stretch", test_stretch);
  g_test_add_func ("/dope-sheet/waits-and-start", test_waits_and_start);
  g_test_add_func ("/dope-sheet/add-copy-and-delete", test_add_copy_and_delete);
  g_test_add_func ("/dope-sheet/menu", test_menu);
  g_test_add_func ("/dope-sheet/hover", test_hover);
  g_test_add_func ("/dope-sheet/undo-with-button-down", test_undo_with_button_down);
  g_test_add_func ("/dope-sheet/many-rows", test_many_rows);
  g_test_add_func ("/dope-sheet/stacked-keys", test_stacked_keys);
  return g_test_run ();
}
