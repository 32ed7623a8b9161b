/* Aseprite's blend modes. */
#pragma once

#include <cairo.h>
#include <glib.h>

#define SWOOP_ASE_NORMAL 0
#define SWOOP_ASE_N_BLENDS 19

/* Recolours @layer so that laying it plainly over @below, at @x and @y and with @opacity from 0 to 1, gives
 * what
 * @blend does. Both are ARGB32 images. */
gboolean swoop_ase_blend (cairo_surface_t *layer, cairo_surface_t *below, int x, int y, guint blend,
                          double opacity, GError **error);
