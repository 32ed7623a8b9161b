/* The last step before a motion goes to a game. The compiler fits quickly, by halving, and so leaves much of
 * the tolerance unused. This spends the rest on longer pieces and shorter numbers. */
#pragma once

#include "model/compiler/swoop-compiled.h"

/* @tolerance is what @compiled was compiled to, and it stays within that. Lines, rests, jumps and the times
 * of events do not change. */
void swoop_shrink (SwoopCompiled *compiled, double tolerance);
