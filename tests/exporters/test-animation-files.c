/* What the exports that play by themselves promise, short of playing: tests/hosts does that. */
#include "model/base/swoop-error.h"
#include "model/export/swoop-export.h"
#include "model/exporters/swoop-exporters.h"
#include "model/project/swoop-project.h"
#include "tests/support/swoop-test-motion.h"

#include <locale.h>

static const char *const formats[] = { "gltf", "lottie", "svg", "html", "gif", "png" };

/* @options are names and values with spaces between; those that the format lacks are passed over. */
static SwoopExport *
run (const SwoopScene *scene, const char *format, const char *options, const SwoopExportWatch *watch,
     GError **error)
{
  SwoopExportSettings settings = swoop_export_settings (swoop_exporter_find (format));
  g_auto (GStrv) words = g_strsplit (options, " ", 0);

  for (char **word = words; *word != NULL; word += 2)
    {
      int index = swoop_exporter_find_option (settings.exporter, word[0]);

      if (index >= 0)
        settings.values[index] = g_ascii_strtod (word[1], NULL);
    }
  return swoop_export_run (scene, &settings, "/out.x", watch, error);
}

static char *
sum_files (const SwoopScene *scene, const char *format)
{
  g_autoptr (SwoopExport) export = run (scene, format, "scale 0.25 fps 2 duration 2.5", NULL, NULL);
  GString *sums = g_string_new (NULL);

  g_assert_true (export->main.contents != NULL || export->others->len == 6);
  for (guint i = 0; i < MAX (export->others->len, 1); i++)
    {
      g_autofree char *sum = g_compute_checksum_for_bytes (
          G_CHECKSUM_SHA1,
          export->main.contents ? export->main.contents : swoop_export_other (export, i)->contents);

      g_string_append (sums, sum);
    }
  return g_string_free (sums, FALSE);
}

static void
test_same_bytes (void)
{
  const char *locale = swoop_test_scratch ("de_DE", NULL);
  const char *projects[] = { swoop_test_data ("version-1.swoop"),
                             g_test_get_filename (G_TEST_DIST, "..", "data", "examples", "cutscene.swoop",
                                                  NULL) };
  g_autofree char *folder = g_path_get_dirname (locale);

  g_assert_cmpint (SWOOP_TEST_RUN ("localedef", "-i", "de_DE", "-f", "ISO-8859-1", locale).status, ==, 0);
  g_setenv ("LOCPATH", folder, TRUE);
  for (guint i = 0; i < G_N_ELEMENTS (projects) * G_N_ELEMENTS (formats); i++)
    {
      g_autoptr (SwoopScene) scene = swoop_project_load (projects[i % 2], NULL, NULL);
      g_autofree char *plain = sum_files (scene, formats[i / 2]), *german = NULL;

      g_assert_nonnull (setlocale (LC_NUMERIC, "de_DE"));
      g_assert_cmpstr (localeconv ()->decimal_point, ==, ",");
      german = sum_files (scene, formats[i / 2]);
      setlocale (LC_NUMERIC, "C");
      g_assert_cmpstr (plain, ==, german);
    }
  g_unsetenv ("LOCPATH");
}

#define RAMP(track) "'tracks': {'" track "': [{'time': 0, 'value': 1}, {'time': 1, 'value': 0.5}]}"
#define CAMERA(name, size) "{'name': '" name "', 'look': {'kind': 'camera', 'size': " size "}}"
#define LINE "'paths': [{'name': 'p', 'nodes': [{'x': 0, 'y': 0}, {'x': 200, 'y': 0}]}]"

