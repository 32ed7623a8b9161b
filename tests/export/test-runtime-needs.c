/* Which scenes need a newer runtime than the released one, and how their users hear of it. */
#include "model/compiler/swoop-pack.h"
#include "model/exporters/swoop-export-json.h"
#include "tests/support/swoop-test-motion.h"

#define CLI(...) SWOOP_TEST_RUN (g_getenv ("SWOOP_CLI"), __VA_ARGS__)
#define NOTICE "needs a newer runtime"

#define VERSION_AT 8
#define SECTIONS_AT 64

#define PLAIN "{\"swoop\": 1, \"actors\": [{\"name\": \"Boss\"}]}"
#define ON_CALL \
  "{\"swoop\": 2, \"actors\": [{\"name\": \"Boss\", \"moves\": [{\"name\": \"Flee\", \"on_call\": true}]}]}"

/* All that Swoop 0.1's runtimes ask before they play a file. */
static gboolean
released_runtime_accepts (GBytes *bytes)
{
  return memcmp ((const char *) g_bytes_get_data (bytes, NULL) + VERSION_AT, "\1\0\0\0", 4) == 0;
}

/* Those runtimes see no sections. */
static void
assert_plays_without_sections (GBytes *bytes, const SwoopMotion *whole)
{
  gsize size = g_bytes_get_size (bytes);
  g_autofree guint8 *blinded = g_memdup2 (g_bytes_get_data (bytes, NULL), size);
  SwoopMotion bare;

  if (blinded[SECTIONS_AT] == 255)
    blinded[SECTIONS_AT] = 0;
  g_assert_cmpint (swoop_motion_load (&bare, blinded, size), ==, SWOOP_OK);
  g_assert_cmpuint (bare.detail_size, ==, 0);
  g_assert_cmpfloat (swoop_motion_count_events (&bare, 0, 0, 20), ==,
                     swoop_motion_count_events (whole, 0, 0, 20));
  for (int step = 0; step < 60; step++)
    {
      SwoopPose pose, wanted;

      swoop_motion_pose (&bare, 0, step * 0.13, NULL, &pose);
      swoop_motion_pose (whole, 0, step * 0.13, NULL, &wanted);
      g_assert_cmpmem (&pose, offsetof (SwoopPose, visible), &wanted, offsetof (SwoopPose, visible));
    }
}

static char *
join_needs (json_t *motion)
{
  GString *names = g_string_new (NULL);
  json_t *needs = json_object_get (motion, "needs");

  for (size_t i = 0; i < json_array_size (needs); i++)
    g_string_append_printf (names, "%s%s", i > 0 ? " " : "",
                            json_string_value (json_object_get (json_array_get (needs, i), "name")));
  return g_string_free (names, FALSE);
}

