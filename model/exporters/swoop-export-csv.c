#include "model/export/swoop-export-stamp.h"
#include "model/export/swoop-export.h"
#include "model/export/swoop-samples.h"

#include <glib/gi18n.h>

/* In the rows of one frame. */
static double
measure_names (const SwoopScene *scene)
{
  double bytes = 0;

  for (guint i = 0; i < scene->actors->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (scene, i);

      bytes += (double) strlen (actor->info.name) * swoop_actor_count_copies (actor);
    }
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
  if (!swoop_samples_count_frames (motion, SWOOP_ALL_ACTORS, motion->duration, motion->fps, &frames, error) ||
      !swoop_export_check_size (measure_names (job->scene) * frames, error))
    return FALSE;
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
