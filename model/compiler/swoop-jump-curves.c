#include "model/compiler/swoop-jump-curves.h"

#include "model/compiler/swoop-insert-pauses.h"
#include "model/compiler/swoop-pieces.h"
#include "model/compiler/swoop-travel.h"
#include "model/timing/swoop-jumps.h"

static SwoopPiece
make_arc (const SwoopRun *run, double height)
{
  double rate = (run->last - run->first) / (run->end - run->start);

  return (SwoopPiece){ .c = { { swoop_jump_lift (height, run->first) },
                              { 4 * height * (1 - 2 * run->first) * rate },
                              { -4 * height * rate * rate } } };
}

static SwoopCurve *
finish (SwoopCurve *curve, const SwoopTrip *trip)
{
  swoop_curve_finish (curve, &trip->clock, swoop_vec (0, 0));
  swoop_curve_insert_pauses (curve, trip);
  return curve;
}

static SwoopCurve *
trace_arcs (const SwoopFitting *fitting, SwoopJumpAxis axis)
{
  gboolean on_z = axis == SWOOP_JUMP_AXIS_Z;
  g_autoptr (GArray) runs = swoop_jump_runs_new (fitting->trip);
  SwoopCurve *curve = swoop_curve_new (on_z ? SWOOP_CHANNEL_Z : SWOOP_CHANNEL_Y, fitting->budget);

  for (guint i = 0; i < runs->len; i++)
    {
      const SwoopRun *run = &g_array_index (runs, SwoopRun, i);
      const SwoopJump *jump = swoop_run_get_jump (run, fitting->actor);

      if (jump != NULL && jump->axis == axis)
        swoop_pieces_append (curve, make_arc (run, on_z ? jump->height : -jump->height), run->end);
      else
        swoop_curve_add_constant (curve, run->end, swoop_vec (0, 0));
    }
  return finish (curve, fitting->trip);
}

void
swoop_add_jump_curves (GPtrArray *curves, const SwoopFitting *fitting)
{
  for (SwoopJumpAxis axis = SWOOP_JUMP_AXIS_Y; axis <= SWOOP_JUMP_AXIS_Z; axis++)
    if (swoop_actor_jumps (fitting->actor, axis))
      g_ptr_array_add (curves, trace_arcs (fitting, axis));
}

/* A jump down to a lower place is at its highest before the middle of its time, and one up after it. */
static double
find_top (const SwoopFitting *fitting, const SwoopRun *run, const SwoopJump *jump)
{
  const SwoopStop *to = swoop_stop (fitting->trip->stops, run->key);
  double drop = 0;

  if (jump->axis == SWOOP_JUMP_AXIS_Y)
    drop = swoop_outline_point (fitting->outline, to->value).y -
           swoop_outline_point (fitting->outline, to[-1].value).y;
  return fmax (run->start, fmin (swoop_run_time (run, 0.5 - drop / (8 * jump->height)), run->end));
}

static void
add_phase (SwoopCurve *curve, double end, SwoopJumpPhase phase)
{
  swoop_curve_add_constant (curve, end, swoop_vec (phase, 0));
}

SwoopCurve *
swoop_trace_jump_phases (const SwoopFitting *fitting)
{
  const SwoopActor *actor = fitting->actor;
  g_autoptr (GArray) runs = NULL;
  SwoopCurve *curve;

  if (!swoop_actor_jumps (actor, SWOOP_JUMP_AXIS_Y) && !swoop_actor_jumps (actor, SWOOP_JUMP_AXIS_Z))
    return NULL;
  runs = swoop_jump_runs_new (fitting->trip);
  curve = swoop_curve_new (SWOOP_CHANNEL_CLIP, fitting->budget);
  for (guint i = 0; i < runs->len; i++)
    {
      const SwoopRun *run = &g_array_index (runs, SwoopRun, i);
      const SwoopJump *jump = swoop_run_get_jump (run, actor);

      if (jump == NULL)
        {
          add_phase (curve, run->end, SWOOP_JUMP_NONE);
          continue;
        }
      add_phase (curve, find_top (fitting, run, jump),
                 jump->height > 0 ? SWOOP_JUMP_RISING : SWOOP_JUMP_FALLING);
      add_phase (curve, run->end, jump->height > 0 ? SWOOP_JUMP_FALLING : SWOOP_JUMP_RISING);
    }
  return finish (curve, fitting->trip);
}
