#include "widgets/tools/swoop-grips.h"
#include "widgets/tools/swoop-snapping.h"

#include <glib/gi18n.h>

/* A longer path shows only the handles of its selected nodes. */
#define MAX_NODES_WITH_HANDLES 40

/* The handle if it is shown; otherwise zero. One that shapes no segment is not. */
static SwoopVec
get_handle (SwoopToolState *state, const SwoopPath *path, guint index, SwoopHandle which)
{
  const SwoopNode *node = swoop_path_node (path, index);
  gboolean used = path->closed || index != (which == SWOOP_HANDLE_IN ? 0 : path->nodes->len - 1);

  if (!used || (path->nodes->len > MAX_NODES_WITH_HANDLES &&
                !swoop_selection_has (swoop_tool_state_selection (state), node->id)))
    return swoop_vec (0, 0);
  return which == SWOOP_HANDLE_IN ? node->in : node->out;
}

static guint
count_shown_nodes (SwoopToolState *state, const SwoopPath *path)
{
  return swoop_is_editable (state, &path->info) &&
                 swoop_selection_touches (swoop_tool_state_selection (state), path->info.id)
             ? path->nodes->len
             : 0;
}

static gboolean
probe (SwoopToolState *state)
{
  const SwoopScene *scene = swoop_tool_state_scene (state);
  double least =
      swoop_pick_node (state, FALSE) ? swoop_tool_state_gap (state, state->target.point) : SWOOP_REACH;
  gboolean found = FALSE;

  for (guint i = 0; i < scene->paths->len; i++)
    {
      const SwoopPath *path = swoop_scene_path (scene, i);

      swoop_tool_state_enter_item (state, path->info.id);
      for (guint slot = 0; slot < 2 * count_shown_nodes (state, path); slot++)
        {
          const SwoopNode *node = swoop_path_node (path, slot / 2);
          SwoopVec handle = get_handle (state, path, slot / 2, slot % 2),
                   tip = swoop_vec_add (node->position, handle);

          if (swoop_vec_is_zero (handle) || swoop_tool_state_gap (state, tip) >= least)
            continue;
          least = swoop_tool_state_gap (state, tip);
          found = TRUE;
          state->target.item = swoop_item (SWOOP_ITEM_NODE, path->info.id, node->id);
          state->target.part = (int) (slot % 2);
          state->target.point = tip;
        }
    }
  swoop_tool_state_enter_item (state, state->target.item.owner);
  return found &&
         swoop_tool_state_offer (state, "pointer", _ ("Move Handle"),
                                 _ ("Drag moves the handle: Shift in 15° steps, Alt without the other "
                                    "one, Ctrl without snapping"));
}

static void
press (SwoopToolState *state)
{
  swoop_document_select_item (state->document, state->target.item, FALSE);
}

static void
drag (SwoopToolState *state, SwoopScene *draft)
{
  SwoopItem item = state->target.item;
  const SwoopPath *path = swoop_scene_find_path (draft, item.owner);
  SwoopVec node = swoop_path_node (path, (guint) swoop_path_find_node (path, item.id))->position;
  SwoopVec tip = swoop_snap_point (state, swoop_tool_state_carry (state, state->target.point), &node, NULL);

  swoop_move_handle (draft, item.owner, item.id, (SwoopHandle) state->target.part, swoop_vec_sub (tip, node),
                     state->alt);
}

static void
draw (SwoopToolState *state, const SwoopBrush *brush, gboolean active)
{
  const SwoopScene *scene = swoop_tool_state_scene (state);

  if (active && !state->dragged)
    swoop_mark_hover (brush, state->target.point);
  for (guint i = 0; i < scene->paths->len; i++)
    {
      const SwoopPath *path = swoop_scene_path (scene, i);

      swoop_tool_state_enter_item (state, path->info.id);
      for (guint slot = 0; slot < 2 * count_shown_nodes (state, path); slot++)
        swoop_mark_node_handle (brush, swoop_path_node (path, slot / 2)->position,
                                get_handle (state, path, slot / 2, slot % 2));
    }
}

const SwoopGrip swoop_handle_grip = { probe, press, drag, NULL, draw };
