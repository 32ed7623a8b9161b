/* What all the curves of one actor are fitted from. It owns nothing. */
#pragma once

#include "model/compiler/swoop-fit-memo.h"
#include "model/timing/swoop-trip.h"

typedef struct
{
  const SwoopActor *actor;
  const SwoopOutline *outline; /* NULL without a path */
  const SwoopTrip *trip;
  SwoopBudget *budget;
  SwoopFitMemo *memo;         /* only in the editor; otherwise NULL */
  const SwoopTrip *last_trip; /* of the actor's order, whose cycle its wiggle fits; NULL if that is `trip` */
} SwoopFitting;
