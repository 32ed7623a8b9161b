#include "app/cli/swoop-cli.h"
#include "model/base/swoop-files.h"
#include "model/edits/swoop-backdrop-edits.h"
#include "model/import/swoop-import-sprite.h"
#include "model/import/swoop-import.h"
#include "model/project/swoop-project.h"

#include <glib/gi18n.h>
#include <stdio.h>

static char *format, *output;
static gboolean as_backdrop;

static const GOptionEntry options[] = {
  { "format", 'f', 0, G_OPTION_ARG_FILENAME, &format, N_ ("The format to read, if the file does not tell"),
    N_ ("FORMAT") },
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The project to write, or - for standard output"),
    N_ ("OUT") },
  { "backdrop", 0, 0, G_OPTION_ARG_NONE, &as_backdrop, N_ ("Also show a map or an image behind the stage"),
    NULL },
  G_OPTION_ENTRY_NULL,
};

static SwoopExit
list_formats (void)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (const SwoopImporter *importer = swoop_importers; importer->id != NULL; importer++)
    g_string_append_printf (ids, "%s%s", ids->len > 0 ? ", " : "", importer->id);
  return swoop_cli_usage (_ ("“%s” is not one of the formats: %s"), format, ids->str);
}

/* A map brings its paths too, if it has any. */
static SwoopScene *
import_with_backdrop (const SwoopImporter *importer, const char *file, GPtrArray *warnings, GError **error)
{
  g_autoptr (SwoopScene) base = swoop_scene_new ();
  g_autofree char *path = g_canonicalize_filename (file, NULL);
  g_autoptr (SwoopArt) art = NULL;
  g_autofree char *problems = NULL;
  SwoopScene *scene;

  if (!swoop_set_backdrop (base, path, error))
    return NULL;
  art = swoop_art_for_backdrop (path);
  problems = swoop_describe_backdrop_problems (art);
  if (problems != NULL)
    g_ptr_array_add (warnings, g_steal_pointer (&problems));
  if (importer == NULL)
    importer = swoop_importer_for_file (path);
  if (importer == NULL)
    return g_steal_pointer (&base);
  scene = swoop_import_file (importer, path, base, warnings, error);
  if (!g_error_matches (*error, SWOOP_ERROR, SWOOP_ERROR_NO_PATHS))
    return scene;
  g_clear_error (error);
  return g_steal_pointer (&base);
}

static SwoopExit
run (char **files)
{
  const SwoopImporter *importer = format ? swoop_importer_find (format) : NULL;
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (SwoopScene) scene = NULL;
  g_autoptr (GError) error = NULL;

  if (format != NULL && importer == NULL)
    return list_formats ();
  if (output == NULL)
    return swoop_cli_usage (_ ("import needs -o with the project to write"));
  if (swoop_is_same_file (files[0], output))
    return swoop_cli_usage (_ ("-o names the file to import, which the project would destroy"));
  if (as_backdrop)
    scene = import_with_backdrop (importer, files[0], warnings, &error);
  else if (importer == NULL && swoop_is_sprite_file (files[0]))
    scene = swoop_import_sprite (files[0], warnings, &error);
  else
    scene = swoop_import_file (importer, files[0], NULL, warnings, &error);
  swoop_cli_warn (files[0], warnings);
  if (scene == NULL)
    return swoop_cli_fail (files[0], error->message);
  if (g_str_equal (output, "-"))
    {
      g_autoptr (GBytes) bytes = swoop_project_serialize (scene);

      fwrite (g_bytes_get_data (bytes, NULL), 1, g_bytes_get_size (bytes), stdout);
    }
  else if (!swoop_project_save (scene, output, &error))
    return swoop_cli_fail (output, error->message);
  return SWOOP_EXIT_OK;
}

const SwoopCliCommand swoop_import_command = {
  "import",
  N_ ("FILE -o OUT.swoop"),
  N_ ("Make a project from the paths in a drawing, a level or a table"),
  options,
  FALSE,
  run
};
