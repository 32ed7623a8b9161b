/* Jumps that lie in a copy's own curves */

/* Adds `weight` times the gap from the end of `piece` to `next`, on each axis where that is a jump. */
static void
add_gap (const unsigned char *bytes, const Curve *curve, size_t piece, Spot next, double weight, double *sum)
{
  double span = read_double (bytes, curve->breaks, piece + 1) - read_double (bytes, curve->breaks, piece);
  double before[2], after[2];
  size_t width = curve_width (curve);
  Spot end = { piece, span, 0 };

  evaluate (bytes, curve, end, width, before);
  evaluate (bytes, curve, next, width, after);
  for (size_t axis = 0; axis < width; axis++)
    {
      double gap = after[axis] - before[axis];
      double speeds = fabs (evaluate_slope (bytes, curve, end, width, axis)) +
                      fabs (evaluate_slope (bytes, curve, next, width, axis));

      if (fabs (gap) > LEAST_JUMP + speeds * JUMP_INSTANT)
        sum[axis] += weight * gap;
    }
}

/* The same for each gap on the way from one piece to another. */
static void
add_gaps (const unsigned char *bytes, const Curve *curve, size_t from, size_t to, double weight, double *sum)
{
  size_t first = from < to ? from : to, last = from < to ? to : from;

  for (size_t piece = first; piece < last; piece++)
    {
      Spot next = { piece + 1, 0, 0 };

      add_gap (bytes, curve, piece, next, from < to ? weight : -weight, sum);
    }
}

/* Adds a curve's jumps from one time to a later one. Most steps stay in one piece, and so look at no gap. */
static void
add_jumps (const unsigned char *bytes, const Curve *curve, double early, double late, double *sum)
{
  Spot from = find_spot (bytes, curve, early), to = find_spot (bytes, curve, late), again;
  double laps = count_laps (bytes, curve, late, to) - count_laps (bytes, curve, early, from);
  size_t last = curve->piece_count - 1;

  if (laps == 0)
    {
      add_gaps (bytes, curve, from.piece, to.piece, 1, sum);
      return;
    }
  again = find_lap_start (bytes, curve);
  add_gaps (bytes, curve, from.piece, last, 1, sum);
  add_gap (bytes, curve, last, again, laps, sum);
  if (laps != 1)
    add_gaps (bytes, curve, again.piece, last, laps - 1, sum);
  add_gaps (bytes, curve, again.piece, to.piece, 1, sum);
}

static int
has_own_jump (const SwoopMotion *motion, int actor, int copy, double from, double to)
{
  double sum[Z + 1] = { 0, 0, 0, 0 };
  Actor owner;
  Copy record;

  if (!read_actor (motion, actor, &owner) || !read_copy (motion, &owner, copy, &record))
    return 0;
  from -= record.start;
  to -= record.start;
  if (!is_visible (&owner, from) && is_visible (&owner, to))
    return 1;
  from = from + BREAK_SLACK >= 0 ? from : 0;
  to = to + BREAK_SLACK >= 0 ? to : 0;
  for (uint32_t i = 0; i < record.curves.count; i++)
    {
      Curve curve = read_played_curve (motion->bytes, &owner, &record, i);

      if (curve.channel <= Z)
        add_jumps (motion->bytes, &curve, from < to ? from : to, from < to ? to : from,
                   &sum[curve.channel == POSITION ? (uint32_t) X : curve.channel]);
    }
  return fabs (sum[X]) > LEAST_JUMP || fabs (sum[Y]) > LEAST_JUMP || fabs (sum[Z]) > LEAST_JUMP;
}
