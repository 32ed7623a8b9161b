/* A runtime blends into a called move from the slopes of the facing curves. Beside a node with no handle
 * those are wild, while the order's blends use a tamed rate. */
#pragma once

#include "model/compiler/swoop-compiled.h"
#include "model/compiler/swoop-order.h"

/* Gives the facing of @body, which plays @move, the order's rate for its first and its last instant. */
void swoop_tame_end_turning (SwoopCompiledActor *body, const SwoopOrderedMove *move);
