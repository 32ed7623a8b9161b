/* Shorthand for the files that have tables of records, and for no other. */
#pragma once

#include "model/compiler/swoop-records.h"

extern const SwoopRecord swoop_curve_record, swoop_event_record;

/* A row's kind and where its value is. A field of another type than the kind's does not compile. */
#define FIELD(kind, c_type, type, field) \
  kind, _Generic(((type *) NULL)->field, c_type : offsetof (type, field))
#define NUMBER(type, field) FIELD (SWOOP_MEMBER_NUMBER, double, type, field)
#define POINT(type, field) FIELD (SWOOP_MEMBER_POINT, SwoopVec, type, field)
#define COUNT(type, field) FIELD (SWOOP_MEMBER_COUNT, guint, type, field)
#define INDEX(type, field) FIELD (SWOOP_MEMBER_INDEX, int, type, field)
#define LINK(type, field) FIELD (SWOOP_MEMBER_LINK, int, type, field)
#define FLAG(type, field) FIELD (SWOOP_MEMBER_FLAG, gboolean, type, field)
#define CHANNEL(type, field) FIELD (SWOOP_MEMBER_CHANNEL, SwoopChannel, type, field)
#define STRING(type, field) FIELD (SWOOP_MEMBER_STRING, const char *, type, field)
#define DATA(type, field) FIELD (SWOOP_MEMBER_DATA, const char *, type, field)
#define INDICES(type, field) FIELD (SWOOP_MEMBER_INDICES, GArray *, type, field)
#define COPY_CURVES(type, field) FIELD (SWOOP_MEMBER_COPY_CURVES, SwoopCopyCurves, type, field)
#define ARRAY(type, field) FIELD (SWOOP_MEMBER_ARRAY, GArray *, type, field)
#define LIST(type, field) FIELD (SWOOP_MEMBER_LIST, GArray *, type, field)
#define STRUCT(c_type, type, field) FIELD (SWOOP_MEMBER_STRUCT, c_type, type, field)
#define MERGED(c_type, type, field) FIELD (SWOOP_MEMBER_MERGED, c_type, type, field)
#define POINTERS(type, field) FIELD (SWOOP_MEMBER_POINTERS, GPtrArray *, type, field)
#define SECTION(field) SWOOP_NOT_IN_BINARY, FIELD (SWOOP_MEMBER_SECTION, GArray *, SwoopStoredMotion, field)
#define CURVE(type, field) FIELD (SWOOP_MEMBER_RECORD, SwoopCurve *, type, field), &swoop_curve_record

#define MEMBERS(rows) rows, G_N_ELEMENTS (rows)
#define SPARSE(rows) MEMBERS (rows), .is_sparse = TRUE
