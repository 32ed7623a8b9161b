#include "formats/swoop-export.h"

#include "art/swoop-art.h"
#include "compiler/swoop-pack.h"
#include "swoop-error.h"
#include "swoop-limits.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define MAX_WARNINGS 100

/* The length of @path without its suffix. */
static gsize
measure_stem (const char *path)
{
  const char *slash = strrchr (path, '/'), *name = slash ? slash + 1 : path, *dot = strrchr (name, '.');

  return dot != NULL && dot > name ? (gsize) (dot - path) : strlen (path);
}

double
swoop_export_get_option (const SwoopExportJob *job, const char *name)
{
  int index = swoop_exporter_find_option (job->settings->exporter, name);

  g_return_val_if_fail (index >= 0, 0);
  return job->settings->values[index];
}

void
swoop_export_set_contents (SwoopExportJob *job, GBytes *contents)
{
  g_return_if_fail (job->export->contents == NULL);
  job->export->contents = contents;
  job->size += g_bytes_get_size (contents);
}

void
swoop_export_add_file (SwoopExportJob *job, const char *ending, GBytes *contents)
{
  const char *path = job->export->path;
  SwoopFileContents file = { g_strdup_printf ("%.*s%s", (int) measure_stem (path), path, ending), contents };

  g_array_append_val (job->export->others, file);
  job->size += g_bytes_get_size (contents);
}

void
swoop_export_warn (SwoopExportJob *job, const char *format, ...)
{
  GPtrArray *warnings = job->export->warnings;
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (warnings->len <= MAX_WARNINGS &&
      !g_ptr_array_find_with_equal_func (warnings, message, g_str_equal, NULL))
    g_ptr_array_add (warnings,
                     g_strdup (warnings->len < MAX_WARNINGS ? message : _ ("Further warnings are left out")));
}

gboolean
swoop_export_report (SwoopExportJob *job, double fraction, GError **error)
{
  if (job->watch.progress != NULL)
    job->watch.progress (CLAMP (fraction, 0, 1), job->watch.data);
  if (job->size > (gsize) SWOOP_MAX_EXPORT_MEGABYTES * 1000 * 1000)
    return swoop_fail (error, SWOOP_ERROR_LIMIT, _ ("The export would take more than the limit of %d MB"),
                       SWOOP_MAX_EXPORT_MEGABYTES);
  return !g_cancellable_set_error_if_cancelled (job->watch.cancellable, error);
}

static void
clear_file (gpointer data)
{
  SwoopFileContents *file = data;

  g_free (file->path);
  g_bytes_unref (file->contents);
}

static SwoopExport *
new_export (const char *path)
{
  SwoopExport *export = g_new (SwoopExport, 1);

  *export = (SwoopExport){ g_strdup (path), NULL, g_array_new (FALSE, FALSE, sizeof (SwoopFileContents)),
                           g_ptr_array_new_with_free_func (g_free) };
  g_array_set_clear_func (export->others, clear_file);
  return export;
}

void
swoop_export_free (SwoopExport *export)
{
  g_free (export->path);
  g_clear_pointer (&export->contents, g_bytes_unref);
  g_array_unref (export->others);
  g_ptr_array_unref (export->warnings);
  g_free (export);
}

static void
pass_on_warnings (SwoopExportJob *job)
{
  for (guint i = 0; i < job->compiled->actors->len; i++)
    {
      const SwoopCompiledActor *actor = g_ptr_array_index (job->compiled->actors, i);

      for (guint j = 0; j < actor->warnings->len; j++)
        swoop_export_warn (job, "%s", (char *) g_ptr_array_index (actor->warnings, j));
    }
}

SwoopExport *
swoop_export_run (const SwoopScene *scene, const SwoopExportSettings *settings, const char *path,
                  const SwoopExportWatch *watch, GError **error)
{
  double tolerance = settings->values[SWOOP_TOLERANCE_OPTION];
  g_autoptr (SwoopCompiled) compiled = swoop_compile (scene, tolerance, error);
  SwoopMotion motion;
  g_autoptr (GBytes) packed = compiled ? swoop_pack (compiled, &motion) : NULL;
  g_autoptr (SwoopExport) export = new_export (path);
  g_autofree char *bare = g_strndup (path, measure_stem (path)), *stem = g_filename_display_basename (bare);
  SwoopExportJob job = { scene, compiled, packed, &motion, tolerance, stem, settings, .export = export };

  if (compiled == NULL)
    return NULL;
  if (watch != NULL)
    job.watch = *watch;
  pass_on_warnings (&job);
  if (!swoop_export_report (&job, 0, error) || !settings->exporter->write (&job, error) ||
      !swoop_export_report (&job, 1, error))
    return NULL;
  return g_steal_pointer (&export);
}

/* Takes @taken, which may be NULL. */
static void
add_sources (GHashTable *sources, SwoopArt *taken)
{
  g_autoptr (SwoopArt) art = taken;

  for (guint i = 0; art != NULL && i < art->files->len; i++)
    g_hash_table_add (sources, swoop_real_path (g_ptr_array_index (art->files, i)));
}

/* The real paths of the files that @scene is made from. */
static GHashTable *
list_sources (const SwoopScene *scene)
{
  GHashTable *sources = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  add_sources (sources, swoop_art_for_backdrop (scene->stage.backdrop.file));
  for (guint i = 0; i < scene->actors->len; i++)
    add_sources (sources, swoop_art_for_look (&swoop_scene_actor (scene, i)->look));
  return sources;
}

static gboolean
check_not_source (const char *path, GHashTable *sources, const char *project, GError **error)
{
  g_autofree char *real = swoop_real_path (path), *name = g_filename_display_basename (path);

  if (project != NULL && swoop_is_same_file (path, project))
    return swoop_fail (error, SWOOP_ERROR_INVALID, _ ("“%s” is the project itself. Choose another name"),
                       name);
  if (g_hash_table_contains (sources, real) && g_file_test (real, G_FILE_TEST_EXISTS))
    return swoop_fail (
        error, SWOOP_ERROR_INVALID,
        _ ("“%s” is one of the project’s sprites or part of its backdrop. Choose another name"), name);
  return TRUE;
}

gboolean
swoop_export_write (const SwoopExport *export, const SwoopScene *scene, const char *project,
                    GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) files = g_array_new (FALSE, FALSE, sizeof (SwoopFileContents));
  g_autoptr (GHashTable) sources = list_sources (scene);

  /* The main file goes last, so that whatever watches it finds the others in place. */
  g_array_append_vals (files, export->others->data, export->others->len);
  if (export->contents != NULL)
    g_array_append_vals (files, &(SwoopFileContents){ export->path, export->contents }, 1);
  for (guint i = 0; i < files->len; i++)
    if (!check_not_source (g_array_index (files, SwoopFileContents, i).path, sources, project, error))
      return FALSE;
  for (guint i = 0; i < export->others->len; i++)
    {
      const char *path = g_array_index (export->others, SwoopFileContents, i).path;
      g_autofree char *folder = g_path_get_dirname (path);

      if (strchr (path + measure_stem (export->path), '/') != NULL)
        g_mkdir (folder, 0777); /* a failure shows when the file is written */
    }
  return swoop_write_files ((SwoopFileContents *) files->data, files->len, cancellable, error);
}
