/* The tools that pick the target of a relation with one click. They have no button: a command starts them. */
#pragma once

#include "widgets/tools/swoop-tool-state.h"

/* NULL unless @id is one of theirs. */
const SwoopTool *swoop_find_pick_tool (const char *id);

/* While one is in use: where the actor is that comes after the one under the crosshair, or before it for a
 * @way of -1. FALSE if none can be picked. */
gboolean swoop_find_next_target (SwoopToolState *state, int way, SwoopVec *point);
