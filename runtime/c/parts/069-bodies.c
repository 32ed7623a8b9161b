/* One body's pose on the stage */

/* Adds what is left of a blend's gap on a channel from X to FACING. */
static void
add_blend (const Playing *playing, int channel, Channels *sum)
{
  const Entry *entry = playing->entry;
  double u = clamp_share ((playing->moment.clock - entry->began) / entry->blend);
  double x = entry->gap[channel - X], v = entry->gap_rate[channel - X];

  sum->value[channel] += (1 - u) * (1 - u) * (x * (1 + 2 * u) + v * entry->blend * u);
  if (playing->moment.running)
    sum->slope[channel] += (1 - u) * (v * (1 - 3 * u) - 6 * u * x / entry->blend);
}

/* NaN gives 0. */
static HOT double
make_sane (double value)
{
  if (RARELY (!is_sane (value)))
    return isnan (value) ? 0 : copysign (MAX_VALUE, value);
  return value;
}

static HOT double
measure_channel (const Channels *sum, int channel)
{
  return fabs (sum->value[channel]) + fabs (sum->slope[channel]);
}

/* Scales multiply down a family, and could otherwise overflow. One test of a total serves for all. */
static HOT void
keep_finite (Channels *sum, Want want)
{
  double total = measure_channel (sum, X) + measure_channel (sum, Y);

  if (want != WANT_POSITION)
    total += (measure_channel (sum, SCALE_X) + measure_channel (sum, SCALE_Y)) +
             (measure_channel (sum, FACING) + measure_channel (sum, ZOOM));
  for (int channel = X; RARELY (!is_sane (total)) && channel <= ZOOM; channel++)
    {
      sum->value[channel] = make_sane (sum->value[channel]);
      sum->slope[channel] = make_sane (sum->slope[channel]);
    }
}

static HOT void
read_tint (const SwoopMotion *motion, const Playing *playing, double tint[3])
{
  static const char names[3][7] = { "tint_r", "tint_g", "tint_b" };

  for (int i = 0; i < 3; i++)
    {
      Reading reading = { 1, 0, 0 };

      if (playing->rules->curves.count > 0)
        read_named_curve (motion, playing, names[i], &reading);
      tint[i] = clamp_share (reading.value);
    }
}

static HOT int
is_body_visible (const Playing *playing)
{
  const Figure *figure = playing->figure;
  int waits = figure->own.appears && !playing->entry->called &&
              playing->moment.clock - figure->record.start + BREAK_SLACK < 0;
  int gone = playing->body->vanishes && body_time (playing) - BREAK_SLACK > body_length (playing->body);

  return !waits && !gone && !figure->detail.is_template;
}

/* Sets all of `state` but its move and progress. */
static void
pose_body (Posing *posing, const Playing *playing, Want want, State *state)
{
  const Figure *figure = playing->figure;
  const Entry *entry = playing->entry;
  int blends = entry->blend > 0 && playing->moment.clock - entry->began < entry->blend;
  Channels *sum = &state->sum;
  Frame frame;
  int rides = find_frame (posing, figure, &playing->rules->parent, playing->moment.scene, &frame);
  Point live;

  sample_body (posing->motion, playing, want, state);
  state->clips = playing->body->clips;
  state->visible = is_body_visible (playing);
  if (playing->rules->shifts.count > 0)
    add_shifts (posing, playing, &frame, want, sum);
  else
    move_points (entry->shift[0], entry->shift[1], &sum->value[X], &sum->value[Y], 1);
  for (int channel = X; blends && channel <= Z; channel++)
    add_blend (playing, channel, sum);
  if (rides)
    carry_state (&frame, want, state);
  if (figure->detail.live && posing->player != NULL &&
      find_live_point (posing->player, figure->actor, playing->moment.scene, posing->marking, &live))
    set_point (sum, live);
  if (want == WANT_POSITION)
    {
      keep_finite (sum, want);
      return;
    }
  if (playing->rules->aim.link.actor != 0)
    take_aim (posing, playing, sum);
  if (blends)
    add_blend (playing, FACING, sum);
  keep_finite (sum, want);
  read_tint (posing->motion, playing, state->tint);
}
