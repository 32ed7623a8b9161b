#include "model/ldtk/swoop-ldtk-layers.h"

#include "model/base/swoop-limits.h"
#include "model/ldtk/swoop-ldtk-project.h"

#include <glib/gi18n.h>

#define FLIP_X 1
#define FLIP_Y 2
#define MIN_SCALE 1e-4

typedef struct
{
  SwoopTiledDrawing *drawing;
  const SwoopLdtkProject *project;
  const SwoopLdtkLevel *level;
} Reading;

static SwoopPicture *
get_picture (const Reading *reading, const char *name)
{
  return swoop_map_images_get (reading->drawing->images, name, reading->project->file, NULL);
}

/* A repeating image is lined up with the level at the pivot. */
static SwoopDecal
repeat_image (const SwoopLdtkLevel *level, SwoopPicture *picture)
{
  SwoopVec size = swoop_picture_get_size (picture), room = swoop_vec_sub (swoop_box_size (level->box), size);
  SwoopVec pivot = swoop_tiled_pair (level->json, "bgPivotX", "bgPivotY");
  SwoopVec at = { fmod (round (pivot.x * room.x), size.x), fmod (round (pivot.y * room.y), size.y) };

  return (SwoopDecal){ picture,      { 0, 0, size.x, size.y }, { 1, 0, 0, 1, at.x, at.y },
                       .opacity = 1, .repeats_x = TRUE,        .repeats_y = TRUE };
}

/* The level's edges do the cropping. */
static SwoopDecal
fit_image (const SwoopLdtkLevel *level, SwoopPicture *picture)
{
  json_t *place = json_object_get (level->json, "__bgPos");
  SwoopVec size = swoop_picture_get_size (picture), scale = swoop_ldtk_pair (place, "scale", 0);
  SwoopVec at = swoop_ldtk_pair (place, "topLeftPx", 0), crop = swoop_ldtk_pair (place, "cropRect", 0);

  if (!(fmin (scale.x, scale.y) >= MIN_SCALE && fmax (scale.x, scale.y) <= SWOOP_MAX_COORDINATE))
    scale = swoop_vec (1, 1);
  return (SwoopDecal){ picture,
                       { 0, 0, size.x, size.y },
                       { scale.x, 0, 0, scale.y, at.x - crop.x * scale.x, at.y - crop.y * scale.y },
                       .opacity = 1 };
}

static void
add_background (const Reading *reading)
{
  const SwoopLdtkLevel *level = reading->level;
  SwoopTiledDrawingLayer *layer = swoop_tiled_drawing_add_layer (reading->drawing, level->box.min, 1);
  SwoopPicture *picture = get_picture (reading, swoop_tiled_text (level->json, "bgRelPath"));
  double color[4];

  if (swoop_tiled_color (level->json, "__bgColor", color))
    swoop_tiled_drawing_add_rectangle (reading->drawing, (SwoopBox){ .max = swoop_box_size (level->box) },
                                       color);
  if (picture != NULL && swoop_tiled_is (level->json, "bgPos", "Repeat"))
    swoop_tiled_drawing_add_decal (reading->drawing, repeat_image (level, picture));
  else if (picture != NULL)
    swoop_tiled_drawing_add_decal (reading->drawing, fit_image (level, picture));
  layer->bounds = level->box;
}

static void
warn_of_no_image (const Reading *reading, json_t *layer)
{
  g_autofree char *message =
      g_strdup_printf (_ ("the tileset of the layer “%s” has no image file; choose one in LDtk"),
                       swoop_tiled_text (layer, "__identifier"));

  swoop_map_images_warn (reading->drawing->images, message);
}

/* A tile that is not as large as a cell is lined up with it at the layer's pivot. */
static void
add_tiles (const Reading *reading, json_t *layer, json_t *tiles)
{
  json_t *tileset = swoop_ldtk_project_find (reading->project, layer, "__tilesetDefUid");
  json_t *definition = swoop_ldtk_project_find (reading->project, layer, "layerDefUid");
  const char *image = swoop_tiled_text (layer, "__tilesetRelPath");
  double cell = swoop_tiled_number (layer, "__gridSize", 0),
         side = swoop_tiled_number (tileset, "tileGridSize", cell);
  SwoopVec nudge = swoop_vec_scale (swoop_tiled_pair (definition, "tilePivotX", "tilePivotY"), cell - side);
  SwoopPicture *picture;

  if (json_array_size (tiles) == 0)
    return;
  if (*image == '\0')
    warn_of_no_image (reading, layer);
  picture = get_picture (reading, image);
  for (gsize i = 0; i < json_array_size (tiles); i++)
    {
      json_t *tile = json_array_get (tiles, i);
      SwoopVec from = swoop_ldtk_pair (tile, "src", 0),
               at = swoop_vec_add (swoop_ldtk_pair (tile, "px", 0), nudge);
      int flips = (int) CLAMP (swoop_tiled_number (tile, "f", 0), 0, FLIP_X | FLIP_Y);
      SwoopDecal decal = { picture,
                           { from.x, from.y, side, side },
                           .opacity = CLAMP (swoop_tiled_number (tile, "a", 1), 0, 1) };

      cairo_matrix_init_translate (&decal.matrix, at.x + side / 2, at.y + side / 2);
      cairo_matrix_scale (&decal.matrix, flips & FLIP_X ? -1 : 1, flips & FLIP_Y ? -1 : 1);
      cairo_matrix_translate (&decal.matrix, -side / 2, -side / 2);
      if (swoop_map_images_has_region (reading->drawing->images, picture, decal.region))
        swoop_tiled_drawing_add_decal (reading->drawing, decal);
    }
}

