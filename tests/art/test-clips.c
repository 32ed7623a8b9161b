/* Which clip and frame the runtime reports. A project's own clips need no image, so most cases have none. */
#include "model/art/swoop-clip-names.h"
#include "model/base/swoop-error.h"
#include "model/compiler/swoop-compiler.h"
#include "tests/support/swoop-test-art.h"
#include "tests/support/swoop-test-motion.h"

#define LINE "'nodes': [{'x': 0, 'y': 0}, {'x': 100, 'y': 0}, {'x': 200, 'y': 0}]"
#define SQUARE \
  "'closed': true, 'nodes': [{'x': 0, 'y': 0}, {'x': 100, 'y': 0}, {'x': 100, 'y': 100}, {'x': 0, 'y': " \
  "100}]"
#define CIRCLE \
  "'closed': true, 'nodes': [{'x': 0, 'y': 0, 'radius': 50}, {'x': 100, 'y': 0, 'radius': 50}, " \
  "{'x': 100, 'y': 100, 'radius': 50}, {'x': 0, 'y': 100, 'radius': 50}]"
#define LOOK(members, clips) "'look': {'file': '/absent.png', " members "'clips': [" clips "]}"
#define GAITS \
  "{'name': 'Walk', 'from': 0, 'to': 3}, {'name': 'idle', 'from': 4, 'to': 5, 'fps': 2}, " \
  "{'name': 'wave', 'from': 8, 'to': 6, 'once': true}"
#define WAY(name, from) "{'name': 'walk_" name "', 'from': " #from "0, 'to': " #from "3}"
#define FOUR_WAYS WAY ("down", 1) "," WAY ("left", 2) "," WAY ("right", 3) "," WAY ("up", 4)
#define EIGHT_WAYS FOUR_WAYS "," WAY ("se", 5) "," WAY ("sw", 6) "," WAY ("nw", 7) "," WAY ("ne", 8)
#define PAUSE "'speed': 100, 'keys': [{'at': 0}, {'at': 1, 'wait': 1.25}, {'at': 2}], "

/* As "clip frame sheet_frame". */
static const char *
shown (const SwoopTestMotion *test, double time)
{
  SwoopPose pose = swoop_test_pose (test, time);
  char *text = g_strdup_printf ("%s %d %d", pose.clip ? pose.clip : "-", pose.frame, pose.sheet_frame);

  g_test_queue_free (text);
  return text;
}

#define assert_shown(test, time, expected) g_assert_cmpstr (shown (test, time), ==, expected)

/* The clips that follow each other up to @until. */
static const char *
list_changes (const SwoopTestMotion *test, double until)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const char *last = NULL;

  for (int step = 0; step < until * 1000; step++)
    {
      const char *clip = swoop_test_pose (test, (step + 0.5) / 1000).clip;

      if (g_strcmp0 (clip, last) != 0)
        g_string_append_printf (text, "%s%s", last ? " " : "",
                                clip + (g_str_has_prefix (clip, "walk_") ? 5 : 0));
      last = clip;
    }
  return g_intern_string (text->str);
}

static void
test_walks_and_idles (void)
{
  g_autoptr (SwoopTestMotion) test = swoop_test_follow (LINE, PAUSE LOOK ("", GAITS));
  g_autoptr (SwoopTestMotion) plain = swoop_test_follow (LINE, "");

  assert_shown (test, 0, "Walk 0 0");
  assert_shown (test, 0.1, "Walk 1 1");
  assert_shown (test, 0.75, "Walk 3 3");
  assert_shown (test, 0.999, "Walk 1 1");
  assert_shown (test, 1, "idle 0 4");
  assert_shown (test, 1.5, "idle 1 5");
  assert_shown (test, 2.1, "idle 0 4");
  assert_shown (test, 2.25, "Walk 0 0");
  assert_shown (test, 3.25, "idle 0 4");
  assert_shown (test, 3.25 + 28800.7, "idle 1 5");
  assert_shown (plain, 0.5, "- 0 0");
}

#define JUMP "{'name': 'Jump', 'from': 10, 'to': 19, 'once': true}"
#define FALL "{'name': 'fall', 'from': 20, 'to': 21}"
#define LEAP "'speed': 100, 'keys': [{'at': 0}, {'at': 1}, {'at': 2, 'jump': 50}], "

