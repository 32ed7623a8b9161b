#include "widgets/outliner/swoop-group-chooser.h"

#include "widgets/common/swoop-chooser.h"

#include <glib/gi18n.h>

#define WIDTH_IN_CHARACTERS 24

static GPtrArray *
list_groups_outside (const SwoopSceneTree *tree, const SwoopSelection *selection)
{
  GPtrArray *groups = g_ptr_array_new ();

  for (guint i = 0; i < tree->count;)
    {
      const SwoopTreeRow *row = &tree->rows[i];
      gboolean selected = swoop_selection_has (selection, row->item->id);

      if (row->kind == SWOOP_ITEM_GROUP && !selected)
        g_ptr_array_add (groups, (gpointer) row->item);
      i = selected ? row->end : i + 1;
    }
  return groups;
}

GtkWidget *
swoop_group_chooser_new (SwoopEditor *editor)
{
  const SwoopSceneTree *tree = swoop_tree_state_get_tree (swoop_editor_get_tree_state (editor));
  g_autoptr (GPtrArray) groups =
      list_groups_outside (tree, swoop_document_get_selection (swoop_editor_get_document (editor)));
  SwoopChooser *chooser;

  if (groups->len == 0)
    return NULL;
  chooser = swoop_chooser_new (_ ("Groups"), _ ("Find by Name"), WIDTH_IN_CHARACTERS);
  for (guint i = 0; i < groups->len; i++)
    {
      const SwoopItemInfo *group = groups->pdata[i];

      swoop_chooser_add (chooser, group->name, NULL, "outliner.move-to-group",
                         g_variant_new_uint32 (group->id));
    }
  return GTK_WIDGET (chooser);
}
