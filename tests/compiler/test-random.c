/* The promise of docs/accuracy.md on random projects. SWOOP_SEEDS=FIRST-LAST tries other seeds than the
 * usual.
 */
#include "tests/support/swoop-test-accuracy.h"
#include "tests/support/swoop-test-turning.h"

#define PICK(random, choices) ((choices)[g_rand_int_range ((random), 0, G_N_ELEMENTS (choices))])

static const char *const repeats[] = { "once", "loop", "ping-pong" };
static const char *const orients[] = { "path", "path", "path", "flip", "none" };

static gboolean
one_in (GRand *random, int odds)
{
  return g_rand_int_range (random, 0, odds) == 0;
}

/* On a coarse grid, nodes coincide and line up, and handles make cusps. */
static double
pick_coordinate (GRand *random, gboolean coarse)
{
  return coarse ? 100 * g_rand_int_range (random, -2, 3) : g_rand_double_range (random, -400, 400);
}

static void
add_nodes (GString *text, GRand *random, int count)
{
  gboolean coarse = one_in (random, 3);
  double origin = one_in (random, 5) ? 99000 : 0;

  for (int i = 0; i < 6 * count; i += 2)
    {
      double x = pick_coordinate (random, coarse), y = pick_coordinate (random, coarse);

      if (i % 6 == 0)
        g_string_append_printf (text, "%s{'x': %.3f, 'y': %.3f", i > 0 ? "}, " : "", origin + x, y - origin);
      else if (!one_in (random, 3))
        g_string_append_printf (text, ", '%s': [%.3f, %.3f]", i % 6 == 2 ? "in" : "out", x, y);
    }
  g_string_append_c (text, '}');
}

static void
add_place (GString *text, GRand *random, int last)
{
  g_string_append_printf (text, "'at': %.4f",
                          one_in (random, 2) ? g_rand_int_range (random, 0, last + 1)
                                             : g_rand_double_range (random, 0, last));
}

static void
add_ease (GString *text, GRand *random)
{
  if (one_in (random, 3))
    g_string_append (text, ", 'ease': 'smooth'");
  else if (one_in (random, 6))
    for (int i = 0; i < 4; i++)
      g_string_append_printf (text, "%s%.2f%s", i == 0 ? ", 'ease': [" : "",
                              i % 2 ? g_rand_double_range (random, -1, 2)
                                    : g_rand_double_range (random, 0.02, 0.98),
                              i == 3 ? "]" : ", ");
  else if (!one_in (random, 4))
    g_string_append_printf (text, ", 'ease': %s", swoop_test_ease ((guint) g_rand_int_range (random, 0, 33)));
}

static void
add_keys (GString *text, GRand *random, int last_place, gboolean faces)
{
  int count = g_rand_int_range (random, 1, 6);

  g_string_append_printf (text, ", 'loop_from': %d, 'keys': [",
                          one_in (random, 2) ? g_rand_int_range (random, 0, count) : 0);
  for (int i = 0; i < count; i++)
    {
      g_string_append (text, i > 0 ? ", {" : "{");
      add_place (text, random, last_place);
      if (one_in (random, 2))
        g_string_append_printf (text, ", 'duration': %.2f",
                                one_in (random, 6) ? 0 : g_rand_double_range (random, 0.3, 5));
      else if (one_in (random, 2))
        g_string_append_printf (text, ", 'speed': %d", g_rand_int_range (random, 50, 1500));
      if (one_in (random, 3))
        g_string_append_printf (text, ", 'wait': %.2f", g_rand_double_range (random, 0.1, 2));
      if (faces && one_in (random, 2))
        g_string_append_printf (text, ", 'face': %d", g_rand_int_range (random, -360, 360));
      add_ease (text, random);
      g_string_append_c (text, '}');
    }
  g_string_append_c (text, ']');
}

static void
add_track (GString *text, GRand *random, const char *name, double min, double max, int last_place)
{
  if (!one_in (random, 5))
    return;
  swoop_json_separate (text);
  g_string_append_printf (text, "'%s': {", name);
  if (one_in (random, 3))
    g_string_append_printf (text, "'repeat': '%s', ", PICK (random, repeats));
  g_string_append (text, "'keys': [");
  for (int left = g_rand_int_range (random, 1, 5); left > 0; left--)
    {
      g_string_append_printf (text, "{'value': %.3f, ", g_rand_double_range (random, min, max));
      if (one_in (random, 3))
        add_place (text, random, last_place);
      else
        g_string_append_printf (text, "'time': %.1f",
                                one_in (random, 4) ? 0 : g_rand_double_range (random, 0, 8));
      add_ease (text, random);
      g_string_append (text, left > 1 ? "}, " : "}]}");
    }
}

