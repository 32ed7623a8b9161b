#include "model/export/swoop-baked-backdrop.h"

#include "model/art/swoop-art.h"
#include "model/art/swoop-backdrop-art.h"
#include "model/base/swoop-limits.h"
#include "model/export/swoop-breaks.h"
#include "model/image/swoop-raster.h"

#include <glib/gi18n.h>

#define MAX_SAMPLES 1e6 /* of the cameras, past which they are taken to see everything */
#define MARGIN 0.1      /* of a camera's view, for where it goes between frames */
#define MIN_ZOOM 1e-6
#define MAX_ENLARGED_MEGAPIXELS 10

typedef struct
{
  SwoopBox box; /* of the scene */
  double zoom;  /* the most pixels of the picture that one of the scene's covers */
} Seen;

static const SwoopBox everything = { { -INFINITY, -INFINITY }, { INFINITY, INFINITY } };

/* The time by which the cameras have shown all that they ever will; infinite if their motion never repeats.
 */
static double
find_last_sight (const SwoopExportJob *job, const GArray *cuts)
{
  guint channels = swoop_baked_get_channels (SWOOP_BAKE_XYZ) |
                   swoop_baked_get_channels (SWOOP_BAKE_ROTATION) |
                   swoop_baked_get_channels (SWOOP_BAKE_ZOOM);
  SwoopCut last = g_array_index (cuts, SwoopCut, cuts->len - 1);
  double from, period;

  if (!swoop_breaks_find_cycle ((SwoopBakedCopy){ job, last.camera }, channels, &from, &period))
    return INFINITY;
  return fmax (from, last.time) + period;
}

static void
look (Seen *seen, SwoopBakedCopy camera, double time, SwoopVec size)
{
  SwoopPose pose = swoop_baked_copy_pose (camera, time);
  double zoom = fmax (fabs (pose.zoom), MIN_ZOOM) * swoop_export_view_fit_camera (camera.job, camera.actor);
  SwoopVec half = swoop_vec_scale (size, (0.5 + MARGIN) / zoom);

  for (int i = 0; i < 4; i++)
    {
      SwoopVec corner = { i % 2 ? half.x : -half.x, i / 2 ? half.y : -half.y };

      seen->box = swoop_box_include (
          seen->box, swoop_vec_add (swoop_vec (pose.x, pose.y), swoop_vec_rotate (corner, pose.rotation)));
    }
  seen->zoom = fmax (seen->zoom, zoom);
}

static Seen
find_seen (const SwoopExportJob *job, SwoopSpan span, gboolean endless)
{
  g_autoptr (GArray) cuts = swoop_export_view_list_cuts (job);
  SwoopVec size = swoop_export_view_get_size (job);
  Seen seen = { SWOOP_BOX_EMPTY };
  double until;

  if (cuts->len == 0)
    return (Seen){ { .max = size }, 1 };
  until = endless ? fmax (span.until, find_last_sight (job, cuts)) : span.until;
  if (until * span.fps > MAX_SAMPLES)
    {
      seen.box = everything;
      until = fmin (span.until, MAX_SAMPLES / span.fps);
    }
  for (guint i = 0; i < cuts->len && g_array_index (cuts, SwoopCut, i).time <= until; i++)
    {
      SwoopCut cut = g_array_index (cuts, SwoopCut, i);
      double end = i + 1 < cuts->len ? fmin (g_array_index (cuts, SwoopCut, i + 1).time, until) : until;
      int steps = (int) fmax (ceil ((end - cut.time) * span.fps), 1);

      for (int step = 0; step <= steps; step++)
        look (&seen, (SwoopBakedCopy){ job, cut.camera }, swoop_lerp (cut.time, end, (double) step / steps),
              size);
    }
  return seen;
}

/* The whole pixels of the art that are in @seen, with one more for smoothing to draw on. */
static SwoopBox
crop (const SwoopBackdrop *backdrop, const SwoopBackdropArt *art, SwoopBox seen)
{
  SwoopBox whole = art->drawing ? art->drawing->bounds : art->area;
  SwoopVec low = swoop_vec_scale (swoop_vec_sub (seen.min, backdrop->position), 1 / backdrop->scale);
  SwoopVec high = swoop_vec_scale (swoop_vec_sub (seen.max, backdrop->position), 1 / backdrop->scale);

  return (SwoopBox){ { floor (fmax (low.x - 1, whole.min.x)), floor (fmax (low.y - 1, whole.min.y)) },
                     { ceil (fmin (high.x + 1, whole.max.x)), ceil (fmin (high.y + 1, whole.max.y)) } };
}

