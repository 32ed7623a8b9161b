/* Choosing, dropping, slicing and finding sprites, and keying their clips. */
#include "tests/support/swoop-test-art.h"
#include "tests/support/swoop-test-dialogs.h"
#include "tests/support/swoop-test-panels.h"

#include <glib/gstdio.h>

#define CORNER \
  "'paths': [{'name': 'p', 'nodes': [{'x': 100, 'y': 100}, {'x': 300, 'y': 100}, {'x': 300, 'y': 300}]}], " \
  "'actors': [{'name': 'a', 'path': 'p'}]"

static const char *
write_sheet (const char *name, int columns, int rows, guint first)
{
  return swoop_test_write_sheet (swoop_ui_scratch (name), columns, rows, 48, first);
}

static const SwoopActor *
get_actor (SwoopUi *ui, guint index)
{
  return swoop_scene_actor (swoop_ui_scene (ui), index);
}

static void
drop (SwoopUi *ui, double x, double y, const char *first, const char *second)
{
  SwoopVec at = swoop_view_to_screen (swoop_canvas_get_view (swoop_ui_canvas (ui)), swoop_vec (x, y));

  swoop_ui_drop_files (ui, GTK_WIDGET (swoop_ui_canvas (ui)), at.x, at.y,
                       (const char *[]){ first, second, NULL });
}

static SwoopUi *
open_with_sprite (const char *file, const char *members)
{
  g_autofree char *text = g_strdup_printf (
      "'actors': [{'name': 'a', 'x': 200, 'y': 200, 'look': {'file': '%s'%s}}]", file, members);
  SwoopUi *ui = swoop_ui_open_canvas (text);

  swoop_at_click (ui, 200, 200);
  swoop_ui_click_on (ui->window, "look-tab");
  return ui;
}

static void
test_walking_sheet (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (CORNER);

  swoop_at_click (ui, 100, 100);
  swoop_ui_click_on (ui->window, "look-tab");
  g_assert_true (GTK_IS_BUTTON (swoop_ui_click_on (ui->window, "sprite-choose")));
  swoop_ui_choose_file (ui, write_sheet ("walker.png", 4, 4, 0));
  swoop_ui_wait_for_window (ui->window);
  swoop_assert_saved (ui, "walker.png', 'grid': {'columns': 4, 'rows': 4}, 'crisp': true}");
  swoop_ui_choose (ui, "sprite-layout", "Down, left, right, up");
  swoop_ui_screenshot (ui, "sprite-sheet");
  swoop_ui_enter (ui->window, "sprite-stride", "80");
  swoop_playback_seek (ui->playback, 0.55);
  swoop_assert_saved (ui, "'stride': 80");
  g_assert_cmpint (swoop_ui_pose (ui, 0, 0.55).sheet_frame, ==, 9);
  g_assert_nonnull (swoop_ui_lookup (ui->window, "walk_right · 9"));
  g_assert_cmphex (swoop_at_color (ui, 222, 112), ==, swoop_test_frame_color (9));
  swoop_playback_seek (ui->playback, 1.55);
  swoop_ui_find (ui->window, "walk_down · 3");
  g_assert_cmphex (swoop_at_color (ui, 312, 222), ==, swoop_test_frame_color (3));

  swoop_ui_choose (ui, "track-clip", "walk_left");
  swoop_assert_saved (ui, "{'time': 1.55, 'value': 'walk_left'}");
  g_assert_cmphex (swoop_at_color (ui, 312, 222), ==, swoop_test_frame_color (4));
  swoop_ui_screenshot (ui, "sprite-clips");
  swoop_ui_click_on (ui->window, "key-clip");
  g_assert_cmpstr (swoop_ui_pose (ui, 0, 1.6).clip, ==, "walk_down");
}

static void
test_clip_list (void)
{
  g_autoptr (SwoopUi) ui =
      open_with_sprite (write_sheet ("row.png", 4, 2, 0), ", 'grid': {'columns': 4, 'rows': 2}");

  swoop_ui_click_on (ui->window, "clip-add");
  swoop_ui_enter (ui->window, "clip-name", " ");
  swoop_ui_find (ui->window, "Nothing was changed (name: must have from 1 to 200 characters)");
  swoop_ui_enter (ui->window, "clip-name", "<spin>");
  swoop_ui_enter (ui->window, "clip-from", "7");
  swoop_ui_enter (ui->window, "clip-to", "5");
  swoop_ui_enter (ui->window, "clip-fps", "2");
  swoop_ui_click_on (ui->window, "clip-ping-pong");
  swoop_ui_click_on (ui->window, "clip-once");
  swoop_ui_choose (ui, "sprite-resting", "<spin>");
  swoop_ui_screenshot (ui, "sprite-clip-list");
  swoop_assert_saved (ui,
                      "{'name': '<spin>', 'from': 7, 'to': 5, 'fps': 2, 'ping_pong': true, 'once': true}");
  swoop_assert_saved (ui, "'resting': '<spin>'");
  g_assert_cmpint (swoop_ui_pose (ui, 0, 0.6).sheet_frame, ==, 6);
  swoop_ui_click_on (ui->window, "clip-remove");
  g_assert_null (get_actor (ui, 0)->look.sprite.clips);
  swoop_ui_find (ui->window, "the sheet has no clip named “<spin>”");
}

