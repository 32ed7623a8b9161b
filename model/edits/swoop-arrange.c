#include "model/edits/swoop-arrange.h"

#include "model/edits/swoop-carried.h"
#include "model/edits/swoop-draft.h"
#include "model/edits/swoop-group-edits.h"
#include "model/edits/swoop-handles.h"
#include "model/edits/swoop-instance-transform.h"
#include "model/edits/swoop-item-bounds.h"
#include "model/edits/swoop-movables.h"

static void
transform_node (SwoopNode *node, const cairo_matrix_t *matrix)
{
  node->position = swoop_transform_point (matrix, node->position);
  node->in = swoop_transform_vector (matrix, node->in);
  node->out = swoop_transform_vector (matrix, node->out);
  node->radius = swoop_transform_length (matrix, node->radius);
}

static void
transform_actor_at (SwoopScene *draft, guint index, const SwoopPath *path, const cairo_matrix_t *matrix,
                    SwoopUnturned *unturned)
{
  g_autoptr (SwoopActor) actor = swoop_actor_copy (swoop_scene_actor (draft, index));
  SwoopUnturned own = swoop_transform_actor (actor, path, matrix);

  *unturned = MAX (*unturned, own);
  if (swoop_actor_equal (actor, swoop_scene_actor (draft, index)))
    return;
  swoop_actor_unref (g_ptr_array_index (draft->actors, index));
  g_ptr_array_index (draft->actors, index) = g_steal_pointer (&actor);
}

static void
transform_followers (SwoopScene *draft, const SwoopPath *path, const cairo_matrix_t *matrix,
                     SwoopUnturned *unturned)
{
  for (guint i = 0; i < draft->actors->len && path->nodes->len > 0; i++)
    if (swoop_scene_actor (draft, i)->path_id == path->info.id)
      transform_actor_at (draft, i, path, matrix, unturned);
}

/* Moves the selected actors of the path at @index to a copy of it, if others follow it too. Returns the index
 * of the path that they are then on. */
static guint
part_from_others (SwoopScene *draft, guint index, const SwoopSelection *selection)
{
  guint32 id = swoop_scene_path (draft, index)->info.id;
  gboolean shared = FALSE;
  SwoopPath *own;

  for (guint i = 0; i < draft->actors->len; i++)
    shared |= swoop_scene_actor (draft, i)->path_id == id &&
              !swoop_item_is_chosen (draft, &swoop_scene_actor (draft, i)->info, selection);
  if (!shared)
    return index;
  own = swoop_path_clone (swoop_scene_path (draft, index));
  own->info.name = swoop_scene_unique_name (draft->paths, own->info.name);
  g_ptr_array_add (draft->paths, own);
  for (guint i = 0; i < draft->actors->len; i++)
    if (swoop_scene_actor (draft, i)->path_id == id &&
        swoop_item_is_chosen (draft, &swoop_scene_actor (draft, i)->info, selection))
      {
        own->info.group_id = swoop_scene_actor (draft, i)->info.group_id;
        swoop_touch_actor_at (draft, i)->path_id = own->info.id;
      }
  return draft->paths->len - 1;
}

/* A smooth node beside a line has one handle, which must turn with the line. */
static void
follow_line (SwoopPath *path, guint index)
{
  const SwoopNode *node = swoop_path_node (path, index);

  if (node->kind == SWOOP_NODE_SMOOTH && swoop_node_is_inner (path, index) &&
      swoop_path_get_segment (path, index).straight !=
          swoop_path_get_segment (path, index + path->nodes->len - 1).straight &&
      !swoop_node_is_tangent (path, index))
    swoop_apply_node_kind (path, index, SWOOP_NODE_SMOOTH);
}

/* Each item moves by its entry in @own, or without that table by @common. */
typedef struct
{
  const cairo_matrix_t *common;
  GHashTable *own;
} Moves;

static const cairo_matrix_t *
get_move (const Moves *moves, guint32 id)
{
  return moves->own ? g_hash_table_lookup (moves->own, GUINT_TO_POINTER (id)) : moves->common;
}

void
swoop_transform_path (SwoopPath *path, const cairo_matrix_t *matrix)
{
  for (guint i = 0; i < path->nodes->len; i++)
    transform_node (swoop_path_node (path, i), matrix);
  for (guint i = 0; i < path->nodes->len; i++)
    if (!swoop_matrix_is_shift (matrix))
      swoop_update_auto_node (path, i);
}

static void
move_nodes (SwoopPath *path, const SwoopSelection *selection, const Moves *moves)
{
  guint count = path->nodes->len;

  for (guint i = 0; i < count; i++)
    if (swoop_selection_has (selection, swoop_path_node (path, i)->id))
      transform_node (swoop_path_node (path, i), get_move (moves, swoop_path_node (path, i)->id));
  for (guint i = 0; i < count; i++)
    if (swoop_selection_has (selection, swoop_path_node (path, i)->id))
      {
        swoop_update_auto_nodes_around (path, i);
        for (guint near = i + count - 1; near <= i + count + 1; near++)
          follow_line (path, near % count);
      }
}

static gboolean
changes_nothing (const cairo_matrix_t *matrix)
{
  return swoop_matrix_is_shift (matrix) && fabs (matrix->x0) < 1e-9 && fabs (matrix->y0) < 1e-9;
}

/* The scene before any of it has moved, and what is to move. */
typedef struct
{
  const SwoopSceneTree *tree;
  const SwoopSelection *chosen;
  const SwoopSelection *selection; /* also with the paths that chosen actors bring */
  const SwoopSelection *carried;   /* or NULL */
  const Moves *moves;
} Plan;

