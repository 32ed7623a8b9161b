/* Keeping the first few of many events, in order */

/* A search for the events that come next after `cursor`. Those found so far form a heap with the last on top,
 * so that a full one can drop it for an earlier one. With no `found`, it only adds them to `total`, or
 * gives each to `visit`, which returns 0 to leave the rest of that timer. */
typedef struct Search
{
  const SwoopMotion *motion;
  const SwoopPlayer *player; /* or NULL */
  SwoopEvent cursor, *found;
  double stop, total;
  double early, late;       /* the times of the cursor and the stop, in rising order */
  int way, count, capacity; /* `way` is 1 forwards and -1 backwards */
  int (*visit) (const struct Search *search, const SwoopEvent *event);
  const void *visitor;
} Search;

static int
comes_before (const SwoopEvent *a, const SwoopEvent *b, int way)
{
  const SwoopEvent *early = way > 0 ? a : b, *late = way > 0 ? b : a;

  if (early->time != late->time)
    return early->time < late->time;
  if (early->actor != late->actor)
    return early->actor < late->actor;
  if (early->copy != late->copy)
    return early->copy < late->copy;
  if (early->began != late->began)
    return early->began < late->began;
  if (early->ended != late->ended)
    return early->ended < late->ended;
  if (early->move != late->move)
    return early->move < late->move;
  return early->timer != late->timer ? early->timer < late->timer : early->serial < late->serial;
}

static SwoopEvent
make_event (double time, int actor)
{
  SwoopEvent event;

  memset (&event, 0, sizeof event);
  event.time = time;
  event.actor = actor;
  event.move = -1;
  return event;
}

/* A cursor that comes after every event at `time`. */
static SwoopEvent
cursor_past (double time, int way)
{
  return make_event (time, way > 0 ? INT_MAX : INT_MIN);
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

/* Turns the heap into a list in order. */
static void
sort_found (Search *search)
{
  for (int last = search->count - 1; last > 0; last--)
    {
      SwoopEvent top = search->found[0];

      replace_top (search, last, search->found[last]);
      search->found[last] = top;
    }
}
