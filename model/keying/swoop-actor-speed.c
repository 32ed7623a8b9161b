#include "model/keying/swoop-actor-speed.h"

#include "model/base/swoop-limits.h"
#include "model/base/swoop-number.h"

/* The legs that travel: those that neither stand still nor take no time. */
typedef struct
{
  double length, seconds;
  gboolean uses_speed; /* whether one goes at the actor's speed */
} Travel;

static gboolean
travels (const SwoopStop *to)
{
  return to->value != to[-1].value && to->arrive > to[-1].leave;
}

/* A governed leg's speed is its limit, whether or not it gets there. */
static double
time_at_speed (const SwoopActor *actor, const SwoopStop *to)
{
  if (to->profile == NULL)
    return to->arrive - to[-1].leave;
  return swoop_key_leg_duration (actor, swoop_actor_key (actor, to->key), fabs (to->value - to[-1].value));
}

static Travel
measure_travel (const SwoopActor *actor, const SwoopTrip *trip)
{
  Travel travel = { 0 };

  for (guint i = 1; i < actor->keys->len; i++)
    {
      const SwoopStop *to = swoop_stop (trip->stops, i);

      if (!travels (to))
        continue;
      travel.length += fabs (to->value - to[-1].value);
      travel.seconds += time_at_speed (actor, to);
      travel.uses_speed |= swoop_actor_key (actor, i)->pace == SWOOP_PACE_ACTOR;
    }
  return travel;
}

double
swoop_actor_get_speed (const SwoopActor *actor, const SwoopTrip *trip)
{
  Travel travel = measure_travel (actor, trip);

  if (travel.uses_speed || travel.seconds == 0)
    return actor->speed;
  return CLAMP (swoop_round (travel.length / travel.seconds, 4), SWOOP_MIN_SPEED, SWOOP_MAX_SPEED);
}

gboolean
swoop_actor_set_speed (SwoopActor *actor, const SwoopTrip *trip, double speed)
{
  Travel travel = measure_travel (actor, trip);

  for (guint i = 1; i < actor->keys->len && !travel.uses_speed; i++)
    {
      const SwoopStop *to = swoop_stop (trip->stops, i);
      SwoopKey *key = swoop_actor_key (actor, i);
      double seconds;

      if (!travels (to))
        continue;
      seconds = time_at_speed (actor, to) * travel.length / (travel.seconds * speed);
      if (key->pace == SWOOP_PACE_DURATION)
        key->pace_value = CLAMP (swoop_round (seconds, 9), 1e-9, SWOOP_MAX_SECONDS);
      else
        key->pace_value = swoop_speed_for (fabs (to->value - to[-1].value), seconds);
    }
  actor->speed = speed;
  return travel.seconds > 0;
}

double
swoop_speed_for (double length, double seconds)
{
  double speed = CLAMP (length / seconds, SWOOP_MIN_SPEED, SWOOP_MAX_SPEED);

  for (int decimals = 0; decimals < 12; decimals++)
    if (fabs (length / swoop_round (speed, decimals) - seconds) < 4e-10)
      return swoop_round (speed, decimals);
  return speed;
}
