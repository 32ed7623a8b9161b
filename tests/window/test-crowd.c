/* The shortcuts that a large scene takes, and that none outlasts its motion. */
#include "app/window/swoop-play-window.h"
#include "model/project/swoop-project.h"
#include "tests/support/swoop-test-canvas.h"
#include "tests/support/swoop-test-crowd.h"
#include "tests/support/swoop-test-timeline.h"

#include <glib/gstdio.h>

#define PATHS 200
#define SEGMENTS 8

static const char *sprite;

/* What it draws now. */
static GBytes *
take_picture_of (GtkWidget *canvas)
{
  int width = gtk_widget_get_width (canvas), height = gtk_widget_get_height (canvas);
  gsize size = (gsize) 4 * width * height;
  guchar *pixels = g_malloc0 (size);
  cairo_surface_t *surface =
      cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_ARGB32, width, height, 4 * width);
  cairo_t *cr = cairo_create (surface);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  GskRenderNode *node;

  GTK_WIDGET_GET_CLASS (canvas)->snapshot (canvas, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  gsk_render_node_draw (node, cr);
  gsk_render_node_unref (node);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return g_bytes_new_take (pixels, size);
}

static GBytes *
take_picture (SwoopUi *ui)
{
  return take_picture_of (GTK_WIDGET (swoop_ui_canvas (ui)));
}

/* With the pointer out of the way. */
static GBytes *
take_picture_at_rest (SwoopUi *ui)
{
  swoop_ui_move (ui->window, 400, 10);
  swoop_ui_wait_until (swoop_canvas_is_exact (swoop_ui_canvas (ui)));
  return take_picture (ui);
}

/* The share of the pixels that differ by over @slack in some channel. */
static double
compare_pictures (GBytes *a, GBytes *b, int slack)
{
  gsize size, count = 0;
  const guchar *first = g_bytes_get_data (a, &size), *second = g_bytes_get_data (b, NULL);

  g_assert_cmpuint (g_bytes_get_size (b), ==, size);
  for (gsize i = 0; i < size; i += 4)
    count += abs (first[i] - second[i]) > slack || abs (first[i + 1] - second[i + 1]) > slack ||
             abs (first[i + 2] - second[i + 2]) > slack;
  return 4.0 * (double) count / (double) size;
}

static void
test_no_shortcut_when_paused (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_crowd (PATHS, SEGMENTS, sprite);
  g_autoptr (SwoopUi) ui = swoop_ui_open (scene);
  g_autoptr (GBytes) moving = NULL, paused = NULL, fresh = NULL;

  swoop_playback_set_playing (ui->playback, TRUE);
  swoop_playback_seek (ui->playback, 1);
  moving = take_picture (ui);
  g_assert_false (swoop_canvas_is_exact (swoop_ui_canvas (ui)));
  swoop_playback_set_playing (ui->playback, FALSE);
  paused = take_picture_at_rest (ui);
  swoop_ui_screenshot (ui, "crowd");

  /* A change of options draws everything anew, and in no hurry. */
  g_object_set (ui->editor, "snap", FALSE, NULL);
  fresh = take_picture (ui);
  g_assert_true (swoop_canvas_is_exact (swoop_ui_canvas (ui)));
  g_assert_cmpfloat (compare_pictures (paused, fresh, 0), ==, 0);
  g_assert_cmpfloat (compare_pictures (moving, paused, 0), >, 0.01);
  g_assert_cmpfloat (compare_pictures (moving, paused, 160), <, 0.002);
}

static void
assert_as_if_just_opened (SwoopUi *ui)
{
  g_autoptr (GBytes) patched = take_picture_at_rest (ui), fresh = NULL;
  g_autoptr (SwoopUi) other = swoop_ui_open (swoop_ui_scene (ui));

  swoop_editor_set_tool (other->editor, swoop_editor_get_tool (ui->editor));
  swoop_document_select (other->document, swoop_ui_selection (ui));
  swoop_playback_seek (other->playback, swoop_playback_get_time (ui->playback));
  swoop_ui_reset_view (other);
  fresh = take_picture_at_rest (other);
  /* A curve that is cut off at a patch's edge is flattened a little differently. */
  g_assert_cmpfloat (compare_pictures (patched, fresh, 48), ==, 0);
}

static void
toggle_solo (SwoopUi *ui)
{
  g_assert_true (gtk_widget_activate_action (ui->window, "edit.solo", NULL));
  swoop_ui_settle ();
}

