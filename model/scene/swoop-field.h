/* A field of a project is described once, by a row of a table. Defaults, copying, equality, reading, writing,
 * range checks, the JSON Schema and the inspector all loop over the rows.
 *
 * A record is the struct that a table describes, such as an actor or a key. In a file it is an object. */
#pragma once

#include "model/geometry/swoop-vec.h"
#include "model/scene/swoop-ease.h"
#include "model/scene/swoop-item-kinds.h"

#include <stddef.h>

typedef struct SwoopField SwoopField;
typedef struct SwoopFieldTable SwoopFieldTable;
struct SwoopPath;

typedef enum
{
  SWOOP_FIELD_NUMBER,        /* double */
  SWOOP_FIELD_PLACE,         /* double, on the path that an earlier row refers to */
  SWOOP_FIELD_COUNT,         /* guint */
  SWOOP_FIELD_SWITCH,        /* gboolean */
  SWOOP_FIELD_CHOICE,        /* an enumeration, in the order of `choices` */
  SWOOP_FIELD_FLAGS,         /* a bit for each of `choices`. A file has a list of their names */
  SWOOP_FIELD_REFERENCE,     /* guint32: the id of an item of the kind `target`, or 0. A file has its name */
  SWOOP_FIELD_TEXT,          /* an interned string or NULL, like the next four. "" is read as NULL */
  SWOOP_FIELD_NAME,          /* never empty */
  SWOOP_FIELD_COLOR,         /* "#rrggbb" */
  SWOOP_FIELD_FILE,          /* absolute in an open project, and relative in its file */
  SWOOP_FIELD_DATA,          /* any JSON value */
  SWOOP_FIELD_PAIR,          /* SwoopVec */
  SWOOP_FIELD_RECTANGLE,     /* four doubles: x, y, width and height */
  SWOOP_FIELD_EASE,          /* SwoopEase */
  SWOOP_FIELD_RECORD,        /* a struct that `table` describes */
  SWOOP_FIELD_LIST,          /* a GArray of what `entry` describes, which the record owns */
  SWOOP_FIELD_INTERNED_LIST, /* a SwoopInternedList or NULL, for a record that is copied by assignment */
} SwoopFieldType;

#define SWOOP_N_FIELD_TYPES (SWOOP_FIELD_INTERNED_LIST + 1)

/* With either of the first two flags, deleting the target deletes the holder. With neither, it clears the
 * reference. */
typedef enum
{
  SWOOP_REFERENCE_NEEDS = 1 << 0,   /* copying the holder to the clipboard takes the target along */
  SWOOP_REFERENCE_BELONGS = 1 << 1, /* copying or duplicating the target takes the holder along */
  SWOOP_REFERENCE_MEMBER = 1 << 2,  /* the target is made of its holders, so it is the one that depends */
  SWOOP_REFERENCE_BRINGS = 1 << 3,  /* copying the holder to the clipboard takes the target along */
  SWOOP_REFERENCE_LOOSE = 1 << 4,   /* neither depends on the other, so it may close a circle */
} SwoopReferenceFlags;

/* A boolean or an enumeration that remembers which of some neighbouring rows a file gave. At most one may be
 * given, and with none it is 0. */
typedef struct
{
  gsize offset;
  const char *complaint; /* to be translated: for a file with too many or too few of the rows */
  gboolean required;     /* whether one must be given */
} SwoopFieldTag;

/* One value of the choice that is the first field of its record, as a sprite is one kind of look. */
typedef struct
{
  gsize offset;
  guint value;
} SwoopFieldKind;

struct SwoopField
{
  const char *key;   /* in a project file; NULL for a list's entry */
  const char *label; /* to be translated. With one, a plain field has a row in the inspector */
  SwoopFieldType type;
  gsize offset;

  double fallback; /* the default of a number, count, switch or flags. A choice's is the first */
  SwoopVec fallback_pair;
  double min, max;   /* of a number, a count or each half of a pair; a list has at most `max` entries */
  gboolean zero_too; /* whether 0 is allowed besides that range */
  const char *const *choices; /* ends with NULL */
  const SwoopFieldTable *table;
  const SwoopField *entry;
  SwoopItemKind target;
  gboolean or_actor; /* whether a reference may lead to an actor instead. It must be read after both kinds */
  gboolean names_move; /* whether a reference leads to a move of the same actor, by that move's name */
  gboolean or_false;   /* whether a file may give `false` for a nested record that is absent */
  SwoopReferenceFlags reference_flags;
  guint since; /* the version of the project file that brought it; 0 for the first */

