/* Processor time, which a busy machine disturbs far less than the clock's. */
#pragma once

#include <glib.h>
#include <stdlib.h>
#include <time.h>

/* Of all the process's threads, in milliseconds. */
static inline double
cpu_time (void)
{
  struct timespec now;

  clock_gettime (CLOCK_PROCESS_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static inline int
compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* By nearest rank. Sorts @values. */
static inline double
percentile (double *values, guint count, guint percent)
{
  qsort (values, count, sizeof *values, compare_doubles);
  return values[(count * percent + 99) / 100 - 1];
}
