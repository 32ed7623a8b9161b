#include "model/scene/swoop-scene-tree.h"

#include "model/scene/swoop-item-index.h"

static const SwoopItemKind listed_kinds[] = { SWOOP_ITEM_GROUP, SWOOP_ITEM_PATH, SWOOP_ITEM_ACTOR,
                                              SWOOP_ITEM_INSTANCE };

typedef struct Entry
{
  SwoopItemLocation location;
  const struct Entry *next;
} Entry;

/* Maps the id of each path that is listed with a move to that move's; NULL if there are none. */
static GHashTable *
find_moves_paths (const SwoopScene *scene, SwoopItemIndex *paths)
{
  GHashTable *leaders = NULL;

  for (guint i = scene->actors->len; i-- > 0;)
    {
      const SwoopActor *move = swoop_scene_actor (scene, i);
      int path = swoop_actor_is_move (move) ? swoop_item_index_find (paths, move->path_id, i) : -1;

      if (path < 0 || swoop_scene_path (scene, (guint) path)->info.group_id != move->info.group_id)
        continue;
      if (leaders == NULL)
        leaders = g_hash_table_new (NULL, NULL);
      g_hash_table_insert (leaders, GUINT_TO_POINTER (move->path_id), GUINT_TO_POINTER (move->info.id));
    }
  for (guint i = 0; i < scene->actors->len && leaders != NULL; i++)
    if (!swoop_actor_is_move (swoop_scene_actor (scene, i)))
      g_hash_table_remove (leaders, GUINT_TO_POINTER (swoop_scene_actor (scene, i)->path_id));
  return leaders;
}

/* The id of what an item is listed under: its actor, its move, its path or its group, or 0 at the top. */
static guint32
get_leader (const SwoopScene *scene, SwoopItemIndex *paths, GHashTable *moves_paths,
            SwoopItemLocation location)
{
  const SwoopItemInfo *item = swoop_scene_item (scene, location.kind, location.index);
  gpointer move = moves_paths ? g_hash_table_lookup (moves_paths, GUINT_TO_POINTER (item->id)) : NULL;
  int path = -1;

  if (move != NULL)
    return GPOINTER_TO_UINT (move);
  if (location.kind == SWOOP_ITEM_ACTOR && swoop_actor_is_move ((const SwoopActor *) item))
    return ((const SwoopActor *) item)->owner_id;
  if (location.kind == SWOOP_ITEM_ACTOR)
    path = swoop_item_index_find (paths, swoop_scene_actor (scene, location.index)->path_id, location.index);
  if (path >= 0 && swoop_scene_path (scene, (guint) path)->info.group_id == item->group_id)
    return swoop_scene_path (scene, (guint) path)->info.id;
  return item->group_id;
}

/* Fills @entries, and maps each leader's id to the first of its own. */
static GHashTable *
chain_entries (const SwoopScene *scene, Entry *entries)
{
  GHashTable *firsts = g_hash_table_new (NULL, NULL);
  g_auto (SwoopItemIndex) paths = { scene->paths };
  g_autoptr (GHashTable) moves_paths = find_moves_paths (scene, &paths);

  for (guint k = G_N_ELEMENTS (listed_kinds); k-- > 0;)
    for (guint i = scene->lists[listed_kinds[k]]->len; i-- > 0;)
      {
        SwoopItemLocation location = { listed_kinds[k], i };
        gpointer leader = GUINT_TO_POINTER (get_leader (scene, &paths, moves_paths, location));

        *entries = (Entry){ location, g_hash_table_lookup (firsts, leader) };
        g_hash_table_insert (firsts, leader, entries++);
      }
  return firsts;
}

static guint
add_row (SwoopSceneTree *tree, SwoopItemLocation location, int parent, int beside)
{
  const SwoopItemInfo *item = swoop_scene_item (tree->scene, location.kind, location.index);
  guint row = tree->count++;

  tree->rows[row] = (SwoopTreeRow){
    .item = item,
    .kind = location.kind,
    .index = location.index,
    .parent = parent,
    .beside = beside,
    .owner = -1,
    .depth = parent >= 0 ? tree->rows[parent].depth + 1 : 0,
    .end = row + 1,
    .hidden = item->hidden || (parent >= 0 && tree->rows[parent].hidden),
    .locked = item->locked || (parent >= 0 && tree->rows[parent].locked),
  };
  g_hash_table_insert (tree->by_id, GUINT_TO_POINTER (item->id), GUINT_TO_POINTER (row + 1));
  return row;
}

static void
add_move_rows (SwoopSceneTree *tree, GHashTable *firsts, guint32 leader, guint owner)
{
  for (const Entry *entry = g_hash_table_lookup (firsts, GUINT_TO_POINTER (leader)); entry != NULL;
       entry = entry->next)
    {
      guint row = add_row (tree, entry->location, tree->rows[owner].parent, tree->rows[owner].beside);

      tree->rows[row].owner = (int) owner;
      add_move_rows (tree, firsts, tree->rows[row].item->id, owner);
    }
}

