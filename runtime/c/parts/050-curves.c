/* Sampling */

/* A place on a curve: its piece, and the way into that. */
typedef struct
{
  size_t piece;
  double u;
  int held;
} Spot;

/* fmod(), several times as fast. Each half of the period times the laps is exact, and so is the result. */
static double
wrap_around (double at, double period)
{
  double laps = at / period, coarse = (float) period;

  if (!(fabs (laps) < 1e7))
    return fmod (at, period);
  laps = (int32_t) laps;
  at = (at - laps * coarse) - laps * (period - coarse);
  return at < 0 ? at + period : at;
}

/* The last piece from `low` to `high` that starts at or before `at`. */
static size_t
search_breaks (const unsigned char *breaks, size_t low, size_t high, double at)
{
  while (low < high)
    {
      size_t middle = high - (high - low) / 2;

      if (read_double (breaks, 0, middle) <= at)
        low = middle;
      else
        high = middle - 1;
    }
  return low;
}

/* Doubles that are not negative have the same order as their bits, which are quicker to compare. */
static HOT int64_t
read_bits (const void *bytes, size_t index)
{
  int64_t bits;

  READ ((const unsigned char *) bytes, 0, index, bits);
  return bits;
}

/* Whether `at` lies before the curve's end and not before its start. NaN does not. */
static HOT int
is_within (const Curve *curve, double at)
{
  double sought = at + BREAK_SLACK, end = curve->end;

  return (uint64_t) read_bits (&sought, 0) < (uint64_t) read_bits (&end, 0);
}

/* Few buckets hold two breaks, so this seldom takes a branch that the processor cannot foresee. */
static HOT Spot
find_within (const unsigned char *bytes, const Curve *curve, double at)
{
  const unsigned char *breaks = bytes + curve->breaks, *buckets = bytes + curve->buckets;
  double sought = at + BREAK_SLACK, start;
  size_t bucket = (size_t) (int64_t) (sought * curve->bucket_scale);
  Spot spot = { read_u32 (buckets, 0, bucket), 0, 0 };

  spot.piece += read_bits (breaks, spot.piece + 1) <= read_bits (&sought, 0);
  if (RARELY (read_bits (breaks, spot.piece + 1) <= read_bits (&sought, 0)))
    spot.piece = search_breaks (breaks, spot.piece, read_u32 (buckets, 0, bucket + 1), sought);
  start = read_double (breaks, 0, spot.piece);
  spot.u = (at > start ? at : start) - start;
  return spot;
}

/* For a curve that repeats, and a time past its end. */
static HOT double
wrap_time (const Curve *curve, double at)
{
  double from = curve->repeat_from;

  return from + wrap_around (at + BREAK_SLACK - from, curve->end - from) - BREAK_SLACK;
}

static HOT Spot
find_spot (const unsigned char *bytes, const Curve *curve, double at)
{
  Spot spot = { curve->piece_count - 1, 0, 0 };
  double from = curve->repeat_from;
  int early = !(at + BREAK_SLACK >= 0), held;

  if (is_within (curve, at))
    return find_within (bytes, curve, at);
  held = early || from == curve->end || at > MAX_VALUE;
  at = early ? 0 : held ? curve->end : wrap_time (curve, at);
  if (is_within (curve, at))
    spot = find_within (bytes, curve, at);
  else
    spot.u = curve->end - read_double (bytes, curve->breaks, spot.piece);
  spot.held = held;
  return spot;
}

/* With two axes their coefficients alternate, so that one instruction can work on both. */
static HOT void
evaluate (const unsigned char *bytes, const Curve *curve, Spot spot, size_t width, double *value)
{
  const unsigned char *c = bytes + curve->coefficients + spot.piece * width * 4 * sizeof (double);

#if defined(__GNUC__)
  if (width == 2)
    {
      typedef double Pair __attribute__ ((vector_size (16)));
      Pair u = { spot.u, spot.u }, c0, c1, c2, c3, sum;

      READ (c, 0, 0, c0);
      READ (c, 0, 1, c1);
      READ (c, 0, 2, c2);
      READ (c, 0, 3, c3);
      sum = c0 + u * (c1 + u * (c2 + u * c3));
      memcpy (value, &sum, sizeof sum);
      return;
    }
#endif
  for (size_t axis = 0; axis < width; axis++)
    value[axis] =
        read_double (c, 0, axis) + spot.u * (read_double (c, 0, width + axis) +
                                             spot.u * (read_double (c, 0, 2 * width + axis) +
                                                       spot.u * read_double (c, 0, 3 * width + axis)));
}

static HOT double
evaluate_slope (const unsigned char *bytes, const Curve *curve, Spot spot, size_t width, size_t axis)
{
  size_t first = spot.piece * width * 4 + axis;
  const unsigned char *c = bytes + curve->coefficients;

  return read_double (c, 0, first + width) + spot.u * (2 * read_double (c, 0, first + 2 * width) +
                                                       spot.u * 3 * read_double (c, 0, first + 3 * width));
}

/* How often a curve has started over by `at`, which is at `spot`. */
static double
count_laps (const unsigned char *bytes, const Curve *curve, double at, Spot spot)
{
  if (spot.held || is_within (curve, at))
    return 0;
  at -= read_double (bytes, curve->breaks, spot.piece) + spot.u;
  return ceil (at / (curve->end - curve->repeat_from) - 0.5);
}
