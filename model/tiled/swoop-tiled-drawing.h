/* Layers of tiles, ready to be drawn: those of a Tiled map or world, or of LDtk's levels. */
#pragma once

#include "model/tiled/swoop-cell-grid.h"
#include "model/tiled/swoop-tile-data.h"
#include "model/tiled/swoop-tilesets.h"

/* A tile or an image that is not on a grid, or a rectangle of one colour. */
typedef struct
{
  SwoopPicture *picture; /* or NULL */
  SwoopRegion region;
  cairo_matrix_t matrix; /* from the region's top left to the layer */
  double color[3];       /* without a picture */
  double opacity;
  double depth;
  gboolean repeats_x, repeats_y;
  SwoopBox bounds; /* private */
} SwoopDecal;

typedef struct
{
  SwoopTiledLayer look; /* with no `json` */
  cairo_operator_t blend;
  SwoopBox bounds; /* in the drawing; nothing of it is painted outside them */
  GArray *decals;  /* SwoopDecal, from the bottom up */
  /* Of a tile layer */
  GArray *chunks; /* SwoopChunk, or NULL */
  SwoopCellGrid grid;
  SwoopTilesets *tilesets;
  SwoopBox overhang; /* what its tiles cover, from their cell's foot */
} SwoopTiledDrawingLayer;

typedef struct
{
  SwoopVec cell;     /* of the first grid, if that is upright and plain; or zero */
  SwoopBox area;     /* the maps' own; of its tiles, for one that is infinite */
  SwoopBox bounds;   /* of all that is drawn */
  GPtrArray *layers; /* SwoopTiledDrawingLayer: the visible ones, from the bottom up */
  SwoopMapImages *images;
  GPtrArray *tilesets; /* SwoopTilesets, one for each Tiled map */
  double cell_count;
  gsize decal_count;
} SwoopTiledDrawing;

/* A file that cannot be read leaves a gap, and adds a message to @warnings. */
SwoopTiledDrawing *swoop_tiled_drawing_new (SwoopMapFiles *files, SwoopMapDecode decode, GPtrArray *warnings);
void swoop_tiled_drawing_free (SwoopTiledDrawing *drawing);

/* Lends a new, empty top layer. */
SwoopTiledDrawingLayer *swoop_tiled_drawing_add_layer (SwoopTiledDrawing *drawing, SwoopVec offset,
                                                       double opacity);

/* Adds to the top layer, and widens its bounds. */
void swoop_tiled_drawing_add_decal (SwoopTiledDrawing *drawing, SwoopDecal decal);
void swoop_tiled_drawing_add_rectangle (SwoopTiledDrawing *drawing, SwoopBox box, const double color[4]);

/* FALSE once it holds more than the limits allow. */
gboolean swoop_tiled_drawing_check (const SwoopTiledDrawing *drawing, GError **error);

/* Comes after the last layer. It fails if the drawing is past a limit. */
gboolean swoop_tiled_drawing_finish (SwoopTiledDrawing *drawing, GError **error);

/* Paints what is within the clip. @cr must be on an image surface, and not be turned. */
void swoop_tiled_drawing_paint (const SwoopTiledDrawing *drawing, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopTiledDrawing, swoop_tiled_drawing_free)
