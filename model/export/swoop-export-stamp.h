/* The stamp by which Swoop knows its own exports: one word of fixed length, which each format keeps where its
 * readers pass over it. It holds only checksums, so a game that ships it gives no name or folder away. */
#pragma once

#include "model/export/swoop-exporter.h"

/* Which project wrote a file. */
typedef struct
{
  guint32 name;   /* from the project's file name; 0 for an untitled one */
  guint32 folder; /* from the way between a target and its project; 0 if it is in the project's folder */
} SwoopStampOwner;

typedef enum
{
  SWOOP_STAMP_ABSENT,
  SWOOP_STAMP_BROKEN, /* the file has been edited, or was written as another export */
  SWOOP_STAMP_INTACT,
} SwoopStampState;

/* Never 0. */
guint32 swoop_stamp_hash (const char *text);

/* @role tells the file from the project's other exports. White space does not count as a change, so a stamp
 * outlasts a checkout that changes line endings. */
GBytes *swoop_stamp_add (const SwoopStamping *stamping, GBytes *contents, const char *role,
                         SwoopStampOwner owner);
SwoopStampState swoop_stamp_read (const SwoopStamping *stamping, GBytes *contents, const char *role,
                                  SwoopStampOwner *owner);

/* In any format, and whether or not it is intact. */
gboolean swoop_contents_have_stamp (GBytes *contents);

/* For a SwoopStamping's functions */

/* Puts the formatted text after the first @anchor in @contents, if there is one. Returns its length. */
gsize swoop_stamp_insert (GString *contents, const char *anchor, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Adds @amount to the little-endian 32-bit number at @offset. */
void swoop_stamp_add_to_length (GString *contents, gsize offset, gsize amount);

/* Whether @contents match the regular expression @pattern at their very start. */
gboolean swoop_contents_begin (GBytes *contents, const char *pattern);
gboolean swoop_contents_hold (GBytes *contents, const char *text);
