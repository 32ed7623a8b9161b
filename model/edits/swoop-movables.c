#include "model/edits/swoop-movables.h"

#include "model/edits/swoop-arrange.h"
#include "model/edits/swoop-draft.h"
#include "model/edits/swoop-group-edits.h"
#include "model/edits/swoop-item-bounds.h"
#include "model/scene/swoop-moves.h"

/* A move with no place stays where the actor is, and one with a parent of its own stays on that. */
static gboolean
goes_with (const SwoopActor *move, const SwoopActor *owner)
{
  return move->owner_id == owner->info.id && !swoop_move_has_no_place (move) &&
         (!move->gives.parent || move->parent.actor_id == owner->parent.actor_id);
}

SwoopSelection *
swoop_selection_add_moves (const SwoopScene *scene, const SwoopSelection *selection)
{
  SwoopSelection *wider = swoop_selection_add_members (scene, selection);
  const SwoopActor *owner = NULL;

  for (guint i = 0; i < scene->actors->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (scene, i);

      if (!swoop_actor_is_move (actor))
        owner = actor;
      else if (owner != NULL && goes_with (actor, owner) &&
               swoop_item_is_chosen (scene, &owner->info, wider) &&
               swoop_selection_count (selection, SWOOP_ITEM_NODE) == 0)
        swoop_selection_add (wider, swoop_whole_item (SWOOP_ITEM_ACTOR, actor->info.id));
    }
  return wider;
}

/* Where some of a path's nodes are selected, they are what is meant. */
SwoopSelection *
swoop_selection_add_paths (const SwoopScene *scene, const SwoopSelection *selection)
{
  SwoopSelection *wider = swoop_selection_add_moves (scene, selection);

  for (guint i = 0; i < scene->actors->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (scene, i);

      if (actor->path_id != 0 && swoop_item_is_chosen (scene, &actor->info, wider) &&
          !swoop_selection_touches (wider, actor->path_id))
        swoop_selection_add (wider, swoop_whole_item (SWOOP_ITEM_PATH, actor->path_id));
    }
  return wider;
}

static void
add_movable (GArray *movables, guint32 id, SwoopBox box)
{
  if (!swoop_box_is_empty (box))
    g_array_append_vals (movables, &(SwoopMovable){ id, id, id, box }, 1);
}

static void
add_path_or_nodes (GArray *movables, const SwoopPath *path, const SwoopSelection *selection)
{
  if (swoop_selection_has (selection, path->info.id))
    {
      add_movable (movables, path->info.id, swoop_path_get_outline (path)->bounds);
      return;
    }
  for (guint i = 0; i < path->nodes->len; i++)
    {
      const SwoopNode *node = swoop_path_node (path, i);

      if (swoop_selection_has (selection, node->id))
        g_array_append_vals (
            movables,
            &(SwoopMovable){ node->id, path->info.id, node->id, { node->position, node->position } }, 1);
    }
}

/* 0 unless it is inside a selected group, or is one of the moves of a selected actor. */
static guint32
find_unit (const SwoopSceneTree *tree, guint row, const SwoopSelection *selection)
{
  guint owner = tree->rows[row].owner >= 0 ? (guint) tree->rows[row].owner : row;
  gboolean has_moves = owner + 1 < tree->count && tree->rows[owner + 1].owner == (int) owner;
  guint32 unit = 0;

  if (has_moves && swoop_selection_has (selection, tree->rows[owner].item->id))
    unit = tree->rows[owner].item->id;
  for (int group = tree->rows[row].parent; group >= 0; group = tree->rows[group].parent)
    if (swoop_selection_has (selection, tree->rows[group].item->id))
      unit = tree->rows[group].item->id;
  return unit;
}

/* Maps ids to their units'. A path that an actor brings goes with that actor's group. */
static GHashTable *
find_units (const SwoopSceneTree *tree, const SwoopSelection *selection)
{
  GHashTable *units = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < tree->count; i++)
    {
      const SwoopTreeRow *row = &tree->rows[i];
      guint32 unit = find_unit (tree, i, selection);
      guint32 path_id = row->kind == SWOOP_ITEM_ACTOR ? ((const SwoopActor *) row->item)->path_id : 0;

      if (unit == 0)
        continue;
      g_hash_table_insert (units, GUINT_TO_POINTER (row->item->id), GUINT_TO_POINTER (unit));
      if (path_id != 0 && !g_hash_table_contains (units, GUINT_TO_POINTER (path_id)))
        g_hash_table_insert (units, GUINT_TO_POINTER (path_id), GUINT_TO_POINTER (unit));
    }
  return units;
}

static void
add_instances_and_units (GArray *movables, const SwoopScene *scene, const SwoopSelection *selection)
{
  g_autoptr (SwoopSceneTree) tree = swoop_scene_tree_new (scene);
  g_autoptr (GHashTable) units = find_units (tree, selection);

  for (guint i = 0; i < scene->instances->len; i++)
    {
      const SwoopItemInfo *instance = &swoop_scene_instance (scene, i)->info;

      if (swoop_item_is_chosen (scene, instance, selection))
        add_movable (movables, instance->id, swoop_bound_item (tree, instance->id));
    }
  for (guint i = 0; i < movables->len; i++)
    {
      SwoopMovable *movable = &g_array_index (movables, SwoopMovable, i);
      gpointer unit = g_hash_table_lookup (units, GUINT_TO_POINTER (movable->id));

      if (unit != NULL)
        movable->unit_id = GPOINTER_TO_UINT (unit);
    }
}

