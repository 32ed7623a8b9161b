/* What one body's curves add up to */

/* How much of a pose to work out. */
typedef enum
{
  WANT_POSITION, /* with its velocity */
  WANT_PICTURE,  /* what is drawn, with no velocity or distance */
  WANT_POSE,
  WANT_RATES /* also how fast it turns, grows and zooms, which its children's velocities need */
} Want;

typedef struct
{
  double value[CHANNEL_COUNT], slope[ZOOM + 1];
  int faces, has_clip; /* whether it has curves on those channels */
} Channels;

static HOT const unsigned char *
find_played_curve (const unsigned char *bytes, const Actor *actor, const Copy *copy, uint32_t index)
{
  return bytes + actor->curves.offset + read_u32 (bytes, copy->curves.offset, index) * sizeof (Curve);
}

static HOT Curve
read_played_curve (const unsigned char *bytes, const Actor *actor, const Copy *copy, uint32_t index)
{
  return read_curve (find_played_curve (bytes, actor, copy, index));
}

/* In small pieces, since compilers clear a larger block with an instruction that is slow to start. */
static HOT void
rest_channels (Channels *sum)
{
  double *value = sum->value;

  memset (value, 0, SCALE_X * sizeof (double));
  value[SCALE_X] = value[SCALE_Y] = value[OPACITY] = value[ZOOM] = 1;
  value[WIGGLE] = value[CLIP] = value[FRAME] = 0;
  memset (sum->slope, 0, SCALE_X * sizeof (double));
  sum->slope[SCALE_X] = sum->slope[SCALE_Y] = sum->slope[OPACITY] = sum->slope[ZOOM] = 0;
  sum->faces = sum->has_clip = 0;
}

/* The last time that was brought back into a curve's period. Most curves of a body have the same. */
typedef struct
{
  double end, repeat_from, at;
} Lap;

/* find_spot() for a time that is the same on every call with this `lap`. */
static HOT Spot
find_spot_in_lap (const unsigned char *bytes, const Curve *curve, double at, Lap *lap)
{
  if (is_within (curve, at))
    return find_within (bytes, curve, at);
  if (curve->end != lap->end || curve->repeat_from != lap->repeat_from)
    {
      lap->end = curve->end;
      lap->repeat_from = curve->repeat_from;
      lap->at = find_lap_time (curve, at);
    }
  return is_within (curve, lap->at) ? find_within (bytes, curve, lap->at) : find_spot (bytes, curve, at);
}

/* `time` counts from the body's start, and `age` from the copy's. They differ in a move. */
static HOT void
sample_channels (const unsigned char *bytes, const Actor *actor, const Copy *copy, double time, double age,
                 Want want, Channels *sum)
{
  Lap lap = { -1, 0, 0 };
  uint32_t last_slope = want == WANT_RATES ? ZOOM : Z;

  rest_channels (sum);
  for (uint32_t i = 0; i < copy->curves.count; i++)
    {
      Curve curve = read_played_curve (bytes, actor, copy, i);
      double at = curve.channel == WIGGLE ? age : time, value[2], slope;
      int moving = at + BREAK_SLACK >= 0;
      Spot spot;

      if (want == WANT_POSITION && curve.channel > Z && curve.channel != WIGGLE)
        continue;
      if (want == WANT_PICTURE && curve.channel == DISTANCE)
        continue;
      if (curve.channel == WIGGLE)
        spot = find_spot (bytes, &curve, (moving ? at : 0) + copy->phase);
      else
        spot = find_spot_in_lap (bytes, &curve, moving ? at : 0, &lap);
      moving &= !spot.held && want != WANT_PICTURE;
      if (curve_width (&curve) == 2)
        {
          evaluate (bytes, &curve, spot, 2, value);
          for (size_t axis = 0; axis < 2; axis++)
            {
              sum->value[X + axis] += value[axis];
              sum->slope[X + axis] += moving ? evaluate_slope (bytes, &curve, spot, 2, axis) : 0;
            }
          continue;
        }
      evaluate (bytes, &curve, spot, 1, value);
      slope = curve.channel <= last_slope && moving ? evaluate_slope (bytes, &curve, spot, 1, 0) : 0;
      if (curve.channel >= SCALE_X && curve.channel <= ZOOM)
        {
          if (want == WANT_RATES)
            sum->slope[curve.channel] =
                sum->slope[curve.channel] * value[0] + sum->value[curve.channel] * slope;
          sum->value[curve.channel] *= value[0];
          continue;
        }
      sum->value[curve.channel] += value[0];
      if (curve.channel <= last_slope)
        sum->slope[curve.channel] += slope;
      sum->faces |= curve.channel == FACING;
      sum->has_clip |= curve.channel == CLIP;
    }
}

static HOT void
negate (Channels *sum, int channel)
{
  sum->value[channel] *= -1;
  sum->slope[channel] *= -1;
}

/* A mirror image is a turn and a flip. An actor that faces along its path keeps pointing the way it goes and
 * flips top to bottom; any other stays upright and flips left to right. */
static void
mirror_sprite (Channels *sum)
{
  negate (sum, ROTATION);
  negate (sum, sum->faces ? SCALE_Y : SCALE_X);
  if (sum->faces)
    {
      negate (sum, FACING);
      sum->value[FACING] += 180;
    }
}

static HOT void
place_copy (const Copy *copy, Channels *sum)
{
  if (copy->mirrored)
    {
      negate (sum, X);
      mirror_sprite (sum);
    }
  sum->value[X] += copy->x;
  sum->value[Y] += copy->y;
}

static int
whole_part (double value)
{
  return value < 0 ? 0 : value < INT_MAX - 1 ? (int) (value + 1e-6) : INT_MAX;
}

/* `clip_value` is negative for none. */
static HOT void
pick_frame (const SwoopMotion *motion, Table clips, double clip_value, double frame_value, SwoopPose *pose)
{
  int index = whole_part (clip_value), frame = whole_part (frame_value);
  Clip clip;

  pose->clip = NULL;
  pose->frame = pose->sheet_frame = frame;
  if (clip_value < 0 || index >= (int) clips.count)
    return;
  READ (motion->bytes, clips.offset, index, clip);
  pose->clip = read_string (motion, clip.name);
  pose->frame = frame % (int) clip.frames.count;
  pose->sheet_frame = (int) read_u32 (motion->bytes, clip.frames.offset, (size_t) pose->frame);
}

/* `time` counts from the copy's start. */
static HOT int
is_visible (const Actor *actor, double time)
{
  return !(actor->appears && time + BREAK_SLACK < 0) &&
         !(actor->vanishes && time - BREAK_SLACK > actor->intro + actor->cycle);
}

/* NaN gives 0. */
static HOT double
clamp_share (double value)
{
  return value > 0 ? (value < 1 ? value : 1) : 0;
}

static HOT double
find_progress (const Actor *body, double time)
{
  double length = body_length (body);

  if (time + BREAK_SLACK < length)
    return time > 0 ? time / length : 0;
  if (!(time + BREAK_SLACK >= 0))
    return 0;
  if (!body->repeats || body->cycle == 0 || time > MAX_VALUE)
    return 1;
  return clamp_share (
      (body->intro + wrap_around (time + BREAK_SLACK - body->intro, body->cycle) - BREAK_SLACK) / length);
}
