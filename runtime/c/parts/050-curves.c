/* Sampling */

/* A place on a curve: its piece, and the way into that. */
typedef struct
{
  size_t piece;
  double u;
  int held;
} Spot;

#define MOST_QUICK_LAPS 1e7

/* For fewer laps than that. Each half of the period times the laps is exact, and so is the result. */
static HOT double
subtract_laps (double at, double laps, double period)
{
  double coarse = (float) period;

  return (at - laps * coarse) - laps * (period - coarse);
}

/* fmod(), several times as fast. */
static HOT double
wrap_around (double at, double period)
{
  double laps = at / period;

  if (RARELY (!(fabs (laps) < MOST_QUICK_LAPS)))
    return fmod (at, period);
  at = subtract_laps (at, (int32_t) laps, period);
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

/* The same for any curve and time. One that needs no wrapping, or that is held, stays as it is. */
static HOT double
find_lap_time (const Curve *curve, double at)
{
  int wraps = at + BREAK_SLACK >= curve->end && curve->repeat_from < curve->end && at <= MAX_VALUE;

  return wraps ? wrap_time (curve, at) : at;
}

static HOT int
have_same_lap (const Curve *a, const Curve *b)
{
  return a->end == b->end && a->repeat_from == b->repeat_from;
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

#if defined(__GNUC__)
typedef double Pair __attribute__ ((vector_size (16)));
#endif

static HOT const unsigned char *
find_piece (const unsigned char *bytes, const Curve *curve, Spot spot, size_t width)
{
  return bytes + curve->coefficients + spot.piece * width * 4 * sizeof (double);
}

static HOT double
evaluate_axis (const unsigned char *c, double u, size_t width, size_t axis)
{
  return read_double (c, 0, axis) +
         u * (read_double (c, 0, width + axis) +
              u * (read_double (c, 0, 2 * width + axis) + u * read_double (c, 0, 3 * width + axis)));
}

/* With two axes their coefficients alternate, so that one instruction can work on both. */
static HOT void
evaluate_pair (const unsigned char *c, double first_u, double second_u, double *value)
{
#if defined(__GNUC__)
  Pair both = { first_u, second_u }, c0, c1, c2, c3, sum;

  READ (c, 0, 0, c0);
  READ (c, 0, 1, c1);
  READ (c, 0, 2, c2);
  READ (c, 0, 3, c3);
  sum = c0 + both * (c1 + both * (c2 + both * c3));
  memcpy (value, &sum, sizeof sum);
#else
  value[0] = evaluate_axis (c, first_u, 2, 0);
  value[1] = evaluate_axis (c, second_u, 2, 1);
#endif
}

static HOT void
evaluate_piece (const unsigned char *c, double u, size_t width, double *value)
{
  if (width == 2)
    evaluate_pair (c, u, u, value);
  else
    value[0] = evaluate_axis (c, u, 1, 0);
}

static HOT void
evaluate_slopes (const unsigned char *c, double u, size_t width, double *slope)
{
#if defined(__GNUC__)
  if (width == 2)
    {
      Pair both = { u, u }, thrice = { u * 3, u * 3 }, c1, c2, c3, sum;

      READ (c, 0, 1, c1);
      READ (c, 0, 2, c2);
      READ (c, 0, 3, c3);
      sum = c1 + both * (c2 + c2 + thrice * c3);
      memcpy (slope, &sum, sizeof sum);
      return;
    }
#endif
  for (size_t axis = 0; axis < width; axis++)
    slope[axis] = read_double (c, 0, width + axis) + u * (2 * read_double (c, 0, 2 * width + axis) +
                                                          u * 3 * read_double (c, 0, 3 * width + axis));
}

static HOT void
evaluate (const unsigned char *bytes, const Curve *curve, Spot spot, size_t width, double *value)
{
  evaluate_piece (find_piece (bytes, curve, spot, width), spot.u, width, value);
}

static HOT double
evaluate_slope (const unsigned char *bytes, const Curve *curve, Spot spot, size_t width, size_t axis)
{
  double slope[2];

  evaluate_slopes (find_piece (bytes, curve, spot, width), spot.u, width, slope);
  return slope[axis];
}

/* The place of `repeat_from`. With no slack, which at an infinite speed would itself open a gap. */
static Spot
find_lap_start (const unsigned char *bytes, const Curve *curve)
{
  Spot spot = { search_breaks (bytes + curve->breaks, 0, curve->piece_count - 1, curve->repeat_from), 0, 0 };

  spot.u = curve->repeat_from - read_double (bytes, curve->breaks, spot.piece);
  return spot;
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