  gboolean required;        /* a nested record whose first field is required is absent while that is unset */
  gboolean is_internal;     /* whether it is in no file and no schema */
  gboolean always_saved;    /* even at its default */
  gboolean needs_path;      /* as every place does */
  gboolean unique_names;    /* whether the names of a list's entries must differ */
  const SwoopFieldTag *tag; /* with one, the row is in use only while that has `tag_value` */
  guint tag_value;
  const SwoopFieldKind *kind; /* with one, the row exists only in a record of that kind */
  gboolean implies_kind;      /* whether giving it chooses its kind, if the file names none */

  const char *about; /* for the JSON Schema, which otherwise takes the tip */

  /* For the inspector, which translates the texts. SwoopFormRow explains them. */
  const char *unit, *tip, *blank;
  double step;
  gboolean on_request; /* whether it has a row only where a section gives it one */
  const char *const *choice_labels;

  /* For what a constant cannot say. A fallback may depend only on earlier rows. */
  double (*get_fallback) (gconstpointer record);
  double (*get_max) (gconstpointer record); /* at most `max` */
  const SwoopFieldTable *(*get_table) (void);

  /* For a list whose default is not empty. The first fills an empty one. */
  void (*fill_default) (gpointer record, const struct SwoopPath *path);
  gboolean (*has_default) (gconstpointer record, const struct SwoopPath *path);
};

typedef enum
{
  SWOOP_LAYOUT_INLINE,  /* on one line, but for the entries of its lists */
  SWOOP_LAYOUT_HANGING, /* each list and nested record starts a line */
  SWOOP_LAYOUT_BLOCK,   /* every field starts a line */
} SwoopFieldLayout;

struct SwoopFieldTable
{
  const char *name;         /* in the JSON Schema */
  const SwoopField *fields; /* in the order in which they are saved */
  guint count;
  gsize size;
  gsize extra; /* the offset of the text that keeps unknown fields */
  int *types;  /* private: see swoop_fields_include() */

  gboolean has_id; /* whether, as a list's entry, the record begins with one */
  SwoopFieldLayout layout;
  const char *short_key; /* the field whose value may stand for the whole object, as in "copies": 5 */
  const char *not_found; /* for an item; to be translated, with %s for a name that none has */

  /* A rule that spans fields, which are each in range. The error begins with the key at fault. */
  gboolean (*check) (gconstpointer record, GError **error);
};

/* clang-format off */
#define SWOOP_TABLE(name_, Type, rows, extra_) \
  .name = (name_), .fields = (rows), .count = G_N_ELEMENTS (rows), .size = sizeof (Type), \
  .extra = offsetof (Type, extra_), .types = &(int){ 0 }

/* These give a row its type and its member, and fail to compile if the two disagree. */
#define SWOOP_TYPED_FIELD(type_, Wanted, Type, member) \
  .type = (type_), .offset = _Generic (((Type *) 0)->member, Wanted: offsetof (Type, member))
#define SWOOP_NUMBER_FIELD(Type, member) SWOOP_TYPED_FIELD (SWOOP_FIELD_NUMBER, double, Type, member)
#define SWOOP_COUNT_FIELD(Type, member) SWOOP_TYPED_FIELD (SWOOP_FIELD_COUNT, guint, Type, member)
#define SWOOP_SWITCH_FIELD(Type, member) SWOOP_TYPED_FIELD (SWOOP_FIELD_SWITCH, gboolean, Type, member)
#define SWOOP_TEXT_FIELD(Type, member) SWOOP_TYPED_FIELD (SWOOP_FIELD_TEXT, const char *, Type, member)
#define SWOOP_NAME_FIELD(Type, member) SWOOP_TYPED_FIELD (SWOOP_FIELD_NAME, const char *, Type, member)
#define SWOOP_COLOR_FIELD(Type, member) SWOOP_TYPED_FIELD (SWOOP_FIELD_COLOR, const char *, Type, member)
#define SWOOP_FILE_FIELD(Type, member) SWOOP_TYPED_FIELD (SWOOP_FIELD_FILE, const char *, Type, member)
#define SWOOP_DATA_FIELD(Type, member) SWOOP_TYPED_FIELD (SWOOP_FIELD_DATA, const char *, Type, member)
#define SWOOP_PAIR_FIELD(Type, member) SWOOP_TYPED_FIELD (SWOOP_FIELD_PAIR, SwoopVec, Type, member)
#define SWOOP_EASE_FIELD(Type, member) SWOOP_TYPED_FIELD (SWOOP_FIELD_EASE, SwoopEase, Type, member)
#define SWOOP_PLACE_FIELD(Type, member) \
  SWOOP_TYPED_FIELD (SWOOP_FIELD_PLACE, double, Type, member), .needs_path = TRUE
#define SWOOP_CHOICE_FIELD(Type, member, names) \
  SWOOP_TYPED_FIELD (SWOOP_FIELD_CHOICE, guint, Type, member), .choices = (names)
