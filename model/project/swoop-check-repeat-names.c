#include "model/project/swoop-check-repeat-names.h"

#include "model/base/swoop-error.h"
#include "model/scene/swoop-expansion.h"

#include <glib/gi18n.h>

static gboolean
begins_with_any (const char *name, GHashTable *prefixes)
{
  for (const char *slash = strchr (name, '/'); slash != NULL; slash = strchr (slash + 1, '/'))
    {
      g_autofree char *prefix = g_strndup (name, (gsize) (slash - name));

      if (g_hash_table_contains (prefixes, prefix))
        return TRUE;
    }
  return FALSE;
}

/* Whether any name begins as those of an instance's repeats do. */
static gboolean
may_clash (const SwoopScene *scene)
{
  g_autoptr (GHashTable) prefixes = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < scene->instances->len; i++)
    g_hash_table_add (prefixes, (gpointer) swoop_scene_instance (scene, i)->info.name);
  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    for (guint i = 0; i < scene->lists[kind]->len; i++)
      if (begins_with_any (swoop_scene_item (scene, kind, i)->name, prefixes))
        return TRUE;
  return FALSE;
}

static gboolean
check_kind (const SwoopScene *expanded, SwoopItemKind kind, GError **error)
{
  g_autoptr (GHashTable) names = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < expanded->lists[kind]->len; i++)
    {
      const char *name = swoop_scene_item (expanded, kind, i)->name;

      if (kind == SWOOP_ITEM_ACTOR && swoop_actor_is_move (swoop_scene_actor (expanded, i)))
        continue;
      if (!g_hash_table_add (names, (gpointer) name))
        return swoop_fail (error, SWOOP_ERROR_INVALID,
                           _ ("instances: a repeat would be named “%s”, which is already in use"), name);
    }
  return TRUE;
}

gboolean
swoop_check_repeat_names (const SwoopScene *scene, GError **error)
{
  g_autoptr (SwoopScene) expanded = NULL;

  if (scene->instances->len == 0 || !may_clash (scene))
    return TRUE;
  expanded = swoop_scene_expand (scene);
  return check_kind (expanded, SWOOP_ITEM_PATH, error) && check_kind (expanded, SWOOP_ITEM_ACTOR, error);
}
