#include "model/base/swoop-limits.h"
#include "model/tiled/swoop-tile-placement.h"
#include "model/tiled/swoop-tiled-drawing.h"

/* Where cells would be smaller than this, in pixels, one tile stands in for a square of them. */
#define MIN_CELL_PIXELS 3.0

/* What one more tile costs beyond its area, in pixels. */
#define TILE_COST 16

typedef struct
{
  const SwoopTiledDrawingLayer *layer;
  cairo_t *cr;
  SwoopBox visible; /* in the layer's coordinates */
  double scale;
  double budget; /* pixels that may yet be painted */
} Painting;

/* A cell that is in view. */
typedef struct
{
  SwoopVec rank, foot;
  guint32 bits;
} Cell;

static void
paint_region (Painting *painting, const SwoopDecal *decal, const cairo_matrix_t *matrix)
{
  SwoopVec room = swoop_box_size (painting->visible);
  double area =
      fabs (matrix->xx * matrix->yy - matrix->xy * matrix->yx) * decal->region.width * decal->region.height;
  double alpha = decal->opacity * painting->layer->look.opacity * painting->layer->look.tint[3];
  cairo_t *cr = painting->cr;

  painting->budget -= fmin (area, room.x * room.y) * painting->scale * painting->scale + TILE_COST;
  cairo_save (cr);
  cairo_transform (cr, matrix);
  if (decal->picture != NULL)
    swoop_picture_paint (decal->picture, cr, decal->region, TRUE, alpha);
  else
    {
      cairo_set_source_rgba (cr, decal->color[0], decal->color[1], decal->color[2], alpha);
      cairo_rectangle (cr, 0, 0, decal->region.width, decal->region.height);
      cairo_fill (cr);
    }
  cairo_restore (cr);
}

typedef struct
{
  int first, count;
} Run;

/* The whole numbers that are in both ranges. */
static Run
make_run (double from, double to, double low, double high)
{
  double first = ceil (fmax (from, low)), last = floor (fmin (to, high));

  if (!(first <= last))
    return (Run){ 0 };
  return (Run){ (int) first, (int) (last - first) + 1 };
}

/* Adds every @stride-th cell of every @stride-th row, if it has a tile and its foot on @grid is in @feet. */
static void
list_cells (Painting *painting, GArray *cells, const SwoopChunk *chunk, const SwoopCellGrid *grid, int stride,
            SwoopBox feet)
{
  SwoopBox range = swoop_cell_grid_find_cells (grid, feet);
  Run columns = make_run (range.min.x, range.max.x, (double) chunk->x / stride,
                          (chunk->x + chunk->width - 1.0) / stride);
  Run rows = make_run (range.min.y, range.max.y, (double) chunk->y / stride,
                       (chunk->y + chunk->height - 1.0) / stride);

  for (int y = rows.first; y < rows.first + rows.count && columns.count > 0 && painting->budget > 0; y++)
    for (int x = columns.first; x < columns.first + columns.count && painting->budget-- > 0; x++)
      {
        gsize index =
            (gsize) (y * stride - chunk->y) * (gsize) chunk->width + (gsize) (x * stride - chunk->x);
        Cell cell = { swoop_cell_grid_get_rank (grid, x, y), swoop_cell_grid_get_foot (grid, x, y),
                      chunk->cells[index] };

        if ((cell.bits & SWOOP_TILE_NUMBER) == 0 || !swoop_box_contains (feet, cell.foot))
          continue;
        painting->budget -= TILE_COST;
        g_array_append_val (cells, cell);
      }
}

static int
compare_cells (gconstpointer a, gconstpointer b)
{
  SwoopVec first = ((const Cell *) a)->rank, second = ((const Cell *) b)->rank;

  if (first.y != second.y)
    return first.y < second.y ? -1 : 1;
  return (first.x > second.x) - (first.x < second.x);
}

static void
paint_cell (Painting *painting, const Cell *cell, int stride)
{
  const SwoopTile *tile = swoop_tilesets_get (painting->layer->tilesets, cell->bits & SWOOP_TILE_NUMBER);
  cairo_matrix_t matrix;

  if (tile->picture == NULL)
    return;
  matrix = swoop_place_tile (&painting->layer->grid, tile, cell->bits);
  cairo_matrix_multiply (&matrix, &matrix,
                         &(cairo_matrix_t){ stride, 0, 0, stride, cell->foot.x, cell->foot.y });
  paint_region (painting, &(SwoopDecal){ tile->picture, tile->region, .opacity = 1 }, &matrix);
}

static void
paint_cells (Painting *painting)
{
  const SwoopTiledDrawingLayer *layer = painting->layer;
  double side = fmin (layer->grid.size.x, layer->grid.size.y) * painting->scale;
  int stride = painting->scale < 1 ? (int) ceil (MIN_CELL_PIXELS / side) : 1;
  SwoopCellGrid grid = swoop_cell_grid_enlarge (&layer->grid, stride);
  SwoopBox feet = { swoop_vec_step (painting->visible.min, layer->overhang.max, -stride),
                    swoop_vec_step (painting->visible.max, layer->overhang.min, -stride) };
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (Cell));

  for (guint i = 0; i < layer->chunks->len; i++)
    list_cells (painting, cells, &g_array_index (layer->chunks, SwoopChunk, i), &grid, stride, feet);
  g_array_sort (cells, compare_cells);
  for (guint i = 0; i < cells->len && painting->budget > 0; i++)
    paint_cell (painting, &g_array_index (cells, Cell, i), stride);
}

