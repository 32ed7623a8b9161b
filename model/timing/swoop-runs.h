/* Stops laid out along an actor's own time, the way back included. */
#pragma once

#include "model/timing/swoop-trip.h"

/* A stretch of time over which the value follows part of one ease. A rest has `from` equal to `to`; a jump
 * has `start` equal to `end`. */
typedef struct
{
  double start, end;
  double from, to; /* the values where the ease is 0 and 1 */
  SwoopEase ease;
  double first, last; /* the ease's time at start and end; it falls on the way back */
  gboolean repeated;  /* whether it belongs to the cycle */
  gboolean faces;     /* whether it is a wait that has a `face` */
  double face;
  guint key; /* of the stop that its leg leads to, or at which it rests */
} SwoopRun;

/* The runs that cover the clock's intro and one cycle, in order. @first_repeated is the stop at which the
 * cycle begins, or 0 for a track. */
GArray *swoop_runs_new (const GArray *stops, const SwoopClock *clock, guint first_repeated);

double swoop_run_value (const SwoopRun *run, double time);

/* The time at which the run's ease is at @ease_time. */
double swoop_run_time (const SwoopRun *run, double ease_time);

/* A governed leg has any number of breaks between two knots, and a fit must not cross them. This is the first
 * on the way from the ease's time @from to @to, or else @to. */
static inline double
swoop_run_next_break (const SwoopRun *run, double from, double to)
{
  return run->ease.profile ? swoop_speed_profile_next_break (run->ease.profile, from, to) : to;
}

/* Like swoop_ease_knots(), but only the part that the run covers, in the order that it meets them. */
guint swoop_run_knots (const SwoopRun *run, double knots[SWOOP_EASE_MAX_KNOTS]);
