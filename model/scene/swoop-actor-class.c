/* Actors as a kind of item. */
#include "model/scene/swoop-actor.h"
#include "model/scene/swoop-field-tables.h"
#include "model/scene/swoop-moves.h"

#include <glib/gi18n.h>

static gboolean
is_carried (const SwoopItemInfo *item)
{
  const SwoopActor *actor = (const SwoopActor *) item;

  return actor->path_id != 0 || swoop_move_has_no_place (actor);
}

static gboolean
moves_equal (const SwoopItemInfo *a, const SwoopItemInfo *b)
{
  return !swoop_actor_is_move ((const SwoopActor *) a) || swoop_fields_equal (&swoop_move_fields, a, b);
}

const SwoopItemClass swoop_actor_class = {
  .list_name = "actors",
  .heading = N_ ("Actors"),
  .description = N_ ("Actor “%s”"),
  .fields = &swoop_actor_fields,
  .unref = (GDestroyNotify) swoop_actor_unref,
  .equal = moves_equal,
  .is_carried = is_carried,
};
