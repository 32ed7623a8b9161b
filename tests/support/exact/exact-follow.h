/* A follower, by taking small steps through its equation. It is exact only if the leader's velocity changes
 * suddenly at no other times than whole hundredths of a second from the follower's start. */
#pragma once

#include "exact.h"

/* What the follower sees at a time from its start, in its own space. */
typedef struct
{
  ExactPoint leader;
  ExactPoint half_view; /* 0 unless it is a camera */
} ExactSight;

typedef ExactSight (*ExactSightFunc) (double time, gconstpointer data);

typedef struct ExactFollower ExactFollower;

/* @follow is the actor's field, and @offset its own first point. It takes over @data, for g_free(). */
ExactFollower *exact_follower_new (json_t *follow, ExactPoint offset, ExactSightFunc look, gpointer data);
void exact_follower_free (ExactFollower *follower);

/* What following adds to its position. */
ExactPoint exact_follower_at (ExactFollower *follower, double time, ExactPoint *velocity);
