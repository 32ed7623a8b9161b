/* `follow`, and the track that scales a wiggle. */
#include "model/compiler/swoop-compiler.h"
#include "tests/support/swoop-test-motion.h"
#include "tests/support/swoop-test-relations.h"

#define PATHS \
  "'paths': [{'name': 'line', 'nodes': [{'x': 0, 'y': 0}, {'x': 1000, 'y': 0}]}, {'name': " \
  "'square', " SWOOP_TEST_SQUARE \
  "}, {'name': 'bend', 'nodes': [{'x': 0, 'y': 0, 'out': [300, 0]}, {'x': 300, 'y': 300, " \
  "'in': [-300, 0]}]}]"

#define STEADY "{'name': 'l', 'path': 'line', 'speed': 100}"
#define SWING(name, seconds) \
  "{'name': '" name \
  "', 'path': 'bend', 'repeat': 'ping-pong', 'keys': [{'at': 0}, {'at': 1, 'duration': " #seconds \
  ", 'ease': 'sine-in-out'}]"

static SwoopTestMotion *
compile (const char *actors)
{
  return swoop_test_motion_new (swoop_test_scene (PATHS ", 'actors': [%s]", actors));
}

static SwoopVec
get_place (const SwoopTestMotion *test, int actor, int copy, double time)
{
  SwoopPose pose;

  g_assert_cmpint (swoop_motion_copy_pose (&test->motion, actor, copy, time, NULL, &pose), ==, SWOOP_OK);
  return swoop_vec (pose.x, pose.y);
}

/* From rest, x = v(t − lag + (lag + t)·exp(−2t / lag)). */
static void
test_steady_leader (void)
{
  g_autoptr (SwoopTestMotion) test =
      compile ("{'name': 'f', 'y': 7, 'follow': {'actor': 'l', 'lag': 0.5}}, " STEADY);

  for (int step = 0; step < 100; step++)
    swoop_assert_pose (test, step * 0.1, 100 * (step * 0.1 - 0.5 + (0.5 + step * 0.1) * exp (-0.4 * step)), 7,
                       0);
  swoop_assert_pose (test, 8, 750, 7, 0);
  swoop_assert_pose (test, 1e6, 1000, 7, 0);
  g_assert_cmpuint (test->motion.detail_size, ==, 0);
}

static void
test_settings (void)
{
  g_autoptr (SwoopTestMotion) test =
      compile (STEADY ", {'name': 'a', 'follow': {'actor': 'l', 'dead_zone': [80, 0]}},"
                      "{'name': 'b', 'follow': {'actor': 'l', 'look_ahead': 0.2}},"
                      "{'name': 'c', 'x': 10, 'follow': {'actor': 'l', 'bounds': [50, -5, 250, 10]}},"
                      "{'name': 'd', 'look': {'kind': 'camera', 'size': [200, 100]}, 'follow': {'actor': "
                      "'l', 'bounds': [0, 0, 500, 60]}},"
                      "{'name': 'e', 'follow': {'actor': 'l', 'lag': 0}}");

  swoop_assert_near (get_place (test, 1, 0, 0.39), 0, 0, 0.01);
  swoop_assert_near (get_place (test, 1, 0, 8), 710, 0, 0.01);
  swoop_assert_near (get_place (test, 2, 0, 8), 770, 0, 0.01);
  swoop_assert_near (get_place (test, 3, 0, 0), 50, 0, 0.01);
  swoop_assert_near (get_place (test, 3, 0, 8), 300, 0, 0.01);
  swoop_assert_near (get_place (test, 4, 0, 0), 100, 30, 0.01);
  swoop_assert_near (get_place (test, 4, 0, 8), 400, 30, 0.01);
  swoop_assert_near (get_place (test, 5, 0, 3.3), 330, 0, 0.01);
}

static const char *
get_clip (const SwoopTestMotion *test, int copy, double time)
{
  SwoopPose pose;

  swoop_motion_copy_pose (&test->motion, 0, copy, time, NULL, &pose);
  return pose.clip;
}

