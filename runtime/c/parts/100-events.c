/* Events */

/* A search for the events that come next after `cursor`. Those found so far form a heap with the last on top,
 * so that a full one can drop it for an earlier one. */
typedef struct
{
  SwoopEvent cursor, *found;
  double stop;
  int way, count, capacity; /* `way` is 1 forwards and -1 backwards */
} Search;

static int
comes_before (const SwoopEvent *a, const SwoopEvent *b, int way)
{
  const SwoopEvent *early = way > 0 ? a : b, *late = way > 0 ? b : a;

  if (early->time != late->time)
    return early->time < late->time;
  if (early->actor != late->actor)
    return early->actor < late->actor;
  return early->copy != late->copy ? early->copy < late->copy : early->serial < late->serial;
}

/* Puts `event` in place of the top of a heap of `count`. */
static void
replace_top (Search *search, int count, SwoopEvent event)
{
  SwoopEvent *heap = search->found;
  int at = 0;

  while (at < count / 2)
    {
      int child = 2 * at + 1;

      child += child + 1 < count && comes_before (&heap[child], &heap[child + 1], search->way);
      if (!comes_before (&event, &heap[child], search->way))
        break;
      heap[at] = heap[child];
      at = child;
    }
  heap[at] = event;
}

/* Returns 0 if the event comes too late to be kept. */
static int
offer (Search *search, const SwoopEvent *event)
{
  SwoopEvent *heap = search->found;
  int at = search->count;

  if (!((search->stop - event->time) * search->way >= 0) ||
      (at == search->capacity && !comes_before (event, heap, search->way)))
    return 0;
  if (at == search->capacity)
    {
      replace_top (search, at, *event);
      return 1;
    }
  for (search->count++; at > 0 && comes_before (&heap[(at - 1) / 2], event, search->way); at = (at - 1) / 2)
    heap[at] = heap[(at - 1) / 2];
  heap[at] = *event;
  return 1;
}

/* Sets the serial, time and cue of an event of a copy that begins at `start`. */
static void
time_event (const unsigned char *bytes, const Actor *actor, double start, long long serial, SwoopEvent *event)
{
  long long repeated = actor->events.count - actor->once_count;
  long long lap = serial < actor->events.count || repeated == 0 ? 0 : (serial - actor->once_count) / repeated;
  Event record;

  READ (bytes, actor->events.offset, serial - lap * repeated, record);
  /* Rounding must not put the end of one lap after the beginning of the next. */
  if (serial >= actor->once_count)
    record.time = actor->intro + fmin ((double) lap * actor->cycle + (record.time - actor->intro),
                                       (double) (lap + 1) * actor->cycle);
  event->serial = serial;
  event->time = start + record.time;
  event->cue = (int) record.cue;
}

/* How many of a copy's events lie on the earlier side of `cursor`. `event` gives the actor and copy. */
static long long
locate (const unsigned char *bytes, const Actor *actor, double start, SwoopEvent event,
        const SwoopEvent *cursor, int way)
{
  long long repeated = actor->events.count - actor->once_count;
  double laps = repeated > 0 ? (cursor->time - start - actor->intro) / actor->cycle : 0;
  long long lap = laps >= 1 ? (long long) fmin (laps, MAX_LAPS - 2) : 0;
  long long low = lap > 1 ? actor->once_count + (lap - 1) * repeated : 0;
  long long high = actor->once_count + (lap + 2) * repeated;

  while (low < high)
    {
      long long middle = low + (high - low) / 2;

      time_event (bytes, actor, start, middle, &event);
      if (comes_before (cursor, &event, way) == (way > 0))
        high = middle;
      else
        low = middle + 1;
    }
  return low;
}

static void
search_copy (const unsigned char *bytes, const Actor *actor, double start, SwoopEvent event, Search *search)
{
  long long total = actor->once_count + (long long) MAX_LAPS * (actor->events.count - actor->once_count);
  long long serial = locate (bytes, actor, start, event, &search->cursor, search->way) - (search->way < 0);

  for (; serial >= 0 && serial < total; serial += search->way)
    {
      time_event (bytes, actor, start, serial, &event);
      if (!comes_before (&search->cursor, &event, search->way) || !offer (search, &event))
        return;
    }
}

static SwoopEvent
make_marker_event (const SwoopMotion *motion, int index)
{
  SwoopEvent event = { 0, SWOOP_NO_ACTOR, 0, NULL, NULL, index, index, 0, -1, 0, 0, 0, 0, 0 };
  SwoopMarkerInfo marker;

  swoop_motion_marker_info (motion, index, &marker);
  event.time = marker.time;
  event.name = marker.name;
  event.data = marker.data;
  return event;
}

