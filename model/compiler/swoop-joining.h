/* What the curves of a whole order are joined from. It owns nothing. */
#pragma once

#include "model/compiler/swoop-compiled.h"
#include "model/compiler/swoop-fitting.h"
#include "model/compiler/swoop-order.h"

/* A move compiled as if it were an actor by itself, without copies. */
typedef struct
{
  SwoopCompiledActor *compiled;
  SwoopFitting fitting;
  SwoopBudget budget;
  int orient; /* the index of the curve that turns or flips it, or -1 */
} SwoopFittedMove;

typedef struct
{
  const SwoopOrder *order;
  const SwoopFittedMove *moves; /* one for each of the order's */
  SwoopBudget *budget;
  double angle_tolerance; /* in degrees */
} SwoopJoining;
