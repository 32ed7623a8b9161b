/* How a copy leaves its actor's last leg for its slot, to end a shift away from where the actor does. */
#pragma once

#include "model/compiler/swoop-fitting.h"

typedef struct SwoopSlotApproach SwoopSlotApproach;

/* NULL if the trip never moves. It borrows @fitting. The tolerances are in pixels and degrees. */
SwoopSlotApproach *swoop_slot_approach_new (const SwoopFitting *fitting, double tolerance,
                                            double angle_tolerance);
void swoop_slot_approach_free (SwoopSlotApproach *approach);

/* These are over played time, and NULL if they would overrun the budget. */

/* To be added to the actor's position. */
SwoopCurve *swoop_slot_approach_position (const SwoopSlotApproach *approach, SwoopVec shift);

/* To be added to the facing of an actor that has no turn rate. */
SwoopCurve *swoop_slot_approach_veer (const SwoopSlotApproach *approach, SwoopVec shift);

/* The way that the copy heads, which its facing follows. */
SwoopCurve *swoop_slot_approach_heading (SwoopSlotApproach *approach, SwoopVec shift);

/* The copy's whole facing, as swoop_facing_new() gives the actor's. */
SwoopCurve *swoop_slot_approach_facing (SwoopSlotApproach *approach, SwoopVec shift);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopSlotApproach, swoop_slot_approach_free)
