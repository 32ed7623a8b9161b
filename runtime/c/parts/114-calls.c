/* A game calls a move, or stops a copy */

/* The time at which a curve is nearest to a point. Of one that repeats, only the repeated part counts. */
static double
find_nearest_time (const unsigned char *bytes, const Curve *curve, double x, double y)
{
  const int parts = 4;
  double from = curve->repeat_from < curve->end ? curve->repeat_from : 0, least = HUGE_VAL, nearest = from;

  for (size_t piece = 0; piece < curve->piece_count; piece++)
    {
      double start = read_double (bytes, curve->breaks, piece), low = fmax (from - start, 0), c[8];
      double span = read_double (bytes, curve->breaks, piece + 1) - start - low;

      READ (bytes, curve->coefficients, piece, c);
      c[0] -= x;
      c[1] -= y;
      for (int part = 0; part < parts && span > 0; part++)
        {
          int closing;
          double u = find_closest (c, low + span * part / parts, low + span * (part + 1) / parts);
          double gap = sqrt (measure_gap (c, u, &closing));

          if (gap < least - LEAST_LENGTH)
            {
              least = gap;
              nearest = start + u;
            }
        }
    }
  return nearest;
}

/* How far into a move the copy would be nearest to a point of the stage. */
static double
find_joining_time (Posing *posing, const Figure *figure, const Move *move, Point point)
{
  const unsigned char *bytes = posing->motion->bytes;
  Copy copy = figure->record;
  Frame frame;

  read_copy (posing->motion, &move->body, figure->copy, &copy);
  find_frame (posing, figure, &move->rules.parent, posing->present, &frame);
  point = subtract_points (take_back_point (&frame, point), still_point (copy.x, copy.y));
  for (uint32_t i = 0; i < copy.curves.count; i++)
    {
      Curve curve = read_played_curve (bytes, &move->body, &copy, i);

      if (curve.channel == POSITION)
        return find_nearest_time (bytes, &curve, copy.mirrored ? -point.x : point.x, point.y);
    }
  return 0;
}

/* Puts the game's position and velocity in place of the pose's. Returns 0 if they are not numbers. */
static int
take_game_motion (const SwoopPlayer *player, const Figure *figure, const SwoopCall *how, Channels *sum)
{
  Point point = { how->x, how->y, how->velocity_x, how->velocity_y };

  unplace_point (&player->placement, figure->own.first_x, figure->own.first_y, &point.x, &point.y);
  unplace_vector (&player->placement, &point.vx, &point.vy);
  set_point (sum, point);
  if (sum->faces &&
      find_direction (still_point (point.vx, point.vy), &sum->value[FACING], &sum->slope[FACING]))
    sum->value[FACING] += nose_offset (sum);
  return is_sane (point.x) && is_sane (point.y) && is_sane (point.vx) && is_sane (point.vy);
}

static SwoopResult
plan_call (const SwoopPlayer *player, const Figure *figure, const Move *move, const SwoopCall *how,
           Entry *entry)
{
  SwoopScratch scratch[OWN_SCRATCH];
  Posing posing = begin_present_posing (player, scratch, OWN_SCRATCH);
  double now = player->time, blend = how->blend == 0 ? move->blend : fmax (how->blend, 0);
  Playing playing = { figure, &move->body, &move->rules, entry, { now, now, 1 } };
  State old;

  *entry = enter_at (now, 1);
  pose_figure (&posing, figure, now, WANT_RATES, &old);
  if (how->from_game && !take_game_motion (player, figure, how, &old.sum))
    return SWOOP_BAD_NUMBER;
  if (move->keeps_facing)
    entry->facing = old.course;
  if (how->nearest)
    entry->start -= find_joining_time (&posing, figure, move, get_point (&old.sum));
  blend = limit_blend (move, blend, body_length (&move->body) - body_time (&playing));
  join_move (&posing, &playing, &old, move->from_here && !how->nearest, blend, entry);
  return posing.tangled ? SWOOP_TOO_TANGLED : SWOOP_OK;
}

/* The events at the player's time have been delivered only if it has moved. There must be room. */
static SwoopNote *
add_order (SwoopPlayer *player, int kind, int actor, int copy)
{
  SwoopNote *order = add_note (player, kind, actor, copy, player->time);

  order->values[ORDER_EDGE] = player->time + (player->moved ? BREAK_SLACK : -2 * BREAK_SLACK);
  return order;
}

/* A second call at one time takes the place of the first. */
static SwoopResult
keep_call (SwoopPlayer *player, const Figure *figure, int move, const Entry *entry)
{
  int index = locate_note (player, NOTE_CALL, figure->actor, figure->copy, player->time - BREAK_SLACK);
  SwoopNote *call = get_note (player, index, NOTE_CALL, figure->actor, figure->copy);

  if (call == NULL || call->time > player->time + BREAK_SLACK)
    {
      if (!make_room (player, 1))
        return SWOOP_NO_ROOM;
      call = add_order (player, NOTE_CALL, figure->actor, figure->copy);
    }
  call->move = move;
  call->values[CALL_START] = entry->start;
  call->values[CALL_BLEND] = entry->blend;
  call->values[CALL_FACING] = entry->facing;
  memcpy (&call->values[CALL_SHIFT], entry->shift, sizeof entry->shift);
  memcpy (&call->values[CALL_GAP], entry->gap, sizeof entry->gap);
  memcpy (&call->values[CALL_GAP_RATE], entry->gap_rate, sizeof entry->gap_rate);
  return SWOOP_OK;
}

SwoopResult
swoop_player_call (SwoopPlayer *player, int actor, int copy, const char *move, const SwoopCall *how)
{
  static const SwoopCall as_drawn = { 0, 0, 0, 0, 0, 0, 0 };
  int index = swoop_motion_find_move (player->motion, actor, move);
  SwoopResult result;
  Figure figure;
  Entry entry;
  Move record;

  if (how == NULL)
    how = &as_drawn;
  if (!read_figure (player->motion, actor, copy, &figure))
    return SWOOP_NO_SUCH_ITEM;
  if (!read_move (player->motion, &figure, index, &record))
    return SWOOP_NO_SUCH_MOVE;
  if (!is_length (how->blend) && how->blend != SWOOP_NO_BLEND)
    return SWOOP_BAD_NUMBER;
  result = plan_call (player, &figure, &record, how, &entry);
  return result == SWOOP_OK ? keep_call (player, &figure, index, &entry) : result;
}

SwoopResult
swoop_player_stop (SwoopPlayer *player, int actor, int copy)
{
  Figure figure;

  if (!read_figure (player->motion, actor, copy, &figure))
    return SWOOP_NO_SUCH_ITEM;
  if (find_first_note (player, NOTE_STOP, actor, copy) != NULL)
    return SWOOP_OK;
  if (!make_room (player, 1))
    return SWOOP_NO_ROOM;
  add_order (player, NOTE_STOP, actor, copy);
  return SWOOP_OK;
}
