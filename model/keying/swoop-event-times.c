#include "model/keying/swoop-event-times.h"

#include "model/base/swoop-limits.h"
#include "model/timing/swoop-pauses.h"

#define SAME_DISTANCE 1e-5

/* When the leg that ends at @to has covered @way pixels. */
static double
time_along (const SwoopStop *to, double way)
{
  double length = fabs (to->value - to[-1].value);
  SwoopEase ease = swoop_stop_ease (to);

  return swoop_lerp (to[-1].leave, to->arrive,
                     swoop_ease_first_time (&ease, way > length - SAME_DISTANCE ? 1 : way / length));
}

static double
time_to_travel (const GArray *stops, double way)
{
  for (guint i = 1; i < stops->len; i++)
    {
      double length = fabs (swoop_stop (stops, i)->value - swoop_stop (stops, i - 1)->value);

      if (length > 0 && way < length + SAME_DISTANCE)
        return time_along (swoop_stop (stops, i), way);
      way -= length;
    }
  return swoop_last_stop (stops)->arrive;
}

/* @lap is 0 on an open path. */
static void
add_leg_arrivals (GArray *times, const SwoopStop *to, double distance, double lap)
{
  double length = fabs (to->value - to[-1].value);
  double way = to->value > to[-1].value ? distance - to[-1].value : to[-1].value - distance;

  if (lap > 0)
    way -= lap * floor ((way - SAME_DISTANCE) / lap);
  while (way >= SAME_DISTANCE && way < length + SAME_DISTANCE && times->len < SWOOP_MAX_KEYS)
    {
      g_array_append_vals (times, (double[]){ time_along (to, way) }, 1);
      way = lap > 0 ? way + lap : INFINITY;
    }
}

static gboolean
is_at (const SwoopStop *stop, double distance, double lap)
{
  return fabs (lap > 0 ? remainder (stop->value - distance, lap) : stop->value - distance) < SAME_DISTANCE;
}

static GArray *
list_arrivals (const SwoopTrip *trip, const SwoopOutline *outline, double place)
{
  GArray *times = g_array_new (FALSE, FALSE, sizeof (double));
  double distance = swoop_outline_place_to_distance (outline, place);
  double lap = outline->closed ? outline->length : 0;

  if (is_at (swoop_stop (trip->stops, 0), distance, lap))
    g_array_append_val (times, swoop_stop (trip->stops, 0)->arrive);
  for (guint i = 1; i < trip->stops->len; i++)
    add_leg_arrivals (times, swoop_stop (trip->stops, i), distance, lap);
  if (times->len > 1 && trip->clock.repeats && trip->clock.back_count == 0 &&
      is_at (swoop_stop (trip->stops, trip->first_repeated), distance, lap) &&
      is_at (swoop_last_stop (trip->stops), distance, lap))
    g_array_set_size (times, times->len - 1);
  return times;
}

GArray *
swoop_list_event_times (const SwoopCue *event, const SwoopTrip *trip, const SwoopOutline *outline)
{
  gboolean has_place = event->trigger == SWOOP_TRIGGER_AT && outline != NULL;
  GArray *times =
      has_place ? list_arrivals (trip, outline, event->when) : g_array_new (FALSE, FALSE, sizeof (double));
  double time = event->when;
  guint leg;

  if (times->len > 0)
    return times;
  if (has_place)
    time = swoop_stops_first_time (
        trip->stops, swoop_trip_reach (trip, outline, swoop_outline_place_to_distance (outline, event->when)),
        &leg);
  else if (event->trigger == SWOOP_TRIGGER_EVERY_SECONDS)
    time = swoop_trip_clock_time (trip, event->when);
  else if (event->trigger != SWOOP_TRIGGER_TIME)
    time = time_to_travel (trip->stops, event->when);
  return g_array_append_val (times, time);
}

double
swoop_event_first_time (const SwoopCue *event, const SwoopTrip *trip, const SwoopOutline *outline)
{
  g_autoptr (GArray) times = swoop_list_event_times (event, trip, outline);

  return g_array_index (times, double, 0);
}

static int
compare_arrivals (gconstpointer a, gconstpointer b)
{
  const SwoopStop *first = a, *second = b;

  return (first->arrive > second->arrive) - (first->arrive < second->arrive);
}

GArray *
swoop_event_stops_new (const SwoopActor *actor, const SwoopTrip *trip, const SwoopOutline *outline)
{
  GArray *stops = g_array_new (FALSE, FALSE, sizeof (SwoopStop));

  for (guint i = 0; i < actor->events->len; i++)
    {
      double time = swoop_event_first_time (swoop_actor_event (actor, i), trip, outline);

      g_array_append_vals (stops, &(SwoopStop){ .key = i, .arrive = time, .leave = time }, 1);
    }
  g_array_sort (stops, compare_arrivals);
  return stops;
}

double
swoop_travelled_by (const SwoopTrip *trip, double time)
{
  guint next = MAX (swoop_stops_find_next (trip->stops, time), 1);
  double way = fabs (swoop_stops_value_at (trip->stops, time) - swoop_stop (trip->stops, next - 1)->value);

  for (guint i = 1; i < next; i++)
    way += fabs (swoop_stop (trip->stops, i)->value - swoop_stop (trip->stops, i - 1)->value);
  return way;
}
