/* Joins the events of an actor's moves into those of its whole order. */
#pragma once

#include "model/compiler/swoop-joining.h"

/* Gives @compiled the cues of all its moves, in turn, and the firings of those in the order. Its intro and
 * cycle must be the order's already. Returns FALSE if there are more than SWOOP_MAX_FIRINGS, or they overrun
 * the budget. */
gboolean swoop_join_events (const SwoopJoining *joining, SwoopCompiledActor *compiled);
