/* Jumps, acceleration and cornering, against answers worked out by hand. */
#include "model/compiler/swoop-played-trip.h"
#include "model/timing/swoop-jumps.h"
#include "tests/support/swoop-test-accuracy.h"

#define LINE SWOOP_TEST_LINE
#define SQUARE SWOOP_TEST_SQUARE
#define ROAD "'nodes': [{'x': 0, 'y': 0}, {'x': 1000, 'y': 0}]"
#define CIRCLE \
  "'closed': true, 'nodes': [{'x': 0, 'y': 0, 'radius': 100}, {'x': 200, 'y': 0, 'radius': 100}, " \
  "{'x': 200, 'y': 200, 'radius': 100}, {'x': 0, 'y': 200, 'radius': 100}]"
#define OVAL \
  "'closed': true, 'nodes': [{'x': 0, 'y': 0, 'in': [0, 90], 'out': [0, -90]}, " \
  "{'x': 500, 'y': 0, 'in': [0, -300], 'out': [0, 300]}]"
#define LEAP(jump) "'keys': [{'at': 0}, {'at': 1, 'duration': 1, 'jump': " jump "}]"

static double
get_duration (const SwoopTestMotion *test)
{
  SwoopActorInfo info;

  swoop_motion_actor_info (&test->motion, 0, &info);
  return info.duration;
}

static double
get_speed (const SwoopTestMotion *test, double time)
{
  SwoopPose pose = swoop_test_pose (test, time);

  return hypot (pose.velocity_x, pose.velocity_y);
}

static void
test_jump (void)
{
  g_autoptr (SwoopTestMotion) test = swoop_test_follow (LINE, "'repeat': 'ping-pong', " LEAP ("80"));
  g_autoptr (SwoopTestMotion) above = swoop_test_follow (LINE, LEAP ("{'height': 40, 'axis': 'z'}"));
  g_autoptr (SwoopTestMotion) on_the_spot =
      swoop_test_follow (LINE, "'keys': [{'at': 0}, {'at': 0, 'duration': 1, 'jump': 80}]");

  swoop_assert_pose (test, 0.25, 50, -60, 0);
  swoop_assert_pose (test, 0.5, 100, -80, 0);
  swoop_assert_pose (test, 1.25, 150, -60, 180);
  swoop_assert_pose (above, 0.5, 100, 0, 0);
  g_assert_cmpfloat_with_epsilon (swoop_test_pose (above, 0.5).z, 40, 1e-9);
  g_assert_cmpfloat (swoop_test_pose (above, 2).z, ==, 0);
  swoop_assert_pose (on_the_spot, 0.5, 0, -80, 0);
}

static void
test_jump_to_slots (void)
{
  g_autoptr (SwoopTestMotion) test = swoop_test_follow (
      LINE, LEAP ("80") ", 'copies': {'count': 1, 'mirror': 0, 'slots': [[200, 100], [-200, 40]]}");
  SwoopPose twin;

  swoop_motion_copy_pose (&test->motion, 0, 1, 0.5, NULL, &twin);
  swoop_assert_pose (test, 0.5, 100, 50 - 80, 36.87);
  swoop_assert_near (swoop_vec (twin.x, twin.y), -100, 20 - 80, 0.01);
}

/* A gap of 120 px at 200 px/s, under a gravity of 2,000 px/s². */
static void
test_hero (void)
{
  g_autoptr (SwoopScene) scene =
      swoop_test_scene ("'paths': [{'name': 'p', 'nodes': [{'x': 0, 'y': 300}, {'x': 200, 'y': 300}, {'x': "
                        "320, 'y': 300}, {'x': 520, 'y': 300}]}], "
                        "'actors': [{'name': 'Hero', 'path': 'p', 'keys': [{'at': 0}, {'at': 1}, {'at': 2, "
                        "'jump': 90}, {'at': 3}]}]");
  g_autoptr (SwoopTestMotion) test = swoop_test_motion_new (swoop_scene_ref (scene));

  g_assert_cmpfloat_with_epsilon (swoop_jump_gravity (90, 0.6), 2000, 1e-9);
  g_assert_cmpfloat_with_epsilon (swoop_jump_launch_speed (90, 0.6), 600, 1e-9);
  g_assert_cmpfloat_with_epsilon (swoop_jump_height_for_gravity (2000, 0.6), 90, 1e-9);
  g_assert_cmpfloat_with_epsilon (swoop_jump_height_for_launch_speed (600, 0.6), 90, 1e-9);
  for (int step = 0; step <= 52; step++)
    {
      double time = step / 20.0, air = CLAMP (time - 1, 0, 0.6), y = -600 * air + 1000 * air * air;

      swoop_assert_pose (test, time, 200 * time, 300 + y, 0);
    }
}

