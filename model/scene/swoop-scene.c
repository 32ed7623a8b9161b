#include "model/scene/swoop-scene.h"

#include "model/base/swoop-limits.h"
#include "model/scene/swoop-export-target.h"
#include "model/scene/swoop-field-tables.h"

G_STATIC_ASSERT (offsetof (SwoopScene, paths) == offsetof (SwoopScene, lists[SWOOP_ITEM_PATH]));
G_STATIC_ASSERT (offsetof (SwoopScene, actors) == offsetof (SwoopScene, lists[SWOOP_ITEM_ACTOR]));
G_STATIC_ASSERT (offsetof (SwoopScene, groups) == offsetof (SwoopScene, lists[SWOOP_ITEM_GROUP]));
G_STATIC_ASSERT (offsetof (SwoopScene, instances) == offsetof (SwoopScene, lists[SWOOP_ITEM_INSTANCE]));
G_STATIC_ASSERT (offsetof (SwoopScene, markers) == offsetof (SwoopScene, lists[SWOOP_ITEM_MARKER]));

SwoopScene *
swoop_scene_new (void)
{
  SwoopScene *scene = g_atomic_rc_box_new0 (SwoopScene);

  swoop_fields_init (&swoop_scene_fields, scene);
  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    scene->lists[kind] = swoop_item_list_new (kind);
  scene->targets = g_array_new (FALSE, FALSE, sizeof (SwoopExportTarget));
  return scene;
}

static gpointer
share (gconstpointer item, gpointer data)
{
  return swoop_item_ref (item);
}

SwoopScene *
swoop_scene_copy (const SwoopScene *scene)
{
  SwoopScene *copy = g_atomic_rc_box_dup (sizeof *scene, (SwoopScene *) scene);

  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    copy->lists[kind] = g_ptr_array_copy (scene->lists[kind], share, NULL);
  copy->targets = g_array_copy (scene->targets);
  return copy;
}

SwoopScene *
swoop_scene_ref (const SwoopScene *scene)
{
  return g_atomic_rc_box_acquire ((SwoopScene *) scene);
}

static void
clear_scene (gpointer data)
{
  SwoopScene *scene = data;

  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    g_ptr_array_unref (scene->lists[kind]);
  g_array_unref (scene->targets);
}

void
swoop_scene_unref (SwoopScene *scene)
{
  g_atomic_rc_box_release_full (scene, clear_scene);
}

static gboolean
lists_equal (SwoopItemKind kind, const GPtrArray *a, const GPtrArray *b)
{
  if (a->len != b->len)
    return FALSE;
  for (guint i = 0; i < a->len; i++)
    if (!swoop_item_equal (kind, a->pdata[i], b->pdata[i]))
      return FALSE;
  return TRUE;
}

gboolean
swoop_scene_equal (const SwoopScene *a, const SwoopScene *b)
{
  if (!swoop_fields_equal (&swoop_scene_fields, a, b) || !swoop_targets_equal (a->targets, b->targets))
    return FALSE;
  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    if (!lists_equal (kind, a->lists[kind], b->lists[kind]))
      return FALSE;
  return TRUE;
}

guint
swoop_scene_count_items (const SwoopScene *scene)
{
  guint count = 0;

  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    count += scene->lists[kind]->len;
  return count;
}

static const SwoopItemInfo *
get_info (const GPtrArray *items, guint index)
{
  return g_ptr_array_index (items, index);
}

int
swoop_scene_index_of (const GPtrArray *items, guint32 id)
{
  for (guint i = 0; i < items->len; i++)
    if (get_info (items, i)->id == id)
      return (int) i;
  return -1;
}

gboolean
swoop_scene_locate (const SwoopScene *scene, guint32 id, SwoopItemLocation *location)
{
  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    {
      int index = swoop_scene_index_of (scene->lists[kind], id);

      if (index >= 0)
        {
          *location = (SwoopItemLocation){ kind, (guint) index };
          return TRUE;
        }
    }
  return FALSE;
}

