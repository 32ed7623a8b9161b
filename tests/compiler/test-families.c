/* The promise of docs/accuracy.md on random families of actors. SWOOP_SEEDS=FIRST-LAST tries other seeds. */
#include "tests/support/swoop-test-relations.h"

#define PICK(random, choices) ((choices)[g_rand_int_range ((random), 0, G_N_ELEMENTS (choices))])
#define ACTORS 6
#define PATHS 4
#define NODES 3

typedef struct
{
  GString *text;
  GRand *random;
  int actor; /* that is being written; it may refer to those before it */
} Writer;

static gboolean
one_in (const Writer *writer, int odds)
{
  return g_rand_int_range (writer->random, 0, odds) == 0;
}

static double
between (const Writer *writer, double low, double high)
{
  return g_rand_double_range (writer->random, low, high);
}

static int
pick_other (const Writer *writer)
{
  return one_in (writer, 2) ? writer->actor - 1 : g_rand_int_range (writer->random, 0, writer->actor);
}

static void
add_point (const Writer *writer, const char *before, double reach)
{
  double x = between (writer, -reach, reach), y = between (writer, -reach, reach);

  g_string_append_printf (writer->text, "%s[%.2f, %.2f]", before, x, y);
}

static void
add_number (const Writer *writer, const char *before, double low, double high)
{
  g_string_append_printf (writer->text, "%s%.3f", before, between (writer, low, high));
}

static void
add_path (const Writer *writer, int index)
{
  g_string_append_printf (writer->text, "%s{'name': 'p%d', 'nodes': [", index > 0 ? ", " : "", index);
  for (int i = 0; i < NODES; i++)
    {
      add_number (writer, i > 0 ? "}, {'x': " : "{'x': ", -250, 250);
      add_number (writer, ", 'y': ", -250, 250);
      if (index == 0)
        continue;
      add_point (writer, ", 'in': ", 120);
      add_point (writer, ", 'out': ", 120);
    }
  g_string_append (writer->text, "}]}");
}

static void
add_ease (const Writer *writer)
{
  static const char *const eases[] = { "linear",   "linear", "sine-in-out", "quad-in",
                                       "back-out", "smooth", "bounce-out" };

  g_string_append_printf (writer->text, ", 'ease': '%s'", PICK (writer->random, eases));
}

static void
add_shift (const Writer *writer)
{
  if (writer->actor > 0 && one_in (writer, 3))
    {
      g_string_append_printf (writer->text, ", 'to': 'a%d'", pick_other (writer));
      g_string_append (writer->text, one_in (writer, 2) ? ", 'lock': true" : "");
      return;
    }
  if (writer->actor > 0 && one_in (writer, 3))
    g_string_append_printf (writer->text, ", 'with': 'a%d'", pick_other (writer));
  g_string_append (writer->text, one_in (writer, 5) ? ", 'slot': true" : "");
}

static void
add_trip (const Writer *writer)
{
  static const char *const repeats[] = { "once", "once", "loop", "ping-pong" };
  static const char *const orients[] = { "path", "path", "flip", "none" };
  gboolean shifts = one_in (writer, 2);
  int count = g_rand_int_range (writer->random, 2, 5);
  const char *repeat = PICK (writer->random, repeats);

  g_string_append_printf (writer->text, ", 'path': 'p%d'", g_rand_int_range (writer->random, 0, PATHS));
  g_string_append_printf (writer->text, ", 'repeat': '%s', 'orient': '%s'", repeat,
                          PICK (writer->random, orients));
  if (!g_str_equal (repeat, "once") && one_in (writer, 2))
    g_string_append (writer->text, ", 'times': 2");
  g_string_append_printf (writer->text, ", 'loop_from': %d, 'keys': [", count > 2 && one_in (writer, 3));
  for (int i = 0; i < count; i++)
    {
      add_number (writer, i > 0 ? "}, {'at': " : "{'at': ", 0, NODES - 1);
      add_number (writer, ", 'duration': ", 0.5, 2);
      if (one_in (writer, 3))
        add_number (writer, ", 'wait': ", 0.1, 1);
      add_ease (writer);
      if (shifts)
        add_shift (writer);
    }
  g_string_append (writer->text, "}]");
}

/* Its values all have the sign @side. */
static void
add_track (const Writer *writer, const char *name, double low, double high, double side)
{
  if (!one_in (writer, 3))
    return;
  g_string_append_printf (writer->text, "%s'%s': {%s'keys': [",
                          g_str_has_suffix (writer->text->str, "{") ? "" : ", ", name,
                          one_in (writer, 3) ? "'repeat': 'ping-pong', " : "");
  g_string_append_printf (writer->text, "{'time': 0, 'value': %.3f}", side * between (writer, low, high));
  g_string_append_printf (writer->text, ", {'ease': 'sine-in-out', 'value': %.3f",
                          side * between (writer, low, high));
  add_number (writer, ", 'time': ", 0.5, 3);
  g_string_append (writer->text, "}]}");
}

