/* A piece of work for whichever core is free. Jobs begin in the order in which they were started. */
#pragma once

#include <glib.h>

typedef struct SwoopJob SwoopJob;

/* Calls @run with @data at most once, and @free_data after that. Either may happen on any thread. */
SwoopJob *swoop_job_start (void (*run) (gpointer data), gpointer data, GDestroyNotify free_data);

/* The two halves of that. A job that is never queued runs when it is hurried or finished. */
SwoopJob *swoop_job_new (void (*run) (gpointer data), gpointer data, GDestroyNotify free_data);
void swoop_job_queue (SwoopJob *job);

/* Puts it before all that have not been hurried. */
void swoop_job_hurry (SwoopJob *job);

gboolean swoop_job_is_done (SwoopJob *job);

/* Returns its data once it has run. If it has not begun, the caller runs it. */
gpointer swoop_job_finish (SwoopJob *job);

/* Does not wait. A job that has not begun never will. */
void swoop_job_free (SwoopJob *job);

/* An array that frees its jobs, and may have NULL among them. */
GPtrArray *swoop_jobs_new (void);
