/* The poses of a troop */

/* Returns its leap. `time` counts from the copy's start, and `in_lap` is that in the body's lap. */
static HOT double
tally_cursor (const unsigned char *bytes, const Copy *copy, Cursor *cursor, uint32_t channel, double time,
              double in_lap, double span, Tally *tally, SwoopPose *pose)
{
  int started = 1;
  double at, u;

  if (channel == WIGGLE)
    {
      started = time + BREAK_SLACK >= 0;
      time = (started ? time : 0) + copy->phase;
    }
  at = cursor->shares_lap && channel != WIGGLE ? in_lap : find_lap_time (&cursor->curve, time);
  u = follow_cursor (bytes, cursor, time, at, span);
  if (channel == POSITION || channel == WIGGLE)
    tally_position (cursor->piece, u, cursor->moving && started, tally);
  else
    tally_channel (channel, cursor->piece, u, cursor->moving, tally, pose);
  return channel <= Z || channel == WIGGLE ? find_leap (bytes, cursor, at, span) : 0;
}

/* For the copies from `first` up to `end`. `ride` is theirs, or NULL. */
static HOT void
pose_copies (const SwoopMotion *motion, const Figure *figure, Troop *ALONE troop, const Ride *ride, int first,
             int end, SwoopPose *ALONE poses)
{
  const unsigned char *bytes = motion->bytes;
  const Actor *body = &figure->own;

  for (int i = first; i < end;)
    {
      Copy copy = read_copy_fields (find_copy_record (bytes, body, i));
      double time = troop->time - copy.start, in_lap = find_lap_time (&troop->lap, time), span = troop->span,
             leap;
      SwoopPose *pose = &poses[i];
      Tally tally = begin_pose (figure->actor, i, pose);
      int is_sure;
      Convoy convoy;

      if (RARELY (!is_same_list (bytes, troop->curves, copy.curves)))
        set_cursors (bytes, body, i, troop);
      pose->visible = is_visible (body, time);
      pose->progress = in_lap != time ? clamp_share (in_lap / troop->lap.end) : find_progress (body, time);
      pose->jumped = span < 0;
      leap = tally_cursor (bytes, &copy, &troop->position, POSITION, time, in_lap, span, &tally, pose);
      tally_cursor (bytes, &copy, &troop->facing, FACING, time, in_lap, span, &tally, pose);
      tally_cursor (bytes, &copy, &troop->distance, DISTANCE, time, in_lap, span, &tally, pose);
      for (Cursor *other = troop->others; other < troop->others + troop->other_count; other++)
        leap += tally_cursor (bytes, &copy, other, other->curve.channel, time, in_lap, span, &tally, pose);
      tally.channels = troop->channels;
      troop->rotation = pose->rotation;
      arrange_tally (&copy, &tally, pose);
      is_sure = ride != NULL ? carry_rider (ride, leap, &tally, pose) : leap <= LEAST_JUMP;
      if (troop->placing != NULL)
        place_tally (troop->placing, &tally, pose);
      finish_pose (motion, body->clips, &tally, pose);
      i++;
      if (RARELY (!is_sure || (body->appears && fabs (time) <= span)))
        {
          pose->jumped = UNSURE;
          troop->has_unsure = 1;
        }
      else if (i < end && begin_convoy (troop, time, &convoy))
        i = pose_any_convoy (bytes, body, troop, &convoy, ride, i, end, poses);
    }
}

static APART void
pose_free_copies (const SwoopMotion *ALONE motion, const Figure *ALONE figure, Troop *ALONE troop, int count,
                  SwoopPose *ALONE poses)
{
  pose_copies (motion, figure, troop, NULL, 0, count, poses);
}

static APART void
pose_riders (Posing *posing, Figure *ALONE figure, Troop *ALONE troop, int count, SwoopPose *ALONE poses)
{
  double from = troop->span < 0 ? troop->time : posing->player->step_from;
  Ride ride;

  for (figure->copy = 0; figure->copy < count; figure->copy = ride.end)
    {
      find_ride (posing, figure, from, troop->time, &ride);
      pose_copies (posing->motion, figure, troop, &ride, figure->copy, ride.end < count ? ride.end : count,
                   poses);
    }
}
