#include "widgets/painting/swoop-trail-space.h"

#include "model/preview/swoop-actor-space.h"

static gboolean
rides_on (const SwoopPreviewActor *rider, const SwoopPreviewActor *camera)
{
  if (rider->actor->is_template)
    return FALSE;
  while ((rider = swoop_preview_find_parent (rider)) != NULL)
    if (rider == camera)
      return TRUE;
  return FALSE;
}

SwoopTrailSpace
swoop_find_trail_space (SwoopEditor *editor, const SwoopPreviewActor *previewed)
{
  double time = swoop_editor_get_time (editor);
  const SwoopPreviewActor *camera = NULL;

  if (swoop_editor_shows (editor, SWOOP_VIEW_CAMERA) && previewed->actor->parent.actor_id != 0)
    camera = swoop_preview_find_camera (previewed->preview, time);
  if (camera == NULL || !rides_on (previewed, camera))
    return (SwoopTrailSpace){ NULL };
  return (SwoopTrailSpace){ camera, swoop_camera_shot (camera, time) };
}

SwoopVec
swoop_trail_point (const SwoopTrailSpace *space, const SwoopPose *pose, double time)
{
  SwoopVec point = swoop_vec (pose->x, pose->y);
  SwoopShot shot;

  if (space->camera == NULL)
    return point;
  shot = swoop_camera_shot (space->camera, time);
  point = swoop_vec_rotate (swoop_vec_sub (point, shot.centre), -shot.rotation);
  return swoop_shot_point (&space->shown, 2 * point.x / shot.size.x, 2 * point.y / shot.size.y);
}
