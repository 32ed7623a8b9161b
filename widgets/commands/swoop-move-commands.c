#include "widgets/commands/swoop-move-commands.h"

#include "model/compiler/swoop-settle.h"
#include "model/edits/swoop-item-edits.h"
#include "model/edits/swoop-move-edits.h"
#include "model/scene/swoop-moves.h"
#include "widgets/common/swoop-editor-moves.h"
#include "widgets/common/swoop-selected-actors.h"

#include <glib/gi18n.h>

/* The index of the one actor or move that the selection is about, or -1. */
static int
find_chosen (const SwoopScene *scene, const SwoopSelection *selection)
{
  g_autoptr (GArray) indices = swoop_list_selected_actors (scene, selection);

  return indices->len == 1 ? (int) g_array_index (indices, guint, 0) : -1;
}

static const SwoopActor *
get_chosen (const SwoopEditCall *call)
{
  return swoop_scene_actor (call->draft, (guint) find_chosen (call->draft, call->selection));
}

gboolean
swoop_can_add_move (const SwoopScene *scene, const SwoopSelection *selection)
{
  int index = find_chosen (scene, selection);

  return index >= 0 && !swoop_scene_is_locked (scene, &swoop_scene_actor (scene, (guint) index)->info);
}

gboolean
swoop_has_moves (const SwoopScene *scene, const SwoopSelection *selection)
{
  guint index;

  if (!swoop_can_add_move (scene, selection))
    return FALSE;
  index = (guint) find_chosen (scene, selection);
  return swoop_actor_is_move (swoop_scene_actor (scene, index)) || swoop_scene_count_moves (scene, index) > 0;
}

gboolean
swoop_is_one_move (const SwoopScene *scene, const SwoopSelection *selection)
{
  const SwoopActor *actor = NULL;

  if (selection->items->len == 1)
    actor = swoop_scene_find_actor (scene, swoop_selection_item (selection, 0)->id);
  return actor != NULL && swoop_actor_is_move (actor) && !swoop_scene_is_locked (scene, &actor->info);
}

static void
add_move (SwoopEditCall *call, gboolean on_call)
{
  SwoopPlayback *playback = swoop_editor_get_playback (call->editor);
  guint32 id = swoop_add_move (call->draft, get_chosen (call)->info.id, on_call);

  swoop_edit_call_select (call, SWOOP_ITEM_ACTOR, id, id);
  swoop_playback_set_playing (playback, FALSE);
  swoop_playback_seek (playback, swoop_actor_scene_time (swoop_scene_find_actor (call->draft, id), 0));
  swoop_editor_set_tool (call->editor, "pen");
  swoop_editor_focus_canvas (call->editor);
}

void
swoop_add_move_command (SwoopEditCall *call)
{
  add_move (call, FALSE);
}

void
swoop_add_move_on_call_command (SwoopEditCall *call)
{
  add_move (call, TRUE);
}

void
swoop_try_move_command (SwoopEditCall *call)
{
  swoop_editor_try_move (call->editor, get_chosen (call)->info.id);
}

void
swoop_try_move_on_one_command (SwoopEditCall *call)
{
  swoop_editor_try_move_on_one (call->editor, get_chosen (call)->info.id);
}

void
swoop_explain_first_move (SwoopEditor *editor)
{
  swoop_editor_notice (editor,
                       _ ("An actor needs a first move that is not on call and has no parent of its own"));
}

void
swoop_delete_move_command (SwoopEditCall *call)
{
  g_autoptr (SwoopSelection) doomed = swoop_selection_new ();
  guint32 owner_id = swoop_actor_get_owner_id (get_chosen (call));
  guint32 id = get_chosen (call)->info.id;

  if (id == owner_id)
    id = swoop_demote_first_move (call->draft, owner_id);
  if (id == 0)
    {
      swoop_explain_first_move (call->editor);
      return;
    }
  swoop_selection_add (doomed, swoop_whole_item (SWOOP_ITEM_ACTOR, id));
  swoop_delete_items (call->draft, doomed);
  swoop_edit_call_select (call, SWOOP_ITEM_ACTOR, owner_id, owner_id);
}

static void
step (SwoopEditCall *call, int way)
{
  guint32 id = swoop_step_move (call->draft, get_chosen (call)->info.id, way);

  if (id == 0)
    swoop_explain_first_move (call->editor);
  else
    swoop_edit_call_select (call, SWOOP_ITEM_ACTOR, id, id);
}

void
swoop_play_move_earlier_command (SwoopEditCall *call)
{
  step (call, -1);
}

void
swoop_play_move_later_command (SwoopEditCall *call)
{
  step (call, 1);
}

void
swoop_place_duplicated_move (SwoopEditCall *call)
{

  guint next;

  if (!swoop_is_one_move (call->draft, call->selection) || get_chosen (call)->on_call)
    return;
  swoop_scene_settle (call->draft);
  next = (guint) find_chosen (call->draft, call->selection) + 1;
  swoop_place_move (call->draft, swoop_selection_item (call->result, 0)->id,
                    swoop_scene_actor (call->draft, next)->info.id);
}
