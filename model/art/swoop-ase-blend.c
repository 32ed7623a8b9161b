/* cairo mixes two opaque colours as Aseprite does, but gives the mix another weight where either is
 * translucent. So it is handed opaque copies, and the weighing is done here. */
#include "model/art/swoop-ase-blend.h"

#include "model/image/swoop-raster.h"

#include <math.h>

#define OPAQUE 0xff000000U
#define COLORS 0x00ffffffU

/* By Aseprite's numbers. The last two are other modes, applied to negatives. */
static const struct
{
  cairo_operator_t operator;
  guint32 negate_below, negate_layer; /* the first is undone on the result */
} blends[SWOOP_ASE_N_BLENDS] = {
  { CAIRO_OPERATOR_OVER },
  { CAIRO_OPERATOR_MULTIPLY },
  { CAIRO_OPERATOR_SCREEN },
  { CAIRO_OPERATOR_OVERLAY },
  { CAIRO_OPERATOR_DARKEN },
  { CAIRO_OPERATOR_LIGHTEN },
  { CAIRO_OPERATOR_COLOR_DODGE },
  { CAIRO_OPERATOR_COLOR_BURN },
  { CAIRO_OPERATOR_HARD_LIGHT },
  { CAIRO_OPERATOR_SOFT_LIGHT },
  { CAIRO_OPERATOR_DIFFERENCE },
  { CAIRO_OPERATOR_EXCLUSION },
  { CAIRO_OPERATOR_HSL_HUE },
  { CAIRO_OPERATOR_HSL_SATURATION },
  { CAIRO_OPERATOR_HSL_COLOR },
  { CAIRO_OPERATOR_HSL_LUMINOSITY },
  { CAIRO_OPERATOR_ADD },
  { CAIRO_OPERATOR_ADD, .negate_below = COLORS },         /* Subtract */
  { CAIRO_OPERATOR_COLOR_DODGE, .negate_layer = COLORS }, /* Divide */
};

static guint32 *
get_pixels (cairo_surface_t *surface)
{
  cairo_surface_flush (surface);
  return (guint32 *) cairo_image_surface_get_data (surface);
}

static void
paint (cairo_surface_t *target, cairo_surface_t *source, int x, int y, cairo_operator_t operator)
{
  cairo_t *cr = cairo_create (target);

  cairo_set_operator (cr, operator);
  cairo_set_source_surface (cr, source, x, y);
  cairo_paint (cr);
  cairo_destroy (cr);
}

static guint32
make_opaque (guint32 pixel)
{
  guint32 alpha = pixel >> 24;
  guint32 opaque = OPAQUE;

  for (int shift = 0; shift < 24 && alpha > 0; shift += 8)
    opaque |= MIN (((pixel >> shift & 255) * 255 + alpha / 2) / alpha, 255) << shift;
  return opaque;
}

/* Takes the channel at @shift from the premultiplied @pixel towards the opaque @mixed. */
static guint32
weigh_channel (guint32 pixel, guint32 mixed, int shift, double weight)
{
  double own = pixel >> shift & 255;
  double wanted = (mixed >> shift & 255) * (pixel >> 24) / 255.0;

  return (guint32) lrint (own + (wanted - own) * weight) << shift;
}

/* Aseprite goes towards the mix twice: by the alpha below, and then by both alphas. */
static guint32
weigh_pixel (guint32 pixel, guint32 mixed, double alpha_below, double opacity)
{
  double both = alpha_below * opacity * (pixel >> 24) / 255;
  double weight = alpha_below + (1 - alpha_below) * both;

  return (pixel & OPAQUE) | weigh_channel (pixel, mixed, 16, weight) |
         weigh_channel (pixel, mixed, 8, weight) | weigh_channel (pixel, mixed, 0, weight);
}

gboolean
swoop_ase_blend (cairo_surface_t *layer, cairo_surface_t *below, int x, int y, guint blend, double opacity,
                 GError **error)
{
  int width = cairo_image_surface_get_width (layer), height = cairo_image_surface_get_height (layer);
  gsize count = (gsize) width * height;
  g_autoptr (cairo_surface_t) mix = swoop_raster_new (width, height, error);
  g_autoptr (cairo_surface_t) top = mix ? swoop_raster_new (width, height, error) : NULL;
  g_autofree guint8 *alphas = NULL;
  guint32 *pixels, *mixed, *tops;

  if (top == NULL)
    return FALSE;
  paint (mix, below, -x, -y, CAIRO_OPERATOR_SOURCE);
  alphas = g_malloc (count);
  pixels = get_pixels (layer);
  mixed = get_pixels (mix);
  tops = get_pixels (top);
  for (gsize i = 0; i < count; i++)
    {
      alphas[i] = mixed[i] >> 24;
      mixed[i] = make_opaque (mixed[i]) ^ blends[blend].negate_below;
      tops[i] = make_opaque (pixels[i]) ^ blends[blend].negate_layer;
    }
  cairo_surface_mark_dirty (mix);
  cairo_surface_mark_dirty (top);
  paint (mix, top, 0, 0, blends[blend].operator);
  mixed = get_pixels (mix);
  for (gsize i = 0; i < count; i++)
    pixels[i] = weigh_pixel (pixels[i], mixed[i] ^ blends[blend].negate_below, alphas[i] / 255.0, opacity);
  cairo_surface_mark_dirty (layer);
  return TRUE;
}
