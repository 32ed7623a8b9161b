/* What a game tells a player: positions, calls and stops, and how it remembers them. */
#include "model/project/swoop-project.h"
#include "tests/support/swoop-test-motion.h"

#include <math.h>

#define NOTES 512
#define POSES 11

/* The actors of telling.swoop. */
enum
{
  HERO,
  GRID,
  SHIPS,
  BOSS,
  TURRETS,
  GUARD,
  MINE
};

#define assert_ok(call) g_assert_cmpint ((call), ==, SWOOP_OK)

typedef struct
{
  SwoopTestMotion *test;
  SwoopPlayer player;
  SwoopNote notes[NOTES];
  GString *log; /* the events delivered, each as actor.copy:name@time, with "/" before the name of a move that
                   ended */
} Game;

static Game *
game_new (SwoopScene *scene, double window)
{
  Game *game = g_new (Game, 1);

  game->test = swoop_test_motion_new (scene);
  game->log = g_string_new (NULL);
  swoop_player_init (&game->player, &game->test->motion, SWOOP_ALL_ACTORS);
  assert_ok (swoop_player_set_memory (&game->player, game->notes, NOTES, window));
  return game;
}

static void
game_free (Game *game)
{
  swoop_test_motion_free (game->test);
  g_string_free (game->log, TRUE);
  g_free (game);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Game, game_free)

static Game *
open_level (double window)
{
  g_autofree char *text = swoop_test_read (swoop_test_data ("telling.swoop"));
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return game_new (swoop_project_parse (bytes, NULL, NULL), window);
}

static Game *
open_actors (const char *actors)
{
  return game_new (
      swoop_test_scene ("'paths': [{'name': 'line', " SWOOP_TEST_LINE
                        "}, {'name': 'square', " SWOOP_TEST_SQUARE "}, "
                        "{'name': 'down', 'nodes': [{'x': 0, 'y': 0}, {'x': 0, 'y': 100}]}], 'actors': [%s]",
                        actors),
      10);
}

static void
log_event (const SwoopEvent *event, void *log)
{
  g_string_append_printf (log, "%d.%d:%s%s@%.0f ", event->actor, event->copy, event->ended ? "/" : "",
                          event->name, event->time * 1000 + 1e-3);
}

static void
play_to (Game *game, double time)
{
  assert_ok (swoop_player_advance (&game->player, time - game->player.time, log_event, game->log));
}

static SwoopPose
get_pose (const Game *game, int actor, int copy)
{
  SwoopPose pose;

  assert_ok (swoop_player_pose (&game->player, actor, copy, &pose));
  return pose;
}

static SwoopVec
get_place (const Game *game, int actor, int copy)
{
  SwoopPose pose = get_pose (game, actor, copy);

  return swoop_vec (pose.x, pose.y);
}

static SwoopVec
get_past_place (const Game *game, int actor, double time)
{
  SwoopPose pose;

  assert_ok (swoop_player_pose_at (&game->player, actor, 0, time, &pose));
  return swoop_vec (pose.x, pose.y);
}

static void
assert_same_poses (const SwoopPose *poses, const SwoopPose *expected)
{
  for (int i = 0; i < POSES; i++)
    {
      swoop_assert_near (swoop_vec (poses[i].x, poses[i].y), expected[i].x, expected[i].y, 1e-6);
      g_assert_cmpfloat_with_epsilon (poses[i].rotation, expected[i].rotation, 1e-6);
      g_assert_cmpint (poses[i].move, ==, expected[i].move);
      g_assert_cmpint (poses[i].visible, ==, expected[i].visible);
    }
}

static void
assert_same_games (const Game *a, const Game *b)
{
  SwoopPose poses[2][POSES];

  assert_ok (swoop_player_poses (&a->player, poses[0], POSES, NULL, 0));
  assert_ok (swoop_player_poses (&b->player, poses[1], POSES, NULL, 0));
  assert_same_poses (poses[0], poses[1]);
}

