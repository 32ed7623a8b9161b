#include "model/edits/swoop-follow-bounds.h"

#include "model/preview/swoop-actor-space.h"
#include "model/preview/swoop-backdrop-painter.h"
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

static SwoopBox
surround_places (const SwoopPreviewActor *follower)
{
  SwoopBox box = SWOOP_BOX_EMPTY;

  for (guint i = 0; i <= SAMPLES && follower->problem == NULL; i++)
    box = add_place (box, follower, follower->preview->duration * i / SAMPLES);
  return swoop_box_is_empty (box) ? box : swoop_box_grow (box, MARGIN);
}

/* Empty unless the follower is a camera on the stage, and the backdrop is large enough to fill its view. */
static SwoopBox
find_level (const SwoopPreviewActor *follower)
{
  const SwoopPreview *preview = follower->preview;
  SwoopBox area = swoop_backdrop_get_area (&preview->scene->stage.backdrop, preview->backdrop);
  SwoopVec view;

  if (!swoop_actor_is_camera (follower->actor) || follower->actor->parent.actor_id != 0 ||
      follower->problem != NULL || swoop_box_is_empty (area))
    return SWOOP_BOX_EMPTY;
  view = swoop_camera_shot (follower, 0).size;
  return swoop_box_size (area).x >= view.x && swoop_box_size (area).y >= view.y ? area : SWOOP_BOX_EMPTY;
}

SwoopFollowBounds
swoop_suggest_follow_bounds (const SwoopPreviewActor *follower)
{
  const SwoopStage *stage = &follower->preview->scene->stage;
  SwoopBox box = find_level (follower);

  if (swoop_box_is_empty (box))
    box = surround_places (follower);
  if (swoop_box_is_empty (box))
    return (SwoopFollowBounds){ 0, 0, stage->width, stage->height };
  return (SwoopFollowBounds){ round (box.min.x), round (box.min.y), round (box.max.x - box.min.x),
                              round (box.max.y - box.min.y) };
}
