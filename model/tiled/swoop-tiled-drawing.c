#include "model/tiled/swoop-tiled-drawing.h"

#include "model/base/swoop-error.h"
#include "model/base/swoop-limits.h"
#include "model/base/swoop-number.h"
#include "model/tiled/swoop-tile-placement.h"

#include <glib/gi18n.h>

static void
free_layer (gpointer data)
{
  SwoopTiledDrawingLayer *layer = data;

  g_clear_pointer (&layer->chunks, g_array_unref);
  g_array_unref (layer->decals);
  g_free (layer);
}

SwoopTiledDrawing *
swoop_tiled_drawing_new (SwoopMapFiles *files, SwoopMapDecode decode, GPtrArray *warnings)
{
  SwoopTiledDrawing *drawing = g_new0 (SwoopTiledDrawing, 1);

  drawing->area = SWOOP_BOX_EMPTY;
  drawing->layers = g_ptr_array_new_with_free_func (free_layer);
  drawing->images = swoop_map_images_new (files, decode, warnings);
  drawing->tilesets = g_ptr_array_new_with_free_func ((GDestroyNotify) swoop_tilesets_free);
  return drawing;
}

void
swoop_tiled_drawing_free (SwoopTiledDrawing *drawing)
{
  g_ptr_array_unref (drawing->layers);
  g_ptr_array_unref (drawing->tilesets);
  swoop_map_images_free (drawing->images);
  g_free (drawing);
}

SwoopTiledDrawingLayer *
swoop_tiled_drawing_add_layer (SwoopTiledDrawing *drawing, SwoopVec offset, double opacity)
{
  SwoopTiledDrawingLayer *layer = g_new0 (SwoopTiledDrawingLayer, 1);

  layer->look = (SwoopTiledLayer){ NULL, offset, opacity, { 1, 1, 1, 1 }, TRUE };
  layer->blend = CAIRO_OPERATOR_OVER;
  layer->bounds = SWOOP_BOX_EMPTY;
  layer->overhang = SWOOP_BOX_EMPTY;
  layer->decals = g_array_new (FALSE, FALSE, sizeof (SwoopDecal));
  g_ptr_array_add (drawing->layers, layer);
  return layer;
}

void
swoop_tiled_drawing_add_decal (SwoopTiledDrawing *drawing, SwoopDecal decal)
{
  SwoopTiledDrawingLayer *layer = g_ptr_array_index (drawing->layers, drawing->layers->len - 1);

  if (++drawing->decal_count > SWOOP_MAX_MAP_DECALS)
    return;
  decal.bounds = swoop_measure_placed (&decal.matrix, decal.region);
  layer->bounds = swoop_box_union (layer->bounds, swoop_shift_box (decal.bounds, layer->look.offset));
  g_array_append_val (layer->decals, decal);
}

void
swoop_tiled_drawing_add_rectangle (SwoopTiledDrawing *drawing, SwoopBox box, const double color[4])
{
  SwoopVec size = swoop_box_size (box);

  swoop_tiled_drawing_add_decal (drawing, (SwoopDecal){ .region = { 0, 0, size.x, size.y },
                                                        .matrix = { 1, 0, 0, 1, box.min.x, box.min.y },
                                                        .color = { color[0], color[1], color[2] },
                                                        .opacity = color[3] });
}

gboolean
swoop_tiled_drawing_check (const SwoopTiledDrawing *drawing, GError **error)
{
  if (drawing->decal_count > SWOOP_MAX_MAP_DECALS || drawing->layers->len > SWOOP_MAX_WORLD_LAYERS)
    return swoop_fail (error, SWOOP_ERROR_LIMIT,
                       _ ("it has more than the limit of %d single tiles or %d layers in all; use one level"),
                       SWOOP_MAX_MAP_DECALS, SWOOP_MAX_WORLD_LAYERS);
  return swoop_map_images_check (drawing->images, error);
}

gboolean
swoop_tiled_drawing_finish (SwoopTiledDrawing *drawing, GError **error)
{
  SwoopBox range = swoop_box_grow ((SwoopBox){ 0 }, SWOOP_MAX_COORDINATE);

  if (swoop_box_is_empty (drawing->area))
    drawing->area = (SwoopBox){ 0 };
  drawing->bounds = drawing->area;
  for (guint i = 0; i < drawing->layers->len; i++)
    {
      const SwoopTiledDrawingLayer *layer = g_ptr_array_index (drawing->layers, i);

      drawing->bounds = swoop_box_union (drawing->bounds, layer->bounds);
    }
  if (!swoop_box_contains (range, drawing->bounds.min) || !swoop_box_contains (range, drawing->bounds.max))
    return swoop_fail (error, SWOOP_ERROR_LIMIT, _ ("the map reaches past the limit of ±%s px"),
                       swoop_number_exact (SWOOP_MAX_COORDINATE).text);
  return swoop_tiled_drawing_check (drawing, error);
}
