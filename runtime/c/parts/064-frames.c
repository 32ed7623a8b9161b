/* Frames, which take a child's space to the stage */

/* A scale under this has no way back. */
#define LEAST_SCALE 1e-9

/* A vector shorter than this has no direction. */
#define LEAST_LENGTH 1e-6

/* A pose on its way to the stage. */
typedef struct
{
  Channels sum;
  Table clips;
  double progress, tint[3];
  double course; /* the facing from its curves alone, before mirroring; NaN if it has none */
  int move, visible;
  int over; /* a mirror has turned its facing by a half and flipped it top to bottom */
} State;

/* What other actors read of a pose. A frame is one of these, less what the child does not inherit. */
typedef struct
{
  Point at;
  double z, z_rate, angle, angle_rate, cosine, sine;
  double scale_x, scale_x_rate, scale_y, scale_y_rate, zoom, zoom_rate, opacity;
  int visible, over, faces;
} Frame;

static const Frame stage_frame = { { 0, 0, 0, 0 }, 0, 0, 0, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 1, 0, 0 };

static HOT Point
get_point (const Channels *sum)
{
  Point point = { sum->value[X], sum->value[Y], sum->slope[X], sum->slope[Y] };

  return point;
}

static HOT void
set_point (Channels *sum, Point point)
{
  sum->value[X] = point.x;
  sum->value[Y] = point.y;
  sum->slope[X] = point.vx;
  sum->slope[Y] = point.vy;
}

static HOT Point
still_point (double x, double y)
{
  Point point = { x, y, 0, 0 };

  return point;
}

/* a + weight * b, for a weight that changes at `rate`. */
static HOT Point
add_weighted (Point a, Point b, double weight, double rate)
{
  Point sum = { a.x + weight * b.x, a.y + weight * b.y, a.vx + weight * b.vx + rate * b.x,
                a.vy + weight * b.vy + rate * b.y };

  return sum;
}

static HOT Point
subtract_points (Point a, Point b)
{
  Point gap = { a.x - b.x, a.y - b.y, a.vx - b.vx, a.vy - b.vy };

  return gap;
}

/* Returns 0 if the vector has none. */
static int
find_direction (Point vector, double *degrees, double *rate)
{
  double square = vector.x * vector.x + vector.y * vector.y;

  if (!(square >= LEAST_LENGTH * LEAST_LENGTH))
    return 0;
  *degrees = atan2 (vector.y, vector.x) / RADIANS_PER_DEGREE;
  *rate = (vector.x * vector.vy - vector.y * vector.vx) / square / RADIANS_PER_DEGREE;
  return 1;
}

static void
make_frame (const State *state, Frame *frame)
{
  const double *value = state->sum.value, *slope = state->sum.slope;

  frame->at = get_point (&state->sum);
  frame->z = value[Z];
  frame->z_rate = slope[Z];
  frame->angle = value[FACING] + value[ROTATION];
  frame->angle_rate = slope[FACING] + slope[ROTATION];
  frame->cosine = cos (frame->angle * RADIANS_PER_DEGREE);
  frame->sine = sin (frame->angle * RADIANS_PER_DEGREE);
  frame->scale_x = value[SCALE_X];
  frame->scale_x_rate = slope[SCALE_X];
  frame->scale_y = value[SCALE_Y];
  frame->scale_y_rate = slope[SCALE_Y];
  frame->zoom = value[ZOOM];
  frame->zoom_rate = slope[ZOOM];
  frame->opacity = clamp_share (value[OPACITY]);
  frame->visible = state->visible;
  frame->over = state->over;
  frame->faces = state->sum.faces;
}

static void
scale_frame (Frame *frame, double factor, double rate)
{
  frame->scale_x_rate = frame->scale_x_rate * factor + frame->scale_x * rate;
  frame->scale_y_rate = frame->scale_y_rate * factor + frame->scale_y * rate;
  frame->scale_x *= factor;
  frame->scale_y *= factor;
}

