#include "model/compiler/swoop-sections.h"

#include "model/compiler/swoop-scene-length.h"
#include "model/scene/swoop-scene-tree.h"

#include <math.h>

static void
join_group (SwoopCompiledGroup *group, const SwoopCompiledActor *actor, guint32 index)
{
  g_array_append_val (group->actors, index);
  if (actor->source->is_template)
    return;
  /* What an actor did before time 0 is not played in the scene either. */
  group->start = fmin (group->start, fmax (swoop_actor_scene_time (actor->source, 0), 0));
  group->finish = fmax (group->finish, swoop_compiled_actor_get_finish (actor));
}

static void
add_groups (SwoopCompiled *motion, const SwoopScene *scene)
{
  g_autoptr (SwoopSceneTree) tree = swoop_scene_tree_new (scene);
  g_autofree int *index_of_row = g_new (int, tree->count);

  for (guint i = 0; i < tree->count; i++)
    if (tree->rows[i].kind == SWOOP_ITEM_GROUP)
      {
        const SwoopTreeRow *row = &tree->rows[i];
        SwoopCompiledGroup group = {
          .name = row->item->name,
          .data = row->item->data,
          .parent = row->parent < 0 ? -1 : index_of_row[row->parent],
          .actors = g_array_new (FALSE, FALSE, sizeof (guint32)),
          .start = INFINITY,
        };

        index_of_row[i] = (int) motion->groups->len;
        g_array_append_val (motion->groups, group);
      }
  for (guint i = 0; i < motion->actors->len; i++)
    {
      const SwoopCompiledActor *actor = g_ptr_array_index (motion->actors, i);
      int own_row = swoop_scene_tree_find (tree, actor->source->info.id);

      for (int row = tree->rows[own_row].parent; row >= 0; row = tree->rows[row].parent)
        join_group (swoop_compiled_group (motion, (guint) index_of_row[row]), actor, i);
    }
  for (guint i = 0; i < motion->groups->len; i++)
    if (isinf (swoop_compiled_group (motion, i)->start)) /* nothing in it plays */
      swoop_compiled_group (motion, i)->start = 0;
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  const SwoopCompiledMarker *first = a, *second = b;

  return (first->time > second->time) - (first->time < second->time);
}

static void
add_markers (SwoopCompiled *motion, const SwoopScene *scene)
{
  for (guint i = 0; i < scene->markers->len; i++)
    {
      const SwoopMarker *source = swoop_scene_marker (scene, i);
      SwoopCompiledMarker marker = { source->info.name, source->info.data, source->time };

      g_array_append_val (motion->markers, marker);
    }
  g_array_sort (motion->markers, compare_times); /* which is stable */
}

void
swoop_compile_sections (SwoopCompiled *motion, const SwoopScene *scene)
{
  if (scene->groups->len > 0)
    add_groups (motion, scene);
  add_markers (motion, scene);
}
