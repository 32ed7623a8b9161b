#include "model/scene/swoop-displacement.h"

#include "model/base/swoop-number.h"
#include "model/scene/swoop-moves.h"

/* Without the noise of a sum such as 0.1 + 0.2, which would show in exports and in what is made independent.
 */
static double
add (double value, double shift)
{
  return shift == 0 ? value + 0.0 : swoop_round (value + shift, 9);
}

static SwoopVec
displace_vector (SwoopDisplacement displacement, SwoopVec vector)
{
  return displacement.mirrored ? swoop_vec (0 - vector.x, vector.y) : vector;
}

SwoopVec
swoop_displace_point (SwoopDisplacement displacement, SwoopVec point)
{
  point = displace_vector (displacement, point);
  return swoop_vec (add (point.x, displacement.offset.x), add (point.y, displacement.offset.y));
}

SwoopDisplacement
swoop_instance_get_displacement (const SwoopInstance *instance)
{
  SwoopDisplacement displacement = { instance->mirrored, instance->offset, instance->start };

  if (instance->mirrored)
    displacement.offset.x += 2 * instance->mirror;
  return displacement;
}

SwoopDisplacement
swoop_displacement_compose (SwoopDisplacement outer, SwoopDisplacement inner)
{
  return (SwoopDisplacement){ outer.mirrored != inner.mirrored, swoop_displace_point (outer, inner.offset),
                              outer.delay + inner.delay };
}

gboolean
swoop_displacement_equal (SwoopDisplacement a, SwoopDisplacement b)
{
  return a.mirrored == b.mirrored && swoop_vec_equal (a.offset, b.offset) && a.delay == b.delay;
}

void
swoop_displace_path (SwoopDisplacement displacement, SwoopPath *path)
{
  for (guint i = 0; i < path->nodes->len; i++)
    {
      SwoopNode *node = swoop_path_node (path, i);

      node->position = swoop_displace_point (displacement, node->position);
      node->in = displace_vector (displacement, node->in);
      node->out = displace_vector (displacement, node->out);
    }
}

static void
negate_track (SwoopTrack *track)
{
  for (guint i = 0; i < track->keys->len; i++)
    swoop_track_key (track, i)->value = 0 - swoop_track_key (track, i)->value;
}

static void
mirror_actor (SwoopActor *actor)
{
  actor->mirrored = !actor->mirrored;
  negate_track (&actor->tracks[SWOOP_TRACK_X]);
  negate_track (&actor->tracks[SWOOP_TRACK_ROTATION]);
  for (guint i = 0; i < actor->keys->len; i++)
    if (swoop_actor_key (actor, i)->faces)
      swoop_actor_key (actor, i)->face = add (-swoop_actor_key (actor, i)->face, 180);
}

void
swoop_displace_actor (SwoopDisplacement displacement, SwoopActor *actor)
{
  SwoopCopies *copies = &actor->copies;

  actor->start = add (actor->start, displacement.delay);
  actor->shift = displace_vector (displacement, actor->shift);
  if (actor->path_id == 0 && !swoop_move_has_no_place (actor))
    actor->position = swoop_displace_point (displacement, actor->position);
  copies->offset = displace_vector (displacement, copies->offset);
  if (copies->mirrored)
    copies->mirror = swoop_displace_point (displacement, swoop_vec (copies->mirror, 0)).x;
  for (guint i = 0; i < copies->slots->len; i++)
    g_array_index (copies->slots, SwoopVec, i) =
        swoop_displace_point (displacement, g_array_index (copies->slots, SwoopVec, i));
  if (displacement.mirrored)
    mirror_actor (actor);
}

void
swoop_displace_bounds (SwoopDisplacement displacement, SwoopFollowBounds *bounds)
{
  SwoopVec corner = swoop_vec (displacement.mirrored ? bounds->x + bounds->width : bounds->x, bounds->y);

  corner = swoop_displace_point (displacement, corner);
  bounds->x = corner.x;
  bounds->y = corner.y;
}
