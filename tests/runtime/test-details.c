/* Parents, shifts, aims, holds and timers as the runtime plays them, against values worked out by hand. */
#include "tests/support/swoop-test-motion.h"

#include <math.h>

#define PATHS \
  "'paths': [{'name': 'down', 'nodes': [{'x': 100, 'y': 0}, {'x': 100, 'y': 200}]}, " \
  "{'name': 'across', 'nodes': [{'x': 0, 'y': 0}, {'x': 400, 'y': 0}]}, {'name': " \
  "'square', " SWOOP_TEST_SQUARE "}]"

#define LIFT "{'name': 'Lift', 'path': 'down', 'speed': 50}"
#define HERO "{'name': 'Hero', 'x': 400, 'y': 200, 'live': true}"

/* The poses asserted are those of the first actor. */
static SwoopTestMotion *
compile (const char *actors)
{
  return swoop_test_motion_new (swoop_test_scene (PATHS ", 'actors': [%s]", actors));
}

static SwoopPose
pose_copy (const SwoopTestMotion *test, int actor, int copy, double time)
{
  SwoopPose pose;

  g_assert_cmpint (swoop_motion_copy_pose (&test->motion, actor, copy, time, NULL, &pose), ==, SWOOP_OK);
  return pose;
}

static void
test_parents (void)
{
  g_autoptr (SwoopTestMotion) all =
      compile ("{'name': 'c', 'x': 10, 'parent': 'p'}, {'name': 'p', 'path': 'down', 'speed': 100}");
  g_autoptr (SwoopTestMotion) none = compile ("{'name': 'c', 'x': 10, 'parent': {'actor': 'p', 'inherit': "
                                              "[]}}, {'name': 'p', 'path': 'down', 'speed': 100}");
  g_autoptr (SwoopTestMotion) late = compile ("{'name': 'c', 'x': 10, 'parent': {'actor': 'p', 'delay': "
                                              "0.2}}, {'name': 'p', 'path': 'down', 'speed': 100}");
  g_autoptr (SwoopTestMotion) camera =
      compile ("{'name': 'c', 'x': 10, 'parent': 'p'}, {'name': 'p', 'x': 50, 'look': {'kind': 'camera'}, "
               "'tracks': {'zoom': [{'time': 0, 'value': 2}]}}");

  swoop_assert_pose (all, 0.5, 100, 60, 90);
  swoop_assert_pose (none, 0.5, 110, 50, 0);
  swoop_assert_pose (late, 0.5, 100, 40, 90);
  swoop_assert_pose (camera, 0, 55, 0, 0);
  g_assert_cmpfloat_with_epsilon (swoop_test_pose (camera, 0).scale_y, 0.5, 1e-9);
}

/* A twin's child is the mirror image of the original's, whatever it inherits and however the parent faces. */
static void
test_twins (void)
{
  static const char *const inherits[] = { "", "'rotation'", "'scale'", "'rotation', 'scale'" };
  static const char *const orients[] = { "path", "none", "flip" };

  for (guint i = 0; i < G_N_ELEMENTS (inherits) * G_N_ELEMENTS (orients); i++)
    {
      g_autofree char *actors = g_strdup_printf (
          "{'name': 'c', 'x': 10, 'y': 5, 'copies': {'count': 3, 'offset': [7, 2]}, 'parent': {'actor': 'p', "
          "'inherit': [%s]}}, "
          "{'name': 'p', 'path': 'square', 'orient': '%s', 'copies': {'mirror': 300}, "
          "'tracks': {'rotation': [{'time': 0, 'value': 20}], 'scale_y': [{'time': 0, 'value': 2}]}}",
          inherits[i % 4], orients[i / 4]);
      g_autoptr (SwoopTestMotion) test = compile (actors);

      for (int k = 0; k < 12; k++)
        {
          SwoopPose first = pose_copy (test, 0, k % 3, 0.17 * k),
                    twin = pose_copy (test, 0, 3 + k % 3, 0.17 * k);

          swoop_assert_near (swoop_vec (twin.x, twin.y), 600 - first.x, first.y, 1e-6);
          g_assert_cmpfloat (first.scale_x * first.scale_y * twin.scale_x * twin.scale_y, <, 0);
        }
    }
}

