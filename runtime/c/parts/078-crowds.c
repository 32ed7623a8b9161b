/* One copy at many times */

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

/* A copy with details is more than the sum of its curves. */
static SwoopResult
pose_points (const SwoopMotion *motion, int actor, int copy, const double *times, size_t count,
             const SwoopPlacement *placement, double *x, double *y, double *rotations)
{
  SwoopResult result = SWOOP_OK;

  for (size_t i = 0; i < count; i++)
    {
      SwoopPose pose;

      if (swoop_motion_copy_pose (motion, actor, copy, times[i], placement, &pose) != SWOOP_OK)
        result = SWOOP_TOO_TANGLED;
      x[i] = pose.x;
      y[i] = pose.y;
      if (rotations != NULL)
        rotations[i] = pose.rotation;
    }
  return result;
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
  if (read_level (motion, actor) > 0)
    return pose_points (motion, actor, copy, times, count, placement, x, y, rotations);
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
        rotations[i] = wrap_facing (rotations[i] + turn);
      add_channel (bytes, &owner, &record, ROTATION, side, times, count, rotations, NULL);
    }
  return SWOOP_OK;
}
