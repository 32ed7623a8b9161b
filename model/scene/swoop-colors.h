#pragma once

#include "scene/swoop-scene.h"

#include <cairo.h>

typedef struct
{
  double red, green, blue;
} SwoopColor;

#define SWOOP_N_PALETTE_COLORS 8

/* "#rrggbb" each; they read well on light and on dark. */
extern const char *const swoop_palette[SWOOP_N_PALETTE_COLORS];

/* The colour shown for the path or actor with @id: its own, or else its path's, or else one from the palette.
 */
const char *swoop_scene_get_color (const SwoopScene *scene, guint32 id);

/* The palette's colour that the fewest paths have. Interned. */
const char *swoop_scene_pick_color (const SwoopScene *scene);

SwoopColor swoop_color_parse (const char *text);

static inline void
swoop_set_color (cairo_t *cr, SwoopColor color, double alpha)
{
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, alpha);
}
