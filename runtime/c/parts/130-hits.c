/* Which particles touched a circle during a player's last step */

/* A particle's way is followed in straight lines, this many to a second, and at most so many in all. */
#define SWEEPS_PER_SECOND 60
#define MAX_SWEEPS 600

/* Of the line from one point to another, from the origin. */
static HOT double
measure_least_square (double from_x, double from_y, double to_x, double to_y)
{
  double across = to_x - from_x, down = to_y - from_y;
  double share = clamp_share (-(from_x * across + from_y * down) / (across * across + down * down));
  double x = from_x + across * share, y = from_y + down * share;

  return x * x + y * y;
}

/* Puts a flight where the circle's middle sees it. Returns how near a particle must be to touch, or -1. */
static double
fly_past_circle (Shower *shower, const Flight *flight, double time, Spread *spread)
{
  const SwoopCircle *circle = &shower->harvest->circle;
  const SwoopPlayer *player = shower->posing.player;
  double left = clamp_share ((player->time - time) / (player->time - player->step_from));
  Shared shared = fly_placed (shower, flight, time, spread->x, spread->y, spread->rotations);
  double size = fmax (fabs (shared.scale_x), fabs (shared.scale_y));

  move_points (circle->moved_x * left - circle->x, circle->moved_y * left - circle->y, spread->x, spread->y,
               (size_t) flight->count);
  return shared.visible ? circle->radius + flight->pattern->model.detail.hit_radius * size : -1;
}

static void
take_hits (Shower *shower, const Flight *flight)
{
  double from = fmax (shower->from, flight->born), to = fmin (shower->to, flight->born + flight->life);
  int sweeps = (int) fmin (fmax (ceil ((to - from) * SWEEPS_PER_SECOND - 1e-6), 1), MAX_SWEEPS);
  char touched[FLIGHT_BLOCK] = { 0 };
  int any = 0;
  Spread spreads[2];

  /* A sweep samples the template once, however few particles share that. */
  if (flight->pattern->model.detail.hit_radius == 0 ||
      !spend (shower, (sweeps - 1LL) * (flight->count + 7) / 8))
    return;
  fly_past_circle (shower, flight, from, &spreads[0]);
  for (int sweep = 1; sweep <= sweeps; sweep++)
    {
      const Spread *before = &spreads[(sweep - 1) % 2];
      Spread *after = &spreads[sweep % 2];
      double range = fly_past_circle (shower, flight, from + (to - from) * sweep / sweeps, after);

      for (int i = 0; range >= 0 && i < flight->count; i++)
        if (measure_least_square (before->x[i], before->y[i], after->x[i], after->y[i]) <= range * range)
          {
            touched[i] = 1;
            any = 1;
          }
    }
  if (any)
    harvest_particles (shower, flight, to, touched);
}

SwoopResult
swoop_player_hits (const SwoopPlayer *player, const SwoopCircle *circle, SwoopParticle *particles,
                   int capacity, int *count)
{
  Harvest harvest = begin_harvest (particles, capacity);
  SwoopResult result = SWOOP_BAD_NUMBER;

  harvest.circle = *circle;
  if (is_sane (circle->x) && is_sane (circle->y) && is_length (circle->radius) && is_sane (circle->moved_x) &&
      is_sane (circle->moved_y))
    result = find_flights (player, fmin (player->step_from, player->time),
                           fmax (player->step_from, player->time), take_hits, &harvest);
  return finish_harvest (&harvest, result, count);
}
