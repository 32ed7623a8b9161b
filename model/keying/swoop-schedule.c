#include "model/keying/swoop-schedule.h"

#include "model/base/swoop-limits.h"
#include "model/base/swoop-number.h"
#include "model/keying/swoop-clean-time.h"
#include "model/keying/swoop-hold-edits.h"
#include "model/timing/swoop-governor.h"

/* A place has nine decimals, so a leg at a speed cannot be timed much better than this. */
#define ON_TIME 2e-7

SwoopSchedule *
swoop_schedule_new (const SwoopScene *scene, guint32 actor_id)
{
  const SwoopActor *actor = swoop_scene_find_actor (scene, actor_id);
  const SwoopPath *path;
  SwoopSchedule *schedule;

  if (actor == NULL || swoop_scene_is_locked (scene, &actor->info))
    return NULL;
  path = swoop_scene_find_path (scene, actor->path_id);
  schedule = g_new (SwoopSchedule, 1);
  *schedule =
      (SwoopSchedule){ swoop_actor_ref (actor), path ? swoop_path_get_outline (path) : NULL,
                       swoop_trip_new (actor, path), g_array_new (FALSE, FALSE, sizeof (SwoopVisit)) };
  for (guint i = 0; i < actor->keys->len; i++)
    {
      const SwoopStop *stop = swoop_stop (schedule->trip->stops, i);
      SwoopVisit visit = { *swoop_actor_key (actor, i), stop->arrive, stop->leave, stop };

      g_array_append_val (schedule->visits, visit);
    }
  return schedule;
}

void
swoop_schedule_free (SwoopSchedule *schedule)
{
  swoop_actor_unref (schedule->actor);
  swoop_trip_free (schedule->trip);
  g_array_unref (schedule->visits);
  g_free (schedule);
}

static double
find_place (const SwoopOutline *outline, double distance)
{
  return fmin (swoop_round (swoop_outline_distance_to_place (outline, fmax (distance, 0)), 9),
               SWOOP_MAX_PLACE);
}

double
swoop_schedule_place (const SwoopSchedule *schedule, double distance)
{
  return find_place (schedule->outline, distance);
}

static gboolean
first_passes_at (const SwoopTrip *trip, const SwoopOutline *outline, double place, double time)
{
  double distance = swoop_trip_reach (trip, outline, swoop_outline_place_to_distance (outline, place));
  guint leg;

  return fabs (swoop_stops_first_time (trip->stops, distance, &leg) - time) < 1e-5;
}

void
swoop_pin_at_time (SwoopTrackKey *key, const SwoopTrip *trip, const SwoopOutline *outline, double time)
{
  if (key->pinned && first_passes_at (trip, outline, key->when, time))
    return;
  key->when = find_place (outline, swoop_stops_value_at (trip->stops, time));
  key->pinned = first_passes_at (trip, outline, key->when, time);
  if (!key->pinned)
    key->when = time;
}

double
swoop_lap_place (const SwoopOutline *outline, double distance)
{
  if (outline->closed && outline->length > 0 && (distance < 0 || distance > outline->length))
    distance -= outline->length * floor (distance / outline->length);
  return swoop_round (swoop_outline_distance_to_place (outline, CLAMP (distance, 0, outline->length)), 9);
}

static gboolean
is_retimed (const SwoopSchedule *schedule, guint leg)
{
  const SwoopVisit *to = swoop_schedule_visit (schedule, leg);

  return !schedule->limits_follow && to->old != NULL && to[-1].old != NULL && to[-1].old + 1 == to->old &&
         fabs ((to->arrive - to[-1].leave) - (to->old->arrive - to[-1].old->leave)) > ON_TIME;
}

/* Returns how long the leg takes, or for one that stays governed how long it was to take. */
static double
pace_leg (const SwoopSchedule *schedule, const SwoopActor *actor, guint leg, double wanted, double fps)
{
  SwoopKey *to = swoop_actor_key (actor, leg);
  double length = fabs (swoop_outline_place_to_distance (schedule->outline, to->at) -
                        swoop_outline_place_to_distance (schedule->outline, to[-1].at));
  double taken = swoop_key_leg_duration (actor, to, length);

  if (length > 0 && swoop_key_is_governed (actor, to))
    {
      if (!is_retimed (schedule, leg))
        return wanted;
      to->ease.family = SWOOP_EASE_SMOOTH;
    }
  else if (fabs (taken - wanted) <= ON_TIME)
    return taken;
  to->pace = SWOOP_PACE_DURATION;
  return to->pace_value = swoop_clean_time (fmax (wanted, 0), fps);
}

static guint
find_loop_start (const SwoopActor *old, const SwoopActor *actor)
{
  for (guint i = old->loop_from; i > 0; i--)
    {
      int index = swoop_actor_find_key (actor, swoop_actor_key (old, i)->id);

      if (index >= 0)
        return (guint) index;
    }
  return 0;
}

SwoopActor *
swoop_schedule_write (const SwoopSchedule *schedule, SwoopScene *draft)
{
  SwoopActor *actor = swoop_scene_touch_actor (draft, schedule->actor->info.id);
  double time = 0, fps = draft->stage.fps;

  g_array_set_size (actor->keys, schedule->visits->len);
  for (guint i = 0; i < schedule->visits->len; i++)
    {
      const SwoopVisit *visit = swoop_schedule_visit (schedule, i);
      SwoopKey *key = swoop_actor_key (actor, i);

      *key = visit->key;
      if (i > 0)
        time += pace_leg (schedule, actor, i, visit->arrive - time, fps);
      else if (key->id != swoop_actor_key (schedule->actor, 0)->id) /* no leg arrives at a first key */
        {
          key->pace = SWOOP_PACE_ACTOR;
          key->pace_value = 0;
          key->ease = (SwoopEase){ 0 };
          key->jump = (SwoopJump){ 0 };
        }
      if (i == 0 && visit->arrive != 0)
        {
          actor->start = swoop_clean_time (schedule->actor->start + visit->arrive, fps);
          time = actor->start - schedule->actor->start;
          swoop_holds_retime (actor->holds, -time, 1, fps);
        }
      if (fabs (visit->leave - visit->arrive - key->wait) > 1e-10)
        key->wait = swoop_clean_time (fmax (visit->leave - visit->arrive, 0), fps);
      time += key->wait;
    }
  actor->loop_from = find_loop_start (schedule->actor, actor);
  return actor;
}
