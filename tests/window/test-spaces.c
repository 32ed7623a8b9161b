/* Editing in a parent's space, in a shifted move's, and through the camera. All points are the stage's. */
#include "model/preview/swoop-shot.h"
#include "tests/support/swoop-test-canvas.h"
#include "widgets/painting/swoop-look-marks.h"

#define WHITE 0xffffff
#define STAGE "'stage': {'width': 640, 'height': 360}, "
#define HELD(value) "[{'time': 0, 'value': " #value "}]"

/* Its (x, y) is the stage's (250 - y, 60 + 2x) at first, and it goes right by 100 a second. */
#define BOSS \
  "{'name': 'boss', 'x': 250, 'y': 60, 'tracks': {'rotation': " HELD (90) ", 'scale_x': " HELD ( \
      2) "," \
         "'x': [{'time': 0, 'value': 0}, {'time': 2, 'value': 200}]}}"
#define RAIL "{'name': 'rail', 'color': '#ff0000', 'nodes': [{'x': 20, 'y': 50}, {'x': 100, 'y': 50}]}"
#define TURRET "{'name': 'turret', 'path': 'rail', 'parent': 'boss', 'speed': 40}"
#define RIDING STAGE "'paths': [" RAIL "], 'actors': [" BOSS ", " TURRET "]"

static void
seek (SwoopUi *ui, double time)
{
  swoop_playback_seek (swoop_editor_get_playback (ui->editor), time);
  swoop_ui_settle ();
}

static const SwoopActor *
get_actor (SwoopUi *ui, guint index)
{
  return swoop_scene_actor (swoop_ui_scene (ui), index);
}

static void
select_actor (SwoopUi *ui, guint index, gboolean add)
{
  swoop_document_select_item (ui->document,
                              swoop_whole_item (SWOOP_ITEM_ACTOR, get_actor (ui, index)->info.id), add);
  swoop_ui_settle ();
}

static void
undo (SwoopUi *ui)
{
  swoop_ui_key ("<Control>z");
}

/* Whether anything is drawn within a pixel of the point. */
static gboolean
is_marked (SwoopUi *ui, double x, double y)
{
  return swoop_at_color (ui, x, y) != WHITE || swoop_at_color (ui, x - 1, y - 1) != WHITE;
}

static void
test_child_path (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (RIDING);

  g_assert_true (is_marked (ui, 200, 230));
  g_assert_false (is_marked (ui, 60, 50));
  seek (ui, 1);
  g_assert_false (is_marked (ui, 200, 230));
  g_assert_true (is_marked (ui, 300, 230));
  seek (ui, 0);

  swoop_at_drag_with (ui, GDK_KEY_Control_L, 200, 220, 170, 240);
  swoop_assert_nodes (ui, 0, "30,80 110,80");
  undo (ui);
  swoop_at_click (ui, 200, 220);
  swoop_ui_key ("<Shift>Down");
  swoop_assert_nodes (ui, 0, "25,50 105,50");
  undo (ui);
  /* The frame is turned with the parent, so the handle for the path's width is below it. */
  swoop_at_drag_with (ui, GDK_KEY_Control_L, 200, 276, 200, 316);
  swoop_assert_nodes (ui, 0, "20,50 120,50");
  undo (ui);

  swoop_ui_key ("n");
  swoop_at_drag (ui, 200, 260, 247, 290);
  swoop_assert_nodes (ui, 0, "20,50 115,0");
  undo (ui);
  swoop_at_drag (ui, 150, 240, 230, 280);
  swoop_ui_key ("Left");
  swoop_assert_nodes (ui, 0, "20,50 100,51");
  undo (ui);

  swoop_ui_key ("p");
  swoop_at_click (ui, 200, 260);
  swoop_at_click (ui, 120, 300);
  swoop_ui_key ("Return");
  swoop_assert_nodes (ui, 0, "20,50 100,50 120,130");
  undo (ui);

  swoop_ui_key ("k");
  swoop_at_click (ui, 200, 140);
  g_assert_cmpfloat_with_epsilon (swoop_actor_key (get_actor (ui, 1), 1)->at, 0.25, 1e-6);
  swoop_at_drag (ui, 200, 140, 205, 220);
  g_assert_cmpfloat_with_epsilon (swoop_actor_key (get_actor (ui, 1), 1)->at, 0.75, 1e-6);
  swoop_ui_key ("e");
  swoop_at_click (ui, 200, 180);
  g_assert_cmpfloat_with_epsilon (swoop_actor_event (get_actor (ui, 1), 0)->when, 0.5, 1e-6);
}