/* The leader walks from 5 s to 10 s, and back from 15 s to 20 s. */
static void
test_clips (void)
{
  g_autoptr (SwoopTestMotion) test =
      compile ("{'name': 'f', 'orient': 'flip', 'follow': 'l', 'copies': {'count': 2, 'interval': 8},"
               " 'look': {'kind': 'sprite', 'clips': [{'name': 'idle', 'from': 0}, {'name': 'walk', 'from': "
               "1, 'to': 3}]}},"
               "{'name': 'l', 'path': 'line', 'repeat': 'ping-pong', 'keys': [{'at': 0, 'wait': 5}, {'at': "
               "1, 'wait': 5}]}");

  g_assert_cmpstr (get_clip (test, 0, 7), ==, "walk");
  g_assert_cmpstr (get_clip (test, 1, 9), ==, "walk");
  for (int lap = 1; lap < 9; lap++)
    {
      g_assert_cmpstr (get_clip (test, lap % 2, 20 * lap + 4), ==, "idle");
      g_assert_cmpfloat (swoop_test_pose (test, 20 * lap + 4).scale_x, ==, -1);
      g_assert_cmpstr (get_clip (test, lap % 2, 20 * lap + 7), ==, "walk");
      g_assert_cmpfloat (swoop_test_pose (test, 20 * lap + 7).scale_x, ==, 1);
    }
}

static void
test_is_exact (void)
{
  static const char *const casts[] = {
    /* Corners and a loop's period, for twins that start apart. */
    "{'name': 'l', 'path': 'square', 'repeat': 'loop'},"
    "{'name': 'f', 'x': 20, 'start': 0.3, 'copies': {'count': 2, 'interval': 0.7, 'mirror': 0},"
    " 'follow': {'actor': 'l', 'lag': 0.3, 'dead_zone': [30, 50], 'look_ahead': 0.2, 'bounds': [-10, 10, "
    "110, 70]}}",
    /* A leader that jumps back, and holds on both. */
    "{'name': 'l', 'path': 'line', 'speed': 500, 'repeat': 'loop', 'holds': [{'time': 3, 'duration': 0.5}]},"
    "{'name': 'f', 'orient': 'flip', 'follow': 'l', 'holds': [{'time': 1, 'duration': 0.4}]}",
    /* It rides a parent that turns and has another period, and a chain follows it. */
    SWING ("p",
           1.5) ", 'copies': {'count': 2, 'interval': 0.5}},"
                "{'name': 'l', 'path': 'square', 'repeat': 'loop', 'parent': {'actor': 'p', 'delay': 0.1}},"
                "{'name': 'f', 'follow': {'actor': 'l', 'look_ahead': 0.1}}, {'name': 'g', 'orient': 'none', "
                "'follow': 'f'},"
                "{'name': 'sibling', 'parent': 'p', 'follow': 'l'}",
    /* It rides one lift, steps off onto another with a period that never meets the first's, and then moves
       on. */
    SWING ("a", 1.37) "}," SWING (
        "b", 0.71) "},"
                   "{'name': 'l', 'path': 'square', 'keys': [{'at': 0}, {'at': 1, 'with': 'a', 'wait': 1}, "
                   "{'at': 2, 'to': 'b', 'lock': true}],"
                   " 'moves': [{'name': 'm', 'path': 'square', 'from_here': true, 'blend': 0.3, 'keys': "
                   "[{'at': 0}, {'at': 1, 'with': 'b'}]}]},"
                   "{'name': 'f', 'follow': 'l', 'path': 'square', 'moves': [{'name': 'm', 'path': 'square', "
                   "'keys': [{'at': 0}, {'at': 1, 'with': 'a'}]}]}",
    /* A camera that zooms out against its bounds. */
    STEADY ", {'name': 'f', 'look': {'kind': 'camera', 'size': [200, 100]}, 'follow': {'actor': 'l', "
           "'bounds': [0, -300, 600, 600]},"
           " 'tracks': {'zoom': [{'time': 5, 'value': 1}, {'time': 7, 'value': 0.5}]}}",
  };

  for (guint i = 0; i < G_N_ELEMENTS (casts); i++)
    {
      g_autofree char *text = g_strdup_printf ("{'swoop': 2, " PATHS ", 'actors': [%s]}", casts[i]);

      swoop_test_relations (text, 12, 300);
    }
  swoop_test_report_relations ();
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "{'name': 'l', 'live': true}", "“f” cannot follow “l”, because “l” is live" },
    { "{'name': 'l', 'parent': 'p'}, {'name': 'p', 'live': true}", "because “p” is live" },
    { "{'name': 'l', 'moves': [{'name': 'm', 'on_call': true}]}", "because “l” has a move on call" },
    { SWING ("l", 1) ", 'parent': 'p'}," SWING ("p", 1.4142) "}", "“p” never settles into one period" },
    { SWING ("l", 0.001) ", 'start': -80000, 'holds': [{'time': 86000, 'duration': 1}]}",
      "“f” takes more than the limit" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SwoopScene) scene =
          swoop_test_scene (PATHS ", 'actors': [{'name': 'f', 'follow': 'l'}, %s]", cases[i][0]);
      g_autoptr (GError) error = NULL;

      g_assert_null (swoop_compile (scene, SWOOP_DEFAULT_TOLERANCE, &error));
      swoop_assert_contains (error->message, cases[i][1]);
    }
}

