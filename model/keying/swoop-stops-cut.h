/* Inserts a rest into the stops of a trip or a track, or takes a stretch of time out of them. */
#pragma once

#include "model/timing/swoop-stops.h"

/* On the stops' own clock. Either `to` is `from`, or `gap` is 0. */
typedef struct
{
  double from, to; /* the time that goes */
  double gap;      /* the seconds that come in at `from` */
} SwoopClockCut;

/* Where the moment @time goes. One that is removed goes to `from`. */
double swoop_clock_cut_map (const SwoopClockCut *cut, double time);

/* No leg of @stops may be moving at either end of @cut; see swoop-leg-split.h. If @is_trip, a rest is a
 * stop's wait, and otherwise it takes a second stop. */
void swoop_stops_cut (GArray *stops, const SwoopClockCut *cut, gboolean is_trip);

/* Whether the value changes within the time that @cut removes. */
gboolean swoop_stops_change_within (const GArray *stops, const SwoopClockCut *cut);

/* @smooth marks the stops whose eases were resolved from smooth ones. This makes those smooth again where
 * their new neighbours still give the same curve. */
void swoop_stops_restore_smooth (GArray *stops, const gboolean *smooth);
