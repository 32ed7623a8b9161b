/* The scenes and resources that an import comes upon. Each file is read once. */
#pragma once

#include "model/import/swoop-import-job.h"
#include "model/text/swoop-godot-text.h"

#define SWOOP_GODOT_NUMBERS_A_POINT 6 /* the handle in, the handle out and the position */

typedef struct _SwoopGodotFile SwoopGodotFile;

typedef struct
{
  char *name;      /* or NULL */
  char *path;      /* as written, if the curve is in a file of its own */
  GArray *numbers; /* NULL in that case */
  gboolean used;
} SwoopGodotCurve;

/* A [node] section. It makes a node, or changes one that came from another scene. */
typedef struct
{
  SwoopGodotFile *file;
  guint line;
  char **header, **properties;
  gsize size; /* of those, in bytes */
} SwoopGodotEntry;

struct _SwoopGodotFile
{
  char *path;    /* absolute, or NULL */
  char *problem; /* why it cannot be read, or NULL */
  gboolean is_godot3;
  GPtrArray *entries, *curves; /* in the file's order */
  GHashTable *paths;           /* of external resources as written, by id */
  GHashTable *curves_by_key;   /* "Sub1" for SubResource("1"), and so on */
  SwoopGodotCurve *own_curve;  /* if the file itself is one */
  gboolean is_being_instanced;
};

typedef struct
{
  SwoopImportJob *job;
  SwoopGodotFile *main; /* the one that is imported */
  SwoopVec window;      /* the game's size */
  /* private */
  char *project;
  GHashTable *by_path, *by_reference;
  gsize size;
} SwoopGodotFiles;

/* Reads the file to import. If that fails, so does the job. */
SwoopGodotFiles *swoop_godot_files_new (SwoopImportJob *job, GBytes *bytes);
void swoop_godot_files_free (SwoopGodotFiles *files);

/* Lends the file that @from calls @path, a string that @from owns. One that cannot be read is empty, and has
 * a problem. */
SwoopGodotFile *swoop_godot_files_load (SwoopGodotFiles *files, const SwoopGodotFile *from, const char *path);

/* What a value such as SubResource( 1 ) or ExtResource("2_k") names. NULL if nothing, or if @value is NULL.
 */
SwoopGodotCurve *swoop_godot_file_find_curve (const SwoopGodotFile *file, const char *value);
const char *swoop_godot_file_find_path (const SwoopGodotFile *file, const char *value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopGodotFiles, swoop_godot_files_free)
