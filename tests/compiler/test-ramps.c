/* A loop with `times` and an acceleration pulls away and brakes at its open ends. */
#include "model/compiler/swoop-played-trip.h"
#include "model/keying/swoop-key-list.h"
#include "model/timing/swoop-pauses.h"
#include "model/timing/swoop-ramps.h"
#include "tests/support/swoop-test-motion.h"

#define SQUARE SWOOP_TEST_SQUARE
#define OVAL \
  "'closed': true, 'nodes': [{'x': 0, 'y': 0, 'in': [0, 90], 'out': [0, -90]}, " \
  "{'x': 500, 'y': 0, 'in': [0, -300], 'out': [0, 300]}]"
#define LAPS "'speed': 200, 'acceleration': 100, 'repeat': 'loop', 'times': 3"

/* 1,200 px: 2 s to pull away, 4 s at speed and 2 s to stop. */
static void
test_open_ends (void)
{
  g_autoptr (SwoopTestMotion) test = swoop_test_follow (SQUARE, LAPS);

  g_assert_cmpfloat_with_epsilon (test->motion.duration, 8, 1e-6);
  swoop_assert_pose (test, 1, 50, 0, 0);
  swoop_assert_pose (test, 3.25, 50, 0, 0);
  swoop_assert_pose (test, 7, 0, 50, -90);
  swoop_assert_pose (test, 9, 0, 0, -90);
}

static void
test_events (void)
{
  g_autoptr (SwoopTestMotion) placed =
      swoop_test_follow (SQUARE, LAPS ", 'events': [{'name': 'e', 'at': 0.5}]");
  g_autoptr (SwoopTestMotion) timed =
      swoop_test_follow (SQUARE, LAPS ", 'events': [{'name': 'e', 'every_seconds': 1}]");
  SwoopEvent events[10];

  g_assert_cmpint (swoop_motion_list_events (&placed->motion, 0, 0, 20, NULL, events, 10), ==, 3);
  g_assert_cmpfloat_with_epsilon (events[0].time, 1, 1e-6);
  g_assert_cmpfloat_with_epsilon (events[2].time, 5.25, 1e-6);
  g_assert_cmpint (swoop_motion_list_events (&timed->motion, 0, 0, 7.5, NULL, events, 10), ==, 7);
  for (int i = 0; i < 7; i++)
    g_assert_cmpfloat_with_epsilon (events[i].time, i + 1, 1e-6);
}

/* It stands for 1 s at each corner, of which it passes two as it pulls away and one as it brakes. */
static void
test_stops_to_turn (void)
{
  g_autoptr (SwoopTestMotion) test = swoop_test_follow (
      SQUARE, LAPS ", 'turn_rate': 90, 'stop_to_turn': true, 'events': [{'name': 'e', 'at': 1.5}]");
  SwoopEvent events[4];

  g_assert_cmpfloat_with_epsilon (test->motion.duration, 8 + 11, 1e-4);
  swoop_assert_pose (test, 1, 50, 0, 0);
  swoop_assert_pose (test, G_SQRT2 + 0.5, 100, 0, 45);
  swoop_assert_pose (test, 19 - G_SQRT2 - 0.5, 0, 100, -135);
  swoop_assert_pose (test, 18, 0, 50, -90);
  g_assert_cmpint (swoop_motion_list_events (&test->motion, 0, 0, 30, NULL, events, 4), ==, 3);
  g_assert_cmpfloat_with_epsilon (events[0].time, sqrt (3) + 1, 1e-4);
  g_assert_cmpfloat_with_epsilon (events[2].time, 5.75 + 9, 1e-4);
}