/* The definitions of a layer's values, by value. Early projects number them by their order. */
static GHashTable *
index_values (json_t *definition)
{
  json_t *values = json_object_get (definition, "intGridValues");
  GHashTable *index = g_hash_table_new (NULL, NULL);

  for (gsize i = 0; i < MIN (json_array_size (values), SWOOP_MAX_LDTK_VALUES); i++)
    {
      double value = swoop_tiled_number (json_array_get (values, i), "value", (double) i + 1);

      g_hash_table_insert (index, GINT_TO_POINTER ((int) CLAMP (value, 0, G_MAXINT)),
                           json_array_get (values, i));
    }
  return index;
}

static int
get_value (json_t *cells, gsize index)
{
  double value = swoop_tiled_to_number (json_array_get (cells, index), 0);

  return (int) CLAMP (value, 0, G_MAXINT);
}

/* Neighbours in a row that have one value make one rectangle. A value with no known colour is grey. */
static void
add_values (const Reading *reading, json_t *layer)
{
  g_autoptr (GHashTable) values =
      index_values (swoop_ldtk_project_find (reading->project, layer, "layerDefUid"));
  json_t *cells = json_object_get (layer, "intGridCsv");
  gsize width = (gsize) CLAMP (swoop_tiled_number (layer, "__cWid", 1), 1, SWOOP_MAX_MAP_CELLS);
  double side = CLAMP (swoop_tiled_number (layer, "__gridSize", 1), 1, SWOOP_MAX_IMAGE_SIDE);

  if (cells == NULL && json_array_size (json_object_get (layer, "intGrid")) > 0)
    swoop_map_images_warn (reading->drawing->images,
                           _ ("its IntGrid layers are in an early form; open it in LDtk, and save it again"));
  for (gsize first = 0, end; first < json_array_size (cells); first = end)
    {
      int value = get_value (cells, first);
      gsize row = first / width, column = first % width;
      double color[4] = { 0.5, 0.5, 0.5, 1 };
      SwoopVec at = { (double) column * side, (double) row * side };

      for (end = first + 1;
           end < json_array_size (cells) && end % width > 0 && get_value (cells, end) == value;)
        end++;
      if (value == 0)
        continue;
      swoop_tiled_color (g_hash_table_lookup (values, GINT_TO_POINTER (value)), "color", color);
      swoop_tiled_drawing_add_rectangle (
          reading->drawing, (SwoopBox){ at, { at.x + (double) (end - first) * side, at.y + side } }, color);
    }
}

static void
add_layer (const Reading *reading, json_t *json)
{
  SwoopBox level = reading->level->box;
  SwoopTiledDrawingLayer *layer;

  if (swoop_tiled_number (json, "visible", 1) == 0 || swoop_tiled_is (json, "__type", "Entities"))
    return;
  layer = swoop_tiled_drawing_add_layer (reading->drawing, swoop_ldtk_place_layer (reading->level, json),
                                         CLAMP (swoop_tiled_number (json, "__opacity", 1), 0, 1));
  if (swoop_tiled_is (json, "__type", "IntGrid") && swoop_tiled_number (json, "__tilesetDefUid", -1) < 0)
    add_values (reading, json);
  add_tiles (reading, json, json_object_get (json, "autoLayerTiles"));
  add_tiles (reading, json, json_object_get (json, "gridTiles"));
  if (swoop_box_overlaps (layer->bounds, level))
    layer->bounds = level;
  else
    layer->bounds = SWOOP_BOX_EMPTY;
}

static gboolean
add_level (const Reading *reading, GError **error)
{
  g_autoptr (GError) problem = NULL;
  g_autoptr (json_t) layers = swoop_ldtk_project_read_layers (reading->project, reading->level, &problem);

  if (layers == NULL)
    swoop_map_images_warn (reading->drawing->images, problem->message);
  reading->drawing->area = swoop_box_union (reading->drawing->area, reading->level->box);
  add_background (reading);
  for (gsize i = json_array_size (layers); i > 0 && swoop_tiled_drawing_check (reading->drawing, NULL); i--)
    add_layer (reading, json_array_get (layers, i - 1));
  return swoop_tiled_drawing_check (reading->drawing, error);
}

gboolean
swoop_draw_ldtk (SwoopTiledDrawing *drawing, GBytes *bytes, const char *file, SwoopMapFiles *files,
                 GError **error)
{
  g_autoptr (SwoopLdtkProject) project = swoop_ldtk_project_new (bytes, file, files, error);

  if (project == NULL)
    return FALSE;
  if (project->problem != NULL)
    swoop_map_images_warn (drawing->images, project->problem->message);
  if (project->grid >= 1)
    drawing->cell = swoop_vec (project->grid, project->grid);
  for (guint i = 0; i < project->levels->len; i++)
    if (!add_level (&(Reading){ drawing, project, swoop_ldtk_level (project, i) }, error) ||
        !swoop_map_files_check (files, error))
      return FALSE;
  return TRUE;
}