static void
test_jumps (void)
{
  g_autoptr (SwoopTestMotion) both =
      swoop_test_follow (LINE, "'repeat': 'ping-pong', " LEAP LOOK ("", GAITS "," JUMP "," FALL));
  g_autoptr (SwoopTestMotion) one =
      swoop_test_follow (LINE, "'repeat': 'ping-pong', " LEAP LOOK ("", GAITS "," JUMP));
  g_autoptr (SwoopTestMotion) neither = swoop_test_follow (LINE, LEAP LOOK ("", GAITS));
  g_autoptr (SwoopTestMotion) later = swoop_test_follow (
      LINE, LOOK ("", GAITS "," JUMP "," FALL) ", 'moves': [{'name': 'm', 'path': 'p', " LEAP
                                               "'from_here': true}]");
  g_autoptr (SwoopTestMotion) down = swoop_test_follow (
      "'nodes': [{'x': 0, 'y': 0}, {'x': 100, 'y': 100}]",
      "'keys': [{'at': 0}, {'at': 1, 'duration': 1, 'jump': 50}], " LOOK ("", JUMP "," FALL));

  g_assert_cmpstr (list_changes (both, 5.2), ==, "Walk Jump fall Jump fall Walk Jump");
  assert_shown (both, 1.499, "Jump 4 14");
  assert_shown (both, 1.5, "fall 0 20");
  assert_shown (one, 1.75, "Jump 7 17");
  assert_shown (one, 2.05, "Jump 0 10");
  g_assert_cmpstr (list_changes (neither, 3), ==, "Walk idle");
  g_assert_cmpstr (list_changes (later, 4), ==, "Walk Jump fall idle");
  assert_shown (down, 0.249, "Jump 2 12");
  assert_shown (down, 0.25, "fall 0 20");
}

static void
test_stands_without_idle (void)
{
  g_autoptr (SwoopTestMotion) walker =
      swoop_test_follow (LINE, PAUSE LOOK ("", "{'name': 'run', 'from': 2, 'to': 5}"));
  g_autoptr (SwoopTestMotion) three =
      swoop_test_follow (LINE, PAUSE LOOK ("", "{'name': 'run', 'from': 2, 'to': 4, 'ping_pong': true}"));
  g_autoptr (SwoopTestMotion) flier =
      swoop_test_follow (LINE, PAUSE LOOK ("", "{'name': 'fly', 'from': 2, 'to': 5}"));

  assert_shown (walker, 1.15, "run 0 2");
  assert_shown (walker, 1.35, "run 0 2");
  assert_shown (three, 0.35, "run 3 3");
  assert_shown (three, 1.25, "run 1 3");
  assert_shown (flier, 1.15, "fly 3 5");
  assert_shown (flier, 1.35, "fly 1 3");
}

static void
test_track (void)
{
  g_autoptr (SwoopTestMotion) test = swoop_test_follow (
      LINE,
      PAUSE LOOK ("", GAITS) ", 'tracks': {'clip': [{'at': 1, 'value': 'wave'}, {'time': 2, 'value': ''}, "
                             "{'time': 2.5, 'value': 'die'}, {'time': 3, 'value': 'walk'}]}");
  g_autoptr (SwoopTestMotion) shape =
      swoop_test_follow (LINE, "'tracks': {'clip': [{'time': 0.5, 'value': 'for the game'}]}");
  g_autoptr (SwoopTestMotion) own = swoop_test_follow (
      SQUARE,
      "'speed': 100, 'repeat': 'loop', " LOOK (
          "", GAITS) ", 'tracks': {'clip': {'repeat': 'loop', 'keys': "
                     "[{'time': 0, 'value': 'idle'}, {'time': 1, 'value': ''}, {'time': 3, 'value': ''}]}}");

  assert_shown (test, 0.55, "Walk 1 1");
  assert_shown (test, 1.05, "wave 0 8");
  assert_shown (test, 1.15, "wave 1 7");
  assert_shown (test, 1.95, "wave 2 6");
  assert_shown (test, 2.05, "idle 0 4");
  assert_shown (test, 2.6, "die 0 4");
  assert_shown (test, 1000.15, "Walk 3 3");
  assert_shown (shape, 0.4, "- 0 0");
  assert_shown (shape, 0.6, "for the game 0 0");
  assert_shown (own, 3000.6, "idle 1 5");
  assert_shown (own, 3004.15, "Walk 1 1");
}

