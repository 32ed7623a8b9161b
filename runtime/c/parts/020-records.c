/* The file's records. None has padding. */
typedef struct
{
  uint32_t offset, count;
} Table;

typedef struct
{
  char magic[8];
  uint32_t version, size;
  double width, height, fps, duration;
  Table actors, paths;
} Header;

typedef struct
{
  double end, repeat_from, bucket_scale;
  uint32_t channel, piece_count;
  uint32_t breaks, coefficients, buckets, bucket_count;
} Curve;

typedef struct
{
  double start, intro, cycle, first_x, first_y;
  uint32_t name, data;
  int32_t path;
  uint32_t repeats, appears, vanishes, once_count, unused;
  Table curves, copies, cues, events, clips;
} Actor;

typedef struct
{
  double start, x, y, phase;
  uint32_t mirrored, unused;
  Table curves; /* indices among the actor's */
} Copy;

typedef struct
{
  uint32_t name, data;
} Cue;

typedef struct
{
  double time;
  uint32_t cue, unused;
} Event;

typedef struct
{
  uint32_t name, unused;
  Table frames;
} Clip;

typedef struct
{
  Curve position, direction;
  uint32_t name, data, closed, unused;
  Table nodes, segments;
} Path;

typedef struct
{
  double distance;
  uint32_t data, unused;
} Node;

typedef struct
{
  double x[4], y[4];
  uint32_t straight, unused;
} Segment;

/* It follows the header in a motion that has sections. */
typedef struct
{
  char magic[8];
  Table sections;
} Directory;

typedef struct
{
  uint32_t name, record_size;
  Table records;
} Section;

/* In the file, the records of a section may be longer or shorter than these. */
typedef struct
{
  uint32_t name, data;
  Table actors;
  double start, finish;
  uint32_t parent, unused; /* one more than its index */
} Group;

typedef struct
{
  uint32_t name, data;
  double time;
} Marker;

/* Copies entry `index` of the array at `offset`; the bytes may be unaligned. */
#define READ(bytes, offset, index, out) \
  memcpy (&(out), (bytes) + (offset) + (size_t) (index) * sizeof (out), sizeof (out))

static double
read_double (const unsigned char *bytes, size_t offset, size_t index)
{
  double value;

  READ (bytes, offset, index, value);
  return value;
}

static uint32_t
read_u32 (const unsigned char *bytes, size_t offset, size_t index)
{
  uint32_t value;

  READ (bytes, offset, index, value);
  return value;
}

static const char *
read_string (const SwoopMotion *motion, uint32_t offset)
{
  return offset ? (const char *) motion->bytes + offset : NULL;
}

/* What the file's record lacks is zero, and what it has beyond `size` is passed over. */
static HOT void
read_record (const unsigned char *records, size_t record_size, int index, void *record, size_t size)
{
  const unsigned char *start = records + (size_t) index * record_size;

  if (RARELY (record_size < size))
    {
      memset (record, 0, size);
      memcpy (record, start, record_size);
    }
  else
    memcpy (record, start, size);
}

static HOT int
read_actor (const SwoopMotion *motion, int index, Actor *actor)
{
  if (index < 0 || index >= motion->actor_count)
    return 0;
  READ (motion->bytes, motion->actor_table, index, *actor);
  return 1;
}

static HOT int
read_copy (const SwoopMotion *motion, const Actor *actor, int index, Copy *copy)
{
  if (index < 0 || index >= (int) actor->copies.count)
    return 0;
  READ (motion->bytes, actor->copies.offset, index, *copy);
  return 1;
}

static int
read_group (const SwoopMotion *motion, int index, Group *group)
{
  if (index < 0 || index >= motion->group_count)
    return 0;
  read_record (motion->bytes + motion->group_table, motion->group_size, index, group, sizeof *group);
  return 1;
}

static int
read_marker (const SwoopMotion *motion, int index, Marker *marker)
{
  if (index < 0 || index >= motion->marker_count)
    return 0;
  read_record (motion->bytes + motion->marker_table, motion->marker_size, index, marker, sizeof *marker);
  return 1;
}

/* These read field by field, so that a compiler loads only those that are used, and keeps them in registers.
 */
#define READ_FIELD(record, Type, out, field) READ (record, offsetof (Type, field), 0, (out).field)

static HOT Curve
read_curve (const unsigned char *record)
{
  Curve curve;

  READ_FIELD (record, Curve, curve, end);
  READ_FIELD (record, Curve, curve, repeat_from);
  READ_FIELD (record, Curve, curve, bucket_scale);
  READ_FIELD (record, Curve, curve, channel);
  READ_FIELD (record, Curve, curve, piece_count);
  READ_FIELD (record, Curve, curve, breaks);
  READ_FIELD (record, Curve, curve, coefficients);
  READ_FIELD (record, Curve, curve, buckets);
  READ_FIELD (record, Curve, curve, bucket_count);
  return curve;
}

static HOT const unsigned char *
find_copy_record (const unsigned char *bytes, const Actor *actor, int index)
{
  return bytes + actor->copies.offset + (size_t) index * sizeof (Copy);
}

static HOT Copy
read_copy_fields (const unsigned char *record)
{
  Copy copy;

  READ_FIELD (record, Copy, copy, start);
  READ_FIELD (record, Copy, copy, x);
  READ_FIELD (record, Copy, copy, y);
  READ_FIELD (record, Copy, copy, phase);
  READ_FIELD (record, Copy, copy, mirrored);
  READ_FIELD (record, Copy, copy, unused);
  READ_FIELD (record, Copy, copy, curves.offset);
  READ_FIELD (record, Copy, copy, curves.count);
  return copy;
}

/* Only those that a pose needs. */
static HOT void
read_posing_fields (const unsigned char *record, Actor *actor)
{
  READ_FIELD (record, Actor, *actor, intro);
  READ_FIELD (record, Actor, *actor, cycle);
  READ_FIELD (record, Actor, *actor, repeats);
  READ_FIELD (record, Actor, *actor, appears);
  READ_FIELD (record, Actor, *actor, vanishes);
  READ_FIELD (record, Actor, *actor, curves.offset);
  READ_FIELD (record, Actor, *actor, copies.offset);
  READ_FIELD (record, Actor, *actor, copies.count);
}

static HOT size_t
curve_width (const Curve *curve)
{
  return curve->channel == POSITION || curve->channel == WIGGLE ? 2 : 1;
}
