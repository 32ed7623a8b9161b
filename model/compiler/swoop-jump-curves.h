/* The curves that come from an actor's jumps, over played time. */
#pragma once

#include "model/compiler/swoop-fitting.h"

/* Adds an exact curve for y, and one for z, if any leg jumps along that axis. */
void swoop_add_jump_curves (GPtrArray *curves, const SwoopFitting *fitting);

typedef enum
{
  SWOOP_FLIGHT_NONE,
  SWOOP_FLIGHT_RISING,
  SWOOP_FLIGHT_FALLING
} SwoopFlight;

/* A curve of constants, each a SwoopFlight. NULL if the actor never jumps. */
SwoopCurve *swoop_trace_flight (const SwoopFitting *fitting);
