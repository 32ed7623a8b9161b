/* The events of a scene, a group or an actor */

static SwoopEvent
make_marker_event (const SwoopMotion *motion, int index)
{
  SwoopEvent event = make_event (0, SWOOP_NO_ACTOR);
  SwoopMarkerInfo marker;

  swoop_motion_marker_info (motion, index, &marker);
  event.time = marker.time;
  event.cue = index;
  event.serial = index;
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

  if (search->found == NULL)
    {
      SwoopEvent last = cursor_past (search->stop, 1);

      search->total += locate_marker (motion, &last, 1) - first;
      return;
    }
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

static void
search_actors (Search *search, int actors)
{
  const SwoopMotion *motion = search->motion;
  int has_orders = search->player != NULL && holds_orders (search->player);
  Actor owner;

  search->early = search->way > 0 ? search->cursor.time : search->stop;
  search->late = search->way > 0 ? search->stop : search->cursor.time;
  if (actors == SWOOP_ALL_ACTORS)
    search_markers (motion, search);
  for (int i = 0; read_actor (motion, pick_actor (motion, actors, i), &owner); i++)
    {
      int actor = pick_actor (motion, actors, i);
      Figure figure;

      if (!has_orders && read_level (motion, actor) == 0)
        search_plain_actor (search, actor, &owner);
      else if (read_figure (motion, actor, 0, &figure) && (actors >= 0 || !figure.detail.is_template))
        search_detailed_actor (search, &figure);
    }
}

/* Only the events that are kept look up their cues. A marker's has its name already. */
static void
name_event (const SwoopMotion *motion, SwoopEvent *event)
{
  SwoopMoveInfo info;
  Figure figure;
  Move move;
  Cue cue;

  if (event->ended && swoop_motion_move_info (motion, event->actor, event->move, &info) == SWOOP_OK)
    event->name = info.name;
  if (event->ended || !read_actor (motion, event->actor, &move.body))
    return;
  if (event->move >= 0 && read_figure (motion, event->actor, 0, &figure))
    read_move (motion, &figure, event->move, &move);
  READ (motion->bytes, move.body.cues.offset, event->cue, cue);
  event->name = read_string (motion, cue.name);
  event->data = read_string (motion, cue.data);
}

/* `player` may be NULL. */
static int
list_events (const SwoopMotion *motion, const SwoopPlayer *player, int actors, double from, double to,
             const SwoopEvent *after, SwoopEvent *events, int capacity)
{
  int way = to < from ? -1 : 1;
  SwoopEvent cursor = after ? *after : cursor_past (from - way * BREAK_SLACK, way);
  Search search = { motion, player,   cursor, events, to + way * BREAK_SLACK, 0, 0, 0, way,
                    0,      capacity, NULL,   NULL };

  if (capacity <= 0 || isnan (cursor.time) || isnan (to))
    return 0;
  search_actors (&search, actors);
  sort_found (&search);
  for (int i = 0; i < search.count; i++)
    name_event (motion, &events[i]);
  return search.count;
}

static double
count_events (const SwoopMotion *motion, const SwoopPlayer *player, int actors, double from, double to)
{
  SwoopEvent cursor = cursor_past (fmin (from, to) - BREAK_SLACK, 1);
  Search search = {
    motion, player, cursor, NULL, fmax (from, to) + BREAK_SLACK, 0, 0, 0, 1, 0, 0, NULL, NULL
  };

  if (isnan (from) || isnan (to))
    return 0;
  search_actors (&search, actors);
  return search.total;
}

int
swoop_motion_list_events (const SwoopMotion *motion, int actor, double from, double to,
                          const SwoopEvent *after, SwoopEvent *events, int capacity)
{
  return list_events (motion, NULL, actor, from, to, after, events, capacity);
}

double
swoop_motion_count_events (const SwoopMotion *motion, int actor, double from, double to)
{
  return count_events (motion, NULL, actor, from, to);
}
