/* The pen. While it draws, the selection is the node at the growing end, so undo takes the pen back with it.
 */
#include "model/edits/swoop-path-edits.h"
#include "widgets/tools/swoop-grips.h"
#include "widgets/tools/swoop-snapping.h"

#include <glib/gi18n.h>

typedef enum
{
  START,
  START_MOVE, /* with a segment from where the move before ends */
  CONTINUE,
  EXTEND,
  CLOSE,
  FINISH
} Step;

typedef struct
{
  const SwoopPath *path;
  const SwoopNode *node, *far_end;
  gboolean at_start;
} Tip;

static gboolean
find_tip (SwoopToolState *state, Tip *tip)
{
  const SwoopSelection *selection = swoop_tool_state_selection (state);
  const SwoopItem *item = swoop_selection_last (selection, SWOOP_ITEM_NODE);
  guint last;

  if (!state->drawing || item == NULL || selection->items->len != 1)
    return FALSE;
  tip->path = swoop_scene_find_path (swoop_tool_state_scene (state), item->owner);
  last = tip->path->nodes->len - 1;
  tip->at_start = swoop_path_node (tip->path, last)->id != item->id;
  tip->node = swoop_path_node (tip->path, tip->at_start ? 0 : last);
  tip->far_end = swoop_path_node (tip->path, tip->at_start ? last : 0);
  return tip->node->id == item->id && !tip->path->closed && swoop_is_editable (state, &tip->path->info);
}

static gboolean
adds_node (Step step)
{
  return step == START || step == START_MOVE || step == EXTEND;
}

static gboolean
offer (SwoopToolState *state, Step step, const char *label, const char *hint)
{
  state->target.part = (int) step;
  return swoop_tool_state_offer (state, adds_node (step) ? "crosshair" : "pointer", label, hint);
}

/* The move's start goes in `target.box.min`. */
static gboolean
probe_move (SwoopToolState *state)
{
  SwoopTarget *target = &state->target;

  if (state->control || !swoop_find_move_start (state, &target->box.min))
    return FALSE;
  swoop_enter_drawing_space (state);
  if (swoop_tool_state_gap (state, target->box.min) >= SWOOP_REACH)
    return offer (state, START_MOVE, _ ("Start Path"),
                  _ ("Click or drag where the move goes from here · Ctrl starts it elsewhere · S draws a "
                     "shape for it"));
  target->point = target->box.min;
  return offer (state, START, _ ("Start Path"),
                _ ("Click starts a path with a corner, drag starts it with a curve · Ctrl stops snapping"));
}

static gboolean
probe (SwoopToolState *state)
{
  SwoopTarget *target = &state->target;
  Tip tip;

  if (!find_tip (state, &tip))
    {
      if (probe_move (state))
        return TRUE;
      if (!state->control && swoop_pick_node (state, TRUE))
        return offer (state, CONTINUE, _ ("Move Handle"),
                      _ ("Click continues this path from here, drag pulls out a handle first · Ctrl starts a "
                         "new path instead"));
      swoop_enter_drawing_space (state);
      return offer (
          state, START, _ ("Start Path"),
          _ ("Click starts a path with a corner, drag starts it with a curve · Ctrl stops snapping"));
    }
  swoop_tool_state_enter_item (state, tip.path->info.id);
  if (tip.node != tip.far_end && swoop_tool_state_gap (state, tip.far_end->position) < SWOOP_REACH)
    {
      target->item = swoop_item (SWOOP_ITEM_NODE, tip.path->info.id, tip.far_end->id);
      target->point = tip.far_end->position;
      return offer (state, CLOSE, _ ("Close Path"), _ ("Click closes the path, drag closes it with a curve"));
    }
  target->item = swoop_item (SWOOP_ITEM_NODE, tip.path->info.id, tip.node->id);
  if (swoop_tool_state_gap (state, tip.node->position) < SWOOP_REACH / 2)
    {
      target->point = tip.node->position;
      return offer (state, FINISH, _ ("Move Handle"),
                    _ ("Click ends the path here · Drag pulls out the handle for the next segment"));
    }
  target->point = swoop_snap_point (state, state->at, &tip.node->position, NULL);
  return offer (state, EXTEND, _ ("Add Node"),
                _ ("Click adds a corner, drag adds a curve: Shift in 15° steps, Alt with one handle, Ctrl "
                   "without snapping · Enter ends the path"));
}

