/* Joins the curves of an actor's moves into those of its whole order, but for the facing and the clips. */
#pragma once

#include "model/compiler/swoop-joining.h"

/* Adds them to @curves. They are of no use if the budget is then spent. */
void swoop_join_curves (const SwoopJoining *joining, GPtrArray *curves);

/* What to add to the position of a copy that ends its first move @shift away from where the actor does. It
 * keeps that for as long as each move begins where it is. @approach is NULL if the first move stands still.
 */
SwoopCurve *swoop_join_slot_shift (const SwoopJoining *joining, const SwoopCurve *approach, SwoopVec shift);
