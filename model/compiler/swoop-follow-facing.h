/* Which way a follower that has no path faces: the way that it goes. */
#pragma once

#include "model/compiler/swoop-repetition.h"
#include "model/compiler/swoop-spring.h"
#include "model/scene/swoop-actor.h"

/* Whether following turns or flips @actor. It never does a camera. */
gboolean swoop_follower_turns (const SwoopActor *actor);

/* The way that it goes, or last went. @position is the finished curve that was fitted to @spring, and
 * @tolerance is in degrees. */
SwoopCurve *swoop_follower_heading_new (const SwoopSpring *spring, const SwoopCurve *position,
                                        double tolerance);

/* Likewise its facing, or for `orient: flip` its scale_x. */
SwoopCurve *swoop_follower_orient_new (const SwoopActor *actor, const SwoopSpring *spring,
                                       const SwoopCurve *position, double tolerance);
