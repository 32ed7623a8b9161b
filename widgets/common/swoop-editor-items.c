#include "widgets/common/swoop-editor-items.h"

#include <glib/gi18n.h>

const SwoopItemInfo *
swoop_editor_get_owner (SwoopEditor *editor, SwoopItemKind kind, guint index)
{
  const SwoopPreview *preview = swoop_editor_get_preview (editor);
  const SwoopRepeatOrigin *origin = swoop_expansion_get_origin (preview->expansion, kind, index);
  const SwoopSceneTree *tree;

  if (origin == NULL)
    return swoop_scene_item (preview->scene, kind, index);
  tree = swoop_tree_state_get_tree (swoop_editor_get_tree_state (editor));
  return tree->rows[swoop_scene_tree_find (tree, origin->instance_id)].item;
}

gboolean
swoop_editor_is_in_selected_group (SwoopEditor *editor, const SwoopItemInfo *item)
{
  const SwoopSelection *selection = swoop_document_get_selection (swoop_editor_get_document (editor));
  const SwoopSceneTree *tree;

  if (item->group_id == 0 || selection->items->len == 0)
    return FALSE;
  tree = swoop_tree_state_get_tree (swoop_editor_get_tree_state (editor));
  for (int row = swoop_scene_tree_find (tree, item->group_id); row >= 0; row = tree->rows[row].parent)
    if (swoop_selection_has (selection, tree->rows[row].item->id))
      return TRUE;
  return FALSE;
}

gboolean *
swoop_editor_list_left_out (SwoopEditor *editor)
{
  SwoopTreeState *state = swoop_editor_get_tree_state (editor);
  guint count = swoop_preview_count_played (swoop_editor_get_preview (editor));
  gboolean *left_out;

  if (swoop_tree_state_get_solo (state)->items->len == 0)
    return NULL;
  left_out = g_new (gboolean, count);
  for (guint i = 0; i < count; i++)
    left_out[i] =
        swoop_tree_state_is_outside_solo (state, swoop_editor_get_owner (editor, SWOOP_ITEM_ACTOR, i)->id);
  return left_out;
}

char *
swoop_editor_describe_solo (SwoopEditor *editor)
{
  const SwoopSelection *solo = swoop_tree_state_get_solo (swoop_editor_get_tree_state (editor));
  const SwoopScene *scene = swoop_document_get_scene (swoop_editor_get_document (editor));
  guint count = solo->items->len;

  if (count == 0)
    return NULL;
  if (count == 1)
    return g_strdup_printf (_ ("Solo: %s"),
                            swoop_scene_find_info (scene, swoop_selection_item (solo, 0)->id)->name);
  return g_strdup_printf (ngettext ("Solo: %u item", "Solo: %u items", count), count);
}
