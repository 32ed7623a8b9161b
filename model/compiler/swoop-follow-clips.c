#include "model/compiler/swoop-follow-clips.h"

#include "model/compiler/swoop-clips.h"
#include "model/compiler/swoop-follow-facing.h"
#include "model/compiler/swoop-pieces.h"

/* In pixels a second. Any slower, it would seem to walk on the spot. */
#define WALKING_SPEED 8.0

#define STRIDES_PER_PIECE 8

gboolean
swoop_follower_walks (const SwoopCompiledActor *compiled)
{
  return compiled->source->path_id == 0 && compiled->detail.moves == NULL && compiled->clips->len > 0 &&
         compiled->source->look.kind == SWOOP_LOOK_SPRITE;
}

/* The pixels walked, in straight steps. */
static SwoopCurve *
measure_walk (const SwoopSpring *spring, const SwoopCurve *position)
{
  SwoopCurve *distance = swoop_curve_new (SWOOP_CHANNEL_DISTANCE, position->budget);
  SwoopVec total = { 0 };

  for (guint i = 0; i < position->pieces->len; i++)
    for (int step = 1; step <= STRIDES_PER_PIECE; step++)
      {
        double end = swoop_lerp (swoop_curve_break (position, i), swoop_curve_break (position, i + 1),
                                 (double) step / STRIDES_PER_PIECE);
        double speed = swoop_vec_length (swoop_spring_at (spring, (distance->end + end) / 2).velocity);
        SwoopPiece piece = { .c = { total, swoop_vec (speed < WALKING_SPEED ? 0 : speed, 0) } };

        total = swoop_vec_step (total, piece.c[1], end - distance->end);
        swoop_pieces_append (distance, piece, end);
      }
  swoop_curve_close (distance, (SwoopRepetition){ position->repeat_from, swoop_curve_get_period (position) },
                     total);
  return distance;
}

static guint
find_or_add_clip (GArray *table, SwoopCompiledClip clip)
{
  for (guint i = 0; i < table->len; i++)
    if (g_array_index (table, SwoopCompiledClip, i).name == clip.name)
      return i;
  g_array_ref (clip.frames);
  g_array_append_val (table, clip);
  return table->len - 1;
}

/* Makes @shown, which has indices in @own, have them in @table. */
static void
merge_clips (GArray *table, const GArray *own, SwoopCurve *shown)
{
  for (guint i = 0; i < shown->pieces->len; i++)
    {
      double *index = &swoop_curve_piece (shown, i)->c[0].x;

      if (*index >= 0)
        *index = find_or_add_clip (table, g_array_index (own, SwoopCompiledClip, (guint) *index));
    }
}

void
swoop_follower_add_clips (SwoopCompiledActor *compiled, const SwoopSpring *spring, const SwoopCurve *position)
{
  const SwoopActor *actor = compiled->source;
  SwoopFitting fitting = { actor, NULL, compiled->trip, position->budget };
  g_autoptr (SwoopCompiledActor) walker = swoop_compiled_actor_new (actor, compiled->trip);
  g_autoptr (SwoopCurve) track = swoop_trace_clip_track (&fitting);
  g_autoptr (SwoopCurve) heading =
      swoop_follower_heading_new (spring, position, SWOOP_CLIP_HEADING_TOLERANCE);
  SwoopClipInputs inputs = { .heading = heading,
                             .keys = actor->tracks[SWOOP_TRACK_CLIP].keys,
                             .track = track };

  walker->trip = NULL;
  g_ptr_array_add (walker->curves, measure_walk (spring, position));
  if (!swoop_compile_clips (walker, &fitting, &inputs))
    {
      position->budget->spent = TRUE;
      return;
    }
  merge_clips (compiled->clips, walker->clips, g_ptr_array_index (walker->curves, 1));
  while (walker->curves->len > 1)
    g_ptr_array_add (compiled->curves, g_ptr_array_steal_index (walker->curves, 1));
}
