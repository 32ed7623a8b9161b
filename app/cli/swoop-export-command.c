#include "formats/swoop-export.h"
#include "swoop-cli.h"
#include "swoop-files.h"
#include "swoop-limits.h"

#include <glib/gi18n.h>
#include <stdio.h>

static char *format, *output, *tolerance_text;

static const GOptionEntry options[] = {
  { "format", 'f', 0, G_OPTION_ARG_FILENAME, &format, N_ ("The format to write; leave it out to list them"),
    N_ ("FORMAT") },
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The file to write, or - for standard output"),
    N_ ("OUT") },
  { "tolerance", 0, 0, G_OPTION_ARG_FILENAME, &tolerance_text,
    N_ ("The largest error in pixels (default: 0.01)"), N_ ("PX") },
  G_OPTION_ENTRY_NULL,
};

static SwoopExit
list_formats (void)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (const SwoopExporter *exporter = swoop_exporters; exporter->id != NULL; exporter++)
    g_string_append_printf (ids, "%s%s", ids->len > 0 ? ", " : "", exporter->id);
  if (format != NULL)
    return swoop_cli_usage (_ ("“%s” is not one of the formats: %s"), format, ids->str);
  return swoop_cli_usage (_ ("export needs -f with one of the formats: %s"), ids->str);
}

static SwoopExit
run (char **files)
{
  const SwoopExporter *exporter = format ? swoop_exporter_find (format) : NULL;
  double tolerance = SWOOP_DEFAULT_TOLERANCE;
  g_autoptr (SwoopScene) scene = NULL;
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GError) error = NULL;

  if (exporter == NULL)
    return list_formats ();
  if (output == NULL)
    return swoop_cli_usage (_ ("export needs -o with the file to write"));
  if (swoop_is_same_file (files[0], output))
    return swoop_cli_usage (_ ("-o names the project itself, which the export would destroy"));
  if (!swoop_cli_parse_number ("--tolerance", tolerance_text, SWOOP_MIN_TOLERANCE, SWOOP_MAX_TOLERANCE,
                               &tolerance))
    return SWOOP_EXIT_USAGE;
  scene = swoop_cli_load (files[0], NULL);
  if (scene == NULL)
    return SWOOP_EXIT_FAILED;
  bytes = swoop_export (exporter, scene, tolerance, warnings, &error);
  swoop_cli_warn (files[0], warnings);
  if (bytes == NULL)
    return swoop_cli_fail (files[0], error->message);
  if (g_str_equal (output, "-"))
    fwrite (g_bytes_get_data (bytes, NULL), 1, g_bytes_get_size (bytes), stdout);
  else if (!swoop_write_file (output, bytes, &error))
    return swoop_cli_fail (output, error->message);
  return SWOOP_EXIT_OK;
}

const SwoopCommand swoop_export_command = {
  "export", N_ ("FILE -f FORMAT -o OUT"), N_ ("Write a project’s motion for a game"), options, FALSE, run
};
