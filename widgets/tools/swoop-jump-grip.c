/* The handle on top of a jump, which sets its height. A level leg has one while its key is selected. */
#include "model/base/swoop-number.h"
#include "model/edits/swoop-jump-edits.h"
#include "model/timing/swoop-jumps.h"
#include "widgets/painting/swoop-jump-arcs.h"
#include "widgets/tools/swoop-grips.h"
#include "widgets/tools/swoop-snapping.h"

#include <glib/gi18n.h>

#define LEVEL_RISE 22 /* screen pixels from a level leg to its handle */
#define MAX_HANDLES 200

typedef struct
{
  SwoopItem item;
  SwoopVec foot, top;
  double seconds;
  gboolean jumps;
} Handle;

static void
add_handles (SwoopToolState *state, GArray *handles, const SwoopPreviewActor *previewed)
{
  const SwoopActor *actor = previewed->actor;
  const SwoopSelection *selection = swoop_tool_state_selection (state);

  swoop_tool_state_enter_item (state, actor->info.id);
  for (guint leg = 1; leg < actor->keys->len && handles->len < MAX_HANDLES; leg++)
    {
      const SwoopKey *key = swoop_actor_key (actor, leg);
      const SwoopStop *to = swoop_stop (previewed->trip->stops, leg);
      Handle handle = { swoop_item (SWOOP_ITEM_KEY, actor->info.id, key->id),
                        .seconds = to->arrive - to[-1].leave, .jumps = key->jump.height != 0 };
      gboolean selected_alone = selection->items->len == 1 && swoop_selection_has (selection, key->id);

      if (handle.seconds < SWOOP_INSTANT || !(handle.jumps || selected_alone))
        continue;
      handle.foot = swoop_arc_point (previewed, leg, 0, 0.5);
      if (handle.jumps)
        handle.top = swoop_arc_point (previewed, leg, key->jump.height, 0.5);
      else
        handle.top = swoop_view_step (state->view, handle.foot, swoop_vec (0, -1), LEVEL_RISE);
      if (swoop_box_contains (swoop_view_get_visible (state->view, SWOOP_REACH), handle.top))
        g_array_append_val (handles, handle);
    }
}

static GArray *
list_handles (SwoopToolState *state)
{
  const SwoopPreview *preview = swoop_document_get_preview (state->document);
  GArray *handles = g_array_new (FALSE, FALSE, sizeof (Handle));

  for (guint i = 0; i < preview->actors->len; i++)
    {
      const SwoopPreviewActor *previewed = swoop_preview_actor (preview, i);

      if (swoop_shows_keys (state, previewed->actor, previewed->path) &&
          swoop_is_editable (state, &previewed->actor->info))
        add_handles (state, handles, previewed);
    }
  return handles;
}

/* The target's point is the handle, its box begins at the leg's middle, and its value is the leg's seconds.
 */
static gboolean
probe (SwoopToolState *state)
{
  g_autoptr (GArray) handles = list_handles (state);

  for (guint i = 0; i < handles->len; i++)
    {
      const Handle *handle = &g_array_index (handles, Handle, i);

      swoop_tool_state_enter_item (state, handle->item.owner);
      if (swoop_tool_state_gap (state, handle->top) >= SWOOP_REACH)
        continue;
      state->target.item = handle->item;
      state->target.point = handle->top;
      state->target.box = (SwoopBox){ handle->foot, handle->top };
      state->target.value = handle->seconds;
      return swoop_tool_state_offer (
          state, "ns-resize", _ ("Set Jump Height"),
          _ ("Drag up to set how high the leg jumps · Drag back onto the path for no jump"));
    }
  return FALSE;
}

static void
drag (SwoopToolState *state, SwoopScene *draft)
{
  SwoopActor *actor = swoop_scene_touch_actor (draft, state->target.item.owner);
  SwoopKey *key = swoop_actor_key (actor, (guint) swoop_actor_find_key (actor, state->target.item.id));
  SwoopVec foot = state->target.box.min;
  SwoopVec top = swoop_vec (foot.x, swoop_tool_state_carry (state, state->target.point).y);
  double height = swoop_view_round (state->view, foot.y - top.y);

  if (swoop_view_measure (state->view, foot, top) < SWOOP_REACH / 2)
    height = 0;
  swoop_key_set_jump_height (key, height);
  if (height == 0)
    swoop_snap_report (state, "%s", _ ("No jump"));
  else
    swoop_snap_report (state, _ ("Height %s · gravity %s px/s²"), swoop_number_exact (height).text,
                       swoop_number_rounded (swoop_jump_gravity (height, state->target.value), 0).text);
}

static void
draw (SwoopToolState *state, const SwoopBrush *brush, gboolean active)
{
  g_autoptr (GArray) handles = list_handles (state);

  for (guint i = 0; i < handles->len; i++)
    {
      const Handle *handle = &g_array_index (handles, Handle, i);
      SwoopColor color =
          swoop_color_parse (swoop_scene_get_color (swoop_tool_state_scene (state), handle->item.owner));

      swoop_tool_state_enter_item (state, handle->item.owner);
      if (active && handle->item.id == state->target.item.id)
        swoop_mark_hover (brush, handle->top);
      swoop_mark_line (brush, handle->foot, handle->top, color, 0.4);
      swoop_mark_handle (brush, handle->top, SWOOP_MARK_CIRCLE, 5, color, handle->jumps);
    }
}

const SwoopGrip swoop_jump_grip = { probe, swoop_tool_state_select_on_press, drag,
                                    swoop_tool_state_select_on_release, draw };
