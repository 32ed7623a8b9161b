/* Copy, paste and duplicate. */
#include "model/edits/swoop-arrange.h"
#include "model/edits/swoop-draft.h"
#include "model/edits/swoop-item-edits.h"
#include "model/edits/swoop-shared-templates.h"
#include "model/edits/swoop-stand-ins.h"
#include "model/scene/swoop-inheritance.h"
#include "model/scene/swoop-item-graph.h"
#include "model/scene/swoop-moves.h"

static gboolean
has_node (const SwoopPath *path, const SwoopSelection *selection, guint index)
{
  return swoop_selection_has (selection, swoop_path_node (path, index)->id);
}

static void
add_excerpt (SwoopScene *copied, SwoopPath *excerpt)
{
  excerpt->info.id = swoop_new_id ();
  excerpt->info.name = swoop_scene_unique_name (copied->paths, excerpt->info.name);
  g_ptr_array_add (copied->paths, excerpt);
}

static void
copy_node_runs (SwoopScene *copied, const SwoopPath *path, const SwoopSelection *selection)
{
  guint count = path->nodes->len;

  if (count > 0 && swoop_count_selected_nodes (path, selection) == count)
    {
      add_excerpt (copied, swoop_path_copy (path));
      return;
    }
  for (guint from = 0; from < count; from++)
    if (has_node (path, selection, from) &&
        ((from == 0 && !path->closed) || !has_node (path, selection, from + count - 1)))
      {
        guint to = from;

        while ((path->closed || to + 1 < count) && has_node (path, selection, to + 1))
          to++;
        add_excerpt (copied, swoop_path_slice (path, from, to));
      }
}

/* A group that an instance needs brings its members, which may need more. */
static void
add_needed (const SwoopItemGraph *graph, GHashTable *ids)
{
  guint count;

  do
    {
      count = g_hash_table_size (ids);
      swoop_item_graph_add_targets (graph, ids, SWOOP_REFERENCE_NEEDS | SWOOP_REFERENCE_BRINGS);
      swoop_item_graph_add_holders (graph, ids, SWOOP_REFERENCE_MEMBER);
    }
  while (g_hash_table_size (ids) > count);
}

/* The selected items and what belongs to them; with @whole, also what those need. */
static SwoopScene *
gather (const SwoopScene *scene, const SwoopSelection *selection, gboolean whole)
{
  g_autoptr (SwoopItemGraph) graph = swoop_item_graph_new (scene);
  g_autoptr (GHashTable) ids = g_hash_table_new (NULL, NULL);
  SwoopScene *copied = swoop_scene_new ();

  for (guint i = 0; i < selection->items->len; i++)
    g_hash_table_add (ids, GUINT_TO_POINTER (swoop_selection_item (selection, i)->id));
  swoop_item_graph_add_holders (graph, ids, SWOOP_REFERENCE_BELONGS);
  if (whole)
    add_needed (graph, ids);
  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    for (guint i = 0; i < scene->lists[kind]->len; i++)
      {
        const SwoopItemInfo *item = swoop_scene_item (scene, kind, i);

        if (g_hash_table_contains (ids, GUINT_TO_POINTER (item->id)))
          g_ptr_array_add (copied->lists[kind], swoop_item_ref (item));
      }
  for (guint i = 0; i < scene->paths->len; i++)
    {
      const SwoopPath *path = swoop_scene_path (scene, i);

      if (swoop_selection_touches (selection, path->info.id) &&
          !swoop_selection_has (selection, path->info.id))
        copy_node_runs (copied, path, selection);
    }
  return copied;
}

/* A move that is copied without its actor becomes one, named after both. */
static void
free_lone_moves (SwoopScene *copied, const SwoopScene *scene)
{
  for (guint i = 0; i < copied->actors->len; i++)
    {
      const SwoopActor *old = swoop_scene_actor (copied, i);
      g_autofree char *name = NULL;
      SwoopActor *move;

      if (!swoop_actor_is_move (old) || swoop_scene_find_actor (copied, old->owner_id) != NULL)
        continue;
      name = g_strjoin (" ", swoop_scene_find_owner (scene, old)->info.name, old->info.name, NULL);
      move = swoop_touch_actor_at (copied, i);
      move->info.name =
          swoop_scene_unique_name (copied->actors, swoop_scene_unique_name (scene->actors, name));
      swoop_move_leave_owner (move);
    }
}

static gboolean
selects_only_moves (const SwoopScene *scene, const SwoopSelection *selection)
{
  for (guint i = 0; i < selection->items->len; i++)
    {
      const SwoopActor *actor = swoop_scene_find_actor (scene, swoop_selection_item (selection, i)->id);

      if (actor == NULL || !swoop_actor_is_move (actor))
        return FALSE;
    }
  return TRUE;
}

