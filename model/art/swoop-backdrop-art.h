/* What a backdrop's file holds: an image, or a map and all that it refers to. */
#pragma once

#include "model/image/swoop-tile-cache.h"
#include "model/tiled/swoop-tiled-drawing.h"

typedef struct _SwoopBackdropArt
{
  SwoopBox area;              /* the image's or the map's own, in its pixels */
  SwoopTiledDrawing *drawing; /* NULL for an image */
  GPtrArray *warnings;        /* of the parts of a map that cannot be shown */
  SwoopTileCache *cache;
  SwoopPicture *picture; /* private */
} SwoopBackdropArt;

/* @bytes are the contents of @file. @open reads the files that it refers to. */
SwoopBackdropArt *swoop_backdrop_art_new (GBytes *bytes, const char *file, SwoopMapOpen open,
                                          gpointer open_data, GError **error);
void swoop_backdrop_art_free (SwoopBackdropArt *art);

static inline gboolean
swoop_backdrop_art_is_vector (const SwoopBackdropArt *art)
{
  return art->picture != NULL && swoop_picture_is_vector (art->picture);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopBackdropArt, swoop_backdrop_art_free)