/* So many nodes are kept as pixels while the playhead rests. */
static void
test_long_riding_path (void)
{
  g_autoptr (GString) members =
      g_string_new (STAGE "'actors': [" BOSS ", " TURRET "], 'paths': [{'name': 'rail', 'nodes': [");
  g_autoptr (SwoopUi) ui = NULL;

  for (int i = 0; i < 700; i++)
    g_string_append_printf (members, "{'x': %d, 'y': 50},", i);
  ui = swoop_ui_open_canvas (g_string_append (members, "{'x': 700, 'y': 50}]}]")->str);
  swoop_ui_wait_until (swoop_canvas_is_exact (swoop_ui_canvas (ui)));
  g_assert_true (is_marked (ui, 200, 330));
  seek (ui, 1);
  g_assert_true (!is_marked (ui, 200, 330) && is_marked (ui, 300, 330));
  swoop_ui_wait_until (swoop_canvas_is_exact (swoop_ui_canvas (ui)));
  g_assert_true (!is_marked (ui, 200, 330) && is_marked (ui, 300, 330));
}

static void
test_mixed_selection (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (
      STAGE "'paths': [" RAIL ", {'name': 'road', 'nodes': [{'x': 400, 'y': 220}, {'x': 500, 'y': 220}]}],"
            "'actors': [" BOSS ", " TURRET "]");

  swoop_at_drag (ui, 150, 200, 550, 240);
  swoop_at_drag_with (ui, GDK_KEY_Control_L, 450, 220, 480, 240);
  swoop_assert_nodes (ui, 0, "30,20 110,20");
  swoop_assert_nodes (ui, 1, "430,240 530,240");
  undo (ui);
  gtk_widget_activate_action (GTK_WIDGET (ui->window), "edit.align", "s", "bottom");
  swoop_assert_nodes (ui, 1, "400,260 500,260");
  undo (ui);

  /* With its parent, the child is only carried. */
  select_actor (ui, 0, TRUE);
  swoop_at_drag_with (ui, GDK_KEY_Control_L, 200, 220, 230, 240);
  swoop_assert_nodes (ui, 0, "20,50 100,50");
  swoop_assert_nodes (ui, 1, "430,240 530,240");
  swoop_assert_near (get_actor (ui, 0)->position, 280, 80, 1e-9);
}

static void
test_shared_path (void)
{
  g_autoptr (SwoopUi) ui =
      swoop_ui_open_canvas (STAGE "'paths': [" RAIL "], 'actors': [" BOSS ", " TURRET ","
                                  "{'name': 'mirror', 'x': 560, 'y': 200, 'tracks': {'scale_x': " HELD (
                                      -1) "}},"
                                          "{'name': 'twin', 'path': 'rail', 'parent': 'mirror'},"
                                          "{'name': 'sheet', 'x': 400, 'y': 30, 'tracks': {'scale_y': " HELD (
                                              0) "}},"
                                                 "{'name': 'squashed', 'path': 'rail', 'parent': 'sheet'}, "
                                                 "{'name': 'plain', 'path': 'rail'}]");

  g_assert_true (is_marked (ui, 200, 230) && is_marked (ui, 480, 250) && is_marked (ui, 80, 50));
  select_actor (ui, 3, FALSE);
  swoop_ui_key ("n");
  swoop_at_click (ui, 460, 250);
  swoop_at_drag_with (ui, GDK_KEY_Control_L, 460, 250, 440, 280);
  swoop_assert_nodes (ui, 0, "20,50 120,80");
  swoop_ui_screenshot (ui, "shared-path");
  undo (ui);

  /* A click on it elsewhere brings the nodes there. */
  swoop_at_click (ui, 200, 200);
  swoop_ui_key ("Escape");
  swoop_at_drag_with (ui, GDK_KEY_Control_L, 200, 260, 200, 280);
  swoop_assert_nodes (ui, 0, "20,50 110,50");
  undo (ui);

  select_actor (ui, 5, FALSE);
  swoop_ui_key ("Down");
  swoop_at_drag (ui, 500, 30, 520, 60);
  swoop_assert_nodes (ui, 0, "20,50 100,50");
}