static void
test_placing (void)
{
  g_autoptr (SwoopUi) ui = open_with_sprite (write_sheet ("one.png", 1, 1, 0), "");
  GtkWidget *picture = swoop_ui_click_on (ui->window, "sprite-pivot");
  double middle = gtk_widget_get_width (picture) / 2.0;

  swoop_ui_drag (picture, middle - 20, 30, middle + 2, gtk_widget_get_height (picture) - 4);
  swoop_ui_enter (ui->window, "sprite-scale", "2");
  swoop_ui_choose (ui, "sprite-faces", "Up");
  swoop_ui_click_on (ui->window, "sprite-crisp");
  swoop_ui_screenshot (ui, "sprite-placing");
  swoop_assert_saved (ui, "'scale': 2, 'pivot': [0.5, 1], 'faces': 'up', 'crisp': true}");
  g_assert_cmphex (swoop_at_color (ui, 230, 120), ==, swoop_test_frame_color (0));
  swoop_ui_click_on (ui->window, "sprite-pivot-reset");
  g_assert_false (get_actor (ui, 0)->look.sprite.pivoted);

  swoop_ui_choose (ui, "look-kind", "Shape");
  swoop_ui_choose (ui, "look-shape", "Star");
  swoop_ui_enter (ui->window, "look-width", "50");
  swoop_assert_saved (ui, "'look': {'shape': 'star', 'size': [50, 36]}");
}

static void
test_drop (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (CORNER);
  const char *atlas = swoop_test_write_json (swoop_ui_scratch ("chest é.json"),
                                             "{'frames': [{'frame': {'x': 48, 'y': 0, 'w': 48, 'h': 48}}]}");

  drop (ui, 200, 103, write_sheet ("ship.png", 1, 1, 0), NULL);
  swoop_ui_find (ui->window, "ship.png");
  g_assert_cmpstr (get_actor (ui, 0)->look.sprite.file, ==, swoop_ui_scratch ("ship.png"));

  drop (ui, 120, 250, write_sheet ("chest é.png", 2, 1, 0), atlas);
  swoop_ui_find (ui->window, "chest é.json");
  g_assert_cmpuint (swoop_ui_scene (ui)->actors->len, ==, 2);
  g_assert_cmpstr (get_actor (ui, 1)->info.name, ==, "chest é");
  g_assert_cmphex (swoop_at_color (ui, 132, 262), ==, swoop_test_frame_color (1));

  drop (ui, 120, 250, swoop_test_write_json (swoop_ui_scratch ("<b>.png"), "hello"), NULL);
  swoop_ui_find (ui->window,
                 "Could not use the sprite: <b>.png: this is not a PNG, JPEG, WebP, GIF or SVG image");
  g_assert_cmpstr (swoop_document_get_undo_label (ui->document), ==, "Add Prop");
}

static const char *const samples[] = { "tags.aseprite", "corners.xml",  "new.atlas",  "blink.gif",
                                       "blink.webp",    "frames4.tres", "scene3.tscn" };

static void
test_drop_each_format (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (CORNER);

  for (guint i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autofree char *path = g_test_build_filename (G_TEST_DIST, "data", "sprites", samples[i], NULL);

      drop (ui, 200, 103, path, NULL);
      swoop_ui_find (ui->window, samples[i]);
      g_assert_true (g_str_has_suffix (get_actor (ui, 0)->look.sprite.file, samples[i]));
    }
  g_assert_cmpuint (swoop_ui_scene (ui)->actors->len, ==, 1);
}

static void
test_open_sprite (void)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "data", "sprites", "frames4.tres", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GApplication *application = g_application_get_default ();
  SwoopDocument *document;
  GtkWidget *window;

  g_application_open (application, &file, 1, "");
  window = gtk_application_get_windows (GTK_APPLICATION (application))->data;
  document = swoop_editor_get_document (swoop_window_get_editor (SWOOP_WINDOW (window)));
  swoop_ui_find (window, "frames4.tres");
  g_assert_cmpstr (swoop_scene_actor (swoop_document_get_scene (document), 0)->info.name, ==, "frames4");
  gtk_window_destroy (GTK_WINDOW (window));
}

/* For an item that opens a dialog. */
static void
right_click (SwoopUi *ui, double x, double y, const char *item)
{
  swoop_at_move (ui, x, y);
  swoop_ui_press (GDK_BUTTON_SECONDARY);
  swoop_ui_release (GDK_BUTTON_SECONDARY);
  swoop_ui_click_on (ui->window, item);
}

