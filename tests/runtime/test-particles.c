/* Particles, from a project through the C runtime, against values that are known from the project alone. */
#include "model/compiler/swoop-compiler.h"
#include "model/export/swoop-samples.h"
#include "model/preview/swoop-particle-list.h"
#include "model/preview/swoop-rehearsal.h"
#include "tests/support/swoop-test-motion.h"

#define PATHS \
  "'paths': [{'name': 'shot', 'nodes': [{'x': 0, 'y': 0}, {'x': 300, 'y': 0}]}," \
  "{'name': 'bend', 'nodes': [{'x': 500, 'y': 500}, {'x': 600, 'y': 500}, {'x': 600, 'y': 600}]}," \
  "{'name': 'down', 'nodes': [{'x': 0, 'y': 0}, {'x': 0, 'y': 1000}]}]"
#define BULLET "{'name': 'Bullet', 'template': true, 'path': 'shot', 'speed': 100, 'hit_radius': 2}"
#define GUN(emit) \
  "{'name': 'Gun', 'x': 50, 'y': 50, 'events': [{'name': 'fire', 'time': 1, 'emit': {" emit "}}]}"
#define FIRING(emit) BULLET "," GUN ("'actor': 'Bullet', " emit)

typedef struct
{
  SwoopTestMotion *test;
  SwoopPlayer player;
  SwoopNote notes[64];
  GArray *particles;
} Game;

static SwoopScene *
make_scene (const char *actors)
{
  return swoop_test_scene (PATHS ", 'actors': [%s]", actors);
}

static Game *
game_new (const char *actors)
{
  Game *game = g_new (Game, 1);

  game->test = swoop_test_motion_new (make_scene (actors));
  game->particles = swoop_particle_list_new ();
  swoop_player_init (&game->player, &game->test->motion, SWOOP_ALL_ACTORS);
  swoop_player_set_memory (&game->player, game->notes, G_N_ELEMENTS (game->notes), 5);
  return game;
}

static void
game_free (Game *game)
{
  swoop_test_motion_free (game->test);
  g_array_unref (game->particles);
  g_free (game);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Game, game_free)

static guint
look (Game *game, double time)
{
  g_assert_true (swoop_particle_list_fill (game->particles, &game->player, time, NULL));
  return game->particles->len;
}

static SwoopParticle
get (const Game *game, guint index)
{
  g_assert_cmpuint (index, <, game->particles->len);
  return g_array_index (game->particles, SwoopParticle, index);
}

static void
play_to (Game *game, double time)
{
  g_assert_cmpint (swoop_player_advance (&game->player, time - game->player.time, NULL, NULL), ==, SWOOP_OK);
}

static void
assert_points (Game *game, double time, const SwoopVec *points, guint count)
{
  g_assert_cmpuint (look (game, time), ==, count);
  for (guint i = 0; i < count; i++)
    swoop_assert_near (swoop_vec (get (game, i).x, get (game, i).y), points[i].x, points[i].y, 0.01);
}

#define ASSERT_POINTS(game, time, ...) \
  assert_points ((game), (time), (SwoopVec[]){ __VA_ARGS__ }, G_N_ELEMENTS (((SwoopVec[]){ __VA_ARGS__ })))

