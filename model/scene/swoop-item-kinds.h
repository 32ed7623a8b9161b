/* The kinds of item that a scene lists, and what code that treats them alike needs to know of each. */
#pragma once

#include "model/scene/swoop-item-info.h"

typedef enum
{
  /* In the order of a project file */
  SWOOP_ITEM_PATH,
  SWOOP_ITEM_ACTOR,
  SWOOP_ITEM_GROUP,
  SWOOP_ITEM_INSTANCE,
  SWOOP_ITEM_MARKER,
  SWOOP_N_ITEM_KINDS,

  /* Parts of those, which can be selected but have no list in the scene and no class */
  SWOOP_ITEM_NODE = SWOOP_N_ITEM_KINDS,
  SWOOP_ITEM_KEY,
  SWOOP_ITEM_TRACK_KEY,
  SWOOP_ITEM_EVENT,
} SwoopItemKind;

/* An item is a struct in an atomic GRcBox that begins with its SwoopItemInfo, and is passed as that. */
typedef struct
{
  const char *list_name;                /* in a project file */
  const char *heading;                  /* in the editor's list; to be translated */
  const char *description;              /* for screen readers, with %s for the name; to be translated */
  const struct SwoopFieldTable *fields; /* which also give its parts and its references */
  GDestroyNotify unref;
  guint since;               /* the version of the project file that brought it; 0 for the first */
  guint max_count;           /* in a scene; 0 for as many as a file can hold */
  gboolean names_may_repeat; /* then nothing can refer to it */

  /* The rest may be NULL. The first three are for an item that holds more than its fields. */
  SwoopItemInfo *(*copy) (const SwoopItemInfo *item);
  gsize (*measure) (const SwoopItemInfo *item);
  gboolean (*equal) (const SwoopItemInfo *a, const SwoopItemInfo *b); /* once their fields are */
  gboolean (*is_carried) (const SwoopItemInfo *item);
} SwoopItemClass;

extern const SwoopItemClass *const swoop_item_classes[SWOOP_N_ITEM_KINDS];

static inline gboolean
swoop_item_kind_is_part (SwoopItemKind kind)
{
  return kind >= SWOOP_N_ITEM_KINDS;
}

/* An empty list that owns a reference to each of its items. */
GPtrArray *swoop_item_list_new (SwoopItemKind kind);

/* With a fresh id, and the default of every field. */
SwoopItemInfo *swoop_item_new (SwoopItemKind kind, const char *name);
SwoopItemInfo *swoop_item_copy (SwoopItemKind kind, const SwoopItemInfo *item); /* with the same ids */
SwoopItemInfo *swoop_item_ref (const SwoopItemInfo *item);

/* Whether they have one id, and would be saved alike. */
gboolean swoop_item_equal (SwoopItemKind kind, const SwoopItemInfo *a, const SwoopItemInfo *b);

/* Roughly, its bytes. */
gsize swoop_item_measure (SwoopItemKind kind, const SwoopItemInfo *item);

/* A copy in which the item and all its parts have fresh ids. */
SwoopItemInfo *swoop_item_clone (SwoopItemKind kind, const SwoopItemInfo *item);

/* The addresses of the ids of its parts, as guint32 *. */
GPtrArray *swoop_item_list_part_ids (SwoopItemKind kind, const SwoopItemInfo *item);

/* Whether another item gives it its place, as a path does its actors. Select All and the offset of a paste
 * pass over such an item. */
gboolean swoop_item_is_carried (SwoopItemKind kind, const SwoopItemInfo *item);
