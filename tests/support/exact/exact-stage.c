/* Poses one copy: in its own space, then shifted, then on the stage, and then aimed. */
#include "exact-cast.h"
#include "exact-follow.h"
#include "exact-legs.h"

/* In seconds: how far from a change of move its sides are read, and the step of the differences there. */
#define INSIDE 1e-10
#define STEP 2e-5

/* A follower that is slower, in pixels a second, may face as it did before. */
#define SURE_SPEED 20

/* A point of it is stretched by the scales, turned and then moved. */
typedef struct
{
  ExactStagePose parent;
  double angle, scale_x, scale_y;
  gboolean turns, fades;
} Space;

/* What a move takes over from the one before. */
typedef struct
{
  ExactPoint shift, gap, velocity_gap;
  gboolean in_doubt;
  guint parents;
} Join;

/* One move of one copy, at one time. */
typedef struct
{
  ExactCopy copy;
  guint index;
  double time, scene_time; /* the first is from the move's start */
} Moment;

static ExactStagePose pose_copy (ExactCopy copy, double scene_time);

static double
get_degrees (ExactPoint direction)
{
  return carg (direction) * 180 / G_PI;
}

static ExactPoint
get_direction (double degrees)
{
  return cexp (I * degrees * G_PI / 180);
}

static json_t *
get_field (const Moment *moment, const char *name)
{
  return json_object_get (exact_move (moment->copy.member, moment->index)->object, name);
}

static gboolean
is_camera (const ExactMember *member)
{
  return exact_says (json_object_get (member->object, "look"), "kind", "camera");
}

static gboolean
inherits (json_t *parent, const char *what)
{
  json_t *list = json_object_get (parent, "inherit");

  for (size_t i = 0; i < json_array_size (list); i++)
    if (g_str_equal (json_string_value (json_array_get (list, i)), what))
      return TRUE;
  return list == NULL;
}

static Space
find_space (const Moment *moment)
{
  json_t *field = get_field (moment, "parent");
  ExactCopy parent = exact_copy_find (moment->copy, field);
  Space space = { { .visible = TRUE, .nearest = INFINITY }, 0, 1, 1 };
  const ExactStagePose *pose = &space.parent;

  if (parent.member == NULL)
    return space;
  space.parent = pose_copy (parent, moment->scene_time - exact_number (field, "delay", 0));
  space.parent.parents++;
  space.turns = inherits (field, "rotation");
  space.fades = inherits (field, "opacity");
  space.angle = space.turns ? pose->facing + pose->rotation : 0;
  if (inherits (field, "scale"))
    {
      space.scale_x = pose->scale_x * (pose->over && !space.turns ? -1 : 1);
      space.scale_y = pose->scale_y * (pose->over && !space.turns ? -1 : 1);
    }
  else if (space.turns)
    {
      space.scale_x = pose->scale_x < 0 ? -1 : 1;
      space.scale_y = pose->scale_y < 0 ? -1 : 1;
    }
  else if (pose->scale_x * pose->scale_y < 0)
    space.scale_x = -1;
  space.scale_x /= is_camera (parent.member) ? pose->zoom : 1;
  space.scale_y /= is_camera (parent.member) ? pose->zoom : 1;
  return space;
}

static ExactPoint
take_back (const Space *space, ExactPoint point)
{
  point = (point - space->parent.position) / get_direction (space->angle);
  return creal (point) / space->scale_x + I * (cimag (point) / space->scale_y);
}

static void
carry (const Space *space, ExactStagePose *pose)
{
  const ExactStagePose *parent = &space->parent;
  double hand = space->scale_x * space->scale_y < 0 ? -1 : 1;
  ExactPoint stretched =
      creal (pose->position) * space->scale_x + I * (cimag (pose->position) * space->scale_y);

  pose->position = parent->position + stretched * get_direction (space->angle);
  pose->z += parent->z;
  pose->facing = hand * pose->facing + space->angle;
  pose->rotation *= hand;
  pose->scale_x *= space->scale_x;
  pose->scale_y *= space->scale_y;
  pose->opacity *= space->fades ? parent->opacity : 1;
  pose->visible &= parent->visible;
  pose->over ^= space->turns && parent->over;
  pose->parents = MAX (pose->parents, parent->parents);
  pose->nearest = fmin (pose->nearest, parent->nearest);
  pose->place_in_doubt |= parent->place_in_doubt || parent->facing_in_doubt;
}

