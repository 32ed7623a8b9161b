/* The player */

void
swoop_player_init (SwoopPlayer *player, const SwoopMotion *motion, int actor)
{
  Group group;

  memset (player, 0, sizeof *player);
  player->motion = motion;
  player->actor = actor;
  player->speed = 1;
  if (read_group (motion, decode_group (actor), &group))
    player->time = group.start;
}

SwoopResult
swoop_player_seek (SwoopPlayer *player, double time)
{
  if (!is_sane (time))
    return SWOOP_BAD_NUMBER;
  player->time = time;
  player->moved = 0;
  player->steps = 0;
  return SWOOP_OK;
}

SwoopResult
swoop_player_advance (SwoopPlayer *player, double seconds, SwoopEventFunc func, void *user_data)
{
  const SwoopMotion *motion = player->motion;
  double from = player->time, to = from + seconds * player->speed;
  int actor = player->actor, way = to < from ? -1 : 1, count = EVENT_BATCH;
  /* The step that came here has delivered the events that are here. */
  SwoopEvent batch[EVENT_BATCH],
      cursor = cursor_past (from + (player->moved ? way : -way) * BREAK_SLACK, way);

  player->step_from = from;
  if (player->steps < 2)
    player->steps++;
  if (!is_sane (to) || to == from)
    return SWOOP_OK;
  player->time = to;
  player->moved = 1;
  for (int first = 1; func != NULL && count == EVENT_BATCH; first = 0)
    {
      count = swoop_motion_list_events (motion, actor, from, to, &cursor, batch, EVENT_BATCH);
      if (first && count == EVENT_BATCH &&
          swoop_motion_count_events (motion, actor, from, to) > SWOOP_MAX_STEP_EVENTS)
        return SWOOP_TOO_MANY_EVENTS;
      for (int i = 0; i < count; i++)
        {
          cursor = batch[i];
          func (&cursor, user_data);
        }
    }
  return SWOOP_OK;
}

SwoopResult
swoop_player_pose (const SwoopPlayer *player, int actor, int copy, SwoopPose *pose)
{
  const SwoopMotion *motion = player->motion;
  SwoopResult result = swoop_motion_copy_pose (motion, actor, copy, player->time, &player->placement, pose);

  /* A game may seek, then advance, and only then draw. */
  if (result == SWOOP_OK)
    pose->jumped =
        player->steps < 2 || swoop_motion_copy_jumped (motion, actor, copy, player->step_from, player->time);
  return result;
}
