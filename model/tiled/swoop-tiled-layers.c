#include "model/tiled/swoop-tiled-layers.h"

#include "model/base/swoop-error.h"
#include "model/base/swoop-input.h"
#include "model/base/swoop-limits.h"
#include "model/tiled/swoop-tile-placement.h"
#include "model/tiled/swoop-tiled-projection.h"
#include "model/tiled/swoop-tiled-world.h"

#include <glib/gi18n.h>

typedef struct
{
  SwoopTiledDrawing *drawing;
  SwoopTiledMap *map;
  SwoopTiledProjection projection;
  SwoopTilesets *tilesets;
  SwoopVec corner; /* of the map's picture, in the drawing */
  SwoopBox feet;   /* of the cells that have a tile, in that picture */
} Reading;

static const struct
{
  const char *name;
  cairo_operator_t blend;
} blend_modes[] = {
  { "add", CAIRO_OPERATOR_ADD },
  { "multiply", CAIRO_OPERATOR_MULTIPLY },
  { "screen", CAIRO_OPERATOR_SCREEN },
  { "overlay", CAIRO_OPERATOR_OVERLAY },
  { "darken", CAIRO_OPERATOR_DARKEN },
  { "lighten", CAIRO_OPERATOR_LIGHTEN },
  { "color-dodge", CAIRO_OPERATOR_COLOR_DODGE },
  { "color-burn", CAIRO_OPERATOR_COLOR_BURN },
  { "hard-light", CAIRO_OPERATOR_HARD_LIGHT },
  { "soft-light", CAIRO_OPERATOR_SOFT_LIGHT },
  { "difference", CAIRO_OPERATOR_DIFFERENCE },
  { "exclusion", CAIRO_OPERATOR_EXCLUSION },
};

static cairo_operator_t
get_blend (json_t *layer)
{
  for (guint i = 0; i < G_N_ELEMENTS (blend_modes); i++)
    if (swoop_tiled_is (layer, "mode", blend_modes[i].name))
      return blend_modes[i].blend;
  return CAIRO_OPERATOR_OVER;
}

static void
survey_tile (SwoopTiledDrawingLayer *layer, guint32 cell)
{
  const SwoopTile *tile = swoop_tilesets_get (layer->tilesets, cell & SWOOP_TILE_NUMBER);
  cairo_matrix_t matrix = swoop_place_tile (&layer->grid, tile, cell);

  if (tile->picture != NULL)
    layer->overhang = swoop_box_union (layer->overhang, swoop_measure_placed (&matrix, tile->region));
}

/* Asks for the tile of every other cell of a row, from @first on, and returns the box of their feet. Such
 * cells lie on a line even where columns are staggered. */
static SwoopBox
survey_line (SwoopTiledDrawingLayer *layer, const SwoopChunk *chunk, int first, int y, GHashTable *seen)
{
  const guint32 *cells = chunk->cells + (gsize) y * (gsize) chunk->width;
  int left = chunk->width, right = -1;
  guint32 last = 0;

  for (int x = first; x < chunk->width; x += 2)
    {
      if ((cells[x] & SWOOP_TILE_NUMBER) == 0)
        continue;
      left = MIN (left, x);
      right = x;
      if (cells[x] != last && g_hash_table_add (seen, GUINT_TO_POINTER (cells[x])))
        {
          survey_tile (layer, cells[x]);
          if (!swoop_tilesets_check (layer->tilesets, NULL))
            break;
        }
      last = cells[x];
    }
  if (right < left)
    return SWOOP_BOX_EMPTY;
  return swoop_box_between (swoop_cell_grid_get_foot (&layer->grid, chunk->x + left, chunk->y + y),
                            swoop_cell_grid_get_foot (&layer->grid, chunk->x + right, chunk->y + y));
}

/* What is covered when @around is put at each point of @feet. */
static SwoopBox
cover (SwoopBox feet, SwoopBox around)
{
  return (SwoopBox){ swoop_vec_add (feet.min, around.min), swoop_vec_add (feet.max, around.max) };
}

static void
survey_cells (Reading *reading, SwoopTiledDrawingLayer *layer)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  SwoopBox feet = SWOOP_BOX_EMPTY;

  for (guint i = 0; i < layer->chunks->len; i++)
    {
      const SwoopChunk *chunk = &g_array_index (layer->chunks, SwoopChunk, i);

      for (int y = 0; y < chunk->height && swoop_tilesets_check (layer->tilesets, NULL); y++)
        for (int first = 0; first < MIN (chunk->width, 2); first++)
          feet = swoop_box_union (feet, survey_line (layer, chunk, first, y, seen));
    }
  reading->feet = swoop_box_union (reading->feet, feet);
  if (!swoop_box_is_empty (layer->overhang))
    layer->bounds = swoop_shift_box (cover (feet, layer->overhang), layer->look.offset);
}

