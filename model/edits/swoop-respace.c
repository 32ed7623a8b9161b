#include "model/edits/swoop-respace.h"

#include "model/base/swoop-limits.h"
#include "model/base/swoop-number.h"
#include "model/edits/swoop-arrange.h"
#include "model/edits/swoop-draft.h"
#include "model/edits/swoop-handles.h"
#include "model/edits/swoop-instance-transform.h"
#include "model/edits/swoop-item-bounds.h"
#include "model/edits/swoop-path-edits.h"
#include "model/edits/swoop-source-space.h"
#include "model/preview/swoop-actor-space.h"
#include "model/preview/swoop-preview-moves.h"
#include "model/scene/swoop-inheritance.h"
#include "model/scene/swoop-moves.h"

/* Less than these is the compiler's own error: pixels, degrees, and a share of the size. */
#define LEAST_SHIFT 0.05
#define LEAST_TURN 0.05
#define LEAST_GROWTH 1e-3

/* What is to be done to the actor or move at an index. */
typedef struct
{
  guint index;
  cairo_matrix_t matrix;
} Conversion;

static guint32
get_leader_id (const SwoopScene *scene, const SwoopActor *actor)
{
  return swoop_scene_find_owner (scene, actor)->follow.actor_id;
}

/* The actor as it was, or NULL unless its space has changed. A template's is always the stage. */
static const SwoopPreviewActor *
find_respaced (const SwoopScene *draft, const SwoopActor *actor, const SwoopPreview *before)
{
  const SwoopPreviewActor *old = swoop_preview_find (before, actor->info.id);

  if (old == NULL || actor->is_template)
    return NULL;
  if (actor->parent.actor_id != old->actor->parent.actor_id ||
      (actor->parent.actor_id != 0 && actor->parent.inherit != old->actor->parent.inherit) ||
      get_leader_id (draft, actor) != swoop_preview_move_get_owner (old)->actor->follow.actor_id)
    return old;
  return NULL;
}

static SwoopSpace
get_space (const SwoopPreview *preview, const SwoopParent *parent, guint32 leader_id, double time)
{
  SwoopSpace space = swoop_preview_parent_space (preview, parent, time);
  SwoopPose pose;

  if (leader_id == 0)
    return space;
  pose = swoop_preview_actor_pose (swoop_preview_find (preview, leader_id), time);
  space.matrix.x0 = pose.x;
  space.matrix.y0 = pose.y;
  return space;
}

/* No coordinates say where something is in a flat space, so then they are left as they are. */
static cairo_matrix_t
convert (SwoopSpace from, SwoopSpace to)
{
  if (swoop_space_is_flat (&from) || swoop_space_is_flat (&to))
    return swoop_stage_space.matrix;
  return swoop_space_get_conversion (&from, &to);
}

/* So that a trip of another length takes as long. */
static void
convert_pace (SwoopActor *actor, const cairo_matrix_t *matrix)
{
  double scale = sqrt (fabs (swoop_matrix_determinant (matrix)));

  if (fabs (scale - 1) < 1e-9)
    return;
  actor->speed = CLAMP (swoop_round_product (actor->speed * scale), SWOOP_MIN_SPEED, SWOOP_MAX_SPEED);
  actor->acceleration = swoop_round_product (actor->acceleration * scale);
  actor->cornering = swoop_round_product (actor->cornering * scale);
  for (guint i = 0; i < actor->keys->len; i++)
    {
      SwoopKey *key = swoop_actor_key (actor, i);

      if (key->pace == SWOOP_PACE_SPEED)
        key->pace_value =
            CLAMP (swoop_round_product (key->pace_value * scale), SWOOP_MIN_SPEED, SWOOP_MAX_SPEED);
    }
  for (guint i = 0; i < actor->events->len; i++)
    if (swoop_actor_event (actor, i)->trigger == SWOOP_TRIGGER_EVERY)
      swoop_actor_event (actor, i)->when = swoop_round (swoop_actor_event (actor, i)->when * scale, 6);
}

