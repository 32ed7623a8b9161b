/* Checking the section `details` */

static int
claim_list (Checker *checker, List list)
{
  return list.count == 0 || (list.record_size > 0 && list.record_size % 8 == 0 &&
                             claim (checker, list.offset, list.count, list.record_size));
}

static int
check_loose_link (const SwoopMotion *motion, const Figure *figure, Link link)
{
  if (link.actor == 0)
    return 1;
  return link.actor <= (uint32_t) motion->actor_count &&
         (link.shared == 0 || (figure->own.copies.count % link.shared == 0 &&
                               count_copies (motion, (int) (link.actor - 1)) % link.shared == 0));
}

/* Levels fall along every link, which rules out circles with no search. */
static int
check_link (const SwoopMotion *motion, const Figure *figure, Link link)
{
  return check_loose_link (motion, figure, link) &&
         (link.actor == 0 || read_level (motion, (int) (link.actor - 1)) < figure->detail.level);
}

static int
check_named_curves (Checker *checker, List curves)
{
  NamedCurve named;

  if (curves.count > MAX_CURVES || !claim_list (checker, curves))
    return 0;
  for (int i = 0; READ_ENTRY (checker->bytes, curves, i, named); i++)
    if (!check_strings (checker, named.name, 0) || named.curve.channel != X ||
        !check_curve (checker, &named.curve))
      return 0;
  return 1;
}

static int
check_timers (Checker *checker, List timers, const Actor *body)
{
  Timer timer;

  if (!claim_list (checker, timers))
    return 0;
  for (int i = 0; READ_ENTRY (checker->bytes, timers, i, timer); i++)
    if (!check_timer (checker, &timer, body->cues.count))
      return 0;
  return 1;
}

static int
check_shifts (Checker *checker, const SwoopMotion *motion, const Figure *figure, const Rules *rules)
{
  Shift shift;
  Slot slot;

  if (rules->shifts.count == 1 ||
      (rules->slots.count != 0 && rules->slots.count != figure->own.copies.count) ||
      !claim_list (checker, rules->shifts) || !claim_list (checker, rules->slots))
    return 0;
  for (int i = 0; READ_ENTRY (checker->bytes, rules->shifts, i, shift); i++)
    if (!is_sane (shift.x) || !is_sane (shift.y) || !is_length (shift.length) || !is_sane (shift.read) ||
        !check_link (motion, figure, shift.to) || !check_link (motion, figure, shift.with))
      return 0;
  for (int i = 0; READ_ENTRY (checker->bytes, rules->slots, i, slot); i++)
    if (!is_sane (slot.x) || !is_sane (slot.y))
      return 0;
  return 1;
}

static int
check_pattern (Checker *checker, const Emitter *emitter)
{
  const double numbers[] = { emitter->arc,          emitter->angle,           emitter->spin,
                             emitter->radius,       emitter->gravity_x,       emitter->gravity_y,
                             emitter->jitter_angle, emitter->jitter_position, emitter->jitter_scale };
  double rate;

  for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
    if (!is_sane (numbers[i]))
      return 0;
  if (emitter->speeds.count == 0 || emitter->speeds.count > MAX_SPEEDS ||
      !claim_list (checker, emitter->speeds))
    return 0;
  for (int i = 0; READ_ENTRY (checker->bytes, emitter->speeds, i, rate); i++)
    if (!(rate >= MIN_RATE && rate <= MAX_RATE))
      return 0;
  return emitter->count >= 1 && emitter->count <= MAX_EMIT_COUNT && emitter->volleys >= 1 &&
         emitter->volleys <= MAX_VOLLEYS && is_length (emitter->interval) && is_length (emitter->life) &&
         is_length (emitter->reach) && fabs (emitter->jitter_speed) <= MAX_SPEED_JITTER;
}

