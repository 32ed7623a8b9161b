#include "widgets/tools/swoop-tool-state.h"

#include "model/base/swoop-number.h"
#include "model/edits/swoop-movables.h"
#include "model/scene/swoop-moves.h"
#include "widgets/common/swoop-editor-items.h"
#include "widgets/tools/swoop-pick-tool.h"

/* A press that wanders less than this many screen pixels is a click. */
#define DRAG_THRESHOLD 4

SwoopToolState *
swoop_tool_state_new (SwoopEditor *editor, const SwoopView *view)
{
  SwoopToolState *state = g_new0 (SwoopToolState, 1);

  state->editor = g_object_ref (editor);
  state->document = swoop_editor_get_document (editor);
  state->stage_view = view;
  swoop_tool_state_leave (state);
  state->path_styles = swoop_path_styles_new (editor);
  state->tool = swoop_tools[0];
  state->trail = g_array_new (FALSE, FALSE, sizeof (SwoopVec));
  return state;
}

void
swoop_tool_state_free (SwoopToolState *state)
{
  swoop_tool_state_forget (state);
  swoop_path_styles_free (state->path_styles);
  g_object_unref (state->editor);
  g_array_unref (state->trail);
  g_free (state);
}

void
swoop_tool_state_set_tool (SwoopToolState *state, const char *id)
{
  swoop_document_cancel_gesture (state->document);
  if (state->tool->finish != NULL)
    state->tool->finish (state);
  for (const SwoopTool *const *tool = swoop_tools; *tool != NULL; tool++)
    if (g_str_equal ((*tool)->id, id))
      state->tool = *tool;
  if (swoop_find_pick_tool (id) != NULL)
    state->tool = swoop_find_pick_tool (id);
}

void
swoop_tool_state_leave (SwoopToolState *state)
{
  state->space = swoop_stage_space;
  state->space_view = *state->stage_view;
  state->view = state->stage_view;
  state->flat = FALSE;
  state->at = state->stage_at;
  state->pressed = state->stage_pressed;
}

void
swoop_tool_state_enter (SwoopToolState *state, const SwoopSpace *space)
{
  if (swoop_space_equal (space, &state->space))
    return;
  if (swoop_space_is_stage (space))
    {
      swoop_tool_state_leave (state);
      return;
    }
  state->space = *space;
  state->space_view = swoop_view_within (state->stage_view, space);
  state->view = &state->space_view;
  state->flat = swoop_space_is_flat (space);
  state->at = swoop_space_from_stage (space, state->stage_at);
  state->pressed = swoop_space_from_stage (space, state->stage_pressed);
}

void
swoop_tool_state_enter_item (SwoopToolState *state, guint32 id)
{
  swoop_tool_state_enter (state, swoop_editor_find_space (state->editor, id));
}

static void
probe (SwoopToolState *state)
{
  for (const SwoopGrip *const *grip = state->tool->grips; *grip != NULL; grip++)
    {
      gboolean applies;

      state->target = (SwoopTarget){ .grip = *grip };
      state->snap = (SwoopSnap){ 0 };
      applies = (*grip)->probe (state);
      state->target.space = state->space;
      swoop_tool_state_leave (state);
      if (applies)
        return;
    }
  state->target = (SwoopTarget){ 0 };
}

static void
call_grip (SwoopToolState *state, void (*function) (SwoopToolState *state))
{
  if (function == NULL)
    return;
  swoop_tool_state_enter (state, &state->target.space);
  function (state);
  swoop_tool_state_leave (state);
}

void
swoop_tool_state_trace (SwoopToolState *state, SwoopVec at)
{
  if (!state->down || !state->target.grip->traces)
    return;
  at = swoop_space_from_stage (&state->target.space, at);
  g_array_append_val (state->trail, at);
}

static void
drag (SwoopToolState *state)
{
  const SwoopGrip *grip = state->target.grip;
  g_autoptr (SwoopScene) draft = NULL;

  call_grip (state, grip->steer);
  swoop_tool_state_trace (state, state->at);
  state->dragged |= swoop_tool_state_gap (state, state->pressed) >= DRAG_THRESHOLD;
  if (!state->dragged || grip->drag == NULL || swoop_space_is_flat (&state->target.space))
    return;
  state->snap = (SwoopSnap){ 0 };
  draft = swoop_scene_copy (state->base);
  swoop_tool_state_enter (state, &state->target.space);
  grip->drag (state, draft);
  swoop_tool_state_leave (state);
  if (!swoop_scene_equal (draft, swoop_tool_state_scene (state)))
    swoop_document_show (state->document, draft);
}

void
swoop_tool_state_move (SwoopToolState *state, SwoopVec at, GdkModifierType modifiers)
{
  state->at = state->stage_at = at;
  state->shift = (modifiers & GDK_SHIFT_MASK) != 0;
  state->control = (modifiers & GDK_CONTROL_MASK) != 0;
  state->alt = (modifiers & GDK_ALT_MASK) != 0;
  if (state->down)
    drag (state);
  else
    probe (state);
}

