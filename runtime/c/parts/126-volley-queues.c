/* Volleys that wait to be flown together, for a game that asks only for points. Flown alone, a small volley
 * spends most of its time waiting for one result after another. */

/* Whether the template's curves and the root's are all that decide where its particles are. */
static int
is_simple_pattern (const Pattern *pattern)
{
  const Rules *rules = &pattern->model.detail.rules;

  return !has_jitter (&pattern->emitter) && pattern->emitter.aim.actor == 0 &&
         pattern->emitter.count <= FLIGHT_BLOCK && rules->parent.link.actor == 0 &&
         rules->emitters.count == 0;
}

static void
place_queue (const Shower *shower, const SwoopPlacement *placement)
{
  const VolleyQueue *queue = &shower->queue;
  const Harvest *harvest = shower->harvest;
  Frame frame = make_placement_frame (placement, &shower->root.own);
  double unwanted[FLIGHT_BLOCK] = { 0 };

  for (int i = 0; i < queue->count; i++)
    {
      int at = queue->places[i];
      Shared shared = { 0, 1, 1, 1, 1 };

      carry_particles (&frame, (int) shower->patterns[0].emitter.count, harvest->x + at, harvest->y + at,
                       harvest->rotations ? harvest->rotations + at : unwanted, &shared);
    }
}

/* Does for each of them what find_muzzle() and fly() do. */
static APART void
fly_queue (Shower *shower)
{
  VolleyQueue *queue = &shower->queue;
  const Harvest *harvest = shower->harvest;
  const Pattern *pattern = &shower->patterns[0];
  const SwoopPlacement *placement = get_placement (shower->posing.player);
  double unwanted[FLIGHT_BLOCK];
  Course root, model;
  Fan fans[COURSE_BLOCK];

  sample_course (shower->posing.motion->bytes, &shower->root, queue->root_times, queue->count, &root);
  sample_course (shower->posing.motion->bytes, &pattern->model, queue->template_times, queue->count, &model);
  for (int i = 0; i < queue->count; i++)
    {
      Muzzle muzzle = make_muzzle (root.points[i][0], root.points[i][1], 0, root.angles[i], root.scales_x[i],
                                   root.scales_y[i]);

      muzzle.direction += muzzle.hand * queue->turns[i];
      fans[i] = open_fan (pattern, muzzle, queue->ages[i], model.points[i], model.angles[i]);
    }
  for (int i = 0; i < queue->count; i++)
    {
      int at = queue->places[i];

      spread_fan (pattern, fans[i], (int) pattern->emitter.count, harvest->x + at, harvest->y + at,
                  harvest->rotations ? harvest->rotations + at : unwanted);
    }
  if (placement != NULL)
    place_queue (shower, placement);
  queue->count = 0;
}

/* Call this before the root or its pattern changes. */
static HOT void
empty_queue (Shower *shower)
{
  if (shower->queue.count > 0)
    fly_queue (shower);
}

static HOT int
has_removal (const Shower *shower, long long id, int count)
{
  const SwoopNote *note = shower->has_removals ? find_next_removal (shower->posing.player, id) : NULL;

  return note != NULL && get_removed_id (note) < id + count;
}

/* Keeps the volley's place in the harvest. Returns 0 if only a part of it belongs there, and does nothing. */
static HOT int
queue_volley (Shower *shower, double born, double turn, long long id)
{
  VolleyQueue *queue = &shower->queue;
  Harvest *harvest = shower->harvest;
  const Pattern *pattern = &shower->patterns[0];
  int count = (int) pattern->emitter.count, total = count * (int) pattern->emitter.speeds.count;
  double root_time = born - shower->root.record.start, age = shower->to > born ? shower->to - born : 0, rate;

  if (total > harvest->capacity - harvest->count || has_removal (shower, id, total))
    return 0;
  if (!is_visible (&shower->root.own, root_time) || !spend (shower, total))
    return 1;
  for (int speed = 0; READ_ENTRY (shower->posing.motion->bytes, pattern->emitter.speeds, speed, rate);
       speed++)
    {
      if (!(shower->from + BREAK_SLACK < born + find_life (pattern, rate)))
        continue;
      queue->root_times[queue->count] = root_time;
      queue->template_times[queue->count] = age * rate;
      queue->ages[queue->count] = age;
      queue->turns[queue->count] = turn;
      queue->places[queue->count] = harvest->count;
      for (int i = 0; harvest->ids != NULL && i < count; i++)
        harvest->ids[harvest->count + i] = id + speed * count + i;
      harvest->count += count;
      if (++queue->count == COURSE_BLOCK)
        fly_queue (shower);
    }
  return 1;
}
