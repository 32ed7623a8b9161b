/* An actor with its `times` and its `moves`, as docs/moves.md describes them. Each move must have a path, and
 * the actor no `turn_rate`. */
#pragma once

#include "exact.h"

typedef struct
{
  ExactPose pose;           /* its heading has the blend's turn */
  gboolean turns, flips;    /* by the `orient` of the move that plays */
  ExactPoint unturned[2];   /* the heading to use if it does not turn */
  gboolean facing_in_doubt; /* whether a blend set off from where the facing whirls */
} ExactOrderPose;

typedef struct ExactOrder ExactOrder;

ExactOrder *exact_order_new (json_t *project, json_t *object);
void exact_order_free (ExactOrder *order);
double exact_order_duration (const ExactOrder *order);

/* The pose is `steep` too where it depends on a velocity that could not be measured. */
ExactOrderPose exact_order_pose (const ExactOrder *order, double time);
