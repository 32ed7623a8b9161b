#include "model/compiler/swoop-played-trip.h"

#include "model/compiler/swoop-pieces.h"
#include "model/compiler/swoop-travel.h"
#include "model/compiler/swoop-turn-rate.h"
#include "model/timing/swoop-pauses.h"
#include "model/timing/swoop-ramps.h"
#include "model/timing/swoop-trip-builder.h"

/* In degrees. An error in the heading becomes one in the length of a pause, so it is fitted finely. */
#define PAUSE_TOLERANCE 1e-4
#define SAME_TURN 0.01

/* The times at which a wait with a `face` begins. The wait itself is the time for that turn. */
static GArray *
list_faces (const SwoopTrip *trip)
{
  g_autoptr (GArray) runs = swoop_runs_new (trip->stops, &trip->clock, trip->first_repeated);
  GArray *times = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 0; i < runs->len; i++)
    if (g_array_index (runs, SwoopRun, i).faces)
      g_array_append_val (times, g_array_index (runs, SwoopRun, i).start);
  return times;
}

/* The earliest clock time after which every cycle has the same @stops, as those after @repeat_from are known
 * to. Until then the actor is still turning out of its intro. Drops the stops more than a cycle later. */
static double
settle (GArray *stops, const SwoopClock *clock, double repeat_from, double rate)
{
  guint once = stops->len;

  while (once > 0 && swoop_pause (stops, once - 1)->at > repeat_from + SWOOP_BREAK_SLACK)
    once--;
  for (; stops->len > 0; once--)
    {
      SwoopPause early = once > 0 ? *swoop_pause (stops, once - 1) : (SwoopPause){ .at = -INFINITY };
      SwoopPause late = *swoop_pause (stops, stops->len - 1);
      double latest = fmax (early.at, late.at - clock->cycle);

      if (latest <= clock->intro + SWOOP_BREAK_SLACK)
        break;
      if (fabs (late.at - clock->cycle - early.at) > SWOOP_BREAK_SLACK ||
          fabs (late.length - early.length) * rate > SAME_TURN)
        return latest;
      g_array_set_size (stops, stops->len - 1);
    }
  return clock->intro;
}

static void
add_pauses (SwoopTrip *trip, const SwoopActor *actor, const SwoopOutline *outline, SwoopBudget *budget)
{
  SwoopFitting fitting = { actor, outline, trip, budget };
  g_autoptr (SwoopCurve) heading = swoop_fit_heading (&fitting, SWOOP_ORIENT_PATH, PAUSE_TOLERANCE);
  g_autoptr (GArray) faces = list_faces (trip), stops = NULL;
  double total = 0, repeat_from;

  if (heading == NULL)
    return;
  stops = swoop_find_turning_stops (heading, actor->turn_rate, faces, &repeat_from);
  if (trip->clock.repeats)
    trip->settled = settle (stops, &trip->clock, repeat_from, actor->turn_rate);
  trip->intro = trip->settled;
  for (guint i = 0; i < stops->len; i++)
    {
      SwoopPause pause = *swoop_pause (stops, i);

      total += pause.length;
      pause.total = total;
      g_array_append_val (trip->pauses, pause);
      if (trip->clock.repeats && pause.at <= trip->settled + SWOOP_BREAK_SLACK)
        trip->intro += pause.length;
    }
  trip->duration = trip->settled + trip->clock.cycle + total;
}

SwoopTrip *
swoop_trip_new_within (const SwoopActor *actor, const SwoopPath *path, SwoopBudget *budget)
{
  SwoopTrip *trip = swoop_trip_new_without_pauses (actor, path, budget);

  if (actor->stop_to_turn && actor->turn_rate > 0 && trip->clock.length > 0)
    {
      const SwoopOutline *outline = path ? swoop_path_get_outline (path) : NULL;
      SwoopBudget own = swoop_actor_budget (budget->scene, actor, outline);

      add_pauses (trip, actor, outline, &own);
      budget->spent |= own.spent;
    }
  swoop_trip_add_ramps (trip, actor);
  return trip;
}

SwoopTrip *
swoop_trip_new (const SwoopActor *actor, const SwoopPath *path)
{
  return swoop_trip_new_within (actor, path, &(SwoopBudget){ &SWOOP_FULL_SCENE_BUDGET });
}

SwoopTrip *
swoop_trip_new_in (const SwoopScene *scene, const SwoopActor *actor)
{
  return swoop_trip_new (actor, swoop_scene_find_path (scene, actor->path_id));
}
