#include "model/preview/swoop-particle-list.h"

#include "model/base/swoop-error.h"
#include "model/base/swoop-limits.h"

#include <glib/gi18n.h>

GArray *
swoop_particle_list_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (SwoopParticle));
}

static SwoopResult
fill (GArray *list, const SwoopPlayer *player, double time, guint capacity, int *count)
{
  g_array_set_size (list, capacity);
  return swoop_player_particles (player, time, &g_array_index (list, SwoopParticle, 0), (int) capacity,
                                 count);
}

gboolean
swoop_particle_list_fill (GArray *list, const SwoopPlayer *player, double time, GError **error)
{
  int count;
  SwoopResult result = fill (list, player, time, list->len + list->len / 4 + 64, &count);

  if (result == SWOOP_TOO_MANY_PARTICLES || count > SWOOP_MAX_ALIVE_PARTICLES)
    {
      g_array_set_size (list, 0);
      return swoop_fail (error, SWOOP_ERROR_LIMIT,
                         _ ("More than the limit of %d particles are alive at once"),
                         SWOOP_MAX_ALIVE_PARTICLES);
    }
  if ((guint) count > list->len)
    fill (list, player, time, (guint) count, &count);
  g_array_set_size (list, (guint) count);
  return TRUE;
}

SwoopPose
swoop_particle_get_pose (const SwoopParticle *particle)
{
  return (SwoopPose){
    .x = particle->x,
    .y = particle->y,
    .z = particle->z,
    .rotation = particle->rotation,
    .scale_x = particle->scale_x,
    .scale_y = particle->scale_y,
    .opacity = particle->opacity,
    .zoom = 1,
    .visible = TRUE,
    .clip = particle->clip,
    .frame = particle->frame,
    .sheet_frame = particle->sheet_frame,
    .actor = particle->actor,
    .tint_r = particle->tint_r,
    .tint_g = particle->tint_g,
    .tint_b = particle->tint_b,
  };
}
