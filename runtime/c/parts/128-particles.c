/* Particles as a game gets them */

typedef struct
{
  double x[FLIGHT_BLOCK], y[FLIGHT_BLOCK], rotations[FLIGHT_BLOCK];
} Spread;

static HOT Shared
fly_placed (Shower *shower, const Flight *flight, double time, double *x, double *y, double *rotations)
{
  const SwoopPlacement *placement = get_placement (shower->posing.player);
  Shared shared = fly (&shower->posing, flight, time, x, y, rotations);

  if (placement != NULL)
    {
      Frame frame = make_placement_frame (placement, &shower->root.own);

      shared.z *= placement_scale (placement);
      carry_particles (&frame, flight->count, x, y, rotations, &shared);
    }
  return shared;
}

/* Adds the particles of a flight as they are at `time`, or only those flagged in `wanted`. */
static void
harvest_particles (Shower *shower, const Flight *flight, double time, const char *wanted)
{
  Harvest *harvest = shower->harvest;
  const Pattern *pattern = flight->pattern;
  SwoopParticle particle;
  SwoopPose pose;
  Spread spread;
  Shared shared = fly_placed (shower, flight, time, spread.x, spread.y, spread.rotations);

  pick_frame (shower->posing.motion, pattern->model.own.clips,
              pattern->state.sum.has_clip ? pattern->state.sum.value[CLIP] : -1,
              pattern->state.sum.value[FRAME], &pose);
  particle.actor = pattern->model.actor;
  particle.emitter = shower->root.actor;
  particle.copy = shower->root.copy;
  particle.born = flight->born;
  particle.z = shared.z;
  particle.scale_x = shared.scale_x;
  particle.scale_y = shared.scale_y;
  particle.opacity = shared.opacity;
  particle.tint_r = pattern->state.tint[0];
  particle.tint_g = pattern->state.tint[1];
  particle.tint_b = pattern->state.tint[2];
  particle.clip = pose.clip;
  particle.frame = pose.frame;
  particle.sheet_frame = pose.sheet_frame;
  for (int i = 0; shared.visible && i < flight->count; i++)
    if ((wanted == NULL || wanted[i]) && harvest->count++ < harvest->capacity)
      {
        particle.id = flight->id + i;
        particle.x = spread.x[i];
        particle.y = spread.y[i];
        particle.rotation = spread.rotations[i];
        harvest->particles[harvest->count - 1] = particle;
      }
}

static int
is_shown (Shower *shower, const Flight *flight)
{
  Frame space;

  return !find_particle_space (&shower->posing, &flight->pattern->model, shower->to, &space) || space.visible;
}

static void
take_particles (Shower *shower, const Flight *flight)
{
  Harvest *harvest = shower->harvest;

  if (harvest->count < harvest->capacity)
    harvest_particles (shower, flight, shower->to, NULL);
  else if (is_shown (shower, flight))
    harvest->count += flight->count;
}

static void
take_points (Shower *shower, const Flight *flight)
{
  Harvest *harvest = shower->harvest;
  int at = harvest->count, room = harvest->capacity - at;
  double unwanted[FLIGHT_BLOCK];
  Flight part = *flight;

  if (!is_shown (shower, flight))
    return;
  harvest->count += flight->count;
  if (room <= 0)
    return;
  part.count = flight->count < room ? flight->count : room;
  fly_placed (shower, &part, shower->to, harvest->x + at, harvest->y + at,
              harvest->rotations ? harvest->rotations + at : unwanted);
  for (int i = 0; harvest->ids != NULL && i < part.count; i++)
    harvest->ids[at + i] = part.id + i;
}

static Harvest
begin_harvest (SwoopParticle *particles, int capacity)
{
  Harvest harvest;

  memset (&harvest, 0, sizeof harvest);
  harvest.particles = particles;
  harvest.capacity = capacity;
  return harvest;
}

static SwoopResult
finish_harvest (const Harvest *harvest, SwoopResult result, int *count)
{
  *count = harvest->count;
  return result == SWOOP_OK && harvest->count > harvest->capacity ? SWOOP_NO_ROOM : result;
}

SwoopResult
swoop_player_particles (const SwoopPlayer *player, double time, SwoopParticle *particles, int capacity,
                        int *count)
{
  Harvest harvest = begin_harvest (particles, capacity);

  return finish_harvest (&harvest, find_flights (player, time, time, take_particles, &harvest), count);
}

SwoopResult
swoop_player_particle_points (const SwoopPlayer *player, double time, double *x, double *y, double *rotations,
                              long long *ids, int capacity, int *count)
{
  Harvest harvest = begin_harvest (NULL, capacity);

  harvest.x = x;
  harvest.y = y;
  harvest.rotations = rotations;
  harvest.ids = ids;
  return finish_harvest (&harvest, find_flights (player, time, time, take_points, &harvest), count);
}