static guint32
start_path (SwoopToolState *state, SwoopScene *draft, SwoopNode *node)
{
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof *node);
  guint32 id;

  if (state->target.part == START_MOVE)
    {
      SwoopNode first = swoop_node (state->target.box.min);

      g_array_append_val (nodes, first);
    }
  g_array_append_val (nodes, *node);
  id = swoop_add_drawn_path (state, draft, nodes, FALSE);
  *node = *swoop_path_node (swoop_scene_find_path (draft, id), nodes->len - 1);
  return id;
}

/* A round is meant to be gone round, unless its actor has been told otherwise. */
static void
close_path (SwoopScene *draft, guint32 id)
{
  swoop_set_path_closed (draft, id, TRUE);
  for (guint i = 0; i < draft->actors->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (draft, i);

      if (actor->path_id == id && actor->repeat == SWOOP_REPEAT_ONCE &&
          swoop_actor_has_default_keys (actor, swoop_scene_find_path (draft, id)))
        swoop_scene_touch_actor (draft, actor->info.id)->repeat = SWOOP_REPEAT_LOOP;
    }
}

/* `target.value` remembers the way of drawing: 1 along the path, -1 against it. */
static void
press (SwoopToolState *state)
{
  g_autoptr (SwoopScene) draft = swoop_scene_copy (state->base);
  SwoopTarget *target = &state->target;
  SwoopNode node = swoop_node (target->point);
  Tip tip;

  if (target->part == CONTINUE)
    swoop_document_select_item (state->document, target->item, FALSE);
  state->drawing = TRUE;
  target->value = target->part != START && find_tip (state, &tip) && tip.at_start ? -1 : 1;
  if (target->part == START || target->part == START_MOVE)
    target->item.owner = start_path (state, draft, &node);
  else if (target->part == EXTEND)
    swoop_extend_path (draft, target->item.owner, target->value < 0, node);
  else if (target->part == CLOSE)
    close_path (draft, target->item.owner);
  if (adds_node (target->part))
    target->item = swoop_item (SWOOP_ITEM_NODE, target->item.owner, node.id);
  if (swoop_tool_state_rebase (state, draft))
    swoop_document_select_item (state->document, target->item, FALSE);
}

static void
drag (SwoopToolState *state, SwoopScene *draft)
{
  const SwoopTarget *target = &state->target;
  const SwoopPath *path = swoop_scene_find_path (draft, target->item.owner);
  int index = path ? swoop_path_find_node (path, target->item.id) : -1;
  SwoopVec ahead = swoop_vec_sub (swoop_snap_point (state, state->at, &target->point, NULL), target->point);
  gboolean both = !state->alt && target->part != CONTINUE && target->part != FINISH;
  SwoopHandle leading = target->value > 0 ? SWOOP_HANDLE_OUT : SWOOP_HANDLE_IN;

  if (index < 0)
    return;
  swoop_move_handle (draft, target->item.owner, target->item.id, leading, ahead, TRUE);
  if (!both || swoop_vec_is_zero (ahead))
    return;
  swoop_move_handle (draft, target->item.owner, target->item.id,
                     leading == SWOOP_HANDLE_OUT ? SWOOP_HANDLE_IN : SWOOP_HANDLE_OUT,
                     swoop_vec_scale (ahead, -1), TRUE);
  swoop_path_node (swoop_scene_touch_path (draft, target->item.owner), (guint) index)->kind =
      SWOOP_NODE_SMOOTH;
}

