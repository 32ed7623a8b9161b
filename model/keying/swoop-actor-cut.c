#include "model/keying/swoop-actor-cut.h"

#include "model/compiler/swoop-facing.h"
#include "model/compiler/swoop-pieces.h"
#include "model/compiler/swoop-travel.h"
#include "model/keying/swoop-cut-notes.h"
#include "model/keying/swoop-trip-cut.h"
#include "model/timing/swoop-pauses.h"
#include "model/timing/swoop-slots.h"

/* In degrees */
#define FACING_TOLERANCE 1e-3
#define SAME_FACING 0.01

/* Whether all that it does is timed by the keys of one pass. */
static gboolean
goes_by_its_keys (const SwoopActor *actor, const SwoopTrip *trip)
{
  for (SwoopTrackKind kind = 0; kind < SWOOP_N_TRACKS; kind++)
    if (trip->track_clocks[kind].repeats)
      return FALSE;
  for (guint i = 0; i < actor->events->len; i++)
    if (swoop_actor_event (actor, i)->trigger == SWOOP_TRIGGER_EVERY_SECONDS ||
        swoop_actor_event (actor, i)->emit.actor_id != 0)
      return FALSE;
  return !trip->clock.repeats && actor->wiggle.amount == 0 && actor->acceleration == 0 &&
         actor->cornering == 0;
}

static gboolean
is_shifted (const SwoopKey *key)
{
  return key->to_id != 0 || key->with_id != 0 || key->slot;
}

/* An actor faces the way of its leg even while the ease takes it back, and would turn round on a leg that
 * did so. */
static gboolean
only_goes_onwards (const SwoopStop *to)
{
  SwoopEase ease = swoop_stop_ease (to);
  double knots[SWOOP_EASE_MAX_KNOTS];
  guint count = swoop_ease_knots (&ease, knots);

  for (guint i = 1; i < count; i++)
    if (swoop_ease_apply (&ease, knots[i]) < swoop_ease_apply (&ease, knots[i - 1]))
      return FALSE;
  return TRUE;
}

/* Whether the leg would be another if it ended sooner. */
static gboolean
needs_whole_leg (const SwoopSchedule *schedule, guint leg)
{
  const SwoopTrip *trip = schedule->trip;
  const SwoopKey *to = swoop_actor_key (schedule->actor, leg);

  return to->jump.height != 0 || is_shifted (to) || is_shifted (&to[-1]) ||
         !only_goes_onwards (swoop_stop (trip->stops, leg)) ||
         (leg == swoop_trip_find_approach_leg (trip) &&
          swoop_trip_goes_to_slots (trip, schedule->actor, schedule->outline));
}

static gboolean
can_cut_legs (const SwoopSchedule *schedule, const SwoopClockCut *clock)
{
  for (guint leg = 1; leg < schedule->trip->stops->len; leg++)
    {
      const SwoopStop *to = swoop_stop (schedule->trip->stops, leg);

      if (to->arrive > clock->from + SWOOP_INSTANT && to[-1].leave < clock->to - SWOOP_INSTANT &&
          needs_whole_leg (schedule, leg))
        return FALSE;
    }
  return TRUE;
}

/* Whether the facing is behind the heading, so that it would go on turning in a wait. */
static gboolean
is_turning (const SwoopSchedule *schedule, double played_time)
{
  const SwoopTrip *trip = schedule->trip;
  SwoopSceneBudget scene_budget = SWOOP_FULL_SCENE_BUDGET;
  SwoopBudget budget = swoop_actor_budget (&scene_budget, schedule->actor, schedule->outline);
  SwoopFitting fitting = { schedule->actor, schedule->outline, trip, &budget };
  g_autoptr (SwoopCurve) facing = swoop_facing_new (&fitting, FACING_TOLERANCE, NULL);
  g_autoptr (SwoopCurve) heading = swoop_fit_heading (&fitting, SWOOP_ORIENT_PATH, FACING_TOLERANCE);
  double time = played_time - SWOOP_INSTANT;
  double lag;

  if (facing == NULL || heading == NULL)
    return FALSE;
  lag = swoop_pieces_value (heading, swoop_trip_clock_time (trip, time)).x -
        swoop_pieces_value (facing, time).x;
  return fabs (remainder (lag, 360)) > SAME_FACING;
}

static gboolean
has_set_out (const SwoopTrip *trip, double clock_time)
{
  for (guint i = 1; i < trip->stops->len; i++)
    {
      const SwoopStop *to = swoop_stop (trip->stops, i);

      if (to->value != to[-1].value)
        return (swoop_stop_is_jumped_to (to) ? to->arrive : to[-1].leave) < clock_time - SWOOP_INSTANT;
    }
  return FALSE;
}

/* Until it starts an actor shows its first pose, and until it moves it faces as it will set out. */
static gboolean
shows_its_beginning (const SwoopSchedule *schedule, const SwoopTripCut *cut)
{
  const SwoopActor *actor = schedule->actor;

  if (cut->played.from < SWOOP_INSTANT)
    return !actor->spawn;
  return schedule->outline != NULL && actor->orient != SWOOP_ORIENT_NONE &&
         !has_set_out (schedule->trip, cut->clock.from);
}

SwoopActor *
swoop_cut_actor_keys (const SwoopScene *scene, guint index, const SwoopClockCut *played, guint *notes)
{
  g_autoptr (SwoopSchedule) schedule = swoop_schedule_new (scene, swoop_scene_actor (scene, index)->info.id);
  const SwoopTrip *trip = schedule->trip;
  gboolean turns_slowly = schedule->outline != NULL && schedule->actor->turn_rate > 0;
  SwoopTripCut cut = { { swoop_trip_clock_time (trip, played->from), swoop_trip_clock_time (trip, played->to),
                         played->gap },
                       *played };
  g_autoptr (SwoopActor) actor = NULL;
  gboolean cuts_motion = FALSE;

  if (!goes_by_its_keys (schedule->actor, trip) || !can_cut_legs (schedule, &cut.clock))
    return NULL;
  if (turns_slowly &&
      (is_turning (schedule, played->from) || (played->gap == 0 && is_turning (schedule, played->to))))
    return NULL;
  actor = swoop_cut_trip_time (scene, schedule, &cut, &cuts_motion);
  if (actor == NULL || (cuts_motion && (turns_slowly || shows_its_beginning (schedule, &cut))))
    return NULL;
  if (cuts_motion)
    *notes |= SWOOP_NOTE_BIT (SWOOP_NOTE_MOTION_CUT);
  return g_steal_pointer (&actor);
}
