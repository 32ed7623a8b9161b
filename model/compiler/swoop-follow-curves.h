/* The curves by which one copy of a follower trails its leader. */
#pragma once

#include "model/compiler/swoop-influences.h"
#include "model/compiler/swoop-leader.h"

/* It owns nothing. */
typedef struct
{
  const SwoopActor *actor;
  const SwoopLeader *leader;
  guint leader_copy, parent_copy;
  const SwoopInfluences *influences; /* of those */
  double start;                      /* the copy's, on the actor's clock and from its first start */
  gboolean mirrored;
  SwoopVec offset;        /* the copy's own first point */
  const SwoopCurve *zoom; /* or NULL */
  double tolerance;
  SwoopBudget *budget;
} SwoopFollowing;

/* Adds to the curves of @compiled a position, and then those that following turns it and chooses its clips
 * by. They are over the copy's time, and of no use if the budget is then spent. @repetition is the
 * influences'. */
void swoop_fit_following (const SwoopFollowing *following, SwoopRepetition repetition,
                          SwoopCompiledActor *compiled);
