/* How Tiled sizes, flips and turns a tile. */
#pragma once

#include "model/tiled/swoop-cell-grid.h"
#include "model/tiled/swoop-tilesets.h"

/* Makes @matrix show @tile, flipped by the bits of @cell, in a box of @size whose top left is the origin. */
void swoop_fit_tile (cairo_matrix_t *matrix, const SwoopCellGrid *grid, const SwoopTile *tile, guint32 cell,
                     SwoopVec size);

/* From a tile's pixels to where a cell with the bits of @cell shows them, from that cell's foot. */
cairo_matrix_t swoop_place_tile (const SwoopCellGrid *grid, const SwoopTile *tile, guint32 cell);

/* The box around a rectangle of @region's size at the origin, once @matrix has moved it. */
SwoopBox swoop_measure_placed (const cairo_matrix_t *matrix, SwoopRegion region);

SwoopBox swoop_shift_box (SwoopBox box, SwoopVec by);
