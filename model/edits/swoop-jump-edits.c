#include "model/edits/swoop-jump-edits.h"

#include "model/base/swoop-limits.h"
#include "model/base/swoop-number.h"
#include "model/edits/swoop-handles.h"
#include "model/edits/swoop-node-edits.h"

void
swoop_key_set_jump_height (SwoopKey *key, double height)
{
  key->jump.height = CLAMP (swoop_round (height, 6), -SWOOP_MAX_COORDINATE, SWOOP_MAX_COORDINATE);
  if (key->jump.height == 0)
    key->jump = (SwoopJump){ 0 };
}

static SwoopKey *
get_last_key (const SwoopActor *actor)
{
  return swoop_actor_key (actor, actor->keys->len - 1);
}

gboolean
swoop_can_append_jump (const SwoopScene *scene, const SwoopActor *actor)
{
  const SwoopPath *path = swoop_scene_find_path (scene, actor->path_id);

  if (path == NULL || path->closed || path->nodes->len == 0)
    return FALSE;
  return !swoop_scene_is_locked (scene, &actor->info) && !swoop_scene_is_locked (scene, &path->info) &&
         get_last_key (actor)->at == swoop_path_count_segments (path);
}

/* Keeps the way there as it is, and makes the way on straight. */
static void
sharpen_end (SwoopPath *path)
{
  SwoopNode *end = swoop_path_node (path, path->nodes->len - 1);

  end->kind = SWOOP_NODE_CORNER;
  end->out = swoop_vec (0, 0);
}

guint32
swoop_append_jump (SwoopScene *draft, guint32 actor_id, SwoopVec take_off, SwoopVec landing, double height)
{
  guint32 path_id = swoop_scene_find_actor (draft, actor_id)->path_id;
  SwoopPath *path = swoop_scene_touch_path (draft, path_id);
  g_autoptr (SwoopActor) running = NULL;
  SwoopKey key = swoop_key (0);
  SwoopActor *actor;

  sharpen_end (path);
  if (swoop_vec_distance (swoop_path_node (path, path->nodes->len - 1)->position, take_off) >=
      SWOOP_COINCIDENT)
    swoop_extend_path (draft, path_id, FALSE, swoop_node (take_off));
  running = swoop_actor_copy (swoop_scene_find_actor (draft, actor_id));
  swoop_extend_path (draft, path_id, FALSE, swoop_node (landing));

  /* Extending stretches default keys over the new segment, but a jump needs a leg of its own. */
  actor = swoop_scene_touch_actor (draft, actor_id);
  g_array_set_size (actor->keys, 0);
  g_array_append_vals (actor->keys, running->keys->data, running->keys->len);
  actor->loop_from = running->loop_from;
  key.at = swoop_path_count_segments (swoop_scene_find_path (draft, path_id));
  swoop_key_set_jump_height (&key, height);
  g_array_append_val (actor->keys, key);
  return key.id;
}
