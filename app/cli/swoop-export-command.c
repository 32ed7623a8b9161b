#include "app/cli/swoop-cli.h"
#include "app/cli/swoop-export-flags.h"
#include "model/export/swoop-target-export.h"
#include "model/exporters/swoop-exporters.h"

#include <glib/gi18n.h>
#include <stdio.h>

static char *format, *output;
static gboolean allow_outside, replace;

static const GOptionEntry options[] = {
  { "format", 'f', 0, G_OPTION_ARG_FILENAME, &format, N_ ("The format to write"), N_ ("FORMAT") },
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The file to write, or - for standard output"),
    N_ ("OUT") },
  { "allow-outside", 0, 0, G_OPTION_ARG_NONE, &allow_outside,
    N_ ("Let the project’s own exports write outside its folder") },
  { "replace", 0, 0, G_OPTION_ARG_NONE, &replace,
    N_ ("Replace files that this project did not write as that export") },
  G_OPTION_ENTRY_NULL,
};

static SwoopExit
list_formats (void)
{
  g_autofree char *ids = swoop_exporters_dup_ids ();

  if (format != NULL)
    return swoop_cli_usage (_ ("“%s” is not one of the formats: %s"), format, ids);
  return swoop_cli_usage (_ ("export needs -f with one of the formats: %s"), ids);
}

static SwoopExit
print_export (const SwoopExport *export, const SwoopScene *scene, const char *project)
{
  g_autoptr (GBytes) contents = NULL;

  if (export->others->len > 0)
    return swoop_cli_usage (_ ("this export is several files, so -o must name a file and not -"));
  contents = swoop_export_dup_stamped (export, scene, project);
  fwrite (g_bytes_get_data (contents, NULL), 1, g_bytes_get_size (contents), stdout);
  return SWOOP_EXIT_OK;
}

static SwoopReplacing
get_replacing (void)
{
  return replace ? SWOOP_REPLACE_ANY : SWOOP_REPLACE_NOTHING;
}

static SwoopExit
export_once (const char *file)
{
  const SwoopExporter *exporter = format ? swoop_exporter_find (format) : NULL;
  gboolean printing = g_strcmp0 (output, "-") == 0;
  g_autoptr (SwoopScene) scene = NULL;
  g_autoptr (SwoopExport) export = NULL;
  g_autoptr (GError) error = NULL;
  SwoopExportSettings settings;

  if (exporter == NULL)
    return list_formats ();
  if (output == NULL)
    return swoop_cli_usage (_ ("export needs -o with the file to write"));
  if (swoop_is_same_file (file, output))
    return swoop_cli_usage (_ ("-o names the project itself, which the export would destroy"));
  settings = swoop_export_settings (exporter);
  if (!swoop_export_flags_apply (&settings, &error))
    return swoop_cli_usage ("%s", error->message);
  scene = swoop_cli_load (file, NULL);
  if (scene == NULL)
    return SWOOP_EXIT_FAILED;
  export = swoop_export_run (scene, &settings, printing ? file : output, NULL, &error);
  if (export == NULL)
    return swoop_cli_fail (file, error->message);
  if (!printing &&
      !swoop_export_write (export, scene, file, SWOOP_REPLACE_MAIN | get_replacing (), NULL, &error))
    return swoop_cli_fail_to_export (file, error);
  swoop_cli_warn_of_export (file, export);
  return printing ? print_export (export, scene, file) : SWOOP_EXIT_OK;
}

static gboolean
check_consent (const char *file, const GArray *targets)
{
  gboolean allowed = TRUE;

  for (guint i = 0; !allow_outside && i < targets->len; i++)
    if (swoop_target_needs_consent (swoop_target_at (targets, i)->file, file))
      {
        g_autofree char *real = swoop_real_path (swoop_target_at (targets, i)->file);
        g_autofree char *message =
            g_strdup_printf (_ ("exports[%u]: “%s” is outside the project’s folder, or hidden. Nothing was "
                                "written; --allow-outside permits it"),
                             i, real);

        swoop_cli_fail (file, message);
        allowed = FALSE;
      }
  return allowed;
}

static SwoopExit
export_targets (const char *file)
{
  g_autoptr (SwoopScene) scene = swoop_cli_load (file, NULL);
  SwoopExit status = SWOOP_EXIT_OK;

  if (scene == NULL || !check_consent (file, scene->targets))
    return SWOOP_EXIT_FAILED;
  if (scene->targets->len == 0)
    return swoop_cli_fail (file, _ ("the project has no exports of its own; give -f FORMAT and -o OUT"));
  for (guint i = 0; i < scene->targets->len; i++)
    {
      g_autofree char *where = g_strdup_printf ("%s: exports[%u]", file, i);
      g_autoptr (GError) error = NULL;
      g_autoptr (SwoopExport) export = swoop_target_export (swoop_target_at (scene->targets, i), scene, file,
                                                            allow_outside, get_replacing (), NULL, &error);

      if (export != NULL)
        swoop_cli_warn_of_export (where, export);
      else
        status = swoop_cli_fail_to_export (where, error);
    }
  return status;
}

static SwoopExit
run (char **files)
{
  return format || output || swoop_export_flags_given () ? export_once (files[0]) : export_targets (files[0]);
}

const SwoopCliCommand swoop_export_command = {
  .name = "export",
  .arguments = N_ ("FILE [-f FORMAT -o OUT]"),
  .summary = N_ ("Write one export, or all that the project remembers"),
  .options = options,
  .run = run,
  .prepare = swoop_export_flags_add,
};
