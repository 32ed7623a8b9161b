/* Paths from other tools' files, as docs/import.md describes. */
#pragma once

#include "model/import/swoop-import-job.h"

typedef struct
{
  const char *id;
  const char *suffixes[4]; /* in lower case, then NULL */
  const char *marker;      /* text that tells the format where the suffix does not; or NULL */
  void (*read) (SwoopImportJob *job, GBytes *bytes);
  gboolean is_map;  /* whether its files can be backdrops too */
  gboolean reloads; /* whether the editor follows changes to its files */
} SwoopImporter;

/* Ends with a row whose id is NULL. */
extern const SwoopImporter swoop_importers[];

/* These give NULL if there is none. @file may be NULL in the second. The third passes over JSON that may be
 * something else, such as an atlas. */
const SwoopImporter *swoop_importer_find (const char *id);
const SwoopImporter *swoop_importer_for (GBytes *bytes, const char *file);
const SwoopImporter *swoop_importer_for_file (const char *file);

/* What @file is and what to do instead, if its name tells of a kind that cannot be imported; or NULL. */
const char *swoop_explain_unimportable (const char *file);

/* Whether @file is plainly another tool's, and no project. */
gboolean swoop_is_for_import (const char *file);

/* Returns a valid scene: @base, or an empty project if that is NULL, followed by the paths in @bytes and an
 * actor on each. The stage of a project that was empty takes the size of the drawing or map.
 *
 * @importer may be NULL, to go by the file's name and contents. @file may be NULL, and then nothing that
 * @bytes refer to is read. A message for each thing that was skipped is added to @warnings. */
SwoopScene *swoop_import (const SwoopImporter *importer, GBytes *bytes, const char *file,
                          const SwoopScene *base, GPtrArray *warnings, GError **error);
SwoopScene *swoop_import_file (const SwoopImporter *importer, const char *file, const SwoopScene *base,
                               GPtrArray *warnings, GError **error);

/* Into an empty project. It adds to @files the path of each file or folder that was read, or looked for. */
SwoopScene *swoop_import_alone (const char *file, GPtrArray *files, GPtrArray *warnings, GError **error);

void swoop_import_svg (SwoopImportJob *job, GBytes *bytes);
void swoop_import_tiled (SwoopImportJob *job, GBytes *bytes);
void swoop_import_tiled_world (SwoopImportJob *job, GBytes *bytes);
void swoop_import_ldtk (SwoopImportJob *job, GBytes *bytes);
void swoop_import_gamemaker (SwoopImportJob *job, GBytes *bytes);
void swoop_import_godot (SwoopImportJob *job, GBytes *bytes);
void swoop_import_phaser (SwoopImportJob *job, GBytes *bytes);
void swoop_import_csv (SwoopImportJob *job, GBytes *bytes);
