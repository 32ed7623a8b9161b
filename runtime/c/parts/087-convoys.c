/* Copies make a convoy where each differs from the one before only in its position, facing and distance. The
 * rest of the pose is then copied. */

/* Rounding blurs the times after this by more than STEP_MARGIN. */
#define LATEST_CONVOY 1e8

/* Of the times from a copy's start. */
typedef struct
{
  double earliest, latest;
} Range;

/* What a copy must share with the one before it. */
typedef struct
{
  CurveList curves;
  uint32_t mirrored;
} Likeness;

typedef struct
{
  Range range;  /* in which the rest of the pose stays the same */
  Range pieces; /* the part of that which the three cursors serve */
  double laps;  /* how many the body has finished by then */
  double leap;
} Convoy;

static HOT int
is_in_range (Range range, double time)
{
  return time > range.earliest && time < range.latest;
}

static HOT int
is_constant (const Cursor *cursor)
{
  size_t width = curve_width (&cursor->curve);

  for (size_t i = width; cursor->moving && i < 4 * width; i++)
    if (read_bits (cursor->piece, i) != 0)
      return 0;
  return 1;
}

/* To the times around `time` that lie from `low` to `high` in the same lap. It is at `at` in that lap. */
static HOT void
narrow_range (const Curve *curve, double time, double at, double low, double high, Range *range)
{
  if (at != time)
    low = larger (low, curve->repeat_from);
  range->earliest = larger (range->earliest, time + (low - at) + STEP_MARGIN);
  range->latest = smaller (range->latest, time + (high - at) - STEP_MARGIN);
}

/* For the copy that the troop has just posed at `time`. Returns 0 if no other can be in a convoy behind it.
 */
static HOT int
begin_convoy (const Troop *troop, double time, Convoy *convoy)
{
  if (!troop->may_convoy || !troop->position.moving || !troop->facing.moving || !troop->distance.moving)
    return 0;
  convoy->range.earliest = larger (troop->span, 0);
  convoy->range.latest =
      troop->lap.repeat_from < troop->lap.end ? LATEST_CONVOY : smaller (troop->lap.end, LATEST_CONVOY);
  convoy->pieces.earliest = convoy->pieces.latest = 0;
  for (const Cursor *other = troop->others; other < troop->others + troop->other_count; other++)
    {
      double low = other->curve.channel == Z ? larger (other->low, other->watch_until) : other->low;

      if (!is_constant (other))
        return 0;
      narrow_range (&other->curve, time, find_lap_time (&other->curve, time), low, other->high,
                    &convoy->range);
    }
  return is_in_range (convoy->range, time);
}

/* Brings the three cursors to `time`. Returns 0 if a copy cannot be in the convoy then. */
static APART int
move_convoy (const unsigned char *bytes, Troop *troop, double time, Convoy *convoy)
{
  Cursor *position = &troop->position, *facing = &troop->facing, *distance = &troop->distance;
  double at = find_lap_time (&troop->lap, time), low, high;

  if (!is_in_range (convoy->range, time))
    return 0;
  follow_cursor (bytes, position, time, at, troop->span);
  follow_cursor (bytes, facing, time, at, troop->span);
  follow_cursor (bytes, distance, time, at, troop->span);
  low = larger (position->low, larger (facing->low, distance->low));
  high = smaller (smaller (position->high, troop->lap.end), smaller (facing->high, distance->high));
  convoy->leap = find_leap (bytes, position, low, troop->span);
  if (convoy->leap > LEAST_JUMP)
    {
      low = position->watch_until;
      convoy->leap = 0;
    }
  convoy->pieces = convoy->range;
  narrow_range (&troop->lap, time, at, low, high, &convoy->pieces);
  convoy->laps = at != time ? (time - at) / (troop->lap.end - troop->lap.repeat_from) : 0;
  if (!(convoy->laps < MOST_QUICK_LAPS))
    return 0;
  convoy->laps = (int32_t) (convoy->laps + 0.5);
  return is_in_range (convoy->pieces, time) && position->moving && facing->moving && distance->moving;
}

/* Only those that are the same all through a convoy, which is quicker than the whole pose. */
static HOT void
copy_shared_fields (const SwoopPose *leader, SwoopPose *pose)
{
#define COPY_FIELDS(first, end) \
  memcpy ((char *) pose + offsetof (SwoopPose, first), (const char *) leader + offsetof (SwoopPose, first), \
          offsetof (SwoopPose, end) - offsetof (SwoopPose, first))
  COPY_FIELDS (scale_x, distance);
  COPY_FIELDS (velocity_z, copy);
#undef COPY_FIELDS
  pose->z = leader->z;
  pose->move = 0;
  pose->tint_r = pose->tint_g = pose->tint_b = 1;
}

/* Makes one piece with two axes from two with one. */
static HOT void
interleave_pieces (const unsigned char *first, const unsigned char *second, double *both)
{
#define INTERLEAVE(power) \
  both[2 * (power)] = read_double (first, 0, power); \
  both[2 * (power) + 1] = read_double (second, 0, power)
  INTERLEAVE (0);
  INTERLEAVE (1);
  INTERLEAVE (2);
  INTERLEAVE (3);
#undef INTERLEAVE
}

