#include "formats/swoop-target-export.h"

#include "swoop-error.h"

#include <glib/gi18n.h>

/* Both are real paths. */
static gboolean
is_in_folder_of (const char *file, const char *beside)
{
  gsize length = (gsize) (strrchr (beside, '/') + 1 - beside);

  return strncmp (file, beside, length) == 0 && strstr (file + length - 1, "/.") == NULL;
}

gboolean
swoop_target_needs_consent (const char *file, const char *project)
{
  g_autofree char *real = swoop_real_path (file), *home = project ? swoop_real_path (project) : NULL;

  return home == NULL || !is_in_folder_of (real, home);
}

static gboolean
fail_at_link (const char *file, const char *real, GError **error)
{
  g_autofree char *name = g_filename_display_basename (file), *end = g_filename_display_name (real);

  return swoop_fail (error, SWOOP_ERROR_INVALID,
                     _ ("“%s” leads by a link to “%s”, which this export may not replace"), name, end);
}

static gboolean
check_file (const SwoopExportTarget *target, const char *project, gboolean consent, GError **error)
{
  g_autofree char *real = swoop_real_path (target->file), *name = g_filename_display_name (real);

  if (!swoop_has_suffix (real, target->settings.exporter->suffix))
    return fail_at_link (target->file, real, error);
  if (!consent && swoop_target_needs_consent (target->file, project))
    return swoop_fail (error, SWOOP_ERROR_INVALID, _ ("“%s” is outside the project’s folder, or hidden"),
                       name);
  return TRUE;
}

/* Consent covers the files that go with a target only while they are beside it under their own names. */
static gboolean
check_other (const char *file, const char *target, const char *project, GError **error)
{
  const char *name = strrchr (target, '/');
  g_autofree char *real = swoop_real_path (file), *real_target = swoop_real_path (target),
                  *folder = g_path_get_dirname (real_target),
                  *beside = g_build_filename (folder, file + (name - target), NULL);

  if (g_str_equal (real, beside) ||
      (!swoop_target_needs_consent (file, project) && swoop_has_suffix (real, strrchr (file, '.') + 1)))
    return TRUE;
  return fail_at_link (file, real, error);
}

SwoopExport *
swoop_target_export (const SwoopExportTarget *target, const SwoopScene *scene, const char *project,
                     gboolean consent, const SwoopExportWatch *watch, GError **error)
{
  g_autoptr (SwoopExport) export = NULL;
  g_autofree char *real = swoop_real_path (target->file), *folder = g_path_get_dirname (real);

  if (check_file (target, project, consent, error))
    export = swoop_export_run (scene, &target->settings, target->file, watch, error);
  if (export == NULL)
    return NULL;
  for (guint i = 0; i < export->others->len; i++)
    if (!check_other (g_array_index (export->others, SwoopFileContents, i).path, target->file, project,
                      error))
      return NULL;
  g_mkdir_with_parents (folder, 0777); /* a failure shows when the file is written */
  if (!swoop_export_write (export, scene, project, watch ? watch->cancellable : NULL, error))
    return NULL;
  return g_steal_pointer (&export);
}
