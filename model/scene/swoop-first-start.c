#include "model/scene/swoop-first-start.h"

/* INFINITY where there is no such actor. */
typedef struct
{
  double busy, idle;
} Starts;

gboolean
swoop_actor_is_idle (const SwoopActor *actor)
{
  for (SwoopTrackKind kind = 0; kind < SWOOP_N_TRACKS; kind++)
    if (actor->tracks[kind].keys->len > 0)
      return FALSE;
  return actor->path_id == 0 && actor->events->len == 0 && !actor->spawn;
}

static void
add_actor (Starts *starts, const SwoopActor *actor, double delay)
{
  double start = delay + actor->parent_start +
                 fmin (actor->start, swoop_actor_copy_start (actor, actor->copies.count - 1));

  if (actor->is_template)
    return;
  if (swoop_actor_is_idle (actor))
    starts->idle = fmin (starts->idle, start);
  else
    starts->busy = fmin (starts->busy, start);
}

static void
add_item (Starts *starts, const SwoopScene *scene, const SwoopSceneTree *tree, guint32 id, double delay)
{
  int first = swoop_scene_tree_find (tree, id);

  if (first < 0)
    return;
  for (guint i = (guint) first; i < tree->rows[first].end; i++)
    {
      const SwoopTreeRow *row = &tree->rows[i];

      if (row->kind == SWOOP_ITEM_ACTOR)
        add_actor (starts, swoop_scene_actor (scene, row->index), delay);
      else if (row->kind == SWOOP_ITEM_INSTANCE)
        {
          const SwoopInstance *instance = swoop_scene_instance (scene, row->index);

          add_item (starts, scene, tree, instance->source_id, delay + instance->start);
        }
    }
}

double
swoop_find_first_start (const SwoopScene *scene, const SwoopSceneTree *tree, guint32 id)
{
  Starts starts = { INFINITY, INFINITY };

  add_item (&starts, scene, tree, id, 0);
  if (isfinite (starts.busy))
    return starts.busy;
  return isfinite (starts.idle) ? starts.idle : 0;
}