static void
test_drawing_for_child (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (
      STAGE "'actors': [" BOSS ", {'name': 'drone', 'parent': 'boss', 'x': 20, 'y': 50}]");
  const SwoopPath *path;

  select_actor (ui, 1, FALSE);
  swoop_ui_key ("p");
  swoop_at_click (ui, 200, 140);
  swoop_at_click (ui, 100, 240);
  swoop_ui_key ("Return");
  swoop_assert_nodes (ui, 0, "40,50 90,150");
  g_assert_cmpuint (swoop_ui_scene (ui)->actors->len, ==, 2);
  g_assert_cmpuint (get_actor (ui, 1)->path_id, !=, 0);
  undo (ui);
  undo (ui);

  select_actor (ui, 1, FALSE);
  swoop_ui_key ("s");
  swoop_at_drag (ui, 200, 140, 100, 240);
  path = swoop_scene_path (swoop_ui_scene (ui), 0);
  swoop_assert_near (swoop_path_get_outline (path)->bounds.min, 40, 50, 1e-3);
  swoop_assert_near (swoop_path_get_outline (path)->bounds.max, 90, 150, 1e-3);
  undo (ui);

  select_actor (ui, 1, FALSE);
  swoop_ui_key ("b");
  swoop_at_drag (ui, 200, 140, 100, 240);
  path = swoop_scene_path (swoop_ui_scene (ui), 0);
  swoop_assert_near (swoop_path_node (path, path->nodes->len - 1)->position, 90, 150, 1e-3);
  undo (ui);

  /* Left on the screen is along the parent's y. */
  select_actor (ui, 1, FALSE);
  swoop_ui_key ("r");
  swoop_ui_hold (GDK_KEY_Left, TRUE);
  swoop_ui_pass_time (0.3);
  swoop_ui_hold (GDK_KEY_Left, FALSE);
  swoop_ui_key ("Return");
  path = swoop_scene_path (swoop_ui_scene (ui), 0);
  swoop_assert_near (swoop_path_node (path, 0)->position, 20, 50, 1e-3);
  g_assert_cmpfloat_with_epsilon (swoop_path_node (path, 1)->position.x, 20, 1e-3);
  g_assert_cmpfloat (swoop_path_node (path, 1)->position.y, >, 55);
}

static void
test_from_here (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (
      STAGE "'paths': [{'name': 'in', 'nodes': [{'x': 100, 'y': 100}, {'x': 250, 'y': 100}]},"
            "{'name': 'out', 'nodes': [{'x': 20, 'y': 20}, {'x': 20, 'y': 140}]}],"
            "'actors': [{'name': 'ship', 'path': 'in', 'moves': [{'name': 'flee', 'path': 'out', "
            "'from_here': true}]}]");

  g_assert_true (is_marked (ui, 250, 200));
  g_assert_false (is_marked (ui, 20, 120));
  swoop_ui_key ("n");
  swoop_at_drag (ui, 250, 220, 290, 250);
  swoop_assert_nodes (ui, 1, "20,20 60,170");
  swoop_assert_near (swoop_vec (swoop_ui_pose (ui, 0, 9).x, swoop_ui_pose (ui, 0, 9).y), 290, 250, 0.01);
}

