/* The tools that make paths: pen, freehand and shapes. */
#include "tests/support/swoop-test-canvas.h"

#define WHITE 0xffffff

static void
test_pen (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (NULL);

  swoop_ui_key ("p");
  swoop_at_click (ui, 100, 100);
  g_assert_cmphex (swoop_at_color (ui, 200, 100), ==, WHITE);
  swoop_at_move (ui, 300, 100);

  g_assert_cmphex (swoop_at_color (ui, 200, 100), !=, WHITE); /* the next segment */
  swoop_at_click (ui, 300, 100);
  swoop_at_drag (ui, 400, 200, 400, 260);
  swoop_at_drag_with (ui, GDK_KEY_Alt_L, 300, 300, 250, 300);
  swoop_at_move (ui, 150, 220);
  swoop_ui_screenshot (ui, "pen");
  swoop_ui_key ("Return");
  swoop_assert_nodes (ui, 0, "100,100 300,100 400,200<0,-60>0,60 300,300>-50,0");
  g_assert_cmpint (swoop_path_node (swoop_scene_path (swoop_ui_scene (ui), 0), 2)->kind, ==,
                   SWOOP_NODE_SMOOTH);

  swoop_ui_key ("space");
  swoop_ui_pass_time (0.25);
  g_assert_cmpfloat_with_epsilon (swoop_ui_pose (ui, 0, swoop_playback_get_time (ui->playback)).x, 150, 0.01);
  swoop_at_click (ui, 500, 100);
  swoop_assert_nodes (ui, 1, "500,100");
  g_assert_true (swoop_playback_is_playing (ui->playback));
  swoop_ui_key ("Escape");
  g_assert_cmpuint (swoop_ui_scene (ui)->paths->len, ==, 1);
  g_assert_cmpuint (swoop_ui_scene (ui)->actors->len, ==, 1);
}

static void
test_pen_closes (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (NULL);

  swoop_ui_click_on (ui->window, "Pen (P)");
  swoop_at_click (ui, 100, 100);
  swoop_at_click (ui, 220, 100);
  swoop_at_click (ui, 220, 190);
  swoop_at_click (ui, 103, 98);
  swoop_assert_nodes (ui, 0, "100,100 220,100 220,190 z");
  g_assert_cmpfloat_with_epsilon (swoop_playback_get_duration (ui->playback), 360.0 / 200, 1e-9);
  g_assert_cmpint (swoop_scene_actor (swoop_ui_scene (ui), 0)->repeat, ==, SWOOP_REPEAT_LOOP);

  swoop_at_click (ui, 400, 100);
  swoop_at_double_click (ui, 500, 100);
  swoop_at_click (ui, 400, 300);
  swoop_assert_nodes (ui, 1, "400,100 500,100");
  swoop_assert_nodes (ui, 2, "400,300");
}

static void
test_pen_goes_back (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (NULL);

  swoop_ui_key ("p");
  swoop_at_drag (ui, 100, 100, 160, 100);
  swoop_ui_key ("<Control>z");
  g_assert_cmpuint (swoop_ui_scene (ui)->paths->len + swoop_ui_scene (ui)->actors->len, ==, 0);
  g_assert_false (swoop_document_is_modified (ui->document));

  swoop_at_click (ui, 100, 200);
  swoop_at_click (ui, 200, 200);
  swoop_at_click (ui, 300, 250);
  swoop_ui_key ("<Control>z");
  swoop_at_click (ui, 300, 150);
  swoop_at_click (ui, 400, 150);
  swoop_ui_key ("BackSpace");
  swoop_at_move (ui, 450, 250);
  swoop_ui_press (GDK_BUTTON_PRIMARY);
  swoop_at_move (ui, 480, 280);
  swoop_ui_key ("Escape");
  swoop_ui_release (GDK_BUTTON_PRIMARY);
  swoop_at_click_with (ui, GDK_KEY_Shift_L, 400, 156);
  swoop_assert_nodes (ui, 0, "100,200 200,200 300,150 400,150");
}

static void
test_pen_continues (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (
      "'paths': [{'name': 'p', 'nodes': [{'x': 200, 'y': 100}, {'x': 400, 'y': 100}]}],"
      "'actors': [{'name': 'a', 'path': 'p', 'tracks': {'z': [{'at': 0.5, 'value': 1}]}}]");

  swoop_ui_key ("p");
  swoop_at_click (ui, 400, 100);
  swoop_at_click (ui, 400, 200);
  swoop_ui_key ("Return");
  swoop_at_click (ui, 200, 100);
  swoop_at_drag (ui, 100, 200, 100, 250);
  swoop_ui_key ("Return");
  swoop_assert_nodes (ui, 0, "100,200<0,50>0,-50 200,100 400,100 400,200");
  g_assert_cmpfloat (
      swoop_track_key (&swoop_scene_actor (swoop_ui_scene (ui), 0)->tracks[SWOOP_TRACK_Z], 0)->when, ==, 1.5);
}

static SwoopVec
on_s (double t)
{
  return swoop_vec (300 - 90 * sin (2 * G_PI * t), 110 + 260 * t);
}

