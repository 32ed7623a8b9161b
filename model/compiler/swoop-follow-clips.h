/* A sprite that follows, and has no trip of its own, plays its moving and resting clips as it goes. */
#pragma once

#include "model/compiler/swoop-compiled.h"
#include "model/compiler/swoop-spring.h"

gboolean swoop_follower_walks (const SwoopCompiledActor *compiled);

/* Adds a clip and a frame curve to @compiled, and what its table of clips lacks. They are of no use if the
 * budget of @position, the finished curve that was fitted to @spring, is then spent. */
void swoop_follower_add_clips (SwoopCompiledActor *compiled, const SwoopSpring *spring,
                               const SwoopCurve *position);
