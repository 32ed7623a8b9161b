/* Checking a file's records */

typedef struct
{
  const unsigned char *bytes;
  uint64_t size, unclaimed;
} Checker;

/* Arrays do not overlap, so their sizes add up to no more than the file's. Holding a file to that keeps the
 * time spent checking it in proportion to its size. */
static int
claim (Checker *checker, uint32_t offset, uint64_t count, size_t entry_size)
{
  uint64_t size = count * entry_size;

  if (offset + size > checker->size || size > checker->unclaimed)
    return 0;
  checker->unclaimed -= size;
  return 1;
}

static int
is_sane (double value)
{
  return fabs (value) <= MAX_VALUE;
}

static int
is_length (double value)
{
  return value >= 0 && value <= MAX_VALUE;
}

/* The file's last byte is zero, so every string inside it ends. */
static int
check_strings (const Checker *checker, uint32_t name, uint32_t data)
{
  return name != 0 && name < checker->size && data < checker->size;
}

static int
check_piece (const unsigned char *bytes, const Curve *curve, size_t piece)
{
  double span = read_double (bytes, curve->breaks, piece + 1) - read_double (bytes, curve->breaks, piece);
  size_t width = curve_width (curve);

  for (size_t axis = 0; axis < width; axis++)
    {
      double reach = 0;

      for (size_t power = 4; power-- > 0;)
        {
          double size = fabs (read_double (bytes, curve->coefficients, (4 * piece + power) * width + axis));

          if (!(size <= MAX_COEFFICIENT))
            return 0;
          reach = reach * span + size;
        }
      if (!is_sane (reach))
        return 0;
    }
  return span >= 0;
}

/* A search that ends at a bucket's piece must not have stopped short. */
static int
check_buckets (const unsigned char *bytes, const Curve *curve)
{
  for (uint32_t bucket = 0; bucket < curve->bucket_count; bucket++)
    {
      uint32_t piece = read_u32 (bytes, curve->buckets, bucket);

      if (piece >= curve->piece_count ||
          (piece + 1 < curve->piece_count &&
           read_double (bytes, curve->breaks, piece + 1) * curve->bucket_scale < bucket))
        return 0;
    }
  return curve->end * curve->bucket_scale + 1.5 < curve->bucket_count;
}

static int
check_curve (Checker *checker, const Curve *curve)
{
  uint64_t count = curve->piece_count;

  if (curve->channel >= CHANNEL_COUNT || count == 0 || !is_length (curve->end) || signbit (curve->end) ||
      !is_length (curve->repeat_from) || curve->repeat_from > curve->end ||
      !is_length (curve->bucket_scale) || !claim (checker, curve->breaks, count + 1, sizeof (double)) ||
      !claim (checker, curve->coefficients, count * curve_width (curve) * 4, sizeof (double)) ||
      !claim (checker, curve->buckets, curve->bucket_count, sizeof (uint32_t)))
    return 0;
  for (size_t piece = 0; piece < curve->piece_count; piece++)
    if (!check_piece (checker->bytes, curve, piece))
      return 0;
  return read_double (checker->bytes, curve->breaks, 0) == 0 &&
         read_double (checker->bytes, curve->breaks, curve->piece_count) == curve->end &&
         check_buckets (checker->bytes, curve);
}

static int
check_indices (Checker *checker, Table table, uint32_t limit)
{
  if (!claim (checker, table.offset, table.count, sizeof (uint32_t)))
    return 0;
  for (uint32_t i = 0; i < table.count; i++)
    if (read_u32 (checker->bytes, table.offset, i) >= limit)
      return 0;
  return 1;
}

static int
check_copies (Checker *checker, const Actor *actor)
{
  if (!claim (checker, actor->copies.offset, actor->copies.count, sizeof (Copy)))
    return 0;
  for (uint32_t i = 0; i < actor->copies.count; i++)
    {
      Copy copy;

      READ (checker->bytes, actor->copies.offset, i, copy);
      if (!is_sane (copy.start) || !is_sane (copy.x) || !is_sane (copy.y) || !is_length (copy.phase) ||
          copy.curves.count > MAX_CURVES || !check_indices (checker, copy.curves, actor->curves.count))
        return 0;
    }
  return actor->copies.count > 0;
}

