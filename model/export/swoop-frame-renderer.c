#include "model/export/swoop-frame-renderer.h"

#include "model/base/swoop-error.h"
#include "model/base/swoop-limits.h"
#include "model/preview/swoop-stage-painter.h"

#include <glib/gi18n.h>

struct _SwoopFrameRenderer
{
  SwoopPreview *preview;
  cairo_surface_t *surface;
  SwoopVec size, bars; /* in the picture's pixels; the bars that a camera leaves on the stage are cut off */
  double fps;
  guint frames;
};

static gboolean
check_size (SwoopVec size, double frames, GError **error)
{
  if (fmax (size.x, size.y) > SWOOP_MAX_RENDERED_SIDE)
    return swoop_fail (error, SWOOP_ERROR_LIMIT,
                       _ ("A picture may be at most %d pixels a side. Lower the scale"),
                       SWOOP_MAX_RENDERED_SIDE);
  if (frames > SWOOP_MAX_RENDERED_FRAMES || frames * size.x * size.y > SWOOP_MAX_RENDERED_GIGAPIXELS * 1e9)
    return swoop_fail (
        error, SWOOP_ERROR_LIMIT,
        _ ("At most %d frames and %d gigapixels can be drawn. Lower the duration, the frame rate or "
           "the scale"),
        SWOOP_MAX_RENDERED_FRAMES, SWOOP_MAX_RENDERED_GIGAPIXELS);
  return TRUE;
}

SwoopFrameRenderer *
swoop_frame_renderer_new (SwoopExportJob *job, double fps, gboolean loops, GError **error)
{
  SwoopSpan span = { 0, swoop_bake_span (job, swoop_export_get_option (job, "duration")).until, fps };
  double scale = swoop_export_get_option (job, "scale"), frames = swoop_span_count_frames (span, loops);
  SwoopVec exact = swoop_vec_scale (swoop_export_view_get_size (job), scale);
  SwoopVec size = { fmax (round (exact.x), 1), fmax (round (exact.y), 1) };
  SwoopVec bars = { ceil ((job->motion->width * scale - exact.x) / 2 - 1e-6),
                    ceil ((job->motion->height * scale - exact.y) / 2 - 1e-6) };
  g_autoptr (SwoopFrameRenderer) renderer = NULL;

  if (!check_size (size, frames, error))
    return NULL;
  renderer = g_new (SwoopFrameRenderer, 1);
  *renderer =
      (SwoopFrameRenderer){ swoop_preview_new (job->with_moves, NULL),
                            cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) size.x, (int) size.y),
                            size,
                            bars,
                            fps,
                            (guint) frames };
  for (guint i = 0; i < renderer->preview->actors->len; i++)
    if (swoop_preview_actor (renderer->preview, i)->problem != NULL)
      {
        swoop_fail (error, SWOOP_ERROR_LIMIT, "%s", swoop_preview_actor (renderer->preview, i)->problem);
        return NULL;
      }
  swoop_export_plan_warn (job, span,
                          SWOOP_LOSES_EVENTS | SWOOP_KEEPS_BACKDROP | SWOOP_KEEPS_PARTICLES |
                              (loops ? SWOOP_LOSES_CYCLES : 0));
  return g_steal_pointer (&renderer);
}

void
swoop_frame_renderer_free (SwoopFrameRenderer *renderer)
{
  swoop_preview_free (renderer->preview);
  cairo_surface_destroy (renderer->surface);
  g_free (renderer);
}

guint
swoop_frame_renderer_count_frames (const SwoopFrameRenderer *renderer)
{
  return renderer->frames;
}

cairo_surface_t *
swoop_frame_renderer_draw (SwoopFrameRenderer *renderer, guint frame, gboolean opaque)
{
  cairo_t *cr = cairo_create (renderer->surface);

  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  cairo_set_source_rgba (cr, 0, 0, 0, opaque);
  cairo_paint (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
  cairo_translate (cr, -renderer->bars.x, -renderer->bars.y);
  swoop_paint_stage (cr, renderer->preview, frame / renderer->fps,
                     swoop_vec_step (renderer->size, renderer->bars, 2),
                     opaque ? &(SwoopColor){ 1, 1, 1 } : NULL);
  cairo_destroy (cr);
  cairo_surface_flush (renderer->surface);
  return renderer->surface;
}
