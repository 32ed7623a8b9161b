#include "model/tiled/swoop-tile-placement.h"

#include "model/tiled/swoop-tile-data.h"

void
swoop_fit_tile (cairo_matrix_t *matrix, const SwoopCellGrid *grid, const SwoopTile *tile, guint32 cell,
                SwoopVec size)
{
  gboolean transposed = !grid->is_hexagonal && cell & SWOOP_TILE_TRANSPOSE;
  SwoopVec scale = swoop_vec (size.x / tile->region.width, size.y / tile->region.height);
  SwoopVec shown = transposed ? swoop_vec (size.y, size.x) : size;

  if (tile->keeps_aspect)
    scale = swoop_vec (fmin (scale.x, scale.y), fmin (scale.x, scale.y));
  cairo_matrix_translate (matrix, tile->offset.x * scale.x + shown.x / 2,
                          tile->offset.y * scale.y + size.y - shown.y / 2);
  if (grid->is_hexagonal)
    cairo_matrix_rotate (matrix, swoop_radians ((cell & SWOOP_TILE_TURN_60 ? 60 : 0) +
                                                (cell & SWOOP_TILE_TURN_120 ? 120 : 0)));
  cairo_matrix_scale (matrix, cell & SWOOP_TILE_FLIP_X ? -1 : 1, cell & SWOOP_TILE_FLIP_Y ? -1 : 1);
  if (transposed)
    cairo_matrix_multiply (matrix, &(cairo_matrix_t){ 0, 1, 1, 0, 0, 0 }, matrix);
  cairo_matrix_scale (matrix, scale.x, scale.y);
  cairo_matrix_translate (matrix, -tile->region.width / 2, -tile->region.height / 2);
}

cairo_matrix_t
swoop_place_tile (const SwoopCellGrid *grid, const SwoopTile *tile, guint32 cell)
{
  SwoopVec size = tile->fits_cell ? grid->size : swoop_vec (tile->region.width, tile->region.height);
  cairo_matrix_t matrix;

  cairo_matrix_init_translate (&matrix, 0, -size.y);
  swoop_fit_tile (&matrix, grid, tile, cell, size);
  return matrix;
}

SwoopBox
swoop_measure_placed (const cairo_matrix_t *matrix, SwoopRegion region)
{
  SwoopBox box = SWOOP_BOX_EMPTY;

  for (int corner = 0; corner < 4; corner++)
    {
      SwoopVec at = swoop_vec (corner & 1 ? region.width : 0, corner & 2 ? region.height : 0);

      cairo_matrix_transform_point (matrix, &at.x, &at.y);
      box = swoop_box_include (box, isnan (at.x + at.y) ? swoop_vec (INFINITY, INFINITY) : at);
    }
  return box;
}

SwoopBox
swoop_shift_box (SwoopBox box, SwoopVec by)
{
  return (SwoopBox){ swoop_vec_add (box.min, by), swoop_vec_add (box.max, by) };
}
