/* What the user is asked before an export writes a file. */
#pragma once

#include "model/document/swoop-export-queue.h"

#include <adwaita.h>

/* An export that waits for an answer. */
typedef struct
{
  SwoopExportOrder *order;
  char *reason;          /* why it may not replace a file; NULL if it waits for consent */
  const char *own_file;  /* interned: what the target could write instead, or NULL */
  SwoopReplacing wanted; /* what it would need */
} SwoopWaitingExport;

/* Both take SwoopWaitingExport, and return the dialog before it is shown. Either may be answered "close".
 * @window may be NULL, and the dialogs outlive it. */

/* The other response is "allow". */
GtkWindow *swoop_consent_question_new (GtkWindow *window, const GPtrArray *waiting);

/* The others are "replace", and "rename" if any has a file of its own. */
GtkWindow *swoop_replace_question_new (GtkWindow *window, const GPtrArray *waiting);

/* Shows the question of a runtime that has been changed, for @reason. The answers are "close", "keep" and
 * "replace". */
GtkWindow *swoop_ask_about_runtime (GtkWindow *window, const char *reason);

/* Says that the export @file has outgrown the game's runtime, for @reasons, and offers @window's Export
 * dialog.
 * @window may be NULL. */
void swoop_tell_of_outgrown_runtime (GtkWindow *window, const char *file, const char *reasons);
