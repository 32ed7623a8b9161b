#include "model/compiler/swoop-leader.h"

#include "model/compiler/swoop-pack.h"
#include "model/compiler/swoop-records.h"

/* A space whose axes span less is flat, and has no way back. */
#define LEAST_AREA 1e-12

/* The follower's place in the motion is taken by a probe, which has a copy at each of these for each copy of
 * the parent. Where they come to lie shows the parent's space. */
#define PROBE_ARM 1024
static const SwoopVec probe_points[] = { { 0, 0 }, { PROBE_ARM, 0 }, { 0, PROBE_ARM } };

/* A motion in which actors have their indices in the scene, and only those that are read are there. */
struct SwoopLeader
{
  SwoopMotion motion;
  int actor, probe; /* the second is -1 without a parent */
};

typedef struct
{
  const SwoopLinker *linker;
  GHashTable *actors; /* each SwoopCompiledActor, by its index */
} Cast;

static void add_targets (Cast *cast, const SwoopDetail *detail);

static void
add_target (Cast *cast, SwoopLink link)
{
  const SwoopCompiledActor *target = link.is_set ? cast->linker->compiled[link.actor] : NULL;

  if (target != NULL && g_hash_table_insert (cast->actors, GINT_TO_POINTER (link.actor), (gpointer) target))
    add_targets (cast, &target->detail);
}

static void
add_targets (Cast *cast, const SwoopDetail *detail)
{
  const SwoopRules *rules;

  for (guint number = 0; (rules = swoop_detail_get_rules (detail, number)) != NULL; number++)
    {
      add_target (cast, rules->parent.link);
      add_target (cast, rules->aim.link);
      for (guint i = 0; i < swoop_list_length (rules->shifts); i++)
        {
          add_target (cast, g_array_index (rules->shifts, SwoopCompiledShift, i).to);
          add_target (cast, g_array_index (rules->shifts, SwoopCompiledShift, i).with);
        }
    }
}

static SwoopCompiledActor *
probe_new (const SwoopCompiledActor *follower)
{
  const SwoopCompiledParent *parent = &follower->detail.rules.parent;
  SwoopCompiledActor *probe = swoop_compiled_actor_new (follower->source, follower->trip);

  probe->trip = NULL;
  probe->firings = g_array_new (FALSE, FALSE, sizeof (SwoopTripFiring));
  probe->detail = (SwoopDetail){ .rules.parent = *parent, .level = follower->detail.level };
  for (guint i = 0; i < parent->link.shared * G_N_ELEMENTS (probe_points); i++)
    {
      SwoopCompiledCopy copy = { .offset = probe_points[i % G_N_ELEMENTS (probe_points)] };

      g_array_append_val (probe->copies, copy);
    }
  return probe;
}

static gsize
measure (const SwoopCompiledActor *actor)
{
  return (swoop_pack_measure_actor (actor) + 7) / 8 * 8;
}

static SwoopMotion
pack_cast (const Cast *cast)
{
  gsize count = cast->linker->scene->actors->len;
  SwoopMotion motion = { .actor_count = (int) count, .detail_size = swoop_detail_record.size };
  gsize end = count * (swoop_actor_record.size + swoop_detail_record.size), size = end;
  GHashTableIter iter;
  gpointer index, actor;
  guint8 *bytes;

  for (g_hash_table_iter_init (&iter, cast->actors); g_hash_table_iter_next (&iter, NULL, &actor);)
    size += measure (actor);
  motion.bytes = bytes = g_malloc0 (size);
  motion.detail_table = count * swoop_actor_record.size;
  for (g_hash_table_iter_init (&iter, cast->actors); g_hash_table_iter_next (&iter, &index, &actor);)
    {
      swoop_pack_actor (actor, bytes, end, bytes + GPOINTER_TO_SIZE (index) * swoop_actor_record.size,
                        bytes + motion.detail_table + GPOINTER_TO_SIZE (index) * swoop_detail_record.size);
      end += measure (actor);
    }
  return motion;
}

SwoopLeader *
swoop_leader_new (const SwoopLinker *linker, guint index, const SwoopCompiledActor *follower, SwoopLink link)
{
  g_autoptr (GHashTable) actors = g_hash_table_new (NULL, NULL);
  g_autoptr (SwoopCompiledActor) probe = NULL;
  SwoopLeader *leader = g_new (SwoopLeader, 1);
  Cast cast = { linker, actors };

  add_target (&cast, link);
  if (follower->detail.rules.parent.link.is_set)
    {
      probe = probe_new (follower);
      g_hash_table_insert (actors, GUINT_TO_POINTER (index), probe);
      add_targets (&cast, &probe->detail);
    }
  *leader = (SwoopLeader){ pack_cast (&cast), link.actor, probe ? (int) index : -1 };
  return leader;
}

void
swoop_leader_free (SwoopLeader *leader)
{
  g_free ((gpointer) leader->motion.bytes);
  g_free (leader);
}

static SwoopVec
read_position (const SwoopLeader *leader, int actor, guint copy, double time)
{
  SwoopPose pose;

  swoop_motion_copy_pose (&leader->motion, actor, (int) copy, time, NULL, &pose);
  return swoop_vec (pose.x, pose.y);
}

SwoopVec
swoop_leader_locate (const SwoopLeader *leader, guint leader_copy, guint parent_copy, double scene_time)
{
  SwoopVec point = read_position (leader, leader->actor, leader_copy, scene_time), origin, across, down;
  guint first = parent_copy * G_N_ELEMENTS (probe_points);
  double area;

  if (leader->probe < 0)
    return point;
  origin = read_position (leader, leader->probe, first, scene_time);
  across = swoop_vec_sub (read_position (leader, leader->probe, first + 1, scene_time), origin);
  down = swoop_vec_sub (read_position (leader, leader->probe, first + 2, scene_time), origin);
  point = swoop_vec_sub (point, origin);
  area = swoop_vec_cross (across, down);
  if (fabs (area) < LEAST_AREA)
    return swoop_vec (0, 0);
  return swoop_vec_scale (swoop_vec (swoop_vec_cross (point, down), swoop_vec_cross (across, point)),
                          PROBE_ARM / area);
}
