/* The records of the section `details` */

/* As with a section, the records in the file may be longer or shorter than those here. */
typedef struct
{
  uint32_t offset, count, record_size, unused;
} List;

typedef struct
{
  uint32_t actor;  /* one more than its index, or 0 for none */
  uint32_t shared; /* how many copies the nearest actor above both ends has */
} Link;

typedef struct
{
  Link link;
  double delay;
  uint32_t rotation, scale, opacity, zoom;
} Parent;

typedef struct
{
  Link link;
  double delay, low, high;
  uint32_t limited, unused;
} Aim;

typedef struct
{
  Parent parent;
  Aim aim;
  List curves, timers, shifts, slots, emitters;
} Rules;

typedef struct
{
  Rules rules;
  uint32_t level, live, is_template, additive, chained, unused;
  List holds, moves;
  double reach, hit_radius;
} Detail;

typedef struct
{
  Rules rules;
  Actor body;
  double blend, lap, drift_x, drift_y;
  uint32_t next, from_here; /* `next` is one more than its index */
  uint32_t keeps_facing, unused;
} Move;

typedef struct
{
  uint32_t name, unused;
  Curve curve;
} NamedCurve;

typedef struct
{
  double intro, cycle;
  uint32_t once_count, unused;
  Table events;
} Timer;

typedef struct
{
  double time, duration;
} Hold;

typedef struct
{
  double x, y, length, read;
  Link to, with;
  uint32_t lock, slot;
} Shift;

typedef struct
{
  double x, y;
  uint32_t given, unused;
} Slot;

/* One copy of an actor, with its records. */
typedef struct
{
  int actor, copy;
  Actor own;
  Copy record;
  Detail detail;
} Figure;

/* Copies entry `index` of a list, and is 0 if it has none. */
#define READ_ENTRY(bytes, list, index, out) read_entry ((bytes), &(list), (index), &(out), sizeof (out))

static HOT int
read_entry (const unsigned char *bytes, const List *list, int index, void *record, size_t size)
{
  if ((uint32_t) index >= list->count)
    return 0;
  read_record (bytes + list->offset, list->record_size, index, record, size);
  return 1;
}

/* 0 for an actor that is only its curves, and for a bad index. */
static HOT uint32_t
read_level (const SwoopMotion *motion, int actor)
{
  if (motion->detail_size <= offsetof (Detail, level) || actor < 0 || actor >= motion->actor_count)
    return 0;
  return read_u32 (motion->bytes,
                   motion->detail_table + (size_t) actor * motion->detail_size + offsetof (Detail, level), 0);
}

static void
read_detail (const SwoopMotion *motion, int actor, Detail *detail)
{
  if (read_level (motion, actor) > 0)
    read_record (motion->bytes + motion->detail_table, motion->detail_size, actor, detail, sizeof *detail);
  else
    memset (detail, 0, sizeof *detail);
}

/* Makes `figure` another copy of the same actor. */
static HOT int
pick_copy (const SwoopMotion *motion, int copy, Figure *figure)
{
  figure->copy = copy;
  return read_copy (motion, &figure->own, copy, &figure->record);
}

static int
read_figure (const SwoopMotion *motion, int actor, int copy, Figure *figure)
{
  if (!read_actor (motion, actor, &figure->own) || !pick_copy (motion, copy, figure))
    return 0;
  figure->actor = actor;
  read_detail (motion, actor, &figure->detail);
  return 1;
}

/* An actor that lists no moves has one, which is itself. */
static int
read_move (const SwoopMotion *motion, const Figure *figure, int index, Move *move)
{
  if (figure->detail.moves.count > 0 || index != 0)
    return READ_ENTRY (motion->bytes, figure->detail.moves, index, *move);
  memset (move, 0, sizeof *move);
  move->rules = figure->detail.rules;
  move->body = figure->own;
  return 1;
}

static HOT uint32_t
count_copies (const SwoopMotion *motion, int actor)
{
  return read_u32 (motion->bytes,
                   motion->actor_table + (size_t) actor * sizeof (Actor) + offsetof (Actor, copies), 1);
}

/* Which copy of the other actor a copy reads. */
static HOT int
find_linked_copy (const SwoopMotion *motion, int actor, int copy, Link link)
{
  if (link.shared <= 1)
    return 0;
  return (int) ((uint32_t) copy / (count_copies (motion, actor) / link.shared) *
                (count_copies (motion, (int) link.actor - 1) / link.shared));
}

static HOT double
body_length (const Actor *body)
{
  return body->intro + body->cycle;
}

static HOT Timer
own_timer (const Actor *body)
{
  Timer timer = { body->intro, body->cycle, body->once_count, 0, body->events };

  return timer;
}
