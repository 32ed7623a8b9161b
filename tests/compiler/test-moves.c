/* An actor's order of moves, as the runtime plays it when the game calls none. */
#include "model/base/swoop-error.h"
#include "model/base/swoop-limits.h"
#include "model/compiler/swoop-compiler.h"
#include "model/compiler/swoop-pieces.h"
#include "model/preview/swoop-draw-list.h"
#include "tests/support/swoop-test-accuracy.h"

#define LINE(name, x1, y1, x2, y2) \
  "{'name': '" name "', 'nodes': [{'x': " #x1 ", 'y': " #y1 "}, {'x': " #x2 ", 'y': " #y2 "}]}, "
#define PATHS \
  "'paths': [" LINE ("right", 0, 0, 100, 0) LINE ("down", 100, 0, 100, 100) LINE ("drop", 0, 0, 0, 50) \
      LINE ("on", 100, 0, 200, 0) LINE ("lane", 100, 40, 300, 40) \
          LINE ("left", 100, 0, 0, 0) "{'name': 'square', " SWOOP_TEST_SQUARE "}]"
#define ACTOR PATHS ", 'actors': [{'name': 'a', 'speed': 100, %s}]"

#define BOSS \
  "'paths': [{'name': 'entry', 'nodes': [{'x': 400, 'y': -60, 'out': [90, 60]}, {'x': 380, 'y': 110, 'in': " \
  "[0, -50]}]}, " \
  "{'name': 'ring', 'closed': true, 'nodes': [{'x': 400, 'y': 100, 'in': [-55, 0], 'out': [55, 0]}, " \
  "{'x': 500, 'y': 200, 'in': [0, -55], 'out': [0, 55]}, {'x': 400, 'y': 300, 'in': [55, 0], 'out': [-55, " \
  "0]}, " \
  "{'x': 300, 'y': 200, 'in': [0, 55], 'out': [0, -55]}]}, " \
  "{'name': 'eight', 'closed': true, 'nodes': [{'x': 400, 'y': 100, 'in': [-250, -120], 'out': [250, " \
  "120]}, " \
  "{'x': 400, 'y': 100, 'in': [250, -120], 'out': [-250, 120]}]}, " \
  "{'name': 'exit', 'nodes': [{'x': 0, 'y': 0}, {'x': 0, 'y': -400}]}], " \
  "'actors': [{'name': 'Boss', 'path': 'entry', 'keys': [{'at': 0}, {'at': 1, 'duration': 1}], 'moves': [" \
  "{'name': 'Circle', 'path': 'ring', 'repeat': 'loop', 'times': 2, 'blend': 0.5, " \
  "'keys': [{'at': 0}, {'at': 4, 'duration': 3}]}, " \
  "{'name': 'Rage', 'path': 'eight', 'repeat': 'loop', 'keys': [{'at': 0}, {'at': 2, 'duration': 4}]}, " \
  "{'name': 'Flee', 'path': 'exit', 'on_call': true, 'from_here': true}]}]"

#define LOOK \
  "'look': {'file': '/absent.png', 'clips': [{'name': 'walk', 'from': 0, 'to': 3}, " \
  "{'name': 'idle', 'from': 4, 'to': 4}, {'name': 'wave', 'from': 5, 'to': 6}]}"

static SwoopTestMotion *
play (const char *actor)
{
  return swoop_test_motion_new (swoop_test_scene (ACTOR, actor));
}

static SwoopActorInfo
get_info (const SwoopTestMotion *test)
{
  SwoopActorInfo info;

  swoop_motion_actor_info (&test->motion, 0, &info);
  return info;
}

static SwoopVec
locate (const SwoopTestMotion *test, int actor, int copy, double time)
{
  SwoopPose pose;

  g_assert_cmpint (swoop_motion_copy_pose (&test->motion, actor, copy, time, NULL, &pose), ==, SWOOP_OK);
  return swoop_vec (pose.x, pose.y);
}

static void
test_order (void)
{
  g_autoptr (SwoopTestMotion) test =
      play ("'path': 'right', 'spawn': true, 'moves': [{'name': 'b', 'path': 'down', 'repeat': 'ping-pong', "
            "'times': 2}, {'name': 'c', 'path': 'drop', 'from_here': true}]");

  swoop_assert_pose (test, 4.5, 100, 50, -90);
  swoop_assert_pose (test, 5.25, 100, 25, 90);
  g_assert_cmpfloat_with_epsilon (get_info (test).duration, 5.5, 1e-9);
  g_assert_cmpint (test->motion.actor_count, ==, 1);
  g_assert_true (swoop_test_pose (test, 5.5).visible);
  g_assert_false (swoop_test_pose (test, 5.51).visible);
}

