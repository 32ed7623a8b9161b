#include "widgets/outliner/swoop-row-edits.h"

#include <glib/gi18n.h>

/* A move is hidden, locked and coloured with its actor. */
static void
add_item (SwoopSelection *items, SwoopDocument *document, SwoopItem item)
{
  const SwoopActor *actor = swoop_scene_find_actor (swoop_document_get_scene (document), item.id);

  swoop_selection_add (items,
                       swoop_whole_item (item.kind, actor ? swoop_actor_get_owner_id (actor) : item.id));
}

static SwoopSelection *
list_items (SwoopDocument *document, guint32 id)
{
  const SwoopSelection *selection = swoop_document_get_selection (document);
  SwoopSelection *items = swoop_selection_new ();
  SwoopItemLocation location;

  if (swoop_scene_locate (swoop_document_get_scene (document), id, &location))
    add_item (items, document, swoop_whole_item (location.kind, id));
  for (guint i = 0; i < selection->items->len && swoop_selection_has (selection, id); i++)
    if (!swoop_item_kind_is_part (swoop_selection_item (selection, i)->kind))
      add_item (items, document, *swoop_selection_item (selection, i));
  return items;
}

/* Lends the draft's own copy of each. */
static GPtrArray *
touch_items (SwoopDocument *document, SwoopScene *draft, guint32 id)
{
  g_autoptr (SwoopSelection) items = list_items (document, id);
  GPtrArray *touched = g_ptr_array_new ();

  for (guint i = 0; i < items->items->len; i++)
    g_ptr_array_add (touched, swoop_scene_touch_info (draft, swoop_selection_item (items, i)->id));
  return touched;
}

void
swoop_row_toggle_hidden (SwoopEditor *editor, guint32 id)
{
  SwoopDocument *document = swoop_editor_get_document (editor);
  g_autoptr (SwoopScene) draft = swoop_document_edit (document);
  g_autoptr (GPtrArray) items = touch_items (document, draft, id);
  gboolean hidden = !swoop_scene_find_info (draft, id)->hidden;

  for (guint i = 0; i < items->len; i++)
    ((SwoopItemInfo *) g_ptr_array_index (items, i))->hidden = hidden;
  swoop_document_commit (document, draft, hidden ? C_ ("edit", "Hide") : C_ ("edit", "Show"));
}

void
swoop_row_toggle_locked (SwoopEditor *editor, guint32 id)
{
  SwoopDocument *document = swoop_editor_get_document (editor);
  g_autoptr (SwoopScene) draft = swoop_document_edit (document);
  g_autoptr (GPtrArray) items = touch_items (document, draft, id);
  gboolean locked = !swoop_scene_find_info (draft, id)->locked;

  for (guint i = 0; i < items->len; i++)
    ((SwoopItemInfo *) g_ptr_array_index (items, i))->locked = locked;
  swoop_document_commit (document, draft, locked ? C_ ("edit", "Lock") : C_ ("edit", "Unlock"));
}

void
swoop_row_toggle_solo (SwoopEditor *editor, guint32 id)
{
  SwoopTreeState *state = swoop_editor_get_tree_state (editor);
  const SwoopSelection *old = swoop_tree_state_get_solo (state);
  g_autoptr (SwoopSelection) items = list_items (swoop_editor_get_document (editor), id);
  g_autoptr (SwoopSelection) solo = swoop_selection_new ();

  for (guint i = 0; i < old->items->len; i++)
    if (!swoop_selection_has (items, swoop_selection_item (old, i)->id))
      swoop_selection_add (solo, *swoop_selection_item (old, i));
  for (guint i = 0; i < items->items->len && !swoop_selection_has (old, id); i++)
    swoop_selection_add (solo, *swoop_selection_item (items, i));
  swoop_tree_state_set_solo (state, solo);
}

void
swoop_row_recolor (SwoopEditor *editor, guint32 id, const char *color)
{
  SwoopDocument *document = swoop_editor_get_document (editor);
  g_autoptr (SwoopScene) draft = swoop_document_edit (document);
  g_autoptr (GPtrArray) items = touch_items (document, draft, id);

  for (guint i = 0; i < items->len; i++)
    ((SwoopItemInfo *) g_ptr_array_index (items, i))->color = g_intern_string (color);
  swoop_document_commit (document, draft, C_ ("edit", "Change Colour"));
}

gboolean
swoop_row_set_name (SwoopEditor *editor, guint32 id, const char *text)
{
  SwoopDocument *document = swoop_editor_get_document (editor);
  g_autofree char *name = g_strstrip (g_strdup (text));
  g_autoptr (SwoopScene) draft = swoop_document_edit (document);

  swoop_scene_touch_info (draft, id)->name = g_intern_string (name);
  return swoop_document_commit (document, draft, C_ ("edit", "Rename"));
}
