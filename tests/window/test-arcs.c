/* Jumps, acceleration and repeating events, built with the pointer. */
#include "tests/support/swoop-test-panels.h"
#include "tests/support/swoop-test-timeline.h"

static void
assert_at (SwoopUi *ui, guint actor, double time, double x, double y)
{
  SwoopPose pose = swoop_ui_pose (ui, actor, time);

  swoop_assert_near (swoop_vec (pose.x, pose.y), x, y, 0.02);
}

static double
get_speed (SwoopUi *ui, double time)
{
  SwoopPose pose = swoop_ui_pose (ui, 0, time);

  return hypot (pose.velocity_x, pose.velocity_y);
}

static void
test_hero (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (NULL);
  guint32 sky = swoop_at_color (ui, 330, 225);

  swoop_ui_key ("p");
  swoop_at_click (ui, 100, 300);
  swoop_at_click (ui, 300, 300);
  swoop_ui_key ("s");
  swoop_ui_click_on (ui->window, "Jump");
  swoop_at_drag (ui, 302, 301, 420, 300);
  swoop_ui_key ("p");
  swoop_at_click (ui, 420, 300);
  swoop_at_click (ui, 620, 300);
  swoop_ui_key ("v");
  g_assert_cmpuint (swoop_ui_scene (ui)->actors->len, ==, 1);
  assert_at (ui, 0, 0.5, 200, 300);
  assert_at (ui, 0, 1.3, 360, 200);
  assert_at (ui, 0, 2.1, 520, 300);
  g_assert_cmphex (swoop_at_color (ui, 330, 225), !=, sky);

  swoop_at_drag (ui, 360, 200, 370, 210);
  g_assert_cmpstr (swoop_ui_shown (ui, "jump-height"), ==, "90");
  g_assert_cmpstr (swoop_ui_shown (ui, "jump-gravity"), ==, "2000");
  g_assert_cmpstr (swoop_ui_shown (ui, "jump-launch-speed"), ==, "600");
  swoop_ui_screenshot (ui, "hero");
  swoop_ui_enter (ui->window, "jump-gravity", "1000");
  assert_at (ui, 0, 1.3, 360, 255);
  swoop_ui_enter (ui->window, "jump-launch-speed", "400");
  swoop_ui_choose (ui, "jump-axis", "Out of the screen");
  swoop_assert_saved (ui, "'jump': {'height': 60, 'axis': 'z'}");
  swoop_at_drag (ui, 360, 240, 360, 299);
  swoop_assert_not_saved (ui, "'jump'");

  /* A level leg's handle is 22 px above it. */
  swoop_at_drag (ui, 360, 278, 360, 260);
  swoop_assert_saved (ui, "'jump': 40");
}

/* The shape clears its higher end by its height, which is 100. */
static void
test_lone_jump (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (NULL);
  double top = INFINITY;

  swoop_ui_key ("s");
  swoop_ui_click_on (ui->window, "Jump");
  swoop_at_drag (ui, 100, 330, 260, 210);
  swoop_assert_nodes (ui, 0, "100,330 260,210");
  for (int frame = 0; frame < 100; frame++)
    top = fmin (top, swoop_ui_pose (ui, 0, frame / 100.0).y);
  g_assert_cmpfloat_with_epsilon (top, 110, 0.6);
}

static void
test_in_a_parent (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (
      "'paths': [{'name': 'p', 'nodes': [{'x': 0, 'y': 0}, {'x': 100, 'y': 0}]}],"
      "'actors': [{'name': 'raft', 'x': 200, 'y': 300, 'tracks': {'scale_x': [{'time': 0, 'value': 2}],"
      "                                                           'scale_y': [{'time': 0, 'value': 2}]}},"
      "           {'name': 'frog', 'parent': 'raft', 'path': 'p', 'speed': 100,"
      "            'keys': [{'at': 0}, {'at': 1, 'jump': 40}]}]");

  g_assert_cmphex (swoop_at_color (ui, 250, 240), !=, swoop_at_color (ui, 250, 170));
  swoop_ui_pick (ui, "frog");
  swoop_at_drag (ui, 300, 220, 300, 180);
  swoop_assert_saved (ui, "'jump': 60");
  swoop_ui_key ("s");
  swoop_ui_click_on (ui->window, "Jump");
  swoop_at_drag (ui, 400, 300, 600, 300);
  swoop_assert_nodes (ui, 0, "0,0 100,0 200,0");
  swoop_ui_screenshot (ui, "frog");
}

