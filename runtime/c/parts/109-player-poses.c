/* A player's poses */

/* NULL if it changes nothing, which saves the work. */
static const SwoopPlacement *
get_placement (const SwoopPlayer *player)
{
  const SwoopPlacement *placement = &player->placement;
  int is_plain = placement->x == 0 && placement->y == 0 && placement->rotation == 0 &&
                 placement_scale (placement) == 1 && !placement->mirror &&
                 placement->anchor == SWOOP_ANCHOR_ORIGIN;

  return is_plain ? NULL : placement;
}

static int
is_plain_actor (const SwoopPlayer *player, int actor)
{
  return read_level (player->motion, actor) == 0 &&
         !(holds_orders (player) &&
           (has_notes (player, NOTE_CALL, actor) || has_notes (player, NOTE_STOP, actor)));
}

/* A game may seek, then advance, and only then draw. */
static int
has_just_sought (const SwoopPlayer *player)
{
  return player->steps < 2;
}

static SwoopResult
get_present_plain_pose (const SwoopPlayer *player, int actor, int copy, SwoopPose *pose)
{
  SwoopResult result =
      swoop_motion_copy_pose (player->motion, actor, copy, player->time, get_placement (player), pose);

  if (result == SWOOP_OK)
    pose->jumped = has_just_sought (player) ||
                   has_own_jump (player->motion, actor, copy, player->step_from, player->time);
  return result;
}

static void
get_present_pose (Posing *posing, const Figure *figure, SwoopPose *pose)
{
  const SwoopPlayer *player = posing->player;
  Sighting now;
  State state;

  posing->reads = 0;
  pose_figure (posing, figure, player->time, WANT_POSE, &state);
  now = make_sighting (player->time, &state);
  write_state (posing->motion, figure, get_placement (player), &state, pose);
  pose->jumped = has_just_sought (player) || has_jumped (posing, figure, player->step_from, &now);
}

static Posing
begin_present_posing (const SwoopPlayer *player, SwoopScratch *scratch, int scratch_count)
{
  Posing posing = begin_posing (player->motion, player, scratch, scratch_count);

  posing.present = player->time;
  return posing;
}

static APART SwoopResult
get_present_detailed_pose (const SwoopPlayer *player, int actor, int copy, SwoopPose *pose)
{
  SwoopScratch scratch[OWN_SCRATCH];
  Posing posing = begin_present_posing (player, scratch, OWN_SCRATCH);
  Figure figure;

  if (!read_figure (player->motion, actor, copy, &figure))
    return fail_pose (pose);
  get_present_pose (&posing, &figure, pose);
  return posing.tangled ? SWOOP_TOO_TANGLED : SWOOP_OK;
}

SwoopResult
swoop_player_pose (const SwoopPlayer *player, int actor, int copy, SwoopPose *pose)
{
  if (is_plain_actor (player, actor))
    return get_present_plain_pose (player, actor, copy, pose);
  return get_present_detailed_pose (player, actor, copy, pose);
}

SwoopResult
swoop_player_pose_at (const SwoopPlayer *player, int actor, int copy, double time, SwoopPose *pose)
{
  if (is_plain_actor (player, actor))
    return swoop_motion_copy_pose (player->motion, actor, copy, time, get_placement (player), pose);
  return get_detailed_pose (player->motion, player, actor, copy, time, get_placement (player), pose);
}