static void
test_blend (void)
{
  g_autoptr (SwoopTestMotion) lane =
      play ("'path': 'right', 'moves': [{'name': 'b', 'path': 'lane', 'blend': 1}]");
  g_autoptr (SwoopTestMotion) corner =
      play ("'path': 'right', 'moves': [{'name': 'b', 'path': 'down', 'blend': 1}]");
  g_autoptr (SwoopTestMotion) cut = play (
      "'path': 'right', 'moves': [{'name': 'b', 'path': 'lane', 'blend': 9}, {'name': 'c', 'path': 'drop', "
      "'from_here': true}]");

  swoop_assert_pose (lane, 1.5, 150, 20, 0);
  swoop_assert_pose (corner, 1.5, 112.5, 37.5, 45);
  swoop_assert_pose (cut, 2, 200, 20, 0);
  swoop_assert_pose (cut, 3.25, 300, 65, 90);
}

/* The end of this path has no handle, and so an infinite curvature. */
static void
test_blend_never_spins (void)
{
  g_autoptr (SwoopTestMotion) test = swoop_test_motion_new (swoop_test_scene (
      "'paths': [" LINE ("on", 200, 0, 600, 0) "{'name': 'p', 'nodes': [{'x': 0, 'y': 0, 'out': [70, 20]}, "
                                               "{'x': 200, 'y': 0}]}], 'actors': [{'name': 'a', 'path': 'p', "
                                               "'moves': [{'name': 'b', 'path': 'on', 'blend': 1}]}]"));

  for (int step = 0; step < 50; step++)
    g_assert_cmpfloat (fabs (swoop_test_pose (test, 1 + step / 40.0).rotation), <, 15);
}

static void
test_boss (void)
{
  g_autoptr (SwoopTestMotion) test = swoop_test_motion_new (swoop_test_scene (BOSS));
  SwoopPose before = swoop_test_pose (test, 1 - 1e-6), after = swoop_test_pose (test, 1 + 1e-6);

  swoop_assert_near (swoop_vec (after.x, after.y), 380, 110, 0.01);
  swoop_assert_near (swoop_vec (after.velocity_x, after.velocity_y), before.velocity_x, before.velocity_y, 2);
  swoop_assert_pose (test, 1.75, 500, 200, 90);
  swoop_assert_pose (test, 6.25, 300, 200, -90);
  swoop_assert_near (locate (test, 0, 0, 8), 587.5, 100, 0.01);
  swoop_assert_near (locate (test, 0, 0, 4010), 212.5, 100, 0.01);
  g_assert_cmpfloat_with_epsilon (get_info (test).duration, 11, 1e-9);
  swoop_test_accuracy (0.01, 1000, BOSS);
  swoop_test_report_accuracy ();
}

static void
call_at (SwoopPlayer *player, int copy, double time, const char *move)
{
  g_assert_cmpint (swoop_player_advance (player, time - player->time, NULL, NULL), ==, SWOOP_OK);
  g_assert_cmpint (swoop_player_call (player, 0, copy, move, NULL), ==, SWOOP_OK);
}

static SwoopVec
locate_later (SwoopPlayer *player, int copy, double seconds)
{
  SwoopPose pose;

  g_assert_cmpint (swoop_player_advance (player, seconds, NULL, NULL), ==, SWOOP_OK);
  g_assert_cmpint (swoop_player_pose (player, 0, copy, &pose), ==, SWOOP_OK);
  return swoop_vec (pose.x, pose.y);
}

static void
test_boss_flees (void)
{
  g_autoptr (SwoopTestMotion) test = swoop_test_motion_new (swoop_test_scene (BOSS));
  SwoopNote notes[4];
  SwoopPlayer player;

  swoop_player_init (&player, &test->motion, SWOOP_ALL_ACTORS);
  swoop_player_set_memory (&player, notes, G_N_ELEMENTS (notes), 10);
  call_at (&player, 0, 12, "Flee");
  swoop_assert_near (locate_later (&player, 0, 1), 587.5, -100, 0.01);
  swoop_assert_near (locate_later (&player, 0, 60), 587.5, -300, 0.01);
}

