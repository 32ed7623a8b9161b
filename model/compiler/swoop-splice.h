/* Lays a curve from each move of an order end to end, to make one over the actor's time. */
#pragma once

#include "model/compiler/swoop-curve.h"
#include "model/compiler/swoop-order.h"

/* What one move gives to the curve. */
typedef struct
{
  const SwoopCurve *curve; /* over the move's played time; NULL counts as 0 throughout */
  SwoopVec shift;          /* added throughout */
  SwoopBlend blend;
} SwoopStrand;

/* @strands has one for each move of @order; those outside the order are not read. The result repeats as the
 * last one does, or holds its end. It is of no use if @budget is then spent. */
SwoopCurve *swoop_splice (const SwoopOrder *order, SwoopChannel channel, const SwoopStrand *strands,
                          SwoopBudget *budget);

/* The strand's values, without its blend, as its move begins and as it ends. */
SwoopVec swoop_strand_get_first (const SwoopStrand *strand);
SwoopVec swoop_strand_get_last (const SwoopStrand *strand, const SwoopOrderedMove *move);