/* The greatest factor that keeps @size within @megapixels, and within what a browser decodes. */
static double
fit (SwoopVec size, double megapixels)
{
  return fmin (sqrt (megapixels * 1e6 / (size.x * size.y)), SWOOP_MAX_IMAGE_SIDE / fmax (size.x, size.y));
}

/* Image pixels for one of the art's, which the picture shows as at most @shown of its own. */
static double
choose_factor (const SwoopBackdrop *backdrop, gboolean is_vector, gboolean enlarges, SwoopVec size,
               double shown)
{
  double sharp = fmax (SWOOP_MIN_BAKED_DENSITY * backdrop->scale, shown);
  double room = fit (size, MAX_ENLARGED_MEGAPIXELS);

  if (is_vector)
    return fmin (sharp, fmax (room, backdrop->scale));
  if (enlarges)
    return fmax (fmin (ceil (sharp), floor (room)), 1);
  return fmin (exp2 (ceil (log2 (SWOOP_MIN_BAKED_DENSITY * shown))), 1);
}

static cairo_surface_t *
draw (const SwoopBackdropArt *art, SwoopBox part, double factor, gboolean crisp)
{
  SwoopVec size = swoop_vec_scale (swoop_box_size (part), factor);
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) fmax (ceil (size.x - 1e-6), 1), (int) fmax (ceil (size.y - 1e-6), 1));
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, factor, factor);
  cairo_translate (cr, -part.min.x, -part.min.y);
  swoop_tile_cache_paint (art->cache, cr, crisp, 1);
  cairo_destroy (cr);
  return surface;
}

static gboolean
bake_art (SwoopExportJob *job, const SwoopBackdropArt *art, Seen seen, SwoopBakedImages *images,
          SwoopBakedFrame *baked)
{
  const SwoopBackdrop *backdrop = &job->scene->stage.backdrop;
  gboolean is_vector = swoop_backdrop_art_is_vector (art);
  SwoopBox part = crop (backdrop, art, seen.box);
  SwoopVec size = swoop_box_size (part);
  double shown = seen.zoom * backdrop->scale;
  g_autoptr (cairo_surface_t) surface = NULL;
  double factor;

  if (!(size.x > 0 && size.y > 0))
    return FALSE;
  baked->crisp = backdrop->crisp && !is_vector && shown >= 1;
  factor = fmin (choose_factor (backdrop, is_vector, baked->crisp && images->smoothed, size, shown),
                 fit (size, SWOOP_MAX_BAKED_BACKDROP_MEGAPIXELS));
  if (factor < fmin (shown, is_vector ? backdrop->scale : 1))
    {
      baked->crisp = FALSE;
      swoop_export_warn (
          job,
          _ ("The backdrop is blurred: this format takes at most %d megapixels of it, and %d pixels a side"),
          SWOOP_MAX_BAKED_BACKDROP_MEGAPIXELS, SWOOP_MAX_IMAGE_SIDE);
    }
  surface = draw (art, part, factor, baked->crisp);
  size = swoop_vec (cairo_image_surface_get_width (surface), cairo_image_surface_get_height (surface));
  baked->image = swoop_baked_images_add (images, surface);
  baked->box.min = swoop_vec_step (backdrop->position, part.min, backdrop->scale);
  baked->box.max = swoop_vec_step (baked->box.min, size, backdrop->scale / factor);
  return TRUE;
}

gboolean
swoop_bake_backdrop (SwoopExportJob *job, SwoopSpan span, gboolean endless, SwoopBakedImages *images,
                     SwoopBakedFrame *baked)
{
  const SwoopBackdrop *backdrop = &job->scene->stage.backdrop;
  gboolean is_wanted = !backdrop->hidden && swoop_export_get_option (job, "backdrop") != 0;
  g_autoptr (SwoopArt) art = is_wanted ? swoop_art_for_backdrop (backdrop->file) : NULL;

  return art != NULL && art->backdrop != NULL &&
         bake_art (job, art->backdrop, find_seen (job, span, endless), images, baked);
}
