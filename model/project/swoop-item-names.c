#include "model/project/swoop-item-names.h"

#include "model/scene/swoop-field.h"

#include <glib/gi18n.h>

/* The first mention of an item that had not been read. */
typedef struct
{
  SwoopItemKind kind;
  guint32 id;
  const char *name;
  char *where;
} Awaited;

static void
clear_awaited (gpointer data)
{
  Awaited *awaited = data;

  g_free (awaited->where);
}

void
swoop_item_names_init (SwoopItemNames *names)
{
  *names = (SwoopItemNames){ .items = g_hash_table_new (NULL, NULL) };
  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    names->ids[kind] = g_hash_table_new (NULL, NULL);
  names->awaited = g_array_new (FALSE, FALSE, sizeof (Awaited));
  g_array_set_clear_func (names->awaited, clear_awaited);
}

void
swoop_item_names_clear (SwoopItemNames *names)
{
  g_hash_table_unref (names->items);
  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    g_hash_table_unref (names->ids[kind]);
  g_array_unref (names->awaited);
}

static void
fail_to_find (SwoopJsonReader *reader, const char *key, SwoopItemKind kind, const char *name)
{
  swoop_reader_fail (reader, key, _ (swoop_item_classes[kind]->fields->not_found), name);
}

static guint32
await (SwoopItemNames *names, SwoopItemKind kind, const char *name, const char *where)
{
  Awaited awaited = { kind, swoop_new_id (), name, g_strdup (where) };

  g_array_append_val (names->awaited, awaited);
  g_hash_table_insert (names->ids[kind], (gpointer) name, GUINT_TO_POINTER (awaited.id));
  return awaited.id;
}

guint32
swoop_item_names_find (const SwoopItemNames *names, SwoopItemKind kind, const char *name)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (names->ids[kind], name));
}

guint32
swoop_item_names_refer (SwoopItemNames *names, SwoopJsonReader *reader, const char *key, SwoopItemKind kind,
                        const char *name)
{
  guint32 id = swoop_item_names_find (names, kind, name);

  if (id != 0)
    return id;
  if (kind >= names->reading)
    {
      gsize mark = swoop_reader_enter (reader, key);

      id = await (names, kind, name, reader->where->str);
      swoop_reader_leave (reader, mark);
      return id;
    }
  fail_to_find (reader, key, kind, name);
  return 0;
}

void
swoop_item_names_add (SwoopItemNames *names, SwoopItemKind kind, SwoopItemInfo *item)
{
  gpointer id = g_hash_table_lookup (names->ids[kind], item->name);

  /* A second item of one name keeps its own id, and validation refuses it. */
  if (id != NULL && !g_hash_table_contains (names->items, id))
    item->id = GPOINTER_TO_UINT (id);
  g_hash_table_insert (names->ids[kind], (gpointer) item->name, GUINT_TO_POINTER (item->id));
  g_hash_table_insert (names->items, GUINT_TO_POINTER (item->id), item);
}

GHashTable *
swoop_item_names_take_awaited (SwoopItemNames *names, const SwoopItemNames *other)
{
  GHashTable *new_ids = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < other->awaited->len; i++)
    {
      const Awaited *awaited = &g_array_index (other->awaited, Awaited, i);
      guint32 id = swoop_item_names_find (names, awaited->kind, awaited->name);

      if (id == 0)
        id = await (names, awaited->kind, awaited->name, awaited->where);
      g_hash_table_insert (new_ids, GUINT_TO_POINTER (awaited->id), GUINT_TO_POINTER (id));
    }
  return new_ids;
}

void
swoop_item_names_finish (const SwoopItemNames *names, SwoopJsonReader *reader)
{
  for (guint i = 0; i < names->awaited->len; i++)
    {
      const Awaited *awaited = &g_array_index (names->awaited, Awaited, i);

      if (!g_hash_table_contains (names->items, GUINT_TO_POINTER (awaited->id)))
        fail_to_find (reader, awaited->where, awaited->kind, awaited->name);
    }
}
