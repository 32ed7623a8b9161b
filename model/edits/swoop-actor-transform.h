/* Taking everything in an actor that is a point, a displacement or an angle through a matrix. */
#pragma once

#include "model/geometry/swoop-space.h"
#include "model/scene/swoop-actor.h"

/* What a project cannot hold in its turned form. */
typedef enum
{
  SWOOP_UNTURNED_NOTHING,
  SWOOP_UNTURNED_MIRROR,   /* an axis is always upright */
  SWOOP_UNTURNED_OFFSETS,  /* see swoop_transform_offsets() */
  SWOOP_UNTURNED_INSTANCE, /* it has the shape of its source */
} SwoopUnturned;

/* A translated sentence; NULL for nothing. */
const char *swoop_unturned_explain (SwoopUnturned unturned);

/* These round the result, but a coordinate that does not move keeps all its digits. */
SwoopVec swoop_transform_point (const cairo_matrix_t *matrix, SwoopVec point);
SwoopVec swoop_transform_vector (const cairo_matrix_t *matrix, SwoopVec vector);

/* For a radius or the like, which cannot grow more one way than the other. */
double swoop_transform_length (const cairo_matrix_t *matrix, double length);
double swoop_transform_angle (const cairo_matrix_t *matrix, double angle);

/* @path is the actor's as it is before the transform, or NULL. An actor with a path goes on facing by that;
 * one without is itself turned and mirrored, by its tracks. Speeds, times and the size of its look stay. */
SwoopUnturned swoop_transform_actor (SwoopActor *actor, const SwoopPath *path, const cairo_matrix_t *matrix);

/* Adds @turn degrees to all of its rotation track, and multiplies its scale tracks by @growth. */
void swoop_adjust_look (SwoopActor *actor, double turn, SwoopVec growth);