static gconstpointer
find (const GPtrArray *items, guint32 id)
{
  int index = swoop_scene_index_of (items, id);

  return index < 0 ? NULL : g_ptr_array_index (items, index);
}

const SwoopPath *
swoop_scene_find_path (const SwoopScene *scene, guint32 id)
{
  return find (scene->paths, id);
}

const SwoopActor *
swoop_scene_find_actor (const SwoopScene *scene, guint32 id)
{
  return find (scene->actors, id);
}

const SwoopGroup *
swoop_scene_find_group (const SwoopScene *scene, guint32 id)
{
  return find (scene->groups, id);
}

const SwoopInstance *
swoop_scene_find_instance (const SwoopScene *scene, guint32 id)
{
  return find (scene->instances, id);
}

const SwoopMarker *
swoop_scene_find_marker (const SwoopScene *scene, guint32 id)
{
  return find (scene->markers, id);
}

const SwoopItemInfo *
swoop_scene_find_info (const SwoopScene *scene, guint32 id)
{
  SwoopItemLocation location;

  if (!swoop_scene_locate (scene, id, &location))
    return NULL;
  return swoop_scene_item (scene, location.kind, location.index);
}

static const SwoopItemInfo *
get_group_of (const SwoopScene *scene, const SwoopItemInfo *item)
{
  return item->group_id == 0 ? NULL : find (scene->groups, item->group_id);
}

gboolean
swoop_scene_is_locked (const SwoopScene *scene, const SwoopItemInfo *item)
{
  while (item != NULL && !item->locked)
    item = get_group_of (scene, item);
  return item != NULL;
}

SwoopItemInfo *
swoop_scene_touch_item (SwoopScene *draft, SwoopItemKind kind, guint index)
{
  SwoopItemInfo *old = g_ptr_array_index (draft->lists[kind], index);
  SwoopItemInfo *copy = swoop_item_copy (kind, old);

  g_ptr_array_index (draft->lists[kind], index) = copy;
  swoop_item_classes[kind]->unref (old);
  return copy;
}

static gpointer
touch (SwoopScene *draft, SwoopItemKind kind, guint32 id)
{
  int index = swoop_scene_index_of (draft->lists[kind], id);

  g_assert (index >= 0);
  return swoop_scene_touch_item (draft, kind, (guint) index);
}

SwoopPath *
swoop_scene_touch_path (SwoopScene *draft, guint32 id)
{
  return touch (draft, SWOOP_ITEM_PATH, id);
}

SwoopActor *
swoop_scene_touch_actor (SwoopScene *draft, guint32 id)
{
  return touch (draft, SWOOP_ITEM_ACTOR, id);
}

SwoopItemInfo *
swoop_scene_touch_info (SwoopScene *draft, guint32 id)
{
  SwoopItemLocation location;

  if (!swoop_scene_locate (draft, id, &location))
    g_assert_not_reached ();
  return swoop_scene_touch_item (draft, location.kind, location.index);
}

const char *
swoop_scene_unique_name (const GPtrArray *items, const char *wanted)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree char *stem =
      g_utf8_substring (wanted, 0, MIN (g_utf8_strlen (wanted, -1), SWOOP_MAX_NAME_LENGTH - 12));
  g_autofree char *name =
      g_utf8_substring (wanted, 0, MIN (g_utf8_strlen (wanted, -1), SWOOP_MAX_NAME_LENGTH));
  char *space = strrchr (stem, ' ');

  if (space != NULL && g_ascii_string_to_unsigned (space + 1, 10, 0, G_MAXUINT, NULL, NULL))
    *space = '\0';
  for (guint i = 0; i < items->len; i++)
    g_hash_table_add (taken, (gpointer) get_info (items, i)->name);
  for (guint number = 2; g_hash_table_contains (taken, name); number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s %u", stem, number);
    }
  return g_intern_string (name);
}

double
swoop_scene_last_marker_time (const SwoopScene *scene)
{
  double last = 0;

  for (guint i = 0; i < scene->markers->len; i++)
    last = MAX (last, swoop_scene_marker (scene, i)->time);
  return last;
}