static void
test_warnings (void)
{
  g_autofree char *backdrop =
      g_strdup_printf ("'backdrop': {'file': '%s'}", swoop_test_data ("version-1.looks.svg"));
  const struct
  {
    const char *formats, *warning, *project;
  } cases[] = {
    { "", "", LINE ", 'actors': [{'name': 'a', 'path': 'p', 'repeat': 'ping-pong'}]" },
    { "gltf lottie svg gif png", "path “p”", LINE },
    { "gif png", "events of “a”", "'actors': [{'name': 'a', 'events': [{'name': 'e', 'time': 1}]}]" },
    { "lottie svg", "z track of “a”", "'actors': [{'name': 'a', " RAMP ("z") "}]" },
    { "gltf lottie svg gif png", "zoom track of “a”", "'actors': [{'name': 'a', " RAMP ("zoom") "}]" },
    { "gltf", "opacity of “a”", "'actors': [{'name': 'a', " RAMP ("opacity") "}]" },
    { "gltf", "“a” zooms only", "'actors': [{'name': 'a', 'look': {'kind': 'camera'}, " RAMP ("zoom") "}]" },
    { "gltf", "backdrop", backdrop },
    { "gltf", "background", "'stage': {'background': '#102030'}" },
    { "gltf lottie svg", "“b”", "'actors': [" CAMERA ("a", "[160, 90]") ", " CAMERA ("b", "[90, 90]") "]" },
    { "gltf lottie gif", "“a” jumps",
      "'stage': {'duration': 3}, " LINE ", 'actors': [{'name': 'a', 'path': 'p', 'repeat': 'ping-pong'}]" },
    { "svg", "stops after 1 s: “a”",
      "'stage': {'duration': 1}, 'actors': [{'name': 'a', 'wiggle': {'amount': 3}}]" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    for (guint j = 0; j < G_N_ELEMENTS (formats); j++)
      {
        g_autoptr (SwoopScene) scene = swoop_test_scene ("%s", cases[i].project);
        g_autoptr (SwoopExport) export = run (scene, formats[j], "scale 0.02 fps 1", NULL, NULL);
        gboolean warns = strstr (cases[i].formats, formats[j]) != NULL;

        g_test_message ("%s of %s", formats[j], cases[i].project);
        g_assert_cmpuint (export->warnings->len, ==, warns);
        if (warns)
          swoop_assert_contains ((char *) g_ptr_array_index (export->warnings, 0), cases[i].warning);
      }
}

static void
test_limits (void)
{
  static const char *const cases[][4] = {
    { "gltf", "", "copies", "'actors': [{'name': 'a', 'copies': 10001}]" },
    { "lottie", "duration 86400", "keys",
      "'actors': [{'name': 'a', 'wiggle': {'amount': 1, 'frequency': 100}}]" },
    { "svg", "", "copies", "'actors': [{'name': 'a', 'copies': {'count': 5001, 'mirror': 0}}]" },
    { "gltf", "duration 600", "keys",
      "'actors': [{'name': 'a', 'tracks': {'rotation': {'repeat': 'loop', 'keys': [{'time': 0, 'value': 0}, "
      "{'time': 1, 'value': 1000000}]}}}]" },
    { "gif", "scale 7", "pixels a side", "'actors': []" },
    { "gif", "duration 1500 scale 0.01", "frames", "'actors': []" },
    { "png", "duration 60 scale 6", "gigapixels", "'actors': []" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SwoopScene) scene = swoop_test_scene ("%s", cases[i][3]);
      g_autoptr (GError) error = NULL;

      g_assert_null (run (scene, cases[i][0], cases[i][1], NULL, &error));
      g_assert_error (error, SWOOP_ERROR, SWOOP_ERROR_LIMIT);
      swoop_assert_contains (error->message, cases[i][2]);
    }
}

static void
cancel_midway (double fraction, gpointer cancellable)
{
  g_assert_cmpfloat (fraction, <, 1);
  if (fraction >= 0.5)
    g_cancellable_cancel (cancellable);
}

static void
test_cancelling (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene ("'actors': [{'name': 'a'}, {'name': 'b'}]");

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      g_autoptr (GError) error = NULL;

      g_assert_null (run (scene, formats[i], "scale 0.02 duration 1",
                          &(SwoopExportWatch){ cancellable, cancel_midway, cancellable }, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/animation-files/same-bytes", test_same_bytes);
  g_test_add_func ("/animation-files/warnings", test_warnings);
  g_test_add_func ("/animation-files/limits", test_limits);
  g_test_add_func ("/animation-files/cancelling", test_cancelling);
  return g_test_run ();
}