static void
test_positions (void)
{
  g_autoptr (Game) game = open_level (10);
  SwoopPlayer *player = &game->player;

  swoop_assert_near (get_place (game, HERO, 0), 300, 400, 1e-9);
  assert_ok (swoop_player_set_position (player, HERO, 0, 0));
  assert_ok (swoop_player_set_position (player, HERO, 100, 0));
  swoop_assert_near (get_place (game, HERO, 0), 0, 0, 1e-9);
  play_to (game, 1);
  swoop_assert_near (get_past_place (game, HERO, 0.25), 25, 0, 1e-9);
  g_assert_cmpfloat_with_epsilon (get_pose (game, HERO, 0).velocity_x, 100, 1e-9);

  /* It has been held for two seconds, and no new position changes those. */
  play_to (game, 3);
  assert_ok (swoop_player_set_position (player, HERO, 100, 50));
  play_to (game, 4);
  swoop_assert_near (get_past_place (game, HERO, 2.5), 100, 0, 1e-9);
  swoop_assert_near (get_past_place (game, HERO, 3.5), 100, 25, 1e-9);
  g_assert_false (get_pose (game, HERO, 0).jumped);
  assert_ok (swoop_player_set_position_at (player, HERO, 2, 500, 500));
  play_to (game, 5);
  swoop_assert_near (get_past_place (game, HERO, 4), 100, 50, 1e-9);
  swoop_assert_near (get_place (game, HERO, 0), 500, 500, 1e-9);
  g_assert_true (get_pose (game, HERO, 0).jumped);
  swoop_assert_near (get_place (game, MINE, 0), 100, 0, 0.01);

  /* A rewind into a step keeps the part of its line that stays played. */
  assert_ok (swoop_player_seek (player, 3.5));
  play_to (game, 6);
  swoop_assert_near (get_place (game, HERO, 0), 100, 25, 1e-9);
}

static void
test_placement (void)
{
  g_autoptr (Game) game = open_level (10);

  game->player.placement = (SwoopPlacement){ .x = 40, .y = -7, .rotation = 30, .scale = 2, .mirror = TRUE };
  assert_ok (swoop_player_set_position (&game->player, HERO, 123, 45));
  play_to (game, 6);
  swoop_assert_near (get_place (game, MINE, 0), 123, 45, 0.02);
}

static void
test_blend (void)
{
  g_autoptr (Game) game = open_actors ("{'name': 'a', 'path': 'line', 'speed': 100, 'moves': [{'name': "
                                       "'Flee', 'path': 'down', 'on_call': true}]}");
  SwoopPose pose;

  play_to (game, 1);
  assert_ok (swoop_player_call (&game->player, 0, 0, "Flee", &(SwoopCall){ .blend = 1 }));
  pose = get_pose (game, 0, 0);
  swoop_assert_near (swoop_vec (pose.x, pose.y), 100, 0, 1e-6);
  swoop_assert_near (swoop_vec (pose.velocity_x, pose.velocity_y), 100, 0, 1e-6);
  g_assert_cmpfloat_with_epsilon (pose.rotation, 0, 1e-6);

  /* x0 = (100, 0) and v0 = (100, -100), at u = 1/2. */
  play_to (game, 1.5);
  pose = get_pose (game, 0, 0);
  swoop_assert_near (swoop_vec (pose.x, pose.y), 62.5, 37.5, 1e-6);
  g_assert_cmpfloat_with_epsilon (pose.rotation, 45, 1e-6);
  g_assert_true (pose.move == 1 && !pose.jumped);
  g_assert_cmpfloat_with_epsilon (pose.progress, 0.5, 1e-9);
  play_to (game, 3);
  swoop_assert_near (get_place (game, 0, 0), 0, 100, 1e-6);
  assert_ok (swoop_player_call (&game->player, 0, 0, "main", NULL));
  play_to (game, 3.1);
  g_assert_true (get_pose (game, 0, 0).jumped);
  play_to (game, 9);
  g_assert_cmpstr (game->log->str, ==, "0.0:/Flee@2000 0.0:/main@5000 ");
}

