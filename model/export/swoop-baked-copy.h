/* One copy of one actor, or the view, as formats that bake the motion take them one by one. */
#pragma once

#include "model/export/swoop-export-view.h"
#include "model/preview/swoop-camera-choice.h"
#include "model/scene/swoop-colors.h"

/* In place of an actor: whichever camera the scene is seen through, cuts included. */
#define SWOOP_THE_VIEW (-1)

typedef struct
{
  const SwoopExportJob *job;
  int actor;
  int copy;
} SwoopBakedCopy;

static inline const SwoopActor *
swoop_baked_copy_get_actor (SwoopBakedCopy baked)
{
  return swoop_scene_actor (baked.job->scene, (guint) baked.actor);
}

static inline gboolean
swoop_baked_copy_is_camera (SwoopBakedCopy baked)
{
  return swoop_actor_is_camera (swoop_baked_copy_get_actor (baked));
}

static inline const char *
swoop_baked_copy_get_color (SwoopBakedCopy baked)
{
  return swoop_scene_get_color (baked.job->scene, swoop_baked_copy_get_actor (baked)->info.id);
}

static inline const SwoopCompiledActor *
swoop_baked_copy_get_compiled (SwoopBakedCopy baked)
{
  return g_ptr_array_index (baked.job->compiled->actors, baked.actor);
}

/* How many copies its actor has. */
static inline int
swoop_baked_copy_count (SwoopBakedCopy baked)
{
  return (int) swoop_actor_count_copies (swoop_baked_copy_get_actor (baked));
}

/* Whether anything that it plays, in any move of its order, feeds @channel. */
gboolean swoop_baked_copy_has_channel (SwoopBakedCopy baked, SwoopChannel channel);

/* The same copy; or for the view, the camera that it is seen through at @time. */
SwoopBakedCopy swoop_baked_copy_resolve (SwoopBakedCopy baked, double time);

/* If its actor vanishes, the scene time from which it is gone. */
double swoop_baked_copy_get_vanishing (SwoopBakedCopy baked);

SwoopPose swoop_baked_copy_pose (SwoopBakedCopy baked, double time);

/* The actor's name; a later copy's ends in "#1", "#2" and so on. */
char *swoop_baked_copy_dup_name (SwoopBakedCopy baked);
