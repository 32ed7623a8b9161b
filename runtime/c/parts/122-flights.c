/* Where particles that left together are at a time */

/* The most particles that are worked on at once. */
#define FLIGHT_BLOCK 256

/* An emitter, with what all its volleys have in common. */
typedef struct
{
  uint32_t list; /* the offset of the emitters that it is among, or 0 if this is unused */
  Emitter emitter;
  Figure model; /* copy 0 of its template */
  double span;  /* from a birth until the last that comes of it has died */
  double first_angle, step;
  /* Of whole numbers of steps. The turns are from 0 to 360. */
  double cosines[FLIGHT_BLOCK], sines[FLIGHT_BLOCK], turns[FLIGHT_BLOCK];
  double sampled; /* the template's time in `state` */
  State state;
} Pattern;

/* Neighbours in a volley, which share a sample of their template. It is in the space of the template's
 * parent. */
typedef struct
{
  Pattern *pattern;
  long long id; /* of the first */
  int count;
  double born, life, rate, size;
  double x, y, z, direction; /* the direction is the first's */
  double hand;               /* -1 if the pattern is reflected, or else 1 */
} Flight;

/* Where a volley leaves from, and which way is forwards. */
typedef struct
{
  double x, y, z, direction, hand;
} Muzzle;

/* The first of a flight is at `middle` + `arm`, and the others are at the ends of that arm as it turns. */
typedef struct
{
  double middle[2], arm[2];
  double rotation, hand; /* the rotation is the first's, wrapped */
} Fan;

/* What a flight's particles have in common on the stage. */
typedef struct
{
  double z, scale_x, scale_y, opacity;
  int visible;
} Shared;

static HOT int
has_jitter (const Emitter *emitter)
{
  return emitter->jitter_angle != 0 || emitter->jitter_speed != 0 || emitter->jitter_position != 0 ||
         emitter->jitter_scale != 0;
}

static void
plan_fan (Pattern *pattern)
{
  const Emitter *emitter = &pattern->emitter;
  int is_ring = fabs (emitter->arc) == 360, is_fan = !is_ring && emitter->count > 1;
  double cosine, sine;

  pattern->first_angle = emitter->angle - (is_fan ? emitter->arc / 2 : 0);
  pattern->step = emitter->arc / (emitter->count - (uint32_t) is_fan);
  cosine = cos (pattern->step * RADIANS_PER_DEGREE);
  sine = sin (pattern->step * RADIANS_PER_DEGREE);
  pattern->cosines[0] = 1;
  pattern->sines[0] = pattern->turns[0] = 0;
  for (uint32_t i = 1; i < emitter->count && i < FLIGHT_BLOCK; i++)
    {
      pattern->cosines[i] = pattern->cosines[i - 1] * cosine - pattern->sines[i - 1] * sine;
      pattern->sines[i] = pattern->sines[i - 1] * cosine + pattern->cosines[i - 1] * sine;
      pattern->turns[i] = i * pattern->step - 360 * floor (i * pattern->step / 360);
    }
}

static HOT int
is_pattern_of (const Pattern *pattern, List emitters, int cue)
{
  return pattern->list == emitters.offset && pattern->list != 0 && pattern->emitter.cue == (uint32_t) cue;
}

/* Makes `pattern` that of a cue. Returns 0 if the cue emits nothing. */
static int
read_pattern (const SwoopMotion *motion, List emitters, int cue, Pattern *pattern)
{
  Emitter emitter;

  if (!find_emitter (motion->bytes, emitters, cue, &emitter) ||
      !read_figure (motion, (int) emitter.template_index, 0, &pattern->model))
    return 0;
  pattern->list = emitters.offset;
  pattern->emitter = emitter;
  pattern->span = emitter.reach - (emitter.volleys - 1) * emitter.interval;
  pattern->sampled = -1;
  plan_fan (pattern);
  return 1;
}

static HOT double
find_life (const Pattern *pattern, double rate)
{
  return pattern->emitter.life != 0 ? pattern->emitter.life : body_length (&pattern->model.own) / rate;
}

