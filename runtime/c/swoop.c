/* Swoop's C runtime. The layout that it reads is described in docs/motion-format.md and motion-details.md.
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

/* How many parents an actor may have above it, and how long any chain of links may be. */
#define MAX_DEPTH 16
#define MAX_LEVEL 32

/* How many events a player sorts at a time, on the stack. */
#define EVENT_BATCH 128

/* How many of a path's points are worked on at a time. */
#define POINT_BLOCK 64

/* Sampling is a few instructions, which a call would double. */
#if defined(__GNUC__)
#define HOT inline __attribute__ ((always_inline))
#define APART __attribute__ ((noinline))
#define RARELY(condition) __builtin_expect ((condition), 0)
#define ALONE __restrict__
#else
#define HOT inline
#define APART
#define RARELY(condition) (condition)
#define ALONE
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

/* The record of an emitter */

#define MAX_EMIT_DEPTH 4
#define MAX_EMIT_COUNT 100000
#define MAX_VOLLEYS 100000
#define MAX_SPEEDS 64
#define MIN_RATE 0.001
#define MAX_RATE 1000
#define MAX_SPEED_JITTER 0.99

typedef struct
{
  uint32_t cue, template_index, count, volleys;
  Link aim;
  double arc, angle, interval, spin, radius, life, gravity_x, gravity_y;
  double jitter_angle, jitter_speed, jitter_position, jitter_scale;
  uint32_t seed, unused;
  List speeds;
  double reach;
} Emitter;

/* Returns 0 if that cue emits nothing. */
static int
find_emitter (const unsigned char *bytes, List emitters, int cue, Emitter *emitter)
{
  int low = 0, high = (int) emitters.count;

  while (low < high)
    {
      int middle = low + (high - low) / 2;

      if (!READ_ENTRY (bytes, emitters, middle, *emitter))
        return 0;
      if (emitter->cue == (uint32_t) cue)
        return 1;
      if (emitter->cue < (uint32_t) cue)
        low = middle + 1;
      else
        high = middle;
    }
  return 0;
}

/* Checking a file's records */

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
check_timer (Checker *checker, const Timer *timer, uint32_t cue_count)
{
  Event event = { 0, 0, 0 };

  if (!is_length (timer->intro) || !is_length (timer->cycle) ||
      !claim (checker, timer->events.offset, timer->events.count, sizeof event))
    return 0;
  for (uint32_t i = 0; i < timer->events.count; i++)
    {
      double before = event.time;

      READ (checker->bytes, timer->events.offset, i, event);
      if (!is_length (event.time) || event.time < before || event.cue >= cue_count)
        return 0;
    }
  return timer->once_count == timer->events.count ||
         (timer->once_count < timer->events.count && timer->cycle >= MIN_CYCLE);
}

static int
check_events (Checker *checker, const Actor *actor)
{
  Timer timer = own_timer (actor);
  Cue cue;

  if (!claim (checker, actor->cues.offset, actor->cues.count, sizeof cue))
    return 0;
  for (uint32_t i = 0; i < actor->cues.count; i++)
    {
      READ (checker->bytes, actor->cues.offset, i, cue);
      if (!check_strings (checker, cue.name, cue.data))
        return 0;
    }
  return check_timer (checker, &timer, actor->cues.count);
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
      !is_sane (actor->first_x) || !is_sane (actor->first_y) || actor->path < -1 ||
      actor->path >= (int64_t) path_count || !check_copies (checker, actor) ||
      !check_events (checker, actor) || !check_clips (checker, actor) ||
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

/* Checking the section `details` */

static int
claim_list (Checker *checker, List list)
{
  return list.count == 0 || (list.record_size > 0 && list.record_size % 8 == 0 &&
                             claim (checker, list.offset, list.count, list.record_size));
}

static int
check_loose_link (const SwoopMotion *motion, const Figure *figure, Link link)
{
  if (link.actor == 0)
    return 1;
  return link.actor <= (uint32_t) motion->actor_count &&
         (link.shared == 0 || (figure->own.copies.count % link.shared == 0 &&
                               count_copies (motion, (int) (link.actor - 1)) % link.shared == 0));
}

/* Levels fall along every link, which rules out circles with no search. */
static int
check_link (const SwoopMotion *motion, const Figure *figure, Link link)
{
  return check_loose_link (motion, figure, link) &&
         (link.actor == 0 || read_level (motion, (int) (link.actor - 1)) < figure->detail.level);
}

static int
check_named_curves (Checker *checker, List curves)
{
  NamedCurve named;

  if (curves.count > MAX_CURVES || !claim_list (checker, curves))
    return 0;
  for (int i = 0; READ_ENTRY (checker->bytes, curves, i, named); i++)
    if (!check_strings (checker, named.name, 0) || named.curve.channel != X ||
        !check_curve (checker, &named.curve))
      return 0;
  return 1;
}

static int
check_timers (Checker *checker, List timers, const Actor *body)
{
  Timer timer;

  if (!claim_list (checker, timers))
    return 0;
  for (int i = 0; READ_ENTRY (checker->bytes, timers, i, timer); i++)
    if (!check_timer (checker, &timer, body->cues.count))
      return 0;
  return 1;
}

static int
check_shifts (Checker *checker, const SwoopMotion *motion, const Figure *figure, const Rules *rules)
{
  Shift shift;
  Slot slot;

  if (rules->shifts.count == 1 ||
      (rules->slots.count != 0 && rules->slots.count != figure->own.copies.count) ||
      !claim_list (checker, rules->shifts) || !claim_list (checker, rules->slots))
    return 0;
  for (int i = 0; READ_ENTRY (checker->bytes, rules->shifts, i, shift); i++)
    if (!is_sane (shift.x) || !is_sane (shift.y) || !is_length (shift.length) || !is_sane (shift.read) ||
        !check_link (motion, figure, shift.to) || !check_link (motion, figure, shift.with))
      return 0;
  for (int i = 0; READ_ENTRY (checker->bytes, rules->slots, i, slot); i++)
    if (!is_sane (slot.x) || !is_sane (slot.y))
      return 0;
  return 1;
}

static int
check_pattern (Checker *checker, const Emitter *emitter)
{
  const double numbers[] = { emitter->arc,          emitter->angle,           emitter->spin,
                             emitter->radius,       emitter->gravity_x,       emitter->gravity_y,
                             emitter->jitter_angle, emitter->jitter_position, emitter->jitter_scale };
  double rate;

  for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
    if (!is_sane (numbers[i]))
      return 0;
  if (emitter->speeds.count == 0 || emitter->speeds.count > MAX_SPEEDS ||
      !claim_list (checker, emitter->speeds))
    return 0;
  for (int i = 0; READ_ENTRY (checker->bytes, emitter->speeds, i, rate); i++)
    if (!(rate >= MIN_RATE && rate <= MAX_RATE))
      return 0;
  return emitter->count >= 1 && emitter->count <= MAX_EMIT_COUNT && emitter->volleys >= 1 &&
         emitter->volleys <= MAX_VOLLEYS && is_length (emitter->interval) && is_length (emitter->life) &&
         is_length (emitter->reach) && fabs (emitter->jitter_speed) <= MAX_SPEED_JITTER;
}

/* Levels do not bind an emitter, since no pose depends on a particle. */
static int
check_emitters (Checker *checker, const SwoopMotion *motion, const Figure *figure, const Actor *body,
                List emitters)
{
  uint32_t least_cue = 0;
  Emitter emitter;

  if (!claim_list (checker, emitters))
    return 0;
  for (int i = 0; READ_ENTRY (checker->bytes, emitters, i, emitter); i++)
    {
      Detail model;

      if (emitter.cue < least_cue || emitter.cue >= body->cues.count ||
          emitter.template_index >= (uint32_t) motion->actor_count || !check_pattern (checker, &emitter) ||
          !check_loose_link (motion, figure, emitter.aim))
        return 0;
      read_detail (motion, (int) emitter.template_index, &model);
      if (!model.is_template)
        return 0;
      least_cue = emitter.cue + 1;
    }
  return 1;
}

/* Also notes the motion's longest delay. */
static int
check_rules (Checker *checker, SwoopMotion *motion, const Figure *figure, const Actor *body,
             const Rules *rules)
{
  const Aim *aim = &rules->aim;

  motion->longest_delay = fmax (motion->longest_delay, fmax (rules->parent.delay, aim->delay));
  return check_link (motion, figure, rules->parent.link) && is_length (rules->parent.delay) &&
         check_link (motion, figure, aim->link) && is_length (aim->delay) && is_sane (aim->low) &&
         is_sane (aim->high) && aim->low <= aim->high && check_named_curves (checker, rules->curves) &&
         check_timers (checker, rules->timers, body) && check_shifts (checker, motion, figure, rules) &&
         check_emitters (checker, motion, figure, body, rules->emitters);
}

static int
check_holds (Checker *checker, List holds)
{
  double free_from = -MAX_VALUE;
  Hold hold;

  if (!claim_list (checker, holds))
    return 0;
  for (int i = 0; READ_ENTRY (checker->bytes, holds, i, hold); i++)
    {
      if (!is_sane (hold.time) || !is_sane (hold.duration) || hold.time + BREAK_SLACK < free_from)
        return 0;
      free_from = hold.time + fmax (hold.duration, 0);
    }
  return 1;
}

static int
order_ends (const unsigned char *bytes, List moves)
{
  uint32_t steps = 0;
  Move move;

  for (int i = 0; READ_ENTRY (bytes, moves, i, move) && !move.body.repeats; i = (int) move.next - 1)
    if (++steps > moves.count)
      return 0;
  return 1;
}

static int
check_moves (Checker *checker, SwoopMotion *motion, const Figure *figure)
{
  List moves = figure->detail.moves;
  Move move;

  if (!claim_list (checker, moves) || (figure->detail.chained && moves.count == 0))
    return 0;
  for (int i = 0; READ_ENTRY (checker->bytes, moves, i, move); i++)
    if (!check_actor (checker, &move.body, (uint32_t) motion->path_count) ||
        move.body.copies.count != figure->own.copies.count ||
        !check_rules (checker, motion, figure, &move.body, &move.rules) || !is_length (move.blend) ||
        !is_length (move.lap) || (move.lap > 0 && move.lap < MIN_CYCLE) || !is_sane (move.drift_x) ||
        !is_sane (move.drift_y) || move.next > moves.count)
      return 0;
  return order_ends (checker->bytes, moves);
}

static int
is_too_deep (const SwoopMotion *motion, Detail detail)
{
  for (int depth = 0; detail.rules.parent.link.actor != 0; depth++)
    {
      if (depth == MAX_DEPTH)
        return 1;
      read_detail (motion, (int) (detail.rules.parent.link.actor - 1), &detail);
    }
  return 0;
}

/* Also notes how far back the motion's poses and particles look. */
static int
check_details (Checker *checker, SwoopMotion *motion)
{
  Figure figure;

  for (int i = 0; motion->detail_size > 0 && read_figure (motion, i, 0, &figure); i++)
    {
      const Detail *detail = &figure.detail;

      if (detail->level > MAX_LEVEL || !is_length (detail->reach) || !is_length (detail->hit_radius) ||
          !check_rules (checker, motion, &figure, &figure.own, &detail->rules) ||
          !check_holds (checker, detail->holds) || !check_moves (checker, motion, &figure) ||
          is_too_deep (motion, *detail))
        return 0;
      if ((int) detail->level > motion->top_level)
        motion->top_level = (int) detail->level;
      motion->longest_reach = fmax (motion->longest_reach, detail->reach);
    }
  return 1;
}

/* Loading */

static int
knows_need (const char *name)
{
  static const char known[][12] = { "holds", "moves",     "timers",   "parents",    "shifts",
                                    "aims",  "templates", "emitters", "curves/aim", "curves/tint" };

  for (size_t i = 0; i < sizeof known / sizeof known[0]; i++)
    if (strcmp (name, known[i]) == 0)
      return 1;
  return 0;
}

static SwoopResult
check_needs (const Checker *checker, const Section *section)
{
  for (size_t i = 0; i < section->records.count; i++)
    {
      uint32_t name = read_u32 (checker->bytes, section->records.offset + i * section->record_size, 0);

      if (!check_strings (checker, name, 0))
        return SWOOP_DAMAGED;
      if (!knows_need ((const char *) checker->bytes + name))
        return SWOOP_TOO_NEW;
    }
  return SWOOP_OK;
}

/* Points `motion` at a section if it is one that this runtime knows. */
static SwoopResult
load_section (Checker *checker, const Section *section, SwoopMotion *motion)
{
  const char *name;

  if (!check_strings (checker, section->name, 0) || section->record_size == 0 ||
      section->record_size % 8 != 0 ||
      !claim (checker, section->records.offset, section->records.count, section->record_size))
    return SWOOP_DAMAGED;
  name = read_string (motion, section->name);
  if (strcmp (name, "needs") == 0)
    return check_needs (checker, section);
  if (strcmp (name, "groups") == 0)
    {
      motion->group_table = section->records.offset;
      motion->group_size = section->record_size;
      motion->group_count = (int) section->records.count;
    }
  else if (strcmp (name, "markers") == 0)
    {
      motion->marker_table = section->records.offset;
      motion->marker_size = section->record_size;
      motion->marker_count = (int) section->records.count;
    }
  else if (strcmp (name, "details") == 0 && section->records.count > 0)
    {
      if (section->records.count != (uint32_t) motion->actor_count)
        return SWOOP_DAMAGED;
      motion->detail_table = section->records.offset;
      motion->detail_size = section->record_size;
    }
  return SWOOP_OK;
}

static SwoopResult
load_sections (Checker *checker, SwoopMotion *motion)
{
  SwoopResult result = SWOOP_OK;
  Directory directory;

  if (checker->size < sizeof (Header) + sizeof directory)
    return SWOOP_OK;
  READ (checker->bytes, sizeof (Header), 0, directory);
  if (memcmp (directory.magic, "\377SECTION", sizeof directory.magic) != 0)
    return SWOOP_OK;
  if (!claim (checker, directory.sections.offset, directory.sections.count, sizeof (Section)))
    return SWOOP_DAMAGED;
  for (uint32_t i = 0; result == SWOOP_OK && i < directory.sections.count; i++)
    {
      Section section;

      READ (checker->bytes, directory.sections.offset, i, section);
      result = load_section (checker, &section, motion);
    }
  return result;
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
check_header (Checker *checker, const Header *header)
{
  return header->version > 0 && claim (checker, 0, 1, sizeof (Header)) &&
         checker->bytes[header->size - 1] == 0 && is_length (header->width) && is_length (header->height) &&
         is_length (header->fps) && header->fps > 0 && is_length (header->duration) &&
         claim (checker, header->actors.offset, header->actors.count, sizeof (Actor)) &&
         claim (checker, header->paths.offset, header->paths.count, sizeof (Path));
}

static int
check_contents (Checker *checker, SwoopMotion *motion)
{
  Actor actor;
  Path path;

  for (int i = 0; read_actor (motion, i, &actor); i++)
    if (!check_actor (checker, &actor, (uint32_t) motion->path_count))
      return 0;
  for (int i = 0; i < motion->path_count; i++)
    {
      READ (motion->bytes, motion->path_table, i, path);
      if (!check_path (checker, &path))
        return 0;
    }
  return check_groups (checker, motion) && check_markers (checker, motion) && check_details (checker, motion);
}

/* The sections come first, since what a newer file holds may look like damage. */
static SwoopResult
load_motion (const unsigned char *bytes, const Header *header, SwoopMotion *motion)
{
  Checker checker = { bytes, header->size, header->size };
  SwoopResult result;

  if (!check_header (&checker, header))
    return SWOOP_DAMAGED;
  *motion = view_motion (bytes, header);
  result = load_sections (&checker, motion);
  if (result != SWOOP_OK)
    return result;
  return check_contents (&checker, motion) ? SWOOP_OK : SWOOP_DAMAGED;
}

SwoopResult
swoop_motion_load (SwoopMotion *motion, const void *bytes, size_t size)
{
  static const unsigned char one[4] = { 1, 0, 0, 0 };
  const unsigned char *start = (const unsigned char *) bytes;
  SwoopMotion loaded;
  SwoopResult result;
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
  if (header.size > size)
    return SWOOP_DAMAGED;
  result = load_motion (start, &header, &loaded);
  if (result == SWOOP_OK)
    *motion = loaded;
  return result;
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
    case SWOOP_NO_SUCH_MOVE:
      return "The actor has no move with that name";
    case SWOOP_NOT_LIVE:
      return "Only a live actor can be given a position";
    case SWOOP_BAD_NUMBER:
      return "A number is NaN, infinite or out of range";
    case SWOOP_NO_ROOM:
      return "The player needs more memory, or a longer array";
    case SWOOP_TOO_FAR_BACK:
      return "That time is further back than the player can rewind";
    case SWOOP_TOO_TANGLED:
      return "One pose depends on more than the limit of 10,000 others";
    case SWOOP_TOO_MANY_PARTICLES:
      return "The particles take more than the limit of 20,000,000 steps to find";
    default:
      return "Unknown result";
    }
}

/* What a motion holds */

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
  Detail detail;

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
  read_detail (motion, actor, &detail);
  info->parent = (int) detail.rules.parent.link.actor - 1;
  info->move_count = detail.moves.count > 0 ? (int) detail.moves.count : 1;
  info->live = detail.live != 0;
  info->is_template = detail.is_template != 0;
  info->additive = detail.additive != 0;
  info->hit_radius = detail.hit_radius;
  return SWOOP_OK;
}

SwoopResult
swoop_motion_move_info (const SwoopMotion *motion, int actor, int move, SwoopMoveInfo *info)
{
  Figure figure;
  Move record;

  memset (info, 0, sizeof *info);
  if (!read_figure (motion, actor, 0, &figure) || !read_move (motion, &figure, move, &record))
    return SWOOP_NO_SUCH_ITEM;
  info->name = figure.detail.moves.count > 0 ? read_string (motion, record.body.name) : "main";
  info->duration = body_length (&record.body);
  info->endless = record.body.repeats != 0;
  info->next = (int) record.next - 1;
  info->blend = record.blend;
  return SWOOP_OK;
}