static void
test_shifts (void)
{
  g_autoptr (SwoopTestMotion) to =
      compile ("{'name': 'a', 'path': 'across', 'keys': [{'at': 0}, {'at': 1, 'to': 'Hero'}]}, " HERO);
  g_autoptr (SwoopTestMotion) with =
      compile ("{'name': 'a', 'path': 'across', 'keys': [{'at': 0}, {'at': 1, 'with': 'Lift'}]}, " LIFT);
  g_autoptr (SwoopTestMotion) lock =
      compile ("{'name': 'a', 'path': 'across', 'repeat': 'loop', 'keys': [{'at': 0, 'wait': 0.5}, {'at': 1, "
               "'duration': 0.5, 'wait': 0.5, 'to': 'Lift', 'lock': true}]}, " LIFT);

  swoop_assert_pose (to, 1, 200, 100, 36.87);
  swoop_assert_pose (to, 2, 400, 200, 0);
  swoop_assert_pose (with, 1, 200, 25, atan2 (75, 400) * 180 / G_PI);
  swoop_assert_pose (with, 3, 400, 150, 0);
  swoop_assert_pose (lock, 1.2, 100, 25, 0);
  swoop_assert_pose (lock, 2.7, 100, 100, 0);
}

static void
test_aims (void)
{
  g_autoptr (SwoopTestMotion) late = compile ("{'name': 'a', 'aim': {'actor': 'Lift', 'delay': 1}}, " LIFT);
  g_autoptr (SwoopTestMotion) limited =
      compile ("{'name': 'a', 'aim': {'actor': 'Lift', 'limits': [-10, 30]}}, " LIFT);
  g_autoptr (SwoopTestMotion) faded = compile ("{'name': 'a', 'aim': 'Lift', 'tracks': {'aim': [{'time': 0, "
                                               "'value': 0}, {'time': 4, 'value': 1}]}}, " LIFT);
  g_autoptr (SwoopTestMotion) on_top = compile ("{'name': 'a', 'x': 100, 'aim': 'Lift'}, " LIFT);

  swoop_assert_pose (late, 3, 0, 0, 45);
  swoop_assert_pose (limited, 2, 0, 0, 30);
  swoop_assert_pose (faded, 2, 0, 0, 22.5);
  swoop_assert_pose (on_top, 0, 100, 0, 0);
}

static void
assert_event_times (const SwoopMotion *motion, double until, const double *times, int count)
{
  SwoopEvent events[8], back[8];

  g_assert_cmpint (swoop_motion_list_events (motion, 0, 0, until, NULL, events, 8), ==, count);
  g_assert_cmpint (swoop_motion_list_events (motion, 0, until, 0, NULL, back, 8), ==, count);
  g_assert_cmpfloat (swoop_motion_count_events (motion, 0, 0, until), ==, count);
  for (int i = 0; i < count; i++)
    {
      g_assert_cmpfloat_with_epsilon (events[i].time, times[i], 1e-9);
      g_assert_cmpfloat (back[count - 1 - i].time, ==, events[i].time);
    }
}

static void
test_holds (void)
{
  g_autoptr (SwoopTestMotion) test =
      compile ("{'name': 'a', 'path': 'across', 'speed': 100, 'holds': [{'time': 1, 'duration': 2}, {'time': "
               "4, 'duration': -1}], 'events': ["
               "{'name': 'e', 'time': 1}, {'name': 'e', 'time': 1.5}, {'name': 'skipped', 'time': 2.5}, "
               "{'name': 'e', 'time': 3}, {'name': 'e', 'time': 3.5}]}");

  swoop_assert_pose (test, 2, 100, 0, 0);
  g_assert_cmpfloat (swoop_test_pose (test, 2).velocity_x, ==, 0);
  swoop_assert_pose (test, 3.5, 150, 0, 0);
  swoop_assert_pose (test, 4.5, 350, 0, 0);
  assert_event_times (&test->motion, 9, (const double[]){ 1, 3.5, 4, 4.5 }, 4);
  g_assert_false (swoop_motion_copy_jumped (&test->motion, 0, 0, 0.9, 3.1));
  g_assert_true (swoop_motion_copy_jumped (&test->motion, 0, 0, 3.99, 4.01));
}

