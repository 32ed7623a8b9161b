/* Chooses an actor's clips and frames over its whole order, so that a stride carries on across a join. */
#pragma once

#include "model/compiler/swoop-joining.h"

/* As swoop_compile_clips(), once @compiled has the order's distance. */
gboolean swoop_join_clips (const SwoopJoining *joining, SwoopCompiledActor *compiled);
