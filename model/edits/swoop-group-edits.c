#include "model/edits/swoop-group-edits.h"

#include "model/edits/swoop-instance-edits.h"
#include "model/scene/swoop-item-graph.h"
#include "model/scene/swoop-scene-tree.h"

#include <glib/gi18n.h>

static SwoopItem
get_row_item (const SwoopTreeRow *row)
{
  return swoop_whole_item (row->kind, row->item->id);
}

static SwoopSelection *
copy_selection (const SwoopSelection *selection)
{
  SwoopSelection *copy = swoop_selection_new ();

  for (guint i = 0; i < selection->items->len; i++)
    swoop_selection_add (copy, *swoop_selection_item (selection, i));
  return copy;
}

SwoopSelection *
swoop_selection_add_members (const SwoopScene *scene, const SwoopSelection *selection)
{
  SwoopSelection *wider = copy_selection (selection);
  g_autoptr (SwoopSceneTree) tree = NULL;
  guint selected_until = 0;

  if (swoop_selection_count (selection, SWOOP_ITEM_GROUP) == 0)
    return wider;
  tree = swoop_scene_tree_new (scene);
  for (guint i = 0; i < tree->count; i++)
    if (i < selected_until)
      swoop_selection_add (wider, get_row_item (&tree->rows[i]));
    else if (swoop_selection_has (selection, tree->rows[i].item->id))
      selected_until = tree->rows[i].end;
  return wider;
}

static SwoopSelection *
find_outermost (const SwoopSceneTree *tree, const SwoopSelection *selection)
{
  SwoopSelection *outermost = swoop_selection_new ();

  for (guint i = 0; i < tree->count;)
    if (swoop_selection_touches (selection, tree->rows[i].item->id))
      {
        swoop_selection_add (outermost, get_row_item (&tree->rows[i]));
        i = tree->rows[i].end;
      }
    else
      i++;
  return outermost;
}

SwoopSelection *
swoop_selection_get_outermost (const SwoopScene *scene, const SwoopSelection *selection)
{
  g_autoptr (SwoopSceneTree) tree = swoop_scene_tree_new (scene);

  return find_outermost (tree, selection);
}

static void
keep_with_actors (const SwoopSceneTree *tree, guint path, SwoopSelection *moving)
{
  guint end = path + 1;
  guint actors = 0;
  guint going = 0;

  for (; end < tree->count && tree->rows[end].beside == (int) path; end++)
    if (tree->rows[end].owner < 0)
      {
        actors++;
        going += swoop_selection_has (moving, tree->rows[end].item->id);
      }
  if (swoop_selection_has (moving, tree->rows[path].item->id) || (going > 0 && going == actors))
    for (guint i = path; i < end; i++)
      swoop_selection_add (moving, get_row_item (&tree->rows[i]));
}

/* For a path that is listed with a move, which is the row before. */
static void
keep_with_move (const SwoopTreeRow *path, SwoopSelection *moving)
{
  if (!swoop_selection_has (moving, path->item->id) && !swoop_selection_has (moving, path[-1].item->id))
    return;
  swoop_selection_add (moving, get_row_item (path - 1));
  swoop_selection_add (moving, get_row_item (path));
}

/* An actor and its moves are always in one group. */
static void
keep_with_moves (const SwoopScene *scene, SwoopSelection *moving)
{
  for (guint i = 0; i < scene->actors->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (scene, i);

      if (swoop_actor_is_move (actor) && swoop_selection_has (moving, actor->info.id))
        swoop_selection_add (moving, swoop_whole_item (SWOOP_ITEM_ACTOR, actor->owner_id));
    }
  for (guint i = 0; i < scene->actors->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (scene, i);

      if (swoop_actor_is_move (actor) && swoop_selection_has (moving, actor->owner_id))
        swoop_selection_add (moving, swoop_whole_item (SWOOP_ITEM_ACTOR, actor->info.id));
    }
}

/* The items whose group is set when @selection is put in one. */
static SwoopSelection *
list_moving (const SwoopSceneTree *tree, const SwoopSelection *selection)
{
  SwoopSelection *moving = find_outermost (tree, selection);
  guint count;

  do
    {
      count = moving->items->len;
      keep_with_moves (tree->scene, moving);
      for (guint i = 0; i < tree->count; i++)
        if (tree->rows[i].kind == SWOOP_ITEM_PATH && tree->rows[i].owner >= 0)
          keep_with_move (&tree->rows[i], moving);
        else if (tree->rows[i].kind == SWOOP_ITEM_PATH)
          keep_with_actors (tree, i, moving);
    }
  while (moving->items->len > count);
  return moving;
}

static void
set_group (SwoopScene *draft, const SwoopSelection *moving, guint32 group_id)
{
  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    for (guint i = 0; i < draft->lists[kind]->len; i++)
      {
        const SwoopItemInfo *item = swoop_scene_item (draft, kind, i);

        if (item->group_id != group_id && swoop_selection_has (moving, item->id))
          swoop_scene_touch_item (draft, kind, i)->group_id = group_id;
      }
}

