/* The events of a copy whose time is cut into stretches, by holds, calls and a stop */

static int
meets_search (const Search *search, const Stretch *stretch)
{
  return stretch->earliest <= stretch->close && stretch->earliest <= search->late &&
         stretch->close >= search->early;
}

static void
search_body (Search *search, const Actor *body, const Rules *rules, const Stretch *stretch, SwoopEvent event)
{
  Timer timer = own_timer (body);

  do
    if (timer.events.count > 0)
      search_timer (search, &timer, stretch, &event);
  while (READ_ENTRY (search->motion->bytes, rules->timers, event.timer++, timer));
}

static void
search_end (Search *search, int move, double time, const Stretch *stretch, SwoopEvent event)
{
  event.time = fmax (time, stretch->earliest);
  event.move = move;
  event.ended = 1;
  event.cue = -1;
  if (time <= stretch->open || time > stretch->close || !comes_before (&search->cursor, &event, search->way))
    return;
  if (search->found != NULL)
    offer (search, &event);
  else
    search->total += event.time <= search->stop;
}

static void
search_own_stretch (Search *search, const Figure *figure, const Stretch *stretch, const SwoopEvent *event)
{
  Walk walk;

  if (!meets_search (search, stretch))
    return;
  search_body (search, &figure->own, &figure->detail.rules, stretch, *event);
  if (search->player == NULL || figure->detail.moves.count == 0 ||
      !begin_walk (search->motion, figure, 0, stretch->start, &walk))
    return;
  while (!walk.move.body.repeats && walk.start <= search->late)
    {
      search_end (search, walk.index, walk.start + body_length (&walk.move.body), stretch, *event);
      if (!has_successor (&walk.move))
        return;
      walk_on (search->motion, figure, &walk);
    }
}

/* What the copy plays by itself, through `close`. */
static void
search_own_body (Search *search, const Figure *figure, double close, SwoopEvent event)
{
  Stretch stretch = whole_stretch (figure->record.start);
  Hold hold;

  event.began = figure->record.start;
  for (int i = 0; READ_ENTRY (search->motion->bytes, figure->detail.holds, i, hold); i++)
    {
      stretch.close = fmin (hold.time + BREAK_SLACK, close);
      search_own_stretch (search, figure, &stretch, &event);
      stretch.start += hold.duration;
      stretch.earliest = hold.time + fmax (hold.duration, 0);
      /* A firing at the place where the clock stood has fired already, and one at the far end of a skip has
       * not. */
      stretch.open = stretch.earliest + fmax (BREAK_SLACK + fmin (hold.duration, 0), -BREAK_SLACK);
    }
  stretch.close = close;
  search_own_stretch (search, figure, &stretch, &event);
}

/* The earliest time in a called stretch that could give an event worth keeping. Each lap of a circle has
 * some. */
static double
find_useful_start (const Search *search, const Walk *walk, double close)
{
  if (search->way > 0)
    return search->early;
  return fmax (search->early, fmin (search->late, close) - (search->capacity + 2.0) * walk->lap);
}

static int
is_past_use (const Search *search, double time)
{
  if (search->found == NULL)
    return time > search->late || search->total > SWOOP_MAX_STEP_EVENTS;
  return time > search->late ||
         (search->way > 0 && search->count == search->capacity && time > search->found[0].time);
}

/* The called move and those that follow it, through `close`. */
static void
search_call (Search *search, const Figure *figure, const SwoopNote *call, double close, SwoopEvent event)
{
  Stretch stretch = { 0, call->time - BREAK_SLACK, close, call->values[ORDER_EDGE] + BREAK_SLACK };
  double steps = SWOOP_MAX_STEP_EVENTS + (search->capacity + 4.0) * count_most_steps (figure);
  Walk walk;

  if (!meets_search (search, &stretch) ||
      !begin_walk (search->motion, figure, call->move, call->values[CALL_START], &walk))
    return;
  for (; steps > 0 && walk.start <= close && !is_past_use (search, walk.start); steps--)
    {
      Stretch part = stretch;
      double end;

      skip_laps (&walk, find_useful_start (search, &walk, close));
      end = walk.start + body_length (&walk.move.body);
      part.start = walk.start;
      if (has_successor (&walk.move))
        part.close = fmin (close, end + 2 * BREAK_SLACK);
      event.move = walk.index;
      event.began = fmax (walk.start, call->time);
      search_body (search, &walk.move.body, &walk.move.rules, &part, event);
      if (!walk.move.body.repeats)
        search_end (search, walk.index, end, &stretch, event);
      if (!has_successor (&walk.move))
        return;
      walk_on (search->motion, figure, &walk);
    }
}

static double
find_close (const SwoopNote *order, double otherwise)
{
  return order != NULL ? fmin (order->values[ORDER_EDGE], otherwise) : otherwise;
}

static void
search_told_copy (Search *search, const Figure *figure, SwoopEvent event)
{
  const SwoopPlayer *player = search->player;
  double stop = find_close (find_stop (player, figure->actor, figure->copy), HUGE_VAL);
  int index = locate_note (player, NOTE_CALL, figure->actor, figure->copy, -HUGE_VAL);
  const SwoopNote *next = get_note (player, index, NOTE_CALL, figure->actor, figure->copy);

  search_own_body (search, figure, find_close (next, stop), event);
  while (next != NULL)
    {
      const SwoopNote *call = next;

      next = get_note (player, ++index, NOTE_CALL, figure->actor, figure->copy);
      search_call (search, figure, call, find_close (next, stop), event);
    }
}

static void
search_detailed_actor (Search *search, Figure *figure)
{
  const Detail *detail = &figure->detail;
  SwoopEvent event = make_event (0, figure->actor);

  /* A call to an actor that lists no moves gives at least the end of its `main`. */
  int has_orders = search->player != NULL && holds_orders (search->player);
  int is_silent =
      figure->own.events.count == 0 && detail->rules.timers.count == 0 && detail->moves.count == 0;

  if (is_silent && !(has_orders && has_notes (search->player, NOTE_CALL, figure->actor)))
    return;
  for (; pick_copy (search->motion, event.copy, figure); event.copy++)
    if (has_orders)
      search_told_copy (search, figure, event);
    else
      search_own_body (search, figure, HUGE_VAL, event);
}
