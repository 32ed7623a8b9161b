/* Importing by menu, by dropping and by pasting; and backdrops. */
#include "app/common/swoop-dialogs.h"
#include "tests/support/swoop-test-art.h"
#include "tests/support/swoop-test-dialogs.h"
#include "tests/support/swoop-test-panels.h"

#include <glib/gstdio.h>

#define LINE \
  "'paths': [{'name': 'p', 'nodes': [{'x': 100, 'y': 400}, {'x': 300, 'y': 400}]}], " \
  "'actors': [{'name': 'a', 'path': 'p'}]"
#define DRAWING \
  "<svg xmlns='http://www.w3.org/2000/svg' width='400' height='300'><path id='hop' d='M10 20H90'/></svg>"
#define MAP(tiles, objects) \
  "<map orientation='orthogonal' width='3' height='2' tilewidth='48' tileheight='48'><tileset firstgid='1' " \
  "tilewidth='48' tileheight='48'><image source='tiles.png'/></tileset><layer width='3' height='2'>" \
  "<data encoding='csv'>" tiles "</data></layer><objectgroup>" objects "</objectgroup></map>"

static const char *
write_text (const char *name, const char *text)
{
  g_remove (swoop_ui_scratch (name));
  return swoop_test_write_json (swoop_ui_scratch (name), text);
}

static const char *
write_map (const char *text)
{
  swoop_test_write_sheet (swoop_ui_scratch ("tiles.png"), 2, 2, 48, 0);
  return write_text ("level.tmx", text);
}

static void
drop (SwoopUi *ui, double x, double y, const char *file)
{
  SwoopVec at;

  swoop_ui_reset_view (ui);
  at = swoop_view_to_screen (swoop_canvas_get_view (swoop_ui_canvas (ui)), swoop_vec (x, y));
  swoop_ui_drop_files (ui, GTK_WIDGET (swoop_ui_canvas (ui)), at.x, at.y, (const char *[]){ file, NULL });
}

static void
test_menu (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (NULL);

  swoop_ui_click_on (ui->window, "main_menu_button");
  swoop_ui_screenshot (ui, "import-menu");
  swoop_ui_click_on (ui->window, "Import Paths…");
  swoop_ui_choose_file (ui, g_test_get_filename (G_TEST_DIST, "data", "import", "inkscape.svg", NULL));
  swoop_ui_answer (ui, "Imported 3 Paths", "*skipped the <text> “caption”*hidden <g> “Sketch”", "Close");
  swoop_ui_wait_for_window (ui->window);
  g_assert_cmpuint (swoop_ui_selection (ui)->items->len, ==, 3);
  swoop_assert_saved (ui, "'stage': {'width': 480, 'height': 240}");

  swoop_ui_key ("<Control>i");
  swoop_ui_choose_file (ui, write_text ("bad.csv", "x,y\n1,two"));
  swoop_ui_answer (ui, "Could Not Import “bad.csv”", "line 2: the y, “two”, is not a number*", "Close");
  swoop_ui_wait_for_window (ui->window);
  swoop_ui_key ("<Control>z");
  g_assert_false (swoop_document_is_modified (ui->document));
}

static void
test_drop (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (LINE);

  drop (ui, 200, 200, write_text ("art.svg", DRAWING));
  swoop_ui_find (ui->window, "Imported 1 Path");
  swoop_assert_nodes (ui, 1, "10,20 90,20");
  drop (ui, 200, 400, swoop_ui_scratch ("art.svg"));
  swoop_assert_saved (ui, "art.svg'");
  drop (ui, 500, 100, write_text ("lap.json", "{'curves': [{'type': 'LineCurve', 'points': [1, 2, 3, 4]}]}"));
  swoop_assert_nodes (ui, 2, "1,2 3,4");
  drop (ui, 500, 100, swoop_test_write_sheet (swoop_ui_scratch ("sky.png"), 2, 1, 400, 0));
  swoop_assert_saved (ui, "sky.png', 'dim': 0.3, 'locked': true}");
  drop (ui, 500, 100, write_map (MAP ("1,2,3,4,1,2", "")));
  swoop_assert_saved (ui, "level.tmx', 'dim'");
}

/* The dialog comes while the drag is still ending, so this begins where a drop leaves off. */
static void
test_map_with_shapes (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (NULL);

  gtk_widget_activate_action (ui->window, "import.dropped", "^ay",
                              write_map (MAP ("1,2,3,4,1,2", "<object width='30' height='20'/>")));
  swoop_ui_answer (ui, "Use the Map?", "“level.tmx” can be shown * 1 shape *", "Both");
  swoop_assert_nodes (ui, 0, "0,0 30,0 30,20 0,20 z");
  swoop_assert_saved (ui, "'stage': {'width': 144, 'height': 96, 'grid': 48},\n  'backdrop': {");
}

#define ASSET(x) "{'resourceType':'GMPath','points':[{'x':10,'y':20,},{'x':" x ",'y':20,},],}"

static void
test_drop_beside_canvas (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (NULL);

  swoop_ui_drop_files (ui, ui->window, 40, 300,
                       (const char *[]){ write_text ("lane.yy", ASSET ("90")), NULL });
  swoop_assert_nodes (ui, 0, "10,20 90,20");
  gtk_widget_activate_action (ui->window, "import.dropped", "^ay",
                              write_text ("a.tsx", "<tileset tilewidth='8'/>"));
  swoop_ui_answer (ui, "Could Not Import “a.tsx”", "*choose a map that uses it", "Close");
}

