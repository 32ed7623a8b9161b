#include "model/tiled/swoop-tiled-world.h"

#include "model/base/swoop-error.h"
#include "model/base/swoop-input.h"
#include "model/base/swoop-limits.h"

#include <glib/gi18n.h>

/* Keeps a pattern from taking for ever over a name. */
#define MATCH_LIMIT "(*LIMIT_MATCH=10000)"

static void
clear_entry (gpointer entry)
{
  g_free (((SwoopWorldEntry *) entry)->path);
}

static gboolean
add_entry (GArray *entries, const char *name, const char *world, SwoopVec at, GError **error)
{
  SwoopWorldEntry entry = { swoop_map_resolve (name, world), at };

  g_array_append_val (entries, entry);
  if (entries->len <= SWOOP_MAX_WORLD_MAPS)
    return TRUE;
  return swoop_fail (error, SWOOP_ERROR_LIMIT, _ ("the world has more than the limit of %d maps or levels"),
                     SWOOP_MAX_WORLD_MAPS);
}

static double
fetch_number (const GMatchInfo *match, int group)
{
  g_autofree char *text = g_match_info_fetch (match, group);

  return text ? (double) g_ascii_strtoll (text, NULL, 10) : 0;
}

static gboolean
add_matches (GArray *entries, json_t *pattern, const GPtrArray *names, const char *world, GError **error)
{
  g_autofree char *source = g_strconcat (MATCH_LIMIT, swoop_tiled_text (pattern, "regexp"), NULL);
  g_autoptr (GRegex) regex = g_regex_new (source, G_REGEX_RAW, 0, NULL);
  SwoopVec step = { swoop_tiled_number (pattern, "multiplierX", 1),
                    swoop_tiled_number (pattern, "multiplierY", 1) };
  SwoopVec offset = swoop_tiled_pair (pattern, "offsetX", "offsetY");

  if (regex == NULL || g_regex_get_capture_count (regex) != 2)
    return swoop_fail (error, SWOOP_ERROR_INVALID,
                       _ ("the pattern “%s” must be a regular expression with two groups, for x and y"),
                       swoop_tiled_text (pattern, "regexp"));
  for (guint i = 0; i < names->len; i++)
    {
      g_autoptr (GMatchInfo) match = NULL;
      SwoopVec at;

      if (!g_regex_match (regex, names->pdata[i], 0, &match))
        continue;
      at = swoop_vec (fetch_number (match, 1) * step.x, fetch_number (match, 2) * step.y);
      if (!add_entry (entries, names->pdata[i], world, swoop_vec_add (at, offset), error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
add_entries (GArray *entries, json_t *world, const char *file, SwoopMapFiles *files, GError **error)
{
  json_t *maps = json_object_get (world, "maps"), *patterns = json_object_get (world, "patterns");
  g_autoptr (GPtrArray) names = NULL;

  for (gsize i = 0; i < json_array_size (maps); i++)
    {
      json_t *map = json_array_get (maps, i);

      if (!add_entry (entries, swoop_tiled_text (map, "fileName"), file, swoop_tiled_pair (map, "x", "y"),
                      error))
        return FALSE;
    }
  if (json_array_size (patterns) > SWOOP_MAX_WORLD_PATTERNS)
    return swoop_fail (error, SWOOP_ERROR_LIMIT, _ ("the world has more than the limit of %d patterns"),
                       SWOOP_MAX_WORLD_PATTERNS);
  if (json_array_size (patterns) > 0)
    names = swoop_map_files_list_beside (files, file);
  for (gsize i = 0; names != NULL && i < json_array_size (patterns); i++)
    if (!add_matches (entries, json_array_get (patterns, i), names, file, error))
      return FALSE;
  if (entries->len == 0)
    return swoop_fail (
        error, SWOOP_ERROR_INVALID,
        _ ("the world lists no map, and none beside it matches a pattern; add its maps in Tiled"));
  return TRUE;
}

GArray *
swoop_tiled_world_list (GBytes *bytes, const char *file, SwoopMapFiles *files, GError **error)
{
  g_autoptr (json_t) world = swoop_tiled_parse (bytes, error);
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (SwoopWorldEntry));

  g_array_set_clear_func (entries, clear_entry);
  if (world == NULL || !add_entries (entries, world, file, files, error))
    return NULL;
  return g_steal_pointer (&entries);
}

SwoopTiledMap *
swoop_world_entry_open (const SwoopWorldEntry *entry, SwoopMapFiles *files, GError **error)
{
  g_autoptr (GBytes) bytes = swoop_map_files_open (files, entry->path, error);
  SwoopTiledMap *map = NULL;

  if (bytes != NULL && (map = swoop_tiled_map_new (bytes, entry->path, files, error)) == NULL)
    swoop_blame_file (entry->path, error);
  return map;
}
