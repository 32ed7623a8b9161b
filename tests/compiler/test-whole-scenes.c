/* What holds of a scene whose features meet: how long it lasts, and which limits it passes. */
#include "model/compiler/swoop-compiler.h"
#include "model/preview/swoop-preview.h"
#include "tests/support/swoop-test-motion.h"

/* `line` takes 1 s at a speed of 200, and a Bullet lives for 3 s. */
#define SCENE \
  "'paths': [{'name': 'line', " SWOOP_TEST_LINE "}, {'name': 'square', " SWOOP_TEST_SQUARE "}, " \
  "{'name': 'hook', 'nodes': [{'x': 200, 'y': 0}, {'x': 400, 'y': 200, 'in': [0, -150]}]}], " \
  "'actors': [%s, {'name': 'Bullet', 'template': true, 'path': 'line', 'keys': [{'at': 0}, {'at': 1, " \
  "'duration': 3}]}]"
#define FIRES(when, more) "'events': [{'name': 'e', " when ", 'emit': {'actor': 'Bullet'" more "}}]"
#define VOLLEYS ", 'volleys': 3, 'interval': 0.2"

static SwoopTestMotion *
compile (const char *actors)
{
  return swoop_test_motion_new (swoop_test_scene (SCENE, actors));
}

static double
measure (const char *actors)
{
  g_autoptr (SwoopTestMotion) test = compile (actors);

  return test->motion.duration;
}

#define ASSERT_LASTS(actors, seconds) g_assert_cmpfloat_with_epsilon (measure (actors), (seconds), 1e-6)

static void
assert_refused (const char *actors, const char *cause)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene (SCENE, actors);
  g_autoptr (GError) error = NULL;

  g_assert_null (swoop_compile (scene, SWOOP_DEFAULT_TOLERANCE, &error));
  swoop_assert_contains (error->message, cause);
}

static void
test_timers (void)
{
  ASSERT_LASTS ("{'name': 'a', 'start': 2, 'events': [{'name': 'e', 'every_seconds': 1.5}]}", 3.5);
  ASSERT_LASTS ("{'name': 'a', " FIRES ("'every_seconds': 1", "") "}", 4);
  ASSERT_LASTS (
      "{'name': 'a', 'path': 'square', 'repeat': 'loop', 'events': [{'name': 'e', 'every_seconds': 5}]}", 2);
}

static void
test_particles (void)
{
  ASSERT_LASTS ("{'name': 'a', 'path': 'square', 'repeat': 'loop', " FIRES ("'time': 0.5", "") "}", 3.5);
  ASSERT_LASTS ("{'name': 'a', 'path': 'square', 'repeat': 'loop', " FIRES ("'every_seconds': 0.7", "") "}",
                4.4);
  ASSERT_LASTS (
      "{'name': 'a', 'path': 'line', 'holds': [{'time': 2, 'duration': 20}], " FIRES ("'time': 0.5", "") "}",
      3.5);
  ASSERT_LASTS ("{'name': 'a', 'path': 'line', 'holds': [{'time': 0.6, 'duration': -0.3}], " FIRES (
                    "'time': 0.5", "") "}",
                3.5);
  ASSERT_LASTS (
      "{'name': 'a', 'path': 'line', 'holds': [{'time': 0.2, 'duration': 2}], " FIRES ("'time': 0.5", "") "}",
      5.5);
}

static void
test_trailing (void)
{
  g_autoptr (SwoopTestMotion) test =
      compile ("{'name': 'Pet', 'follow': {'actor': 'Hero', 'lag': 0.5}}, {'name': 'Hero', 'path': 'line'}");

  g_assert_cmpfloat (swoop_test_pose (test, test->motion.duration).x, >=, 199.9);
  g_assert_cmpfloat (swoop_test_pose (test, test->motion.duration - 0.1).x, <, 199.9);
  ASSERT_LASTS (
      "{'name': 'Pet', 'follow': {'actor': 'Hero'}}, {'name': 'Hero', 'path': 'square', 'repeat': 'loop'}",
      2);
  ASSERT_LASTS ("{'name': 'a', 'path': 'line'}, {'name': 'b', 'parent': {'actor': 'a', 'delay': 0.5}}, "
                "{'name': 'c', 'parent': {'actor': 'b', 'delay': 0.25}}",
                1.75);
  ASSERT_LASTS ("{'name': 'a', 'path': 'line', 'speed': 50}, {'name': 'b', 'path': 'line', 'moves': "
                "[{'name': 'ride', 'parent': {'actor': 'a', 'delay': 0.5}}]}",
                4.5);
  ASSERT_LASTS ("{'name': 'a', 'path': 'line', 'speed': 50}, {'name': 'b', 'path': 'line', "
                "'parent': {'actor': 'a', 'delay': 0.5}, 'moves': [{'name': 'leave', 'parent': false}]}",
                4);
}

static void
assert_stays_until (const char *actor, double time)
{
  g_autoptr (SwoopTestMotion) test = compile (actor);

  g_assert_true (swoop_test_pose (test, time - 0.01).visible);
  g_assert_false (swoop_test_pose (test, time + 0.01).visible);
  g_assert_cmpfloat (swoop_test_pose (test, time - 0.01).velocity_x, ==, 0);
}

