#include "model/edits/swoop-source-space.h"

static gboolean
is_inside (const SwoopSceneTree *tree, guint32 id, guint source)
{
  int row = id != 0 ? swoop_scene_tree_find (tree, id) : -1;

  return row >= 0 && swoop_scene_tree_is_within (tree, (guint) row, source);
}

static const SwoopActor *
find_in_row (const SwoopSceneTree *tree, const SwoopTreeRow *row, guint source)
{
  const SwoopActor *actor = NULL;

  if (row->kind == SWOOP_ITEM_INSTANCE)
    actor = swoop_find_leading_actor (tree, ((const SwoopInstance *) row->item)->source_id);
  else if (row->kind == SWOOP_ITEM_ACTOR)
    actor = (const SwoopActor *) row->item;
  if (actor == NULL || actor->is_template || swoop_actor_is_move (actor) ||
      is_inside (tree, actor->parent.actor_id, source) || is_inside (tree, actor->follow.actor_id, source))
    return NULL;
  return actor;
}

const SwoopActor *
swoop_find_leading_actor (const SwoopSceneTree *tree, guint32 id)
{
  int source = swoop_scene_tree_find (tree, id);
  const SwoopActor *actor = NULL;

  if (source < 0)
    return NULL;
  for (guint row = (guint) source; actor == NULL && row < tree->rows[source].end; row++)
    actor = find_in_row (tree, &tree->rows[row], (guint) source);
  return actor;
}

double
swoop_choose_mirror_axis (const SwoopScene *scene, guint32 id)
{
  g_autoptr (SwoopScene) snapshot = swoop_scene_copy (scene);
  g_autoptr (SwoopSceneTree) tree = swoop_scene_tree_new (snapshot);
  const SwoopActor *actor = swoop_find_leading_actor (tree, id);

  if (actor != NULL && (actor->parent.actor_id != 0 || actor->follow.actor_id != 0))
    return 0;
  return scene->stage.width / 2;
}
