#include "compiler/swoop-pack.h"
#include "formats/swoop-export.h"
#include "formats/swoop-samples.h"

gboolean
swoop_export_csv (SwoopExportJob *job, GError **error)
{
  SwoopMotion motion;
  g_autoptr (GBytes) packed = swoop_pack (job->compiled, &motion);
  GString *out;
  guint frames;

  if (!swoop_samples_count_frames (&motion, SWOOP_ALL_ACTORS, motion.duration, motion.fps, &frames, error))
    return FALSE;
  out = g_string_new (SWOOP_SAMPLES_HEADER);
  for (guint frame = 0; frame < frames; frame++)
    swoop_samples_append (out, &motion, SWOOP_ALL_ACTORS, frame / motion.fps);
  job->output = g_string_free_to_bytes (out);
  return TRUE;
}