static void
test_patterns (void)
{
  g_autoptr (Game) ring = game_new (FIRING ("'count': 4, 'arc': 360"));
  g_autoptr (Game) fan = game_new (FIRING ("'count': 3, 'arc': 90, 'angle': 90"));
  g_autoptr (Game) spiral = game_new (FIRING ("'volleys': 2, 'interval': 0.5, 'spin': 90"));
  g_autoptr (Game) thrown =
      game_new (FIRING ("'angle': 90, 'radius': 10, 'speeds': [1, 2], 'gravity': [40, 0]"));

  ASSERT_POINTS (ring, 2, { 150, 50 }, { 50, 150 }, { -50, 50 }, { 50, -50 });
  g_assert_cmpfloat_with_epsilon (get (ring, 2).rotation, 180, 1e-9);
  g_assert_cmpfloat_with_epsilon (get (ring, 3).rotation, -90, 1e-9);
  g_assert_cmpuint (look (ring, 0.9), ==, 0);
  g_assert_cmpuint (look (ring, 1), ==, 4);
  g_assert_cmpuint (look (ring, 4), ==, 0);
  g_assert_cmpfloat (ring->test->motion.duration, ==, 4);
  ASSERT_POINTS (fan, 2, { 120.71, 120.71 }, { 50, 150 }, { -20.71, 120.71 });
  ASSERT_POINTS (spiral, 2, { 150, 50 }, { 50, 100 });
  g_assert_cmpfloat (spiral->test->motion.duration, ==, 4.5);
  ASSERT_POINTS (thrown, 2, { 70, 160 }, { 70, 260 });
  ASSERT_POINTS (thrown, 3, { 130, 260 });
}

/* More than the runtime works on at once. */
static void
test_large_ring (void)
{
  g_autoptr (Game) game = game_new (FIRING ("'count': 301, 'arc': 360"));
  double x[301], y[301], rotations[301];
  long long ids[301];
  int count;

  g_assert_cmpint (swoop_player_particle_points (&game->player, 2, x, y, NULL, NULL, 200, &count), ==,
                   SWOOP_NO_ROOM);
  g_assert_cmpint (count, ==, 301);
  g_assert_cmpint (swoop_player_particle_points (&game->player, 2, x, y, rotations, ids, 301, &count), ==,
                   SWOOP_OK);
  look (game, 3);
  for (int i = 0; i < count; i++)
    {
      double angle = 2 * G_PI * i / count;

      swoop_assert_near (swoop_vec (x[i], y[i]), 50 + 100 * cos (angle), 50 + 100 * sin (angle), 1e-6);
      g_assert_cmpfloat_with_epsilon (rotations[i], remainder (360.0 * i / count, 360), 1e-6);
      g_assert_cmpint (ids[i], ==, get (game, (guint) i).id);
    }
}

#define POINT_ROOM 4000

static void
assert_points_match (Game *game, double time, int capacity, gboolean wants_ids)
{
  static double x[POINT_ROOM], y[POINT_ROOM], rotations[POINT_ROOM];
  static long long ids[POINT_ROOM];
  int count, alive = (int) look (game, time);

  g_assert_cmpint (swoop_player_particle_points (&game->player, time, x, y, rotations, wants_ids ? ids : NULL,
                                                 capacity, &count),
                   ==, alive > capacity ? SWOOP_NO_ROOM : SWOOP_OK);
  g_assert_cmpint (count, ==, alive);
  for (int i = 0; i < MIN (count, capacity); i++)
    {
      SwoopParticle particle = get (game, (guint) i);

      swoop_assert_near (swoop_vec (x[i], y[i]), particle.x, particle.y, 1e-8);
      g_assert_cmpfloat_with_epsilon (rotations[i], particle.rotation, 1e-8);
      g_assert_true (!wants_ids || ids[i] == particle.id);
    }
}

