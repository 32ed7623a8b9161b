/* Where the cells of a tile layer are, in any orientation, and which overlaps which. */
#pragma once

#include "model/geometry/swoop-vec.h"

typedef struct
{
  SwoopVec size;         /* of a cell */
  SwoopVec origin;       /* that the rest is measured from */
  SwoopVec foot;         /* of cell 0, 0: the point at which a tile's bottom left is put */
  SwoopVec across, down; /* from one column to the next, and from one row to the next */
  SwoopVec stagger;      /* of every other row if it is sideways, or else of every other column */
  gboolean staggers_even;
  gboolean is_hexagonal;       /* whether tiles turn by sixths */
  gboolean is_drawn_by_rows;   /* rather than from the top of the picture down */
  gboolean leftwards, upwards; /* the order of those rows */
} SwoopCellGrid;

/* FALSE if the cells all lie on a line. */
gboolean swoop_cell_grid_is_sound (const SwoopCellGrid *grid);

/* The grid whose cells each stand for a square of @stride cells a side. */
SwoopCellGrid swoop_cell_grid_enlarge (const SwoopCellGrid *grid, int stride);

/* On a whole pixel, though diamonds of an odd size are half a pixel apart. */
SwoopVec swoop_cell_grid_get_foot (const SwoopCellGrid *grid, int column, int row);

/* A box of columns and rows that holds every cell whose foot is in @box. */
SwoopBox swoop_cell_grid_find_cells (const SwoopCellGrid *grid, SwoopBox box);

/* Cells are drawn in order of this y, and then of this x. */
SwoopVec swoop_cell_grid_get_rank (const SwoopCellGrid *grid, int column, int row);