static void
add_tracks (const Writer *writer)
{
  g_string_append (writer->text, ", 'tracks': {");
  add_track (writer, "y", -50, 50, 1);
  add_track (writer, "rotation", -200, 200, 1);
  add_track (writer, "scale_x", 0.5, 1.8, one_in (writer, 2) ? -1 : 1);
  add_track (writer, "scale_y", 0.5, 1.8, one_in (writer, 2) ? -1 : 1);
  add_track (writer, "opacity", 0, 1, 1);
  add_track (writer, "zoom", 0.6, 2, 1);
  add_track (writer, "aim", 0, 1, 1);
  g_string_append_c (writer->text, '}');
}

static void
add_relations (const Writer *writer, int odds_of_parent)
{
  static const char *const inherits[] = { "'rotation', 'scale', 'opacity'", "'rotation', 'scale'",
                                          "'rotation'", "'scale'", "" };

  if (writer->actor > 0 && one_in (writer, odds_of_parent))
    {
      g_string_append_printf (writer->text, ", 'parent': {'actor': 'a%d'", pick_other (writer));
      if (one_in (writer, 3))
        add_number (writer, ", 'delay': ", 0, 1);
      g_string_append_printf (writer->text, ", 'inherit': [%s]}", PICK (writer->random, inherits));
    }
  if (writer->actor > 0 && one_in (writer, 5))
    {
      g_string_append_printf (writer->text, ", 'aim': {'actor': 'a%d'", pick_other (writer));
      add_number (writer, ", 'delay': ", 0, 0.5);
      g_string_append (writer->text, one_in (writer, 2) ? ", 'limits': [-40, 100]}" : "}");
    }
}

static void
add_copies (const Writer *writer, gboolean has_path)
{
  add_number (
      writer,
      one_in (writer, 2) ? ", 'copies': {'count': 2, 'interval': " : ", 'copies': {'interval': ", -0.5, 1);
  add_point (writer, ", 'offset': ", 60);
  if (one_in (writer, 2))
    add_number (writer, ", 'mirror': ", -100, 100);
  if (has_path && one_in (writer, 2))
    {
      add_point (writer, ", 'slots': [", 200);
      g_string_append_c (writer->text, ']');
    }
  g_string_append_c (writer->text, '}');
}

static void
add_moves (const Writer *writer)
{
  int count = g_rand_int_range (writer->random, 1, 3);

  for (int i = 0; i < count; i++)
    {
      g_string_append_printf (writer->text, "%s{'name': 'm%d'", i > 0 ? "}, " : ", 'moves': [", i);
      add_trip (writer);
      add_tracks (writer);
      add_relations (writer, 4);
      g_string_append (writer->text, one_in (writer, 2) ? ", 'from_here': true" : "");
      if (one_in (writer, 2))
        add_number (writer, ", 'blend': ", 0.1, 0.5);
    }
  g_string_append (writer->text, "}]");
}

static void
add_actor (const Writer *writer)
{
  gboolean has_path = !one_in (writer, 5);

  g_string_append_printf (writer->text, "%s{'name': 'a%d'", writer->actor > 0 ? ", " : "", writer->actor);
  add_number (writer, ", 'start': ", -1, 1);
  if (has_path)
    add_trip (writer);
  else
    add_number (writer, ", 'x': ", -200, 200);
  add_tracks (writer);
  add_relations (writer, writer->actor % 3 == 0 ? 2 : 1);
  if (one_in (writer, 2))
    add_copies (writer, has_path);
  if (has_path && one_in (writer, 3))
    add_moves (writer);
  if (one_in (writer, 6))
    {
      add_number (writer, ", 'holds': [{'time': ", 0, 4);
      add_number (writer, ", 'duration': ", -1, 2);
      g_string_append (writer->text, "}]");
    }
  g_string_append (writer->text, has_path && one_in (writer, 6) ? ", 'spawn': true" : "");
  g_string_append (writer->text, one_in (writer, 6) ? ", 'look': {'kind': 'camera'}}" : "}");
}

static void
check_seed (guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (GString) text = g_string_new (NULL);
  Writer writer = { text, random };

  g_string_printf (text, "{'swoop': 2, 'markers': [{'name': 'seed %u', 'time': 0}], 'paths': [", seed);
  for (int i = 0; i < PATHS; i++)
    add_path (&writer, i);
  g_string_append (text, "], 'actors': [");
  for (; writer.actor < ACTORS; writer.actor++)
    add_actor (&writer);
  swoop_test_relations (g_string_append (text, "]}")->str, 14, 60);
}

static void
test_random_families (void)
{
  char *dash;
  guint64 first = g_ascii_strtoull (g_getenv ("SWOOP_SEEDS") ? g_getenv ("SWOOP_SEEDS") : "1-40", &dash, 10);

  g_assert_cmpint (*dash, ==, '-');
  for (guint64 seed = first; seed <= g_ascii_strtoull (dash + 1, NULL, 10); seed++)
    check_seed ((guint32) seed);
  swoop_test_report_relations ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/families/random", test_random_families);
  return g_test_run ();
}