/* The selected moves once more, as moves still, so that their actors get stand-ins. */
static void
add_spare_moves (SwoopScene *copied, const SwoopScene *scene, const SwoopSelection *selection)
{
  g_autoptr (GHashTable) new_ids = g_hash_table_new (NULL, NULL);
  guint first = copied->actors->len;

  for (guint i = 0; i < scene->actors->len; i++)
    {
      const SwoopActor *move = swoop_scene_actor (scene, i);
      SwoopActor *spare;

      if (!swoop_selection_has (selection, move->info.id))
        continue;
      spare = (SwoopActor *) swoop_item_clone (SWOOP_ITEM_ACTOR, &move->info);
      if (spare->then_id != spare->owner_id && !swoop_selection_has (selection, spare->then_id))
        spare->then_id = 0;
      g_hash_table_insert (new_ids, GUINT_TO_POINTER (move->info.id), GUINT_TO_POINTER (spare->info.id));
      g_ptr_array_add (copied->actors, spare);
    }
  for (guint i = first; i < copied->actors->len; i++)
    swoop_item_remap_references (SWOOP_ITEM_ACTOR, g_ptr_array_index (copied->actors, i), new_ids);
}

static gboolean
is_spare_move (SwoopItemKind kind, const SwoopItemInfo *item, const SwoopScene *copied)
{
  const SwoopActor *owner;

  if (kind != SWOOP_ITEM_ACTOR || !swoop_actor_is_move ((const SwoopActor *) item))
    return FALSE;
  owner = swoop_scene_find_actor (copied, ((const SwoopActor *) item)->owner_id);
  return owner != NULL && swoop_is_stand_in (kind, &owner->info);
}

SwoopScene *
swoop_copy_items (const SwoopScene *scene, const SwoopSelection *selection)
{
  g_autoptr (SwoopScene) copied = gather (scene, selection, TRUE);
  gboolean has_spares = selects_only_moves (scene, selection);

  free_lone_moves (copied, scene);
  if (has_spares)
    add_spare_moves (copied, scene, selection);
  swoop_add_stand_ins (copied, scene);
  swoop_scene_clear_lost_references (copied);
  if (has_spares)
    swoop_scene_inherit (copied);
  return swoop_scene_count_items (copied) > 0 ? g_steal_pointer (&copied) : NULL;
}

static const char *
choose_name (const SwoopScene *draft, SwoopItemKind kind, const SwoopItemInfo *item, const SwoopScene *copied)
{
  guint32 owner_id = kind == SWOOP_ITEM_ACTOR ? ((const SwoopActor *) item)->owner_id : 0;

  if (swoop_item_classes[kind]->names_may_repeat || swoop_scene_find_actor (copied, owner_id) != NULL)
    return item->name;
  if (owner_id != 0)
    return swoop_scene_unique_move_name (draft, owner_id, item->name);
  return swoop_scene_unique_name (draft->lists[kind], item->name);
}

/* Whether it is selected through its group or its actor. */
static gboolean
is_inside_copy (SwoopItemKind kind, const SwoopItemInfo *item, const SwoopScene *copied)
{
  if (kind == SWOOP_ITEM_ACTOR &&
      swoop_scene_find_actor (copied, ((const SwoopActor *) item)->owner_id) != NULL)
    return TRUE;
  return swoop_scene_find_group (copied, item->group_id) != NULL;
}

/* Maps the id of each stand-in to that of the actor that it stands for, or to 0. */
static GHashTable *
resolve_stand_ins (const SwoopScene *draft, const SwoopScene *copied)
{
  GHashTable *new_ids = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < copied->actors->len; i++)
    {
      const SwoopItemInfo *item = &swoop_scene_actor (copied, i)->info;

      if (swoop_is_stand_in (SWOOP_ITEM_ACTOR, item))
        g_hash_table_insert (new_ids, GUINT_TO_POINTER (item->id),
                             GUINT_TO_POINTER (swoop_find_stood_for (draft, item)));
    }
  return new_ids;
}

/* A child whose parent is not there keeps its time. */
static void
remap_clone (SwoopItemKind kind, SwoopItemInfo *clone, GHashTable *new_ids)
{
  swoop_item_remap_references (kind, clone, new_ids);
  if (kind == SWOOP_ITEM_ACTOR)
    swoop_actor_keep_orphans_start ((SwoopActor *) clone);
}

