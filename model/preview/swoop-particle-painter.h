/* Paints a preview's particles. Those with a negative z go behind all the actors, and the rest in front. */
#pragma once

#include "model/preview/swoop-preview.h"

#include <cairo.h>

/* As many as can be painted exactly on every frame. */
#define SWOOP_FEW_PARTICLES 150

typedef struct SwoopParticlePainter SwoopParticlePainter;

typedef enum
{
  SWOOP_PARTICLES_BEHIND,
  SWOOP_PARTICLES_IN_FRONT
} SwoopParticleLayer;

SwoopParticlePainter *swoop_particle_painter_new (void);
void swoop_particle_painter_free (SwoopParticlePainter *painter);

/* Finds those that are alive, and returns their number. @preview must last until they are painted. @left_out
 * is NULL, or says of each actor whether the particles that it fires are left out. */
guint swoop_particle_painter_find (SwoopParticlePainter *painter, const SwoopPreview *preview, double time,
                                   const gboolean *left_out);

/* In scene units. @shows_light is as from swoop_stage_shows_light(). With @rough, and on an image, they go to
 * whole pixels and a few angles and sizes, which is many times as quick. */
void swoop_particle_painter_paint (SwoopParticlePainter *painter, cairo_t *cr, SwoopParticleLayer layer,
                                   gboolean shows_light, gboolean rough);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopParticlePainter, swoop_particle_painter_free)
