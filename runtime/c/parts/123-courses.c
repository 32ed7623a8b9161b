/* Where a copy's curves put it at many times. Taking one curve at a time lets the samples overlap. */

#define COURSE_BLOCK 64

typedef struct
{
  double points[COURSE_BLOCK][2];
  double angles[COURSE_BLOCK]; /* facing and rotation together */
  double scales_x[COURSE_BLOCK], scales_y[COURSE_BLOCK];
} Course;

/* Times, as they fall in the period of the last curve that was sampled. */
typedef struct
{
  const double *times;
  int count;
  double end, repeat_from, wrapped[COURSE_BLOCK];
} Laps;

static void
wrap_times (Curve curve, Laps *laps)
{
  if (curve.end == laps->end && curve.repeat_from == laps->repeat_from)
    return;
  laps->end = curve.end;
  laps->repeat_from = curve.repeat_from;
  for (int i = 0; i < laps->count; i++)
    {
      double at = laps->times[i];
      int wraps = curve.repeat_from < curve.end && at + BREAK_SLACK >= curve.end && at <= MAX_VALUE;

      laps->wrapped[i] = wraps ? wrap_time (&curve, at) : at;
    }
}

static APART Spot
find_rare_spot (const unsigned char *bytes, Curve curve, double at)
{
  return find_spot (bytes, &curve, at);
}

/* Adds a curve's values to those of `sums`, which has `width` numbers for each time. */
static HOT void
add_curve (const unsigned char *bytes, Curve curve, size_t width, Laps *laps, double *ALONE sums)
{
  wrap_times (curve, laps);
  for (int i = 0; i < laps->count; i++, sums += width)
    {
      double value[2];

      if (RARELY (!is_within (&curve, laps->wrapped[i])))
        evaluate (bytes, &curve, find_rare_spot (bytes, curve, laps->times[i]), width, value);
      else
        evaluate (bytes, &curve, find_within (bytes, &curve, laps->wrapped[i]), width, value);
      for (size_t axis = 0; axis < width; axis++)
        sums[axis] += value[axis];
    }
}

/* For the channels that few copies have. */
static void
apply_track (const unsigned char *bytes, Curve curve, const Copy *copy, const Laps *laps, Course *course)
{
  for (int i = 0; i < laps->count; i++)
    {
      double at = laps->times[i], value[2] = { 0, 0 };

      if (curve.channel == WIGGLE)
        at = (at + BREAK_SLACK >= 0 ? at : 0) + copy->phase;
      evaluate (bytes, &curve, find_spot (bytes, &curve, at), curve_width (&curve), value);
      if (curve.channel == SCALE_X)
        course->scales_x[i] *= value[0];
      else if (curve.channel == SCALE_Y)
        course->scales_y[i] *= value[0];
      else
        {
          course->points[i][curve.channel == Y] += value[0];
          course->points[i][1] += value[1];
        }
    }
}

/* As mirror_sprite() does. */
static void
mirror_course (const Copy *copy, int faces, int count, Course *course)
{
  double *flipped = faces ? course->scales_y : course->scales_x;

  for (int i = 0; i < count; i++)
    {
      course->points[i][0] = 2 * copy->x - course->points[i][0];
      course->angles[i] = (faces ? 180 : 0) - course->angles[i];
      flipped[i] = -flipped[i];
    }
}

/* What sample_channels() and place_copy() give. The times count from the copy's start. */
static void
sample_course (const unsigned char *bytes, const Figure *figure, const double *times, int count,
               Course *course)
{
  const Copy *copy = &figure->record;
  int faces = 0;
  Laps laps;

  laps.times = times;
  laps.count = count;
  laps.end = laps.repeat_from = -1;
  for (int i = 0; i < count; i++)
    {
      course->points[i][0] = copy->x;
      course->points[i][1] = copy->y;
      course->angles[i] = 0;
      course->scales_x[i] = course->scales_y[i] = 1;
    }
  for (uint32_t i = 0; i < copy->curves.count; i++)
    {
      Curve curve = read_played_curve (bytes, &figure->own, copy, i);
      uint32_t channel = curve.channel;

      if (channel == POSITION)
        add_curve (bytes, curve, 2, &laps, (double *) course->points);
      else if (channel == FACING || channel == ROTATION)
        add_curve (bytes, curve, 1, &laps, course->angles);
      else if (channel == X || channel == Y || channel == WIGGLE || channel == SCALE_X || channel == SCALE_Y)
        apply_track (bytes, curve, copy, &laps, course);
      faces |= channel == FACING;
    }
  if (copy->mirrored)
    mirror_course (copy, faces, count, course);
}
