#include "tests/import/import-checks.h"

#define CLI(...) SWOOP_TEST_RUN (g_getenv ("SWOOP_CLI"), __VA_ARGS__)

static void
test_command (void)
{
  const char *out = swoop_test_scratch ("out.swoop", "old"),
             *odd = swoop_test_scratch ("points.dat", "0,0\n3,4");
  SwoopTestRun run = CLI ("import", odd, "-o", out);
  g_autofree char *kept = swoop_test_read (out);

  g_assert_cmpint (run.status, ==, 1);
  swoop_assert_contains (run.err, "points.dat: this is not SVG, a Tiled map");
  g_assert_cmpstr (kept, ==, "old");
  swoop_assert_contains (CLI ("import", odd, "-f", "csv", "-o", "-").out, "{\"x\": 3, \"y\": 4}");
  g_assert_cmpint (CLI ("import", odd, "-f", "dxf", "-o", out).status, ==, 2);
  g_assert_cmpint (CLI ("import", odd, "-o", odd).status, ==, 2);
  g_assert_cmpint (CLI ("import", odd).status, ==, 2);
  run = CLI ("import", sample_file ("inkscape.svg"), "-o", out);
  g_assert_cmpint (run.status, ==, 0);
  swoop_assert_contains (run.err, "inkscape.svg: warning: line 14: skipped the <text>");
  g_assert_cmpint (CLI ("check", out).status, ==, 0);
}

static void
test_with_backdrop (void)
{
  const char *bare = swoop_test_scratch (
      "bare.tmx", "<map orientation='isometric' width='2' height='2' tilewidth='8' tileheight='4'/>");
  const char *out = swoop_test_scratch ("out.swoop", NULL);
  SwoopTestRun run = CLI ("import", swoop_test_data ("maps/cave.ldtk"), "--backdrop", "-o", "-");
  g_autofree char *project = NULL;

  swoop_assert_contains (run.out, "cave.ldtk");
  swoop_assert_contains (run.out, "Bat patrol");
  swoop_assert_contains (run.err, "sheet.png: the file is missing");
  g_assert_cmpint (CLI ("import", bare, "-o", out).status, ==, 1);
  g_assert_cmpint (CLI ("import", bare, "--backdrop", "-o", out).status, ==, 0);
  project = swoop_test_read (out);
  swoop_assert_contains (project, "\"file\": \"bare.tmx\"");
  swoop_assert_contains (project, "\"width\": 16, \"height\": 8");
}

static void
test_into_a_project (void)
{
  g_autoptr (SwoopScene) base = swoop_test_scene ("'actors': [{'name': 'Ellipse 1'}]");
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (SwoopScene) scene = swoop_import_file (NULL, sample_file ("figma.svg"), base, warnings, NULL);

  g_assert_cmpuint (base->paths->len, ==, 0);
  g_assert_cmpfloat (scene->stage.width, ==, base->stage.width);
  g_assert_cmpstr (swoop_scene_actor (scene, 3)->info.name, ==, "Ellipse 1 2");
  g_assert_cmpuint (swoop_scene_actor (scene, 3)->path_id, ==, swoop_scene_path (scene, 2)->info.id);
  g_assert_cmpint (swoop_scene_actor (scene, 3)->repeat, ==, SWOOP_REPEAT_LOOP);
}

/* As Windows saves it, and with a name that says nothing. */
static void
test_windows_files (void)
{
  static const char *const names[] = { "figma.svg", "level.tmx", "level.tmj", "godot3.tscn", "lane.yy" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *clean = swoop_test_read (sample_file (names[i]));
      g_autoptr (GString) text = g_string_new (clean);
      Imported expected = import_text (names[i], clean);

      g_string_replace (g_string_prepend (text, "\xef\xbb\xbf"), "\n", "\r\n", 0);
      g_assert_nonnull (expected.scene);
      g_assert_cmpstr (import_text ("COPY", text->str).paths, ==, expected.paths);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/import/command", test_command);
  g_test_add_func ("/import/with-backdrop", test_with_backdrop);
  g_test_add_func ("/import/into-a-project", test_into_a_project);
  g_test_add_func ("/import/windows-files", test_windows_files);
  add_svg_tests ();
  add_engine_tests ();
  add_godot_tests ();
  add_gamemaker_tests ();
  add_ldtk_tests ();
  add_link_tests ();
  add_table_tests ();
  add_limit_tests ();
  return g_test_run ();
}