/* `time` is on the template's own clock, from 0. */
static HOT const State *
sample_template (const SwoopMotion *motion, Pattern *pattern, double time)
{
  const Figure *model = &pattern->model;

  if (time != pattern->sampled)
    {
      Entry entry = enter_at (model->record.start, 0);
      Playing playing = { model, &model->own, &model->detail.rules, &entry, { 0, entry.start + time, 1 } };

      sample_body (motion, &playing, WANT_PICTURE, &pattern->state);
      read_tint (motion, &playing, pattern->state.tint);
      pattern->sampled = time;
    }
  return &pattern->state;
}

/* The frame of the space that a template's particles live in. Returns 0 for the stage's. */
static int
find_particle_space (Posing *posing, const Figure *model, double time, Frame *frame)
{
  const Parent *parent = &model->detail.rules.parent;

  if (parent->link.actor == 0)
    return 0;
  posing->reads = 0;
  read_other (posing, model, parent->link, time - parent->delay, frame);
  inherit (parent, frame);
  return 1;
}

/* As a frame, a placement's mirror is a flip from top to bottom and a half turn. */
static Frame
make_placement_frame (const SwoopPlacement *placement, const Actor *emitter)
{
  Frame frame = stage_frame;

  place_points (placement, emitter->first_x, emitter->first_y, &frame.at.x, &frame.at.y, 1);
  frame.angle = placement->rotation + (placement->mirror ? 180 : 0);
  frame.cosine = cos (frame.angle * RADIANS_PER_DEGREE);
  frame.sine = sin (frame.angle * RADIANS_PER_DEGREE);
  frame.scale_x = placement_scale (placement);
  frame.scale_y = placement->mirror ? -frame.scale_x : frame.scale_x;
  return frame;
}

static void
carry_particles (const Frame *frame, int count, double *x, double *y, double *rotations, Shared *shared)
{
  double hand = frame->scale_x * frame->scale_y < 0 ? -1 : 1;

  for (int i = 0; i < count; i++)
    {
      double across = x[i] * frame->scale_x, down = y[i] * frame->scale_y;

      x[i] = make_sane (frame->at.x + across * frame->cosine - down * frame->sine);
      y[i] = make_sane (frame->at.y + across * frame->sine + down * frame->cosine);
      rotations[i] = wrap_angle (frame->angle + hand * rotations[i]);
    }
  shared->z += frame->z;
  shared->scale_x = make_sane (shared->scale_x * frame->scale_x);
  shared->scale_y = make_sane (shared->scale_y * frame->scale_y);
  shared->opacity *= frame->opacity;
  shared->visible &= frame->visible;
}

/* The cosine and the sine, to 1e-13, by Taylor's series about the nearest half turn. It has no branch that a
 * processor could guess wrongly. */
static HOT void
find_heading (double degrees, double heading[2])
{
  static const double terms[][2] = {
    { -1 / 6402373705728000.0, -1 / 121645100408832000.0 },
    { 1 / 20922789888000.0, 1 / 355687428096000.0 },
    { -1 / 87178291200.0, -1 / 1307674368000.0 },
    { 1 / 479001600.0, 1 / 6227020800.0 },
    { -1 / 3628800.0, -1 / 39916800.0 },
    { 1 / 40320.0, 1 / 362880.0 },
    { -1 / 720.0, -1 / 5040.0 },
    { 1 / 24.0, 1 / 120.0 },
    { -1 / 2.0, -1 / 6.0 },
    { 1, 1 },
  };
  double near = RARELY (!(fabs (degrees) < 1e9)) ? fmod (degrees, 360) : degrees;
  int halves = (int) (near * (1 / 180.0) + copysign (0.5, near));
  double angle = (near - 180.0 * halves) * RADIANS_PER_DEGREE, sign = 1 - 2 * (halves & 1);
  double square = angle * angle, fourth = square * square, eighth = fourth * fourth;

  for (int i = 0; i < 2; i++)
    {
      double high = (terms[0][i] * square + terms[1][i]) * eighth +
                    ((terms[2][i] * square + terms[3][i]) * fourth + (terms[4][i] * square + terms[5][i]));

      heading[i] = high * eighth +
                   ((terms[6][i] * square + terms[7][i]) * fourth + (terms[8][i] * square + terms[9][i]));
    }
  heading[0] *= sign;
  heading[1] *= sign * angle;
}