/* A call of the first move at the start must play what the compiler made of the order. */
static void
test_order_agrees (void)
{
  g_autoptr (Game) game =
      open_actors ("{'name': 'a', 'path': 'line', 'copies': {'mirror': 50}, 'tracks': {'z': [{'time': 0, "
                   "'value': 9}]}, 'moves': ["
                   "{'name': 'b', 'path': 'square', 'repeat': 'loop', 'times': 2, 'blend': 0.4}, "
                   "{'name': 'c', 'path': 'down', 'from_here': true, 'blend': 2}, {'name': 'rest', 'events': "
                   "[{'name': 'e', 'time': 0.5}]}, "
                   "{'name': 'd', 'path': 'line', 'repeat': 'ping-pong', 'from_here': true}]}");

  assert_ok (swoop_player_call (&game->player, 0, 0, "main", NULL));
  assert_ok (swoop_player_call (&game->player, 0, 1, "main", NULL));
  for (int i = 1; i < 200; i++)
    {
      SwoopPose pose, drawn;

      play_to (game, i * 0.0437);
      pose = get_pose (game, 0, i % 2);
      swoop_motion_copy_pose (&game->test->motion, 0, i % 2, game->player.time, NULL, &drawn);
      swoop_assert_near (swoop_vec (pose.x, pose.y), drawn.x, drawn.y, 0.01);
      g_assert_cmpfloat_with_epsilon (pose.z, drawn.z, 0.01);
      g_assert_cmpfloat_with_epsilon (remainder (pose.rotation - drawn.rotation, 360), 0, 0.05);
      g_assert_cmpint (pose.move, ==, drawn.move);
      g_assert_cmpfloat_with_epsilon (pose.progress, drawn.progress, 1e-9);
    }
}

static void
test_rejoin (void)
{
  g_autoptr (Game) game = open_actors ("{'name': 'a', 'path': 'square', 'speed': 100, 'repeat': 'loop', "
                                       "'events': [{'name': 'early', 'at': 1}, {'name': 'late', 'at': 2}]}");
  SwoopCall how = { .blend = 0.25, .nearest = TRUE, .from_game = TRUE, .x = 160, .y = 30, .velocity_x = -20 };
  SwoopPose pose;

  play_to (game, 0.5);
  assert_ok (swoop_player_call (&game->player, 0, 0, "main", &how));
  pose = get_pose (game, 0, 0);
  swoop_assert_near (swoop_vec (pose.x, pose.y), 160, 30, 1e-6);
  swoop_assert_near (swoop_vec (pose.velocity_x, pose.velocity_y), -20, 0, 1e-6);
  g_assert_cmpfloat_with_epsilon (pose.rotation, 180, 1e-6);
  play_to (game, 1);
  swoop_assert_near (get_place (game, 0, 0), 100, 80, 1e-4);
  play_to (game, 2);
  g_assert_cmpstr (game->log->str, ==, "0.0:late@1200 ");
}

static void
test_dive (void)
{
  g_autoptr (Game) game = open_level (10);
  double leg = hypot (200, 100) / 200;
  SwoopEvent events[4];
  SwoopVec slot;

  assert_ok (swoop_player_set_position (&game->player, HERO, 50, 500));
  play_to (game, 4);
  slot = get_place (game, SHIPS, 3);
  assert_ok (swoop_player_call (&game->player, SHIPS, 3, "Dive", NULL));
  swoop_assert_near (get_place (game, SHIPS, 3), slot.x, slot.y, 1e-6);
  assert_ok (swoop_player_set_position (&game->player, HERO, 600, 500));
  play_to (game, 4 + leg);
  swoop_assert_near (get_place (game, SHIPS, 3), 50, 500, 0.01);
  play_to (game, 10);
  swoop_assert_near (get_place (game, SHIPS, 3), slot.x, slot.y, 0.01); /* two sways later */

  g_assert_cmpint (swoop_player_list_events (&game->player, SHIPS, 3, 10, NULL, events, 4), ==, 3);
  g_assert_cmpstr (events[0].name, ==, "scream");
  swoop_assert_near (swoop_vec (events[0].x, events[0].y), slot.x, slot.y, 1e-4);
  g_assert_true (events[2].ended && events[2].move == 2 && events[2].copy == 3);
  swoop_assert_contains (game->log->str, "2.3:scream@4000 ");
}

static void
test_circle (void)
{
  g_autoptr (Game) game =
      open_actors ("{'name': 'a', 'copies': {'mirror': 0}, 'moves': [{'name': 'Hop', 'path': 'line', "
                   "'on_call': true, 'from_here': true, 'blend': 0.1, 'then': 'Hop'}]}");
  SwoopEvent events[2];

  assert_ok (swoop_player_call (&game->player, 0, 1, "Hop", NULL));
  g_assert_cmpint (swoop_player_advance (&game->player, 1e9 + 0.5, log_event, game->log), ==,
                   SWOOP_TOO_MANY_EVENTS);
  swoop_assert_near (get_place (game, 0, 1), -200 * (1e9 + 0.5), 0, 0.01);
  g_assert_cmpint (swoop_player_list_events (&game->player, 0, 1e9 + 0.5, 0, NULL, events, 2), ==, 2);
  g_assert_cmpfloat (events[1].time, ==, 1e9 - 1);
}

