#include "model/compiler/swoop-slot-approach.h"

#include "model/compiler/swoop-insert-pauses.h"
#include "model/compiler/swoop-pieces.h"
#include "model/compiler/swoop-travel.h"
#include "model/compiler/swoop-turn-rate.h"
#include "model/timing/swoop-slots.h"

struct SwoopSlotApproach
{
  const SwoopFitting *fitting;
  double tolerance, angle_tolerance;
  guint leg;           /* the key that ends the last leg that moves */
  GArray *runs;        /* the trip's, with every other leg made a rest */
  SwoopCurve *heading; /* the actor's, once a copy has needed it */
};

typedef struct
{
  const SwoopSlotApproach *approach;
  SwoopVec shift;
} ShiftedCopy;

SwoopSlotApproach *
swoop_slot_approach_new (const SwoopFitting *fitting, double tolerance, double angle_tolerance)
{
  const SwoopTrip *trip = fitting->trip;
  SwoopSlotApproach approach = { fitting, tolerance, angle_tolerance, swoop_trip_find_approach_leg (trip) };

  if (approach.leg == 0)
    return NULL;
  approach.runs = swoop_runs_new (trip->stops, &trip->clock, trip->first_repeated);
  for (guint i = 0; i < approach.runs->len; i++)
    if (g_array_index (approach.runs, SwoopRun, i).key != approach.leg)
      g_array_index (approach.runs, SwoopRun, i).from = g_array_index (approach.runs, SwoopRun, i).to;
  return g_memdup2 (&approach, sizeof approach);
}

void
swoop_slot_approach_free (SwoopSlotApproach *approach)
{
  g_array_unref (approach->runs);
  g_clear_pointer (&approach->heading, swoop_curve_free);
  g_free (approach);
}

static double
get_share (const SwoopSlotApproach *approach, const SwoopRun *run, double distance)
{
  if (run->from == run->to)
    return run->key >= approach->leg;
  return CLAMP ((distance - run->from) / (run->to - run->from), 0, 1);
}

static SwoopVec
shift_along (const SwoopRun *run, double distance, double direction, gconstpointer data)
{
  const ShiftedCopy *copy = data;
  double share = get_share (copy->approach, run, distance);

  return swoop_vec_scale (copy->shift, share * share * (3 - 2 * share));
}

/* The angle from the path's tangent to the copy's way of travel. */
static SwoopVec
veer_along (const SwoopRun *run, double distance, double direction, gconstpointer data)
{
  const ShiftedCopy *copy = data;
  double share = get_share (copy->approach, run, distance);
  SwoopVec aside = swoop_vec_rotate (copy->shift, -direction);

  if (run->from == run->to)
    return swoop_vec (0, 0);
  /* Rounding must not choose the side on which a copy that backs straight up turns round. */
  if (fabs (aside.y) < 1e-9 * fabs (aside.x))
    aside.y = 0;
  aside = swoop_vec_step (swoop_vec (1, 0), aside, 6 * share * (1 - share) / (run->to - run->from));
  return swoop_vec (swoop_vec_angle (aside), 0);
}

/* @final is what the curve holds if the trip ends. */
static SwoopCurve *
fit_approach (const ShiftedCopy *copy, SwoopChannel channel, SwoopAlongFunc func, double tolerance,
              SwoopVec final)
{
  const SwoopFitting *fitting = copy->approach->fitting;
  SwoopCurve *curve = swoop_fit_along (fitting, channel, copy->approach->runs, func, copy, tolerance);

  if (curve != NULL)
    swoop_curve_finish (curve, &fitting->trip->clock, final);
  return curve;
}

SwoopCurve *
swoop_slot_approach_position (const SwoopSlotApproach *approach, SwoopVec shift)
{
  ShiftedCopy copy = { approach, shift };
  SwoopCurve *curve = fit_approach (&copy, SWOOP_CHANNEL_POSITION, shift_along, approach->tolerance, shift);

  if (curve != NULL)
    swoop_curve_insert_pauses (curve, approach->fitting->trip);
  return curve;
}

SwoopCurve *
swoop_slot_approach_veer (const SwoopSlotApproach *approach, SwoopVec shift)
{
  ShiftedCopy copy = { approach, shift };

  return fit_approach (&copy, SWOOP_CHANNEL_FACING, veer_along, approach->angle_tolerance, swoop_vec (0, 0));
}

/* Where @heading outlasts @veer the actor rests, and nothing is added. */
static SwoopCurve *
add_veer (const SwoopCurve *heading, const SwoopCurve *veer)
{
  SwoopCurve *sum = swoop_curve_new (heading->channel, heading->budget);

  for (guint i = 0, other = 0; i < heading->pieces->len; i++)
    do
      {
        const SwoopPiece *whole = swoop_curve_piece (heading, i);
        SwoopPiece piece = swoop_piece_advance (whole, sum->end - whole->start);
        double end = swoop_curve_break (heading, i + 1);

        while (other < veer->pieces->len && swoop_curve_break (veer, other + 1) <= sum->end)
          other++;
        if (other < veer->pieces->len)
          {
            SwoopPiece more = swoop_piece_advance (swoop_curve_piece (veer, other),
                                                   sum->end - swoop_curve_break (veer, other));

            for (guint power = 0; power < 4; power++)
              piece.c[power].x += more.c[power].x;
            piece.tolerance += more.tolerance;
            piece.error += more.error;
            end = fmin (end, swoop_curve_break (veer, other + 1));
          }
        swoop_pieces_append (sum, piece, end);
      }
    while (sum->end < swoop_curve_break (heading, i + 1));
  sum->repeat_from = heading->repeat_from;
  return sum;
}

SwoopCurve *
swoop_slot_approach_heading (SwoopSlotApproach *approach, SwoopVec shift)
{
  g_autoptr (SwoopCurve) veer = swoop_slot_approach_veer (approach, shift);
  SwoopCurve *heading;

  if (approach->heading == NULL)
    approach->heading = swoop_fit_heading (approach->fitting, SWOOP_ORIENT_PATH, approach->angle_tolerance);
  if (veer == NULL || approach->heading == NULL)
    return NULL;
  heading = add_veer (approach->heading, veer);
  swoop_curve_insert_pauses (heading, approach->fitting->trip);
  return heading;
}

SwoopCurve *
swoop_slot_approach_facing (SwoopSlotApproach *approach, SwoopVec shift)
{
  g_autoptr (SwoopCurve) heading = swoop_slot_approach_heading (approach, shift);

  if (heading == NULL || approach->fitting->actor->turn_rate == 0)
    return g_steal_pointer (&heading);
  return swoop_limit_turning (heading, approach->fitting->actor->turn_rate, NULL);
}
