/* Decides which curves each copy of an actor plays, and makes those that only some of them do. */
#pragma once

#include "model/compiler/swoop-joining.h"

/* With slots, the trip's own curves may use this much of their tolerance, and the approach has the rest. */
#define SWOOP_SHARE_BESIDE_SLOTS 0.75

/* Fills in @compiled's copies, from the curves that it has so far. @orient is the index of the one that its
 * `orient` called for, or -1. @tolerance is the motion's. */
gboolean swoop_compile_copies (SwoopCompiledActor *compiled, const SwoopFitting *fitting, int orient,
                               double tolerance, GError **error);

/* The same for an actor whose curves are joined from an order. Those from @first_orient up to @orient_end
 * turn or flip it. The slots belong to its first move, and the wiggle fits the cycle of its last. */
gboolean swoop_compile_joined_copies (SwoopCompiledActor *compiled, const SwoopJoining *joining,
                                      guint first_orient, guint orient_end, double tolerance, GError **error);
