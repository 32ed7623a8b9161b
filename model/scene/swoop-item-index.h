/* Finds many items in one of a scene's lists by id, in constant time each. */
#pragma once

#include "model/scene/swoop-scene.h"

/* Begin with only `items`, which must not change while it is in use. */
typedef struct
{
  const GPtrArray *items;
  GHashTable *table; /* made when it is first needed */
} SwoopItemIndex;

/* As swoop_scene_index_of(). Lists often run side by side, so the index @likely is tried first. */
int swoop_item_index_find (SwoopItemIndex *index, guint32 id, guint likely);

/* Lends the item itself, or NULL. */
gconstpointer swoop_item_index_lookup (SwoopItemIndex *index, guint32 id, guint likely);

void swoop_item_index_clear (SwoopItemIndex *index);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwoopItemIndex, swoop_item_index_clear)