static void
test_directions (void)
{
  g_autoptr (SwoopTestMotion) square = swoop_test_follow (SQUARE, "'speed': 100, " LOOK ("", FOUR_WAYS));
  g_autoptr (SwoopTestMotion) back = swoop_test_follow (
      LINE, "'speed': 200, 'repeat': 'ping-pong', 'orient': 'none', " LOOK ("", FOUR_WAYS));
  g_autoptr (SwoopTestMotion) round = swoop_test_follow (CIRCLE, "'speed': 100, " LOOK ("", EIGHT_WAYS));
  g_autoptr (SwoopTestMotion) flipped = swoop_test_follow (
      SQUARE,
      "'speed': 100, 'orient': 'flip', " LOOK ("", WAY ("down", 1) "," WAY ("side", 2) "," WAY ("up", 3)));
  g_autoptr (SwoopTestMotion) facing = swoop_test_follow (
      LINE, "'speed': 100, 'keys': [{'at': 0}, {'at': 1, 'wait': 1, 'face': -90}, {'at': 2}], " LOOK (
                "", FOUR_WAYS ", {'name': 'IdleUp', 'from': 1}, {'name': 'IdleRight', 'from': 2}"));

  g_assert_cmpstr (list_changes (square, 5), ==, "right down left up");
  assert_shown (square, 1.05, "walk_down 2 12"); /* the step carries on round the corner */
  g_assert_cmpstr (list_changes (back, 4), ==, "right left right left");
  g_assert_cmpstr (list_changes (round, 3.14), ==, "ne right se down sw left nw up ne");
  g_assert_cmpstr (list_changes (flipped, 5), ==, "side down side up");
  g_assert_cmpstr (list_changes (facing, 4), ==, "right IdleUp right IdleRight");
}

static void
test_no_flicker (void)
{
  /* Headings of 39° and 51° by turns, then 70°. */
  g_autoptr (SwoopTestMotion) zigzag = swoop_test_follow (
      "'nodes': [{'x': 0, 'y': 0}, {'x': 50, 'y': 40}, {'x': 90, 'y': 90}, {'x': 140, 'y': 130}, "
      "{'x': 180, 'y': 180}, {'x': 200, 'y': 235}]",
      LOOK ("", FOUR_WAYS));
  g_autoptr (SwoopTestMotion) diamond =
      swoop_test_follow ("'closed': true, 'nodes': [{'x': 0, 'y': 0}, {'x': 70, 'y': 70}]",
                         "'repeat': 'loop', " LOOK ("", FOUR_WAYS));

  g_assert_cmpstr (list_changes (zigzag, 2), ==, "right down");
  g_assert_cmpstr (swoop_test_pose (zigzag, 1.27).clip, ==, "walk_right");
  g_assert_cmpstr (list_changes (diamond, 1.9), ==, "right left right left");
}

/* A frame is a quarter of the stride, however the speed changes, and forwards on the way back too. */
static void
test_stride (void)
{
  g_autoptr (SwoopTestMotion) test =
      swoop_test_follow (LINE, "'keys': [{'at': 0}, {'at': 2, 'duration': 2, 'ease': 'cubic-in-out'}, {'at': "
                               "0, 'duration': 1}], " LOOK ("'stride': 32, ", GAITS));

  for (int step = 1; step < 3000; step++)
    {
      SwoopPose pose = swoop_test_pose (test, step / 1000.0);
      double quarters = (step <= 2000 ? pose.x : 400 - pose.x) / 8;

      if (fabs (quarters - round (quarters)) > 0.003)
        g_assert_cmpint (pose.frame, ==, (int) quarters % 4);
    }
}

/* Across every seam each frame is followed by the next, and lasts within 2% of what it should. */
static void
check_even_steps (const char *path, const char *actor, double from, double seconds)
{
  g_autoptr (SwoopTestMotion) test = swoop_test_follow (path, actor);
  int last = swoop_test_pose (test, from).frame, since = -1, changes = 0;

  for (int step = 0; step < 80000; step++)
    {
      int frame = swoop_test_pose (test, from + step / 2000.0).frame;

      if (frame == last)
        continue;
      g_assert_cmpint (frame, ==, (last + 1) % 4);
      if (since >= 0)
        g_assert_cmpfloat_with_epsilon ((step - since) / 2000.0, seconds, 0.02 * seconds);
      last = frame;
      since = step;
      changes++;
    }
  g_assert_cmpint (changes, >, 100);
}

