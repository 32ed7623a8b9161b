/* Finding a game, and connecting a project to it through swoop-cli. */
#include "model/base/swoop-files.h"
#include "model/export/swoop-game-finder.h"
#include "model/export/swoop-runtimes.h"
#include "model/exporters/swoop-exporters.h"
#include "tests/support/swoop-test-motion.h"
#include "tests/support/swoop-test-scenes.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define CLI(...) SWOOP_TEST_RUN (g_getenv ("SWOOP_CLI"), __VA_ARGS__)
#define AT(name) swoop_test_scratch (name, NULL)
#define PROJECT \
  "{\"swoop\": 1, \"paths\": [{\"name\": \"p\", \"nodes\": [{\"x\": 0, \"y\": 0}, {\"x\": 90, \"y\": " \
  "0}]}], " \
  "\"actors\": [{\"name\": \"Eye\", \"look\": {\"kind\": \"camera\"}}, " \
  "{\"name\": \"Bat\", \"path\": \"p\", \"speed\": 90, \"events\": [{\"name\": \"squeak\", \"time\": " \
  "0.5}]}]}"

static gboolean
exists (const char *name)
{
  return g_file_test (AT (name), G_FILE_TEST_EXISTS);
}

static void
assert_is (char *found, const char *expected)
{
  g_autofree char *real = expected ? swoop_real_path (AT (expected)) : NULL;

  g_assert_cmpstr (found, ==, real);
  g_free (found);
}

static void
test_table (void)
{
  for (const SwoopDestination *destination = swoop_destinations; destination->id != NULL; destination++)
    {
      for (const char *const *format = destination->formats; *format != NULL; format++)
        g_assert_nonnull (swoop_exporter_find (*format));
      g_assert_true (destination->runtime == NULL || swoop_runtime_find (destination->runtime) != NULL);
      g_assert_cmpint (swoop_destination_is_engine (destination), ==, destination->snippet != NULL);
    }
}

static void
test_finding (void)
{
  const SwoopDestination *godot = swoop_destination_find ("godot");
  g_autoptr (GArray) targets = g_array_new (FALSE, FALSE, sizeof (SwoopExportTarget));
  SwoopExportTarget target = { { swoop_exporter_find ("binary") }, AT ("far/away/m/a.swoopm") };

  swoop_test_put ("work/game/project.godot", "");
  swoop_test_put ("work/art/a.swoop", "");
  swoop_test_put ("work/.trash/project.godot", "");
  assert_is (swoop_find_game (godot, targets, AT ("work/game/deep/er/a.swoop")), "work/game");
  assert_is (swoop_find_game (godot, targets, AT ("work/a.swoop")), "work/game");
  assert_is (swoop_find_game (godot, targets, AT ("a.swoop")), "work/game");
  assert_is (swoop_find_game (godot, targets, AT ("work/art/a.swoop")), "work/game");
  assert_is (swoop_find_game (godot, targets, NULL), NULL);
  assert_is (swoop_find_game (swoop_destination_find ("unity"), targets, AT ("work/art/a.swoop")), NULL);

  swoop_test_put ("work/second/project.godot", "");
  assert_is (swoop_find_game (godot, targets, AT ("work/art/a.swoop")), NULL);

  swoop_test_put ("far/away/project.godot", "");
  g_array_append_val (targets, target);
  assert_is (swoop_find_game (godot, targets, AT ("work/game/a.swoop")), "far/away");
}

static void
assert_refused (const char *engine, const char *folder, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (swoop_resolve_game (swoop_destination_find (engine), AT (folder), &error));
  swoop_assert_contains (error->message, message);
}

