#include "model/export/swoop-baked-copy.h"

#include "model/compiler/swoop-pieces.h"

gboolean
swoop_baked_copy_has_channel (SwoopBakedCopy baked, SwoopChannel channel)
{
  const SwoopCompiledActor *actor = swoop_baked_copy_get_compiled (baked);
  const SwoopCopyCurves *played = &swoop_compiled_copy (actor, (guint) baked.copy)->curves;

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
  return swoop_compiled_copy (actor, (guint) baked.copy)->start + actor->duration + 3 * SWOOP_BREAK_SLACK;
}

SwoopPose
swoop_baked_copy_pose (SwoopBakedCopy baked, double time)
{
  SwoopPose pose;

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