/* `point` and `angle` are the template's at that age, and the muzzle points the way of the first particle. */
static HOT Fan
open_fan (const Pattern *pattern, Muzzle muzzle, double age, const double point[2], double angle)
{
  const Emitter *emitter = &pattern->emitter;
  double along = point[0] - pattern->model.own.first_x + emitter->radius;
  double aside = (point[1] - pattern->model.own.first_y) * muzzle.hand;
  double fall = age * age / 2, heading[2];
  Fan fan;

  find_heading (muzzle.direction, heading);
  fan.middle[0] = muzzle.x + emitter->gravity_x * fall;
  fan.middle[1] = muzzle.y + emitter->gravity_y * fall;
  fan.arm[0] = along * heading[0] - aside * heading[1];
  fan.arm[1] = along * heading[1] + aside * heading[0];
  fan.rotation = wrap_angle (muzzle.direction + muzzle.hand * angle);
  fan.hand = muzzle.hand;
  return fan;
}

static HOT void
spread_fan (const Pattern *pattern, Fan fan, int count, double *x, double *y, double *rotations)
{
  double side_x = -fan.arm[1] * fan.hand, side_y = fan.arm[0] * fan.hand;
  double room = 180 + fan.hand * (1e-9 - fan.rotation); /* the greatest turn that needs no wrapping */
  size_t i = 0;

#if defined(__GNUC__)
  /* The same as below, two at a time. No compiler does that by itself, because of the comparison. */
  for (; i + 1 < (size_t) count; i += 2)
    {
      typedef int64_t Mask __attribute__ ((vector_size (16)));
      Pair cosine, sine, turn, result, lap = { 360, 360 };

      memcpy (&cosine, pattern->cosines + i, sizeof cosine);
      memcpy (&sine, pattern->sines + i, sizeof sine);
      memcpy (&turn, pattern->turns + i, sizeof turn);
      result = fan.middle[0] + fan.arm[0] * cosine + side_x * sine;
      memcpy (x + i, &result, sizeof result);
      result = fan.middle[1] + fan.arm[1] * cosine + side_y * sine;
      memcpy (y + i, &result, sizeof result);
      result = fan.rotation + fan.hand * (turn - (Pair) ((Mask) (turn > room) & (Mask) lap));
      memcpy (rotations + i, &result, sizeof result);
    }
#endif
  for (; i < (size_t) count; i++)
    {
      double cosine = pattern->cosines[i], sine = pattern->sines[i], turn = pattern->turns[i];

      x[i] = fan.middle[0] + fan.arm[0] * cosine + side_x * sine;
      y[i] = fan.middle[1] + fan.arm[1] * cosine + side_y * sine;
      rotations[i] = fan.rotation + fan.hand * (turn > room ? turn - 360 : turn);
    }
}

/* Puts a flight on the stage, with no placement. Afterwards its pattern's `state` is the template's. */
static Shared
fly (Posing *posing, const Flight *flight, double time, double *x, double *y, double *rotations)
{
  Pattern *pattern = flight->pattern;
  double age = time > flight->born ? time - flight->born : 0;
  const double *value = sample_template (posing->motion, pattern, age * flight->rate)->sum.value;
  Muzzle muzzle = { flight->x, flight->y, flight->z, flight->direction, flight->hand };
  Fan fan = open_fan (pattern, muzzle, age, &value[X], value[FACING] + value[ROTATION]);
  Shared shared = { flight->z + value[Z], value[SCALE_X] * flight->size,
                    value[SCALE_Y] * flight->size * flight->hand, clamp_share (value[OPACITY]), 1 };
  Frame space;

  spread_fan (pattern, fan, flight->count, x, y, rotations);
  if (find_particle_space (posing, &pattern->model, time, &space))
    carry_particles (&space, flight->count, x, y, rotations, &shared);
  return shared;
}

/* `count` of a flight's particles, from number `first`. */
static HOT Flight
take_part (const Flight *flight, int first, int count)
{
  Flight part = *flight;

  part.id += first;
  part.count = count;
  part.direction += flight->hand * flight->pattern->step * first;
  return part;
}
