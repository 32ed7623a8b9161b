#include "model/export/swoop-export-stamp.h"
#include "model/export/swoop-export.h"

#include <glib/gi18n.h>

#define SIZE_OFFSET 12 /* in the header */

static gboolean
write_binary (SwoopExportJob *job, GError **error)
{
  swoop_export_set_contents (job, g_bytes_ref (job->packed));
  return TRUE;
}

/* As one more string, which nothing refers to. */
static void
embed_stamp (GString *contents, const char *stamp)
{
  gsize old_size = contents->len;

  g_string_append (contents, stamp);
  do
    g_string_append_c (contents, '\0');
  while (contents->len % sizeof (double) != 0);
  swoop_stamp_add_to_length (contents, SIZE_OFFSET, contents->len - old_size);
}

static gboolean
recognise (GBytes *contents)
{
  return swoop_contents_begin (contents, "SWOOPMOT");
}

const SwoopExporter swoop_binary_exporter = {
  .id = "binary",
  .label = N_ ("Binary Motion"),
  .summary = N_ ("The whole motion, for the C runtime"),
  .suffix = "swoopm",
  .write = write_binary,
  .needs_runtime = TRUE,
  .stamping = &(const SwoopStamping){ embed_stamp },
  .recognise = recognise,
};
