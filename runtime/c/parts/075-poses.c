/* Poses as a game gets them */

static SwoopResult
fail_pose (SwoopPose *pose)
{
  memset (pose, 0, sizeof *pose);
  return SWOOP_NO_SUCH_ITEM;
}

/* For a copy that is only its curves. */
static HOT SwoopResult
get_plain_pose (const SwoopMotion *motion, int actor, int copy, double time, const SwoopPlacement *placement,
                SwoopPose *pose)
{
  Actor owner;
  Copy record;
  Channels sum;

  if (!read_actor (motion, actor, &owner) || !read_copy (motion, &owner, copy, &record))
    return fail_pose (pose);
  time -= record.start;
  sample_channels (motion->bytes, &owner, &record, time, time, WANT_POSE, &sum);
  place_copy (&record, &sum);
  if (placement != NULL)
    place_channels (placement, owner.first_x, owner.first_y, &sum);
  write_channels (motion, owner.clips, &sum, pose);
  pose->visible = is_visible (&owner, time);
  pose->actor = actor;
  pose->copy = copy;
  pose->move = 0;
  pose->progress = find_progress (&owner, time);
  pose->tint_r = pose->tint_g = pose->tint_b = 1;
  return SWOOP_OK;
}

/* NaN comes before all else. */
static double
make_finite_time (double time)
{
  return isnan (time) ? -MAX_VALUE : make_sane (time);
}

/* Places `state`, and so changes it. */
static void
write_state (const SwoopMotion *motion, const Figure *figure, const SwoopPlacement *placement, State *state,
             SwoopPose *pose)
{
  if (placement != NULL)
    place_channels (placement, figure->own.first_x, figure->own.first_y, &state->sum);
  write_channels (motion, state->clips, &state->sum, pose);
  pose->visible = state->visible;
  pose->actor = figure->actor;
  pose->copy = figure->copy;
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
  return get_plain_pose (motion, actor, copy, time, placement, pose);
}

SwoopResult
swoop_motion_pose (const SwoopMotion *motion, int actor, double time, const SwoopPlacement *placement,
                   SwoopPose *pose)
{
  return swoop_motion_copy_pose (motion, actor, 0, time, placement, pose);
}
