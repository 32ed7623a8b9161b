#include "model/preview/swoop-shot.h"

const SwoopPreviewActor *
swoop_preview_find_camera (const SwoopPreview *preview, double time)
{
  SwoopCameraChoice choice = swoop_camera_choice (time);

  for (guint i = 0; i < swoop_preview_count_played (preview); i++)
    {
      const SwoopPreviewActor *previewed = swoop_preview_actor (preview, i);

      if (previewed->problem == NULL)
        swoop_camera_choice_offer (&choice, i, previewed->actor, previewed->end);
    }
  return choice.actor < 0 ? NULL : swoop_preview_actor (preview, (guint) choice.actor);
}

SwoopShot
swoop_camera_shot (const SwoopPreviewActor *camera, double time)
{
  SwoopPose pose = swoop_preview_actor_pose (camera, time);
  const SwoopTrackInfo *info = &swoop_track_infos[SWOOP_TRACK_ZOOM];

  return (SwoopShot){ swoop_vec (pose.x, pose.y),
                      swoop_vec_scale (camera->actor->look.camera.size,
                                       1 / CLAMP (pose.zoom, info->min, info->max)),
                      pose.rotation };
}

SwoopShot
swoop_preview_shot (const SwoopPreview *preview, double time)
{
  const SwoopPreviewActor *camera = swoop_preview_find_camera (preview, time);
  SwoopVec stage = swoop_vec (preview->scene->stage.width, preview->scene->stage.height);

  return camera ? swoop_camera_shot (camera, time) : (SwoopShot){ swoop_vec_scale (stage, 0.5), stage, 0 };
}

static double
fit (SwoopVec size, SwoopVec within)
{
  return fmin (within.x / size.x, within.y / size.y);
}

SwoopFraming
swoop_preview_framing (const SwoopPreview *preview, double time, SwoopVec size)
{
  SwoopShot shot = swoop_preview_shot (preview, time);
  SwoopVec screen = swoop_vec (preview->scene->stage.width, preview->scene->stage.height);
  double scale = fit (screen, size) * fit (shot.size, screen);
  SwoopVec bars =
      swoop_vec (round ((size.x - shot.size.x * scale) / 2), round ((size.y - shot.size.y * scale) / 2));
  SwoopFraming framing = { .picture = { bars, swoop_vec_sub (size, bars) }, .scale = scale };

  cairo_matrix_init_translate (&framing.matrix, size.x / 2, size.y / 2);
  cairo_matrix_scale (&framing.matrix, scale, scale);
  cairo_matrix_rotate (&framing.matrix, -swoop_radians (shot.rotation));
  cairo_matrix_translate (&framing.matrix, -shot.centre.x, -shot.centre.y);
  return framing;
}

SwoopVec
swoop_shot_point (const SwoopShot *shot, double x, double y)
{
  return swoop_vec_add (
      shot->centre,
      swoop_vec_rotate (swoop_vec (x * shot->size.x / 2, y * shot->size.y / 2), shot->rotation));
}

SwoopVec
swoop_shot_corner (const SwoopShot *shot, guint corner)
{
  corner %= 4;
  return swoop_shot_point (shot, corner == 1 || corner == 2 ? 1 : -1, corner < 2 ? -1 : 1);
}

double
swoop_shot_edge_distance (const SwoopShot *shot, SwoopVec point)
{
  SwoopVec own = swoop_vec_rotate (swoop_vec_sub (point, shot->centre), -shot->rotation);
  SwoopVec beyond = swoop_vec (fabs (own.x) - shot->size.x / 2, fabs (own.y) - shot->size.y / 2);

  return beyond.x > 0 && beyond.y > 0 ? swoop_vec_length (beyond) : fabs (fmax (beyond.x, beyond.y));
}
