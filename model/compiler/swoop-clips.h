#pragma once

#include "model/compiler/swoop-clip-plan.h"
#include "model/compiler/swoop-compiled.h"

/* Adds the clip and frame curves and fills in the clip table, if the actor has any clips. Its distance curve
 * must be there already. @inputs is as for swoop_clip_plan_new(). Returns FALSE if that overruns the budget.
 */
gboolean swoop_compile_clips (SwoopCompiledActor *compiled, const SwoopFitting *fitting,
                              const SwoopClipInputs *inputs);
