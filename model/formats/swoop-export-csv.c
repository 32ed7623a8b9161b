#include "formats/swoop-export.h"
#include "formats/swoop-samples.h"

#include <glib/gi18n.h>

static gboolean
write_csv (SwoopExportJob *job, GError **error)
{
  const SwoopMotion *motion = job->motion;
  g_autoptr (GString) out = g_string_new (SWOOP_SAMPLES_HEADER);
  guint frames;

  if (!swoop_samples_count_frames (motion, SWOOP_ALL_ACTORS, motion->duration, motion->fps, &frames, error))
    return FALSE;
  for (guint frame = 0; frame < frames; frame++)
    {
      if (!swoop_export_report (job, (double) frame / frames, error))
        return FALSE;
      swoop_samples_append (out, motion, SWOOP_ALL_ACTORS, frame / motion->fps);
    }
  swoop_export_set_contents (job, g_string_free_to_bytes (g_steal_pointer (&out)));
  return TRUE;
}

const SwoopExporter swoop_csv_exporter = {
  .id = "csv",
  .label = N_ ("CSV Samples"),
  .summary = N_ ("Every actor’s pose on every frame"),
  .suffix = "csv",
  .write = write_csv,
};
