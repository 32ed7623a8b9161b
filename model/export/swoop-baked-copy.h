/* One copy of one actor, or the view, as formats that bake the motion take them one by one. */
#pragma once

#include "model/export/swoop-baked-particles.h"
#include "model/export/swoop-export-view.h"
#include "model/preview/swoop-camera-choice.h"
#include "model/scene/swoop-colors.h"

/* In place of an actor: whichever camera the scene is seen through, cuts included. */
#define SWOOP_THE_VIEW (-1)

/* Beside the bits of SwoopChannel, one for the named curves in swoop_tint_curves. */
#define SWOOP_TINT_CHANNELS (1u << 16)

extern const char *const swoop_tint_curves[3];

/* A move that has been called on one copy. */
typedef struct
{
  int actor, copy, move;
  double time;         /* the scene's, at the call */
  double last_instant; /* seconds from then: the last before the next move takes over */
  SwoopPlayer player;
  SwoopNote notes[2];
} SwoopBakedCall;

typedef struct
{
  const SwoopExportJob *job;
  int actor;
  int copy;
  const SwoopBakedCall *call; /* or NULL. With one, the times of poses and keys count from it */
} SwoopBakedCopy;

static inline const SwoopActor *
swoop_baked_copy_get_actor (SwoopBakedCopy baked)
{
  return swoop_scene_actor (baked.job->scene, (guint) baked.actor);
}

static inline gboolean
swoop_baked_copy_is_camera (SwoopBakedCopy baked)
{
  const SwoopActor *actor = swoop_baked_copy_get_actor (baked);

  return swoop_actor_is_camera (actor) && !actor->is_template;
}

static inline const char *
swoop_baked_copy_get_color (SwoopBakedCopy baked)
{
  return swoop_scene_get_color (baked.job->with_moves, swoop_baked_copy_get_actor (baked)->info.id);
}

static inline const SwoopCompiledActor *
swoop_baked_copy_get_compiled (SwoopBakedCopy baked)
{
  return g_ptr_array_index (baked.job->compiled->actors, baked.actor);
}

/* Whether its actor is a template. */
static inline gboolean
swoop_baked_copy_is_particle (SwoopBakedCopy baked)
{
  return baked.actor != SWOOP_THE_VIEW && swoop_baked_copy_get_compiled (baked)->detail.is_template;
}

static inline const SwoopBakedParticle *
swoop_baked_copy_get_particle (SwoopBakedCopy baked)
{
  return g_ptr_array_index ((GPtrArray *) g_ptr_array_index (baked.job->particles, baked.actor), baked.copy);
}

/* All the particles of a template play its first. */
static inline const SwoopCompiledCopy *
swoop_baked_copy_get_record (SwoopBakedCopy baked)
{
  return swoop_compiled_copy (swoop_baked_copy_get_compiled (baked),
                              swoop_baked_copy_is_particle (baked) ? 0 : (guint) baked.copy);
}

/* How many copies its actor has, with those for its parents'. A template has one for each baked particle. */
int swoop_baked_copy_count (SwoopBakedCopy baked);

static inline gboolean
swoop_baked_copy_has_holds (SwoopBakedCopy baked)
{
  return swoop_list_length (swoop_baked_copy_get_compiled (baked)->detail.holds) > 0;
}

/* Through its holds, between the scene's time and the clock on which its `start` is counted. */
double swoop_baked_copy_clock_time (SwoopBakedCopy baked, double scene_time);
double swoop_baked_copy_scene_time (SwoopBakedCopy baked, double clock_time);

/* Whether its own curves fall short of its pose, even on that clock: it has a parent, an aim, shifts, chained
 * moves or a call, or is a particle. For the view, whether any camera's do. */
gboolean swoop_baked_copy_is_related (SwoopBakedCopy baked);

/* The copy that it reads through @link. */
SwoopBakedCopy swoop_baked_copy_follow (SwoopBakedCopy baked, SwoopLink link);

/* Whether it, or any of its moves, has a tint. */
gboolean swoop_baked_copy_has_tint (SwoopBakedCopy baked);

/* FALSE only if its z is always 0. */
gboolean swoop_baked_copy_may_have_z (SwoopBakedCopy baked);

/* Whether anything that it plays, in any move of its order, feeds @channel. */
gboolean swoop_baked_copy_has_channel (SwoopBakedCopy baked, SwoopChannel channel);

/* The same copy; or for the view, the camera that it is seen through at @time. */
SwoopBakedCopy swoop_baked_copy_resolve (SwoopBakedCopy baked, double time);

/* If its actor vanishes, the scene time from which it is gone. */
double swoop_baked_copy_get_vanishing (SwoopBakedCopy baked);

SwoopPose swoop_baked_copy_pose (SwoopBakedCopy baked, double time);

/* The actor's name; a later copy's ends in "#1", "#2" and so on. */
char *swoop_baked_copy_dup_name (SwoopBakedCopy baked);