/* Leaves only what the child inherits. A reflection always stays. */
static HOT void
inherit (const Parent *parent, Frame *frame)
{
  if (!parent->rotation)
    {
      if (frame->over)
        scale_frame (frame, -1, 0);
      frame->angle = frame->angle_rate = frame->sine = 0;
      frame->cosine = 1;
      frame->over = frame->faces = 0;
    }
  if (!parent->scale)
    {
      double across = parent->rotation ? frame->scale_x : frame->scale_x * frame->scale_y;

      frame->scale_x = across < 0 ? -1 : 1;
      frame->scale_y = parent->rotation && frame->scale_y < 0 ? -1 : 1;
      frame->scale_x_rate = frame->scale_y_rate = 0;
    }
  if (parent->zoom)
    {
      double shrink = 1 / fmax (frame->zoom, LEAST_SCALE);

      scale_frame (frame, shrink, -frame->zoom_rate * shrink * shrink);
    }
  if (!parent->opacity)
    frame->opacity = 1;
}

/* Turns a vector by the frame's angle, or back if `way` is -1. */
static HOT Point
turn_vector (const Frame *frame, Point vector, double way)
{
  double cosine = frame->cosine, sine = way * frame->sine,
         spin = way * frame->angle_rate * RADIANS_PER_DEGREE;
  Point turned;

  turned.x = vector.x * cosine - vector.y * sine;
  turned.y = vector.x * sine + vector.y * cosine;
  turned.vx = vector.vx * cosine - vector.vy * sine - spin * turned.y;
  turned.vy = vector.vx * sine + vector.vy * cosine + spin * turned.x;
  return turned;
}

static HOT Point
carry_point (const Frame *frame, Point point)
{
  Point scaled = { point.x * frame->scale_x, point.y * frame->scale_y,
                   point.vx * frame->scale_x + point.x * frame->scale_x_rate,
                   point.vy * frame->scale_y + point.y * frame->scale_y_rate };

  return add_weighted (frame->at, turn_vector (frame, scaled, 1), 1, 0);
}

static Point
take_back_vector (const Frame *frame, Point vector)
{
  double across = fabs (frame->scale_x) < LEAST_SCALE ? 0 : 1 / frame->scale_x;
  double down = fabs (frame->scale_y) < LEAST_SCALE ? 0 : 1 / frame->scale_y;
  Point point = turn_vector (frame, vector, -1);

  point.x *= across;
  point.y *= down;
  point.vx = (point.vx - point.x * frame->scale_x_rate) * across;
  point.vy = (point.vy - point.y * frame->scale_y_rate) * down;
  return point;
}

static Point
take_back_point (const Frame *frame, Point point)
{
  return take_back_vector (frame, subtract_points (point, frame->at));
}

static HOT void
carry_state (const Frame *frame, Want want, State *state)
{
  Channels *sum = &state->sum;
  double *value = sum->value, *slope = sum->slope;

  set_point (sum, carry_point (frame, get_point (sum)));
  value[Z] += frame->z;
  slope[Z] += frame->z_rate;
  state->visible &= frame->visible;
  if (want == WANT_POSITION)
    return;
  if (frame->scale_x * frame->scale_y < 0)
    {
      negate (sum, FACING);
      negate (sum, ROTATION);
    }
  value[FACING] += frame->angle;
  slope[FACING] += frame->angle_rate;
  slope[SCALE_X] = slope[SCALE_X] * frame->scale_x + value[SCALE_X] * frame->scale_x_rate;
  slope[SCALE_Y] = slope[SCALE_Y] * frame->scale_y + value[SCALE_Y] * frame->scale_y_rate;
  value[SCALE_X] *= frame->scale_x;
  value[SCALE_Y] *= frame->scale_y;
  value[OPACITY] = clamp_share (value[OPACITY]) * frame->opacity;
  sum->faces |= frame->faces;
  state->over ^= frame->over;
}