/* Points alone are found in another way, many volleys at a time. */
static void
test_points_are_the_particles (void)
{
  g_autoptr (Game) game = game_new (
      "{'name': 'Gun', 'path': 'bend', 'repeat': 'ping-pong', 'spawn': true, 'start': 0.5, 'wiggle': "
      "{'amount': 4}, "
      "'copies': {'count': 2, 'interval': 0.4, 'offset': [5, 7], 'mirror': 200}, 'tracks': {"
      "'rotation': {'repeat': 'loop', 'keys': [{'time': 0, 'value': 0}, {'time': 0.7, 'value': 500}]}, "
      "'y': [{'time': 0, 'value': 0}, {'time': 9, 'value': 40}], "
      "'scale_x': [{'time': 0, 'value': 1}, {'time': 7, 'value': -1}]}, 'events': ["
      "{'name': 'a', 'every_seconds': 0.031, 'emit': {'actor': 'Bent', 'count': 3, 'arc': -300, 'speeds': "
      "[1, 2], 'gravity': [3, 9]}}, "
      "{'name': 'b', 'time': 0.2, 'emit': {'actor': 'Bullet', 'count': 4, 'arc': 360, 'volleys': 9, 'spin': "
      "7, 'radius': 5, 'life': 4}}, "
      "{'name': 'c', 'time': 0.3, 'emit': {'actor': 'Bullet', 'count': 2, 'jitter': {'angle': 9}}}, "
      "{'name': 'quiet', 'time': 0.4}]}, "
      "{'name': 'Post', 'orient': 'none', 'path': 'down', 'spawn': true, 'speed': 300, "
      "'tracks': {'scale_y': [{'time': 0, 'value': -1}]}, 'copies': {'mirror': "
      "50}, 'events': ["
      "{'name': 'd', 'every_seconds': 0.5, 'emit': {'actor': 'Bullet', 'volleys': 20, 'angle': 30}}]}, "
      "{'name': 'Bent', 'template': true, 'path': 'bend', 'speed': 100, 'wiggle': {'amount': 3}, "
      "'tracks': {'x': [{'time': 0, 'value': 0}, {'time': 1, 'value': 9}]}}, " BULLET);

  for (int round = 0; round < 40; round++)
    {
      double time = 1 + 0.3 * round + g_test_rand_double_range (0, 0.3);

      if (round == 15)
        game->player.placement = (SwoopPlacement){ 30, 40, 25, 2, TRUE, SWOOP_ANCHOR_FIRST_POINT };
      play_to (game, time);
      g_assert_cmpuint (look (game, time), >, 100);
      if (round > 25)
        swoop_player_remove_particle (&game->player, get (game, (guint) g_test_rand_int_range (0, 100)).id);
      assert_points_match (game, time, POINT_ROOM, FALSE);
      assert_points_match (game, time, POINT_ROOM, TRUE);
      assert_points_match (game, time, g_test_rand_int_range (0, 500), g_test_rand_bit ());
    }
}

static void
test_moving_and_mirrored (void)
{
  g_autoptr (Game) game = game_new (
      "{'name': 'Hook', 'template': true, 'path': 'bend', 'speed': 100},"
      "{'name': 'Ship', 'path': 'shot', 'speed': 100, 'spawn': true, 'copies': {'mirror': 400}, 'events': ["
      "{'name': 'fire', 'at': 1, 'emit': {'actor': 'Hook', 'angle': 90, 'volleys': 2, 'interval': 0.25}}]}");

  /* Each waits at its end for the second volley, and has gone by now. The hook bends to its own right. */
  ASSERT_POINTS (game, 4.5, { 250, 100 }, { 275, 100 }, { 550, 100 }, { 525, 100 });
  g_assert_cmpfloat (get (game, 0).scale_y, ==, 1);
  g_assert_cmpfloat (get (game, 2).scale_y, ==, -1);
  g_assert_cmpfloat_with_epsilon (get (game, 2).rotation, 0, 0.01);
  game->player.placement = (SwoopPlacement){ .x = 10, .scale = 2, .mirror = TRUE };
  ASSERT_POINTS (game, 4.5, { -490, 200 }, { -540, 200 }, { -1090, 200 }, { -1040, 200 });
  g_assert_cmpfloat_with_epsilon (get (game, 0).rotation, 0, 0.01);
}

static void
test_parent_of_template (void)
{
  g_autoptr (Game) game = game_new (
      "{'name': 'Scroll', 'path': 'down', 'speed': 30},"
      "{'name': 'Bullet', 'template': true, 'path': 'shot', 'speed': 100, 'parent': 'Scroll'}," GUN (
          "'actor': 'Bullet'"));

  ASSERT_POINTS (game, 1, { 50, 50 });
  ASSERT_POINTS (game, 2, { 150, 80 });
  g_assert_cmpfloat_with_epsilon (get (game, 0).rotation, 0, 0.01);
}

