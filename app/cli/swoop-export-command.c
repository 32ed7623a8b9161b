#include "formats/swoop-export.h"
#include "swoop-cli.h"
#include "swoop-export-flags.h"

#include <glib/gi18n.h>
#include <stdio.h>

static char *format, *output;

static const GOptionEntry options[] = {
  { "format", 'f', 0, G_OPTION_ARG_FILENAME, &format, N_ ("The format to write"), N_ ("FORMAT") },
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The file to write, or - for standard output"),
    N_ ("OUT") },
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
print_export (const SwoopExport *export)
{
  if (export->others->len > 0)
    return swoop_cli_usage (_ ("this export is several files, so -o must name a file and not -"));
  fwrite (g_bytes_get_data (export->contents, NULL), 1, g_bytes_get_size (export->contents), stdout);
  return SWOOP_EXIT_OK;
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
  swoop_cli_warn (file, export->warnings);
  if (printing)
    return print_export (export);
  return swoop_export_write (export, scene, file, NULL, &error) ? SWOOP_EXIT_OK
                                                                : swoop_cli_fail (file, error->message);
}

static SwoopExit
run (char **files)
{
  return export_once (files[0]);
}

const SwoopCommand swoop_export_command = {
  .name = "export",
  .arguments = N_ ("FILE -f FORMAT -o OUT"),
  .summary = N_ ("Write a project’s motion for a game"),
  .options = options,
  .run = run,
  .prepare = swoop_export_flags_add,
};
