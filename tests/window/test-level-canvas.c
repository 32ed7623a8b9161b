/* A whole level on the canvas: the solo, fading, and instances. */
#include "app/common/swoop-settings.h"
#include "tests/support/swoop-test-crowd.h"
#include "tests/support/swoop-test-level.h"
#include "tests/support/swoop-test-panels.h"
#include "widgets/painting/swoop-path-fading.h"

#define LINE(name, y, rest) \
  "{'name': '" name "', 'nodes': [{'x': 100, 'y': " #y "}, {'x': 400, 'y': " #y "}]" rest "}"
#define IN_WAVE ", 'group': 'wave'"

/* Each takes 1.5 s. */
#define PATHS_AND_ACTORS \
  "'paths': [" LINE ("early", 100, \
                     IN_WAVE) ", " LINE ("late", 200, "") "]," \
                                                          "'actors': [{'name': 'a', 'path': 'early'" IN_WAVE \
                                                          "}, {'name': 'b', 'path': 'late', 'start': 10}]"
#define SCENE "'groups': [{'name': 'wave'}], " PATHS_AND_ACTORS

/* How far from the bare stage the line at @y is in colour, away from its arrows and its ends. */
static int
measure_ink (SwoopUi *ui, double y)
{
  guint32 line = swoop_at_color (ui, 230, y), bare = swoop_at_color (ui, 230, y + 25);
  int ink = 0;

  for (int shift = 0; shift < 24; shift += 8)
    ink += abs ((int) (line >> shift & 255) - (int) (bare >> shift & 255));
  return ink;
}

static void
seek (SwoopUi *ui, double time)
{
  swoop_playback_seek (ui->playback, time);
  swoop_ui_settle ();
}

static void
click_in_row (SwoopUi *ui, const char *name, const char *button)
{
  GtkWidget *row = gtk_widget_get_parent (swoop_ui_find (swoop_ui_find (ui->window, "SwoopOutliner"), name));

  swoop_ui_move (row, 60, 10);
  swoop_ui_click_on (row, button);
}

static guint
count_shown_paths (SwoopUi *ui)
{
  const GArray *styles =
      swoop_path_styles_get (swoop_canvas_get_tool_state (swoop_ui_canvas (ui))->path_styles);
  guint count = 0;

  for (guint i = 0; i < styles->len; i++)
    count += swoop_path_style (styles, i)->shown;
  return count;
}

static void
test_find_solo_and_repeat (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_level ();
  g_autoptr (SwoopUi) ui = swoop_ui_open (scene);
  const SwoopPreview *preview;
  const SwoopPreviewActor *source, *repeat;
  SwoopPose before, after;

  g_assert_cmpuint (scene->paths->len + scene->actors->len, ==, 49);
  seek (ui, 32);
  swoop_ui_screenshot (ui, "level");

  swoop_ui_key ("<Control>f");
  swoop_ui_type ("pincer");
  swoop_ui_key ("Return");
  g_assert_cmpuint (swoop_ui_selection (ui)->items->len, ==, 1);
  g_assert_true (swoop_selection_has (swoop_ui_selection (ui), swoop_scene_group (scene, 2)->info.id));

  swoop_ui_key ("<Shift>s");
  swoop_ui_find (ui->window, "Solo: Pincer");
  g_assert_cmpuint (count_shown_paths (ui), ==, 3);
  g_assert_false (swoop_document_is_modified (ui->document));
  swoop_ui_screenshot (ui, "level-solo");
  g_assert_false (pango_layout_is_ellipsized (gtk_label_get_layout (
      GTK_LABEL (swoop_ui_find (swoop_ui_find (ui->window, "SwoopOutliner"), "Pincer")))));

  swoop_ui_key ("<Control><Shift>r");
  preview = swoop_document_get_preview (ui->document);
  g_assert_cmpuint (preview->repeats->len, ==, 3);
  g_assert_cmpuint (count_shown_paths (ui), ==, 6);
  repeat = swoop_preview_actor (preview, preview->actors->len);
  source = swoop_preview_find (preview, repeat->origin->source_id);
  g_assert_cmpfloat (source->actor->start, ==, 16);
  before = swoop_preview_actor_pose (source, 17);
  after = swoop_preview_actor_pose (repeat, 33);
  g_assert_true (after.visible);
  swoop_assert_near (swoop_vec (after.x, after.y), scene->stage.width - before.x, before.y, 0.01);

  swoop_ui_click_on (ui->window, "Show All");
  g_assert_cmpuint (count_shown_paths (ui), ==, 26);
  seek (ui, 34);
  swoop_ui_screenshot (ui, "level-repeat");
}

