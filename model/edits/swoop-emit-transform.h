/* What turning, mirroring or scaling an actor does to the particles that it fires. */
#pragma once

#include "model/scene/swoop-actor.h"

#include <cairo.h>

/* Makes up for whatever the actor's own pose will not pass on to its volleys. Gravity and the templates stay
 * as they are. */
void swoop_transform_emitters (SwoopActor *actor, const cairo_matrix_t *matrix);
