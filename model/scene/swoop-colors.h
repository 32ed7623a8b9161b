#pragma once

#include "model/scene/swoop-scene.h"

#include <cairo.h>

typedef struct
{
  double red, green, blue;
} SwoopColor;

#define SWOOP_MARKER_COLOR "#e5a50a" /* of every marker that has none of its own */
#define SWOOP_N_PALETTE_COLORS 8

/* "#rrggbb" each; they read well on light and on dark. */
extern const char *const swoop_palette[SWOOP_N_PALETTE_COLORS];

/* The colour shown for the path or actor with @id: its own, or else its path's, or else one from the palette.
 */
const char *swoop_scene_get_color (const SwoopScene *scene, guint32 id);

/* The same without a search, for a path's index; and for an actor's, with its path's or -1. */
const char *swoop_scene_get_path_color (const SwoopScene *scene, guint index);
const char *swoop_scene_get_actor_color (const SwoopScene *scene, guint index, int path);

/* The palette's colour that the fewest paths have. Interned. */
const char *swoop_scene_pick_color (const SwoopScene *scene);

SwoopColor swoop_color_parse (const char *text);

static inline gboolean
swoop_color_equal (SwoopColor a, SwoopColor b)
{
  return a.red == b.red && a.green == b.green && a.blue == b.blue;
}

/* Whether white reads better on it than black. */
static inline gboolean
swoop_color_is_dark (SwoopColor color)
{
  return 0.299 * color.red + 0.587 * color.green + 0.114 * color.blue < 0.5;
}

static inline void
swoop_set_color (cairo_t *cr, SwoopColor color, double alpha)
{
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, alpha);
}
