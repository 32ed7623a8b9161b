/* A body as one copy plays it */

/* How a copy came into a body. Its times are on the actor's clock, or in scene time if it was called. */
typedef struct
{
  int called;
  double start;               /* when the body's own time is 0 */
  double began;               /* later than that if it was joined at its nearest point */
  double shift[2];            /* from `from_here` */
  double blend;               /* seconds from `began` */
  double facing;              /* kept from the move before, or NaN */
  double gap[4], gap_rate[4]; /* in x, y, z and facing, for the blend to close */
} Entry;

typedef struct
{
  const Figure *figure;
  const Actor *body;
  const Rules *rules;
  const Entry *entry;
  Moment moment;
} Playing;

typedef struct
{
  double value, rate;
  double lapsed; /* the seconds of the laps that the curve has finished */
} Reading;

static HOT Entry
enter_at (double start, int called)
{
  Entry entry = { called, start, start, { 0, 0 }, 0, NAN, { 0, 0, 0, 0 }, { 0, 0, 0, 0 } };

  return entry;
}

static HOT double
body_time (const Playing *playing)
{
  return playing->moment.clock - playing->entry->start;
}

static double
to_scene_time (const SwoopMotion *motion, const Figure *figure, const Entry *entry, double clock)
{
  return entry->called ? clock : find_scene_time (motion->bytes, figure->detail.holds, clock);
}

/* Leaves `reading` as it is, and returns 0, if there is no curve of that name. */
static int
read_named_curve (const SwoopMotion *motion, const Playing *playing, const char *name, Reading *reading)
{
  const unsigned char *bytes = motion->bytes;
  double time = body_time (playing);
  NamedCurve named;

  for (int i = 0; READ_ENTRY (bytes, playing->rules->curves, i, named); i++)
    if (strcmp ((const char *) bytes + named.name, name) == 0)
      {
        const Curve *curve = &named.curve;
        Spot spot = find_spot (bytes, curve, time);

        evaluate (bytes, curve, spot, 1, &reading->value);
        reading->rate = playing->moment.running && !spot.held ? evaluate_slope (bytes, curve, spot, 1, 0) : 0;
        reading->lapsed = count_laps (bytes, curve, time, spot) * (curve->end - curve->repeat_from);
        return 1;
      }
  return 0;
}

/* The body's own curves, mirrored and moved as the copy is. */
static HOT void
sample_body (const SwoopMotion *motion, const Playing *playing, Want want, State *state)
{
  const Figure *figure = playing->figure;
  Copy copy;

  READ (motion->bytes, playing->body->copies.offset, figure->copy, copy);
  sample_channels (motion->bytes, playing->body, &copy, body_time (playing),
                   playing->moment.clock - figure->record.start, want, &state->sum);
  if (!playing->moment.running)
    memset (state->sum.slope, 0, sizeof state->sum.slope);
  if (!isnan (playing->entry->facing))
    {
      state->sum.value[FACING] = playing->entry->facing;
      state->sum.faces = 1;
    }
  state->course = state->sum.faces ? state->sum.value[FACING] : NAN;
  place_copy (&copy, &state->sum);
  state->over = copy.mirrored && state->sum.faces;
}