#define SWOOP_FLAGS_FIELD(Type, member, names) \
  SWOOP_TYPED_FIELD (SWOOP_FIELD_FLAGS, guint, Type, member), .choices = (names)
#define SWOOP_REFERENCE_FIELD(Type, member, kind_) \
  SWOOP_TYPED_FIELD (SWOOP_FIELD_REFERENCE, guint32, Type, member), .target = (kind_)
#define SWOOP_RECORD_FIELD(Type, member, inner) \
  .type = SWOOP_FIELD_RECORD, .offset = offsetof (Type, member), .table = &(inner)
#define SWOOP_LIST_FIELD(Type, member, most) \
  SWOOP_TYPED_FIELD (SWOOP_FIELD_LIST, GArray *, Type, member), .max = (most)
#define SWOOP_INTERNED_LIST_FIELD(Type, member, most) \
  .type = SWOOP_FIELD_INTERNED_LIST, .offset = offsetof (Type, member), .max = (most)

/* For a list of records. */
#define SWOOP_ENTRIES(inner) .entry = &(const SwoopField){ .type = SWOOP_FIELD_RECORD, .table = &(inner) }

/* For a field with no default: the boolean @member says whether it is given. */
#define SWOOP_GIVEN_IF(Type, member) \
  .tag = &(const SwoopFieldTag){ offsetof (Type, member) }, .tag_value = TRUE
/* clang-format on */

/* Equal lists have one address, and are never changed or freed. */
typedef struct
{
  guint count;
  _Alignas(8) char entries[];
} SwoopInternedList;

/* NULL for no entries. They are compared as bytes, so their struct must have no padding. */
gconstpointer swoop_intern_list (gconstpointer entries, guint count, gsize entry_size);

/* The entries of a list of either type. */
typedef struct
{
  char *first;
  guint count;
  gsize size;
} SwoopListEntries;

static inline gpointer
swoop_field_member (const SwoopField *field, gconstpointer record)
{
  return (char *) record + field->offset;
}

/* Lends the member as a @Type, to read or to assign to. */
#define SWOOP_FIELD_VALUE(Type, field, record) (*(Type *) swoop_field_member (field, record))

static inline gboolean
swoop_field_is_list (const SwoopField *field)
{
  return field->type == SWOOP_FIELD_LIST || field->type == SWOOP_FIELD_INTERNED_LIST;
}

static inline gboolean
swoop_field_is_of_other_kind (const SwoopField *field, gconstpointer record)
{
  return field->kind != NULL && G_STRUCT_MEMBER (guint, record, field->kind->offset) != field->kind->value;
}

/* Only a field that is in use is compared, checked and saved. */
static inline gboolean
swoop_field_is_in_use (const SwoopField *field, gconstpointer record)
{
  if (swoop_field_is_of_other_kind (field, record))
    return FALSE;
  return field->tag == NULL || G_STRUCT_MEMBER (guint, record, field->tag->offset) == field->tag_value;
}

/* Sets the record's kind and tag to the field's, if it has them. */
static inline void
swoop_field_put_in_use (const SwoopField *field, gpointer record)
{
  if (field->kind != NULL)
    G_STRUCT_MEMBER (guint, record, field->kind->offset) = field->kind->value;
  if (field->tag != NULL)
    G_STRUCT_MEMBER (guint, record, field->tag->offset) = field->tag_value;
}

/* Whether the field names the path that the places of later rows are on. */
static inline gboolean
swoop_field_gives_path (const SwoopField *field)
{
  return field->type == SWOOP_FIELD_REFERENCE && field->target == SWOOP_ITEM_PATH;
}

/* What a reference refers to among @items, which are by id; or NULL. */
static inline gconstpointer
swoop_field_get_target (const SwoopField *field, gconstpointer record, GHashTable *items)
{
  return g_hash_table_lookup (items, GUINT_TO_POINTER (SWOOP_FIELD_VALUE (guint32, field, record)));
}

static inline const SwoopFieldTable *
swoop_field_get_table (const SwoopField *field)
{
  return field->get_table ? field->get_table () : field->table;
}

static inline gpointer
swoop_entry_at (SwoopListEntries entries, guint index)
{
  return entries.first + index * entries.size;
}

gsize swoop_field_get_size (const SwoopField *field); /* of its member */
SwoopListEntries swoop_field_get_entries (const SwoopField *list, gconstpointer record);

/* Gives a zeroed member its default, which for a list is a new array. */
void swoop_field_init (const SwoopField *field, gpointer record);

/* Of two records' members, whatever their tags say. The ids of entries do not count. */
gboolean swoop_field_equal (const SwoopField *field, gconstpointer a, gconstpointer b);

/* Whether leaving the field out of a file would give the same. A list must be empty. */
gboolean swoop_field_is_default (const SwoopField *field, gconstpointer record);