/* What is pasted is there to be seen and moved, so it is neither hidden nor locked. Returns its id. */
static guint32
add_clone (SwoopScene *draft, SwoopItemKind kind, const SwoopItemInfo *item, const SwoopScene *copied)
{
  SwoopItemInfo *clone = swoop_item_clone (kind, item);

  clone->name = choose_name (draft, kind, item, copied);
  clone->hidden = FALSE;
  clone->locked = FALSE;
  g_ptr_array_add (draft->lists[kind], clone);
  return clone->id;
}

/* What @new_ids maps already is in the draft, and is not added again. */
static SwoopSelection *
add_clones (SwoopScene *draft, const SwoopScene *copied, GHashTable *new_ids, SwoopVec offset)
{
  SwoopSelection *pasted = swoop_selection_new ();
  g_autoptr (SwoopSelection) moving = swoop_selection_new ();
  guint old_counts[SWOOP_N_ITEM_KINDS];
  cairo_matrix_t move;

  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    old_counts[kind] = draft->lists[kind]->len;
  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    for (guint i = 0; i < copied->lists[kind]->len; i++)
      {
        const SwoopItemInfo *item = swoop_scene_item (copied, kind, i);
        guint32 id;

        if (g_hash_table_contains (new_ids, GUINT_TO_POINTER (item->id)) ||
            is_spare_move (kind, item, copied))
          continue;
        id = add_clone (draft, kind, item, copied);
        g_hash_table_insert (new_ids, GUINT_TO_POINTER (item->id), GUINT_TO_POINTER (id));
        if (!is_inside_copy (kind, item, copied))
          swoop_selection_add (pasted, swoop_whole_item (kind, id));
        if (!swoop_item_is_carried (kind, item))
          swoop_selection_add (moving, swoop_whole_item (kind, id));
      }
  /* Only now, since an item may refer to one that comes after it. */
  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    for (guint i = old_counts[kind]; i < draft->lists[kind]->len; i++)
      remap_clone (kind, g_ptr_array_index (draft->lists[kind], i), new_ids);
  cairo_matrix_init_translate (&move, offset.x, offset.y);
  swoop_transform_selection (draft, moving, &move);
  return pasted;
}

SwoopSelection *
swoop_paste_items (SwoopScene *draft, const SwoopScene *copied, SwoopVec offset)
{
  g_autoptr (GHashTable) new_ids = resolve_stand_ins (draft, copied);

  swoop_share_templates (draft, copied, new_ids);
  return add_clones (draft, copied, new_ids, offset);
}

static SwoopSelection *
select_spare_moves (const SwoopScene *copied)
{
  SwoopSelection *spares = swoop_selection_new ();

  for (guint i = 0; i < copied->actors->len; i++)
    if (is_spare_move (SWOOP_ITEM_ACTOR, &swoop_scene_actor (copied, i)->info, copied))
      swoop_selection_add (spares,
                           swoop_whole_item (SWOOP_ITEM_ACTOR, swoop_scene_actor (copied, i)->info.id));
  return spares;
}

void
swoop_paste_moves (SwoopScene *draft, const SwoopScene *copied, guint32 actor_id, SwoopSelection *pasted)
{
  g_autoptr (SwoopSelection) spares = select_spare_moves (copied);
  g_autoptr (SwoopScene) moves = gather (copied, spares, TRUE);
  g_autoptr (GHashTable) new_ids = resolve_stand_ins (draft, copied);

  swoop_share_templates (draft, moves, new_ids);
  for (guint i = 0; i < moves->actors->len; i++)
    if (swoop_selection_has (spares, swoop_scene_actor (moves, i)->info.id))
      {
        SwoopActor *move = swoop_touch_actor_at (moves, i);

        g_hash_table_insert (new_ids, GUINT_TO_POINTER (move->owner_id), GUINT_TO_POINTER (actor_id));
        move->owner_id = actor_id;
      }
  swoop_selection_unref (add_clones (draft, moves, new_ids, swoop_vec (0, 0)));
  for (guint i = 0; i < spares->items->len; i++)
    {
      gpointer id = g_hash_table_lookup (new_ids, GUINT_TO_POINTER (swoop_selection_item (spares, i)->id));

      swoop_selection_add (pasted, swoop_whole_item (SWOOP_ITEM_ACTOR, GPOINTER_TO_UINT (id)));
    }
}

SwoopSelection *
swoop_duplicate_items (SwoopScene *draft, const SwoopSelection *selection, SwoopVec offset)
{
  g_autoptr (SwoopScene) copied = gather (draft, selection, FALSE);
  g_autoptr (GHashTable) new_ids = g_hash_table_new (NULL, NULL);

  return add_clones (draft, copied, new_ids, offset);
}
