/* A game gives a live actor's position */

/* A position for a time already played comes this long after it. */
#define JUST_AFTER 1e-8

/* Keeps the time up to now as it was played, then replaces all from `time` on. There must be room for two
 * notes. */
static void
add_position (SwoopPlayer *player, int actor, double time, double x, double y)
{
  double now = player->time;
  Point here;
  int keeps_past = (player->played || time == HUGE_VAL) && find_live_point (player, actor, now, 0, &here);
  int first = locate_note (player, NOTE_POSITION, actor, 0, time - BREAK_SLACK);
  const SwoopNote *last;
  SwoopNote *note;

  remove_notes (player, first, locate_note (player, NOTE_POSITION, actor, 1, -HUGE_VAL));
  last = get_note (player, first - 1, NOTE_POSITION, actor, 0);
  if (keeps_past && last != NULL && last->time + BREAK_SLACK < now)
    {
      note = add_note (player, NOTE_POSITION, actor, 0, now);
      note->values[0] = here.x;
      note->values[1] = here.y;
    }
  note = add_note (player, NOTE_POSITION, actor, 0, time);
  note->values[0] = x;
  note->values[1] = y;
}

static SwoopResult
tell_position (SwoopPlayer *player, int actor, double time, double x, double y)
{
  Figure figure;

  if (!read_figure (player->motion, actor, 0, &figure))
    return SWOOP_NO_SUCH_ITEM;
  if (!figure.detail.live)
    return SWOOP_NOT_LIVE;
  /* The player of one actor is placed by that actor's first point. */
  read_actor (player->motion, player->actor, &figure.own);
  unplace_point (&player->placement, figure.own.first_x, figure.own.first_y, &x, &y);
  if (!is_sane (x) || !is_sane (y))
    return SWOOP_BAD_NUMBER;
  if (!make_room (player, 2))
    return SWOOP_NO_ROOM;
  add_position (player, actor, player->played ? fmax (time, player->time + JUST_AFTER) : time, x, y);
  return SWOOP_OK;
}

SwoopResult
swoop_player_set_position (SwoopPlayer *player, int actor, double x, double y)
{
  return tell_position (player, actor, has_notes (player, NOTE_POSITION, actor) ? HUGE_VAL : player->time, x,
                        y);
}

SwoopResult
swoop_player_set_position_at (SwoopPlayer *player, int actor, double time, double x, double y)
{
  return is_sane (time) ? tell_position (player, actor, time, x, y) : SWOOP_BAD_NUMBER;
}
