/* Which of a scene's items refer to which. Everything here takes time in proportion to the items and their
 * references, and no depth of references can exhaust the stack.
 *
 * An item depends on those that it refers to, but a group depends on its members and an actor on its moves,
 * and a loose reference is no dependency. */
#pragma once

#include "model/scene/swoop-references.h"

typedef struct SwoopItemGraph SwoopItemGraph;

typedef void (*SwoopReferenceLister) (SwoopItemKind kind, const SwoopItemInfo *item, GArray *references);

/* Borrows @scene, which must not change while the graph is in use. */
SwoopItemGraph *swoop_item_graph_new (const SwoopScene *scene);

/* With @lister in place of swoop_item_list_references(). */
SwoopItemGraph *swoop_item_graph_new_full (const SwoopScene *scene, SwoopReferenceLister lister);

void swoop_item_graph_free (SwoopItemGraph *graph);

/* The order for compiling: the index (guint) of each item of @kind, after all that it depends on, directly or
 * through others. Otherwise they keep the scene's order. A circle is broken where it closes. */
GArray *swoop_item_graph_sort (const SwoopItemGraph *graph, SwoopItemKind kind);

/* The same for every item, as a SwoopItemLocation. */
GArray *swoop_item_graph_sort_all (const SwoopItemGraph *graph);

/* The items (SwoopItemLocation) of one circle, each of which depends on the next, and the last to the first.
 * NULL if there is none. */
GArray *swoop_item_graph_find_circle (const SwoopItemGraph *graph);

/* Finds an item that refers to one that the scene does not have. The other calls pass over such references.
 */
gboolean swoop_item_graph_find_dangling (const SwoopItemGraph *graph, SwoopItemLocation *holder);

/* Widen @ids, a set made with GUINT_TO_POINTER(), as far as references with any of @flags lead: by the items
 * that refer to those in it, or by the items that those in it refer to. */
void swoop_item_graph_add_holders (const SwoopItemGraph *graph, GHashTable *ids, SwoopReferenceFlags flags);
void swoop_item_graph_add_targets (const SwoopItemGraph *graph, GHashTable *ids, SwoopReferenceFlags flags);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopItemGraph, swoop_item_graph_free)
