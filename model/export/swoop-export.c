#include "model/export/swoop-export.h"

#include "model/base/swoop-error.h"
#include "model/base/swoop-limits.h"
#include "model/compiler/swoop-needs.h"
#include "model/compiler/swoop-pack.h"
#include "model/compiler/swoop-shrink.h"
#include "model/export/swoop-export-art.h"
#include "model/export/swoop-png.h"
#include "model/scene/swoop-expansion.h"

#include <glib/gi18n.h>

#define MAX_WARNINGS 100

double
swoop_export_get_option (const SwoopExportJob *job, const char *name)
{
  int index = swoop_exporter_find_option (job->settings->exporter, name);

  g_return_val_if_fail (index >= 0, 0);
  return job->settings->values[index];
}

char *
swoop_export_dup_path (const SwoopExport *export, const char *relative)
{
  const char *path = export->main.path;
  const char *slash = strrchr (path, '/');

  return g_strdup_printf ("%.*s%s", slash ? (int) (slash + 1 - path) : 0, path, relative);
}

void
swoop_export_set_contents (SwoopExportJob *job, GBytes *contents)
{
  g_return_if_fail (job->export->main.contents == NULL);
  job->export->main.contents = contents;
  job->size += g_bytes_get_size (contents);
}

/* Takes @role and @contents. */
static void
add_other (SwoopExportJob *job, char *role, GBytes *contents, const SwoopStamping *stamping)
{
  SwoopExportFile file = { swoop_export_dup_path (job->export, role), role, contents, stamping };

  g_array_append_val (job->export->others, file);
  job->size += g_bytes_get_size (contents);
}

void
swoop_export_add_file (SwoopExportJob *job, const char *relative, GBytes *contents)
{
  add_other (job, g_strdup (relative), contents, job->export->exporter->stamping);
}

void
swoop_export_begin_series (SwoopExportJob *job, const char *ending)
{
  g_autofree char *stem = swoop_dup_stem (job->export->main.path);

  g_return_if_fail (job->export->series == NULL);
  job->export->series = g_strconcat (stem, ending, NULL);
}

const char *
swoop_export_add_picture (SwoopExportJob *job, guint number, int digits, GBytes *png)
{
  char *role = g_strdup_printf ("%s%0*u.png", job->export->series, digits, number);

  add_other (job, role, png, &swoop_png_stamping);
  return role;
}

gboolean
swoop_export_check_size (double bytes, GError **error)
{
  return bytes <= SWOOP_MAX_EXPORT_MEGABYTES * 1e6 ||
         swoop_fail (error, SWOOP_ERROR_LIMIT, _ ("The export would take more than the limit of %d MB"),
                     SWOOP_MAX_EXPORT_MEGABYTES);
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
  return swoop_export_check_size ((double) job->size, error) &&
         !g_cancellable_set_error_if_cancelled (job->watch.cancellable, error);
}

static void
clear_file (gpointer data)
{
  SwoopExportFile *file = data;

  g_free (file->path);
  g_free (file->role);
  g_clear_pointer (&file->contents, g_bytes_unref);
}

static SwoopExport *
new_export (const SwoopExporter *exporter, const char *path)
{
  SwoopExport *export = g_new (SwoopExport, 1);

  *export = (SwoopExport){
    .exporter = exporter,
    .main = { g_strdup (path), g_strdup (exporter->id), NULL, exporter->stamping },
    .others = g_array_new (FALSE, FALSE, sizeof (SwoopExportFile)),
    .warnings = g_ptr_array_new_with_free_func (g_free),
  };
  g_array_set_clear_func (export->others, clear_file);
  return export;
}

void
swoop_export_free (SwoopExport *export)
{
  clear_file (&export->main);
  g_array_unref (export->others);
  g_free (export->series);
  g_ptr_array_unref (export->warnings);
  g_clear_pointer (&export->needs, g_array_unref);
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

static SwoopScene *
leave_out_moves (const SwoopScene *scene)
{
  SwoopScene *copy = swoop_scene_copy (scene);

  g_ptr_array_set_size (copy->actors, 0);
  for (guint i = 0; i < scene->actors->len; i++)
    if (!swoop_actor_is_move (swoop_scene_actor (scene, i)))
      g_ptr_array_add (copy->actors, swoop_actor_ref (swoop_scene_actor (scene, i)));
  return copy;
}

static SwoopCompiled *
compile (const SwoopScene *scene, double tolerance, GError **error)
{
  SwoopCompiled *compiled = swoop_compile (scene, tolerance, error);

  if (compiled != NULL)
    swoop_shrink (compiled, tolerance);
  return compiled;
}

static SwoopArtUse
get_art_use (const SwoopExportSettings *settings)
{
  int backdrop = swoop_exporter_find_option (settings->exporter, "backdrop");

  return backdrop >= 0 && settings->values[backdrop] == 0 ? SWOOP_USES_SPRITES : settings->exporter->art;
}

SwoopExport *
swoop_export_run (const SwoopScene *edited, const SwoopExportSettings *settings, const char *path,
                  const SwoopExportWatch *watch, GError **error)
{
  g_autoptr (SwoopScene) with_moves = swoop_scene_expand (edited);
  g_autoptr (SwoopScene) scene = leave_out_moves (with_moves);
  double tolerance = settings->values[SWOOP_TOLERANCE_OPTION];
  gboolean has_art = swoop_export_check_art (scene, get_art_use (settings), error);
  g_autoptr (SwoopCompiled) compiled = has_art ? compile (with_moves, tolerance, error) : NULL;
  SwoopMotion motion;
  g_autoptr (GBytes) packed = compiled ? swoop_pack (compiled, &motion) : NULL;
  g_autoptr (SwoopExport) export = new_export (settings->exporter, path);
  g_autofree char *bare = swoop_dup_stem (path);
  g_autofree char *stem = g_filename_display_name (bare);
  g_autoptr (SwoopSceneTree) tree = swoop_scene_tree_new (scene);
  SwoopExportJob job = { scene, compiled, packed,     &motion,  tolerance,
                         stem,  tree,     with_moves, settings, .export = export };
  gboolean written;

  if (compiled == NULL)
    return NULL;
  if (watch != NULL)
    job.watch = *watch;
  pass_on_warnings (&job);
  if (settings->exporter->needs_runtime)
    export->needs = swoop_list_needs (compiled);
  written = swoop_export_report (&job, 0, error) && settings->exporter->write (&job, error) &&
            swoop_export_report (&job, 1, error);
  g_clear_pointer (&job.particles, g_ptr_array_unref);
  return written ? g_steal_pointer (&export) : NULL;
}
