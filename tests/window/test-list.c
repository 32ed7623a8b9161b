/* The list of paths and actors. */
#include "tests/support/swoop-test-crowd.h"
#include "tests/support/swoop-test-panels.h"

#define LINES \
  "'paths': [{'name': 'one', 'nodes': [{'x': 100, 'y': 100}, {'x': 400, 'y': 100}]}," \
  "          {'name': 'two', 'nodes': [{'x': 100, 'y': 200}, {'x': 400, 'y': 200}]}," \
  "          {'name': 'three', 'nodes': [{'x': 100, 'y': 300}, {'x': 400, 'y': 300}]}]," \
  "'actors': [{'name': 'ship', 'path': 'one'}]"

static GtkWidget *
find_row (SwoopUi *ui, const char *name)
{
  return gtk_widget_get_parent (swoop_ui_find (swoop_ui_find (ui->window, "SwoopOutliner"), name));
}

static gboolean
looks_selected (SwoopUi *ui, const char *name)
{
  return (gtk_widget_get_state_flags (find_row (ui, name)) & GTK_STATE_FLAG_SELECTED) != 0;
}

static const char *
path_name (SwoopUi *ui, guint index)
{
  return swoop_scene_path (swoop_ui_scene (ui), index)->info.name;
}

static void
test_select (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (LINES);

  swoop_ui_pick_range (ui, "one", "three");
  g_assert_cmpuint (swoop_ui_selection (ui)->items->len, ==, 4);
  swoop_at_click (ui, 50, 50);
  swoop_at_click (ui, 250, 200);
  g_assert_true (looks_selected (ui, "two"));
  g_assert_false (looks_selected (ui, "one"));
  swoop_ui_click_on (ui->window, "edit.add-actor");
  swoop_assert_saved (ui, "'path': 'two'");

  swoop_ui_click (find_row (ui, "three"), 60, 10, GDK_BUTTON_SECONDARY);
  swoop_ui_click_on (ui->window, "Delete");
  swoop_ui_wait_until (swoop_ui_scene (ui)->paths->len == 2);
  swoop_assert_not_saved (ui, "three");
}

static void
test_rename (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (LINES);

  swoop_ui_double_click (find_row (ui, "one"), 60, 10);
  swoop_ui_find (ui->window, "rename-entry");
  swoop_ui_type ("<b>p & k");
  swoop_ui_key ("Return");
  swoop_assert_saved (ui, "'path': '<b>p & k'");
  swoop_ui_pick (ui, "<b>p & k");

  swoop_ui_key ("F2");
  swoop_ui_type ("two");
  swoop_ui_key ("Return");
  g_assert_cmpstr (swoop_ui_shown (ui, "rename-entry"), ==, "two");
  swoop_ui_key ("Escape");
  g_assert_null (swoop_ui_lookup (ui->window, "rename-entry"));
  g_assert_cmpstr (path_name (ui, 0), ==, "<b>p & k");
}

/* The name is the step that is undone, and does not turn up later among older ones. */
static void
test_undo_while_renaming (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (LINES);

  swoop_ui_pick (ui, "one");
  swoop_ui_key ("<Control>d");
  swoop_ui_pick (ui, "one");
  swoop_ui_key ("F2");
  swoop_ui_type ("first");
  swoop_ui_click_on (ui->window, "history.undo");
  g_assert_null (swoop_ui_lookup (ui->window, "rename-entry"));
  g_assert_cmpstr (path_name (ui, 0), ==, "one");
  g_assert_cmpstr (swoop_document_get_undo_label (ui->document), ==, "Duplicate");
  swoop_ui_click_on (ui->window, "history.redo");
  g_assert_cmpstr (path_name (ui, 0), ==, "first");
}

static void
test_reorder (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (LINES);
  GtkWidget *list = swoop_ui_find (ui->window, "SwoopOutliner");
  graphene_rect_t from, to;

  g_assert_true (gtk_widget_compute_bounds (find_row (ui, "one"), list, &from));
  g_assert_true (gtk_widget_compute_bounds (find_row (ui, "three"), list, &to));
  swoop_ui_drag (list, 60, from.origin.y + 10, 60, to.origin.y + 20);
  g_assert_cmpstr (path_name (ui, 2), ==, "one");
  swoop_ui_key ("<Control>bracketleft");
  g_assert_cmpstr (path_name (ui, 1), ==, "one");
  swoop_ui_key ("<Control>z");
  swoop_ui_key ("<Control>z");
  g_assert_false (swoop_document_is_modified (ui->document));
}

