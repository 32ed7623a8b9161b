#include "edits/swoop-arrange.h"

#include "edits/swoop-draft.h"
#include "edits/swoop-handles.h"

/* A path, node or actor that can move. */
typedef struct
{
  guint32 id;
  SwoopBox box;
  cairo_matrix_t matrix;
} Movable;

static gboolean
can_move_actor (const SwoopActor *actor, const SwoopSelection *selection)
{
  return actor->path_id == 0 && !actor->label.locked && swoop_selection_has (selection, actor->label.id);
}

static void
add_movable (GArray *items, guint32 id, SwoopVec min, SwoopVec max)
{
  g_array_append_vals (items, &(Movable){ id, { min, max } }, 1);
}

static GArray *
list_movables (const SwoopScene *scene, const SwoopSelection *selection)
{
  GArray *items = g_array_new (FALSE, FALSE, sizeof (Movable));

  for (guint i = 0; i < scene->paths->len; i++)
    {
      const SwoopPath *path = swoop_scene_path (scene, i);

      if (!swoop_path_is_editable (path, selection) || path->nodes->len == 0)
        continue;
      if (swoop_selection_has (selection, path->label.id))
        add_movable (items, path->label.id, swoop_path_get_outline (path)->bounds.min,
                     swoop_path_get_outline (path)->bounds.max);
      else
        for (guint n = 0; n < path->nodes->len; n++)
          if (swoop_selection_has (selection, swoop_path_node (path, n)->id))
            add_movable (items, swoop_path_node (path, n)->id, swoop_path_node (path, n)->position,
                         swoop_path_node (path, n)->position);
    }
  for (guint i = 0; i < scene->actors->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (scene, i);

      if (can_move_actor (actor, selection))
        add_movable (items, actor->label.id, actor->position, actor->position);
    }
  return items;
}

static SwoopBox
bound_movables (const GArray *items)
{
  SwoopBox box = SWOOP_BOX_EMPTY;

  for (guint i = 0; i < items->len; i++)
    box = swoop_box_union (box, g_array_index (items, Movable, i).box);
  return box;
}

SwoopBox
swoop_selection_bounds (const SwoopScene *scene, const SwoopSelection *selection)
{
  g_autoptr (GArray) items = list_movables (scene, selection);

  return bound_movables (items);
}

/* A coordinate that does not move keeps all its digits. */
static SwoopVec
transform (const cairo_matrix_t *matrix, SwoopVec old, gboolean is_point)
{
  SwoopVec v = old;

  (is_point ? cairo_matrix_transform_point : cairo_matrix_transform_distance) (matrix, &v.x, &v.y);
  return swoop_vec (v.x == old.x ? old.x : swoop_round_coordinate (v.x),
                    v.y == old.y ? old.y : swoop_round_coordinate (v.y));
}

static void
transform_node (SwoopNode *node, const cairo_matrix_t *matrix)
{
  double scale = sqrt (fabs (matrix->xx * matrix->yy - matrix->xy * matrix->yx));

  node->position = transform (matrix, node->position, TRUE);
  node->in = transform (matrix, node->in, FALSE);
  node->out = transform (matrix, node->out, FALSE);
  if (scale != 1)
    node->radius = swoop_round_coordinate (node->radius * scale);
}

static double
transform_angle (const cairo_matrix_t *matrix, double angle)
{
  SwoopVec direction = swoop_vec_from_angle (angle);
  double turned;

  cairo_matrix_transform_distance (matrix, &direction.x, &direction.y);
  turned = swoop_round_coordinate (swoop_vec_angle (direction));
  if (swoop_vec_is_zero (direction) || fabs (remainder (turned - angle, 360)) < 1e-6)
    return angle;
  return turned == -180 ? 180 : turned;
}

/* The mirror axis stays upright, through its point that was level with @centre. */
static void
transform_actor (SwoopActor *actor, const cairo_matrix_t *matrix, SwoopVec centre)
{
  SwoopCopies *copies = &actor->copies;

  for (guint i = 0; i < actor->keys->len; i++)
    if (swoop_actor_key (actor, i)->faces)
      swoop_actor_key (actor, i)->face = transform_angle (matrix, swoop_actor_key (actor, i)->face);
  for (guint i = 0; i < copies->slots->len; i++)
    g_array_index (copies->slots, SwoopVec, i) =
        transform (matrix, g_array_index (copies->slots, SwoopVec, i), TRUE);
  copies->offset = transform (matrix, copies->offset, FALSE);
  if (copies->mirrored)
    copies->mirror = transform (matrix, swoop_vec (copies->mirror, centre.y), TRUE).x;
}

