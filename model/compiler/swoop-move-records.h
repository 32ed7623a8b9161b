/* Lists each of an actor's moves by itself, so that a game can call it: see docs/motion-details.md. */
#pragma once

#include "model/compiler/swoop-joining.h"

/* Adds them to the detail of @compiled, which has the curves of its order already. It may take the compiled
 * actor of any of @moves, and leave NULL in its place. @tolerance is the motion's. */
gboolean swoop_add_move_records (SwoopCompiledActor *compiled, const SwoopOrder *order,
                                 SwoopFittedMove *moves, double tolerance, GError **error);