static void
test_after_a_solo (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_crowd (PATHS, SEGMENTS, sprite);
  g_autoptr (SwoopUi) ui = swoop_ui_open (scene);
  g_autoptr (GBytes) before = NULL, after = NULL;

  swoop_ui_reset_view (ui);
  for (guint i = 0; i < 10; i++)
    swoop_document_select_item (
        ui->document, swoop_whole_item (SWOOP_ITEM_PATH, swoop_scene_path (scene, i)->info.id), TRUE);
  before = take_picture_at_rest (ui);
  toggle_solo (ui);
  toggle_solo (ui);
  after = take_picture (ui);
  g_assert_cmpfloat (compare_pictures (before, after, 0), ==, 0);

  toggle_solo (ui);
  swoop_playback_seek (ui->playback, 1);
  swoop_ui_settle ();
  toggle_solo (ui);
  assert_as_if_just_opened (ui);
}

/* The index of a node of the first path that is well within the reset view. */
static guint
find_node_in_view (const SwoopScene *scene)
{
  const SwoopPath *path = swoop_scene_path (scene, 0);
  guint index = 0;

  while (
      !swoop_box_contains ((SwoopBox){ { 100, 100 }, { 550, 350 } }, swoop_path_node (path, index)->position))
    g_assert_cmpuint (++index, <, path->nodes->len);
  return index;
}

static void
check_edit (const SwoopScene *scene, gboolean deselect)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open (scene);
  const SwoopPath *path = swoop_scene_path (scene, 0);
  const SwoopNode *node = swoop_path_node (path, find_node_in_view (scene));
  g_autoptr (GBytes) before = NULL, after = NULL;

  swoop_ui_reset_view (ui);
  swoop_ui_key ("n");
  swoop_document_select_item (ui->document, swoop_item (SWOOP_ITEM_NODE, path->info.id, node->id), FALSE);
  before = take_picture_at_rest (ui);
  swoop_at_drag_with (ui, GDK_KEY_Control_L, node->position.x, node->position.y, node->position.x + 80,
                      node->position.y + 50);
  g_assert_cmpstr (swoop_document_get_undo_label (ui->document), ==, "Move Nodes");
  after = take_picture_at_rest (ui);
  g_assert_cmpfloat (compare_pictures (before, after, 48), >, 0);
  if (deselect)
    swoop_ui_key ("Escape");
  assert_as_if_just_opened (ui);
}

static void
test_edit_among_many (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_crowd (PATHS, SEGMENTS, sprite);

  swoop_path_node (swoop_scene_path (scene, 0), 0)->position = swoop_vec (300, 200);
  check_edit (scene, TRUE);
}

static void
test_timeline_follows_a_drag_at_rest (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_crowd (600, 1, NULL);
  const SwoopPath *path = swoop_scene_path (scene, 0);
  SwoopNode *node = swoop_path_node (path, 0);
  g_autoptr (SwoopUi) ui = NULL;
  const SwoopTimelineState *sheet;
  double before;

  node->position = swoop_vec (300, 200);
  swoop_path_node (path, 1)->position = swoop_vec (400, 200);
  ui = swoop_ui_open (scene);
  sheet = swoop_ui_timeline (ui);
  swoop_ui_reset_view (ui);
  swoop_ui_key ("n");
  swoop_document_select_item (ui->document, swoop_item (SWOOP_ITEM_NODE, path->info.id, node->id), FALSE);
  before = sheet->extent_to;
  swoop_at_move (ui, 300, 200);
  swoop_ui_press (GDK_BUTTON_PRIMARY);
  swoop_at_move (ui, 200, 300);
  g_assert_cmpfloat (swoop_playback_get_duration (ui->playback), >, before);
  g_assert_cmpfloat (sheet->extent_to, ==, before);
  swoop_ui_pass_time (0.3);
  g_assert_cmpfloat (sheet->extent_to, ==, swoop_playback_get_duration (ui->playback));
  before = sheet->extent_to;
  swoop_at_move (ui, 120, 330);
  swoop_ui_release (GDK_BUTTON_PRIMARY);
  g_assert_cmpfloat (sheet->extent_to, >, before);
  g_assert_cmpfloat (sheet->extent_to, ==, swoop_playback_get_duration (ui->playback));
}

static void
test_edit_of_a_long_path (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_crowd (1, 700, NULL);

  check_edit (scene, FALSE);
}

static void
test_nudging_everything (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_crowd (PATHS, SEGMENTS, sprite);
  g_autoptr (SwoopUi) ui = swoop_ui_open (scene);
  g_autoptr (GBytes) before = NULL, at_once = NULL, after = NULL;

  swoop_ui_reset_view (ui);
  swoop_ui_key ("<Control>a");
  before = take_picture_at_rest (ui);
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (swoop_ui_canvas (ui)), "canvas.arrow", "(iibb)", 1,
                                             0, TRUE, FALSE));
  at_once = take_picture (ui);
  g_assert_false (swoop_canvas_is_exact (swoop_ui_canvas (ui)));
  after = take_picture_at_rest (ui);
  g_assert_cmpfloat (compare_pictures (at_once, after, 100), <, compare_pictures (before, after, 100) / 4);
  assert_as_if_just_opened (ui);
  swoop_ui_key ("<Control>z");
  assert_as_if_just_opened (ui);
}

