/* The particles that an event fires. It is a plain struct: everything that it points to is interned. */
#pragma once

#include "model/geometry/swoop-vec.h"

#define SWOOP_DEFAULT_VOLLEY_INTERVAL 0.1

/* How far each particle may stray, either way. */
typedef struct
{
  double angle;    /* degrees */
  double speed;    /* a share of its rate */
  double position; /* pixels */
  double scale;    /* a share of its size */
  guint seed;
  const char *extra;
} SwoopJitter;

/* A SwoopInternedList. */
typedef struct
{
  guint count;
  _Alignas(8) double items[];
} SwoopEmitSpeeds;

/* Absent while `actor_id` is 0. */
typedef struct
{
  guint32 actor_id; /* the template */
  guint32 aim_id;   /* the actor that `angle` counts from the direction to, or 0 */
  guint count, volleys;
  double arc, angle, spin; /* degrees */
  double interval, radius;
  const SwoopEmitSpeeds *speeds; /* rates of the template's clock; NULL for one rate of 1 */
  double life;                   /* 0 for the template's duration at each rate */
  SwoopVec gravity;
  SwoopJitter jitter;
  const char *extra;
} SwoopEmit;

static inline SwoopEmit
swoop_emit (guint32 template_id)
{
  return (SwoopEmit){
    .actor_id = template_id, .count = 1, .volleys = 1, .interval = SWOOP_DEFAULT_VOLLEY_INTERVAL
  };
}

static inline guint
swoop_emit_count_speeds (const SwoopEmit *emit)
{
  return emit->speeds ? emit->speeds->count : 1;
}

static inline double
swoop_emit_speed (const SwoopEmit *emit, guint index)
{
  return emit->speeds ? emit->speeds->items[index] : 1;
}

/* Seconds from the first to the last; 0 if it is absent. */
static inline double
swoop_emit_measure_volleys (const SwoopEmit *emit)
{
  return emit->actor_id != 0 ? (emit->volleys - 1) * emit->interval : 0;
}
