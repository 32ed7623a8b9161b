/* A troop is the copies of an actor that is only its curves, and perhaps a parent. They are posed together.
 */

/* Covers slack and rounding, when looking back over a step. */
#define STEP_MARGIN 1e-6

/* The `jumped` of a pose that must be worked out again, on its own. */
#define UNSURE (-1)

/* The indices of the curves that a copy plays. Most have up to four, which the first two and last two cover.
 */
typedef struct
{
  Table table;
  int64_t head, tail;
} CurveList;

typedef struct
{
  double time;
  double span; /* of the step that led there, with its margin; negative if all count as having jumped */
  int has_unsure;
  const Placing *placing; /* or NULL */
  Curve lap;              /* only its `end` and `repeat_from`, which are those of the body */
  CurveList curves;       /* those that the cursors are on */
  uint32_t channels;
  Cursor position, facing, distance; /* the first of each, which nearly all copies have */
  Cursor others[MAX_CURVES];
  int other_count;
  int may_convoy;  /* whether those three are alone on their channels, and have the body's lap */
  double turns;    /* the degrees that last brought a facing into range */
  double rotation; /* the sum of the last copy's curves on that channel */
} Troop;

/* Whether those copies that the game has not called or stopped make a troop. */
static int
is_troop (const Detail *detail)
{
  const Rules *rules = &detail->rules;

  return rules->aim.link.actor == 0 && rules->curves.count == 0 && rules->shifts.count == 0 &&
         detail->holds.count == 0 && detail->moves.count == 0 && !detail->live && !detail->is_template;
}

static HOT void
begin_troop (const Actor *body, double time, double span, const Placing *placing, Troop *troop)
{
  troop->time = time;
  troop->span = span;
  troop->has_unsure = 0;
  troop->placing = placing;
  troop->lap.end = body_length (body);
  /* Rounding may make the period differ from the cycle, and then the body has no lap to share. */
  troop->lap.repeat_from =
      body->repeats && troop->lap.end - body->intro == body->cycle ? body->intro : troop->lap.end;
  troop->turns = 0;
}

static HOT CurveList
read_curve_list (const unsigned char *bytes, Table table)
{
  CurveList list = { table, 0, 0 };

  if (!RARELY (table.count < 2))
    {
      list.head = read_bits (bytes + table.offset, 0);
      list.tail = read_bits (bytes + table.offset + (table.count - 2) * sizeof (uint32_t), 0);
    }
  return list;
}

static HOT int
is_same_list (const unsigned char *bytes, CurveList ours, Table theirs)
{
  const unsigned char *entries = bytes + theirs.offset;
  size_t count = ours.table.count;

  if (RARELY (theirs.count != count))
    return 0;
  if (RARELY (count < 2 || count > 4))
    return memcmp (entries, bytes + ours.table.offset, count * sizeof (uint32_t)) == 0;
  return read_bits (entries, 0) == ours.head &&
         read_bits (entries + (count - 2) * sizeof (uint32_t), 0) == ours.tail;
}

static APART void
set_cursors (const unsigned char *bytes, const Actor *body, int index, Troop *troop)
{
  Copy copy = read_copy_fields (find_copy_record (bytes, body, index));
  const uint32_t moving = CHANNEL_BIT (POSITION) | CHANNEL_BIT (WIGGLE) | CHANNEL_BIT (X) | CHANNEL_BIT (Y);
  uint32_t other_channels = 0;

  troop->curves = read_curve_list (bytes, copy.curves);
  troop->channels = 0;
  troop->other_count = 0;
  idle_cursor (&troop->position);
  idle_cursor (&troop->facing);
  idle_cursor (&troop->distance);
  for (uint32_t i = 0; i < copy.curves.count; i++)
    {
      Curve curve = read_played_curve (bytes, body, &copy, i);
      int repeats = curve.repeat_from < curve.end;
      Cursor *cursor;

      if (curve.channel == POSITION && !(troop->channels & moving))
        cursor = &troop->position;
      else if (curve.channel == FACING && !(troop->channels & CHANNEL_BIT (FACING)))
        cursor = &troop->facing;
      else if (curve.channel == DISTANCE && !(troop->channels & CHANNEL_BIT (DISTANCE)))
        cursor = &troop->distance;
      else
        {
          cursor = &troop->others[troop->other_count++];
          other_channels |= CHANNEL_BIT (curve.channel);
        }
      troop->channels |= CHANNEL_BIT (curve.channel);
      cursor->curve = curve;
      cursor->low = cursor->high = cursor->start = 0;
      cursor->index = 0;
      if (troop->lap.repeat_from < troop->lap.end)
        cursor->shares_lap = have_same_lap (&curve, &troop->lap);
      else
        cursor->shares_lap = !repeats;
    }
  troop->may_convoy = troop->position.shares_lap && troop->facing.shares_lap && troop->distance.shares_lap &&
                      !(body->repeats && body->vanishes) &&
                      !(other_channels & (moving | CHANNEL_BIT (FACING) | CHANNEL_BIT (DISTANCE)));
}
