#include "widgets/commands/swoop-group-commands.h"

#include "model/base/swoop-number.h"
#include "model/edits/swoop-group-edits.h"
#include "model/edits/swoop-instance-edits.h"
#include "model/edits/swoop-tree-order.h"
#include "widgets/commands/swoop-move-commands.h"

#include <glib/gi18n.h>

void
swoop_group_command (SwoopEditCall *call)
{
  guint32 id = swoop_group_items (call->draft, call->selection);

  swoop_edit_call_select (call, SWOOP_ITEM_GROUP, id, id);
}

void
swoop_ungroup_command (SwoopEditCall *call)
{
  guint detached = 0;

  call->result = swoop_ungroup_items (call->draft, call->selection, &detached);
  if (detached > 0)
    swoop_editor_notice (
        call->editor,
        ngettext ("%u instance was made independent", "%u instances were made independent", detached),
        detached);
}

/* That of the first selected item that is in one, or NULL. */
static const SwoopGroup *
find_group_around (const SwoopScene *scene, const SwoopSelection *selection)
{
  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    for (guint i = 0; i < scene->lists[kind]->len; i++)
      {
        const SwoopItemInfo *item = swoop_scene_item (scene, kind, i);

        if (item->group_id != 0 && swoop_selection_touches (selection, item->id))
          return swoop_scene_find_group (scene, item->group_id);
      }
  return NULL;
}

gboolean
swoop_can_leave_group (const SwoopScene *scene, const SwoopSelection *selection)
{
  return find_group_around (scene, selection) != NULL;
}

void
swoop_leave_group_command (SwoopEditCall *call)
{
  g_autoptr (SwoopSelection) outermost = swoop_selection_get_outermost (call->draft, call->selection);
  const SwoopGroup *group = find_group_around (call->draft, outermost);

  if (group != NULL)
    swoop_move_items_to (call->draft, outermost, group->info.group_id);
}

void
swoop_move_up_command (SwoopEditCall *call)
{
  if (swoop_is_one_move (call->draft, call->selection))
    swoop_play_move_earlier_command (call);
  else
    swoop_step_in_order (call->draft, call->selection, -1);
}

void
swoop_move_down_command (SwoopEditCall *call)
{
  if (swoop_is_one_move (call->draft, call->selection))
    swoop_play_move_later_command (call);
  else
    swoop_step_in_order (call->draft, call->selection, 1);
}

void
swoop_bring_to_front_command (SwoopEditCall *call)
{
  swoop_stack_actors (call->draft, call->selection, TRUE);
}

void
swoop_send_to_back_command (SwoopEditCall *call)
{
  swoop_stack_actors (call->draft, call->selection, FALSE);
}

void
swoop_find_command (SwoopEditCall *call)
{
  swoop_editor_ask_for_search (call->editor);
}

void
swoop_solo_command (SwoopEditCall *call)
{
  SwoopTreeState *state = swoop_editor_get_tree_state (call->editor);
  g_autoptr (SwoopSelection) outermost = swoop_selection_get_outermost (call->draft, call->selection);

  if (!swoop_selection_equal (outermost, swoop_tree_state_get_solo (state)))
    swoop_tree_state_set_solo (state, outermost);
  else if (outermost->items->len > 0)
    swoop_tree_state_set_solo (state, NULL);
  else
    swoop_editor_notice (call->editor, _ ("Select what to show alone"));
}

void
swoop_end_solo_command (SwoopEditCall *call)
{
  swoop_tree_state_set_solo (swoop_editor_get_tree_state (call->editor), NULL);
}

static void
repeat (SwoopEditCall *call, gboolean mirrored)
{
  SwoopPlayback *playback = swoop_editor_get_playback (call->editor);
  double time = swoop_round (swoop_playback_snap (playback, swoop_playback_get_time (playback)), 6);
  guint32 id = swoop_repeat_items_at (call->draft, call->selection, time, mirrored);

  if (id != 0)
    swoop_edit_call_select (call, SWOOP_ITEM_INSTANCE, id, id);
}

void
swoop_repeat_command (SwoopEditCall *call)
{
  repeat (call, FALSE);
}

void
swoop_repeat_mirrored_command (SwoopEditCall *call)
{
  repeat (call, TRUE);
}

void
swoop_make_independent_command (SwoopEditCall *call)
{
  call->result = swoop_make_independent (call->draft, call->selection);
}

gboolean
swoop_has_instance (const SwoopScene *scene, const SwoopSelection *selection)
{
  return swoop_selection_count (selection, SWOOP_ITEM_INSTANCE) > 0;
}

void
swoop_select_source_command (SwoopEditCall *call)
{
  for (guint i = 0; i < call->draft->instances->len; i++)
    {
      const SwoopInstance *instance = swoop_scene_instance (call->draft, i);
      SwoopItemLocation source;

      if (swoop_selection_has (call->selection, instance->info.id) &&
          swoop_scene_locate (call->draft, instance->source_id, &source))
        swoop_edit_call_select (call, source.kind, instance->source_id, instance->source_id);
    }
}