/* A quarter turn and twice the size, so that the stage's x runs up the screen. */
static void
test_through_camera (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (
      STAGE "'actors': [{'name': 'eye', 'x': 200, 'y': 100, 'look': {'kind': 'camera', 'size': [640, 360]},"
            "'tracks': {'rotation': " HELD (90) ", 'zoom': " HELD (2) "}}]");
  const SwoopView *view = swoop_canvas_get_view (swoop_ui_canvas (ui));
  const SwoopPath *path;
  SwoopVec centre;

  swoop_ui_key ("c");
  centre = swoop_vec_scale (view->size, 0.5);
  swoop_assert_near (swoop_view_to_screen (view, swoop_vec (250, 100)), centre.x, centre.y - 50 * view->zoom,
                     1);
  swoop_ui_key ("p");
  swoop_at_click (ui, 150, 40);
  swoop_at_click (ui, 250, 140);
  swoop_ui_key ("Return");
  path = swoop_scene_path (swoop_ui_scene (ui), 0);
  swoop_assert_near (swoop_path_node (path, 0)->position, 150, 40, 1.5);
  swoop_assert_near (swoop_path_node (path, 1)->position, 250, 140, 1.5);
  centre = swoop_path_node (path, 1)->position;

  swoop_ui_key ("v");
  swoop_ui_key ("<Shift>Up");
  swoop_assert_near (swoop_path_node (swoop_scene_path (swoop_ui_scene (ui), 0), 1)->position, centre.x + 10,
                     centre.y, 1e-6);
  swoop_ui_key ("g");
  swoop_ui_screenshot (ui, "through-camera");
  swoop_ui_key ("g");
  swoop_ui_key ("n");
  swoop_at_drag (ui, centre.x + 10, centre.y, 230, 60);
  swoop_assert_near (swoop_path_node (swoop_scene_path (swoop_ui_scene (ui), 0), 1)->position, 230, 60, 2);

  swoop_ui_key ("v");
  swoop_at_drag (ui, 160, 200, 190, 160);
  swoop_assert_near (swoop_preview_shot (swoop_document_get_preview (ui->document), 0).centre, 170, 140, 1.5);
  swoop_assert_near (swoop_view_to_scene (view, swoop_vec_scale (view->size, 0.5)), 170, 140, 2);
}

static void
test_child_handles (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (
      STAGE "'actors': [{'name': 'boss', 'x': 400, 'y': 100, 'tracks': {'scale_x': " HELD (
          -1) "}},"
              "{'name': 'gun', 'parent': 'boss', 'x': 100, 'y': 100}]");
  double radius;
  SwoopPose pose;

  swoop_at_drag (ui, 300, 200, 260, 230);
  swoop_assert_near (get_actor (ui, 1)->position, 140, 130, 1e-9);
  pose = swoop_ui_pose (ui, 1, 0);
  radius = swoop_actor_reach (swoop_canvas_get_view (swoop_ui_canvas (ui)), get_actor (ui, 1), &pose) + 20;
  swoop_at_drag_with (ui, GDK_KEY_Control_L, 260 - radius / 2, 230 - radius * sqrt (0.75), 240 - radius / 2,
                      230 - radius * sqrt (0.75));
  g_assert_cmpfloat_with_epsilon (swoop_ui_pose (ui, 1, 0).x, 240, 0.01);
  swoop_at_drag_with (ui, GDK_KEY_Shift_L, 240 + radius, 230, 240 + radius, 230 + radius);
  g_assert_cmpfloat_with_epsilon (swoop_ui_pose (ui, 1, 0).rotation, 45, 0.01);
}

/* Whether anything is drawn along a short stretch, as a dotted line would be. */
static gboolean
is_dotted (SwoopUi *ui, double x, double y)
{
  return is_marked (ui, x, y) || is_marked (ui, x + 2, y) || is_marked (ui, x + 4, y);
}

static void
test_links_and_trail (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (
      STAGE "'paths': [" RAIL "], 'actors': [" BOSS ","
            "{'name': 'turret', 'path': 'rail', 'parent': 'boss', 'speed': 40, 'aim': 'hero'},"
            "{'name': 'hero', 'x': 40, 'y': 100}]");

  g_object_set (ui->editor, "frame-dots", FALSE, NULL);
  g_assert_false (is_dotted (ui, 140, 100) || is_marked (ui, 350, 220));
  select_actor (ui, 1, FALSE);
  swoop_ui_screenshot (ui, "links-and-trail");
  g_assert_true (is_dotted (ui, 140, 100));
  /* Where it is after 1.5 s. */
  g_assert_true (is_marked (ui, 350, 220));
}