/* Whether it is one of the paths of a selected actor with several moves. */
static gboolean
goes_with_selected_actor (SwoopToolState *state, guint32 path_id)
{
  const SwoopScene *scene = swoop_tool_state_scene (state);
  const SwoopSelection *selection = swoop_tool_state_selection (state);
  g_autoptr (SwoopSelection) moving = swoop_selection_add_moves (scene, selection);

  for (guint i = 0; i < scene->actors->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (scene, i);

      if (actor->path_id == path_id && swoop_selection_has (moving, actor->info.id) &&
          swoop_selection_has (selection, swoop_actor_get_owner_id (actor)) &&
          (swoop_actor_is_move (actor) || swoop_scene_count_moves (scene, i) > 0))
        return TRUE;
    }
  return FALSE;
}

gboolean
swoop_tool_state_is_target_selected (SwoopToolState *state)
{
  guint32 id = state->target.item.id;
  const SwoopItemInfo *item = swoop_scene_find_info (swoop_tool_state_scene (state), id);

  if (swoop_selection_has (swoop_tool_state_selection (state), id))
    return TRUE;
  /* Only the Select tool moves groups and whole actors. */
  if (item == NULL || state->tool != swoop_tools[0])
    return FALSE;
  return swoop_editor_is_in_selected_group (state->editor, item) || goes_with_selected_actor (state, id);
}

/* What rides, and all in a camera's picture, would slide out from under the pointer. */
static void
hold_still (SwoopToolState *state)
{
  if (state->target.grip->drag != NULL &&
      (state->target.space.centred || !swoop_matrix_is_shift (&state->target.space.matrix) ||
       swoop_editor_shows (state->editor, SWOOP_VIEW_CAMERA)))
    swoop_playback_set_playing (swoop_editor_get_playback (state->editor), FALSE);
}

void
swoop_tool_state_press (SwoopToolState *state, gboolean double_click)
{
  GHashTable *spaces;
  SwoopVec first;

  state->handle_node = (SwoopItem){ 0 };
  swoop_document_begin_gesture (state->document);
  probe (state);
  g_assert (state->target.grip != NULL); /* a tool's last grip applies anywhere */
  state->down = TRUE;
  state->double_click = double_click;
  state->was_selected = swoop_tool_state_is_target_selected (state);
  state->pressed = state->stage_pressed = state->at;
  state->base = swoop_document_gesture_draft (state->document);
  hold_still (state);
  if (state->target.path_actor_id != 0)
    swoop_editor_prefer_actor (state->editor, state->target.path_actor_id);
  spaces = swoop_editor_get_spaces (state->editor)->by_id;
  state->base_spaces = spaces ? g_hash_table_ref (spaces) : NULL;
  first = swoop_space_from_stage (&state->target.space, state->at);
  g_array_append_val (state->trail, first);
  call_grip (state, state->target.grip->press);
}

void
swoop_tool_state_release (SwoopToolState *state)
{
  const char *label;

  if (state->down)
    call_grip (state, state->target.grip->release);
  if (!state->down)
    return;
  label = state->target.label;
  swoop_tool_state_forget (state);
  swoop_document_end_gesture (state->document, label);
}

void
swoop_tool_state_forget (SwoopToolState *state)
{
  state->down = state->dragged = state->double_click = FALSE;
  state->target = (SwoopTarget){ 0 };
  state->snap = (SwoopSnap){ 0 };
  g_clear_pointer (&state->base, swoop_scene_unref);
  g_clear_pointer (&state->base_spaces, g_hash_table_unref);
  g_array_set_size (state->trail, 0);
}

char *
swoop_tool_state_dup_position (const SwoopToolState *state)
{
  return g_strdup_printf ("%s, %s", swoop_number_rounded (state->stage_at.x, 2).text,
                          swoop_number_rounded (state->stage_at.y, 2).text);
}

gboolean
swoop_tool_state_offer (SwoopToolState *state, const char *cursor, const char *label, const char *hint)
{
  state->target.cursor = cursor;
  state->target.label = label;
  state->target.hint = hint;
  return TRUE;
}

gboolean
swoop_tool_state_rebase (SwoopToolState *state, const SwoopScene *draft)
{
  if (!swoop_document_show (state->document, draft))
    return FALSE;
  swoop_scene_unref (state->base);
  state->base = swoop_scene_ref (draft);
  return TRUE;
}

void
swoop_tool_state_select_on_press (SwoopToolState *state)
{
  if (!state->was_selected)
    swoop_document_select_item (state->document, state->target.item, state->shift);
}

void
swoop_tool_state_select_on_release (SwoopToolState *state)
{
  if (state->was_selected && !state->dragged)
    swoop_document_select_item (state->document, state->target.item, state->shift);
}
