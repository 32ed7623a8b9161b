#include "model/image/swoop-raster.h"

#include "model/base/swoop-error.h"
#include "model/base/swoop-limits.h"
#include "model/image/swoop-animation.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>

static gboolean
has_magic (GBytes *bytes, gsize offset, const char *magic)
{
  const void *region = g_bytes_get_region (bytes, 1, offset, strlen (magic));

  return region != NULL && memcmp (region, magic, strlen (magic)) == 0;
}

gboolean
swoop_is_gif (GBytes *bytes)
{
  return has_magic (bytes, 0, "GIF8");
}

gboolean
swoop_is_webp (GBytes *bytes)
{
  return has_magic (bytes, 0, "RIFF") && has_magic (bytes, 8, "WEBP");
}

static gboolean
is_png (GBytes *bytes)
{
  return has_magic (bytes, 0, "\x89PNG");
}

gboolean
swoop_is_raster (GBytes *bytes)
{
  return is_png (bytes) || has_magic (bytes, 0, "\xff\xd8\xff") || swoop_is_webp (bytes) ||
         swoop_is_gif (bytes);
}

gboolean
swoop_check_image_size (double width, double height, GError **error)
{
  if (width <= SWOOP_MAX_IMAGE_SIDE && height <= SWOOP_MAX_IMAGE_SIDE &&
      width * height <= SWOOP_MAX_IMAGE_MEGAPIXELS * 1e6)
    return TRUE;
  return swoop_fail (error, SWOOP_ERROR_LIMIT,
                     _ ("the image is %.0f × %.0f, and the limit is %d pixels a side and %d megapixels"),
                     width, height, SWOOP_MAX_IMAGE_SIDE, SWOOP_MAX_IMAGE_MEGAPIXELS);
}

gboolean
swoop_fail_damaged_image (GError **error)
{
  return swoop_fail (error, SWOOP_ERROR_INVALID, _ ("the image is damaged or cut short"));
}

cairo_surface_t *
swoop_raster_new (int width, int height, GError **error)
{
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);

  if (cairo_image_surface_get_data (surface) != NULL)
    return g_steal_pointer (&surface);
  swoop_fail (error, SWOOP_ERROR_LIMIT, _ ("there is not enough memory for the image"));
  return NULL;
}

cairo_surface_t *
swoop_raster_convert (const SwoopRgbRows *rows, GError **error)
{
  cairo_surface_t *surface = swoop_raster_new (rows->width, rows->height, error);
  guint32 *out;

  if (surface == NULL)
    return NULL;
  out = (guint32 *) cairo_image_surface_get_data (surface);
  for (int y = 0; y < rows->height; y++)
    for (int x = 0; x < rows->width; x++)
      {
        const guint8 *in = rows->pixels + (gsize) y * rows->stride + (gsize) x * rows->channels;
        guint32 alpha = rows->channels == 4 ? in[3] : 255;

        if (rows->premultiplied)
          *out++ = alpha << 24 | MIN (in[0], alpha) << 16 | MIN (in[1], alpha) << 8 | MIN (in[2], alpha);
        else
          *out++ = swoop_premultiply (in[0], in[1], in[2], alpha);
      }
  cairo_surface_mark_dirty (surface);
  return surface;
}

/* Takes over @animation, which may be NULL. */
static cairo_surface_t *
take_first_frame (SwoopAnimation *animation)
{
  g_autoptr (SwoopAnimation) owned = animation;

  return owned ? cairo_surface_reference (swoop_animation_still (owned, 0)->pixels) : NULL;
}

/* gdk-pixbuf takes a PNG that stops midway for a whole one with blank rows. */
static gboolean
lacks_png_end (GBytes *bytes)
{
  gsize offset = g_bytes_get_size (bytes);

  if (!is_png (bytes))
    return FALSE;
  while (offset > 0 && !has_magic (bytes, offset, "IEND"))
    offset--;
  return offset == 0;
}

