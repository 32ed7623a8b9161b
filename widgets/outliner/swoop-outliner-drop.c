#include "widgets/outliner/swoop-outliner-drop.h"

#include "model/edits/swoop-group-edits.h"
#include "model/edits/swoop-move-edits.h"
#include "model/edits/swoop-tree-order.h"
#include "widgets/commands/swoop-move-commands.h"
#include "widgets/commands/swoop-relation-commands.h"
#include "widgets/common/swoop-theme.h"

#include <glib/gi18n.h>

/* The share of a group's or an actor's row, at its top and bottom, that stands for beside it rather than in
 * it. */
#define EDGE 0.25

static SwoopDrop
drop_into (guint32 group_id)
{
  return (SwoopDrop){ TRUE, group_id, .marked_id = group_id, .style = "drop-into" };
}

static SwoopDrop
drop_beside (const SwoopTreeRow *row, gboolean after)
{
  guint32 id = row->item->id;

  return (SwoopDrop){ TRUE, row->item->group_id, id, after, id, after ? "drop-after" : "drop-before" };
}

/* A path and the actors that are listed with it are one thing to drop beside. */
static SwoopDrop
drop_beside_path (const SwoopSceneTree *tree, guint path, guint over, double share)
{
  guint last = path;
  SwoopDrop drop;

  while (last + 1 < tree->count && tree->rows[last + 1].beside == (int) path)
    last++;
  drop = drop_beside (&tree->rows[path], over - path + share >= (last - path + 1) / 2.0);
  if (drop.after)
    drop.marked_id = tree->rows[last].item->id;
  return drop;
}

/* The path that the row is, or is listed with; or -1. */
static int
find_path (const SwoopSceneTree *tree, guint row)
{
  return tree->rows[row].kind == SWOOP_ITEM_PATH && tree->rows[row].owner < 0 ? (int) row
                                                                              : tree->rows[row].beside;
}

/* @share is how far down the row @over the pointer is. The tree keeps each kind together, so only a row of
 * the same kind is a neighbour. */
static SwoopDrop
choose_drop (SwoopTreeState *state, guint held, guint over, double share)
{
  const SwoopSceneTree *tree = swoop_tree_state_get_tree (state);
  const SwoopTreeRow *row = &tree->rows[over];
  gboolean alike = row->kind == tree->rows[held].kind && row->beside == tree->rows[held].beside;

  if (tree->rows[held].kind == SWOOP_ITEM_ACTOR && row->kind == SWOOP_ITEM_ACTOR &&
      tree->rows[held].owner >= 0 &&
      (row->owner == tree->rows[held].owner || (int) over == tree->rows[held].owner))
    return drop_beside (row, share >= 0.5);
  if (row->owner >= 0)
    return choose_drop (state, held, (guint) row->owner, 1);
  if (row->kind == SWOOP_ITEM_GROUP)
    {
      gboolean closed = row->end == over + 1 || swoop_tree_state_is_collapsed (state, row->item->id);

      if (alike && (share < EDGE || (closed && share > 1 - EDGE)))
        return drop_beside (row, share > EDGE);
      return drop_into (row->item->id);
    }
  if (alike && row->kind != SWOOP_ITEM_PATH)
    return drop_beside (row, share >= 0.5);
  if (find_path (tree, held) >= 0 && find_path (tree, over) >= 0)
    return drop_beside_path (tree, (guint) find_path (tree, over), over, share);
  return drop_into (row->item->group_id);
}

static gboolean
is_in_selection (const SwoopSceneTree *tree, int row, const SwoopSelection *selection)
{
  for (; row >= 0; row = tree->rows[row].parent)
    if (swoop_selection_has (selection, tree->rows[row].item->id))
      return TRUE;
  return FALSE;
}

/* Whether an actor or a group is held over the middle of an actor's row, and may relate to that. */
static gboolean
is_on_target (SwoopEditor *editor, const SwoopTreeRow *held, const SwoopTreeRow *over, double share)
{
  g_autoptr (GPtrArray) choices = NULL;

  if (held->kind != SWOOP_ITEM_ACTOR && held->kind != SWOOP_ITEM_GROUP)
    return FALSE;
  if (over->kind != SWOOP_ITEM_ACTOR || share < EDGE || share > 1 - EDGE)
    return FALSE;
  choices = swoop_list_selection_choices (editor, SWOOP_RELATION_PARENT);
  return swoop_scene_index_of (choices, over->item->id) >= 0;
}

