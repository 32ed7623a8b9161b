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

/* Reads the options into @times, which is zeroed. Reports usage errors itself. */
SwoopExit swoop_sample_times_parse (SwoopSampleTimes *times);

/* Takes from @motion what the options left out, and gives the number of times. Reports an error if the
 * frames, with @rows_each, would pass the limit on rows. */
gboolean swoop_sample_times_count (SwoopSampleTimes *times, const char *file, const SwoopMotion *motion,
                                   double rows_each, guint *count);

double swoop_sample_times_get (const SwoopSampleTimes *times, guint index);
void swoop_sample_times_clear (SwoopSampleTimes *times);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwoopSampleTimes, swoop_sample_times_clear)
