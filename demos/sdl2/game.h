/* What the rules in game.c share with the window in main.c.
 * SPDX-License-Identifier: MIT
 */
#pragma once

#include "swoop.h"

#define ROOM 4096 /* for poses, and for particles */

extern SwoopMotion motion;
extern SwoopPlayer stage;
extern SwoopPose poses[ROOM];
extern SwoopParticle particles[ROOM];
extern int pose_count, particle_count, downed, taken;
extern char chapter[64];

/* Call it whenever `motion` has been loaded. */
void start_at (double time);
void play (double seconds, int mouse_x, int mouse_y);

static inline SwoopActorInfo
get_info (int actor)
{
  SwoopActorInfo info;

  swoop_motion_actor_info (&motion, actor, &info);
  return info;
}

static inline int
find (const char *actor)
{
  return swoop_motion_find_actor (&motion, actor);
}
