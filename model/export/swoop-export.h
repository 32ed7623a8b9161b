/* One export: what an exporter is handed, and what comes of it. Nothing here writes to the disk, and
 * any thread may call all of it. */
#pragma once

#include "model/base/swoop-files.h"
#include "model/compiler/swoop-compiler.h"
#include "model/export/swoop-export-settings.h"
#include "model/scene/swoop-scene-tree.h"
#include "swoop.h"

/* Called on the export's thread, with a fraction from 0 to 1. */
typedef void (*SwoopProgressFunc) (double fraction, gpointer data);

/* What a caller may follow and stop an export with. Each field may be NULL. */
typedef struct
{
  GCancellable *cancellable;
  SwoopProgressFunc progress;
  gpointer data;
} SwoopExportWatch;

typedef struct
{
  char *path;
  char *role;       /* the format's id for the main file; for another, its path from the main file's folder */
  GBytes *contents; /* with no stamp yet */
  const SwoopStamping *stamping;
} SwoopExportFile;

/* The same scene, settings and file name always give the same bytes. */
typedef struct
{
  const SwoopExporter *exporter;
  SwoopExportFile main; /* the one asked for; it has no contents if the export is only a series of others */
  GArray *others;       /* SwoopExportFile: the files that go with it */
  char *series;         /* how the roles of its numbered PNG files begin, or NULL */
  GPtrArray *warnings;  /* translated sentences in plain text */
  GArray *needs;        /* SwoopNeed: what it asks of the game's runtime; NULL if it takes none */
  gboolean outgrew_runtime; /* once it is written: what swoop_export_outgrows_runtime() said before */
} SwoopExport;

static inline const SwoopExportFile *
swoop_export_other (const SwoopExport *export, guint index)
{
  return &g_array_index (export->others, SwoopExportFile, index);
}

/* The path of @relative, which starts from the main file's folder. */
char *swoop_export_dup_path (const SwoopExport *export, const char *relative);

/* For exporters */

struct SwoopExportJob
{
  const SwoopScene *scene; /* with its instances expanded, and without moves, as the motion lists actors */
  const SwoopCompiled *compiled;
  GBytes *packed;             /* the motion in the binary format */
  const SwoopMotion *motion;  /* that, loaded in the C runtime */
  double tolerance;           /* in pixels; the motion is compiled to it */
  const char *stem;           /* the file's name without folder or suffix, in UTF-8; it is the user's text */
  const SwoopSceneTree *tree; /* of the scene */
  const SwoopScene *with_moves; /* the scene that was compiled */
  /* private */
  const SwoopExportSettings *settings;
  SwoopExportWatch watch;
  SwoopExport *export;
  gsize size;
  GPtrArray *particles; /* for each actor, an array of SwoopBakedParticle; NULL unless they are baked */
};

/* The value of one of the exporter's options: a number, the index of a choice, or 0 or 1. */
double swoop_export_get_option (const SwoopExportJob *job, const char *name);

/* The contents of the file that was asked for. Takes @contents. */
void swoop_export_set_contents (SwoopExportJob *job, GBytes *contents);

/* Another file of the same format, at @relative from the main file's folder. That must be safe in any file
 * system, so never the user's text as it stands. Takes @contents. */
void swoop_export_add_file (SwoopExportJob *job, const char *relative, GBytes *contents);

/* Says that numbered pictures go with the export, though this time there may be none. Their names are the
 * main file's without its suffix, and then @ending, such as "-" or "-sprites/". */
void swoop_export_begin_series (SwoopExportJob *job, const char *ending);

/* One of those, with at least @digits digits. Takes @png, and lends its path from the main file's folder. */
const char *swoop_export_add_picture (SwoopExportJob *job, guint number, int digits, GBytes *png);

/* Fails if @bytes are more than an export may take. For refusing one before it is made. */
gboolean swoop_export_check_size (double bytes, GError **error);

/* A translated sentence that names what the format cannot hold. One that was already given is dropped. */
void swoop_export_warn (SwoopExportJob *job, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Call this in every long loop. Fails once the export is cancelled or its files pass the size limit. */
gboolean swoop_export_report (SwoopExportJob *job, double fraction, GError **error);

/* For callers */

/* Makes, in memory, the export that is to go to @path. @watch may be NULL. */
SwoopExport *swoop_export_run (const SwoopScene *edited, const SwoopExportSettings *settings,
                               const char *path, const SwoopExportWatch *watch, GError **error);

void swoop_export_free (SwoopExport *export);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopExport, swoop_export_free)