/* A tree that stays true while @draft changes. */
static SwoopSceneTree *
snapshot_tree (const SwoopScene *draft)
{
  g_autoptr (SwoopScene) copy = swoop_scene_copy (draft);

  return swoop_scene_tree_new (copy);
}

static guint32
find_common_group (const SwoopSceneTree *tree, const SwoopSelection *items)
{
  int common = tree->rows[swoop_scene_tree_find (tree, swoop_selection_item (items, 0)->id)].parent;

  for (guint i = 1; i < items->items->len; i++)
    {
      guint row = (guint) swoop_scene_tree_find (tree, swoop_selection_item (items, i)->id);

      while (common >= 0 && !swoop_scene_tree_is_within (tree, row, (guint) common))
        common = tree->rows[common].parent;
    }
  return common < 0 ? 0 : tree->rows[common].item->id;
}

gboolean
swoop_can_group (const SwoopScene *scene, const SwoopSelection *selection)
{
  return selection->items->len > swoop_selection_count (selection, SWOOP_ITEM_MARKER);
}

guint32
swoop_group_items (SwoopScene *draft, const SwoopSelection *selection)
{
  g_autoptr (SwoopSceneTree) tree = snapshot_tree (draft);
  g_autoptr (SwoopSelection) moving = list_moving (tree, selection);
  SwoopItemInfo *group;

  if (moving->items->len == 0)
    return 0;
  /* Translators: the name of a new group. */
  group = swoop_item_new (SWOOP_ITEM_GROUP, swoop_scene_unique_name (draft->groups, C_ ("name", "Group")));
  group->group_id = find_common_group (tree, moving);
  g_ptr_array_add (draft->groups, group);
  set_group (draft, moving, group->id);
  return group->id;
}

static GHashTable *
find_dissolving (const SwoopScene *scene, const SwoopSelection *selection)
{
  GHashTable *ids = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < scene->groups->len; i++)
    {
      const SwoopItemInfo *group = &swoop_scene_group (scene, i)->info;

      if (swoop_selection_has (selection, group->id) && !swoop_scene_is_locked (scene, group))
        g_hash_table_add (ids, GUINT_TO_POINTER (group->id));
    }
  return ids;
}

gboolean
swoop_can_ungroup (const SwoopScene *scene, const SwoopSelection *selection)
{
  g_autoptr (GHashTable) dissolving = find_dissolving (scene, selection);

  return g_hash_table_size (dissolving) > 0;
}

static gboolean
is_among (GHashTable *ids, guint32 id)
{
  return g_hash_table_contains (ids, GUINT_TO_POINTER (id));
}

static void
leave_dissolving (SwoopScene *draft, const SwoopSceneTree *tree, const SwoopTreeRow *row,
                  GHashTable *dissolving)
{
  SwoopItemInfo *item = swoop_scene_touch_item (draft, row->kind, row->index);

  while (is_among (dissolving, item->group_id))
    {
      row = &tree->rows[row->parent];
      item->hidden |= row->item->hidden;
      item->group_id = row->item->group_id;
    }
}

SwoopSelection *
swoop_ungroup_items (SwoopScene *draft, const SwoopSelection *selection, guint *detached)
{
  g_autoptr (GHashTable) dissolving = find_dissolving (draft, selection);
  guint count = swoop_detach_instances_of (draft, dissolving);
  g_autoptr (SwoopSceneTree) tree = snapshot_tree (draft);
  SwoopSelection *freed = swoop_selection_new ();

  for (const SwoopTreeRow *row = tree->rows; row < tree->rows + tree->count; row++)
    if (is_among (dissolving, row->item->group_id) && !is_among (dissolving, row->item->id))
      {
        leave_dissolving (draft, tree, row, dissolving);
        swoop_selection_add (freed, get_row_item (row));
      }
  for (guint i = draft->groups->len; i-- > 0;)
    if (is_among (dissolving, swoop_scene_group (draft, i)->info.id))
      g_ptr_array_remove_index (draft->groups, i);
  if (detached != NULL)
    *detached = count;
  return freed;
}

static gboolean
makes_circle (const SwoopScene *scene, const SwoopSelection *moving, guint32 group_id)
{
  g_autoptr (SwoopScene) trial = swoop_scene_copy (scene);
  g_autoptr (SwoopItemGraph) graph = NULL;
  g_autoptr (GArray) circle = NULL;

  set_group (trial, moving, group_id);
  graph = swoop_item_graph_new (trial);
  circle = swoop_item_graph_find_circle (graph);
  return circle != NULL;
}

gboolean
swoop_can_move_items_to (const SwoopScene *scene, const SwoopSelection *selection, guint32 group_id)
{
  g_autoptr (SwoopSelection) outermost = swoop_selection_get_outermost (scene, selection);

  return outermost->items->len > 0 && !makes_circle (scene, outermost, group_id);
}

void
swoop_move_items_to (SwoopScene *draft, const SwoopSelection *selection, guint32 group_id)
{
  g_autoptr (SwoopSceneTree) tree = snapshot_tree (draft);
  g_autoptr (SwoopSelection) moving = list_moving (tree, selection);

  if (!makes_circle (draft, moving, group_id))
    set_group (draft, moving, group_id);
}
