/* What a follower is pulled towards: a point ahead of its leader, with a dead zone and bounds. */
#pragma once

#include "model/compiler/swoop-curve.h"

typedef struct
{
  double look_ahead;      /* seconds at the leader's velocity */
  SwoopVec slack;         /* half the dead zone's size */
  SwoopBox bounds;        /* they may be infinite */
  SwoopVec margin;        /* that it keeps from them: half of a camera's view */
  const SwoopCurve *zoom; /* that divides the margin, or NULL */
} SwoopDeadZone;

/* The nearest to @point that the bounds allow. A view that they cannot hold is centred on them. */
SwoopVec swoop_dead_zone_confine (const SwoopDeadZone *zone, SwoopVec point, double time);

/* A curve as long as @leader, and within @tolerance of the centre of a zone that begins on it, and that the
 * point ahead of it pushes along from inside. */
SwoopCurve *swoop_dead_zone_goal_new (const SwoopDeadZone *zone, const SwoopCurve *leader, double tolerance);