/* After a call the runtime joins the moves by itself, and must come to what the compiler did. */
static void
test_call_goes_on_as_the_order (void)
{
  g_autoptr (SwoopTestMotion) test = play (
      "'path': 'right', 'wiggle': {'amount': 5}, 'copies': {'mirror': 200, 'slots': [[100, 30], [280, 60]]}, "
      "'moves': [{'name': 'b', 'path': 'square', 'repeat': 'loop', 'times': 2, 'from_here': true, 'blend': "
      "0.5}, "
      "{'name': 'c', 'path': 'drop', 'blend': 3}, "
      "{'name': 'd', 'path': 'lane', 'repeat': 'ping-pong', 'from_here': true}]");

  for (int copy = 0; copy < 2; copy++)
    {
      SwoopNote notes[4];
      SwoopPlayer player;

      swoop_player_init (&player, &test->motion, SWOOP_ALL_ACTORS);
      swoop_player_set_memory (&player, notes, G_N_ELEMENTS (notes), 10);
      call_at (&player, copy, 0, "main");
      for (int step = 1; step < 100; step++)
        {
          SwoopVec compiled = locate (test, 0, copy, step * 0.17);

          swoop_assert_near (locate_later (&player, copy, 0.17), compiled.x, compiled.y, 0.01);
        }
    }
}

static void
test_times (void)
{
  g_autoptr (SwoopTestMotion) test = play ("'path': 'right', 'repeat': 'loop', 'times': 3, 'tracks': "
                                           "{'opacity': [{'time': 0, 'value': 1}, {'time': 1, "
                                           "'value': 0.5}], 'z': {'repeat': 'loop', 'keys': [{'time': 0, "
                                           "'value': 0}, {'time': 2, 'value': 20}]}}");
  g_autoptr (SwoopTestMotion) guard =
      play ("'path': 'right', 'repeat': 'ping-pong', 'times': 2, 'turn_rate': 180, 'stop_to_turn': true");

  swoop_assert_pose (test, 2.5, 50, 0, 0);
  swoop_assert_pose (test, 100.5, 100, 0, 0);
  g_assert_cmpfloat_with_epsilon (swoop_test_pose (test, 100.5).opacity, 0.5, 0.001);
  g_assert_cmpfloat_with_epsilon (swoop_test_pose (test, 100.5).z, 5, 0.01);
  g_assert_cmpfloat_with_epsilon (get_info (test).duration, 3, 1e-9);

  /* It does not stop to turn for a lap that never comes. */
  g_assert_cmpfloat_with_epsilon (get_info (guard).duration, 7, 1e-6);
  swoop_assert_pose (guard, 5.5, 100, 0, 90);
  swoop_assert_near (locate (guard, 0, 0, 9), 0, 0, 0.01);
  g_assert_cmpfloat_with_epsilon (fabs (swoop_test_pose (guard, 9).rotation), 180, 0.05);
}

static void
test_facing (void)
{
  g_autoptr (SwoopTestMotion) slow =
      play ("'path': 'right', 'turn_rate': 180, 'moves': [{'name': 'b', 'path': 'down'}]");
  g_autoptr (SwoopTestMotion) pause =
      play ("'path': 'down', 'moves': [{'name': 'b', 'tracks': {'scale_y': [{'time': 0, 'value': 1}, "
            "{'time': 1, 'value': 3}]}}, "
            "{'name': 'c', 'path': 'left', 'orient': 'flip', 'from_here': true}]");

  swoop_assert_pose (slow, 1.25, 100, 25, 45);
  swoop_assert_pose (pause, 1.5, 100, 100, 90);
  g_assert_cmpfloat_with_epsilon (swoop_test_pose (pause, 1.5).scale_y, 2, 0.001);
  g_assert_cmpfloat (swoop_test_pose (pause, 1.5).scale_x, ==, 1);
  swoop_assert_pose (pause, 2.5, 50, 100, 0);
  g_assert_cmpfloat (swoop_test_pose (pause, 2.5).scale_x, ==, -1);
  g_assert_cmpfloat (swoop_test_pose (pause, 2.5).scale_y, ==, 1);
}

