/* Telling the user when an export has outgrown the runtime that their game may have. */
#pragma once

#include "model/export/swoop-export.h"

/* Why the runtime of Swoop 0.1 refuses @export: a translated sentence for each reason, with @separator
 * between them. NULL if it plays it. */
char *swoop_export_dup_runtime_reasons (const SwoopExport *export, const char *separator);

/* Whether that is news. It is not if the file that @export is about to replace needed as much, or if it is in
 * a game whose runtime is up to date. */
gboolean swoop_export_outgrows_runtime (const SwoopExport *export);
