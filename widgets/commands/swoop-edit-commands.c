#include "widgets/commands/swoop-edit-commands.h"

#include "model/edits/swoop-arrange-spaces.h"
#include "model/edits/swoop-group-edits.h"
#include "model/edits/swoop-instance-edits.h"
#include "model/edits/swoop-item-edits.h"
#include "model/edits/swoop-move-edits.h"
#include "model/edits/swoop-node-edits.h"
#include "model/edits/swoop-path-edits.h"
#include "model/keying/swoop-key-edits.h"
#include "widgets/commands/swoop-adding-commands.h"
#include "widgets/commands/swoop-camera-commands.h"
#include "widgets/commands/swoop-clipboard.h"
#include "widgets/commands/swoop-emitter-commands.h"
#include "widgets/commands/swoop-group-commands.h"
#include "widgets/commands/swoop-move-commands.h"
#include "widgets/commands/swoop-relation-commands.h"
#include "widgets/common/swoop-editor-items.h"
#include "widgets/common/swoop-editor-spaces.h"

#include <glib/gi18n.h>

#define DUPLICATE_OFFSET 24

/* How far simplifying may move a path, as a share of its size. */
#define SIMPLIFY_SHARE 0.004

static gboolean
is_chosen (const SwoopScene *scene, const SwoopPath *path, const SwoopSelection *selection)
{
  return swoop_selection_touches (selection, path->info.id) && !swoop_scene_is_locked (scene, &path->info);
}

static guint
count_paths (const SwoopScene *scene, const SwoopSelection *selection, gboolean closed)
{
  guint count = 0;

  for (guint i = 0; i < scene->paths->len; i++)
    {
      const SwoopPath *path = swoop_scene_path (scene, i);

      count += is_chosen (scene, path, selection) && path->nodes->len > 1 && path->closed == closed;
    }
  return count;
}

static gboolean
has_open_path (const SwoopScene *scene, const SwoopSelection *selection)
{
  return count_paths (scene, selection, FALSE) > 0;
}

static gboolean
has_closed_path (const SwoopScene *scene, const SwoopSelection *selection)
{
  return count_paths (scene, selection, TRUE) > 0;
}

static gboolean
has_path (const SwoopScene *scene, const SwoopSelection *selection)
{
  return has_open_path (scene, selection) || has_closed_path (scene, selection);
}

static gboolean
has_anything (const SwoopScene *scene, const SwoopSelection *selection)
{
  return selection->items->len > 0;
}

static gboolean
has_key (const SwoopScene *scene, const SwoopSelection *selection)
{
  return swoop_selection_count (selection, SWOOP_ITEM_KEY) +
             swoop_selection_count (selection, SWOOP_ITEM_TRACK_KEY) +
             swoop_selection_count (selection, SWOOP_ITEM_EVENT) >
         0;
}

static gboolean
has_item_or_node (const SwoopScene *scene, const SwoopSelection *selection)
{
  for (guint i = 0; i < selection->items->len; i++)
    {
      SwoopItemKind kind = swoop_selection_item (selection, i)->kind;

      if (!swoop_item_kind_is_part (kind) || kind == SWOOP_ITEM_NODE)
        return TRUE;
    }
  return FALSE;
}

static gboolean
has_node (const SwoopScene *scene, const SwoopSelection *selection)
{
  return swoop_selection_count (selection, SWOOP_ITEM_NODE) > 0 && has_path (scene, selection);
}

static gboolean
can_move (const SwoopScene *scene, const SwoopSelection *selection)
{
  return swoop_count_movables (scene, selection) > 0;
}

static gboolean
can_distribute (const SwoopScene *scene, const SwoopSelection *selection)
{
  return swoop_count_movables (scene, selection) > 2;
}

static gboolean
has_traveller (const SwoopScene *scene, const SwoopSelection *selection)
{
  for (guint i = 0; i < scene->actors->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (scene, i);

      if (actor->path_id != 0 &&
          (swoop_selection_touches (selection, actor->info.id) ||
           swoop_selection_touches (selection, actor->path_id)) &&
          !swoop_scene_is_locked (scene, &actor->info))
        return TRUE;
    }
  return FALSE;
}

static gboolean
has_actor (const SwoopScene *scene, const SwoopSelection *selection)
{
  return swoop_selection_count (selection, SWOOP_ITEM_ACTOR) > 0 || has_key (scene, selection) ||
         has_traveller (scene, selection);
}

/* @edit may replace the path in the draft, but not add or remove paths. */
static void
each_path (SwoopEditCall *call, void (*edit) (SwoopEditCall *call, const SwoopPath *path))
{
  for (guint i = 0; i < call->draft->paths->len; i++)
    {
      g_autoptr (SwoopPath) path = swoop_path_ref (swoop_scene_path (call->draft, i));

      if (is_chosen (call->draft, path, call->selection))
        edit (call, path);
    }
}

