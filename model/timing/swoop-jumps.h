/* The arc that a key's `jump` adds to the leg that arrives there. A lift is a height: it goes towards -y, or
 * towards +z. */
#pragma once

#include "model/timing/swoop-runs.h"

/* When the fraction @progress of the leg's time has passed. */
static inline double
swoop_jump_lift (double height, double progress)
{
  return 4 * height * progress * (1 - progress);
}

/* What a jump of @height implies on a leg that takes @seconds, which are more than 0, and back again. The
 * launch speed is on top of the leg's own. */
double swoop_jump_gravity (double height, double seconds);
double swoop_jump_launch_speed (double height, double seconds);
double swoop_jump_height_for_gravity (double gravity, double seconds);
double swoop_jump_height_for_launch_speed (double speed, double seconds);

/* A jump under the same gravity, for a leg that takes the fraction @share of the time. */
SwoopJump swoop_jump_part (const SwoopJump *jump, double share);

/* Undoes that: one jump in place of @first and @second. It is @second unless both jump the same way. */
SwoopJump swoop_jump_merge (const SwoopJump *first, const SwoopJump *second);

/* What the jumps add to a velocity. */
typedef struct
{
  double y, z;
} SwoopJumpVelocity;

/* Whether any leg jumps along @axis. */
gboolean swoop_actor_jumps (const SwoopActor *actor, SwoopJumpAxis axis);

/* The trip's runs, in which every leg is a run of its own even if it stands still or holds, and goes from
 * `first` to `last` of its time. */
GArray *swoop_jump_runs_new (const SwoopTrip *trip);

/* The jump that one of those makes, or NULL. */
const SwoopJump *swoop_run_get_jump (const SwoopRun *run, const SwoopActor *actor);

/* As the trip's clock reaches @time if @side is negative, and otherwise as it goes on from there. @time is
 * within the intro and the first cycle. */
SwoopJumpVelocity swoop_trip_jump_velocity (const SwoopTrip *trip, const SwoopActor *actor, double time,
                                            int side);
