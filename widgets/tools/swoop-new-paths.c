/* Where a path goes that the pen, a freehand stroke or a shape has drawn. */
#include "model/edits/swoop-draft.h"
#include "model/edits/swoop-handles.h"
#include "model/edits/swoop-item-edits.h"
#include "model/edits/swoop-path-edits.h"
#include "model/preview/swoop-actor-space.h"
#include "model/preview/swoop-preview-moves.h"
#include "model/scene/swoop-moves.h"
#include "widgets/tools/swoop-grips.h"
#include "widgets/tools/swoop-snapping.h"

#include <glib/gi18n.h>

/* A move that is drawn more than so many pixels from where it begins gets a blend of so many seconds. */
#define LEAST_GAP 0.5
#define GAP_BLEND 0.5

/* The group that is soloed alone, if it is open to edits; or 0. */
static guint32
find_soloed_group (SwoopToolState *state)
{
  const SwoopSelection *solo = swoop_tree_state_get_solo (swoop_editor_get_tree_state (state->editor));
  const SwoopGroup *group = NULL;

  if (solo->items->len == 1)
    group = swoop_scene_find_group (swoop_tool_state_scene (state), swoop_selection_item (solo, 0)->id);
  return group != NULL && swoop_is_editable (state, &group->info) ? group->info.id : 0;
}

static gboolean
stands_on_stage (const SwoopActor *actor)
{
  return actor->parent.actor_id == 0 && !swoop_actor_is_move (actor);
}

static gboolean
drawing_begins_on (SwoopToolState *state, const SwoopActor *actor)
{
  SwoopVec first = state->down ? state->stage_pressed : state->stage_at;

  return actor->follow.actor_id == 0 &&
         swoop_view_measure (state->stage_view, first, actor->position) < SWOOP_REACH;
}

/* The selected actor that has no path yet, if it is a child or a move or the drawing begins on it; or NULL.
 */
static const SwoopActor *
find_path_taker (SwoopToolState *state)
{
  const SwoopSelection *selection = swoop_tool_state_selection (state);
  const SwoopActor *actor =
      selection->items->len == 1
          ? swoop_scene_find_actor (swoop_tool_state_scene (state), swoop_selection_item (selection, 0)->id)
          : NULL;

  if (actor == NULL || actor->path_id != 0 ||
      (stands_on_stage (actor) && !drawing_begins_on (state, actor)) ||
      !swoop_is_editable (state, &actor->info) ||
      swoop_space_is_flat (swoop_editor_find_space (state->editor, actor->info.id)))
    return NULL;
  return actor;
}

/* Whether another actor has carried the actor away from its paths by the time that @move begins. */
static gboolean
comes_carried (const SwoopPreviewActor *move)
{
  for (const SwoopPreviewActor *earlier = swoop_preview_move_get_owner (move); earlier != move;
       earlier = swoop_preview_move_get_successor (earlier))
    {
      const GArray *keys = earlier->actor->keys;
      const SwoopKey *last = keys->len > 0 ? swoop_actor_key (earlier->actor, keys->len - 1) : NULL;

      if (earlier->actor->parent.actor_id != move->actor->parent.actor_id ||
          (last != NULL && (last->to_id != 0 || last->with_id != 0)))
        return TRUE;
    }
  return FALSE;
}

/* Where the actor is at a scene time, in the space of its @move. */
static SwoopVec
locate_owner (const SwoopPreviewActor *move, double time)
{
  SwoopPose pose = swoop_preview_actor_pose (swoop_preview_move_get_owner (move), time);
  SwoopSpace space = swoop_preview_actor_space (move, time);

  if (swoop_space_is_flat (&space))
    return swoop_vec (0, 0);
  return swoop_round_point (swoop_space_from_stage (&space, swoop_vec (pose.x, pose.y)));
}

gboolean
swoop_find_move_start (SwoopToolState *state, SwoopVec *point)
{
  const SwoopActor *taker = find_path_taker (state);
  const SwoopPreviewActor *move;

  if (taker == NULL || !swoop_move_has_no_place (taker))
    return FALSE;
  move = swoop_preview_find (swoop_document_get_preview (state->document), taker->info.id);
  if (!swoop_preview_move_is_in_order (move))
    *point = locate_owner (move, swoop_editor_get_time (state->editor));
  else if (taker->from_here)
    *point = swoop_vec (0, 0);
  else if (comes_carried (move))
    *point = locate_owner (move, swoop_actor_scene_time (move->actor, 0));
  else
    *point = swoop_round_point (taker->shift);
  return TRUE;
}

