/* Exports running in the background, each on a thread of its own, so that a slow one does not hold up the
 * file that a game is waiting for.
 *
 * Signals:
 *   "finished" (SwoopExportOutcome *, SwoopExportOrder *)  for each export that was not cancelled
 *   "busy", "idle"  the first export has been added, and the last has ended
 */
#pragma once

#include "model/export/swoop-export-write.h"
#include "model/export/swoop-target.h"
#include "model/scene/swoop-scene.h"

#include <glib-object.h>

typedef enum
{
  SWOOP_EXPORT_CHOSEN,    /* the user has just named the file */
  SWOOP_EXPORT_TARGET,    /* the project names it */
  SWOOP_EXPORT_CONSENTED, /* the same, and it may be outside the project's folder */
} SwoopExportTrust;

/* One export that is asked for. */
typedef struct
{
  SwoopExportTarget target;
  const SwoopScene *scene;
  const char *project; /* the path of the scene's file, or NULL */
  SwoopExportTrust trust;
  SwoopReplacing replacing;
} SwoopExportOrder;

typedef struct
{
  const char *file;      /* interned */
  char *error;           /* NULL if it was written */
  gboolean is_refused;   /* whether the error is a file that only the user's word can replace */
  GPtrArray *warnings;   /* NULL if it was not written */
  char *runtime_reasons; /* if it has just outgrown the game's runtime, a line for each reason; otherwise NULL
                          */
} SwoopExportOutcome;

/* A copy that holds its own reference to the scene. */
SwoopExportOrder *swoop_export_order_copy (const SwoopExportOrder *order);
void swoop_export_order_free (SwoopExportOrder *order);

#define SWOOP_TYPE_EXPORT_QUEUE (swoop_export_queue_get_type ())
G_DECLARE_FINAL_TYPE (SwoopExportQueue, swoop_export_queue, SWOOP, EXPORT_QUEUE, GObject)

/* It lives until its last export ends. */
SwoopExportQueue *swoop_export_queue_new (void);

/* Takes the place of any export to the same file that is still going. */
void swoop_export_queue_add (SwoopExportQueue *self, const SwoopExportOrder *order);

void swoop_export_queue_cancel (SwoopExportQueue *self);

/* The file of the export that has furthest to go, and how much of it is done; NULL when idle. */
const char *swoop_export_queue_get_progress (SwoopExportQueue *self, double *fraction);

/* How the last export to @file ended, or NULL. */
const SwoopExportOutcome *swoop_export_queue_get_outcome (SwoopExportQueue *self, const char *file);