static void
test_events (void)
{
  g_autoptr (SwoopTestMotion) test = play (
      "'path': 'right', 'events': [{'name': 'in', 'time': 0.5}], 'moves': ["
      "{'name': 'b', 'path': 'down', 'repeat': 'loop', 'times': 2, 'events': [{'name': 'lap', 'time': 0}, "
      "{'name': 'top', 'at': 0}, {'name': 'low', 'at': 1}]}, "
      "{'name': 'c', 'on_call': true, 'path': 'on', 'events': [{'name': 'never', 'time': 0}]}, "
      "{'name': 'd', 'path': 'right', 'repeat': 'ping-pong', 'events': [{'name': 'far', 'at': 1}]}]");
  g_autoptr (GString) log = g_string_new (NULL);
  SwoopEvent events[20];
  int count = swoop_motion_list_events (&test->motion, 0, 0, 7, NULL, events, G_N_ELEMENTS (events));

  for (int i = 0; i < count; i++)
    g_string_append_printf (log, "%s@%g ", events[i].name, events[i].time);
  g_assert_cmpstr (log->str, ==, "in@0.5 top@1 lap@1 low@2 top@2 lap@2 low@3 far@4 far@6 ");
}

static void
test_clips (void)
{
  g_autoptr (SwoopTestMotion) test = play (
      "'path': 'right', " LOOK ", 'moves': [{'name': 'b', 'path': 'on'}, {'name': 'c', 'path': 'right', "
      "'tracks': {'clip': [{'time': 0.5, 'value': 'wave'}]}}, {'name': 'd', 'path': 'square', 'repeat': "
      "'loop', 'times': 2}]");

  for (int frame = 0; frame < 25; frame++)
    g_assert_cmpint (swoop_test_pose (test, frame / 10.0 + 0.05).frame, ==, frame % 4);
  g_assert_cmpstr (swoop_test_pose (test, 2.75).clip, ==, "wave");
  g_assert_cmpstr (swoop_test_pose (test, 10.9).clip, ==, "walk");
  g_assert_cmpstr (swoop_test_pose (test, 11.1).clip, ==, "idle");
}

static void
test_slots_and_twins (void)
{
  g_autoptr (SwoopTestMotion) test = play (
      "'path': 'right', 'copies': {'count': 1, 'mirror': 200, 'slots': [[100, 30], [280, 60]]}, 'moves': ["
      "{'name': 'b', 'path': 'right', 'from_here': true}, {'name': 'c', 'path': 'lane', 'blend': 1}]");

  swoop_assert_near (locate (test, 0, 0, 1.5), 150, 30, 0.01);
  swoop_assert_near (locate (test, 0, 1, 1.5), 230, 60, 0.01);
  swoop_assert_near (locate (test, 0, 0, 2.5), 200, 35, 0.01);
  swoop_assert_near (locate (test, 0, 1, 2.5), 190, 50, 0.01);
  swoop_assert_near (locate (test, 0, 1, 4), 100, 40, 0.01);
  g_assert_cmpfloat_with_epsilon (swoop_test_pose (test, 0.5).rotation, atan (0.45) * 180 / G_PI, 0.05);
}

static void
test_instance (void)
{
  g_autoptr (SwoopTestMotion) test = swoop_test_motion_new (swoop_test_scene (
      ACTOR ", 'instances': [{'name': 'i', 'of': 'a', 'start': 1, 'mirror': 200}]",
      "'path': 'right', 'wiggle': {'amount': 5}, 'moves': [{'name': 'b', 'path': 'lane', 'blend': 1}, "
      "{'name': 'c', 'path': 'square', 'from_here': true, 'repeat': 'loop'}]"));

  g_assert_cmpint (test->motion.actor_count, ==, 2);
  for (int step = 0; step < 40; step++)
    {
      SwoopVec point = locate (test, 0, 0, step * 0.23);

      swoop_assert_near (locate (test, 1, 0, 1 + step * 0.23), 400 - point.x, point.y, 1e-6);
    }
  swoop_assert_near (swoop_vec_sub (locate (test, 0, 0, 3.3), locate (test, 0, 0, 7.3)), 0, 0, 1e-6);
}