static void
convert_actor (SwoopActor *actor, const SwoopPath *path, const cairo_matrix_t *matrix)
{
  gboolean stays = swoop_move_has_no_place (actor);
  g_autoptr (GArray) turns = g_array_copy (actor->tracks[SWOOP_TRACK_ROTATION].keys);

  swoop_transform_actor (actor, path, matrix);
  convert_pace (actor, matrix);
  if (stays)
    actor->position = swoop_vec (0, 0);
  if (actor->aim.actor_id == 0)
    return;
  /* An aim does not turn with its space. */
  g_array_set_size (actor->tracks[SWOOP_TRACK_ROTATION].keys, 0);
  g_array_append_vals (actor->tracks[SWOOP_TRACK_ROTATION].keys, turns->data, turns->len);
}

/* Takes the last conversion, and the others that do the same on the same path. */
static GArray *
take_alike (const SwoopScene *draft, GArray *conversions)
{
  Conversion last = g_array_index (conversions, Conversion, conversions->len - 1);
  guint32 path_id = swoop_scene_actor (draft, last.index)->path_id;
  GArray *alike = g_array_new (FALSE, FALSE, sizeof (Conversion));

  for (guint i = conversions->len; i-- > 0;)
    {
      Conversion other = g_array_index (conversions, Conversion, i);

      if (swoop_scene_actor (draft, other.index)->path_id != path_id ||
          (alike->len > 0 && !swoop_matrix_equal (&other.matrix, &last.matrix)))
        continue;
      g_array_append_val (alike, other);
      g_array_remove_index (conversions, i);
    }
  return alike;
}

static void
convert_alike (SwoopScene *draft, const GArray *alike)
{
  const Conversion *first = &g_array_index (alike, Conversion, 0);
  const SwoopActor *actor = swoop_scene_actor (draft, first->index);
  const SwoopPath *followed = swoop_scene_find_path (draft, actor->path_id);
  g_autoptr (SwoopPath) old_path = followed ? swoop_path_ref (followed) : NULL;
  SwoopPath *path = NULL;

  if (swoop_matrix_equal (&first->matrix, &swoop_stage_space.matrix))
    return;
  if (actor->path_id != 0 && swoop_count_actors_on (draft, actor->path_id) == alike->len)
    path = swoop_scene_touch_path (draft, actor->path_id);
  else if (actor->path_id != 0)
    {
      path = swoop_path_clone (old_path);
      path->info.name = swoop_scene_unique_name (draft->paths, path->info.name);
      path->info.group_id = actor->info.group_id;
      g_ptr_array_add (draft->paths, path);
    }
  for (guint i = 0; i < alike->len; i++)
    {
      SwoopActor *touched = swoop_touch_actor_at (draft, g_array_index (alike, Conversion, i).index);

      convert_actor (touched, old_path, &first->matrix);
      touched->path_id = path ? path->info.id : 0;
    }
  if (path != NULL)
    swoop_transform_path (path, &first->matrix);
}

/* A move in another space than its owner's needs speeds of its own. */
static void
keep_paces_of_moves (SwoopScene *draft)
{
  const SwoopActor *owner = NULL;

  for (guint i = 0; i < draft->actors->len; i++)
    {
      const SwoopActor *move = swoop_scene_actor (draft, i);

      if (!swoop_actor_is_move (move))
        owner = move;
      if (owner == NULL || move->speed == owner->speed)
        continue;
      if (!move->gives.speed || move->acceleration != owner->acceleration ||
          move->cornering != owner->cornering)
        {
          SwoopActor *touched = swoop_touch_actor_at (draft, i);

          touched->gives.speed = TRUE;
          touched->gives.acceleration |= touched->acceleration != owner->acceleration;
          touched->gives.cornering |= touched->cornering != owner->cornering;
        }
    }
}

