/* Counts the particles that hit a preview's live actors as it plays. Each counts once, and an actor's own do
 * not. A live actor with no hit radius is a circle half as wide as its look. */
#pragma once

#include "model/preview/swoop-preview.h"

#include <cairo.h>

typedef struct SwoopHitCounter SwoopHitCounter;

/* NULL if @preview has no live actor, or no emitter. It borrows that and @left_out, which is as for
 * swoop_particle_painter_find(). */
SwoopHitCounter *swoop_hit_counter_new (const SwoopPreview *preview, const gboolean *left_out);
void swoop_hit_counter_free (SwoopHitCounter *counter);

/* Takes a step to @time, and returns the count. Going back takes away the hits after it. */
guint swoop_hit_counter_go_to (SwoopHitCounter *counter, double time);

/* In scene units: a flash on each actor that has just been hit. */
void swoop_hit_counter_paint (const SwoopHitCounter *counter, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopHitCounter, swoop_hit_counter_free)
