#include "model/export/swoop-export-plan.h"

#include "model/base/swoop-limits.h"
#include "model/base/swoop-number.h"
#include "model/compiler/swoop-scene-length.h"
#include "model/export/swoop-export-names.h"

#include <glib/gi18n.h>

#define DEPTH_SAMPLES 61
#define SEAM 1.0 /* pixels */

typedef struct
{
  SwoopBakedCopy baked;
  double depth;
  int layer; /* of a particle, -1 behind the actors or 1 in front; otherwise 0 */
} Ranked;

static double
sample_depth (SwoopBakedCopy baked, SwoopSpan span, int sample)
{
  return swoop_baked_copy_pose (baked, swoop_lerp (span.from, span.until, (sample + 0.5) / DEPTH_SAMPLES)).z;
}

static int
compare_depths (gconstpointer a, gconstpointer b)
{
  const Ranked *first = a, *second = b;

  if (first->layer != second->layer)
    return first->layer - second->layer;
  return swoop_compare_doubles (&first->depth, &second->depth);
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

        for (int i = 0; i < DEPTH_SAMPLES && swoop_baked_copy_may_have_z (baked); i++)
          ranked.depth += sample_depth (baked, span, i);
        if (swoop_baked_copy_is_particle (baked))
          ranked.layer = ranked.depth < 0 ? -1 : 1;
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
  for (int i = 1; i < DEPTH_SAMPLES && swoop_baked_copy_may_have_z (baked); i++)
    if (sample_depth (baked, span, i) != sample_depth (baked, span, 0))
      return TRUE;
  return FALSE;
}

static gboolean
repeats (SwoopBakedCopy baked)
{
  double from, period;

  if (!swoop_baked_copy_is_related (baked))
    return swoop_baked_copy_get_compiled (baked)->repeats;
  return !swoop_bake_find_cycle (baked, SWOOP_BAKE_XYZ, &from, &period) || period > 0;
}

/* How many of its events fire particles. */
static guint
count_emitters (SwoopBakedCopy baked)
{
  const GArray *cues = swoop_baked_copy_get_compiled (baked)->cues;
  guint count = 0;

  for (guint i = 0; i < cues->len; i++)
    count += g_array_index (cues, SwoopCue, i).emit.actor_id != 0;
  return count;
}

/* Whether it repeats, and the end of @span finds it somewhere else than the start did. */
static gboolean
is_cut_short (SwoopBakedCopy baked, SwoopSpan span)
{
  if (!repeats (baked))
    return FALSE;
  for (baked.copy = 0; baked.copy < swoop_baked_copy_count (baked); baked.copy++)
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

  if (losses & SWOOP_LOSES_EVENTS &&
      swoop_baked_copy_get_compiled (baked)->cues->len > count_emitters (baked))
    swoop_export_warn (job, _ ("The events of “%s” are left out: this format has none"), name);
  if (losses & SWOOP_LOSES_ADDING && !camera && actor->look.additive)
    swoop_export_warn (job, _ ("“%s” covers what is behind it: this format has no additive blending"), name);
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
swoop_export_plan_warn_of_stops (SwoopExportJob *job, const GPtrArray *names, double until)
{
  g_autofree char *sentence = g_strdup_printf (
      _ ("Some of the motion of these actors takes too long to repeat, and stops after %s s"),
      swoop_number_rounded (until, 3).text);

  swoop_export_warn_about (job, sentence, names);
}

static gboolean
plays_after (const SwoopCompiledActor *actor, double time)
{
  return actor->firings->len > actor->once_count || swoop_compiled_count_timers (actor) > 1 ||
         swoop_compiled_actor_get_finish (actor) > time + 1e-6;
}

/* Names the actors that may have particles after @time. */
static void
warn_of_emitters (SwoopExportJob *job, const char *sentence, double time)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (SwoopBakedCopy baked = { job }; baked.actor < job->motion->actor_count; baked.actor++)
    if (!swoop_baked_copy_is_particle (baked) && count_emitters (baked) > 0 &&
        plays_after (swoop_baked_copy_get_compiled (baked), time))
      g_ptr_array_add (names, (gpointer) swoop_baked_copy_get_actor (baked)->info.name);
  swoop_export_warn_about (job, sentence, names);
}

void
swoop_export_plan_warn_of_particles (SwoopExportJob *job)
{
  warn_of_emitters (job, _ ("This format leaves out the particles that these actors fire"), -INFINITY);
}

static void
warn_of_baked_particles (SwoopExportJob *job, SwoopSpan span, SwoopLosses losses)
{
  g_autofree char *too_many =
      g_strdup_printf (_ ("This format takes at most %d particles, alive for %d frames in all, so it leaves "
                          "out those that these actors fire"),
                       SWOOP_MAX_BAKED_PARTICLES, SWOOP_MAX_BAKED_PARTICLE_FRAMES);
  g_autofree char *ending = g_strdup_printf (_ ("The particles that these actors fire end after %s s"),
                                             swoop_number_rounded (span.until, 3).text);

  if (job->particles == NULL)
    warn_of_emitters (job, too_many, -INFINITY);
  else if (!(losses & SWOOP_LOSES_CYCLES))
    warn_of_emitters (job, ending, span.until);
}

static void
warn_of_backdrop (SwoopExportJob *job)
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
    warn_of_backdrop (job);
  if (!(losses & SWOOP_KEEPS_PARTICLES))
    warn_of_baked_particles (job, span, losses);
  for (SwoopBakedCopy baked = { job }; baked.actor < job->motion->actor_count; baked.actor++)
    if (swoop_baked_copy_count (baked) > 0)
      warn_of_actor (job, baked, span, losses);
  for (guint i = 0; i < job->with_moves->actors->len; i++)
    g_hash_table_add (followed, GUINT_TO_POINTER (swoop_scene_actor (job->with_moves, i)->path_id));
  for (guint i = 0; i < job->scene->paths->len && !(losses & SWOOP_KEEPS_PATHS); i++)
    if (!g_hash_table_contains (followed, GUINT_TO_POINTER (swoop_scene_path (job->scene, i)->info.id)))
      swoop_export_warn (job, _ ("The path “%s” is left out: no actor follows it"),
                         swoop_scene_path (job->scene, i)->info.name);
}