/* How many markers lie on the earlier side of `cursor`. */
static int
locate_marker (const SwoopMotion *motion, const SwoopEvent *cursor, int way)
{
  int low = 0, high = motion->marker_count;

  while (low < high)
    {
      int middle = low + (high - low) / 2;
      SwoopEvent event = make_marker_event (motion, middle);

      if (comes_before (cursor, &event, way) == (way > 0))
        high = middle;
      else
        low = middle + 1;
    }
  return low;
}

static void
search_markers (const SwoopMotion *motion, Search *search)
{
  int first = locate_marker (motion, &search->cursor, search->way) - (search->way < 0);

  for (int i = first; i >= 0 && i < motion->marker_count; i += search->way)
    {
      SwoopEvent event = make_marker_event (motion, i);

      if (!comes_before (&search->cursor, &event, search->way) || !offer (search, &event))
        return;
    }
}

/* The index of the group that a SWOOP_GROUP() stands for, or else -1. */
static int
decode_group (int actors)
{
  return actors <= SWOOP_GROUP (0) ? SWOOP_GROUP (0) - actors : -1;
}

/* The index of actor number `member` among those asked for, or past the last of them an index of none. */
static int
pick_actor (const SwoopMotion *motion, int actors, int member)
{
  if (actors == SWOOP_ALL_ACTORS)
    return member;
  if (actors >= 0)
    return member == 0 ? actors : -1;
  return swoop_motion_group_actor (motion, decode_group (actors), member);
}

/* Only the events that are kept look up their cues. A marker's has its name already. */
static void
name_event (const SwoopMotion *motion, SwoopEvent *event)
{
  Actor owner;
  Cue cue;

  if (!read_actor (motion, event->actor, &owner))
    return;
  READ (motion->bytes, owner.cues.offset, event->cue, cue);
  event->name = read_string (motion, cue.name);
  event->data = read_string (motion, cue.data);
}

/* A cursor that comes after every event at `time`. */
static SwoopEvent
cursor_past (double time, int way)
{
  SwoopEvent cursor = { time, way > 0 ? INT_MAX : INT_MIN, 0, NULL, NULL, 0, 0, 0, -1, 0, 0, 0, 0, 0 };

  return cursor;
}

int
swoop_motion_list_events (const SwoopMotion *motion, int actor, double from, double to,
                          const SwoopEvent *after, SwoopEvent *events, int capacity)
{
  int way = to < from ? -1 : 1;
  Search search = { after ? *after : cursor_past (from - way * BREAK_SLACK, way),
                    events,
                    to + way * BREAK_SLACK,
                    way,
                    0,
                    capacity };
  SwoopEvent event = cursor_past (0, way);
  Actor owner;
  Copy copy;

  if (capacity <= 0)
    return 0;
  if (actor == SWOOP_ALL_ACTORS)
    search_markers (motion, &search);
  for (int i = 0; read_actor (motion, pick_actor (motion, actor, i), &owner); i++)
    {
      event.actor = pick_actor (motion, actor, i);
      for (event.copy = 0; owner.events.count > 0 && read_copy (motion, &owner, event.copy, &copy);
           event.copy++)
        search_copy (motion->bytes, &owner, copy.start, event, &search);
    }

  for (int last = search.count - 1; last >= 0; last--)
    {
      event = events[0];
      replace_top (&search, last, events[last]);
      name_event (motion, &event);
      events[last] = event;
    }
  return search.count;
}

double
swoop_motion_count_events (const SwoopMotion *motion, int actor, double from, double to)
{
  SwoopEvent first = cursor_past (fmin (from, to) - BREAK_SLACK, 1),
             last = cursor_past (fmax (from, to) + BREAK_SLACK, 1);
  double count = 0;
  Actor owner;
  Copy copy;

  if (isnan (from) || isnan (to))
    return 0;
  if (actor == SWOOP_ALL_ACTORS)
    count = locate_marker (motion, &last, 1) - locate_marker (motion, &first, 1);
  for (int i = 0; read_actor (motion, pick_actor (motion, actor, i), &owner); i++)
    for (int k = 0; read_copy (motion, &owner, k, &copy); k++)
      count += (double) (locate (motion->bytes, &owner, copy.start, cursor_past (0, -1), &last, 1) -
                         locate (motion->bytes, &owner, copy.start, cursor_past (0, -1), &first, 1));
  return count;
}
