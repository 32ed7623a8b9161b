#include "model/compiler/swoop-copies.h"

#include "model/compiler/swoop-facing.h"
#include "model/compiler/swoop-order-curves.h"
#include "model/compiler/swoop-order-facing.h"
#include "model/compiler/swoop-slot-approach.h"
#include "model/compiler/swoop-wiggle.h"
#include "model/timing/swoop-slots.h"

/* What SWOOP_SHARE_BESIDE_SLOTS leaves when tracks take their share too. */
#define APPROACH_SHARE 0.15

/* A heading that a turn rate follows is fitted more finely, as the actor's own is. */
#define FOLLOWED_APPROACH_SHARE 0.05

/* What such a copy's facing may have in the end, even beside a rotation track. */
#define TURNED_APPROACH_SHARE 0.5

typedef struct
{
  SwoopCompiledActor *compiled;
  const SwoopFitting *fitting;
  guint shared;                   /* how many of its curves come from the actor itself */
  guint first_orient, orient_end; /* those of them that turn or flip it */
  GError **error;
  const SwoopJoining *joining; /* NULL if it is one trip */
  SwoopSlotApproach *approach;
  double angle_tolerance;
} CopyBuilder;

/* Takes over @curve, which is NULL if it needed too many pieces. */
static gboolean
add_curve (const CopyBuilder *builder, SwoopCopyCurves *played, SwoopCurve *curve)
{
  SwoopCompiledActor *compiled = builder->compiled;

  if (curve != NULL)
    {
      swoop_copy_curves_add (played, compiled->curves->len);
      g_ptr_array_add (compiled->curves, curve);
    }
  return swoop_curve_accept (curve, compiled->name, builder->error);
}

static SwoopCurve *
make_own_orient (const CopyBuilder *builder, SwoopVec shift)
{
  g_autoptr (SwoopCurve) facing = swoop_slot_approach_facing (builder->approach, shift);

  if (facing != NULL && builder->compiled->source->orient == SWOOP_ORIENT_FLIP)
    return swoop_flip_new (facing);
  if (facing != NULL)
    swoop_curve_allow (facing, builder->angle_tolerance * TURNED_APPROACH_SHARE);
  return g_steal_pointer (&facing);
}

static gboolean
add_joined_curves (const CopyBuilder *builder, SwoopVec shift, gboolean turns, SwoopCopyCurves *played)
{
  g_autoptr (SwoopCurve) approach =
      builder->approach ? swoop_slot_approach_position (builder->approach, shift) : NULL;
  g_autoptr (SwoopCurve) heading = turns ? swoop_slot_approach_heading (builder->approach, shift) : NULL;
  GPtrArray *curves = builder->compiled->curves;
  guint first = curves->len;

  g_ptr_array_add (curves, swoop_join_slot_shift (builder->joining, approach, shift));
  if (turns && (heading == NULL || !swoop_join_orients (builder->joining, heading, curves)))
    return swoop_budget_fail (builder->compiled->name, builder->error);
  for (guint i = first; i < curves->len; i++)
    {
      swoop_copy_curves_add (played, i);
      if (!swoop_curve_accept (g_ptr_array_index (curves, i), builder->compiled->name, builder->error))
        return FALSE;
    }
  return TRUE;
}

/* The curves, but for wiggle, of any copy that ends @shift away from where the actor does. A twin plays
 * them mirrored. */
static gboolean
choose_curves (const CopyBuilder *builder, SwoopVec shift, SwoopCopyCurves *played)
{
  const SwoopActor *actor = builder->compiled->source;
  gboolean goes_to_slots = !swoop_vec_is_zero (shift);
  gboolean turns = goes_to_slots && builder->approach != NULL && builder->orient_end > builder->first_orient;
  gboolean only_veers =
      builder->joining == NULL && actor->orient == SWOOP_ORIENT_PATH && actor->turn_rate == 0;

  played->count = 0;
  for (guint i = 0; i < builder->shared; i++)
    if (i < builder->first_orient || i >= builder->orient_end || !turns || only_veers)
      swoop_copy_curves_add (played, i);
  if (goes_to_slots && builder->joining != NULL)
    return add_joined_curves (builder, shift, turns, played);
  if (goes_to_slots && !add_curve (builder, played, swoop_slot_approach_position (builder->approach, shift)))
    return FALSE;
  return !turns || add_curve (builder, played,
                              only_veers ? swoop_slot_approach_veer (builder->approach, shift)
                                         : make_own_orient (builder, shift));
}

/* Copies with the same shift share their curves, as twins in a symmetric formation do. @takers has the index
 * of the first copy with each. */