/* Which repeats of an image that is @length long reach from @from to @to. */
static Run
find_repeats (gboolean repeats, double from, double to, double length)
{
  return repeats ? make_run (from / length - 1, to / length, G_MININT16 * 1e4, G_MAXINT16 * 1e4)
                 : (Run){ 0, 1 };
}

static void
paint_decal (Painting *painting, const SwoopDecal *decal)
{
  SwoopBox visible = painting->visible;
  SwoopVec size = swoop_box_size (decal->bounds);
  Run across = find_repeats (decal->repeats_x, visible.min.x - decal->bounds.min.x,
                             visible.max.x - decal->bounds.min.x, size.x);
  Run down = find_repeats (decal->repeats_y, visible.min.y - decal->bounds.min.y,
                           visible.max.y - decal->bounds.min.y, size.y);

  for (int y = down.first; y < down.first + down.count && painting->budget > 0; y++)
    for (int x = across.first; x < across.first + across.count && painting->budget-- > 0; x++)
      {
        SwoopVec by = swoop_vec (x * size.x, y * size.y);
        cairo_matrix_t matrix = decal->matrix;

        matrix.x0 += by.x;
        matrix.y0 += by.y;
        if (swoop_box_overlaps (visible, swoop_shift_box (decal->bounds, by)))
          paint_region (painting, decal, &matrix);
      }
}

/* Cairo's MULTIPLY would also fill what is transparent. */
static void
tint_surface (cairo_surface_t *surface, const double *tint)
{
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (surface);
  int count = cairo_image_surface_get_width (surface) * cairo_image_surface_get_height (surface);
  guint32 factors[3];

  cairo_surface_flush (surface);
  for (int i = 0; i < 3; i++)
    factors[i] = (guint32) lround (tint[i] * 255);
  for (int i = 0; i < count; i++)
    {
      guint32 pixel = pixels[i] >> 24;

      for (int channel = 0; channel < 3; channel++)
        pixel = pixel << 8 | ((pixels[i] >> (16 - 8 * channel) & 255) * factors[channel] + 127) / 255;
      pixels[i] = pixel;
    }
  cairo_surface_mark_dirty (surface);
}

static void
paint_contents (Painting *painting)
{
  const SwoopTiledDrawingLayer *layer = painting->layer;

  cairo_translate (painting->cr, layer->look.offset.x, layer->look.offset.y);
  if (!swoop_box_is_empty (layer->overhang))
    paint_cells (painting);
  for (guint i = 0; i < layer->decals->len; i++)
    paint_decal (painting, &g_array_index (layer->decals, SwoopDecal, i));
}

static void
paint_tinted (Painting *painting)
{
  SwoopVec size = swoop_box_size (painting->visible);
  cairo_t *cr = painting->cr;

  cairo_push_group (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
  paint_contents (painting);
  tint_surface (cairo_get_group_target (cr), painting->layer->look.tint);
  cairo_pop_group_to_source (cr);
  cairo_paint (cr);
  painting->budget -= size.x * size.y * painting->scale * painting->scale;
}

static void
paint_layer (Painting *painting, const SwoopTiledDrawingLayer *layer, SwoopBox view)
{
  const double *tint = layer->look.tint;
  SwoopBox shown = { swoop_box_clamp (view, layer->bounds.min), swoop_box_clamp (view, layer->bounds.max) };
  SwoopVec size = swoop_box_size (shown);
  cairo_t *cr = painting->cr;

  if (!(size.x > 0 && size.y > 0))
    return;
  painting->layer = layer;
  painting->visible = swoop_shift_box (shown, swoop_vec_scale (layer->look.offset, -1));
  cairo_save (cr);
  cairo_rectangle (cr, shown.min.x, shown.min.y, size.x, size.y);
  cairo_clip (cr);
  cairo_set_operator (cr, layer->blend);
  if (tint[0] < 1 || tint[1] < 1 || tint[2] < 1)
    paint_tinted (painting);
  else
    paint_contents (painting);
  cairo_restore (cr);
}

void
swoop_tiled_drawing_paint (const SwoopTiledDrawing *drawing, cairo_t *cr)
{
  Painting painting = { .cr = cr };
  SwoopBox view;
  cairo_matrix_t matrix;

  cairo_save (cr);
  cairo_get_matrix (cr, &matrix);
  painting.scale = matrix.xx;
  cairo_clip_extents (cr, &view.min.x, &view.min.y, &view.max.x, &view.max.y);
  painting.budget =
      SWOOP_MAX_MAP_OVERDRAW * swoop_box_size (view).x * swoop_box_size (view).y * matrix.xx * matrix.yy;
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE); /* or there would be seams between the tiles */
  for (guint i = 0; i < drawing->layers->len && painting.budget > 0; i++)
    paint_layer (&painting, g_ptr_array_index (drawing->layers, i), view);
  cairo_restore (cr);
}
