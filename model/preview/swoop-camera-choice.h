/* Which camera the scene is seen through. The preview and every export ask here.
 *
 * Of the cameras on stage it is the one that started last. One that has yet to start comes after those that
 * have, and one that is off stage after all the others. Among equals, the first in the list wins. */
#pragma once

#include "model/scene/swoop-scene.h"

typedef struct
{
  double time; /* the scene's */
  int actor;   /* the index of the best so far, or -1 */
  /* private */
  gboolean on_stage;
  double started; /* -INFINITY if it has not */
} SwoopCameraChoice;

static inline SwoopCameraChoice
swoop_camera_choice (double time)
{
  return (SwoopCameraChoice){ .time = time, .actor = -1 };
}

/* Call this for each actor that plays, in the scene's order. It passes over those that are no cameras, and
 * moves. @end is the seconds from its start until it has ended, or INFINITY. */
void swoop_camera_choice_offer (SwoopCameraChoice *choice, guint index, const SwoopActor *actor, double end);

/* Appends the scene times from which @camera may change the choice. */
void swoop_camera_list_changes (const SwoopActor *camera, double end, GArray *times);
