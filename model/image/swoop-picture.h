/* An image, as pixels or as SVG, from which regions can be painted. */
#pragma once

#include "model/geometry/swoop-vec.h"

#include <cairo.h>

typedef struct _SwoopPicture SwoopPicture;

typedef struct
{
  double x, y, width, height;
} SwoopRegion;

/* Triangles in a picture's pixels. */
typedef struct
{
  gsize count;
  SwoopVec triangles[][3];
} SwoopMesh;

/* @bytes are the contents of @path, beside which an SVG finds the images that it links to. */
SwoopPicture *swoop_picture_new (GBytes *bytes, const char *path, GError **error);

/* The same for an image whose colours are already multiplied by their alpha. */
SwoopPicture *swoop_picture_new_premultiplied (GBytes *bytes, const char *path, GError **error);

/* Adds a reference to @pixels, an ARGB32 image surface. */
SwoopPicture *swoop_picture_new_for_pixels (cairo_surface_t *pixels);
void swoop_picture_free (SwoopPicture *picture);

SwoopVec swoop_picture_get_size (const SwoopPicture *picture);
gboolean swoop_picture_is_vector (const SwoopPicture *picture);

/* Makes the pixels of one colour, 0xrrggbb, transparent. It must come before any painting. */
void swoop_picture_clear_color (SwoopPicture *picture, guint32 color);

/* Paints @region with its top left corner at the origin. Nothing from around the region bleeds in. */
void swoop_picture_paint (SwoopPicture *picture, cairo_t *cr, SwoopRegion region, gboolean crisp,
                          double alpha);

/* The same for only the pixels whose centres are in @mesh, which must last as long as the picture; or for all
 * of them, if that is NULL. */
void swoop_picture_paint_mesh (SwoopPicture *picture, cairo_t *cr, SwoopRegion region, const SwoopMesh *mesh,
                               gboolean crisp, double alpha);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopPicture, swoop_picture_free)
