/* Calls a function once some files have changed on disk and then been left alone for a moment. */
#pragma once

#include <glib.h>

typedef struct SwoopFileWatch SwoopFileWatch;

SwoopFileWatch *swoop_file_watch_new (GSourceOnceFunc settled, gpointer data);
void swoop_file_watch_free (SwoopFileWatch *watch);

/* Watches these, and where their links lead, in place of any others. Returns whether one of them is new, and
 * so may have changed unseen. */
gboolean swoop_file_watch_set_files (SwoopFileWatch *watch, const char *const *paths, guint count);

/* As if a file had just changed. */
void swoop_file_watch_touch (SwoopFileWatch *watch);
