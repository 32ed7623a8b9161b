/* A table of points becomes a path through every one of them, and its times become keys. */
#include "model/base/swoop-limits.h"
#include "model/base/swoop-number.h"
#include "model/import/swoop-import.h"
#include "model/import/swoop-path-builder.h"
#include "model/import/swoop-point-table.h"

#include <glib/gi18n.h>

#define TIME_DECIMALS 9

/* Stretches whose speeds differ by no more than this fraction are one leg. */
#define SAME_SPEED 1e-9

/* @keys reach to the row before @to, which is @node on the path. @speed is that of their last leg. */
static void
add_row (GArray *keys, const SwoopTablePoint *to, guint node, double *speed)
{
  SwoopKey *last = &g_array_index (keys, SwoopKey, keys->len - 1), key = swoop_key (node);
  double duration = to->time - to[-1].time, before = *speed;

  if (node == last->at)
    {
      last->wait = swoop_round (last->wait + duration, TIME_DECIMALS);
      return;
    }
  *speed = duration > 0 ? swoop_vec_distance (to[-1].position, to->position) / duration : NAN;
  if (last->wait == 0 && fabs (*speed - before) <= SAME_SPEED * before)
    {
      duration += last->pace_value;
      *speed = before;
      g_array_set_size (keys, keys->len - 1);
    }
  key.pace = SWOOP_PACE_DURATION;
  key.pace_value = swoop_round (duration, TIME_DECIMALS);
  g_array_append_val (keys, key);
}

static void
keep_timing (SwoopImportJob *job, SwoopActor *actor, const GArray *keys, const GArray *points)
{
  double first = swoop_table_point (points, 0)->time;

  if (!(swoop_table_point (points, points->len - 1)->time - first <= SWOOP_MAX_SECONDS))
    swoop_import_fail (job, SWOOP_ERROR_LIMIT,
                       _ ("the times span more than the limit of %s seconds; if they are milliseconds, name "
                          "the column “time (ms)”"),
                       swoop_number_exact (SWOOP_MAX_SECONDS).text);
  actor->start = swoop_round (first, TIME_DECIMALS);
  g_array_set_size (actor->keys, 0);
  g_array_append_vals (actor->keys, keys->data, keys->len);
}

static void
draw_points (SwoopImportJob *job, GArray *points)
{
  gboolean timed = !isnan (swoop_table_point (points, 0)->time);
  SwoopPathBuilder builder = { job, swoop_table_point (points, 0)->name, SWOOP_IDENTITY,
                               .closes_loops = !timed };
  g_autoptr (GArray) keys = g_array_new (FALSE, FALSE, sizeof (SwoopKey));
  double speed = NAN;
  SwoopActor *actor;

  swoop_sort_table_points (job, points);
  g_array_append_vals (keys, (SwoopKey[]){ swoop_key (0) }, 1);
  swoop_path_builder_move (&builder, swoop_table_point (points, 0)->position);
  for (guint i = 0; i < points->len && job->error == NULL; i++)
    {
      job->line = swoop_table_point (points, i)->line;
      swoop_path_builder_line (&builder, swoop_table_point (points, i)->position);
      if (timed && i > 0 && job->error == NULL)
        add_row (keys, swoop_table_point (points, i), builder.path->nodes->len - 1, &speed);
    }
  actor = swoop_path_builder_lift (&builder);
  if (actor != NULL && timed)
    keep_timing (job, actor, keys, points);
}

/* @folded holds the names so far, in one letter case. */
static void
warn_of_lookalike (SwoopImportJob *job, GHashTable *folded, const SwoopTablePoint *point)
{
  job->line = point->line;
  if (point->name != NULL && !g_hash_table_add (folded, g_utf8_casefold (point->name, -1)))
    swoop_import_warn (job,
                       _ ("“%s” differs from an earlier name only by letter case, and became another path"),
                       point->name);
}

void
swoop_import_csv (SwoopImportJob *job, GBytes *bytes)
{
  g_autoptr (GArray) points = swoop_read_point_table (job, bytes, SWOOP_TABLE_OF_PATHS);
  g_autoptr (GPtrArray) groups = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GHashTable) by_name = g_hash_table_new (NULL, NULL),
                         folded = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < points->len && job->error == NULL; i++)
    {
      GArray *group = g_hash_table_lookup (by_name, swoop_table_point (points, i)->name);

      if (group == NULL)
        {
          warn_of_lookalike (job, folded, swoop_table_point (points, i));
          g_ptr_array_add (groups, group = g_array_new (FALSE, FALSE, sizeof (SwoopTablePoint)));
          g_hash_table_insert (by_name, (gpointer) swoop_table_point (points, i)->name, group);
        }
      g_array_append_vals (group, swoop_table_point (points, i), 1);
    }
  for (guint i = 0; i < groups->len && job->error == NULL; i++)
    draw_points (job, g_ptr_array_index (groups, i));
  job->line = 0;
}
