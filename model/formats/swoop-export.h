/* One export: what an exporter is handed, and what comes of it. Nothing here touches the disk until
 * swoop_export_write(), and any thread may call all of it. */
#pragma once

#include "compiler/swoop-compiler.h"
#include "formats/swoop-export-settings.h"
#include "swoop-files.h"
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

/* The same scene, settings and file name always give the same bytes. */
typedef struct
{
  char *path;          /* as it was asked for */
  GBytes *contents;    /* of that file; NULL if the export is only a sequence of others */
  GArray *others;      /* SwoopFileContents: the files that go with it */
  GPtrArray *warnings; /* translated sentences in plain text */
} SwoopExport;

/* For exporters */

struct SwoopExportJob
{
  const SwoopScene *scene;
  const SwoopCompiled *compiled;
  GBytes *packed;            /* the motion in the binary format */
  const SwoopMotion *motion; /* that, loaded in the C runtime */
  double tolerance;          /* in pixels; the motion is compiled to it */
  const char *stem;          /* the file's name without folder or suffix, in UTF-8; it is the user's text */
  /* private */
  const SwoopExportSettings *settings;
  SwoopExportWatch watch;
  SwoopExport *export;
  gsize size;
};

/* The value of one of the exporter's options: a number, the index of a choice, or 0 or 1. */
double swoop_export_get_option (const SwoopExportJob *job, const char *name);

/* The contents of the file that was asked for. Takes @contents. */
void swoop_export_set_contents (SwoopExportJob *job, GBytes *contents);

/* Another file, named job->stem followed by @ending, such as "-0001.png" or "-sprites/2.png". The ending
 * must be safe in any file name, so never the user's text as it stands. Takes @contents. */
void swoop_export_add_file (SwoopExportJob *job, const char *ending, GBytes *contents);

/* A translated sentence that names what the format cannot hold. One that was already given is dropped. */
void swoop_export_warn (SwoopExportJob *job, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Call this in every long loop. Fails once the export is cancelled or its files pass the size limit. */
gboolean swoop_export_report (SwoopExportJob *job, double fraction, GError **error);

/* For callers */

/* Makes, in memory, the export that is to go to @path. @watch may be NULL. */
SwoopExport *swoop_export_run (const SwoopScene *scene, const SwoopExportSettings *settings, const char *path,
                               const SwoopExportWatch *watch, GError **error);

/* Writes all of its files or none. Refuses to replace @scene's art, or its file @project, which may be NULL.
 */
gboolean swoop_export_write (const SwoopExport *export, const SwoopScene *scene, const char *project,
                             GCancellable *cancellable, GError **error);

void swoop_export_free (SwoopExport *export);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopExport, swoop_export_free)