static void
copy (SwoopEditCall *call)
{
  swoop_clipboard_copy (call->draft, call->selection);
}

static void
delete_nodes_and_items (SwoopEditCall *call)
{
  swoop_delete_nodes (call->draft, call->selection);
  swoop_delete_items (call->draft, call->selection);
  swoop_release_dependents (call);
}

static void
cut (SwoopEditCall *call)
{
  copy (call);
  delete_nodes_and_items (call);
}

static void
paste (SwoopEditCall *call)
{
  swoop_clipboard_paste (call->editor);
}

static void
duplicate (SwoopEditCall *call)
{
  call->result =
      swoop_duplicate_items (call->draft, call->selection, swoop_vec (DUPLICATE_OFFSET, DUPLICATE_OFFSET));
  swoop_place_duplicated_move (call);
}

static void
delete_selection (SwoopEditCall *call)
{
  swoop_delete_keys (call->draft, call->selection);
  swoop_delete_nodes (call->draft, call->selection);
  swoop_spare_later_moves (call->draft, call->selection);
  swoop_delete_items (call->draft, call->selection);
  swoop_release_dependents (call);
}

/* Of the paths being edited, or else of every path. */
static void
select_all_nodes (SwoopEditCall *call)
{
  gboolean narrow = has_path (call->draft, call->selection);

  for (guint i = 0; i < call->draft->paths->len; i++)
    {
      const SwoopPath *path = swoop_scene_path (call->draft, i);

      if (!swoop_editor_is_editable (call->editor, &path->info) ||
          (narrow && !is_chosen (call->draft, path, call->selection)))
        continue;
      for (guint n = 0; n < path->nodes->len; n++)
        swoop_edit_call_select (call, SWOOP_ITEM_NODE, path->info.id, swoop_path_node (path, n)->id);
    }
}

static void
select_all_keys_and_events (SwoopEditCall *call)
{
  for (guint i = 0; i < call->draft->actors->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (call->draft, i);

      if (!swoop_editor_is_editable (call->editor, &actor->info))
        continue;
      for (guint k = 0; k < actor->keys->len; k++)
        swoop_edit_call_select (call, SWOOP_ITEM_KEY, actor->info.id, swoop_actor_key (actor, k)->id);
      for (guint k = 0; k < actor->events->len; k++)
        swoop_edit_call_select (call, SWOOP_ITEM_EVENT, actor->info.id, swoop_actor_event (actor, k)->id);
    }
}

static void
select_all_items (SwoopEditCall *call)
{
  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    for (guint i = 0; i < call->draft->lists[kind]->len; i++)
      {
        const SwoopItemInfo *item = swoop_scene_item (call->draft, kind, i);

        if (swoop_editor_is_editable (call->editor, item) && !swoop_item_is_carried (kind, item))
          swoop_edit_call_select (call, kind, item->id, item->id);
      }
}

static void
select_all (SwoopEditCall *call)
{
  const char *tool = swoop_editor_get_tool (call->editor);

  if (g_str_equal (tool, "nodes"))
    select_all_nodes (call);
  else if (g_str_equal (tool, "keyframe"))
    select_all_keys_and_events (call);
  else
    select_all_items (call);
}

static void
select_none (SwoopEditCall *call)
{
  call->result = swoop_selection_new ();
}

static void
flip (SwoopEditCall *call, double x, double y)
{
  GHashTable *spaces = swoop_editor_get_spaces (call->editor)->by_id;
  SwoopSpace frame = swoop_selection_get_space (call->draft, call->selection, spaces);
  SwoopVec centre =
      swoop_box_centre (swoop_selection_bounds_in (call->draft, call->selection, spaces, &frame));

  swoop_transform_selection_in (call->draft, call->selection, spaces, &frame,
                                &(cairo_matrix_t){ x, 0, 0, y, (1 - x) * centre.x, (1 - y) * centre.y });
}

static void
flip_horizontal (SwoopEditCall *call)
{
  flip (call, -1, 1);
}

static void
flip_vertical (SwoopEditCall *call)
{
  flip (call, 1, -1);
}

static void
align (SwoopEditCall *call)
{
  static const char *const edges[] = { "left", "centre", "right", "top", "middle", "bottom" };

  for (guint i = 0; i < G_N_ELEMENTS (edges); i++)
    if (g_str_equal (call->text, edges[i]))
      swoop_align_selection (call->draft, call->selection, swoop_editor_get_spaces (call->editor)->by_id,
                             i < 3 ? SWOOP_AXIS_X : SWOOP_AXIS_Y, (i % 3) / 2.0);
}

