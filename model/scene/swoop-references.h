/* References from one item, the holder, to another, the target. */
#pragma once

#include "model/scene/swoop-field.h"
#include "model/scene/swoop-scene.h"

typedef struct
{
  guint32 *id; /* the target's, where the holder keeps it */
  SwoopReferenceFlags flags;
} SwoopReference;

/* Adds to @references a SwoopReference for each that @item holds. One that is 0 is left out. */
void swoop_item_list_references (SwoopItemKind kind, const SwoopItemInfo *item, GArray *references);

/* Points the references of @item, which no scene has shown, at the ids that @new_ids maps theirs to. One that
 * it does not map stays. */
void swoop_item_remap_references (SwoopItemKind kind, SwoopItemInfo *item, GHashTable *new_ids);

/* Whether two scenes list the same ids in the same order, each with references to the same ids. Quick where
 * they share their items. */
gboolean swoop_scene_references_equal (const SwoopScene *a, const SwoopScene *b);

/* Clears each reference to an item that @draft does not have. A child that loses its parent keeps its time.
 */
void swoop_scene_clear_lost_references (SwoopScene *draft);
