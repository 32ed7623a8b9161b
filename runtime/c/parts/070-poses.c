/* Poses */

typedef struct
{
  double value[CHANNEL_COUNT], slope[Z + 1];
  int faces, has_clip; /* whether it has curves on those channels */
} Channels;

static HOT Curve
read_played_curve (const unsigned char *bytes, const Actor *actor, const Copy *copy, uint32_t index)
{
  return read_curve (bytes + actor->curves.offset +
                     read_u32 (bytes, copy->curves.offset, index) * sizeof (Curve));
}

/* `time` counts from the copy's start. */
static void
sample_channels (const unsigned char *bytes, const Actor *actor, const Copy *copy, double time, Channels *sum)
{
  static const Channels rest = { { 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 0, 0, 0 }, { 0, 0, 0, 0 }, 0, 0 };
  int waiting = !(time + BREAK_SLACK >= 0);

  *sum = rest;
  for (uint32_t i = 0; i < copy->curves.count; i++)
    {
      Curve curve = read_played_curve (bytes, actor, copy, i);
      Spot spot =
          find_spot (bytes, &curve, (waiting ? 0 : time) + (curve.channel == WIGGLE ? copy->phase : 0));
      int moving = !waiting && !spot.held;
      double value[2];

      if (curve_width (&curve) == 2)
        {
          evaluate (bytes, &curve, spot, 2, value);
          for (size_t axis = 0; axis < 2; axis++)
            {
              sum->value[X + axis] += value[axis];
              sum->slope[X + axis] += moving ? evaluate_slope (bytes, &curve, spot, 2, axis) : 0;
            }
          continue;
        }
      evaluate (bytes, &curve, spot, 1, value);
      if (curve.channel >= SCALE_X && curve.channel <= ZOOM)
        sum->value[curve.channel] *= value[0];
      else
        sum->value[curve.channel] += value[0];
      if (curve.channel <= Z && moving)
        sum->slope[curve.channel] += evaluate_slope (bytes, &curve, spot, 1, 0);
      sum->faces |= curve.channel == FACING;
      sum->has_clip |= curve.channel == CLIP;
    }
}

/* A mirror image is a turn and a flip. An actor that faces along its path keeps pointing the way it goes and
 * flips top to bottom; any other stays upright and flips left to right. */
static void
mirror_sprite (Channels *sum)
{
  sum->value[ROTATION] *= -1;
  sum->value[sum->faces ? SCALE_Y : SCALE_X] *= -1;
  if (sum->faces)
    sum->value[FACING] = 180 - sum->value[FACING];
}

static void
place_copy (const Copy *copy, Channels *sum)
{
  if (copy->mirrored)
    {
      sum->value[X] *= -1;
      sum->slope[X] *= -1;
      mirror_sprite (sum);
    }
  sum->value[X] += copy->x;
  sum->value[Y] += copy->y;
}

static void
place_channels (const SwoopPlacement *placement, const Actor *actor, Channels *sum)
{
  double scale = placement_scale (placement), *value = sum->value, *slope = sum->slope;

  place_points (placement, actor->first_x, actor->first_y, &value[X], &value[Y], 1);
  place_vectors (placement, &slope[X], &slope[Y], 1);
  value[Z] *= scale;
  slope[Z] *= scale;
  value[SCALE_X] *= scale;
  value[SCALE_Y] *= scale;
  if (placement->mirror)
    mirror_sprite (sum);
  value[FACING] += placement->rotation;
}

static int
whole_part (double value)
{
  return value < 0 ? 0 : value < INT_MAX - 1 ? (int) (value + 1e-6) : INT_MAX;
}

static void
pick_frame (const SwoopMotion *motion, const Actor *actor, const Channels *sum, SwoopPose *pose)
{
  int index = whole_part (sum->value[CLIP]);
  Clip clip;

  pose->clip = NULL;
  pose->frame = pose->sheet_frame = whole_part (sum->value[FRAME]);
  if (!sum->has_clip || sum->value[CLIP] < 0 || index >= (int) actor->clips.count)
    return;
  READ (motion->bytes, actor->clips.offset, index, clip);
  pose->clip = read_string (motion, clip.name);
  pose->frame %= (int) clip.frames.count;
  pose->sheet_frame = (int) read_u32 (motion->bytes, clip.frames.offset, (size_t) pose->frame);
}

/* `time` counts from the copy's start. */
static int
is_visible (const Actor *actor, double time)
{
  return !(actor->appears && time + BREAK_SLACK < 0) &&
         !(actor->vanishes && time - BREAK_SLACK > actor->intro + actor->cycle);
}