static void
test_lowest_version (void)
{
  static const struct
  {
    const char *members, *needs;
  } rows[] = {
    { "'moves': [{'name': 'm', 'path': 'p', 'from_here': true, 'blend': 0.5, 'repeat': 'ping-pong', 'times': "
      "2}]",
      "" },
    { "'moves': [{'name': 'm', 'path': 'p', 'repeat': 'loop'}]", "" },
    { "'keys': [{'at': 0}, {'at': 1, 'jump': 80}]", "" },
    { "'acceleration': 100", "" },
    { "'follow': {'actor': 'b'}", "" },
    { "'repeat': 'loop', 'events': [{'name': 'e', 'every_seconds': 0.25}]", "" },
    { "'live': true, 'hit_radius': 4", "" },
    { "'moves': [{'name': 'm', 'on_call': true}]", "moves" },
    { "'repeat': 'loop', 'moves': [{'name': 'm'}]", "moves" },
    { "'holds': [{'time': 0.5, 'duration': 1}]", "holds" },
    { "'repeat': 'loop', 'events': [{'name': 'e', 'every_seconds': 0.7}]", "timers" },
    { "'parent': 'b'", "parents" },
    { "'keys': [{'at': 0}, {'at': 1, 'to': 'b'}]", "shifts" },
    { "'aim': 'b'", "aims" },
    { "'template': true", "templates" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (SwoopScene) scene = swoop_test_scene (
          "'paths': [{'name': 'p', " SWOOP_TEST_LINE "}], 'actors': [{'name': 'a', 'path': 'p', "
          "'speed': 200, %s}, {'name': 'b', 'path': 'p', 'speed': 100}]",
          rows[i].members);
      g_autoptr (SwoopCompiled) compiled = swoop_compile (scene, 0.01, NULL);
      g_autoptr (GBytes) text = swoop_motion_to_json (compiled);
      g_autoptr (json_t) json = json_loadb (g_bytes_get_data (text, NULL), g_bytes_get_size (text), 0, NULL);
      g_autofree char *needs = join_needs (json);
      SwoopMotion motion;
      g_autoptr (GBytes) bytes = swoop_pack (compiled, &motion);
      gboolean is_old = *rows[i].needs == '\0';

      g_test_message ("%s", rows[i].members);
      g_assert_cmpstr (needs, ==, rows[i].needs);
      g_assert_cmpint (json_integer_value (json_object_get (json, "swoop_motion")), ==, is_old ? 1 : 2);
      g_assert_cmpint (released_runtime_accepts (bytes), ==, is_old);
      if (is_old)
        assert_plays_without_sections (bytes, &motion);
    }
}

static void
assert_plays_row (const SwoopMotion *motion, const char *row)
{
  g_auto (GStrv) cells = g_strsplit (row, ",", 0);
  SwoopPose pose;

  g_test_message ("%s", row);
  g_assert_cmpint (swoop_motion_copy_pose (motion, swoop_motion_find_actor (motion, cells[1]),
                                           (int) g_ascii_strtod (cells[2], NULL),
                                           g_ascii_strtod (cells[0], NULL), NULL, &pose),
                   ==, SWOOP_OK);
  swoop_assert_near (swoop_vec (pose.x, pose.y), g_ascii_strtod (cells[3], NULL),
                     g_ascii_strtod (cells[4], NULL), 1e-6);
  g_assert_cmpfloat_with_epsilon (pose.rotation, g_ascii_strtod (cells[6], NULL), 1e-6);
}

static void
test_stored_version_2 (void)
{
  /* From the project alone: the boss, a turret that rides it and aims, and a diver in its hold. */
  static const char *const known[] = { "1,Boss,0,100,0,0,0", "1,Turret,1,110,-20,0,37.184706",
                                       "1.25,Diver,0,200,100,0,30.963757" };
  g_autoptr (GMappedFile) file = g_mapped_file_new (swoop_test_data ("details.swoopm"), FALSE, NULL);
  g_autoptr (GBytes) bytes = g_mapped_file_get_bytes (file);
  g_autofree char *text = swoop_test_read (swoop_test_data ("details.csv"));
  g_auto (GStrv) rows = g_strsplit (g_strchomp (text), "\n", 0);
  SwoopMotion motion;

  g_assert_false (released_runtime_accepts (bytes));
  g_assert_cmpint (swoop_motion_load (&motion, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)), ==,
                   SWOOP_OK);
  g_assert_cmpuint (g_strv_length (rows), >, 50);
  for (char **row = rows + 1; *row != NULL; row++)
    assert_plays_row (&motion, *row);
  for (guint i = 0; i < G_N_ELEMENTS (known); i++)
    assert_plays_row (&motion, known[i]);
}

static void
test_said_once (void)
{
  static const char *const formats[] = { "binary", "json", "lua" };
  const char *plain = swoop_test_scratch ("plain.swoop", PLAIN),
             *boss = swoop_test_scratch ("boss.swoop", ON_CALL);

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      const char *out = swoop_test_scratch (formats[i], NULL);
      SwoopTestRun run;

      g_assert_cmpstr (CLI ("export", plain, "-f", formats[i], "-o", out).err, ==, "");
      run = CLI ("export", boss, "-f", formats[i], "-o", out);
      g_assert_cmpint (run.status, ==, 0);
      swoop_assert_contains (run.err, NOTICE);
      swoop_assert_contains (run.err, "“Boss” has a move");
      g_assert_cmpstr (CLI ("export", boss, "-f", formats[i], "-o", out).err, ==, "");
    }
  /* A page brings its own runtime. */
  g_assert_null (
      strstr (CLI ("export", boss, "-f", "html", "-o", swoop_test_scratch ("page.html", NULL)).err, NOTICE));
}

static void
test_not_said_of_current_runtime (void)
{
  const char *boss = swoop_test_put ("game/boss.swoop", ON_CALL);
  SwoopTestRun run = CLI ("connect", boss, "love", swoop_test_scratch ("game", NULL));

  g_assert_cmpint (run.status, ==, 0);
  g_assert_null (strstr (run.err, NOTICE));
  swoop_test_put ("game/swoop.lua", "an older one");
  swoop_test_put ("game/.swoop-runtimes", "[lua]\nswoop.lua=0\n");
  g_assert_no_errno (remove (swoop_test_scratch ("game/motions/boss.lua", NULL)));
  swoop_assert_contains (CLI ("export", boss).err, NOTICE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/runtime-needs/said-once", test_said_once);
  g_test_add_func ("/runtime-needs/not-said-of-current-runtime", test_not_said_of_current_runtime);
  g_test_add_func ("/runtime-needs/lowest-version", test_lowest_version);
  g_test_add_func ("/runtime-needs/stored-version-2", test_stored_version_2);
  return g_test_run ();
}