/* Poses the copies from `first` on that play like the `leader`, for as long as the cursors serve them.
 * Returns the first that is left. */
static HOT int
pose_on_pieces (const unsigned char *bytes, const Actor *body, Troop *ALONE troop, const Convoy *ALONE convoy,
                const Ride *ride, const Placing *placing, Likeness like, const SwoopPose *leader, int first,
                int end, SwoopPose *poses)
{
  const unsigned char *record = find_copy_record (bytes, body, first);
  double from = troop->lap.repeat_from, period = troop->lap.end - from, turns = troop->turns;
  double position[8], turn_and_way[8];
  int i = first, has_lapped = convoy->laps > 0;

  memcpy (position, troop->position.piece, sizeof position);
  interleave_pieces (troop->facing.piece, troop->distance.piece, turn_and_way);
  for (; i < end; i++, record += sizeof (Copy))
    {
      Copy copy = read_copy_fields (record);
      double at = troop->time - copy.start, place[2], velocity[2], others[2];
      SwoopPose *pose = &poses[i],
                spare; /* a compiler leaves out all work on the spare but for its rotation */
      Tally tally = begin_pose (0, 0, &spare);

      if (RARELY (!is_in_range (convoy->pieces, at)))
        break;
      if (RARELY (copy.mirrored != like.mirrored) || RARELY (!is_same_list (bytes, like.curves, copy.curves)))
        break;
      if (has_lapped)
        at = from + subtract_laps (at + BREAK_SLACK - from, convoy->laps, period) - BREAK_SLACK;
      evaluate_piece ((const unsigned char *) position, at - troop->position.start, 2, place);
      evaluate_slopes ((const unsigned char *) position, at - troop->position.start, 2, velocity);
      evaluate_pair ((const unsigned char *) turn_and_way, at - troop->facing.start,
                     at - troop->distance.start, others);
      tally.at.x = place[0];
      tally.at.y = place[1];
      tally.at.vx = velocity[0];
      tally.at.vy = velocity[1];
      tally.facing = others[0];
      tally.channels = troop->channels;
      spare.rotation = troop->rotation;
      spare.visible = 1;
      arrange_tally (&copy, &tally, &spare);
      if (ride != NULL && RARELY (!carry_rider (ride, convoy->leap, &tally, &spare)))
        break;
      if (placing != NULL)
        place_tally (placing, &tally, &spare);
      if (RARELY (fabs (tally.facing - turns) > 179.999))
        turns = tally.facing - wrap_angle (tally.facing);
      copy_shared_fields (leader, pose);
      pose->x = tally.at.x;
      pose->y = tally.at.y;
      pose->rotation = spare.rotation + (tally.facing - turns);
      pose->distance = others[1];
      pose->velocity_x = tally.at.vx;
      pose->velocity_y = tally.at.vy;
      pose->copy = i;
      pose->progress = at / troop->lap.end;
    }
  troop->turns = turns;
  return i;
}

/* Poses those from `first` on that are in a convoy behind the copy before it. Returns the first that is not.
 */
static HOT int
pose_convoy (const unsigned char *bytes, const Actor *body, Troop *ALONE troop, Convoy *convoy,
             const Ride *ride, const Placing *placing, Likeness like, int first, int end,
             SwoopPose *ALONE poses)
{
  int i = first;

  while (i < end)
    {
      double time = troop->time - read_copy_fields (find_copy_record (bytes, body, i)).start;

      /* A copy that was left though the pieces serve it is unlike the leader, or may have jumped. */
      if (is_in_range (convoy->pieces, time) || !move_convoy (bytes, troop, time, convoy))
        break;
      i = pose_on_pieces (bytes, body, troop, convoy, ride, placing, like, &poses[first - 1], i, end, poses);
    }
  return i;
}

static APART int
pose_any_convoy (const unsigned char *bytes, const Actor *body, Troop *ALONE troop, Convoy *ALONE convoy,
                 const Ride *ride, int first, int end, SwoopPose *ALONE poses)
{
  Likeness like = { troop->curves, read_copy_fields (find_copy_record (bytes, body, first - 1)).mirrored };

  /* Each of these is a loop of its own, with no work that it does not need. The last is for the commonest
   * copies, which only follow a path that they face. */
  if (troop->placing != NULL)
    return pose_convoy (bytes, body, troop, convoy, ride, troop->placing, like, first, end, poses);
  if (ride != NULL)
    return pose_convoy (bytes, body, troop, convoy, ride, NULL, like, first, end, poses);
  if (like.mirrored || like.curves.table.count != 3)
    return pose_convoy (bytes, body, troop, convoy, NULL, NULL, like, first, end, poses);
  /* As constants, these spare its loop their tests. */
  like.mirrored = 0;
  like.curves.table.count = 3;
  return pose_convoy (bytes, body, troop, convoy, NULL, NULL, like, first, end, poses);
}
