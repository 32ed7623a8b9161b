/* Posing a copy through its moves */

/* A move that has ended is at rest, so its rates are read this much earlier. */
#define LAST_INSTANT 1e-7

/* Beside a node with no handle a facing turns almost infinitely fast, which would send a blend spinning. So
 * the rate that a blend carries on is held to this many degrees in its whole time. */
#define MAX_BLEND_TURN 360

/* `left` is how much of the move is still to play. */
static double
limit_blend (const Move *move, double blend, double left)
{
  return has_successor (move) ? fmax (fmin (blend, left), 0) : blend;
}

/* Fills in `entry`, which is that of `playing`, to carry on from the pose `old`. */
static void
join_move (Posing *posing, const Playing *playing, const State *old, int from_here, double blend,
           Entry *entry)
{
  Point was, gap;
  Frame frame;
  State fresh;
  double turn, side;
  int upended;

  find_frame (posing, playing->figure, &playing->rules->parent, playing->moment.scene, &frame);
  was = take_back_point (&frame, get_point (&old->sum));
  if (from_here)
    {
      sample_body (posing->motion, playing, WANT_POSITION, &fresh);
      entry->shift[0] = was.x - fresh.sum.value[X];
      entry->shift[1] = was.y - fresh.sum.value[Y];
    }
  if (blend <= 0)
    return;
  pose_body (posing, playing, WANT_RATES, &fresh);
  gap = subtract_points (was, take_back_point (&frame, get_point (&fresh.sum)));
  /* A mirrored sprite looks the same flipped one way, or flipped the other and turned by a half. */
  upended = old->over != fresh.over && nose_offset (&old->sum) != nose_offset (&fresh.sum);
  /* So that twins make a half turn in opposite ways. */
  side = fresh.sum.value[SCALE_X] * fresh.sum.value[SCALE_Y] < 0 ? -1 : 1;
  entry->blend = blend;
  entry->gap[0] = gap.x;
  entry->gap[1] = gap.y;
  entry->gap[2] = old->sum.value[Z] - fresh.sum.value[Z];
  entry->gap[3] =
      side * wrap_angle (side * (old->sum.value[FACING] - fresh.sum.value[FACING] + (upended ? 180 : 0)));
  entry->gap_rate[0] = gap.vx;
  entry->gap_rate[1] = gap.vy;
  entry->gap_rate[2] = old->sum.slope[Z] - fresh.sum.slope[Z];
  turn = (old->sum.slope[FACING] - fresh.sum.slope[FACING]) * blend;
  entry->gap_rate[3] = fmin (fmax (turn, -MAX_BLEND_TURN), MAX_BLEND_TURN) / blend;
}

static void
pose_ending (Posing *posing, Playing playing, int with_rates, State *state)
{
  State earlier;

  pose_body (posing, &playing, WANT_RATES, state);
  if (!with_rates)
    return;
  playing.moment.scene -= LAST_INSTANT;
  playing.moment.clock -= LAST_INSTANT;
  pose_body (posing, &playing, WANT_RATES, &earlier);
  memcpy (state->sum.slope, earlier.sum.slope, sizeof earlier.sum.slope);
}

/* Goes on to the next move. The old pose is worked out only if the pose at `now` depends on it. */
static APART void
hand_over (Posing *posing, const Figure *figure, double now, Walk *walk, Entry *entry)
{
  Move ended = walk->move;
  Entry before = *entry;
  Playing playing = { figure, &ended.body, &ended.rules, &before, { 0, 0, 1 } };
  const Move *move = &walk->move;
  double blend;
  State old;

  walk_on (posing->motion, figure, walk);
  *entry = enter_at (walk->start, before.called);
  blend = limit_blend (move, move->blend, body_length (&move->body));
  if (now - walk->start >= blend)
    blend = 0;
  if (!move->from_here && !move->keeps_facing && blend == 0)
    return;
  before.blend = 0;
  playing.moment.clock = walk->start;
  playing.moment.scene = to_scene_time (posing->motion, figure, entry, walk->start);
  pose_ending (posing, playing, blend > 0, &old);
  if (move->keeps_facing)
    entry->facing = old.course;
  playing.body = &move->body;
  playing.rules = &move->rules;
  playing.entry = entry;
  join_move (posing, &playing, &old, move->from_here != 0, blend, entry);
}

