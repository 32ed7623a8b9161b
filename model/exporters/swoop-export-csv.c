#include "model/export/swoop-export-plan.h"
#include "model/export/swoop-export-stamp.h"
#include "model/export/swoop-export.h"
#include "model/export/swoop-samples.h"

#include <glib/gi18n.h>

/* In the rows of one frame. */
static double
measure_names (const SwoopExportJob *job)
{
  double bytes = 0;

  for (SwoopBakedCopy baked = { job }; baked.actor < job->motion->actor_count; baked.actor++)
    bytes += (double) strlen (swoop_baked_copy_get_actor (baked)->info.name) * swoop_baked_copy_count (baked);
  return bytes;
}

static gboolean
write_csv (SwoopExportJob *job, GError **error)
{
  const SwoopMotion *motion = job->motion;
  g_autoptr (GString) out = g_string_new (SWOOP_SAMPLES_HEADER);
  SwoopPlayer player;
  guint frames;

  swoop_player_init (&player, motion, SWOOP_ALL_ACTORS);
  if (!swoop_samples_count_frames (swoop_samples_count_copies (motion, SWOOP_ALL_ACTORS), motion->duration,
                                   motion->fps, &frames, error) ||
      !swoop_export_check_size (measure_names (job) * frames, error))
    return FALSE;
  swoop_export_plan_warn_of_particles (job);
  for (guint frame = 0; frame < frames; frame++)
    {
      if (!swoop_export_report (job, (double) frame / frames, error))
        return FALSE;
      swoop_samples_append (out, &player, SWOOP_ALL_ACTORS, frame / motion->fps);
    }
  swoop_export_set_contents (job, g_string_free_to_bytes (g_steal_pointer (&out)));
  return TRUE;
}

static gboolean
recognise (GBytes *contents)
{
  return swoop_contents_begin (contents, SWOOP_SAMPLES_COLUMNS "\r?\n");
}

const SwoopExporter swoop_csv_exporter = {
  .id = "csv",
  .label = N_ ("CSV Samples"),
  .summary = N_ ("Every actor’s pose on every frame"),
  .suffix = "csv",
  .write = write_csv,
  .stamping = &(const SwoopStamping){ NULL }, /* any stamp would be a row or a column */
  .recognise = recognise,
};
