#include "widgets/tools/swoop-grips.h"

#include <glib/gi18n.h>

/* With nothing selected, every path shows its nodes, unless there are more paths than this. */
#define MAX_PATHS_SHOWN 50

/* More nodes in view than this are drawn as specks. */
#define MAX_NODE_MARKS 400

static gboolean
probe (SwoopToolState *state)
{
  return swoop_pick_node (state, FALSE) &&
         swoop_tool_state_offer (
             state, "move", _ ("Move Nodes"),
             _ ("Click selects the node, Shift-click adds it · Drag moves it: Shift in 15° "
                "steps, Ctrl without snapping · Double-click makes it smooth or sharp"));
}

static void
toggle_smooth (SwoopToolState *state)
{
  g_autoptr (SwoopScene) draft = swoop_scene_copy (state->base);
  SwoopItem item = state->target.item;
  const SwoopPath *path = swoop_scene_find_path (draft, item.owner);
  gboolean sharp =
      swoop_path_node (path, (guint) swoop_path_find_node (path, item.id))->kind == SWOOP_NODE_CORNER;

  swoop_document_select_item (state->document, item, FALSE);
  if (sharp)
    swoop_set_node_kind (draft, swoop_tool_state_selection (state), SWOOP_NODE_SMOOTH);
  else
    {
      swoop_move_handle (draft, item.owner, item.id, SWOOP_HANDLE_IN, swoop_vec (0, 0), TRUE);
      swoop_move_handle (draft, item.owner, item.id, SWOOP_HANDLE_OUT, swoop_vec (0, 0), TRUE);
    }
  state->target.label = sharp ? _ ("Make Node Smooth") : _ ("Make Node Sharp");
  swoop_tool_state_rebase (state, draft);
}

/* A selected path would move whole. */
static void
press (SwoopToolState *state)
{
  if (swoop_selection_count (swoop_tool_state_selection (state), SWOOP_ITEM_NODE) <
      swoop_tool_state_selection (state)->items->len)
    swoop_document_select_item (state->document, state->target.item, FALSE);
  else
    swoop_tool_state_select_on_press (state);
}

static void
release (SwoopToolState *state)
{
  if (state->double_click && !state->dragged && !state->shift)
    toggle_smooth (state);
  else
    swoop_tool_state_select_on_release (state);
}

/* @nodes are copies, placed on the stage. */
static void
draw_nodes (const SwoopBrush *brush, const GArray *nodes, gboolean selected)
{
  for (guint i = 0; i < nodes->len; i++)
    {
      const SwoopNode *node = &g_array_index (nodes, SwoopNode, i);
      SwoopVec at = swoop_view_to_pixel (brush->view, node->position);

      if (nodes->len <= MAX_NODE_MARKS)
        swoop_mark_node (brush, node, selected);
      else
        cairo_rectangle (brush->cr, at.x - 1.5, at.y - 1.5, 3, 3);
    }
  swoop_set_color (brush->cr, selected ? brush->theme.accent : brush->theme.text, 1);
  cairo_fill (brush->cr);
}

static void
draw (SwoopToolState *state, const SwoopBrush *brush, gboolean active)
{
  const SwoopScene *scene = swoop_tool_state_scene (state);
  const SwoopSelection *selection = swoop_tool_state_selection (state);
  SwoopBox visible = swoop_view_get_visible (state->stage_view, SWOOP_REACH);
  g_autoptr (GArray) plain = g_array_new (FALSE, FALSE, sizeof (SwoopNode));
  g_autoptr (GArray) selected = g_array_new (FALSE, FALSE, sizeof (SwoopNode));

  if (active && !state->dragged)
    swoop_mark_hover (brush, state->target.point);
  for (guint i = 0; i < scene->paths->len; i++)
    {
      const SwoopPath *path = swoop_scene_path (scene, i);
      gboolean shown = swoop_selection_touches (selection, path->info.id) ||
                       (state->present && state->target.item.owner == path->info.id) ||
                       (selection->items->len == 0 && scene->paths->len <= MAX_PATHS_SHOWN);
      const SwoopSpace *space;

      if (!shown || !swoop_is_editable (state, &path->info))
        continue;
      space = swoop_editor_find_space (state->editor, path->info.id);
      for (guint n = 0; n < path->nodes->len; n++)
        {
          SwoopNode node = *swoop_path_node (path, n);

          node.position = swoop_space_to_stage (space, node.position);
          if (swoop_box_contains (visible, node.position))
            g_array_append_val (swoop_selection_has (selection, node.id) ? selected : plain, node);
        }
    }
  swoop_tool_state_leave (state);
  draw_nodes (brush, plain, FALSE);
  draw_nodes (brush, selected, TRUE);
}

const SwoopGrip swoop_node_grip = { probe, press, swoop_drag_selection, release, draw };