static void
follow_moves (Posing *posing, const Figure *figure, double now, Walk *walk, Entry *entry)
{
  for (uint32_t steps = count_most_steps (figure); steps > 0 && is_over_by (walk, now); steps--)
    {
      double laps = skip_laps (walk, now);

      if (laps > 0)
        {
          entry->start = entry->began = walk->start;
          entry->shift[0] += laps * (figure->record.mirrored ? -walk->move.drift_x : walk->move.drift_x);
          entry->shift[1] += laps * walk->move.drift_y;
        }
      hand_over (posing, figure, now, walk, entry);
    }
}

static Entry
read_call (const SwoopNote *call)
{
  Entry entry = enter_at (call->values[CALL_START], 1);

  entry.began = call->time;
  entry.blend = call->values[CALL_BLEND];
  entry.facing = call->values[CALL_FACING];
  memcpy (entry.shift, &call->values[CALL_SHIFT], sizeof entry.shift);
  memcpy (entry.gap, &call->values[CALL_GAP], sizeof entry.gap);
  memcpy (entry.gap_rate, &call->values[CALL_GAP_RATE], sizeof entry.gap_rate);
  return entry;
}

/* From `call`, or from the first move if that is NULL. Returns 0 if a reload has taken the move away. */
static APART int
pose_moves (Posing *posing, const Figure *figure, const SwoopNote *call, double time, Want want, State *state)
{
  Entry entry = call != NULL ? read_call (call) : enter_at (figure->record.start, 0);
  Walk walk;
  Playing playing = { figure, &walk.move.body, &walk.move.rules, &entry, { time, time, 1 } };

  if (!begin_walk (posing->motion, figure, call != NULL ? call->move : 0, entry.start, &walk))
    return 0;
  if (call == NULL)
    playing.moment = read_clock (posing->motion->bytes, figure->detail.holds, time);
  follow_moves (posing, figure, playing.moment.clock, &walk, &entry);
  pose_body (posing, &playing, want, state);
  state->move = walk.index;
  state->progress = find_progress (playing.body, body_time (&playing));
  return 1;
}

/* Says which move of the order an actor's own body has reached. */
static APART void
find_place_in_order (const SwoopMotion *motion, const Figure *figure, double clock, State *state)
{
  Walk walk;

  if (!begin_walk (motion, figure, 0, figure->record.start, &walk))
    return;
  while (is_over_by (&walk, clock))
    walk_on (motion, figure, &walk);
  state->move = walk.index;
  state->progress = find_progress (&walk.move.body, clock - walk.start);
}

static HOT void
pose_own_body (Posing *posing, const Figure *figure, double time, Want want, State *state)
{
  Entry entry = enter_at (figure->record.start, 0);
  Playing playing = { figure, &figure->own, &figure->detail.rules, &entry,
                      read_clock (posing->motion->bytes, figure->detail.holds, time) };

  pose_body (posing, &playing, want, state);
  state->move = 0;
  state->progress = 0;
  if (want != WANT_POSE)
    return;
  if (figure->detail.moves.count > 0)
    find_place_in_order (posing->motion, figure, playing.moment.clock, state);
  else
    state->progress = find_progress (&figure->own, body_time (&playing));
}

/* `time` is finite. */
static void
pose_figure (Posing *posing, const Figure *figure, double time, Want want, State *state)
{
  const SwoopNote *stop = NULL;
  SwoopNote *call = NULL;

  if (posing->player != NULL && holds_orders (posing->player))
    {
      call = find_call (posing->player, figure->actor, figure->copy, time, posing->present);
      stop = find_stop (posing->player, figure->actor, figure->copy);
    }
  if (call != NULL && posing->marking)
    call->needed = 1;
  if ((call == NULL && !figure->detail.chained) || !pose_moves (posing, figure, call, time, want, state))
    pose_own_body (posing, figure, time, want, state);
  if (stop != NULL && order_counts (stop, time, posing->present))
    state->visible = 0;
}
