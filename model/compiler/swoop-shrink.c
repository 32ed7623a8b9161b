#include "model/compiler/swoop-shrink.h"

#include "model/base/swoop-number.h"
#include "model/compiler/swoop-frame-ramps.h"
#include "model/compiler/swoop-shrink-curve.h"

/* Of a piece's spare tolerance. */
#define ROUNDING_SHARE 0.8

/* In pixels. Rounding goes by no coarser tolerance than this, since runtimes take a gap of 0.1 px for a jump.
 */
#define COARSEST_ROUNDING 0.04

/* Of the tolerance. The points of rounded corners would otherwise have all their digits. */
#define SEGMENT_SHARE 0.01

/* Such as the actor's own facing, if each copy has another. */
static void
drop_unplayed_curves (SwoopCompiledActor *body)
{
  g_autofree gboolean *played = g_new0 (gboolean, body->curves->len);
  g_autofree guint32 *new_indices = g_new (guint32, body->curves->len);

  for (guint i = 0; i < body->copies->len; i++)
    for (guint k = 0; k < swoop_compiled_copy (body, i)->curves.count; k++)
      played[swoop_compiled_copy (body, i)->curves.indices[k]] = TRUE;
  for (guint i = 0, kept = 0, count = body->curves->len; i < count; i++)
    if (played[i])
      new_indices[i] = kept++;
    else
      g_ptr_array_remove_index (body->curves, kept);
  for (guint i = 0; i < body->copies->len; i++)
    {
      SwoopCopyCurves *curves = &swoop_compiled_copy (body, i)->curves;

      for (guint k = 0; k < curves->count; k++)
        curves->indices[k] = new_indices[curves->indices[k]];
    }
}

static SwoopCurve *
find_curve (const SwoopCompiledActor *body, SwoopChannel channel)
{
  for (guint i = 0; i < body->curves->len; i++)
    if (((SwoopCurve *) g_ptr_array_index (body->curves, i))->channel == channel)
      return g_ptr_array_index (body->curves, i);
  return NULL;
}

/* A camera's turn and zoom move all that it sees, so even the gaps of rounding might show. */
static gboolean
moves_whole_view (const SwoopCompiledActor *body, const SwoopCurve *curve)
{
  return curve->channel == SWOOP_CHANNEL_ZOOM ||
         (swoop_actor_is_camera (body->source) &&
          (curve->channel == SWOOP_CHANNEL_FACING || curve->channel == SWOOP_CHANNEL_ROTATION));
}

static void
shrink_body (SwoopCompiledActor *body, double rounding, double handover)
{
  const SwoopCurve *position;

  drop_unplayed_curves (body);
  position = find_curve (body, SWOOP_CHANNEL_POSITION);
  for (guint i = 0; i < body->curves->len; i++)
    {
      SwoopCurve *curve = g_ptr_array_index (body->curves, i);

      if (curve->channel == SWOOP_CHANNEL_FRAME)
        swoop_ramp_frames (curve, find_curve (body, SWOOP_CHANNEL_CLIP), body->clips);
      else if (!moves_whole_view (body, curve))
        swoop_curve_shrink (curve, (SwoopShrinking){ rounding, curve == position, handover });
    }
}

static void
shrink_actor (SwoopCompiledActor *actor, double rounding)
{
  shrink_body (actor, rounding, NAN);
  for (guint i = 0; i < swoop_list_length (actor->detail.moves); i++)
    {
      SwoopCompiledActor *body = swoop_detail_move (&actor->detail, i)->body;

      shrink_body (body, rounding, body->duration);
    }
}

static void
round_segments (SwoopCompiledPath *path, double step)
{
  g_autoptr (GArray) exact = path->segments;

  path->segments = g_array_copy (exact);
  for (guint i = 0; i < exact->len; i++)
    for (guint k = 0; k < 4; k++)
      {
        SwoopVec *point = &g_array_index (path->segments, SwoopSegment, i).cubic.p[k];

        *point = swoop_vec (swoop_round_within (point->x, step), swoop_round_within (point->y, step));
      }
}

void
swoop_shrink (SwoopCompiled *compiled, double tolerance)
{
  double rounded_to = MIN (tolerance, COARSEST_ROUNDING), rounding = ROUNDING_SHARE * rounded_to / tolerance;

  for (guint i = 0; i < compiled->actors->len; i++)
    shrink_actor (g_ptr_array_index (compiled->actors, i), rounding);
  for (guint i = 0; i < compiled->paths->len; i++)
    {
      SwoopCompiledPath *path = g_ptr_array_index (compiled->paths, i);

      swoop_curve_shrink (path->position, (SwoopShrinking){ rounding, .handover = NAN });
      swoop_curve_shrink (path->direction, (SwoopShrinking){ rounding, .handover = NAN });
      round_segments (path, rounded_to * SEGMENT_SHARE);
    }
}