static void
test_preview (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene (
      ACTOR, "'path': 'right', 'moves': [{'name': 'b', 'path': 'drop', 'from_here': true}]");
  g_autoptr (SwoopScene) draft = swoop_scene_copy (scene);
  g_autoptr (SwoopPreview) preview = swoop_preview_new (scene, NULL), edited = NULL;
  g_autoptr (GArray) drawn = swoop_draw_list_new (preview, 1.25);

  g_assert_cmpuint (drawn->len, ==, 1);
  g_assert_cmpfloat_with_epsilon (preview->duration, 1.5, 1e-9);
  for (guint i = 0; i < 2; i++)
    {
      SwoopPose pose = swoop_preview_actor_pose (swoop_preview_actor (preview, i), 1.25);

      swoop_assert_near (swoop_vec (pose.x, pose.y), 100, 25, 0.01);
    }
  swoop_path_node (swoop_scene_touch_path (draft, swoop_scene_actor (scene, 1)->path_id), 1)->position.y =
      200;
  edited = swoop_preview_new (draft, preview);
  g_assert_cmpfloat_with_epsilon (swoop_preview_actor_pose (swoop_preview_actor (edited, 0), 9).y, 200, 0.01);
}

static SwoopCompiled *
compile (const char *actor)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene (ACTOR, actor);

  return swoop_compile (scene, SWOOP_DEFAULT_TOLERANCE, NULL);
}

static const SwoopCompiledMove *
get_move (const SwoopCompiled *compiled, guint index)
{
  return swoop_detail_move (&((SwoopCompiledActor *) g_ptr_array_index (compiled->actors, 0))->detail, index);
}

static void
test_records (void)
{
  static const int nexts[] = { 2, 0, 3, -1, -1, 6, 5, -1 };
  g_autoptr (SwoopCompiled) compiled = compile (
      "'path': 'right', 'move': 'enter', 'moves': ["
      "{'name': 'back', 'path': 'left', 'on_call': true, 'then': 'enter'}, "
      "{'name': 'laps', 'path': 'square', 'repeat': 'loop', 'times': 2, 'from_here': true, 'blend': 0.5, "
      "'events': [{'name': 'e', 'at': 2}]}, "
      "{'name': 'idle', 'path': 'on', 'repeat': 'ping-pong'}, {'name': 'late', 'path': 'on'}, "
      "{'name': 'step', 'path': 'right', 'on_call': true, 'from_here': true, 'then': 'fall'}, "
      "{'name': 'fall', 'path': 'drop', 'on_call': true, 'from_here': true, 'then': 'step'}, "
      "{'name': 'stuck', 'on_call': true, 'then': 'stuck'}]");
  const SwoopCompiledActor *laps = get_move (compiled, 2)->body;

  for (guint i = 0; i < G_N_ELEMENTS (nexts); i++)
    {
      g_assert_cmpint (get_move (compiled, i)->next, ==, nexts[i]);
      g_assert_cmpfloat_with_epsilon (get_move (compiled, i)->lap, i == 5 || i == 6 ? 1.5 : 0, 1e-9);
      g_assert_cmpint (get_move (compiled, i)->body->repeats, ==, i == 3);
    }
  g_assert_cmpstr (get_move (compiled, 0)->body->name, ==, "enter");
  g_assert_cmpstr (laps->name, ==, "laps");
  g_assert_cmpfloat_with_epsilon (laps->intro + laps->cycle, 8, 1e-9);
  g_assert_cmpuint (laps->once_count, ==, 2);
  swoop_assert_near (swoop_pieces_value (g_ptr_array_index (laps->curves, 0), 4.25), 25, 0, 0.01);
  swoop_assert_near (get_move (compiled, 6)->drift, 100, 50, 1e-9);
}

static void
assert_warns (const char *actor, const char *expected)
{
  g_autoptr (SwoopCompiled) compiled = compile (actor);
  const GPtrArray *warnings = ((SwoopCompiledActor *) g_ptr_array_index (compiled->actors, 0))->warnings;

  g_assert_cmpuint (warnings->len, ==, expected != NULL);
  if (expected != NULL)
    swoop_assert_contains (g_ptr_array_index (warnings, 0), expected);
}

static void
test_warnings (void)
{
  assert_warns ("'path': 'right', 'moves': [{'name': 'b', 'path': 'on'}]", NULL);
  assert_warns ("'path': 'right', 'moves': [{'name': 'b', 'path': 'lane', 'blend': 1}]", NULL);
  assert_warns ("'path': 'right', 'moves': [{'name': 'b', 'path': 'lane'}]",
                "“a” jumps 40 px when its move “b”");
  assert_warns ("'path': 'right', 'copies': {'slots': [[100, 30]]}, 'moves': [{'name': 'b', 'path': 'on'}]",
                "jumps 30 px");
  assert_warns ("'path': 'right', 'repeat': 'loop', 'times': 1", NULL);
  assert_warns ("'path': 'right', 'moves': [{'name': 'b', 'path': 'on', 'repeat': 'loop'}]",
                "“a/b” jumps 100 px");
  assert_warns ("'path': 'square', 'repeat': 'loop', 'moves': [{'name': 'b', 'path': 'on'}]",
                "The move “b” of “a” plays only if the game calls it, because “main” never ends");
  assert_warns ("'path': 'square', 'repeat': 'loop', 'moves': [{'name': 'b', 'path': 'on', 'on_call': true}]",
                NULL);
}

