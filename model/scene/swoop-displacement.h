/* What an instance does to its source, and doing that to a path or an actor. */
#pragma once

#include "model/scene/swoop-actor.h"
#include "model/scene/swoop-instance.h"

/* All zeroes changes nothing. */
typedef struct
{
  gboolean mirrored; /* about x = 0, before the offset */
  SwoopVec offset;
  double delay;
} SwoopDisplacement;

SwoopDisplacement swoop_instance_get_displacement (const SwoopInstance *instance);

/* @inner, and then @outer. */
SwoopDisplacement swoop_displacement_compose (SwoopDisplacement outer, SwoopDisplacement inner);
gboolean swoop_displacement_equal (SwoopDisplacement a, SwoopDisplacement b);

SwoopVec swoop_displace_point (SwoopDisplacement displacement, SwoopVec point);

/* These change an item that no scene has shown. On its displaced path, the actor then plays the image of what
 * it played before, as a mirrored twin does. */
void swoop_displace_path (SwoopDisplacement displacement, SwoopPath *path);
void swoop_displace_actor (SwoopDisplacement displacement, SwoopActor *actor);

/* A follower's bounds are on the stage, so they move apart from its own position, which is an offset. */
void swoop_displace_bounds (SwoopDisplacement displacement, SwoopFollowBounds *bounds);
