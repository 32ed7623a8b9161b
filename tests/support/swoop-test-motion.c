#include "tests/support/swoop-test-motion.h"

#include "model/base/swoop-limits.h"
#include "model/compiler/swoop-pack.h"
#include "model/compiler/swoop-shrink.h"

#include <sys/wait.h>

SwoopTestMotion *
swoop_test_motion_compile (const SwoopScene *scene, double tolerance, gboolean shrinks)
{
  SwoopTestMotion *test = g_new (SwoopTestMotion, 1);
  g_autoptr (GError) error = NULL;
  g_autoptr (SwoopCompiled) compiled = swoop_compile (scene, tolerance, &error);

  g_assert_no_error (error);
  if (shrinks)
    swoop_shrink (compiled, tolerance);
  test->bytes = swoop_pack (compiled, &test->motion);
  return test;
}

SwoopTestMotion *
swoop_test_motion_new (SwoopScene *scene)
{
  SwoopTestMotion *test = swoop_test_motion_compile (scene, SWOOP_DEFAULT_TOLERANCE, FALSE);

  swoop_scene_unref (scene);
  return test;
}

void
swoop_test_motion_free (SwoopTestMotion *test)
{
  g_bytes_unref (test->bytes);
  g_free (test);
}

SwoopTestMotion *
swoop_test_follow (const char *path, const char *actor)
{
  return swoop_test_motion_new (
      swoop_test_scene ("'paths': [{'name': 'p', %s}], 'actors': [{'name': 'a', 'path': 'p'%s%s}]", path,
                        *actor ? ", " : "", actor));
}

SwoopPose
swoop_test_pose (const SwoopTestMotion *test, double time)
{
  SwoopPose pose;

  g_assert_cmpint (swoop_motion_pose (&test->motion, 0, time, NULL, &pose), ==, SWOOP_OK);
  return pose;
}

const char *
swoop_test_data (const char *name)
{
  return g_test_get_filename (G_TEST_DIST, "data", name, NULL);
}

char *
swoop_test_read (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);
  return text;
}

/* G_TEST_OPTION_ISOLATE_DIRS would do this, but it leaks in GLib 2.74. */
static char *scratch_folder;

static void
remove_scratch_folder (gpointer data)
{
  g_assert_true (g_spawn_sync (NULL, (char *[]){ "rm", "-r", scratch_folder, NULL }, NULL,
                               G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL));
  g_clear_pointer (&scratch_folder, g_free);
}

const char *
swoop_test_scratch (const char *name, const char *contents)
{
  char *path;

  if (scratch_folder == NULL)
    {
      scratch_folder = g_dir_make_tmp ("swoop-test-XXXXXX", NULL);
      g_assert_nonnull (scratch_folder);
      g_test_queue_destroy (remove_scratch_folder, NULL);
    }
  path = g_build_filename (scratch_folder, name, NULL);
  g_assert_true (contents == NULL ||
                 g_file_set_contents_full (path, contents, -1,
                                           G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING,
                                           0644, NULL));
  g_test_queue_free (path);
  return path;
}

const char *
swoop_test_put (const char *name, const char *contents)
{
  g_autofree char *folder = g_path_get_dirname (swoop_test_scratch (name, NULL));

  g_assert_no_errno (g_mkdir_with_parents (folder, 0777));
  return swoop_test_scratch (name, contents);
}

SwoopTestRun
swoop_test_run (const char *const *arguments)
{
  g_autoptr (GError) error = NULL;
  char *out, *err;
  int status;

  g_spawn_sync (NULL, (char **) arguments, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &out, &err, &status,
                &error);
  g_assert_no_error (error);
  if (!WIFEXITED (status) || strstr (err, "Sanitizer") != NULL)
    g_error ("%s crashed: %s", arguments[0], err);
  g_test_queue_free (out);
  g_test_queue_free (err);
  return (SwoopTestRun){ WEXITSTATUS (status), out, err };
}
