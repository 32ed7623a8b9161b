/* Baked keys, played as a format with float32 times would, against the runtime. */
#include "model/base/swoop-error.h"
#include "model/compiler/swoop-pack.h"
#include "model/export/swoop-export-plan.h"
#include "tests/support/swoop-test-scenes.h"

typedef struct
{
  SwoopExportJob job;
  SwoopMotion motion;
} Baking;

static Baking *
baking_new (SwoopScene *scene)
{
  Baking *baking = g_new0 (Baking, 1);

  baking->job = (SwoopExportJob){ scene, swoop_compile (scene, 0.01, NULL), NULL, &baking->motion, 0.01 };
  for (guint i = scene->actors->len; i-- > 0;)
    if (swoop_actor_is_move (swoop_scene_actor (scene, i)))
      g_ptr_array_remove_index (scene->actors, i);
  baking->job.packed = swoop_pack (baking->job.compiled, &baking->motion);
  return baking;
}

static void
baking_free (Baking *baking)
{
  swoop_scene_unref ((SwoopScene *) baking->job.scene);
  swoop_compiled_free ((SwoopCompiled *) baking->job.compiled);
  g_bytes_unref (baking->job.packed);
  g_free (baking);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Baking, baking_free)

/* @index is where to start looking, since times only rise. As in glTF and SVG, a jump is only a quick move.
 */
static double
play (const GArray *keys, SwoopBaked what, SwoopKeyStyle style, double time, guint axis, guint *index)
{
  const SwoopKeyframe *key;
  double width, s, first, second;

  while (*index + 1 < keys->len && swoop_keyframe (keys, *index + 1)->time <= time)
    ++*index;
  key = swoop_keyframe (keys, *index);
  if (what == SWOOP_BAKE_VISIBLE || *index + 1 == keys->len)
    return key->value[axis];
  width = key[1].time - key->time;
  s = (time - key->time) / width;
  if (style == SWOOP_KEYS_CUBIC)
    return (2 * s * s * s - 3 * s * s + 1) * key->value[axis] + (3 - 2 * s) * s * s * key[1].value[axis] +
           width * ((s * s * s - 2 * s * s + s) * key->out[axis] + (s - 1) * s * s * key[1].in[axis]);
  swoop_keyframe_get_easing (key, swoop_baked_count_axes (what), &first, &second);
  return swoop_lerp (key->value[axis], key[1].value[axis],
                     3 * (1 - s) * s * ((1 - s) * first + s * second) + s * s * s);
}

static void
check_value (SwoopBaked what, const double *v, SwoopPose pose)
{
  if (what == SWOOP_BAKE_XYZ)
    g_assert_cmpfloat (hypot (hypot (v[0] - pose.x, v[1] - pose.y), v[2] - pose.z), <, 0.05);
  else if (what == SWOOP_BAKE_X)
    g_assert_cmpfloat_with_epsilon (v[0], pose.x, 0.05);
  else if (what == SWOOP_BAKE_ROTATION)
    g_assert_cmpfloat_with_epsilon (remainder (v[0] - pose.rotation, 360), 0, 0.1);
  else if (what == SWOOP_BAKE_SCALE)
    g_assert_cmpfloat (hypot (v[0] - pose.scale_x, v[1] - pose.scale_y), <, 0.002);
  else if (what == SWOOP_BAKE_OPACITY)
    g_assert_cmpfloat_with_epsilon (v[0], pose.opacity, 0.002);
  else
    g_assert_cmpfloat (v[0], ==, pose.visible);
}

