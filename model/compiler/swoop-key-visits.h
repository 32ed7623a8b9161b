/* The keys of a trip in the order that it visits them, and a curve that says how far it is from one to the
 * next. A runtime shifts the actor by these: see "Shifts" in docs/motion-details.md. */
#pragma once

#include "model/compiler/swoop-fitting.h"

typedef struct
{
  guint key;
  SwoopVec point;
  double length; /* of the leg that arrives */
  double read;   /* when that leg begins, as played */
} SwoopKeyVisit;

/* Fills @visits with at least two, and returns the curve `leg`, with all the laps of `times` written out. It
 * is within @tolerance, as a share of a leg. Both are of no use if the budget is then spent. */
SwoopCurve *swoop_list_key_visits (const SwoopFitting *fitting, double tolerance, GArray *visits);