/* Notes in @reader what it then depends on. */
static ExactPoint
read_position (const Moment *moment, json_t *reference, double scene_time, ExactStagePose *reader)
{
  ExactStagePose other = pose_copy (exact_copy_find (moment->copy, reference), scene_time);

  reader->place_in_doubt |= other.place_in_doubt;
  reader->parents = MAX (reader->parents, other.parents);
  if (other.parents > 0)
    reader->nearest = fmin (reader->nearest, other.nearest);
  return other.position;
}

/* With none marked, the first move's keys go to the slots from its last leg that moves. */
static gboolean
goes_to_slot (const Moment *moment, ExactVisit visit)
{
  const GArray *keys = exact_actor_get_keys (exact_move (moment->copy.member, moment->index)->trip);
  gboolean moves_later = FALSE;

  for (guint i = 0; i < keys->len; i++)
    {
      if (json_is_true (json_object_get (exact_key (keys, i)->key, "slot")))
        return json_is_true (json_object_get (visit.key, "slot"));
      moves_later |= i > visit.index && exact_key (keys, i)->value != exact_key (keys, visit.index)->value;
    }
  return moment->index == 0 && !moves_later;
}

static ExactPoint
find_shift (const Moment *moment, const Space *space, ExactVisit visit, ExactPoint from_here,
            ExactStagePose *pose)
{
  const ExactMove *move = exact_move (moment->copy.member, moment->index);
  ExactPoint own = exact_copy_place (moment->copy, exact_actor_key_point (move->trip, visit.index)), shift;
  json_t *to = json_object_get (visit.key, "to"), *with = json_object_get (visit.key, "with");
  json_t *slots = json_object_get (json_object_get (moment->copy.member->object, "copies"), "slots");
  json_t *slot = json_array_get (slots, exact_copy_own_number (moment->copy));
  double read = moment->scene_time;

  if (json_is_true (json_object_get (visit.key, "lock")))
    read = fmin (read, exact_copy_scene_time (moment->copy, move->start + visit.began));
  if (to != NULL)
    return take_back (space, read_position (moment, to, read, pose)) - own;
  shift = with != NULL || goes_to_slot (moment, visit) ? 0 : from_here;
  if (slot != NULL && goes_to_slot (moment, visit))
    shift =
        json_number_value (json_array_get (slot, 0)) + I * json_number_value (json_array_get (slot, 1)) - own;
  if (with != NULL)
    shift += take_back (space, read_position (moment, with, read, pose)) -
             take_back (space, read_position (moment, with, 0, pose));
  return shift;
}

/* Returns the way that it is bent to go, from @heading. */
static ExactPoint
add_shift (const Moment *moment, const Space *space, ExactPoint from_here, ExactPoint heading,
           ExactStagePose *pose)
{
  const ExactMove *move = exact_move (moment->copy.member, moment->index);
  ExactLeg leg = exact_actor_leg (move->trip, move->object, moment->time);
  ExactPoint ahead = find_shift (moment, space, leg.ahead, from_here, pose), behind, bent;
  double share = leg.share;

  behind = share < 1 ? find_shift (moment, space, leg.behind, from_here, pose) : ahead;
  pose->position += behind + (ahead - behind) * share * share * (3 - 2 * share);
  bent = leg.length * heading + 6 * share * (1 - share) * (ahead - behind);
  if (share == 0 || share == 1 || cabs (ahead - behind) == 0)
    return heading;
  pose->facing_in_doubt |= cabs (bent) < 0.05 * fmax (leg.length, cabs (ahead - behind));
  return bent / cabs (bent);
}

static ExactSight
look_at_leader (double time, gconstpointer data)
{
  ExactCopy copy = *(const ExactCopy *) data;
  Moment moment = { copy, 0, time, exact_copy_scene_time (copy, time) };
  json_t *size = json_object_get (json_object_get (copy.member->object, "look"), "size");
  ExactStagePose leader =
      pose_copy (exact_copy_find (copy, get_field (&moment, "follow")), moment.scene_time);
  Space space = find_space (&moment);
  ExactSight sight = { take_back (&space, leader.position) };

  if (is_camera (copy.member))
    sight.half_view =
        (json_number_value (json_array_get (size, 0)) + I * json_number_value (json_array_get (size, 1))) /
        (2 * exact_order_pose (exact_move (copy.member, 0)->laps, time).pose.tracks[EXACT_ZOOM]);
  return sight;
}

