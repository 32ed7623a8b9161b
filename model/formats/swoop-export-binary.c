#include "formats/swoop-export.h"

#include <glib/gi18n.h>

static gboolean
write_binary (SwoopExportJob *job, GError **error)
{
  swoop_export_set_contents (job, g_bytes_ref (job->packed));
  return TRUE;
}

const SwoopExporter swoop_binary_exporter = {
  .id = "binary",
  .label = N_ ("Binary Motion"),
  .summary = N_ ("The whole motion, for the C runtime"),
  .suffix = "swoopm",
  .write = write_binary,
};
