/* A whole scene as docs/relations.md describes it, with live actors as drawn. It knows nothing of instances,
 * wiggle or `turn_rate`. An actor with several moves must have a path in each, and no blend longer than its
 * move. */
#pragma once

#include "exact.h"

typedef struct
{
  ExactPoint position;
  double z, facing, rotation, scale_x, scale_y, opacity, zoom;
  gboolean visible;
  gboolean over;  /* whether a mirror has turned it round and upside down */
  guint parents;  /* how many it has above it, or any actor that it goes by has */
  double nearest; /* the least distance over which it, or one above it, aims; otherwise INFINITY */

  /* Where an ease is infinitely fast, a heading whirls, or the past decides. The second covers the scales. */
  gboolean place_in_doubt, facing_in_doubt;
} ExactStagePose;

typedef struct ExactScene ExactScene;

/* It borrows @project. Actors have their indices in that. */
ExactScene *exact_scene_new (json_t *project);
void exact_scene_free (ExactScene *scene);

guint exact_scene_count_copies (const ExactScene *scene, guint actor);

/* When the last copy of the last actor has played its intro and one cycle, and delayed children have caught
 * up. */
double exact_scene_duration (const ExactScene *scene);

ExactStagePose exact_scene_pose (const ExactScene *scene, guint actor, guint copy, double time);
