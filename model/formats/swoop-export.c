#include "formats/swoop-export.h"

#include <glib/gi18n.h>

const SwoopExporter swoop_exporters[] = {
  { "binary", N_ ("Binary Motion"), N_ ("For the C runtime, which plays it in place"), "swoopm",
    swoop_export_binary },
  { "json", N_ ("JSON Motion"), N_ ("The same curves as text, for any language"), "json", swoop_export_json },
  { "csv", N_ ("CSV Samples"), N_ ("Every actor’s pose on every frame"), "csv", swoop_export_csv },
  { NULL },
};

const SwoopExporter *
swoop_exporter_find (const char *id)
{
  for (const SwoopExporter *exporter = swoop_exporters; exporter->id != NULL; exporter++)
    if (g_str_equal (exporter->id, id))
      return exporter;
  return NULL;
}

static gpointer
copy_text (gconstpointer text, gpointer data)
{
  return g_strdup (text);
}

GBytes *
swoop_export (const SwoopExporter *exporter, const SwoopScene *scene, double tolerance, GPtrArray *warnings,
              GError **error)
{
  g_autoptr (SwoopCompiled) compiled = swoop_compile (scene, tolerance, error);
  SwoopExportJob job = { scene, compiled, NULL };

  for (guint i = 0; compiled != NULL && warnings != NULL && i < compiled->actors->len; i++)
    g_ptr_array_extend (warnings, ((SwoopCompiledActor *) g_ptr_array_index (compiled->actors, i))->warnings,
                        copy_text, NULL);
  return compiled != NULL && exporter->write (&job, error) ? job.output : NULL;
}
