/* Flipping, turning and moving actors, and stretching their keys, with the pointer and the keyboard. */
#include "tests/support/swoop-test-panels.h"
#include "tests/support/swoop-test-timeline.h"

#define ELL \
  "'paths': [{'name': 'ell', 'nodes': [{'x': 100, 'y': 100}, {'x': 300, 'y': 100}, {'x': 300, 'y': " \
  "200}]}], "
#define SHIP \
  "{'name': 'ship', 'path': 'ell', 'tracks': {'x': [{'time': 0, 'value': 0}, {'time': 1, 'value': 40}], " \
  "'rotation': [{'time': 0, 'value': 0}, {'time': 1, 'value': 30}]}}"

/* 1,000 px, so that neither actor arrives on a frame. */
#define WAVES \
  "'stage': {'fps': 10}, 'paths': [{'name': 'line', 'nodes': [{'x': 0, 'y': 300}, {'x': 1000, 'y': " \
  "300}]}], " \
  "'actors': [{'name': 'lead', 'path': 'line', 'speed': 700}, {'name': 'wave', 'path': 'line', 'speed': " \
  "900, " \
  "'start': 1, 'copies': {'count': 3, 'interval': 0.2}}]"
#define WAVE_END (1 + 1000 / 900.0)
#define GRIP_GAP (SWOOP_GRIP_GAP / 120.0)

static void
assert_pose (SwoopUi *ui, guint actor, double time, double x, double y, double rotation)
{
  SwoopPose pose = swoop_ui_pose (ui, actor, time);

  swoop_assert_near (swoop_vec (pose.x, pose.y), x, y, 0.01);
  g_assert_cmpfloat_with_epsilon (remainder (pose.rotation - rotation, 360), 0, 0.01);
}

static const SwoopActor *
get_actor (SwoopUi *ui, guint index)
{
  return swoop_scene_actor (swoop_ui_scene (ui), index);
}

static void
test_flip_an_actor (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (ELL "'actors': [" SHIP "]");

  swoop_at_click (ui, 100, 100);
  g_assert_true (swoop_selection_has (swoop_ui_selection (ui), get_actor (ui, 0)->info.id));
  assert_pose (ui, 0, 0.5, 220, 100, 15);
  swoop_ui_key ("<Shift>h");
  swoop_assert_nodes (ui, 0, "300,100 100,100 100,200");
  assert_pose (ui, 0, 0.5, 180, 100, 165);
  swoop_ui_screenshot (ui, "transform-flipped-actor");
  swoop_at_menu (ui, 300, 100, "Arrange", "Flip Vertically");
  assert_pose (ui, 0, 0.5, 180, 200, 195);
  swoop_ui_key ("<Shift>Right");
  assert_pose (ui, 0, 0.5, 190, 200, 195);
}

static void
test_frame_of_an_actor (void)
{
  g_autoptr (SwoopUi) ui =
      swoop_ui_open_canvas (ELL "'actors': [" SHIP ", {'name': 'other', 'path': 'ell'}]");

  swoop_ui_pick (ui, "ship");
  swoop_at_drag (ui, 316, 150, 516, 150);
  swoop_assert_nodes (ui, 0, "100,100 300,100 300,200");
  swoop_assert_nodes (ui, 1, "100,100 500,100 500,200");
  assert_pose (ui, 0, 1, 380, 100, 30);
  assert_pose (ui, 1, 0.5, 200, 100, 0);
  swoop_at_drag_with (ui, GDK_KEY_Shift_L, 300, 62, 450, 150);
  assert_pose (ui, 0, 1, 350, 230, 120);
  swoop_ui_screenshot (ui, "transform-turned-actor");
  swoop_ui_key ("<Control>z");
  swoop_ui_key ("<Control>z");
  g_assert_cmpuint (swoop_ui_scene (ui)->paths->len, ==, 1);
}

static void
test_prop (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (
      "'actors': [{'name': 'turret', 'x': 200, 'y': 200, 'copies': {'count': 1, 'mirror': 300}}]");

  swoop_at_click (ui, 200, 200);
  swoop_ui_key ("<Shift>h");
  g_assert_cmpfloat (swoop_ui_pose (ui, 0, 0).scale_x, ==, -1);
  g_assert_cmpfloat (get_actor (ui, 0)->copies.mirror, ==, 100);
  swoop_ui_click_on (ui->window, "Arrange");
  swoop_ui_enter (ui->window, "bounds-turn", "30");
  assert_pose (ui, 0, 0, 200, 200, 30);
  swoop_ui_find (ui->window, "A mirror’s axis stays upright, so the twins turn the other way");
  swoop_ui_screenshot (ui, "transform-prop");
}

static void
select_all_keys (SwoopUi *ui)
{
  swoop_when_click (ui, 4, 1);
  swoop_ui_key ("<Control>a");
}