/* Returns its velocity. */
static ExactPoint
add_following (const Moment *moment, ExactStagePose *pose)
{
  const ExactMember *member = moment->copy.member;
  ExactFollower *follower = g_hash_table_lookup (member->followers, GUINT_TO_POINTER (moment->copy.number));
  ExactPoint velocity;

  if (follower == NULL)
    {
      ExactPoint first = exact_order_pose (exact_move (member, 0)->laps, 0).pose.position;

      follower = exact_follower_new (json_object_get (member->object, "follow"),
                                     exact_copy_place (moment->copy, first), look_at_leader,
                                     g_memdup2 (&moment->copy, sizeof moment->copy));
      g_hash_table_insert (member->followers, GUINT_TO_POINTER (moment->copy.number), follower);
    }
  pose->position +=
      exact_follower_at (follower, exact_move (member, moment->index)->start + moment->time, &velocity);
  return velocity;
}

static void
face (ExactStagePose *pose, const ExactOrderPose *own, gboolean is_twin, ExactPoint heading)
{
  pose->over = is_twin && own->turns;
  pose->facing = own->turns ? get_degrees (heading) : 0;
  if (own->flips)
    {
      pose->scale_x *= creal (heading) < 0 ? -1 : 1;
      pose->facing_in_doubt |= fabs (creal (heading)) < 0.01;
    }
  else if (is_twin && !own->turns)
    pose->scale_x *= -1;
  else if (is_twin)
    pose->scale_y *= -1;
}

/* In its parent's space, and with no blend. */
static ExactStagePose
pose_locally (const Moment *moment, const Space *space, ExactPoint from_here)
{
  const ExactMember *member = moment->copy.member;
  ExactOrderPose own = exact_order_pose (exact_move (member, moment->index)->laps, moment->time);
  const double *tracks = own.pose.tracks;
  gboolean is_twin = exact_copy_is_twin (moment->copy),
           follows = json_object_get (member->object, "follow") != NULL;
  ExactPoint heading = is_twin ? -conj (own.pose.heading[0]) : own.pose.heading[0];
  ExactStagePose pose = {
    .position = exact_copy_place (moment->copy, own.pose.position),
    .z = tracks[EXACT_Z],
    .rotation = tracks[EXACT_ROTATION] * (is_twin ? -1 : 1),
    .scale_x = tracks[EXACT_SCALE_X],
    .scale_y = tracks[EXACT_SCALE_Y],
    .opacity = tracks[EXACT_OPACITY],
    .zoom = tracks[EXACT_ZOOM],
    .visible = TRUE,
    .nearest = INFINITY,
    .place_in_doubt = own.pose.steep,
    .facing_in_doubt = own.pose.near_cusp || cabs (own.pose.heading[0] - own.pose.heading[1]) > 1e-6,
  };
  ExactPoint velocity = follows ? add_following (moment, &pose) : 0;

  if (get_field (moment, "path") != NULL)
    heading = add_shift (moment, space, from_here, heading, &pose);
  else if (follows && !is_camera (member))
    {
      heading = velocity / cabs (velocity);
      pose.facing_in_doubt = (own.flips ? fabs (creal (velocity)) : cabs (velocity)) < SURE_SPEED;
    }
  else
    own.turns = own.flips = FALSE;
  face (&pose, &own, is_twin, heading);
  pose.facing_in_doubt &= own.turns || own.flips;
  return pose;
}

static const Join *get_join (ExactCopy copy, guint index);

/* Where the move at @index would be @seconds of scene time after a change to the move @next, in the space of
 * that one. */
static ExactStagePose
read_side (ExactCopy copy, guint index, guint next, ExactPoint from_here, double seconds)
{
  double scene_time = exact_copy_scene_time (copy, exact_move (copy.member, next)->start) + seconds;
  double time = exact_move (copy.member, next)->start - exact_move (copy.member, index)->start + seconds;
  Moment moment = { copy, index, time, scene_time };
  Space space = find_space (&moment), next_space = find_space (&(Moment){ copy, next, 0, scene_time });
  ExactStagePose pose = pose_locally (&moment, &space, from_here);

  carry (&space, &pose);
  pose.position = take_back (&next_space, pose.position);
  pose.place_in_doubt |= next_space.parent.place_in_doubt || next_space.parent.facing_in_doubt;
  return pose;
}

static ExactPoint
measure_velocity (ExactCopy copy, guint index, guint next, ExactPoint from_here, double step)
{
  double inside = copysign (INSIDE, step);

  return (4 * read_side (copy, index, next, from_here, inside + step).position -
          3 * read_side (copy, index, next, from_here, inside).position -
          read_side (copy, index, next, from_here, inside + 2 * step).position) /
         (2 * step);
}

