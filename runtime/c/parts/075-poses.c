/* Poses as a game gets them */

/* NaN comes before all else. */
static double
make_finite_time (double time)
{
  return isnan (time) ? -MAX_VALUE : make_sane (time);
}

static void
write_state (const SwoopMotion *motion, const Figure *figure, const SwoopPlacement *placement,
             const State *state, SwoopPose *pose)
{
  const Channels *sum = &state->sum;
  Tally tally = begin_pose (figure->actor, figure->copy, pose);

  tally.at = get_point (sum);
  tally.facing = sum->value[FACING];
  tally.is_turned = 1;
  tally.clip = sum->value[CLIP];
  tally.frame = sum->value[FRAME];
  tally.channels = CHANNEL_BIT (OPACITY) | CHANNEL_BIT (FRAME);
  tally.channels |= sum->faces ? CHANNEL_BIT (FACING) : 0;
  tally.channels |= sum->has_clip ? CHANNEL_BIT (CLIP) : 0;
  pose->z = sum->value[Z];
  pose->velocity_z = sum->slope[Z];
  pose->rotation = sum->value[ROTATION];
  pose->scale_x = sum->value[SCALE_X];
  pose->scale_y = sum->value[SCALE_Y];
  pose->opacity = sum->value[OPACITY];
  pose->zoom = sum->value[ZOOM];
  pose->distance = sum->value[DISTANCE];
  if (placement != NULL)
    {
      Placing placing = begin_placing (placement, figure->own.first_x, figure->own.first_y);

      place_tally (&placing, &tally, pose);
    }
  finish_pose (motion, state->clips, &tally, pose);
  pose->visible = state->visible;
  pose->move = state->move;
  pose->progress = state->progress;
  pose->tint_r = state->tint[0];
  pose->tint_g = state->tint[1];
  pose->tint_b = state->tint[2];
}

/* `player` may be NULL. */
static APART SwoopResult
get_detailed_pose (const SwoopMotion *motion, const SwoopPlayer *player, int actor, int copy, double time,
                   const SwoopPlacement *placement, SwoopPose *pose)
{
  SwoopScratch scratch[OWN_SCRATCH];
  Posing posing = begin_posing (motion, player, scratch, OWN_SCRATCH);
  Figure figure;
  State state;

  if (!read_figure (motion, actor, copy, &figure))
    return fail_pose (pose);
  pose_figure (&posing, &figure, make_finite_time (time), WANT_POSE, &state);
  write_state (motion, &figure, placement, &state, pose);
  return posing.tangled ? SWOOP_TOO_TANGLED : SWOOP_OK;
}

SwoopResult
swoop_motion_copy_pose (const SwoopMotion *motion, int actor, int copy, double time,
                        const SwoopPlacement *placement, SwoopPose *pose)
{
  if (read_level (motion, actor) > 0)
    return get_detailed_pose (motion, NULL, actor, copy, time, placement, pose);
  if (placement == NULL && get_usual_pose (motion, actor, copy, time, pose))
    return SWOOP_OK;
  return get_plain_pose (motion, actor, copy, time, placement, pose);
}

SwoopResult
swoop_motion_pose (const SwoopMotion *motion, int actor, double time, const SwoopPlacement *placement,
                   SwoopPose *pose)
{
  return swoop_motion_copy_pose (motion, actor, 0, time, placement, pose);
}