static void
test_timers (void)
{
  g_autoptr (SwoopTestMotion) test =
      compile ("{'name': 'a', 'path': 'square', 'repeat': 'loop', 'events': [{'name': 't', 'every_seconds': "
               "1.3}, {'name': 'e', 'time': 1}]}");

  assert_event_times (&test->motion, 5.5, (const double[]){ 1, 1.3, 2.6, 3, 3.9, 5, 5.2 }, 7);
}

/* Through parents that turn, grow, aim and bend their paths. */
static void
test_velocities (void)
{
  g_autoptr (SwoopTestMotion) test =
      compile ("{'name': 'tip', 'x': 30, 'y': 4, 'parent': 'gun'}, {'name': 'gun', 'x': 20, 'parent': "
               "'ship', 'aim': 'Lift'}, "
               "{'name': 'ship', 'path': 'across', 'parent': 'spinner', 'keys': [{'at': 0}, {'at': 1, 'to': "
               "'Lift'}]}, "
               "{'name': 'spinner', 'x': 30, 'tracks': {'rotation': [{'time': 0, 'value': 0}, {'time': 3, "
               "'value': 100}], "
               "'scale_x': [{'time': 0, 'value': 1}, {'time': 3, 'value': 2}]}}, " LIFT);

  for (int i = 0; i < 40; i++)
    {
      double time = 0.013 + 0.047 * i, h = 1e-6;
      SwoopPose pose = pose_copy (test, i % 4, 0, time);
      SwoopPose before = pose_copy (test, i % 4, 0, time - h), after = pose_copy (test, i % 4, 0, time + h);

      swoop_assert_near (swoop_vec (pose.velocity_x, pose.velocity_y), (after.x - before.x) / (2 * h),
                         (after.y - before.y) / (2 * h), 1e-3);
    }
}

static void
test_jumps (void)
{
  g_autoptr (SwoopTestMotion) test =
      compile ("{'name': 'turning', 'x': 10, 'parent': 'p'}, {'name': 'upright', 'x': 10, 'parent': "
               "{'actor': 'p', 'inherit': []}}, "
               "{'name': 'p', 'path': 'square', 'speed': 10000, 'repeat': 'loop'}");

  g_assert_true (swoop_motion_copy_jumped (&test->motion, 0, 0, 0.009, 0.012));
  g_assert_false (swoop_motion_copy_jumped (&test->motion, 0, 0, 0.001, 0.009));
  g_assert_false (swoop_motion_copy_jumped (&test->motion, 1, 0, 0.001, 0.025));
}

/* Each rides the next, and aims at it. */
static SwoopTestMotion *
compile_chain (void)
{
  g_autoptr (GString) actors = g_string_new (NULL);

  for (int i = 0; i < 16; i++)
    g_string_append_printf (actors, "{'name': 'a%d', 'x': 10, 'parent': 'a%d', 'aim': 'a%d'}, ", i, i + 1,
                            i + 1);
  g_string_append (actors, "{'name': 'a16'}");
  return compile (actors->str);
}

/* The compiler refuses a chain whose aims all have different delays, so they are written into the motion. */
static void
test_branching (void)
{
  enum
  {
    AIM_DELAY = 40
  };
  g_autoptr (SwoopTestMotion) chain = compile_chain ();
  gsize size = g_bytes_get_size (chain->bytes);
  g_autofree char *bytes = g_memdup2 (chain->motion.bytes, size);
  SwoopPose pose = pose_copy (chain, 0, 0, 1);
  SwoopMotion tangled;

  /* Each turns back to its parent, so that the next stands where the one before did. */
  swoop_assert_near (swoop_vec (pose.x, pose.y), 0, 0, 1e-6);
  for (gsize i = 0; i < 16; i++)
    {
      double delay = 1 << i;

      memcpy (bytes + chain->motion.detail_table + i * chain->motion.detail_size + AIM_DELAY, &delay,
              sizeof delay);
    }
  g_assert_cmpint (swoop_motion_load (&tangled, bytes, size), ==, SWOOP_OK);
  g_assert_cmpint (swoop_motion_pose (&tangled, 0, 1, NULL, &pose), ==, SWOOP_TOO_TANGLED);
  g_assert_true (isfinite (pose.x + pose.y + pose.rotation));
}