static void
test_choosing (void)
{
  const SwoopDestination *unity = swoop_destination_find ("unity");

  swoop_test_put ("all/one/ProjectSettings/ProjectVersion.txt", "");
  swoop_test_put ("all/one/Assets/Art/a.png", "");
  swoop_test_put ("all/one/Makefile", "");
  assert_is (swoop_resolve_game (unity, AT ("all/one"), NULL), "all/one");
  assert_is (swoop_resolve_game (unity, AT ("all/one/Assets/Art"), NULL), "all/one");
  assert_is (swoop_resolve_game (unity, AT ("all"), NULL), "all/one");
  assert_is (swoop_resolve_game (swoop_destination_find ("c"), AT ("all/one/Assets"), NULL),
             "all/one/Assets");
  swoop_test_put ("all/two/ProjectSettings/ProjectVersion.txt", "");
  assert_refused ("unity", "all", "holds several Unity projects");
  assert_refused ("godot", "all/one", "is not a Godot project. Choose the folder that has project.godot");
  assert_refused ("love", "nowhere", "is not a folder");
}

static void
test_connecting (void)
{
  static const char *const cases[][5] = {
    /* engine, its project's file, the motion, a file of the runtime, part of the lines */
    { "godot", "godot/project.godot", "godot/motions/my bat.swoopm", "godot/addons/swoop/swoop_player.gd",
      "\"res://motions/my bat.swoopm\"" },
    { "unity", "unity/ProjectSettings/ProjectVersion.txt", "unity/Assets/Motions/my bat.swoopm",
      "unity/Packages/io.github.swoop-editor.swoop/Unity/Editor/SwoopImporter.cs.meta", "\"Bat\"" },
    { "web", "web/public/icon.png", "web/public/motions/my bat.json", "web/swoop/swoop-phaser.js",
      "\"motions/my%20bat.json\"" },
    { "love", "love/notes.txt", "love/motions/my bat.lua", "love/swoop.lua", "\"squeak\"" },
    { "c", "c/Makefile", "c/motions/my bat.swoopm", "c/swoop/swoop.h", "(&motion, \"Bat\")" },
    { "gamemaker", "gamemaker/Game.yyp", "gamemaker/paths/pth_my_bat/pth_my_bat.yy", "gamemaker/Game.yyp",
      "path_start(pth_my_bat, 1.5," },
  };
  const char *project = swoop_test_put ("art/my bat.swoop", PROJECT);

  g_setenv ("XDG_DATA_HOME", AT ("data"), TRUE);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *saved = NULL, *saved_again = NULL;
      SwoopTestRun run;

      swoop_test_put (cases[i][1], "");
      run = CLI ("connect", project, cases[i][0], AT (cases[i][0]));
      g_assert_cmpint (run.status, ==, 0);
      g_assert_true (exists (cases[i][2]) && exists (cases[i][3]));
      swoop_assert_contains (run.out, cases[i][4]);
      saved = swoop_test_read (project);
      swoop_assert_contains (saved, cases[i][2]);

      g_assert_cmpstr (CLI ("connect", project, cases[i][0], AT (cases[i][0])).out, ==, run.out);
      saved_again = swoop_test_read (project);
      g_assert_cmpstr (saved_again, ==, saved);
    }
  g_assert_true (exists ("data/swoop/allowed-exports"));
}

static void
assert_fails (SwoopTestRun run, int status, const char *message)
{
  swoop_assert_contains (run.err, message);
  g_assert_cmpint (run.status, ==, status);
  g_assert_cmpstr (run.out, ==, "");
}

static void
test_refusals (void)
{
  const char *project = swoop_test_put ("a.swoop", PROJECT);
  g_autofree char *text = NULL;

  assert_fails (CLI ("connect", project, "godot"), 2, "takes a project, an engine and");
  assert_fails (CLI ("connect", project, "picture", AT (".")), 2,
                "engines: godot, unity, web, love, c, gamemaker\n");
  swoop_test_put ("old/project.godot", "config_version=4\n");
  assert_fails (CLI ("connect", project, "godot", AT ("old")), 1, "-f godot3");
  assert_fails (CLI ("connect", project, "godot", AT ("old"), "--keep-runtime"), 1, "-f godot3");
  swoop_test_put ("edited/swoop.lua", "mine");
  assert_fails (CLI ("connect", project, "love", AT ("edited")), 1, "swoop.lua. Nothing was written");
  swoop_test_put ("linked/main.lua", "");
  g_assert_no_errno (symlink (AT ("old"), AT ("linked/motions")));
  assert_fails (CLI ("connect", project, "love", AT ("linked")), 1, "by a link");
  g_assert_false (exists ("old/motions") || exists ("old/a.lua") || exists ("edited/motions") ||
                  exists ("linked/swoop.lua"));
  text = swoop_test_read (project);
  g_assert_cmpstr (text, ==, PROJECT);
}