SwoopResult
swoop_motion_copy_pose (const SwoopMotion *motion, int actor, int copy, double time,
                        const SwoopPlacement *placement, SwoopPose *pose)
{
  Actor owner;
  Copy record;
  Channels sum;

  if (!read_actor (motion, actor, &owner) || !read_copy (motion, &owner, copy, &record))
    {
      memset (pose, 0, sizeof *pose);
      return SWOOP_NO_SUCH_ITEM;
    }
  time -= record.start;
  sample_channels (motion->bytes, &owner, &record, time, &sum);
  place_copy (&record, &sum);
  if (placement != NULL)
    place_channels (placement, &owner, &sum);

  pose->x = sum.value[X];
  pose->y = sum.value[Y];
  pose->z = sum.value[Z];
  pose->rotation = wrap_angle (sum.value[FACING]) + sum.value[ROTATION];
  pose->scale_x = sum.value[SCALE_X];
  pose->scale_y = sum.value[SCALE_Y];
  pose->opacity = sum.value[OPACITY] < 0 ? 0 : sum.value[OPACITY] < 1 ? sum.value[OPACITY] : 1;
  pose->zoom = sum.value[ZOOM];
  pose->distance = sum.value[DISTANCE];
  pose->velocity_x = sum.slope[X];
  pose->velocity_y = sum.slope[Y];
  pose->velocity_z = sum.slope[Z];
  pose->visible = is_visible (&owner, time);
  pose->jumped = 0;
  pick_frame (motion, &owner, &sum, pose);
  return SWOOP_OK;
}

SwoopResult
swoop_motion_pose (const SwoopMotion *motion, int actor, double time, const SwoopPlacement *placement,
                   SwoopPose *pose)
{
  return swoop_motion_copy_pose (motion, actor, 0, time, placement, pose);
}

/* Adds `sign` times a copy's curves on one channel to `x`, and their second axes to `y`. Returns whether it
 * has any. */
static int
add_channel (const unsigned char *bytes, const Actor *actor, const Copy *copy, uint32_t channel, double sign,
             const double *times, size_t count, double *x, double *y)
{
  double start = copy->start, phase = channel == WIGGLE ? copy->phase : 0;
  int found = 0;

  for (uint32_t k = 0; k < copy->curves.count; k++)
    {
      Curve curve = read_played_curve (bytes, actor, copy, k);

      found |= curve.channel == channel;
      for (size_t i = 0; i < count && curve.channel == channel; i++)
        {
          Spot spot =
              find_spot (bytes, &curve, (times[i] - start + BREAK_SLACK >= 0 ? times[i] - start : 0) + phase);
          double value[2];

          if (y == NULL)
            evaluate (bytes, &curve, spot, 1, value);
          else
            {
              evaluate (bytes, &curve, spot, 2, value);
              y[i] += value[1];
            }
          x[i] += sign * value[0];
        }
    }
  return found;
}

static void
fill (double *numbers, size_t count, double value)
{
  for (size_t i = 0; numbers != NULL && i < count; i++)
    numbers[i] = value;
}

static SwoopResult
fail_points (size_t count, double *x, double *y, double *angles)
{
  fill (x, count, 0);
  fill (y, count, 0);
  fill (angles, count, 0);
  return SWOOP_NO_SUCH_ITEM;
}

SwoopResult
swoop_motion_copy_points (const SwoopMotion *motion, int actor, int copy, const double *times, size_t count,
                          const SwoopPlacement *placement, double *x, double *y, double *rotations)
{
  const unsigned char *bytes = motion->bytes;
  double side;
  Actor owner;
  Copy record;

  if (!read_actor (motion, actor, &owner) || !read_copy (motion, &owner, copy, &record))
    return fail_points (count, x, y, rotations);
  side = record.mirrored ? -1 : 1;
  fill (x, count, record.x);
  fill (y, count, record.y);
  add_channel (bytes, &owner, &record, POSITION, side, times, count, x, y);
  add_channel (bytes, &owner, &record, WIGGLE, side, times, count, x, y);
  add_channel (bytes, &owner, &record, X, side, times, count, x, NULL);
  add_channel (bytes, &owner, &record, Y, 1, times, count, y, NULL);
  if (placement != NULL)
    place_points (placement, owner.first_x, owner.first_y, x, y, count);
  if (rotations != NULL)
    {
      double turn = placement != NULL ? placement->rotation : 0;

      side *= placement != NULL && placement->mirror ? -1 : 1;
      fill (rotations, count, 0);
      if (add_channel (bytes, &owner, &record, FACING, side, times, count, rotations, NULL) && side < 0)
        turn += 180;
      for (size_t i = 0; i < count; i++)
        rotations[i] = wrap_angle (rotations[i] + turn);
      add_channel (bytes, &owner, &record, ROTATION, side, times, count, rotations, NULL);
    }
  return SWOOP_OK;
}
