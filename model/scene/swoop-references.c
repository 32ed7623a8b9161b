#include "model/scene/swoop-references.h"

#include "model/scene/swoop-fields.h"
#include "model/scene/swoop-inheritance.h"

static void
add_reference (const SwoopField *field, gpointer id, gpointer references)
{
  SwoopReference reference = { id, field->reference_flags };

  if (*reference.id != 0)
    g_array_append_val (references, reference);
}

void
swoop_item_list_references (SwoopItemKind kind, const SwoopItemInfo *item, GArray *references)
{
  swoop_fields_visit (swoop_item_classes[kind]->fields, item, SWOOP_FIELD_REFERENCE, add_reference,
                      references);
}

void
swoop_item_remap_references (SwoopItemKind kind, SwoopItemInfo *item, GHashTable *new_ids)
{
  g_autoptr (GArray) references = g_array_new (FALSE, FALSE, sizeof (SwoopReference));

  swoop_item_list_references (kind, item, references);
  for (guint i = 0; i < references->len; i++)
    {
      guint32 *id = g_array_index (references, SwoopReference, i).id;
      gpointer new_id;

      if (g_hash_table_lookup_extended (new_ids, GUINT_TO_POINTER (*id), NULL, &new_id))
        *id = GPOINTER_TO_UINT (new_id);
    }
}

static gboolean
references_equal (SwoopItemKind kind, const SwoopItemInfo *a, const SwoopItemInfo *b)
{
  g_autoptr (GArray) of_a = g_array_new (FALSE, FALSE, sizeof (SwoopReference));
  g_autoptr (GArray) of_b = g_array_new (FALSE, FALSE, sizeof (SwoopReference));

  swoop_item_list_references (kind, a, of_a);
  swoop_item_list_references (kind, b, of_b);
  if (of_a->len != of_b->len)
    return FALSE;
  for (guint i = 0; i < of_a->len; i++)
    if (*g_array_index (of_a, SwoopReference, i).id != *g_array_index (of_b, SwoopReference, i).id ||
        g_array_index (of_a, SwoopReference, i).flags != g_array_index (of_b, SwoopReference, i).flags)
      return FALSE;
  return TRUE;
}

gboolean
swoop_scene_references_equal (const SwoopScene *a, const SwoopScene *b)
{
  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    {
      if (a->lists[kind]->len != b->lists[kind]->len)
        return FALSE;
      for (guint i = 0; i < a->lists[kind]->len; i++)
        {
          const SwoopItemInfo *in_a = swoop_scene_item (a, kind, i);
          const SwoopItemInfo *in_b = swoop_scene_item (b, kind, i);

          if (in_a != in_b && (in_a->id != in_b->id || !references_equal (kind, in_a, in_b)))
            return FALSE;
        }
    }
  return TRUE;
}

/* Maps each id that @item refers to, and that is not among @present, to 0. */
static void
find_lost (SwoopItemKind kind, const SwoopItemInfo *item, GHashTable *present, GHashTable *lost)
{
  g_autoptr (GArray) references = g_array_new (FALSE, FALSE, sizeof (SwoopReference));

  swoop_item_list_references (kind, item, references);
  for (guint i = 0; i < references->len; i++)
    {
      gpointer id = GUINT_TO_POINTER (*g_array_index (references, SwoopReference, i).id);

      if (!g_hash_table_contains (present, id))
        g_hash_table_insert (lost, id, GUINT_TO_POINTER (0));
    }
}

void
swoop_scene_clear_lost_references (SwoopScene *draft)
{
  g_autoptr (GHashTable) present = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) lost = g_hash_table_new (NULL, NULL);

  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    for (guint i = 0; i < draft->lists[kind]->len; i++)
      g_hash_table_add (present, GUINT_TO_POINTER (swoop_scene_item (draft, kind, i)->id));
  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    for (guint i = 0; i < draft->lists[kind]->len; i++)
      {
        SwoopItemInfo *holder;

        find_lost (kind, swoop_scene_item (draft, kind, i), present, lost);
        if (g_hash_table_size (lost) == 0)
          continue;
        holder = swoop_scene_touch_item (draft, kind, i);
        swoop_item_remap_references (kind, holder, lost);
        if (kind == SWOOP_ITEM_ACTOR)
          swoop_actor_keep_orphans_start ((SwoopActor *) holder);
        g_hash_table_remove_all (lost);
      }
}