/* An exporter must look past an actor's first move for its paths, tracks and events. */
static void
test_exports (void)
{
  const char *cli = g_getenv ("SWOOP_CLI"), *scene = swoop_test_scratch ("out.tscn", NULL);
  g_autofree char *text =
      g_strdelimit (g_strdup ("{'swoop': 2, 'paths': [" LINE (
                        "right", 0, 0, 100, 0) "{'name': 'square', " SWOOP_TEST_SQUARE "}], "
                                               "'actors': [{'name': 'a', 'path': 'right', 'moves': [{'name': "
                                               "'b', 'path': 'square', 'from_here': true, "
                                               "'repeat': 'loop', 'events': [{'name': 'late', 'at': 1}], "
                                               "'tracks': {'z': [{'time': 0, 'value': 7}]}}]}, "
                                               "{'name': 'second'}]}"),
                    "'", '"');
  const char *project = swoop_test_scratch ("moves.swoop", text);
  SwoopTestRun run =
      SWOOP_TEST_RUN (cli, "export", project, "-f", "svg", "-o", swoop_test_scratch ("out.svg", NULL));
  g_autofree char *written = NULL;

  swoop_assert_contains (run.err, "The z track of");
  g_assert_null (strstr (run.err, "no actor follows"));
  g_assert_cmpint (SWOOP_TEST_RUN (cli, "export", project, "-f", "godot4", "-o", scene).status, ==, 0);
  written = swoop_test_read (scene);
  swoop_assert_contains (written, "z_index");
  swoop_assert_contains (written, "\"late\"");
  swoop_assert_contains (written, "name=\"second\"");
  swoop_assert_contains (SWOOP_TEST_RUN (cli, "info", project).out, "2.5 s, starting at 0 s, loop");
}

static void
assert_refuses (const char *members, const char *expected)
{
  g_autofree char *actor = g_strconcat (
      "'path': 'square', 'repeat': 'loop', 'times': 100000, 'keys': [{'at': 0}, {'at': 4, 'duration': 0.5}]",
      members, NULL);
  g_autoptr (SwoopScene) scene = swoop_test_scene (ACTOR, actor);
  g_autoptr (GError) error = NULL;

  g_assert_null (swoop_compile (scene, SWOOP_DEFAULT_TOLERANCE, &error));
  g_assert_error (error, SWOOP_ERROR, SWOOP_ERROR_LIMIT);
  swoop_assert_contains (error->message, expected);
}

static void
test_limits (void)
{
  assert_refuses ("", "“a” repeats too many times");
  assert_refuses (", 'events': [{'name': 'e', 'at': 1}, {'name': 'f', 'at': 2}]", "fire more than the limit");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/moves/order", test_order);
  g_test_add_func ("/moves/blend", test_blend);
  g_test_add_func ("/moves/blend-never-spins", test_blend_never_spins);
  g_test_add_func ("/moves/boss", test_boss);
  g_test_add_func ("/moves/boss-flees", test_boss_flees);
  g_test_add_func ("/moves/call-goes-on-as-the-order", test_call_goes_on_as_the_order);
  g_test_add_func ("/moves/times", test_times);
  g_test_add_func ("/moves/facing", test_facing);
  g_test_add_func ("/moves/events", test_events);
  g_test_add_func ("/moves/clips", test_clips);
  g_test_add_func ("/moves/slots-and-twins", test_slots_and_twins);
  g_test_add_func ("/moves/instance", test_instance);
  g_test_add_func ("/moves/preview", test_preview);
  g_test_add_func ("/moves/records", test_records);
  g_test_add_func ("/moves/warnings", test_warnings);
  g_test_add_func ("/moves/exports", test_exports);
  g_test_add_func ("/moves/limits", test_limits);
  return g_test_run ();
}
