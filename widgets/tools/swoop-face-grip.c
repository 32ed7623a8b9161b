/* The arrow from a key that waits, which sets the angle that the actor faces there. */
#include "widgets/tools/swoop-grips.h"
#include "widgets/tools/swoop-snapping.h"

#include <glib/gi18n.h>

#define ARM 44 /* screen pixels */

typedef struct
{
  SwoopItem item;
  SwoopVec foot, tip;
  gboolean set; /* otherwise it shows how the actor arrives */
} Arrow;

static void
add_arrows (SwoopToolState *state, GArray *arrows, const SwoopPreviewActor *previewed)
{
  const SwoopActor *actor = previewed->actor;
  const SwoopOutline *outline = swoop_path_get_outline (previewed->path);

  swoop_tool_state_enter_item (state, actor->info.id);
  for (guint i = 0; i < actor->keys->len; i++)
    {
      const SwoopKey *key = swoop_actor_key (actor, i);
      const SwoopStop *stop = swoop_stop (previewed->trip->stops, i);
      Arrow arrow = { swoop_item (SWOOP_ITEM_KEY, actor->info.id, key->id), .set = key->faces };
      gboolean backwards = i > 0 && stop[-1].value > stop->value;

      if (key->wait == 0 ||
          (!key->faces && !swoop_selection_has (swoop_tool_state_selection (state), key->id)))
        continue;
      arrow.foot = swoop_outline_point (outline, stop->value);
      arrow.tip =
          swoop_view_step (state->view, arrow.foot,
                           swoop_vec_from_angle (key->faces ? key->face
                                                            : swoop_outline_direction (outline, stop->value,
                                                                                       backwards ? 1 : -1) +
                                                                  180 * backwards),
                           ARM);
      g_array_append_val (arrows, arrow);
    }
}

static GArray *
list_arrows (SwoopToolState *state)
{
  const SwoopPreview *preview = swoop_document_get_preview (state->document);
  GArray *arrows = g_array_new (FALSE, FALSE, sizeof (Arrow));

  for (guint i = 0; i < preview->actors->len; i++)
    {
      const SwoopPreviewActor *previewed = swoop_preview_actor (preview, i);

      if (swoop_is_editable (state, &previewed->actor->info) &&
          swoop_shows_keys (state, previewed->actor, previewed->path))
        add_arrows (state, arrows, previewed);
    }
  return arrows;
}

static gboolean
probe (SwoopToolState *state)
{
  g_autoptr (GArray) arrows = list_arrows (state);

  for (guint i = 0; i < arrows->len; i++)
    {
      const Arrow *arrow = &g_array_index (arrows, Arrow, i);

      swoop_tool_state_enter_item (state, arrow->item.owner);
      if (swoop_tool_state_gap (state, arrow->tip) >= SWOOP_REACH)
        continue;
      state->target.item = arrow->item;
      state->target.point = arrow->foot;
      return swoop_tool_state_offer (
          state, "crosshair", _ ("Set Facing"),
          _ ("Drag to where the actor should look while it waits: Shift in 15° steps "
             "· Drag back onto the key to leave it as it arrives"));
    }
  return FALSE;
}

static void
drag (SwoopToolState *state, SwoopScene *draft)
{
  SwoopActor *actor = swoop_scene_touch_actor (draft, state->target.item.owner);
  SwoopKey *key = swoop_actor_key (actor, (guint) swoop_actor_find_key (actor, state->target.item.id));

  key->faces = swoop_tool_state_gap (state, state->target.point) > SWOOP_REACH;
  key->face =
      key->faces
          ? round (swoop_snap_angle (state, swoop_vec_angle (swoop_vec_sub (state->at, state->target.point))))
          : 0;
}

static void
draw (SwoopToolState *state, const SwoopBrush *brush, gboolean active)
{
  g_autoptr (GArray) arrows = list_arrows (state);

  for (guint i = 0; i < arrows->len; i++)
    {
      const Arrow *arrow = &g_array_index (arrows, Arrow, i);
      SwoopColor color =
          swoop_color_parse (swoop_scene_get_color (swoop_tool_state_scene (state), arrow->item.owner));
      SwoopVec foot;
      double angle;

      swoop_tool_state_enter_item (state, arrow->item.owner);
      foot = swoop_view_to_screen (brush->view, arrow->foot);
      angle = swoop_radians (
          swoop_vec_angle (swoop_vec_sub (swoop_view_to_screen (brush->view, arrow->tip), foot)));

      if (active && arrow->item.id == state->target.item.id)
        swoop_mark_hover (brush, arrow->tip);
      cairo_move_to (brush->cr, foot.x, foot.y);
      cairo_arc (brush->cr, foot.x, foot.y, ARM, angle - 0.35, angle + 0.35);
      swoop_set_color (brush->cr, color, arrow->set ? 0.25 : 0.1);
      cairo_fill (brush->cr);
      swoop_mark_line (brush, arrow->foot, arrow->tip, color, arrow->set ? 1 : 0.5);
      swoop_mark_handle (brush, arrow->tip, SWOOP_MARK_CIRCLE, 4, color, arrow->set);
    }
}

const SwoopGrip swoop_face_grip = { .probe = probe, .drag = drag, .draw = draw };
