#include "model/export/swoop-game-finder.h"

#include "model/base/swoop-error.h"
#include "model/base/swoop-files.h"
#include "model/base/swoop-sandbox.h"
#include "model/export/swoop-exporter.h"
#include "model/export/swoop-install-record.h"

#include <glib/gi18n.h>

#define MAX_ENTRIES 3000 /* that one search looks at, so that it is quick in any folder */
#define DEPTH_BELOW 2

static gboolean
has_marker (const char *folder, const char *marker)
{
  g_autofree char *path = g_build_filename (folder, marker, NULL);
  g_autoptr (GDir) listing = NULL;
  const char *name;

  if (strchr (marker, '*') == NULL)
    return g_file_test (path, G_FILE_TEST_IS_REGULAR);
  listing = g_dir_open (folder, 0, NULL);
  for (int i = 0; listing != NULL && i < MAX_ENTRIES && (name = g_dir_read_name (listing)) != NULL; i++)
    if (g_pattern_match_simple (marker, name))
      return TRUE;
  return FALSE;
}

gboolean
swoop_folder_is_game (const SwoopDestination *engine, const char *folder)
{
  g_autoptr (SwoopInstallRecord) record = NULL;

  for (const char *const *marker = engine->markers; *marker != NULL; marker++)
    if (has_marker (folder, *marker))
      return TRUE;
  if (engine->needs_marker || !has_marker (folder, SWOOP_INSTALL_RECORD))
    return FALSE;
  record = swoop_install_record_load (folder, engine->runtime);
  return swoop_install_record_has_runtime (record);
}

/* A stray Makefile does not make the home folder a game, nor what is above it. */
static gboolean
is_too_high (const char *folder)
{
  g_autofree char *home = swoop_real_path (g_get_home_dir ());
  gsize length = strlen (folder);

  return length == 1 || (g_str_has_prefix (home, folder) && (home[length] == '\0' || home[length] == '/'));
}

static char *
find_above (const SwoopDestination *engine, const char *start)
{
  g_autofree char *folder = g_strdup (start);

  while (!is_too_high (folder))
    {
      g_autofree char *inner = g_steal_pointer (&folder);

      if (swoop_folder_is_game (engine, inner))
        return g_steal_pointer (&inner);
      folder = g_path_get_dirname (inner);
    }
  return NULL;
}

static void
add_subfolders (GPtrArray *list, const char *folder, int *entries_left)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  const char *name;

  while (listing != NULL && (*entries_left)-- > 0 && (name = g_dir_read_name (listing)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (name[0] != '.' && !g_str_equal (name, "node_modules") && g_file_test (path, G_FILE_TEST_IS_DIR))
        g_ptr_array_add (list, g_steal_pointer (&path));
    }
}

/* The games that are fewest levels under @top, and at most @depth. */
static GPtrArray *
list_below (const SwoopDestination *engine, const char *top, int depth)
{
  GPtrArray *games = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) level = g_ptr_array_new_with_free_func (g_free);
  int entries_left = MAX_ENTRIES;

  g_ptr_array_add (level, g_strdup (top));
  for (; depth > 0 && games->len == 0; depth--)
    {
      g_autoptr (GPtrArray) parents = g_steal_pointer (&level);

      level = g_ptr_array_new_with_free_func (g_free);
      for (guint i = 0; i < parents->len && entries_left > 0; i++)
        add_subfolders (level, parents->pdata[i], &entries_left);
      for (guint i = 0; i < level->len; i++)
        if (swoop_folder_is_game (engine, level->pdata[i]))
          g_ptr_array_add (games, swoop_real_path (level->pdata[i]));
    }
  return games;
}

static char *
dup_real_folder (const char *file)
{
  g_autofree char *real = swoop_real_path (file);

  return g_path_get_dirname (real);
}

static char *
find_by_targets (const SwoopDestination *engine, const GArray *targets)
{
  char *game = NULL;

  for (guint i = 0; i < targets->len && game == NULL; i++)
    {
      const SwoopExportTarget *target = swoop_target_at (targets, i);
      g_autofree char *folder = dup_real_folder (target->file);

      if (g_str_equal (target->settings.exporter->id, engine->formats[0]))
        game = find_above (engine, folder);
    }
  return game;
}

static char *
find_near (const SwoopDestination *engine, const char *folder)
{
  g_autofree char *parent = g_path_get_dirname (folder);
  g_autoptr (GPtrArray) games = list_below (engine, folder, DEPTH_BELOW);

  if (games->len == 0 && !is_too_high (folder))
    {
      g_ptr_array_unref (games);
      games = list_below (engine, parent, 1);
    }
  return games->len == 1 ? g_ptr_array_steal_index (games, 0) : NULL;
}

char *
swoop_find_game (const SwoopDestination *engine, const GArray *targets, const char *project)
{
  g_autofree char *folder = project ? dup_real_folder (project) : NULL;
  char *game = find_by_targets (engine, targets);

  if (game == NULL && folder != NULL)
    game = find_above (engine, folder);
  if (game == NULL && folder != NULL)
    game = find_near (engine, folder);
  return game;
}

char *
swoop_resolve_game (const SwoopDestination *engine, const char *chosen, GError **error)
{
  g_autofree char *folder = swoop_real_path (chosen);
  g_autofree char *shown = g_filename_display_name (folder);
  g_autoptr (GPtrArray) games = NULL;
  char *above;

  if (!swoop_sandbox_check_folder (folder, error))
    return NULL;
  if (!g_file_test (folder, G_FILE_TEST_IS_DIR))
    {
      swoop_fail (error, SWOOP_ERROR_INVALID, _ ("“%s” is not a folder"), shown);
      return NULL;
    }
  if (!engine->needs_marker || swoop_folder_is_game (engine, folder))
    return g_steal_pointer (&folder);
  above = find_above (engine, folder);
  if (above != NULL)
    return above;
  games = list_below (engine, folder, DEPTH_BELOW);
  if (games->len == 1)
    return g_ptr_array_steal_index (games, 0);
  if (games->len > 1)
    /* Translators: a folder, and an engine such as Godot. */
    swoop_fail (error, SWOOP_ERROR_INVALID, _ ("“%s” holds several %s projects. Choose the folder of one"),
                shown, _ (engine->label));
  else
    /* Translators: a folder, an engine such as Godot, and the name of a file. */
    swoop_fail (error, SWOOP_ERROR_INVALID, _ ("“%s” is not a %s project. Choose the folder that has %s"),
                shown, _ (engine->label), engine->markers[0]);
  return NULL;
}
