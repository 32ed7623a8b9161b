/* What an importer adds its paths and its warnings to. After the first error, nothing more is added. */
#pragma once

#include "model/base/swoop-error.h"
#include "model/scene/swoop-scene.h"
#include "model/tiled/swoop-map-files.h"

typedef struct
{
  SwoopScene *scene;
  const char *file; /* or NULL */
  char *stem;       /* a name for paths that have none */
  guint line;       /* the line that messages are about, or 0 */
  guint path_count, node_count;
  GError *error;
  GPtrArray *files; /* or NULL; gets the paths that a map refers to */
  /* private */
  GPtrArray *warnings;
  GHashTable *warned, *names;
  gsize data_size;
  gboolean was_empty;
} SwoopImportJob;

SwoopImportJob *swoop_import_job_new (const char *file, const SwoopScene *base, GPtrArray *warnings);
void swoop_import_job_free (SwoopImportJob *job);

void swoop_import_fail (SwoopImportJob *job, SwoopError code, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* A message is given once, for the first line that it is true of. */
void swoop_import_warn (SwoopImportJob *job, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Counts one more node against the limit, and returns whether to go on. */
gboolean swoop_import_count_node (SwoopImportJob *job);

/* Takes over @path, gives it a free name like @name, and lends the actor that now follows it. Returns NULL if
 * that passes the limit. */
SwoopActor *swoop_import_add_path (SwoopImportJob *job, SwoopPath *path, const char *name);

/* For the files that a map refers to. What was pasted has none. */
SwoopMapFiles *swoop_import_new_map_files (SwoopImportJob *job);

/* An object of properties as a path holds it, or NULL if it is empty. It counts against a limit. */
const char *swoop_import_take_data (SwoopImportJob *job, json_t *properties);

/* These count only for a project that was empty. */
void swoop_import_suggest_stage (SwoopImportJob *job, SwoopVec size);
void swoop_import_suggest_grid (SwoopImportJob *job, double grid);

/* A copy of the first @length characters of @text, as valid UTF-8. */
char *swoop_shorten (const char *text, glong length);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopImportJob, swoop_import_job_free)
