/* The options --time, --fps and --until, which say when a command samples. */
#pragma once

#include "app/cli/swoop-cli.h"

/* For a command's `prepare`. It adds --live too. */
void swoop_times_option_add (GOptionContext *context);

typedef struct
{
  GArray *given;     /* of double; empty for frames */
  double fps, until; /* NAN until the motion's own are known */
} SwoopSampleTimes;

typedef SwoopExit (*SwoopSampleFunc) (const char *file, const SwoopMotion *motion, SwoopSampleTimes *times);

/* Reads the options, compiles @file, and hands both to @print. Reports errors itself. */
SwoopExit swoop_sample_file (const char *file, SwoopSampleFunc print);

/* Takes from @motion what the options left out, and gives the number of times. Reports an error if the
 * frames, with @rows_each, would pass the limit on rows. */
gboolean swoop_sample_times_count (SwoopSampleTimes *times, const char *file, const SwoopMotion *motion,
                                   double rows_each, guint *count);

double swoop_sample_times_get (const SwoopSampleTimes *times, guint index);
