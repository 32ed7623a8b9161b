#include "compiler/swoop-pack.h"
#include "formats/swoop-export.h"

gboolean
swoop_export_binary (SwoopExportJob *job, GError **error)
{
  job->output = swoop_pack (job->compiled, NULL);
  return TRUE;
}
