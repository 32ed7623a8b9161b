/* The arrays of points that LDtk's entities have, where LDtk shows them. */
#include "model/base/swoop-limits.h"
#include "model/import/swoop-import.h"
#include "model/import/swoop-path-builder.h"
#include "model/ldtk/swoop-ldtk-project.h"

#include <glib/gi18n.h>

typedef struct
{
  SwoopImportJob *job;
  const SwoopLdtkProject *project;
  const SwoopLdtkLevel *level;
  json_t *layer;
} Reading;

static gboolean
is_route (json_t *field)
{
  return swoop_tiled_is (field, "__type", "Array<Point>");
}

static SwoopVec
get_cell_centre (const Reading *reading, SwoopVec cell)
{
  return swoop_vec_scale (swoop_vec_add (cell, swoop_vec (0.5, 0.5)),
                          swoop_tiled_number (reading->layer, "__gridSize", 0));
}

/* The middle of the entity's cell, or its own middle along an axis on which it can be resized. */
static SwoopVec
find_start (const Reading *reading, json_t *entity)
{
  json_t *definition = swoop_ldtk_project_find (reading->project, entity, "defUid");
  SwoopVec start = get_cell_centre (reading, swoop_ldtk_pair (entity, "__grid", 0));
  SwoopVec at = swoop_ldtk_pair (entity, "px", 0), pivot = swoop_ldtk_pair (entity, "__pivot", 0);
  SwoopVec size = swoop_tiled_pair (entity, "width", "height");

  if (swoop_tiled_number (definition, "resizableX", 0) != 0)
    start.x = at.x + (0.5 - pivot.x) * size.x;
  if (swoop_tiled_number (definition, "resizableY", 0) != 0)
    start.y = at.y + (0.5 - pivot.y) * size.y;
  return start;
}

/* A field that LDtk shows as a path or a loop sets out from its entity. */
static void
draw_route (const Reading *reading, json_t *entity, json_t *field, const char *name, const char *data)
{
  json_t *definition = swoop_ldtk_project_find (reading->project, field, "defUid");
  json_t *points = json_object_get (field, "__value");
  gboolean loops = swoop_tiled_is (definition, "editorDisplayMode", "PointPathLoop");
  gboolean has_begun =
      loops || definition == NULL || swoop_tiled_is (definition, "editorDisplayMode", "PointPath");
  SwoopVec origin = swoop_ldtk_place_layer (reading->level, reading->layer);
  SwoopPathBuilder builder = { reading->job, name, { 1, 0, 0, 1, origin.x, origin.y }, data };
  SwoopActor *actor;

  if (has_begun)
    swoop_path_builder_move (&builder, find_start (reading, entity));
  for (gsize i = 0; i < json_array_size (points) && reading->job->error == NULL; i++)
    {
      json_t *point = json_array_get (points, i);
      SwoopVec at = get_cell_centre (reading, swoop_tiled_pair (point, "cx", "cy"));

      if (!json_is_object (point))
        continue;
      if (has_begun)
        swoop_path_builder_line (&builder, at);
      else
        swoop_path_builder_move (&builder, at);
      has_begun = TRUE;
    }
  if (loops)
    actor = swoop_path_builder_close (&builder);
  else
    actor = swoop_path_builder_lift (&builder);
  if (actor == NULL)
    swoop_import_warn (reading->job, _ ("skipped each “%s” whose array has too few points for a path"), name);
  else if (reading->level->moved_world != NULL)
    swoop_import_warn (reading->job, _ ("the world “%s” was moved below the one before it, with its paths"),
                       reading->level->moved_world);
}

static void
draw_entity (const Reading *reading, json_t *entity)
{
  json_t *fields = json_object_get (entity, "fieldInstances");
  g_autofree char *kind = swoop_shorten (swoop_tiled_text (entity, "__identifier"), SWOOP_MAX_NAME_LENGTH);
  g_autoptr (json_t) others = json_object ();
  g_autoptr (GPtrArray) routes = g_ptr_array_new ();

  for (gsize i = 0; i < json_array_size (fields); i++)
    {
      json_t *field = json_array_get (fields, i);

      if (is_route (field))
        g_ptr_array_add (routes, field);
      else
        json_object_set (others, swoop_tiled_text (field, "__identifier"),
                         json_object_get (field, "__value"));
    }
  if (routes->len == 0)
    swoop_import_warn (reading->job, _ ("skipped each “%s”, which has no array of points"), kind);
  for (guint i = 0; i < routes->len && reading->job->error == NULL; i++)
    {
      const char *field = routes->len > 1 ? swoop_tiled_text (routes->pdata[i], "__identifier") : NULL;
      g_autofree char *name = g_strjoin (" ", kind, field, NULL);

      draw_route (reading, entity, routes->pdata[i], name, swoop_import_take_data (reading->job, others));
    }
}

static void
draw_level (SwoopImportJob *job, const SwoopLdtkProject *project, const SwoopLdtkLevel *level)
{
  g_autoptr (GError) problem = NULL;
  g_autoptr (json_t) layers = swoop_ldtk_project_read_layers (project, level, &problem);

  if (layers == NULL)
    swoop_import_warn (job, _ ("skipped a level: %s"), problem->message);
  for (gsize i = json_array_size (layers); i > 0; i--)
    {
      Reading reading = { job, project, level, json_array_get (layers, i - 1) };
      json_t *entities = json_object_get (reading.layer, "entityInstances");

      for (gsize k = 0; k < json_array_size (entities) && job->error == NULL; k++)
        draw_entity (&reading, json_array_get (entities, k));
    }
}

void
swoop_import_ldtk (SwoopImportJob *job, GBytes *bytes)
{
  g_autoptr (SwoopMapFiles) files = swoop_import_new_map_files (job);
  g_autoptr (SwoopLdtkProject) project = swoop_ldtk_project_new (bytes, job->file, files, &job->error);
  SwoopBox area = SWOOP_BOX_EMPTY;

  if (project == NULL)
    return;
  if (project->problem != NULL)
    swoop_import_warn (job,
                       _ ("without the level’s project, every path is open and begins at its entity: %s"),
                       project->problem->message);
  for (guint i = 0; i < project->levels->len && job->error == NULL; i++)
    {
      area = swoop_box_union (area, swoop_ldtk_level (project, i)->box);
      draw_level (job, project, swoop_ldtk_level (project, i));
      if (job->error == NULL)
        swoop_map_files_check (files, &job->error);
    }
  swoop_import_suggest_stage (job, area.max);
  swoop_import_suggest_grid (job, project->grid);
}