static void
test_fading (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (SCENE);
  int early = measure_ink (ui, 100), late = measure_ink (ui, 200);

  seek (ui, 10);
  g_assert_cmpint (late, >, 0);
  g_assert_cmpint (measure_ink (ui, 200), >, 3 * late);
  g_assert_cmpint (3 * measure_ink (ui, 100), <, early);
  swoop_ui_pick (ui, "a");
  g_object_set (ui->editor, "frame-dots", FALSE, NULL);
  g_assert_cmpint (measure_ink (ui, 100), ==, early);

  /* The only path stays lit, wherever the playhead is left. */
  swoop_ui_pick (ui, "late");
  swoop_ui_key ("Delete");
  g_assert_cmpint (measure_ink (ui, 100), ==, early);
  g_settings_reset (swoop_get_settings (), "frame-dots");
}

/* Kept pixels are drawn again only if a path changes between faded and not. */
static void
test_fading_keeps_pixels (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_crowd (200, 8, NULL);
  g_autoptr (SwoopEditor) editor = swoop_editor_new ();
  SwoopPathStyles *styles = swoop_path_styles_new (editor);
  SwoopPathFading fading = { 0 };

  for (guint i = 0; i < scene->actors->len; i++)
    {
      SwoopActor *actor = (SwoopActor *) swoop_scene_touch_item (scene, SWOOP_ITEM_ACTOR, i);

      actor->repeat = SWOOP_REPEAT_ONCE;
      actor->start = i;
    }
  swoop_document_replace (swoop_editor_get_document (editor), scene, NULL);
  for (guint second = 0; second < 200; second++)
    {
      swoop_playback_seek (swoop_editor_get_playback (editor), second);
      g_assert_true (swoop_path_fading_update (&fading, swoop_path_styles_get (styles), TRUE, second > 0));
      g_assert_false (fading.behind);
      g_assert_cmpint (fading.fades[second], ==, SWOOP_FADE_RELIT);
      g_assert_cmpint (fading.fades[(second + 100) % 200], ==, SWOOP_FADE_FADED);
      g_assert_null (memchr (fading.fades, SWOOP_FADE_NONE, fading.count));
      g_assert_false (swoop_path_fading_update (&fading, swoop_path_styles_get (styles), TRUE, TRUE));
    }
  swoop_path_fading_clear (&fading);
  swoop_path_styles_free (styles);
}

static double
draw_and_get_start (SwoopUi *ui, double y)
{
  swoop_ui_key ("p");
  swoop_at_click (ui, 100, y);
  swoop_at_click (ui, 300, y);
  swoop_ui_key ("Return");
  return swoop_scene_actor (swoop_ui_scene (ui), swoop_ui_scene (ui)->actors->len - 1)->start;
}

static void
test_drawn_path_starts_at_playhead (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (SCENE);

  seek (ui, 32);
  g_assert_cmpfloat (draw_and_get_start (ui, 40), ==, 32);

  seek (ui, 5);
  g_object_set (ui->playback, "looping", FALSE, NULL);
  swoop_ui_key ("space");
  g_assert_cmpfloat (draw_and_get_start (ui, 140), ==, 0);
  seek (ui, 32.9);
  swoop_ui_pass_time (0.1);
  swoop_ui_pass_time (0.1);
  g_assert_false (swoop_playback_is_playing (ui->playback));
  g_assert_cmpfloat (draw_and_get_start (ui, 240), ==, 0);
}

static void
test_hide_and_lock (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (SCENE);

  click_in_row (ui, "wave", "Hide");
  g_assert_cmpint (measure_ink (ui, 100), ==, 0);
  swoop_at_click (ui, 250, 100);
  g_assert_cmpuint (swoop_ui_selection (ui)->items->len, ==, 0);
  click_in_row (ui, "wave", "Hide");
  click_in_row (ui, "wave", "Lock");
  for (const char *tool = "vnk"; *tool != '\0'; tool++)
    {
      swoop_ui_key ((char[]){ *tool, '\0' });
      swoop_at_drag (ui, 400, 100, 380, 140);
      g_assert_cmpstr (swoop_document_get_undo_label (ui->document), ==, "Lock");
    }
  swoop_ui_pick (ui, "early");
  g_assert_false (gtk_widget_is_sensitive (swoop_ui_find (ui->window, "path-name")));
}

