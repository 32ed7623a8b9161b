#include "model/tiled/swoop-cell-grid.h"

#define MIN_CELL_AREA 0.25

gboolean
swoop_cell_grid_is_sound (const SwoopCellGrid *grid)
{
  double area = fabs (swoop_vec_cross (grid->across, grid->down));

  return area >= MIN_CELL_AREA && isfinite (area);
}

SwoopCellGrid
swoop_cell_grid_enlarge (const SwoopCellGrid *grid, int stride)
{
  SwoopCellGrid large = *grid;

  large.size = swoop_vec_scale (grid->size, stride);
  large.foot = swoop_vec_scale (grid->foot, stride);
  large.across = swoop_vec_scale (grid->across, stride);
  large.down = swoop_vec_scale (grid->down, stride);
  large.stagger = swoop_vec_scale (grid->stagger, stride);
  return large;
}

SwoopVec
swoop_cell_grid_get_foot (const SwoopCellGrid *grid, int column, int row)
{
  int line = grid->stagger.x != 0 ? row : column;
  gboolean is_staggered = (line % 2 == 0) == grid->staggers_even;
  SwoopVec foot = swoop_vec_add (grid->origin, grid->foot);

  foot = swoop_vec_step (foot, grid->across, column);
  foot = swoop_vec_step (foot, grid->down, row);
  if (is_staggered)
    foot = swoop_vec_add (foot, grid->stagger);
  return swoop_vec (floor (foot.x + 0.5), floor (foot.y + 0.5));
}

SwoopBox
swoop_cell_grid_find_cells (const SwoopCellGrid *grid, SwoopBox box)
{
  SwoopVec first = swoop_vec_add (grid->origin, grid->foot);
  SwoopBox unrounded = swoop_box_grow (box, 0.5);
  SwoopVec low = swoop_vec_sub (unrounded.min, grid->stagger), high = unrounded.max;
  SwoopVec corners[] = { low, { high.x, low.y }, high, { low.x, high.y } };
  double area = swoop_vec_cross (grid->across, grid->down);
  SwoopBox cells = SWOOP_BOX_EMPTY;

  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    {
      SwoopVec way = swoop_vec_sub (corners[i], first);

      cells = swoop_box_include (cells, swoop_vec (swoop_vec_cross (way, grid->down) / area,
                                                   swoop_vec_cross (grid->across, way) / area));
    }
  return cells;
}

SwoopVec
swoop_cell_grid_get_rank (const SwoopCellGrid *grid, int column, int row)
{
  if (!grid->is_drawn_by_rows)
    return swoop_cell_grid_get_foot (grid, column, row);
  return swoop_vec (grid->leftwards ? -column : column, grid->upwards ? -row : row);
}
