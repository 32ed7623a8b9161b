/* Filling a pose in, straight from its curves */

#define CHANNEL_BIT(channel) (1U << (channel))

/* The parts of a pose that change again before it is finished. The rest add up in the pose itself. */
typedef struct
{
  Point at;
  double facing, clip, frame;
  uint32_t channels; /* a bit for each that has a curve */
  int is_turned;     /* whether the facing is more than its curves, and so may well be out of range */
} Tally;

/* With no curves yet. */
static HOT Tally
begin_pose (int actor, int copy, SwoopPose *pose)
{
  Tally tally = { { 0, 0, 0, 0 }, 0, 0, 0, 0, 0 };

  pose->z = pose->rotation = pose->distance = pose->velocity_z = 0;
  pose->scale_x = pose->scale_y = pose->opacity = pose->zoom = 1;
  pose->tint_r = pose->tint_g = pose->tint_b = 1;
  pose->clip = NULL;
  pose->frame = pose->sheet_frame = pose->jumped = pose->move = 0;
  pose->actor = actor;
  pose->copy = copy;
  return tally;
}

/* A piece with two axes, `u` into it. */
static HOT void
tally_position (const unsigned char *piece, double u, int moving, Tally *tally)
{
  double value[2], slope[2] = { 0, 0 };

  evaluate_piece (piece, u, 2, value);
  if (moving)
    evaluate_slopes (piece, u, 2, slope);
  tally->at.x += value[0];
  tally->at.y += value[1];
  tally->at.vx += slope[0];
  tally->at.vy += slope[1];
}

/* A piece with one. */
static HOT void
tally_channel (uint32_t channel, const unsigned char *piece, double u, int moving, Tally *tally,
               SwoopPose *pose)
{
  double value, slope = 0;

  evaluate_piece (piece, u, 1, &value);
  /* The commonest two are spared the switch. */
  if (channel == DISTANCE)
    {
      pose->distance += value;
      return;
    }
  if (channel == FACING)
    {
      tally->facing += value;
      return;
    }
  if (channel <= Z && moving)
    evaluate_slopes (piece, u, 1, &slope);
  switch (channel)
    {
    case X:
      tally->at.x += value;
      tally->at.vx += slope;
      break;
    case Y:
      tally->at.y += value;
      tally->at.vy += slope;
      break;
    case Z:
      pose->z += value;
      pose->velocity_z += slope;
      break;
    case ROTATION:
      pose->rotation += value;
      break;
    case SCALE_X:
      pose->scale_x *= value;
      break;
    case SCALE_Y:
      pose->scale_y *= value;
      break;
    case OPACITY:
      pose->opacity *= value;
      break;
    case ZOOM:
      pose->zoom *= value;
      break;
    case CLIP:
      tally->clip += value;
      break;
    default:
      tally->frame += value;
    }
}

/* As mirror_sprite(). */
static HOT void
mirror_tally (Tally *tally, SwoopPose *pose)
{
  pose->rotation = -pose->rotation;
  if (tally->channels & CHANNEL_BIT (FACING))
    {
      pose->scale_y = -pose->scale_y;
      tally->facing = 180 - tally->facing;
      tally->is_turned = 1;
    }
  else
    pose->scale_x = -pose->scale_x;
}

/* As place_copy(). */
static HOT void
arrange_tally (const Copy *copy, Tally *tally, SwoopPose *pose)
{
  if (copy->mirrored)
    {
      tally->at.x = -tally->at.x;
      tally->at.vx = -tally->at.vx;
      mirror_tally (tally, pose);
    }
  tally->at.x += copy->x;
  tally->at.y += copy->y;
}

static HOT void
place_tally (const Placing *placing, Tally *tally, SwoopPose *pose)
{
  Point *at = &tally->at;

  at->x -= placing->anchor_x;
  at->y -= placing->anchor_y;
  place_vector (placing, &at->x, &at->y);
  place_vector (placing, &at->vx, &at->vy);
  at->x += placing->x;
  at->y += placing->y;
  pose->z *= placing->scale;
  pose->velocity_z *= placing->scale;
  pose->scale_x *= placing->scale;
  pose->scale_y *= placing->scale;
  if (placing->mirror)
    mirror_tally (tally, pose);
  tally->facing += placing->rotation;
  tally->is_turned = 1;
}

static HOT void
finish_pose (const SwoopMotion *motion, Table clips, const Tally *tally, SwoopPose *pose)
{
  pose->x = tally->at.x;
  pose->y = tally->at.y;
  pose->velocity_x = tally->at.vx;
  pose->velocity_y = tally->at.vy;
  pose->rotation += tally->is_turned ? wrap_facing (tally->facing) : wrap_angle (tally->facing);
  if (tally->channels & CHANNEL_BIT (OPACITY))
    pose->opacity = clamp_share (pose->opacity);
  if (tally->channels & (CHANNEL_BIT (CLIP) | CHANNEL_BIT (FRAME)))
    pick_frame (motion, clips, tally->channels & CHANNEL_BIT (CLIP) ? tally->clip : -1, tally->frame, pose);
}