/* Levels do not bind an emitter, since no pose depends on a particle. */
static int
check_emitters (Checker *checker, const SwoopMotion *motion, const Figure *figure, const Actor *body,
                List emitters)
{
  uint32_t least_cue = 0;
  Emitter emitter;

  if (!claim_list (checker, emitters))
    return 0;
  for (int i = 0; READ_ENTRY (checker->bytes, emitters, i, emitter); i++)
    {
      Detail model;

      if (emitter.cue < least_cue || emitter.cue >= body->cues.count ||
          emitter.template_index >= (uint32_t) motion->actor_count || !check_pattern (checker, &emitter) ||
          !check_loose_link (motion, figure, emitter.aim))
        return 0;
      read_detail (motion, (int) emitter.template_index, &model);
      if (!model.is_template)
        return 0;
      least_cue = emitter.cue + 1;
    }
  return 1;
}

/* Also notes the motion's longest delay. */
static int
check_rules (Checker *checker, SwoopMotion *motion, const Figure *figure, const Actor *body,
             const Rules *rules)
{
  const Aim *aim = &rules->aim;

  motion->longest_delay = fmax (motion->longest_delay, fmax (rules->parent.delay, aim->delay));
  return check_link (motion, figure, rules->parent.link) && is_length (rules->parent.delay) &&
         check_link (motion, figure, aim->link) && is_length (aim->delay) && is_sane (aim->low) &&
         is_sane (aim->high) && aim->low <= aim->high && check_named_curves (checker, rules->curves) &&
         check_timers (checker, rules->timers, body) && check_shifts (checker, motion, figure, rules) &&
         check_emitters (checker, motion, figure, body, rules->emitters);
}

static int
check_holds (Checker *checker, List holds)
{
  double free_from = -MAX_VALUE;
  Hold hold;

  if (!claim_list (checker, holds))
    return 0;
  for (int i = 0; READ_ENTRY (checker->bytes, holds, i, hold); i++)
    {
      if (!is_sane (hold.time) || !is_sane (hold.duration) || hold.time + BREAK_SLACK < free_from)
        return 0;
      free_from = hold.time + fmax (hold.duration, 0);
    }
  return 1;
}

static int
order_ends (const unsigned char *bytes, List moves)
{
  uint32_t steps = 0;
  Move move;

  for (int i = 0; READ_ENTRY (bytes, moves, i, move) && !move.body.repeats; i = (int) move.next - 1)
    if (++steps > moves.count)
      return 0;
  return 1;
}

static int
check_moves (Checker *checker, SwoopMotion *motion, const Figure *figure)
{
  List moves = figure->detail.moves;
  Move move;

  if (!claim_list (checker, moves) || (figure->detail.chained && moves.count == 0))
    return 0;
  for (int i = 0; READ_ENTRY (checker->bytes, moves, i, move); i++)
    if (!check_actor (checker, &move.body, (uint32_t) motion->path_count) ||
        move.body.copies.count != figure->own.copies.count ||
        !check_rules (checker, motion, figure, &move.body, &move.rules) || !is_length (move.blend) ||
        !is_length (move.lap) || (move.lap > 0 && move.lap < MIN_CYCLE) || !is_sane (move.drift_x) ||
        !is_sane (move.drift_y) || move.next > moves.count)
      return 0;
  return order_ends (checker->bytes, moves);
}

static int
is_too_deep (const SwoopMotion *motion, Detail detail)
{
  for (int depth = 0; detail.rules.parent.link.actor != 0; depth++)
    {
      if (depth == MAX_DEPTH)
        return 1;
      read_detail (motion, (int) (detail.rules.parent.link.actor - 1), &detail);
    }
  return 0;
}

/* Also notes how far back the motion's poses and particles look. */
static int
check_details (Checker *checker, SwoopMotion *motion)
{
  Figure figure;

  for (int i = 0; motion->detail_size > 0 && read_figure (motion, i, 0, &figure); i++)
    {
      const Detail *detail = &figure.detail;

      if (detail->level > MAX_LEVEL || !is_length (detail->reach) || !is_length (detail->hit_radius) ||
          !check_rules (checker, motion, &figure, &figure.own, &detail->rules) ||
          !check_holds (checker, detail->holds) || !check_moves (checker, motion, &figure) ||
          is_too_deep (motion, *detail))
        return 0;
      if ((int) detail->level > motion->top_level)
        motion->top_level = (int) detail->level;
      motion->longest_reach = fmax (motion->longest_reach, detail->reach);
    }
  return 1;
}