static void
test_stop (void)
{
  g_autoptr (Game) game = open_actors ("{'name': 'p', 'path': 'square', 'repeat': 'loop', 'copies': 2}, "
                                       "{'name': 'c', 'parent': {'actor': 'p', 'delay': 1}, 'events': "
                                       "[{'name': 'e', 'time': 1}, {'name': 'e', 'time': 2}]}");

  play_to (game, 1);
  assert_ok (swoop_player_stop (&game->player, 0, 1));
  g_assert_false (get_pose (game, 0, 1).visible || get_pose (game, 1, 1).visible);
  g_assert_true (get_pose (game, 0, 0).visible && get_pose (game, 1, 0).visible);
  play_to (game, 3);
  g_assert_cmpstr (game->log->str, ==, "1.0:e@1000 1.1:e@1000 1.0:e@2000 ");
  assert_ok (swoop_player_seek (&game->player, 0.5));
  play_to (game, 3);
  g_assert_true (get_pose (game, 1, 1).visible);
  swoop_assert_contains (game->log->str, "1.1:e@2000 ");
}

static void
test_errors (void)
{
  g_autoptr (Game) game = open_level (1);
  g_autoptr (Game) untold = open_level (1);
  SwoopPlayer *player = &game->player;
  SwoopPose poses[3];

  play_to (game, 2);
  play_to (untold, 2);
  g_assert_cmpint (swoop_player_set_position (player, HERO, NAN, 0), ==, SWOOP_BAD_NUMBER);
  g_assert_cmpint (swoop_player_set_position (player, HERO, 0, INFINITY), ==, SWOOP_BAD_NUMBER);
  g_assert_cmpint (swoop_player_set_position_at (player, HERO, NAN, 0, 0), ==, SWOOP_BAD_NUMBER);
  g_assert_cmpint (swoop_player_set_position (player, BOSS, 0, 0), ==, SWOOP_NOT_LIVE);
  g_assert_cmpint (swoop_player_set_position (player, -1, 0, 0), ==, SWOOP_NO_SUCH_ITEM);
  g_assert_cmpint (swoop_player_call (player, BOSS, 0, "Dive", NULL), ==, SWOOP_NO_SUCH_MOVE);
  g_assert_cmpint (swoop_player_call (player, BOSS, 1, "Hop", NULL), ==, SWOOP_NO_SUCH_ITEM);
  g_assert_cmpint (swoop_player_call (player, BOSS, 0, "Hop", &(SwoopCall){ .blend = NAN }), ==,
                   SWOOP_BAD_NUMBER);
  g_assert_cmpint (
      swoop_player_call (player, BOSS, 0, "Hop", &(SwoopCall){ .from_game = TRUE, .velocity_y = INFINITY }),
      ==, SWOOP_BAD_NUMBER);
  g_assert_cmpint (swoop_player_stop (player, SHIPS, 4), ==, SWOOP_NO_SUCH_ITEM);
  g_assert_cmpint (swoop_player_poses (player, poses, 3, NULL, 0), ==, SWOOP_NO_ROOM);
  g_assert_cmpint (poses[2].actor, ==, SHIPS);
  assert_same_games (game, untold);

  assert_ok (swoop_player_stop (player, GUARD, 0));
  play_to (game, 5);
  g_assert_cmpint (swoop_player_seek (player, 3.9), ==, SWOOP_TOO_FAR_BACK);
  g_assert_cmpint (swoop_player_advance (player, -1.1, NULL, NULL), ==, SWOOP_TOO_FAR_BACK);
  g_assert_cmpfloat (player->time, ==, 5);
  assert_ok (swoop_player_seek (player, 4));
  assert_ok (swoop_player_seek (player, 1));
  g_assert_true (get_pose (game, GUARD, 0).visible);
  assert_ok (swoop_player_set_memory (player, NULL, 0, 0));
  g_assert_cmpint (swoop_player_stop (player, GUARD, 0), ==, SWOOP_NO_ROOM);
}

/* Plays a quarter of a second in @steps steps. The game says the same things at the same times in every run.
 */
