/* The table of export formats, which the window, the command line and the tests all read. */
#pragma once

#include "compiler/swoop-compiler.h"

typedef struct
{
  const SwoopScene *scene;
  const SwoopCompiled *compiled;
  GBytes *output; /* for the exporter to set */
} SwoopExportJob;

typedef struct
{
  const char *id;
  const char *label, *summary; /* to be translated */
  const char *suffix;
  gboolean (*write) (SwoopExportJob *job, GError **error);
} SwoopExporter;

/* Ends with a row whose id is NULL. */
extern const SwoopExporter swoop_exporters[];

const SwoopExporter *swoop_exporter_find (const char *id);

/* Compiles @scene to within @tolerance pixels and returns the file's contents, which are the same for the
 * same input. Any thread may call it. The actors' warnings are added to @warnings, which may be NULL. */
GBytes *swoop_export (const SwoopExporter *exporter, const SwoopScene *scene, double tolerance,
                      GPtrArray *warnings, GError **error);

gboolean swoop_export_binary (SwoopExportJob *job, GError **error);
gboolean swoop_export_json (SwoopExportJob *job, GError **error);
gboolean swoop_export_csv (SwoopExportJob *job, GError **error);
