/* One request for particles, and where its volleys leave from */

/* How many firings, volleys and particles one request may look at. */
#define MAX_PARTICLE_WORK 20000000

/* Room for whole particles, or else for their points. */
typedef struct
{
  SwoopParticle *particles;
  double *x, *y, *rotations;
  long long *ids;
  int capacity, count; /* the count goes on past the capacity */
  SwoopCircle circle;
} Harvest;

/* Whole volleys of the root's pattern, each at one rate. */
typedef struct
{
  int count;
  double root_times[COURSE_BLOCK], template_times[COURSE_BLOCK], ages[COURSE_BLOCK];
  double turns[COURSE_BLOCK]; /* from the muzzle's direction to the first particle's */
  int places[COURSE_BLOCK];   /* in the harvest */
} VolleyQueue;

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
  Harvest *harvest;
  int has_removals;
  int queues; /* whether the volleys of the root's pattern go to `queue` */
  VolleyQueue queue;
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

static HOT int
spend (Shower *shower, long long work)
{
  shower->work += work;
  return shower->work <= MAX_PARTICLE_WORK;
}

static HOT Muzzle
make_muzzle (double x, double y, double z, double rotation, double scale_x, double scale_y)
{
  Muzzle muzzle = { x, y, z, rotation + (scale_x < 0 ? 180 : 0), scale_x * scale_y < 0 ? -1.0 : 1.0 };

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
