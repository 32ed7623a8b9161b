/* The dot inside a selected corner, which rounds it when dragged inwards. */
#include "model/base/swoop-number.h"
#include "widgets/tools/swoop-grips.h"
#include "widgets/tools/swoop-snapping.h"

#include <glib/gi18n.h>

#define INSET 24 /* screen pixels from a sharp corner */

/* Corners flatter or sharper than this many degrees have no room for the dot. */
#define MIN_ANGLE 15

typedef struct
{
  const SwoopNode *node;
  SwoopVec inwards;
  double pace; /* how far the dot moves for each pixel of radius */
} Corner;

static gboolean
find_corner (SwoopToolState *state, const SwoopScene *scene, const SwoopItem *item, Corner *corner)
{
  const SwoopPath *path = item ? swoop_scene_find_path (scene, item->owner) : NULL;
  guint index = path ? (guint) swoop_path_find_node (path, item->id) : 0;
  SwoopSegment before, after;
  SwoopVec back, ahead;

  if (path == NULL || !swoop_is_editable (state, &path->info) ||
      (!path->closed && (index == 0 || index + 1 == path->nodes->len)))
    return FALSE;
  before = swoop_path_get_segment (path, index + path->nodes->len - 1);
  after = swoop_path_get_segment (path, index);
  back = swoop_vec_scale (swoop_cubic_tangent (&before.cubic, 1, -1), -1);
  ahead = swoop_cubic_tangent (&after.cubic, 0, 1);
  if (fabs (swoop_vec_cross (back, ahead)) < sin (swoop_radians (MIN_ANGLE)))
    return FALSE;
  corner->node = swoop_path_node (path, index);
  corner->inwards = swoop_vec_unit (swoop_vec_add (back, ahead));
  corner->pace = 1 / fabs (swoop_vec_cross (corner->inwards, ahead));
  return TRUE;
}

/* The dot is on the last selected node, and rounds all of them. Enters its space. */
static const SwoopItem *
find_dot (SwoopToolState *state, SwoopVec *point)
{
  const SwoopItem *item = swoop_selection_last (swoop_tool_state_selection (state), SWOOP_ITEM_NODE);
  Corner corner;

  if (!find_corner (state, swoop_tool_state_scene (state), item, &corner))
    return NULL;
  swoop_tool_state_enter_item (state, item->owner);
  *point = swoop_view_step (
      state->view, swoop_vec_step (corner.node->position, corner.inwards, corner.node->radius * corner.pace),
      corner.inwards, INSET);
  return item;
}

static gboolean
probe (SwoopToolState *state)
{
  const SwoopItem *item = find_dot (state, &state->target.point);

  if (item == NULL || swoop_tool_state_gap (state, state->target.point) >= SWOOP_REACH - 2)
    return FALSE;
  state->target.item = *item;
  return swoop_tool_state_offer (
      state, "pointer", _ ("Round Corner"),
      _ ("Drag inwards to round the selected corners, or back to make them sharp"));
}

static void
drag (SwoopToolState *state, SwoopScene *draft)
{
  Corner corner;
  double radius;

  if (!find_corner (state, draft, &state->target.item, &corner))
    return;
  radius =
      fmax (0, swoop_view_round (state->view, corner.node->radius +
                                                  swoop_vec_dot (swoop_vec_sub (state->at, state->pressed),
                                                                 corner.inwards) /
                                                      corner.pace));
  swoop_set_node_radius (draft, swoop_tool_state_selection (state), radius);
  swoop_snap_report (state, _ ("Radius %s"), swoop_number_exact (radius).text);
}

static void
draw (SwoopToolState *state, const SwoopBrush *brush, gboolean active)
{
  SwoopVec point;

  if ((state->dragged && !active) || find_dot (state, &point) == NULL)
    return;
  if (active)
    swoop_mark_hover (brush, point);
  swoop_mark_handle (brush, point, SWOOP_MARK_CIRCLE, 3, brush->theme.accent, FALSE);
}

const SwoopGrip swoop_radius_grip = { .probe = probe, .drag = drag, .draw = draw };