static void
add_rows (SwoopSceneTree *tree, GHashTable *firsts, guint32 leader, int parent, int beside)
{
  for (const Entry *entry = g_hash_table_lookup (firsts, GUINT_TO_POINTER (leader)); entry != NULL;
       entry = entry->next)
    {
      guint row = add_row (tree, entry->location, parent, beside);
      guint32 id = tree->rows[row].item->id;

      if (entry->location.kind == SWOOP_ITEM_PATH)
        add_rows (tree, firsts, id, parent, (int) row);
      else if (entry->location.kind == SWOOP_ITEM_ACTOR)
        add_move_rows (tree, firsts, id, row);
      else if (entry->location.kind == SWOOP_ITEM_GROUP)
        {
          add_rows (tree, firsts, id, (int) row, -1);
          tree->rows[row].end = tree->count;
        }
    }
}

SwoopSceneTree *
swoop_scene_tree_new (const SwoopScene *scene)
{
  guint most = swoop_scene_count_items (scene);
  g_autofree Entry *entries = g_new (Entry, most);
  g_autoptr (GHashTable) firsts = chain_entries (scene, entries);
  SwoopSceneTree *tree = g_new0 (SwoopSceneTree, 1);

  tree->scene = swoop_scene_ref (scene);
  tree->rows = g_new (SwoopTreeRow, most);
  tree->by_id = g_hash_table_new (NULL, NULL);
  add_rows (tree, firsts, 0, -1, -1);
  return tree;
}

void
swoop_scene_tree_free (SwoopSceneTree *tree)
{
  swoop_scene_unref (tree->scene);
  g_free (tree->rows);
  g_hash_table_unref (tree->by_id);
  g_free (tree);
}

static gboolean
is_listed_alike (SwoopItemKind kind, const SwoopItemInfo *a, const SwoopItemInfo *b)
{
  if (a->id != b->id || a->group_id != b->group_id || a->name != b->name || a->hidden != b->hidden ||
      a->locked != b->locked)
    return FALSE;
  if (kind == SWOOP_ITEM_INSTANCE)
    return ((const SwoopInstance *) a)->source_id == ((const SwoopInstance *) b)->source_id;
  if (kind == SWOOP_ITEM_ACTOR)
    return ((const SwoopActor *) a)->path_id == ((const SwoopActor *) b)->path_id &&
           ((const SwoopActor *) a)->owner_id == ((const SwoopActor *) b)->owner_id &&
           swoop_actor_count_copies ((const SwoopActor *) a) ==
               swoop_actor_count_copies ((const SwoopActor *) b);
  return TRUE;
}

static gboolean
has_same_tree (const SwoopScene *a, const SwoopScene *b)
{
  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    {
      gpointer *first = a->lists[kind]->pdata;
      gpointer *second = b->lists[kind]->pdata;

      if (a->lists[kind]->len != b->lists[kind]->len)
        return FALSE;
      for (guint i = 0; i < a->lists[kind]->len; i++)
        if (first[i] != second[i] && !is_listed_alike (kind, first[i], second[i]))
          return FALSE;
    }
  return TRUE;
}

gboolean
swoop_scene_tree_follow (SwoopSceneTree *tree, const SwoopScene *scene)
{
  g_autoptr (SwoopScene) old = NULL;

  if (!has_same_tree (tree->scene, scene))
    return FALSE;
  old = tree->scene;
  tree->scene = swoop_scene_ref (scene);
  for (guint row = 0; row < tree->count; row++)
    tree->rows[row].item = swoop_scene_item (scene, tree->rows[row].kind, tree->rows[row].index);
  return TRUE;
}

int
swoop_scene_tree_find (const SwoopSceneTree *tree, guint32 id)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (tree->by_id, GUINT_TO_POINTER (id))) - 1;
}

static gboolean
is_among (const SwoopSceneTree *tree, guint row, GHashTable *ids)
{
  return g_hash_table_contains (ids, GUINT_TO_POINTER (tree->rows[row].item->id));
}

/* Whether @row, or a group that it is inside, is among @ids: a set made with GUINT_TO_POINTER(). */
static gboolean
is_under_any (const SwoopSceneTree *tree, guint row, GHashTable *ids)
{
  for (int at = (int) row; at >= 0; at = tree->rows[at].parent)
    if (is_among (tree, (guint) at, ids))
      return TRUE;
  return FALSE;
}

gboolean
swoop_scene_tree_is_outside_solo (const SwoopSceneTree *tree, guint row, GHashTable *solo)
{
  int beside = tree->rows[row].beside;

  if (tree->rows[row].owner >= 0)
    return swoop_scene_tree_is_outside_solo (tree, (guint) tree->rows[row].owner, solo);
  if (solo == NULL || g_hash_table_size (solo) == 0 || is_under_any (tree, row, solo))
    return FALSE;
  if (beside >= 0)
    return !is_among (tree, (guint) beside, solo);
  for (guint actor = row + 1; actor < tree->count && tree->rows[actor].beside == (int) row; actor++)
    if (is_among (tree, actor, solo))
      return FALSE;
  return TRUE;
}