int
swoop_motion_find_move (const SwoopMotion *motion, int actor, const char *name)
{
  SwoopMoveInfo move;

  for (int i = 0; name != NULL && swoop_motion_move_info (motion, actor, i, &move) == SWOOP_OK; i++)
    if (strcmp (move.name, name) == 0)
      return i;
  return -1;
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

#define MOST_QUICK_LAPS 1e7

/* For fewer laps than that. Each half of the period times the laps is exact, and so is the result. */
static HOT double
subtract_laps (double at, double laps, double period)
{
  double coarse = (float) period;

  return (at - laps * coarse) - laps * (period - coarse);
}

/* fmod(), several times as fast. */
static HOT double
wrap_around (double at, double period)
{
  double laps = at / period;

  if (RARELY (!(fabs (laps) < MOST_QUICK_LAPS)))
    return fmod (at, period);
  at = subtract_laps (at, (int32_t) laps, period);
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

/* For a curve that repeats, and a time past its end. */
static HOT double
wrap_time (const Curve *curve, double at)
{
  double from = curve->repeat_from;

  return from + wrap_around (at + BREAK_SLACK - from, curve->end - from) - BREAK_SLACK;
}

/* The same for any curve and time. One that needs no wrapping, or that is held, stays as it is. */
static HOT double
find_lap_time (const Curve *curve, double at)
{
  int wraps = at + BREAK_SLACK >= curve->end && curve->repeat_from < curve->end && at <= MAX_VALUE;

  return wraps ? wrap_time (curve, at) : at;
}

static HOT int
have_same_lap (const Curve *a, const Curve *b)
{
  return a->end == b->end && a->repeat_from == b->repeat_from;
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
  at = early ? 0 : held ? curve->end : wrap_time (curve, at);
  if (is_within (curve, at))
    spot = find_within (bytes, curve, at);
  else
    spot.u = curve->end - read_double (bytes, curve->breaks, spot.piece);
  spot.held = held;
  return spot;
}

#if defined(__GNUC__)
typedef double Pair __attribute__ ((vector_size (16)));
#endif

static HOT const unsigned char *
find_piece (const unsigned char *bytes, const Curve *curve, Spot spot, size_t width)
{
  return bytes + curve->coefficients + spot.piece * width * 4 * sizeof (double);
}

static HOT double
evaluate_axis (const unsigned char *c, double u, size_t width, size_t axis)
{
  return read_double (c, 0, axis) +
         u * (read_double (c, 0, width + axis) +
              u * (read_double (c, 0, 2 * width + axis) + u * read_double (c, 0, 3 * width + axis)));
}

/* With two axes their coefficients alternate, so that one instruction can work on both. */
static HOT void
evaluate_pair (const unsigned char *c, double first_u, double second_u, double *value)
{
#if defined(__GNUC__)
  Pair both = { first_u, second_u }, c0, c1, c2, c3, sum;

  READ (c, 0, 0, c0);
  READ (c, 0, 1, c1);
  READ (c, 0, 2, c2);
  READ (c, 0, 3, c3);
  sum = c0 + both * (c1 + both * (c2 + both * c3));
  memcpy (value, &sum, sizeof sum);
#else
  value[0] = evaluate_axis (c, first_u, 2, 0);
  value[1] = evaluate_axis (c, second_u, 2, 1);
#endif
}

static HOT void
evaluate_piece (const unsigned char *c, double u, size_t width, double *value)
{
  if (width == 2)
    evaluate_pair (c, u, u, value);
  else
    value[0] = evaluate_axis (c, u, 1, 0);
}

static HOT void
evaluate_slopes (const unsigned char *c, double u, size_t width, double *slope)
{
#if defined(__GNUC__)
  if (width == 2)
    {
      Pair both = { u, u }, thrice = { u * 3, u * 3 }, c1, c2, c3, sum;

      READ (c, 0, 1, c1);
      READ (c, 0, 2, c2);
      READ (c, 0, 3, c3);
      sum = c1 + both * (c2 + c2 + thrice * c3);
      memcpy (slope, &sum, sizeof sum);
      return;
    }
#endif
  for (size_t axis = 0; axis < width; axis++)
    slope[axis] = read_double (c, 0, width + axis) + u * (2 * read_double (c, 0, 2 * width + axis) +
                                                          u * 3 * read_double (c, 0, 3 * width + axis));
}

static HOT void
evaluate (const unsigned char *bytes, const Curve *curve, Spot spot, size_t width, double *value)
{
  evaluate_piece (find_piece (bytes, curve, spot, width), spot.u, width, value);
}

static HOT double
evaluate_slope (const unsigned char *bytes, const Curve *curve, Spot spot, size_t width, size_t axis)
{
  double slope[2];

  evaluate_slopes (find_piece (bytes, curve, spot, width), spot.u, width, slope);
  return slope[axis];
}

/* The place of `repeat_from`. With no slack, which at an infinite speed would itself open a gap. */
static Spot
find_lap_start (const unsigned char *bytes, const Curve *curve)
{
  Spot spot = { search_breaks (bytes + curve->breaks, 0, curve->piece_count - 1, curve->repeat_from), 0, 0 };

  spot.u = curve->repeat_from - read_double (bytes, curve->breaks, spot.piece);
  return spot;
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

/* Placements */

/* Into (-180, 180]. Rounding noise on a heading due left must not send it to the other end. */
static HOT double
wrap_angle (double degrees)
{
  return RARELY (fabs (degrees) > 179.999) ? degrees - 360 * ceil ((degrees - 180 - 1e-9) / 360) : degrees;
}

/* The same with no branch that the processor cannot foresee. An export keeps its facings nearly always in
 * range, so this is for those that have been turned or mirrored since. */
static HOT double
wrap_facing (double degrees)
{
  if (!RARELY (!(fabs (degrees) < 1e6)))
    {
      double wrapped = degrees - 360 * ((int32_t) (degrees * (1.0 / 360) + 4096.5) - 4096);

      if (!RARELY (fabs (wrapped) > 179.999))
        return wrapped;
    }
  return wrap_angle (degrees);
}

static double
placement_scale (const SwoopPlacement *placement)
{
  return placement->scale != 0 ? placement->scale : 1;
}

/* A placement, with what is worked out once for all that it places. */
typedef struct
{
  double anchor_x, anchor_y, x, y, rotation, cosine, sine;
  double scale, width; /* the width is negative in a mirror */
  int mirror;
} Placing;

static HOT Placing
begin_placing (const SwoopPlacement *placement, double first_x, double first_y)
{
  double angle = placement->rotation * RADIANS_PER_DEGREE, scale = placement_scale (placement);
  Placing placing = { 0,
                      0,
                      placement->x,
                      placement->y,
                      placement->rotation,
                      1,
                      0,
                      scale,
                      placement->mirror ? -scale : scale,
                      placement->mirror };

  if (placement->anchor == SWOOP_ANCHOR_FIRST_POINT)
    {
      placing.anchor_x = first_x;
      placing.anchor_y = first_y;
    }
  if (angle != 0)
    {
      placing.cosine = cos (angle);
      placing.sine = sin (angle);
    }
  return placing;
}

static HOT void
place_vector (const Placing *placing, double *x, double *y)
{
  double across = *x * placing->width, down = *y * placing->scale;

  *x = across * placing->cosine - down * placing->sine;
  *y = across * placing->sine + down * placing->cosine;
}

static void
place_vectors (const SwoopPlacement *placement, double *x, double *y, size_t count)
{
  Placing placing = begin_placing (placement, 0, 0);

  for (size_t i = 0; i < count; i++)
    place_vector (&placing, &x[i], &y[i]);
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

static void
unplace_vector (const SwoopPlacement *placement, double *x, double *y)
{
  SwoopPlacement inverse = *placement;

  inverse.rotation *= placement->mirror ? 1 : -1;
  inverse.scale = 1 / placement_scale (placement);
  place_vectors (&inverse, x, y, 1);
}

static void
unplace_point (const SwoopPlacement *placement, double first_x, double first_y, double *x, double *y)
{
  move_points (-placement->x, -placement->y, x, y, 1);
  unplace_vector (placement, x, y);
  if (placement->anchor == SWOOP_ANCHOR_FIRST_POINT)
    move_points (first_x, first_y, x, y, 1);
}

/* What one body's curves add up to */

/* How much of a pose to work out. */
typedef enum
{
  WANT_POSITION, /* with its velocity */
  WANT_PICTURE,  /* what is drawn, with no velocity or distance */
  WANT_POSE,
  WANT_RATES /* also how fast it turns, grows and zooms, which its children's velocities need */
} Want;

typedef struct
{
  double value[CHANNEL_COUNT], slope[ZOOM + 1];
  int faces, has_clip; /* whether it has curves on those channels */
} Channels;

static HOT const unsigned char *
find_played_curve (const unsigned char *bytes, const Actor *actor, const Copy *copy, uint32_t index)
{
  return bytes + actor->curves.offset + read_u32 (bytes, copy->curves.offset, index) * sizeof (Curve);
}

static HOT Curve
read_played_curve (const unsigned char *bytes, const Actor *actor, const Copy *copy, uint32_t index)
{
  return read_curve (find_played_curve (bytes, actor, copy, index));
}

/* In small pieces, since compilers clear a larger block with an instruction that is slow to start. */
static HOT void
rest_channels (Channels *sum)
{
  double *value = sum->value;

  memset (value, 0, SCALE_X * sizeof (double));
  value[SCALE_X] = value[SCALE_Y] = value[OPACITY] = value[ZOOM] = 1;
  value[WIGGLE] = value[CLIP] = value[FRAME] = 0;
  memset (sum->slope, 0, SCALE_X * sizeof (double));
  sum->slope[SCALE_X] = sum->slope[SCALE_Y] = sum->slope[OPACITY] = sum->slope[ZOOM] = 0;
  sum->faces = sum->has_clip = 0;
}

/* The last time that was brought back into a curve's period. Most curves of a body have the same. */
typedef struct
{
  double end, repeat_from, at;
} Lap;

/* find_spot() for a time that is the same on every call with this `lap`. */
static HOT Spot
find_spot_in_lap (const unsigned char *bytes, const Curve *curve, double at, Lap *lap)
{
  if (is_within (curve, at))
    return find_within (bytes, curve, at);
  if (curve->end != lap->end || curve->repeat_from != lap->repeat_from)
    {
      lap->end = curve->end;
      lap->repeat_from = curve->repeat_from;
      lap->at = find_lap_time (curve, at);
    }
  return is_within (curve, lap->at) ? find_within (bytes, curve, lap->at) : find_spot (bytes, curve, at);
}

/* `time` counts from the body's start, and `age` from the copy's. They differ in a move. */
static HOT void
sample_channels (const unsigned char *bytes, const Actor *actor, const Copy *copy, double time, double age,
                 Want want, Channels *sum)
{
  Lap lap = { -1, 0, 0 };
  uint32_t last_slope = want == WANT_RATES ? ZOOM : Z;

  rest_channels (sum);
  for (uint32_t i = 0; i < copy->curves.count; i++)
    {
      Curve curve = read_played_curve (bytes, actor, copy, i);
      double at = curve.channel == WIGGLE ? age : time, value[2], slope;
      int moving = at + BREAK_SLACK >= 0;
      Spot spot;

      if (want == WANT_POSITION && curve.channel > Z && curve.channel != WIGGLE)
        continue;
      if (want == WANT_PICTURE && curve.channel == DISTANCE)
        continue;
      if (curve.channel == WIGGLE)
        spot = find_spot (bytes, &curve, (moving ? at : 0) + copy->phase);
      else
        spot = find_spot_in_lap (bytes, &curve, moving ? at : 0, &lap);
      moving &= !spot.held && want != WANT_PICTURE;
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
      slope = curve.channel <= last_slope && moving ? evaluate_slope (bytes, &curve, spot, 1, 0) : 0;
      if (curve.channel >= SCALE_X && curve.channel <= ZOOM)
        {
          if (want == WANT_RATES)
            sum->slope[curve.channel] =
                sum->slope[curve.channel] * value[0] + sum->value[curve.channel] * slope;
          sum->value[curve.channel] *= value[0];
          continue;
        }
      sum->value[curve.channel] += value[0];
      if (curve.channel <= last_slope)
        sum->slope[curve.channel] += slope;
      sum->faces |= curve.channel == FACING;
      sum->has_clip |= curve.channel == CLIP;
    }
}

static HOT void
negate (Channels *sum, int channel)
{
  sum->value[channel] *= -1;
  sum->slope[channel] *= -1;
}

/* A mirror image is a turn and a flip. An actor that faces along its path keeps pointing the way it goes and
 * flips top to bottom; any other stays upright and flips left to right. */
static void
mirror_sprite (Channels *sum)
{
  negate (sum, ROTATION);
  negate (sum, sum->faces ? SCALE_Y : SCALE_X);
  if (sum->faces)
    {
      negate (sum, FACING);
      sum->value[FACING] += 180;
    }
}

static HOT void
place_copy (const Copy *copy, Channels *sum)
{
  if (copy->mirrored)
    {
      negate (sum, X);
      mirror_sprite (sum);
    }
  sum->value[X] += copy->x;
  sum->value[Y] += copy->y;
}

static int
whole_part (double value)
{
  return value < 0 ? 0 : value < INT_MAX - 1 ? (int) (value + 1e-6) : INT_MAX;
}

/* `clip_value` is negative for none. */
static HOT void
pick_frame (const SwoopMotion *motion, Table clips, double clip_value, double frame_value, SwoopPose *pose)
{
  int index = whole_part (clip_value), frame = whole_part (frame_value);
  Clip clip;

  pose->clip = NULL;
  pose->frame = pose->sheet_frame = frame;
  if (clip_value < 0 || index >= (int) clips.count)
    return;
  READ (motion->bytes, clips.offset, index, clip);
  pose->clip = read_string (motion, clip.name);
  pose->frame = frame % (int) clip.frames.count;
  pose->sheet_frame = (int) read_u32 (motion->bytes, clip.frames.offset, (size_t) pose->frame);
}

/* `time` counts from the copy's start. */
static HOT int
is_visible (const Actor *actor, double time)
{
  return !(actor->appears && time + BREAK_SLACK < 0) &&
         !(actor->vanishes && time - BREAK_SLACK > actor->intro + actor->cycle);
}

/* NaN gives 0. */
static HOT double
clamp_share (double value)
{
  return value > 0 ? (value < 1 ? value : 1) : 0;
}

static HOT double
find_progress (const Actor *body, double time)
{
  double length = body_length (body);

  if (time + BREAK_SLACK < length)
    return time > 0 ? time / length : 0;
  if (!(time + BREAK_SLACK >= 0))
    return 0;
  if (!body->repeats || body->cycle == 0 || time > MAX_VALUE)
    return 1;
  return clamp_share (
      (body->intro + wrap_around (time + BREAK_SLACK - body->intro, body->cycle) - BREAK_SLACK) / length);
}

/* Holds, which stop or skip an actor's clock */

typedef struct
{
  double scene; /* the time at which other actors are read */
  double clock; /* the time on which a body's start is counted */
  int running;
} Moment;

static HOT Moment
read_clock (const unsigned char *bytes, List holds, double time)
{
  Moment moment = { time, time, 1 };
  double lost = 0;
  Hold hold;

  for (int i = 0; READ_ENTRY (bytes, holds, i, hold) && time + BREAK_SLACK >= hold.time; i++)
    {
      if (time + BREAK_SLACK < hold.time + hold.duration)
        {
          moment.clock = hold.time;
          moment.running = 0;
          break;
        }
      lost += hold.duration;
    }
  moment.clock -= lost;
  return moment;
}

/* When the clock first reaches or passes `clock`. */
static double
find_scene_time (const unsigned char *bytes, List holds, double clock)
{
  double lost = 0, earliest = -HUGE_VAL;
  Hold hold;

  for (int i = 0; READ_ENTRY (bytes, holds, i, hold) && clock - BREAK_SLACK > hold.time - lost; i++)
    {
      lost += hold.duration;
      earliest = hold.time;
    }
  return fmax (clock + lost, earliest);
}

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

/* Frames, which take a child's space to the stage */

/* A scale under this has no way back. */
#define LEAST_SCALE 1e-9

/* A vector shorter than this has no direction. */
#define LEAST_LENGTH 1e-6

/* A pose on its way to the stage. */
typedef struct
{
  Channels sum;
  Table clips;
  double progress, tint[3];
  double course; /* the facing from its curves alone, before mirroring; NaN if it has none */
  int move, visible;
  int over; /* a mirror has turned its facing by a half and flipped it top to bottom */
} State;

/* What other actors read of a pose. A frame is one of these, less what the child does not inherit. */
typedef struct
{
  Point at;
  double z, z_rate, angle, angle_rate, cosine, sine;
  double scale_x, scale_x_rate, scale_y, scale_y_rate, zoom, zoom_rate, opacity;
  int visible, over, faces;
} Frame;

static const Frame stage_frame = { { 0, 0, 0, 0 }, 0, 0, 0, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 1, 0, 0 };

static HOT Point
get_point (const Channels *sum)
{
  Point point = { sum->value[X], sum->value[Y], sum->slope[X], sum->slope[Y] };

  return point;
}

static HOT void
set_point (Channels *sum, Point point)
{
  sum->value[X] = point.x;
  sum->value[Y] = point.y;
  sum->slope[X] = point.vx;
  sum->slope[Y] = point.vy;
}

static HOT Point
still_point (double x, double y)
{
  Point point = { x, y, 0, 0 };

  return point;
}

/* a + weight * b, for a weight that changes at `rate`. */
static HOT Point
add_weighted (Point a, Point b, double weight, double rate)
{
  Point sum = { a.x + weight * b.x, a.y + weight * b.y, a.vx + weight * b.vx + rate * b.x,
                a.vy + weight * b.vy + rate * b.y };

  return sum;
}

static HOT Point
subtract_points (Point a, Point b)
{
  Point gap = { a.x - b.x, a.y - b.y, a.vx - b.vx, a.vy - b.vy };

  return gap;
}

/* Returns 0 if the vector has none. */
static int
find_direction (Point vector, double *degrees, double *rate)
{
  double square = vector.x * vector.x + vector.y * vector.y;

  if (!(square >= LEAST_LENGTH * LEAST_LENGTH))
    return 0;
  *degrees = atan2 (vector.y, vector.x) / RADIANS_PER_DEGREE;
  *rate = (vector.x * vector.vy - vector.y * vector.vx) / square / RADIANS_PER_DEGREE;
  return 1;
}

static void
make_frame (const State *state, Frame *frame)
{
  const double *value = state->sum.value, *slope = state->sum.slope;

  frame->at = get_point (&state->sum);
  frame->z = value[Z];
  frame->z_rate = slope[Z];
  frame->angle = value[FACING] + value[ROTATION];
  frame->angle_rate = slope[FACING] + slope[ROTATION];
  frame->cosine = cos (frame->angle * RADIANS_PER_DEGREE);
  frame->sine = sin (frame->angle * RADIANS_PER_DEGREE);
  frame->scale_x = value[SCALE_X];
  frame->scale_x_rate = slope[SCALE_X];
  frame->scale_y = value[SCALE_Y];
  frame->scale_y_rate = slope[SCALE_Y];
  frame->zoom = value[ZOOM];
  frame->zoom_rate = slope[ZOOM];
  frame->opacity = clamp_share (value[OPACITY]);
  frame->visible = state->visible;
  frame->over = state->over;
  frame->faces = state->sum.faces;
}

static void
scale_frame (Frame *frame, double factor, double rate)
{
  frame->scale_x_rate = frame->scale_x_rate * factor + frame->scale_x * rate;
  frame->scale_y_rate = frame->scale_y_rate * factor + frame->scale_y * rate;
  frame->scale_x *= factor;
  frame->scale_y *= factor;
}

/* Leaves only what the child inherits. A reflection always stays. */
static HOT void
inherit (const Parent *parent, Frame *frame)
{
  if (!parent->rotation)
    {
      if (frame->over)
        scale_frame (frame, -1, 0);
      frame->angle = frame->angle_rate = frame->sine = 0;
      frame->cosine = 1;
      frame->over = frame->faces = 0;
    }
  if (!parent->scale)
    {
      double across = parent->rotation ? frame->scale_x : frame->scale_x * frame->scale_y;

      frame->scale_x = across < 0 ? -1 : 1;
      frame->scale_y = parent->rotation && frame->scale_y < 0 ? -1 : 1;
      frame->scale_x_rate = frame->scale_y_rate = 0;
    }
  if (parent->zoom)
    {
      double shrink = 1 / fmax (frame->zoom, LEAST_SCALE);

      scale_frame (frame, shrink, -frame->zoom_rate * shrink * shrink);
    }
  if (!parent->opacity)
    frame->opacity = 1;
}

/* Turns a vector by the frame's angle, or back if `way` is -1. */
static HOT Point
turn_vector (const Frame *frame, Point vector, double way)
{
  double cosine = frame->cosine, sine = way * frame->sine,
         spin = way * frame->angle_rate * RADIANS_PER_DEGREE;
  Point turned;

  turned.x = vector.x * cosine - vector.y * sine;
  turned.y = vector.x * sine + vector.y * cosine;
  turned.vx = vector.vx * cosine - vector.vy * sine - spin * turned.y;
  turned.vy = vector.vx * sine + vector.vy * cosine + spin * turned.x;
  return turned;
}

static HOT Point
carry_point (const Frame *frame, Point point)
{
  Point scaled = { point.x * frame->scale_x, point.y * frame->scale_y,
                   point.vx * frame->scale_x + point.x * frame->scale_x_rate,
                   point.vy * frame->scale_y + point.y * frame->scale_y_rate };

  return add_weighted (frame->at, turn_vector (frame, scaled, 1), 1, 0);
}

static Point
take_back_vector (const Frame *frame, Point vector)
{
  double across = fabs (frame->scale_x) < LEAST_SCALE ? 0 : 1 / frame->scale_x;
  double down = fabs (frame->scale_y) < LEAST_SCALE ? 0 : 1 / frame->scale_y;
  Point point = turn_vector (frame, vector, -1);

  point.x *= across;
  point.y *= down;
  point.vx = (point.vx - point.x * frame->scale_x_rate) * across;
  point.vy = (point.vy - point.y * frame->scale_y_rate) * down;
  return point;
}

static Point
take_back_point (const Frame *frame, Point point)
{
  return take_back_vector (frame, subtract_points (point, frame->at));
}

static HOT void
carry_state (const Frame *frame, Want want, State *state)
{
  Channels *sum = &state->sum;
  double *value = sum->value, *slope = sum->slope;

  set_point (sum, carry_point (frame, get_point (sum)));
  value[Z] += frame->z;
  slope[Z] += frame->z_rate;
  state->visible &= frame->visible;
  if (want == WANT_POSITION)
    return;
  if (frame->scale_x * frame->scale_y < 0)
    {
      negate (sum, FACING);
      negate (sum, ROTATION);
    }
  value[FACING] += frame->angle;
  slope[FACING] += frame->angle_rate;
  slope[SCALE_X] = slope[SCALE_X] * frame->scale_x + value[SCALE_X] * frame->scale_x_rate;
  slope[SCALE_Y] = slope[SCALE_Y] * frame->scale_y + value[SCALE_Y] * frame->scale_y_rate;
  value[SCALE_X] *= frame->scale_x;
  value[SCALE_Y] *= frame->scale_y;
  value[OPACITY] = clamp_share (value[OPACITY]) * frame->opacity;
  sum->faces |= frame->faces;
  state->over ^= frame->over;
}

/* Reading the poses of other actors, each once where there is room to remember it */

/* Links can branch at every level, so the poses that one depends on are counted. */
#define MAX_READS 10000

#define OWN_SCRATCH 32
#define SCRATCH_PROBES 8

typedef struct
{
  int actor, copy; /* `actor` is -1 in an empty entry */
  double time;
} Key;

/* A SwoopScratch holds a key and then a frame. */
typedef char ScratchIsLargeEnough[sizeof (Key) + sizeof (Frame) <= sizeof (SwoopScratch) ? 1 : -1];

/* What the poses of one request have in common. */
typedef struct
{
  const SwoopMotion *motion;
  const SwoopPlayer *player; /* or NULL */
  double present;            /* the time at which an order counts at once, or NaN */
  int marking;               /* whether to flag the notes that are read as needed */
  int reads, tangled;
  SwoopScratch *scratch;
  int scratch_count;
} Posing;

static void pose_figure (Posing *posing, const Figure *figure, double time, Want want, State *state);

static Posing
begin_posing (const SwoopMotion *motion, const SwoopPlayer *player, SwoopScratch *scratch, int scratch_count)
{
  static const Key empty = { -1, 0, 0 };
  Posing posing = { motion, player, NAN, 0, 0, 0, scratch, scratch_count };

  for (int i = 0; i < scratch_count; i++)
    memcpy (&scratch[i], &empty, sizeof empty);
  return posing;
}

/* Returns whether the key's frame is there. Either way `entry` is the place for it. */
static HOT int
find_scratch (const Posing *posing, Key key, unsigned char **entry)
{
  const uint64_t golden = 0x9e3779b97f4a7c15U;
  uint64_t bits = (uint64_t) read_bits (&key.time, 0), count = (uint64_t) posing->scratch_count;
  uint64_t hash =
      ((bits ^ bits >> 32) * golden + (uint64_t) key.actor * 0x10001 + (uint64_t) key.copy) * golden;
  uint64_t home = (hash >> 32) * count >> 32, index = home;

  for (int probe = 0; probe < SCRATCH_PROBES; probe++)
    {
      Key held;

      *entry = (unsigned char *) &posing->scratch[index];
      memcpy (&held, *entry, sizeof held);
      if (held.actor < 0)
        return 0;
      if (held.actor == key.actor && held.copy == key.copy && held.time == key.time)
        return 1;
      index = index + 1 < count ? index + 1 : 0;
    }
  *entry = (unsigned char *) &posing->scratch[home];
  return 0;
}

static APART void
pose_other (Posing *posing, Key key, Frame *frame)
{
  unsigned char *entry;
  Figure other;
  State state;

  posing->tangled |= ++posing->reads > MAX_READS;
  if (posing->reads > MAX_READS || !read_figure (posing->motion, key.actor, key.copy, &other))
    {
      *frame = stage_frame;
      return;
    }
  pose_figure (posing, &other, key.time, WANT_RATES, &state);
  make_frame (&state, frame);
  if (posing->reads > MAX_READS)
    return;
  find_scratch (posing, key, &entry);
  memcpy (entry, &key, sizeof key);
  memcpy (entry + sizeof key, frame, sizeof *frame);
}

static HOT void
read_other (Posing *posing, const Figure *figure, Link link, double time, Frame *frame)
{
  Key key = { (int) link.actor - 1, find_linked_copy (posing->motion, figure->actor, figure->copy, link),
              time };
  unsigned char *entry;

  if (find_scratch (posing, key, &entry))
    memcpy (frame, entry + sizeof key, sizeof *frame);
  else
    pose_other (posing, key, frame);
}

static Point
read_other_point (Posing *posing, const Figure *figure, Link link, double time)
{
  Frame frame;

  read_other (posing, figure, link, time, &frame);
  return frame.at;
}

/* Returns whether there is a parent. A template's is for its particles. */
static HOT int
find_frame (Posing *posing, const Figure *figure, const Parent *parent, double time, Frame *frame)
{
  if (parent->link.actor == 0 || figure->detail.is_template)
    {
      *frame = stage_frame;
      return 0;
    }
  read_other (posing, figure, parent->link, time - parent->delay, frame);
  inherit (parent, frame);
  return 1;
}

/* A body as one copy plays it */

/* How a copy came into a body. Its times are on the actor's clock, or in scene time if it was called. */
typedef struct
{
  int called;
  double start;               /* when the body's own time is 0 */
  double began;               /* later than that if it was joined at its nearest point */
  double shift[2];            /* from `from_here` */
  double blend;               /* seconds from `began` */
  double facing;              /* kept from the move before, or NaN */
  double gap[4], gap_rate[4]; /* in x, y, z and facing, for the blend to close */
} Entry;

typedef struct
{
  const Figure *figure;
  const Actor *body;
  const Rules *rules;
  const Entry *entry;
  Moment moment;
} Playing;

typedef struct
{
  double value, rate;
  double lapsed; /* the seconds of the laps that the curve has finished */
} Reading;

static HOT Entry
enter_at (double start, int called)
{
  Entry entry = { called, start, start, { 0, 0 }, 0, NAN, { 0, 0, 0, 0 }, { 0, 0, 0, 0 } };

  return entry;
}

static HOT double
body_time (const Playing *playing)
{
  return playing->moment.clock - playing->entry->start;
}

static double
to_scene_time (const SwoopMotion *motion, const Figure *figure, const Entry *entry, double clock)
{
  return entry->called ? clock : find_scene_time (motion->bytes, figure->detail.holds, clock);
}

/* Leaves `reading` as it is, and returns 0, if there is no curve of that name. */
static int
read_named_curve (const SwoopMotion *motion, const Playing *playing, const char *name, Reading *reading)
{
  const unsigned char *bytes = motion->bytes;
  double time = body_time (playing);
  NamedCurve named;

  for (int i = 0; READ_ENTRY (bytes, playing->rules->curves, i, named); i++)
    if (strcmp ((const char *) bytes + named.name, name) == 0)
      {
        const Curve *curve = &named.curve;
        Spot spot = find_spot (bytes, curve, time);

        evaluate (bytes, curve, spot, 1, &reading->value);
        reading->rate = playing->moment.running && !spot.held ? evaluate_slope (bytes, curve, spot, 1, 0) : 0;
        reading->lapsed = count_laps (bytes, curve, time, spot) * (curve->end - curve->repeat_from);
        return 1;
      }
  return 0;
}

/* The body's own curves, mirrored and moved as the copy is. */
static HOT void
sample_body (const SwoopMotion *motion, const Playing *playing, Want want, State *state)
{
  const Figure *figure = playing->figure;
  Copy copy;

  READ (motion->bytes, playing->body->copies.offset, figure->copy, copy);
  sample_channels (motion->bytes, playing->body, &copy, body_time (playing),
                   playing->moment.clock - figure->record.start, want, &state->sum);
  if (!playing->moment.running)
    memset (state->sum.slope, 0, sizeof state->sum.slope);
  if (!isnan (playing->entry->facing))
    {
      state->sum.value[FACING] = playing->entry->facing;
      state->sum.faces = 1;
    }
  state->course = state->sum.faces ? state->sum.value[FACING] : NAN;
  place_copy (&copy, &state->sum);
  state->over = copy.mirrored && state->sum.faces;
}

/* Shifts: keys that go to another actor, with one, or to a slot. All is in the parent's space. */

typedef struct
{
  Posing *posing;
  const Playing *playing;
  const Frame *frame;
  Copy copy; /* the body's */
  Reading leg;
} Shifting;

static Point
find_target (const Shifting *shifting, const Shift *shift)
{
  const Playing *playing = shifting->playing;
  const Entry *entry = playing->entry;
  double time = playing->moment.scene;
  Point target;

  if (shift->lock)
    {
      double read = fmax (entry->start + shift->read + shifting->leg.lapsed, entry->began);

      time = fmin (time, to_scene_time (shifting->posing->motion, playing->figure, entry, read));
    }
  target = read_other_point (shifting->posing, playing->figure, shift->to, time);
  return take_back_point (shifting->frame, shift->lock ? still_point (target.x, target.y) : target);
}

/* How far the other actor has come since scene time 0. */
static Point
find_sway (const Shifting *shifting, Link link)
{
  const Playing *playing = shifting->playing;
  Point now = read_other_point (shifting->posing, playing->figure, link, playing->moment.scene);
  Point first = read_other_point (shifting->posing, playing->figure, link, 0);

  return take_back_vector (shifting->frame, subtract_points (now, still_point (first.x, first.y)));
}

static Point
find_key_shift (const Shifting *shifting, const Shift *shift)
{
  const Playing *playing = shifting->playing;
  const Copy *copy = &shifting->copy;
  Point key = still_point (copy->x + (copy->mirrored ? -shift->x : shift->x), copy->y + shift->y);
  Point moved = still_point (0, 0);
  Slot slot;

  if (shift->to.actor != 0)
    moved = subtract_points (find_target (shifting, shift), key);
  else if (shift->slot)
    {
      if (READ_ENTRY (shifting->posing->motion->bytes, playing->rules->slots, playing->figure->copy, slot) &&
          slot.given)
        moved = subtract_points (still_point (slot.x, slot.y), key);
    }
  else if (shift->with.actor == 0)
    moved = still_point (playing->entry->shift[0], playing->entry->shift[1]);
  return shift->with.actor != 0 ? add_weighted (moved, find_sway (shifting, shift->with), 1, 0) : moved;
}

static int
heads_left (double degrees)
{
  return cos (degrees * RADIANS_PER_DEGREE) < -1e-6;
}

/* Faces along a leg of that length, once `bend` has been added to its tangent. */
static void
veer (const Shifting *shifting, double length, Point bend, Channels *sum)
{
  Reading heading = { sum->value[FACING], sum->slope[FACING], 0 };
  int has_heading = read_named_curve (shifting->posing->motion, shifting->playing, "heading", &heading);
  double bent, bent_rate;
  Point tangent;

  if (!has_heading && !sum->faces)
    return;
  if (has_heading && shifting->copy.mirrored)
    {
      heading.value = 180 - heading.value;
      heading.rate *= -1;
    }
  tangent.x = length * cos (heading.value * RADIANS_PER_DEGREE);
  tangent.y = length * sin (heading.value * RADIANS_PER_DEGREE);
  tangent.vx = -tangent.y * heading.rate * RADIANS_PER_DEGREE;
  tangent.vy = tangent.x * heading.rate * RADIANS_PER_DEGREE;
  if (!find_direction (add_weighted (tangent, bend, 1, 0), &bent, &bent_rate))
    return;
  if (sum->faces)
    {
      sum->value[FACING] += wrap_angle (bent - heading.value);
      sum->slope[FACING] += bent_rate - heading.rate;
    }
  else if (heads_left (bent) != heads_left (heading.value))
    negate (sum, SCALE_X);
}

static APART void
add_shifts (Posing *posing, const Playing *playing, const Frame *frame, Want want, Channels *sum)
{
  const SwoopMotion *motion = posing->motion;
  const List *shifts = &playing->rules->shifts;
  Shifting shifting = { posing, playing, frame, playing->figure->record, { 0, 0, 0 } };
  double index, share, rate;
  Shift behind, ahead;
  Point from, change;

  read_copy (motion, playing->body, playing->figure->copy, &shifting.copy);
  read_named_curve (motion, playing, "leg", &shifting.leg);
  index = fmin (fmax (floor (shifting.leg.value), 0), shifts->count - 2);
  share = clamp_share (shifting.leg.value - index);
  rate = shifting.leg.rate;
  if (!READ_ENTRY (motion->bytes, *shifts, (int) index, behind) ||
      !READ_ENTRY (motion->bytes, *shifts, (int) index + 1, ahead))
    return;
  from = find_key_shift (&shifting, &behind);
  change = subtract_points (find_key_shift (&shifting, &ahead), from);
  from = add_weighted (from, change, share * share * (3 - 2 * share), 6 * share * (1 - share) * rate);
  set_point (sum, add_weighted (get_point (sum), from, 1, 0));
  if (want != WANT_POSITION)
    veer (&shifting, ahead.length,
          add_weighted (still_point (0, 0), change, 6 * share * (1 - share), (6 - 12 * share) * rate), sum);
}

/* Aims */

/* A sprite that is flipped left to right points away from its facing. */
static double
nose_offset (const Channels *sum)
{
  return sum->value[SCALE_X] < 0 ? 180 : 0;
}

/* `sum` is on the stage. */
static APART void
take_aim (Posing *posing, const Playing *playing, Channels *sum)
{
  const Aim *aim = &playing->rules->aim;
  Point target = read_other_point (posing, playing->figure, aim->link, playing->moment.scene - aim->delay);
  int reflected = sum->value[SCALE_X] * sum->value[SCALE_Y] < 0;
  double low = reflected ? -aim->high : aim->low, high = reflected ? -aim->low : aim->high;
  double middle = aim->limited ? (low + high) / 2 : 0, turn, rate;
  Reading weight = { 1, 0, 0 };

  if (!find_direction (subtract_points (target, get_point (sum)), &turn, &rate))
    return;
  turn = middle + wrap_angle (turn - sum->value[FACING] - nose_offset (sum) - middle);
  rate -= sum->slope[FACING];
  if (aim->limited && (turn < low || turn > high))
    {
      turn = turn < low ? low : high;
      rate = 0;
    }
  read_named_curve (posing->motion, playing, "aim", &weight);
  if (weight.value < 0 || weight.value > 1)
    {
      weight.value = clamp_share (weight.value);
      weight.rate = 0;
    }
  sum->value[FACING] += weight.value * turn;
  sum->slope[FACING] += weight.value * rate + weight.rate * turn;
}

/* One body's pose on the stage */

/* Adds what is left of a blend's gap on a channel from X to FACING. */
static void
add_blend (const Playing *playing, int channel, Channels *sum)
{
  const Entry *entry = playing->entry;
  double u = clamp_share ((playing->moment.clock - entry->began) / entry->blend);
  double x = entry->gap[channel - X], v = entry->gap_rate[channel - X];

  sum->value[channel] += (1 - u) * (1 - u) * (x * (1 + 2 * u) + v * entry->blend * u);
  if (playing->moment.running)
    sum->slope[channel] += (1 - u) * (v * (1 - 3 * u) - 6 * u * x / entry->blend);
}

/* NaN gives 0. */
static HOT double
make_sane (double value)
{
  if (RARELY (!is_sane (value)))
    return isnan (value) ? 0 : copysign (MAX_VALUE, value);
  return value;
}

static HOT double
measure_channel (const Channels *sum, int channel)
{
  return fabs (sum->value[channel]) + fabs (sum->slope[channel]);
}

/* Scales multiply down a family, and could otherwise overflow. One test of a total serves for all. */
static HOT void
keep_finite (Channels *sum, Want want)
{
  double total = measure_channel (sum, X) + measure_channel (sum, Y);

  if (want != WANT_POSITION)
    total += (measure_channel (sum, SCALE_X) + measure_channel (sum, SCALE_Y)) +
             (measure_channel (sum, FACING) + measure_channel (sum, ZOOM));
  for (int channel = X; RARELY (!is_sane (total)) && channel <= ZOOM; channel++)
    {
      sum->value[channel] = make_sane (sum->value[channel]);
      sum->slope[channel] = make_sane (sum->slope[channel]);
    }
}

static HOT void
read_tint (const SwoopMotion *motion, const Playing *playing, double tint[3])
{
  static const char names[3][7] = { "tint_r", "tint_g", "tint_b" };

  for (int i = 0; i < 3; i++)
    {
      Reading reading = { 1, 0, 0 };

      if (playing->rules->curves.count > 0)
        read_named_curve (motion, playing, names[i], &reading);
      tint[i] = clamp_share (reading.value);
    }
}

static HOT int
is_body_visible (const Playing *playing)
{
  const Figure *figure = playing->figure;
  int waits = figure->own.appears && !playing->entry->called &&
              playing->moment.clock - figure->record.start + BREAK_SLACK < 0;
  int gone = playing->body->vanishes && body_time (playing) - BREAK_SLACK > body_length (playing->body);

  return !waits && !gone && !figure->detail.is_template;
}

/* Sets all of `state` but its move and progress. */
static void
pose_body (Posing *posing, const Playing *playing, Want want, State *state)
{
  const Figure *figure = playing->figure;
  const Entry *entry = playing->entry;
  int blends = entry->blend > 0 && playing->moment.clock - entry->began < entry->blend;
  Channels *sum = &state->sum;
  Frame frame;
  int rides = find_frame (posing, figure, &playing->rules->parent, playing->moment.scene, &frame);
  Point live;

  sample_body (posing->motion, playing, want, state);
  state->clips = playing->body->clips;
  state->visible = is_body_visible (playing);
  if (playing->rules->shifts.count > 0)
    add_shifts (posing, playing, &frame, want, sum);
  else
    move_points (entry->shift[0], entry->shift[1], &sum->value[X], &sum->value[Y], 1);
  for (int channel = X; blends && channel <= Z; channel++)
    add_blend (playing, channel, sum);
  if (rides)
    carry_state (&frame, want, state);
  if (figure->detail.live && posing->player != NULL &&
      find_live_point (posing->player, figure->actor, playing->moment.scene, posing->marking, &live))
    set_point (sum, live);
  if (want == WANT_POSITION)
    {
      keep_finite (sum, want);
      return;
    }
  if (playing->rules->aim.link.actor != 0)
    take_aim (posing, playing, sum);
  if (blends)
    add_blend (playing, FACING, sum);
  keep_finite (sum, want);
  read_tint (posing->motion, playing, state->tint);
}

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

/* Posing a copy through its moves */

/* A move that has ended is at rest, so its rates are read this much earlier. */
#define LAST_INSTANT 1e-7

/* Beside a node with no handle a facing turns almost infinitely fast, which would send a blend spinning. So
 * the rate that a blend carries on is held to this many degrees in its whole time. */
#define MAX_BLEND_TURN 360

/* `left` is how much of the move is still to play. */
static double
limit_blend (const Move *move, double blend, double left)
{
  return has_successor (move) ? fmax (fmin (blend, left), 0) : blend;
}

/* Fills in `entry`, which is that of `playing`, to carry on from the pose `old`. */
static void
join_move (Posing *posing, const Playing *playing, const State *old, int from_here, double blend,
           Entry *entry)
{
  Point was, gap;
  Frame frame;
  State fresh;
  double turn, side;
  int upended;

  find_frame (posing, playing->figure, &playing->rules->parent, playing->moment.scene, &frame);
  was = take_back_point (&frame, get_point (&old->sum));
  if (from_here)
    {
      sample_body (posing->motion, playing, WANT_POSITION, &fresh);
      entry->shift[0] = was.x - fresh.sum.value[X];
      entry->shift[1] = was.y - fresh.sum.value[Y];
    }
  if (blend <= 0)
    return;
  pose_body (posing, playing, WANT_RATES, &fresh);
  gap = subtract_points (was, take_back_point (&frame, get_point (&fresh.sum)));
  /* A mirrored sprite looks the same flipped one way, or flipped the other and turned by a half. */
  upended = old->over != fresh.over && nose_offset (&old->sum) != nose_offset (&fresh.sum);
  /* So that twins make a half turn in opposite ways. */
  side = fresh.sum.value[SCALE_X] * fresh.sum.value[SCALE_Y] < 0 ? -1 : 1;
  entry->blend = blend;
  entry->gap[0] = gap.x;
  entry->gap[1] = gap.y;
  entry->gap[2] = old->sum.value[Z] - fresh.sum.value[Z];
  entry->gap[3] =
      side * wrap_angle (side * (old->sum.value[FACING] - fresh.sum.value[FACING] + (upended ? 180 : 0)));
  entry->gap_rate[0] = gap.vx;
  entry->gap_rate[1] = gap.vy;
  entry->gap_rate[2] = old->sum.slope[Z] - fresh.sum.slope[Z];
  turn = (old->sum.slope[FACING] - fresh.sum.slope[FACING]) * blend;
  entry->gap_rate[3] = fmin (fmax (turn, -MAX_BLEND_TURN), MAX_BLEND_TURN) / blend;
}

static void
pose_ending (Posing *posing, Playing playing, int with_rates, State *state)
{
  State earlier;

  pose_body (posing, &playing, WANT_RATES, state);
  if (!with_rates)
    return;
  playing.moment.scene -= LAST_INSTANT;
  playing.moment.clock -= LAST_INSTANT;
  pose_body (posing, &playing, WANT_RATES, &earlier);
  memcpy (state->sum.slope, earlier.sum.slope, sizeof earlier.sum.slope);
}

/* Goes on to the next move. The old pose is worked out only if the pose at `now` depends on it. */
static APART void
hand_over (Posing *posing, const Figure *figure, double now, Walk *walk, Entry *entry)
{
  Move ended = walk->move;
  Entry before = *entry;
  Playing playing = { figure, &ended.body, &ended.rules, &before, { 0, 0, 1 } };
  const Move *move = &walk->move;
  double blend;
  State old;

  walk_on (posing->motion, figure, walk);
  *entry = enter_at (walk->start, before.called);
  blend = limit_blend (move, move->blend, body_length (&move->body));
  if (now - walk->start >= blend)
    blend = 0;
  if (!move->from_here && !move->keeps_facing && blend == 0)
    return;
  before.blend = 0;
  playing.moment.clock = walk->start;
  playing.moment.scene = to_scene_time (posing->motion, figure, entry, walk->start);
  pose_ending (posing, playing, blend > 0, &old);
  if (move->keeps_facing)
    entry->facing = old.course;
  playing.body = &move->body;
  playing.rules = &move->rules;
  playing.entry = entry;
  join_move (posing, &playing, &old, move->from_here != 0, blend, entry);
}

static void
follow_moves (Posing *posing, const Figure *figure, double now, Walk *walk, Entry *entry)
{
  for (uint32_t steps = count_most_steps (figure); steps > 0 && is_over_by (walk, now); steps--)
    {
      double laps = skip_laps (walk, now);

      if (laps > 0)
        {
          entry->start = entry->began = walk->start;
          entry->shift[0] += laps * (figure->record.mirrored ? -walk->move.drift_x : walk->move.drift_x);
          entry->shift[1] += laps * walk->move.drift_y;
        }
      hand_over (posing, figure, now, walk, entry);
    }
}

static Entry
read_call (const SwoopNote *call)
{
  Entry entry = enter_at (call->values[CALL_START], 1);

  entry.began = call->time;
  entry.blend = call->values[CALL_BLEND];
  entry.facing = call->values[CALL_FACING];
  memcpy (entry.shift, &call->values[CALL_SHIFT], sizeof entry.shift);
  memcpy (entry.gap, &call->values[CALL_GAP], sizeof entry.gap);
  memcpy (entry.gap_rate, &call->values[CALL_GAP_RATE], sizeof entry.gap_rate);
  return entry;
}

/* From `call`, or from the first move if that is NULL. Returns 0 if a reload has taken the move away. */
static APART int
pose_moves (Posing *posing, const Figure *figure, const SwoopNote *call, double time, Want want, State *state)
{
  Entry entry = call != NULL ? read_call (call) : enter_at (figure->record.start, 0);
  Walk walk;
  Playing playing = { figure, &walk.move.body, &walk.move.rules, &entry, { time, time, 1 } };

  if (!begin_walk (posing->motion, figure, call != NULL ? call->move : 0, entry.start, &walk))
    return 0;
  if (call == NULL)
    playing.moment = read_clock (posing->motion->bytes, figure->detail.holds, time);
  follow_moves (posing, figure, playing.moment.clock, &walk, &entry);
  pose_body (posing, &playing, want, state);
  state->move = walk.index;
  state->progress = find_progress (playing.body, body_time (&playing));
  return 1;
}

/* Says which move of the order an actor's own body has reached. */
static APART void
find_place_in_order (const SwoopMotion *motion, const Figure *figure, double clock, State *state)
{
  Walk walk;

  if (!begin_walk (motion, figure, 0, figure->record.start, &walk))
    return;
  while (is_over_by (&walk, clock))
    walk_on (motion, figure, &walk);
  state->move = walk.index;
  state->progress = find_progress (&walk.move.body, clock - walk.start);
}

static HOT void
pose_own_body (Posing *posing, const Figure *figure, double time, Want want, State *state)
{
  Entry entry = enter_at (figure->record.start, 0);
  Playing playing = { figure, &figure->own, &figure->detail.rules, &entry,
                      read_clock (posing->motion->bytes, figure->detail.holds, time) };

  pose_body (posing, &playing, want, state);
  state->move = 0;
  state->progress = 0;
  if (want != WANT_POSE)
    return;
  if (figure->detail.moves.count > 0)
    find_place_in_order (posing->motion, figure, playing.moment.clock, state);
  else
    state->progress = find_progress (&figure->own, body_time (&playing));
}

/* `time` is finite. */
static void
pose_figure (Posing *posing, const Figure *figure, double time, Want want, State *state)
{
  const SwoopNote *stop = NULL;
  SwoopNote *call = NULL;

  if (posing->player != NULL && holds_orders (posing->player))
    {
      call = find_call (posing->player, figure->actor, figure->copy, time, posing->present);
      stop = find_stop (posing->player, figure->actor, figure->copy);
    }
  if (call != NULL && posing->marking)
    call->needed = 1;
  if ((call == NULL && !figure->detail.chained) || !pose_moves (posing, figure, call, time, want, state))
    pose_own_body (posing, figure, time, want, state);
  if (stop != NULL && order_counts (stop, time, posing->present))
    state->visible = 0;
}

/* Filling a pose in, straight from its curves */

#define CHANNEL_BIT(channel) (1U << (channel))

/* The parts of a pose that change again before it is finished. The rest add up in the pose itself. */
typedef struct
{
  Point at;
  double facing, clip, frame;
  uint32_t channels; /* a bit for each that has a curve */
  int is_turned;     /* whether the facing is more than its curves, and so may well be out of range */
} Tally;

/* With no curves yet. */
static HOT Tally
begin_pose (int actor, int copy, SwoopPose *pose)
{
  Tally tally = { { 0, 0, 0, 0 }, 0, 0, 0, 0, 0 };

  pose->z = pose->rotation = pose->distance = pose->velocity_z = 0;
  pose->scale_x = pose->scale_y = pose->opacity = pose->zoom = 1;
  pose->tint_r = pose->tint_g = pose->tint_b = 1;
  pose->clip = NULL;
  pose->frame = pose->sheet_frame = pose->jumped = pose->move = 0;
  pose->actor = actor;
  pose->copy = copy;
  return tally;
}

/* A piece with two axes, `u` into it. */
static HOT void
tally_position (const unsigned char *piece, double u, int moving, Tally *tally)
{
  double value[2], slope[2] = { 0, 0 };

  evaluate_piece (piece, u, 2, value);
  if (moving)
    evaluate_slopes (piece, u, 2, slope);
  tally->at.x += value[0];
  tally->at.y += value[1];
  tally->at.vx += slope[0];
  tally->at.vy += slope[1];
}

/* A piece with one. */
static HOT void
tally_channel (uint32_t channel, const unsigned char *piece, double u, int moving, Tally *tally,
               SwoopPose *pose)
{
  double value, slope = 0;

  evaluate_piece (piece, u, 1, &value);
  /* The commonest two are spared the switch. */
  if (channel == DISTANCE)
    {
      pose->distance += value;
      return;
    }
  if (channel == FACING)
    {
      tally->facing += value;
      return;
    }
  if (channel <= Z && moving)
    evaluate_slopes (piece, u, 1, &slope);
  switch (channel)
    {
    case X:
      tally->at.x += value;
      tally->at.vx += slope;
      break;
    case Y:
      tally->at.y += value;
      tally->at.vy += slope;
      break;
    case Z:
      pose->z += value;
      pose->velocity_z += slope;
      break;
    case ROTATION:
      pose->rotation += value;
      break;
    case SCALE_X:
      pose->scale_x *= value;
      break;
    case SCALE_Y:
      pose->scale_y *= value;
      break;
    case OPACITY:
      pose->opacity *= value;
      break;
    case ZOOM:
      pose->zoom *= value;
      break;
    case CLIP:
      tally->clip += value;
      break;
    default:
      tally->frame += value;
    }
}

/* As mirror_sprite(). */
static HOT void
mirror_tally (Tally *tally, SwoopPose *pose)
{
  pose->rotation = -pose->rotation;
  if (tally->channels & CHANNEL_BIT (FACING))
    {
      pose->scale_y = -pose->scale_y;
      tally->facing = 180 - tally->facing;
      tally->is_turned = 1;
    }
  else
    pose->scale_x = -pose->scale_x;
}

/* As place_copy(). */
static HOT void
arrange_tally (const Copy *copy, Tally *tally, SwoopPose *pose)
{
  if (copy->mirrored)
    {
      tally->at.x = -tally->at.x;
      tally->at.vx = -tally->at.vx;
      mirror_tally (tally, pose);
    }
  tally->at.x += copy->x;
  tally->at.y += copy->y;
}

static HOT void
place_tally (const Placing *placing, Tally *tally, SwoopPose *pose)
{
  Point *at = &tally->at;

  at->x -= placing->anchor_x;
  at->y -= placing->anchor_y;
  place_vector (placing, &at->x, &at->y);
  place_vector (placing, &at->vx, &at->vy);
  at->x += placing->x;
  at->y += placing->y;
  pose->z *= placing->scale;
  pose->velocity_z *= placing->scale;
  pose->scale_x *= placing->scale;
  pose->scale_y *= placing->scale;
  if (placing->mirror)
    mirror_tally (tally, pose);
  tally->facing += placing->rotation;
  tally->is_turned = 1;
}

static HOT void
finish_pose (const SwoopMotion *motion, Table clips, const Tally *tally, SwoopPose *pose)
{
  pose->x = tally->at.x;
  pose->y = tally->at.y;
  pose->velocity_x = tally->at.vx;
  pose->velocity_y = tally->at.vy;
  pose->rotation += tally->is_turned ? wrap_facing (tally->facing) : wrap_angle (tally->facing);
  if (tally->channels & CHANNEL_BIT (OPACITY))
    pose->opacity = clamp_share (pose->opacity);
  if (tally->channels & (CHANNEL_BIT (CLIP) | CHANNEL_BIT (FRAME)))
    pick_frame (motion, clips, tally->channels & CHANNEL_BIT (CLIP) ? tally->clip : -1, tally->frame, pose);
}

/* The pose of a copy that is only its curves */

static SwoopResult
fail_pose (SwoopPose *pose)
{
  memset (pose, 0, sizeof *pose);
  return SWOOP_NO_SUCH_ITEM;
}

static HOT void
tally_curves (const unsigned char *bytes, const Actor *actor, const Copy *copy, double time, Tally *tally,
              SwoopPose *pose)
{
  Lap lap = { -1, 0, 0 };

  for (uint32_t i = 0; i < copy->curves.count; i++)
    {
      Curve curve = read_played_curve (bytes, actor, copy, i);
      int started = 1;
      Spot spot;

      if (RARELY (curve.channel == WIGGLE))
        {
          started = time + BREAK_SLACK >= 0;
          spot = find_spot (bytes, &curve, (started ? time : 0) + copy->phase);
        }
      else
        spot = find_spot_in_lap (bytes, &curve, time, &lap);
      tally->channels |= CHANNEL_BIT (curve.channel);
      if (curve_width (&curve) == 2)
        tally_position (find_piece (bytes, &curve, spot, 2), spot.u, started && !spot.held, tally);
      else
        tally_channel (curve.channel, find_piece (bytes, &curve, spot, 1), spot.u, !spot.held, tally, pose);
    }
}

static APART SwoopResult
get_plain_pose (const SwoopMotion *motion, int actor, int copy, double time, const SwoopPlacement *placement,
                SwoopPose *pose)
{
  const unsigned char *bytes = motion->bytes, *record;
  Actor owner;
  Copy part;
  Tally tally;

  if (actor < 0 || actor >= motion->actor_count)
    return fail_pose (pose);
  record = bytes + motion->actor_table + (size_t) actor * sizeof (Actor);
  read_posing_fields (record, &owner);
  if ((uint32_t) copy >= owner.copies.count)
    return fail_pose (pose);
  part = read_copy_fields (find_copy_record (bytes, &owner, copy));
  time -= part.start;
  tally = begin_pose (actor, copy, pose);
  pose->visible = is_visible (&owner, time);
  pose->progress = find_progress (&owner, time);
  tally_curves (bytes, &owner, &part, time, &tally, pose);
  arrange_tally (&part, &tally, pose);
  if (placement != NULL)
    {
      Placing placing = begin_placing (placement, read_double (record, offsetof (Actor, first_x), 0),
                                       read_double (record, offsetof (Actor, first_y), 0));

      place_tally (&placing, &tally, pose);
    }
  READ_FIELD (record, Actor, owner, clips);
  finish_pose (motion, owner.clips, &tally, pose);
  return SWOOP_OK;
}

/* The commonest copy follows a path that it faces, and has no other curves. If it is such a one, and its
 * three curves have the same lap, this finds their records. */
static HOT int
find_usual_curves (const unsigned char *bytes, const Actor *actor, const Copy *copy,
                   const unsigned char *records[3])
{
  if (copy->curves.count != 3)
    return 0;
  records[0] = find_played_curve (bytes, actor, copy, 0);
  records[1] = find_played_curve (bytes, actor, copy, 1);
  records[2] = find_played_curve (bytes, actor, copy, 2);
  return read_curve (records[0]).channel == POSITION && read_curve (records[1]).channel == DISTANCE &&
         read_curve (records[2]).channel == FACING &&
         memcmp (records[0], records[1], offsetof (Curve, bucket_scale)) == 0 &&
         memcmp (records[0], records[2], offsetof (Curve, bucket_scale)) == 0;
}

/* A spot, with all that it takes to evaluate it. */
typedef struct
{
  const unsigned char *coefficients;
  double u;
} Piece;

static HOT Piece
find_piece_within (const unsigned char *bytes, const unsigned char *record, double at, size_t width)
{
  Curve curve = read_curve (record);
  Spot spot = find_within (bytes, &curve, at);
  Piece piece = { find_piece (bytes, &curve, spot, width), spot.u };

  return piece;
}

/* get_plain_pose() for that copy while it is on its way, in half the time since it has no loop. Returns 0 for
 * any other. */
static HOT int
get_usual_pose (const SwoopMotion *motion, int actor, int copy, double time, SwoopPose *pose)
{
  static const Table no_clips = { 0, 0 };
  const unsigned char *bytes = motion->bytes, *actor_record, *copy_record, *records[3];
  double at, place[2], velocity[2];
  Piece position, distance, facing;
  Curve lap;
  Actor owner;
  Copy part;
  Tally tally;

  if (RARELY ((uint32_t) actor >= (uint32_t) motion->actor_count))
    return 0;
  actor_record = bytes + motion->actor_table + (size_t) actor * sizeof (Actor);
  read_posing_fields (actor_record, &owner);
  if (RARELY ((uint32_t) copy >= owner.copies.count))
    return 0;
  copy_record = find_copy_record (bytes, &owner, copy);
  part = read_copy_fields (copy_record);
  if (RARELY (!find_usual_curves (bytes, &owner, &part, records)))
    return 0;
  lap = read_curve (records[0]);
  at = time -= part.start;
  if (RARELY (!is_within (&lap, at)))
    {
      at = find_lap_time (&lap, time);
      if (!is_within (&lap, at))
        return 0;
    }
  /* The searches come first, so that they wait for memory together. */
  facing = find_piece_within (bytes, records[2], at, 1);
  position = find_piece_within (bytes, records[0], at, 2);
  distance = find_piece_within (bytes, records[1], at, 1);
  tally = begin_pose (actor, copy, pose);
  /* Reading the records again is quicker than keeping them all this while. */
  read_posing_fields (actor_record, &owner);
  pose->visible = is_visible (&owner, time);
  pose->progress = find_progress (&owner, time);
  evaluate_piece (facing.coefficients, facing.u, 1, &tally.facing);
  evaluate_piece (position.coefficients, position.u, 2, place);
  evaluate_slopes (position.coefficients, position.u, 2, velocity);
  evaluate_piece (distance.coefficients, distance.u, 1, &pose->distance);
  tally.at.x = place[0];
  tally.at.y = place[1];
  tally.at.vx = velocity[0];
  tally.at.vy = velocity[1];
  tally.channels = CHANNEL_BIT (FACING);
  part = read_copy_fields (copy_record);
  arrange_tally (&part, &tally, pose);
  finish_pose (motion, no_clips, &tally, pose);
  return 1;
}

/* Poses as a game gets them */

/* NaN comes before all else. */
static double
make_finite_time (double time)
{
  return isnan (time) ? -MAX_VALUE : make_sane (time);
}

static void
write_state (const SwoopMotion *motion, const Figure *figure, const SwoopPlacement *placement,
             const State *state, SwoopPose *pose)
{
  const Channels *sum = &state->sum;
  Tally tally = begin_pose (figure->actor, figure->copy, pose);

  tally.at = get_point (sum);
  tally.facing = sum->value[FACING];
  tally.is_turned = 1;
  tally.clip = sum->value[CLIP];
  tally.frame = sum->value[FRAME];
  tally.channels = CHANNEL_BIT (OPACITY) | CHANNEL_BIT (FRAME);
  tally.channels |= sum->faces ? CHANNEL_BIT (FACING) : 0;
  tally.channels |= sum->has_clip ? CHANNEL_BIT (CLIP) : 0;
  pose->z = sum->value[Z];
  pose->velocity_z = sum->slope[Z];
  pose->rotation = sum->value[ROTATION];
  pose->scale_x = sum->value[SCALE_X];
  pose->scale_y = sum->value[SCALE_Y];
  pose->opacity = sum->value[OPACITY];
  pose->zoom = sum->value[ZOOM];
  pose->distance = sum->value[DISTANCE];
  if (placement != NULL)
    {
      Placing placing = begin_placing (placement, figure->own.first_x, figure->own.first_y);

      place_tally (&placing, &tally, pose);
    }
  finish_pose (motion, state->clips, &tally, pose);
  pose->visible = state->visible;
  pose->move = state->move;
  pose->progress = state->progress;
  pose->tint_r = state->tint[0];
  pose->tint_g = state->tint[1];
  pose->tint_b = state->tint[2];
}

/* `player` may be NULL. */
static APART SwoopResult
get_detailed_pose (const SwoopMotion *motion, const SwoopPlayer *player, int actor, int copy, double time,
                   const SwoopPlacement *placement, SwoopPose *pose)
{
  SwoopScratch scratch[OWN_SCRATCH];
  Posing posing = begin_posing (motion, player, scratch, OWN_SCRATCH);
  Figure figure;
  State state;

  if (!read_figure (motion, actor, copy, &figure))
    return fail_pose (pose);
  pose_figure (&posing, &figure, make_finite_time (time), WANT_POSE, &state);
  write_state (motion, &figure, placement, &state, pose);
  return posing.tangled ? SWOOP_TOO_TANGLED : SWOOP_OK;
}

SwoopResult
swoop_motion_copy_pose (const SwoopMotion *motion, int actor, int copy, double time,
                        const SwoopPlacement *placement, SwoopPose *pose)
{
  if (read_level (motion, actor) > 0)
    return get_detailed_pose (motion, NULL, actor, copy, time, placement, pose);
  if (placement == NULL && get_usual_pose (motion, actor, copy, time, pose))
    return SWOOP_OK;
  return get_plain_pose (motion, actor, copy, time, placement, pose);
}

SwoopResult
swoop_motion_pose (const SwoopMotion *motion, int actor, double time, const SwoopPlacement *placement,
                   SwoopPose *pose)
{
  return swoop_motion_copy_pose (motion, actor, 0, time, placement, pose);
}

/* One copy at many times */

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

/* A copy with details is more than the sum of its curves. */
static SwoopResult
pose_points (const SwoopMotion *motion, int actor, int copy, const double *times, size_t count,
             const SwoopPlacement *placement, double *x, double *y, double *rotations)
{
  SwoopResult result = SWOOP_OK;

  for (size_t i = 0; i < count; i++)
    {
      SwoopPose pose;

      if (swoop_motion_copy_pose (motion, actor, copy, times[i], placement, &pose) != SWOOP_OK)
        result = SWOOP_TOO_TANGLED;
      x[i] = pose.x;
      y[i] = pose.y;
      if (rotations != NULL)
        rotations[i] = pose.rotation;
    }
  return result;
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
  if (read_level (motion, actor) > 0)
    return pose_points (motion, actor, copy, times, count, placement, x, y, rotations);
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
        rotations[i] = wrap_facing (rotations[i] + turn);
      add_channel (bytes, &owner, &record, ROTATION, side, times, count, rotations, NULL);
    }
  return SWOOP_OK;
}

/* Jumps that lie in a copy's own curves */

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

/* Adds a curve's jumps from one time to a later one. Most steps stay in one piece, and so look at no gap. */
static void
add_jumps (const unsigned char *bytes, const Curve *curve, double early, double late, double *sum)
{
  Spot from = find_spot (bytes, curve, early), to = find_spot (bytes, curve, late), again;
  double laps = count_laps (bytes, curve, late, to) - count_laps (bytes, curve, early, from);
  size_t last = curve->piece_count - 1;

  if (laps == 0)
    {
      add_gaps (bytes, curve, from.piece, to.piece, 1, sum);
      return;
    }
  again = find_lap_start (bytes, curve);
  add_gaps (bytes, curve, from.piece, last, 1, sum);
  add_gap (bytes, curve, last, again, laps, sum);
  if (laps != 1)
    add_gaps (bytes, curve, again.piece, last, laps - 1, sum);
  add_gaps (bytes, curve, again.piece, to.piece, 1, sum);
}

static int
has_own_jump (const SwoopMotion *motion, int actor, int copy, double from, double to)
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

/* Jumps of a copy that depends on more than its curves. They have many causes, so it is watched, not reasoned
 * about. */

#define SHORTEST_SPAN 1e-7
#define MAX_HALVINGS 200

typedef struct
{
  double time, at[3], velocity[3];
  int visible;
} Sighting;

static HOT Sighting
make_sighting (double time, const State *state)
{
  const double *value = state->sum.value, *slope = state->sum.slope;
  Sighting sighting = {
    time, { value[X], value[Y], value[Z] }, { slope[X], slope[Y], slope[Z] }, state->visible
  };

  return sighting;
}

static HOT Sighting
sight (Posing *posing, const Figure *figure, double time)
{
  State state;

  posing->reads = 0;
  pose_figure (posing, figure, time, WANT_POSITION, &state);
  return make_sighting (time, &state);
}

/* Whether the velocities at the two ends fail to explain the way between them. */
static HOT int
has_gap (const Sighting *a, const Sighting *b)
{
  for (int axis = 0; axis < 3; axis++)
    if (fabs (b->at[axis] - a->at[axis] - (b->time - a->time) * (a->velocity[axis] + b->velocity[axis]) / 2) >
        LEAST_JUMP)
      return 1;
  return 0;
}

/* The gap of a bend or a corner shrinks with its span, and that of a jump does not. */
static int
keeps_gap (Posing *posing, const Figure *figure, const Sighting *early, const Sighting *late, int *halvings)
{
  Sighting middle;

  if (!has_gap (early, late))
    return 0;
  if (late->time - early->time < SHORTEST_SPAN)
    return 1;
  if (++*halvings > MAX_HALVINGS)
    return 0;
  middle = sight (posing, figure, (early->time + late->time) / 2);
  return keeps_gap (posing, figure, early, &middle, halvings) ||
         keeps_gap (posing, figure, &middle, late, halvings);
}

static int
needs_watching (const SwoopPlayer *player, const Figure *figure)
{
  const Detail *detail = &figure->detail;

  if (detail->rules.parent.link.actor != 0 || detail->holds.count > 0 || detail->rules.shifts.count > 0 ||
      detail->chained)
    return 1;
  return player != NULL &&
         (find_first_note (player, NOTE_CALL, figure->actor, figure->copy) != NULL ||
          (detail->live && find_first_note (player, NOTE_POSITION, figure->actor, 0) != NULL));
}

static int
has_jumped (Posing *posing, const Figure *figure, double from, const Sighting *to)
{
  int halvings = 0;
  Sighting before;

  if (!needs_watching (posing->player, figure))
    return has_own_jump (posing->motion, figure->actor, figure->copy, from, to->time);
  before = sight (posing, figure, from);
  if (!before.visible && to->visible)
    return 1;
  if (!has_gap (&before, to))
    return 0;
  if (from > to->time)
    return keeps_gap (posing, figure, to, &before, &halvings);
  return keeps_gap (posing, figure, &before, to, &halvings);
}

static APART int
has_detailed_jump (const SwoopMotion *motion, int actor, int copy, double from, double to)
{
  SwoopScratch scratch[OWN_SCRATCH];
  Posing posing = begin_posing (motion, NULL, scratch, OWN_SCRATCH);
  Sighting after;
  Figure figure;

  if (!read_figure (motion, actor, copy, &figure))
    return 0;
  after = sight (&posing, &figure, make_finite_time (to));
  return has_jumped (&posing, &figure, make_finite_time (from), &after);
}

int
swoop_motion_copy_jumped (const SwoopMotion *motion, int actor, int copy, double from, double to)
{
  if (read_level (motion, actor) > 0)
    return has_detailed_jump (motion, actor, copy, from, to);
  return has_own_jump (motion, actor, copy, from, to);
}

/* A cursor stays on a piece of a curve from one copy to the next, since most are close together in time. */

/* Quicker than fmax() and fmin(), which must mind NaN. */
static HOT double
larger (double a, double b)
{
  return a > b ? a : b;
}

static HOT double
smaller (double a, double b)
{
  return a < b ? a : b;
}

typedef struct
{
  const unsigned char *piece; /* its coefficients */
  double low, high;           /* it serves the times in a lap that, with their slack, lie between these */
  double start, held_u;
  double watch_until; /* a time in the lap before this may have passed a break in its step */
  double leap;        /* the most for such a step, or negative until that is needed */
  size_t index;
  int moving;
  int shares_lap; /* with the actor's body */
  Curve curve;
} Cursor;

/* For a curve that a copy lacks. It serves every finite time, and so never moves. */
static HOT void
idle_cursor (Cursor *cursor)
{
  static const double zeroes[8] = { 0 };

  memset (&cursor->curve, 0, sizeof cursor->curve);
  cursor->piece = (const unsigned char *) zeroes;
  cursor->low = cursor->watch_until = -HUGE_VAL;
  cursor->high = HUGE_VAL;
  cursor->start = 0;
  cursor->index = 0;
  cursor->moving = cursor->shares_lap = 1;
}

static HOT int
may_have_wrapped (const Curve *curve, double from, double through)
{
  return curve->repeat_from < curve->end && from < curve->repeat_from && through >= curve->repeat_from;
}

/* Copies mostly come in the order of their starts, so the piece before is tried first. */
static HOT Spot
find_near_cursor (const unsigned char *bytes, const Cursor *cursor, double at)
{
  Spot spot = { cursor->index - 1, 0, 0 };
  double start;

  if (RARELY (cursor->index == 0 || !(at + BREAK_SLACK < cursor->start)))
    return find_within (bytes, &cursor->curve, at);
  start = read_double (bytes, cursor->curve.breaks, spot.piece);
  if (RARELY (at < start))
    return find_within (bytes, &cursor->curve, at);
  spot.u = at - start;
  return spot;
}

/* Returns the way into the piece. `at` is `time` in its lap, and `span` the length of the step. */
static APART double
move_cursor (const unsigned char *bytes, Cursor *cursor, double time, double at, double span)
{
  const Curve *curve = &cursor->curve;
  int within = is_within (curve, at);
  Spot spot = within ? find_near_cursor (bytes, cursor, at) : find_spot (bytes, curve, time);

  cursor->piece = find_piece (bytes, curve, spot, curve_width (curve));
  cursor->index = spot.piece;
  cursor->low = cursor->start = read_double (bytes, curve->breaks, spot.piece);
  cursor->high = read_double (bytes, curve->breaks, spot.piece + 1);
  cursor->moving = !spot.held;
  cursor->held_u = spot.u;
  cursor->leap = -1;
  cursor->watch_until = cursor->start + span;
  if (may_have_wrapped (curve, cursor->start - span, cursor->high))
    cursor->watch_until = (cursor->start > curve->repeat_from ? cursor->start : curve->repeat_from) + span;
  if (within)
    return spot.u;
  if (at + BREAK_SLACK < 0)
    {
      cursor->low = cursor->watch_until = -HUGE_VAL;
      cursor->high = 0;
    }
  else
    {
      /* The end of a curve that repeats is reached only by rounding, and serves no other time. */
      cursor->low = curve->end;
      cursor->high = curve->repeat_from < curve->end ? 0 : HUGE_VAL;
    }
  return spot.u;
}

/* The same, but it moves only if it must. */
static HOT double
follow_cursor (const unsigned char *bytes, Cursor *cursor, double time, double at, double span)
{
  double sought = at + BREAK_SLACK;

  if (RARELY (!(sought >= cursor->low && sought < cursor->high)))
    return move_cursor (bytes, cursor, time, at, span);
  if (!cursor->moving)
    return cursor->held_u;
  return (at > cursor->start ? at : cursor->start) - cursor->start;
}

/* Ruling jumps out. A leap is the most that a position can seem to jump at a break, over all its axes. */

/* From the end of a piece to `next`. */
static HOT double
measure_leap (const unsigned char *bytes, const Curve *curve, size_t piece, Spot next, size_t width)
{
  double span = read_double (bytes, curve->breaks, piece + 1) - read_double (bytes, curve->breaks, piece);
  double before[2], after[2], arriving[2], leaving[2], leap = 0;
  Spot end = { piece, span, 0 };

  if (span < SHORTEST_SPAN)
    return HUGE_VAL;
  evaluate (bytes, curve, end, width, before);
  evaluate (bytes, curve, next, width, after);
  evaluate_slopes (find_piece (bytes, curve, end, width), end.u, width, arriving);
  evaluate_slopes (find_piece (bytes, curve, next, width), next.u, width, leaving);
  for (size_t axis = 0; axis < width; axis++)
    leap +=
        fabs (after[axis] - before[axis]) + SHORTEST_SPAN * (fabs (arriving[axis]) + fabs (leaving[axis]));
  return leap;
}

/* The total for the breaks after `from`, through the start of `piece`. */
static double
measure_leaps (const unsigned char *bytes, const Curve *curve, double from, size_t piece)
{
  double leaps = 0;

  for (; piece > 0 && read_double (bytes, curve->breaks, piece) > from; piece--)
    {
      Spot next = { piece, 0, 0 };

      if (curve_width (curve) == 2)
        leaps += measure_leap (bytes, curve, piece - 1, next, 2);
      else
        leaps += measure_leap (bytes, curve, piece - 1, next, 1);
    }
  return leaps;
}

/* For any step of that length that ends in the cursor's piece. */
static APART double
measure_cursor_leap (const unsigned char *bytes, const Cursor *cursor, double span)
{
  const Curve *curve = &cursor->curve;
  double leaps = measure_leaps (bytes, curve, cursor->start - span, cursor->index);
  size_t last = curve->piece_count - 1;
  Spot again;

  if (!may_have_wrapped (curve, cursor->start - span, read_double (bytes, curve->breaks, cursor->index + 1)))
    return leaps;
  if (span >= curve->end - curve->repeat_from)
    return HUGE_VAL;
  again = find_lap_start (bytes, curve);
  return leaps + measure_leap (bytes, curve, last, again, curve_width (curve)) +
         measure_leaps (bytes, curve, curve->end - span, last);
}

/* For the step that has brought the cursor to `at`. */
static HOT double
find_leap (const unsigned char *bytes, Cursor *cursor, double at, double span)
{
  if (RARELY (at < cursor->watch_until))
    {
      if (cursor->leap < 0)
        cursor->leap = measure_cursor_leap (bytes, cursor, span);
      return cursor->leap;
    }
  return 0;
}

/* A rider is a copy that moves only by its own curves and its parent's. If neither can jump in a short step,
 * it need not be watched, which saves a second pose. */

/* In a longer step, a parent may well jump away and back. */
#define SHORT_STEP 0.05

/* More than a rider moves in such a step, in pixels. */
#define RIDER_MARGIN 100

/* What one copy of a parent does to its riders in a step. */
typedef struct
{
  int end;     /* the first copy that rides another */
  Frame frame; /* at the end of the step */
  double scale;
  double leap, leap_per_pixel; /* the most that it makes one jump, by how far away that is */
} Ride;

/* How much of the way between two ends their rates fail to explain. */
static HOT double
find_gap (double from, double from_rate, double to, double to_rate, double span)
{
  return fabs (to - from - span * (from_rate + to_rate) / 2);
}

static void
measure_ride (const Frame *before, double span, Ride *ride)
{
  const Frame *after = &ride->frame;
  double turns =
      fabs (wrap_angle (find_gap (before->angle, before->angle_rate, after->angle, after->angle_rate, span)));
  double grows = find_gap (before->scale_x, before->scale_x_rate, after->scale_x, after->scale_x_rate, span) +
                 find_gap (before->scale_y, before->scale_y_rate, after->scale_y, after->scale_y_rate, span);

  /* At least 1, since z is not scaled. */
  ride->scale = larger (larger (larger (fabs (before->scale_x), fabs (before->scale_y)),
                                larger (fabs (after->scale_x), fabs (after->scale_y))),
                        1);
  ride->leap_per_pixel = ride->scale * turns * RADIANS_PER_DEGREE + grows;
  ride->leap = find_gap (before->at.x, before->at.vx, after->at.x, after->at.vx, span) +
               find_gap (before->at.y, before->at.vy, after->at.y, after->at.vy, span) +
               find_gap (before->z, before->z_rate, after->z, after->z_rate, span) +
               RIDER_MARGIN * ride->leap_per_pixel;
  if (before->visible != after->visible)
    ride->leap = HUGE_VAL;
}

/* For the copy of `figure`, in a step from one scene time to another. */
static APART void
find_ride (Posing *posing, const Figure *figure, double from, double to, Ride *ride)
{
  const Parent *parent = &figure->detail.rules.parent;
  int riders = (int) (figure->own.copies.count / (parent->link.shared > 1 ? parent->link.shared : 1));
  Frame before;

  ride->end = figure->copy - figure->copy % riders + riders;
  posing->reads = 0;
  find_frame (posing, figure, parent, to, &ride->frame);
  posing->reads = 0;
  find_frame (posing, figure, parent, from, &before);
  measure_ride (&before, to - from, ride);
}

/* As carry_state(). `leap` is that of the rider's own curves. Returns whether it is sure not to have jumped,
 * nor to have overflowed. */
static HOT int
carry_rider (const Ride *ride, double leap, Tally *tally, SwoopPose *pose)
{
  const Frame *frame = &ride->frame;
  double size;

  leap = ride->leap + ride->leap_per_pixel * (fabs (tally->at.x) + fabs (tally->at.y)) + ride->scale * leap;
  tally->at = carry_point (frame, tally->at);
  if (frame->scale_x * frame->scale_y < 0)
    {
      tally->facing = -tally->facing;
      pose->rotation = -pose->rotation;
    }
  tally->facing += frame->angle;
  tally->is_turned = 1;
  tally->channels |= frame->faces ? CHANNEL_BIT (FACING) : 0;
  pose->z += frame->z;
  pose->velocity_z += frame->z_rate;
  pose->scale_x *= frame->scale_x;
  pose->scale_y *= frame->scale_y;
  pose->opacity = clamp_share (pose->opacity) * frame->opacity;
  pose->visible &= frame->visible;
  size = (fabs (tally->at.x) + fabs (tally->at.vx)) + (fabs (tally->at.y) + fabs (tally->at.vy)) +
         (fabs (pose->scale_x) + fabs (pose->scale_y)) + (fabs (tally->facing) + fabs (pose->zoom));
  return leap <= LEAST_JUMP && is_sane (size);
}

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

/* Copies make a convoy where each differs from the one before only in its position, facing and distance. The
 * rest of the pose is then copied. */

/* Rounding blurs the times after this by more than STEP_MARGIN. */
#define LATEST_CONVOY 1e8

/* Of the times from a copy's start. */
typedef struct
{
  double earliest, latest;
} Range;

/* What a copy must share with the one before it. */
typedef struct
{
  CurveList curves;
  uint32_t mirrored;
} Likeness;

typedef struct
{
  Range range;  /* in which the rest of the pose stays the same */
  Range pieces; /* the part of that which the three cursors serve */
  double laps;  /* how many the body has finished by then */
  double leap;
} Convoy;

static HOT int
is_in_range (Range range, double time)
{
  return time > range.earliest && time < range.latest;
}

static HOT int
is_constant (const Cursor *cursor)
{
  size_t width = curve_width (&cursor->curve);

  for (size_t i = width; cursor->moving && i < 4 * width; i++)
    if (read_bits (cursor->piece, i) != 0)
      return 0;
  return 1;
}

/* To the times around `time` that lie from `low` to `high` in the same lap. It is at `at` in that lap. */
static HOT void
narrow_range (const Curve *curve, double time, double at, double low, double high, Range *range)
{
  if (at != time)
    low = larger (low, curve->repeat_from);
  range->earliest = larger (range->earliest, time + (low - at) + STEP_MARGIN);
  range->latest = smaller (range->latest, time + (high - at) - STEP_MARGIN);
}

/* For the copy that the troop has just posed at `time`. Returns 0 if no other can be in a convoy behind it.
 */
static HOT int
begin_convoy (const Troop *troop, double time, Convoy *convoy)
{
  if (!troop->may_convoy || !troop->position.moving || !troop->facing.moving || !troop->distance.moving)
    return 0;
  convoy->range.earliest = larger (troop->span, 0);
  convoy->range.latest =
      troop->lap.repeat_from < troop->lap.end ? LATEST_CONVOY : smaller (troop->lap.end, LATEST_CONVOY);
  convoy->pieces.earliest = convoy->pieces.latest = 0;
  for (const Cursor *other = troop->others; other < troop->others + troop->other_count; other++)
    {
      double low = other->curve.channel == Z ? larger (other->low, other->watch_until) : other->low;

      if (!is_constant (other))
        return 0;
      narrow_range (&other->curve, time, find_lap_time (&other->curve, time), low, other->high,
                    &convoy->range);
    }
  return is_in_range (convoy->range, time);
}

/* Brings the three cursors to `time`. Returns 0 if a copy cannot be in the convoy then. */
static APART int
move_convoy (const unsigned char *bytes, Troop *troop, double time, Convoy *convoy)
{
  Cursor *position = &troop->position, *facing = &troop->facing, *distance = &troop->distance;
  double at = find_lap_time (&troop->lap, time), low, high;

  if (!is_in_range (convoy->range, time))
    return 0;
  follow_cursor (bytes, position, time, at, troop->span);
  follow_cursor (bytes, facing, time, at, troop->span);
  follow_cursor (bytes, distance, time, at, troop->span);
  low = larger (position->low, larger (facing->low, distance->low));
  high = smaller (smaller (position->high, troop->lap.end), smaller (facing->high, distance->high));
  convoy->leap = find_leap (bytes, position, low, troop->span);
  if (convoy->leap > LEAST_JUMP)
    {
      low = position->watch_until;
      convoy->leap = 0;
    }
  convoy->pieces = convoy->range;
  narrow_range (&troop->lap, time, at, low, high, &convoy->pieces);
  convoy->laps = at != time ? (time - at) / (troop->lap.end - troop->lap.repeat_from) : 0;
  if (!(convoy->laps < MOST_QUICK_LAPS))
    return 0;
  convoy->laps = (int32_t) (convoy->laps + 0.5);
  return is_in_range (convoy->pieces, time) && position->moving && facing->moving && distance->moving;
}

/* Only those that are the same all through a convoy, which is quicker than the whole pose. */
static HOT void
copy_shared_fields (const SwoopPose *leader, SwoopPose *pose)
{
#define COPY_FIELDS(first, end) \
  memcpy ((char *) pose + offsetof (SwoopPose, first), (const char *) leader + offsetof (SwoopPose, first), \
          offsetof (SwoopPose, end) - offsetof (SwoopPose, first))
  COPY_FIELDS (scale_x, distance);
  COPY_FIELDS (velocity_z, copy);
#undef COPY_FIELDS
  pose->z = leader->z;
  pose->move = 0;
  pose->tint_r = pose->tint_g = pose->tint_b = 1;
}

/* Makes one piece with two axes from two with one. */
static HOT void
interleave_pieces (const unsigned char *first, const unsigned char *second, double *both)
{
#define INTERLEAVE(power) \
  both[2 * (power)] = read_double (first, 0, power); \
  both[2 * (power) + 1] = read_double (second, 0, power)
  INTERLEAVE (0);
  INTERLEAVE (1);
  INTERLEAVE (2);
  INTERLEAVE (3);
#undef INTERLEAVE
}

/* Poses the copies from `first` on that play like the `leader`, for as long as the cursors serve them.
 * Returns the first that is left. */
static HOT int
pose_on_pieces (const unsigned char *bytes, const Actor *body, Troop *ALONE troop, const Convoy *ALONE convoy,
                const Ride *ride, const Placing *placing, Likeness like, const SwoopPose *leader, int first,
                int end, SwoopPose *poses)
{
  const unsigned char *record = find_copy_record (bytes, body, first);
  double from = troop->lap.repeat_from, period = troop->lap.end - from, turns = troop->turns;
  double position[8], turn_and_way[8];
  int i = first, has_lapped = convoy->laps > 0;

  memcpy (position, troop->position.piece, sizeof position);
  interleave_pieces (troop->facing.piece, troop->distance.piece, turn_and_way);
  for (; i < end; i++, record += sizeof (Copy))
    {
      Copy copy = read_copy_fields (record);
      double at = troop->time - copy.start, place[2], velocity[2], others[2];
      SwoopPose *pose = &poses[i],
                spare; /* a compiler leaves out all work on the spare but for its rotation */
      Tally tally = begin_pose (0, 0, &spare);

      if (RARELY (!is_in_range (convoy->pieces, at)))
        break;
      if (RARELY (copy.mirrored != like.mirrored) || RARELY (!is_same_list (bytes, like.curves, copy.curves)))
        break;
      if (has_lapped)
        at = from + subtract_laps (at + BREAK_SLACK - from, convoy->laps, period) - BREAK_SLACK;
      evaluate_piece ((const unsigned char *) position, at - troop->position.start, 2, place);
      evaluate_slopes ((const unsigned char *) position, at - troop->position.start, 2, velocity);
      evaluate_pair ((const unsigned char *) turn_and_way, at - troop->facing.start,
                     at - troop->distance.start, others);
      tally.at.x = place[0];
      tally.at.y = place[1];
      tally.at.vx = velocity[0];
      tally.at.vy = velocity[1];
      tally.facing = others[0];
      tally.channels = troop->channels;
      spare.rotation = troop->rotation;
      spare.visible = 1;
      arrange_tally (&copy, &tally, &spare);
      if (ride != NULL && RARELY (!carry_rider (ride, convoy->leap, &tally, &spare)))
        break;
      if (placing != NULL)
        place_tally (placing, &tally, &spare);
      if (RARELY (fabs (tally.facing - turns) > 179.999))
        turns = tally.facing - wrap_angle (tally.facing);
      copy_shared_fields (leader, pose);
      pose->x = tally.at.x;
      pose->y = tally.at.y;
      pose->rotation = spare.rotation + (tally.facing - turns);
      pose->distance = others[1];
      pose->velocity_x = tally.at.vx;
      pose->velocity_y = tally.at.vy;
      pose->copy = i;
      pose->progress = at / troop->lap.end;
    }
  troop->turns = turns;
  return i;
}

/* Poses those from `first` on that are in a convoy behind the copy before it. Returns the first that is not.
 */
static HOT int
pose_convoy (const unsigned char *bytes, const Actor *body, Troop *ALONE troop, Convoy *convoy,
             const Ride *ride, const Placing *placing, Likeness like, int first, int end,
             SwoopPose *ALONE poses)
{
  int i = first;

  while (i < end)
    {
      double time = troop->time - read_copy_fields (find_copy_record (bytes, body, i)).start;

      /* A copy that was left though the pieces serve it is unlike the leader, or may have jumped. */
      if (is_in_range (convoy->pieces, time) || !move_convoy (bytes, troop, time, convoy))
        break;
      i = pose_on_pieces (bytes, body, troop, convoy, ride, placing, like, &poses[first - 1], i, end, poses);
    }
  return i;
}

static APART int
pose_any_convoy (const unsigned char *bytes, const Actor *body, Troop *ALONE troop, Convoy *ALONE convoy,
                 const Ride *ride, int first, int end, SwoopPose *ALONE poses)
{
  Likeness like = { troop->curves, read_copy_fields (find_copy_record (bytes, body, first - 1)).mirrored };

  /* Each of these is a loop of its own, with no work that it does not need. The last is for the commonest
   * copies, which only follow a path that they face. */
  if (troop->placing != NULL)
    return pose_convoy (bytes, body, troop, convoy, ride, troop->placing, like, first, end, poses);
  if (ride != NULL)
    return pose_convoy (bytes, body, troop, convoy, ride, NULL, like, first, end, poses);
  if (like.mirrored || like.curves.table.count != 3)
    return pose_convoy (bytes, body, troop, convoy, NULL, NULL, like, first, end, poses);
  /* As constants, these spare its loop their tests. */
  like.mirrored = 0;
  like.curves.table.count = 3;
  return pose_convoy (bytes, body, troop, convoy, NULL, NULL, like, first, end, poses);
}

/* The poses of a troop */

/* Returns its leap. `time` counts from the copy's start, and `in_lap` is that in the body's lap. */
static HOT double
tally_cursor (const unsigned char *bytes, const Copy *copy, Cursor *cursor, uint32_t channel, double time,
              double in_lap, double span, Tally *tally, SwoopPose *pose)
{
  int started = 1;
  double at, u;

  if (channel == WIGGLE)
    {
      started = time + BREAK_SLACK >= 0;
      time = (started ? time : 0) + copy->phase;
    }
  at = cursor->shares_lap && channel != WIGGLE ? in_lap : find_lap_time (&cursor->curve, time);
  u = follow_cursor (bytes, cursor, time, at, span);
  if (channel == POSITION || channel == WIGGLE)
    tally_position (cursor->piece, u, cursor->moving && started, tally);
  else
    tally_channel (channel, cursor->piece, u, cursor->moving, tally, pose);
  return channel <= Z || channel == WIGGLE ? find_leap (bytes, cursor, at, span) : 0;
}

/* For the copies from `first` up to `end`. `ride` is theirs, or NULL. */
static HOT void
pose_copies (const SwoopMotion *motion, const Figure *figure, Troop *ALONE troop, const Ride *ride, int first,
             int end, SwoopPose *ALONE poses)
{
  const unsigned char *bytes = motion->bytes;
  const Actor *body = &figure->own;

  for (int i = first; i < end;)
    {
      Copy copy = read_copy_fields (find_copy_record (bytes, body, i));
      double time = troop->time - copy.start, in_lap = find_lap_time (&troop->lap, time), span = troop->span,
             leap;
      SwoopPose *pose = &poses[i];
      Tally tally = begin_pose (figure->actor, i, pose);
      int is_sure;
      Convoy convoy;

      if (RARELY (!is_same_list (bytes, troop->curves, copy.curves)))
        set_cursors (bytes, body, i, troop);
      pose->visible = is_visible (body, time);
      pose->progress = in_lap != time ? clamp_share (in_lap / troop->lap.end) : find_progress (body, time);
      pose->jumped = span < 0;
      leap = tally_cursor (bytes, &copy, &troop->position, POSITION, time, in_lap, span, &tally, pose);
      tally_cursor (bytes, &copy, &troop->facing, FACING, time, in_lap, span, &tally, pose);
      tally_cursor (bytes, &copy, &troop->distance, DISTANCE, time, in_lap, span, &tally, pose);
      for (Cursor *other = troop->others; other < troop->others + troop->other_count; other++)
        leap += tally_cursor (bytes, &copy, other, other->curve.channel, time, in_lap, span, &tally, pose);
      tally.channels = troop->channels;
      troop->rotation = pose->rotation;
      arrange_tally (&copy, &tally, pose);
      is_sure = ride != NULL ? carry_rider (ride, leap, &tally, pose) : leap <= LEAST_JUMP;
      if (troop->placing != NULL)
        place_tally (troop->placing, &tally, pose);
      finish_pose (motion, body->clips, &tally, pose);
      i++;
      if (RARELY (!is_sure || (body->appears && fabs (time) <= span)))
        {
          pose->jumped = UNSURE;
          troop->has_unsure = 1;
        }
      else if (i < end && begin_convoy (troop, time, &convoy))
        i = pose_any_convoy (bytes, body, troop, &convoy, ride, i, end, poses);
    }
}

static APART void
pose_free_copies (const SwoopMotion *ALONE motion, const Figure *ALONE figure, Troop *ALONE troop, int count,
                  SwoopPose *ALONE poses)
{
  pose_copies (motion, figure, troop, NULL, 0, count, poses);
}

static APART void
pose_riders (Posing *posing, Figure *ALONE figure, Troop *ALONE troop, int count, SwoopPose *ALONE poses)
{
  double from = troop->span < 0 ? troop->time : posing->player->step_from;
  Ride ride;

  for (figure->copy = 0; figure->copy < count; figure->copy = ride.end)
    {
      find_ride (posing, figure, from, troop->time, &ride);
      pose_copies (posing->motion, figure, troop, &ride, figure->copy, ride.end < count ? ride.end : count,
                   poses);
    }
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
    directions[i] =
        placement != NULL ? wrap_facing (side * directions[i] + turn) : wrap_angle (directions[i]);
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
          Spot turn = find_within (bytes, &direction, distance),
               place = find_within (bytes, &position, distance);

          evaluate (bytes, &direction, turn, 1, value + 2);
          evaluate (bytes, &position, place, 2, value);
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
    unplace_point (placement, first[0], first[1], &x, &y);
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

/* The events of a copy whose time is cut into stretches, by holds, calls and a stop */

static int
meets_search (const Search *search, const Stretch *stretch)
{
  return stretch->earliest <= stretch->close && stretch->earliest <= search->late &&
         stretch->close >= search->early;
}

static void
search_body (Search *search, const Actor *body, const Rules *rules, const Stretch *stretch, SwoopEvent event)
{
  Timer timer = own_timer (body);

  do
    if (timer.events.count > 0)
      search_timer (search, &timer, stretch, &event);
  while (READ_ENTRY (search->motion->bytes, rules->timers, event.timer++, timer));
}

static void
search_end (Search *search, int move, double time, const Stretch *stretch, SwoopEvent event)
{
  event.time = fmax (time, stretch->earliest);
  event.move = move;
  event.ended = 1;
  event.cue = -1;
  if (time <= stretch->open || time > stretch->close || !comes_before (&search->cursor, &event, search->way))
    return;
  if (search->found != NULL)
    offer (search, &event);
  else
    search->total += event.time <= search->stop;
}

static void
search_own_stretch (Search *search, const Figure *figure, const Stretch *stretch, const SwoopEvent *event)
{
  Walk walk;

  if (!meets_search (search, stretch))
    return;
  search_body (search, &figure->own, &figure->detail.rules, stretch, *event);
  if (search->player == NULL || figure->detail.moves.count == 0 ||
      !begin_walk (search->motion, figure, 0, stretch->start, &walk))
    return;
  while (!walk.move.body.repeats && walk.start <= search->late)
    {
      search_end (search, walk.index, walk.start + body_length (&walk.move.body), stretch, *event);
      if (!has_successor (&walk.move))
        return;
      walk_on (search->motion, figure, &walk);
    }
}

/* What the copy plays by itself, through `close`. */
static void
search_own_body (Search *search, const Figure *figure, double close, SwoopEvent event)
{
  Stretch stretch = whole_stretch (figure->record.start);
  Hold hold;

  event.began = figure->record.start;
  for (int i = 0; READ_ENTRY (search->motion->bytes, figure->detail.holds, i, hold); i++)
    {
      stretch.close = fmin (hold.time + BREAK_SLACK, close);
      search_own_stretch (search, figure, &stretch, &event);
      stretch.start += hold.duration;
      stretch.earliest = hold.time + fmax (hold.duration, 0);
      /* A firing at the place where the clock stood has fired already, and one at the far end of a skip has
       * not. */
      stretch.open = stretch.earliest + fmax (BREAK_SLACK + fmin (hold.duration, 0), -BREAK_SLACK);
    }
  stretch.close = close;
  search_own_stretch (search, figure, &stretch, &event);
}

/* The earliest time in a called stretch that could give an event worth keeping. Each lap of a circle has
 * some. */
static double
find_useful_start (const Search *search, const Walk *walk, double close)
{
  if (search->way > 0)
    return search->early;
  return fmax (search->early, fmin (search->late, close) - (search->capacity + 2.0) * walk->lap);
}

static int
is_past_use (const Search *search, double time)
{
  if (search->found == NULL)
    return time > search->late || search->total > SWOOP_MAX_STEP_EVENTS;
  return time > search->late ||
         (search->way > 0 && search->count == search->capacity && time > search->found[0].time);
}

/* The called move and those that follow it, through `close`. */
static void
search_call (Search *search, const Figure *figure, const SwoopNote *call, double close, SwoopEvent event)
{
  Stretch stretch = { 0, call->time - BREAK_SLACK, close, call->values[ORDER_EDGE] + BREAK_SLACK };
  double steps = SWOOP_MAX_STEP_EVENTS + (search->capacity + 4.0) * count_most_steps (figure);
  Walk walk;

  if (!meets_search (search, &stretch) ||
      !begin_walk (search->motion, figure, call->move, call->values[CALL_START], &walk))
    return;
  for (; steps > 0 && walk.start <= close && !is_past_use (search, walk.start); steps--)
    {
      Stretch part = stretch;
      double end;

      skip_laps (&walk, find_useful_start (search, &walk, close));
      end = walk.start + body_length (&walk.move.body);
      part.start = walk.start;
      if (has_successor (&walk.move))
        part.close = fmin (close, end + 2 * BREAK_SLACK);
      event.move = walk.index;
      event.began = fmax (walk.start, call->time);
      search_body (search, &walk.move.body, &walk.move.rules, &part, event);
      if (!walk.move.body.repeats)
        search_end (search, walk.index, end, &stretch, event);
      if (!has_successor (&walk.move))
        return;
      walk_on (search->motion, figure, &walk);
    }
}

static double
find_close (const SwoopNote *order, double otherwise)
{
  return order != NULL ? fmin (order->values[ORDER_EDGE], otherwise) : otherwise;
}

static void
search_told_copy (Search *search, const Figure *figure, SwoopEvent event)
{
  const SwoopPlayer *player = search->player;
  double stop = find_close (find_stop (player, figure->actor, figure->copy), HUGE_VAL);
  int index = locate_note (player, NOTE_CALL, figure->actor, figure->copy, -HUGE_VAL);
  const SwoopNote *next = get_note (player, index, NOTE_CALL, figure->actor, figure->copy);

  search_own_body (search, figure, find_close (next, stop), event);
  while (next != NULL)
    {
      const SwoopNote *call = next;

      next = get_note (player, ++index, NOTE_CALL, figure->actor, figure->copy);
      search_call (search, figure, call, find_close (next, stop), event);
    }
}

static void
search_detailed_actor (Search *search, Figure *figure)
{
  const Detail *detail = &figure->detail;
  SwoopEvent event = make_event (0, figure->actor);

  /* A call to an actor that lists no moves gives at least the end of its `main`. */
  int has_orders = search->player != NULL && holds_orders (search->player);
  int is_silent =
      figure->own.events.count == 0 && detail->rules.timers.count == 0 && detail->moves.count == 0;

  if (is_silent && !(has_orders && has_notes (search->player, NOTE_CALL, figure->actor)))
    return;
  for (; pick_copy (search->motion, event.copy, figure); event.copy++)
    if (has_orders)
      search_told_copy (search, figure, event);
    else
      search_own_body (search, figure, HUGE_VAL, event);
}

/* The events of a scene, a group or an actor */

static SwoopEvent
make_marker_event (const SwoopMotion *motion, int index)
{
  SwoopEvent event = make_event (0, SWOOP_NO_ACTOR);
  SwoopMarkerInfo marker;

  swoop_motion_marker_info (motion, index, &marker);
  event.time = marker.time;
  event.cue = index;
  event.serial = index;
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

  if (search->found == NULL)
    {
      SwoopEvent last = cursor_past (search->stop, 1);

      search->total += locate_marker (motion, &last, 1) - first;
      return;
    }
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

static void
search_actors (Search *search, int actors)
{
  const SwoopMotion *motion = search->motion;
  int has_orders = search->player != NULL && holds_orders (search->player);
  Actor owner;

  search->early = search->way > 0 ? search->cursor.time : search->stop;
  search->late = search->way > 0 ? search->stop : search->cursor.time;
  if (actors == SWOOP_ALL_ACTORS)
    search_markers (motion, search);
  for (int i = 0; read_actor (motion, pick_actor (motion, actors, i), &owner); i++)
    {
      int actor = pick_actor (motion, actors, i);
      Figure figure;

      if (!has_orders && read_level (motion, actor) == 0)
        search_plain_actor (search, actor, &owner);
      else if (read_figure (motion, actor, 0, &figure) && (actors >= 0 || !figure.detail.is_template))
        search_detailed_actor (search, &figure);
    }
}

/* Only the events that are kept look up their cues. A marker's has its name already. */
static void
name_event (const SwoopMotion *motion, SwoopEvent *event)
{
  SwoopMoveInfo info;
  Figure figure;
  Move move;
  Cue cue;

  if (event->ended && swoop_motion_move_info (motion, event->actor, event->move, &info) == SWOOP_OK)
    event->name = info.name;
  if (event->ended || !read_actor (motion, event->actor, &move.body))
    return;
  if (event->move >= 0 && read_figure (motion, event->actor, 0, &figure))
    read_move (motion, &figure, event->move, &move);
  READ (motion->bytes, move.body.cues.offset, event->cue, cue);
  event->name = read_string (motion, cue.name);
  event->data = read_string (motion, cue.data);
}

/* `player` may be NULL. */
static int
list_events (const SwoopMotion *motion, const SwoopPlayer *player, int actors, double from, double to,
             const SwoopEvent *after, SwoopEvent *events, int capacity)
{
  int way = to < from ? -1 : 1;
  SwoopEvent cursor = after ? *after : cursor_past (from - way * BREAK_SLACK, way);
  Search search = { motion, player,   cursor, events, to + way * BREAK_SLACK, 0, 0, 0, way,
                    0,      capacity, NULL,   NULL };

  if (capacity <= 0 || isnan (cursor.time) || isnan (to))
    return 0;
  search_actors (&search, actors);
  sort_found (&search);
  for (int i = 0; i < search.count; i++)
    name_event (motion, &events[i]);
  return search.count;
}

static double
count_events (const SwoopMotion *motion, const SwoopPlayer *player, int actors, double from, double to)
{
  SwoopEvent cursor = cursor_past (fmin (from, to) - BREAK_SLACK, 1);
  Search search = {
    motion, player, cursor, NULL, fmax (from, to) + BREAK_SLACK, 0, 0, 0, 1, 0, 0, NULL, NULL
  };

  if (isnan (from) || isnan (to))
    return 0;
  search_actors (&search, actors);
  return search.total;
}

int
swoop_motion_list_events (const SwoopMotion *motion, int actor, double from, double to,
                          const SwoopEvent *after, SwoopEvent *events, int capacity)
{
  return list_events (motion, NULL, actor, from, to, after, events, capacity);
}

double
swoop_motion_count_events (const SwoopMotion *motion, int actor, double from, double to)
{
  return count_events (motion, NULL, actor, from, to);
}

/* Adding notes, undoing them, and dropping those that nothing depends on */

static int
is_same_subject (const SwoopNote *a, const SwoopNote *b)
{
  return a->kind == b->kind && a->actor == b->actor && a->copy == b->copy;
}

/* The earliest time at which anything may still read an actor of that level. */
static double
find_oldest_read (const SwoopPlayer *player, int level)
{
  const SwoopMotion *motion = player->motion;
  double horizon = fmin (player->latest - player->window, fmin (player->time, player->step_from));

  return make_sane (horizon - motion->longest_reach - motion->longest_delay * (motion->top_level - level) -
                    4 * BREAK_SLACK);
}

/* What a later pose reads from before that time, such as a lock, the pose at that time reads too. */
static void
mark_needed_notes (SwoopPlayer *player)
{
  const SwoopMotion *motion = player->motion;
  SwoopScratch scratch[OWN_SCRATCH];
  Posing posing = begin_posing (motion, player, scratch, OWN_SCRATCH);
  Figure figure;

  posing.marking = 1;
  for (int actor = 0; motion->detail_size > 0 && read_figure (motion, actor, 0, &figure); actor++)
    for (int copy = 0; figure.detail.level > 0 && pick_copy (motion, copy, &figure); copy++)
      sight (&posing, &figure, find_oldest_read (player, (int) figure.detail.level));
}

static void
drop_old_notes (SwoopPlayer *player)
{
  SwoopNote *notes = player->notes;
  double oldest = find_oldest_read (player, 0);
  int kept = 0;

  for (int i = 0; i < player->note_count; i++)
    {
      /* A key that goes with an actor reads it at time 0, however late it plays. */
      int is_early =
          i == 0 || !is_same_subject (&notes[i - 1], &notes[i]) || notes[i - 1].time <= BREAK_SLACK;
      int is_late = i + 1 == player->note_count || !is_same_subject (&notes[i], &notes[i + 1]) ||
                    notes[i + 1].time >= oldest;

      /* By then a removed particle, and all that it could have fired, would have died. */
      if (notes[i].kind == NOTE_CLEARING || notes[i].kind == NOTE_REMOVAL)
        notes[i].needed = notes[i].time >= oldest;
      else
        notes[i].needed = is_early || is_late;
    }
  mark_needed_notes (player);
  for (int i = 0; i < player->note_count; i++)
    if (notes[i].needed)
      notes[kept++] = notes[i];
  player->note_count = kept;
}

static int
make_room (SwoopPlayer *player, int count)
{
  if (player->note_count > 0 && player->note_capacity - player->note_count < count)
    drop_old_notes (player);
  return player->note_capacity - player->note_count >= count;
}

/* There must be room. */
static SwoopNote *
add_note (SwoopPlayer *player, int kind, int actor, int copy, double time)
{
  int index = locate_note (player, kind, actor, copy, time);
  SwoopNote *note = &player->notes[index];

  if (player->note_count == 0)
    player->told_since = player->latest = player->time;
  memmove (note + 1, note, (size_t) (player->note_count - index) * sizeof *note);
  player->note_count++;
  memset (note, 0, sizeof *note);
  note->kind = kind;
  note->actor = actor;
  note->copy = copy;
  note->time = time;
  note->stamp = player->time;
  return note;
}

static void
remove_notes (SwoopPlayer *player, int first, int end)
{
  memmove (&player->notes[first], &player->notes[end],
           (size_t) (player->note_count - end) * sizeof (SwoopNote));
  player->note_count -= end - first;
}

/* Before the first note there is nothing to remember. */
static int
can_go_to (const SwoopPlayer *player, double time)
{
  double reached = time + BREAK_SLACK;

  return player->note_count == 0 || time >= player->time || reached >= player->latest - player->window ||
         reached < player->told_since;
}

/* Undoes what the game said after the player's time. A line that was under way then is cut short, not
 * removed. */
static void
undo_later_notes (SwoopPlayer *player)
{
  SwoopNote *notes = player->notes;
  double now = player->time;
  int kept = 0;

  for (int i = 0; i < player->note_count; i++)
    {
      SwoopNote note = notes[i];

      if (note.stamp > now + BREAK_SLACK)
        {
          const SwoopNote *before =
              kept > 0 && is_same_subject (&notes[kept - 1], &note) ? &notes[kept - 1] : NULL;
          Point cut;

          if (note.kind != NOTE_POSITION || before == NULL || before->time + BREAK_SLACK >= now ||
              note.time < now)
            continue;
          cut = join_positions (before, &note, now);
          note.values[0] = cut.x;
          note.values[1] = cut.y;
          note.time = note.stamp = now;
        }
      notes[kept++] = note;
    }
  player->note_count = kept;
}

/* The player has gone forwards, to where the positions that waited for that belong. */
static void
settle_positions (SwoopPlayer *player)
{
  int index = locate_note (player, NOTE_POSITION, 0, 0, -HUGE_VAL);

  while (index < player->note_count)
    {
      int actor = player->notes[index].actor;
      SwoopNote *note, *before;

      index = locate_note (player, NOTE_POSITION, actor, 1, -HUGE_VAL);
      note = &player->notes[index - 1];
      before = get_note (player, index - 2, NOTE_POSITION, actor, 0);
      if (note->time == HUGE_VAL && (before == NULL || before->time < player->time))
        note->time = note->stamp = player->time;
    }
}

SwoopResult
swoop_player_set_memory (SwoopPlayer *player, SwoopNote *notes, int capacity, double window)
{
  if (!(window >= 0) || capacity < 0)
    return SWOOP_BAD_NUMBER;
  player->notes = notes;
  player->note_capacity = notes != NULL ? capacity : 0;
  player->note_count = 0;
  player->window = window;
  player->played = 0;
  return SWOOP_OK;
}

/* A player's poses */

/* NULL if it changes nothing, which saves the work. */
static const SwoopPlacement *
get_placement (const SwoopPlayer *player)
{
  const SwoopPlacement *placement = &player->placement;
  int is_plain = placement->x == 0 && placement->y == 0 && placement->rotation == 0 &&
                 placement_scale (placement) == 1 && !placement->mirror &&
                 placement->anchor == SWOOP_ANCHOR_ORIGIN;

  return is_plain ? NULL : placement;
}

static int
is_plain_actor (const SwoopPlayer *player, int actor)
{
  return read_level (player->motion, actor) == 0 &&
         !(holds_orders (player) &&
           (has_notes (player, NOTE_CALL, actor) || has_notes (player, NOTE_STOP, actor)));
}

/* A game may seek, then advance, and only then draw. */
static int
has_just_sought (const SwoopPlayer *player)
{
  return player->steps < 2;
}

static SwoopResult
get_present_plain_pose (const SwoopPlayer *player, int actor, int copy, SwoopPose *pose)
{
  SwoopResult result =
      swoop_motion_copy_pose (player->motion, actor, copy, player->time, get_placement (player), pose);

  if (result == SWOOP_OK)
    pose->jumped = has_just_sought (player) ||
                   has_own_jump (player->motion, actor, copy, player->step_from, player->time);
  return result;
}

static void
get_present_pose (Posing *posing, const Figure *figure, SwoopPose *pose)
{
  const SwoopPlayer *player = posing->player;
  Sighting now;
  State state;

  posing->reads = 0;
  pose_figure (posing, figure, player->time, WANT_POSE, &state);
  now = make_sighting (player->time, &state);
  write_state (posing->motion, figure, get_placement (player), &state, pose);
  pose->jumped = has_just_sought (player) || has_jumped (posing, figure, player->step_from, &now);
}

static Posing
begin_present_posing (const SwoopPlayer *player, SwoopScratch *scratch, int scratch_count)
{
  Posing posing = begin_posing (player->motion, player, scratch, scratch_count);

  posing.present = player->time;
  return posing;
}

static APART SwoopResult
get_present_detailed_pose (const SwoopPlayer *player, int actor, int copy, SwoopPose *pose)
{
  SwoopScratch scratch[OWN_SCRATCH];
  Posing posing = begin_present_posing (player, scratch, OWN_SCRATCH);
  Figure figure;

  if (!read_figure (player->motion, actor, copy, &figure))
    return fail_pose (pose);
  get_present_pose (&posing, &figure, pose);
  return posing.tangled ? SWOOP_TOO_TANGLED : SWOOP_OK;
}

SwoopResult
swoop_player_pose (const SwoopPlayer *player, int actor, int copy, SwoopPose *pose)
{
  if (is_plain_actor (player, actor))
    return get_present_plain_pose (player, actor, copy, pose);
  return get_present_detailed_pose (player, actor, copy, pose);
}

SwoopResult
swoop_player_pose_at (const SwoopPlayer *player, int actor, int copy, double time, SwoopPose *pose)
{
  if (is_plain_actor (player, actor))
    return swoop_motion_copy_pose (player->motion, actor, copy, time, get_placement (player), pose);
  return get_detailed_pose (player->motion, player, actor, copy, time, get_placement (player), pose);
}

/* All of a player's poses at once */

int
swoop_player_count_poses (const SwoopPlayer *player)
{
  const SwoopMotion *motion = player->motion;
  int count = 0;
  Actor actor;

  for (int i = 0; read_actor (motion, pick_actor (motion, player->actor, i), &actor); i++)
    count += (int) actor.copies.count;
  return count;
}

/* A troop rules jumps out only in a step forwards, and for riders only in a short one. */
static int
suits_step (const SwoopPlayer *player, int rides)
{
  double span = player->time - player->step_from;

  if (!is_sane (player->time))
    return 0;
  return has_just_sought (player) || (span >= 0 && (span <= SHORT_STEP || !rides));
}

static int
has_orders (const SwoopPlayer *player, int actor, int copy)
{
  return find_first_note (player, NOTE_CALL, actor, copy) != NULL || find_stop (player, actor, copy) != NULL;
}

/* Works out again those that a troop could not give. */
static void
mend_poses (Posing *posing, Figure *figure, int count, SwoopPose *poses)
{
  int may_have_orders = holds_orders (posing->player);

  for (int copy = 0; copy < count; copy++)
    if (poses[copy].jumped == UNSURE || (may_have_orders && has_orders (posing->player, figure->actor, copy)))
      {
        pick_copy (posing->motion, copy, figure);
        get_present_pose (posing, figure, &poses[copy]);
      }
}

static void
get_troop_poses (Posing *posing, Figure *figure, int count, SwoopPose *poses)
{
  const SwoopPlayer *player = posing->player;
  const SwoopPlacement *placement = get_placement (player);
  double span = has_just_sought (player) ? -HUGE_VAL : player->time - player->step_from + STEP_MARGIN;
  Placing placing;
  Troop troop;

  if (placement != NULL)
    placing = begin_placing (placement, figure->own.first_x, figure->own.first_y);
  begin_troop (&figure->own, player->time, span, placement != NULL ? &placing : NULL, &troop);
  set_cursors (posing->motion->bytes, &figure->own, 0, &troop);
  if (figure->detail.rules.parent.link.actor != 0)
    pose_riders (posing, figure, &troop, count, poses);
  else
    pose_free_copies (posing->motion, figure, &troop, count, poses);
  if (troop.has_unsure || holds_orders (player))
    mend_poses (posing, figure, count, poses);
}

/* A troop saves a plain actor nothing if it has one copy, or if each has curves of its own. */
static int
has_like_copies (const SwoopMotion *motion, const Actor *actor)
{
  Copy first, second;

  return read_copy (motion, actor, 1, &second) && read_copy (motion, actor, 0, &first) &&
         is_same_list (motion->bytes, read_curve_list (motion->bytes, first.curves), second.curves);
}

/* The first `count` copies of an actor, whose record is `own`. */
static void
get_actor_poses (Posing *posing, int actor, const Actor *own, int count, SwoopPose *poses)
{
  Figure figure;

  if (is_plain_actor (posing->player, actor) &&
      (!has_like_copies (posing->motion, own) || !suits_step (posing->player, 0)))
    for (int copy = 0; copy < count; copy++)
      get_present_plain_pose (posing->player, actor, copy, &poses[copy]);
  else if (!read_figure (posing->motion, actor, 0, &figure))
    return;
  else if (is_troop (&figure.detail) &&
           suits_step (posing->player, figure.detail.rules.parent.link.actor != 0))
    get_troop_poses (posing, &figure, count, poses);
  else
    for (int copy = 0; copy < count && pick_copy (posing->motion, copy, &figure); copy++)
      get_present_pose (posing, &figure, &poses[copy]);
}

SwoopResult
swoop_player_poses (const SwoopPlayer *player, SwoopPose *poses, int capacity, SwoopScratch *scratch,
                    int scratch_count)
{
  const SwoopMotion *motion = player->motion;
  SwoopScratch own[OWN_SCRATCH];
  Posing posing = scratch != NULL && scratch_count > OWN_SCRATCH
                      ? begin_present_posing (player, scratch, scratch_count)
                      : begin_present_posing (player, own, OWN_SCRATCH);
  int done = 0;
  Actor actor;

  for (int i = 0; read_actor (motion, pick_actor (motion, player->actor, i), &actor); i++)
    {
      int count = (int) actor.copies.count, room = capacity - done;

      if (room > 0)
        get_actor_poses (&posing, pick_actor (motion, player->actor, i), &actor, count < room ? count : room,
                         &poses[done]);
      if (count > room)
        return SWOOP_NO_ROOM;
      done += count;
    }
  return posing.tangled ? SWOOP_TOO_TANGLED : SWOOP_OK;
}

/* The player's clock */

void
swoop_player_init (SwoopPlayer *player, const SwoopMotion *motion, int actor)
{
  Group group;

  memset (player, 0, sizeof *player);
  player->motion = motion;
  player->actor = actor;
  player->speed = 1;
  if (read_group (motion, decode_group (actor), &group))
    player->time = player->step_from = group.start;
}

static void
go_to (SwoopPlayer *player, double time)
{
  int goes_forwards = time > player->time;

  player->time = time;
  player->latest = fmax (player->latest, time);
  if (goes_forwards)
    settle_positions (player);
}

SwoopResult
swoop_player_seek (SwoopPlayer *player, double time)
{
  if (!is_sane (time))
    return SWOOP_BAD_NUMBER;
  if (!can_go_to (player, time))
    return SWOOP_TOO_FAR_BACK;
  go_to (player, time);
  undo_later_notes (player);
  player->step_from = time;
  player->moved = 0;
  player->steps = 0;
  return SWOOP_OK;
}

static void
position_event (const SwoopPlayer *player, SwoopEvent *event)
{
  SwoopPose pose;

  /* A marker has no pose, and so is at 0. */
  swoop_player_pose_at (player, event->actor, event->copy, event->time, &pose);
  event->x = pose.x;
  event->y = pose.y;
  event->z = pose.z;
}

int
swoop_player_list_events (const SwoopPlayer *player, int actor, double from, double to,
                          const SwoopEvent *after, SwoopEvent *events, int capacity)
{
  int count = list_events (player->motion, player, actor, from, to, after, events, capacity);

  for (int i = 0; i < count; i++)
    position_event (player, &events[i]);
  return count;
}

static SwoopResult
deliver_events (SwoopPlayer *player, double from, double to, SwoopEvent cursor, SwoopEventFunc func,
                void *user_data)
{
  const SwoopMotion *motion = player->motion;
  int actor = player->actor, count = EVENT_BATCH;
  SwoopEvent batch[EVENT_BATCH];

  for (int first = 1; count == EVENT_BATCH; first = 0)
    {
      count = swoop_player_list_events (player, actor, from, to, &cursor, batch, EVENT_BATCH);
      if (first && count == EVENT_BATCH &&
          count_events (motion, player, actor, from, to) > SWOOP_MAX_STEP_EVENTS)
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
swoop_player_advance (SwoopPlayer *player, double seconds, SwoopEventFunc func, void *user_data)
{
  double from = player->time, to = from + seconds * player->speed;
  int way = to < from ? -1 : 1;
  /* The step that came here has delivered the events that are here. */
  SwoopEvent cursor = cursor_past (from + (player->moved ? way : -way) * BREAK_SLACK, way);
  SwoopResult result = SWOOP_OK;

  player->step_from = from;
  if (player->steps < 2)
    player->steps++;
  if (!is_sane (to) || to == from)
    return SWOOP_OK;
  if (!can_go_to (player, to))
    return SWOOP_TOO_FAR_BACK;
  go_to (player, to);
  player->moved = player->played = 1;
  if (func != NULL)
    result = deliver_events (player, from, to, cursor, func, user_data);
  /* Only now, so that the events of a called move come back as they went. */
  if (way < 0)
    undo_later_notes (player);
  return result;
}

/* A game gives a live actor's position */

/* A position for a time already played comes this long after it. */
#define JUST_AFTER 1e-8

/* Keeps the time up to now as it was played, then replaces all from `time` on. There must be room for two
 * notes. */
static void
add_position (SwoopPlayer *player, int actor, double time, double x, double y)
{
  double now = player->time;
  Point here;
  int keeps_past = (player->played || time == HUGE_VAL) && find_live_point (player, actor, now, 0, &here);
  int first = locate_note (player, NOTE_POSITION, actor, 0, time - BREAK_SLACK);
  const SwoopNote *last;
  SwoopNote *note;

  remove_notes (player, first, locate_note (player, NOTE_POSITION, actor, 1, -HUGE_VAL));
  last = get_note (player, first - 1, NOTE_POSITION, actor, 0);
  if (keeps_past && last != NULL && last->time + BREAK_SLACK < now)
    {
      note = add_note (player, NOTE_POSITION, actor, 0, now);
      note->values[0] = here.x;
      note->values[1] = here.y;
    }
  note = add_note (player, NOTE_POSITION, actor, 0, time);
  note->values[0] = x;
  note->values[1] = y;
}

static SwoopResult
tell_position (SwoopPlayer *player, int actor, double time, double x, double y)
{
  Figure figure;

  if (!read_figure (player->motion, actor, 0, &figure))
    return SWOOP_NO_SUCH_ITEM;
  if (!figure.detail.live)
    return SWOOP_NOT_LIVE;
  /* The player of one actor is placed by that actor's first point. */
  read_actor (player->motion, player->actor, &figure.own);
  unplace_point (&player->placement, figure.own.first_x, figure.own.first_y, &x, &y);
  if (!is_sane (x) || !is_sane (y))
    return SWOOP_BAD_NUMBER;
  if (!make_room (player, 2))
    return SWOOP_NO_ROOM;
  add_position (player, actor, player->played ? fmax (time, player->time + JUST_AFTER) : time, x, y);
  return SWOOP_OK;
}

SwoopResult
swoop_player_set_position (SwoopPlayer *player, int actor, double x, double y)
{
  return tell_position (player, actor, has_notes (player, NOTE_POSITION, actor) ? HUGE_VAL : player->time, x,
                        y);
}

SwoopResult
swoop_player_set_position_at (SwoopPlayer *player, int actor, double time, double x, double y)
{
  return is_sane (time) ? tell_position (player, actor, time, x, y) : SWOOP_BAD_NUMBER;
}

/* A game calls a move, or stops a copy */

/* The time at which a curve is nearest to a point. Of one that repeats, only the repeated part counts. */
static double
find_nearest_time (const unsigned char *bytes, const Curve *curve, double x, double y)
{
  const int parts = 4;
  double from = curve->repeat_from < curve->end ? curve->repeat_from : 0, least = HUGE_VAL, nearest = from;

  for (size_t piece = 0; piece < curve->piece_count; piece++)
    {
      double start = read_double (bytes, curve->breaks, piece), low = fmax (from - start, 0), c[8];
      double span = read_double (bytes, curve->breaks, piece + 1) - start - low;

      READ (bytes, curve->coefficients, piece, c);
      c[0] -= x;
      c[1] -= y;
      for (int part = 0; part < parts && span > 0; part++)
        {
          int closing;
          double u = find_closest (c, low + span * part / parts, low + span * (part + 1) / parts);
          double gap = sqrt (measure_gap (c, u, &closing));

          if (gap < least - LEAST_LENGTH)
            {
              least = gap;
              nearest = start + u;
            }
        }
    }
  return nearest;
}

/* How far into a move the copy would be nearest to a point of the stage. */
static double
find_joining_time (Posing *posing, const Figure *figure, const Move *move, Point point)
{
  const unsigned char *bytes = posing->motion->bytes;
  Copy copy = figure->record;
  Frame frame;

  read_copy (posing->motion, &move->body, figure->copy, &copy);
  find_frame (posing, figure, &move->rules.parent, posing->present, &frame);
  point = subtract_points (take_back_point (&frame, point), still_point (copy.x, copy.y));
  for (uint32_t i = 0; i < copy.curves.count; i++)
    {
      Curve curve = read_played_curve (bytes, &move->body, &copy, i);

      if (curve.channel == POSITION)
        return find_nearest_time (bytes, &curve, copy.mirrored ? -point.x : point.x, point.y);
    }
  return 0;
}

/* Puts the game's position and velocity in place of the pose's. Returns 0 if they are not numbers. */
static int
take_game_motion (const SwoopPlayer *player, const Figure *figure, const SwoopCall *how, Channels *sum)
{
  Point point = { how->x, how->y, how->velocity_x, how->velocity_y };

  unplace_point (&player->placement, figure->own.first_x, figure->own.first_y, &point.x, &point.y);
  unplace_vector (&player->placement, &point.vx, &point.vy);
  set_point (sum, point);
  if (sum->faces &&
      find_direction (still_point (point.vx, point.vy), &sum->value[FACING], &sum->slope[FACING]))
    sum->value[FACING] += nose_offset (sum);
  return is_sane (point.x) && is_sane (point.y) && is_sane (point.vx) && is_sane (point.vy);
}

static SwoopResult
plan_call (const SwoopPlayer *player, const Figure *figure, const Move *move, const SwoopCall *how,
           Entry *entry)
{
  SwoopScratch scratch[OWN_SCRATCH];
  Posing posing = begin_present_posing (player, scratch, OWN_SCRATCH);
  double now = player->time, blend = how->blend == 0 ? move->blend : fmax (how->blend, 0);
  Playing playing = { figure, &move->body, &move->rules, entry, { now, now, 1 } };
  State old;

  *entry = enter_at (now, 1);
  pose_figure (&posing, figure, now, WANT_RATES, &old);
  if (how->from_game && !take_game_motion (player, figure, how, &old.sum))
    return SWOOP_BAD_NUMBER;
  if (move->keeps_facing)
    entry->facing = old.course;
  if (how->nearest)
    entry->start -= find_joining_time (&posing, figure, move, get_point (&old.sum));
  blend = limit_blend (move, blend, body_length (&move->body) - body_time (&playing));
  join_move (&posing, &playing, &old, move->from_here && !how->nearest, blend, entry);
  return posing.tangled ? SWOOP_TOO_TANGLED : SWOOP_OK;
}

/* The events at the player's time have been delivered only if it has moved. There must be room. */
static SwoopNote *
add_order (SwoopPlayer *player, int kind, int actor, int copy)
{
  SwoopNote *order = add_note (player, kind, actor, copy, player->time);

  order->values[ORDER_EDGE] = player->time + (player->moved ? BREAK_SLACK : -2 * BREAK_SLACK);
  return order;
}

/* A second call at one time takes the place of the first. */
static SwoopResult
keep_call (SwoopPlayer *player, const Figure *figure, int move, const Entry *entry)
{
  int index = locate_note (player, NOTE_CALL, figure->actor, figure->copy, player->time - BREAK_SLACK);
  SwoopNote *call = get_note (player, index, NOTE_CALL, figure->actor, figure->copy);

  if (call == NULL || call->time > player->time + BREAK_SLACK)
    {
      if (!make_room (player, 1))
        return SWOOP_NO_ROOM;
      call = add_order (player, NOTE_CALL, figure->actor, figure->copy);
    }
  call->move = move;
  call->values[CALL_START] = entry->start;
  call->values[CALL_BLEND] = entry->blend;
  call->values[CALL_FACING] = entry->facing;
  memcpy (&call->values[CALL_SHIFT], entry->shift, sizeof entry->shift);
  memcpy (&call->values[CALL_GAP], entry->gap, sizeof entry->gap);
  memcpy (&call->values[CALL_GAP_RATE], entry->gap_rate, sizeof entry->gap_rate);
  return SWOOP_OK;
}

SwoopResult
swoop_player_call (SwoopPlayer *player, int actor, int copy, const char *move, const SwoopCall *how)
{
  static const SwoopCall as_drawn = { 0, 0, 0, 0, 0, 0, 0 };
  int index = swoop_motion_find_move (player->motion, actor, move);
  SwoopResult result;
  Figure figure;
  Entry entry;
  Move record;

  if (how == NULL)
    how = &as_drawn;
  if (!read_figure (player->motion, actor, copy, &figure))
    return SWOOP_NO_SUCH_ITEM;
  if (!read_move (player->motion, &figure, index, &record))
    return SWOOP_NO_SUCH_MOVE;
  if (!is_length (how->blend) && how->blend != SWOOP_NO_BLEND)
    return SWOOP_BAD_NUMBER;
  result = plan_call (player, &figure, &record, how, &entry);
  return result == SWOOP_OK ? keep_call (player, &figure, index, &entry) : result;
}

SwoopResult
swoop_player_stop (SwoopPlayer *player, int actor, int copy)
{
  Figure figure;

  if (!read_figure (player->motion, actor, copy, &figure))
    return SWOOP_NO_SUCH_ITEM;
  if (find_first_note (player, NOTE_STOP, actor, copy) != NULL)
    return SWOOP_OK;
  if (!make_room (player, 1))
    return SWOOP_NO_ROOM;
  add_order (player, NOTE_STOP, actor, copy);
  return SWOOP_OK;
}

/* Particles' ids and jitter. Every product is under 2^53, so a language with only doubles gets the same. */

#define FIRST_PRIME 67108859
#define SECOND_PRIME 67108837
#define ID_SPLIT 67108864

/* How many numbers a particle may roll, and how many particles roll at once. */
#define MAX_ROLLS 5
#define DICE_BLOCK 32

/* Stands for a volley, by the numbers that were stirred into it. */
typedef struct
{
  uint64_t first, second;
} Lineage;

static const Lineage no_lineage = { 31415926, 27182818 };

static HOT uint64_t
square_lane (uint64_t lane, uint64_t prime)
{
  return (lane * lane + 12345) % prime;
}

static HOT uint64_t
stir_lane (uint64_t lane, uint64_t number, uint64_t prime)
{
  return square_lane ((lane + number) % prime, prime);
}

static HOT Lineage
stir (Lineage lineage, long long number)
{
  lineage.first = stir_lane (lineage.first, (uint64_t) number, FIRST_PRIME);
  lineage.second = stir_lane (lineage.second, (uint64_t) number, SECOND_PRIME);
  return lineage;
}

/* The actor's index comes last and only here, so that adding an actor to a scene changes no jitter. */
static HOT long long
find_first_id (Lineage volley, int actor)
{
  volley = stir (volley, actor);
  return (long long) volley.first * ID_SPLIT + (long long) volley.second;
}

/* The first `roll_count` numbers, from -1 to 1, of `count` particles from number `first`. Each roll waits for
 * the one before, so the particles take turns. */
static void
roll_dice (Lineage volley, uint32_t seed, int first, int count, int roll_count, double rolls[][MAX_ROLLS])
{
  uint64_t start = stir_lane (volley.first, seed, FIRST_PRIME), dice[DICE_BLOCK];

  for (int i = 0; i < count; i++)
    dice[i] = stir_lane (start, (uint64_t) first + (uint64_t) i, FIRST_PRIME);
  for (int roll = 0; roll < roll_count; roll++)
    for (int i = 0; i < count; i++)
      {
        dice[i] = square_lane (dice[i], FIRST_PRIME);
        rolls[i][roll] = (double) (int64_t) dice[i] / FIRST_PRIME * 2 - 1;
      }
}

/* Where particles that left together are at a time */

/* The most particles that are worked on at once. */
#define FLIGHT_BLOCK 256

/* An emitter, with what all its volleys have in common. */
typedef struct
{
  uint32_t list; /* the offset of the emitters that it is among, or 0 if this is unused */
  Emitter emitter;
  Figure model; /* copy 0 of its template */
  double span;  /* from a birth until the last that comes of it has died */
  double first_angle, step;
  /* Of whole numbers of steps. The turns are from 0 to 360. */
  double cosines[FLIGHT_BLOCK], sines[FLIGHT_BLOCK], turns[FLIGHT_BLOCK];
  double sampled; /* the template's time in `state` */
  State state;
} Pattern;

/* Neighbours in a volley, which share a sample of their template. It is in the space of the template's
 * parent. */
typedef struct
{
  Pattern *pattern;
  long long id; /* of the first */
  int count;
  double born, life, rate, size;
  double x, y, z, direction; /* the direction is the first's */
  double hand;               /* -1 if the pattern is reflected, or else 1 */
} Flight;

/* Where a volley leaves from, and which way is forwards. */
typedef struct
{
  double x, y, z, direction, hand;
} Muzzle;

/* The first of a flight is at `middle` + `arm`, and the others are at the ends of that arm as it turns. */
typedef struct
{
  double middle[2], arm[2];
  double rotation, hand; /* the rotation is the first's, wrapped */
} Fan;

/* What a flight's particles have in common on the stage. */
typedef struct
{
  double z, scale_x, scale_y, opacity;
  int visible;
} Shared;

static HOT int
has_jitter (const Emitter *emitter)
{
  return emitter->jitter_angle != 0 || emitter->jitter_speed != 0 || emitter->jitter_position != 0 ||
         emitter->jitter_scale != 0;
}

static void
plan_fan (Pattern *pattern)
{
  const Emitter *emitter = &pattern->emitter;
  int is_ring = fabs (emitter->arc) == 360, is_fan = !is_ring && emitter->count > 1;
  double cosine, sine;

  pattern->first_angle = emitter->angle - (is_fan ? emitter->arc / 2 : 0);
  pattern->step = emitter->arc / (emitter->count - (uint32_t) is_fan);
  cosine = cos (pattern->step * RADIANS_PER_DEGREE);
  sine = sin (pattern->step * RADIANS_PER_DEGREE);
  pattern->cosines[0] = 1;
  pattern->sines[0] = pattern->turns[0] = 0;
  for (uint32_t i = 1; i < emitter->count && i < FLIGHT_BLOCK; i++)
    {
      pattern->cosines[i] = pattern->cosines[i - 1] * cosine - pattern->sines[i - 1] * sine;
      pattern->sines[i] = pattern->sines[i - 1] * cosine + pattern->cosines[i - 1] * sine;
      pattern->turns[i] = i * pattern->step - 360 * floor (i * pattern->step / 360);
    }
}

static HOT int
is_pattern_of (const Pattern *pattern, List emitters, int cue)
{
  return pattern->list == emitters.offset && pattern->list != 0 && pattern->emitter.cue == (uint32_t) cue;
}

/* Makes `pattern` that of a cue. Returns 0 if the cue emits nothing. */
static int
read_pattern (const SwoopMotion *motion, List emitters, int cue, Pattern *pattern)
{
  Emitter emitter;

  if (!find_emitter (motion->bytes, emitters, cue, &emitter) ||
      !read_figure (motion, (int) emitter.template_index, 0, &pattern->model))
    return 0;
  pattern->list = emitters.offset;
  pattern->emitter = emitter;
  pattern->span = emitter.reach - (emitter.volleys - 1) * emitter.interval;
  pattern->sampled = -1;
  plan_fan (pattern);
  return 1;
}

static HOT double
find_life (const Pattern *pattern, double rate)
{
  return pattern->emitter.life != 0 ? pattern->emitter.life : body_length (&pattern->model.own) / rate;
}

/* `time` is on the template's own clock, from 0. */
static HOT const State *
sample_template (const SwoopMotion *motion, Pattern *pattern, double time)
{
  const Figure *model = &pattern->model;

  if (time != pattern->sampled)
    {
      Entry entry = enter_at (model->record.start, 0);
      Playing playing = { model, &model->own, &model->detail.rules, &entry, { 0, entry.start + time, 1 } };

      sample_body (motion, &playing, WANT_PICTURE, &pattern->state);
      read_tint (motion, &playing, pattern->state.tint);
      pattern->sampled = time;
    }
  return &pattern->state;
}

/* The frame of the space that a template's particles live in. Returns 0 for the stage's. */
static int
find_particle_space (Posing *posing, const Figure *model, double time, Frame *frame)
{
  const Parent *parent = &model->detail.rules.parent;

  if (parent->link.actor == 0)
    return 0;
  posing->reads = 0;
  read_other (posing, model, parent->link, time - parent->delay, frame);
  inherit (parent, frame);
  return 1;
}

/* As a frame, a placement's mirror is a flip from top to bottom and a half turn. */
static Frame
make_placement_frame (const SwoopPlacement *placement, const Actor *emitter)
{
  Frame frame = stage_frame;

  place_points (placement, emitter->first_x, emitter->first_y, &frame.at.x, &frame.at.y, 1);
  frame.angle = placement->rotation + (placement->mirror ? 180 : 0);
  frame.cosine = cos (frame.angle * RADIANS_PER_DEGREE);
  frame.sine = sin (frame.angle * RADIANS_PER_DEGREE);
  frame.scale_x = placement_scale (placement);
  frame.scale_y = placement->mirror ? -frame.scale_x : frame.scale_x;
  return frame;
}

static void
carry_particles (const Frame *frame, int count, double *x, double *y, double *rotations, Shared *shared)
{
  double hand = frame->scale_x * frame->scale_y < 0 ? -1 : 1;

  for (int i = 0; i < count; i++)
    {
      double across = x[i] * frame->scale_x, down = y[i] * frame->scale_y;

      x[i] = make_sane (frame->at.x + across * frame->cosine - down * frame->sine);
      y[i] = make_sane (frame->at.y + across * frame->sine + down * frame->cosine);
      rotations[i] = wrap_angle (frame->angle + hand * rotations[i]);
    }
  shared->z += frame->z;
  shared->scale_x = make_sane (shared->scale_x * frame->scale_x);
  shared->scale_y = make_sane (shared->scale_y * frame->scale_y);
  shared->opacity *= frame->opacity;
  shared->visible &= frame->visible;
}

/* The cosine and the sine, to 1e-13, by Taylor's series about the nearest half turn. It has no branch that a
 * processor could guess wrongly. */
static HOT void
find_heading (double degrees, double heading[2])
{
  static const double terms[][2] = {
    { -1 / 6402373705728000.0, -1 / 121645100408832000.0 },
    { 1 / 20922789888000.0, 1 / 355687428096000.0 },
    { -1 / 87178291200.0, -1 / 1307674368000.0 },
    { 1 / 479001600.0, 1 / 6227020800.0 },
    { -1 / 3628800.0, -1 / 39916800.0 },
    { 1 / 40320.0, 1 / 362880.0 },
    { -1 / 720.0, -1 / 5040.0 },
    { 1 / 24.0, 1 / 120.0 },
    { -1 / 2.0, -1 / 6.0 },
    { 1, 1 },
  };
  double near = RARELY (!(fabs (degrees) < 1e9)) ? fmod (degrees, 360) : degrees;
  int halves = (int) (near * (1 / 180.0) + copysign (0.5, near));
  double angle = (near - 180.0 * halves) * RADIANS_PER_DEGREE, sign = 1 - 2 * (halves & 1);
  double square = angle * angle, fourth = square * square, eighth = fourth * fourth;

  for (int i = 0; i < 2; i++)
    {
      double high = (terms[0][i] * square + terms[1][i]) * eighth +
                    ((terms[2][i] * square + terms[3][i]) * fourth + (terms[4][i] * square + terms[5][i]));

      heading[i] = high * eighth +
                   ((terms[6][i] * square + terms[7][i]) * fourth + (terms[8][i] * square + terms[9][i]));
    }
  heading[0] *= sign;
  heading[1] *= sign * angle;
}

/* `point` and `angle` are the template's at that age, and the muzzle points the way of the first particle. */
static HOT Fan
open_fan (const Pattern *pattern, Muzzle muzzle, double age, const double point[2], double angle)
{
  const Emitter *emitter = &pattern->emitter;
  double along = point[0] - pattern->model.own.first_x + emitter->radius;
  double aside = (point[1] - pattern->model.own.first_y) * muzzle.hand;
  double fall = age * age / 2, heading[2];
  Fan fan;

  find_heading (muzzle.direction, heading);
  fan.middle[0] = muzzle.x + emitter->gravity_x * fall;
  fan.middle[1] = muzzle.y + emitter->gravity_y * fall;
  fan.arm[0] = along * heading[0] - aside * heading[1];
  fan.arm[1] = along * heading[1] + aside * heading[0];
  fan.rotation = wrap_angle (muzzle.direction + muzzle.hand * angle);
  fan.hand = muzzle.hand;
  return fan;
}

static HOT void
spread_fan (const Pattern *pattern, Fan fan, int count, double *x, double *y, double *rotations)
{
  double side_x = -fan.arm[1] * fan.hand, side_y = fan.arm[0] * fan.hand;
  double room = 180 + fan.hand * (1e-9 - fan.rotation); /* the greatest turn that needs no wrapping */
  size_t i = 0;

#if defined(__GNUC__)
  /* The same as below, two at a time. No compiler does that by itself, because of the comparison. */
  for (; i + 1 < (size_t) count; i += 2)
    {
      typedef int64_t Mask __attribute__ ((vector_size (16)));
      Pair cosine, sine, turn, result, lap = { 360, 360 };

      memcpy (&cosine, pattern->cosines + i, sizeof cosine);
      memcpy (&sine, pattern->sines + i, sizeof sine);
      memcpy (&turn, pattern->turns + i, sizeof turn);
      result = fan.middle[0] + fan.arm[0] * cosine + side_x * sine;
      memcpy (x + i, &result, sizeof result);
      result = fan.middle[1] + fan.arm[1] * cosine + side_y * sine;
      memcpy (y + i, &result, sizeof result);
      result = fan.rotation + fan.hand * (turn - (Pair) ((Mask) (turn > room) & (Mask) lap));
      memcpy (rotations + i, &result, sizeof result);
    }
#endif
  for (; i < (size_t) count; i++)
    {
      double cosine = pattern->cosines[i], sine = pattern->sines[i], turn = pattern->turns[i];

      x[i] = fan.middle[0] + fan.arm[0] * cosine + side_x * sine;
      y[i] = fan.middle[1] + fan.arm[1] * cosine + side_y * sine;
      rotations[i] = fan.rotation + fan.hand * (turn > room ? turn - 360 : turn);
    }
}

/* Puts a flight on the stage, with no placement. Afterwards its pattern's `state` is the template's. */
static Shared
fly (Posing *posing, const Flight *flight, double time, double *x, double *y, double *rotations)
{
  Pattern *pattern = flight->pattern;
  double age = time > flight->born ? time - flight->born : 0;
  const double *value = sample_template (posing->motion, pattern, age * flight->rate)->sum.value;
  Muzzle muzzle = { flight->x, flight->y, flight->z, flight->direction, flight->hand };
  Fan fan = open_fan (pattern, muzzle, age, &value[X], value[FACING] + value[ROTATION]);
  Shared shared = { flight->z + value[Z], value[SCALE_X] * flight->size,
                    value[SCALE_Y] * flight->size * flight->hand, clamp_share (value[OPACITY]), 1 };
  Frame space;

  spread_fan (pattern, fan, flight->count, x, y, rotations);
  if (find_particle_space (posing, &pattern->model, time, &space))
    carry_particles (&space, flight->count, x, y, rotations, &shared);
  return shared;
}

/* `count` of a flight's particles, from number `first`. */
static HOT Flight
take_part (const Flight *flight, int first, int count)
{
  Flight part = *flight;

  part.id += first;
  part.count = count;
  part.direction += flight->hand * flight->pattern->step * first;
  return part;
}

/* Where a copy's curves put it at many times. Taking one curve at a time lets the samples overlap. */

#define COURSE_BLOCK 64

typedef struct
{
  double points[COURSE_BLOCK][2];
  double angles[COURSE_BLOCK]; /* facing and rotation together */
  double scales_x[COURSE_BLOCK], scales_y[COURSE_BLOCK];
} Course;

/* Times, as they fall in the period of the last curve that was sampled. */
typedef struct
{
  const double *times;
  int count;
  double end, repeat_from, wrapped[COURSE_BLOCK];
} Laps;

static void
wrap_times (Curve curve, Laps *laps)
{
  if (curve.end == laps->end && curve.repeat_from == laps->repeat_from)
    return;
  laps->end = curve.end;
  laps->repeat_from = curve.repeat_from;
  for (int i = 0; i < laps->count; i++)
    {
      double at = laps->times[i];
      int wraps = curve.repeat_from < curve.end && at + BREAK_SLACK >= curve.end && at <= MAX_VALUE;

      laps->wrapped[i] = wraps ? wrap_time (&curve, at) : at;
    }
}

static APART Spot
find_rare_spot (const unsigned char *bytes, Curve curve, double at)
{
  return find_spot (bytes, &curve, at);
}

/* Adds a curve's values to those of `sums`, which has `width` numbers for each time. */
static HOT void
add_curve (const unsigned char *bytes, Curve curve, size_t width, Laps *laps, double *ALONE sums)
{
  wrap_times (curve, laps);
  for (int i = 0; i < laps->count; i++, sums += width)
    {
      double value[2];

      if (RARELY (!is_within (&curve, laps->wrapped[i])))
        evaluate (bytes, &curve, find_rare_spot (bytes, curve, laps->times[i]), width, value);
      else
        evaluate (bytes, &curve, find_within (bytes, &curve, laps->wrapped[i]), width, value);
      for (size_t axis = 0; axis < width; axis++)
        sums[axis] += value[axis];
    }
}

/* For the channels that few copies have. */
static void
apply_track (const unsigned char *bytes, Curve curve, const Copy *copy, const Laps *laps, Course *course)
{
  for (int i = 0; i < laps->count; i++)
    {
      double at = laps->times[i], value[2] = { 0, 0 };

      if (curve.channel == WIGGLE)
        at = (at + BREAK_SLACK >= 0 ? at : 0) + copy->phase;
      evaluate (bytes, &curve, find_spot (bytes, &curve, at), curve_width (&curve), value);
      if (curve.channel == SCALE_X)
        course->scales_x[i] *= value[0];
      else if (curve.channel == SCALE_Y)
        course->scales_y[i] *= value[0];
      else
        {
          course->points[i][curve.channel == Y] += value[0];
          course->points[i][1] += value[1];
        }
    }
}

/* As mirror_sprite() does. */
static void
mirror_course (const Copy *copy, int faces, int count, Course *course)
{
  double *flipped = faces ? course->scales_y : course->scales_x;

  for (int i = 0; i < count; i++)
    {
      course->points[i][0] = 2 * copy->x - course->points[i][0];
      course->angles[i] = (faces ? 180 : 0) - course->angles[i];
      flipped[i] = -flipped[i];
    }
}

/* What sample_channels() and place_copy() give. The times count from the copy's start. */
static void
sample_course (const unsigned char *bytes, const Figure *figure, const double *times, int count,
               Course *course)
{
  const Copy *copy = &figure->record;
  int faces = 0;
  Laps laps;

  laps.times = times;
  laps.count = count;
  laps.end = laps.repeat_from = -1;
  for (int i = 0; i < count; i++)
    {
      course->points[i][0] = copy->x;
      course->points[i][1] = copy->y;
      course->angles[i] = 0;
      course->scales_x[i] = course->scales_y[i] = 1;
    }
  for (uint32_t i = 0; i < copy->curves.count; i++)
    {
      Curve curve = read_played_curve (bytes, &figure->own, copy, i);
      uint32_t channel = curve.channel;

      if (channel == POSITION)
        add_curve (bytes, curve, 2, &laps, (double *) course->points);
      else if (channel == FACING || channel == ROTATION)
        add_curve (bytes, curve, 1, &laps, course->angles);
      else if (channel == X || channel == Y || channel == WIGGLE || channel == SCALE_X || channel == SCALE_Y)
        apply_track (bytes, curve, copy, &laps, course);
      faces |= channel == FACING;
    }
  if (copy->mirrored)
    mirror_course (copy, faces, count, course);
}

/* Particles that a game has removed. A note's `actor` and `copy` are the two halves of an id. */

static long long
get_removed_id (const SwoopNote *note)
{
  return (long long) note->actor * ID_SPLIT + note->copy;
}

/* The removal with the lowest id from `id` on, or NULL. */
static HOT const SwoopNote *
find_next_removal (const SwoopPlayer *player, long long id)
{
  int index;

  if (player->note_count == 0)
    return NULL;
  index = locate_note (player, NOTE_REMOVAL, (int) (id / ID_SPLIT), (int) (id % ID_SPLIT), -HUGE_VAL);
  return index < player->note_count && player->notes[index].kind == NOTE_REMOVAL ? &player->notes[index]
                                                                                 : NULL;
}

/* Infinity if it has not been removed. */
static double
find_removal_time (const SwoopPlayer *player, long long id)
{
  const SwoopNote *note = find_next_removal (player, id);

  return note != NULL && get_removed_id (note) == id ? note->time : HUGE_VAL;
}

/* Seen from `time`, all that was born through the result has been cleared. */
static double
find_clearing (const SwoopPlayer *player, double time)
{
  int index = locate_note (player, NOTE_CLEARING, 0, 0, time + BREAK_SLACK);
  const SwoopNote *note = get_note (player, index - 1, NOTE_CLEARING, 0, 0);

  return note != NULL ? note->time + BREAK_SLACK : -HUGE_VAL;
}

SwoopResult
swoop_player_remove_particle (SwoopPlayer *player, long long id)
{
  if (id < 0 || id >= 2LL * ID_SPLIT * ID_SPLIT)
    return SWOOP_NO_SUCH_ITEM;
  if (find_removal_time (player, id) < HUGE_VAL)
    return SWOOP_OK;
  if (!make_room (player, 1))
    return SWOOP_NO_ROOM;
  add_note (player, NOTE_REMOVAL, (int) (id / ID_SPLIT), (int) (id % ID_SPLIT), player->time);
  return SWOOP_OK;
}

SwoopResult
swoop_player_clear_particles (SwoopPlayer *player)
{
  if (find_clearing (player, player->time) >= player->time)
    return SWOOP_OK;
  if (!make_room (player, 1))
    return SWOOP_NO_ROOM;
  add_note (player, NOTE_CLEARING, 0, 0, player->time);
  return SWOOP_OK;
}

/* One request for particles, and where its volleys leave from */

/* How many firings, volleys and particles one request may look at. */
#define MAX_PARTICLE_WORK 20000000

/* Room for whole particles, or else for their points. */
typedef struct
{
  SwoopParticle *particles;
  double *x, *y, *rotations;
  long long *ids;
  int capacity, count; /* the count goes on past the capacity */
  SwoopCircle circle;
} Harvest;

/* Whole volleys of the root's pattern, each at one rate. */
typedef struct
{
  int count;
  double root_times[COURSE_BLOCK], template_times[COURSE_BLOCK], ages[COURSE_BLOCK];
  double turns[COURSE_BLOCK]; /* from the muzzle's direction to the first particle's */
  int places[COURSE_BLOCK];   /* in the harvest */
} VolleyQueue;

typedef struct Shower Shower;

/* Takes at most FLIGHT_BLOCK particles. */
typedef void (*FlightFunc) (Shower *shower, const Flight *flight);

struct Shower
{
  Posing posing;
  double from, to, cleared;
  long long work;
  Figure root;       /* the copy whose particles, and theirs, are being found */
  int root_is_plain; /* whether its curves alone give its pose */
  FlightFunc take;
  Harvest *harvest;
  int has_removals;
  int queues; /* whether the volleys of the root's pattern go to `queue` */
  VolleyQueue queue;
  Pattern patterns[MAX_EMIT_DEPTH];
};

/* What fires: the root, or one particle. */
typedef struct
{
  Shower *shower;
  const Flight *particle; /* NULL for the root */
  int depth;
  Lineage lineage;
  double start, rate; /* the scene time at which the times of its firings are 0, and how fast they run */
  double until;       /* the latest birth */
} Source;

static HOT int
spend (Shower *shower, long long work)
{
  shower->work += work;
  return shower->work <= MAX_PARTICLE_WORK;
}

static HOT Muzzle
make_muzzle (double x, double y, double z, double rotation, double scale_x, double scale_y)
{
  Muzzle muzzle = { x, y, z, rotation + (scale_x < 0 ? 180 : 0), scale_x * scale_y < 0 ? -1.0 : 1.0 };

  return muzzle;
}

static int
is_plain_figure (const SwoopPlayer *player, const Figure *figure)
{
  const Detail *detail = &figure->detail;

  return !holds_orders (player) && !detail->live && !detail->chained && detail->holds.count == 0 &&
         detail->rules.parent.link.actor == 0 && detail->rules.aim.link.actor == 0 &&
         detail->rules.shifts.count == 0;
}

static HOT void
pose_root (Shower *shower, double time, State *state)
{
  const Figure *root = &shower->root;
  double age = time - root->record.start;

  shower->posing.reads = 0;
  if (!shower->root_is_plain)
    {
      pose_figure (&shower->posing, root, time, WANT_POSE, state);
      return;
    }
  sample_channels (shower->posing.motion->bytes, &root->own, &root->record, age, age, WANT_PICTURE,
                   &state->sum);
  place_copy (&root->record, &state->sum);
  state->visible = is_visible (&root->own, age);
}

/* On the stage. Returns whether the source is visible then. */
static int
find_muzzle (const Source *source, double time, Muzzle *muzzle)
{
  Posing *posing = &source->shower->posing;
  const double *value;
  State state;

  if (source->particle != NULL)
    {
      double x, y, rotation;
      Shared shared = fly (posing, source->particle, time, &x, &y, &rotation);

      *muzzle = make_muzzle (x, y, shared.z, rotation, shared.scale_x, shared.scale_y);
      return shared.visible;
    }
  pose_root (source->shower, time, &state);
  value = state.sum.value;
  *muzzle = make_muzzle (value[X], value[Y], value[Z], value[FACING] + value[ROTATION], value[SCALE_X],
                         value[SCALE_Y]);
  return state.visible;
}

static void
aim_muzzle (const Source *source, Link aim, double time, Muzzle *muzzle)
{
  const Figure *holder = source->particle ? &source->particle->pattern->model : &source->shower->root;
  Point target = read_other_point (&source->shower->posing, holder, aim, time);
  double rate;

  find_direction (still_point (target.x - muzzle->x, target.y - muzzle->y), &muzzle->direction, &rate);
}

static void
take_back_muzzle (const Frame *space, Muzzle *muzzle)
{
  double angle = muzzle->direction * RADIANS_PER_DEGREE;
  Point point = take_back_point (space, still_point (muzzle->x, muzzle->y));
  Point forwards = take_back_vector (space, still_point (cos (angle), sin (angle)));

  muzzle->x = point.x;
  muzzle->y = point.y;
  muzzle->z -= space->z;
  muzzle->direction = atan2 (forwards.y, forwards.x) / RADIANS_PER_DEGREE;
  if (space->scale_x * space->scale_y < 0)
    muzzle->hand = -muzzle->hand;
}

/* Volleys that wait to be flown together, for a game that asks only for points. Flown alone, a small volley
 * spends most of its time waiting for one result after another. */

/* Whether the template's curves and the root's are all that decide where its particles are. */
static int
is_simple_pattern (const Pattern *pattern)
{
  const Rules *rules = &pattern->model.detail.rules;

  return !has_jitter (&pattern->emitter) && pattern->emitter.aim.actor == 0 &&
         pattern->emitter.count <= FLIGHT_BLOCK && rules->parent.link.actor == 0 &&
         rules->emitters.count == 0;
}

static void
place_queue (const Shower *shower, const SwoopPlacement *placement)
{
  const VolleyQueue *queue = &shower->queue;
  const Harvest *harvest = shower->harvest;
  Frame frame = make_placement_frame (placement, &shower->root.own);
  double unwanted[FLIGHT_BLOCK] = { 0 };

  for (int i = 0; i < queue->count; i++)
    {
      int at = queue->places[i];
      Shared shared = { 0, 1, 1, 1, 1 };

      carry_particles (&frame, (int) shower->patterns[0].emitter.count, harvest->x + at, harvest->y + at,
                       harvest->rotations ? harvest->rotations + at : unwanted, &shared);
    }
}

/* Does for each of them what find_muzzle() and fly() do. */
static APART void
fly_queue (Shower *shower)
{
  VolleyQueue *queue = &shower->queue;
  const Harvest *harvest = shower->harvest;
  const Pattern *pattern = &shower->patterns[0];
  const SwoopPlacement *placement = get_placement (shower->posing.player);
  double unwanted[FLIGHT_BLOCK];
  Course root, model;
  Fan fans[COURSE_BLOCK];

  sample_course (shower->posing.motion->bytes, &shower->root, queue->root_times, queue->count, &root);
  sample_course (shower->posing.motion->bytes, &pattern->model, queue->template_times, queue->count, &model);
  for (int i = 0; i < queue->count; i++)
    {
      Muzzle muzzle = make_muzzle (root.points[i][0], root.points[i][1], 0, root.angles[i], root.scales_x[i],
                                   root.scales_y[i]);

      muzzle.direction += muzzle.hand * queue->turns[i];
      fans[i] = open_fan (pattern, muzzle, queue->ages[i], model.points[i], model.angles[i]);
    }
  for (int i = 0; i < queue->count; i++)
    {
      int at = queue->places[i];

      spread_fan (pattern, fans[i], (int) pattern->emitter.count, harvest->x + at, harvest->y + at,
                  harvest->rotations ? harvest->rotations + at : unwanted);
    }
  if (placement != NULL)
    place_queue (shower, placement);
  queue->count = 0;
}

/* Call this before the root or its pattern changes. */
static HOT void
empty_queue (Shower *shower)
{
  if (shower->queue.count > 0)
    fly_queue (shower);
}

static HOT int
has_removal (const Shower *shower, long long id, int count)
{
  const SwoopNote *note = shower->has_removals ? find_next_removal (shower->posing.player, id) : NULL;

  return note != NULL && get_removed_id (note) < id + count;
}

/* Keeps the volley's place in the harvest. Returns 0 if only a part of it belongs there, and does nothing. */
static HOT int
queue_volley (Shower *shower, double born, double turn, long long id)
{
  VolleyQueue *queue = &shower->queue;
  Harvest *harvest = shower->harvest;
  const Pattern *pattern = &shower->patterns[0];
  int count = (int) pattern->emitter.count, total = count * (int) pattern->emitter.speeds.count;
  double root_time = born - shower->root.record.start, age = shower->to > born ? shower->to - born : 0, rate;

  if (total > harvest->capacity - harvest->count || has_removal (shower, id, total))
    return 0;
  if (!is_visible (&shower->root.own, root_time) || !spend (shower, total))
    return 1;
  for (int speed = 0; READ_ENTRY (shower->posing.motion->bytes, pattern->emitter.speeds, speed, rate);
       speed++)
    {
      if (!(shower->from + BREAK_SLACK < born + find_life (pattern, rate)))
        continue;
      queue->root_times[queue->count] = root_time;
      queue->template_times[queue->count] = age * rate;
      queue->ages[queue->count] = age;
      queue->turns[queue->count] = turn;
      queue->places[queue->count] = harvest->count;
      for (int i = 0; harvest->ids != NULL && i < count; i++)
        harvest->ids[harvest->count + i] = id + speed * count + i;
      harvest->count += count;
      if (++queue->count == COURSE_BLOCK)
        fly_queue (shower);
    }
  return 1;
}

/* Finding the flights that are alive between two times */

static int fire_cue (const Search *search, const SwoopEvent *event);

/* Hands over the stretches between those that the game has removed. */
static HOT void
deliver_flight (Shower *shower, const Flight *flight)
{
  const SwoopPlayer *player = shower->posing.player;
  int first = 0;

  for (const SwoopNote *note = find_next_removal (player, flight->id);
       note != NULL && get_removed_id (note) < flight->id + flight->count;
       note = find_next_removal (player, get_removed_id (note) + 1))
    if (note->time <= shower->to + BREAK_SLACK)
      {
        int removed = (int) (get_removed_id (note) - flight->id);
        Flight part = take_part (flight, first, removed - first);

        if (part.count > 0)
          shower->take (shower, &part);
        first = removed + 1;
      }
  if (first == 0)
    shower->take (shower, flight);
  else if (first < flight->count)
    {
      Flight part = take_part (flight, first, flight->count - first);

      shower->take (shower, &part);
    }
}

static Search
begin_firing_search (const Source *source, double from, double to)
{
  Search search;

  memset (&search, 0, sizeof search);
  search.motion = source->shower->posing.motion;
  search.player = source->shower->posing.player;
  search.early = from - 2 * BREAK_SLACK;
  search.stop = search.late = to + 2 * BREAK_SLACK;
  search.cursor = cursor_past (search.early, 1);
  search.way = 1;
  search.visit = fire_cue;
  search.visitor = source;
  return search;
}

/* The volleys that one particle fires. `lineage` is its own. */
static void
fire_from_particle (const Source *above, const Flight *particle, Lineage lineage)
{
  Shower *shower = above->shower;
  const Figure *model = &particle->pattern->model;
  double end =
      fmin (particle->born + particle->life, find_removal_time (shower->posing.player, particle->id));
  Source source = { shower,         particle,       above->depth + 1, lineage,
                    particle->born, particle->rate, end + BREAK_SLACK };
  double reach = model->detail.reach;
  Search search = begin_firing_search (&source, (shower->from - reach - source.start) * source.rate - reach,
                                       (fmin (shower->to, end) + BREAK_SLACK - source.start) * source.rate);
  Stretch stretch = whole_stretch (0);

  search_body (&search, &model->own, &model->detail.rules, &stretch, make_event (0, model->actor));
}

/* `number` is that of its first particle in the volley. */
static HOT void
launch_flight (const Source *source, Flight *flight, Lineage volley, int number)
{
  Shower *shower = source->shower;
  const Pattern *pattern = flight->pattern;
  int emits = pattern->model.detail.rules.emitters.count > 0 && source->depth + 1 < MAX_EMIT_DEPTH;

  flight->life = find_life (pattern, flight->rate);
  if (shower->from + BREAK_SLACK < flight->born + flight->life)
    deliver_flight (shower, flight);
  for (int i = 0; emits && i < flight->count; i++)
    {
      Flight particle = take_part (flight, i, 1);

      fire_from_particle (source, &particle, stir (volley, number + i));
    }
}

static HOT void
add_jitter (const Emitter *emitter, const double rolls[MAX_ROLLS], Flight *flight)
{
  flight->direction += flight->hand * emitter->jitter_angle * rolls[0];
  flight->rate *= 1 + emitter->jitter_speed * rolls[1];
  flight->size = 1 + emitter->jitter_scale * rolls[2];
  if (emitter->jitter_position != 0)
    {
      double distance = emitter->jitter_position * sqrt ((rolls[3] + 1) / 2), heading[2];

      find_heading (180 * rolls[4], heading);
      flight->x += distance * heading[0];
      flight->y += distance * heading[1];
    }
}

/* Particles that jitter fly alone. `number` is that of the first in the volley. */
static void
scatter_flight (const Source *source, const Flight *whole, Lineage volley, int number)
{
  const Emitter *emitter = &whole->pattern->emitter;
  double rolls[DICE_BLOCK][MAX_ROLLS];
  Flight flights[DICE_BLOCK];

  roll_dice (volley, emitter->seed, number, whole->count, emitter->jitter_position != 0 ? MAX_ROLLS : 3,
             rolls);
  for (int i = 0; i < whole->count; i++)
    {
      flights[i] = take_part (whole, i, 1);
      add_jitter (emitter, rolls[i], &flights[i]);
    }
  for (int i = 0; i < whole->count; i++)
    launch_flight (source, &flights[i], volley, number + i);
}

static HOT void
launch_volley (const Source *source, Pattern *pattern, const Muzzle *muzzle, double born, Lineage volley)
{
  Shower *shower = source->shower;
  const Emitter *emitter = &pattern->emitter;
  int count = (int) emitter->count, block = has_jitter (emitter) ? DICE_BLOCK : FLIGHT_BLOCK;
  Flight whole = { pattern,
                   find_first_id (volley, shower->root.actor),
                   count,
                   born,
                   0,
                   1,
                   1,
                   muzzle->x,
                   muzzle->y,
                   muzzle->z,
                   muzzle->direction,
                   muzzle->hand };

  for (int speed = 0; READ_ENTRY (shower->posing.motion->bytes, emitter->speeds, speed, whole.rate); speed++)
    {
      for (int first = 0; first < count && spend (shower, count - first < block ? count - first : block);
           first += block)
        {
          Flight flight = take_part (&whole, first, count - first < block ? count - first : block);
          int number = speed * count + first;

          if (has_jitter (emitter))
            scatter_flight (source, &flight, volley, number);
          else
            launch_flight (source, &flight, volley, number);
        }
      whole.id += count;
    }
}

/* `turn` is from the muzzle's direction to the first particle's. */
static APART void
fire_volley (const Source *source, Pattern *pattern, double born, double turn, Lineage volley)
{
  Muzzle muzzle;
  Frame space;

  if (!find_muzzle (source, born, &muzzle))
    return;
  if (pattern->emitter.aim.actor != 0)
    aim_muzzle (source, pattern->emitter.aim, born, &muzzle);
  if (find_particle_space (&source->shower->posing, &pattern->model, born, &space))
    take_back_muzzle (&space, &muzzle);
  muzzle.direction += muzzle.hand * turn;
  launch_volley (source, pattern, &muzzle, born, volley);
}

/* Working out an id is a large part of what a queued volley costs, and few games read them. */
static HOT int
needs_ids (const Shower *shower)
{
  return !shower->queues || shower->has_removals || shower->harvest->ids != NULL;
}

/* The volleys of one firing, which is at scene time `fired`. */
static HOT void
fire_volleys (const Source *source, Pattern *pattern, double fired, double until, Lineage firing)
{
  Shower *shower = source->shower;
  const Emitter *emitter = &pattern->emitter;
  double interval = emitter->interval / source->rate;
  double oldest = shower->from - pattern->span;
  double since = source->particle == NULL && shower->cleared > oldest ? shower->cleared : oldest;
  double skipped =
      since > fired && interval > 0 ? fmin (floor ((since - fired) / interval), emitter->volleys) : 0;

  for (uint32_t v = (uint32_t) skipped; v < emitter->volleys && spend (shower, 1); v++)
    {
      double born = fired + v * interval, turn = pattern->first_angle + v * emitter->spin;
      Lineage volley = needs_ids (shower) ? stir (firing, v) : firing;

      if (born > until || born > shower->to + BREAK_SLACK)
        return;
      if (born <= since)
        continue;
      if (!shower->queues ||
          !queue_volley (shower, born, turn,
                         needs_ids (shower) ? find_first_id (volley, shower->root.actor) : 0))
        fire_volley (source, pattern, born, turn, volley);
    }
}

/* A call ends the volleys of what played before it. */
static double
find_next_call_edge (const SwoopPlayer *player, const Figure *figure, double fired)
{
  int index = locate_note (player, NOTE_CALL, figure->actor, figure->copy, fired - 2 * BREAK_SLACK);
  const SwoopNote *call;

  while ((call = get_note (player, index++, NOTE_CALL, figure->actor, figure->copy)) != NULL)
    if (call->values[ORDER_EDGE] >= fired)
      return call->values[ORDER_EDGE];
  return HUGE_VAL;
}

/* Returns 0 if the cue emits nothing. */
static APART int
change_pattern (const Source *source, List emitters, int cue)
{
  Shower *shower = source->shower;
  Pattern *pattern = &shower->patterns[source->depth];

  if (source->depth == 0)
    empty_queue (shower);
  if (!read_pattern (shower->posing.motion, emitters, cue, pattern))
    return 0;
  shower->queues = source->depth == 0 && shower->harvest->x != NULL && shower->root_is_plain &&
                   is_simple_pattern (pattern);
  return 1;
}

static int
fire_cue (const Search *search, const SwoopEvent *event)
{
  const Source *source = (const Source *) search->visitor;
  Shower *shower = source->shower;
  const Figure *figure = source->particle ? &source->particle->pattern->model : &shower->root;
  Pattern *pattern = &shower->patterns[source->depth];
  List emitters = figure->detail.rules.emitters;
  double fired = source->start + event->time / source->rate, until = source->until;
  Lineage lineage = source->lineage;
  Move move;

  if (event->move >= 0 && read_move (search->motion, figure, event->move, &move))
    {
      emitters = move.rules.emitters;
      lineage = stir (stir (lineage, event->move + 1), (long long) floor (fabs (event->began) * 1024 + 0.5));
    }
  if (source->particle == NULL && holds_orders (search->player))
    until = find_next_call_edge (search->player, figure, fired);
  if (is_pattern_of (pattern, emitters, event->cue) || change_pattern (source, emitters, event->cue))
    fire_volleys (source, pattern, fired, until,
                  needs_ids (shower) ? stir (stir (lineage, event->timer), event->serial) : lineage);
  return spend (shower, 1);
}

static void
fire_from_root (Shower *shower)
{
  const Figure *root = &shower->root;
  Source source = { shower, NULL, 0, stir (no_lineage, root->copy), 0, 1, HUGE_VAL };
  Search search = begin_firing_search (&source, shower->from - root->detail.reach, shower->to);
  SwoopEvent event = make_event (0, root->actor);

  event.copy = root->copy;
  if (holds_orders (search.player))
    search_told_copy (&search, root, event);
  else
    search_own_body (&search, root, HUGE_VAL, event);
  empty_queue (shower);
}

/* Gives `take` each flight of the player's actors that is alive at some time from `from` through `to`. */
static SwoopResult
find_flights (const SwoopPlayer *player, double from, double to, FlightFunc take, Harvest *harvest)
{
  const SwoopMotion *motion = player->motion;
  SwoopScratch scratch[OWN_SCRATCH];
  Shower shower;
  Actor actor;

  if (!is_sane (from) || !is_sane (to))
    return SWOOP_BAD_NUMBER;
  if (motion->longest_reach == 0)
    return SWOOP_OK;
  shower.posing = begin_posing (motion, player, scratch, OWN_SCRATCH);
  shower.from = from;
  shower.to = to;
  shower.cleared = find_clearing (player, to);
  shower.work = 0;
  shower.take = take;
  shower.harvest = harvest;
  shower.has_removals = find_next_removal (player, 0) != NULL;
  shower.queues = shower.queue.count = 0;
  for (int depth = 0; depth < MAX_EMIT_DEPTH; depth++)
    shower.patterns[depth].list = 0;
  for (int i = 0; read_actor (motion, pick_actor (motion, player->actor, i), &actor); i++)
    {
      int index = pick_actor (motion, player->actor, i);

      if (read_level (motion, index) == 0 || !read_figure (motion, index, 0, &shower.root) ||
          shower.root.detail.reach == 0 || shower.root.detail.is_template)
        continue;
      shower.root_is_plain = is_plain_figure (player, &shower.root);
      shower.patterns[0].list = 0;
      for (int copy = 0; pick_copy (motion, copy, &shower.root) && spend (&shower, 1); copy++)
        fire_from_root (&shower);
    }
  if (shower.work > MAX_PARTICLE_WORK)
    return SWOOP_TOO_MANY_PARTICLES;
  return shower.posing.tangled ? SWOOP_TOO_TANGLED : SWOOP_OK;
}

/* Particles as a game gets them */

typedef struct
{
  double x[FLIGHT_BLOCK], y[FLIGHT_BLOCK], rotations[FLIGHT_BLOCK];
} Spread;

static HOT Shared
fly_placed (Shower *shower, const Flight *flight, double time, double *x, double *y, double *rotations)
{
  const SwoopPlacement *placement = get_placement (shower->posing.player);
  Shared shared = fly (&shower->posing, flight, time, x, y, rotations);

  if (placement != NULL)
    {
      Frame frame = make_placement_frame (placement, &shower->root.own);

      shared.z *= placement_scale (placement);
      carry_particles (&frame, flight->count, x, y, rotations, &shared);
    }
  return shared;
}

/* Adds the particles of a flight as they are at `time`, or only those flagged in `wanted`. */
static void
harvest_particles (Shower *shower, const Flight *flight, double time, const char *wanted)
{
  Harvest *harvest = shower->harvest;
  const Pattern *pattern = flight->pattern;
  SwoopParticle particle;
  SwoopPose pose;
  Spread spread;
  Shared shared = fly_placed (shower, flight, time, spread.x, spread.y, spread.rotations);

  pick_frame (shower->posing.motion, pattern->model.own.clips,
              pattern->state.sum.has_clip ? pattern->state.sum.value[CLIP] : -1,
              pattern->state.sum.value[FRAME], &pose);
  particle.actor = pattern->model.actor;
  particle.emitter = shower->root.actor;
  particle.copy = shower->root.copy;
  particle.born = flight->born;
  particle.z = shared.z;
  particle.scale_x = shared.scale_x;
  particle.scale_y = shared.scale_y;
  particle.opacity = shared.opacity;
  particle.tint_r = pattern->state.tint[0];
  particle.tint_g = pattern->state.tint[1];
  particle.tint_b = pattern->state.tint[2];
  particle.clip = pose.clip;
  particle.frame = pose.frame;
  particle.sheet_frame = pose.sheet_frame;
  for (int i = 0; shared.visible && i < flight->count; i++)
    if ((wanted == NULL || wanted[i]) && harvest->count++ < harvest->capacity)
      {
        particle.id = flight->id + i;
        particle.x = spread.x[i];
        particle.y = spread.y[i];
        particle.rotation = spread.rotations[i];
        harvest->particles[harvest->count - 1] = particle;
      }
}

static int
is_shown (Shower *shower, const Flight *flight)
{
  Frame space;

  return !find_particle_space (&shower->posing, &flight->pattern->model, shower->to, &space) || space.visible;
}

static void
take_particles (Shower *shower, const Flight *flight)
{
  Harvest *harvest = shower->harvest;

  if (harvest->count < harvest->capacity)
    harvest_particles (shower, flight, shower->to, NULL);
  else if (is_shown (shower, flight))
    harvest->count += flight->count;
}

static void
take_points (Shower *shower, const Flight *flight)
{
  Harvest *harvest = shower->harvest;
  int at = harvest->count, room = harvest->capacity - at;
  double unwanted[FLIGHT_BLOCK];
  Flight part = *flight;

  if (!is_shown (shower, flight))
    return;
  harvest->count += flight->count;
  if (room <= 0)
    return;
  part.count = flight->count < room ? flight->count : room;
  fly_placed (shower, &part, shower->to, harvest->x + at, harvest->y + at,
              harvest->rotations ? harvest->rotations + at : unwanted);
  for (int i = 0; harvest->ids != NULL && i < part.count; i++)
    harvest->ids[at + i] = part.id + i;
}

static Harvest
begin_harvest (SwoopParticle *particles, int capacity)
{
  Harvest harvest;

  memset (&harvest, 0, sizeof harvest);
  harvest.particles = particles;
  harvest.capacity = capacity;
  return harvest;
}

static SwoopResult
finish_harvest (const Harvest *harvest, SwoopResult result, int *count)
{
  *count = harvest->count;
  return result == SWOOP_OK && harvest->count > harvest->capacity ? SWOOP_NO_ROOM : result;
}

SwoopResult
swoop_player_particles (const SwoopPlayer *player, double time, SwoopParticle *particles, int capacity,
                        int *count)
{
  Harvest harvest = begin_harvest (particles, capacity);

  return finish_harvest (&harvest, find_flights (player, time, time, take_particles, &harvest), count);
}

SwoopResult
swoop_player_particle_points (const SwoopPlayer *player, double time, double *x, double *y, double *rotations,
                              long long *ids, int capacity, int *count)
{
  Harvest harvest = begin_harvest (NULL, capacity);

  harvest.x = x;
  harvest.y = y;
  harvest.rotations = rotations;
  harvest.ids = ids;
  return finish_harvest (&harvest, find_flights (player, time, time, take_points, &harvest), count);
}

/* Which particles touched a circle during a player's last step */

/* A particle's way is followed in straight lines, this many to a second, and at most so many in all. */
#define SWEEPS_PER_SECOND 60
#define MAX_SWEEPS 600

/* Of the line from one point to another, from the origin. */
static HOT double
measure_least_square (double from_x, double from_y, double to_x, double to_y)
{
  double across = to_x - from_x, down = to_y - from_y;
  double share = clamp_share (-(from_x * across + from_y * down) / (across * across + down * down));
  double x = from_x + across * share, y = from_y + down * share;

  return x * x + y * y;
}

/* Puts a flight where the circle's middle sees it. Returns how near a particle must be to touch, or -1. */
static double
fly_past_circle (Shower *shower, const Flight *flight, double time, Spread *spread)
{
  const SwoopCircle *circle = &shower->harvest->circle;
  const SwoopPlayer *player = shower->posing.player;
  double left = clamp_share ((player->time - time) / (player->time - player->step_from));
  Shared shared = fly_placed (shower, flight, time, spread->x, spread->y, spread->rotations);
  double size = fmax (fabs (shared.scale_x), fabs (shared.scale_y));

  move_points (circle->moved_x * left - circle->x, circle->moved_y * left - circle->y, spread->x, spread->y,
               (size_t) flight->count);
  return shared.visible ? circle->radius + flight->pattern->model.detail.hit_radius * size : -1;
}

static void
take_hits (Shower *shower, const Flight *flight)
{
  double from = fmax (shower->from, flight->born), to = fmin (shower->to, flight->born + flight->life);
  int sweeps = (int) fmin (fmax (ceil ((to - from) * SWEEPS_PER_SECOND - 1e-6), 1), MAX_SWEEPS);
  char touched[FLIGHT_BLOCK] = { 0 };
  int any = 0;
  Spread spreads[2];

  /* A sweep samples the template once, however few particles share that. */
  if (flight->pattern->model.detail.hit_radius == 0 ||
      !spend (shower, (sweeps - 1LL) * (flight->count + 7) / 8))
    return;
  fly_past_circle (shower, flight, from, &spreads[0]);
  for (int sweep = 1; sweep <= sweeps; sweep++)
    {
      const Spread *before = &spreads[(sweep - 1) % 2];
      Spread *after = &spreads[sweep % 2];
      double range = fly_past_circle (shower, flight, from + (to - from) * sweep / sweeps, after);

      for (int i = 0; range >= 0 && i < flight->count; i++)
        if (measure_least_square (before->x[i], before->y[i], after->x[i], after->y[i]) <= range * range)
          {
            touched[i] = 1;
            any = 1;
          }
    }
  if (any)
    harvest_particles (shower, flight, to, touched);
}

SwoopResult
swoop_player_hits (const SwoopPlayer *player, const SwoopCircle *circle, SwoopParticle *particles,
                   int capacity, int *count)
{
  Harvest harvest = begin_harvest (particles, capacity);
  SwoopResult result = SWOOP_BAD_NUMBER;

  harvest.circle = *circle;
  if (is_sane (circle->x) && is_sane (circle->y) && is_length (circle->radius) && is_sane (circle->moved_x) &&
      is_sane (circle->moved_y))
    result = find_flights (player, fmin (player->step_from, player->time),
                           fmax (player->step_from, player->time), take_hits, &harvest);
  return finish_harvest (&harvest, result, count);
}
