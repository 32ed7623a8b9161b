/* The pose of a copy that is only its curves */

static SwoopResult
fail_pose (SwoopPose *pose)
{
  memset (pose, 0, sizeof *pose);
  return SWOOP_NO_SUCH_ITEM;
}

static HOT void
tally_curves (const unsigned char *bytes, const Actor *actor, const Copy *copy, double time, Tally *tally,
              SwoopPose *pose)
{
  Lap lap = { -1, 0, 0 };

  for (uint32_t i = 0; i < copy->curves.count; i++)
    {
      Curve curve = read_played_curve (bytes, actor, copy, i);
      int started = 1;
      Spot spot;

      if (RARELY (curve.channel == WIGGLE))
        {
          started = time + BREAK_SLACK >= 0;
          spot = find_spot (bytes, &curve, (started ? time : 0) + copy->phase);
        }
      else
        spot = find_spot_in_lap (bytes, &curve, time, &lap);
      tally->channels |= CHANNEL_BIT (curve.channel);
      if (curve_width (&curve) == 2)
        tally_position (find_piece (bytes, &curve, spot, 2), spot.u, started && !spot.held, tally);
      else
        tally_channel (curve.channel, find_piece (bytes, &curve, spot, 1), spot.u, !spot.held, tally, pose);
    }
}

static APART SwoopResult
get_plain_pose (const SwoopMotion *motion, int actor, int copy, double time, const SwoopPlacement *placement,
                SwoopPose *pose)
{
  const unsigned char *bytes = motion->bytes, *record;
  Actor owner;
  Copy part;
  Tally tally;

  if (actor < 0 || actor >= motion->actor_count)
    return fail_pose (pose);
  record = bytes + motion->actor_table + (size_t) actor * sizeof (Actor);
  read_posing_fields (record, &owner);
  if ((uint32_t) copy >= owner.copies.count)
    return fail_pose (pose);
  part = read_copy_fields (find_copy_record (bytes, &owner, copy));
  time -= part.start;
  tally = begin_pose (actor, copy, pose);
  pose->visible = is_visible (&owner, time);
  pose->progress = find_progress (&owner, time);
  tally_curves (bytes, &owner, &part, time, &tally, pose);
  arrange_tally (&part, &tally, pose);
  if (placement != NULL)
    {
      Placing placing = begin_placing (placement, read_double (record, offsetof (Actor, first_x), 0),
                                       read_double (record, offsetof (Actor, first_y), 0));

      place_tally (&placing, &tally, pose);
    }
  READ_FIELD (record, Actor, owner, clips);
  finish_pose (motion, owner.clips, &tally, pose);
  return SWOOP_OK;
}

/* The commonest copy follows a path that it faces, and has no other curves. If it is such a one, and its
 * three curves have the same lap, this finds their records. */
static HOT int
find_usual_curves (const unsigned char *bytes, const Actor *actor, const Copy *copy,
                   const unsigned char *records[3])
{
  if (copy->curves.count != 3)
    return 0;
  records[0] = find_played_curve (bytes, actor, copy, 0);
  records[1] = find_played_curve (bytes, actor, copy, 1);
  records[2] = find_played_curve (bytes, actor, copy, 2);
  return read_curve (records[0]).channel == POSITION && read_curve (records[1]).channel == DISTANCE &&
         read_curve (records[2]).channel == FACING &&
         memcmp (records[0], records[1], offsetof (Curve, bucket_scale)) == 0 &&
         memcmp (records[0], records[2], offsetof (Curve, bucket_scale)) == 0;
}

/* A spot, with all that it takes to evaluate it. */
typedef struct
{
  const unsigned char *coefficients;
  double u;
} Piece;

static HOT Piece
find_piece_within (const unsigned char *bytes, const unsigned char *record, double at, size_t width)
{
  Curve curve = read_curve (record);
  Spot spot = find_within (bytes, &curve, at);
  Piece piece = { find_piece (bytes, &curve, spot, width), spot.u };

  return piece;
}

/* get_plain_pose() for that copy while it is on its way, in half the time since it has no loop. Returns 0 for
 * any other. */
static HOT int
get_usual_pose (const SwoopMotion *motion, int actor, int copy, double time, SwoopPose *pose)
{
  static const Table no_clips = { 0, 0 };
  const unsigned char *bytes = motion->bytes, *actor_record, *copy_record, *records[3];
  double at, place[2], velocity[2];
  Piece position, distance, facing;
  Curve lap;
  Actor owner;
  Copy part;
  Tally tally;

  if (RARELY ((uint32_t) actor >= (uint32_t) motion->actor_count))
    return 0;
  actor_record = bytes + motion->actor_table + (size_t) actor * sizeof (Actor);
  read_posing_fields (actor_record, &owner);
  if (RARELY ((uint32_t) copy >= owner.copies.count))
    return 0;
  copy_record = find_copy_record (bytes, &owner, copy);
  part = read_copy_fields (copy_record);
  if (RARELY (!find_usual_curves (bytes, &owner, &part, records)))
    return 0;
  lap = read_curve (records[0]);
  at = time -= part.start;
  if (RARELY (!is_within (&lap, at)))
    {
      at = find_lap_time (&lap, time);
      if (!is_within (&lap, at))
        return 0;
    }
  /* The searches come first, so that they wait for memory together. */
  facing = find_piece_within (bytes, records[2], at, 1);
  position = find_piece_within (bytes, records[0], at, 2);
  distance = find_piece_within (bytes, records[1], at, 1);
  tally = begin_pose (actor, copy, pose);
  /* Reading the records again is quicker than keeping them all this while. */
  read_posing_fields (actor_record, &owner);
  pose->visible = is_visible (&owner, time);
  pose->progress = find_progress (&owner, time);
  evaluate_piece (facing.coefficients, facing.u, 1, &tally.facing);
  evaluate_piece (position.coefficients, position.u, 2, place);
  evaluate_slopes (position.coefficients, position.u, 2, velocity);
  evaluate_piece (distance.coefficients, distance.u, 1, &pose->distance);
  tally.at.x = place[0];
  tally.at.y = place[1];
  tally.at.vx = velocity[0];
  tally.at.vy = velocity[1];
  tally.channels = CHANNEL_BIT (FACING);
  part = read_copy_fields (copy_record);
  arrange_tally (&part, &tally, pose);
  finish_pose (motion, no_clips, &tally, pose);
  return 1;
}
