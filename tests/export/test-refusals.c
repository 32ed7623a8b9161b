/* Exports that would be wrong or too large fail before they are made, and so do bad projects. */
#include "model/exporters/swoop-exporters.h"
#include "tests/support/swoop-test-art.h"
#include "tests/support/swoop-test-motion.h"

#define CLI(...) SWOOP_TEST_RUN (g_getenv ("SWOOP_CLI"), __VA_ARGS__)
#define AT(name) swoop_test_scratch (name, NULL)
#define LINE "'paths': [{'name': 'p', " SWOOP_TEST_LINE "}]"

static const char *
write_members (const char *members)
{
  g_autofree char *text =
      g_strdup_printf ("{'swoop': 1, 'stage': {'width': 8, 'height': 8, 'duration': 0.1}, %s}", members);

  return swoop_test_write_json (AT ("a.swoop"), text);
}

/* @message is NULL if it is to succeed. */
static void
assert_export (const char *project, const char *format, const char *message)
{
  const char *file = swoop_test_scratch (format, "old");
  SwoopTestRun run = CLI ("export", project, "-f", format, "-o", file);
  g_autofree char *text = swoop_test_read (file);

  swoop_assert_contains (run.err, message ? message : "");
  g_assert_cmpint (run.status, ==, message != NULL);
  if (message != NULL)
    g_assert_cmpstr (text, ==, "old");
}

static void
test_missing_art (void)
{
  static const struct
  {
    const char *look;
    gboolean has_clips;
  } cases[] = {
    { "'file': 'gone.json'", TRUE },
    { "'file': 'broken.json'", TRUE },
    { "'file': 'imageless.json'", TRUE },
    { "'file': 'gone.png', 'grid': {'columns': 4}", TRUE },
    { "'file': 'gone.png', 'grid': {'columns': 4}, 'clips': [{'name': 'walk', 'from': 0, 'to': 3}]", FALSE },
    { "'file': 'gone.png'", FALSE },
  };

  swoop_test_scratch ("broken.json", "{\"frames\": [");
  swoop_test_write_json (AT ("imageless.json"), "{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 8, 'h': 8}}]}");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *members =
          g_strdup_printf (LINE ", 'actors': [{'name': 'hero', 'look': {%s}}]", cases[i].look);
      const char *project = write_members (members);

      for (guint j = 0; swoop_exporters[j] != NULL; j++)
        {
          const char *id = swoop_exporters[j]->id;
          gboolean is_paths = strstr ("phaser tiled gamemaker", id) != NULL;
          gboolean is_motion = strstr ("binary json lua csv", id) != NULL;

          assert_export (project, id,
                         is_paths || (is_motion && !cases[i].has_clips) ? NULL : "The sprite of “hero”");
        }
      g_assert_cmpint (CLI ("sample", project).status, ==, cases[i].has_clips);
    }
}

static void
test_missing_backdrop (void)
{
  assert_export (write_members ("'backdrop': {'file': 'gone.png'}"), "gif", "The backdrop is needed");
  assert_export (write_members ("'backdrop': {'file': 'gone.png'}"), "lottie", "The backdrop is needed");
  assert_export (write_members ("'backdrop': {'file': 'gone.png'}"), "json", NULL);
  assert_export (write_members ("'backdrop': {'file': 'gone.png', 'hidden': true}"), "gif", NULL);
  swoop_test_write_json (
      AT ("map.tmj"),
      "{'type': 'map', 'orientation': 'orthogonal', 'width': 1, 'height': 1, 'tilewidth': 8,"
      "'tileheight': 8, 'tilesets': [{'firstgid': 1, 'source': 'gone.tsx'}],"
      "'layers': [{'type': 'tilelayer', 'visible': true, 'width': 1, 'height': 1, 'data': [1]}]}");
  assert_export (write_members ("'backdrop': {'file': 'map.tmj'}"), "png", "gone.tsx");
}

/* Godot 3 takes about 1,360,000 points for each of these paths. */
static void
test_too_many_points (void)
{
  g_autoptr (GString) members = g_string_new ("'paths': [");

  for (int i = 0; i < 15; i++)
    {
      g_string_append_printf (members, "%s{'name': 'p%d', 'nodes': [{'x': 0, 'y': 0}", i > 0 ? ", " : "", i);
      for (int node = 1; node <= 34; node++)
        g_string_append_printf (members, ", {'x': %d, 'y': %d}", node % 2 * 1000000, node);
      g_string_append (members, "]}");
    }
  assert_export (write_members (g_string_append_c (members, ']')->str), "godot3", "20000000 points in all");
}

static void
test_repeated_data (void)
{
  g_autofree char *filler = g_strnfill (300000, 'x');
  g_autofree char *copies =
      g_strdup_printf ("'actors': [{'name': 'a', 'copies': 9000, 'data': '%s'}]", filler);
  g_autofree char *events = g_strdup_printf (LINE ", 'actors': [{'name': 'a', 'path': 'p', 'speed': 2000, "
                                                  "'events': [{'name': 'e', 'every': 0.02, 'data': '%s'}]}]",
                                             filler);

  assert_export (write_members (copies), "godot4", "limit of 2000 MB");
  assert_export (write_members (events), "lottie", "limit of 2000 MB");
}

/* What follows each bad value is not JSON, so it cannot have been read. */
static void
test_first_bad_value (void)
{
  static const char *const cases[][2] = {
    { "'paths': [{'name': 'p', 'nodes': [{'x': 1e7, 'y': 0}]}, ?]", "paths[0].nodes[0].x: must be from" },
    { "'actors': [{'name': 'a', 'speed': 0}, ?]", "actors[0].speed: must be from" },
    { "'paths': [?], 'backdrop': {'file': 'a.png', 'dim': 2}", "backdrop.dim: must be from" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    swoop_assert_contains (CLI ("check", write_members (cases[i][0])).err, cases[i][1]);
}

static void
test_places_of_errors (void)
{
  static const char *const cases[][2] = {
    { "'paths': [\n{'name': 'é'},\n{'name': 'é' 'x'}]", "line 3, column 16: " },
    { "'paths': [\n{'name': 'p'}\n{'name': 'q'}]", "line 3, column 1: “,” or “]” expected" },
    { "'paths': [\n{'name': 'p'},\n]", "line 3, column 0: a list must not end with a comma" },
    { "'paths': [\n{'name': 'p',\n{'name': 'q'}],\n'actors': []", "line 3, column 1: " },
    { "'paths': [\n{'name': 'p'}\n],\n'actors': [\n],\n?", "line 6, column 1: " },
    { "'paths': [],\n'paths': []", "line 2, column 7: duplicate" },
    { "'paths': [3]", "paths[0]: must be an object" },
    { "'paths': {}", "paths: must be a list" },
    { "'\\u0070aths': [{}]", "paths[0].name: is missing" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    swoop_assert_contains (CLI ("check", write_members (cases[i][0])).err, cases[i][1]);
  g_assert_cmpint (CLI ("check", write_members ("'actors': [{'name': ']', 'path': 'p'}], " LINE)).status, ==,
                   0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/refusals/missing-art", test_missing_art);
  g_test_add_func ("/refusals/missing-backdrop", test_missing_backdrop);
  g_test_add_func ("/refusals/too-many-points", test_too_many_points);
  g_test_add_func ("/refusals/repeated-data", test_repeated_data);
  g_test_add_func ("/refusals/first-bad-value", test_first_bad_value);
  g_test_add_func ("/refusals/places-of-errors", test_places_of_errors);
  return g_test_run ();
}
