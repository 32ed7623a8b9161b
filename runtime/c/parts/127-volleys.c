/* Finding the flights that are alive between two times */

static int fire_cue (const Search *search, const SwoopEvent *event);

/* Hands over the stretches between those that the game has removed. */
static HOT void
deliver_flight (Shower *shower, const Flight *flight)
{
  const SwoopPlayer *player = shower->posing.player;
  int first = 0;

  for (const SwoopNote *note = find_next_removal (player, flight->id);
       note != NULL && get_removed_id (note) < flight->id + flight->count;
       note = find_next_removal (player, get_removed_id (note) + 1))
    if (note->time <= shower->to + BREAK_SLACK)
      {
        int removed = (int) (get_removed_id (note) - flight->id);
        Flight part = take_part (flight, first, removed - first);

        if (part.count > 0)
          shower->take (shower, &part);
        first = removed + 1;
      }
  if (first == 0)
    shower->take (shower, flight);
  else if (first < flight->count)
    {
      Flight part = take_part (flight, first, flight->count - first);

      shower->take (shower, &part);
    }
}

static Search
begin_firing_search (const Source *source, double from, double to)
{
  Search search;

  memset (&search, 0, sizeof search);
  search.motion = source->shower->posing.motion;
  search.player = source->shower->posing.player;
  search.early = from - 2 * BREAK_SLACK;
  search.stop = search.late = to + 2 * BREAK_SLACK;
  search.cursor = cursor_past (search.early, 1);
  search.way = 1;
  search.visit = fire_cue;
  search.visitor = source;
  return search;
}

/* The volleys that one particle fires. `lineage` is its own. */
static void
fire_from_particle (const Source *above, const Flight *particle, Lineage lineage)
{
  Shower *shower = above->shower;
  const Figure *model = &particle->pattern->model;
  double end =
      fmin (particle->born + particle->life, find_removal_time (shower->posing.player, particle->id));
  Source source = { shower,         particle,       above->depth + 1, lineage,
                    particle->born, particle->rate, end + BREAK_SLACK };
  double reach = model->detail.reach;
  Search search = begin_firing_search (&source, (shower->from - reach - source.start) * source.rate - reach,
                                       (fmin (shower->to, end) + BREAK_SLACK - source.start) * source.rate);
  Stretch stretch = whole_stretch (0);

  search_body (&search, &model->own, &model->detail.rules, &stretch, make_event (0, model->actor));
}

/* `number` is that of its first particle in the volley. */
static HOT void
launch_flight (const Source *source, Flight *flight, Lineage volley, int number)
{
  Shower *shower = source->shower;
  const Pattern *pattern = flight->pattern;
  int emits = pattern->model.detail.rules.emitters.count > 0 && source->depth + 1 < MAX_EMIT_DEPTH;

  flight->life = find_life (pattern, flight->rate);
  if (shower->from + BREAK_SLACK < flight->born + flight->life)
    deliver_flight (shower, flight);
  for (int i = 0; emits && i < flight->count; i++)
    {
      Flight particle = take_part (flight, i, 1);

      fire_from_particle (source, &particle, stir (volley, number + i));
    }
}

static HOT void
add_jitter (const Emitter *emitter, const double rolls[MAX_ROLLS], Flight *flight)
{
  flight->direction += flight->hand * emitter->jitter_angle * rolls[0];
  flight->rate *= 1 + emitter->jitter_speed * rolls[1];
  flight->size = 1 + emitter->jitter_scale * rolls[2];
  if (emitter->jitter_position != 0)
    {
      double distance = emitter->jitter_position * sqrt ((rolls[3] + 1) / 2), heading[2];

      find_heading (180 * rolls[4], heading);
      flight->x += distance * heading[0];
      flight->y += distance * heading[1];
    }
}