static void
check_copy (SwoopBakedCopy baked, SwoopSpan span)
{
  static const struct
  {
    SwoopBaked what;
    SwoopKeyStyle style;
  } cases[] = {
    { SWOOP_BAKE_XYZ, SWOOP_KEYS_CUBIC },      { SWOOP_BAKE_X, SWOOP_KEYS_EASED },
    { SWOOP_BAKE_ROTATION, SWOOP_KEYS_CUBIC }, { SWOOP_BAKE_ROTATION, SWOOP_KEYS_EASED },
    { SWOOP_BAKE_SCALE, SWOOP_KEYS_EASED },    { SWOOP_BAKE_OPACITY, SWOOP_KEYS_EASED },
    { SWOOP_BAKE_VISIBLE, SWOOP_KEYS_EASED },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      SwoopKeyStyle style = cases[i].style;
      g_autoptr (GArray) keys = swoop_bake (baked, cases[i].what, span, style);
      guint index = 0;

      for (guint j = 1; j < keys->len; j++)
        g_assert_cmpfloat ((float) swoop_keyframe (keys, j - 1)->time, <,
                           (float) swoop_keyframe (keys, j)->time);
      for (int frame = (int) ceil (span.from * span.fps); frame / span.fps <= span.until; frame++)
        {
          double values[SWOOP_MAX_AXES];

          for (guint axis = 0; axis < SWOOP_MAX_AXES; axis++)
            values[axis] = play (keys, cases[i].what, style, frame / span.fps, axis, &index);
          check_value (cases[i].what, values, swoop_baked_copy_pose (baked, frame / span.fps));
        }
    }
}

/* Round times, so that jumps, corners and infinite speeds fall on frames. */
static void
test_every_ease (void)
{
  static const char *const eases[] = { "linear",  "hold",        "smooth",      "circ-in",    "circ-out",
                                       "expo-in", "circ-in-out", "back-in-out", "bounce-out", "elastic-out" };
  static const char *const manners[] = {
    "'spawn': true, 'start': 0.5, 'copies': {'count': 2, 'interval': 0.3, 'mirror': 200}",
    "'repeat': 'loop', 'loop_from': 1, 'start': -0.7, 'wiggle': {'amount': 5, 'frequency': 3}, 'copies': 9",
    "'repeat': 'ping-pong', 'orient': 'flip', 'copies': {'count': 1, 'mirror': 0}",
    "'repeat': 'loop', 'turn_rate': 720",
  };

  for (guint i = 0; i < G_N_ELEMENTS (eases) * G_N_ELEMENTS (manners); i++)
    {
      const char *ease = eases[i % G_N_ELEMENTS (eases)], *manner = manners[i / G_N_ELEMENTS (eases)];
      g_autoptr (Baking) baking = baking_new (swoop_test_scene (
          "'paths': [{'name': 'p', 'nodes': [{'x': 400, 'y': 0, 'out': [-300, 200]}, {'x': 0, 'y': 50, 'in': "
          "[0, -200]},"
          "  {'x': 0, 'y': 400}]}],"
          "'actors': [{'name': 'a', 'path': 'p', %s, 'keys': [{'at': 0}, {'at': 1, 'duration': 1, 'ease': "
          "'%s'},"
          "  {'at': 2, 'duration': 0.5, 'ease': '%s', 'wait': 0.5}], 'tracks': {"
          "  'rotation': {'repeat': 'loop', 'keys': [{'time': 0, 'value': 0}, {'time': 0.7, 'value': 720}]},"
          "  'z': [{'time': 0, 'value': 0}, {'time': 1, 'value': 30, 'ease': '%s'}],"
          "  'scale_y': [{'time': 0, 'value': 1}, {'time': 2, 'value': 2, 'ease': '%s'}],"
          "  'opacity': [{'time': 0, 'value': 0}, {'time': 1, 'value': 1, 'ease': '%s'}]}}]",
          manner, ease, ease, ease, ease, ease));
      int last = (int) swoop_actor_count_copies (swoop_scene_actor (baking->job.scene, 0)) - 1;

      g_test_message ("%s with %s", ease, manner);
      check_copy ((SwoopBakedCopy){ &baking->job, 0, last }, (SwoopSpan){ 0, 6, 60 });
      check_copy ((SwoopBakedCopy){ &baking->job, 0, 0 }, (SwoopSpan){ 599, 602, 60 });
      check_copy ((SwoopBakedCopy){ &baking->job, 0, 0 }, (SwoopSpan){ 3599, 3602, 60 });
    }
}

