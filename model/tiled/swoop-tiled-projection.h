/* Where each orientation of a Tiled map puts things on the screen. */
#pragma once

#include "model/tiled/swoop-cell-grid.h"
#include "model/tiled/swoop-tiled-map.h"

#include <cairo.h>

typedef struct
{
  cairo_matrix_t matrix;  /* from objects' coordinates to the picture of the map, whose top left is 0, 0 */
  SwoopVec size;          /* of that picture */
  SwoopVec screen_origin; /* the point of that picture that image layers and worlds measure from */
  SwoopCellGrid grid;
} SwoopTiledProjection;

/* Fails for an orientation that it does not know. */
gboolean swoop_tiled_map_project (const SwoopTiledMap *map, SwoopTiledProjection *projection, GError **error);
