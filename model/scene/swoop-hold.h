/* Holds turn the time that is played into the time on a clock. Both are seconds from the holder's start. */
#pragma once

#include <glib.h>

/* A span for which the clock of an actor, or of an instance's actors, stands still. */
typedef struct
{
  guint32 id;
  double time;     /* as played: earlier holds count. Negative if it comes before the start */
  double duration; /* a negative one skips */
  gboolean local;  /* whether the instances of its holder leave it out */
  const char *extra;
} SwoopHold;

static inline SwoopHold *
swoop_hold (const GArray *holds, guint index)
{
  return &g_array_index (holds, SwoopHold, index);
}

/* When the clock goes on. The next hold comes no sooner. */
static inline double
swoop_hold_end (const SwoopHold *hold)
{
  return hold->time + MAX (hold->duration, 0);
}

/* What the clock shows at @played_time. A skip at that very time has happened. */
double swoop_holds_clock_time (const GArray *holds, double played_time);

/* When the clock reaches @clock_time, and when it goes on from there. Both are the time of the skip for one
 * that is skipped. */
double swoop_holds_played_time (const GArray *holds, double clock_time);
double swoop_holds_resume_time (const GArray *holds, double clock_time);

/* That none begins before the one before it has ended. */
gboolean swoop_holds_check (const GArray *holds, GError **error);
