/* How long an actor keeps its scene going. All of these are scene times. */
#pragma once

#include "model/compiler/swoop-compiled.h"

/* When its last copy has played its intro and one cycle, and the particles fired by then have died. One that
 * does not repeat also waits for the first firing of each timer. A template does not play, and gives 0. */
double swoop_compiled_actor_get_finish (const SwoopCompiledActor *compiled);

/* The same or, if it trails after another, when it has come to rest. */
double swoop_compiled_actor_get_scene_end (const SwoopCompiledActor *compiled);

/* Notes that @compiled moves for @delay seconds longer than @parent does, if that ever stops. */
void swoop_trail_parent (SwoopCompiledActor *compiled, const SwoopCompiledActor *parent, double delay);

/* Notes when the copy at @index has settled on the curve @position, by which it follows, if it ever does. */
void swoop_trail_leader (SwoopCompiledActor *compiled, guint index, const SwoopCurve *position);
