/* Finding what a game has told a player. Its notes are in order of kind, actor, copy and time. */

/* Stops and calls are orders. Positions come last, so that the commonest note is the cheapest to add. */
enum
{
  NOTE_STOP,
  NOTE_CALL,
  NOTE_CLEARING, /* of all the particles */
  NOTE_REMOVAL,  /* of one */
  NOTE_POSITION
};

/* The `values` of an order. A stop has only the first. */
enum
{
  ORDER_EDGE, /* what played before it goes on through this time */
  CALL_START,
  CALL_BLEND,
  CALL_FACING,
  CALL_SHIFT,                  /* x and y */
  CALL_GAP = CALL_SHIFT + 2,   /* x, y, z and facing */
  CALL_GAP_RATE = CALL_GAP + 4 /* the same */
};

/* A position and its velocity. */
typedef struct
{
  double x, y, vx, vy;
} Point;

static HOT int
holds_orders (const SwoopPlayer *player)
{
  return player->note_count > 0 && player->notes[0].kind <= NOTE_CALL;
}

/* The index of the first note that does not come before one like this. */
static int
locate_note (const SwoopPlayer *player, int kind, int actor, int copy, double time)
{
  int low = 0, high = player->note_count;

  while (low < high)
    {
      int middle = low + (high - low) / 2, before;
      const SwoopNote *note = &player->notes[middle];

      if (note->kind != kind)
        before = note->kind < kind;
      else if (note->actor != actor)
        before = note->actor < actor;
      else
        before = note->copy != copy ? note->copy < copy : note->time < time;
      if (before)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

/* The note at `index` if it is of that kind and about that copy, or else NULL. */
static SwoopNote *
get_note (const SwoopPlayer *player, int index, int kind, int actor, int copy)
{
  SwoopNote *note = index >= 0 && index < player->note_count ? &player->notes[index] : NULL;

  return note != NULL && note->kind == kind && note->actor == actor && note->copy == copy ? note : NULL;
}

static SwoopNote *
find_first_note (const SwoopPlayer *player, int kind, int actor, int copy)
{
  return get_note (player, locate_note (player, kind, actor, copy, -HUGE_VAL), kind, actor, copy);
}

/* Whether any copy of an actor has a note of that kind. */
static int
has_notes (const SwoopPlayer *player, int kind, int actor)
{
  int index = locate_note (player, kind, actor, 0, -HUGE_VAL);

  return index < player->note_count && player->notes[index].kind == kind &&
         player->notes[index].actor == actor;
}

/* At the player's own time an order counts at once. Looking back, it counts only after its edge, so that it
 * changes nothing that had been played. */
static int
order_counts (const SwoopNote *order, double time, double present)
{
  return order->values[ORDER_EDGE] < time || (time == present && order->time <= time + BREAK_SLACK);
}

/* The call that a copy is playing at a time, or NULL. */
static SwoopNote *
find_call (const SwoopPlayer *player, int actor, int copy, double time, double present)
{
  int index = locate_note (player, NOTE_CALL, actor, copy, time + 3 * BREAK_SLACK);
  SwoopNote *call;

  do
    call = get_note (player, --index, NOTE_CALL, actor, copy);
  while (call != NULL && !order_counts (call, time, present));
  return call;
}

/* The earliest stop of a copy or of those above it, or NULL. */
static const SwoopNote *
find_stop (const SwoopPlayer *player, int actor, int copy)
{
  const SwoopNote *earliest = NULL;

  while (actor >= 0 && player->note_count > 0 && player->notes[0].kind == NOTE_STOP)
    {
      const SwoopNote *stop = find_first_note (player, NOTE_STOP, actor, copy);
      Detail detail;

      if (stop != NULL && (earliest == NULL || stop->time < earliest->time))
        earliest = stop;
      read_detail (player->motion, actor, &detail);
      if (detail.rules.parent.link.actor != 0)
        copy = find_linked_copy (player->motion, actor, copy, detail.rules.parent.link);
      actor = (int) detail.rules.parent.link.actor - 1;
    }
  return earliest;
}

/* A position that awaits the next step is infinitely far ahead, so the line to it stays where it began. */
static Point
join_positions (const SwoopNote *before, const SwoopNote *after, double time)
{
  double span = after->time - before->time, share = clamp_share ((time - before->time) / span);
  double across = after->values[0] - before->values[0], down = after->values[1] - before->values[1];
  Point point = { before->values[0] + across * share, before->values[1] + down * share, across / span,
                  down / span };

  return point;
}

/* Returns 0 before the game's first position. At a position's own time the velocity is that of arriving,
 * which a later one cannot change. With `marking`, it flags the notes that it reads as needed. */
static int
find_live_point (const SwoopPlayer *player, int actor, double time, int marking, Point *point)
{
  int index = locate_note (player, NOTE_POSITION, actor, 0, time - BREAK_SLACK);
  SwoopNote *before = get_note (player, index - 1, NOTE_POSITION, actor, 0);
  SwoopNote *after = get_note (player, index, NOTE_POSITION, actor, 0);
  const SwoopNote *only = before != NULL ? before : after;

  if (marking && before != NULL)
    before->needed = 1;
  if (marking && after != NULL)
    after->needed = 1;
  if (only == NULL || only->time > time + BREAK_SLACK)
    return 0;
  if (before != NULL && after != NULL)
    *point = join_positions (before, after, time);
  else
    {
      point->x = only->values[0];
      point->y = only->values[1];
      point->vx = point->vy = 0;
    }
  return 1;
}