/* Particles that jitter fly alone. `number` is that of the first in the volley. */
static void
scatter_flight (const Source *source, const Flight *whole, Lineage volley, int number)
{
  const Emitter *emitter = &whole->pattern->emitter;
  double rolls[DICE_BLOCK][MAX_ROLLS];
  Flight flights[DICE_BLOCK];

  roll_dice (volley, emitter->seed, number, whole->count, emitter->jitter_position != 0 ? MAX_ROLLS : 3,
             rolls);
  for (int i = 0; i < whole->count; i++)
    {
      flights[i] = take_part (whole, i, 1);
      add_jitter (emitter, rolls[i], &flights[i]);
    }
  for (int i = 0; i < whole->count; i++)
    launch_flight (source, &flights[i], volley, number + i);
}

static HOT void
launch_volley (const Source *source, Pattern *pattern, const Muzzle *muzzle, double born, Lineage volley)
{
  Shower *shower = source->shower;
  const Emitter *emitter = &pattern->emitter;
  int count = (int) emitter->count, block = has_jitter (emitter) ? DICE_BLOCK : FLIGHT_BLOCK;
  Flight whole = { pattern,
                   find_first_id (volley, shower->root.actor),
                   count,
                   born,
                   0,
                   1,
                   1,
                   muzzle->x,
                   muzzle->y,
                   muzzle->z,
                   muzzle->direction,
                   muzzle->hand };

  for (int speed = 0; READ_ENTRY (shower->posing.motion->bytes, emitter->speeds, speed, whole.rate); speed++)
    {
      for (int first = 0; first < count && spend (shower, count - first < block ? count - first : block);
           first += block)
        {
          Flight flight = take_part (&whole, first, count - first < block ? count - first : block);
          int number = speed * count + first;

          if (has_jitter (emitter))
            scatter_flight (source, &flight, volley, number);
          else
            launch_flight (source, &flight, volley, number);
        }
      whole.id += count;
    }
}

/* `turn` is from the muzzle's direction to the first particle's. */
static APART void
fire_volley (const Source *source, Pattern *pattern, double born, double turn, Lineage volley)
{
  Muzzle muzzle;
  Frame space;

  if (!find_muzzle (source, born, &muzzle))
    return;
  if (pattern->emitter.aim.actor != 0)
    aim_muzzle (source, pattern->emitter.aim, born, &muzzle);
  if (find_particle_space (&source->shower->posing, &pattern->model, born, &space))
    take_back_muzzle (&space, &muzzle);
  muzzle.direction += muzzle.hand * turn;
  launch_volley (source, pattern, &muzzle, born, volley);
}

/* Working out an id is a large part of what a queued volley costs, and few games read them. */
static HOT int
needs_ids (const Shower *shower)
{
  return !shower->queues || shower->has_removals || shower->harvest->ids != NULL;
}

/* The volleys of one firing, which is at scene time `fired`. */
static HOT void
fire_volleys (const Source *source, Pattern *pattern, double fired, double until, Lineage firing)
{
  Shower *shower = source->shower;
  const Emitter *emitter = &pattern->emitter;
  double interval = emitter->interval / source->rate;
  double oldest = shower->from - pattern->span;
  double since = source->particle == NULL && shower->cleared > oldest ? shower->cleared : oldest;
  double skipped =
      since > fired && interval > 0 ? fmin (floor ((since - fired) / interval), emitter->volleys) : 0;

  for (uint32_t v = (uint32_t) skipped; v < emitter->volleys && spend (shower, 1); v++)
    {
      double born = fired + v * interval, turn = pattern->first_angle + v * emitter->spin;
      Lineage volley = needs_ids (shower) ? stir (firing, v) : firing;

      if (born > until || born > shower->to + BREAK_SLACK)
        return;
      if (born <= since)
        continue;
      if (!shower->queues ||
          !queue_volley (shower, born, turn,
                         needs_ids (shower) ? find_first_id (volley, shower->root.actor) : 0))
        fire_volley (source, pattern, born, turn, volley);
    }
}

/* A call ends the volleys of what played before it. */
static double
find_next_call_edge (const SwoopPlayer *player, const Figure *figure, double fired)
{
  int index = locate_note (player, NOTE_CALL, figure->actor, figure->copy, fired - 2 * BREAK_SLACK);
  const SwoopNote *call;

  while ((call = get_note (player, index++, NOTE_CALL, figure->actor, figure->copy)) != NULL)
    if (call->values[ORDER_EDGE] >= fired)
      return call->values[ORDER_EDGE];
  return HUGE_VAL;
}

