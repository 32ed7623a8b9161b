/* What the formats that hold only paths share. */
#pragma once

#include "formats/swoop-export-names.h"

#define SWOOP_PATH_FORMAT_TOLERANCE 0.1

/* The scene's paths that have any length, lent. Warns of the others. */
GPtrArray *swoop_export_list_paths (SwoopExportJob *job);

void swoop_export_warn_of_actors (SwoopExportJob *job);

/* The corners, as SwoopVec, of a polyline within the tolerance of @path. A closed one does not repeat its
 * first. */
GArray *swoop_export_flatten (const SwoopExportJob *job, const SwoopPath *path, GError **error);

/* Fails past the limit of points in one path. */
gboolean swoop_export_check_points (const SwoopPath *path, double count, GError **error);

/* With enough decimals for the tolerance. */
void swoop_export_append_coordinate (const SwoopExportJob *job, GString *out, double value);
