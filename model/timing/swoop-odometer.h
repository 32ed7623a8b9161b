/* When a trip has travelled so many pixels. Bounces and the way back count, and jumps do not. */
#pragma once

#include "model/timing/swoop-budget.h"
#include "model/timing/swoop-runs.h"

typedef struct
{
  double intro, cycle; /* pixels; a trip that does not repeat is all intro */
  /* private */
  const SwoopClock *clock;
  GArray *sweeps;
} SwoopOdometer;

/* It borrows the trip's @runs and @clock. NULL if it would overrun @budget. */
SwoopOdometer *swoop_odometer_new (const GArray *runs, const SwoopClock *clock, SwoopBudget *budget);
void swoop_odometer_free (SwoopOdometer *odometer);

/* The clock time at which it first shows @pixels, which it must come to. Later cycles count. @jumped receives
 * how far the actor has jumped before that, in the intro and the cycle that it is in. */
double swoop_odometer_find_time (const SwoopOdometer *odometer, double pixels, double *jumped);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopOdometer, swoop_odometer_free)
