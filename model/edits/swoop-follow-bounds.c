#include "model/edits/swoop-follow-bounds.h"

#include "model/preview/swoop-actor-space.h"
#include "model/preview/swoop-shot.h"

#define SAMPLES 200

/* In pixels. */
#define MARGIN 32

/* In the parent's space. */
static SwoopBox
add_place (SwoopBox box, const SwoopPreviewActor *follower, double time)
{
  SwoopSpace space = swoop_preview_parent_space (follower->preview, &follower->actor->parent, time);
  SwoopPose pose = swoop_preview_actor_pose (follower, time);
  SwoopShot shot = { swoop_vec (pose.x, pose.y) };

  if (swoop_actor_is_camera (follower->actor))
    shot = swoop_camera_shot (follower, time);
  for (guint corner = 0; corner < 4 && !swoop_space_is_flat (&space); corner++)
    box = swoop_box_include (box, swoop_space_from_stage (&space, swoop_shot_corner (&shot, corner)));
  return box;
}

SwoopFollowBounds
swoop_suggest_follow_bounds (const SwoopPreviewActor *follower)
{
  const SwoopStage *stage = &follower->preview->scene->stage;
  SwoopBox box = SWOOP_BOX_EMPTY;

  for (guint i = 0; i <= SAMPLES && follower->problem == NULL; i++)
    box = add_place (box, follower, follower->preview->duration * i / SAMPLES);
  if (swoop_box_is_empty (box))
    return (SwoopFollowBounds){ 0, 0, stage->width, stage->height };
  box = swoop_box_grow (box, MARGIN);
  return (SwoopFollowBounds){ round (box.min.x), round (box.min.y), round (box.max.x - box.min.x),
                              round (box.max.y - box.min.y) };
}
