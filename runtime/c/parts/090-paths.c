/* Paths */

/* Finding a block of places and then evaluating them makes two short chains of waits, which a processor
 * overlaps better than one long one. `y` is NULL for a curve with one axis. */
static HOT void
sample_path (const unsigned char *bytes, Curve curve, int closed, const double *distances, size_t count,
             size_t width, double *x, double *y)
{
  for (size_t done = 0; done < count; done += POINT_BLOCK)
    {
      size_t size = count - done < POINT_BLOCK ? count - done : POINT_BLOCK;
      Spot spots[POINT_BLOCK];

      for (size_t i = 0; i < size; i++)
        {
          double at = distances[done + i];

          if (RARELY (!is_within (&curve, at)))
            spots[i] = find_spot (bytes, &curve,
                                  at < 0 && closed && curve.end > 0 ? fmod (at, curve.end) + curve.end : at);
          else
            spots[i] = find_within (bytes, &curve, at);
        }
      for (size_t i = 0; i < size; i++)
        {
          double value[2];

          evaluate (bytes, &curve, spots[i], width, value);
          x[done + i] = value[0];
          if (width == 2)
            y[done + i] = value[1];
        }
    }
}

SwoopResult
swoop_motion_path_points (const SwoopMotion *motion, int path, const double *distances, size_t count,
                          const SwoopPlacement *placement, double *x, double *y, double *directions)
{
  const unsigned char *bytes = motion->bytes;
  double value[2], side = 1, turn = 0;
  Path record;

  if (!read_path (motion, path, &record))
    return fail_points (count, x, y, directions);
  sample_path (bytes, record.position, record.closed != 0, distances, count, 2, x, y);
  if (placement != NULL)
    {
      evaluate (bytes, &record.position, find_spot (bytes, &record.position, 0), 2, value);
      place_points (placement, value[0], value[1], x, y, count);
      side = placement->mirror ? -1 : 1;
      turn = placement->rotation + (placement->mirror ? 180 : 0);
    }
  if (directions == NULL)
    return SWOOP_OK;
  sample_path (bytes, record.direction, record.closed != 0, distances, count, 1, directions, NULL);
  for (size_t i = 0; i < count; i++)
    directions[i] =
        placement != NULL ? wrap_facing (side * directions[i] + turn) : wrap_angle (directions[i]);
  return SWOOP_OK;
}

/* Apart, so that the usual case keeps `distance` in a register. */
static SwoopResult
find_path_point (const SwoopMotion *motion, int path, double distance, const SwoopPlacement *placement,
                 SwoopPathPoint *point)
{
  return swoop_motion_path_points (motion, path, &distance, 1, placement, &point->x, &point->y,
                                   &point->direction);
}

SwoopResult
swoop_motion_path_point (const SwoopMotion *motion, int path, double distance,
                         const SwoopPlacement *placement, SwoopPathPoint *point)
{
  if (placement == NULL && (unsigned) path < (unsigned) motion->path_count)
    {
      const unsigned char *bytes = motion->bytes,
                          *record = bytes + motion->path_table + (size_t) path * sizeof (Path);
      Curve position = read_curve (record + offsetof (Path, position)),
            direction = read_curve (record + offsetof (Path, direction));
      double value[3];

      if (is_within (&position, distance))
        {
          Spot turn = find_within (bytes, &direction, distance),
               place = find_within (bytes, &position, distance);

          evaluate (bytes, &direction, turn, 1, value + 2);
          evaluate (bytes, &position, place, 2, value);
          point->x = value[0];
          point->y = value[1];
          point->direction = wrap_angle (value[2]);
          return SWOOP_OK;
        }
    }
  return find_path_point (motion, path, distance, placement, point);
}

static SwoopResult
find_path_position (const SwoopMotion *motion, int path, double distance, const SwoopPlacement *placement,
                    double *x, double *y)
{
  return swoop_motion_path_points (motion, path, &distance, 1, placement, x, y, NULL);
}

SwoopResult
swoop_motion_path_position (const SwoopMotion *motion, int path, double distance,
                            const SwoopPlacement *placement, double *x, double *y)
{
  if (placement == NULL && (unsigned) path < (unsigned) motion->path_count)
    {
      const unsigned char *bytes = motion->bytes;
      Curve position =
          read_curve (bytes + motion->path_table + (size_t) path * sizeof (Path) + offsetof (Path, position));
      double value[2];

      if (is_within (&position, distance))
        {
          evaluate (bytes, &position, find_within (bytes, &position, distance), 2, value);
          *x = value[0];
          *y = value[1];
          return SWOOP_OK;
        }
    }
  return find_path_position (motion, path, distance, placement, x, y);
}

/* `c` holds a piece's x and y coefficients, measured from a target. Returns the square of the gap between
 * them at `u`, and whether it is closing. */
static double
measure_gap (const double c[8], double u, int *closing)
{
  double x = c[0] + u * (c[2] + u * (c[4] + u * c[6])), y = c[1] + u * (c[3] + u * (c[5] + u * c[7]));

  *closing = x * (c[2] + u * (2 * c[4] + u * 3 * c[6])) + y * (c[3] + u * (2 * c[5] + u * 3 * c[7])) < 0;
  return x * x + y * y;
}

/* Where the gap stops closing, on a stretch so short that it does so only once. */
static double
find_closest (const double c[8], double low, double high)
{
  int closing;

  for (int i = 0; i < 40; i++)
    {
      double middle = (low + high) / 2;

      measure_gap (c, middle, &closing);
      if (closing)
        low = middle;
      else
        high = middle;
    }
  return low;
}

SwoopResult
swoop_motion_path_nearest (const SwoopMotion *motion, int path, double x, double y,
                           const SwoopPlacement *placement, double *distance)
{
  const int parts = 4;
  double least = HUGE_VAL, first[2];
  Path record;

  *distance = 0;
  if (!read_path (motion, path, &record))
    return SWOOP_NO_SUCH_ITEM;
  evaluate (motion->bytes, &record.position, find_spot (motion->bytes, &record.position, 0), 2, first);
  if (placement != NULL)
    unplace_point (placement, first[0], first[1], &x, &y);
  for (size_t piece = 0; piece < record.position.piece_count; piece++)
    {
      double start = read_double (motion->bytes, record.position.breaks, piece), c[8];
      double span = read_double (motion->bytes, record.position.breaks, piece + 1) - start;
      int closing;

      READ (motion->bytes, record.position.coefficients, piece, c);
      c[0] -= x;
      c[1] -= y;
      /* A piece gets no further from its middle than half its length. */
      for (int part = 0; part < parts && sqrt (measure_gap (c, span / 2, &closing)) - span / 2 < least;
           part++)
        {
          double u = find_closest (c, span * part / parts, span * (part + 1) / parts);
          double gap = sqrt (measure_gap (c, u, &closing));

          if (gap < least)
            {
              least = gap;
              *distance = start + u;
            }
        }
    }
  return SWOOP_OK;
}