static void
add_object (Reading *reading, SwoopTiledObject object)
{
  guint32 cell = (guint32) CLAMP (swoop_tiled_object_number (object, "gid", 0), 0, G_MAXUINT32);
  SwoopVec at = swoop_tiled_pair (object.json, "x", "y"), size;
  SwoopDecal decal = { .depth = at.y,
                       .opacity = CLAMP (swoop_tiled_object_number (object, "opacity", 1), 0, 1) };
  const SwoopTile *tile;

  if ((cell & SWOOP_TILE_NUMBER) == 0 || swoop_tiled_object_number (object, "visible", 1) == 0)
    return;
  tile = swoop_tilesets_get_for_object (reading->tilesets, object, cell & SWOOP_TILE_NUMBER);
  if (tile->picture == NULL)
    return;
  decal.picture = tile->picture;
  decal.region = tile->region;
  size = swoop_vec (swoop_tiled_object_number (object, "width", 0),
                    swoop_tiled_object_number (object, "height", 0));
  if (size.x < 0.01 || size.y < 0.01)
    size = swoop_vec (tile->region.width, tile->region.height);
  cairo_matrix_transform_point (&reading->projection.matrix, &at.x, &at.y);
  cairo_matrix_init_translate (&decal.matrix, at.x, at.y);
  cairo_matrix_rotate (&decal.matrix, swoop_radians (swoop_tiled_object_number (object, "rotation", 0)));
  cairo_matrix_translate (&decal.matrix, -tile->anchor.x * size.x, -tile->anchor.y * size.y);
  swoop_fit_tile (&decal.matrix, &reading->projection.grid, tile, cell, size);
  swoop_tiled_drawing_add_decal (reading->drawing, decal);
}

static void
add_image (Reading *reading, json_t *layer)
{
  const SwoopTile *tile = swoop_tilesets_get_for_layer (reading->tilesets, layer);
  SwoopVec origin = reading->projection.screen_origin;

  if (tile->picture != NULL)
    swoop_tiled_drawing_add_decal (
        reading->drawing, (SwoopDecal){ tile->picture,
                                        tile->region,
                                        { 1, 0, 0, 1, origin.x, origin.y },
                                        .opacity = 1,
                                        .repeats_x = swoop_tiled_number (layer, "repeatx", 0) != 0,
                                        .repeats_y = swoop_tiled_number (layer, "repeaty", 0) != 0 });
}

static int
compare_depths (gconstpointer a, gconstpointer b)
{
  double first = ((const SwoopDecal *) a)->depth, second = ((const SwoopDecal *) b)->depth;

  return (first > second) - (first < second);
}

static gboolean
add_layer (Reading *reading, const SwoopTiledLayer *source, GError **error)
{
  json_t *json = source->json, *objects = json_object_get (json, "objects");
  SwoopTiledDrawingLayer *layer = swoop_tiled_drawing_add_layer (
      reading->drawing, swoop_vec_add (reading->corner, source->offset), source->opacity);

  memcpy (layer->look.tint, source->tint, sizeof source->tint);
  layer->blend = get_blend (json);
  layer->grid = reading->projection.grid;
  layer->tilesets = reading->tilesets;
  if (swoop_tiled_is (json, "type", "tilelayer"))
    {
      layer->chunks = swoop_read_layer_cells (json, error);
      if (layer->chunks == NULL)
        return FALSE;
      survey_cells (reading, layer);
    }
  else if (swoop_tiled_is (json, "type", "imagelayer"))
    add_image (reading, json);
  for (gsize i = 0; i < json_array_size (objects); i++)
    add_object (reading, swoop_tiled_object (reading->map, json_array_get (objects, i)));
  if (!swoop_tiled_is (json, "draworder", "index"))
    g_array_sort (layer->decals, compare_depths);
  return swoop_tilesets_check (reading->tilesets, error) &&
         swoop_tiled_drawing_check (reading->drawing, error);
}

static gboolean
count_cells (SwoopTiledDrawing *drawing, const SwoopTiledMap *map, GError **error)
{
  for (guint i = 0; i < map->layers->len; i++)
    if (swoop_tiled_layer (map, i)->visible)
      drawing->cell_count += swoop_count_layer_cells (swoop_tiled_layer (map, i)->json);
  if (drawing->cell_count <= SWOOP_MAX_MAP_CELLS && map->layers->len <= SWOOP_MAX_MAP_LAYERS)
    return TRUE;
  return swoop_fail (error, SWOOP_ERROR_LIMIT, _ ("the map has more than the limit of %d cells or %d layers"),
                     SWOOP_MAX_MAP_CELLS, SWOOP_MAX_MAP_LAYERS);
}