static void
convert_all (SwoopScene *draft, GArray *conversions)
{
  while (conversions->len > 0)
    {
      g_autoptr (GArray) alike = take_alike (draft, conversions);

      convert_alike (draft, alike);
    }
  keep_paces_of_moves (draft);
}

/* A dead zone and bounds are in the parent's space. */
static void
convert_follow (SwoopFollow *follow, cairo_matrix_t matrix)
{
  SwoopFollowBounds *bounds = &follow->bounds;
  SwoopBox box = { { bounds->x, bounds->y }, { bounds->x + bounds->width, bounds->y + bounds->height } };

  box = swoop_matrix_map_box (&matrix, box);
  if (follow->bounded)
    *bounds =
        (SwoopFollowBounds){ swoop_round (box.min.x, 3), swoop_round (box.min.y, 3),
                             swoop_round (box.max.x - box.min.x, 3), swoop_round (box.max.y - box.min.y, 3) };
  follow->dead_zone.x = swoop_transform_length (&matrix, follow->dead_zone.x);
  follow->dead_zone.y = swoop_transform_length (&matrix, follow->dead_zone.y);
}

static void
change_parent (SwoopActor *actor, const SwoopPreviewActor *old, double time)
{
  const SwoopPreviewActor *parent = swoop_preview_find (old->preview, actor->parent.actor_id);
  double parent_start = parent ? swoop_actor_scene_start (parent->actor) : 0;

  actor->start = swoop_round (swoop_actor_scene_start (old->actor) - parent_start, 9);
  if (actor->follow.actor_id != 0)
    convert_follow (&actor->follow,
                    convert (swoop_preview_parent_space (old->preview, &old->actor->parent, time),
                             swoop_preview_parent_space (old->preview, &actor->parent, time)));
}

static gboolean
gains_leader (const SwoopScene *draft, const SwoopActor *actor, const SwoopPreviewActor *old)
{
  guint32 leader_id = get_leader_id (draft, actor);

  return leader_id != 0 && leader_id != swoop_preview_move_get_owner (old)->actor->follow.actor_id;
}

static cairo_matrix_t
find_conversion (const SwoopScene *draft, const SwoopActor *actor, const SwoopPreviewActor *old, double time)
{
  const SwoopActor *old_owner = swoop_preview_move_get_owner (old)->actor;
  cairo_matrix_t matrix;

  if (!swoop_actor_is_camera (actor) || old_owner->path_id != 0 || !gains_leader (draft, actor, old))
    return convert (get_space (old->preview, &old->actor->parent, old_owner->follow.actor_id, time),
                    get_space (old->preview, &actor->parent, get_leader_id (draft, actor), time));
  cairo_matrix_init_translate (&matrix, -old_owner->position.x, -old_owner->position.y);
  return matrix;
}

/* An instance's mirror and offset are in the space of its source. */
static void
convert_instances (SwoopScene *draft, const SwoopScene *before, const GArray *conversions)
{
  g_autoptr (SwoopScene) changed = swoop_scene_copy (draft);
  g_autoptr (SwoopSceneTree) tree = swoop_scene_tree_new (changed);
  g_autoptr (SwoopSceneTree) old_tree = swoop_scene_tree_new (before);

  for (guint i = 0; i < changed->instances->len; i++)
    {
      guint32 source_id = swoop_scene_instance (changed, i)->source_id;
      const SwoopActor *leading = swoop_find_leading_actor (tree, source_id);
      const SwoopActor *old = swoop_find_leading_actor (old_tree, source_id);
      SwoopBox box = swoop_bound_item (tree, source_id);

      if (leading == NULL || old == NULL || old->info.id != leading->info.id || swoop_box_is_empty (box))
        continue;
      for (guint c = 0; c < conversions->len; c++)
        {
          const Conversion *conversion = &g_array_index (conversions, Conversion, c);

          if (swoop_scene_actor (changed, conversion->index) == leading)
            swoop_transform_instance (
                (SwoopInstance *) swoop_scene_touch_item (draft, SWOOP_ITEM_INSTANCE, i),
                swoop_box_centre (box), &conversion->matrix, &conversion->matrix);
        }
    }
}

