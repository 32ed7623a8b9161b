/* A shortcut for many particles: each look is drawn once at each of a few angles and sizes, and its pixels
 * are then copied. One call of cairo takes longer than that. */
#pragma once

#include "model/preview/swoop-preview.h"

#include <cairo.h>

typedef struct SwoopImprints SwoopImprints;

SwoopImprints *swoop_imprints_new (void);
void swoop_imprints_free (SwoopImprints *imprints);

/* The pixels that a cairo context draws on. */
typedef struct
{
  cairo_surface_t *surface;
  guint32 *pixels;
  int stride;                   /* in pixels */
  int left, top, right, bottom; /* of its clip */
  cairo_matrix_t matrix;        /* from the scene */
  double angle, zoom;           /* of that */
} SwoopPixelTarget;

/* FALSE unless @cr draws on an image. Its matrix must not shear or reflect. Draw nothing else on it until
 * swoop_pixel_target_end(). */
gboolean swoop_pixel_target_begin (SwoopPixelTarget *target, cairo_t *cr);
void swoop_pixel_target_end (const SwoopPixelTarget *target);

/* Returns FALSE, having drawn nothing, if the particle is too large to be kept. */
gboolean swoop_imprints_draw (SwoopImprints *imprints, const SwoopPixelTarget *target,
                              const SwoopPreviewActor *template, const SwoopParticle *particle,
                              gboolean adds);