/* With enough segments for the paths to be drawn between frames too. */
static void
test_opening (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_crowd (1100, 10, sprite);
  g_autoptr (SwoopUi) ui = swoop_ui_open (NULL);
  g_autofree char *path = g_build_filename (g_get_home_dir (), "crowd.swoop", NULL);

  g_assert_true (swoop_project_save (scene, path, NULL));
  swoop_window_open (SWOOP_WINDOW (ui->window), path);
  swoop_ui_wait_until (swoop_ui_scene (ui)->paths->len > 0);
  swoop_ui_reset_view (ui);
  assert_as_if_just_opened (ui);
  g_assert_true (swoop_preview_is_complete (swoop_document_get_preview (ui->document)));
  g_assert_false (swoop_document_is_modified (ui->document));
}

static void
test_full_screen (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_crowd (PATHS, SEGMENTS, sprite);
  g_autoptr (SwoopUi) ui = NULL;
  g_autoptr (GBytes) moving = NULL, paused = NULL;
  GtkWidget *window, *picture;
  SwoopPlayback *playback;

  for (guint i = 0; i < PATHS; i += 2)
    swoop_scene_touch_actor (scene, swoop_scene_actor (scene, i)->info.id)->look =
        swoop_look (SWOOP_LOOK_SHAPE);
  ui = swoop_ui_open (scene);
  swoop_ui_key ("F5");
  window = swoop_ui_wait_for_dialog (ui);
  picture = swoop_ui_find (window, "picture");
  playback = swoop_play_window_get_playback (SWOOP_PLAY_WINDOW (window));
  swoop_ui_wait_until (gtk_widget_get_width (picture) > gtk_widget_get_width (ui->window));
  swoop_playback_seek (playback, 1);
  moving = take_picture_of (picture);
  swoop_playback_set_playing (playback, FALSE);
  paused = take_picture_of (picture);
  g_assert_cmpfloat (compare_pictures (moving, paused, 0), >, 0.01);
  g_assert_cmpfloat (compare_pictures (moving, paused, 160), <, 0.005);
  gtk_window_destroy (GTK_WINDOW (window));
}

static guint
count_drawn (GtkWidget *widget, GType type)
{
  guint count = G_TYPE_CHECK_INSTANCE_TYPE (widget, type) && gtk_widget_get_mapped (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    count += count_drawn (child, type);
  return count;
}

/* The timeline works out an actor's events when it paints its row. */
static void
test_only_visible_rows (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_crowd (1000, 1, NULL);
  g_autoptr (SwoopUi) ui = NULL;
  const SwoopTimelineState *sheet;

  for (guint i = 0; i < scene->actors->len; i++)
    g_array_append_vals (swoop_scene_actor (scene, i)->events,
                         &(SwoopCue){ swoop_new_id (), SWOOP_TRIGGER_TIME, 0.1, g_intern_string ("go") }, 1);
  ui = swoop_ui_open (scene);
  sheet = swoop_ui_timeline (ui);
  g_assert_cmpuint (g_hash_table_size (sheet->event_stops), >, 0);
  g_assert_cmpuint (g_hash_table_size (sheet->event_stops), <=,
                    (guint) (sheet->height / SWOOP_ROW_HEIGHT) + 1);
  g_assert_cmpuint (count_drawn (ui->window, g_type_from_name ("SwoopOutlinerRow")), >, 0);
  g_assert_cmpuint (count_drawn (ui->window, g_type_from_name ("SwoopOutlinerRow")), <=, 40);
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = g_dir_make_tmp ("swoop-crowd-XXXXXX", NULL);
  int status;

  sprite = swoop_test_write_sprite (folder);
  swoop_ui_init (&argc, &argv);
  g_test_add_func ("/crowd/no-shortcut-when-paused", test_no_shortcut_when_paused);
  g_test_add_func ("/crowd/after-a-solo", test_after_a_solo);
  g_test_add_func ("/crowd/edit-among-many", test_edit_among_many);
  g_test_add_func ("/crowd/timeline-follows-a-drag-at-rest", test_timeline_follows_a_drag_at_rest);
  g_test_add_func ("/crowd/edit-of-a-long-path", test_edit_of_a_long_path);
  g_test_add_func ("/crowd/nudging-everything", test_nudging_everything);
  g_test_add_func ("/crowd/opening", test_opening);
  g_test_add_func ("/crowd/full-screen", test_full_screen);
  g_test_add_func ("/crowd/only-visible-rows", test_only_visible_rows);
  status = g_test_run ();
  return g_remove (sprite) || g_rmdir (folder) || status;
}