gboolean
swoop_respace_actors (SwoopScene *draft, const SwoopPreview *before, double time)
{
  g_autoptr (GArray) conversions = g_array_new (FALSE, FALSE, sizeof (Conversion));

  swoop_scene_inherit (draft);
  for (guint i = 0; i < draft->actors->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (draft, i);
      const SwoopPreviewActor *old = find_respaced (draft, actor, before);
      Conversion conversion = { i };

      if (old == NULL)
        continue;
      conversion.matrix = find_conversion (draft, actor, old, time);
      g_array_append_val (conversions, conversion);
      if (!swoop_actor_is_move (actor))
        change_parent (swoop_touch_actor_at (draft, i), old, time);
    }
  if (conversions->len == 0)
    return FALSE;
  convert_instances (draft, before->scene, conversions);
  convert_all (draft, conversions);
  return TRUE;
}

/* What takes one pose to another, in the actor's own space. */
typedef struct
{
  SwoopVec shift, growth;
  double turn;
} Correction;

static const Correction no_correction = { .growth = { 1, 1 } };

static double
find_growth (double wanted, double shown)
{
  double growth = wanted / shown;

  return isnormal (growth) && fabs (growth - 1) > LEAST_GROWTH ? swoop_round (growth, 6) : 1;
}

static Correction
find_correction (const SwoopPreviewActor *old, const SwoopPreviewActor *now, double time)
{
  SwoopPose wanted = swoop_preview_actor_pose (old, time), shown = swoop_preview_actor_pose (now, time);
  SwoopSpace space = swoop_preview_actor_space (now, time);
  SwoopVec miss = swoop_vec (wanted.x - shown.x, wanted.y - shown.y);
  double turn = remainder (wanted.rotation - shown.rotation, 360);
  Correction correction = no_correction;

  if (old->problem != NULL || now->problem != NULL || swoop_space_is_flat (&space))
    return correction;
  if (swoop_vec_length (miss) > LEAST_SHIFT && !now->actor->from_here)
    correction.shift = swoop_space_vector_from_stage (&space, miss);
  if (fabs (turn) > LEAST_TURN && now->actor->aim.actor_id == 0)
    correction.turn = turn * swoop_space_get_handedness (&space);
  if (!swoop_actor_is_camera (now->actor))
    correction.growth =
        swoop_vec (find_growth (wanted.scale_x, shown.scale_x), find_growth (wanted.scale_y, shown.scale_y));
  return correction;
}

gboolean
swoop_restore_poses (SwoopScene *draft, const SwoopPreview *before, const SwoopPreview *after, double time)
{
  g_autoptr (GArray) shifts = g_array_new (FALSE, FALSE, sizeof (Conversion));
  g_autoptr (SwoopScene) unchanged = swoop_scene_copy (draft);

  for (guint i = 0; i < draft->actors->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (unchanged, i);
      const SwoopPreviewActor *old = find_respaced (unchanged, actor, before), *old_owner;
      Correction correction;
      Conversion shift = { i };

      /* A new follower's place is the one that it comes to rest in. */
      if (old == NULL || gains_leader (unchanged, actor, old))
        continue;
      /* Moves that changed with their owner are corrected with it, so that they still join. */
      old_owner = find_respaced (unchanged, swoop_scene_find_owner (unchanged, actor), before);
      if (old_owner != NULL)
        old = old_owner;
      correction = find_correction (old, swoop_preview_find (after, old->actor->info.id), time);
      swoop_adjust_look (swoop_touch_actor_at (draft, i), correction.turn, correction.growth);
      cairo_matrix_init_translate (&shift.matrix, correction.shift.x, correction.shift.y);
      g_array_append_val (shifts, shift);
    }
  convert_all (draft, shifts);
  return !swoop_scene_equal (draft, unchanged);
}
