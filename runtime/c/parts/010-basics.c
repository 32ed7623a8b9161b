/* Swoop's C runtime. The layout that it reads is described in docs/motion-format.md and motion-details.md.
 * In Swoop's own sources, this file is joined from the `parts` folder beside it: make changes there.
 * SPDX-License-Identifier: MIT
 */
#include "swoop.h"

#include <limits.h>
#include <math.h>
#include <stdint.h>
#include <string.h>

/* A time this close before a break counts as on it, so that 0.3 s reaches a key at 0.1 + 0.2 s. */
#define BREAK_SLACK 1e-9

/* Together these keep every sum and product of curves finite. */
#define MAX_VALUE 1e15
#define MAX_COEFFICIENT 1e80
#define MAX_CURVES 20

/* Together these keep the number of a copy's events within 64 bits, and of those in a second within reason.
 */
#define MAX_LAPS 1e10
#define MIN_CYCLE 1e-7

/* A break in a position is a jump if it is this many pixels more than the speeds on its two sides cover in
 * this many seconds. A motion may leave out such an instant, which shows only at an infinite speed. */
#define LEAST_JUMP 0.1
#define JUMP_INSTANT 1e-8

/* How many parents an actor may have above it, and how long any chain of links may be. */
#define MAX_DEPTH 16
#define MAX_LEVEL 32

/* How many events a player sorts at a time, on the stack. */
#define EVENT_BATCH 128

/* How many of a path's points are worked on at a time. */
#define POINT_BLOCK 64

/* Sampling is a few instructions, which a call would double. */
#if defined(__GNUC__)
#define HOT inline __attribute__ ((always_inline))
#define APART __attribute__ ((noinline))
#define RARELY(condition) __builtin_expect ((condition), 0)
#define ALONE __restrict__
#else
#define HOT inline
#define APART
#define RARELY(condition) (condition)
#define ALONE
#endif

#define RADIANS_PER_DEGREE 0.017453292519943295

/* Curves on the channels from SCALE_X to ZOOM multiply; the others add up. POSITION and WIGGLE feed X and Y.
 */
enum
{
  POSITION,
  X,
  Y,
  Z,
  FACING,
  ROTATION,
  DISTANCE,
  SCALE_X,
  SCALE_Y,
  OPACITY,
  ZOOM,
  WIGGLE,
  CLIP,
  FRAME,
  CHANNEL_COUNT
};
