/* The curves that come from an actor's jumps, over played time. */
#pragma once

#include "model/compiler/swoop-fitting.h"

/* Adds an exact curve for y, and one for z, if any leg jumps along that axis. */
void swoop_add_jump_curves (GPtrArray *curves, const SwoopFitting *fitting);

typedef enum
{
  SWOOP_JUMP_NONE,
  SWOOP_JUMP_RISING,
  SWOOP_JUMP_FALLING
} SwoopJumpPhase;

/* A curve of constants, each a SwoopJumpPhase. NULL if the actor never jumps. */
SwoopCurve *swoop_trace_jump_phases (const SwoopFitting *fitting);
