/* Swoop's C runtime. The layout that it reads is described in docs/motion-format.md.
 * In Swoop's own sources, this file is joined from the `parts` folder beside it: make changes there.
 * SPDX-License-Identifier: MIT
 */
#include "swoop.h"

#include <limits.h>
#include <math.h>
#include <stdint.h>
#include <string.h>

/* A time this close before a break counts as on it, so that 0.3 s reaches a key at 0.1 + 0.2 s. */
#define BREAK_SLACK 1e-9

/* Together these keep every sum and product of curves finite. */
#define MAX_VALUE 1e15
#define MAX_COEFFICIENT 1e80
#define MAX_CURVES 20

/* Together these keep the number of a copy's events within 64 bits, and of those in a second within reason.
 */
#define MAX_LAPS 1e10
#define MIN_CYCLE 1e-7

/* A break in a position is a jump if it is this many pixels more than the speeds on its two sides cover in
 * this many seconds. A motion may leave out such an instant, which shows only at an infinite speed. */
#define LEAST_JUMP 0.1
#define JUMP_INSTANT 1e-8

/* How many events a player sorts at a time, on the stack. */
#define EVENT_BATCH 128

/* How many of a path's points are worked on at a time. */
#define POINT_BLOCK 64

/* Sampling is a few instructions, which a call would double. */
#if defined(__GNUC__)
#define HOT inline __attribute__ ((always_inline))
#define RARELY(condition) __builtin_expect ((condition), 0)
#else
#define HOT inline
#define RARELY(condition) (condition)
#endif

#define RADIANS_PER_DEGREE 0.017453292519943295

/* Curves on the channels from SCALE_X to ZOOM multiply; the others add up. POSITION and WIGGLE feed X and Y.
 */
