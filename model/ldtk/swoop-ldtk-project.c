#include "model/ldtk/swoop-ldtk-project.h"

#include "model/base/swoop-error.h"
#include "model/base/swoop-input.h"
#include "model/base/swoop-limits.h"
#include "model/text/swoop-json-numbers.h"

#include <glib/gi18n.h>

#define LEVEL_GAP 48 /* that LDtk leaves between the levels of a row or column */

static gpointer
as_key (double number)
{
  return GINT_TO_POINTER ((int) CLAMP (number, 0, G_MAXINT));
}

/* Definitions of every kind are numbered in one series. */
static void
index_definitions (GHashTable *definitions, json_t *list)
{
  for (gsize i = 0; i < json_array_size (list); i++)
    {
      json_t *definition = json_array_get (list, i);

      g_hash_table_insert (definitions, as_key (swoop_tiled_number (definition, "uid", 0)), definition);
      index_definitions (definitions, json_object_get (definition, "fieldDefs"));
    }
}

static void
take_definitions (SwoopLdtkProject *project, json_t *json)
{
  static const char *const kinds[] = { "layers", "tilesets", "entities" };

  project->grid = swoop_tiled_number (json, "defaultGridSize", 0);
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    index_definitions (project->definitions, json_object_get (json_object_get (json, "defs"), kinds[i]));
}

static json_t *
parse (GBytes *bytes, GError **error)
{
  static const char *const numbers[] = { "worldX",
                                         "worldY",
                                         "worldDepth",
                                         "pxWid",
                                         "pxHei",
                                         "width",
                                         "height",
                                         "cx",
                                         "cy",
                                         "__gridSize",
                                         "defaultGridSize",
                                         "tileGridSize",
                                         "__cWid",
                                         "__opacity",
                                         "__pxTotalOffsetX",
                                         "__pxTotalOffsetY",
                                         "bgPivotX",
                                         "bgPivotY",
                                         "tilePivotX",
                                         "tilePivotY",
                                         "a",
                                         "f",
                                         NULL };
  static const char *const lists[] = { "px",    "src",       "__grid",     "__pivot", "cropRect",
                                       "scale", "topLeftPx", "intGridCsv", NULL };
  static const char *const own[] = { "toc", NULL };

  return swoop_json_check_numbers (swoop_json_parse (bytes, error),
                                   &(SwoopNumberNames){ numbers, lists, own }, error);
}

static json_t *
read_json (SwoopMapFiles *files, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = swoop_map_files_open (files, path, error);
  json_t *json = NULL;

  if (bytes != NULL && (json = parse (bytes, error)) == NULL)
    swoop_blame_file (path, error);
  return json;
}

/* A separate level is in a folder that is named as its project, and lies beside that. */
static void
take_level (SwoopLdtkProject *project, const char *file)
{
  SwoopLdtkLevel level = {
    project->root, swoop_box_between (swoop_vec (0, 0), swoop_tiled_pair (project->root, "pxWid", "pxHei"))
  };
  g_autofree char *folder = swoop_map_resolve (".", file);

  g_array_append_val (project->levels, level);
  project->file = g_strconcat (folder, ".ldtk", NULL);
  project->owner = read_json (project->files, project->file, &project->problem);
  take_definitions (project, project->owner);
}

static int
compare_depths (gconstpointer a, gconstpointer b)
{
  double first = swoop_tiled_number (((const SwoopLdtkLevel *) a)->json, "worldDepth", 0);
  double second = swoop_tiled_number (((const SwoopLdtkLevel *) b)->json, "worldDepth", 0);

  return (first > second) - (first < second);
}

/* Adds the levels of @world where it has them, and returns the box around them. */
static SwoopBox
add_levels (SwoopLdtkProject *project, json_t *world)
{
  json_t *levels = json_object_get (world, "levels");
  gboolean is_row = swoop_tiled_is (world, "worldLayout", "LinearHorizontal");
  gboolean is_column = swoop_tiled_is (world, "worldLayout", "LinearVertical");
  SwoopBox all = SWOOP_BOX_EMPTY;

  for (gsize i = 0; i < json_array_size (levels); i++)
    {
      SwoopLdtkLevel level = { json_array_get (levels, i) };
      SwoopVec at = swoop_tiled_pair (level.json, "worldX", "worldY");

      if (is_row)
        at = swoop_vec (i > 0 ? all.max.x + LEVEL_GAP : 0, 0);
      else if (is_column)
        at = swoop_vec (0, i > 0 ? all.max.y + LEVEL_GAP : 0);
      level.box = swoop_box_between (at, swoop_vec_add (at, swoop_tiled_pair (level.json, "pxWid", "pxHei")));
      all = swoop_box_union (all, level.box);
      g_array_append_val (project->levels, level);
    }
  return all;
}

