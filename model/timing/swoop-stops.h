/* Keys with their times worked out. An actor's trip and each of its tracks is an array of stops. */
#pragma once

#include "model/geometry/swoop-outline.h"
#include "model/scene/swoop-ease.h"

/* In seconds. What happens within this of a time counts as happening at it. */
#define SWOOP_INSTANT 1e-6

/* The most that a smooth leg's end speeds are, in means. A cubic stays monotone up to there (Fritsch and
 * Carlson). */
#define SWOOP_SMOOTH_SPEED_RATIO 3

typedef struct
{
  guint key;            /* the index of the key that it came from */
  double arrive, leave; /* seconds from the actor's start */
  double value;         /* a distance along the path, or a track's value (for zoom, its logarithm) */
  SwoopEase ease;       /* of the leg that arrives here */
  gboolean faces;       /* whether it waits here, and faces `face` while it does */
  double face;
  const GArray *ties;               /* of the leg that arrives here, or NULL; see swoop-tied-pan.h */
  const SwoopSpeedProfile *profile; /* of that leg if it is governed, or NULL; see swoop-governor.h */
} SwoopStop;

static inline SwoopStop *
swoop_stop (const GArray *stops, guint index)
{
  return &g_array_index (stops, SwoopStop, index);
}

static inline SwoopStop *
swoop_last_stop (const GArray *stops)
{
  return swoop_stop (stops, stops->len - 1);
}

/* The ease of the leg that arrives at @stop as it plays, with any ties and profile. It lasts as long as
 * the trip. */
static inline SwoopEase
swoop_stop_ease (const SwoopStop *stop)
{
  SwoopEase ease = stop->ease;

  ease.ties = stop->ties;
  ease.profile = stop->profile;
  return ease;
}

/* The same without ties. */
static inline SwoopEase
swoop_stop_untied_ease (const SwoopStop *stop)
{
  SwoopEase ease = stop->ease;

  ease.profile = stop->profile;
  return ease;
}

/* Whether that leg makes all its way at the instant of arrival. */
static inline gboolean
swoop_stop_is_jumped_to (const SwoopStop *stop)
{
  return stop->ease.family == SWOOP_EASE_HOLD || stop->arrive - stop[-1].leave < SWOOP_INSTANT;
}

/* Whether that leg goes nowhere in no time, so that @stop only repeats the one before it. */
static inline gboolean
swoop_stop_is_repeat (const SwoopStop *stop)
{
  return fabs (stop->value - stop[-1].value) < 1e-6 && stop->arrive - stop[-1].leave < SWOOP_INSTANT;
}

/* Signed; 0 for a leg that stands still or jumps. */
double swoop_stop_mean_speed (const SwoopStop *stop);

/* The unsigned speed at one end of that leg, ties aside; 0 if it is going against its leg there. */
double swoop_stop_end_speed (const SwoopStop *stop, gboolean at_end);

/* The direction of travel at one end of that leg, which is on @outline. */
double swoop_stop_heading (const SwoopStop *stop, const SwoopOutline *outline, gboolean at_end);

/* How fast that leg goes, unsigned, when the fraction @progress of its time has passed. A jump has no speed.
 */
double swoop_stop_speed (const SwoopStop *stop, double progress);

/* Replaces each smooth ease by the Bézier that suits its neighbours. @seam is the stop at which the last one
 * carries on without a jump, or -1. */
void swoop_stops_resolve_smooth (GArray *stops, int seam);

/* The index of the first stop that is reached after @time; the count if there is none. */
guint swoop_stops_find_next (const GArray *stops, double time);

/* Values hold before the first stop and after the last; at a jump the later value wins. */
double swoop_stops_value_at (const GArray *stops, double time);

/* The values on the two sides of any jump at @time. */
double swoop_stops_value_before (const GArray *stops, double time);
double swoop_stops_value_after (const GArray *stops, double time);

/* When the value first reaches @value on the way from one stop to the next, overshoot aside; NAN if never.
 * @leg receives the index of the stop that ends that leg, or 0 if the stops begin at @value. */
double swoop_stops_first_time (const GArray *stops, double value, guint *leg);