static void
distribute (SwoopEditCall *call)
{
  swoop_distribute_selection (call->draft, call->selection, swoop_editor_get_spaces (call->editor)->by_id,
                              g_str_equal (call->text, "horizontal") ? SWOOP_AXIS_X : SWOOP_AXIS_Y);
}

static void
set_kind (SwoopEditCall *call)
{
  for (SwoopNodeKind kind = 0; swoop_node_kind_names[kind] != NULL; kind++)
    if (g_str_equal (call->text, swoop_node_kind_names[kind]))
      swoop_set_node_kind (call->draft, call->selection, kind);
}

static void
straighten (SwoopEditCall *call)
{
  swoop_set_segments_straight (call->draft, call->selection, TRUE);
}

static void
curve (SwoopEditCall *call)
{
  swoop_set_segments_straight (call->draft, call->selection, FALSE);
}

/* In the middle of each segment with both ends selected, or else of the one beside a selected node. */
static void
insert_in_path (SwoopEditCall *call, const SwoopPath *path)
{
  gboolean lone = swoop_selection_count (call->selection, SWOOP_ITEM_NODE) == 1;
  guint count = swoop_path_count_segments (path);

  for (guint i = count; i-- > 0;)
    {
      gboolean from = swoop_selection_has (call->selection, swoop_path_node (path, i)->id),
               to = swoop_selection_has (call->selection, swoop_path_node (path, i + 1)->id);
      SwoopSegment segment = swoop_path_get_segment (path, i);
      SwoopPathHit hit = { i, 0.5, swoop_cubic_point (&segment.cubic, 0.5) };

      if (lone ? from || (to && !path->closed && i + 1 == count) : from && to)
        swoop_edit_call_select (call, SWOOP_ITEM_NODE, path->info.id,
                                swoop_insert_node (call->draft, path->info.id, &hit));
    }
}

static void
insert_node (SwoopEditCall *call)
{
  each_path (call, insert_in_path);
}

static void
open_one (SwoopEditCall *call, const SwoopPath *path)
{
  swoop_set_path_closed (call->draft, path->info.id, FALSE);
}

static void
open_path (SwoopEditCall *call)
{
  each_path (call, open_one);
}

static void
close_one (SwoopEditCall *call, const SwoopPath *path)
{
  swoop_set_path_closed (call->draft, path->info.id, TRUE);
}

static void
close_path (SwoopEditCall *call)
{
  each_path (call, close_one);
}

static void
reverse_one (SwoopEditCall *call, const SwoopPath *path)
{
  swoop_reverse_path (call->draft, path->info.id);
}

static void
reverse (SwoopEditCall *call)
{
  each_path (call, reverse_one);
}

static void
split (SwoopEditCall *call)
{
  swoop_split_paths (call->draft, call->selection);
}

static void
join (SwoopEditCall *call)
{
  swoop_join_paths (call->draft, call->selection);
}

static void
simplify_one (SwoopEditCall *call, const SwoopPath *path)
{
  swoop_simplify_path (call->draft, path->info.id,
                       SIMPLIFY_SHARE *
                           swoop_vec_length (swoop_box_size (swoop_path_get_outline (path)->bounds)));
}

static guint
count_nodes (const SwoopScene *scene)
{
  guint count = 0;

  for (guint i = 0; i < scene->paths->len; i++)
    count += swoop_scene_path (scene, i)->nodes->len;
  return count;
}

static void
simplify (SwoopEditCall *call)
{
  guint removed = count_nodes (call->draft);

  each_path (call, simplify_one);
  removed -= count_nodes (call->draft);
  if (removed == 0)
    swoop_editor_notice (call->editor, _ ("The shape needs all of its nodes"));
  else
    swoop_editor_notice (call->editor, ngettext ("Removed %u node", "Removed %u nodes", removed), removed);
}

static void
go_to_key (SwoopEditCall *call)
{
  const SwoopItem *item = NULL;

  for (SwoopItemKind kind = SWOOP_ITEM_KEY; item == NULL; kind++)
    item = swoop_selection_last (call->selection, kind);
  swoop_playback_seek (swoop_editor_get_playback (call->editor),
                       swoop_key_scene_time (call->draft, item->owner, item->id));
}