static void
test_solo (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (SCENE);
  GtkWidget *play, *picture;
  double scale, top;

  click_in_row (ui, "wave", "Solo");
  g_assert_cmpint (measure_ink (ui, 200), ==, 0);
  swoop_at_click (ui, 250, 200);
  g_assert_cmpuint (swoop_ui_selection (ui)->items->len, ==, 0);

  swoop_ui_key ("F5");
  play = swoop_ui_wait_for_dialog (ui);
  swoop_ui_find (play, "Solo: wave");
  picture = swoop_ui_find (play, "picture");
  scale = gtk_widget_get_width (picture) / 1280.0;
  top = (gtk_widget_get_height (picture) - 720 * scale) / 2;
  g_assert_cmphex (swoop_ui_color (picture, 102 * scale, top + 100 * scale), !=,
                   swoop_ui_color (picture, 102 * scale, top + 300 * scale));
  g_assert_cmphex (swoop_ui_color (picture, 102 * scale, top + 200 * scale), ==,
                   swoop_ui_color (picture, 102 * scale, top + 300 * scale));
  swoop_ui_key ("Escape");
  swoop_ui_wait_for_window (ui->window);

  /* What is drawn now joins the group. */
  draw_and_get_start (ui, 150);
  g_assert_cmpuint (swoop_scene_path (swoop_ui_scene (ui), 2)->info.group_id, !=, 0);
  swoop_ui_pick (ui, "wave");
  swoop_ui_key ("Delete");
  g_assert_null (swoop_ui_lookup (ui->window, "Show All"));
  g_assert_cmpint (measure_ink (ui, 200), >, 0);
}

static void
test_instance (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (SCENE);

  seek (ui, 20);
  swoop_ui_pick (ui, "wave");
  swoop_ui_key ("<Shift>r");
  swoop_at_click (ui, 50, 50);

  /* It lies on its source, but is the one that is lit. */
  swoop_at_drag (ui, 250, 100, 270, 150);
  swoop_assert_nodes (ui, 0, "100,100 400,100");
  swoop_assert_near (swoop_scene_instance (swoop_ui_scene (ui), 0)->offset, 20, 50, 1e-9);
  g_assert_cmpstr (swoop_ui_shown (ui, "instance-source"), ==, "wave");
  swoop_ui_enter (ui->window, "instance-start", "25");
  g_assert_cmpfloat (swoop_scene_instance (swoop_ui_scene (ui), 0)->start, ==, 25);
  swoop_ui_screenshot (ui, "instance");

  swoop_ui_click_on (ui->window, "edit.select-source");
  swoop_ui_enter (ui->window, "group-start", "3");
  g_assert_cmpfloat (swoop_scene_actor (swoop_ui_scene (ui), 0)->start, ==, 3);
  swoop_at_drag (ui, 200, 100, 200, 60);
  swoop_assert_nodes (ui, 0, "100,60 400,60");
  g_assert_cmpuint (swoop_selection_count (swoop_ui_selection (ui), SWOOP_ITEM_GROUP), ==, 1);

  swoop_at_menu (ui, 250, 110, NULL, "Make Independent");
  swoop_ui_wait_until (swoop_ui_scene (ui)->instances->len == 0);
  swoop_assert_nodes (ui, 2, "120,110 420,110");
}

static void
test_find_selection (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (SCENE);
  const SwoopView *view = swoop_canvas_get_view (swoop_ui_canvas (ui));

  swoop_canvas_pan (swoop_ui_canvas (ui), swoop_vec (3000, 0));
  swoop_ui_pick (ui, "late");
  swoop_ui_key ("f");
  g_assert_cmpfloat (view->zoom, ==, 1);
  swoop_assert_near (swoop_box_centre (swoop_view_get_visible (view, 0)), 250, 200, 1);
  swoop_ui_key ("f");
  swoop_assert_near (swoop_box_centre (swoop_view_get_visible (view, 0)), 640, 360, 2);
}

int
main (int argc, char **argv)
{
  swoop_ui_init (&argc, &argv);
  g_test_add_func ("/level-canvas/find-solo-and-repeat", test_find_solo_and_repeat);
  g_test_add_func ("/level-canvas/fading", test_fading);
  g_test_add_func ("/level-canvas/fading-keeps-pixels", test_fading_keeps_pixels);
  g_test_add_func ("/level-canvas/drawn-path-starts-at-playhead", test_drawn_path_starts_at_playhead);
  g_test_add_func ("/level-canvas/hide-and-lock", test_hide_and_lock);
  g_test_add_func ("/level-canvas/solo", test_solo);
  g_test_add_func ("/level-canvas/instance", test_instance);
  g_test_add_func ("/level-canvas/find-selection", test_find_selection);
  return g_test_run ();
}