/* Adds a path and opens its actor. Returns the last place that it may use. */
static int
open_actor (GString *text, GRand *random, guint32 seed)
{
  gboolean closed = one_in (random, 2);
  int count = g_rand_int_range (random, 2, 6), last_place = closed ? 3 * count : count - 1;

  g_string_append_printf (text, "'paths': [{'name': 'p', 'data': %u, 'closed': %s, 'nodes': [", seed,
                          closed ? "true" : "false");
  add_nodes (text, random, count);
  g_string_append_printf (text, "]}], 'actors': [{'name': 'a', 'path': 'p', 'repeat': '%s'",
                          PICK (random, repeats));
  return last_place;
}

static void
add_tracks (GString *text, GRand *random, int last_place)
{
  g_string_append (text, ", 'tracks': {");
  add_track (text, random, "x", -200, 200, last_place);
  add_track (text, random, "y", -200, 200, last_place);
  add_track (text, random, "z", -200, 200, last_place);
  add_track (text, random, "rotation", -720, 720, last_place);
  add_track (text, random, "scale_x", -3, 3, last_place);
  add_track (text, random, "scale_y", -3, 3, last_place);
  add_track (text, random, "opacity", 0, 1, last_place);
  add_track (text, random, "zoom", 0.2, 5, last_place);
  g_string_append_c (text, '}');
}

static void
check_seed (guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (GString) text = g_string_new (NULL);
  int last_place = open_actor (text, random, seed);

  g_string_append_printf (text, ", 'orient': '%s'", PICK (random, orients));
  g_string_append_printf (text, ", 'start': %.2f", g_rand_double_range (random, -2, 2));
  add_keys (text, random, last_place, FALSE);
  add_tracks (text, random, last_place);
  swoop_test_accuracy (0.01, 500, "%s}]", text->str);
}

/* Adds a path of its own to @paths, and to @text what an actor and a move both have. */
static void
add_move (GString *paths, GString *text, GRand *random, int number)
{
  gboolean closed = one_in (random, 2);
  int count = g_rand_int_range (random, 2, 5), last_place = closed ? 2 * count : count - 1;
  const char *repeat = PICK (random, repeats);

  g_string_append_printf (paths, "%s{'name': 'p%d', 'closed': %s, 'nodes': [", number > 0 ? ", " : "", number,
                          closed ? "true" : "false");
  add_nodes (paths, random, count);
  g_string_append (paths, "]}");
  g_string_append_printf (text, "{'name': 'm%d', 'path': 'p%d', 'repeat': '%s'", number, number, repeat);
  if (!g_str_equal (repeat, "once") && !one_in (random, 4))
    g_string_append_printf (text, ", 'times': %d", g_rand_int_range (random, 1, 4));
  if (one_in (random, 2))
    g_string_append_printf (text, ", 'speed': %d", g_rand_int_range (random, 100, 800));
  if (one_in (random, 3))
    g_string_append_printf (text, ", 'orient': '%s'", PICK (random, orients));
  if (one_in (random, 2))
    add_keys (text, random, last_place, TRUE);
  else if (one_in (random, 3))
    g_string_append_printf (text, ", 'keys': [{'at': 0}, {'at': 1, 'jump': {'height': 80, 'axis': '%s'}}]",
                            one_in (random, 2) ? "y" : "z");
  if (one_in (random, 2))
    add_tracks (text, random, last_place);
}

static void
add_limits (GString *text, GRand *random)
{
  if (!one_in (random, 3))
    g_string_append_printf (text, ", 'acceleration': %d", g_rand_int_range (random, 50, 2000));
  if (one_in (random, 3))
    g_string_append_printf (text, ", 'cornering': %d", g_rand_int_range (random, 50, 2000));
}

/* The exact evaluator carries no speed from move to move, so @governed moves never begin where the last one
 * ends. */
static void
check_order (guint32 seed, gboolean governed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (GString) paths = g_string_new (NULL), text = g_string_new (NULL);
  int count = g_rand_int_range (random, 0, 4);

  add_move (paths, text, random, 0);
  if (governed)
    add_limits (text, random);
  g_string_append_printf (text, ", 'data': %u, 'start': %.2f, 'moves': [", seed,
                          g_rand_double_range (random, -2, 2));
  for (int number = 1; number <= count; number++)
    {
      add_move (paths, text, random, number);
      if (one_in (random, 2))
        g_string_append_printf (text, ", 'blend': %.2f", g_rand_double_range (random, 0.1, 3));
      if (governed)
        add_limits (text, random);
      else if (one_in (random, 3))
        g_string_append (text, ", 'from_here': true");
      g_string_append (text, one_in (random, 8) ? ", 'on_call': true" : "");
      g_string_append (text, number < count ? "}, " : "}");
    }
  swoop_test_accuracy (0.01, 300, "'paths': [%s], 'actors': [%s]}]", paths->str, text->str);
}

static void
check_moves (guint32 seed)
{
  check_order (seed, FALSE);
}

static void
check_governed_moves (guint32 seed)
{
  check_order (seed, TRUE);
}

