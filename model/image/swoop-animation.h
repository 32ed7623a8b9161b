/* The frames of a GIF or a WebP, each whole. */
#pragma once

#include "model/image/swoop-raster.h"

typedef struct
{
  cairo_surface_t *pixels;
  double seconds;
} SwoopStill;

typedef struct
{
  GArray *stills; /* SwoopStill; a decoder gives at least one */
  guint passes;   /* how often it plays; 0 for ever */
} SwoopAnimation;

gboolean swoop_is_animated_gif (GBytes *bytes);
gboolean swoop_is_animated_webp (GBytes *bytes);
SwoopAnimation *swoop_gif_decode (GBytes *bytes, gboolean first_only, GError **error);
SwoopAnimation *swoop_webp_decode (GBytes *bytes, gboolean first_only, gboolean premultiplied,
                                   GError **error);

SwoopAnimation *swoop_animation_new (guint passes);
void swoop_animation_free (SwoopAnimation *animation);

/* Takes over @pixels. As in browsers, a frame of 10 ms or less lasts 100. */
void swoop_animation_add (SwoopAnimation *animation, cairo_surface_t *pixels, int milliseconds);

/* @painted is how many pixels must be worked through to put the frames together. */
gboolean swoop_check_animation_size (double width, double height, guint frames, double painted,
                                     GError **error);

static inline SwoopStill *
swoop_animation_still (const SwoopAnimation *animation, guint index)
{
  return &g_array_index (animation->stills, SwoopStill, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopAnimation, swoop_animation_free)