static void
test_last_volleys (void)
{
  assert_stays_until ("{'name': 'a', 'path': 'line', 'spawn': true, " FIRES ("'every': 90", VOLLEYS) "}",
                      1.3);
  assert_stays_until (
      "{'name': 'a', 'path': 'line', 'spawn': true, " FIRES ("'every_seconds': 0.3", VOLLEYS) "}", 1.3);
  assert_stays_until (
      "{'name': 'a', 'path': 'line', 'spawn': true, 'repeat': 'ping-pong', 'times': 1, " FIRES ("'at': 0.1",
                                                                                                VOLLEYS) "}",
      2.3);
  assert_stays_until (
      "{'name': 'a', 'path': 'line', 'spawn': true, 'moves': [{'name': 'm', 'path': 'line', 'aim': 'b', "
      "'from_here': true, " FIRES ("'every': 90", VOLLEYS) "}]}, {'name': 'b'}",
      2.3);
}

#define GUN(name, time) \
  "{'name': '" name "', " FIRES ("'time': " time, ", 'count': 100000, 'volleys': 12") "}"

static void
test_particles_of_the_scene (void)
{
  assert_refused (GUN ("a", "0") ", " GUN ("b", "1"), "Once “b” fires too, the scene could have 2400000");
  ASSERT_LASTS (GUN ("a", "0") ", " GUN ("b", "10"), 14.1);
}

static void
test_particles_in_the_preview (void)
{
  g_autoptr (SwoopScene) together = swoop_test_scene (SCENE, GUN ("a", "0") ", " GUN ("b", "1"));
  g_autoptr (SwoopScene) repeated =
      swoop_test_scene (SCENE ", 'instances': [{'name': 'i', 'of': 'a', 'start': 1}]", GUN ("a", "0"));
  g_autoptr (SwoopScene) apart = swoop_scene_copy (together);
  g_autoptr (SwoopPreview) crowded = swoop_preview_new (together, NULL);
  g_autoptr (SwoopPreview) doubled = swoop_preview_new (repeated, NULL);
  g_autoptr (SwoopPreview) mended = NULL;

  g_assert_cmpuint (swoop_preview_actor (crowded, 0)->warnings->len, ==, 0);
  g_assert_cmpuint (swoop_preview_actor (crowded, 1)->warnings->len, ==, 1);
  swoop_assert_contains (swoop_preview_actor (crowded, 1)->warnings->pdata[0], "Once “b” fires too");
  g_assert_cmpuint (swoop_preview_actor (doubled, 0)->warnings->len, ==, 1);
  swoop_assert_contains (swoop_preview_actor (doubled, 0)->warnings->pdata[0], "Once “i/a” fires too");

  /* The warning goes, though its actor is not compiled again. */
  ((SwoopActor *) swoop_scene_touch_item (apart, SWOOP_ITEM_ACTOR, 0))->start = 10;
  mended = swoop_preview_new (apart, crowded);
  g_assert_cmpuint (swoop_preview_actor (mended, 0)->warnings->len, ==, 0);
  g_assert_cmpuint (swoop_preview_actor (mended, 1)->warnings->len, ==, 0);
}

/* Each rides on the one before, and aims at where that was. */
static char *
make_snake (double growth)
{
  GString *actors = g_string_new ("{'name': 'a0', 'path': 'line'}");

  for (int i = 1; i <= 16; i++)
    g_string_append_printf (
        actors, ", {'name': 'a%d', 'x': 9, 'parent': 'a%d', 'aim': {'actor': 'a%d', 'delay': %.0f}}", i,
        i - 1, i - 1, pow (growth, i));
  return g_string_free (actors, FALSE);
}

static void
test_tangles (void)
{
  g_autofree char *even = make_snake (1), *tangled = make_snake (2);

  ASSERT_LASTS (even, 1);
  assert_refused (tangled, "“a13” depends on more than the limit of 10000");
}

static void
test_flung (void)
{
  assert_refused (
      "{'name': 'a', 'path': 'line', 'keys': [{'at': 0}, {'at': 1, 'duration': 1e-6, 'jump': 1e6}], "
      "'moves': [{'name': 'm', 'path': 'line', 'blend': 86400}]}",
      "“a” is flung");
}

/* `hook` begins at a node with no handle. Moves whose aims differ are joined by the runtime, as a call is. */
static void
test_blend_of_facing (void)
{
  const char *keys[] = { "{'at': 0}, {'at': 1}", "{'at': 1}, {'at': 0}" };

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      SwoopTestMotion *tests[2];

      for (guint k = 0; k < 2; k++)
        {
          g_autofree char *actors =
              g_strdup_printf ("{'name': 'a', 'path': 'hook', 'keys': [{'at': 1}, {'at': 0}], 'moves': "
                               "[{'name': 'm', 'path': 'hook', "
                               "'keys': [%s], 'blend': 1}, {'name': 'n'%s}]}, {'name': 'b'}",
                               keys[i], k ? ", 'aim': 'b'" : "");

          tests[k] = compile (actors);
        }
      for (int step = 0; step < 28; step++)
        g_assert_cmpfloat_with_epsilon (remainder (swoop_test_pose (tests[0], step / 10.0).rotation -
                                                       swoop_test_pose (tests[1], step / 10.0).rotation,
                                                   360),
                                        0, 0.2);
      swoop_test_motion_free (tests[0]);
      swoop_test_motion_free (tests[1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/duration/timers", test_timers);
  g_test_add_func ("/duration/particles", test_particles);
  g_test_add_func ("/duration/trailing", test_trailing);
  g_test_add_func ("/duration/last-volleys", test_last_volleys);
  g_test_add_func ("/limits/particles", test_particles_of_the_scene);
  g_test_add_func ("/limits/particles-in-the-preview", test_particles_in_the_preview);
  g_test_add_func ("/limits/tangles", test_tangles);
  g_test_add_func ("/limits/flung", test_flung);
  g_test_add_func ("/moves/blend-of-facing", test_blend_of_facing);
  return g_test_run ();
}
