/* SPDX-License-Identifier: MIT */
#pragma once

#include "swoop.h"

#include <stdbool.h>

/* How many floats a sprite takes in the buffer of a 2D MultiMesh. The add-on's sprites.gd has the layout.
 */
int swoop_crowd_stride (bool fades, int frame_count);

/* Writes that many for each of the first `copy_count` copies of an actor, into a buffer of zeros. */
void swoop_crowd_fill (const SwoopMotion *motion, int actor, int copy_count, double time, bool fades,
                       int frame_count, float *buffer);

/* The same for every copy of the player's one actor, with what the game has said. */
void swoop_crowd_fill_poses (const SwoopPlayer *player, bool fades, int frame_count, float *buffer);

/* The same for particles, which always have colours. */
void swoop_crowd_fill_particles (const SwoopParticle *particles, int count, int frame_count, float *buffer);