static int
check_timer (Checker *checker, const Timer *timer, uint32_t cue_count)
{
  Event event = { 0, 0, 0 };

  if (!is_length (timer->intro) || !is_length (timer->cycle) ||
      !claim (checker, timer->events.offset, timer->events.count, sizeof event))
    return 0;
  for (uint32_t i = 0; i < timer->events.count; i++)
    {
      double before = event.time;

      READ (checker->bytes, timer->events.offset, i, event);
      if (!is_length (event.time) || event.time < before || event.cue >= cue_count)
        return 0;
    }
  return timer->once_count == timer->events.count ||
         (timer->once_count < timer->events.count && timer->cycle >= MIN_CYCLE);
}

static int
check_events (Checker *checker, const Actor *actor)
{
  Timer timer = own_timer (actor);
  Cue cue;

  if (!claim (checker, actor->cues.offset, actor->cues.count, sizeof cue))
    return 0;
  for (uint32_t i = 0; i < actor->cues.count; i++)
    {
      READ (checker->bytes, actor->cues.offset, i, cue);
      if (!check_strings (checker, cue.name, cue.data))
        return 0;
    }
  return check_timer (checker, &timer, actor->cues.count);
}

static int
check_clips (Checker *checker, const Actor *actor)
{
  if (!claim (checker, actor->clips.offset, actor->clips.count, sizeof (Clip)))
    return 0;
  for (uint32_t i = 0; i < actor->clips.count; i++)
    {
      Clip clip;

      READ (checker->bytes, actor->clips.offset, i, clip);
      if (!check_strings (checker, clip.name, 0) || clip.frames.count == 0 ||
          !check_indices (checker, clip.frames, INT_MAX))
        return 0;
    }
  return 1;
}

static int
check_actor (Checker *checker, const Actor *actor, uint32_t path_count)
{
  if (!check_strings (checker, actor->name, actor->data) || !is_sane (actor->start) ||
      !is_sane (actor->first_x) || !is_sane (actor->first_y) || actor->path < -1 ||
      actor->path >= (int64_t) path_count || !check_copies (checker, actor) ||
      !check_events (checker, actor) || !check_clips (checker, actor) ||
      !claim (checker, actor->curves.offset, actor->curves.count, sizeof (Curve)))
    return 0;
  for (uint32_t i = 0; i < actor->curves.count; i++)
    {
      Curve curve;

      READ (checker->bytes, actor->curves.offset, i, curve);
      if (!check_curve (checker, &curve))
        return 0;
    }
  return 1;
}

static int
check_path (Checker *checker, const Path *path)
{
  if (!check_strings (checker, path->name, path->data) || path->position.channel != POSITION ||
      path->direction.channel != FACING || path->direction.end != path->position.end ||
      !check_curve (checker, &path->position) || !check_curve (checker, &path->direction) ||
      !claim (checker, path->nodes.offset, path->nodes.count, sizeof (Node)) ||
      !claim (checker, path->segments.offset, path->segments.count, sizeof (Segment)))
    return 0;
  for (uint32_t i = 0; i < path->nodes.count; i++)
    {
      Node node;

      READ (checker->bytes, path->nodes.offset, i, node);
      if (!is_length (node.distance) || node.data >= checker->size)
        return 0;
    }
  for (uint32_t i = 0; i < path->segments.count; i++)
    {
      Segment segment;

      READ (checker->bytes, path->segments.offset, i, segment);
      for (int point = 0; point < 4; point++)
        if (!is_sane (segment.x[point]) || !is_sane (segment.y[point]))
          return 0;
    }
  return 1;
}

static int
check_groups (Checker *checker, const SwoopMotion *motion)
{
  Group group;

  for (int i = 0; read_group (motion, i, &group); i++)
    {
      if (!check_strings (checker, group.name, group.data) || group.parent > (uint32_t) i ||
          !is_length (group.start) || !is_length (group.finish) ||
          !check_indices (checker, group.actors, (uint32_t) motion->actor_count))
        return 0;
      for (uint32_t k = 1; k < group.actors.count; k++)
        if (read_u32 (checker->bytes, group.actors.offset, k) <=
            read_u32 (checker->bytes, group.actors.offset, k - 1))
          return 0;
    }
  return 1;
}

static int
check_markers (const Checker *checker, const SwoopMotion *motion)
{
  double before = -MAX_VALUE;
  Marker marker;

  for (int i = 0; read_marker (motion, i, &marker); i++)
    {
      if (!check_strings (checker, marker.name, marker.data) || !is_sane (marker.time) ||
          marker.time < before)
        return 0;
      before = marker.time;
    }
  return 1;
}