static void
test_stretch (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_timeline (WAVES);

  select_all_keys (ui);
  swoop_when_drag (ui, 1, WAVE_END + GRIP_GAP, 4.2 + GRIP_GAP);
  swoop_assert_times (ui, 0, -1, "0 2.8");
  swoop_assert_times (ui, 1, -1, "2 4.2");
  g_assert_cmpfloat (get_actor (ui, 1)->start, ==, 2);
  g_assert_cmpfloat (get_actor (ui, 1)->copies.interval, ==, 0.4);
  swoop_ui_screenshot (ui, "transform-stretched");
  swoop_ui_pick (ui, "wave");
  swoop_ui_enter (ui->window, "actor-speed", "1000");
  swoop_assert_times (ui, 1, -1, "2 3");
}

/* The stops to turn are stretched too, so the last key must still land under the pointer. */
static void
test_stretch_with_turns (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_timeline (
      "'stage': {'fps': 10}, " ELL
      "'actors': [{'name': 'tank', 'path': 'ell', 'turn_rate': 180, 'stop_to_turn': true}]");

  select_all_keys (ui);
  swoop_when_drag (ui, 0, 2 + GRIP_GAP, 4 + GRIP_GAP);
  g_assert_cmpfloat_with_epsilon (get_actor (ui, 0)->speed, 100, 1e-4);
  g_assert_cmpfloat_with_epsilon (get_actor (ui, 0)->turn_rate, 90, 1e-4);
}

static void
test_drags_leave_whole_frames (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_timeline (WAVES);

  select_all_keys (ui);
  swoop_when_drag (ui, 1, WAVE_END, WAVE_END + 0.5);
  g_assert_cmpfloat (get_actor (ui, 0)->start, ==, 0.5);
  g_assert_cmpfloat (get_actor (ui, 1)->start, ==, 1.5);

  /* A first key and a wait that run into the last key. */
  swoop_ui_key ("Escape");
  swoop_when_drag (ui, 1, 1.5, 4);
  g_assert_cmpfloat (get_actor (ui, 1)->start, ==, 2.5);
  swoop_ui_click_expander (ui, 0);
  swoop_when_drag (ui, 2, 0.5, 3);
  g_assert_cmpfloat (swoop_actor_key (get_actor (ui, 0), 0)->wait, ==, 1.3);
}

static void
test_pause_on_a_frame (void)
{
  g_autoptr (SwoopUi) ui =
      swoop_ui_open_timeline ("'stage': {'fps': 10, 'duration': 900}, 'actors': [{'name': 'prop'}]");

  swoop_when_click (ui, SWOOP_ON_RULER, 1);
  swoop_ui_key ("space");
  swoop_ui_pass_time (0.13);
  swoop_ui_key ("space");
  g_assert_false (swoop_playback_is_playing (ui->playback));
  g_assert_cmpfloat_with_epsilon (swoop_playback_get_time (ui->playback), 1.1, 1e-9);
}

static void
test_speed_without_its_legs (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_timeline (WAVES);

  swoop_when_drag (ui, 0, 1000 / 700.0, 4);
  swoop_ui_pick (ui, "lead");
  g_assert_cmpstr (swoop_ui_shown (ui, "actor-speed"), ==, "250");
  swoop_ui_enter (ui->window, "actor-speed", "500");
  swoop_assert_times (ui, 0, -1, "0 2");
  swoop_when_click (ui, 0, 2);
  swoop_ui_key ("Delete");
  swoop_ui_pick (ui, "lead");
  swoop_ui_enter (ui->window, "actor-speed", "300");
  swoop_ui_find (ui->window, "No leg travels, so the speed has nothing to change yet");
}

static void
test_typed_position (void)
{
  g_autoptr (SwoopUi) ui =
      swoop_ui_open_canvas ("'actors': [{'name': 'turret', 'x': 200, 'y': 200, 'copies': {'count': 1, "
                            "'mirror': 300, 'slots': [[150, 100]]}}]");

  swoop_ui_pick (ui, "turret");
  swoop_ui_enter (ui->window, "actor-x", "250");
  swoop_ui_enter (ui->window, "actor-y", "220");
  assert_pose (ui, 0, 0, 200, 120, 0);
  g_assert_cmpfloat (get_actor (ui, 0)->copies.mirror, ==, 350);
}

int
main (int argc, char **argv)
{
  swoop_ui_init (&argc, &argv);
  g_test_add_func ("/transforming/flip-an-actor", test_flip_an_actor);
  g_test_add_func ("/transforming/frame-of-an-actor", test_frame_of_an_actor);
  g_test_add_func ("/transforming/prop", test_prop);
  g_test_add_func ("/transforming/stretch", test_stretch);
  g_test_add_func ("/transforming/stretch-with-turns", test_stretch_with_turns);
  g_test_add_func ("/transforming/drags-leave-whole-frames", test_drags_leave_whole_frames);
  g_test_add_func ("/transforming/pause-on-a-frame", test_pause_on_a_frame);
  g_test_add_func ("/transforming/speed-without-its-legs", test_speed_without_its_legs);
  g_test_add_func ("/transforming/typed-position", test_typed_position);
  return g_test_run ();
}
