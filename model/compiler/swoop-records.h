/* The records of a motion, described once for its binary and its JSON form: see docs/motion-format.md. */
#pragma once

#include "model/compiler/swoop-stored-motion.h"

typedef enum
{
  /* In the compiled struct; in binary; in JSON */
  SWOOP_MEMBER_NUMBER,       /* double; f64 */
  SWOOP_MEMBER_POINT,        /* SwoopVec; two f64; [x, y] */
  SWOOP_MEMBER_COUNT,        /* guint; u32 */
  SWOOP_MEMBER_INDEX,        /* int, or -1 for none; i32; left out for none */
  SWOOP_MEMBER_LINK,         /* the same, for a section, where 0 is every default: in binary it is one more */
  SWOOP_MEMBER_FLAG,         /* gboolean; u32 */
  SWOOP_MEMBER_CHANNEL,      /* SwoopChannel; u32; its name */
  SWOOP_MEMBER_STRING,       /* text, or NULL for none; an offset; left out for none */
  SWOOP_MEMBER_DATA,         /* the same, but the text is JSON already */
  SWOOP_MEMBER_INDICES,      /* a GArray of guint32; a table of u32; a list */
  SWOOP_MEMBER_COPY_CURVES,  /* the same, from a SwoopCopyCurves */
  SWOOP_MEMBER_ARRAY,        /* a GArray of structs; a table of records; a list */
  SWOOP_MEMBER_POINTERS,     /* the same, from a GPtrArray */
  SWOOP_MEMBER_LIST,         /* a GArray of structs, or NULL; a table and the size of its records; a list */
  SWOOP_MEMBER_SECTION,      /* a GArray of structs; a named section; a list. Both leave out an empty one */
  SWOOP_MEMBER_RECORD,       /* a pointer to a struct; its record, in place; an object */
  SWOOP_MEMBER_GROUP,        /* the same, from more members of this struct */
  SWOOP_MEMBER_STRUCT,       /* the same, from a struct within this one */
  SWOOP_MEMBER_MERGED,       /* the same, but in JSON its members are this object's own */
  SWOOP_MEMBER_CUBIC,        /* this SwoopSegment; x[4] and y[4]; x and y of two or four points */
  SWOOP_MEMBER_PIECES,       /* this SwoopCurve; five u32; `breaks` and `coefficients` */
  SWOOP_MEMBER_BUCKET_SCALE, /* this SwoopCurve; f64; never there */
} SwoopMemberKind;

typedef enum
{
  SWOOP_JSON_SAME_LINE,
  SWOOP_JSON_NEW_LINE,
  SWOOP_JSON_LINE_EACH, /* a new line, and one for each entry of the list */
} SwoopJsonLayout;

#define SWOOP_NOT_IN_BINARY (-1)

typedef struct SwoopRecord SwoopRecord;

typedef struct
{
  const char *name; /* NULL if it is not in JSON */
  int at;           /* bytes into the binary record, or SWOOP_NOT_IN_BINARY */
  SwoopMemberKind kind;
  gsize offset;              /* in the compiled struct */
  const SwoopRecord *record; /* of its entries, or of the struct that it is */
  SwoopJsonLayout layout;
  gboolean (*is_default) (gconstpointer source); /* if so, JSON leaves it out; may be NULL */
} SwoopMotionMember;

struct SwoopRecord
{
  const SwoopMotionMember *members; /* in the order of JSON */
  guint count;
  guint size;         /* in binary, where the bytes that no member covers are zero */
  gboolean is_list;   /* in JSON: its values without their names, in square brackets */
  gboolean is_sparse; /* JSON leaves out its members that are zero, false or empty */
  gboolean (*is_absent) (
      gconstpointer source); /* if so, it is zeroes in binary and not in JSON; may be NULL */
};

/* Of a SwoopStoredMotion, a SwoopCompiledActor and a SwoopDetail. */
extern const SwoopRecord swoop_motion_record, swoop_actor_record, swoop_detail_record;

static inline gboolean
swoop_record_is_absent (const SwoopRecord *record, gconstpointer source)
{
  return record->is_absent != NULL && record->is_absent (source);
}

/* A member's value, from the compiled struct @source. */
#define SWOOP_MEMBER_VALUE(type, member, source) G_STRUCT_MEMBER (type, source, (member)->offset)

/* The entries of any kind of table. */
typedef struct
{
  const guint8 *first;
  guint count, stride;
  gboolean are_pointers;
} SwoopEntries;

SwoopEntries swoop_member_get_entries (const SwoopMotionMember *member, gconstpointer source);

static inline gconstpointer
swoop_entry (SwoopEntries entries, guint index)
{
  gconstpointer place = entries.first + (gsize) index * entries.stride;

  return entries.are_pointers ? *(const gconstpointer *) place : place;
}

/* The compiled struct that a member which is one record is written from. */
gconstpointer swoop_member_get_inner (const SwoopMotionMember *member, gconstpointer source);
