#include "model/export/swoop-export-plan.h"

#include "model/base/swoop-number.h"

#include <glib/gi18n.h>

#define DEPTH_SAMPLES 61
#define SEAM 1.0 /* pixels */

typedef struct
{
  SwoopBakedCopy baked;
  double depth;
} Ranked;

static double
sample_depth (SwoopBakedCopy baked, SwoopSpan span, int sample)
{
  return swoop_baked_copy_pose (baked, swoop_lerp (span.from, span.until, (sample + 0.5) / DEPTH_SAMPLES)).z;
}

static int
compare_depths (gconstpointer a, gconstpointer b)
{
  return swoop_compare_doubles (&((const Ranked *) a)->depth, &((const Ranked *) b)->depth);
}

GArray *
swoop_export_plan_list_copies (const SwoopExportJob *job, SwoopSpan span)
{
  g_autoptr (GArray) ranking = g_array_new (FALSE, FALSE, sizeof (Ranked));
  GArray *copies = g_array_new (FALSE, FALSE, sizeof (SwoopBakedCopy));

  for (SwoopBakedCopy baked = { job }; baked.actor < job->motion->actor_count; baked.actor++)
    for (baked.copy = 0; baked.copy < swoop_baked_copy_count (baked) && !swoop_baked_copy_is_camera (baked);
         baked.copy++)
      {
        Ranked ranked = { baked };

        for (int i = 0; i < DEPTH_SAMPLES && swoop_baked_copy_has_channel (baked, SWOOP_CHANNEL_Z); i++)
          ranked.depth += sample_depth (baked, span, i);
        g_array_append_val (ranking, ranked);
      }
  g_array_sort (ranking, compare_depths); /* a stable sort */
  for (guint i = 0; i < ranking->len; i++)
    g_array_append_val (copies, g_array_index (ranking, Ranked, i).baked);
  return copies;
}

static gboolean
changes_depth (SwoopBakedCopy baked, SwoopSpan span)
{
  for (int i = 1; i < DEPTH_SAMPLES && swoop_baked_copy_has_channel (baked, SWOOP_CHANNEL_Z); i++)
    if (sample_depth (baked, span, i) != sample_depth (baked, span, 0))
      return TRUE;
  return FALSE;
}

/* Whether it repeats, and the end of @span finds it somewhere else than the start did. */
static gboolean
is_cut_short (SwoopBakedCopy baked, SwoopSpan span)
{
  SwoopActorInfo info;

  swoop_motion_actor_info (baked.job->motion, baked.actor, &info);
  for (baked.copy = 0; info.repeats && baked.copy < info.copy_count; baked.copy++)
    {
      SwoopPose first = swoop_baked_copy_pose (baked, span.from),
                last = swoop_baked_copy_pose (baked, span.until);

      if (hypot (last.x - first.x, last.y - first.y) > SEAM)
        return TRUE;
    }
  return FALSE;
}

static void
warn_of_actor (SwoopExportJob *job, SwoopBakedCopy baked, SwoopSpan span, SwoopLosses losses)
{
  const SwoopActor *actor = swoop_baked_copy_get_actor (baked);
  const char *name = actor->info.name;
  gboolean camera = swoop_baked_copy_is_camera (baked);

  if (losses & SWOOP_LOSES_EVENTS && swoop_baked_copy_get_compiled (baked)->cues->len > 0)
    swoop_export_warn (job, _ ("The events of “%s” are left out: this format has none"), name);
  if (losses & SWOOP_LOSES_DEPTH && !camera && changes_depth (baked, span))
    swoop_export_warn (job, _ ("The z track of “%s” is left out: this format has one drawing order"), name);
  if (!camera && swoop_baked_copy_has_channel (baked, SWOOP_CHANNEL_ZOOM))
    swoop_export_warn (job, _ ("The zoom track of “%s” is left out: it is not a camera"), name);
  if (losses & SWOOP_LOSES_BARS && camera &&
      swoop_vec_distance (swoop_export_view_measure_camera (job, baked.actor),
                          swoop_export_view_get_size (job)) > 0.5)
    swoop_export_warn (job, _ ("“%s” shows more than its frame: this format has one shape for all cameras"),
                       name);
  if (losses & SWOOP_LOSES_CYCLES && is_cut_short (baked, span))
    swoop_export_warn (
        job, _ ("“%s” jumps if the animation starts over: its cycle does not fit the duration"), name);
}

void
swoop_export_plan_warn_of_backdrop (SwoopExportJob *job)
{
  if (job->scene->stage.backdrop.file != NULL && !job->scene->stage.backdrop.hidden)
    swoop_export_warn (job,
                       _ ("The backdrop is left out. To keep an image in this format, add it as a sprite"));
}

void
swoop_export_plan_warn (SwoopExportJob *job, SwoopSpan span, SwoopLosses losses)
{
  g_autoptr (GHashTable) followed = g_hash_table_new (NULL, NULL);

  if (!(losses & SWOOP_KEEPS_BACKDROP))
    swoop_export_plan_warn_of_backdrop (job);
  for (SwoopBakedCopy baked = { job }; baked.actor < job->motion->actor_count; baked.actor++)
    warn_of_actor (job, baked, span, losses);
  for (guint i = 0; i < job->with_moves->actors->len; i++)
    g_hash_table_add (followed, GUINT_TO_POINTER (swoop_scene_actor (job->with_moves, i)->path_id));
  for (guint i = 0; i < job->scene->paths->len && !(losses & SWOOP_KEEPS_PATHS); i++)
    if (!g_hash_table_contains (followed, GUINT_TO_POINTER (swoop_scene_path (job->scene, i)->info.id)))
      swoop_export_warn (job, _ ("The path “%s” is left out: no actor follows it"),
                         swoop_scene_path (job->scene, i)->info.name);
}
