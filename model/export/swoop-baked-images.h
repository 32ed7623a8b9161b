/* Actors' looks as plain pictures and polygons, for formats that embed them. */
#pragma once

#include "model/export/swoop-export-plan.h"

#include <cairo.h>

#define SWOOP_MIN_BAKED_DENSITY 2.0 /* image pixels for one of the scene's, to allow for dense screens */

/* One frame of a sprite, already trimmed, turned and flipped as an actor at rest shows it. */
typedef struct
{
  guint image;  /* its index among the images */
  SwoopBox box; /* where that goes, around the actor's position */
  gboolean crisp;
} SwoopBakedFrame;

typedef struct
{
  GBytes *png;
  int width, height;
} SwoopBakedImage;

typedef struct
{
  GArray *images; /* SwoopBakedImage, no two alike */
  gboolean smoothed;
  /* private */
  GHashTable *frames, *indices;
} SwoopBakedImages;

/* @smoothed says that the format blurs what it enlarges, so crisp art must be enlarged beforehand. */
SwoopBakedImages *swoop_baked_images_new (gboolean smoothed);
void swoop_baked_images_free (SwoopBakedImages *images);

/* Returns its index, which is an earlier one's if they are alike. */
guint swoop_baked_images_add (SwoopBakedImages *images, cairo_surface_t *surface);

/* Draws a frame of @baked's sprite, or the placeholder of a missing one, the first time it is asked for. */
SwoopBakedFrame swoop_baked_images_get (SwoopBakedImages *images, SwoopBakedCopy baked, int sheet_frame);

static inline const SwoopBakedImage *
swoop_baked_images_image (const SwoopBakedImages *images, guint index)
{
  return &g_array_index (images->images, SwoopBakedImage, index);
}

char *swoop_baked_image_dup_uri (const SwoopBakedImage *image);

/* int: the frames that keys of SWOOP_BAKE_FRAME show, each once, in the order of their first showing. */
GArray *swoop_list_shown_frames (const GArray *keys);

/* int: the first frame, and those of every clip that it or any of its moves plays, each once. */
GArray *swoop_list_all_frames (SwoopBakedCopy baked);

/* Keys that hold 1 while those keys show @frame, and otherwise 0. */
GArray *swoop_pick_shown_frame (const GArray *keys, int frame);

GBytes *swoop_encode_png (cairo_surface_t *surface);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopBakedImages, swoop_baked_images_free)