#define WIGGLER(name) \
  "{'name': '" name \
  "', 'copies': {'count': 12, 'mirror': 0}, 'wiggle': {'amount': 20, 'frequency': 6, 'seed': 3}"

static void
test_shake (void)
{
  g_autoptr (SwoopTestMotion) test = compile (WIGGLER ("plain") "}," WIGGLER (
      "shaken") ", 'tracks': {'wiggle': [{'time': 1, 'value': 0},"
                " {'time': 1, 'value': 2}, {'time': 3, 'value': 0.5, 'ease': 'sine-in'}]}}");

  for (int step = 0; step < 2000; step++)
    {
      double time = step * 0.0317, eased = 1 - cos (G_PI / 2 * CLAMP ((time - 1) / 2, 0, 1));
      SwoopVec expected =
          swoop_vec_scale (get_place (test, 0, step % 24, time), time < 1 ? 0 : 2 - 1.5 * eased);

      swoop_assert_near (get_place (test, 1, step % 24, time), expected.x, expected.y, 0.01);
    }
  g_assert_cmpuint (test->motion.detail_size, ==, 0);
}

/* The track is a move's own, and repeats with it. A parent of its own has the runtime play the moves. */
static void
test_shake_in_a_move (void)
{
  for (int chained = 0; chained < 2; chained++)
    {
      g_autofree char *move = g_strdup_printf (", 'tracks': {'z': [{'time': 1, 'value': 0}]}, 'moves': "
                                               "[{'name': 'm', 'x': 1, 'repeat': 'loop'%s, 'tracks': ",
                                               chained ? ", 'parent': 'p'" : "");
      g_autofree char *actors = g_strdup_printf (
          WIGGLER ("plain") "%s{'z': [{'time': 2, 'value': 0}]}}]}," WIGGLER (
              "shaken") "%s{'wiggle': [{'time': 0, 'value': 0}, {'time': 2, 'value': 1}]}}]}, {'name': 'p'}",
          move, move);
      g_autoptr (SwoopTestMotion) test = compile (actors);

      for (int step = 0; step < 300; step++)
        {
          double time = step * 0.0317, strength = time < 1 ? 1 : fmod (time - 1, 2) / 2;

          g_assert_cmpfloat_with_epsilon (get_place (test, 1, step % 24, time).y,
                                          get_place (test, 0, step % 24, time).y * strength, 0.01);
        }
    }
}

/* The camera's shake is nothing but for half a second after the landing, and all else is exact. */
static void
test_lift (void)
{
  g_autofree char *text = swoop_test_read (swoop_test_data ("relations/lift.swoop"));
  g_autoptr (json_t) project = json_loads (text, 0, NULL);
  g_autoptr (SwoopTestMotion) shaken = swoop_test_motion_new (swoop_test_scene_parse (text)), still = NULL;
  g_autofree char *still_text = NULL;
  double shake = 0;

  json_object_del (json_array_get (json_object_get (project, "actors"), 3), "wiggle");
  still_text = json_dumps (project, 0);
  still = swoop_test_motion_new (swoop_test_scene_parse (still_text));
  swoop_test_relations (still_text, 30, 400);
  swoop_test_report_relations ();
  for (int step = 0; step < 1000; step++)
    {
      double time = 0.005 + step * 0.01;
      double gap = swoop_vec_distance (get_place (shaken, 3, 0, time), get_place (still, 3, 0, time));

      if (time > 2.8 && time < 3.3)
        shake = fmax (shake, gap);
      else
        g_assert_cmpfloat (gap, ==, 0);
    }
  g_assert_cmpfloat (shake, >, 2);
  swoop_assert_near (get_place (shaken, 1, 0, 5.5), 800, 200, 0.01);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/following/steady-leader", test_steady_leader);
  g_test_add_func ("/following/settings", test_settings);
  g_test_add_func ("/following/clips", test_clips);
  g_test_add_func ("/following/refusals", test_refusals);
  g_test_add_func ("/following/shake", test_shake);
  g_test_add_func ("/following/shake-in-a-move", test_shake_in_a_move);
  g_test_add_func ("/following/lift", test_lift);
  g_test_add_func ("/following/is-exact", test_is_exact);
  return g_test_run ();
}
