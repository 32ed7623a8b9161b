/* The monkey's files, and what keeps it among them. */
#include "tests/monkey/monkey.h"

#include "app/common/swoop-dialogs.h"
#include "model/export/swoop-target.h"
#include "tests/support/swoop-test-dialogs.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#define WRITING \
  (LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_MAKE_DIR | \
   LANDLOCK_ACCESS_FS_MAKE_SYM | LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR)

static GPtrArray *files, *folders; /* interned paths */

void
monkey_stay_home (void)
{
  struct landlock_ruleset_attr denied = { .handled_access_fs = WRITING | LANDLOCK_ACCESS_FS_EXECUTE };
  struct landlock_path_beneath_attr home = { WRITING, open (g_get_home_dir (), O_RDONLY | O_CLOEXEC) };
  int rules = (int) syscall (SYS_landlock_create_ruleset, &denied, sizeof denied, 0);

  if (g_strcmp0 (g_get_home_dir (), g_getenv ("XDG_RUNTIME_DIR")) != 0)
    g_error ("Run the monkey through tests/support/with-display, which gives it a display and a home");
  if (rules < 0 || syscall (SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &home, 0) != 0 ||
      prctl (PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 || syscall (SYS_landlock_restrict_self, rules, 0) != 0)
    g_error ("Landlock cannot keep the monkey at home: %s", g_strerror (errno));
  close (rules);
  close (home.parent_fd);
}

static void
copy_folder (const char *from, const char *to)
{
  g_autoptr (GDir) folder = g_dir_open (from, 0, NULL);

  g_assert_nonnull (folder);
  g_assert_no_errno (g_mkdir_with_parents (to, 0700));
  g_ptr_array_add (folders, (gpointer) g_intern_string (to));
  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autoptr (GFile) source = g_file_new_build_filename (from, name, NULL);
      g_autoptr (GFile) copy = g_file_new_build_filename (to, name, NULL);

      if (g_file_test (g_file_peek_path (source), G_FILE_TEST_IS_DIR))
        copy_folder (g_file_peek_path (source), g_file_peek_path (copy));
      else
        {
          g_assert_true (g_file_copy (source, copy, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
          g_ptr_array_add (files, (gpointer) g_intern_string (g_file_peek_path (copy)));
        }
    }
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

void
monkey_furnish_home (void)
{
  g_autofree char *examples = g_test_build_filename (G_TEST_DIST, "../data/examples", NULL);
  g_autofree char *data = g_test_build_filename (G_TEST_DIST, "data", NULL);

  files = g_ptr_array_new ();
  folders = g_ptr_array_new ();
  copy_folder (examples, swoop_ui_scratch ("examples"));
  copy_folder (data, swoop_ui_scratch ("data"));
  g_ptr_array_sort (files, compare_paths);
  g_ptr_array_sort (folders, compare_paths);
}

static const char *
pick_path (const GPtrArray *paths)
{
  return paths->pdata[monkey_below (paths->len)];
}

static gboolean
suits (const char *path, const SwoopFileRequest *request)
{
  for (const char *const *suffix = request->other_suffixes; suffix != NULL && *suffix != NULL; suffix++)
    if (swoop_has_suffix (path, *suffix))
      return TRUE;
  return swoop_has_suffix (path, request->suffix);
}

/* Now and then nothing, or a file of the wrong kind. */
static char *
choose_path (const SwoopFileRequest *request)
{
  const char *path;

  if (monkey_chance (0.1))
    return NULL;
  if (request->suffix == NULL)
    return g_strdup (pick_path (folders));
  if (request->name != NULL)
    return g_strdup_printf ("%s/<saved> & %u.%s", pick_path (folders), monkey_below (3), request->suffix);
  do
    path = pick_path (files);
  while (!suits (path, request) && monkey_chance (0.99));
  return g_strdup (path);
}

typedef struct
{
  GtkWindow *parent;
  SwoopFileChosen chosen;
  GObject *owner;
  char *path;
} Choice;

static gboolean
answer (gpointer data)
{
  g_autofree Choice *choice = data;

  choice->chosen (choice->owner, choice->path);
  g_object_unref (choice->owner);
  g_object_unref (choice->parent);
  g_free (choice->path);
  return G_SOURCE_REMOVE;
}

void __wrap_swoop_choose_file_async (GtkWindow *parent, const SwoopFileRequest *request,
                                     SwoopFileChosen chosen, gpointer owner);

/* In GTK's file chooser the monkey would seldom find a file. The linker sends the application's calls here.
 */
void
__wrap_swoop_choose_file_async (GtkWindow *parent, const SwoopFileRequest *request, SwoopFileChosen chosen,
                                gpointer owner)
{
  Choice choice = { g_object_ref (parent), chosen, g_object_ref (owner), choose_path (request) };

  g_print ("  %s: %s\n", request->title, choice.path ? choice.path + strlen (g_get_home_dir ()) : "cancel");
  g_idle_add_full (G_PRIORITY_DEFAULT, answer, g_memdup2 (&choice, sizeof choice), NULL);
}
