/* A loop with `times` pulls away from rest and brakes to rest, along laps that are otherwise alike. */
#pragma once

#include "exact.h"

typedef struct
{
  const ExactActor *actor;
  double acceleration;
  double steady, played; /* the whole trip's seconds, without the ramps and with them */
  double spans[2];       /* the steady seconds that each end's ramp covers */
} ExactRamps;

ExactRamps exact_ramps (const ExactActor *actor, double acceleration, double steady);
double exact_ramps_steady_time (const ExactRamps *ramps, double played_time);
