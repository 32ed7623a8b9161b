/* Swoop's C runtime. The layout that it reads is described in docs/motion-format.md.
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

/* How many events a player sorts at a time, on the stack. */
#define EVENT_BATCH 128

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
  uint32_t breaks, coefficients, buckets, unused;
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

static size_t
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

  for (size_t axis = 0; axis < curve_width (curve); axis++)
    {
      double c[4], reach = 0;

      READ (bytes, curve->coefficients, piece * curve_width (curve) + axis, c);
      for (int power = 3; power >= 0; power--)
        {
          if (!(fabs (c[power]) <= MAX_COEFFICIENT))
            return 0;
          reach = reach * span + fabs (c[power]);
        }
      if (!is_sane (reach))
        return 0;
    }
  return span >= 0 && read_u32 (bytes, curve->buckets, piece) <= read_u32 (bytes, curve->buckets, piece + 1);
}

static int
check_curve (Checker *checker, const Curve *curve)
{
  uint64_t count = curve->piece_count;

  if (curve->channel >= CHANNEL_COUNT || count == 0 || !is_length (curve->end) ||
      !is_length (curve->repeat_from) || curve->repeat_from > curve->end ||
      !is_length (curve->bucket_scale) || !claim (checker, curve->breaks, count + 1, sizeof (double)) ||
      !claim (checker, curve->coefficients, count * curve_width (curve) * 4, sizeof (double)) ||
      !claim (checker, curve->buckets, count + 1, sizeof (uint32_t)))
    return 0;
  for (size_t piece = 0; piece < curve->piece_count; piece++)
    if (!check_piece (checker->bytes, curve, piece))
      return 0;
  return read_double (checker->bytes, curve->breaks, 0) == 0 &&
         read_double (checker->bytes, curve->breaks, curve->piece_count) == curve->end &&
         read_u32 (checker->bytes, curve->buckets, 0) == 0 &&
         read_u32 (checker->bytes, curve->buckets, curve->piece_count) == count - 1;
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
      path->direction.channel != FACING || !check_curve (checker, &path->position) ||
      !check_curve (checker, &path->direction) ||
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
check_motion (const unsigned char *bytes, const Header *header)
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
  return 1;
}