static void
put_down (SwoopToolState *state, guint32 path_id)
{
  state->drawing = FALSE;
  swoop_document_select_item (state->document, swoop_item (SWOOP_ITEM_PATH, path_id, path_id), FALSE);
}

static void
release (SwoopToolState *state)
{
  Tip tip;

  if (state->target.part == CLOSE ||
      (state->target.part == FINISH && !state->dragged && find_tip (state, &tip) && tip.node != tip.far_end))
    put_down (state, state->target.item.owner);
}

gboolean
swoop_pen_finish (SwoopToolState *state)
{
  Tip tip;

  if (!find_tip (state, &tip))
    return state->drawing = FALSE;
  /* A lone click was no path. */
  if (tip.node == tip.far_end &&
      g_strcmp0 (swoop_document_get_undo_label (state->document), _ ("Start Path")) == 0)
    {
      state->drawing = FALSE;
      swoop_document_undo (state->document);
    }
  else
    put_down (state, tip.path->info.id);
  return TRUE;
}

gboolean
swoop_pen_take_back (SwoopToolState *state)
{
  g_autoptr (SwoopScene) draft = NULL;
  SwoopItem before;
  Tip tip;

  if (!find_tip (state, &tip))
    return FALSE;
  before = swoop_item (SWOOP_ITEM_NODE, tip.path->info.id,
                       swoop_path_node (tip.path, tip.at_start ? 1 : 2 * tip.path->nodes->len - 2)->id);
  draft = swoop_document_edit (state->document);
  swoop_delete_nodes (draft, swoop_tool_state_selection (state));
  swoop_document_commit (state->document, draft, _ ("Delete Node"));
  swoop_document_select_item (state->document, before, FALSE);
  return TRUE;
}

static void
draw_next_segment (SwoopToolState *state, const SwoopBrush *brush, const Tip *tip)
{
  SwoopVec from = tip->node->position, to = state->target.point;
  SwoopVec arrival = state->target.part != CLOSE ? swoop_vec (0, 0)
                     : tip->at_start             ? tip->far_end->out
                                                 : tip->far_end->in;
  SwoopCubic next = { { from, swoop_vec_add (from, tip->at_start ? tip->node->in : tip->node->out),
                        swoop_vec_add (to, arrival), to } };

  swoop_mark_cubic (brush, &next, brush->theme.accent, 0.65, 1.5);
}

static void
draw (SwoopToolState *state, const SwoopBrush *brush, gboolean active)
{
  const SwoopItem *item =
      state->drawing ? swoop_selection_last (swoop_tool_state_selection (state), SWOOP_ITEM_NODE) : NULL;
  const SwoopPath *path = item ? swoop_scene_find_path (swoop_tool_state_scene (state), item->owner) : NULL;
  Tip tip;

  if (active && !state->down && find_tip (state, &tip))
    draw_next_segment (state, brush, &tip);
  if (active && !state->down && state->target.part == START_MOVE)
    {
      SwoopVec from = state->target.box.min, to = state->target.point;

      swoop_mark_cubic (brush, &(SwoopCubic){ { from, from, to, to } }, brush->theme.accent, 0.65, 1.5);
    }
  if (active && !state->down && !adds_node (state->target.part))
    swoop_mark_hover (brush, state->target.point);
  swoop_tool_state_enter_item (state, item ? item->owner : 0);
  for (guint i = 0; path != NULL && i < path->nodes->len; i++)
    {
      const SwoopNode *node = swoop_path_node (path, i);

      if (node->id == item->id)
        {
          swoop_mark_node_handle (brush, node->position, node->in);
          swoop_mark_node_handle (brush, node->position, node->out);
        }
      swoop_mark_node (brush, node, node->id == item->id);
    }
}

const SwoopGrip swoop_pen_grip = { probe, press, drag, release, draw };
