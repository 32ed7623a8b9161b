#include "model/edits/swoop-stand-ins.h"

#include "model/scene/swoop-item-index.h"
#include "model/scene/swoop-references.h"

#define MARK "{\"swoop\": \"stand-in\"}"

/* It has the actor's id, and starts when that does. A copied move may have the default name of a first one.
 */
static SwoopActor *
make_stand_in (const SwoopActor *actor)
{
  SwoopActor *stand_in = swoop_actor_new (actor->info.name);

  stand_in->info.id = actor->info.id;
  stand_in->info.data = g_intern_static_string (MARK);
  stand_in->start = swoop_actor_scene_start (actor);
  stand_in->first_move = actor->first_move;
  return stand_in;
}

void
swoop_add_stand_ins (SwoopScene *copied, const SwoopScene *scene)
{
  g_autoptr (GArray) references = g_array_new (FALSE, FALSE, sizeof (SwoopReference));
  g_autoptr (GHashTable) present = g_hash_table_new (NULL, NULL);
  g_auto (SwoopItemIndex) actors = { scene->actors };

  for (guint i = 0; i < copied->actors->len; i++)
    {
      g_hash_table_add (present, GUINT_TO_POINTER (swoop_scene_actor (copied, i)->info.id));
      swoop_item_list_references (SWOOP_ITEM_ACTOR, &swoop_scene_actor (copied, i)->info, references);
    }
  for (guint i = 0; i < references->len; i++)
    {
      guint32 id = *g_array_index (references, SwoopReference, i).id;
      int index = swoop_item_index_find (&actors, id, 0);

      if (index >= 0 && g_hash_table_add (present, GUINT_TO_POINTER (id)))
        g_ptr_array_add (copied->actors, make_stand_in (swoop_scene_actor (scene, (guint) index)));
    }
}

/* A move has its owner's data. */
gboolean
swoop_is_stand_in (SwoopItemKind kind, const SwoopItemInfo *item)
{
  return kind == SWOOP_ITEM_ACTOR && !swoop_actor_is_move ((const SwoopActor *) item) &&
         g_strcmp0 (item->data, MARK) == 0;
}

guint32
swoop_find_stood_for (const SwoopScene *scene, const SwoopItemInfo *stand_in)
{
  for (guint i = 0; i < scene->actors->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (scene, i);

      if (actor->info.name == stand_in->name && !swoop_actor_is_move (actor) && !actor->is_template)
        return actor->info.id;
    }
  return 0;
}