static void
transform_followers (SwoopScene *draft, const SwoopPath *path, const cairo_matrix_t *matrix)
{
  for (guint i = 0; i < draft->actors->len && path->nodes->len > 0; i++)
    if (swoop_scene_actor (draft, i)->path_id == path->label.id)
      {
        g_autoptr (SwoopActor) actor = swoop_actor_copy (swoop_scene_actor (draft, i));

        transform_actor (actor, matrix,
                         actor->copies.mirrored ? swoop_box_centre (swoop_path_get_outline (path)->bounds)
                                                : swoop_vec (0, 0));
        if (!swoop_actor_equal (actor, swoop_scene_actor (draft, i)))
          {
            swoop_actor_unref (g_ptr_array_index (draft->actors, i));
            g_ptr_array_index (draft->actors, i) = g_steal_pointer (&actor);
          }
      }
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

static void
move_path (SwoopPath *path, const cairo_matrix_t *matrix)
{
  for (guint i = 0; i < path->nodes->len; i++)
    transform_node (swoop_path_node (path, i), matrix);
  for (guint i = 0; i < path->nodes->len; i++)
    if (matrix->xx != 1 || matrix->yy != 1 || matrix->xy != 0 || matrix->yx != 0)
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

static void
move_selection (SwoopScene *draft, const SwoopSelection *selection, const Moves *moves)
{
  for (guint i = 0; i < draft->paths->len; i++)
    {
      const SwoopPath *path = swoop_scene_path (draft, i);
      guint32 id = path->label.id;

      if (!swoop_path_is_editable (path, selection))
        continue;
      if (swoop_selection_has (selection, id) ||
          (moves->own == NULL && swoop_count_selected_nodes (path, selection) == path->nodes->len))
        transform_followers (draft, path, get_move (moves, id));
      if (swoop_selection_has (selection, id))
        move_path (swoop_touch_path_at (draft, i), get_move (moves, id));
      else
        move_nodes (swoop_touch_path_at (draft, i), selection, moves);
    }
  for (guint i = 0; i < draft->actors->len; i++)
    if (can_move_actor (swoop_scene_actor (draft, i), selection))
      {
        SwoopActor *actor = swoop_touch_actor_at (draft, i);

        transform_actor (actor, get_move (moves, actor->label.id), actor->position);
        actor->position = transform (get_move (moves, actor->label.id), actor->position, TRUE);
      }
}

void
swoop_transform_selection (SwoopScene *draft, const SwoopSelection *selection, const cairo_matrix_t *matrix)
{
  move_selection (draft, selection, &(Moves){ matrix, NULL });
}

static double
get_edge (SwoopBox box, SwoopAxis axis, double edge)
{
  return axis == SWOOP_AXIS_X ? swoop_lerp (box.min.x, box.max.x, edge)
                              : swoop_lerp (box.min.y, box.max.y, edge);
}

/* Puts the items' edges at even steps from @first to @last. */
static void
line_up (SwoopScene *draft, const SwoopSelection *selection, GArray *items, SwoopAxis axis, double edge,
         double first, double last)
{
  g_autoptr (GHashTable) own = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < items->len; i++)
    {
      Movable *item = &g_array_index (items, Movable, i);
      double shift =
          swoop_lerp (first, last, i / fmax (items->len - 1, 1)) - get_edge (item->box, axis, edge);

      cairo_matrix_init_translate (&item->matrix, axis == SWOOP_AXIS_X ? shift : 0,
                                   axis == SWOOP_AXIS_Y ? shift : 0);
      g_hash_table_insert (own, GUINT_TO_POINTER (item->id), &item->matrix);
    }
  move_selection (draft, selection, &(Moves){ NULL, own });
}

void
swoop_align_selection (SwoopScene *draft, const SwoopSelection *selection, SwoopAxis axis, double edge)
{
  g_autoptr (GArray) items = list_movables (draft, selection);
  SwoopBox stage = { { 0, 0 }, { draft->stage.width, draft->stage.height } };
  double target = get_edge (items->len > 1 ? bound_movables (items) : stage, axis, edge);

  line_up (draft, selection, items, axis, edge, target, target);
}

static int
compare_centres (gconstpointer a, gconstpointer b, gpointer axis)
{
  double first = get_edge (((const Movable *) a)->box, *(SwoopAxis *) axis, 0.5),
         second = get_edge (((const Movable *) b)->box, *(SwoopAxis *) axis, 0.5);

  return (first > second) - (first < second);
}

void
swoop_distribute_selection (SwoopScene *draft, const SwoopSelection *selection, SwoopAxis axis)
{
  g_autoptr (GArray) items = list_movables (draft, selection);

  if (items->len < 3)
    return;
  g_array_sort_with_data (items, compare_centres, &axis);
  line_up (draft, selection, items, axis, 0.5, get_edge (g_array_index (items, Movable, 0).box, axis, 0.5),
           get_edge (g_array_index (items, Movable, items->len - 1).box, axis, 0.5));
}