static void
test_car (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (NULL);
  double duration, slowest = INFINITY;

  swoop_ui_key ("p");
  swoop_at_click (ui, 60, 80);
  swoop_at_drag (ui, 500, 80, 540, 80);
  swoop_at_drag (ui, 500, 180, 460, 180);
  swoop_at_drag (ui, 160, 180, 120, 180);
  swoop_at_drag (ui, 160, 280, 200, 280);
  swoop_at_click (ui, 600, 280);
  swoop_ui_key ("v");
  swoop_ui_click_on (ui->window, "actor-tab");
  g_assert_null (swoop_ui_lookup (ui->window, "actor-cornering"));
  swoop_ui_screenshot (ui, "steady");
  swoop_ui_click_on (ui->window, "actor-accelerate");
  swoop_ui_enter (ui->window, "actor-cornering", "150");
  swoop_assert_saved (ui, "'acceleration': 200");

  duration = swoop_playback_get_duration (ui->playback);
  assert_at (ui, 0, 1, 160, 80);
  for (int frame = 60; frame < 60 * (duration - 1); frame++)
    slowest = fmin (slowest, get_speed (ui, frame / 60.0));
  g_assert_cmpfloat (slowest, >, 40);
  g_assert_cmpfloat (slowest, <, 90);
  assert_at (ui, 0, duration - 0.5, 575, 280);
  swoop_ui_click_on (ui->window, "Graph");
  swoop_ui_screenshot (ui, "car");

  swoop_ui_enter (ui->window, "actor-cornering", "");
  swoop_ui_enter (ui->window, "actor-acceleration", "");
  swoop_ui_find (ui->window, "actor-accelerate");
  g_assert_cmpfloat_with_epsilon (get_speed (ui, 0.1), 200, 0.1);
}

static void
test_limits_of_a_move (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (
      "'paths': [{'name': 'p', 'nodes': [{'x': 100, 'y': 100}, {'x': 300, 'y': 100}]},"
      "          {'name': 'q', 'nodes': [{'x': 100, 'y': 200}, {'x': 600, 'y': 200}]}],"
      "'actors': [{'name': 'a', 'path': 'p', 'moves': [{'name': 'Away', 'path': 'q'}]}]");

  swoop_document_select_item (
      ui->document, swoop_whole_item (SWOOP_ITEM_ACTOR, swoop_scene_actor (swoop_ui_scene (ui), 1)->info.id),
      FALSE);
  swoop_ui_click_on (ui->window, "actor-accelerate");
  assert_at (ui, 0, 0.5, 200, 100);
  assert_at (ui, 0, 2, 200, 200);
}

static guint32
get_tick_color (SwoopUi *ui, int row, double time)
{
  return swoop_ui_timeline_color (ui, swoop_vec_add (swoop_when_point (ui, row, time), swoop_vec (0, 8)));
}

/* With no path, the event has a timer. */
static void
test_repeating_event (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_timeline (
      "'actors': [{'name': 'turret', 'x': 200, 'y': 200, 'events': [{'name': 'fire', 'time': 1}]}]");
  const int events = 1;
  guint32 calm;

  swoop_ui_reset_view (ui);
  swoop_ui_click_expander (ui, 0);
  swoop_when_click (ui, events, 1);
  swoop_playback_seek (ui->playback, 2.2);
  swoop_ui_settle ();
  calm = swoop_at_color (ui, 200, 182);
  swoop_ui_choose (ui, "event-timing", "Every few seconds");
  swoop_ui_enter (ui->window, "event-every-seconds", "0.5");
  swoop_assert_saved (ui, "'every_seconds': 0.5");
  swoop_ui_screenshot (ui, "turret");
  g_assert_cmphex (swoop_at_color (ui, 200, 182), !=, calm);
  g_assert_cmphex (get_tick_color (ui, events, 3.5), !=, get_tick_color (ui, events, 3.6));
}

int
main (int argc, char **argv)
{
  swoop_ui_init (&argc, &argv);
  g_test_add_func ("/arcs/hero", test_hero);
  g_test_add_func ("/arcs/lone-jump", test_lone_jump);
  g_test_add_func ("/arcs/in-a-parent", test_in_a_parent);
  g_test_add_func ("/arcs/car", test_car);
  g_test_add_func ("/arcs/limits-of-a-move", test_limits_of_a_move);
  g_test_add_func ("/arcs/repeating-event", test_repeating_event);
  return g_test_run ();
}