/* Returns 0 if the cue emits nothing. */
static APART int
change_pattern (const Source *source, List emitters, int cue)
{
  Shower *shower = source->shower;
  Pattern *pattern = &shower->patterns[source->depth];

  if (source->depth == 0)
    empty_queue (shower);
  if (!read_pattern (shower->posing.motion, emitters, cue, pattern))
    return 0;
  shower->queues = source->depth == 0 && shower->harvest->x != NULL && shower->root_is_plain &&
                   is_simple_pattern (pattern);
  return 1;
}

static int
fire_cue (const Search *search, const SwoopEvent *event)
{
  const Source *source = (const Source *) search->visitor;
  Shower *shower = source->shower;
  const Figure *figure = source->particle ? &source->particle->pattern->model : &shower->root;
  Pattern *pattern = &shower->patterns[source->depth];
  List emitters = figure->detail.rules.emitters;
  double fired = source->start + event->time / source->rate, until = source->until;
  Lineage lineage = source->lineage;
  Move move;

  if (event->move >= 0 && read_move (search->motion, figure, event->move, &move))
    {
      emitters = move.rules.emitters;
      lineage = stir (stir (lineage, event->move + 1), (long long) floor (fabs (event->began) * 1024 + 0.5));
    }
  if (source->particle == NULL && holds_orders (search->player))
    until = find_next_call_edge (search->player, figure, fired);
  if (is_pattern_of (pattern, emitters, event->cue) || change_pattern (source, emitters, event->cue))
    fire_volleys (source, pattern, fired, until,
                  needs_ids (shower) ? stir (stir (lineage, event->timer), event->serial) : lineage);
  return spend (shower, 1);
}

static void
fire_from_root (Shower *shower)
{
  const Figure *root = &shower->root;
  Source source = { shower, NULL, 0, stir (no_lineage, root->copy), 0, 1, HUGE_VAL };
  Search search = begin_firing_search (&source, shower->from - root->detail.reach, shower->to);
  SwoopEvent event = make_event (0, root->actor);

  event.copy = root->copy;
  if (holds_orders (search.player))
    search_told_copy (&search, root, event);
  else
    search_own_body (&search, root, HUGE_VAL, event);
  empty_queue (shower);
}

/* Gives `take` each flight of the player's actors that is alive at some time from `from` through `to`. */
static SwoopResult
find_flights (const SwoopPlayer *player, double from, double to, FlightFunc take, Harvest *harvest)
{
  const SwoopMotion *motion = player->motion;
  SwoopScratch scratch[OWN_SCRATCH];
  Shower shower;
  Actor actor;

  if (!is_sane (from) || !is_sane (to))
    return SWOOP_BAD_NUMBER;
  if (motion->longest_reach == 0)
    return SWOOP_OK;
  shower.posing = begin_posing (motion, player, scratch, OWN_SCRATCH);
  shower.from = from;
  shower.to = to;
  shower.cleared = find_clearing (player, to);
  shower.work = 0;
  shower.take = take;
  shower.harvest = harvest;
  shower.has_removals = find_next_removal (player, 0) != NULL;
  shower.queues = shower.queue.count = 0;
  for (int depth = 0; depth < MAX_EMIT_DEPTH; depth++)
    shower.patterns[depth].list = 0;
  for (int i = 0; read_actor (motion, pick_actor (motion, player->actor, i), &actor); i++)
    {
      int index = pick_actor (motion, player->actor, i);

      if (read_level (motion, index) == 0 || !read_figure (motion, index, 0, &shower.root) ||
          shower.root.detail.reach == 0 || shower.root.detail.is_template)
        continue;
      shower.root_is_plain = is_plain_figure (player, &shower.root);
      shower.patterns[0].list = 0;
      for (int copy = 0; pick_copy (motion, copy, &shower.root) && spend (&shower, 1); copy++)
        fire_from_root (&shower);
    }
  if (shower.work > MAX_PARTICLE_WORK)
    return SWOOP_TOO_MANY_PARTICLES;
  return shower.posing.tangled ? SWOOP_TOO_TANGLED : SWOOP_OK;
}
