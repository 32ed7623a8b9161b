#include "model/preview/swoop-compile-order.h"

static void
collect_targets (SwoopCompileOrder *order, const SwoopScene *scene, SwoopReferenceLister lister)
{
  g_autoptr (GArray) references = g_array_new (FALSE, FALSE, sizeof (SwoopReference));

  for (guint i = 0; i < scene->actors->len; i++)
    lister (SWOOP_ITEM_ACTOR, swoop_scene_item (scene, SWOOP_ITEM_ACTOR, i), references);
  for (guint i = 0; i < references->len; i++)
    {
      const SwoopReference *reference = &g_array_index (references, SwoopReference, i);

      g_hash_table_add (order->targets, GUINT_TO_POINTER (*reference->id));
      order->has_loose_references |= (reference->flags & SWOOP_REFERENCE_LOOSE) != 0;
    }
}

SwoopCompileOrder *
swoop_compile_order_new (const SwoopScene *scene, SwoopCompileOrder *old, const SwoopScene *old_scene,
                         SwoopReferenceLister lister)
{
  g_autoptr (SwoopItemGraph) graph = NULL;
  SwoopCompileOrder *order;

  if (old != NULL && swoop_scene_references_equal (old_scene, scene))
    return g_rc_box_acquire (old);
  graph = swoop_item_graph_new_full (scene, lister);
  order = g_rc_box_new0 (SwoopCompileOrder);
  order->actors = swoop_item_graph_sort (graph, SWOOP_ITEM_ACTOR);
  order->targets = g_hash_table_new (NULL, NULL);
  collect_targets (order, scene, lister);
  return order;
}

static void
clear_order (gpointer data)
{
  SwoopCompileOrder *order = data;

  g_array_unref (order->actors);
  g_hash_table_unref (order->targets);
}

void
swoop_compile_order_unref (SwoopCompileOrder *order)
{
  g_rc_box_release_full (order, clear_order);
}