static gboolean
choose_shifted_curves (const CopyBuilder *builder, GHashTable *takers, SwoopVec shift,
                       SwoopCopyCurves *played)
{
  g_autoptr (GBytes) key = g_bytes_new (&(SwoopVec){ shift.x + 0.0, shift.y + 0.0 }, sizeof shift);
  gpointer taker;

  if (g_hash_table_lookup_extended (takers, key, NULL, &taker))
    {
      *played = swoop_compiled_copy (builder->compiled, GPOINTER_TO_UINT (taker))->curves;
      return TRUE;
    }
  g_hash_table_insert (takers, g_steal_pointer (&key), GUINT_TO_POINTER (builder->compiled->copies->len));
  return choose_curves (builder, shift, played);
}

static gboolean
list_copies (const CopyBuilder *builder, SwoopVec end)
{
  SwoopCompiledActor *compiled = builder->compiled;
  const SwoopActor *actor = compiled->source;
  /* Where keys have shifts, the runtime takes the copies to their slots. */
  gboolean bakes_slots = !swoop_actor_is_move (actor) && !swoop_actor_has_shifts (actor);
  g_autoptr (GHashTable) takers =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  SwoopCopyCurves plain;

  if (!choose_curves (builder, swoop_vec (0, 0), &plain))
    return FALSE;
  for (guint i = 0; i < swoop_actor_count_copies (actor); i++)
    {
      SwoopCompiledCopy copy = { .start = swoop_actor_copy_start (actor, i),
                                 .mirrored = i >= actor->copies.count,
                                 .offset = swoop_actor_copy_offset (actor, i),
                                 .curves = plain };

      if (i < actor->copies.slots->len && bakes_slots)
        {
          SwoopVec shift = swoop_actor_slot_shift (actor, end, i);

          if (builder->approach == NULL && builder->joining == NULL)
            copy.offset =
                swoop_vec_add (copy.offset, swoop_vec (copy.mirrored ? -shift.x : shift.x, shift.y));
          else if (!choose_shifted_curves (builder, takers, shift, &copy.curves))
            return FALSE;
        }
      g_array_append_val (compiled->copies, copy);
    }
  return TRUE;
}

static gboolean
add_wiggles (const CopyBuilder *builder)
{
  SwoopCompiledActor *compiled = builder->compiled;
  guint first = compiled->curves->len;

  for (guint i = 0; i < compiled->copies->len; i++)
    {
      SwoopCompiledCopy *copy = swoop_compiled_copy (compiled, i);

      if (i >= SWOOP_N_NOISES)
        swoop_copy_curves_add (&copy->curves, first + i % SWOOP_N_NOISES);
      else if (!add_curve (builder, &copy->curves, swoop_wiggle_new (builder->fitting, i)))
        return FALSE;
      copy->phase = swoop_wiggle_phase (g_ptr_array_index (compiled->curves, first), i);
    }
  return TRUE;
}

static gboolean
build_copies (CopyBuilder builder, double tolerance)
{
  const SwoopCompiledActor *compiled = builder.compiled;
  const SwoopFitting *fitting = builder.fitting;
  const SwoopActor *actor = compiled->source;
  const SwoopOutline *outline = fitting->outline;
  double angle_tolerance = tolerance * SWOOP_DEGREES_PER_PIXEL;
  g_autoptr (SwoopSlotApproach) approach = swoop_slot_approach_new (
      fitting, tolerance * APPROACH_SHARE,
      angle_tolerance * (actor->turn_rate > 0 ? FOLLOWED_APPROACH_SHARE : APPROACH_SHARE));
  SwoopVec end = outline ? swoop_outline_point (outline, swoop_last_stop (compiled->trip->stops)->value)
                         : actor->position;

  builder.approach = approach;
  builder.angle_tolerance = angle_tolerance;
  return list_copies (&builder, end) && (actor->wiggle.amount == 0 || add_wiggles (&builder));
}

gboolean
swoop_compile_copies (SwoopCompiledActor *compiled, const SwoopFitting *fitting, int orient, double tolerance,
                      GError **error)
{
  return build_copies (
      (CopyBuilder){ compiled, fitting, compiled->curves->len, MAX (orient, 0), orient + 1, error },
      tolerance);
}

gboolean
swoop_compile_joined_copies (SwoopCompiledActor *compiled, const SwoopJoining *joining, guint first_orient,
                             guint orient_end, double tolerance, GError **error)
{
  SwoopFitting fitting = joining->moves[0].fitting;

  fitting.budget = joining->budget;
  return build_copies (
      (CopyBuilder){ compiled, &fitting, compiled->curves->len, first_orient, orient_end, error, joining },
      tolerance);
}