static gboolean
has_move (const SwoopScene *scene, const SwoopSelection *selection)
{
  for (guint i = 0; i < scene->actors->len; i++)
    if (swoop_actor_is_move (swoop_scene_actor (scene, i)) &&
        swoop_selection_has (selection, swoop_scene_actor (scene, i)->info.id))
      return TRUE;
  return FALSE;
}

GArray *
swoop_list_movables (const SwoopScene *scene, const SwoopSelection *selection)
{
  g_autoptr (SwoopSelection) wider = swoop_selection_add_paths (scene, selection);
  GArray *movables = g_array_new (FALSE, FALSE, sizeof (SwoopMovable));

  for (guint i = 0; i < scene->paths->len; i++)
    {
      const SwoopPath *path = swoop_scene_path (scene, i);

      if (swoop_path_is_editable (scene, path, wider) && path->nodes->len > 0)
        add_path_or_nodes (movables, path, wider);
    }
  for (guint i = 0; i < scene->actors->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (scene, i);

      if (actor->path_id == 0 && swoop_item_is_chosen (scene, &actor->info, wider))
        add_movable (movables, actor->info.id, swoop_bound_offsets (actor));
    }
  if (swoop_selection_count (wider, SWOOP_ITEM_GROUP) > 0 ||
      swoop_selection_count (wider, SWOOP_ITEM_INSTANCE) > 0 || has_move (scene, wider))
    add_instances_and_units (movables, scene, wider);
  return movables;
}

/* Closer than the image of its own box, if @matrix turns it. */
static SwoopBox
bound_mapped_path (const SwoopPath *path, const cairo_matrix_t *matrix)
{
  const SwoopOutline *outline = swoop_path_get_outline (path);
  g_autoptr (SwoopOutline) mapped =
      swoop_outline_new (swoop_matrix_map_point (matrix, outline->start), FALSE);

  swoop_outline_mark_node (mapped);
  for (guint i = 0; i < outline->segments->len; i++)
    {
      SwoopSegment segment = g_array_index (outline->segments, SwoopSegment, i);

      for (guint p = 0; p < G_N_ELEMENTS (segment.cubic.p); p++)
        segment.cubic.p[p] = swoop_matrix_map_point (matrix, segment.cubic.p[p]);
      swoop_outline_add_segment (mapped, &segment);
    }
  return mapped->bounds;
}

GArray *
swoop_list_movables_in (const SwoopScene *scene, const SwoopSelection *selection, GHashTable *spaces,
                        const SwoopSpace *frame)
{
  GArray *movables = swoop_list_movables (scene, selection);

  for (guint i = 0; i < movables->len && spaces != NULL; i++)
    {
      SwoopMovable *movable = &g_array_index (movables, SwoopMovable, i);
      cairo_matrix_t matrix =
          swoop_space_get_conversion (swoop_spaces_find (spaces, movable->owner_id), frame);
      const SwoopPath *turned =
          matrix.xy != 0 || matrix.yx != 0 ? swoop_scene_find_path (scene, movable->id) : NULL;

      movable->box =
          turned ? bound_mapped_path (turned, &matrix) : swoop_matrix_map_box (&matrix, movable->box);
    }
  return movables;
}

GArray *
swoop_merge_movables (const GArray *movables)
{
  g_autoptr (GHashTable) groups = g_hash_table_new (NULL, NULL); /* from an id to its index + 1 */
  GArray *units = g_array_new (FALSE, FALSE, sizeof (SwoopMovable));

  for (guint i = 0; i < movables->len; i++)
    {
      const SwoopMovable *part = &g_array_index (movables, SwoopMovable, i);
      guint known = GPOINTER_TO_UINT (g_hash_table_lookup (groups, GUINT_TO_POINTER (part->unit_id)));

      if (known > 0)
        {
          SwoopMovable *unit = &g_array_index (units, SwoopMovable, known - 1);

          unit->box = swoop_box_union (unit->box, part->box);
          continue;
        }
      add_movable (units, part->unit_id, part->box);
      if (part->owner_id == part->id || part->unit_id != part->id)
        g_hash_table_insert (groups, GUINT_TO_POINTER (part->unit_id), GUINT_TO_POINTER (units->len));
    }
  return units;
}

SwoopBox
swoop_bound_movables (const GArray *movables)
{
  SwoopBox box = SWOOP_BOX_EMPTY;

  for (guint i = 0; i < movables->len; i++)
    box = swoop_box_union (box, g_array_index (movables, SwoopMovable, i).box);
  return box;
}

SwoopBox
swoop_selection_bounds (const SwoopScene *scene, const SwoopSelection *selection)
{
  g_autoptr (GArray) movables = swoop_list_movables (scene, selection);

  return swoop_bound_movables (movables);
}

guint
swoop_count_movables (const SwoopScene *scene, const SwoopSelection *selection)
{
  g_autoptr (GArray) movables = swoop_list_movables (scene, selection);
  g_autoptr (GArray) units = swoop_merge_movables (movables);

  return units->len;
}
