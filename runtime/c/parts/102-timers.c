/* The firings of one timer. A body's own events are a timer too. */

/* A part of scene time in which a body plays without a break. */
typedef struct
{
  double start;       /* the scene time of the body's 0 */
  double open, close; /* it has the firings after the one and through the other */
  double earliest;    /* any before this time are put at it */
} Stretch;

static HOT Stretch
whole_stretch (double start)
{
  Stretch stretch = { start, -HUGE_VAL, HUGE_VAL, -HUGE_VAL };

  return stretch;
}

static HOT void
time_event (const unsigned char *bytes, const Timer *timer, const Stretch *stretch, long long serial,
            SwoopEvent *event)
{
  long long repeated = timer->events.count - timer->once_count;
  long long lap = serial < timer->events.count || repeated == 0 ? 0 : serial - timer->once_count;
  Event record;

  /* Most timers repeat one firing, and a division is slow. */
  if (repeated > 1)
    lap /= repeated;
  READ (bytes, timer->events.offset, serial - lap * repeated, record);
  /* Rounding must not put the end of one lap after the beginning of the next. */
  if (serial >= timer->once_count)
    {
      double time = (double) lap * timer->cycle + (record.time - timer->intro);
      double end = (double) (lap + 1) * timer->cycle;

      record.time = timer->intro + (time < end ? time : end);
    }
  record.time += stretch->start;
  event->serial = serial;
  event->time = record.time < stretch->earliest ? stretch->earliest : record.time;
  event->cue = (int) record.cue;
}

/* How many firings lie on the earlier side of `cursor`. `event` says whose they are, and is scribbled on. */
static long long
locate (const unsigned char *bytes, const Timer *timer, const Stretch *stretch, SwoopEvent *event,
        const SwoopEvent *cursor, int way)
{
  long long repeated = timer->events.count - timer->once_count;
  double laps = repeated > 0 ? (cursor->time - stretch->start - timer->intro) / timer->cycle : 0;
  long long lap = laps >= 1 ? (long long) fmin (laps, MAX_LAPS - 2) : 0;
  long long low = lap > 1 ? timer->once_count + (lap - 1) * repeated : 0;
  long long high = timer->once_count + (lap + 2) * repeated;

  while (low < high)
    {
      long long middle = low + (high - low) / 2;

      time_event (bytes, timer, stretch, middle, event);
      if (comes_before (cursor, event, way) == (way > 0))
        high = middle;
      else
        low = middle + 1;
    }
  return low;
}

/* How many firings a body that began at `start` has had through a time. */
static long long
count_through (const unsigned char *bytes, const Timer *timer, double start, double time)
{
  SwoopEvent event = make_event (0, 0), cursor = cursor_past (time, 1);
  Stretch stretch = whole_stretch (start);

  return locate (bytes, timer, &stretch, &event, &cursor, 1);
}

static long long
clamp_serial (long long serial, long long low, long long high)
{
  if (serial > high)
    serial = high;
  return serial < low ? low : serial;
}

static HOT void
search_timer (Search *search, const Timer *timer, const Stretch *stretch, SwoopEvent *event)
{
  const unsigned char *bytes = search->motion->bytes;
  long long low = 0,
            high = timer->once_count + (long long) MAX_LAPS * (timer->events.count - timer->once_count);
  long long serial;

  if (stretch->open > -HUGE_VAL)
    low = count_through (bytes, timer, stretch->start, stretch->open);
  if (stretch->close < HUGE_VAL)
    high = count_through (bytes, timer, stretch->start, stretch->close);
  serial = clamp_serial (locate (bytes, timer, stretch, event, &search->cursor, search->way), low, high);
  if (search->visit != NULL)
    {
      for (; serial < high; serial++)
        {
          time_event (bytes, timer, stretch, serial, event);
          if (event->time > search->stop || !search->visit (search, event))
            break;
        }
      return;
    }
  if (search->found == NULL)
    {
      SwoopEvent last = cursor_past (search->stop, 1);

      search->total +=
          (double) (clamp_serial (locate (bytes, timer, stretch, event, &last, 1), low, high) - serial);
      return;
    }
  for (serial -= search->way < 0; serial >= low && serial < high; serial += search->way)
    {
      time_event (bytes, timer, stretch, serial, event);
      if (!comes_before (&search->cursor, event, search->way) || !offer (search, event))
        return;
    }
}

static void
search_plain_actor (Search *search, int actor, const Actor *owner)
{
  SwoopEvent event;
  Timer timer = own_timer (owner);
  Copy copy;

  if (timer.events.count == 0)
    return;
  for (event = make_event (0, actor); read_copy (search->motion, owner, event.copy, &copy); event.copy++)
    {
      Stretch stretch = whole_stretch (copy.start);

      event.began = copy.start;
      search_timer (search, &timer, &stretch, &event);
    }
}