/* How @item is to move as a whole, or NULL. */
static const cairo_matrix_t *
foresee_move (const Plan *plan, SwoopItemKind kind, const SwoopItemInfo *item)
{
  const SwoopScene *scene = plan->tree->scene;
  guint32 path_id = kind == SWOOP_ITEM_ACTOR ? ((const SwoopActor *) item)->path_id : 0;

  if (path_id == 0)
    return swoop_item_is_chosen (scene, item, plan->selection) ? get_move (plan->moves, item->id) : NULL;
  if (!swoop_selection_has (plan->chosen, path_id) && !swoop_item_is_chosen (scene, item, plan->chosen))
    return NULL;
  return foresee_move (plan, SWOOP_ITEM_PATH,
                       plan->tree->rows[swoop_scene_tree_find (plan->tree, path_id)].item);
}

/* NULL unless everything in it that plays is to move. */
static const cairo_matrix_t *
foresee_source_move (const Plan *plan, guint32 source_id)
{
  const SwoopTreeRow *source = &plan->tree->rows[swoop_scene_tree_find (plan->tree, source_id)];
  const cairo_matrix_t *found = NULL;

  for (const SwoopTreeRow *row = source; row < plan->tree->rows + source->end; row++)
    {
      const cairo_matrix_t *matrix =
          row->kind == SWOOP_ITEM_GROUP ? NULL : foresee_move (plan, row->kind, row->item);

      if (plan->carried != NULL && swoop_selection_has (plan->carried, row->item->id))
        continue;
      if (matrix != NULL)
        found = matrix;
      else if (row->kind == SWOOP_ITEM_ACTOR || row->kind == SWOOP_ITEM_INSTANCE)
        return NULL;
    }
  return found;
}

/* An instance follows its source, so it is given only what that is not. */
static SwoopUnturned
move_instances (SwoopScene *draft, Plan plan)
{
  g_autoptr (SwoopScene) before = swoop_scene_copy (draft);
  g_autoptr (SwoopSceneTree) tree = swoop_scene_tree_new (before);
  SwoopUnturned unturned = SWOOP_UNTURNED_NOTHING;

  plan.tree = tree;
  for (guint i = 0; i < before->instances->len; i++)
    {
      const SwoopInstance *old = swoop_scene_instance (before, i);
      const cairo_matrix_t *matrix = foresee_move (&plan, SWOOP_ITEM_INSTANCE, &old->info);
      SwoopBox box = matrix ? swoop_bound_item (tree, old->source_id) : SWOOP_BOX_EMPTY;
      SwoopUnturned own;

      if (swoop_box_is_empty (box))
        continue;
      own = swoop_transform_instance (
          (SwoopInstance *) swoop_scene_touch_item (draft, SWOOP_ITEM_INSTANCE, i), swoop_box_centre (box),
          matrix, foresee_source_move (&plan, old->source_id));
      unturned = MAX (unturned, own);
    }
  return unturned;
}

static SwoopUnturned
move_selection (SwoopScene *draft, const SwoopSelection *given, const Moves *moves)
{
  g_autoptr (SwoopSelection) carried = swoop_list_carried_items (draft, given);
  g_autoptr (SwoopSelection) chosen = carried ? swoop_selection_drop_carried (draft, given, carried)
                                              : swoop_selection_add_moves (draft, given);
  g_autoptr (SwoopSelection) selection = swoop_selection_add_paths (draft, carried ? chosen : given);
  SwoopUnturned unturned = SWOOP_UNTURNED_NOTHING;
  guint path_count = draft->paths->len;

  if (swoop_selection_count (chosen, SWOOP_ITEM_INSTANCE) > 0)
    unturned = move_instances (draft, (Plan){ NULL, chosen, selection, carried, moves });
  for (guint i = 0; i < path_count; i++)
    {
      const SwoopPath *path = swoop_scene_path (draft, i);
      const cairo_matrix_t *matrix = get_move (moves, path->info.id);

      if (!swoop_path_is_editable (draft, path, selection) || path->nodes->len == 0)
        continue;
      if (!swoop_selection_has (selection, path->info.id))
        {
          if (matrix != NULL && swoop_count_selected_nodes (path, selection) == path->nodes->len)
            transform_followers (draft, path, matrix, &unturned);
          move_nodes (swoop_touch_path_at (draft, i), selection, moves);
        }
      else if (!changes_nothing (matrix))
        {
          guint index = swoop_selection_has (chosen, path->info.id) ? i : part_from_others (draft, i, chosen);

          transform_followers (draft, swoop_scene_path (draft, index), matrix, &unturned);
          swoop_transform_path (swoop_touch_path_at (draft, index), matrix);
        }
    }
  for (guint i = 0; i < draft->actors->len; i++)
    if (swoop_scene_actor (draft, i)->path_id == 0 &&
        swoop_item_is_chosen (draft, &swoop_scene_actor (draft, i)->info, selection))
      transform_actor_at (draft, i, NULL, get_move (moves, swoop_scene_actor (draft, i)->info.id), &unturned);
  return unturned;
}

SwoopUnturned
swoop_transform_selection (SwoopScene *draft, const SwoopSelection *selection, const cairo_matrix_t *matrix)
{
  return move_selection (draft, selection, &(Moves){ matrix, NULL });
}

SwoopUnturned
swoop_transform_each (SwoopScene *draft, const SwoopSelection *selection, GHashTable *matrices)
{
  return move_selection (draft, selection, &(Moves){ NULL, matrices });
}
