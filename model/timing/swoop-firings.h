/* When an actor's events fire. docs/project-file.md has the rules. */
#pragma once

#include "model/timing/swoop-budget.h"
#include "model/timing/swoop-trip.h"

typedef struct
{
  double time;       /* played, from the actor's start */
  guint cue;         /* the index among the actor's events */
  gboolean repeated; /* whether it fires again in each later cycle */
  double rank;       /* orders those of one instant: how far the actor has jumped before it */
} SwoopTripFiring;

/* Firings with an intro and a cycle of their own, for an event whose spacing does not fit its actor's. */
typedef struct
{
  double intro, cycle;
  guint once_count;
  GArray *firings; /* SwoopTripFiring */
} SwoopTimer;

/* The firing with this @serial, through repeats. Its time is INFINITY if there are no more. */
SwoopTripFiring swoop_timer_get_firing (const SwoopTimer *timer, guint serial);

/* Rounding lets one instant, reached by different sums, sort as one. */
static inline double
swoop_round_firing_time (double time)
{
  return round (time * 1e12) / 1e12;
}

/* The firings of the intro and one cycle, in order, with the repeated ones last. @outline is NULL without a
 * path. Returns NULL if there are more than SWOOP_MAX_FIRINGS, or they overrun @budget. Even then, the
 * SwoopTimers of the events that are not among them are appended to @timers, which is made if it is NULL. */
GArray *swoop_trip_list_firings (const SwoopTrip *trip, const SwoopActor *actor, const SwoopOutline *outline,
                                 GArray **timers, SwoopBudget *budget);