/* Loads the motion with the u32 at @field of an actor's detail changed. */
static SwoopResult
load_changed (const SwoopTestMotion *test, int actor, gsize field, guint32 value)
{
  gsize size = g_bytes_get_size (test->bytes);
  g_autofree char *bytes = g_memdup2 (test->motion.bytes, size);
  SwoopMotion motion;

  memcpy (bytes + test->motion.detail_table + actor * test->motion.detail_size + field, &value, sizeof value);
  return swoop_motion_load (&motion, bytes, size);
}

static void
test_refusals (void)
{
  enum
  {
    PARENT = 0,
    SHARED = 4,
    LEVEL = 152,
    CHAINED = 168
  };
  g_autoptr (SwoopTestMotion) chain = compile_chain ();
  g_autoptr (SwoopTestMotion) pair = compile ("{'name': 'c', 'parent': 'p'}, {'name': 'p'}");
  gsize size = g_bytes_get_size (pair->bytes);
  g_autofree char *bytes = g_memdup2 (pair->motion.bytes, size);
  char *need = bytes;
  SwoopMotion motion;

  g_assert_cmpint (load_changed (chain, 0, LEVEL, 32), ==, SWOOP_OK);
  g_assert_cmpint (load_changed (chain, 0, LEVEL, 33), ==, SWOOP_DAMAGED);
  g_assert_cmpint (load_changed (chain, 15, PARENT, 1), ==, SWOOP_DAMAGED);
  g_assert_cmpint (load_changed (chain, 0, PARENT, 1), ==, SWOOP_DAMAGED);
  g_assert_cmpint (load_changed (chain, 0, PARENT, 18), ==, SWOOP_DAMAGED);
  g_assert_cmpint (load_changed (chain, 0, SHARED, 2), ==, SWOOP_DAMAGED);
  g_assert_cmpint (load_changed (chain, 0, CHAINED, 1), ==, SWOOP_DAMAGED);
  while (memcmp (need, "parents", sizeof "parents") != 0)
    need++;
  need[0] = 'x';
  g_assert_cmpint (swoop_motion_load (&motion, bytes, size), ==, SWOOP_TOO_NEW);
}

/* An actor that aims at the end of a chain of sixteen is made to ride it. */
static void
test_depth (void)
{
  g_autoptr (GString) actors = g_string_new ("{'name': 'extra', 'aim': 'a0'}, {'name': 'a16'}");
  g_autoptr (SwoopTestMotion) test = NULL;

  for (int i = 0; i < 16; i++)
    g_string_append_printf (actors, ", {'name': 'a%d', 'parent': 'a%d'}", i, i + 1);
  test = compile (actors->str);
  g_assert_cmpint (load_changed (test, 0, 0, 4), ==, SWOOP_OK);
  g_assert_cmpint (load_changed (test, 0, 0, 3), ==, SWOOP_DAMAGED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/details/parents", test_parents);
  g_test_add_func ("/details/twins", test_twins);
  g_test_add_func ("/details/shifts", test_shifts);
  g_test_add_func ("/details/aims", test_aims);
  g_test_add_func ("/details/holds", test_holds);
  g_test_add_func ("/details/timers", test_timers);
  g_test_add_func ("/details/velocities", test_velocities);
  g_test_add_func ("/details/jumps", test_jumps);
  g_test_add_func ("/details/branching", test_branching);
  g_test_add_func ("/details/refusals", test_refusals);
  g_test_add_func ("/details/depth", test_depth);
  return g_test_run ();
}
