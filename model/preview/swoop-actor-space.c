#include "model/preview/swoop-actor-space.h"

#include "model/preview/swoop-camera-choice.h"
#include "model/preview/swoop-preview-moves.h"

#define LEAST_ZOOM 1e-9

const SwoopPreviewActor *
swoop_preview_find_parent (const SwoopPreviewActor *previewed)
{
  guint32 id = previewed->actor->parent.actor_id;

  return id != 0 ? swoop_preview_find (previewed->preview, id) : NULL;
}

/* NULL unless it has a pose. */
static const SwoopPreviewActor *
find_playing (const SwoopPreview *preview, guint32 id)
{
  const SwoopPreviewActor *previewed = id != 0 ? swoop_preview_find (preview, id) : NULL;

  return previewed != NULL && previewed->problem == NULL ? previewed : NULL;
}

/* Whether a mirror has left it facing the other way and upside down, rather than with its sides swapped. */
static gboolean
is_over (const SwoopPreviewActor *previewed)
{
  gboolean over = FALSE;

  while (previewed != NULL)
    {
      const SwoopActor *actor = previewed->actor;

      over ^= actor->mirrored && actor->orient == SWOOP_ORIENT_PATH && previewed->path != NULL;
      previewed =
          actor->parent.inherit & SWOOP_INHERIT_ROTATION ? swoop_preview_find_parent (previewed) : NULL;
    }
  return over;
}

/* By the table under "Parents" in docs/motion-details.md. */
static SwoopVec
get_scales (const SwoopPreviewActor *parent, const SwoopPose *pose, SwoopInherit inherit)
{
  gboolean turns = (inherit & SWOOP_INHERIT_ROTATION) != 0;

  if (inherit & SWOOP_INHERIT_SCALE)
    return swoop_vec_scale (swoop_vec (pose->scale_x, pose->scale_y), !turns && is_over (parent) ? -1 : 1);
  if (turns)
    return swoop_vec (pose->scale_x < 0 ? -1 : 1, pose->scale_y < 0 ? -1 : 1);
  return swoop_vec (pose->scale_x * pose->scale_y < 0 ? -1 : 1, 1);
}

SwoopSpace
swoop_preview_parent_space (const SwoopPreview *preview, const SwoopParent *parent, double scene_time)
{
  const SwoopPreviewActor *previewed = find_playing (preview, parent->actor_id);
  SwoopSpace space = { .centred = TRUE };
  SwoopPose pose;
  SwoopVec scales;

  if (previewed == NULL)
    return swoop_stage_space;
  pose = swoop_preview_actor_pose (previewed, scene_time - parent->delay);
  cairo_matrix_init_translate (&space.matrix, pose.x, pose.y);
  if (parent->inherit & SWOOP_INHERIT_ROTATION)
    cairo_matrix_rotate (&space.matrix, swoop_radians (pose.rotation));
  scales = get_scales (previewed, &pose, parent->inherit);
  if (swoop_actor_is_camera (previewed->actor))
    scales = swoop_vec_scale (scales, 1 / fmax (pose.zoom, LEAST_ZOOM));
  cairo_matrix_scale (&space.matrix, scales.x, scales.y);
  return space;
}

/* A move has its owner's. */
static guint32
get_leader_id (const SwoopPreviewActor *previewed)
{
  return swoop_preview_move_get_owner (previewed)->actor->follow.actor_id;
}

static guint32
get_parent_id (const SwoopActor *actor)
{
  return actor->is_template ? 0 : actor->parent.actor_id;
}

gboolean
swoop_preview_actor_has_space (const SwoopPreviewActor *previewed)
{
  return get_parent_id (previewed->actor) != 0 || get_leader_id (previewed) != 0 ||
         previewed->actor->from_here;
}

static void
centre_on_leader (SwoopSpace *space, const SwoopPreviewActor *leader, double scene_time)
{
  SwoopPose pose = swoop_preview_actor_pose (leader, scene_time);

  space->matrix.x0 = pose.x;
  space->matrix.y0 = pose.y;
  space->centred = TRUE;
}

SwoopSpace
swoop_preview_actor_space (const SwoopPreviewActor *previewed, double scene_time)
{
  const SwoopActor *actor = previewed->actor;
  const SwoopPreviewActor *leader = find_playing (previewed->preview, get_leader_id (previewed));
  SwoopSpace space = swoop_stage_space;

  if (get_parent_id (actor) != 0)
    space = swoop_preview_parent_space (previewed->preview, &actor->parent, scene_time);
  if (leader != NULL)
    centre_on_leader (&space, leader, scene_time);
  if (actor->from_here && !swoop_vec_is_zero (actor->shift))
    {
      cairo_matrix_translate (&space.matrix, actor->shift.x, actor->shift.y);
      space.centred = FALSE;
    }
  return space;
}
