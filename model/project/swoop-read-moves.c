#include "model/project/swoop-read-moves.h"

#include "model/project/swoop-check-fields.h"
#include "model/project/swoop-read-fields.h"
#include "model/scene/swoop-field-tables.h"

typedef struct
{
  SwoopItemNames *names;
  const SwoopActor *owner;
  SwoopScene *scene;
} Reading;

/* A `then` may name a move that comes later. */
static GHashTable *
give_ids (const json_t *moves, const SwoopActor *owner)
{
  GHashTable *ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (size_t i = 0; i < json_array_size (moves); i++)
    {
      const char *name = json_string_value (json_object_get (json_array_get (moves, i), "name"));

      if (name != NULL)
        g_hash_table_insert (ids, g_strdup (name), GUINT_TO_POINTER (swoop_new_id ()));
    }
  g_hash_table_insert (ids, g_strdup (swoop_actor_get_move_name (owner)), GUINT_TO_POINTER (owner->info.id));
  return ids;
}

static void
read_move (SwoopJsonReader *reader, json_t *object, gpointer data)
{
  const Reading *reading = data;
  SwoopItemNames *names = reading->names;
  SwoopActor *move = swoop_actor_new (NULL);
  GError *error = NULL;
  gpointer id;

  g_ptr_array_add (reading->scene->actors, move);
  move->owner_id = reading->owner->info.id;
  swoop_read_fields (reader, names, &swoop_move_fields, object, move);
  move->info.extra = swoop_reader_take_rest (reader, object);
  if (reader->error != NULL)
    return;
  /* A second move of one name keeps its own id, and validation refuses it. */
  id = g_hash_table_lookup (names->move_ids, move->info.name);
  if (id != NULL && !g_hash_table_contains (names->items, id))
    move->info.id = GPOINTER_TO_UINT (id);
  g_hash_table_insert (names->items, GUINT_TO_POINTER (move->info.id), move);
  if (!swoop_check_fields (&swoop_move_fields, move, names->items, &error))
    swoop_reader_blame (reader, error);
}

void
swoop_read_moves (SwoopJsonReader *reader, SwoopItemNames *names, json_t *object, const SwoopActor *owner,
                  SwoopScene *scene)
{
  Reading reading = { names, owner, scene };

  if (!swoop_item_names_know (names, SWOOP_MOVES_SINCE))
    return;
  if (swoop_reader_has (object, SWOOP_MOVES_KEY))
    {
      names->met_later_key = TRUE;
      names->move_ids = give_ids (json_object_get (object, SWOOP_MOVES_KEY), owner);
    }
  swoop_reader_take_each (reader, object, SWOOP_MOVES_KEY, SWOOP_MAX_MOVES, read_move, &reading);
  g_clear_pointer (&names->move_ids, g_hash_table_unref);
}
