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

typedef struct
{
  double time;   /* on the clock */
  double jumped; /* how far the actor has jumped before then, in the intro and the cycle that it is in */
  const SwoopRun *run; /* that it is in the middle of; NULL at a run's end */
} SwoopOdometerReading;

/* When it first shows @pixels, which it must come to. Later cycles count. */
SwoopOdometerReading swoop_odometer_find (const SwoopOdometer *odometer, double pixels);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopOdometer, swoop_odometer_free)
