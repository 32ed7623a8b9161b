/* The tools that pick the target of a relation with one click. They have no button: a command starts them. */
#pragma once

#include "widgets/tools/swoop-tool-state.h"

/* NULL unless @id is one of theirs. */
const SwoopTool *swoop_find_pick_tool (const char *id);
