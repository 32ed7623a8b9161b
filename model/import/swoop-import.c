#include "import/swoop-import.h"

#include "swoop-input.h"
#include "swoop-validate.h"

#include <glib/gi18n.h>

const SwoopImporter swoop_importers[] = {
  { "svg", N_ ("SVG Drawings"), { ".svg" }, "<svg", swoop_import_svg },
  { "tiled", N_ ("Tiled Maps"), { ".tmx", ".tmj", ".json" }, "tilewidth", swoop_import_tiled },
  { "godot", N_ ("Godot Scenes and Resources"), { ".tscn", ".tres" }, "[gd_", swoop_import_godot },
  { "phaser", N_ ("Phaser Paths"), { ".json" }, "\"curves\"", swoop_import_phaser },
  { "csv", N_ ("Tables of Points"), { ".csv", ".tsv", ".txt" }, NULL, swoop_import_csv },
  { NULL },
};

const SwoopImporter *
swoop_importer_find (const char *id)
{
  for (const SwoopImporter *importer = swoop_importers; importer->id != NULL; importer++)
    if (g_str_equal (importer->id, id))
      return importer;
  return NULL;
}

static gboolean
has_marker (const SwoopImporter *importer, GBytes *bytes)
{
  gsize size;
  const char *text = g_bytes_get_data (bytes, &size);

  return importer->marker != NULL && size > 0 && g_strstr_len (text, (gssize) size, importer->marker) != NULL;
}

/* A suffix counts for more than a marker, and the two together settle whose a .json file is. */
static const SwoopImporter *
recognise (GBytes *bytes, const char *file, GError **error)
{
  const char *dot = file ? strrchr (file, '.') : NULL;
  g_autofree char *suffix = g_ascii_strdown (dot ? dot : "", -1);
  const SwoopImporter *best = NULL;
  int best_score = 0;

  for (const SwoopImporter *importer = swoop_importers; importer->id != NULL; importer++)
    {
      int score = 2 * g_strv_contains (importer->suffixes, suffix) + has_marker (importer, bytes);

      if (score > 0 && score >= best_score)
        {
          best = importer;
          best_score = score;
        }
    }
  if (best != NULL)
    return best;
  if (g_strv_contains ((const char *[]){ ".scn", ".res", NULL }, suffix))
    swoop_fail (error, SWOOP_ERROR_INVALID, _ ("this is a binary Godot file; save it as .tscn or .tres"));
  else if (g_strv_contains ((const char *[]){ ".xlsx", ".xls", ".ods", NULL }, suffix))
    swoop_fail (error, SWOOP_ERROR_INVALID, _ ("this is a workbook; save its sheet as CSV"));
  else if (g_strv_contains ((const char *[]){ ".svgz", ".ai", ".fig", NULL }, suffix))
    swoop_fail (error, SWOOP_ERROR_INVALID, _ ("save this drawing as plain SVG first"));
  else
    swoop_fail (error, SWOOP_ERROR_INVALID,
                _ ("this is not SVG, a Tiled map, a Godot scene or resource, a Phaser path, CSV or TSV"));
  return NULL;
}

SwoopScene *
swoop_import (const SwoopImporter *importer, GBytes *bytes, const char *file, const SwoopScene *base,
              GPtrArray *warnings, GError **error)
{
  g_autoptr (SwoopImportJob) job = swoop_import_job_new (file, base, warnings);

  if (importer == NULL && (importer = recognise (bytes, file, error)) == NULL)
    return NULL;
  importer->read (job, bytes);
  if (job->path_count == 0)
    swoop_import_fail (job, SWOOP_ERROR_INVALID, _ ("there are no paths in it to import"));
  if (job->error != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&job->error));
      return NULL;
    }
  return swoop_scene_validate (job->scene, base, error) ? swoop_scene_ref (job->scene) : NULL;
}

SwoopScene *
swoop_import_file (const SwoopImporter *importer, const char *file, const SwoopScene *base,
                   GPtrArray *warnings, GError **error)
{
  g_autoptr (GBytes) bytes = swoop_read_file (file, error);

  return bytes ? swoop_import (importer, bytes, file, base, warnings, error) : NULL;
}
