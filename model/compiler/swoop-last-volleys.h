/* A trip lasts until its last volley. Timing sees to that for an event that fires once. For one that repeats,
 * or comes on each lap, the firings must be known first. */
#pragma once

#include "model/compiler/swoop-compiled.h"

/* Keeps @compiled at its end until its last volley, and likewise each move that nothing follows. */
void swoop_wait_for_last_volleys (SwoopCompiledActor *compiled);
