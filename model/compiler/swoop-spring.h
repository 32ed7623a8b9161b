/* A critically damped spring that is pulled by a curve. Each piece is solved as the cubic that it is, so
 * nothing depends on a time step. */
#pragma once

#include "model/compiler/swoop-curve.h"

typedef struct
{
  SwoopVec position, velocity;
} SwoopSpringState;

typedef struct SwoopSpring SwoopSpring;

/* It begins at rest at @first, and once settled trails a steady @goal by @lag seconds. It borrows @goal. */
SwoopSpring *swoop_spring_new (const SwoopCurve *goal, SwoopVec first, double lag);
void swoop_spring_free (SwoopSpring *spring);

/* At a time no later than the goal's end. */
SwoopSpringState swoop_spring_at (const SwoopSpring *spring, double time);

/* How long it takes a spring that has kept within @size pixels to forget its past, but for @tolerance. */
double swoop_spring_settling_time (double lag, double size, double tolerance);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopSpring, swoop_spring_free)
