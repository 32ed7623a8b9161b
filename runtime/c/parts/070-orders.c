/* Walking from a move to those that follow it */

/* A start is worked out from the whole laps of a circle and the way into the next, so that it is the same
 * number however many laps were skipped to reach it. */
typedef struct
{
  int index;
  Move move;
  double start;
  int first;        /* the move by which it entered a circle, or -1 */
  double base, lap; /* when it did so, and how long the circle is */
  double laps, offset;
} Walk;

static void
notice_circle (Walk *walk)
{
  if (walk->first >= 0 || walk->move.lap == 0)
    return;
  walk->first = walk->index;
  walk->base = walk->start;
  walk->lap = walk->move.lap;
  walk->offset = 0;
}

/* Returns 0 if there is no such move. */
static int
begin_walk (const SwoopMotion *motion, const Figure *figure, int index, double start, Walk *walk)
{
  if (!read_move (motion, figure, index, &walk->move))
    return 0;
  walk->index = index;
  walk->start = walk->base = start;
  walk->first = -1;
  walk->lap = walk->laps = walk->offset = 0;
  notice_circle (walk);
  return 1;
}

static int
has_successor (const Move *move)
{
  return move->next != 0 && !move->body.repeats;
}

static int
is_over_by (const Walk *walk, double time)
{
  return has_successor (&walk->move) && time - walk->start + BREAK_SLACK >= body_length (&walk->move.body);
}

/* Skips all but the last whole lap of a circle before `time`, and returns how many that is. */
static double
skip_laps (Walk *walk, double time)
{
  double laps = walk->index == walk->first ? floor ((time - walk->start) / walk->lap) - 1 : 0;

  if (!(laps > 0))
    return 0;
  walk->laps += laps;
  walk->start = walk->base + walk->laps * walk->lap;
  return laps;
}

/* The move must have a successor. */
static void
walk_on (const SwoopMotion *motion, const Figure *figure, Walk *walk)
{
  walk->offset += body_length (&walk->move.body);
  walk->index = (int) walk->move.next - 1;
  if (walk->index == walk->first)
    {
      walk->laps++;
      walk->offset = 0;
    }
  walk->start = walk->base + walk->laps * walk->lap + walk->offset;
  read_move (motion, figure, walk->index, &walk->move);
  notice_circle (walk);
}

/* Enough to reach a circle and go twice round it. Only a damaged file takes more. */
static uint32_t
count_most_steps (const Figure *figure)
{
  return 3 * figure->detail.moves.count + 3;
}
