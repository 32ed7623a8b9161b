/* The files that describe Swoop to a desktop and to Flatpak. */
#include "config.h"

#include "model/project/swoop-project.h"
#include "model/text/swoop-json.h"

#include <glib/gstdio.h>

static void
test_desktop_entry (void)
{
  const char *path = g_test_get_filename (G_TEST_BUILT, "..", "data", APP_ID ".desktop", NULL);
  const char *command[] = { "desktop-file-validate", path, NULL };
  g_autoptr (GKeyFile) entry = g_key_file_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *complaints = NULL, *icon = NULL;
  int status;

  g_spawn_sync (NULL, (char **) command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &complaints, NULL, &status,
                &error);
  g_assert_no_error (error);
  g_assert_cmpstr (complaints, ==, "");
  g_assert_cmpint (status, ==, 0);

  g_assert_true (g_key_file_load_from_file (entry, path, G_KEY_FILE_NONE, NULL));
  icon = g_key_file_get_string (entry, G_KEY_FILE_DESKTOP_GROUP, G_KEY_FILE_DESKTOP_KEY_ICON, NULL);
  g_assert_cmpstr (icon, ==, APP_ID);
  g_assert_true (g_file_test (g_test_get_filename (G_TEST_DIST, "..", "data", "icons", APP_ID ".svg", NULL),
                              G_FILE_TEST_EXISTS));
}

static json_t *
load_manifest (void)
{
  return json_load_file (g_test_get_filename (G_TEST_DIST, "..", "flatpak", APP_ID ".json", NULL),
                         JSON_REJECT_DUPLICATES, NULL);
}

static void
test_flatpak_manifest (void)
{
  g_autoptr (json_t) manifest = load_manifest ();
  json_t *modules = json_object_get (manifest, "modules");
  const char *id, *command, *library, *system, *folder;

  g_assert_cmpint (json_unpack (manifest, "{s:s, s:s, s:[{s:s}]}", "id", &id, "command", &command, "modules",
                                "name", &library),
                   ==, 0);
  g_assert_cmpint (json_unpack (json_array_get (modules, json_array_size (modules) - 1), "{s:s, s:[{s:s}]}",
                                "buildsystem", &system, "sources", "path", &folder),
                   ==, 0);
  g_assert_cmpstr (id, ==, APP_ID);
  g_assert_cmpstr (library, ==, "jansson");
  g_assert_cmpstr (system, ==, "meson");
  g_assert_true (g_file_test (g_test_get_filename (G_TEST_BUILT, "..", "app", command, NULL),
                              G_FILE_TEST_IS_EXECUTABLE));
  g_assert_true (g_file_test (g_test_get_filename (G_TEST_DIST, "..", "flatpak", folder, "meson.build", NULL),
                              G_FILE_TEST_EXISTS));
}

static void
test_flatpak_sources_are_pinned (void)
{
  g_autoptr (json_t) manifest = load_manifest ();
  json_t *modules = json_object_get (manifest, "modules");

  g_assert_cmpuint (json_array_size (modules), >, 1);
  /* The last is Swoop itself. */
  for (gsize i = 0; i + 1 < json_array_size (modules); i++)
    {
      const char *commit;

      g_assert_cmpint (json_unpack (json_array_get (modules, i), "{s:[{s:s}]}", "sources", "commit", &commit),
                       ==, 0);
      g_assert_true (g_regex_match_simple ("^[0-9a-f]{40}$", commit, 0, 0));
    }
}

static void
assert_as_saved (const char *example)
{
  g_autofree char *folder = g_dir_make_tmp ("swoop-XXXXXX", NULL), *text = NULL, *saved = NULL;
  g_autofree char *path = g_build_filename (folder, "copy.swoop", NULL);
  g_autoptr (SwoopScene) scene = NULL;

  g_assert_true (g_file_get_contents (example, &text, NULL, NULL));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  scene = swoop_project_load (path, NULL, NULL);
  g_assert_true (swoop_project_save (scene, path, NULL));
  g_assert_true (g_file_get_contents (path, &saved, NULL, NULL));
  g_assert_cmpstr (saved, ==, text);
  g_assert_no_errno (g_remove (path));
  g_assert_no_errno (g_rmdir (folder));
}

/* So that saving an example unchanged shows no diff. */
static void
test_examples_are_as_saved (gconstpointer place)
{
  const char *folder = g_test_get_filename (G_TEST_DIST, "..", "data", place, NULL), *name;
  g_autoptr (GDir) examples = g_dir_open (folder, 0, NULL);
  guint count = 0;

  while ((name = g_dir_read_name (examples)) != NULL)
    if (g_str_has_suffix (name, ".swoop"))
      {
        g_autofree char *path = g_build_filename (folder, name, NULL);

        assert_as_saved (path);
        count++;
      }
  g_assert_cmpuint (count, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/packaging/desktop-entry", test_desktop_entry);
  g_test_add_func ("/packaging/flatpak-manifest", test_flatpak_manifest);
  g_test_add_func ("/packaging/flatpak-sources-are-pinned", test_flatpak_sources_are_pinned);
  g_test_add_data_func ("/packaging/examples", "examples", test_examples_are_as_saved);
  g_test_add_data_func ("/packaging/levels", "examples/levels", test_examples_are_as_saved);
  return g_test_run ();
}
