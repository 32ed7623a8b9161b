#include "model/preview/swoop-stage-painter.h"

#include "model/preview/swoop-backdrop-painter.h"
#include "model/preview/swoop-painter.h"
#include "model/preview/swoop-shot.h"

static void
paint_draw_list (cairo_t *cr, const SwoopPreview *preview, const SwoopStageCast *cast, double time,
                 gboolean shows_light)
{
  g_autoptr (GArray) draw_list = swoop_draw_list_new (preview, time);
  SwoopBox visible;

  cairo_clip_extents (cr, &visible.min.x, &visible.min.y, &visible.max.x, &visible.max.y);
  for (guint i = 0; i < draw_list->len; i++)
    {
      const SwoopDrawItem *shown = &g_array_index (draw_list, SwoopDrawItem, i);
      const SwoopActor *actor = shown->previewed->actor;

      if (!shown->pose.visible || (cast->left_out != NULL && cast->left_out[shown->previewed->index]))
        continue;
      if (cast->shortcut != NULL && cast->shortcut (cr, shown, cast->data))
        continue;
      if (swoop_box_overlaps (swoop_actor_get_bounds (actor, &shown->pose, 1), visible))
        swoop_paint_lit_actor (cr, actor, &shown->pose, shown->color, 1, shows_light);
    }
}

void
swoop_paint_stage_with (cairo_t *cr, const SwoopPreview *preview, double time, SwoopVec size,
                        const SwoopColor *blank, SwoopStageCast cast)
{
  const SwoopStage *stage = &preview->scene->stage;
  SwoopFraming framing = swoop_preview_framing (preview, time, size);
  gboolean shows_light = swoop_stage_shows_light (stage, blank);
  SwoopVec extent = swoop_box_size (framing.picture);

  if (framing.scale <= 0)
    return;
  cairo_save (cr);
  cairo_rectangle (cr, framing.picture.min.x, framing.picture.min.y, extent.x, extent.y);
  cairo_clip (cr);
  if (stage->background != NULL || blank != NULL)
    {
      swoop_set_color (cr, stage->background ? swoop_color_parse (stage->background) : *blank, 1);
      cairo_paint (cr);
    }
  cairo_transform (cr, &framing.matrix);
  swoop_paint_backdrop (cr, preview, 1);
  swoop_particle_painter_paint (cast.particles, cr, SWOOP_PARTICLES_BEHIND, shows_light, cast.rough);
  paint_draw_list (cr, preview, &cast, time, shows_light);
  swoop_particle_painter_paint (cast.particles, cr, SWOOP_PARTICLES_IN_FRONT, shows_light, cast.rough);
  cairo_restore (cr);
}

void
swoop_paint_stage (cairo_t *cr, const SwoopPreview *preview, double time, SwoopVec size,
                   const SwoopColor *blank)
{
  g_autoptr (SwoopParticlePainter) particles = swoop_particle_painter_new ();

  swoop_particle_painter_find (particles, preview, time, NULL);
  swoop_paint_stage_with (cr, preview, time, size, blank, (SwoopStageCast){ .particles = particles });
}