static void
test_menus (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (CORNER);

  right_click (ui, 100, 100, "Choose Sprite…");
  swoop_ui_choose_file (ui, swoop_test_write_json (swoop_ui_scratch ("odd.json"), "{}"));
  swoop_ui_answer (ui, "Could Not Use the Sprite", "odd.json: *not a sheet*", "Close");
  swoop_ui_wait_for_window (ui->window);
  g_assert_false (swoop_document_is_modified (ui->document));
  swoop_at_click (ui, 150, 250);
  right_click (ui, 150, 250, "Add a Sprite…");
  swoop_ui_choose_file (ui, write_sheet ("tree.png", 1, 1, 0));
  swoop_ui_find (ui->window, "tree.png");
  swoop_assert_saved (ui, "{'name': 'tree', 'x': 640, 'y': 360");
}

static void
test_reload (void)
{
  const char *file = write_sheet ("live.png", 1, 1, 0);
  g_autoptr (SwoopUi) ui = open_with_sprite (file, "");

  g_assert_cmphex (swoop_at_color (ui, 212, 212), ==, swoop_test_frame_color (0));
  write_sheet ("live.png", 1, 1, 5);
  swoop_ui_wait_until (swoop_at_color (ui, 212, 212) == swoop_test_frame_color (5));
  g_assert_cmpint (g_remove (file), ==, 0);
  swoop_ui_find (ui->window, "live.png: the file is missing");
  g_assert_cmpint (g_rename (write_sheet ("new.png", 1, 1, 9), file), ==, 0);
  swoop_ui_wait_until (swoop_at_color (ui, 212, 212) == swoop_test_frame_color (9));
  g_assert_false (swoop_document_is_modified (ui->document));
}

static void
test_find (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (NULL);

  swoop_window_open (
      SWOOP_WINDOW (ui->window),
      swoop_test_write_json (swoop_ui_scratch ("lost.swoop"),
                             "{'swoop': 1, 'actors': [{'name': 'a', 'x': 200, 'y': 200, 'look': "
                             "{'file': 'old/a.png'}}, {'name': 'b', 'look': {'file': 'old/b.png'}}]}"));
  swoop_ui_answer (ui, "The Project Has Warnings", "*a.png: the file is missing*", "Close");
  swoop_ui_wait_for_window (ui->window);
  swoop_ui_reset_view (ui);
  swoop_at_click (ui, 200, 200);
  swoop_ui_click_on (ui->window, "look-tab");
  swoop_ui_screenshot (ui, "sprite-missing");
  write_sheet ("b.png", 1, 1, 0);
  swoop_ui_click_on (ui->window, "sprite-find");
  swoop_ui_choose_file (ui, write_sheet ("a.png", 1, 1, 3));
  swoop_ui_wait_for_window (ui->window);
  g_assert_cmphex (swoop_at_color (ui, 212, 212), ==, swoop_test_frame_color (3));
  g_assert_cmpstr (get_actor (ui, 1)->look.sprite.file, ==, swoop_ui_scratch ("b.png"));
}

/* Each move takes two seconds. */
static void
test_clips_of_moves (void)
{
  g_autofree char *text =
      g_strdup_printf ("'paths': [{'name': 'p', 'nodes': [{'x': 100, 'y': 100}, {'x': 300, 'y': 100}]}],"
                       "'actors': [{'name': 'hero', 'path': 'p', 'speed': 100, 'moves': [{'name': 'on', "
                       "'path': 'p', 'from_here': true}],"
                       "'look': {'file': '%s', 'grid': {'columns': 4}, 'clips': [{'name': 'walk', 'from': 0, "
                       "'to': 2}, {'name': 'wave', 'from': 3}]}}]",
                       swoop_test_write_sheet (swoop_ui_scratch ("hero.png"), 4, 1, 48, 0));
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (text);

  swoop_ui_pick (ui, "hero");
  swoop_ui_click_on (ui->window, "look-tab");
  swoop_playback_seek (ui->playback, 3);
  swoop_ui_choose (ui, "track-clip", "wave");
  swoop_assert_saved (ui, "{'time': 1, 'value': 'wave'}");
  g_assert_cmpstr (swoop_ui_pose (ui, 0, 2.9).clip, ==, "walk");
  g_assert_cmpstr (swoop_ui_pose (ui, 0, 3.5).clip, ==, "wave");
  g_assert_cmpfloat_with_epsilon (swoop_ui_pose (ui, 0, 3.5).x, 450, 0.02);

  swoop_ui_click_on (ui->window, "wave · 3–3");
  swoop_ui_enter (ui->window, "clip-name", "greet");
  swoop_assert_saved (ui, "{'time': 1, 'value': 'greet'}");
}

int
main (int argc, char **argv)
{
  swoop_ui_init (&argc, &argv);
  g_test_add_func ("/sprites/walking-sheet", test_walking_sheet);
  g_test_add_func ("/sprites/clip-list", test_clip_list);
  g_test_add_func ("/sprites/placing", test_placing);
  g_test_add_func ("/sprites/drop", test_drop);
  g_test_add_func ("/sprites/drop-each-format", test_drop_each_format);
  g_test_add_func ("/sprites/open", test_open_sprite);
  g_test_add_func ("/sprites/menus", test_menus);
  g_test_add_func ("/sprites/reload", test_reload);
  g_test_add_func ("/sprites/find", test_find);
  g_test_add_func ("/sprites/clips-of-moves", test_clips_of_moves);
  return g_test_run ();
}