static SwoopBox
find_area (const Reading *reading)
{
  SwoopVec cell = reading->map->tile_size;

  if (swoop_tiled_number (reading->map->json, "infinite", 0) != 0 && !swoop_box_is_empty (reading->feet))
    return cover (reading->feet, (SwoopBox){ { 0, -cell.y }, { cell.x, 0 } });
  return swoop_box_between (swoop_vec (0, 0), reading->projection.size);
}

/* The map's layers are those from @first on. The first of them is for the background colour. */
static void
finish_map (const Reading *reading, guint first)
{
  SwoopTiledDrawing *drawing = reading->drawing;
  SwoopBox area = swoop_shift_box (find_area (reading), reading->corner), bounds = area;
  SwoopTiledDrawingLayer *background = g_ptr_array_index (drawing->layers, first);

  drawing->area = swoop_box_union (drawing->area, area);
  background->bounds = area;
  for (guint i = first + 1; i < drawing->layers->len; i++)
    bounds = swoop_box_union (bounds, ((SwoopTiledDrawingLayer *) drawing->layers->pdata[i])->bounds);
  for (guint i = first + 1; i < drawing->layers->len; i++)
    {
      SwoopTiledDrawingLayer *layer = g_ptr_array_index (drawing->layers, i);

      /* An image repeats as far as its map reaches. */
      if (layer->decals->len > 0)
        layer->bounds = bounds;
    }
}

/* With @at, that is where Tiled's own origin for the map goes. Otherwise its picture begins at 0, 0. */
static gboolean
add_map (SwoopTiledDrawing *drawing, SwoopTiledMap *map, const SwoopVec *at, GError **error)
{
  Reading reading = { drawing, map, .feet = SWOOP_BOX_EMPTY };
  guint first = drawing->layers->len;
  double color[4];

  if (!swoop_tiled_map_project (map, &reading.projection, error) || !count_cells (drawing, map, error))
    return FALSE;
  if (!swoop_cell_grid_is_sound (&reading.projection.grid))
    return swoop_fail (
        error, SWOOP_ERROR_INVALID,
        _ ("the map’s cells have no area; check its tile size, skew and side length in Tiled"));
  if (at != NULL)
    reading.corner = swoop_vec_sub (*at, reading.projection.screen_origin);
  if (first == 0 && swoop_tiled_is (map->json, "orientation", "orthogonal"))
    drawing->cell = map->tile_size;
  reading.tilesets = swoop_tilesets_new (map, drawing->images);
  g_ptr_array_add (drawing->tilesets, reading.tilesets);
  swoop_tiled_drawing_add_layer (drawing, swoop_vec (0, 0), 1);
  if (swoop_tiled_color (map->json, "backgroundcolor", color))
    swoop_tiled_drawing_add_rectangle (drawing, swoop_box_grow ((SwoopBox){ 0 }, SWOOP_MAX_COORDINATE),
                                       color);
  for (guint i = 0; i < map->layers->len; i++)
    if (swoop_tiled_layer (map, i)->visible && !add_layer (&reading, swoop_tiled_layer (map, i), error))
      return FALSE;
  finish_map (&reading, first);
  return TRUE;
}

gboolean
swoop_draw_tiled_map (SwoopTiledDrawing *drawing, GBytes *bytes, const char *file, SwoopMapFiles *files,
                      GError **error)
{
  g_autoptr (SwoopTiledMap) map = swoop_tiled_map_new (bytes, file, files, error);

  return map != NULL && add_map (drawing, map, NULL, error);
}

gboolean
swoop_draw_tiled_world (SwoopTiledDrawing *drawing, GBytes *bytes, const char *file, SwoopMapFiles *files,
                        GError **error)
{
  g_autoptr (GArray) entries = swoop_tiled_world_list (bytes, file, files, error);

  for (guint i = 0; entries != NULL && i < entries->len; i++)
    {
      const SwoopWorldEntry *entry = &g_array_index (entries, SwoopWorldEntry, i);
      g_autoptr (GError) problem = NULL;
      g_autoptr (SwoopTiledMap) map = swoop_world_entry_open (entry, files, &problem);

      if (!swoop_map_files_check (files, error))
        return FALSE;
      if (map == NULL)
        swoop_map_images_warn (drawing->images, problem->message);
      else if (!add_map (drawing, map, &entry->at, error))
        return swoop_blame_file (entry->path, error);
    }
  return entries != NULL;
}
