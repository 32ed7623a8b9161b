/* When something that is made of several curves begins to repeat, and with what period. */
#pragma once

#include "model/compiler/swoop-curve.h"

/* Two periods meet if no more than so many of the longer hold a whole number of the shorter. */
#define SWOOP_MAX_MEETING_LAPS 64

typedef struct
{
  double from;
  double period; /* 0 if it is at rest from then on */
} SwoopRepetition;

/* For a @curve that begins at the time @start. */
SwoopRepetition swoop_curve_get_repetition (const SwoopCurve *curve, double start);

/* Widens @repetition to cover @other too. FALSE if their periods never meet. */
gboolean swoop_repetition_join (SwoopRepetition *repetition, SwoopRepetition other);

/* Makes a curve that reaches to the end of the first period repeat that, or hold @final if there is none. */
void swoop_curve_close (SwoopCurve *curve, SwoopRepetition repetition, SwoopVec final);

/* Appends to @times (double) the breaks of @curve, through repeats, that lie between @from and @until if it
 * begins at @start. Stops once there are more than @budget allows. */
void swoop_curve_list_breaks (const SwoopCurve *curve, double start, double from, double until, GArray *times,
                              SwoopBudget *budget);

/* Puts such @times in order, without those that are as good as the same, and ends them with @until. */
void swoop_breaks_finish (GArray *times, double from, double until);