/* Each world has coordinates of its own, so a later one is moved below those before it. */
static void
take_project (SwoopLdtkProject *project, const char *file)
{
  json_t *worlds = json_object_get (project->root, "worlds");
  double bottom = add_levels (project, project->root).max.y;

  project->file = g_strdup (file);
  take_definitions (project, project->root);
  for (gsize i = 0; i < json_array_size (worlds); i++)
    {
      guint first = project->levels->len;
      SwoopBox box = add_levels (project, json_array_get (worlds, i));
      double drop = first > 0 ? bottom + LEVEL_GAP - box.min.y : 0;

      for (guint k = first; k < project->levels->len; k++)
        {
          SwoopLdtkLevel *level = &g_array_index (project->levels, SwoopLdtkLevel, k);

          level->box.min.y += drop;
          level->box.max.y += drop;
          level->moved_world = first > 0 ? swoop_tiled_text (json_array_get (worlds, i), "identifier") : NULL;
          bottom = fmax (bottom, level->box.max.y);
        }
    }
  g_array_sort (project->levels, compare_depths);
}

SwoopLdtkProject *
swoop_ldtk_project_new (GBytes *bytes, const char *file, SwoopMapFiles *files, GError **error)
{
  g_autoptr (SwoopLdtkProject) project = g_new0 (SwoopLdtkProject, 1);

  project->levels = g_array_new (FALSE, FALSE, sizeof (SwoopLdtkLevel));
  project->definitions = g_hash_table_new (NULL, NULL);
  project->files = files;
  project->root = parse (bytes, error);
  if (project->root == NULL)
    return NULL;
  if (json_is_array (json_object_get (project->root, "layerInstances")))
    take_level (project, file);
  else
    take_project (project, file);
  if (project->levels->len == 0)
    swoop_fail (error, SWOOP_ERROR_INVALID,
                _ ("this is not an LDtk project or level, since it has no “levels”"));
  else if (project->levels->len > SWOOP_MAX_WORLD_MAPS)
    swoop_fail (error, SWOOP_ERROR_LIMIT, _ ("the world has more than the limit of %d maps or levels"),
                SWOOP_MAX_WORLD_MAPS);
  else
    return g_steal_pointer (&project);
  return NULL;
}

void
swoop_ldtk_project_free (SwoopLdtkProject *project)
{
  g_array_unref (project->levels);
  g_hash_table_unref (project->definitions);
  g_free (project->file);
  g_clear_error (&project->problem);
  json_decref (project->root);
  json_decref (project->owner);
  g_free (project);
}

json_t *
swoop_ldtk_project_read_layers (const SwoopLdtkProject *project, const SwoopLdtkLevel *level, GError **error)
{
  json_t *layers = json_object_get (level->json, "layerInstances");
  const char *name = swoop_tiled_text (level->json, "externalRelPath");
  g_autofree char *path = NULL;
  g_autoptr (json_t) separate = NULL;

  if (json_is_array (layers))
    return json_incref (layers);
  if (*name == '\0')
    return json_array ();
  path = swoop_map_resolve (name, project->file);
  separate = read_json (project->files, path, error);
  if (separate == NULL)
    return NULL;
  layers = json_object_get (separate, "layerInstances");
  if (json_is_array (layers))
    return json_incref (layers);
  swoop_fail (error, SWOOP_ERROR_INVALID, _ ("this is not an LDtk level"));
  swoop_blame_file (path, error);
  return NULL;
}

json_t *
swoop_ldtk_project_find (const SwoopLdtkProject *project, json_t *holder, const char *name)
{
  double number = swoop_tiled_number (holder, name, -1);

  return number >= 0 ? g_hash_table_lookup (project->definitions, as_key (number)) : NULL;
}

SwoopVec
swoop_ldtk_pair (json_t *holder, const char *name, gsize first)
{
  json_t *list = json_object_get (holder, name);

  return swoop_vec (swoop_tiled_to_number (json_array_get (list, first), 0),
                    swoop_tiled_to_number (json_array_get (list, first + 1), 0));
}

SwoopVec
swoop_ldtk_place_layer (const SwoopLdtkLevel *level, json_t *layer)
{
  return swoop_vec_add (level->box.min, swoop_tiled_pair (layer, "__pxTotalOffsetX", "__pxTotalOffsetY"));
}
