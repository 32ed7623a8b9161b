/* The player's clock */

void
swoop_player_init (SwoopPlayer *player, const SwoopMotion *motion, int actor)
{
  Group group;

  memset (player, 0, sizeof *player);
  player->motion = motion;
  player->actor = actor;
  player->speed = 1;
  if (read_group (motion, decode_group (actor), &group))
    player->time = player->step_from = group.start;
}

static void
go_to (SwoopPlayer *player, double time)
{
  int goes_forwards = time > player->time;

  player->time = time;
  player->latest = fmax (player->latest, time);
  if (goes_forwards)
    settle_positions (player);
}

SwoopResult
swoop_player_seek (SwoopPlayer *player, double time)
{
  if (!is_sane (time))
    return SWOOP_BAD_NUMBER;
  if (!can_go_to (player, time))
    return SWOOP_TOO_FAR_BACK;
  go_to (player, time);
  undo_later_notes (player);
  player->step_from = time;
  player->moved = 0;
  player->steps = 0;
  return SWOOP_OK;
}

static void
position_event (const SwoopPlayer *player, SwoopEvent *event)
{
  SwoopPose pose;

  /* A marker has no pose, and so is at 0. */
  swoop_player_pose_at (player, event->actor, event->copy, event->time, &pose);
  event->x = pose.x;
  event->y = pose.y;
  event->z = pose.z;
}

int
swoop_player_list_events (const SwoopPlayer *player, int actor, double from, double to,
                          const SwoopEvent *after, SwoopEvent *events, int capacity)
{
  int count = list_events (player->motion, player, actor, from, to, after, events, capacity);

  for (int i = 0; i < count; i++)
    position_event (player, &events[i]);
  return count;
}

static SwoopResult
deliver_events (SwoopPlayer *player, double from, double to, SwoopEvent cursor, SwoopEventFunc func,
                void *user_data)
{
  const SwoopMotion *motion = player->motion;
  int actor = player->actor, count = EVENT_BATCH;
  SwoopEvent batch[EVENT_BATCH];

  for (int first = 1; count == EVENT_BATCH; first = 0)
    {
      count = swoop_player_list_events (player, actor, from, to, &cursor, batch, EVENT_BATCH);
      if (first && count == EVENT_BATCH &&
          count_events (motion, player, actor, from, to) > SWOOP_MAX_STEP_EVENTS)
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
swoop_player_advance (SwoopPlayer *player, double seconds, SwoopEventFunc func, void *user_data)
{
  double from = player->time, to = from + seconds * player->speed;
  int way = to < from ? -1 : 1;
  /* The step that came here has delivered the events that are here. */
  SwoopEvent cursor = cursor_past (from + (player->moved ? way : -way) * BREAK_SLACK, way);
  SwoopResult result = SWOOP_OK;

  player->step_from = from;
  if (player->steps < 2)
    player->steps++;
  if (!is_sane (to) || to == from)
    return SWOOP_OK;
  if (!can_go_to (player, to))
    return SWOOP_TOO_FAR_BACK;
  go_to (player, to);
  player->moved = player->played = 1;
  if (func != NULL)
    result = deliver_events (player, from, to, cursor, func, user_data);
  /* Only now, so that the events of a called move come back as they went. */
  if (way < 0)
    undo_later_notes (player);
  return result;
}
