/* A cursor stays on a piece of a curve from one copy to the next, since most are close together in time. */

/* Quicker than fmax() and fmin(), which must mind NaN. */
static HOT double
larger (double a, double b)
{
  return a > b ? a : b;
}

static HOT double
smaller (double a, double b)
{
  return a < b ? a : b;
}

typedef struct
{
  const unsigned char *piece; /* its coefficients */
  double low, high;           /* it serves the times in a lap that, with their slack, lie between these */
  double start, held_u;
  double watch_until; /* a time in the lap before this may have passed a break in its step */
  double leap;        /* the most for such a step, or negative until that is needed */
  size_t index;
  int moving;
  int shares_lap; /* with the actor's body */
  Curve curve;
} Cursor;

/* For a curve that a copy lacks. It serves every finite time, and so never moves. */
static HOT void
idle_cursor (Cursor *cursor)
{
  static const double zeroes[8] = { 0 };

  memset (&cursor->curve, 0, sizeof cursor->curve);
  cursor->piece = (const unsigned char *) zeroes;
  cursor->low = cursor->watch_until = -HUGE_VAL;
  cursor->high = HUGE_VAL;
  cursor->start = 0;
  cursor->index = 0;
  cursor->moving = cursor->shares_lap = 1;
}

static HOT int
may_have_wrapped (const Curve *curve, double from, double through)
{
  return curve->repeat_from < curve->end && from < curve->repeat_from && through >= curve->repeat_from;
}

/* Copies mostly come in the order of their starts, so the piece before is tried first. */
static HOT Spot
find_near_cursor (const unsigned char *bytes, const Cursor *cursor, double at)
{
  Spot spot = { cursor->index - 1, 0, 0 };
  double start;

  if (RARELY (cursor->index == 0 || !(at + BREAK_SLACK < cursor->start)))
    return find_within (bytes, &cursor->curve, at);
  start = read_double (bytes, cursor->curve.breaks, spot.piece);
  if (RARELY (at < start))
    return find_within (bytes, &cursor->curve, at);
  spot.u = at - start;
  return spot;
}

/* Returns the way into the piece. `at` is `time` in its lap, and `span` the length of the step. */
static APART double
move_cursor (const unsigned char *bytes, Cursor *cursor, double time, double at, double span)
{
  const Curve *curve = &cursor->curve;
  int within = is_within (curve, at);
  Spot spot = within ? find_near_cursor (bytes, cursor, at) : find_spot (bytes, curve, time);

  cursor->piece = find_piece (bytes, curve, spot, curve_width (curve));
  cursor->index = spot.piece;
  cursor->low = cursor->start = read_double (bytes, curve->breaks, spot.piece);
  cursor->high = read_double (bytes, curve->breaks, spot.piece + 1);
  cursor->moving = !spot.held;
  cursor->held_u = spot.u;
  cursor->leap = -1;
  cursor->watch_until = cursor->start + span;
  if (may_have_wrapped (curve, cursor->start - span, cursor->high))
    cursor->watch_until = (cursor->start > curve->repeat_from ? cursor->start : curve->repeat_from) + span;
  if (within)
    return spot.u;
  if (at + BREAK_SLACK < 0)
    {
      cursor->low = cursor->watch_until = -HUGE_VAL;
      cursor->high = 0;
    }
  else
    {
      /* The end of a curve that repeats is reached only by rounding, and serves no other time. */
      cursor->low = curve->end;
      cursor->high = curve->repeat_from < curve->end ? 0 : HUGE_VAL;
    }
  return spot.u;
}

/* The same, but it moves only if it must. */
static HOT double
follow_cursor (const unsigned char *bytes, Cursor *cursor, double time, double at, double span)
{
  double sought = at + BREAK_SLACK;

  if (RARELY (!(sought >= cursor->low && sought < cursor->high)))
    return move_cursor (bytes, cursor, time, at, span);
  if (!cursor->moving)
    return cursor->held_u;
  return (at > cursor->start ? at : cursor->start) - cursor->start;
}
