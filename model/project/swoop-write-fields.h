/* Writes a record to a project file, by its table, leaving out defaults. */
#pragma once

#include "model/scene/swoop-field.h"

/* What the records of one file share. */
typedef struct
{
  GString *out;
  GHashTable *items;  /* by id */
  GHashTable *groups; /* by interned name */
  GHashTable *moves;  /* as from swoop_scene_index_moves() */
  guint version;      /* of the file */
} SwoopFileWriter;

/* Appends the record as an object, on a line that has @indent spaces. */
void swoop_write_record (const SwoopFileWriter *file, const SwoopFieldTable *table, gconstpointer record,
                         int indent);

/* The same without the braces and the unknown fields. */
void swoop_write_fields (const SwoopFileWriter *file, const SwoopFieldTable *table, gconstpointer record,
                         int indent);

/* Appends the record's unknown fields. One that was read from a version-1 file may have a key that this
 * file's version uses, and then gets "v1_" in front. */
void swoop_write_unknown_fields (const SwoopFileWriter *file, const SwoopFieldTable *table,
                                 gconstpointer record);