enum
{
  POSITION,
  X,
  Y,
  Z,
  FACING,
  ROTATION,
  DISTANCE,
  SCALE_X,
  SCALE_Y,
  OPACITY,
  ZOOM,
  WIGGLE,
  CLIP,
  FRAME,
  CHANNEL_COUNT
};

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
static void
read_record (const unsigned char *records, size_t record_size, int index, void *record, size_t size)
{
  memset (record, 0, size);
  memcpy (record, records + (size_t) index * record_size, record_size < size ? record_size : size);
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

/* Field by field, so that a compiler loads only those that are used, and keeps them in registers. */
static HOT Curve
read_curve (const unsigned char *record)
{
  Curve curve;

#define READ_FIELD(field) READ (record, offsetof (Curve, field), 0, curve.field)
  READ_FIELD (end);
  READ_FIELD (repeat_from);
  READ_FIELD (bucket_scale);
  READ_FIELD (channel);
  READ_FIELD (piece_count);
  READ_FIELD (breaks);
  READ_FIELD (coefficients);
  READ_FIELD (buckets);
  READ_FIELD (bucket_count);
#undef READ_FIELD
  return curve;
}

static HOT size_t
curve_width (const Curve *curve)
{
  return curve->channel == POSITION || curve->channel == WIGGLE ? 2 : 1;
}

/* Loading */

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
check_events (Checker *checker, const Actor *actor)
{
  Event event = { 0, 0, 0 };
  Cue cue;

  if (!claim (checker, actor->cues.offset, actor->cues.count, sizeof cue) ||
      !claim (checker, actor->events.offset, actor->events.count, sizeof event))
    return 0;
  for (uint32_t i = 0; i < actor->cues.count; i++)
    {
      READ (checker->bytes, actor->cues.offset, i, cue);
      if (!check_strings (checker, cue.name, cue.data))
        return 0;
    }
  for (uint32_t i = 0; i < actor->events.count; i++)
    {
      double before = event.time;

      READ (checker->bytes, actor->events.offset, i, event);
      if (!is_length (event.time) || event.time < before || event.cue >= actor->cues.count)
        return 0;
    }
  return actor->once_count == actor->events.count ||
         (actor->once_count < actor->events.count && actor->cycle >= MIN_CYCLE);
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
      !is_length (actor->intro) || !is_length (actor->cycle) || !is_sane (actor->first_x) ||
      !is_sane (actor->first_y) || actor->path < -1 || actor->path >= (int64_t) path_count ||
      !check_copies (checker, actor) || !check_events (checker, actor) || !check_clips (checker, actor) ||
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

/* Points `motion` at a section if it is one that this runtime knows. */
static int
load_section (Checker *checker, const Section *section, SwoopMotion *motion)
{
  if (!check_strings (checker, section->name, 0) || section->record_size == 0 ||
      section->record_size % 8 != 0 ||
      !claim (checker, section->records.offset, section->records.count, section->record_size))
    return 0;
  if (strcmp (read_string (motion, section->name), "groups") == 0)
    {
      motion->group_table = section->records.offset;
      motion->group_size = section->record_size;
      motion->group_count = (int) section->records.count;
    }
  else if (strcmp (read_string (motion, section->name), "markers") == 0)
    {
      motion->marker_table = section->records.offset;
      motion->marker_size = section->record_size;
      motion->marker_count = (int) section->records.count;
    }
  return 1;
}

static int
load_sections (Checker *checker, SwoopMotion *motion)
{
  Directory directory;

  if (checker->size < sizeof (Header) + sizeof directory)
    return 1;
  READ (checker->bytes, sizeof (Header), 0, directory);
  if (memcmp (directory.magic, "\377SECTION", sizeof directory.magic) != 0)
    return 1;
  if (!claim (checker, directory.sections.offset, directory.sections.count, sizeof (Section)))
    return 0;
  for (uint32_t i = 0; i < directory.sections.count; i++)
    {
      Section section;

      READ (checker->bytes, directory.sections.offset, i, section);
      if (!load_section (checker, &section, motion))
        return 0;
    }
  return check_groups (checker, motion) && check_markers (checker, motion);
}

static SwoopMotion
view_motion (const unsigned char *bytes, const Header *header)
{
  SwoopMotion motion;

  memset (&motion, 0, sizeof motion);
  motion.width = header->width;
  motion.height = header->height;
  motion.fps = header->fps;
  motion.duration = header->duration;
  motion.actor_count = (int) header->actors.count;
  motion.path_count = (int) header->paths.count;
  motion.bytes = bytes;
  motion.actor_table = header->actors.offset;
  motion.path_table = header->paths.offset;
  return motion;
}

static int
load_motion (const unsigned char *bytes, const Header *header, SwoopMotion *motion)
{
  Checker checker = { bytes, header->size, header->size };

  if (header->version == 0 || !claim (&checker, 0, 1, sizeof (Header)) || bytes[header->size - 1] != 0 ||
      !is_length (header->width) || !is_length (header->height) || !is_length (header->fps) ||
      header->fps == 0 || !is_length (header->duration) ||
      !claim (&checker, header->actors.offset, header->actors.count, sizeof (Actor)) ||
      !claim (&checker, header->paths.offset, header->paths.count, sizeof (Path)))
    return 0;
  for (uint32_t i = 0; i < header->actors.count; i++)
    {
      Actor actor;

      READ (bytes, header->actors.offset, i, actor);
      if (!check_actor (&checker, &actor, header->paths.count))
        return 0;
    }
  for (uint32_t i = 0; i < header->paths.count; i++)
    {
      Path path;

      READ (bytes, header->paths.offset, i, path);
      if (!check_path (&checker, &path))
        return 0;
    }
  *motion = view_motion (bytes, header);
  return load_sections (&checker, motion);
}

SwoopResult
swoop_motion_load (SwoopMotion *motion, const void *bytes, size_t size)
{
  static const unsigned char one[4] = { 1, 0, 0, 0 };
  const unsigned char *start = (const unsigned char *) bytes;
  SwoopMotion loaded;
  Header header;

  if (start == NULL || size < sizeof header.magic || memcmp (start, "SWOOPMOT", sizeof header.magic) != 0)
    return SWOOP_NOT_A_MOTION;
  if (read_u32 (one, 0, 0) != 1)
    return SWOOP_BIG_ENDIAN;
  if (size < sizeof header)
    return SWOOP_DAMAGED;
  READ (start, 0, 0, header);
  if (header.version > SWOOP_MOTION_VERSION)
    return SWOOP_TOO_NEW;
  if (header.size > size || !load_motion (start, &header, &loaded))
    return SWOOP_DAMAGED;
  *motion = loaded;
  return SWOOP_OK;
}

const char *
swoop_result_message (SwoopResult result)
{
  switch (result)
    {
    case SWOOP_OK:
      return "No error";
    case SWOOP_NOT_A_MOTION:
      return "This is not a Swoop motion in the binary format";
    case SWOOP_TOO_NEW:
      return "This motion needs a newer Swoop runtime";
    case SWOOP_DAMAGED:
      return "This motion is damaged or cut short";
    case SWOOP_BIG_ENDIAN:
      return "The Swoop runtime needs a little-endian machine";
    case SWOOP_NO_SUCH_ITEM:
      return "The motion has no item with that index";
    case SWOOP_TOO_MANY_EVENTS:
      return "One step passed more than the limit of 100,000 events";
    default:
      return "Unknown result";
    }
}

/* What a motion holds */

static int
read_actor (const SwoopMotion *motion, int index, Actor *actor)
{
  if (index < 0 || index >= motion->actor_count)
    return 0;
  READ (motion->bytes, motion->actor_table, index, *actor);
  return 1;
}

static int
read_copy (const SwoopMotion *motion, const Actor *actor, int index, Copy *copy)
{
  if (index < 0 || index >= (int) actor->copies.count)
    return 0;
  READ (motion->bytes, actor->copies.offset, index, *copy);
  return 1;
}

static int
read_path (const SwoopMotion *motion, int index, Path *path)
{
  if (index < 0 || index >= motion->path_count)
    return 0;
  READ (motion->bytes, motion->path_table, index, *path);
  return 1;
}

int
swoop_motion_find_actor (const SwoopMotion *motion, const char *name)
{
  Actor actor;

  for (int i = 0; name != NULL && read_actor (motion, i, &actor); i++)
    if (strcmp ((const char *) motion->bytes + actor.name, name) == 0)
      return i;
  return -1;
}

int
swoop_motion_find_path (const SwoopMotion *motion, const char *name)
{
  Path path;

  for (int i = 0; name != NULL && read_path (motion, i, &path); i++)
    if (strcmp ((const char *) motion->bytes + path.name, name) == 0)
      return i;
  return -1;
}

int
swoop_motion_find_group (const SwoopMotion *motion, const char *name)
{
  Group group;

  for (int i = 0; name != NULL && read_group (motion, i, &group); i++)
    if (strcmp ((const char *) motion->bytes + group.name, name) == 0)
      return i;
  return -1;
}

int
swoop_motion_find_marker (const SwoopMotion *motion, const char *name)
{
  Marker marker;

  for (int i = 0; name != NULL && read_marker (motion, i, &marker); i++)
    if (strcmp ((const char *) motion->bytes + marker.name, name) == 0)
      return i;
  return -1;
}

SwoopResult
swoop_motion_actor_info (const SwoopMotion *motion, int actor, SwoopActorInfo *info)
{
  Actor record;

  memset (info, 0, sizeof *info);
  if (!read_actor (motion, actor, &record))
    return SWOOP_NO_SUCH_ITEM;
  info->name = read_string (motion, record.name);
  info->data = read_string (motion, record.data);
  info->path = record.path;
  info->repeats = record.repeats != 0;
  info->start = record.start;
  info->intro = record.intro;
  info->cycle = record.cycle;
  info->duration = record.intro + record.cycle;
  info->copy_count = (int) record.copies.count;
  return SWOOP_OK;
}

SwoopResult
swoop_motion_copy_info (const SwoopMotion *motion, int actor, int copy, SwoopCopyInfo *info)
{
  Actor owner;
  Copy record;

  memset (info, 0, sizeof *info);
  if (!read_actor (motion, actor, &owner) || !read_copy (motion, &owner, copy, &record))
    return SWOOP_NO_SUCH_ITEM;
  info->start = record.start;
  info->mirrored = record.mirrored != 0;
  return SWOOP_OK;
}

SwoopResult
swoop_motion_path_info (const SwoopMotion *motion, int path, SwoopPathInfo *info)
{
  Path record;

  memset (info, 0, sizeof *info);
  if (!read_path (motion, path, &record))
    return SWOOP_NO_SUCH_ITEM;
  info->name = read_string (motion, record.name);
  info->data = read_string (motion, record.data);
  info->closed = record.closed != 0;
  info->node_count = (int) record.nodes.count;
  info->segment_count = (int) record.segments.count;
  info->length = record.position.end;
  return SWOOP_OK;
}

SwoopResult
swoop_motion_node_info (const SwoopMotion *motion, int path, int node, SwoopNodeInfo *info)
{
  Path owner;
  Node record;

  memset (info, 0, sizeof *info);
  if (!read_path (motion, path, &owner) || node < 0 || node >= (int) owner.nodes.count)
    return SWOOP_NO_SUCH_ITEM;
  READ (motion->bytes, owner.nodes.offset, node, record);
  info->data = read_string (motion, record.data);
  info->distance = record.distance;
  return SWOOP_OK;
}

SwoopResult
swoop_motion_segment_info (const SwoopMotion *motion, int path, int segment, SwoopSegmentInfo *info)
{
  Path owner;
  Segment record;

  memset (info, 0, sizeof *info);
  if (!read_path (motion, path, &owner) || segment < 0 || segment >= (int) owner.segments.count)
    return SWOOP_NO_SUCH_ITEM;
  READ (motion->bytes, owner.segments.offset, segment, record);
  info->straight = record.straight != 0;
  memcpy (info->x, record.x, sizeof info->x);
  memcpy (info->y, record.y, sizeof info->y);
  return SWOOP_OK;
}

SwoopResult
swoop_motion_group_info (const SwoopMotion *motion, int group, SwoopGroupInfo *info)
{
  Group record;

  memset (info, 0, sizeof *info);
  if (!read_group (motion, group, &record))
    return SWOOP_NO_SUCH_ITEM;
  info->name = read_string (motion, record.name);
  info->data = read_string (motion, record.data);
  info->parent = (int) record.parent - 1;
  info->actor_count = (int) record.actors.count;
  info->start = record.start;
  info->finish = record.finish;
  return SWOOP_OK;
}

int
swoop_motion_group_actor (const SwoopMotion *motion, int group, int member)
{
  Group record;

  if (!read_group (motion, group, &record) || member < 0 || member >= (int) record.actors.count)
    return -1;
  return (int) read_u32 (motion->bytes, record.actors.offset, (size_t) member);
}

SwoopResult
swoop_motion_marker_info (const SwoopMotion *motion, int marker, SwoopMarkerInfo *info)
{
  Marker record;

  memset (info, 0, sizeof *info);
  if (!read_marker (motion, marker, &record))
    return SWOOP_NO_SUCH_ITEM;
  info->name = read_string (motion, record.name);
  info->data = read_string (motion, record.data);
  info->time = record.time;
  return SWOOP_OK;
}

/* Sampling */

/* A place on a curve: its piece, and the way into that. */
typedef struct
{
  size_t piece;
  double u;
  int held;
} Spot;

/* fmod(), several times as fast. Each half of the period times the laps is exact, and so is the result. */
static double
wrap_around (double at, double period)
{
  double laps = at / period, coarse = (float) period;

  if (!(fabs (laps) < 1e7))
    return fmod (at, period);
  laps = (int32_t) laps;
  at = (at - laps * coarse) - laps * (period - coarse);
  return at < 0 ? at + period : at;
}

/* The last piece from `low` to `high` that starts at or before `at`. */
static size_t
search_breaks (const unsigned char *breaks, size_t low, size_t high, double at)
{
  while (low < high)
    {
      size_t middle = high - (high - low) / 2;

      if (read_double (breaks, 0, middle) <= at)
        low = middle;
      else
        high = middle - 1;
    }
  return low;
}

/* Doubles that are not negative have the same order as their bits, which are quicker to compare. */
static HOT int64_t
read_bits (const void *bytes, size_t index)
{
  int64_t bits;

  READ ((const unsigned char *) bytes, 0, index, bits);
  return bits;
}

/* Whether `at` lies before the curve's end and not before its start. NaN does not. */
static HOT int
is_within (const Curve *curve, double at)
{
  double sought = at + BREAK_SLACK, end = curve->end;

  return (uint64_t) read_bits (&sought, 0) < (uint64_t) read_bits (&end, 0);
}

/* Few buckets hold two breaks, so this seldom takes a branch that the processor cannot foresee. */
static HOT Spot
find_within (const unsigned char *bytes, const Curve *curve, double at)
{
  const unsigned char *breaks = bytes + curve->breaks, *buckets = bytes + curve->buckets;
  double sought = at + BREAK_SLACK, start;
  size_t bucket = (size_t) (int64_t) (sought * curve->bucket_scale);
  Spot spot = { read_u32 (buckets, 0, bucket), 0, 0 };

  spot.piece += read_bits (breaks, spot.piece + 1) <= read_bits (&sought, 0);
  if (RARELY (read_bits (breaks, spot.piece + 1) <= read_bits (&sought, 0)))
    spot.piece = search_breaks (breaks, spot.piece, read_u32 (buckets, 0, bucket + 1), sought);
  start = read_double (breaks, 0, spot.piece);
  spot.u = (at > start ? at : start) - start;
  return spot;
}

static HOT Spot
find_spot (const unsigned char *bytes, const Curve *curve, double at)
{
  Spot spot = { curve->piece_count - 1, 0, 0 };
  double from = curve->repeat_from;
  int early = !(at + BREAK_SLACK >= 0), held;

  if (is_within (curve, at))
    return find_within (bytes, curve, at);
  held = early || from == curve->end || at > MAX_VALUE;
  at = early  ? 0
       : held ? curve->end
              : from + wrap_around (at + BREAK_SLACK - from, curve->end - from) - BREAK_SLACK;
  if (is_within (curve, at))
    spot = find_within (bytes, curve, at);
  else
    spot.u = curve->end - read_double (bytes, curve->breaks, spot.piece);
  spot.held = held;
  return spot;
}

/* With two axes their coefficients alternate, so that one instruction can work on both. */
static HOT void
evaluate (const unsigned char *bytes, const Curve *curve, Spot spot, size_t width, double *value)
{
  const unsigned char *c = bytes + curve->coefficients + spot.piece * width * 4 * sizeof (double);

#if defined(__GNUC__)
  if (width == 2)
    {
      typedef double Pair __attribute__ ((vector_size (16)));
      Pair u = { spot.u, spot.u }, c0, c1, c2, c3, sum;

      READ (c, 0, 0, c0);
      READ (c, 0, 1, c1);
      READ (c, 0, 2, c2);
      READ (c, 0, 3, c3);
      sum = c0 + u * (c1 + u * (c2 + u * c3));
      memcpy (value, &sum, sizeof sum);
      return;
    }
#endif
  for (size_t axis = 0; axis < width; axis++)
    value[axis] =
        read_double (c, 0, axis) + spot.u * (read_double (c, 0, width + axis) +
                                             spot.u * (read_double (c, 0, 2 * width + axis) +
                                                       spot.u * read_double (c, 0, 3 * width + axis)));
}

static HOT double
evaluate_slope (const unsigned char *bytes, const Curve *curve, Spot spot, size_t width, size_t axis)
{
  size_t first = spot.piece * width * 4 + axis;
  const unsigned char *c = bytes + curve->coefficients;

  return read_double (c, 0, first + width) + spot.u * (2 * read_double (c, 0, first + 2 * width) +
                                                       spot.u * 3 * read_double (c, 0, first + 3 * width));
}

/* Placements */

/* Into (-180, 180]. Rounding noise on a heading due left must not send it to the other end. */
static HOT double
wrap_angle (double degrees)
{
  return RARELY (fabs (degrees) > 179.999) ? degrees - 360 * ceil ((degrees - 180 - 1e-9) / 360) : degrees;
}

static double
placement_scale (const SwoopPlacement *placement)
{
  return placement->scale != 0 ? placement->scale : 1;
}

static void
place_vectors (const SwoopPlacement *placement, double *x, double *y, size_t count)
{
  double angle = placement->rotation * RADIANS_PER_DEGREE, scale = placement_scale (placement);
  double cosine = cos (angle), sine = sin (angle), width = placement->mirror ? -scale : scale;

  for (size_t i = 0; i < count; i++)
    {
      double across = x[i] * width, down = y[i] * scale;

      x[i] = across * cosine - down * sine;
      y[i] = across * sine + down * cosine;
    }
}

static void
move_points (double right, double down, double *x, double *y, size_t count)
{
  for (size_t i = 0; i < count; i++)
    {
      x[i] += right;
      y[i] += down;
    }
}

static void
place_points (const SwoopPlacement *placement, double first_x, double first_y, double *x, double *y,
              size_t count)
{
  if (placement->anchor == SWOOP_ANCHOR_FIRST_POINT)
    move_points (-first_x, -first_y, x, y, count);
  place_vectors (placement, x, y, count);
  move_points (placement->x, placement->y, x, y, count);
}

/* Poses */

typedef struct
{
  double value[CHANNEL_COUNT], slope[Z + 1];
  int faces, has_clip; /* whether it has curves on those channels */
} Channels;

static HOT Curve
read_played_curve (const unsigned char *bytes, const Actor *actor, const Copy *copy, uint32_t index)
{
  return read_curve (bytes + actor->curves.offset +
                     read_u32 (bytes, copy->curves.offset, index) * sizeof (Curve));
}

/* `time` counts from the copy's start. */
static void
sample_channels (const unsigned char *bytes, const Actor *actor, const Copy *copy, double time, Channels *sum)
{
  static const Channels rest = { { 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 0, 0, 0 }, { 0, 0, 0, 0 }, 0, 0 };
  int waiting = !(time + BREAK_SLACK >= 0);

  *sum = rest;
  for (uint32_t i = 0; i < copy->curves.count; i++)
    {
      Curve curve = read_played_curve (bytes, actor, copy, i);
      Spot spot =
          find_spot (bytes, &curve, (waiting ? 0 : time) + (curve.channel == WIGGLE ? copy->phase : 0));
      int moving = !waiting && !spot.held;
      double value[2];

      if (curve_width (&curve) == 2)
        {
          evaluate (bytes, &curve, spot, 2, value);
          for (size_t axis = 0; axis < 2; axis++)
            {
              sum->value[X + axis] += value[axis];
              sum->slope[X + axis] += moving ? evaluate_slope (bytes, &curve, spot, 2, axis) : 0;
            }
          continue;
        }
      evaluate (bytes, &curve, spot, 1, value);
      if (curve.channel >= SCALE_X && curve.channel <= ZOOM)
        sum->value[curve.channel] *= value[0];
      else
        sum->value[curve.channel] += value[0];
      if (curve.channel <= Z && moving)
        sum->slope[curve.channel] += evaluate_slope (bytes, &curve, spot, 1, 0);
      sum->faces |= curve.channel == FACING;
      sum->has_clip |= curve.channel == CLIP;
    }
}

/* A mirror image is a turn and a flip. An actor that faces along its path keeps pointing the way it goes and
 * flips top to bottom; any other stays upright and flips left to right. */
static void
mirror_sprite (Channels *sum)
{
  sum->value[ROTATION] *= -1;
  sum->value[sum->faces ? SCALE_Y : SCALE_X] *= -1;
  if (sum->faces)
    sum->value[FACING] = 180 - sum->value[FACING];
}

static void
place_copy (const Copy *copy, Channels *sum)
{
  if (copy->mirrored)
    {
      sum->value[X] *= -1;
      sum->slope[X] *= -1;
      mirror_sprite (sum);
    }
  sum->value[X] += copy->x;
  sum->value[Y] += copy->y;
}

static void
place_channels (const SwoopPlacement *placement, const Actor *actor, Channels *sum)
{
  double scale = placement_scale (placement), *value = sum->value, *slope = sum->slope;

  place_points (placement, actor->first_x, actor->first_y, &value[X], &value[Y], 1);
  place_vectors (placement, &slope[X], &slope[Y], 1);
  value[Z] *= scale;
  slope[Z] *= scale;
  value[SCALE_X] *= scale;
  value[SCALE_Y] *= scale;
  if (placement->mirror)
    mirror_sprite (sum);
  value[FACING] += placement->rotation;
}

static int
whole_part (double value)
{
  return value < 0 ? 0 : value < INT_MAX - 1 ? (int) (value + 1e-6) : INT_MAX;
}

static void
pick_frame (const SwoopMotion *motion, const Actor *actor, const Channels *sum, SwoopPose *pose)
{
  int index = whole_part (sum->value[CLIP]);
  Clip clip;

  pose->clip = NULL;
  pose->frame = pose->sheet_frame = whole_part (sum->value[FRAME]);
  if (!sum->has_clip || sum->value[CLIP] < 0 || index >= (int) actor->clips.count)
    return;
  READ (motion->bytes, actor->clips.offset, index, clip);
  pose->clip = read_string (motion, clip.name);
  pose->frame %= (int) clip.frames.count;
  pose->sheet_frame = (int) read_u32 (motion->bytes, clip.frames.offset, (size_t) pose->frame);
}

/* `time` counts from the copy's start. */
static int
is_visible (const Actor *actor, double time)
{
  return !(actor->appears && time + BREAK_SLACK < 0) &&
         !(actor->vanishes && time - BREAK_SLACK > actor->intro + actor->cycle);
}

SwoopResult
swoop_motion_copy_pose (const SwoopMotion *motion, int actor, int copy, double time,
                        const SwoopPlacement *placement, SwoopPose *pose)
{
  Actor owner;
  Copy record;
  Channels sum;

  if (!read_actor (motion, actor, &owner) || !read_copy (motion, &owner, copy, &record))
    {
      memset (pose, 0, sizeof *pose);
      return SWOOP_NO_SUCH_ITEM;
    }
  time -= record.start;
  sample_channels (motion->bytes, &owner, &record, time, &sum);
  place_copy (&record, &sum);
  if (placement != NULL)
    place_channels (placement, &owner, &sum);

  pose->x = sum.value[X];
  pose->y = sum.value[Y];
  pose->z = sum.value[Z];
  pose->rotation = wrap_angle (sum.value[FACING]) + sum.value[ROTATION];
  pose->scale_x = sum.value[SCALE_X];
  pose->scale_y = sum.value[SCALE_Y];
  pose->opacity = sum.value[OPACITY] < 0 ? 0 : sum.value[OPACITY] < 1 ? sum.value[OPACITY] : 1;
  pose->zoom = sum.value[ZOOM];
  pose->distance = sum.value[DISTANCE];
  pose->velocity_x = sum.slope[X];
  pose->velocity_y = sum.slope[Y];
  pose->velocity_z = sum.slope[Z];
  pose->visible = is_visible (&owner, time);
  pose->jumped = 0;
  pick_frame (motion, &owner, &sum, pose);
  return SWOOP_OK;
}

SwoopResult
swoop_motion_pose (const SwoopMotion *motion, int actor, double time, const SwoopPlacement *placement,
                   SwoopPose *pose)
{
  return swoop_motion_copy_pose (motion, actor, 0, time, placement, pose);
}

/* Adds `sign` times a copy's curves on one channel to `x`, and their second axes to `y`. Returns whether it
 * has any. */
static int
add_channel (const unsigned char *bytes, const Actor *actor, const Copy *copy, uint32_t channel, double sign,
             const double *times, size_t count, double *x, double *y)
{
  double start = copy->start, phase = channel == WIGGLE ? copy->phase : 0;
  int found = 0;

  for (uint32_t k = 0; k < copy->curves.count; k++)
    {
      Curve curve = read_played_curve (bytes, actor, copy, k);

      found |= curve.channel == channel;
      for (size_t i = 0; i < count && curve.channel == channel; i++)
        {
          Spot spot =
              find_spot (bytes, &curve, (times[i] - start + BREAK_SLACK >= 0 ? times[i] - start : 0) + phase);
          double value[2];

          if (y == NULL)
            evaluate (bytes, &curve, spot, 1, value);
          else
            {
              evaluate (bytes, &curve, spot, 2, value);
              y[i] += value[1];
            }
          x[i] += sign * value[0];
        }
    }
  return found;
}

static void
fill (double *numbers, size_t count, double value)
{
  for (size_t i = 0; numbers != NULL && i < count; i++)
    numbers[i] = value;
}

static SwoopResult
fail_points (size_t count, double *x, double *y, double *angles)
{
  fill (x, count, 0);
  fill (y, count, 0);
  fill (angles, count, 0);
  return SWOOP_NO_SUCH_ITEM;
}

SwoopResult
swoop_motion_copy_points (const SwoopMotion *motion, int actor, int copy, const double *times, size_t count,
                          const SwoopPlacement *placement, double *x, double *y, double *rotations)
{
  const unsigned char *bytes = motion->bytes;
  double side;
  Actor owner;
  Copy record;

  if (!read_actor (motion, actor, &owner) || !read_copy (motion, &owner, copy, &record))
    return fail_points (count, x, y, rotations);
  side = record.mirrored ? -1 : 1;
  fill (x, count, record.x);
  fill (y, count, record.y);
  add_channel (bytes, &owner, &record, POSITION, side, times, count, x, y);
  add_channel (bytes, &owner, &record, WIGGLE, side, times, count, x, y);
  add_channel (bytes, &owner, &record, X, side, times, count, x, NULL);
  add_channel (bytes, &owner, &record, Y, 1, times, count, y, NULL);
  if (placement != NULL)
    place_points (placement, owner.first_x, owner.first_y, x, y, count);
  if (rotations != NULL)
    {
      double turn = placement != NULL ? placement->rotation : 0;

      side *= placement != NULL && placement->mirror ? -1 : 1;
      fill (rotations, count, 0);
      if (add_channel (bytes, &owner, &record, FACING, side, times, count, rotations, NULL) && side < 0)
        turn += 180;
      for (size_t i = 0; i < count; i++)
        rotations[i] = wrap_angle (rotations[i] + turn);
      add_channel (bytes, &owner, &record, ROTATION, side, times, count, rotations, NULL);
    }
  return SWOOP_OK;
}

/* Jumps */

/* Adds `weight` times the gap from the end of `piece` to `next`, on each axis where that is a jump. */
static void
add_gap (const unsigned char *bytes, const Curve *curve, size_t piece, Spot next, double weight, double *sum)
{
  double span = read_double (bytes, curve->breaks, piece + 1) - read_double (bytes, curve->breaks, piece);
  double before[2], after[2];
  size_t width = curve_width (curve);
  Spot end = { piece, span, 0 };

  evaluate (bytes, curve, end, width, before);
  evaluate (bytes, curve, next, width, after);
  for (size_t axis = 0; axis < width; axis++)
    {
      double gap = after[axis] - before[axis];
      double speeds = fabs (evaluate_slope (bytes, curve, end, width, axis)) +
                      fabs (evaluate_slope (bytes, curve, next, width, axis));

      if (fabs (gap) > LEAST_JUMP + speeds * JUMP_INSTANT)
        sum[axis] += weight * gap;
    }
}

/* The same for each gap on the way from one piece to another. */
static void
add_gaps (const unsigned char *bytes, const Curve *curve, size_t from, size_t to, double weight, double *sum)
{
  size_t first = from < to ? from : to, last = from < to ? to : from;

  for (size_t piece = first; piece < last; piece++)
    {
      Spot next = { piece + 1, 0, 0 };

      add_gap (bytes, curve, piece, next, from < to ? weight : -weight, sum);
    }
}

/* How often a curve has started over by `at`, which is at `spot`. */
static double
count_laps (const unsigned char *bytes, const Curve *curve, double at, Spot spot)
{
  if (spot.held || is_within (curve, at))
    return 0;
  at -= read_double (bytes, curve->breaks, spot.piece) + spot.u;
  return ceil (at / (curve->end - curve->repeat_from) - 0.5);
}

/* Adds a curve's jumps from one time to a later one. Most steps stay in one piece, and so look at no gap. */
static void
add_jumps (const unsigned char *bytes, const Curve *curve, double early, double late, double *sum)
{
  Spot from = find_spot (bytes, curve, early), to = find_spot (bytes, curve, late), again = { 0, 0, 0 };
  double laps = count_laps (bytes, curve, late, to) - count_laps (bytes, curve, early, from);
  size_t last = curve->piece_count - 1;

  if (laps == 0)
    {
      add_gaps (bytes, curve, from.piece, to.piece, 1, sum);
      return;
    }
  /* With no slack, which at an infinite speed would itself open a gap. */
  again.piece = search_breaks (bytes + curve->breaks, 0, last, curve->repeat_from);
  again.u = curve->repeat_from - read_double (bytes, curve->breaks, again.piece);
  add_gaps (bytes, curve, from.piece, last, 1, sum);
  add_gap (bytes, curve, last, again, laps, sum);
  if (laps != 1)
    add_gaps (bytes, curve, again.piece, last, laps - 1, sum);
  add_gaps (bytes, curve, again.piece, to.piece, 1, sum);
}

int
swoop_motion_copy_jumped (const SwoopMotion *motion, int actor, int copy, double from, double to)
{
  double sum[Z + 1] = { 0, 0, 0, 0 };
  Actor owner;
  Copy record;

  if (!read_actor (motion, actor, &owner) || !read_copy (motion, &owner, copy, &record))
    return 0;
  from -= record.start;
  to -= record.start;
  if (!is_visible (&owner, from) && is_visible (&owner, to))
    return 1;
  from = from + BREAK_SLACK >= 0 ? from : 0;
  to = to + BREAK_SLACK >= 0 ? to : 0;
  for (uint32_t i = 0; i < record.curves.count; i++)
    {
      Curve curve = read_played_curve (motion->bytes, &owner, &record, i);

      if (curve.channel <= Z)
        add_jumps (motion->bytes, &curve, from < to ? from : to, from < to ? to : from,
                   &sum[curve.channel == POSITION ? (uint32_t) X : curve.channel]);
    }
  return fabs (sum[X]) > LEAST_JUMP || fabs (sum[Y]) > LEAST_JUMP || fabs (sum[Z]) > LEAST_JUMP;
}

/* Paths */

/* Finding a block of places and then evaluating them makes two short chains of waits, which a processor
 * overlaps better than one long one. `y` is NULL for a curve with one axis. */
static HOT void
sample_path (const unsigned char *bytes, Curve curve, int closed, const double *distances, size_t count,
             size_t width, double *x, double *y)
{
  for (size_t done = 0; done < count; done += POINT_BLOCK)
    {
      size_t size = count - done < POINT_BLOCK ? count - done : POINT_BLOCK;
      Spot spots[POINT_BLOCK];

      for (size_t i = 0; i < size; i++)
        {
          double at = distances[done + i];

          if (RARELY (!is_within (&curve, at)))
            spots[i] = find_spot (bytes, &curve,
                                  at < 0 && closed && curve.end > 0 ? fmod (at, curve.end) + curve.end : at);
          else
            spots[i] = find_within (bytes, &curve, at);
        }
      for (size_t i = 0; i < size; i++)
        {
          double value[2];

          evaluate (bytes, &curve, spots[i], width, value);
          x[done + i] = value[0];
          if (width == 2)
            y[done + i] = value[1];
        }
    }
}

SwoopResult
swoop_motion_path_points (const SwoopMotion *motion, int path, const double *distances, size_t count,
                          const SwoopPlacement *placement, double *x, double *y, double *directions)
{
  const unsigned char *bytes = motion->bytes;
  double value[2], side = 1, turn = 0;
  Path record;

  if (!read_path (motion, path, &record))
    return fail_points (count, x, y, directions);
  sample_path (bytes, record.position, record.closed != 0, distances, count, 2, x, y);
  if (placement != NULL)
    {
      evaluate (bytes, &record.position, find_spot (bytes, &record.position, 0), 2, value);
      place_points (placement, value[0], value[1], x, y, count);
      side = placement->mirror ? -1 : 1;
      turn = placement->rotation + (placement->mirror ? 180 : 0);
    }
  if (directions == NULL)
    return SWOOP_OK;
  sample_path (bytes, record.direction, record.closed != 0, distances, count, 1, directions, NULL);
  for (size_t i = 0; i < count; i++)
    directions[i] = wrap_angle (side * directions[i] + turn);
  return SWOOP_OK;
}

/* Apart, so that the usual case keeps `distance` in a register. */
static SwoopResult
find_path_point (const SwoopMotion *motion, int path, double distance, const SwoopPlacement *placement,
                 SwoopPathPoint *point)
{
  return swoop_motion_path_points (motion, path, &distance, 1, placement, &point->x, &point->y,
                                   &point->direction);
}

SwoopResult
swoop_motion_path_point (const SwoopMotion *motion, int path, double distance,
                         const SwoopPlacement *placement, SwoopPathPoint *point)
{
  if (placement == NULL && (unsigned) path < (unsigned) motion->path_count)
    {
      const unsigned char *bytes = motion->bytes,
                          *record = bytes + motion->path_table + (size_t) path * sizeof (Path);
      Curve position = read_curve (record + offsetof (Path, position)),
            direction = read_curve (record + offsetof (Path, direction));
      double value[3];

      if (is_within (&position, distance))
        {
          evaluate (bytes, &position, find_within (bytes, &position, distance), 2, value);
          evaluate (bytes, &direction, find_within (bytes, &direction, distance), 1, value + 2);
          point->x = value[0];
          point->y = value[1];
          point->direction = wrap_angle (value[2]);
          return SWOOP_OK;
        }
    }
  return find_path_point (motion, path, distance, placement, point);
}

static SwoopResult
find_path_position (const SwoopMotion *motion, int path, double distance, const SwoopPlacement *placement,
                    double *x, double *y)
{
  return swoop_motion_path_points (motion, path, &distance, 1, placement, x, y, NULL);
}

SwoopResult
swoop_motion_path_position (const SwoopMotion *motion, int path, double distance,
                            const SwoopPlacement *placement, double *x, double *y)
{
  if (placement == NULL && (unsigned) path < (unsigned) motion->path_count)
    {
      const unsigned char *bytes = motion->bytes;
      Curve position =
          read_curve (bytes + motion->path_table + (size_t) path * sizeof (Path) + offsetof (Path, position));
      double value[2];

      if (is_within (&position, distance))
        {
          evaluate (bytes, &position, find_within (bytes, &position, distance), 2, value);
          *x = value[0];
          *y = value[1];
          return SWOOP_OK;
        }
    }
  return find_path_position (motion, path, distance, placement, x, y);
}

/* `c` holds a piece's x and y coefficients, measured from a target. Returns the square of the gap between
 * them at `u`, and whether it is closing. */
static double
measure_gap (const double c[8], double u, int *closing)
{
  double x = c[0] + u * (c[2] + u * (c[4] + u * c[6])), y = c[1] + u * (c[3] + u * (c[5] + u * c[7]));

  *closing = x * (c[2] + u * (2 * c[4] + u * 3 * c[6])) + y * (c[3] + u * (2 * c[5] + u * 3 * c[7])) < 0;
  return x * x + y * y;
}

/* Where the gap stops closing, on a stretch so short that it does so only once. */
static double
find_closest (const double c[8], double low, double high)
{
  int closing;

  for (int i = 0; i < 40; i++)
    {
      double middle = (low + high) / 2;

      measure_gap (c, middle, &closing);
      if (closing)
        low = middle;
      else
        high = middle;
    }
  return low;
}

SwoopResult
swoop_motion_path_nearest (const SwoopMotion *motion, int path, double x, double y,
                           const SwoopPlacement *placement, double *distance)
{
  const int parts = 4;
  double least = HUGE_VAL, first[2];
  Path record;

  *distance = 0;
  if (!read_path (motion, path, &record))
    return SWOOP_NO_SUCH_ITEM;
  evaluate (motion->bytes, &record.position, find_spot (motion->bytes, &record.position, 0), 2, first);
  if (placement != NULL)
    {
      SwoopPlacement inverse = *placement;

      inverse.rotation *= placement->mirror ? 1 : -1;
      inverse.scale = 1 / placement_scale (placement);
      x -= placement->x;
      y -= placement->y;
      place_vectors (&inverse, &x, &y, 1);
      x += placement->anchor == SWOOP_ANCHOR_FIRST_POINT ? first[0] : 0;
      y += placement->anchor == SWOOP_ANCHOR_FIRST_POINT ? first[1] : 0;
    }
  for (size_t piece = 0; piece < record.position.piece_count; piece++)
    {
      double start = read_double (motion->bytes, record.position.breaks, piece), c[8];
      double span = read_double (motion->bytes, record.position.breaks, piece + 1) - start;
      int closing;

      READ (motion->bytes, record.position.coefficients, piece, c);
      c[0] -= x;
      c[1] -= y;
      /* A piece gets no further from its middle than half its length. */
      for (int part = 0; part < parts && sqrt (measure_gap (c, span / 2, &closing)) - span / 2 < least;
           part++)
        {
          double u = find_closest (c, span * part / parts, span * (part + 1) / parts);
          double gap = sqrt (measure_gap (c, u, &closing));

          if (gap < least)
            {
              least = gap;
              *distance = start + u;
            }
        }
    }
  return SWOOP_OK;
}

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

/* The player */

void
swoop_player_init (SwoopPlayer *player, const SwoopMotion *motion, int actor)
{
  Group group;

  memset (player, 0, sizeof *player);
  player->motion = motion;
  player->actor = actor;
  player->speed = 1;
  if (read_group (motion, decode_group (actor), &group))
    player->time = group.start;
}

SwoopResult
swoop_player_seek (SwoopPlayer *player, double time)
{
  if (!is_sane (time))
    return SWOOP_BAD_NUMBER;
  player->time = time;
  player->moved = 0;
  player->steps = 0;
  return SWOOP_OK;
}

SwoopResult
swoop_player_advance (SwoopPlayer *player, double seconds, SwoopEventFunc func, void *user_data)
{
  const SwoopMotion *motion = player->motion;
  double from = player->time, to = from + seconds * player->speed;
  int actor = player->actor, way = to < from ? -1 : 1, count = EVENT_BATCH;
  /* The step that came here has delivered the events that are here. */
  SwoopEvent batch[EVENT_BATCH],
      cursor = cursor_past (from + (player->moved ? way : -way) * BREAK_SLACK, way);

  player->step_from = from;
  if (player->steps < 2)
    player->steps++;
  if (!is_sane (to) || to == from)
    return SWOOP_OK;
  player->time = to;
  player->moved = 1;
  for (int first = 1; func != NULL && count == EVENT_BATCH; first = 0)
    {
      count = swoop_motion_list_events (motion, actor, from, to, &cursor, batch, EVENT_BATCH);
      if (first && count == EVENT_BATCH &&
          swoop_motion_count_events (motion, actor, from, to) > SWOOP_MAX_STEP_EVENTS)
        return SWOOP_TOO_MANY_EVENTS;
      for (int i = 0; i < count; i++)
        {
          cursor = batch[i];
          func (&cursor, user_data);
        }
    }
  return SWOOP_OK;
}

SwoopResult
swoop_player_pose (const SwoopPlayer *player, int actor, int copy, SwoopPose *pose)
{
  const SwoopMotion *motion = player->motion;
  SwoopResult result = swoop_motion_copy_pose (motion, actor, copy, player->time, &player->placement, pose);

  /* A game may seek, then advance, and only then draw. */
  if (result == SWOOP_OK)
    pose->jumped =
        player->steps < 2 || swoop_motion_copy_jumped (motion, actor, copy, player->step_from, player->time);
  return result;
}
