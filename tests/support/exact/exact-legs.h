/* Which two keys an actor is between, for their shifts. */
#pragma once

#include "exact.h"

typedef struct
{
  guint index;
  json_t *key;
  double began; /* the leg that arrives here, from the actor's start */
} ExactVisit;

/* At rest, `ahead` is the key that it rests at, and the share is 1. */
typedef struct
{
  ExactVisit behind, ahead;
  double share, length;
} ExactLeg;

/* @object is what @actor, which has a path, was made from, and may have `times`. */
ExactLeg exact_actor_leg (const ExactActor *actor, json_t *object, double time);