static void
test_games_own_files (void)
{
  const char *project = swoop_test_put ("a.swoop", PROJECT);
  g_autofree char *runtime = NULL, *motion = NULL, *backup = NULL;

  swoop_test_put ("swoop.lua", "mine");
  swoop_test_put ("motions/a.lua", "also mine");
  swoop_assert_contains (CLI ("connect", project, "love", AT ("."), "--keep-runtime").out, "motions/a_2.lua");
  runtime = swoop_test_read (AT ("swoop.lua"));
  g_assert_cmpstr (runtime, ==, "mine");
  swoop_assert_contains (CLI ("connect", project, "love", AT ("."), "--replace-runtime").err,
                         ".swoop-backup/1");
  motion = swoop_test_read (AT ("motions/a.lua"));
  backup = swoop_test_read (AT (".swoop-backup/1/swoop.lua"));
  g_assert_cmpstr (motion, ==, "also mine");
  g_assert_cmpstr (backup, ==, "mine");
}

static void
test_snippet_actor (void)
{
  g_autoptr (SwoopScene) scene =
      swoop_test_scene ("'actors': [{'name': 'Bullet', 'template': true}, {'name': 'Hero', 'live': true},"
                        "  {'name': 'Boss', 'moves': [{'name': 'Flee'}]}]");
  const SwoopActor *selections[] = { NULL, swoop_scene_actor (scene, 0), swoop_scene_actor (scene, 3) };

  for (guint i = 0; i < G_N_ELEMENTS (selections); i++)
    {
      g_autofree char *lines = swoop_snippet_fill (&swoop_love_snippet, scene, selections[i], "a");

      swoop_assert_contains (lines, "(motion, \"Boss\")");
    }
}

static void
test_escaping (void)
{
  static const struct
  {
    const SwoopSnippet *snippet;
    const char *literal;
  } cases[] = {
    { &swoop_unity_snippet, "\"\\\"\\\\\\u000a1\\u2028\\u202e\\u003c?é🚀$FILE\"" },
    { &swoop_love_snippet, "\"\\\"\\\\\\0101\\226\\128\\168\\226\\128\\174<?é🚀$FILE\"" },
    { &swoop_c_snippet, "\"\\\"\\\\\\0121\\342\\200\\250\\342\\200\\256<\\?é🚀$FILE\"" },
  };
  g_autoptr (SwoopScene) scene =
      swoop_test_scene ("'actors': [{'name': '\\'\\\\\\n1\\u2028\\u202e<?é🚀$FILE'}]");
  g_autoptr (SwoopScene) empty = swoop_scene_new ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *lines = swoop_snippet_fill (cases[i].snippet, scene, NULL, "a");

      swoop_assert_contains (lines, cases[i].literal);
      g_assert_null (swoop_snippet_fill (cases[i].snippet, empty, NULL, "a"));
    }
  g_assert_null (swoop_snippet_fill (&swoop_gamemaker_snippet, scene, NULL, "a"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/games/table", test_table);
  g_test_add_func ("/games/finding", test_finding);
  g_test_add_func ("/games/choosing", test_choosing);
  g_test_add_func ("/games/connecting", test_connecting);
  g_test_add_func ("/games/refusals", test_refusals);
  g_test_add_func ("/games/games-own-files", test_games_own_files);
  g_test_add_func ("/games/escaping", test_escaping);
  g_test_add_func ("/games/snippet-actor", test_snippet_actor);
  return g_test_run ();
}
