/* Finding the flights that are alive between two times */

/* How many firings, volleys and particles one request may look at. */
#define MAX_PARTICLE_WORK 20000000

typedef struct Shower Shower;

/* Takes at most FLIGHT_BLOCK particles. */
typedef void (*FlightFunc) (Shower *shower, const Flight *flight);

struct Shower
{
  Posing posing;
  double from, to, cleared;
  long long work;
  Figure root;       /* the copy whose particles, and theirs, are being found */
  int root_is_plain; /* whether its curves alone give its pose */
  FlightFunc take;
  void *output;
  Pattern patterns[MAX_EMIT_DEPTH];
};

/* What fires: the root, or one particle. */
typedef struct
{
  Shower *shower;
  const Flight *particle; /* NULL for the root */
  int depth;
  Lineage lineage;
  double start, rate; /* the scene time at which the times of its firings are 0, and how fast they run */
  double until;       /* the latest birth */
} Source;

/* Where a volley leaves from, and which way is forwards. */
typedef struct
{
  double x, y, z, direction, hand;
} Muzzle;

static int fire_cue (const Search *search, const SwoopEvent *event);

static HOT int
spend (Shower *shower, long long work)
{
  shower->work += work;
  return shower->work <= MAX_PARTICLE_WORK;
}

static HOT Muzzle
make_muzzle (double x, double y, double z, double rotation, double scale_x, double scale_y)
{
  Muzzle muzzle = { x, y, z, rotation + (scale_x < 0 ? 180 : 0), scale_x * scale_y < 0 ? -1 : 1 };

  return muzzle;
}

static int
is_plain_figure (const SwoopPlayer *player, const Figure *figure)
{
  const Detail *detail = &figure->detail;

  return !holds_orders (player) && !detail->live && !detail->chained && detail->holds.count == 0 &&
         detail->rules.parent.link.actor == 0 && detail->rules.aim.link.actor == 0 &&
         detail->rules.shifts.count == 0;
}

static HOT void
pose_root (Shower *shower, double time, State *state)
{
  const Figure *root = &shower->root;
  double age = time - root->record.start;

  shower->posing.reads = 0;
  if (!shower->root_is_plain)
    {
      pose_figure (&shower->posing, root, time, WANT_POSE, state);
      return;
    }
  sample_channels (shower->posing.motion->bytes, &root->own, &root->record, age, age, WANT_PICTURE,
                   &state->sum);
  place_copy (&root->record, &state->sum);
  state->visible = is_visible (&root->own, age);
}

/* On the stage. Returns whether the source is visible then. */
static int
find_muzzle (const Source *source, double time, Muzzle *muzzle)
{
  Posing *posing = &source->shower->posing;
  const double *value;
  State state;

  if (source->particle != NULL)
    {
      double x, y, rotation;
      Shared shared = fly (posing, source->particle, time, &x, &y, &rotation);

      *muzzle = make_muzzle (x, y, shared.z, rotation, shared.scale_x, shared.scale_y);
      return shared.visible;
    }
  pose_root (source->shower, time, &state);
  value = state.sum.value;
  *muzzle = make_muzzle (value[X], value[Y], value[Z], value[FACING] + value[ROTATION], value[SCALE_X],
                         value[SCALE_Y]);
  return state.visible;
}

static void
aim_muzzle (const Source *source, Link aim, double time, Muzzle *muzzle)
{
  const Figure *holder = source->particle ? &source->particle->pattern->model : &source->shower->root;
  Point target = read_other_point (&source->shower->posing, holder, aim, time);
  double rate;

  find_direction (still_point (target.x - muzzle->x, target.y - muzzle->y), &muzzle->direction, &rate);
}