SwoopDrop
swoop_drop_find (SwoopOutlinerList *list, SwoopItem held, double y)
{
  SwoopEditor *editor = swoop_outliner_list_get_editor (list);
  SwoopTreeState *state = swoop_editor_get_tree_state (editor);
  const SwoopSceneTree *tree = swoop_tree_state_get_tree (state);
  double rows = fmax (y, 0) / swoop_outliner_list_get_row_height (list);
  int from = swoop_scene_tree_find (tree, held.id);
  int over = swoop_scene_tree_find (tree, swoop_outliner_list_get_item (list, (int) rows).id);
  SwoopDrop drop;

  if (from < 0 ||
      is_in_selection (tree, over, swoop_document_get_selection (swoop_editor_get_document (editor))))
    return (SwoopDrop){ 0 };
  if (over >= 0 && is_on_target (editor, &tree->rows[from], &tree->rows[over], rows - floor (rows)))
    return (SwoopDrop){ TRUE, .marked_id = tree->rows[over].item->id, .style = "drop-into",
                        .target_id = tree->rows[over].item->id };
  drop = over < 0 ? drop_into (0) : choose_drop (state, (guint) from, (guint) over, rows - floor (rows));
  drop.possible = drop.neighbour_id != 0 || drop.group_id != tree->rows[from].item->group_id;
  return drop;
}

void
swoop_drop_set_marked (SwoopOutlinerList *list, const SwoopDrop *drop, gboolean marked)
{
  if (!drop->possible)
    return;
  swoop_set_css_class (GTK_WIDGET (list), drop->style, marked && drop->marked_id == 0);
  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (list)); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    swoop_set_css_class (row, drop->style,
                         marked && swoop_outliner_row_get_id (SWOOP_OUTLINER_ROW (row)) == drop->marked_id);
}

/* The first selected item that is not yet in the group, or NULL. */
static const SwoopItemInfo *
find_newcomer (const SwoopScene *scene, const SwoopSelection *selection, guint32 group_id)
{
  g_autoptr (SwoopSelection) outermost = swoop_selection_get_outermost (scene, selection);

  for (guint i = 0; i < outermost->items->len; i++)
    {
      const SwoopItemInfo *item = swoop_scene_find_info (scene, swoop_selection_item (outermost, i)->id);

      if (item->group_id != group_id)
        return item;
    }
  return NULL;
}

/* Returns FALSE unless the selection is one move, and the drop is among the others of its actor. */
static gboolean
drop_move (SwoopEditor *editor, SwoopScene *draft, const SwoopDrop *drop)
{
  SwoopDocument *document = swoop_editor_get_document (editor);
  const SwoopSelection *selection = swoop_document_get_selection (document);
  int index = swoop_scene_index_of (draft->actors, drop->neighbour_id);
  const SwoopActor *move = NULL;
  guint32 id, next_id = 0;

  if (swoop_is_one_move (draft, selection) && index >= 0)
    move = swoop_scene_find_actor (draft, swoop_selection_item (selection, 0)->id);
  if (move == NULL || move->owner_id != swoop_actor_get_owner_id (swoop_scene_actor (draft, index)))
    return FALSE;
  index += drop->after;
  if (index < (int) draft->actors->len &&
      swoop_actor_get_owner_id (swoop_scene_actor (draft, index)) == move->owner_id)
    next_id = swoop_scene_actor (draft, index)->info.id;

  id = move->info.id;
  if (move->on_call && next_id != move->owner_id)
    swoop_list_move_before (draft, id, next_id);
  else
    id = swoop_place_move (draft, id, next_id);
  if (id == 0)
    swoop_explain_first_move (editor);
  else if (swoop_document_commit (document, draft, C_ ("edit", "Reorder")))
    swoop_document_select_item (document, swoop_whole_item (SWOOP_ITEM_ACTOR, id), FALSE);
  return TRUE;
}

void
swoop_drop_selection (SwoopEditor *editor, const SwoopDrop *drop)
{
  SwoopDocument *document = swoop_editor_get_document (editor);
  g_autoptr (SwoopScene) draft = swoop_document_edit (document);
  const SwoopSelection *selection = swoop_document_get_selection (document);
  gboolean regrouped = find_newcomer (draft, selection, drop->group_id) != NULL;

  if (drop_move (editor, draft, drop))
    return;
  if (regrouped && !swoop_can_move_items_to (draft, selection, drop->group_id))
    {
      swoop_editor_notice (editor, _ ("“%s” would then hold itself, or a repeat of itself"),
                           swoop_scene_find_info (draft, drop->group_id)->name);
      return;
    }
  if (regrouped)
    swoop_move_items_to (draft, selection, drop->group_id);
  swoop_order_beside (draft, selection, drop->neighbour_id, drop->after);
  swoop_document_commit (document, draft, regrouped ? C_ ("edit", "Move to Group") : C_ ("edit", "Reorder"));
}
