/* Turns the names by which a file refers to items into ids, while it is being read. A name may be used before
 * its item has been reached. */
#pragma once

#include "model/scene/swoop-item-kinds.h"
#include "model/text/swoop-json-reader.h"

typedef struct
{
  GHashTable *items;      /* those that have been read, by id */
  SwoopItemKind reading;  /* the lists of earlier kinds are complete */
  guint ignored_since;    /* if not 0, the fields that came with this version or later count as unknown */
  gboolean met_later_key; /* whether one that came after version 1 has been read */
  GHashTable *move_ids;   /* by name, while an actor's moves are being read */
  GHashTable *ids[SWOOP_N_ITEM_KINDS]; /* private: by interned name */
  GArray *awaited;                     /* private */
} SwoopItemNames;

void swoop_item_names_init (SwoopItemNames *names);
void swoop_item_names_clear (SwoopItemNames *names);

/* Whether a field or a kind with that `since` is read. */
static inline gboolean
swoop_item_names_know (const SwoopItemNames *names, guint since)
{
  return names->ignored_since == 0 || since < names->ignored_since;
}

/* The id of the item called @name, which the field @key gives. */
guint32 swoop_item_names_refer (SwoopItemNames *names, SwoopJsonReader *reader, const char *key,
                                SwoopItemKind kind, const char *name);

/* The id of the item of @kind called @name, or 0 if none has been read or referred to. */
guint32 swoop_item_names_find (const SwoopItemNames *names, SwoopItemKind kind, const char *name);

/* For an item that has just been read. It takes on the id by which it has been referred to, if it has. */
void swoop_item_names_add (SwoopItemNames *names, SwoopItemKind kind, SwoopItemInfo *item);

/* Awaits what @other does, which has read a later part of the same list. Returns the id here of each of
 * those, by its id there. */
GHashTable *swoop_item_names_take_awaited (SwoopItemNames *names, const SwoopItemNames *other);

/* Fails, at the top of the file, if an item that was referred to never came. */
void swoop_item_names_finish (const SwoopItemNames *names, SwoopJsonReader *reader);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwoopItemNames, swoop_item_names_clear)