static Join
make_join (ExactCopy copy, guint index)
{
  const ExactMove *move = exact_move (copy.member, index);
  Join before = *get_join (copy, index - 1), join = { 0 };
  ExactStagePose old = read_side (copy, index - 1, index, before.shift, -INSIDE), new;

  if (json_is_true (json_object_get (move->object, "from_here")))
    join.shift = old.position - exact_copy_place (copy, exact_order_pose (move->laps, 0).pose.position);
  new = read_side (copy, index, index, join.shift, INSIDE);
  join.gap = old.position - new.position;
  join.in_doubt = before.in_doubt || old.place_in_doubt || new.place_in_doubt;
  join.parents = MAX (before.parents, old.parents);
  if (exact_number (move->object, "blend", 0) > 0)
    join.velocity_gap = measure_velocity (copy, index - 1, index, before.shift, -STEP) -
                        measure_velocity (copy, index, index, join.shift, STEP);
  return join;
}

static const Join *
get_join (ExactCopy copy, guint index)
{
  static const Join none;
  gpointer key = GUINT_TO_POINTER (copy.number * copy.member->moves->len + index);

  if (index == 0)
    return &none;
  if (!g_hash_table_contains (copy.member->joins, key))
    {
      Join join = make_join (copy, index);

      g_hash_table_insert (copy.member->joins, key, g_memdup2 (&join, sizeof join));
    }
  return g_hash_table_lookup (copy.member->joins, key);
}

/* The facing's blend is left to exact-order.c, so here it is in doubt. */
static void
add_blend (const Moment *moment, const Join *join, ExactStagePose *pose)
{
  double blend = json_number_value (get_field (moment, "blend")), u = moment->time / blend;

  pose->place_in_doubt |= join->in_doubt;
  pose->parents = MAX (pose->parents, join->parents);
  if (moment->time >= blend)
    return;
  pose->position += (1 - u) * (1 - u) * (join->gap * (1 + 2 * u) + join->velocity_gap * blend * u);
  pose->facing_in_doubt = TRUE;
}

static void
add_aim (const Moment *moment, ExactStagePose *pose)
{
  json_t *aim = get_field (moment, "aim"), *limits = json_object_get (aim, "limits");
  ExactStagePose sight = { .nearest = INFINITY };
  ExactPoint way = read_position (moment, aim, moment->scene_time - exact_number (aim, "delay", 0), &sight) -
                   pose->position;
  double weight = exact_order_pose (exact_move (moment->copy.member, moment->index)->laps, moment->time)
                      .pose.tracks[EXACT_AIM];
  double hand = pose->scale_x * pose->scale_y < 0 ? -1 : 1;
  double low = json_number_value (json_array_get (limits, 0)),
         high = json_number_value (json_array_get (limits, 1));
  double middle = (low + high) / 2;
  double turn =
      remainder (hand * (get_degrees (pose->scale_x < 0 ? -way : way) - pose->facing) - middle, 360);

  pose->facing_in_doubt |=
      sight.place_in_doubt || fabs (turn) > 179.5 || fabs (pose->scale_x * pose->scale_y) < 1e-3;
  pose->nearest = fmin (fmin (pose->nearest, sight.nearest), cabs (way));
  turn = limits ? CLAMP (middle + turn, low, high) : turn;
  pose->facing += hand * turn * CLAMP (weight, 0, 1);
}

static gboolean
is_on_stage (const ExactMember *member, double time)
{
  const ExactMove *last = exact_move (member, member->moves->len - 1);
  double end = last->start + last->length;

  return !json_is_true (json_object_get (member->object, "spawn")) ||
         (time >= 0 && (end == 0 || time <= end));
}

static ExactStagePose
pose_copy (ExactCopy copy, double scene_time)
{
  double time = exact_copy_time (copy, scene_time);
  Moment moment = { copy, copy.member->moves->len - 1, 0, scene_time };
  ExactStagePose pose;
  const Join *join;
  Space space;

  while (moment.index > 0 && exact_move (copy.member, moment.index)->start > time)
    moment.index--;
  moment.time = fmax (time - exact_move (copy.member, moment.index)->start, 0);
  join = get_join (copy, moment.index);
  space = find_space (&moment);
  pose = pose_locally (&moment, &space, join->shift);
  pose.visible = is_on_stage (copy.member, time);
  add_blend (&moment, join, &pose);
  carry (&space, &pose);
  if (exact_copy_find (copy, get_field (&moment, "aim")).member != NULL)
    add_aim (&moment, &pose);
  return pose;
}

ExactStagePose
exact_scene_pose (const ExactScene *scene, guint actor, guint copy, double time)
{
  return pose_copy ((ExactCopy){ exact_scene_member (scene, actor), copy }, time);
}
