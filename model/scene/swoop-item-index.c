#include "model/scene/swoop-item-index.h"

static guint32
get_id (const SwoopItemIndex *index, guint position)
{
  return ((const SwoopItemInfo *) g_ptr_array_index (index->items, position))->id;
}

int
swoop_item_index_find (SwoopItemIndex *index, guint32 id, guint likely)
{
  if (id == 0)
    return -1;
  if (likely < index->items->len && get_id (index, likely) == id)
    return (int) likely;
  if (index->table == NULL)
    {
      index->table = g_hash_table_new (NULL, NULL);
      for (guint i = 0; i < index->items->len; i++)
        g_hash_table_insert (index->table, GUINT_TO_POINTER (get_id (index, i)), GUINT_TO_POINTER (i + 1));
    }
  return GPOINTER_TO_INT (g_hash_table_lookup (index->table, GUINT_TO_POINTER (id))) - 1;
}

gconstpointer
swoop_item_index_lookup (SwoopItemIndex *index, guint32 id, guint likely)
{
  int found = swoop_item_index_find (index, id, likely);

  return found < 0 ? NULL : g_ptr_array_index (index->items, found);
}

void
swoop_item_index_clear (SwoopItemIndex *index)
{
  g_clear_pointer (&index->table, g_hash_table_unref);
}
