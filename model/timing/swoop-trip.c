#include "model/timing/swoop-trip.h"

#define SAME_DISTANCE 1e-7

double
swoop_key_leg_duration (const SwoopActor *actor, const SwoopKey *key, double length)
{
  if (key->pace == SWOOP_PACE_DURATION)
    return key->pace_value;
  return length / (key->pace == SWOOP_PACE_SPEED ? key->pace_value : actor->speed);
}

/* Laps added up in another order must not put a place just past the key that is on it, and so after its wait.
 */
static double
snap_to_stop (const GArray *stops, double distance)
{
  for (guint i = 0; i < stops->len; i++)
    if (fabs (swoop_stop (stops, i)->value - distance) < SAME_DISTANCE)
      return swoop_stop (stops, i)->value;
  return distance;
}

/* @lap is 0 on an open path. */
static double
find_nearest_stop (const GArray *stops, double distance, double lap)
{
  double least = INFINITY, best = 0;

  for (guint i = 0; i < stops->len; i++)
    {
      double value = swoop_stop (stops, i)->value;
      double gap = fabs (lap > 0 ? remainder (value - distance, lap) : value - distance);

      if (gap < least - SAME_DISTANCE)
        {
          least = gap;
          best = value;
        }
    }
  return best;
}

double
swoop_trip_reach (const SwoopTrip *trip, const SwoopOutline *outline, double distance)
{
  double lap = outline->closed ? outline->length : 0, best = snap_to_stop (trip->stops, distance);
  double earliest = INFINITY;
  guint leg;

  if (!isnan (swoop_stops_first_time (trip->stops, best, &leg)))
    return best;
  /* The trip comes to the point either on the way ahead from where it starts, or on the way behind. */
  for (int behind = 0; behind < 2 && lap > 0; behind++)
    {
      double laps = ceil ((swoop_stop (trip->stops, 0)->value - distance) / lap) - behind;
      double other = snap_to_stop (trip->stops, distance + laps * lap);
      double time = swoop_stops_first_time (trip->stops, other, &leg);

      if (time < earliest)
        {
          earliest = time;
          best = other;
        }
    }
  return isfinite (earliest) ? best : find_nearest_stop (trip->stops, distance, lap);
}

double
swoop_trip_leg_speed (const SwoopTrip *trip, const SwoopActor *actor, guint leg)
{
  const SwoopStop *to = swoop_stop (trip->stops, leg);
  double length = fabs (to->value - to[-1].value), seconds = to->arrive - to[-1].leave;

  if (to->profile != NULL)
    seconds = swoop_key_leg_duration (actor, swoop_actor_key (actor, leg), length);
  return seconds > 1e-9 ? length / seconds : 0;
}

void
swoop_trip_free (SwoopTrip *trip)
{
  g_array_unref (trip->stops);
  g_array_unref (trip->pauses);
  g_ptr_array_unref (trip->ties);
  g_ptr_array_unref (trip->profiles);
  for (guint kind = 0; kind < SWOOP_N_TRACKS; kind++)
    g_array_unref (trip->tracks[kind]);
  g_free (trip);
}

gboolean
swoop_trip_has_end (const SwoopTrip *trip)
{
  for (guint kind = 0; kind < SWOOP_N_TRACKS; kind++)
    if (trip->clock.length == 0 && trip->track_clocks[kind].repeats)
      return FALSE;
  return !trip->clock.repeats && trip->duration > 0;
}

double
swoop_trip_track_value (const SwoopTrip *trip, SwoopTrackKind track, double time)
{
  if (trip->tracks[track]->len == 0)
    return swoop_track_infos[track].rest;
  return swoop_track_from_eased (track, swoop_stops_value_at (trip->tracks[track], time));
}

double
swoop_clock_fold (const SwoopClock *clock, double time)
{
  double beyond;

  if (!clock->repeats || time <= clock->length)
    return CLAMP (time, 0, clock->length);
  time = clock->intro + fmod (time - clock->intro, clock->cycle);
  beyond = time - clock->length;
  for (guint i = 0; i < clock->back_count && beyond > 0; i++)
    {
      time = fmax (clock->back[i].from - beyond, clock->back[i].to);
      beyond -= clock->back[i].from - clock->back[i].to;
    }
  return time;
}