/* Big-endian; 0 past the end of the file. */
static guint32
read_number (GBytes *bytes, gsize offset, gsize length)
{
  const guint8 *digits = g_bytes_get_region (bytes, 1, offset, length);
  guint32 number = 0;

  for (gsize i = 0; digits != NULL && i < length; i++)
    number = number << 8 | digits[i];
  return number;
}

gboolean
swoop_is_animated_png (GBytes *bytes)
{
  gsize offset = 8;

  while (is_png (bytes) && offset < g_bytes_get_size (bytes) && !has_magic (bytes, offset + 4, "IDAT"))
    {
      if (has_magic (bytes, offset + 4, "acTL"))
        return read_number (bytes, offset + 8, 4) > 1;
      offset += (gsize) read_number (bytes, offset, 4) + 12;
    }
  return FALSE;
}

/* Where the marker of a JPEG's frame header is, or the end of the file. Other segments are skipped whole,
 * since one may hold a thumbnail with a header of its own. */
static gsize
find_jpeg_frame (GBytes *bytes)
{
  gsize size, offset = 2;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  while (offset + 1 < size)
    {
      guint8 marker = data[offset + 1];
      gboolean stands_alone = marker <= 0x01 || marker == 0xff || (marker >= 0xd0 && marker <= 0xd9);
      gboolean starts_frame = marker >> 4 == 0xc && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;

      if (data[offset] != 0xff || stands_alone)
        offset++;
      else if (starts_frame)
        return offset;
      else
        offset += 2 + read_number (bytes, offset + 2, 2);
    }
  return size;
}

/* The header is read here because a gdk-pixbuf that loads through glycin tells the size only after it has
 * decoded the image. One with no header passes, for the decoder to say what is wrong with it. */
static gboolean
check_header (GBytes *bytes, GError **error)
{
  gsize frame;

  if (is_png (bytes))
    return !has_magic (bytes, 12, "IHDR") ||
           swoop_check_image_size (read_number (bytes, 16, 4), read_number (bytes, 20, 4), error);
  frame = find_jpeg_frame (bytes);
  return swoop_check_image_size (read_number (bytes, frame + 7, 2), read_number (bytes, frame + 5, 2), error);
}

cairo_surface_t *
swoop_raster_decode (GBytes *bytes, gboolean premultiplied, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = NULL;
  g_autoptr (GdkPixbuf) pixbuf = NULL;
  g_autoptr (GError) reason = NULL;
  gboolean whole;

  if (swoop_is_webp (bytes))
    return take_first_frame (swoop_webp_decode (bytes, TRUE, premultiplied, error));
  if (swoop_is_gif (bytes))
    return take_first_frame (swoop_gif_decode (bytes, TRUE, error));
  if (!check_header (bytes, error))
    return NULL;
  loader = gdk_pixbuf_loader_new ();
  whole = gdk_pixbuf_loader_write_bytes (loader, bytes, &reason);
  whole &= gdk_pixbuf_loader_close (loader, reason ? NULL : &reason);
  if (reason != NULL)
    {
      swoop_fail (error, SWOOP_ERROR_INVALID, _ ("the image cannot be decoded: %s"), reason->message);
      return NULL;
    }
  if (!whole || lacks_png_end (bytes) || gdk_pixbuf_loader_get_pixbuf (loader) == NULL)
    {
      swoop_fail_damaged_image (error);
      return NULL;
    }
  pixbuf = gdk_pixbuf_apply_embedded_orientation (gdk_pixbuf_loader_get_pixbuf (loader));
  return swoop_raster_convert (&(SwoopRgbRows){ gdk_pixbuf_read_pixels (pixbuf),
                                                gdk_pixbuf_get_width (pixbuf), gdk_pixbuf_get_height (pixbuf),
                                                (gsize) gdk_pixbuf_get_rowstride (pixbuf),
                                                (gsize) gdk_pixbuf_get_n_channels (pixbuf), premultiplied },
                               error);
}