static guint
draw_shaky_s (SwoopUi *ui)
{
  g_autoptr (GRand) shake = g_rand_new_with_seed (7);
  const SwoopScene *scene;

  swoop_at_move (ui, on_s (0).x, on_s (0).y);
  swoop_ui_press (GDK_BUTTON_PRIMARY);
  for (int i = 1; i < 300; i++)
    {
      SwoopVec point = swoop_view_to_screen (swoop_canvas_get_view (swoop_ui_canvas (ui)), on_s (i / 299.0));

      swoop_ui_fling (GTK_WIDGET (swoop_ui_canvas (ui)), point.x + g_rand_double_range (shake, -1.5, 1.5),
                      point.y + g_rand_double_range (shake, -1.5, 1.5));
    }
  swoop_ui_settle ();
  swoop_ui_release (GDK_BUTTON_PRIMARY);
  scene = swoop_ui_scene (ui);
  g_assert_cmpuint (scene->actors->len, ==, 1);
  for (int i = 0; i <= 20; i++)
    {
      const SwoopOutline *outline = swoop_path_get_outline (swoop_scene_path (scene, 0));

      g_assert_cmpfloat (swoop_vec_distance (
                             swoop_outline_point (outline, swoop_outline_nearest (outline, 0, outline->length,
                                                                                  on_s (i / 20.0))),
                             on_s (i / 20.0)),
                         <, 6);
    }
  return swoop_scene_path (scene, 0)->nodes->len;
}

/* The points are sent faster than frames, so most arrive only in the events' history. */
static void
test_freehand (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (NULL);
  guint smooth;

  swoop_ui_key ("b");
  swoop_at_click (ui, 500, 300);
  g_assert_cmpuint (swoop_ui_scene (ui)->paths->len, ==, 0);
  smooth = draw_shaky_s (ui);
  g_assert_cmpuint (smooth, <=, 6);
  swoop_ui_screenshot (ui, "freehand");

  swoop_ui_key ("<Control>z");
  swoop_ui_click (swoop_ui_find (ui->window, "smoothness_scale"), 0, 2, GDK_BUTTON_PRIMARY);
  g_assert_cmpuint (draw_shaky_s (ui), >, smooth);
}

static void
assert_shape (SwoopUi *ui, const char *shape, gboolean closed, SwoopBox expected)
{
  const SwoopPath *path;

  swoop_ui_click_on (ui->window, shape);
  swoop_at_drag (ui, 200, 200, 400, closed ? 300 : 200);
  swoop_ui_screenshot (ui, shape);
  path = swoop_scene_path (swoop_ui_scene (ui), 0);
  g_assert_cmpint (path->closed, ==, closed);
  swoop_assert_near (swoop_path_get_outline (path)->bounds.min, expected.min.x, expected.min.y, 0.5);
  swoop_assert_near (swoop_path_get_outline (path)->bounds.max, expected.max.x, expected.max.y, 0.5);
  g_assert_cmpuint (swoop_ui_scene (ui)->actors->len, ==, 1);
  swoop_ui_key ("<Control>z");
  g_assert_cmpuint (swoop_ui_scene (ui)->paths->len, ==, 0);
}

static void
test_shapes (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (NULL);
  const SwoopOutline *spiral;

  swoop_ui_key ("s");
  assert_shape (ui, "Ellipse", TRUE, (SwoopBox){ { 200, 200 }, { 400, 300 } });
  assert_shape (ui, "Figure of Eight", TRUE, (SwoopBox){ { 200, 200 }, { 400, 300 } });
  assert_shape (ui, "Arc", FALSE, (SwoopBox){ { 200, 100 }, { 400, 200 } });
  swoop_ui_click_on (ui->window, "flip");
  assert_shape (ui, "Arc", FALSE, (SwoopBox){ { 200, 200 }, { 400, 300 } });
  swoop_ui_click_on (ui->window, "flip");
  swoop_ui_click_on (ui->window, "Wave");
  swoop_ui_enter (ui->window, "height_entry", "40");
  assert_shape (ui, "Wave", FALSE, (SwoopBox){ { 200, 160 }, { 400, 240 } });

  swoop_ui_click_on (ui->window, "Spiral");
  swoop_at_drag (ui, 300, 250, 400, 250);
  spiral = swoop_path_get_outline (swoop_scene_path (swoop_ui_scene (ui), 0));
  swoop_assert_near (spiral->start, 300, 250, 1e-6);
  swoop_assert_near (swoop_outline_point (spiral, spiral->length), 400, 250, 1e-6);
  g_assert_cmpfloat_with_epsilon (spiral->length, 3 * G_PI * 100, 20);

  swoop_ui_click_on (ui->window, "Rectangle");
  swoop_at_drag_with (ui, GDK_KEY_Shift_L, 450, 150, 550, 180);
  swoop_assert_nodes (ui, 1, "450,150 550,150 550,250 450,250 z");
  swoop_at_drag_with (ui, GDK_KEY_Alt_L, 100, 250, 130, 270);
  swoop_assert_nodes (ui, 2, "70,230 130,230 130,270 70,270 z");
}

int
main (int argc, char **argv)
{
  swoop_ui_init (&argc, &argv);
  g_test_add_func ("/path-tools/pen", test_pen);
  g_test_add_func ("/path-tools/pen-closes", test_pen_closes);
  g_test_add_func ("/path-tools/pen-goes-back", test_pen_goes_back);
  g_test_add_func ("/path-tools/pen-continues", test_pen_continues);
  g_test_add_func ("/path-tools/freehand", test_freehand);
  g_test_add_func ("/path-tools/shapes", test_shapes);
  return g_test_run ();
}
