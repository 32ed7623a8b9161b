#include "model/import/swoop-live-table.h"

#include "model/base/swoop-number.h"

#include <glib/gi18n.h>

static gboolean
has_several_names (const GArray *points)
{
  for (guint i = 1; i < points->len; i++)
    if (swoop_table_point (points, i)->name != swoop_table_point (points, 0)->name)
      return TRUE;
  return FALSE;
}

static void
keep_rows_of (SwoopImportJob *job, GArray *points, const char *actor)
{
  g_autofree char *composed = g_utf8_normalize (actor, -1, G_NORMALIZE_NFC); /* as the table's names are */
  guint count = 0;

  for (guint i = 0; i < points->len; i++)
    if (g_strcmp0 (swoop_table_point (points, i)->name, composed) == 0)
      g_array_index (points, SwoopTablePoint, count++) = *swoop_table_point (points, i);
  g_array_set_size (points, count);
  if (count == 0)
    swoop_import_fail (job, SWOOP_ERROR_INVALID, _ ("the table has several actors, and none is named “%s”"),
                       actor);
}

static void
check_range (SwoopImportJob *job, const SwoopTablePoint *point)
{
  job->line = point->line;
  if (fabs (point->position.x) > SWOOP_MAX_COORDINATE || fabs (point->position.y) > SWOOP_MAX_COORDINATE)
    swoop_import_fail (job, SWOOP_ERROR_LIMIT, _ ("the position is beyond the limit of %s px"),
                       swoop_number_exact (SWOOP_MAX_COORDINATE).text);
}

static void
check_rows (SwoopImportJob *job, GArray *points, const char *actor)
{
  job->line = 0;
  if (points->len == 0)
    swoop_import_fail (job, SWOOP_ERROR_INVALID, _ ("the table has no positions"));
  else if (isnan (swoop_table_point (points, 0)->time))
    swoop_import_fail (job, SWOOP_ERROR_INVALID, _ ("the table needs a column named “time”"));
  else if (has_several_names (points))
    keep_rows_of (job, points, actor);
  for (guint i = 0; i < points->len; i++)
    check_range (job, swoop_table_point (points, i));
}

GArray *
swoop_read_live_table (GBytes *bytes, const char *actor, double fps, GPtrArray *warnings, GError **error)
{
  g_autoptr (SwoopImportJob) job = swoop_import_job_new (NULL, NULL, warnings);
  g_autoptr (GArray) points = NULL;

  job->scene->stage.fps = fps;
  if (g_bytes_get_size (bytes) > SWOOP_MAX_LIVE_TABLE_BYTES)
    swoop_import_fail (job, SWOOP_ERROR_LIMIT, _ ("the file is larger than the limit of %d MB"),
                       SWOOP_MAX_IMPORT_MEGABYTES);
  else
    {
      points = swoop_read_point_table (job, bytes, SWOOP_TABLE_OF_POSITIONS);
      check_rows (job, points, actor);
    }
  if (job->error != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&job->error));
      return NULL;
    }
  swoop_sort_table_points (job, points);
  return g_steal_pointer (&points);
}
