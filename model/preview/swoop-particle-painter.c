#include "model/preview/swoop-particle-painter.h"

#include "model/preview/swoop-imprints.h"
#include "model/preview/swoop-painter.h"
#include "model/preview/swoop-particle-list.h"
#include "model/preview/swoop-rehearsal.h"

struct SwoopParticlePainter
{
  const SwoopPreview *preview;
  GArray *particles;
  SwoopImprints *imprints;
};

SwoopParticlePainter *
swoop_particle_painter_new (void)
{
  SwoopParticlePainter *painter = g_new (SwoopParticlePainter, 1);

  *painter = (SwoopParticlePainter){ NULL, swoop_particle_list_new (), swoop_imprints_new () };
  return painter;
}

void
swoop_particle_painter_free (SwoopParticlePainter *painter)
{
  g_array_unref (painter->particles);
  swoop_imprints_free (painter->imprints);
  g_free (painter);
}

guint
swoop_particle_painter_find (SwoopParticlePainter *painter, const SwoopPreview *preview, double time,
                             const gboolean *left_out)
{
  GArray *particles = painter->particles;
  SwoopMotion motion;
  SwoopPlayer player = swoop_preview_get_player (preview, time, &motion);
  guint kept = 0;

  painter->preview = preview;
  swoop_particle_list_fill (particles, &player, time, NULL);
  if (left_out == NULL)
    return particles->len;
  for (guint i = 0; i < particles->len; i++)
    if (!left_out[g_array_index (particles, SwoopParticle, i).emitter])
      g_array_index (particles, SwoopParticle, kept++) = g_array_index (particles, SwoopParticle, i);
  g_array_set_size (particles, kept);
  return kept;
}

static void
paint_exactly (cairo_t *cr, const SwoopPreviewActor *template, const SwoopParticle *particle,
               SwoopBox visible, gboolean shows_light)
{
  SwoopPose pose = swoop_particle_get_pose (particle);

  if (swoop_box_overlaps (swoop_actor_get_bounds (template->actor, &pose, 1), visible))
    swoop_paint_lit_actor (cr, template->actor, &pose,
                           swoop_color_parse (template->preview->colors[template->index]), 1, shows_light);
}

void
swoop_particle_painter_paint (SwoopParticlePainter *painter, cairo_t *cr, SwoopParticleLayer layer,
                              gboolean shows_light, gboolean rough)
{
  SwoopPixelTarget target;
  SwoopBox visible;

  if (painter->particles->len == 0)
    return;
  cairo_clip_extents (cr, &visible.min.x, &visible.min.y, &visible.max.x, &visible.max.y);
  rough = rough && swoop_pixel_target_begin (&target, cr);
  for (guint i = 0; i < painter->particles->len; i++)
    {
      const SwoopParticle *particle = &g_array_index (painter->particles, SwoopParticle, i);
      const SwoopPreviewActor *template = swoop_preview_actor (painter->preview, (guint) particle->actor);

      if ((particle->z < 0) != (layer == SWOOP_PARTICLES_BEHIND))
        continue;
      if (!rough)
        paint_exactly (cr, template, particle, visible, shows_light);
      else if (!swoop_imprints_draw (painter->imprints, &target, template, particle,
                                     shows_light && template->actor->look.additive))
        {
          swoop_pixel_target_end (&target);
          paint_exactly (cr, template, particle, visible, shows_light);
          swoop_pixel_target_begin (&target, cr);
        }
    }
  if (rough)
    swoop_pixel_target_end (&target);
}
