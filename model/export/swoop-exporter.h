/* An export format and its options. The window, the command line, saved targets and the tests all work from
 * these declarations. */
#pragma once

#include "model/scene/swoop-export-target.h"

typedef struct SwoopExportJob SwoopExportJob;

typedef enum
{
  SWOOP_OPTION_NUMBER,
  SWOOP_OPTION_CHOICE, /* its value is the index of a choice */
  SWOOP_OPTION_SWITCH, /* its value is 0 or 1 */
} SwoopOptionKind;

typedef struct
{
  const char *id;
  const char *label; /* to be translated */
} SwoopOptionChoice;

typedef struct
{
  const char *name;         /* in project files, and as a flag; formats that share one agree on its kind */
  const char *label, *hint; /* to be translated; the hint may be NULL */
  SwoopOptionKind kind;
  double fallback;
  double min, max;                  /* of a number */
  guint digits;                     /* the decimals that the window shows; with 0 the number must be whole */
  const SwoopOptionChoice *choices; /* up to a row whose id is NULL */
  const char *unit;                 /* that may be typed after a number, or NULL; "s" makes it a time */
} SwoopOption;

/* Where a kind of file keeps the stamp of swoop-export-stamp.h. */
typedef struct
{
  void (*embed) (GString *contents, const char *stamp); /* NULL if it has no place for one */
  const char *free_member; /* an object ahead of the stamp that the game's own tools may change, or NULL */
  gsize trailer;           /* how many bytes after the stamp depend on it */
} SwoopStamping;

/* What a format takes from the files of sprites and backdrops. */
typedef enum
{
  SWOOP_USES_CLIPS,
  SWOOP_USES_SPRITES,
  SWOOP_USES_SPRITES_AND_BACKDROP,
  SWOOP_USES_NO_ART,
} SwoopArtUse;

typedef struct SwoopExporter
{
  const char *id;
  const char *label, *summary; /* to be translated; the summary says in a line what the format holds */
  const char *suffix;          /* without the dot */
  gboolean (*write) (SwoopExportJob *job, GError **error);
  const SwoopOption *options; /* up to a row whose name is NULL; or NULL. Every format also has a tolerance */
  double tolerance;           /* its default in pixels, or 0 for the usual one */
  gboolean has_own_folder;    /* whether the engine wants each file in a folder of the same name */
  gboolean needs_runtime;     /* whether the game's own copy of a runtime plays it */
  SwoopArtUse art;
  const SwoopStamping *stamping;
  /* Whether a file with no stamp is this format as Swoop writes it. NULL if that cannot be told. */
  gboolean (*recognise) (GBytes *contents);
} SwoopExporter;