/* It lands at 320 px/s downwards, and the blend carries that on. */
static void
test_blend_after_a_jump (void)
{
  g_autoptr (SwoopTestMotion) test = swoop_test_follow (
      LINE, LEAP ("80") ", 'moves': [{'name': 'm', 'path': 'p', 'from_here': true, 'blend': 1}]");

  g_assert_cmpfloat_with_epsilon (swoop_test_pose (test, 1.5).y, 320 / 8.0, 0.01);
}

static void
test_acceleration (void)
{
  g_autoptr (SwoopTestMotion) test = swoop_test_follow (ROAD, "'acceleration': 100");

  swoop_assert_pose (test, 1, 50, 0, 0);
  swoop_assert_pose (test, 3.5, 500, 0, 0);
  swoop_assert_pose (test, 6, 950, 0, 0);
}

static void
test_circle (void)
{
  g_autoptr (SwoopTestMotion) test =
      swoop_test_follow (CIRCLE, "'repeat': 'loop', 'speed': 500, 'acceleration': 1000, 'cornering': 100");

  for (int step = 0; step < 1400; step++)
    g_assert_cmpfloat_with_epsilon (get_speed (test, step / 100.0), 100, 2);
}

#define PULLS "'acceleration': 100, "
#define ON(more) "'moves': [{'name': 'm', 'path': 'p', 'from_here': true" more "}]"

