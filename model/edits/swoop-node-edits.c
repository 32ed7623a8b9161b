#include "model/edits/swoop-node-edits.h"

#include "model/edits/swoop-draft.h"
#include "model/edits/swoop-handles.h"
#include "model/edits/swoop-places.h"

gboolean
swoop_path_hit (const SwoopPath *path, SwoopVec target, SwoopPathHit *hit)
{
  double least = INFINITY;

  for (guint i = 0; i < swoop_path_count_segments (path); i++)
    {
      SwoopCubic cubic = swoop_path_get_segment (path, i).cubic;
      SwoopBox hull = swoop_box_union (swoop_box_between (cubic.p[0], cubic.p[1]),
                                       swoop_box_between (cubic.p[2], cubic.p[3]));
      SwoopPathHit near = { i };

      if (!swoop_box_contains (swoop_box_grow (hull, least), target))
        continue;
      near.t = swoop_cubic_nearest (&cubic, 0, 1, target);
      near.point = swoop_cubic_point (&cubic, near.t);
      if (swoop_vec_distance (near.point, target) < least)
        {
          least = swoop_vec_distance (near.point, target);
          *hit = near;
        }
    }
  return least < INFINITY;
}

static gboolean
is_speck (const SwoopCubic *cubic)
{
  return swoop_cubic_estimate_length (cubic, 0, 1) < SWOOP_COINCIDENT;
}

guint32
swoop_insert_node (SwoopScene *draft, guint32 path_id, const SwoopPathHit *hit)
{
  g_autoptr (SwoopPath) old = swoop_path_ref (swoop_scene_find_path (draft, path_id));
  SwoopSegment segment = swoop_path_get_segment (old, hit->segment);
  SwoopCubic first = swoop_cubic_part (&segment.cubic, 0, hit->t),
             second = swoop_cubic_part (&segment.cubic, hit->t, 1);
  SwoopNode node = swoop_node (swoop_round_point (second.p[0]));
  SwoopPath *path;

  if (is_speck (&first) || is_speck (&second))
    return 0;
  path = swoop_scene_touch_path (draft, path_id);
  if (!segment.straight)
    {
      node.kind = SWOOP_NODE_SMOOTH;
      node.in = swoop_round_point (swoop_vec_sub (first.p[2], first.p[3]));
      node.out = swoop_round_point (swoop_vec_sub (second.p[1], second.p[0]));
      swoop_path_node (path, hit->segment)->out = swoop_round_point (swoop_vec_sub (first.p[1], first.p[0]));
      swoop_path_node (path, hit->segment + 1)->in =
          swoop_round_point (swoop_vec_sub (second.p[2], second.p[3]));
    }
  g_array_insert_val (path->nodes, hit->segment + 1, node);
  for (guint i = 0; i < 3; i++)
    swoop_settle_node_kind (path, (hit->segment + i) % path->nodes->len);
  swoop_renumber_places (draft, old, path);
  return node.id;
}

static void
extend_trip (SwoopActor *actor, gboolean at_start, double end)
{
  SwoopKey *first = swoop_actor_key (actor, 0);
  double old_end = at_start ? 1 : end - 1, new_end = at_start ? 0 : end;
  gboolean begins = first->at == old_end && (actor->keys->len > 1 || at_start);
  gboolean ends =
      swoop_actor_key (actor, actor->keys->len - 1)->at == old_end && (actor->keys->len > 1 || !at_start);

  if (begins)
    {
      /* No leg arrived at the first key, so whatever it says about one is stale. */
      first->pace = SWOOP_PACE_ACTOR;
      first->pace_value = 0;
      first->ease = (SwoopEase){ 0 };
      first->jump = (SwoopJump){ 0 };
      g_array_prepend_vals (actor->keys, (SwoopKey[]){ swoop_key (new_end) }, 1);
      actor->loop_from += actor->loop_from > 0;
    }
  if (ends)
    g_array_append_vals (actor->keys, (SwoopKey[]){ swoop_key (new_end) }, 1);
}

void
swoop_extend_path (SwoopScene *draft, guint32 path_id, gboolean at_start, SwoopNode node)
{
  g_autoptr (SwoopPath) old = swoop_path_ref (swoop_scene_find_path (draft, path_id));
  guint index = at_start ? 0 : old->nodes->len;
  SwoopPath *path;

  g_return_if_fail (!old->closed);
  path = swoop_scene_touch_path (draft, path_id);
  g_array_insert_val (path->nodes, index, node);
  swoop_update_auto_nodes_around (path, index);
  swoop_renumber_places (draft, old, path);
  for (guint i = 0; i < draft->actors->len && old->nodes->len > 0; i++)
    if (swoop_scene_actor (draft, i)->path_id == path_id &&
        !swoop_actor_has_default_keys (swoop_scene_actor (draft, i), path))
      extend_trip (swoop_touch_actor_at (draft, i), at_start, swoop_path_count_segments (path));
}

void
swoop_move_handle (SwoopScene *draft, guint32 path_id, guint32 node_id, SwoopHandle which, SwoopVec handle,
                   gboolean alone)
{
  SwoopPath *path = swoop_scene_touch_path (draft, path_id);
  int index = swoop_path_find_node (path, node_id);

  g_return_if_fail (index >= 0);
  if (alone)
    swoop_path_node (path, index)->kind = SWOOP_NODE_CORNER;
  swoop_set_node_handle (path, index, which == SWOOP_HANDLE_OUT ? 1 : -1, handle);
}

