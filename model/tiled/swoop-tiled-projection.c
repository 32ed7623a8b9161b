#include "model/tiled/swoop-tiled-projection.h"

#include "model/base/swoop-error.h"

#include <glib/gi18n.h>

/* Each row lies skew.x pixels right of the one above, and each column skew.y below the one before. */
static SwoopTiledProjection
project_rows (json_t *map, SwoopVec cells, SwoopVec tile, SwoopVec skew)
{
  const char *order = swoop_tiled_text (map, "renderorder");
  SwoopVec lean = { cells.y * skew.x, cells.x * skew.y };
  SwoopVec origin = { fmax (-lean.x, 0), fmax (-lean.y, 0) };

  return (SwoopTiledProjection){
    .matrix = { 1, skew.y / tile.x, skew.x / tile.y, 1, origin.x, origin.y },
    .size = { cells.x * tile.x + fabs (lean.x), cells.y * tile.y + fabs (lean.y) },
    .screen_origin = origin,
    .grid = { .foot = { skew.x, tile.y },
              .across = { tile.x, skew.y },
              .down = { skew.x, tile.y },
              .is_drawn_by_rows = TRUE,
              .leftwards = g_str_has_prefix (order, "left"),
              .upwards = g_str_has_suffix (order, "up") },
  };
}

static SwoopTiledProjection
project_orthogonal (json_t *map, SwoopVec cells, SwoopVec tile)
{
  return project_rows (map, cells, tile, swoop_vec (0, 0));
}

static SwoopTiledProjection
project_oblique (json_t *map, SwoopVec cells, SwoopVec tile)
{
  return project_rows (map, cells, tile, swoop_tiled_pair (map, "skewx", "skewy"));
}

/* Objects measure both of their axes in tile heights. Tiled rounds the origin and the size down. */
static SwoopTiledProjection
project_isometric (json_t *map, SwoopVec cells, SwoopVec tile)
{
  double across = tile.x / tile.y / 2;
  double half_side = (cells.x + cells.y) / 2;

  return (SwoopTiledProjection){
    .matrix = { across, 0.5, -across, 0.5, floor (cells.y * tile.x / 2), 0 },
    .size = { floor (half_side * tile.x), floor (half_side * tile.y) },
    .grid = { .foot = { -tile.x / 2, tile.y },
              .across = { tile.x / 2, tile.y / 2 },
              .down = { -tile.x / 2, tile.y / 2 } },
  };
}

static SwoopVec
transpose (SwoopVec vec)
{
  return swoop_vec (vec.y, vec.x);
}

/* Rows interlock, and every other one is shifted by half a tile; or columns do. @side is the length of a
 * tile's straight sides. Objects are in plain pixels. */
static SwoopTiledProjection
project_interlocked (json_t *map, SwoopVec cells, SwoopVec tile, double side)
{
  gboolean by_columns = swoop_tiled_is (map, "staggeraxis", "x");
  SwoopVec size, origin = { 0, 0 };
  SwoopCellGrid grid = { .staggers_even = swoop_tiled_is (map, "staggerindex", "even") };
  double shift, slope;

  if (by_columns)
    {
      cells = transpose (cells);
      tile = transpose (tile);
    }
  shift = trunc (tile.x / 2);
  slope = trunc ((tile.y - side) / 2);
  size = swoop_vec (cells.x * 2 * shift, cells.y * (slope + side) + slope);
  if (cells.y > 1)
    size.x += shift;
  else if (grid.staggers_even)
    origin.x = -shift; /* the only row is a shifted one */
  if (by_columns)
    {
      size = transpose (size);
      origin = transpose (origin);
      grid.foot.y = 2 * shift;
      grid.across.x = slope + side;
      grid.down.y = 2 * shift;
      grid.stagger.y = shift;
    }
  else
    {
      grid.foot.y = 2 * slope + side;
      grid.across.x = 2 * shift;
      grid.down.y = slope + side;
      grid.stagger.x = shift;
    }
  return (SwoopTiledProjection){ { 1, 0, 0, 1, origin.x, origin.y }, size, origin, grid };
}

static SwoopTiledProjection
project_staggered (json_t *map, SwoopVec cells, SwoopVec tile)
{
  return project_interlocked (map, cells, tile, 0);
}

static SwoopTiledProjection
project_hexagonal (json_t *map, SwoopVec cells, SwoopVec tile)
{
  SwoopTiledProjection projection =
      project_interlocked (map, cells, tile, swoop_tiled_number (map, "hexsidelength", 0));

  projection.grid.is_hexagonal = TRUE;
  return projection;
}

static const struct
{
  const char *name;
  SwoopTiledProjection (*project) (json_t *map, SwoopVec cells, SwoopVec tile);
} orientations[] = {
  { "orthogonal", project_orthogonal }, { "isometric", project_isometric }, { "oblique", project_oblique },
  { "staggered", project_staggered },   { "hexagonal", project_hexagonal },
};

gboolean
swoop_tiled_map_project (const SwoopTiledMap *map, SwoopTiledProjection *projection, GError **error)
{
  SwoopVec cells = swoop_tiled_pair (map->json, "width", "height");

  for (guint i = 0; i < G_N_ELEMENTS (orientations); i++)
    if (swoop_tiled_is (map->json, "orientation", orientations[i].name))
      {
        *projection = orientations[i].project (map->json, cells, map->tile_size);
        projection->grid.size = map->tile_size;
        projection->grid.origin = swoop_vec (projection->matrix.x0, projection->matrix.y0);
        return TRUE;
      }
  return swoop_fail (error, SWOOP_ERROR_INVALID, _ ("the map has the unknown orientation “%s”"),
                     swoop_tiled_text (map->json, "orientation"));
}
