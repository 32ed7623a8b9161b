#include "model/edits/swoop-tree-order.h"

#include "model/scene/swoop-scene-tree.h"

/* The tree is that of a copy, since the draft is about to change. */
static SwoopSceneTree *
make_tree (const SwoopScene *draft)
{
  g_autoptr (SwoopScene) copy = swoop_scene_copy (draft);

  return swoop_scene_tree_new (copy);
}

/* The row after all that is listed under @row, a path's actors and an actor's moves included. */
static guint
find_end (const SwoopSceneTree *tree, guint row)
{
  guint end = tree->rows[row].end;

  while (end < tree->count && (tree->rows[end].beside == (int) row || tree->rows[end].owner == (int) row))
    end++;
  return end;
}

static gboolean
is_chosen (const SwoopSceneTree *tree, guint row, const SwoopSelection *selection)
{
  guint end = find_end (tree, row);

  if (swoop_selection_touches (selection, tree->rows[row].item->id))
    return TRUE;
  if (tree->rows[row].kind != SWOOP_ITEM_PATH || end == row + 1)
    return FALSE;
  for (guint actor = row + 1; actor < end; actor++)
    if (tree->rows[actor].owner < 0 && !swoop_selection_touches (selection, tree->rows[actor].item->id))
      return FALSE;
  return TRUE;
}

/* Adds the id of the row's item to @ids, and those of the actors that are listed under it. A move stands for
 * its owner, so that moves keep their order. */
static void
add_with_actors (GHashTable *ids, const SwoopSceneTree *tree, guint row)
{
  guint end = find_end (tree, row);

  for (guint at = row; at < end; at++)
    if (tree->rows[at].kind == SWOOP_ITEM_ACTOR)
      g_hash_table_add (
          ids, GUINT_TO_POINTER (swoop_actor_get_owner_id ((const SwoopActor *) tree->rows[at].item)));
    else if (at == row)
      g_hash_table_add (ids, GUINT_TO_POINTER (tree->rows[at].item->id));
}

static GHashTable *
find_moved (const SwoopSceneTree *tree, const SwoopSelection *selection)
{
  GHashTable *moved = g_hash_table_new (NULL, NULL);

  for (guint row = 0; row < tree->count; row++)
    if (is_chosen (tree, row, selection))
      add_with_actors (moved, tree, row);
  return moved;
}

static gboolean
is_among (const SwoopItemInfo *item, GHashTable *ids)
{
  return g_hash_table_contains (ids, GUINT_TO_POINTER (item->id));
}

/* Gathers the @moved items, in their order, in front of the one that is now at @index. */
static void
gather (GPtrArray *items, GHashTable *moved, guint index)
{
  g_autofree gpointer *old = g_memdup2 (items->pdata, items->len * sizeof (gpointer));
  guint next = 0;

  for (guint i = 0; i < index; i++)
    if (!is_among (old[i], moved))
      items->pdata[next++] = old[i];
  for (guint i = 0; i < items->len; i++)
    if (is_among (old[i], moved))
      items->pdata[next++] = old[i];
  for (guint i = index; i < items->len; i++)
    if (!is_among (old[i], moved))
      items->pdata[next++] = old[i];
}

static void
gather_beside (GPtrArray *items, GHashTable *moved, GHashTable *neighbours, gboolean after)
{
  for (guint step = 0; step < items->len; step++)
    {
      guint index = after ? items->len - 1 - step : step;

      if (is_among (items->pdata[index], neighbours))
        {
          gather (items, moved, after ? index + 1 : index);
          return;
        }
    }
}

static void
place (SwoopScene *draft, const SwoopSceneTree *tree, GHashTable *moved, guint neighbour, gboolean after)
{
  g_autoptr (GHashTable) neighbours = g_hash_table_new (NULL, NULL);

  add_with_actors (neighbours, tree, neighbour);
  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    gather_beside (draft->lists[kind], moved, neighbours, after);
}

void
swoop_order_beside (SwoopScene *draft, const SwoopSelection *selection, guint32 neighbour_id, gboolean after)
{
  g_autoptr (SwoopSceneTree) tree = make_tree (draft);
  g_autoptr (GHashTable) moved = find_moved (tree, selection);
  int neighbour = swoop_scene_tree_find (tree, neighbour_id);

  if (neighbour >= 0)
    place (draft, tree, moved, (guint) neighbour, after);
}

/* The next row of the same kind under the same group or path, or -1. */
static int
find_next (const SwoopSceneTree *tree, guint row)
{
  const SwoopTreeRow *own = &tree->rows[row];
  guint next = find_end (tree, row);

  if (own->owner >= 0 || next == tree->count || tree->rows[next].kind != own->kind ||
      tree->rows[next].parent != own->parent || tree->rows[next].beside != own->beside)
    return -1;
  return (int) next;
}

/* Adds the chosen rows from @row on to @run, and returns the neighbour that follows them, or -1. */
static int
follow_run (const SwoopSceneTree *tree, int row, const SwoopSelection *selection, GHashTable *run)
{
  for (; row >= 0 && is_chosen (tree, (guint) row, selection); row = find_next (tree, (guint) row))
    add_with_actors (run, tree, (guint) row);
  return row;
}

static void
step_up_past (SwoopScene *draft, const SwoopSceneTree *tree, guint row, const SwoopSelection *selection)
{
  g_autoptr (GHashTable) run = g_hash_table_new (NULL, NULL);

  follow_run (tree, find_next (tree, row), selection, run);
  if (g_hash_table_size (run) > 0)
    place (draft, tree, run, row, FALSE);
}

static void
step_down_from (SwoopScene *draft, const SwoopSceneTree *tree, guint row, const SwoopSelection *selection)
{
  g_autoptr (GHashTable) run = g_hash_table_new (NULL, NULL);
  int neighbour = follow_run (tree, (int) row, selection, run);

  if (neighbour >= 0)
    place (draft, tree, run, (guint) neighbour, TRUE);
}

/* A run of selected neighbours moves as one, and stops at the end. */
void
swoop_step_in_order (SwoopScene *draft, const SwoopSelection *selection, int way)
{
  g_autoptr (SwoopSceneTree) tree = make_tree (draft);
  g_autofree gboolean *continues_run = g_new0 (gboolean, tree->count);

  for (guint row = 0; row < tree->count; row++)
    {
      gboolean chosen = is_chosen (tree, row, selection);
      int next = find_next (tree, row);

      if (next >= 0)
        continues_run[next] = chosen;
      if (way < 0 && !chosen)
        step_up_past (draft, tree, row, selection);
      else if (way > 0 && chosen && !continues_run[row])
        step_down_from (draft, tree, row, selection);
    }
}

void
swoop_stack_actors (SwoopScene *draft, const SwoopSelection *selection, gboolean on_top)
{
  g_autoptr (SwoopSceneTree) tree = make_tree (draft);
  g_autoptr (GHashTable) moved = find_moved (tree, selection);

  gather (draft->actors, moved, on_top ? draft->actors->len : 0);
}