static void
test_aim_never_changes (void)
{
  g_autoptr (Game) game =
      game_new (FIRING ("'aim': 'Hero'") ", {'name': 'Hero', 'live': true, 'x': 0, 'y': 50}");

  ASSERT_POINTS (game, 2, { -50, 50 });
  swoop_player_set_position (&game->player, 2, 50, 500);
  play_to (game, 1.5);
  /* Far more positions than the player has room for. */
  game->player.window = 0;
  for (int step = 1; step <= 200; step++)
    {
      g_assert_cmpint (swoop_player_set_position (&game->player, 2, step, 0), ==, SWOOP_OK);
      play_to (game, 1.5 + step * 0.1);
      if (step == 15)
        ASSERT_POINTS (game, 3, { 50, 250 });
    }
}

#define SHELLS \
  BULLET ", {'name': 'Shell', 'template': true, 'path': 'shot', 'speed': 300, 'events': [" \
         "{'name': 'burst', 'at': 1, 'emit': {'actor': 'Bullet', 'count': 2, 'arc': 180}}]}," GUN ( \
             "'actor': 'Shell', 'count': 2, 'arc': 360")

static void
test_burst (void)
{
  g_autoptr (Game) game = game_new (SHELLS);

  ASSERT_POINTS (game, 1.5, { 200, 50 }, { -100, 50 });
  ASSERT_POINTS (game, 3, { 350, -50 }, { 350, 150 }, { -250, 150 }, { -250, -50 });
  g_assert_cmpint (get (game, 0).actor, ==, 0);
  g_assert_cmpint (get (game, 0).emitter, ==, 2);
  g_assert_cmpfloat_with_epsilon (get (game, 0).born, 2, 1e-9);
  g_assert_cmpfloat_with_epsilon (game->test->motion.duration, 5, 1e-9);
}

static void
test_removing (void)
{
  g_autoptr (Game) game = game_new (SHELLS);

  play_to (game, 1.5);
  look (game, 1.5);
  swoop_player_remove_particle (&game->player, get (game, 0).id);
  ASSERT_POINTS (game, 1.5, { -100, 50 });
  ASSERT_POINTS (game, 3, { -250, 150 }, { -250, -50 });
  play_to (game, 3);
  swoop_player_clear_particles (&game->player);
  g_assert_cmpuint (look (game, 3), ==, 0);
  swoop_player_seek (&game->player, 2.5);
  g_assert_cmpuint (look (game, 3), ==, 2);
  swoop_player_seek (&game->player, 1.25);
  g_assert_cmpuint (look (game, 3), ==, 4);
}

static void
test_stopping_and_calling (void)
{
  const char *actors = BULLET ", {'name': 'Gun', 'events': [{'name': 'a', 'time': 0, 'emit': {'actor': "
                              "'Bullet', 'volleys': 9, 'interval': 0.25}}],"
                              "'moves': [{'name': 'Rage', 'on_call': true, 'events': [{'name': 'b', 'time': "
                              "0, 'emit': {'actor': 'Bullet', 'angle': 90}}]}]}";
  g_autoptr (Game) stopped = game_new (actors);
  g_autoptr (Game) called = game_new (actors);

  play_to (stopped, 0.3);
  swoop_player_stop (&stopped->player, 1, 0);
  ASSERT_POINTS (stopped, 2, { 200, 0 }, { 175, 0 });
  play_to (called, 0.3);
  swoop_player_call (&called->player, 1, 0, "Rage", NULL);
  ASSERT_POINTS (called, 2, { 200, 0 }, { 175, 0 }, { 0, 170 });
}