/* The handle on one @side of a node may leave the line of a straight segment on the other. */
static void
bend_handle (SwoopPath *path, guint index, int side, SwoopVec handle)
{
  SwoopNode *node = swoop_path_node (path, index);

  if (swoop_node_is_inner (path, index) && swoop_vec_is_zero (side > 0 ? node->in : node->out))
    node->kind = SWOOP_NODE_CORNER;
  swoop_set_node_handle (path, index, side, handle);
}

void
swoop_bend_segment (SwoopScene *draft, guint32 path_id, const SwoopPathHit *hit, SwoopVec target)
{
  SwoopCubic cubic = swoop_path_get_segment (swoop_scene_find_path (draft, path_id), hit->segment).cubic;
  /* Right beside a node, the handles would have to fly off to move the curve at all. */
  double t = CLAMP (hit->t, 0.02, 0.98), ramp = CLAMP (1.5 * t - 0.25, 0, 1),
         share = ramp * ramp * (3 - 2 * ramp);
  SwoopVec move = swoop_vec_sub (target, swoop_cubic_point (&cubic, hit->t));
  SwoopPath *path;

  if (swoop_vec_length (move) < 1e-9)
    return;
  path = swoop_scene_touch_path (draft, path_id);
  bend_handle (path, hit->segment, 1,
               swoop_vec_step (swoop_vec_sub (cubic.p[1], cubic.p[0]), move,
                               (1 - share) / (3 * t * (1 - t) * (1 - t))));
  bend_handle (path, (hit->segment + 1) % path->nodes->len, -1,
               swoop_vec_step (swoop_vec_sub (cubic.p[2], cubic.p[3]), move, share / (3 * t * t * (1 - t))));
}

static gboolean
is_chosen (const SwoopPath *path, const SwoopSelection *selection, guint index)
{
  return swoop_selection_has (selection, path->info.id) ||
         swoop_selection_has (selection, swoop_path_node (path, index)->id);
}

/* Touches and lends the next path from *@index on that @selection may change; NULL after the last. */
static SwoopPath *
touch_next_path (SwoopScene *draft, const SwoopSelection *selection, guint *index)
{
  for (; *index < draft->paths->len; (*index)++)
    if (swoop_path_is_editable (draft, swoop_scene_path (draft, *index), selection))
      return swoop_touch_path_at (draft, (*index)++);
  return NULL;
}

void
swoop_set_node_kind (SwoopScene *draft, const SwoopSelection *selection, SwoopNodeKind kind)
{
  SwoopPath *path;

  for (guint next = 0; (path = touch_next_path (draft, selection, &next));)
    {
      /* Each node sees its neighbours as they were, so that the order of the nodes does not matter. */
      g_autoptr (SwoopPath) scratch = swoop_path_copy (path);

      for (guint i = 0; i < path->nodes->len; i++)
        if (is_chosen (path, selection, i))
          {
            SwoopNode before = *swoop_path_node (path, i);

            swoop_apply_node_kind (scratch, i, kind);
            *swoop_path_node (path, i) = *swoop_path_node (scratch, i);
            *swoop_path_node (scratch, i) = before;
          }
    }
}

void
swoop_set_node_radius (SwoopScene *draft, const SwoopSelection *selection, double radius)
{
  SwoopPath *path;

  for (guint next = 0; (path = touch_next_path (draft, selection, &next));)
    for (guint i = 0; i < path->nodes->len; i++)
      if (is_chosen (path, selection, i))
        swoop_path_node (path, i)->radius = fmax (radius, 0);
}

static gboolean
is_segment_chosen (const SwoopPath *path, const SwoopSelection *selection, guint segment)
{
  gboolean from = is_chosen (path, selection, segment), to = is_chosen (path, selection, segment + 1);

  if (from == to)
    return from;
  if (from)
    return !swoop_node_is_inner (path, segment) ||
           !is_chosen (path, selection, segment + path->nodes->len - 1);
  return !swoop_node_is_inner (path, segment + 1) || !is_chosen (path, selection, segment + 2);
}

void
swoop_set_segments_straight (SwoopScene *draft, const SwoopSelection *selection, gboolean straight)
{
  SwoopPath *path;

  for (guint next = 0; (path = touch_next_path (draft, selection, &next));)
    for (guint i = 0; i < swoop_path_count_segments (path); i++)
      if (is_segment_chosen (path, selection, i) && swoop_path_get_segment (path, i).straight != !!straight)
        {
          SwoopNode *from = swoop_path_node (path, i), *to = swoop_path_node (path, i + 1);
          SwoopVec handle =
              swoop_vec_scale (swoop_vec_sub (to->position, from->position), straight ? 0 : 1.0 / 3);

          from->out = swoop_round_point (handle);
          to->in = swoop_round_point (swoop_vec_scale (handle, -1));
          swoop_settle_node_kind (path, i);
          swoop_settle_node_kind (path, (i + 1) % path->nodes->len);
        }
}
