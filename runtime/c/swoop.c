/* Swoop's C runtime. The layout that it reads is described in docs/motion-format.md.
 * SPDX-License-Identifier: MIT
 */
#include "swoop.h"

#include <math.h>
#include <stdint.h>
#include <string.h>

/* A time this close before a break counts as on it, so that 0.3 s reaches a key at 0.1 + 0.2 s. */
#define BREAK_SLACK 1e-9

/* Together these keep every sum and product of curves finite. */
#define MAX_VALUE 1e15
#define MAX_COEFFICIENT 1e80
#define MAX_CURVES 20

#define RADIANS_PER_DEGREE 0.017453292519943295

/* Curves on channels before SCALE_X add up; the others multiply. POSITION feeds both X and Y. */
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
  uint32_t repeats;
  Table curves;
} Actor;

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
  return curve->channel == POSITION ? 2 : 1;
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
check_actor (Checker *checker, const Actor *actor, uint32_t path_count)
{
  if (!check_strings (checker, actor->name, actor->data) || !is_sane (actor->start) ||
      !is_length (actor->intro) || !is_length (actor->cycle) || !is_sane (actor->first_x) ||
      !is_sane (actor->first_y) || actor->path < -1 || actor->path >= (int64_t) path_count ||
      actor->curves.count > MAX_CURVES ||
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

static double
place_heading (const SwoopPlacement *placement, double heading)
{
  return (placement->mirror ? 180 - heading : heading) + placement->rotation;
}

/* A mirror image is a turn and a flip. An actor that faces along its path keeps pointing the way it goes and
 * flips top to bottom; any other stays upright and flips left to right. */
static void
place_channels (const SwoopPlacement *placement, const Actor *actor, int faces, double *value, double *slope)
{
  double scale = placement_scale (placement);

  place_point (placement, actor->first_x, actor->first_y, &value[X], &value[Y]);
  place_vector (placement, &slope[X], &slope[Y]);
  value[Z] *= scale;
  slope[Z] *= scale;
  value[SCALE_X] *= scale;
  value[SCALE_Y] *= scale;
  value[FACING] = faces ? place_heading (placement, value[FACING]) : placement->rotation;
  if (placement->mirror)
    {
      value[ROTATION] *= -1;
      value[faces ? SCALE_Y : SCALE_X] *= -1;
    }
}

SwoopResult
swoop_motion_pose (const SwoopMotion *motion, int actor, double time, const SwoopPlacement *placement,
                   SwoopPose *pose)
{
  double value[CHANNEL_COUNT] = { 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1 }, slope[CHANNEL_COUNT] = { 0 };
  int faces = 0;
  Actor record;

  memset (pose, 0, sizeof *pose);
  if (!read_actor (motion, actor, &record))
    return SWOOP_NO_SUCH_ITEM;
  for (uint32_t i = 0; i < record.curves.count; i++)
    {
      double part[2] = { 0, 0 }, part_slope[2] = { 0, 0 };
      Curve curve;

      READ (motion->bytes, record.curves.offset, i, curve);
      sample_curve (motion->bytes, &curve, time - record.start, part, part_slope);
      faces |= curve.channel == FACING;
      for (size_t axis = 0; axis < curve_width (&curve); axis++)
        {
          size_t channel = curve.channel == POSITION ? X + axis : curve.channel;

          value[channel] = channel < SCALE_X ? value[channel] + part[axis] : value[channel] * part[axis];
          slope[channel] += part_slope[axis];
        }
    }
  if (placement != NULL)
    place_channels (placement, &record, faces, value, slope);

  pose->x = value[X];
  pose->y = value[Y];
  pose->z = value[Z];
  pose->rotation = wrap_angle (value[FACING]) + value[ROTATION];
  pose->scale_x = value[SCALE_X];
  pose->scale_y = value[SCALE_Y];
  pose->opacity = fmin (fmax (value[OPACITY], 0), 1);
  pose->zoom = value[ZOOM];
  pose->distance = value[DISTANCE];
  pose->velocity_x = slope[X];
  pose->velocity_y = slope[Y];
  pose->velocity_z = slope[Z];
  return SWOOP_OK;
}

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
      direction[0] = place_heading (placement, direction[0]);
    }
  point->x = position[0];
  point->y = position[1];
  point->direction = wrap_angle (direction[0]);
  return SWOOP_OK;
}