static void
test_few_keys (void)
{
  g_autoptr (Baking) baking = baking_new (swoop_test_scene (
      "'paths': [{'name': 'p', 'nodes': [{'x': 0, 'y': 7}, {'x': 200, 'y': 7}]}],"
      "'actors': [{'name': 'a', 'path': 'p', 'start': 1, 'tracks': {'rotation': {'repeat': 'loop',"
      "  'keys': [{'time': 0, 'value': 0}, {'time': 1, 'value': 360}]}}}]"));
  SwoopBakedCopy baked = { &baking->job };
  SwoopSpan span = { 0, 4, 60 };
  g_autoptr (GArray) x = swoop_bake (baked, SWOOP_BAKE_X, span, SWOOP_KEYS_EASED),
                     y = swoop_bake (baked, SWOOP_BAKE_Y, span, SWOOP_KEYS_EASED),
                     spin = swoop_bake (baked, SWOOP_BAKE_ROTATION, span, SWOOP_KEYS_EASED);

  g_assert_cmpuint (x->len, ==, 4);
  g_assert_cmpuint (y->len, ==, 1);
  g_assert_cmpfloat (swoop_keyframe (y, 0)->value[0], ==, 7);
  g_assert_cmpuint (spin->len, ==, 5);
  g_assert_cmpfloat_with_epsilon (swoop_keyframe (spin, 4)->value[0], 1080, 1e-4);
}

static void
test_cycles (void)
{
  g_autoptr (Baking) baking = baking_new (swoop_test_scene (
      "'paths': [{'name': 'p', 'nodes': [{'x': 0, 'y': 0}, {'x': 200, 'y': 0}, {'x': 200, 'y': 400}]}],"
      "'actors': [{'name': 'a', 'path': 'p', 'start': 0.5, 'repeat': 'loop', 'loop_from': 1,"
      "  'keys': [{'at': 0}, {'at': 1}, {'at': 2}], 'tracks': {"
      "  'x': {'repeat': 'loop', 'keys': [{'time': 0, 'value': 0}, {'time': 3, 'value': 9}]},"
      "  'y': {'repeat': 'loop', 'keys': [{'time': 0, 'value': 0}, {'time': 3.14159, 'value': 9}]}}}]"));
  SwoopBakedCopy baked = { &baking->job };
  double from, period;

  g_assert_true (swoop_bake_find_cycle (baked, SWOOP_BAKE_X, &from, &period));
  g_assert_cmpfloat_with_epsilon (from, 1.5, 1e-9);
  g_assert_cmpfloat_with_epsilon (period, 6, 1e-9);
  g_assert_false (swoop_bake_find_cycle (baked, SWOOP_BAKE_Y, &from, &period));
  g_assert_true (swoop_bake_find_cycle (baked, SWOOP_BAKE_OPACITY, &from, &period));
  g_assert_cmpfloat (period, ==, 0);
}

/* Its position and rotation do repeat, or rest, from when they are said to. */
static void
check_cycles (SwoopBakedCopy baked)
{
  double from, period;

  for (int i = 0; i < 40 && swoop_bake_find_cycle (baked, SWOOP_BAKE_XYZ, &from, &period); i++)
    {
      SwoopPose pose = swoop_baked_copy_pose (baked, from + 0.0123 + i * 0.37);

      check_value (SWOOP_BAKE_XYZ, (double[]){ pose.x, pose.y, pose.z },
                   swoop_baked_copy_pose (baked, from + 0.0123 + i * 0.37 + (period > 0 ? 3 * period : 7.7)));
    }
  for (int i = 0; i < 40 && swoop_bake_find_cycle (baked, SWOOP_BAKE_ROTATION, &from, &period); i++)
    check_value (SWOOP_BAKE_ROTATION,
                 (double[]){ swoop_baked_copy_pose (baked, from + 0.0123 + i * 0.37).rotation },
                 swoop_baked_copy_pose (baked, from + 0.0123 + i * 0.37 + (period > 0 ? 3 * period : 7.7)));
}