static void
test_paths_reload (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (NULL);

  drop (ui, 200, 200, write_text ("lane.yy", ASSET ("90")));
  write_text ("lane.yy", ASSET ("150"));
  swoop_ui_wait_until (g_strcmp0 (swoop_document_get_undo_label (ui->document), "Reload Paths") == 0);
  swoop_assert_nodes (ui, 0, "10,20 150,20");
  swoop_document_undo (ui->document);
  swoop_assert_nodes (ui, 0, "10,20 90,20");
}

static void
paste (SwoopUi *ui, const char *type, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_for_bytes (type, bytes);

  gdk_clipboard_set_content (gtk_widget_get_clipboard (ui->window), content);
  swoop_ui_key ("<Control>v");
}

static void
test_paste (void)
{
  static const char *const rows[][2] = { { "image/svg+xml", DRAWING },
                                         { "text/plain;charset=utf-8", DRAWING },
                                         { "text/plain;charset=utf-8", "X\tY\n10\t20\n90\t20\n" } };
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (LINE);

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      paste (ui, rows[i][0], rows[i][1]);
      swoop_ui_wait_until (swoop_ui_scene (ui)->paths->len == i + 2);
      swoop_assert_nodes (ui, i + 1, "10,20 90,20");
    }
  g_assert_cmpstr (swoop_scene_path (swoop_ui_scene (ui), 2)->info.name, ==, "hop 2");
  g_assert_cmpstr (swoop_document_get_undo_label (ui->document), ==, "Paste");
}

static SwoopUi *
open_with_map (void)
{
  SwoopUi *ui = swoop_ui_open_canvas (LINE);

  swoop_ui_screenshot (ui, "backdrop-none");
  swoop_ui_click_on (ui->window, "backdrop-choose");
  swoop_ui_choose_file (ui, write_map (MAP ("1,2,3,4,1,2", "")));
  swoop_ui_wait_for_window (ui->window);
  swoop_ui_find (ui->window, "level.tmx");
  swoop_ui_reset_view (ui);
  return ui;
}

static void
test_backdrop (void)
{
  g_autoptr (SwoopUi) ui = open_with_map ();

  swoop_assert_saved (ui, "'stage': {'grid': 48}");
  swoop_ui_screenshot (ui, "backdrop");
  g_assert_cmphex (swoop_at_color (ui, 60, 20), !=, swoop_test_frame_color (1));
  swoop_ui_enter (ui->window, "backdrop-dim", "0");
  g_assert_cmphex (swoop_at_color (ui, 60, 20), ==, swoop_test_frame_color (1));

  swoop_at_drag (ui, 20, 20, 120, 70);
  g_assert_cmpfloat (swoop_ui_scene (ui)->stage.backdrop.position.x, ==, 0);
  swoop_ui_click_on (ui->window, "backdrop-locked");
  swoop_at_drag (ui, 20, 20, 116, 68);
  swoop_assert_saved (ui, "'x': 96, 'y': 48, 'crisp': true}");
  g_assert_cmpstr (swoop_document_get_undo_label (ui->document), ==, "Move Backdrop");
  swoop_ui_enter (ui->window, "backdrop-scale", "2");
  g_assert_cmphex (swoop_at_color (ui, 300, 60), ==, swoop_test_frame_color (2));

  swoop_ui_click_on (ui->window, "backdrop-fit");
  swoop_assert_saved (ui, "{'width': 288, 'height': 192, 'grid': 96}");
  swoop_ui_click_on (ui->window, "backdrop-hidden");
  g_assert_cmphex (swoop_at_color (ui, 20, 20), !=, swoop_test_frame_color (0));
  swoop_ui_click_on (ui->window, "backdrop-remove");
  swoop_assert_not_saved (ui, "backdrop");
}

static void
test_reload (void)
{
  g_autoptr (SwoopUi) ui = open_with_map ();

  swoop_ui_enter (ui->window, "backdrop-dim", "0");
  write_text ("level.tmx", MAP ("4,4,4,4,4,4", ""));
  swoop_ui_wait_until (swoop_at_color (ui, 20, 20) == swoop_test_frame_color (3));
  swoop_test_write_sheet (swoop_ui_scratch ("tiles.png"), 2, 2, 48, 4);
  swoop_ui_wait_until (swoop_at_color (ui, 20, 20) == swoop_test_frame_color (7));
  g_remove (swoop_ui_scratch ("tiles.png"));
  swoop_ui_find (ui->window, "tiles.png: the file is missing");
  swoop_ui_screenshot (ui, "backdrop-missing");
  g_assert_cmpstr (swoop_document_get_undo_label (ui->document), ==, "Change “Dim”");
}

/* libadwaita has a smaller font for a heading that is a little too long. */
static void
test_heading_of_any_length (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (NULL);

  for (gsize length = 1; length < 18; length += 4)
    {
      g_autofree char *stem = g_strnfill (length, 'a');
      g_autofree char *heading = g_strdup_printf ("Could Not Import “%s.tmx”", stem);

      swoop_show_message (GTK_WINDOW (ui->window), heading, "It has no paths.");
      swoop_ui_answer (ui, heading, "It has no paths.", "Close");
    }
}

int
main (int argc, char **argv)
{
  swoop_ui_init (&argc, &argv);
  g_test_add_func ("/importing/menu", test_menu);
  g_test_add_func ("/importing/drop", test_drop);
  g_test_add_func ("/importing/map-with-shapes", test_map_with_shapes);
  g_test_add_func ("/importing/drop-beside-canvas", test_drop_beside_canvas);
  g_test_add_func ("/importing/paths-reload", test_paths_reload);
  g_test_add_func ("/importing/paste", test_paste);
  g_test_add_func ("/importing/backdrop", test_backdrop);
  g_test_add_func ("/importing/reload", test_reload);
  g_test_add_func ("/importing/heading-of-any-length", test_heading_of_any_length);
  return g_test_run ();
}
