#include "model/tiled/swoop-map-files.h"

#include "model/base/swoop-error.h"
#include "model/base/swoop-files.h"
#include "model/base/swoop-input.h"
#include "model/base/swoop-limits.h"

#include <glib/gi18n.h>

struct _SwoopMapFiles
{
  SwoopMapOpen open;
  gpointer open_data;
  GHashTable *referred;
  gsize files_read, bytes_read;
};

static void
referred_free (gpointer data)
{
  SwoopTiledReferred *referred = data;

  g_free (referred->path);
  json_decref (referred->json);
  g_clear_error (&referred->error);
  g_free (referred);
}

SwoopMapFiles *
swoop_map_files_new (SwoopMapOpen open, gpointer open_data)
{
  SwoopMapFiles *files = g_new0 (SwoopMapFiles, 1);

  files->open = open;
  files->open_data = open_data;
  files->referred = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, referred_free);
  return files;
}

void
swoop_map_files_free (SwoopMapFiles *files)
{
  g_hash_table_unref (files->referred);
  g_free (files);
}

char *
swoop_map_resolve (const char *name, const char *beside)
{
  return beside ? swoop_resolve_path (name, beside) : g_strdup (name);
}

gboolean
swoop_map_files_check (const SwoopMapFiles *files, GError **error)
{
  if (files->files_read <= SWOOP_MAX_MAP_FILES &&
      files->bytes_read <= (gsize) SWOOP_MAX_MAP_MEGABYTES * 1000000)
    return TRUE;
  return swoop_fail (error, SWOOP_ERROR_LIMIT,
                     _ ("the map refers to more than the limit of %d files or %d MB"), SWOOP_MAX_MAP_FILES,
                     SWOOP_MAX_MAP_MEGABYTES);
}

static GBytes *
open_counted (SwoopMapFiles *files, const char *path, GError **error)
{
  files->files_read++;
  if (!swoop_map_files_check (files, error))
    return NULL;
  if (files->open != NULL)
    return files->open (path, files->open_data, error);
  swoop_fail (error, SWOOP_ERROR_INVALID, _ ("the file is missing"));
  return NULL;
}

GBytes *
swoop_map_files_open (SwoopMapFiles *files, const char *path, GError **error)
{
  GBytes *bytes = open_counted (files, path, error);

  if (bytes == NULL)
    swoop_blame_file (path, error);
  else
    files->bytes_read += g_bytes_get_size (bytes);
  return bytes;
}

const SwoopTiledReferred *
swoop_map_files_refer (SwoopMapFiles *files, const char *name, const char *beside)
{
  g_autofree char *path = swoop_map_resolve (name, beside);
  SwoopTiledReferred *referred = g_hash_table_lookup (files->referred, path);
  g_autoptr (GBytes) bytes = NULL;

  if (referred != NULL)
    return referred;
  referred = g_new0 (SwoopTiledReferred, 1);
  referred->path = g_steal_pointer (&path);
  g_hash_table_insert (files->referred, referred->path, referred);
  bytes = swoop_map_files_open (files, referred->path, &referred->error);
  if (bytes != NULL && (referred->json = swoop_tiled_parse (bytes, &referred->error)) == NULL)
    swoop_blame_file (referred->path, &referred->error);
  return referred;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  const char *first = *(const char *const *) a, *second = *(const char *const *) b;
  int order = g_ascii_strcasecmp (first, second);

  return order != 0 ? order : strcmp (first, second);
}

GPtrArray *
swoop_map_files_list_beside (SwoopMapFiles *files, const char *file)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *folder = NULL;
  g_autoptr (GDir) listing = NULL;

  if (file == NULL)
    return names;
  folder = g_path_get_dirname (file);
  /* A folder has no bytes, but whoever keeps track of what is opened has to hear of it. */
  g_bytes_unref (open_counted (files, folder, NULL));
  listing = g_dir_open (folder, 0, NULL);
  for (const char *name; listing != NULL && (name = g_dir_read_name (listing)) != NULL;)
    g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, compare_names);
  return names;
}