const SwoopEditCommand swoop_edit_commands[] = {
  { "copy", NULL, copy, has_item_or_node },
  { "cut", NC_ ("edit", "Cut"), cut, has_item_or_node },
  { "paste", NULL, paste, NULL },
  { "duplicate", NC_ ("edit", "Duplicate"), duplicate, has_item_or_node },
  { "delete", NC_ ("edit", "Delete"), delete_selection, has_anything },
  { "select-all", NULL, select_all, NULL },
  { "select-none", NULL, select_none, has_anything },
  { "flip-horizontal", NC_ ("edit", "Flip"), flip_horizontal, can_move },
  { "flip-vertical", NC_ ("edit", "Flip"), flip_vertical, can_move },
  { "align", NC_ ("edit", "Align"), align, can_move, TRUE },
  { "distribute", NC_ ("edit", "Distribute"), distribute, can_distribute, TRUE },
  { "node-kind", NC_ ("edit", "Change Node Kind"), set_kind, has_path, TRUE },
  { "straighten", NC_ ("edit", "Make Straight"), straighten, has_path },
  { "curve", NC_ ("edit", "Make Curved"), curve, has_path },
  { "insert-node", NC_ ("edit", "Insert Node"), insert_node, has_node },
  { "open-path", NC_ ("edit", "Open Path"), open_path, has_closed_path },
  { "close-path", NC_ ("edit", "Close Path"), close_path, has_open_path },
  { "reverse", NC_ ("edit", "Reverse Path"), reverse, has_path },
  { "split", NC_ ("edit", "Split Path"), split, swoop_can_split },
  { "join", NC_ ("edit", "Join Paths"), join, swoop_can_join },
  { "simplify", NC_ ("edit", "Simplify Path"), simplify, has_path },
  { "add-actor", NC_ ("edit", "Add Actor"), swoop_add_actor_command, NULL },
  { "add-key", NC_ ("edit", "Add Key"), swoop_add_key_command, has_actor },
  { "add-event", NC_ ("edit", "Add Event"), swoop_add_event_command, has_actor },
  { "add-move", NC_ ("edit", "Add Move"), swoop_add_move_command, swoop_can_add_move },
  { "add-move-on-call", NC_ ("edit", "Add Move"), swoop_add_move_on_call_command, swoop_can_add_move },
  { "try-move", NULL, swoop_try_move_command, swoop_has_moves },
  { "try-move-on-one", NULL, swoop_try_move_on_one_command, swoop_has_moves },
  { "delete-move", NC_ ("edit", "Delete"), swoop_delete_move_command, swoop_has_moves },
  { "play-move-earlier", NC_ ("edit", "Reorder"), swoop_play_move_earlier_command, swoop_has_moves },
  { "play-move-later", NC_ ("edit", "Reorder"), swoop_play_move_later_command, swoop_has_moves },
  { "relate", NULL, swoop_relate_command, swoop_can_relate, TRUE },
  { "pick-target", NULL, swoop_pick_target_command, swoop_can_relate, TRUE },
  { "make-live", NC_ ("edit", "Make Live"), swoop_make_live_command, swoop_can_make_live },
  { "add-shake", NC_ ("edit", "Add Shake"), swoop_add_shake_command, swoop_can_shake },
  { "add-emitter", NC_ ("edit", "Add Emitter"), swoop_add_emitter_command, NULL, TRUE },
  { "emit", NC_ ("edit", "Fire Particles"), swoop_emit_command, swoop_has_selected_event },
  { "edit-template", NULL, swoop_edit_template_command, swoop_has_selected_event },
  { "add-camera", NC_ ("edit", "Add Camera"), swoop_add_camera_command, NULL },
  { "key-shot", NC_ ("edit", "Key Shot"), swoop_key_shot_command, swoop_has_camera },
  { "hold-shot", NC_ ("edit", "Hold Shot"), swoop_hold_shot_command, swoop_has_camera },
  { "group", NC_ ("edit", "Group"), swoop_group_command, swoop_can_group },
  { "ungroup", NC_ ("edit", "Ungroup"), swoop_ungroup_command, swoop_can_ungroup },
  { "leave-group", NC_ ("edit", "Move out of Group"), swoop_leave_group_command, swoop_can_leave_group },
  { "move-up", NC_ ("edit", "Reorder"), swoop_move_up_command, has_anything },
  { "move-down", NC_ ("edit", "Reorder"), swoop_move_down_command, has_anything },
  { "bring-to-front", NC_ ("edit", "Reorder"), swoop_bring_to_front_command, has_anything },
  { "send-to-back", NC_ ("edit", "Reorder"), swoop_send_to_back_command, has_anything },
  { "find", NULL, swoop_find_command, NULL },
  { "solo", NULL, swoop_solo_command, NULL },
  { "end-solo", NULL, swoop_end_solo_command, NULL },
  { "repeat", NC_ ("edit", "Repeat"), swoop_repeat_command, swoop_can_repeat },
  { "repeat-mirrored", NC_ ("edit", "Repeat"), swoop_repeat_mirrored_command, swoop_can_repeat },
  { "make-independent", NC_ ("edit", "Make Independent"), swoop_make_independent_command,
    swoop_can_make_independent },
  { "select-source", NULL, swoop_select_source_command, swoop_has_instance },
  { "go-to-key", NULL, go_to_key, has_key },
  { NULL },
};
