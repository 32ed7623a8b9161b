/* All of a player's poses at once take short cuts, and must be those that it gives one at a time. */
#include "tests/support/swoop-test-motion.h"

#define PATHS \
  "'paths': [{'name': 'line', " SWOOP_TEST_LINE "}, {'name': 'square', " SWOOP_TEST_SQUARE "}, " \
  "{'name': 'curl', 'nodes': [{'x': 0, 'y': 0, 'out': [300, 200]}, {'x': 90, 'y': 10, 'in': [-300, 200]}]}]"

#define HELD(value) \
  "{'repeat': 'loop', 'keys': [{'time': 0, 'value': 1}, {'time': 0.4, 'value': " #value \
  ", 'ease': 'hold'}, " \
  "{'time': 0.7, 'value': 1, 'ease': 'hold'}]}"

#define FRAMES 80

static const char *const trips[] = {
  "'path': 'curl'",
  "'path': 'curl', 'repeat': 'ping-pong', 'spawn': true",
  "'path': 'curl', 'repeat': 'loop', 'speed': 600",
  "'path': 'square', 'repeat': 'loop', 'speed': 500",
  "'path': 'line', 'repeat': 'ping-pong', 'speed': 400, 'orient': 'flip'",
  "'path': 'line', 'spawn': true, 'orient': 'none', 'wiggle': {'amount': 5}",
  "'path': 'curl', 'tracks': {'x': " HELD (9) "}",
  "'path': 'curl', 'repeat': 'loop', 'tracks': {'z': " HELD (9) ", 'rotation': " HELD (40) "}",
  "'path': 'curl', 'tracks': {'scale_y': " HELD (-2) ", 'opacity': " HELD (0.5) "}",
  "'x': 30, 'tracks': {'rotation': [{'time': 0, 'value': 0}, {'time': 3, 'value': 900}]}",
};

static void
assert_same_pose (const SwoopPose *a, const SwoopPose *b)
{
#define ASSERT_NEAR(field) g_assert_cmpfloat_with_epsilon (a->field, b->field, 1e-9)
#define ASSERT_SAME(field) g_assert_cmpint (a->field, ==, b->field)
  ASSERT_SAME (actor);
  ASSERT_SAME (copy);
  ASSERT_NEAR (x);
  ASSERT_NEAR (y);
  ASSERT_NEAR (z);
  ASSERT_NEAR (rotation);
  ASSERT_NEAR (scale_x);
  ASSERT_NEAR (scale_y);
  ASSERT_NEAR (opacity);
  ASSERT_NEAR (zoom);
  ASSERT_NEAR (distance);
  ASSERT_NEAR (velocity_x);
  ASSERT_NEAR (velocity_y);
  ASSERT_NEAR (velocity_z);
  ASSERT_NEAR (progress);
  ASSERT_NEAR (tint_r);
  ASSERT_NEAR (tint_g);
  ASSERT_NEAR (tint_b);
  ASSERT_SAME (visible);
  ASSERT_SAME (jumped);
  ASSERT_SAME (frame);
  ASSERT_SAME (sheet_frame);
  ASSERT_SAME (move);
  g_assert_cmpstr (a->clip, ==, b->clip);
}

/* Mostly a frame, but also a pause, a step back and a long one. */
static double
choose_step (GRand *random, int frame)
{
  if (frame % 20 == 5)
    return 0;
  if (frame % 20 == 10)
    return -0.02;
  return g_rand_double_range (random, 0, frame % 20 == 15 ? 0.5 : 0.05);
}

/* Returns how many poses jumped in a step. */
static int
compare_frames (const SwoopMotion *motion, double start, const SwoopPlacement *placement)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree SwoopPose *poses = NULL;
  SwoopNote notes[4];
  SwoopPlayer player;
  int count, jumps = 0;

  swoop_player_init (&player, motion, SWOOP_ALL_ACTORS);
  swoop_player_set_memory (&player, notes, G_N_ELEMENTS (notes), 10);
  swoop_player_seek (&player, start);
  player.placement = *placement;
  count = swoop_player_count_poses (&player);
  poses = g_new (SwoopPose, count);
  for (int frame = 0; frame < FRAMES; frame++)
    {
      if (frame == FRAMES - 5)
        g_assert_cmpint (swoop_player_stop (&player, 0, 0), ==, SWOOP_OK);
      swoop_player_advance (&player, choose_step (random, frame), NULL, NULL);
      memset (poses, 0x55, count * sizeof *poses);
      g_assert_cmpint (swoop_player_poses (&player, poses, count, NULL, 0), ==, SWOOP_OK);
      for (int i = 0; i < count; i++)
        {
          SwoopPose alone;

          g_assert_cmpint (swoop_player_pose (&player, poses[i].actor, poses[i].copy, &alone), ==, SWOOP_OK);
          assert_same_pose (&poses[i], &alone);
          jumps += frame > 0 && alone.jumped;
        }
    }
  return jumps;
}

/* Takes over @scene. */
static int
compare_scene (SwoopScene *scene)
{
  static const SwoopPlacement as_drawn = { 0 }, placed = { 40, -30, 35, 1.5, TRUE, SWOOP_ANCHOR_FIRST_POINT };
  g_autoptr (SwoopTestMotion) test = swoop_test_motion_new (scene);

  return compare_frames (&test->motion, -0.1, &as_drawn) + compare_frames (&test->motion, 0.5, &placed) +
         compare_frames (&test->motion, 28800, &as_drawn);
}

static void
test_copies (void)
{
  int jumps = 0;

  for (guint i = 0; i < G_N_ELEMENTS (trips); i++)
    jumps += compare_scene (swoop_test_scene (PATHS ", 'actors': [{'name': 'Close', %s, 'copies': {'count': "
                                                    "20, 'interval': 0.01, 'offset': [1, 2], 'mirror': 50}}, "
                                                    "{'name': 'Slotted', 'path': 'line', 'copies': {'count': "
                                                    "4, 'interval': 0.01, 'slots': [[5, 5], [9, 9]]}}]",
                                              trips[i]));
  g_assert_cmpint (jumps, >, 100);
}

static void
test_riders (void)
{
  static const char *const inherited[] = { "['rotation', 'scale', 'opacity']", "['scale']", "['rotation']" };
  const guint count = G_N_ELEMENTS (trips);
  int jumps = 0;

  for (guint i = 0; i < 2 * count; i++)
    jumps += compare_scene (swoop_test_scene (
        PATHS ", 'actors': [{'name': 'Boss', %s, 'copies': {'mirror': 50}}, "
              "{'name': 'Rider', %s, 'parent': {'actor': 'Boss', 'inherit': %s, 'delay': %ue-1}, "
              "'copies': {'count': 6, 'interval': 0.01}}]",
        trips[i % count], trips[(3 * i + i / count) % count], inherited[i % 3], i % 2));
  g_assert_cmpint (jumps, >, 100);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/troops/copies", test_copies);
  g_test_add_func ("/troops/riders", test_riders);
  return g_test_run ();
}