static int
count_hits (Game *game, SwoopCircle circle)
{
  SwoopParticle hits[4];
  int count;

  g_assert_cmpint (swoop_player_hits (&game->player, &circle, hits, 4, &count), ==, SWOOP_OK);
  return count;
}

static void
test_hits (void)
{
  g_autoptr (Game) game = game_new (FIRING ("'count': 2, 'arc': 360, 'speeds': [500]"));
  g_autoptr (Game) slow = game_new (FIRING ("'speeds': [0.001]"));
  int count;

  /* They are born, cross the stage and die within one step. */
  play_to (game, 0.99);
  play_to (game, 1.01);
  g_assert_cmpuint (look (game, 1.01), ==, 0);
  g_assert_cmpint (count_hits (game, (SwoopCircle){ 200, 54.9, 3 }), ==, 1);
  g_assert_cmpint (count_hits (game, (SwoopCircle){ 200, 55.1, 3 }), ==, 0);
  g_assert_cmpint (count_hits (game, (SwoopCircle){ 356, 50, 3 }), ==, 0);
  play_to (slow, 2);
  play_to (slow, 2.01);
  g_assert_cmpint (count_hits (slow, (SwoopCircle){ 50, 150, 3 }), ==, 0);
  g_assert_cmpint (count_hits (slow, (SwoopCircle){ 50, 150, 3, .moved_y = 200 }), ==, 1);
  g_assert_cmpint (swoop_player_hits (&slow->player, &(SwoopCircle){ NAN }, NULL, 0, &count), ==,
                   SWOOP_BAD_NUMBER);
}

#define FOUNTAIN \
  BULLET \
  ", {'name': 'Gun', 'copies': 2, 'events': [{'name': 'fire', 'every_seconds': 0.125, 'emit': {" \
  "'actor': 'Bullet', 'count': 50, 'life': 1, 'jitter': {'angle': 20, 'speed': 0.5, 'scale': 0.25}}}]}"

static void
test_jitter_and_ids (void)
{
  g_autoptr (Game) game = game_new (FOUNTAIN);
  g_autoptr (GHashTable) ids = g_hash_table_new (g_int64_hash, g_int64_equal);
  guint bins[4][4] = { { 0 } };

  g_assert_cmpuint (look (game, 36000.0625), ==, 800);
  for (guint i = 0; i < 800; i++)
    {
      SwoopParticle particle = get (game, i);
      double rate = hypot (particle.x, particle.y) / (36000.0625 - particle.born) / 100;

      g_assert_true (g_hash_table_add (ids, &g_array_index (game->particles, SwoopParticle, i).id));
      g_assert_cmpfloat (fabs (particle.rotation), <, 20);
      g_assert_cmpfloat (fabs (rate - 1), <, 0.5);
      g_assert_cmpfloat (fabs (particle.scale_x - 1), <, 0.25);
      bins[(int) ((particle.rotation + 20) / 10)][(int) ((rate - 0.5) * 4)]++;
    }
  /* Fifty are expected in each, give or take seven. */
  for (guint i = 0; i < 16; i++)
    g_assert_cmpint (ABS ((int) bins[i / 4][i % 4] - 50), <, 25);
}

static void
test_removals_are_forgotten (void)
{
  g_autoptr (Game) game = game_new (FOUNTAIN);

  for (int step = 1; step <= 400; step++)
    {
      play_to (game, 2 + step * 0.25);
      g_assert_cmpuint (look (game, game->player.time), ==, 800);
      g_assert_cmpint (swoop_player_remove_particle (&game->player, get (game, 0).id), ==, SWOOP_OK);
      g_assert_cmpuint (look (game, game->player.time), ==, 799);
    }
}