static void
check_faces (guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (GString) text = g_string_new (NULL);

  add_keys (text, random, open_actor (text, random, seed), TRUE);
  swoop_test_accuracy (0.01, 200, "%s, 'orient': '%s'}]", text->str, one_in (random, 4) ? "flip" : "path");
}

static void
add_paced_key (GString *text, GRand *random, int last_place)
{
  add_place (text, random, last_place);
  if (one_in (random, 8))
    g_string_append_printf (text, ", 'duration': %.2f", g_rand_double_range (random, 0.3, 5));
  else if (one_in (random, 2))
    g_string_append_printf (text, ", 'speed': %d", g_rand_int_range (random, 50, 1500));
  if (one_in (random, 6))
    g_string_append_printf (text, ", 'wait': %.2f", g_rand_double_range (random, 0.1, 2));
  if (one_in (random, 5))
    add_ease (text, random);
  if (one_in (random, 4))
    g_string_append_printf (text, ", 'jump': {'height': %d, 'axis': '%s'}", g_rand_int_range (random, 1, 300),
                            one_in (random, 2) ? "y" : "z");
}

/* With jumps, acceleration and cornering. */
static void
check_pace (guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (GString) text = g_string_new (NULL);
  int last_place = open_actor (text, random, seed), count = g_rand_int_range (random, 1, 5);
  int limits = g_rand_int_range (random, 0, 6);

  if (limits != 0)
    g_string_append_printf (text, ", 'acceleration': %d", g_rand_int_range (random, 50, 2000));
  if (limits != 1)
    g_string_append_printf (text, ", 'cornering': %d", g_rand_int_range (random, 50, 2000));
  g_string_append_printf (text, ", 'loop_from': %d, 'keys': [{'at': 0}, {",
                          one_in (random, 2) ? g_rand_int_range (random, 0, count) : 0);
  for (int i = 1; i < count; i++)
    {
      add_paced_key (text, random, MIN (last_place, 6));
      g_string_append (text, "}, {");
    }
  g_string_append (text, "'at': 'end'}], 'tracks': {");
  add_track (text, random, "y", -200, 200, last_place);
  add_track (text, random, "z", -200, 200, last_place);
  swoop_test_accuracy (0.01, 200, "%s}}]", text->str);
}

static void
check_turning (guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (GString) text = g_string_new (NULL);

  add_keys (text, random, open_actor (text, random, seed), TRUE);
  g_string_append_printf (text, ", 'turn_rate': %d", g_rand_int_range (random, 60, 720));
  g_string_append (text, one_in (random, 4) ? ", 'orient': 'flip'" : "");
  g_string_append (text, one_in (random, 2) ? ", 'stop_to_turn': true}]" : "}]");
  swoop_test_turning (text->str);
}

static void
check_seeds (const char *usual, void (*check) (guint32 seed))
{
  char *dash;
  guint64 first = g_ascii_strtoull (g_getenv ("SWOOP_SEEDS") ? g_getenv ("SWOOP_SEEDS") : usual, &dash, 10);

  g_assert_cmpint (*dash, ==, '-');
  for (guint64 seed = first; seed <= g_ascii_strtoull (dash + 1, NULL, 10); seed++)
    check ((guint32) seed);
}

static void
test_random_projects (void)
{
  check_seeds ("1-200", check_seed);
  swoop_test_report_accuracy ();
}

static void
test_random_faces (void)
{
  check_seeds ("1-60", check_faces);
  swoop_test_report_accuracy ();
}

static void
test_governed_moves (void)
{
  check_seeds ("1-25", check_governed_moves);
  swoop_test_report_accuracy ();
}

static void
test_random_moves (void)
{
  check_seeds ("1-90", check_moves);
  swoop_test_report_accuracy ();
}

static void
test_random_turning (void)
{
  check_seeds ("1-40", check_turning);
  swoop_test_report_turning ();
}

static void
test_random_pace (void)
{
  check_seeds ("1-60", check_pace);
  swoop_test_report_accuracy ();
}

/* Seeds that each found a fault. */
static void
test_telling_seeds (void)
{
  static const guint32 seeds[] = { 241,  557,  991,  1261, 1454, 1910,  4296,  4664, 7262,
                                   7681, 8168, 8603, 9183, 9272, 10758, 10825, 11613 };

  for (guint i = 0; i < G_N_ELEMENTS (seeds); i++)
    check_seed (seeds[i]);
  swoop_test_report_accuracy ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/random/projects", test_random_projects);
  g_test_add_func ("/random/faces", test_random_faces);
  g_test_add_func ("/random/moves", test_random_moves);
  g_test_add_func ("/random/governed-moves", test_governed_moves);
  g_test_add_func ("/random/turning", test_random_turning);
  g_test_add_func ("/random/pace", test_random_pace);
  g_test_add_func ("/random/telling-seeds", test_telling_seeds);
  return g_test_run ();
}
