/* When an actor does what. Times are seconds from the actor's start, on its clock, which stands still while
 * it stops to turn: swoop-pauses.h converts them to and from the times at which they play. */
#pragma once

#include "model/scene/swoop-scene.h"
#include "model/timing/swoop-stops.h"

/* How time runs over some stops: forwards from 0 to `length`, then back over each stretch of `back`, and
 * then, if it repeats, again from `intro`. */
typedef struct
{
  double length, intro, cycle;
  gboolean repeats;
  gboolean mirrors; /* whether it is a ping-pong, even one with nothing to go back over */
  guint back_count;
  struct
  {
    double from, to;
  } back[4]; /* from >= to */
} SwoopClock;

typedef struct
{
  double speed;          /* at its open end */
  double steady, played; /* its seconds */
  double rate;           /* as by swoop_ramps_get_rate() */
} SwoopRamp;

/* See swoop-ramps.h. */
typedef struct
{
  double length; /* of the intro and all the laps, in steady time; 0 if there are no ramps */
  double acceleration;
  SwoopRamp ends[2];
} SwoopRamps;

typedef struct
{
  GArray *stops;                  /* one for each key; an actor without a path has one, at distance 0 */
  GArray *tracks[SWOOP_N_TRACKS]; /* stops in order of time */
  SwoopClock clock, track_clocks[SWOOP_N_TRACKS];
  guint first_repeated; /* the stop at which the cycle begins */
  gboolean seamless;    /* whether the cycle ends where it begins */
  GArray *pauses;       /* SwoopPause, through the intro and one cycle */
  double settled;       /* the clock's intro, or the later clock time after which all cycles pause alike */
  double intro;         /* as played: until the clock goes on from `settled` */
  double duration;      /* intro and one cycle as played; with no trip, the longest period of a track */
  SwoopRamps ramps;
  gboolean untied;            /* whether a leg spans more zoom keys than it can be tied to */
  GPtrArray *ties, *profiles; /* what its stops point to */
} SwoopTrip;

/* How long the leg that arrives at @key takes, if it is @length long and not governed. */
double swoop_key_leg_duration (const SwoopActor *actor, const SwoopKey *key, double length);

/* The mean speed of the leg that arrives at key @leg or, if it is governed, its limit. 0 if it takes no time.
 */
double swoop_trip_leg_speed (const SwoopTrip *trip, const SwoopActor *actor, guint leg);

/* swoop_trip_new() is in model/compiler/swoop-played-trip.h. */
void swoop_trip_free (SwoopTrip *trip);

/* A prop with nothing to do has no end, nor has an actor that repeats or has only a track that does. */
gboolean swoop_trip_has_end (const SwoopTrip *trip);

/* The distance at which the trip first passes the point at @distance: on a closed path that may be on another
 * lap, and for a point that it never passes it is the nearest that it does. */
double swoop_trip_reach (const SwoopTrip *trip, const SwoopOutline *outline, double distance);

/* The track's exact value at a time on its clock; its resting value if it has no keys. */
double swoop_trip_track_value (const SwoopTrip *trip, SwoopTrackKind track, double time);

/* The time between 0 and the clock's length that shows at @time, through repeats and the way back. */
double swoop_clock_fold (const SwoopClock *clock, double time);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopTrip, swoop_trip_free)