static void
test_seams (void)
{
  for (int hour = 0; hour <= 8; hour += 8)
    {
      check_even_steps (SQUARE, "'speed': 93, 'repeat': 'loop', " LOOK ("", FOUR_WAYS), hour * 3600, 0.1);
      check_even_steps (CIRCLE, "'speed': 80, 'repeat': 'loop', " LOOK ("'stride': 37, ", EIGHT_WAYS),
                        hour * 3600, 37 / 4.0 / 80);
      check_even_steps (LINE, "'speed': 80, 'repeat': 'ping-pong', " LOOK ("'stride': 37, ", GAITS),
                        hour * 3600, 37 / 4.0 / 80);
    }
}

static void
test_copies_and_turning (void)
{
  g_autoptr (SwoopTestMotion) wave =
      swoop_test_follow (LINE, PAUSE "'copies': {'count': 2, 'interval': 0.5}, " LOOK ("", GAITS));
  g_autoptr (SwoopTestMotion) turning =
      swoop_test_follow (SQUARE, "'speed': 100, 'turn_rate': 90, 'stop_to_turn': true, " LOOK ("", GAITS));
  SwoopPose pose;

  swoop_motion_copy_pose (&wave->motion, 0, 1, 1.25, NULL, &pose);
  g_assert_cmpstr (pose.clip, ==, "Walk");
  g_assert_cmpint (pose.frame, ==, 3);
  assert_shown (turning, 1.6, "idle 1 5");
  assert_shown (turning, 2.15, "Walk 1 1");
}

static void
test_frame_times (void)
{
  g_autofree char *actor = g_strdup_printf (
      "'look': {'file': '%s'}",
      swoop_test_write_json (
          swoop_test_scratch ("s.json", NULL),
          "{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 8, 'h': 8}, 'duration': 50}, "
          "{'frame': {'x': 8, 'y': 0, 'w': 8, 'h': 8}, 'duration': 300}, "
          "{'frame': {'x': 16, 'y': 0, 'w': 8, 'h': 8}, 'duration': 100}], 'meta': {'frameTags': ["
          "{'name': 'run', 'from': 0, 'to': 2, 'direction': 'pingpong'}, "
          "{'name': 'stand', 'from': 0, 'to': 1, 'direction': 'reverse', 'repeat': '2'}]}}"));
  g_autoptr (SwoopTestMotion) test = NULL;

  swoop_test_write_sheet (swoop_test_scratch ("s.png", NULL), 3, 1, 8, 0);
  test = swoop_test_follow (LINE, actor);
  assert_shown (test, 0.049, "run 0 0");
  assert_shown (test, 0.349, "run 1 1");
  assert_shown (test, 0.35, "run 2 2");
  assert_shown (test, 0.749, "run 3 1");
  assert_shown (test, 0.75, "run 0 0");
  assert_shown (test, 1.29, "stand 0 1");
  assert_shown (test, 1.31, "stand 1 0");
  assert_shown (test, 1.36, "stand 2 1");
  assert_shown (test, 100, "stand 3 0");
}

