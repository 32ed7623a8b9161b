/* The select tool, arranging, and the clipboard. */
#include "tests/support/swoop-test-canvas.h"

#define THREE \
  "'paths': [{'name': 'a', 'nodes': [{'x': 100, 'y': 100}, {'x': 200, 'y': 100}, {'x': 200, 'y': 160}]}," \
  "          {'name': 'b', 'nodes': [{'x': 260, 'y': 220}, {'x': 300, 'y': 260}]}," \
  "          {'name': 'c', 'nodes': [{'x': 500, 'y': 280}, {'x': 560, 'y': 320}]}," \
  "          {'name': 'locked', 'locked': true, 'nodes': [{'x': 100, 'y': 250}, {'x': 200, 'y': 250}]}," \
  "          {'name': 'hidden', 'hidden': true, 'nodes': [{'x': 100, 'y': 300}, {'x': 200, 'y': 300}]}]," \
  "'actors': [{'name': 'walker', 'path': 'a', 'keys': [{'at': 0, 'wait': 1}, {'at': 2}]}]"

static void
test_select (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (THREE);
  guint32 plain = swoop_at_color (ui, 150, 103);

  swoop_at_move (ui, 160, 100);
  g_assert_cmphex (swoop_at_color (ui, 130, 103), !=, plain);
  g_assert_cmpstr (gdk_cursor_get_name (gtk_widget_get_cursor (GTK_WIDGET (swoop_ui_canvas (ui)))), ==,
                   "move");
  g_assert_nonnull (
      strstr (gtk_label_get_text (GTK_LABEL (swoop_ui_find (ui->window, "hint"))), "Shift-click"));

  swoop_at_click (ui, 160, 100);
  swoop_at_click_with (ui, GDK_KEY_Shift_L, 280, 240);
  g_assert_cmpuint (swoop_selection_count (swoop_ui_selection (ui), SWOOP_ITEM_PATH), ==, 2);
  swoop_ui_screenshot (ui, "selecting");
  swoop_at_click_with (ui, GDK_KEY_Shift_L, 160, 100);
  g_assert_cmpuint (swoop_ui_selection (ui)->items->len, ==, 1);
  swoop_at_click (ui, 150, 250);
  g_assert_cmpuint (swoop_ui_selection (ui)->items->len, ==, 0);
  swoop_at_drag (ui, 50, 200, 520, 340);
  g_assert_cmpuint (swoop_ui_selection (ui)->items->len, ==, 2);
  g_assert_cmphex (swoop_at_color (ui, 150, 300), ==, plain);
  swoop_ui_key ("Escape");
  g_assert_cmpuint (swoop_ui_selection (ui)->items->len, ==, 0);
  g_assert_null (swoop_document_get_undo_label (ui->document));

  swoop_at_double_click (ui, 160, 100);
  g_assert_cmpstr (swoop_editor_get_tool (ui->editor), ==, "nodes");
}

static void
test_transform (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (THREE);

  swoop_at_drag (ui, 160, 100, 180, 110);
  swoop_assert_nodes (ui, 0, "120,110 220,110 220,170");
  swoop_at_drag (ui, 236, 186, 336, 196);
  swoop_assert_nodes (ui, 0, "120,110 320,110 320,180");
  swoop_ui_key ("<Control>z");
  swoop_at_drag_with (ui, GDK_KEY_Shift_L, 236, 186, 336, 196);
  swoop_assert_nodes (ui, 0, "120,110 320,110 320,230");
  swoop_ui_key ("<Control>z");
  swoop_at_drag_with (ui, GDK_KEY_Alt_L, 236, 140, 256, 140);
  swoop_assert_nodes (ui, 0, "100,110 240,110 240,170");
  swoop_ui_key ("<Control>z");
  swoop_at_drag (ui, 236, 140, 36, 140);
  swoop_assert_nodes (ui, 0, "120,110 20,110 20,170");
  swoop_ui_key ("<Control>z");
  swoop_at_drag_with (ui, GDK_KEY_Shift_L, 170, 72, 260, 145);
  swoop_assert_nodes (ui, 0, "200,90 200,190 140,190");
  swoop_ui_key ("<Shift>h");
  swoop_assert_nodes (ui, 0, "140,90 140,190 200,190");
  swoop_at_menu (ui, 140, 150, "Arrange", "Flip Vertically");
  swoop_assert_nodes (ui, 0, "140,190 140,90 200,90");
}

static void
test_align (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (THREE);

  swoop_ui_key ("<Control>a");
  swoop_at_menu (ui, 280, 240, "Arrange", "Distribute Across");
  swoop_assert_nodes (ui, 1, "320,220 360,260");
  swoop_at_menu (ui, 340, 240, "Arrange", "Align Top");
  swoop_assert_nodes (ui, 1, "320,100 360,140");
  swoop_assert_nodes (ui, 2, "500,100 560,140");
  swoop_assert_nodes (ui, 3, "100,250 200,250");
}

static void
test_clipboard (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (THREE), other = NULL;

  swoop_at_click (ui, 160, 100);
  swoop_ui_key ("<Control>d");
  swoop_assert_nodes (ui, 5, "124,124 224,124 224,184");
  g_assert_cmpuint (swoop_ui_scene (ui)->actors->len, ==, 2);
  swoop_ui_key ("<Control>x");
  g_assert_cmpuint (swoop_ui_scene (ui)->paths->len, ==, 5);
  g_assert_cmpuint (swoop_ui_scene (ui)->actors->len, ==, 1);

  other = swoop_ui_open_canvas (NULL);
  swoop_ui_key ("<Control>v");
  swoop_ui_wait_until (swoop_ui_scene (other)->paths->len == 1);
  swoop_assert_nodes (other, 0, "124,124 224,124 224,184");
  g_assert_cmpfloat (swoop_actor_key (swoop_scene_actor (swoop_ui_scene (other), 0), 0)->wait, ==, 1);
  swoop_ui_key ("<Control>c");
  swoop_ui_key ("Delete");
  swoop_at_menu (other, 400, 100, NULL, "Paste");
  swoop_ui_wait_until (swoop_ui_scene (other)->paths->len == 1);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (other->window), "a shopping list");
  swoop_ui_key ("<Control>v");
  swoop_ui_find (other->window, "The clipboard holds no paths or actors");
  g_assert_cmpuint (swoop_ui_scene (other)->paths->len, ==, 1);
}

static void
test_right_click_cancels_drag (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (THREE);

  swoop_at_move (ui, 280, 240);
  swoop_ui_press (GDK_BUTTON_PRIMARY);
  swoop_at_move (ui, 380, 240);
  swoop_assert_nodes (ui, 1, "360,220 400,260");
  swoop_ui_press (GDK_BUTTON_SECONDARY);
  swoop_ui_release (GDK_BUTTON_SECONDARY);
  g_assert_null (swoop_ui_lookup (ui->window, "GtkPopoverMenu"));
  swoop_ui_release (GDK_BUTTON_PRIMARY);
  swoop_assert_nodes (ui, 1, "260,220 300,260");
  g_assert_null (swoop_document_get_undo_label (ui->document));
}

int
main (int argc, char **argv)
{
  swoop_ui_init (&argc, &argv);
  g_test_add_func ("/selecting/select", test_select);
  g_test_add_func ("/selecting/transform", test_transform);
  g_test_add_func ("/selecting/align", test_align);
  g_test_add_func ("/selecting/clipboard", test_clipboard);
  g_test_add_func ("/selecting/right-click-cancels-drag", test_right_click_cancels_drag);
  return g_test_run ();
}
