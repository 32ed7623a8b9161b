#include "exact-order.h"

#include "exact-ramps.h"

/* In seconds: how far inside a move its ends are read, and the step of the differences there. */
#define INSIDE 1e-11
#define STEP 2e-5

enum
{
  X,
  Y,
  Z,
  FACING,
  N_AXES
};

/* What a blend needs of one side of a join. */
typedef struct
{
  double value[N_AXES], rate[N_AXES];
  gboolean value_in_doubt[N_AXES], rate_in_doubt[N_AXES];
} Side;

typedef struct
{
  json_t *object, *once_object;
  ExactActor *actor;
  ExactActor *once; /* a loop with `times`, played once, to find what it then holds; otherwise NULL */
  ExactRamps ramps;
  double start, length, blend;
  gboolean counted, turns; /* whether `times` ends it, and whether its `orient` is `path` */
  ExactPoint shift;
  ExactPoint kept_heading; /* from the move before, if it heads nowhere; otherwise 0 */
  Side gap;                /* the old less the new */
  gboolean shift_in_doubt;
} Move;

struct ExactOrder
{
  GArray *moves;
  double start, duration;
};

static json_t *
inherit (json_t *owner, json_t *move)
{
  static const char *const names[] = { "speed", "orient", "acceleration", "cornering" };
  json_t *object = json_copy (move);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (json_object_get (move, names[i]) == NULL && json_object_get (owner, names[i]) != NULL)
      json_object_set (object, names[i], json_object_get (owner, names[i]));
  json_object_del (object, "start");
  return object;
}

static Move
read_move (json_t *project, json_t *owner, json_t *source)
{
  Move move = { .object = inherit (owner, source), .blend = exact_number (source, "blend", 0) };
  double times = exact_number (source, "times", INFINITY), intro, cycle;
  gboolean repeats;

  move.actor = exact_actor_new (project, move.object);
  repeats = exact_actor_cycle (move.actor, &intro, &cycle);
  move.length = repeats ? intro + times * cycle : exact_actor_duration (move.actor);
  move.counted = repeats && isfinite (times);
  move.turns = !exact_says (move.object, "orient", "flip") && !exact_says (move.object, "orient", "none");
  if (move.counted && exact_says (source, "repeat", "loop"))
    {
      move.once_object = json_copy (move.object);
      json_object_del (move.once_object, "repeat");
      move.once = exact_actor_new (project, move.once_object);
      move.ramps = exact_ramps (move.actor, exact_number (move.object, "acceleration", 0), move.length);
      move.length = move.ramps.played;
    }
  return move;
}

/* Without its shift or its blend. Tracks with their own periods are read at @track_time, and only they go on
 * once its `times` are over. */
static ExactPose
compose_pose (const Move *move, double time, double track_time)
{
  static const char *const names[EXACT_N_TRACKS] = { "x",       "y",       "z",    "rotation", "scale_x",
                                                     "scale_y", "opacity", "zoom", "aim" };
  ExactPose running = exact_actor_pose (move->actor, track_time), held = running;

  if (move->counted && time >= move->length && move->once != NULL)
    held = exact_actor_pose (move->once, time);
  else if (move->counted && time >= move->length)
    held = exact_actor_pose (move->actor, move->length - INSIDE);
  else if (move->ramps.played > move->ramps.steady)
    held = exact_actor_pose (move->actor, exact_ramps_steady_time (&move->ramps, time));
  else if (time != track_time)
    held = exact_actor_pose (move->actor, time);
  if (move->kept_heading != 0)
    held.heading[0] = held.heading[1] = move->kept_heading;
  if (!move->counted && time == track_time)
    return held;
  held.position -= held.tracks[EXACT_X] + I * held.tracks[EXACT_Y];
  for (guint track = 0; track < EXACT_N_TRACKS; track++)
    if (json_object_get (json_object_get (json_object_get (move->object, "tracks"), names[track]), "repeat"))
      {
        held.tracks[track] = running.tracks[track] + (track == EXACT_Z ? held.lift - running.lift : 0);
        held.steep |= running.steep;
      }
  held.position += held.tracks[EXACT_X] + I * held.tracks[EXACT_Y];
  return held;
}