void
swoop_enter_drawing_space (SwoopToolState *state)
{
  const SwoopActor *taker = find_path_taker (state);
  g_autofree char *text = taker ? g_strdup_printf (_ ("Path for “%s”"), taker->info.name) : NULL;

  swoop_tool_state_enter_item (state, taker ? taker->info.id : 0);
  state->target.point = swoop_snap_point (state, state->at, NULL, NULL);
  if (taker != NULL && stands_on_stage (taker))
    state->target.point = taker->position;
  if (text != NULL)
    swoop_snap_report (state, "%s", text);
}

/* In place of the actor that came with the path, which is the last. */
static void
give_path (SwoopScene *draft, guint32 path_id, const SwoopActor *taker)
{
  SwoopRepeat repeat = swoop_scene_actor (draft, draft->actors->len - 1)->repeat;

  g_ptr_array_remove_index (draft->actors, draft->actors->len - 1);
  swoop_scene_touch_info (draft, path_id)->group_id = taker->info.group_id;
  swoop_set_actor_path (draft, taker->info.id, path_id);
  if (repeat != SWOOP_REPEAT_ONCE)
    swoop_scene_touch_actor (draft, taker->info.id)->repeat = repeat;
}

/* A copy of a round's nodes that begins with the nearest to @point. */
static GArray *
begin_near (const GArray *nodes, SwoopVec point)
{
  const SwoopNode *old = (const SwoopNode *) nodes->data;
  GArray *turned = g_array_sized_new (FALSE, FALSE, sizeof (SwoopNode), nodes->len);
  guint first = 0;

  for (guint i = 1; i < nodes->len; i++)
    if (swoop_vec_distance (old[i].position, point) < swoop_vec_distance (old[first].position, point))
      first = i;
  g_array_append_vals (turned, old + first, nodes->len - first);
  return g_array_append_vals (turned, old, first);
}

/* Copies keep their slots for as long as the moves begin where they are. */
static gboolean
leaves_slots (const SwoopScene *scene, const SwoopActor *move)
{
  int index = swoop_scene_index_of (scene->actors, move->info.id);
  const SwoopActor *earlier;

  do
    earlier = swoop_scene_actor (scene, (guint) --index);
  while (swoop_actor_is_move (earlier) &&
         (earlier->on_call || earlier->from_here || swoop_move_has_no_place (earlier)));
  return !swoop_actor_is_move (earlier) && earlier->copies.slots->len > 0;
}

/* So that the actor does not jump onto a move that is drawn elsewhere, nor its copies from their slots. */
static void
bridge_gap (SwoopScene *draft, const SwoopActor *move, const SwoopPath *path, SwoopVec start)
{
  if (!move->from_here && move->blend == 0 &&
      (swoop_vec_distance (swoop_path_node (path, 0)->position, start) > LEAST_GAP ||
       leaves_slots (draft, move)))
    swoop_scene_touch_actor (draft, move->info.id)->blend = GAP_BLEND;
}

guint32
swoop_add_drawn_path (SwoopToolState *state, SwoopScene *draft, const GArray *nodes, gboolean closed)
{
  const SwoopActor *taker = find_path_taker (state);
  SwoopVec start;
  gboolean is_for_move = swoop_find_move_start (state, &start);
  g_autoptr (GArray) turned = is_for_move && closed ? begin_near (nodes, start) : NULL;
  guint32 id = swoop_add_path (draft, turned ? turned : nodes, closed);
  SwoopActor *actor;

  if (taker != NULL)
    {
      give_path (draft, id, taker);
      if (is_for_move)
        bridge_gap (draft, taker, swoop_scene_find_path (draft, id), start);
      return id;
    }
  actor = swoop_touch_actor_at (draft, draft->actors->len - 1);
  actor->start = swoop_editor_get_new_start (state->editor);
  actor->info.group_id = find_soloed_group (state);
  swoop_scene_touch_info (draft, id)->group_id = actor->info.group_id;
  return id;
}

void
swoop_tool_state_add_path (SwoopToolState *state, const GArray *nodes, gboolean closed)
{
  g_autoptr (SwoopScene) draft = swoop_scene_copy (state->base);
  guint32 id = swoop_add_drawn_path (state, draft, nodes, closed);

  if (swoop_tool_state_rebase (state, draft))
    swoop_document_select_item (state->document, swoop_item (SWOOP_ITEM_PATH, id, id), FALSE);
}
