#include "model/preview/swoop-compile-order.h"

static gboolean
is_path_or_group (const SwoopActor *actor, guint32 id)
{
  return id == actor->path_id || id == actor->info.group_id;
}

static void
collect_targets (SwoopCompileOrder *order, const SwoopScene *scene, SwoopReferenceLister lister)
{
  g_autoptr (GArray) references = g_array_new (FALSE, FALSE, sizeof (SwoopReference));

  for (guint i = 0; i < scene->actors->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (scene, i);
      guint first = references->len;

      lister (SWOOP_ITEM_ACTOR, &actor->info, references);
      order->is_alone[i] = TRUE;
      for (guint k = first; k < references->len; k++)
        order->is_alone[i] &= is_path_or_group (actor, *g_array_index (references, SwoopReference, k).id);
    }
  for (guint i = 0; i < references->len; i++)
    {
      const SwoopReference *reference = &g_array_index (references, SwoopReference, i);

      g_hash_table_add (order->targets, GUINT_TO_POINTER (*reference->id));
      order->has_loose_references |= (reference->flags & SWOOP_REFERENCE_LOOSE) != 0;
    }
  for (guint i = 0; i < scene->actors->len; i++)
    if (g_hash_table_contains (order->targets, GUINT_TO_POINTER (swoop_scene_actor (scene, i)->info.id)))
      order->is_alone[i] = FALSE;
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
  order->is_alone = g_new (gboolean, scene->actors->len);
  collect_targets (order, scene, lister);
  return order;
}

static void
clear_order (gpointer data)
{
  SwoopCompileOrder *order = data;

  g_array_unref (order->actors);
  g_hash_table_unref (order->targets);
  g_free (order->is_alone);
}

void
swoop_compile_order_unref (SwoopCompileOrder *order)
{
  g_rc_box_release_full (order, clear_order);
}