static ExactPose
get_own_pose (const Move *move, double time)
{
  return compose_pose (move, time, time);
}

static double
read_axis (const Move *move, const ExactPose *pose, guint axis)
{
  if (axis == FACING)
    return move->turns ? carg (pose->heading[0] + pose->heading[1]) * 180 / G_PI : 0;
  return axis == Z ? pose->tracks[EXACT_Z] : axis == Y ? cimag (pose->position) : creal (pose->position);
}

/* How much an axis changes over @seconds from @time. */
static double
measure_change (const Move *move, guint axis, double time, double seconds)
{
  ExactPose from = get_own_pose (move, time), to = get_own_pose (move, time + seconds);
  double change = read_axis (move, &to, axis) - read_axis (move, &from, axis);

  return axis == FACING ? remainder (change, 360) : change;
}

static double
measure_rate (const Move *move, guint axis, double time, double step)
{
  return (4 * measure_change (move, axis, time, step) - measure_change (move, axis, time, 2 * step)) /
         (2 * step);
}

/* @way is 1 at the move's start, and -1 at its end. A rate is in doubt if another step gives another. */
static Side
measure_side (const Move *move, int way)
{
  double inside = way > 0 ? INSIDE : move->length - INSIDE;
  ExactPose pose = compose_pose (move, way > 0 ? 0 : move->length, inside);
  gboolean steep = pose.steep || (move->length > 0 && get_own_pose (move, inside).steep);
  Side side = { 0 };

  for (guint axis = 0; axis < N_AXES; axis++)
    {
      side.value[axis] = read_axis (move, &pose, axis);
      side.value_in_doubt[axis] = steep;
      if (move->length == 0)
        continue;
      side.rate[axis] = measure_rate (move, axis, inside, way * STEP);
      side.rate_in_doubt[axis] =
          fabs (side.rate[axis] - measure_rate (move, axis, inside, 4 * way * STEP)) > 0.002;
    }
  side.value_in_doubt[FACING] |=
      move->turns && (pose.near_cusp || cabs (pose.heading[0] - pose.heading[1]) > 1e-4);
  side.rate_in_doubt[FACING] |=
      fabs (side.rate[FACING]) > 90 + 20 * fabs (measure_change (move, FACING, inside, way * 0.1));
  return side;
}

static double
get_blend (const Move *move, guint axis, double time)
{
  double u = time / move->blend;

  if (time >= move->blend)
    return 0;
  return (1 - u) * (1 - u) * (move->gap.value[axis] * (1 + 2 * u) + move->gap.rate[axis] * move->blend * u);
}

static gboolean
blend_is_in_doubt (const Move *move, guint axis, double time)
{
  return time < move->blend && (move->gap.value_in_doubt[axis] || move->gap.rate_in_doubt[axis]);
}

static void
join (Move *before, Move *move)
{
  Side old = measure_side (before, -1), new = measure_side (move, 1), *gap = &move->gap;

  old.value[X] += creal (before->shift);
  old.value[Y] += cimag (before->shift);
  for (guint axis = 0; axis < N_AXES; axis++)
    {
      gap->value[axis] = old.value[axis] - new.value[axis];
      gap->rate[axis] = old.rate[axis] - new.rate[axis];
      gap->value_in_doubt[axis] =
          old.value_in_doubt[axis] || new.value_in_doubt[axis] || before->shift_in_doubt;
      gap->rate_in_doubt[axis] = old.rate_in_doubt[axis] || new.rate_in_doubt[axis];
    }
  gap->value[FACING] = remainder (gap->value[FACING], 360);
  gap->value_in_doubt[FACING] |= fabs (gap->value[FACING]) > 179.9;
  before->blend = fmin (before->blend, before->length);
  move->start = before->start + before->length;
  if (json_is_true (json_object_get (move->object, "from_here")))
    {
      move->shift = gap->value[X] + I * gap->value[Y];
      move->shift_in_doubt = gap->value_in_doubt[X] || gap->value_in_doubt[Y];
      gap->value[X] = gap->value[Y] = 0;
    }
}

