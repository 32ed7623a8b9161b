/* Where a path goes that the pen, a freehand stroke or a shape has drawn. */
#include "model/edits/swoop-draft.h"
#include "model/edits/swoop-item-edits.h"
#include "model/edits/swoop-path-edits.h"
#include "widgets/tools/swoop-grips.h"
#include "widgets/tools/swoop-snapping.h"

#include <glib/gi18n.h>

/* The group that is soloed alone, if it is open to edits; or 0. */
static guint32
find_soloed_group (SwoopToolState *state)
{
  const SwoopSelection *solo = swoop_tree_state_get_solo (swoop_editor_get_tree_state (state->editor));
  const SwoopGroup *group = NULL;

  if (solo->items->len == 1)
    group = swoop_scene_find_group (swoop_tool_state_scene (state), swoop_selection_item (solo, 0)->id);
  return group != NULL && swoop_is_editable (state, &group->info) ? group->info.id : 0;
}

/* The selected child or move that has no path yet, or NULL. */
static const SwoopActor *
find_path_taker (SwoopToolState *state)
{
  const SwoopSelection *selection = swoop_tool_state_selection (state);
  const SwoopActor *actor =
      selection->items->len == 1
          ? swoop_scene_find_actor (swoop_tool_state_scene (state), swoop_selection_item (selection, 0)->id)
          : NULL;

  if (actor == NULL || actor->path_id != 0 || (actor->parent.actor_id == 0 && !swoop_actor_is_move (actor)) ||
      !swoop_is_editable (state, &actor->info) ||
      swoop_space_is_flat (swoop_editor_find_space (state->editor, actor->info.id)))
    return NULL;
  return actor;
}

void
swoop_enter_drawing_space (SwoopToolState *state)
{
  const SwoopActor *taker = find_path_taker (state);
  g_autofree char *text = taker ? g_strdup_printf (_ ("Path for “%s”"), taker->info.name) : NULL;

  swoop_tool_state_enter_item (state, taker ? taker->info.id : 0);
  state->target.point = swoop_snap_point (state, state->at, NULL, NULL);
  if (text != NULL)
    swoop_snap_report (state, "%s", text);
}

/* In place of the actor that came with the path, which is the last. */
static void
give_path (SwoopScene *draft, guint32 path_id, const SwoopActor *taker)
{
  SwoopRepeat repeat = swoop_scene_actor (draft, draft->actors->len - 1)->repeat;

  g_ptr_array_remove_index (draft->actors, draft->actors->len - 1);
  swoop_scene_touch_info (draft, path_id)->group_id = taker->info.group_id;
  swoop_set_actor_path (draft, taker->info.id, path_id);
  if (repeat != SWOOP_REPEAT_ONCE)
    swoop_scene_touch_actor (draft, taker->info.id)->repeat = repeat;
}

guint32
swoop_add_drawn_path (SwoopToolState *state, SwoopScene *draft, const GArray *nodes, gboolean closed)
{
  const SwoopActor *taker = find_path_taker (state);
  guint32 id = swoop_add_path (draft, nodes, closed);
  SwoopActor *actor;

  if (taker != NULL)
    {
      give_path (draft, id, taker);
      return id;
    }
  actor = swoop_touch_actor_at (draft, draft->actors->len - 1);
  actor->start = swoop_editor_get_new_start (state->editor);
  actor->info.group_id = find_soloed_group (state);
  swoop_scene_touch_info (draft, id)->group_id = actor->info.group_id;
  return id;
}

void
swoop_tool_state_add_path (SwoopToolState *state, const GArray *nodes, gboolean closed)
{
  g_autoptr (SwoopScene) draft = swoop_scene_copy (state->base);
  guint32 id = swoop_add_drawn_path (state, draft, nodes, closed);

  if (swoop_tool_state_rebase (state, draft))
    swoop_document_select_item (state->document, swoop_item (SWOOP_ITEM_PATH, id, id), FALSE);
}
