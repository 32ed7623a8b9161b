/* Decodes PNG, JPEG, WebP and GIF, whatever a file's name says. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* Pixels of red, green, blue and perhaps alpha, a byte each. */
typedef struct
{
  const guint8 *pixels;
  int width, height;
  gsize stride, channels;
  gboolean premultiplied;
} SwoopRgbRows;

gboolean swoop_is_raster (GBytes *bytes);
gboolean swoop_is_gif (GBytes *bytes);
gboolean swoop_is_webp (GBytes *bytes);
gboolean swoop_is_animated_png (GBytes *bytes);

/* A photograph comes out upright, and an animation as its first frame. With @premultiplied, the file's
 * colours are taken to be already multiplied by their alpha. */
cairo_surface_t *swoop_raster_decode (GBytes *bytes, gboolean premultiplied, GError **error);

/* A clear ARGB32 surface, whose rows have no padding. */
cairo_surface_t *swoop_raster_new (int width, int height, GError **error);
cairo_surface_t *swoop_raster_convert (const SwoopRgbRows *rows, GError **error);

gboolean swoop_check_image_size (double width, double height, GError **error);

/* Sets @error and returns FALSE. */
gboolean swoop_fail_damaged_image (GError **error);

/* A pixel of such a surface. */
static inline guint32
swoop_premultiply (guint32 red, guint32 green, guint32 blue, guint32 alpha)
{
  return alpha << 24 | (red * alpha + 127) / 255 << 16 | (green * alpha + 127) / 255 << 8 |
         (blue * alpha + 127) / 255;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)
