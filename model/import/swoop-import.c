#include "model/import/swoop-import.h"

#include "model/base/swoop-input.h"
#include "model/base/swoop-limits.h"
#include "model/project/swoop-validate.h"

#include <glib/gi18n.h>

const SwoopImporter swoop_importers[] = {
  { "svg", { ".svg" }, "<svg", swoop_import_svg },
  { "tiled", { ".tmx", ".tmj", ".json" }, "tilewidth", swoop_import_tiled, .is_map = TRUE, .reloads = TRUE },
  { "world", { ".world" }, NULL, swoop_import_tiled_world, .is_map = TRUE, .reloads = TRUE },
  { "ldtk", { ".ldtk", ".ldtkl", ".json" }, "\"pxWid\"", swoop_import_ldtk, .is_map = TRUE, .reloads = TRUE },
  { "gamemaker", { ".yy" }, "\"GMPath\"", swoop_import_gamemaker, .reloads = TRUE },
  { "godot", { ".tscn", ".tres" }, "[gd_", swoop_import_godot },
  { "phaser", { ".json" }, "\"curves\"", swoop_import_phaser },
  { "csv", { ".csv", ".tsv", ".txt" }, NULL, swoop_import_csv },
  { NULL },
};

/* Files that people bring in place of one that can be read. */
static const struct
{
  const char *suffixes[5];
  const char *explanation;
} unimportable[] = {
  { { ".scn", ".res" }, N_ ("this is a binary Godot file; open it in Godot, and save it as .tscn or .tres") },
  { { ".yyp" },
    N_ ("this is a GameMaker file, but no path; choose a .yy file from the project’s “paths” folder") },
  { { ".gmx", ".gmz", ".yyz", ".yymps" },
    N_ ("this is an old or packed GameMaker file; import it into GameMaker, and choose a .yy file from the "
        "project’s “paths” folder") },
  { { ".tsx", ".tsj", ".tx", ".tj" }, N_ ("this is a Tiled tileset or template; choose a map that uses it") },
  { { ".tiled-project", ".tiled-session" },
    N_ ("this holds a Tiled project’s settings; choose one of its maps, or a .world file") },
  { { ".ogmo", ".oel", ".oep" },
    N_ ("this is an Ogmo Editor file; export the level as an image, or import the project into LDtk") },
  { { ".xlsx", ".xls", ".ods" }, N_ ("this is a workbook; save its sheet as CSV") },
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

static char *
dup_suffix (const char *file)
{
  const char *dot = file ? strrchr (file, '.') : NULL;

  return g_ascii_strdown (dot ? dot : "", -1);
}

/* A suffix counts for more than a marker, and the two together settle whose a .json file is. */
const SwoopImporter *
swoop_importer_for (GBytes *bytes, const char *file)
{
  g_autofree char *suffix = dup_suffix (file);
  const SwoopImporter *best = NULL;
  int best_score = 0;

  if (swoop_explain_godot_binary (bytes) != NULL)
    return swoop_importer_find ("godot");
  for (const SwoopImporter *importer = swoop_importers; importer->id != NULL; importer++)
    {
      int score = 2 * g_strv_contains (importer->suffixes, suffix) + has_marker (importer, bytes);

      if (score > 0 && score >= best_score)
        {
          best = importer;
          best_score = score;
        }
    }
  return best;
}

const SwoopImporter *
swoop_importer_for_file (const char *file)
{
  g_autofree char *suffix = dup_suffix (file);
  g_autoptr (GBytes) bytes = swoop_read_file (file, NULL), none = g_bytes_new (NULL, 0);
  const SwoopImporter *importer = swoop_importer_for (bytes ? bytes : none, file);

  return importer != NULL && g_str_equal (suffix, ".json") && !has_marker (importer, bytes ? bytes : none)
             ? NULL
             : importer;
}

const char *
swoop_explain_unimportable (const char *file)
{
  g_autofree char *suffix = dup_suffix (file);

  for (guint i = 0; i < G_N_ELEMENTS (unimportable); i++)
    if (g_strv_contains (unimportable[i].suffixes, suffix))
      return _ (unimportable[i].explanation);
  return NULL;
}

/* A project may be called .json, and so may a motion, which has "curves" as a Phaser path does. */
gboolean
swoop_is_for_import (const char *file)
{
  g_autofree char *suffix = dup_suffix (file);
  const SwoopImporter *importer = swoop_importer_for_file (file);

  if (importer == NULL || !g_strv_contains (importer->suffixes, suffix))
    return swoop_explain_unimportable (file) != NULL;
  return importer->is_map || !g_str_equal (suffix, ".json");
}

static void
refuse_format (const char *file, GError **error)
{
  g_autofree char *suffix = dup_suffix (file);

  if (g_strv_contains ((const char *[]){ ".svgz", ".ai", ".fig", NULL }, suffix))
    swoop_fail (error, SWOOP_ERROR_INVALID, _ ("save this drawing as plain SVG first"));
  else
    swoop_fail (
        error, SWOOP_ERROR_INVALID,
        _ ("this is not SVG, a Tiled map or world, an LDtk project, a GameMaker path, a Godot scene or "
           "resource, a Phaser path, CSV or TSV"));
}

static SwoopScene *
run_job (SwoopImportJob *job, const SwoopImporter *importer, GBytes *bytes, const SwoopScene *base,
         GError **error)
{
  const char *file = job->file;
  const char *refusal = swoop_explain_godot_binary (bytes);

  if (refusal == NULL && importer == NULL)
    refusal = swoop_explain_unimportable (file);
  if (refusal != NULL)
    {
      swoop_fail (error, SWOOP_ERROR_INVALID, "%s", refusal);
      return NULL;
    }
  if (importer == NULL && (importer = swoop_importer_for (bytes, file)) == NULL)
    {
      refuse_format (file, error);
      return NULL;
    }
  if (g_bytes_get_size (bytes) > (gsize) SWOOP_MAX_IMPORT_MEGABYTES * 1000000)
    swoop_import_fail (job, SWOOP_ERROR_LIMIT, _ ("the file is larger than the limit of %d MB"),
                       SWOOP_MAX_IMPORT_MEGABYTES);
  else
    importer->read (job, bytes);
  if (job->path_count == 0)
    swoop_import_fail (job, SWOOP_ERROR_NO_PATHS, _ ("there are no paths in it to import"));
  if (job->error != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&job->error));
      return NULL;
    }
  return swoop_scene_validate (job->scene, base, error) ? swoop_scene_ref (job->scene) : NULL;
}

SwoopScene *
swoop_import (const SwoopImporter *importer, GBytes *bytes, const char *file, const SwoopScene *base,
              GPtrArray *warnings, GError **error)
{
  g_autoptr (SwoopImportJob) job = swoop_import_job_new (file, base, warnings);

  return run_job (job, importer, bytes, base, error);
}

SwoopScene *
swoop_import_alone (const char *file, GPtrArray *files, GPtrArray *warnings, GError **error)
{
  g_autoptr (SwoopImportJob) job = swoop_import_job_new (file, NULL, warnings);
  g_autoptr (GBytes) bytes = swoop_read_file (file, error);

  job->files = files;
  g_ptr_array_add (files, g_strdup (file));
  return bytes ? run_job (job, NULL, bytes, NULL, error) : NULL;
}

SwoopScene *
swoop_import_file (const SwoopImporter *importer, const char *file, const SwoopScene *base,
                   GPtrArray *warnings, GError **error)
{
  g_autoptr (GBytes) bytes = swoop_read_file (file, error);

  return bytes ? swoop_import (importer, bytes, file, base, warnings, error) : NULL;
}
