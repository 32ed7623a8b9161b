/* Keys with their times worked out. An actor's trip and each of its tracks is an array of stops. */
#pragma once

#include "scene/swoop-ease.h"

typedef struct
{
  guint key;            /* the index of the key that it came from */
  double arrive, leave; /* seconds from the actor's start */
  double value;         /* a distance along the path, or a track's value (for zoom, its logarithm) */
  SwoopEase ease;       /* of the leg that arrives here */
  gboolean faces;       /* whether it waits here, and faces `face` while it does */
  double face;
  const GArray *ties; /* of the leg that arrives here, or NULL; see swoop-tied-pan.h */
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

/* The ease of the leg that arrives at @stop as it plays, ties included. It lasts as long as the trip. */
static inline SwoopEase
swoop_stop_ease (const SwoopStop *stop)
{
  SwoopEase ease = stop->ease;

  ease.ties = stop->ties;
  return ease;
}

/* When that leg first reaches @value. */
double swoop_stop_first_time (const SwoopStop *stop, double value);

/* Replaces each smooth ease by the Bézier that suits its neighbours. @seam is the stop at which the last one
 * carries on without a jump, or -1. */
void swoop_stops_resolve_smooth (GArray *stops, int seam);

/* The index of the first stop that is reached after @time; the count if there is none. */
guint swoop_stops_find_next (const GArray *stops, double time);

/* Values hold before the first stop and after the last; at a jump the later value wins. */
double swoop_stops_value_at (const GArray *stops, double time);

/* When the value first reaches @value on the way from one stop to the next, overshoot aside; NAN if never.
 * @leg receives the index of the stop that ends that leg, or 0 if the stops begin at @value. */
double swoop_stops_first_time (const GArray *stops, double value, guint *leg);
