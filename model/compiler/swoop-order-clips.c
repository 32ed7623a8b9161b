#include "model/compiler/swoop-order-clips.h"

#include "model/compiler/swoop-clips.h"
#include "model/compiler/swoop-jump-curves.h"
#include "model/compiler/swoop-order-facing.h"
#include "model/compiler/swoop-splice.h"

/* Makes the indices of a traced track count from @first, but for the -1 that stands for no key. */
static void
renumber (SwoopCurve *track, guint first)
{
  for (guint i = 0; i < track->pieces->len; i++)
    if (swoop_curve_piece (track, i)->c[0].x >= 0)
      swoop_curve_piece (track, i)->c[0].x += first;
  track->last_key.x += first;
}

/* Adds the keys of each move's clip track to @keys, and returns which is in force; NULL if there are none. */
static SwoopCurve *
join_tracks (const SwoopJoining *joining, GArray *keys)
{
  const SwoopOrder *order = joining->order;
  g_autoptr (GPtrArray) traced = g_ptr_array_new_with_free_func ((GDestroyNotify) swoop_curve_free);
  g_autofree SwoopStrand *strands = g_new0 (SwoopStrand, order->count);

  for (guint i = 0; i <= order->last; i++)
    {
      const GArray *own = order->moves[i].actor->tracks[SWOOP_TRACK_CLIP].keys;
      SwoopCurve *track =
          order->moves[i].in_order ? swoop_trace_clip_track (&joining->moves[i].fitting) : NULL;

      strands[i] = (SwoopStrand){ track, swoop_vec (track ? 0 : -1, 0) };
      if (track == NULL)
        continue;
      renumber (track, keys->len);
      g_array_append_vals (keys, own->data, own->len);
      g_ptr_array_add (traced, track);
    }
  return keys->len > 0 ? swoop_splice (order, SWOOP_CHANNEL_CLIP, strands, joining->budget) : NULL;
}

/* NULL if no move jumps. */
static SwoopCurve *
join_phases (const SwoopJoining *joining)
{
  const SwoopOrder *order = joining->order;
  g_autoptr (GPtrArray) traced = g_ptr_array_new_with_free_func ((GDestroyNotify) swoop_curve_free);
  g_autofree SwoopStrand *strands = g_new0 (SwoopStrand, order->count);

  for (guint i = 0; i <= order->last; i++)
    {
      SwoopCurve *phase =
          order->moves[i].in_order ? swoop_trace_jump_phases (&joining->moves[i].fitting) : NULL;

      strands[i] = (SwoopStrand){ phase };
      if (phase != NULL)
        g_ptr_array_add (traced, phase);
    }
  return traced->len > 0 ? swoop_splice (order, SWOOP_CHANNEL_CLIP, strands, joining->budget) : NULL;
}

gboolean
swoop_join_clips (const SwoopJoining *joining, SwoopCompiledActor *compiled)
{
  const SwoopOrder *order = joining->order;
  g_autoptr (GArray) keys = g_array_new (FALSE, FALSE, sizeof (SwoopTrackKey));
  g_autoptr (SwoopCurve) track = join_tracks (joining, keys), heading = NULL;
  g_autoptr (SwoopCurve) phase = join_phases (joining);
  SwoopClipInputs inputs = { .keys = keys, .track = track, .last_start = order->moves[order->last].start };
  SwoopFitting fitting = joining->moves[0].fitting;

  if (compiled->source->look.kind == SWOOP_LOOK_SPRITE)
    heading = swoop_join_facings (joining, SWOOP_CLIP_HEADING_TOLERANCE);
  inputs.heading = heading;
  inputs.phase = phase;
  fitting.budget = joining->budget;
  return swoop_budget_expect (joining->budget, 0) && swoop_compile_clips (compiled, &fitting, &inputs);
}
