/* An image, as pixels or as SVG, from which regions can be painted. */
#pragma once

#include "geometry/swoop-vec.h"

#include <cairo.h>

typedef struct _SwoopPicture SwoopPicture;

typedef struct
{
  double x, y, width, height;
} SwoopRegion;

/* @bytes are the contents of @path, beside which an SVG finds the images that it links to. */
SwoopPicture *swoop_picture_new (GBytes *bytes, const char *path, GError **error);
void swoop_picture_free (SwoopPicture *picture);

SwoopVec swoop_picture_get_size (const SwoopPicture *picture);
gboolean swoop_picture_is_vector (const SwoopPicture *picture);

/* Makes the pixels of one colour, 0xrrggbb, transparent. It must come before any painting. */
void swoop_picture_clear_color (SwoopPicture *picture, guint32 color);

/* Paints @region with its top left corner at the origin. Nothing from around the region bleeds in. */
void swoop_picture_paint (SwoopPicture *picture, cairo_t *cr, SwoopRegion region, gboolean crisp,
                          double alpha);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopPicture, swoop_picture_free)
