/* An actor's keys with absolute times, for an edit to rearrange. Writing a schedule turns them back into the
 * relative timing of a project. */
#pragma once

#include "model/compiler/swoop-played-trip.h"

typedef struct
{
  SwoopKey key;
  double arrive, leave; /* seconds from the start that the actor had when the schedule was made */
  const SwoopStop *old; /* in the schedule's trip; NULL if the visit has been made since */
} SwoopVisit;

typedef struct
{
  SwoopActor *actor;           /* as it was */
  const SwoopOutline *outline; /* NULL without a path */
  SwoopTrip *trip;             /* as it was */
  GArray *visits;              /* SwoopVisit; none without a path */
  gboolean limits_follow;      /* whether the actor's limits were changed to keep its governed legs on time */
} SwoopSchedule;

/* NULL if there is no such actor, or it is locked. */
SwoopSchedule *swoop_schedule_new (const SwoopScene *scene, guint32 actor_id);
void swoop_schedule_free (SwoopSchedule *schedule);

static inline SwoopVisit *
swoop_schedule_visit (const SwoopSchedule *schedule, guint index)
{
  return &g_array_index (schedule->visits, SwoopVisit, index);
}

/* The place at @distance, rounded and kept on the path. */
double swoop_schedule_place (const SwoopSchedule *schedule, double distance);

/* Likewise, but within the first lap of a closed path, since an event fires on every lap. */
double swoop_lap_place (const SwoopOutline *outline, double distance);

/* Pins @key to the place where the actor is at @time. If the actor has been there before, no place gives that
 * time, and the key is freed at it instead. */
void swoop_pin_at_time (SwoopTrackKey *key, const SwoopTrip *trip, const SwoopOutline *outline, double time);

/* Gives the draft's actor these keys, and lends it. A leg keeps its pace if that brings it in on time at the
 * speed that the draft's actor has, and otherwise gets a duration. The first visit's arrival moves `start`,
 * and with it every track key and event, but no hold. `loop_from` stays on its key, or falls back to the one
 * before.
 *
 * A governed leg stays so, and takes the time that it needs, unless the edit gave it another duration between
 * the same two keys. Then it keeps that, with a smooth ease to meet its neighbours' speeds. */
SwoopActor *swoop_schedule_write (const SwoopSchedule *schedule, SwoopScene *draft);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopSchedule, swoop_schedule_free)