static void
test_drag_in_a_long_list (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_crowd (60, 1, NULL);
  g_autoptr (SwoopUi) ui = swoop_ui_open (scene);
  GtkWidget *list = swoop_ui_find (swoop_ui_find (ui->window, "SwoopOutliner"), "GtkViewport");
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (list));
  const char *held = path_name (ui, 2);
  graphene_rect_t from, to;

  gtk_adjustment_set_value (scroll, 80);
  swoop_ui_settle ();
  g_assert_true (gtk_widget_compute_bounds (find_row (ui, held), list, &from));
  g_assert_true (gtk_widget_compute_bounds (find_row (ui, path_name (ui, 5)), list, &to));
  swoop_ui_pick (ui, held);
  swoop_ui_drag (list, 90, from.origin.y + 10, 90, to.origin.y + 40);
  g_assert_cmpstr (path_name (ui, 5), ==, held);
  g_assert_cmpfloat (gtk_adjustment_get_value (scroll), ==, 80);
  g_assert_true (looks_selected (ui, held));
}

static void
test_focus_outlasts_its_line (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (LINES);

  swoop_ui_pick (ui, "one");
  swoop_ui_key ("Delete");
  g_assert_cmpstr (path_name (ui, 0), ==, "two");
  swoop_ui_key ("Down");
  g_assert_true (looks_selected (ui, "three"));
}

static void
test_item_goes_while_renamed (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (LINES);

  swoop_ui_pick (ui, "two");
  swoop_ui_click_on (ui->window, "edit.add-actor");
  swoop_ui_key ("F2");
  swoop_ui_find (ui->window, "rename-entry");
  swoop_ui_type ("gone");
  swoop_document_undo (ui->document);
  swoop_ui_settle ();
  g_assert_null (swoop_ui_lookup (ui->window, "rename-entry"));
  g_assert_false (swoop_document_is_modified (ui->document));
}

static void
click_in_row (SwoopUi *ui, const char *name, const char *button)
{
  swoop_ui_move (find_row (ui, name), 60, 10);
  swoop_ui_click_on (find_row (ui, name), button);
}

static void
test_colour_hide_and_lock (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (LINES);
  guint32 blank = swoop_at_color (ui, 200, 250);

  click_in_row (ui, "two", "Colour");
  swoop_ui_enter (ui->window, "color-entry", "red");
  swoop_assert_saved (ui, "'color': '#ff0000'");
  g_assert_cmphex (swoop_at_color (ui, 200, 200), !=, blank);
  click_in_row (ui, "two", "Hide");
  swoop_assert_saved (ui, "'hidden': true");
  swoop_ui_wait_until (swoop_at_color (ui, 200, 200) == blank);

  click_in_row (ui, "three", "Lock");
  swoop_assert_saved (ui, "'locked': true");
  swoop_at_drag (ui, 250, 300, 250, 340);
  swoop_assert_nodes (ui, 2, "100,300 400,300");
  swoop_ui_pick (ui, "three");
  g_assert_false (gtk_widget_is_sensitive (swoop_ui_find (ui->window, "path-name")));
  swoop_ui_screenshot (ui, "list");
}

int
main (int argc, char **argv)
{
  swoop_ui_init (&argc, &argv);
  g_test_add_func ("/list/select", test_select);
  g_test_add_func ("/list/rename", test_rename);
  g_test_add_func ("/list/reorder", test_reorder);
  g_test_add_func ("/list/drag-in-a-long-list", test_drag_in_a_long_list);
  g_test_add_func ("/list/focus-outlasts-its-line", test_focus_outlasts_its_line);
  g_test_add_func ("/list/item-goes-while-renamed", test_item_goes_while_renamed);
  g_test_add_func ("/list/colour-hide-and-lock", test_colour_hide_and_lock);
  g_test_add_func ("/list/undo-while-renaming", test_undo_while_renaming);
  return g_test_run ();
}
