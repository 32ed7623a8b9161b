#include "model/import/swoop-import-job.h"

#include "model/base/swoop-input.h"
#include "model/base/swoop-limits.h"
#include "model/base/swoop-number.h"

#include <glib/gi18n.h>

#define MAX_WARNINGS 100
#define MAX_MESSAGE_LENGTH 400 /* in characters; messages quote the file */
#define NUMBER_ROOM 12         /* at the end of a name */

static char *
stem_of (const char *file)
{
  char *name = file ? g_filename_display_basename (file) : g_strdup (_ ("Path")), *dot = strrchr (name, '.');

  if (dot != NULL && dot > name)
    *dot = '\0';
  return name;
}

SwoopImportJob *
swoop_import_job_new (const char *file, const SwoopScene *base, GPtrArray *warnings)
{
  SwoopImportJob *job = g_new0 (SwoopImportJob, 1);
  SwoopScene *scene = job->scene = base ? swoop_scene_copy (base) : swoop_scene_new ();

  job->file = file;
  job->stem = stem_of (file);
  job->warnings = warnings;
  job->warned = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  job->names = g_hash_table_new (g_str_hash, g_str_equal);
  job->was_empty = swoop_scene_count_items (scene) == 0 && scene->stage.backdrop.file == NULL;
  for (guint i = 0; i < scene->paths->len; i++)
    g_hash_table_insert (job->names, (gpointer) swoop_scene_path (scene, i)->info.name, GUINT_TO_POINTER (1));
  for (guint i = 0; i < scene->actors->len; i++)
    g_hash_table_insert (job->names, (gpointer) swoop_scene_actor (scene, i)->info.name,
                         GUINT_TO_POINTER (1));
  return job;
}

void
swoop_import_job_free (SwoopImportJob *job)
{
  swoop_scene_unref (job->scene);
  g_free (job->stem);
  g_clear_error (&job->error);
  g_hash_table_unref (job->warned);
  g_hash_table_unref (job->names);
  g_free (job);
}

char *
swoop_shorten (const char *text, glong length)
{
  char *valid = g_utf8_make_valid (text, (gssize) strnlen (text, 4 * (gsize) length));

  *g_utf8_offset_to_pointer (valid, MIN (g_utf8_strlen (valid, -1), length)) = '\0';
  return valid;
}

static char *
locate (const SwoopImportJob *job, const char *message)
{
  g_autofree char *brief = swoop_shorten (message, MAX_MESSAGE_LENGTH);

  return job->line > 0 ? g_strdup_printf (_ ("line %u: %s"), job->line, brief) : g_steal_pointer (&brief);
}

void
swoop_import_fail (SwoopImportJob *job, SwoopError code, const char *format, ...)
{
  g_autofree char *message = NULL, *located = NULL;
  va_list arguments;

  if (job->error != NULL)
    return;
  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  located = locate (job, message);
  job->error = g_error_new_literal (SWOOP_ERROR, (int) code, located);
}

void
swoop_import_warn (SwoopImportJob *job, const char *format, ...)
{
  char *message;
  va_list arguments;

  if (job->error != NULL || g_hash_table_size (job->warned) > MAX_WARNINGS)
    return;
  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (g_hash_table_add (job->warned, message))
    g_ptr_array_add (job->warnings, g_hash_table_size (job->warned) > MAX_WARNINGS
                                        ? g_strdup (_ ("there is more, which is not listed"))
                                        : locate (job, message));
}

gboolean
swoop_import_count_node (SwoopImportJob *job)
{
  if (job->error == NULL && ++job->node_count > SWOOP_MAX_IMPORT_NODES)
    swoop_import_fail (job, SWOOP_ERROR_LIMIT, _ ("there are more than the limit of %d nodes in one import"),
                       SWOOP_MAX_IMPORT_NODES);
  return job->error == NULL;
}

/* Each name remembers the last number that was put after it, so that many alike do not take square time. */
static const char *
take_name (SwoopImportJob *job, const char *wanted)
{
  g_autofree char *stem =
      g_strstrip (swoop_shorten (wanted ? wanted : "", SWOOP_MAX_NAME_LENGTH - NUMBER_ROOM));
  const char *first = g_intern_string (*stem ? stem : _ ("Path")), *name = first;
  guint number = MAX (GPOINTER_TO_UINT (g_hash_table_lookup (job->names, first)), 1);

  while (g_hash_table_contains (job->names, name))
    {
      g_autofree char *numbered = g_strdup_printf ("%s %u", first, ++number);

      name = g_intern_string (numbered);
    }
  g_hash_table_insert (job->names, (gpointer) name, GUINT_TO_POINTER (1));
  g_hash_table_insert (job->names, (gpointer) first, GUINT_TO_POINTER (number));
  return name;
}

SwoopActor *
swoop_import_add_path (SwoopImportJob *job, SwoopPath *path, const char *name)
{
  SwoopActor *actor;

  if (++job->path_count > SWOOP_MAX_IMPORT_PATHS)
    swoop_import_fail (job, SWOOP_ERROR_LIMIT, _ ("there are more than the limit of %d paths in one import"),
                       SWOOP_MAX_IMPORT_PATHS);
  if (job->error != NULL)
    {
      swoop_path_unref (path);
      return NULL;
    }
  path->info.name = take_name (job, name && *name ? name : job->stem);
  actor = swoop_actor_new (path->info.name);
  swoop_actor_follow (actor, path);
  actor->repeat = path->closed ? SWOOP_REPEAT_LOOP : SWOOP_REPEAT_ONCE;
  g_ptr_array_add (job->scene->paths, path);
  g_ptr_array_add (job->scene->actors, actor);
  return actor;
}

static GBytes *
open_referred (const char *path, gpointer data, GError **error)
{
  SwoopImportJob *job = data;

  if (job->files != NULL)
    g_ptr_array_add (job->files, g_strdup (path));
  return swoop_read_file (path, error);
}

SwoopMapFiles *
swoop_import_new_map_files (SwoopImportJob *job)
{
  return swoop_map_files_new (job->file ? open_referred : NULL, job);
}

const char *
swoop_import_take_data (SwoopImportJob *job, json_t *properties)
{
  const char *text = json_object_size (properties) > 0 ? swoop_json_intern (properties) : NULL;

  job->data_size += text ? strlen (text) : 0;
  if (job->data_size > (gsize) SWOOP_MAX_USED_MEGABYTES * 1000000)
    swoop_import_fail (job, SWOOP_ERROR_LIMIT,
                       _ ("the objects’ properties are larger than the limit of %d MB"),
                       SWOOP_MAX_USED_MEGABYTES);
  return text;
}

static gboolean
fits_stage (double length)
{
  return length >= 1 && length <= SWOOP_MAX_COORDINATE;
}

void
swoop_import_suggest_stage (SwoopImportJob *job, SwoopVec size)
{
  if (!job->was_empty || !fits_stage (size.x) || !fits_stage (size.y))
    return;
  job->scene->stage.width = swoop_round (size.x, 3);
  job->scene->stage.height = swoop_round (size.y, 3);
}

void
swoop_import_suggest_grid (SwoopImportJob *job, double grid)
{
  if (job->was_empty && fits_stage (grid))
    job->scene->stage.grid = grid;
}