static void
take_back_muzzle (const Frame *space, Muzzle *muzzle)
{
  double angle = muzzle->direction * RADIANS_PER_DEGREE;
  Point point = take_back_point (space, still_point (muzzle->x, muzzle->y));
  Point forwards = take_back_vector (space, still_point (cos (angle), sin (angle)));

  muzzle->x = point.x;
  muzzle->y = point.y;
  muzzle->z -= space->z;
  muzzle->direction = atan2 (forwards.y, forwards.x) / RADIANS_PER_DEGREE;
  if (space->scale_x * space->scale_y < 0)
    muzzle->hand = -muzzle->hand;
}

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
  if (first < flight->count)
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

  flight->life = pattern->emitter.life;
  if (flight->life == 0)
    flight->life = body_length (&pattern->model.own) / flight->rate;
  if (shower->from + BREAK_SLACK < flight->born + flight->life)
    deliver_flight (shower, flight);
  for (int i = 0; emits && i < flight->count; i++)
    {
      Flight particle = take_part (flight, i, 1);

      fire_from_particle (source, &particle, stir (volley, number + i));
    }
}

static HOT int
has_jitter (const Emitter *emitter)
{
  return emitter->jitter_angle != 0 || emitter->jitter_speed != 0 || emitter->jitter_position != 0 ||
         emitter->jitter_scale != 0;
}

static void
add_jitter (const Emitter *emitter, uint64_t dice, Flight *flight)
{
  flight->direction += flight->hand * emitter->jitter_angle * roll (&dice);
  flight->rate *= 1 + emitter->jitter_speed * roll (&dice);
  flight->size = 1 + emitter->jitter_scale * roll (&dice);
  if (emitter->jitter_position != 0)
    {
      double distance = emitter->jitter_position * sqrt ((roll (&dice) + 1) / 2);
      double angle = 180 * roll (&dice) * RADIANS_PER_DEGREE;

      flight->x += distance * cos (angle);
      flight->y += distance * sin (angle);
    }
}

static void
fire_volley (const Source *source, Pattern *pattern, const Muzzle *muzzle, double born, Lineage volley)
{
  Shower *shower = source->shower;
  const Emitter *emitter = &pattern->emitter;
  int count = (int) emitter->count, block = has_jitter (emitter) ? 1 : FLIGHT_BLOCK;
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

          if (block == 1)
            add_jitter (emitter, make_dice (volley, emitter->seed, number), &flight);
          launch_flight (source, &flight, volley, number);
        }
      whole.id += count;
    }
}

/* The volleys of one firing, which is at scene time `fired`. */
static void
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
      double born = fired + v * interval;
      Muzzle muzzle;
      Frame space;

      if (born > until || born > shower->to + BREAK_SLACK)
        return;
      if (born <= since || !find_muzzle (source, born, &muzzle))
        continue;
      if (emitter->aim.actor != 0)
        aim_muzzle (source, emitter->aim, born, &muzzle);
      if (find_particle_space (&shower->posing, &pattern->model, born, &space))
        take_back_muzzle (&space, &muzzle);
      muzzle.direction += muzzle.hand * (pattern->first_angle + v * emitter->spin);
      fire_volley (source, pattern, &muzzle, born, stir (firing, v));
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
  if (read_pattern (search->motion, emitters, event->cue, pattern))
    fire_volleys (source, pattern, fired, until, stir (stir (lineage, event->timer), event->serial));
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
  shower->root_is_plain = is_plain_figure (search.player, root);
  if (holds_orders (search.player))
    search_told_copy (&search, root, event);
  else
    search_own_body (&search, root, HUGE_VAL, event);
}

/* Gives `take` each flight of the player's actors that is alive at some time from `from` through `to`. */
static SwoopResult
find_flights (const SwoopPlayer *player, double from, double to, FlightFunc take, void *output)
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
  shower.output = output;
  for (int depth = 0; depth < MAX_EMIT_DEPTH; depth++)
    shower.patterns[depth].list = 0;
  for (int i = 0; read_actor (motion, pick_actor (motion, player->actor, i), &actor); i++)
    {
      int index = pick_actor (motion, player->actor, i);

      if (read_level (motion, index) == 0 || !read_figure (motion, index, 0, &shower.root) ||
          shower.root.detail.reach == 0 || shower.root.detail.is_template)
        continue;
      for (int copy = 0; pick_copy (motion, copy, &shower.root) && spend (&shower, 1); copy++)
        fire_from_root (&shower);
    }
  if (shower.work > MAX_PARTICLE_WORK)
    return SWOOP_TOO_MANY_PARTICLES;
  return shower.posing.tangled ? SWOOP_TOO_TANGLED : SWOOP_OK;
}