static void
test_follow_handles (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (
      STAGE "'actors': [{'name': 'hero', 'x': 300, 'y': 180},"
            "{'name': 'eye', 'x': 20, 'y': 0, 'look': {'kind': 'camera', 'size': [320, 180]},"
            "'follow': {'actor': 'hero', 'bounds': [40, 30, 560, 300]}}]");
  const SwoopFollowBounds *bounds;

  select_actor (ui, 1, FALSE);
  swoop_at_drag (ui, 314, 194, 374, 224);
  swoop_assert_near (get_actor (ui, 1)->follow.dead_zone, 120, 60, 1e-9);
  swoop_at_drag (ui, 614, 180, 651, 200);
  swoop_at_drag_with (ui, GDK_KEY_Alt_L, 26, 16, 36, 31);
  swoop_ui_screenshot (ui, "follow-handles");
  bounds = &get_actor (ui, 1)->follow.bounds;
  swoop_assert_near (swoop_vec (bounds->x, bounds->y), 50, 45, 1e-9);
  swoop_assert_near (swoop_vec (bounds->width, bounds->height), 600, 300, 1e-9);
  swoop_at_drag (ui, 226, 136, 400, 300);
  swoop_assert_near (get_actor (ui, 1)->follow.dead_zone, 0, 0, 1e-9);
}

/* A wave that rides on a scrolling camera keeps its place on the screen, and so do its nodes. */
static void
test_riding_the_camera (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (
      STAGE
      "'paths': [" RAIL
      "], 'actors': [{'name': 'eye', 'x': 320, 'y': 180, 'look': {'kind': 'camera', 'size': [640, 360]},"
      "'tracks': {'y': [{'time': 0, 'value': 0}, {'time': 4, 'value': -800}],"
      "'zoom': [{'time': 0, 'value': 1}, {'time': 4, 'value': 3}]}},"
      "{'name': 'ship', 'path': 'rail', 'parent': 'eye', 'speed': 10}]");
  GtkWidget *canvas = GTK_WIDGET (swoop_ui_canvas (ui));
  const SwoopView *view = swoop_canvas_get_view (swoop_ui_canvas (ui));
  SwoopVec from, to;

  swoop_ui_key ("c");
  swoop_ui_key ("n");
  from = swoop_view_to_screen (view, swoop_vec (420, 230));
  to = swoop_view_to_screen (view, swoop_vec (460, 270));
  swoop_ui_key ("space");
  swoop_ui_pass_time (2);
  g_assert_cmpfloat (swoop_view_to_scene (view, from).y, <, 0);
  swoop_ui_drag (canvas, from.x, from.y, to.x, to.y);
  g_assert_false (swoop_playback_is_playing (swoop_editor_get_playback (ui->editor)));
  swoop_assert_near (swoop_path_node (swoop_scene_path (swoop_ui_scene (ui), 0), 1)->position, 140, 90, 1.5);
}

int
main (int argc, char **argv)
{
  swoop_ui_init (&argc, &argv);
  g_test_add_func ("/spaces/child-path", test_child_path);
  g_test_add_func ("/spaces/long-riding-path", test_long_riding_path);
  g_test_add_func ("/spaces/mixed-selection", test_mixed_selection);
  g_test_add_func ("/spaces/shared-path", test_shared_path);
  g_test_add_func ("/spaces/drawing-for-child", test_drawing_for_child);
  g_test_add_func ("/spaces/from-here", test_from_here);
  g_test_add_func ("/spaces/through-camera", test_through_camera);
  g_test_add_func ("/spaces/riding-the-camera", test_riding_the_camera);
  g_test_add_func ("/spaces/child-handles", test_child_handles);
  g_test_add_func ("/spaces/links-and-trail", test_links_and_trail);
  g_test_add_func ("/spaces/follow-handles", test_follow_handles);
  return g_test_run ();
}
