#include "model/timing/swoop-pauses.h"

#include "model/base/swoop-search.h"
#include "model/timing/swoop-ramps.h"

#define SAME_TIME 1e-9

/* The total of the pauses before @clock_time, in any cycle. A cycle has the pause at its end, and not the one
 * at its beginning. */
static double
paused_before (const SwoopTrip *trip, double clock_time)
{
  const SwoopClock *clock = &trip->clock;
  SwoopIndexSearch search = swoop_index_search (-1, trip->pauses->len);
  double laps;

  if (trip->pauses->len == 0)
    return 0;
  laps = clock->repeats ? fmax (floor ((clock_time - trip->settled) / clock->cycle), 0) : 0;
  clock_time -= laps * clock->cycle;
  while (swoop_index_search_is_open (&search))
    swoop_index_search_narrow (&search, swoop_pause (trip->pauses, search.guess)->at < clock_time);
  return (search.low >= 0 ? swoop_pause (trip->pauses, search.low)->total : 0) +
         laps * (trip->duration - trip->intro - clock->cycle);
}

double
swoop_trip_steady_time (const SwoopTrip *trip, double clock_time)
{
  return clock_time + paused_before (trip, clock_time - SAME_TIME);
}

double
swoop_trip_played_time (const SwoopTrip *trip, double clock_time)
{
  return swoop_ramps_played_time (trip, swoop_trip_steady_time (trip, clock_time));
}

double
swoop_trip_steady_resume_time (const SwoopTrip *trip, double clock_time)
{
  return clock_time + paused_before (trip, clock_time + SAME_TIME);
}

double
swoop_trip_resume_time (const SwoopTrip *trip, double clock_time)
{
  return swoop_ramps_played_time (trip, swoop_trip_steady_resume_time (trip, clock_time));
}

double
swoop_trip_read_clock (const SwoopTrip *trip, double steady_time)
{
  double cycle = trip->duration - trip->intro, laps;
  SwoopIndexSearch search = swoop_index_search (-1, trip->pauses->len);

  if (trip->pauses->len == 0)
    return steady_time;
  laps = trip->clock.repeats ? fmax (ceil ((steady_time - trip->intro) / cycle) - 1, 0) : 0;
  steady_time -= laps * cycle;
  while (swoop_index_search_is_open (&search)) /* for the last pause that is over */
    {
      const SwoopPause *pause = swoop_pause (trip->pauses, search.guess);

      swoop_index_search_narrow (&search, pause->at + pause->total < steady_time);
    }
  return laps * trip->clock.cycle +
         fmin (steady_time - (search.low >= 0 ? swoop_pause (trip->pauses, search.low)->total : 0),
               search.high < trip->pauses->len ? swoop_pause (trip->pauses, search.high)->at : INFINITY);
}

double
swoop_trip_clock_time (const SwoopTrip *trip, double played_time)
{
  return swoop_trip_read_clock (trip, swoop_ramps_steady_time (trip, played_time));
}
