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
  double cosines[FLIGHT_BLOCK], sines[FLIGHT_BLOCK], steps[FLIGHT_BLOCK]; /* of whole numbers of steps */
  double sampled;                                                         /* the template's time in `state` */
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

/* What a flight's particles have in common on the stage. */
typedef struct
{
  double z, scale_x, scale_y, opacity;
  int visible;
} Shared;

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
  pattern->sines[0] = pattern->steps[0] = 0;
  for (uint32_t i = 1; i < emitter->count && i < FLIGHT_BLOCK; i++)
    {
      pattern->cosines[i] = pattern->cosines[i - 1] * cosine - pattern->sines[i - 1] * sine;
      pattern->sines[i] = pattern->sines[i - 1] * cosine + pattern->cosines[i - 1] * sine;
      pattern->steps[i] = i * pattern->step;
    }
}

/* Makes `pattern` that of a cue, unless it is already. Returns 0 if the cue emits nothing. */
static int
read_pattern (const SwoopMotion *motion, List emitters, int cue, Pattern *pattern)
{
  Emitter emitter;

  if (pattern->list == emitters.offset && pattern->list != 0 && pattern->emitter.cue == (uint32_t) cue)
    return 1;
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

/* The first particle is at `middle` + `arm`, and the others are at the ends of that arm as it turns. */
static HOT void
spread_fan (const Flight *flight, int first, int end, Point middle, Point arm, double *ALONE x,
            double *ALONE y)
{
  const double *cosines = flight->pattern->cosines, *sines = flight->pattern->sines;
  double hand = flight->hand, side_x = -arm.y * hand, side_y = arm.x * hand;

  for (int i = first; i < end; i++)
    {
      x[i] = middle.x + arm.x * cosines[i] + side_x * sines[i];
      y[i] = middle.y + arm.y * cosines[i] + side_y * sines[i];
    }
}

/* Written in pairs, each of which becomes one vector instruction. */
static APART void
add_steps (double start, double hand, const double *ALONE steps, size_t count, double *ALONE rotations)
{
  for (size_t i = 0; i + 1 < count; i += 2)
    {
      rotations[i] = start + hand * steps[i];
      rotations[i + 1] = start + hand * steps[i + 1];
    }
  rotations[count - 1] = start + hand * steps[count - 1];
}

/* Each rotation is a step on from the last, so only one in a whole turn needs wrapping. */
static HOT void
turn_fan (const Flight *flight, double rotation, double *rotations)
{
  const double *steps = flight->pattern->steps;
  double step = flight->hand * flight->pattern->step, hand = flight->hand;

  for (int first = 0; first < flight->count;)
    {
      double start = wrap_angle (rotation + hand * steps[first]);
      double room = step > 0 ? 180 + 1e-9 - start : start + 180 - 2e-9;
      int left = flight->count - first, count = left;

      if (room < fabs (step) * (left - 1))
        count = room > 0 ? 1 + (int) (room / fabs (step)) : 1;
      add_steps (start, hand, steps, (size_t) count, rotations + first);
      first += count;
    }
}

/* Puts a flight on the stage, with no placement. Afterwards its pattern's `state` is the template's. */
static Shared
fly (Posing *posing, const Flight *flight, double time, double *x, double *y, double *rotations)
{
  Pattern *pattern = flight->pattern;
  const Emitter *emitter = &pattern->emitter;
  double age = time > flight->born ? time - flight->born : 0;
  const double *value = sample_template (posing->motion, pattern, age * flight->rate)->sum.value;
  double along = value[X] - pattern->model.own.first_x + emitter->radius;
  double aside = (value[Y] - pattern->model.own.first_y) * flight->hand;
  double cosine = cos (flight->direction * RADIANS_PER_DEGREE);
  double sine = sin (flight->direction * RADIANS_PER_DEGREE);
  Point middle = still_point (flight->x + emitter->gravity_x * age * age / 2,
                              flight->y + emitter->gravity_y * age * age / 2);
  Shared shared = { flight->z + value[Z], value[SCALE_X] * flight->size,
                    value[SCALE_Y] * flight->size * flight->hand, clamp_share (value[OPACITY]), 1 };
  Point arm = still_point (along * cosine - aside * sine, along * sine + aside * cosine);
  int pairs = flight->count & ~1; /* a compiler does these with vector instructions */
  Frame space;

  spread_fan (flight, 0, pairs, middle, arm, x, y);
  spread_fan (flight, pairs, flight->count, middle, arm, x, y);
  turn_fan (flight, flight->direction + flight->hand * (value[FACING] + value[ROTATION]), rotations);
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