/* A move is an actor of the preview, and none of an export. */
static void
test_preview_scatters_alike (void)
{
  const char *actors = "{'name': 'Other', 'moves': [{'name': 'Next', 'path': 'down'}]}, " FOUNTAIN;
  g_autoptr (Game) game = game_new (actors);
  g_autoptr (SwoopScene) scene = make_scene (actors);
  g_autoptr (SwoopPreview) preview = swoop_preview_new (scene, NULL);
  g_autoptr (GArray) shown = swoop_particle_list_new ();
  SwoopMotion motion;
  SwoopPlayer player = swoop_preview_get_player (preview, 3, &motion);

  swoop_particle_list_fill (shown, &player, 3, NULL);
  g_assert_cmpuint (shown->len, ==, look (game, 3));
  for (guint i = 0; i < shown->len; i++)
    g_assert_cmpfloat (g_array_index (shown, SwoopParticle, i).y, ==, get (game, i).y);
}

/* A game may have saved the ids. */
static void
test_stored_motion (void)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (swoop_test_data ("particles.swoopm"), FALSE, NULL);
  g_autofree char *expected = swoop_test_read (swoop_test_data ("particles.csv"));
  g_autoptr (GString) table = g_string_new (SWOOP_PARTICLES_HEADER);
  g_autoptr (GArray) particles = swoop_particle_list_new ();
  SwoopMotion motion;
  SwoopPlayer player;

  g_assert_cmpint (
      swoop_motion_load (&motion, g_mapped_file_get_contents (file), g_mapped_file_get_length (file)), ==,
      SWOOP_OK);
  swoop_player_init (&player, &motion, SWOOP_ALL_ACTORS);
  swoop_particle_list_fill (particles, &player, 1, NULL);
  for (guint i = 0; i < particles->len; i++)
    swoop_samples_append_particle (table, &motion, 1, &g_array_index (particles, SwoopParticle, i));
  g_assert_cmpstr (table->str, ==, expected);
}

static void
assert_refused (const char *actors, const char *part)
{
  g_autoptr (SwoopScene) scene = make_scene (actors);
  g_autoptr (GError) error = NULL;

  g_assert_null (swoop_compile (scene, 0.01, &error));
  swoop_assert_contains (error->message, part);
}

static void
test_refusals (void)
{
  assert_refused (FIRING ("'count': 100000, 'volleys': 100"), "“Gun” could have 3000000 particles alive");
  assert_refused ("{'name': 'Dot', 'template': true}, " GUN ("'actor': 'Dot'"),
                  "“fire” of “Gun” needs a “life”");
  assert_refused (
      "{'name': 'Dot', 'template': true, 'path': 'shot', 'repeat': 'loop'}, " GUN ("'actor': 'Dot'"),
      "“Dot” never ends");
  assert_refused ("{'name': 'Dot', 'template': true, 'path': 'shot', 'aim': 'Gun'}, " GUN ("'actor': 'Dot'"),
                  "“Dot” is a template");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/particles/patterns", test_patterns);
  g_test_add_func ("/particles/large-ring", test_large_ring);
  g_test_add_func ("/particles/points-are-the-particles", test_points_are_the_particles);
  g_test_add_func ("/particles/moving-and-mirrored", test_moving_and_mirrored);
  g_test_add_func ("/particles/parent-of-template", test_parent_of_template);
  g_test_add_func ("/particles/aim-never-changes", test_aim_never_changes);
  g_test_add_func ("/particles/burst", test_burst);
  g_test_add_func ("/particles/removing", test_removing);
  g_test_add_func ("/particles/stopping-and-calling", test_stopping_and_calling);
  g_test_add_func ("/particles/hits", test_hits);
  g_test_add_func ("/particles/jitter-and-ids", test_jitter_and_ids);
  g_test_add_func ("/particles/removals-are-forgotten", test_removals_are_forgotten);
  g_test_add_func ("/particles/preview-scatters-alike", test_preview_scatters_alike);
  g_test_add_func ("/particles/stored-motion", test_stored_motion);
  g_test_add_func ("/particles/refusals", test_refusals);
  return g_test_run ();
}
