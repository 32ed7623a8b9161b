#include "model/scene/swoop-item-kinds.h"

#include "model/scene/swoop-fields.h"

extern const SwoopItemClass swoop_path_class, swoop_actor_class, swoop_group_class, swoop_instance_class,
    swoop_marker_class;

const SwoopItemClass *const swoop_item_classes[SWOOP_N_ITEM_KINDS] = {
  [SWOOP_ITEM_PATH] = &swoop_path_class,     [SWOOP_ITEM_ACTOR] = &swoop_actor_class,
  [SWOOP_ITEM_GROUP] = &swoop_group_class,   [SWOOP_ITEM_INSTANCE] = &swoop_instance_class,
  [SWOOP_ITEM_MARKER] = &swoop_marker_class,
};

GPtrArray *
swoop_item_list_new (SwoopItemKind kind)
{
  return g_ptr_array_new_with_free_func (swoop_item_classes[kind]->unref);
}

SwoopItemInfo *
swoop_item_new (SwoopItemKind kind, const char *name)
{
  const SwoopFieldTable *fields = swoop_item_classes[kind]->fields;
  SwoopItemInfo *item = g_atomic_rc_box_alloc0 (fields->size);

  *item = swoop_item_info (name);
  swoop_fields_init (fields, item);
  return item;
}

SwoopItemInfo *
swoop_item_copy (SwoopItemKind kind, const SwoopItemInfo *item)
{
  const SwoopFieldTable *fields = swoop_item_classes[kind]->fields;
  SwoopItemInfo *copy;

  if (swoop_item_classes[kind]->copy != NULL)
    return swoop_item_classes[kind]->copy (item);
  copy = g_atomic_rc_box_dup (fields->size, (SwoopItemInfo *) item);
  swoop_fields_unshare (fields, copy);
  return copy;
}

SwoopItemInfo *
swoop_item_ref (const SwoopItemInfo *item)
{
  return g_atomic_rc_box_acquire ((SwoopItemInfo *) item);
}

gboolean
swoop_item_equal (SwoopItemKind kind, const SwoopItemInfo *a, const SwoopItemInfo *b)
{
  const SwoopItemClass *class = swoop_item_classes[kind];

  if (a == b)
    return TRUE;
  return a->id == b->id && swoop_fields_equal (class->fields, a, b) &&
         (class->equal == NULL || class->equal (a, b));
}

gsize
swoop_item_measure (SwoopItemKind kind, const SwoopItemInfo *item)
{
  if (swoop_item_classes[kind]->measure != NULL)
    return swoop_item_classes[kind]->measure (item);
  return swoop_fields_measure (swoop_item_classes[kind]->fields, item);
}

SwoopItemInfo *
swoop_item_clone (SwoopItemKind kind, const SwoopItemInfo *item)
{
  SwoopItemInfo *clone = swoop_item_copy (kind, item);
  g_autoptr (GPtrArray) ids = swoop_item_list_part_ids (kind, clone);

  clone->id = swoop_new_id ();
  for (guint i = 0; i < ids->len; i++)
    *(guint32 *) g_ptr_array_index (ids, i) = swoop_new_id ();
  return clone;
}

GPtrArray *
swoop_item_list_part_ids (SwoopItemKind kind, const SwoopItemInfo *item)
{
  GPtrArray *ids = g_ptr_array_new ();

  swoop_fields_list_ids (swoop_item_classes[kind]->fields, item, ids);
  return ids;
}

gboolean
swoop_item_is_carried (SwoopItemKind kind, const SwoopItemInfo *item)
{
  return swoop_item_classes[kind]->is_carried != NULL && swoop_item_classes[kind]->is_carried (item);
}