static gboolean
heads_nowhere (json_t *project, json_t *move)
{
  json_t *paths = json_object_get (project, "paths"), *keys = json_object_get (move, "keys");
  double length = 0;

  for (size_t i = 0; i < json_array_size (keys); i++)
    if (json_object_get (json_array_get (keys, i), "face") &&
        exact_number (json_array_get (keys, i), "wait", 0) > 0)
      return FALSE;
  for (size_t i = 0; i < json_array_size (paths); i++)
    if (json_equal (json_object_get (json_array_get (paths, i), "name"), json_object_get (move, "path")))
      {
        ExactPath *path = exact_path_new (json_array_get (paths, i));

        length = path->length;
        exact_path_free (path);
      }
  return length == 0;
}

static void
clear_move (gpointer data)
{
  Move *move = data;

  exact_actor_free (move->actor);
  g_clear_pointer (&move->once, exact_actor_free);
  json_decref (move->object);
  json_decref (move->once_object);
}

ExactOrder *
exact_order_new (json_t *project, json_t *object)
{
  ExactOrder *order = g_new (ExactOrder, 1);
  json_t *moves = json_object_get (object, "moves");
  Move last = read_move (project, object, object);

  order->moves = g_array_new (FALSE, FALSE, sizeof (Move));
  g_array_set_clear_func (order->moves, clear_move);
  g_array_append_val (order->moves, last);
  for (size_t i = 0; i < json_array_size (moves) && isfinite (last.length); i++)
    if (!json_is_true (json_object_get (json_array_get (moves, i), "on_call")))
      {
        Move move = read_move (project, object, json_array_get (moves, i));

        if (heads_nowhere (project, move.object) && move.turns == last.turns)
          move.kept_heading = get_own_pose (&last, last.length).heading[0];
        join (&g_array_index (order->moves, Move, order->moves->len - 1), &move);
        g_array_append_val (order->moves, move);
        last = move;
      }
  order->start = exact_number (object, "start", 0);
  order->duration = last.start + (isfinite (last.length) ? last.length : exact_actor_duration (last.actor));
  return order;
}

void
exact_order_free (ExactOrder *order)
{
  g_array_unref (order->moves);
  g_free (order);
}

double
exact_order_duration (const ExactOrder *order)
{
  return order->duration;
}

ExactOrderPose
exact_order_pose (const ExactOrder *order, double time)
{
  const Move *move = &g_array_index (order->moves, Move, order->moves->len - 1);
  ExactOrderPose played;
  ExactPoint turn;

  time = fmax (time - order->start, 0);
  while (move->start > time)
    move--;
  time -= move->start;
  turn = cexp (I * get_blend (move, FACING, time) * G_PI / 180);
  played = (ExactOrderPose){ get_own_pose (move, time),
                             move->turns,
                             exact_says (move->object, "orient", "flip"),
                             { turn, turn },
                             blend_is_in_doubt (move, FACING, time) };
  played.pose.position += move->shift + get_blend (move, X, time) + I * get_blend (move, Y, time);
  played.pose.tracks[EXACT_Z] += get_blend (move, Z, time);
  for (guint side = 0; side < 2 && move->turns; side++)
    played.pose.heading[side] *= turn;
  played.pose.steep |= move->shift_in_doubt;
  for (guint axis = X; axis <= Z; axis++)
    played.pose.steep |= blend_is_in_doubt (move, axis, time);
  return played;
}