/* The timeline shows keys at these times. */
static void
test_clock (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene ("'paths': [{'name': 'p', " SQUARE
                                                   "}], 'actors': [{'name': 'a', 'path': 'p', " LAPS "}]");
  g_autoptr (SwoopTrip) trip = swoop_trip_new_in (scene, swoop_scene_actor (scene, 0));
  g_autoptr (GArray) keys =
      swoop_list_trip_keys (swoop_scene_actor (scene, 0), swoop_scene_path (scene, 0), trip);

  g_assert_cmpfloat_with_epsilon (g_array_index (keys, SwoopTimedItem, 1).time, 3, 1e-9);
  g_assert_cmpfloat_with_epsilon (swoop_ramps_measure_rate (trip, 1), 0.5, 1e-6);
  g_assert_cmpfloat_with_epsilon (swoop_ramps_measure_rate (trip, 4), 1, 1e-6);
  g_assert_cmpfloat_with_epsilon (swoop_ramps_measure_rate (trip, 7.5), 0.25, 1e-6);
  g_assert_cmpfloat_with_epsilon (swoop_trip_played_time (trip, 0.25), 1, 1e-9);
  g_assert_cmpfloat_with_epsilon (swoop_trip_clock_time (trip, 7), 5.75, 1e-9);
}

static void
assert_alike (SwoopTestMotion *test, SwoopTestMotion *written_out)
{
  g_assert_cmpfloat_with_epsilon (test->motion.duration, written_out->motion.duration, 1e-4);
  for (int step = 0; step <= 100; step++)
    {
      double time = test->motion.duration * step / 100;
      SwoopPose pose = swoop_test_pose (test, time), expected = swoop_test_pose (written_out, time);

      swoop_assert_near (swoop_vec (pose.x, pose.y), expected.x, expected.y, 0.02);
    }
}

/* The laps begin at a corner, or between two. */
static void
test_stops_as_written_out (void)
{
  const char *limits[] = { "5", "60", "900", "60, 'cornering': 100" };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (limits); i++)
    {
      g_autofree char *actor =
          g_strdup_printf ("'turn_rate': 200, 'stop_to_turn': true, 'acceleration': %s", limits[i / 2]);
      g_autofree char *laps =
          g_strdup_printf ("%s, 'repeat': 'loop', 'times': 2, 'keys': %s", actor,
                           i % 2 ? "[{'at': 0}, {'at': 4}]" : "[{'at': 0.5}, {'at': 4.5}]");
      g_autofree char *once = g_strdup_printf (
          "%s, 'keys': %s", actor, i % 2 ? "[{'at': 0}, {'at': 8}]" : "[{'at': 0.5}, {'at': 8.5}]");
      g_autoptr (SwoopTestMotion) test = swoop_test_follow (SQUARE, laps);
      g_autoptr (SwoopTestMotion) written_out = swoop_test_follow (SQUARE, once);

      assert_alike (test, written_out);
    }
}

/* Two laps are the trip that goes twice round and does not repeat, also between moves that join it. */
static void
test_as_written_out (void)
{
  const char *limits[] = { "'acceleration': 5", "'acceleration': 60",
                           "'acceleration': 300, 'cornering': 150" };
  const char *laps[] = { "'repeat': 'loop', 'times': 2", "'keys': [{'at': 0}, {'at': 4}]" };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (limits); i++)
    {
      SwoopTestMotion *tests[2];

      for (guint k = 0; k < 2; k++)
        tests[k] = swoop_test_motion_new (swoop_test_scene (
            "'paths': [{'name': 'oval', " OVAL
            "}, {'name': 'lane', 'nodes': [{'x': 0, 'y': 40}, {'x': 0, 'y': 0}]}], "
            "'actors': [{'name': 'Car', 'path': 'lane', 'start': %d, %s, 'moves': [{'name': 'Race', 'path': "
            "'oval', %s}%s]}]",
            (int) i, limits[i / 2], laps[k],
            i % 2 ? ", {'name': 'Leave', 'path': 'lane', 'from_here': true, 'blend': 1}" : ""));
      assert_alike (tests[0], tests[1]);
      swoop_test_motion_free (tests[0]);
      swoop_test_motion_free (tests[1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ramps/open-ends", test_open_ends);
  g_test_add_func ("/ramps/events", test_events);
  g_test_add_func ("/ramps/stops-to-turn", test_stops_to_turn);
  g_test_add_func ("/ramps/clock", test_clock);
  g_test_add_func ("/ramps/as-written-out", test_as_written_out);
  g_test_add_func ("/ramps/stops-as-written-out", test_stops_as_written_out);
  return g_test_run ();
}
