/* The Jump shape: a straight leg that jumps, at the end of the selected actor's trip or else on a new path.
 */
#include "model/edits/swoop-jump-edits.h"
#include "widgets/tools/swoop-grips.h"
#include "widgets/tools/swoop-snapping.h"

#include <glib/gi18n.h>

static const SwoopActor *
find_jumper (SwoopToolState *state)
{
  const SwoopActor *actor = swoop_editor_get_active_actor (state->editor);

  if (actor == NULL || !swoop_is_editable (state, &actor->info) ||
      !swoop_can_append_jump (swoop_tool_state_scene (state), actor) ||
      swoop_space_is_flat (swoop_editor_find_space (state->editor, actor->info.id)))
    return NULL;
  return actor;
}

static SwoopVec
find_trip_end (SwoopToolState *state, const SwoopActor *actor)
{
  const SwoopPath *path = swoop_scene_find_path (swoop_tool_state_scene (state), actor->path_id);

  return swoop_path_node (path, path->nodes->len - 1)->position;
}

/* The target's item is the actor to extend, if any, and its point is the take-off. */
static gboolean
probe (SwoopToolState *state)
{
  const SwoopActor *jumper;
  SwoopVec end;

  if (state->options.shape != SWOOP_SHAPE_JUMP)
    return FALSE;
  jumper = find_jumper (state);
  if (jumper == NULL)
    {
      swoop_enter_drawing_space (state);
      return swoop_tool_state_offer (
          state, "crosshair", _ ("Draw Jump"),
          _ ("Drag from take-off to landing · Select an actor first to add the jump to its trip"));
    }
  swoop_tool_state_enter_item (state, jumper->info.id);
  end = find_trip_end (state, jumper);
  state->target.item = swoop_whole_item (SWOOP_ITEM_ACTOR, jumper->info.id);
  state->target.point =
      swoop_tool_state_gap (state, end) < SWOOP_REACH ? end : swoop_snap_point (state, state->at, NULL, NULL);
  return swoop_tool_state_offer (
      state, "crosshair", _ ("Add Jump"),
      _ ("Drag from take-off to landing: the selected actor goes on to there, and jumps"));
}

/* The take-off and the landing go in `target.box`. Nothing is added until the release. */
static void
drag (SwoopToolState *state, SwoopScene *draft)
{
  SwoopVec take_off = state->target.point;

  state->target.box = (SwoopBox){ take_off, swoop_snap_point (state, state->at, &take_off, NULL) };
}

static SwoopCubic
make_arc (const SwoopToolState *state)
{
  g_autoptr (SwoopPath) path = swoop_path_new ("");

  g_array_unref (path->nodes);
  path->nodes = swoop_shape_nodes (SWOOP_SHAPE_JUMP, state->target.box.min, state->target.box.max,
                                   &state->options.shape_options, &path->closed);
  return swoop_path_get_segment (path, 0).cubic;
}

/* Above the middle of the straight way, as a key has it. */
static double
measure_height (const SwoopToolState *state)
{
  SwoopCubic arc = make_arc (state);

  return swoop_view_round (state->view,
                           swoop_box_centre (state->target.box).y - swoop_cubic_point (&arc, 0.5).y);
}

/* Returns the key at which it lands. */
static SwoopItem
add_lone_jump (SwoopToolState *state, SwoopScene *draft)
{
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (SwoopNode));
  SwoopNode ends[] = { swoop_node (state->target.box.min), swoop_node (state->target.box.max) };
  guint32 path_id, actor_id = 0;
  SwoopKey *key;

  g_array_append_vals (nodes, ends, G_N_ELEMENTS (ends));
  path_id = swoop_add_drawn_path (state, draft, nodes, FALSE);
  for (guint i = 0; i < draft->actors->len; i++)
    if (swoop_scene_actor (draft, i)->path_id == path_id)
      actor_id = swoop_scene_actor (draft, i)->info.id;
  key = swoop_actor_key (swoop_scene_touch_actor (draft, actor_id), 1);
  swoop_key_set_jump_height (key, measure_height (state));
  return swoop_item (SWOOP_ITEM_KEY, actor_id, key->id);
}

static void
release (SwoopToolState *state)
{
  SwoopBox ends = state->target.box;
  guint32 actor_id = state->target.item.id;
  g_autoptr (SwoopScene) draft = NULL;
  SwoopItem landing;

  if (!state->dragged || swoop_vec_equal (ends.min, ends.max))
    return;
  draft = swoop_scene_copy (state->base);
  if (actor_id == 0)
    landing = add_lone_jump (state, draft);
  else
    landing = swoop_item (SWOOP_ITEM_KEY, actor_id,
                          swoop_append_jump (draft, actor_id, ends.min, ends.max, measure_height (state)));
  if (swoop_tool_state_rebase (state, draft))
    swoop_document_select_item (state->document, landing, FALSE);
}

static void
draw (SwoopToolState *state, const SwoopBrush *brush, gboolean active)
{
  const SwoopActor *jumper = find_jumper (state);
  SwoopCubic arc;

  if (!active)
    return;
  if (jumper != NULL)
    swoop_mark_line (brush, find_trip_end (state, jumper), state->target.point, brush->theme.accent, 0.7);
  if (!state->dragged)
    return;
  arc = make_arc (state);
  swoop_mark_cubic (brush, &arc, brush->theme.accent, 0.9, 2);
}

const SwoopGrip swoop_jump_shape_grip = { .probe = probe, .drag = drag, .release = release, .draw = draw };