SwoopResult
swoop_motion_load (SwoopMotion *motion, const void *bytes, size_t size)
{
  static const unsigned char one[4] = { 1, 0, 0, 0 };
  const unsigned char *start = (const unsigned char *) bytes;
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
  if (header.size > size || !check_motion (start, &header))
    return SWOOP_DAMAGED;

  motion->width = header.width;
  motion->height = header.height;
  motion->fps = header.fps;
  motion->duration = header.duration;
  motion->actor_count = (int) header.actors.count;
  motion->path_count = (int) header.paths.count;
  motion->bytes = start;
  motion->actor_table = header.actors.offset;
  motion->path_table = header.paths.offset;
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

/* Sampling */

/* The last piece that starts at or before `at`. The buckets narrow the search to a few pieces. */
static size_t
find_piece (const unsigned char *bytes, const Curve *curve, double at)
{
  double scaled = at * curve->bucket_scale;
  size_t bucket = scaled < curve->piece_count ? (uint32_t) scaled : curve->piece_count - 1;
  size_t low = read_u32 (bytes, curve->buckets, bucket), high = read_u32 (bytes, curve->buckets, bucket + 1);

  while (low < high)
    {
      size_t middle = high - (high - low) / 2;

      if (read_double (bytes, curve->breaks, middle) <= at)
        low = middle;
      else
        high = middle - 1;
    }
  return low;
}

/* Writes one value and one slope for each of the curve's axes. */
static void
sample_curve (const unsigned char *bytes, const Curve *curve, double at, double value[2], double slope[2])
{
  double period = curve->end - curve->repeat_from, start, stop;
  size_t piece;
  int held = 0;

  if (!(at + BREAK_SLACK >= 0))
    {
      at = 0;
      held = 1;
    }
  else if (at + BREAK_SLACK >= curve->end)
    {
      held = period == 0 || at > MAX_VALUE;
      at = held ? curve->end
                : curve->repeat_from + fmod (at + BREAK_SLACK - curve->repeat_from, period) - BREAK_SLACK;
    }
  piece = find_piece (bytes, curve, at + BREAK_SLACK > 0 ? at + BREAK_SLACK : 0);
  start = read_double (bytes, curve->breaks, piece);
  stop = read_double (bytes, curve->breaks, piece + 1);
  at = at < start ? 0 : (at < stop ? at : stop) - start;
  for (size_t axis = 0; axis < curve_width (curve); axis++)
    {
      double c[4];

      READ (bytes, curve->coefficients, piece * curve_width (curve) + axis, c);
      value[axis] = c[0] + at * (c[1] + at * (c[2] + at * c[3]));
      slope[axis] = held ? 0 : c[1] + at * (2 * c[2] + at * 3 * c[3]);
    }
}

/* Into (-180, 180]. Rounding noise on a heading due left must not send it to the other end. */
static double
wrap_angle (double degrees)
{
  return degrees - 360 * ceil ((degrees - 180 - 1e-9) / 360);
}

static double
placement_scale (const SwoopPlacement *placement)
{
  return placement->scale != 0 ? placement->scale : 1;
}

static void
place_vector (const SwoopPlacement *placement, double *x, double *y)
{
  double angle = placement->rotation * RADIANS_PER_DEGREE, scale = placement_scale (placement);
  double across = (placement->mirror ? -*x : *x) * scale, down = *y * scale;

  *x = across * cos (angle) - down * sin (angle);
  *y = across * sin (angle) + down * cos (angle);
}

static void
place_point (const SwoopPlacement *placement, double first_x, double first_y, double *x, double *y)
{
  if (placement->anchor == SWOOP_ANCHOR_FIRST_POINT)
    {
      *x -= first_x;
      *y -= first_y;
    }
  place_vector (placement, x, y);
  *x += placement->x;
  *y += placement->y;
}

typedef struct
{
  double value[CHANNEL_COUNT], slope[CHANNEL_COUNT];
  int faces, has_clip; /* whether it has curves on those channels */
} Channels;

/* `time` counts from the copy's start. */
static void
sample_channels (const unsigned char *bytes, const Actor *actor, const Copy *copy, double time, Channels *sum)
{
  int waiting = !(time + BREAK_SLACK >= 0);

  memset (sum, 0, sizeof *sum);
  sum->value[SCALE_X] = sum->value[SCALE_Y] = sum->value[OPACITY] = sum->value[ZOOM] = 1;
  for (uint32_t i = 0; i < copy->curves.count; i++)
    {
      double value[2] = { 0, 0 }, slope[2] = { 0, 0 };
      Curve curve;

      READ (bytes, actor->curves.offset, read_u32 (bytes, copy->curves.offset, i), curve);
      sample_curve (bytes, &curve, (waiting ? 0 : time) + (curve.channel == WIGGLE ? copy->phase : 0), value,
                    slope);
      sum->faces |= curve.channel == FACING;
      sum->has_clip |= curve.channel == CLIP;
      for (size_t axis = 0; axis < curve_width (&curve); axis++)
        {
          size_t channel = curve_width (&curve) == 2 ? X + axis : curve.channel;

          if (channel >= SCALE_X && channel <= ZOOM)
            sum->value[channel] *= value[axis];
          else
            sum->value[channel] += value[axis];
          sum->slope[channel] += waiting ? 0 : slope[axis];
        }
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

  place_point (placement, actor->first_x, actor->first_y, &value[X], &value[Y]);
  place_vector (placement, &slope[X], &slope[Y]);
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

  pose->frame = pose->sheet_frame = whole_part (sum->value[FRAME]);
  if (!sum->has_clip || sum->value[CLIP] < 0 || index >= (int) actor->clips.count)
    return;
  READ (motion->bytes, actor->clips.offset, index, clip);
  pose->clip = read_string (motion, clip.name);
  pose->frame %= (int) clip.frames.count;
  pose->sheet_frame = (int) read_u32 (motion->bytes, clip.frames.offset, (size_t) pose->frame);
}

SwoopResult
swoop_motion_copy_pose (const SwoopMotion *motion, int actor, int copy, double time,
                        const SwoopPlacement *placement, SwoopPose *pose)
{
  Actor owner;
  Copy record;
  Channels sum;

  memset (pose, 0, sizeof *pose);
  if (!read_actor (motion, actor, &owner) || !read_copy (motion, &owner, copy, &record))
    return SWOOP_NO_SUCH_ITEM;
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
  pose->opacity = fmin (fmax (sum.value[OPACITY], 0), 1);
  pose->zoom = sum.value[ZOOM];
  pose->distance = sum.value[DISTANCE];
  pose->velocity_x = sum.slope[X];
  pose->velocity_y = sum.slope[Y];
  pose->velocity_z = sum.slope[Z];
  pose->visible = !(owner.appears && time + BREAK_SLACK < 0) &&
                  !(owner.vanishes && time - BREAK_SLACK > owner.intro + owner.cycle);
  pick_frame (motion, &owner, &sum, pose);
  return SWOOP_OK;
}

SwoopResult
swoop_motion_pose (const SwoopMotion *motion, int actor, double time, const SwoopPlacement *placement,
                   SwoopPose *pose)
{
  return swoop_motion_copy_pose (motion, actor, 0, time, placement, pose);
}

/* Paths */

SwoopResult
swoop_motion_path_point (const SwoopMotion *motion, int path, double distance,
                         const SwoopPlacement *placement, SwoopPathPoint *point)
{
  double position[2] = { 0, 0 }, direction[2] = { 0, 0 }, slope[2];
  Path record;

  memset (point, 0, sizeof *point);
  if (!read_path (motion, path, &record))
    return SWOOP_NO_SUCH_ITEM;
  if (record.closed && distance < 0 && record.position.end > 0)
    distance = fmod (distance, record.position.end) + record.position.end;
  sample_curve (motion->bytes, &record.position, distance, position, slope);
  sample_curve (motion->bytes, &record.direction, distance, direction, slope);
  if (placement != NULL)
    {
      double first[2] = { 0, 0 };

      sample_curve (motion->bytes, &record.position, 0, first, slope);
      place_point (placement, first[0], first[1], &position[0], &position[1]);
      direction[0] = (placement->mirror ? 180 - direction[0] : direction[0]) + placement->rotation;
    }
  point->x = position[0];
  point->y = position[1];
  point->direction = wrap_angle (direction[0]);
  return SWOOP_OK;
}

/* `c` holds a piece's x and y coefficients, measured from a target. Returns the square of the gap between
 * them at `u`, and whether it is closing. */
static double
measure_gap (const double c[8], double u, int *closing)
{
  double x = c[0] + u * (c[1] + u * (c[2] + u * c[3])), y = c[4] + u * (c[5] + u * (c[6] + u * c[7]));

  *closing = x * (c[1] + u * (2 * c[2] + u * 3 * c[3])) + y * (c[5] + u * (2 * c[6] + u * 3 * c[7])) < 0;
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
      *(closing ? &low : &high) = middle;
    }
  return low;
}

SwoopResult
swoop_motion_path_nearest (const SwoopMotion *motion, int path, double x, double y,
                           const SwoopPlacement *placement, double *distance)
{
  const int parts = 4;
  double least = HUGE_VAL, first[2] = { 0, 0 }, slope[2];
  Path record;

  *distance = 0;
  if (!read_path (motion, path, &record))
    return SWOOP_NO_SUCH_ITEM;
  sample_curve (motion->bytes, &record.position, 0, first, slope);
  if (placement != NULL)
    {
      SwoopPlacement inverse = *placement;

      inverse.rotation *= placement->mirror ? 1 : -1;
      inverse.scale = 1 / placement_scale (placement);
      x -= placement->x;
      y -= placement->y;
      place_vector (&inverse, &x, &y);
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
      c[4] -= y;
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
  long long lap = serial < actor->events.count ? 0 : (serial - actor->once_count) / repeated;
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

/* A cursor that comes after every event at `time`. */
static SwoopEvent
cursor_past (double time, int way)
{
  SwoopEvent cursor = { time, way > 0 ? INT_MAX : -1, 0, NULL, NULL, 0, 0 };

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
  Cue cue;

  for (event.actor = actor == SWOOP_ALL_ACTORS ? 0 : actor;
       capacity > 0 && (actor == SWOOP_ALL_ACTORS || actor == event.actor) &&
       read_actor (motion, event.actor, &owner);
       event.actor++)
    for (event.copy = 0; owner.events.count > 0 && read_copy (motion, &owner, event.copy, &copy);
         event.copy++)
      search_copy (motion->bytes, &owner, copy.start, event, &search);

  for (int last = search.count - 1; last >= 0 && read_actor (motion, events[0].actor, &owner); last--)
    {
      event = events[0];
      replace_top (&search, last, events[last]);
      READ (motion->bytes, owner.cues.offset, event.cue, cue);
      event.name = read_string (motion, cue.name);
      event.data = read_string (motion, cue.data);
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

  for (int i = 0; !isnan (from) && !isnan (to) && read_actor (motion, i, &owner); i++)
    for (int k = 0; (actor == SWOOP_ALL_ACTORS || actor == i) && read_copy (motion, &owner, k, &copy); k++)
      count += (double) (locate (motion->bytes, &owner, copy.start, cursor_past (0, -1), &last, 1) -
                         locate (motion->bytes, &owner, copy.start, cursor_past (0, -1), &first, 1));
  return count;
}

/* The player */

void
swoop_player_init (SwoopPlayer *player, const SwoopMotion *motion, int actor)
{
  memset (player, 0, sizeof *player);
  player->motion = motion;
  player->actor = actor;
  player->speed = 1;
}

void
swoop_player_seek (SwoopPlayer *player, double time)
{
  if (!is_sane (time))
    return;
  player->time = time;
  player->moved = 0;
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
  return swoop_motion_copy_pose (player->motion, actor, copy, player->time, &player->placement, pose);
}
