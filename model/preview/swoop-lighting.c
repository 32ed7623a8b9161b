/* Tints, and looks that add their light. */
#include "model/preview/swoop-painter.h"

gboolean
swoop_stage_shows_light (const SwoopStage *stage, const SwoopColor *blank)
{
  return stage->background != NULL || stage->backdrop.file != NULL || blank == NULL ||
         swoop_color_is_dark (*blank);
}

/* No operator of cairo's multiplies colours and leaves alpha alone. */
static void
tint_pixels (cairo_surface_t *surface, const SwoopPose *pose)
{
  cairo_surface_t *image = cairo_surface_map_to_image (surface, NULL);

  for (int row = 0; row < cairo_image_surface_get_height (image); row++)
    {
      guint32 *pixels = (guint32 *) (cairo_image_surface_get_data (image) +
                                     (gsize) row * cairo_image_surface_get_stride (image));

      for (int i = 0; i < cairo_image_surface_get_width (image); i++)
        pixels[i] = (pixels[i] & 0xff000000) |
                    (guint32) lrint ((pixels[i] >> 16 & 0xff) * pose->tint_r) << 16 |
                    (guint32) lrint ((pixels[i] >> 8 & 0xff) * pose->tint_g) << 8 |
                    (guint32) lrint ((pixels[i] & 0xff) * pose->tint_b);
    }
  cairo_surface_mark_dirty (image);
  cairo_surface_unmap_image (surface, image);
}

void
swoop_paint_lit_actor (cairo_t *cr, const SwoopActor *actor, const SwoopPose *pose, SwoopColor color,
                       double enlarge, gboolean shows_light)
{
  gboolean adds = shows_light && actor->look.additive;

  if (!adds && !swoop_pose_is_tinted (pose))
    {
      swoop_paint_actor (cr, actor, pose, color, enlarge, 1);
      return;
    }
  cairo_save (cr);
  swoop_clip_around (cr, swoop_actor_get_bounds (actor, pose, enlarge));
  cairo_push_group (cr);
  swoop_paint_actor (cr, actor, pose, color, enlarge, 1);
  if (swoop_pose_is_tinted (pose))
    tint_pixels (cairo_get_group_target (cr), pose);
  cairo_pop_group_to_source (cr);
  cairo_set_operator (cr, adds ? CAIRO_OPERATOR_ADD : CAIRO_OPERATOR_OVER);
  cairo_paint (cr);
  cairo_restore (cr);
}