static void
test_relations (void)
{
  static const char *const files[] = {
    "details.swoop",           "telling.swoop",        "relations/formation.swoop",
    "relations/turrets.swoop", "relations/lift.swoop", "relations/scroll.swoop"
  };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *path = g_test_build_filename (G_TEST_DIST, "data", files[i], NULL), *text = NULL;
      g_autoptr (Baking) baking = NULL;

      g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
      baking = baking_new (swoop_test_scene_parse (text));
      for (SwoopBakedCopy baked = { &baking->job }; baked.actor < baking->motion.actor_count; baked.actor++)
        {
          baked.copy = swoop_baked_copy_count (baked) - 1;
          if (baked.copy < 0)
            continue;
          g_test_message ("%s of %s", swoop_baked_copy_get_actor (baked)->info.name, files[i]);
          check_copy (baked, (SwoopSpan){ 0, 15, 60 });
          check_cycles (baked);
        }
    }
}

static void
test_limits (void)
{
  g_autoptr (Baking) crowd = baking_new (swoop_test_scene ("'actors': [{'name': 'a', 'copies': 10001}]")),
                     jitter = baking_new (swoop_test_scene (
                         "'actors': [{'name': 'a', 'wiggle': {'amount': 1, 'frequency': 100}}]"));
  g_autoptr (GError) error = NULL;

  g_assert_false (swoop_bake_check_size (&crowd->job, (SwoopSpan){ 0, 1, 60 }, &error));
  g_assert_error (error, SWOOP_ERROR, SWOOP_ERROR_LIMIT);
  g_assert_true (swoop_bake_check_size (&jitter->job, (SwoopSpan){ 0, 600, 60 }, NULL));
  g_assert_false (swoop_bake_check_size (&jitter->job, (SwoopSpan){ 0, 86400, 60 }, NULL));
}

/* The second camera has no spawn, so only its start tells of the cut. The third comes and goes. */
static void
test_view_cuts (void)
{
  static const SwoopCut expected[] = { { 0, 0 }, { 1.23, 1 }, { 2, 2 }, { 3, 1 } };
  g_autoptr (Baking) baking = baking_new (swoop_test_scene (
      "'stage': {'duration': 4}, 'actors': [{'name': 'a', 'x': 0, 'look': {'kind': 'camera'}}, "
      "{'name': 'b', 'x': 100, 'start': 1.23, 'look': {'kind': 'camera'}}, {'name': 'c', 'x': 200, 'start': "
      "2, "
      "'spawn': true, 'look': {'kind': 'camera'}, 'tracks': {'z': [{'time': 1, 'value': 0}]}}]"));
  g_autoptr (GArray) cuts = swoop_export_view_list_cuts (&baking->job);
  g_autoptr (GArray) keys = swoop_bake ((SwoopBakedCopy){ &baking->job, SWOOP_THE_VIEW }, SWOOP_BAKE_X,
                                        swoop_bake_span (&baking->job, 0), SWOOP_KEYS_CUBIC);
  guint index = 0;

  g_assert_cmpuint (cuts->len, ==, G_N_ELEMENTS (expected));
  for (guint i = 0; i < cuts->len; i++)
    {
      double until = i + 1 < cuts->len ? expected[i + 1].time : 4;

      g_assert_cmpfloat_with_epsilon (g_array_index (cuts, SwoopCut, i).time, expected[i].time, 1e-8);
      g_assert_cmpint (g_array_index (cuts, SwoopCut, i).camera, ==, expected[i].camera);
      for (int step = 0; step <= 10; step++)
        {
          double time = swoop_lerp (expected[i].time + 0.002, until - 0.002, step / 10.0);

          g_assert_cmpfloat_with_epsilon (play (keys, SWOOP_BAKE_X, SWOOP_KEYS_CUBIC, time, 0, &index),
                                          100 * expected[i].camera, 0.05);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/baking/every-ease", test_every_ease);
  g_test_add_func ("/baking/few-keys", test_few_keys);
  g_test_add_func ("/baking/cycles", test_cycles);
  g_test_add_func ("/baking/relations", test_relations);
  g_test_add_func ("/baking/limits", test_limits);
  g_test_add_func ("/baking/view-cuts", test_view_cuts);
  return g_test_run ();
}