static void
test_durations (void)
{
  const struct
  {
    const char *path, *actor;
    double seconds;
  } rows[] = {
    { ROAD, "'acceleration': 100", 7 },
    { ROAD, PULLS "'keys': [{'at': 0}, {'at': 0.1}, {'at': 0.1}, {'at': 1}]", 7 },
    { ROAD, PULLS "'keys': [{'at': 0}, {'at': 0.5, 'wait': 1}, {'at': 1}]", 10 },
    { ROAD, PULLS "'keys': [{'at': 0}, {'at': 1}, {'at': 0}]", 14 },
    { ROAD, PULLS "'repeat': 'ping-pong'", 14 },
    { ROAD, PULLS "'repeat': 'loop'", 7 },
    { ROAD, PULLS "'keys': [{'at': 0}, {'at': 1, 'ease': 'sine-in'}]", 5 },
    /* It brakes to the second leg's 100 px/s, whether that is a limit or not. */
    { ROAD, PULLS "'keys': [{'at': 0}, {'at': 0.5}, {'at': 1, 'duration': 5}]", 3.75 + 5 },
    { ROAD, PULLS "'keys': [{'at': 0}, {'at': 0.5}, {'at': 1, 'speed': 100}]", 3.75 + 5.5 },
    { "'nodes': [{'x': 0, 'y': 0}, {'x': 100, 'y': 0}, {'x': 0, 'y': 0}]", "'acceleration': 100", 4 },
    /* Only cornering makes it stop at corners. */
    { SQUARE, PULLS "'repeat': 'loop'", 2 },
    { SQUARE, PULLS "'repeat': 'loop', 'cornering': 50", 8 },
    { SQUARE, "'cornering': 50", 2 },
    { "'nodes': [{'x': 0, 'y': 0}, {'x': 500, 'y': 4}, {'x': 1000, 'y': 0}]", PULLS "'cornering': 50",
      2 + hypot (500, 4) / 100 },
    { "'nodes': [{'x': 0, 'y': 0}, {'x': 500, 'y': 5}, {'x': 1000, 'y': 0}]", PULLS "'cornering': 50",
      4 + hypot (500, 5) / 100 },
    /* Speed carries between moves that join, even past one that is too short to reach it in. */
    { ROAD, PULLS ON (""), 12 },
    { ROAD,
      PULLS "'keys': [{'at': 0}, {'at': 0.01}], 'moves': [{'name': 'm', 'path': 'p', 'keys': [{'at': 0.01}, "
            "{'at': 0.98}]}, "
            "{'name': 'n', 'path': 'p', 'keys': [{'at': 0.98}, {'at': 0.99}]}, {'name': 'o', 'path': 'p', "
            "'keys': [{'at': 0.99}, {'at': 1}]}]",
      7 },
    { ROAD, PULLS ON (", 'acceleration': 0, 'speed': 100"), 6.25 + 10 },
    { ROAD, PULLS ON (", 'keys': [{'at': 1}, {'at': 0}]"), 14 },
    { ROAD, PULLS ON (", 'keys': [{'at': 0, 'wait': 1}, {'at': 1}]"), 15 },
    { ROAD, PULLS "'moves': [{'name': 'm', 'path': 'p'}]", 14 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (SwoopTestMotion) test = swoop_test_follow (rows[i].path, rows[i].actor);

      g_test_message ("%s", rows[i].actor);
      g_assert_cmpfloat_with_epsilon (get_duration (test), rows[i].seconds, 1e-9);
    }
}

#define TRACK \
  "'nodes': [{'x': 0, 'y': 0}, {'x': 800, 'y': 0, 'radius': 100}, {'x': 800, 'y': 800, 'radius': 25}, " \
  "{'x': 1600, 'y': 800}]"
#define CAR "'speed': 400, 'acceleration': 300, 'cornering': 400"

/* The bends allow about 200 and 100 px/s. */
static void
test_car (void)
{
  g_autoptr (SwoopTestMotion) test = swoop_test_follow (TRACK, CAR);
  g_autoptr (GString) phases = g_string_new (NULL);
  double step = 0.02, end = get_duration (test);
  SwoopPose before = swoop_test_pose (test, 0);

  for (int i = 1; i * step < end; i++)
    {
      SwoopPose pose = swoop_test_pose (test, i * step);
      double speed = (pose.distance - before.distance) / step, aside = fabs (remainder (pose.rotation, 90));
      const char *phase = NULL;

      g_assert_cmpfloat (speed, <, 401);
      if (speed > 399.5)
        phase = " top";
      else if (aside > 10)
        phase = pose.y < 400 ? " wide" : " tight";
      if (aside > 10)
        g_assert_cmpfloat_with_epsilon (speed / (pose.y < 400 ? 200 : 100), 1, 0.02);
      if (phase != NULL && !g_str_has_suffix (phases->str, phase))
        g_string_append (phases, phase);
      before = pose;
    }
  g_assert_cmpstr (phases->str, ==, " top wide top tight top");
  swoop_assert_pose (test, 1, 150, 0, 0);
  swoop_assert_pose (test, end - 1, 1450, 800, 0);
  swoop_assert_pose (test, end, 1600, 800, 0);
}

/* The second cut is in a bend, and the first where the car is braking for it. */
static void
test_moves_drive_as_one (void)
{
  g_autoptr (SwoopTestMotion) whole = swoop_test_follow (TRACK, CAR);
  g_autoptr (SwoopTestMotion) cut =
      swoop_test_follow (TRACK, CAR ", 'keys': [{'at': 0}, {'at': 0.8}], 'moves': [{'name': 'm', 'path': "
                                    "'p', 'keys': [{'at': 0.8}, {'at': 2}]}, "
                                    "{'name': 'n', 'path': 'p', 'keys': [{'at': 2}, {'at': 3}]}]");

  g_assert_cmpfloat_with_epsilon (get_duration (cut), get_duration (whole), 1e-8);
  for (int step = 0; step < 200; step++)
    {
      SwoopPose pose = swoop_test_pose (whole, step / 20.0);

      swoop_assert_pose (cut, step / 20.0, pose.x, pose.y, pose.rotation);
    }
}

static void
test_move_after_an_empty_path (void)
{
  g_autoptr (SwoopTestMotion) test = swoop_test_follow (
      "'nodes': []",
      "'acceleration': 100, 'keys': [{'at': 0}, {'at': 0, 'duration': 1}], 'moves': [{'name': 'm'}]");

  g_assert_cmpfloat (get_duration (test), ==, 1);
}

static void
test_against_exact (void)
{
  static const char *const paths[] = {
    "'nodes': [{'x': 0, 'y': 0, 'out': [200, 100]}, {'x': 100, 'y': 0, 'in': [-200, 100]}]", /* a loop */
    "'nodes': [{'x': 0, 'y': 0, 'out': [100, 100]}, {'x': 100, 'y': 0, 'in': [-100, 100]}]", /* a cusp */
    "'nodes': [{'x': 0, 'y': 0, 'out': [100, 100]}, {'x': 100, 'y': 0, 'in': [-99, 100]}]",  /* a hairpin */
    "'nodes': [{'x': 0, 'y': 0, 'out': [300, 0]}, {'x': 100, 'y': 0, 'in': [-300, 0]}]",     /* to and fro */
    "'nodes': [{'x': 0, 'y': 0}, {'x': 100, 'y': 0}, {'x': 300, 'y': 90, 'in': [-100, -90]}]", /* no handle */
    (OVAL),
  };
  static const char *const actors[] = {
    "'acceleration': 300",
    "'cornering': 400",
    CAR ", 'repeat': 'loop'",
    CAR ", 'repeat': 'loop', 'loop_from': 1, 'keys': [{'at': 0.9}, {'at': 1}, {'at': 0.3}, {'at': 1}]",
  };

  for (guint i = 0; i < G_N_ELEMENTS (paths); i++)
    for (guint k = 0; k < G_N_ELEMENTS (actors); k++)
      swoop_test_accuracy (0.01, 200,
                           "'paths': [{'name': 'p', %s}], 'actors': [{'name': 'a', 'path': 'p', %s}]",
                           paths[i], actors[k]);
  for (int from = 0; from < 2; from++)
    swoop_test_accuracy (
        0.01, 200,
        "'paths': [{'name': 'p', %s}], 'actors': [{'name': 'a', 'path': 'p', " CAR ", 'repeat': 'loop', "
        "'loop_from': %d, 'keys': [{'at': 0.9}, {'at': 1}, {'at': 2, 'speed': 90}, {'at': %s}]}]",
        OVAL, from, from ? "3" : "2.9");
  swoop_test_report_accuracy ();
}

static void
test_too_many_cusps (void)
{
  g_autoptr (SwoopScene) scene =
      swoop_test_scene ("'paths': [{'name': 'p', 'closed': true, 'nodes': [{'x': 0, 'y': 0, 'out': [100, "
                        "100]}, {'x': 100, 'y': 0, 'in': [-100, 100]}]}], "
                        "'actors': [{'name': 'a', 'path': 'p', 'speed': 1e6, 'cornering': 1e6}]");
  SwoopActor *actor = (SwoopActor *) swoop_scene_touch_item (scene, SWOOP_ITEM_ACTOR, 0);
  SwoopSceneBudget reserve = { 1000, 1000 };
  SwoopBudget budget = { &reserve };

  swoop_trip_free (swoop_trip_new_within (actor, swoop_scene_path (scene, 0), &budget));
  g_assert_false (budget.spent);
  swoop_actor_key (actor, 1)->at = 400;
  swoop_trip_free (swoop_trip_new_within (actor, swoop_scene_path (scene, 0), &budget));
  g_assert_true (budget.spent);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pace/jump", test_jump);
  g_test_add_func ("/pace/jump-to-slots", test_jump_to_slots);
  g_test_add_func ("/pace/hero", test_hero);
  g_test_add_func ("/pace/blend-after-a-jump", test_blend_after_a_jump);
  g_test_add_func ("/pace/acceleration", test_acceleration);
  g_test_add_func ("/pace/circle", test_circle);
  g_test_add_func ("/pace/durations", test_durations);
  g_test_add_func ("/pace/car", test_car);
  g_test_add_func ("/pace/moves-drive-as-one", test_moves_drive_as_one);
  g_test_add_func ("/pace/move-after-an-empty-path", test_move_after_an_empty_path);
  g_test_add_func ("/pace/against-exact", test_against_exact);
  g_test_add_func ("/pace/too-many-cusps", test_too_many_cusps);
  return g_test_run ();
}
