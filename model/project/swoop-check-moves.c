#include "model/project/swoop-check-moves.h"

#include "model/base/swoop-error.h"
#include "model/base/swoop-limits.h"
#include "model/base/swoop-number.h"
#include "model/project/swoop-check-fields.h"
#include "model/scene/swoop-item-index.h"
#include "model/scene/swoop-moves.h"

#include <glib/gi18n.h>

/* @names has those of the moves before it. */
static gboolean
check_move (const SwoopActor *move, SwoopItemIndex *actors, GHashTable *names, GError **error)
{
  const SwoopActor *then = swoop_item_index_lookup (actors, move->then_id, 0);

  if (then != NULL && swoop_actor_get_owner_id (then) != move->owner_id)
    return swoop_fail (error, SWOOP_ERROR_INVALID, _ ("then: “%s” is a move of another actor"),
                       swoop_actor_get_move_name (then));
  return swoop_check_name_is_new (move->info.name, names, error);
}

static gboolean
check_owner (const SwoopScene *scene, guint index, const GPtrArray *moves, SwoopItemIndex *actors,
             GError **error)
{
  const SwoopActor *owner = swoop_scene_actor (scene, index);
  g_autoptr (GHashTable) names = g_hash_table_new (NULL, NULL);

  if (swoop_actor_is_move (owner))
    swoop_fail (error, SWOOP_ERROR_INVALID, _ ("moves: a move can have none of its own"));
  else if (moves->len > SWOOP_MAX_MOVES)
    swoop_fail (error, SWOOP_ERROR_LIMIT, _ ("%s: has %u entries, and the limit is %u"), "moves", moves->len,
                SWOOP_MAX_MOVES);
  else
    {
      g_hash_table_add (names, (gpointer) swoop_actor_get_move_name (owner));
      for (guint i = 0; i < moves->len; i++)
        if (!check_move (g_ptr_array_index (moves, i), actors, names, error))
          {
            swoop_fail_in (error, "moves[%u].", i);
            return swoop_fail_in_item (error, scene, SWOOP_ITEM_ACTOR, index, ".");
          }
      return TRUE;
    }
  return swoop_fail_in_item (error, scene, SWOOP_ITEM_ACTOR, index, ".");
}

gboolean
swoop_check_moves (const SwoopScene *scene, GError **error)
{
  g_autoptr (GHashTable) by_owner = swoop_scene_index_moves (scene);
  g_auto (SwoopItemIndex) actors = { scene->actors };

  if (g_hash_table_size (by_owner) == 0)
    return TRUE;
  for (guint i = 0; i < scene->actors->len; i++)
    {
      GPtrArray *moves =
          g_hash_table_lookup (by_owner, GUINT_TO_POINTER (swoop_scene_actor (scene, i)->info.id));

      if (moves != NULL && !check_owner (scene, i, moves, &actors, error))
        return FALSE;
    }
  for (guint i = 0; i < scene->instances->len; i++)
    {
      const SwoopActor *source =
          swoop_item_index_lookup (&actors, swoop_scene_instance (scene, i)->source_id, 0);

      if (source != NULL && swoop_actor_is_move (source))
        {
          swoop_fail (error, SWOOP_ERROR_INVALID, _ ("“%s” is a move, and not an actor"), source->info.name);
          return swoop_fail_in_item (error, scene, SWOOP_ITEM_INSTANCE, i, ".of: ");
        }
    }
  return TRUE;
}

gboolean
swoop_check_starts (const SwoopScene *scene, GError **error)
{
  for (guint i = 0; i < scene->actors->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (scene, i);

      if (!(fabs (swoop_actor_scene_start (actor)) <= SWOOP_MAX_SECONDS))
        {
          swoop_fail (error, SWOOP_ERROR_LIMIT, _ ("“%s” starts beyond the limit of %s seconds"),
                      actor->info.name, swoop_number_exact (SWOOP_MAX_SECONDS).text);
          return swoop_fail_in_item (error, scene, SWOOP_ITEM_ACTOR, i, ": ");
        }
    }
  return TRUE;
}
