/* The cells of a tile layer. */
#pragma once

#include "model/tiled/swoop-tiled-file.h"

/* Bits of a cell, above its tile's number. */
#define SWOOP_TILE_FLIP_X 0x80000000U
#define SWOOP_TILE_FLIP_Y 0x40000000U
#define SWOOP_TILE_TRANSPOSE 0x20000000U
#define SWOOP_TILE_TURN_60 0x20000000U /* in its place, on a hexagonal map */
#define SWOOP_TILE_TURN_120 0x10000000U
#define SWOOP_TILE_NUMBER 0x0fffffffU

typedef struct
{
  int x, y, width, height; /* in cells */
  guint32 *cells;          /* row by row */
} SwoopChunk;

/* How many cells @layer claims to have, without reading them. */
double swoop_count_layer_cells (json_t *layer);

/* An array of SwoopChunk; a finite map's layer has one. Its count must be within the limit. */
GArray *swoop_read_layer_cells (json_t *layer, GError **error);
