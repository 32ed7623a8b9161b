#include "model/export/swoop-baked-copy.h"

#include "model/compiler/swoop-move-rules.h"
#include "model/compiler/swoop-pieces.h"

const char *const swoop_tint_curves[] = { "tint_r", "tint_g", "tint_b" };

int
swoop_baked_copy_count (SwoopBakedCopy baked)
{
  const GPtrArray *particles = baked.job->particles;

  if (!swoop_baked_copy_is_particle (baked))
    return (int) swoop_baked_copy_get_compiled (baked)->copies->len;
  return particles ? (int) ((GPtrArray *) g_ptr_array_index (particles, baked.actor))->len : 0;
}

double
swoop_baked_copy_clock_time (SwoopBakedCopy baked, double scene_time)
{
  const SwoopActor *actor = swoop_baked_copy_get_actor (baked);

  if (!swoop_baked_copy_has_holds (baked))
    return scene_time;
  return swoop_actor_scene_start (actor) + swoop_actor_own_time (actor, scene_time);
}

double
swoop_baked_copy_scene_time (SwoopBakedCopy baked, double clock_time)
{
  const SwoopActor *actor = swoop_baked_copy_get_actor (baked);

  if (!swoop_baked_copy_has_holds (baked))
    return clock_time;
  return swoop_actor_scene_time (actor, clock_time - swoop_actor_scene_start (actor));
}

static gboolean
is_related (const SwoopCompiledActor *actor)
{
  const SwoopRules *rules = &actor->detail.rules;

  return actor->detail.is_template || actor->detail.chained || rules->parent.link.is_set ||
         rules->aim.link.is_set || swoop_list_length (rules->shifts) > 0;
}

gboolean
swoop_baked_copy_is_related (SwoopBakedCopy baked)
{
  if (baked.actor != SWOOP_THE_VIEW)
    return baked.call != NULL || is_related (swoop_baked_copy_get_compiled (baked));
  for (baked.actor = 0; baked.actor < baked.job->motion->actor_count; baked.actor++)
    if (swoop_baked_copy_is_camera (baked) && is_related (swoop_baked_copy_get_compiled (baked)))
      return TRUE;
  return FALSE;
}

/* docs/motion-details.md, "Levels and links" */
SwoopBakedCopy
swoop_baked_copy_follow (SwoopBakedCopy baked, SwoopLink link)
{
  SwoopBakedCopy other = { baked.job, link.actor };
  int shared = (int) link.shared;

  if (shared > 0)
    other.copy = baked.copy / ((int) swoop_baked_copy_get_compiled (baked)->copies->len / shared) *
                 (swoop_baked_copy_count (other) / shared);
  return other;
}

gboolean
swoop_baked_copy_has_tint (SwoopBakedCopy baked)
{
  const SwoopDetail *detail = &swoop_baked_copy_get_compiled (baked)->detail;

  for (guint i = 0; swoop_detail_get_rules (detail, i) != NULL; i++)
    for (guint j = 0; j < G_N_ELEMENTS (swoop_tint_curves); j++)
      if (swoop_rules_get_curve (swoop_detail_get_rules (detail, i), swoop_tint_curves[j]) != NULL)
        return TRUE;
  return FALSE;
}

gboolean
swoop_baked_copy_may_have_z (SwoopBakedCopy baked)
{
  const SwoopDetail *detail = &swoop_baked_copy_get_compiled (baked)->detail;

  return swoop_baked_copy_has_channel (baked, SWOOP_CHANNEL_Z) || detail->rules.parent.link.is_set ||
         detail->is_template || swoop_list_length (detail->moves) > 0;
}

gboolean
swoop_baked_copy_has_channel (SwoopBakedCopy baked, SwoopChannel channel)
{
  const SwoopCompiledActor *actor = swoop_baked_copy_get_compiled (baked);
  const SwoopCopyCurves *played = &swoop_baked_copy_get_record (baked)->curves;

  for (guint i = 0; i < played->count; i++)
    if (((const SwoopCurve *) g_ptr_array_index (actor->curves, played->indices[i]))->channel == channel)
      return TRUE;
  return FALSE;
}

SwoopBakedCopy
swoop_baked_copy_resolve (SwoopBakedCopy baked, double time)
{
  if (baked.actor == SWOOP_THE_VIEW)
    baked.actor = swoop_export_view_find_camera (baked.job, time);
  return baked;
}

double
swoop_baked_copy_get_vanishing (SwoopBakedCopy baked)
{
  const SwoopCompiledActor *actor = swoop_baked_copy_get_compiled (baked);

  /* It is still visible at the very instant of its end. */
  return swoop_baked_copy_scene_time (baked, swoop_compiled_copy (actor, (guint) baked.copy)->start +
                                                 actor->duration + 3 * SWOOP_BREAK_SLACK);
}

SwoopPose
swoop_baked_copy_pose (SwoopBakedCopy baked, double time)
{
  const SwoopBakedCall *call = baked.call;
  SwoopPose pose;

  if (swoop_baked_copy_is_particle (baked))
    return swoop_baked_particle_get_pose (swoop_baked_copy_get_particle (baked), time);
  if (call != NULL)
    swoop_player_pose_at (&call->player, baked.actor, baked.copy,
                          call->time + CLAMP (time, 0, call->last_instant), &pose);
  else
    swoop_motion_copy_pose (baked.job->motion, swoop_baked_copy_resolve (baked, time).actor, baked.copy, time,
                            NULL, &pose);
  return pose;
}

char *
swoop_baked_copy_dup_name (SwoopBakedCopy baked)
{
  const char *name = swoop_baked_copy_get_compiled (baked)->source->info.name;

  return baked.copy > 0 ? g_strdup_printf ("%s#%d", name, baked.copy) : g_strdup (name);
}
