#include "model/keying/swoop-child-starts.h"

#include "model/base/swoop-limits.h"
#include "model/base/swoop-number.h"
#include "model/scene/swoop-item-index.h"

/* How much later the parent of @child will start: as much as the nearest touched actor above it. */
static double
find_parents_shift (const SwoopScene *edited, const SwoopScene *before, SwoopItemIndex *actors,
                    const SwoopActor *child)
{
  for (guint depth = 0; depth < SWOOP_MAX_PARENT_DEPTH; depth++)
    {
      int index = swoop_item_index_find (actors, child->parent.actor_id, 0);

      if (index < 0)
        break;
      child = swoop_scene_actor (before, (guint) index);
      if (swoop_scene_actor (edited, (guint) index) != child)
        return swoop_scene_actor (edited, (guint) index)->start - child->start;
    }
  return 0;
}

void
swoop_discount_parents_moves (SwoopScene *draft, const SwoopScene *before)
{
  g_autoptr (SwoopScene) edited = swoop_scene_copy (draft);
  g_auto (SwoopItemIndex) actors = { before->actors };

  for (guint i = 0; i < before->actors->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (edited, i);
      double shift;

      if (actor == swoop_scene_actor (before, i) || swoop_actor_is_move (actor))
        continue;
      shift = find_parents_shift (edited, before, &actors, actor);
      if (shift != 0)
        ((SwoopActor *) swoop_scene_touch_item (draft, SWOOP_ITEM_ACTOR, i))->start =
            swoop_round (actor->start - shift, 9);
    }
}
