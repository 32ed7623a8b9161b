/* Jumps of a copy that depends on more than its curves. They have many causes, so it is watched, not reasoned
 * about. */

#define SHORTEST_SPAN 1e-7
#define MAX_HALVINGS 200

typedef struct
{
  double time, at[3], velocity[3];
  int visible;
} Sighting;

static HOT Sighting
make_sighting (double time, const State *state)
{
  const double *value = state->sum.value, *slope = state->sum.slope;
  Sighting sighting = {
    time, { value[X], value[Y], value[Z] }, { slope[X], slope[Y], slope[Z] }, state->visible
  };

  return sighting;
}

static HOT Sighting
sight (Posing *posing, const Figure *figure, double time)
{
  State state;

  posing->reads = 0;
  pose_figure (posing, figure, time, WANT_POSITION, &state);
  return make_sighting (time, &state);
}

/* Whether the velocities at the two ends fail to explain the way between them. */
static HOT int
has_gap (const Sighting *a, const Sighting *b)
{
  for (int axis = 0; axis < 3; axis++)
    if (fabs (b->at[axis] - a->at[axis] - (b->time - a->time) * (a->velocity[axis] + b->velocity[axis]) / 2) >
        LEAST_JUMP)
      return 1;
  return 0;
}

/* The gap of a bend or a corner shrinks with its span, and that of a jump does not. */
static int
keeps_gap (Posing *posing, const Figure *figure, const Sighting *early, const Sighting *late, int *halvings)
{
  Sighting middle;

  if (!has_gap (early, late))
    return 0;
  if (late->time - early->time < SHORTEST_SPAN)
    return 1;
  if (++*halvings > MAX_HALVINGS)
    return 0;
  middle = sight (posing, figure, (early->time + late->time) / 2);
  return keeps_gap (posing, figure, early, &middle, halvings) ||
         keeps_gap (posing, figure, &middle, late, halvings);
}

static int
needs_watching (const SwoopPlayer *player, const Figure *figure)
{
  const Detail *detail = &figure->detail;

  if (detail->rules.parent.link.actor != 0 || detail->holds.count > 0 || detail->rules.shifts.count > 0 ||
      detail->chained)
    return 1;
  return player != NULL &&
         (find_first_note (player, NOTE_CALL, figure->actor, figure->copy) != NULL ||
          (detail->live && find_first_note (player, NOTE_POSITION, figure->actor, 0) != NULL));
}

static int
has_jumped (Posing *posing, const Figure *figure, double from, const Sighting *to)
{
  int halvings = 0;
  Sighting before;

  if (!needs_watching (posing->player, figure))
    return has_own_jump (posing->motion, figure->actor, figure->copy, from, to->time);
  before = sight (posing, figure, from);
  if (!before.visible && to->visible)
    return 1;
  if (!has_gap (&before, to))
    return 0;
  if (from > to->time)
    return keeps_gap (posing, figure, to, &before, &halvings);
  return keeps_gap (posing, figure, &before, to, &halvings);
}

static APART int
has_detailed_jump (const SwoopMotion *motion, int actor, int copy, double from, double to)
{
  SwoopScratch scratch[OWN_SCRATCH];
  Posing posing = begin_posing (motion, NULL, scratch, OWN_SCRATCH);
  Sighting after;
  Figure figure;

  if (!read_figure (motion, actor, copy, &figure))
    return 0;
  after = sight (&posing, &figure, make_finite_time (to));
  return has_jumped (&posing, &figure, make_finite_time (from), &after);
}

int
swoop_motion_copy_jumped (const SwoopMotion *motion, int actor, int copy, double from, double to)
{
  if (read_level (motion, actor) > 0)
    return has_detailed_jump (motion, actor, copy, from, to);
  return has_own_jump (motion, actor, copy, from, to);
}
