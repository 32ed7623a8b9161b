/* Where bullets pass over a span of time, in the picture that the audience sees: a camera's, or the stage. A
 * bullet is a particle whose template has a hit radius. */
#pragma once

#include "model/preview/swoop-preview.h"

#include <cairo.h>

typedef struct SwoopHeatMap SwoopHeatMap;

/* It begins empty. @left_out is as for swoop_particle_painter_find(), and is copied. */
SwoopHeatMap *swoop_heat_map_new (const SwoopPreview *preview, double from, double to,
                                  const gboolean *left_out);
void swoop_heat_map_free (SwoopHeatMap *map);

/* Adds a few milliseconds' work. Returns whether there is more. */
gboolean swoop_heat_map_advance (SwoopHeatMap *map);

/* The seconds of bullets near a point of the picture, in the stage's pixels from its corner. 0 is safe. */
double swoop_heat_map_get (const SwoopHeatMap *map, SwoopVec point);

/* In scene units, over what the audience sees at @time. */
void swoop_heat_map_paint (const SwoopHeatMap *map, cairo_t *cr, double time);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopHeatMap, swoop_heat_map_free)
