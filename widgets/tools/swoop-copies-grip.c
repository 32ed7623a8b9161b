/* The slots of the active actor's copies, and the axis of their mirror. */
#include "model/edits/swoop-handles.h"
#include "widgets/tools/swoop-grips.h"
#include "widgets/tools/swoop-snapping.h"

#include <glib/gi18n.h>

#define AXIS (-1)           /* the target's part; a slot's is its index */
#define AXIS_HANDLE_DROP 60 /* screen pixels from the top of the view */

/* Enters its space. */
static const SwoopActor *
enter_actor (SwoopToolState *state)
{
  const SwoopActor *actor = swoop_get_active_owner (state);

  if (actor == NULL || !swoop_is_editable (state, &actor->info))
    return NULL;
  swoop_tool_state_enter_item (state, actor->info.id);
  return actor;
}

/* Near the top of the view, or near its left if the axis is turned to run across. */
static SwoopVec
get_axis_handle (const SwoopView *view, const SwoopActor *actor)
{
  SwoopVec foot = swoop_view_to_screen (view, swoop_vec (actor->copies.mirror, 0));
  SwoopVec along = swoop_view_vector_to_screen (view, swoop_vec (0, 1));

  return swoop_vec (actor->copies.mirror, fabs (along.y) >= fabs (along.x)
                                              ? (AXIS_HANDLE_DROP - foot.y) / along.y
                                              : (AXIS_HANDLE_DROP - foot.x) / along.x);
}

static gboolean
probe (SwoopToolState *state)
{
  const SwoopActor *actor = enter_actor (state);

  for (int i = actor && actor->copies.mirrored ? AXIS : 0;
       actor != NULL && i < (int) actor->copies.slots->len; i++)
    {
      SwoopVec point =
          i == AXIS ? get_axis_handle (state->view, actor) : g_array_index (actor->copies.slots, SwoopVec, i);

      if (swoop_tool_state_gap (state, point) >= SWOOP_REACH)
        continue;
      state->target.item = swoop_item (SWOOP_ITEM_ACTOR, actor->info.id, actor->info.id);
      state->target.point = point;
      state->target.part = i;
      if (i == AXIS)
        return swoop_tool_state_offer (state, "ew-resize", _ ("Move Mirror"),
                                       _ ("Drag moves the mirror’s axis: Ctrl without snapping"));
      return swoop_tool_state_offer (
          state, "move", _ ("Move Slot"),
          _ ("Drag moves this slot: Alt all of them, Shift in 15° steps, Ctrl without snapping"));
    }
  return FALSE;
}

static void
drag (SwoopToolState *state, SwoopScene *draft)
{
  SwoopCopies *copies = &swoop_scene_touch_actor (draft, state->target.item.id)->copies;
  SwoopVec from = state->target.point,
           by = swoop_vec_sub (swoop_snap_point (state, swoop_tool_state_carry (state, from), &from, NULL),
                               from);

  if (state->target.part == AXIS)
    {
      copies->mirror = swoop_round_coordinate (from.x + by.x);
      by.y = 0;
    }
  for (guint i = 0; i < copies->slots->len; i++)
    if (state->alt || state->target.part == AXIS || state->target.part == (int) i)
      g_array_index (copies->slots, SwoopVec, i) =
          swoop_round_point (swoop_vec_add (g_array_index (copies->slots, SwoopVec, i), by));
}

static void
draw (SwoopToolState *state, const SwoopBrush *brush, gboolean active)
{
  const SwoopActor *actor = enter_actor (state);
  SwoopColor color;

  if (actor == NULL)
    return;
  color = swoop_color_parse (swoop_scene_get_color (swoop_tool_state_scene (state), actor->info.id));
  if (active && !state->dragged)
    swoop_mark_hover (brush, state->target.point);
  if (actor->copies.mirrored)
    {
      SwoopVec handle = get_axis_handle (brush->view, actor);
      SwoopBox visible = swoop_view_get_visible (brush->view, 0);

      cairo_set_dash (brush->cr, (double[]){ 6, 4 }, 2, 0);
      swoop_mark_line (brush, swoop_vec (handle.x, visible.min.y), swoop_vec (handle.x, visible.max.y), color,
                       0.6);
      cairo_set_dash (brush->cr, NULL, 0, 0);
      swoop_mark_handle (brush, handle, SWOOP_MARK_DIAMOND, 5, color, TRUE);
    }
  for (guint i = 0; i < actor->copies.slots->len; i++)
    swoop_mark_handle (brush, g_array_index (actor->copies.slots, SwoopVec, i), SWOOP_MARK_CIRCLE, 4.5, color,
                       FALSE);
}

const SwoopGrip swoop_copies_grip = { .probe = probe, .drag = drag, .draw = draw };
