/* All of a player's poses at once */

int
swoop_player_count_poses (const SwoopPlayer *player)
{
  const SwoopMotion *motion = player->motion;
  int count = 0;
  Actor actor;

  for (int i = 0; read_actor (motion, pick_actor (motion, player->actor, i), &actor); i++)
    count += (int) actor.copies.count;
  return count;
}

/* A troop rules jumps out only in a step forwards, and for riders only in a short one. */
static int
suits_step (const SwoopPlayer *player, int rides)
{
  double span = player->time - player->step_from;

  if (!is_sane (player->time))
    return 0;
  return has_just_sought (player) || (span >= 0 && (span <= SHORT_STEP || !rides));
}

static int
has_orders (const SwoopPlayer *player, int actor, int copy)
{
  return find_first_note (player, NOTE_CALL, actor, copy) != NULL || find_stop (player, actor, copy) != NULL;
}

/* Works out again those that a troop could not give. */
static void
mend_poses (Posing *posing, Figure *figure, int count, SwoopPose *poses)
{
  int may_have_orders = holds_orders (posing->player);

  for (int copy = 0; copy < count; copy++)
    if (poses[copy].jumped == UNSURE || (may_have_orders && has_orders (posing->player, figure->actor, copy)))
      {
        pick_copy (posing->motion, copy, figure);
        get_present_pose (posing, figure, &poses[copy]);
      }
}

static void
get_troop_poses (Posing *posing, Figure *figure, int count, SwoopPose *poses)
{
  const SwoopPlayer *player = posing->player;
  const SwoopPlacement *placement = get_placement (player);
  double span = has_just_sought (player) ? -HUGE_VAL : player->time - player->step_from + STEP_MARGIN;
  Placing placing;
  Troop troop;

  if (placement != NULL)
    placing = begin_placing (placement, figure->own.first_x, figure->own.first_y);
  begin_troop (&figure->own, player->time, span, placement != NULL ? &placing : NULL, &troop);
  set_cursors (posing->motion->bytes, &figure->own, 0, &troop);
  if (figure->detail.rules.parent.link.actor != 0)
    pose_riders (posing, figure, &troop, count, poses);
  else
    pose_free_copies (posing->motion, figure, &troop, count, poses);
  if (troop.has_unsure || holds_orders (player))
    mend_poses (posing, figure, count, poses);
}

/* A troop saves a plain actor nothing if it has one copy, or if each has curves of its own. */
static int
has_like_copies (const SwoopMotion *motion, const Actor *actor)
{
  Copy first, second;

  return read_copy (motion, actor, 1, &second) && read_copy (motion, actor, 0, &first) &&
         is_same_list (motion->bytes, read_curve_list (motion->bytes, first.curves), second.curves);
}

/* The first `count` copies of an actor, whose record is `own`. */
static void
get_actor_poses (Posing *posing, int actor, const Actor *own, int count, SwoopPose *poses)
{
  Figure figure;

  if (is_plain_actor (posing->player, actor) &&
      (!has_like_copies (posing->motion, own) || !suits_step (posing->player, 0)))
    for (int copy = 0; copy < count; copy++)
      get_present_plain_pose (posing->player, actor, copy, &poses[copy]);
  else if (!read_figure (posing->motion, actor, 0, &figure))
    return;
  else if (is_troop (&figure.detail) &&
           suits_step (posing->player, figure.detail.rules.parent.link.actor != 0))
    get_troop_poses (posing, &figure, count, poses);
  else
    for (int copy = 0; copy < count && pick_copy (posing->motion, copy, &figure); copy++)
      get_present_pose (posing, &figure, &poses[copy]);
}

SwoopResult
swoop_player_poses (const SwoopPlayer *player, SwoopPose *poses, int capacity, SwoopScratch *scratch,
                    int scratch_count)
{
  const SwoopMotion *motion = player->motion;
  SwoopScratch own[OWN_SCRATCH];
  Posing posing = scratch != NULL && scratch_count > OWN_SCRATCH
                      ? begin_present_posing (player, scratch, scratch_count)
                      : begin_present_posing (player, own, OWN_SCRATCH);
  int done = 0;
  Actor actor;

  for (int i = 0; read_actor (motion, pick_actor (motion, player->actor, i), &actor); i++)
    {
      int count = (int) actor.copies.count, room = capacity - done;

      if (room > 0)
        get_actor_poses (&posing, pick_actor (motion, player->actor, i), &actor, count < room ? count : room,
                         &poses[done]);
      if (count > room)
        return SWOOP_NO_ROOM;
      done += count;
    }
  return posing.tangled ? SWOOP_TOO_TANGLED : SWOOP_OK;
}