static void
test_names (void)
{
  static const struct
  {
    const char *names, *moving, *resting;
    guint ways;
  } cases[] = {
    { "attack|Run|IDLE", "Run", "IDLE" },
    { "walk_attack|run|stand", "run", "stand" },
    { "hero/walk|hero/idle", "hero/walk", "hero/idle" },
    { "WalkNorth|WalkSouth|WalkEast|WalkWest", "walk", "walk", 4 },
    { "walkleft|walkright|idle", "walk", "idle", 2 },
    { "up|down|left|right", "move", "move", 4 },
    { "run n|run ne|run e|run-down-right|run_s|run_sw|run_w|runUpLeft", "run", "run", 8 },
    { "spin|glow", "spin", "spin" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (GStrv) names = g_strsplit (cases[i].names, "|", -1);
      g_autoptr (GArray) clips = g_array_new (FALSE, FALSE, sizeof (SwoopSheetClip));
      g_autoptr (SwoopClipSets) sets = NULL;
      SwoopGaits gaits;

      for (char **name = names; *name != NULL; name++)
        g_array_append_vals (clips, &(SwoopSheetClip){ g_intern_string (*name) }, 1);
      sets = swoop_clip_sets_new (clips);
      gaits = swoop_clip_sets_choose_gaits (sets, &(SwoopSprite){ 0 });
      g_assert_cmpstr (gaits.moving->name, ==, cases[i].moving);
      g_assert_cmpstr (gaits.resting->name, ==, cases[i].resting);
      g_assert_cmpuint (gaits.moving->way_count, ==, cases[i].ways);
    }
}

/* Whatever the timing, the clip agrees with the motion that the same runtime reports. */
static void
test_random_trips (void)
{
  static const char *const eases[] = { "linear", "sine-in-out", "back-out", "bounce-out", "smooth", "hold" };
  static const char *const repeats[] = { "once", "loop", "ping-pong" };
  static const char *const ways[] = { "walk_right", "walk_down", "walk_left", "walk_up", NULL };
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (int round = 0; round < 150; round++)
    {
      g_autoptr (GString) actor = g_string_new ("'keys': [{'at': 0}");
      g_autoptr (SwoopTestMotion) test = NULL;

      for (int key = 1, count = g_rand_int_range (rand, 2, 5); key <= count; key++)
        g_string_append_printf (actor, ", {'at': %d.%d, 'duration': 1.%d, 'wait': %d, 'ease': '%s'}",
                                g_rand_int_range (rand, 0, 4), key, g_rand_int_range (rand, 0, 99),
                                g_rand_boolean (rand),
                                eases[g_rand_int_range (rand, 0, G_N_ELEMENTS (eases))]);
      g_string_append_printf (actor,
                              "], 'repeat': '%s', 'loop_from': %d, " LOOK ("'stride': %d, ", FOUR_WAYS
                                                                           ", {'name': 'idle', 'from': 0}"),
                              repeats[round % 3], g_rand_boolean (rand), 20 * g_rand_boolean (rand));
      test = swoop_test_follow (round % 2 ? SQUARE : CIRCLE, actor->str);
      for (int sample = 0; sample < 400; sample++)
        {
          double time = g_rand_double_range (rand, 0, sample % 2 ? 30 : 30000);
          SwoopPose pose = swoop_test_pose (test, time);
          gboolean moving = swoop_test_pose (test, time + 1e-7).distance != pose.distance;
          int way = 0;

          while (ways[way] != NULL && !g_str_equal (ways[way], pose.clip))
            way++;
          if (moving ? way == 4 || fabs (remainder (pose.rotation - 90 * way, 360)) > 53
                     : way < 4 && hypot (pose.velocity_x, pose.velocity_y) == 0)
            g_error ("%s at %.9f, facing %g: %s", pose.clip, time, pose.rotation, actor->str);
        }
    }
}

static void
test_limit (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene (
      "'paths': [{'name': 'p', " LINE
      "}], 'actors': [{'name': 'a', 'path': 'p', 'speed': 0.01, " LOOK ("'fps': 1000, ", GAITS) "}]");
  g_autoptr (GError) error = NULL;

  g_assert_null (swoop_compile (scene, 0.01, &error));
  g_assert_error (error, SWOOP_ERROR, SWOOP_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clips/walks-and-idles", test_walks_and_idles);
  g_test_add_func ("/clips/stands-without-idle", test_stands_without_idle);
  g_test_add_func ("/clips/jumps", test_jumps);
  g_test_add_func ("/clips/track", test_track);
  g_test_add_func ("/clips/directions", test_directions);
  g_test_add_func ("/clips/no-flicker", test_no_flicker);
  g_test_add_func ("/clips/stride", test_stride);
  g_test_add_func ("/clips/seams", test_seams);
  g_test_add_func ("/clips/copies-and-turning", test_copies_and_turning);
  g_test_add_func ("/clips/frame-times", test_frame_times);
  g_test_add_func ("/clips/names", test_names);
  g_test_add_func ("/clips/random-trips", test_random_trips);
  g_test_add_func ("/clips/limit", test_limit);
  return g_test_run ();
}
