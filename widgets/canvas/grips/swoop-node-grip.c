#include "canvas/grips/swoop-grips.h"

#include <glib/gi18n.h>

/* With nothing selected, every path shows its nodes, unless there are more paths than this. */
#define MAX_PATHS_SHOWN 50

static gboolean
probe (SwoopHand *hand)
{
  return swoop_pick_node (hand, FALSE) &&
         swoop_hand_offer (hand, "move", _ ("Move Nodes"),
                           _ ("Click selects the node, Shift-click adds it · Drag moves it: Shift in 15° "
                              "steps, Ctrl without snapping · Double-click makes it smooth or sharp"));
}

static void
toggle_smooth (SwoopHand *hand)
{
  g_autoptr (SwoopScene) draft = swoop_scene_copy (hand->base);
  SwoopItem item = hand->target.item;
  const SwoopPath *path = swoop_scene_find_path (draft, item.owner);
  gboolean sharp =
      swoop_path_node (path, (guint) swoop_path_find_node (path, item.id))->kind == SWOOP_NODE_CORNER;

  swoop_document_select_item (hand->document, item, FALSE);
  if (sharp)
    swoop_set_node_kind (draft, swoop_hand_selection (hand), SWOOP_NODE_SMOOTH);
  else
    {
      swoop_move_handle (draft, item.owner, item.id, SWOOP_HANDLE_IN, swoop_vec (0, 0), TRUE);
      swoop_move_handle (draft, item.owner, item.id, SWOOP_HANDLE_OUT, swoop_vec (0, 0), TRUE);
    }
  hand->target.label = sharp ? _ ("Make Node Smooth") : _ ("Make Node Sharp");
  swoop_hand_rebase (hand, draft);
}

/* A selected path would move whole. */
static void
press (SwoopHand *hand)
{
  if (swoop_selection_count (swoop_hand_selection (hand), SWOOP_ITEM_NODE) <
      swoop_hand_selection (hand)->items->len)
    swoop_document_select_item (hand->document, hand->target.item, FALSE);
  else
    swoop_hand_select_on_press (hand);
}

static void
release (SwoopHand *hand)
{
  if (hand->double_click && !hand->dragged && !hand->shift)
    toggle_smooth (hand);
  else
    swoop_hand_select_on_release (hand);
}

static void
draw (SwoopHand *hand, const SwoopBrush *brush, gboolean active)
{
  const SwoopScene *scene = swoop_hand_scene (hand);
  const SwoopSelection *selection = swoop_hand_selection (hand);

  if (active && !hand->dragged)
    swoop_mark_hover (brush, hand->target.point);
  for (guint i = 0; i < scene->paths->len; i++)
    {
      const SwoopPath *path = swoop_scene_path (scene, i);
      gboolean shown = swoop_selection_touches (selection, path->label.id) ||
                       (hand->present && hand->target.item.owner == path->label.id) ||
                       (selection->items->len == 0 && scene->paths->len <= MAX_PATHS_SHOWN);

      for (guint n = 0; n < path->nodes->len && shown && swoop_is_editable (&path->label); n++)
        swoop_mark_node (brush, swoop_path_node (path, n),
                         swoop_selection_has (selection, swoop_path_node (path, n)->id));
    }
}

const SwoopGrip swoop_node_grip = { probe, press, swoop_drag_selection, release, draw };
