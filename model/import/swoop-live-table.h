/* Where a live actor is over time, from a CSV or TSV file. */
#pragma once

#include "model/base/swoop-limits.h"
#include "model/import/swoop-point-table.h"

#define SWOOP_MAX_LIVE_TABLE_BYTES ((gsize) SWOOP_MAX_IMPORT_MEGABYTES * 1000000)

/* An array of SwoopTablePoint, at least one, in order of scene time. Of a table with several actors, it has
 * the rows of @actor. A column of frames is counted at @fps. Neither an error nor the messages that are added
 * to @warnings name the file. */
GArray *swoop_read_live_table (GBytes *bytes, const char *actor, double fps, GPtrArray *warnings,
                               GError **error);
