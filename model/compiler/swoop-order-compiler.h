/* Makes an actor play its whole order with the curves and events of a version 1 motion. */
#pragma once

#include "model/compiler/swoop-joining.h"

/* Fills in @compiled, which has nothing yet, from its @moves. @tolerance is the motion's. */
gboolean swoop_compile_order (SwoopCompiledActor *compiled, const SwoopOrder *order,
                              const SwoopFittedMove *moves, double tolerance, SwoopBudget *budget,
                              GError **error);
