#include "config.h"

#include "app/cli/swoop-live-option.h"

#include "model/base/swoop-input.h"
#include "model/base/swoop-limits.h"
#include "model/base/swoop-number.h"
#include "model/import/swoop-live-table.h"

#include <glib/gi18n.h>

/* Before any time that is sampled, or that a delay looks back to. */
#define ALWAYS (-2 * SWOOP_CLI_MAX_TIME)

/* Of several rows at one time, the first is reached this many seconds sooner, and the actor then jumps. */
#define JUMP_SECONDS 1e-8

#define SPARE_NOTES 2

static char **arguments;

static const GOptionEntry options[] = {
  { "live", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &arguments,
    N_ ("Put a live actor at a point, or move it by a CSV file of time,x,y; may be repeated"),
    N_ ("NAME=X,Y|FILE") },
  G_OPTION_ENTRY_NULL,
};

void
swoop_live_option_add (GOptionContext *context)
{
  g_option_context_add_main_entries (context, options, GETTEXT_PACKAGE);
}

/* The "=" that ends the name, or NULL. A name may hold one too, and so may a file's. */
static const char *
find_separator (const SwoopMotion *motion, const char *argument)
{
  const char *found = strchr (argument, '=');

  for (const char *sign = found; sign != NULL; sign = strchr (sign + 1, '='))
    {
      g_autofree char *name = g_strndup (argument, (gsize) (sign - argument));

      if (swoop_motion_find_actor (motion, name) >= 0)
        found = sign;
    }
  return found;
}

static gboolean
is_meant_as_point (const char *value)
{
  return value[strspn (value, G_CSET_DIGITS "+-.,;eE ")] == '\0' && !g_file_test (value, G_FILE_TEST_EXISTS);
}

static gboolean
parse_coordinate (char *text, double *value)
{
  return swoop_number_parse (g_strstrip (text), value) && fabs (*value) <= SWOOP_MAX_COORDINATE;
}

static SwoopExit
read_point (const char *value, GArray **points)
{
  g_auto (GStrv) parts = g_strsplit (value, ",", -1);
  SwoopTablePoint point = { .time = ALWAYS };

  if (g_strv_length (parts) != 2 || !parse_coordinate (parts[0], &point.position.x) ||
      !parse_coordinate (parts[1], &point.position.y))
    return swoop_cli_usage (_ ("--live takes a point within %s px, written like 120,80.5, and not “%s”"),
                            swoop_number_exact (SWOOP_MAX_COORDINATE).text, value);
  *points = g_array_new (FALSE, FALSE, sizeof point);
  g_array_append_val (*points, point);
  return SWOOP_EXIT_OK;
}

static SwoopExit
read_table (const char *path, const char *actor, double fps, GArray **points)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = swoop_read_at_most (path, SWOOP_MAX_LIVE_TABLE_BYTES + 1, &error);

  *points = bytes ? swoop_read_live_table (bytes, actor, fps, warnings, &error) : NULL;
  swoop_cli_warn (path, warnings);
  return *points != NULL ? SWOOP_EXIT_OK : swoop_cli_fail (path, error->message);
}

static SwoopExit
fail_as_not_live (const char *file, const char *name)
{
  g_autofree char *message = g_strdup_printf (_ ("“%s” is not a live actor, so --live cannot move it"), name);

  return swoop_cli_fail (file, message);
}

/* @routes has a place for the points of each actor. */
static SwoopExit
read_argument (const char *argument, const char *file, const SwoopMotion *motion, GPtrArray *routes)
{
  const char *separator = find_separator (motion, argument);
  g_autofree char *name = NULL;
  SwoopActorInfo info;
  GArray **points;
  int actor;

  if (separator == NULL)
    return swoop_cli_usage (_ ("--live takes NAME=X,Y or NAME=FILE, and not “%s”"), argument);
  name = g_strndup (argument, (gsize) (separator - argument));
  if (!swoop_cli_find_actor (file, motion, name, &actor))
    return SWOOP_EXIT_FAILED;
  swoop_motion_actor_info (motion, actor, &info);
  if (!info.live)
    return fail_as_not_live (file, name);
  points = (GArray **) &g_ptr_array_index (routes, actor);
  if (*points != NULL)
    return swoop_cli_usage (_ ("--live is given twice for “%s”"), name);
  if (is_meant_as_point (separator + 1))
    return read_point (separator + 1, points);
  return read_table (separator + 1, name, motion->fps, points);
}

static gboolean
begins_jump (const GArray *points, guint index)
{
  const SwoopTablePoint *point = swoop_table_point (points, index);

  return index + 1 < points->len && point[1].time == point->time &&
         (index == 0 || point[-1].time < point->time);
}

static SwoopResult
give_positions (SwoopPlayer *player, int actor, const GArray *points)
{
  SwoopResult result = SWOOP_OK;

  for (guint i = 0; points != NULL && i < points->len && result == SWOOP_OK; i++)
    {
      const SwoopTablePoint *point = swoop_table_point (points, i);
      double time = point->time - (begins_jump (points, i) ? JUMP_SECONDS : 0);

      result = swoop_player_set_position_at (player, actor, time, point->position.x, point->position.y);
    }
  return result;
}

static void
free_route (gpointer points)
{
  if (points != NULL)
    g_array_unref (points);
}

SwoopExit
swoop_live_player_start (SwoopLivePlayer *live, const char *file, const SwoopMotion *motion)
{
  g_autoptr (GPtrArray) routes = g_ptr_array_new_with_free_func (free_route);
  SwoopExit status = SWOOP_EXIT_OK;
  SwoopResult result;
  guint capacity = SPARE_NOTES;

  g_ptr_array_set_size (routes, motion->actor_count);
  for (char **argument = arguments; argument != NULL && *argument != NULL && status == SWOOP_EXIT_OK;
       argument++)
    status = read_argument (*argument, file, motion, routes);
  if (status != SWOOP_EXIT_OK)
    return status;
  for (guint i = 0; i < routes->len; i++)
    capacity += swoop_list_length (g_ptr_array_index (routes, i));
  live->notes = g_new (SwoopNote, capacity);
  swoop_player_init (&live->player, motion, SWOOP_ALL_ACTORS);
  result = swoop_player_set_memory (&live->player, live->notes, (int) capacity, INFINITY);
  for (guint i = 0; i < routes->len && result == SWOOP_OK; i++)
    result = give_positions (&live->player, (int) i, g_ptr_array_index (routes, i));
  return result == SWOOP_OK ? SWOOP_EXIT_OK : swoop_cli_fail (file, swoop_result_message (result));
}

void
swoop_live_player_clear (SwoopLivePlayer *live)
{
  g_free (live->notes);
}
