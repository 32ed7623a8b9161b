/* Ruling jumps out. A leap is the most that a position can seem to jump at a break, over all its axes. */

/* From the end of a piece to `next`. */
static HOT double
measure_leap (const unsigned char *bytes, const Curve *curve, size_t piece, Spot next, size_t width)
{
  double span = read_double (bytes, curve->breaks, piece + 1) - read_double (bytes, curve->breaks, piece);
  double before[2], after[2], arriving[2], leaving[2], leap = 0;
  Spot end = { piece, span, 0 };

  if (span < SHORTEST_SPAN)
    return HUGE_VAL;
  evaluate (bytes, curve, end, width, before);
  evaluate (bytes, curve, next, width, after);
  evaluate_slopes (find_piece (bytes, curve, end, width), end.u, width, arriving);
  evaluate_slopes (find_piece (bytes, curve, next, width), next.u, width, leaving);
  for (size_t axis = 0; axis < width; axis++)
    leap +=
        fabs (after[axis] - before[axis]) + SHORTEST_SPAN * (fabs (arriving[axis]) + fabs (leaving[axis]));
  return leap;
}

/* The total for the breaks after `from`, through the start of `piece`. */
static double
measure_leaps (const unsigned char *bytes, const Curve *curve, double from, size_t piece)
{
  double leaps = 0;

  for (; piece > 0 && read_double (bytes, curve->breaks, piece) > from; piece--)
    {
      Spot next = { piece, 0, 0 };

      if (curve_width (curve) == 2)
        leaps += measure_leap (bytes, curve, piece - 1, next, 2);
      else
        leaps += measure_leap (bytes, curve, piece - 1, next, 1);
    }
  return leaps;
}

/* For any step of that length that ends in the cursor's piece. */
static APART double
measure_cursor_leap (const unsigned char *bytes, const Cursor *cursor, double span)
{
  const Curve *curve = &cursor->curve;
  double leaps = measure_leaps (bytes, curve, cursor->start - span, cursor->index);
  size_t last = curve->piece_count - 1;
  Spot again;

  if (!may_have_wrapped (curve, cursor->start - span, read_double (bytes, curve->breaks, cursor->index + 1)))
    return leaps;
  if (span >= curve->end - curve->repeat_from)
    return HUGE_VAL;
  again = find_lap_start (bytes, curve);
  return leaps + measure_leap (bytes, curve, last, again, curve_width (curve)) +
         measure_leaps (bytes, curve, curve->end - span, last);
}

/* For the step that has brought the cursor to `at`. */
static HOT double
find_leap (const unsigned char *bytes, Cursor *cursor, double at, double span)
{
  if (RARELY (at < cursor->watch_until))
    {
      if (cursor->leap < 0)
        cursor->leap = measure_cursor_leap (bytes, cursor, span);
      return cursor->leap;
    }
  return 0;
}
