/* The tiles of a Tiled map, by their numbers. Files are read when a tile first needs them. */
#pragma once

#include "model/tiled/swoop-map-images.h"
#include "model/tiled/swoop-tiled-map.h"

typedef struct _SwoopTilesets SwoopTilesets;

typedef struct
{
  SwoopPicture *picture; /* NULL if it cannot be shown */
  SwoopRegion region;
  SwoopVec offset;
  SwoopVec anchor;       /* the point of it that an object's position names, from 0 to 1 */
  gboolean fits_cell;    /* whether a layer draws it as large as a cell, rather than at its own size */
  gboolean keeps_aspect; /* whether it is centred in a box of another shape, rather than stretched */
} SwoopTile;

SwoopTilesets *swoop_tilesets_new (SwoopTiledMap *map, SwoopMapImages *images);
void swoop_tilesets_free (SwoopTilesets *tilesets);

/* These lend, and never give NULL. A number that has been asked for once no longer needs the map. */
const SwoopTile *swoop_tilesets_get (SwoopTilesets *tilesets, guint32 number);
const SwoopTile *swoop_tilesets_get_for_object (SwoopTilesets *tilesets, SwoopTiledObject object,
                                                guint32 number);
const SwoopTile *swoop_tilesets_get_for_layer (SwoopTilesets *tilesets, json_t *image_layer);

/* FALSE once the map has asked for more than the limits allow. */
gboolean swoop_tilesets_check (const SwoopTilesets *tilesets, GError **error);
