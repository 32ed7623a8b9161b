#include "model/preview/swoop-path-sizes.h"

#include "model/base/swoop-job.h"
#include "model/base/swoop-limits.h"
#include "model/compiler/swoop-path-curves.h"

typedef struct
{
  SwoopPath *path;
  gsize bytes;
} Size;

gint64
swoop_bound_path_bytes (const SwoopScene *scene)
{
  gint64 nodes = 0;

  for (guint i = 0; i < scene->paths->len; i++)
    nodes += MAX (swoop_scene_path (scene, i)->nodes->len, 1);
  return nodes * SWOOP_MOST_PIECES_PER_NODE * SWOOP_PIECE_BYTES;
}

static void
measure (gpointer data)
{
  Size *size = data;

  size->bytes = swoop_measure_compiled_path (size->path, SWOOP_DEFAULT_TOLERANCE);
}

static void
free_size (gpointer data)
{
  swoop_path_unref (((Size *) data)->path);
  g_free (data);
}

GHashTable *
swoop_path_sizing_start (const SwoopScene *scene)
{
  GHashTable *sizing = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) swoop_job_free);

  for (guint i = 0; i < scene->paths->len; i++)
    {
      Size *size = g_new0 (Size, 1);

      size->path = swoop_path_ref (swoop_scene_path (scene, i));
      g_hash_table_insert (sizing, size->path, swoop_job_start (measure, size, free_size));
    }
  return sizing;
}

static gboolean
is_unfinished (gpointer path, gpointer job, gpointer unused)
{
  return !swoop_job_is_done (job);
}

gboolean
swoop_path_sizing_is_done (GHashTable *sizing)
{
  return g_hash_table_find (sizing, is_unfinished, NULL) == NULL;
}

static gsize
find_bytes (const SwoopPath *path, GHashTable *known, GHashTable *sizing)
{
  gsize bytes = known ? GPOINTER_TO_SIZE (g_hash_table_lookup (known, path)) : 0;
  SwoopJob *job = sizing ? g_hash_table_lookup (sizing, path) : NULL;

  if (bytes > 0)
    return bytes;
  if (job != NULL)
    return ((Size *) swoop_job_finish (job))->bytes;
  return swoop_measure_compiled_path (path, SWOOP_DEFAULT_TOLERANCE);
}

GHashTable *
swoop_list_path_bytes (const SwoopScene *scene, GHashTable *known, GHashTable *sizing, gint64 *total)
{
  GHashTable *table = g_hash_table_new (NULL, NULL);

  *total = 0;
  for (guint i = 0; i < scene->paths->len; i++)
    {
      gsize bytes = find_bytes (swoop_scene_path (scene, i), known, sizing);

      g_hash_table_insert (table, scene->paths->pdata[i], GSIZE_TO_POINTER (bytes));
      *total += (gint64) bytes;
    }
  return table;
}
