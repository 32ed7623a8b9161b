#include "model/scene/swoop-moves.h"

guint
swoop_scene_count_moves (const SwoopScene *scene, guint index)
{
  guint32 id = swoop_scene_actor (scene, index)->info.id;
  guint end = index + 1;

  while (end < scene->actors->len && swoop_scene_actor (scene, end)->owner_id == id)
    end++;
  return end - index - 1;
}

GHashTable *
swoop_scene_index_moves (const SwoopScene *scene)
{
  GHashTable *by_owner = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < scene->actors->len; i++)
    {
      gpointer owner = GUINT_TO_POINTER (swoop_scene_actor (scene, i)->owner_id);

      if (owner == NULL)
        continue;
      if (!g_hash_table_contains (by_owner, owner))
        g_hash_table_insert (by_owner, owner, g_ptr_array_new ());
      g_ptr_array_add (g_hash_table_lookup (by_owner, owner), g_ptr_array_index (scene->actors, i));
    }
  return by_owner;
}

const SwoopActor *
swoop_scene_find_owner (const SwoopScene *scene, const SwoopActor *actor)
{
  return swoop_actor_is_move (actor) ? swoop_scene_find_actor (scene, actor->owner_id) : actor;
}

const char *
swoop_scene_unique_move_name (const SwoopScene *scene, guint32 owner_id, const char *wanted)
{
  g_autoptr (GPtrArray) taken = g_ptr_array_new ();
  SwoopItemInfo first = { .name = swoop_actor_get_move_name (swoop_scene_find_actor (scene, owner_id)) };

  g_ptr_array_add (taken, &first);
  for (guint i = 0; i < scene->actors->len; i++)
    if (swoop_scene_actor (scene, i)->owner_id == owner_id)
      g_ptr_array_add (taken, g_ptr_array_index (scene->actors, i));
  return swoop_scene_unique_name (taken, wanted);
}

/* Of the actors before @index. */
static guint
count_owned_by (const SwoopScene *scene, guint index, guint32 owner_id)
{
  guint count = 0;

  for (guint i = 0; i < index; i++)
    count += swoop_scene_actor (scene, i)->owner_id == owner_id;
  return count;
}

char *
swoop_scene_dup_address (const SwoopScene *scene, SwoopItemKind kind, guint index)
{
  guint32 owner_id;
  int owner;

  if (kind != SWOOP_ITEM_ACTOR)
    return g_strdup_printf ("%s[%u]", swoop_item_classes[kind]->list_name, index);
  owner_id = swoop_scene_actor (scene, index)->owner_id;
  owner = swoop_scene_index_of (scene->actors, owner_id);
  if (owner < 0)
    return g_strdup_printf ("actors[%u]", count_owned_by (scene, index, 0));
  return g_strdup_printf ("actors[%u].moves[%u]", count_owned_by (scene, (guint) owner, 0),
                          count_owned_by (scene, index, owner_id));
}

void
swoop_move_leave_owner (SwoopActor *move)
{
  move->owner_id = 0;
  move->then_id = 0;
  move->blend = 0;
  move->from_here = FALSE;
  move->on_call = FALSE;
  move->gives = (SwoopMoveGives){ 0 };
  move->shift = swoop_vec (0, 0);
}