static void
play_beat (Game *game, int beat, int steps)
{
  SwoopPlayer *player = &game->player;

  assert_ok (swoop_player_set_position_at (player, HERO, (beat + 1) / 4.0, 300 + 200 * sin (beat),
                                           400 + 90 * cos (0.7 * beat)));
  if (beat % 5 == 4)
    assert_ok (swoop_player_call (player, SHIPS, beat % 3, "Dive", &(SwoopCall){ .blend = 0.3 }));
  if (beat % 31 == 9)
    assert_ok (swoop_player_call (player, BOSS, 0, beat % 2 ? "Hop" : "main", NULL));
  if (beat == 22)
    assert_ok (swoop_player_stop (player, TURRETS, 1));
  for (int step = 1; step <= steps; step++)
    play_to (game, (beat + (double) step / steps) / 4);
}

static void
test_any_step (void)
{
  g_autoptr (Game) coarse = open_level (10), fine = open_level (10);

  for (int beat = 0; beat < 100; beat++)
    {
      play_beat (coarse, beat, 1);
      play_beat (fine, beat, 1 + beat % 17);
      assert_same_games (coarse, fine);
    }
  g_assert_cmpstr (coarse->log->str, ==, fine->log->str);
  swoop_assert_contains (fine->log->str, "3.0:thud@");
}

/* One has little memory and rewinds all the time; the other forgets nothing. */
static void
test_rewinds (void)
{
  g_autoptr (Game) steady = open_level (INFINITY), rewound = open_level (1);

  assert_ok (swoop_player_set_memory (&rewound->player, rewound->notes, 40, 1));
  for (int beat = 0; beat < 300; beat++)
    {
      int back = MIN (beat, beat % 4);

      play_beat (steady, beat, 1);
      play_beat (rewound, beat, 2);
      if (beat % 3 == 0)
        assert_ok (swoop_player_seek (&rewound->player, (beat - back + 0.01) / 4));
      else
        play_to (rewound, (beat - back + 0.01) / 4);
      play_to (rewound, (beat - back + 1) / 4.0);
      for (int again = beat - back + 1; again <= beat; again++)
        play_beat (rewound, again, 3);
      assert_same_games (steady, rewound);
    }
  g_assert_cmpint (steady->player.note_count, >, 300);
}

static void
test_eight_hours (void)
{
  g_autoptr (Game) game = open_level (2);
  SwoopVec locked = { 0 };

  assert_ok (swoop_player_set_memory (&game->player, game->notes, 128, 2));
  for (int beat = 0; beat < 8 * 3600 * 4; beat++)
    {
      g_string_truncate (game->log, 0);
      play_beat (game, beat, 1);
      if (beat == 11)
        locked = get_place (game, HERO, 0);
    }
  swoop_assert_near (get_place (game, MINE, 0), locked.x, locked.y, 0.01);
}

static void
test_all_poses (void)
{
  g_autoptr (Game) game = open_level (10);
  SwoopPose poses[POSES], singly[POSES];
  SwoopScratch scratch[64];

  g_assert_cmpint (swoop_player_count_poses (&game->player), ==, POSES);
  for (int beat = 0; beat < 40; beat++)
    {
      play_beat (game, beat, 1);
      assert_ok (swoop_player_poses (&game->player, poses, POSES, scratch, G_N_ELEMENTS (scratch)));
      for (int i = 0; i < POSES; i++)
        {
          singly[i] = get_pose (game, poses[i].actor, poses[i].copy);
          g_assert_cmpint (singly[i].jumped, ==, poses[i].jumped);
        }
      assert_same_poses (poses, singly);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/telling/positions", test_positions);
  g_test_add_func ("/telling/placement", test_placement);
  g_test_add_func ("/telling/blend", test_blend);
  g_test_add_func ("/telling/order-agrees", test_order_agrees);
  g_test_add_func ("/telling/rejoin", test_rejoin);
  g_test_add_func ("/telling/dive", test_dive);
  g_test_add_func ("/telling/circle", test_circle);
  g_test_add_func ("/telling/stop", test_stop);
  g_test_add_func ("/telling/errors", test_errors);
  g_test_add_func ("/telling/any-step", test_any_step);
  g_test_add_func ("/telling/rewinds", test_rewinds);
  g_test_add_func ("/telling/eight-hours", test_eight_hours);
  g_test_add_func ("/telling/all-poses", test_all_poses);
  return g_test_run ();
}
