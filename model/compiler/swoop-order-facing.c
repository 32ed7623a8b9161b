#include "model/compiler/swoop-order-facing.h"

#include "model/compiler/swoop-facing.h"
#include "model/compiler/swoop-insert-pauses.h"
#include "model/compiler/swoop-splice.h"
#include "model/compiler/swoop-travel.h"
#include "model/compiler/swoop-turn-rate.h"

#define ANY_ORIENT (-1)

/* A turn this near to a reversal counts as one, and is blended the way that the runtimes do. */
#define REVERSAL_SLACK 1e-6

/* One curve in the making. */
typedef struct
{
  const SwoopJoining *joining;
  int orient; /* of the moves that take part; the others face 0° */
  const SwoopCurve *first_heading;
  double tolerance;
  GPtrArray *fitted; /* owns what the strands borrow */
  SwoopStrand *strands;
} Turner;

static gboolean
takes_part (const Turner *turner, guint index)
{
  const SwoopOrderedMove *move = &turner->joining->order->moves[index];

  return move->in_order && (turner->orient == ANY_ORIENT || (int) move->actor->orient == turner->orient);
}

static double
get_turn_rate (const SwoopJoining *joining)
{
  return joining->order->moves[0].actor->turn_rate;
}

/* Without a turn rate, each move's own flips serve, and no heading is needed. */
static gboolean
flips_at_once (const Turner *turner)
{
  return turner->orient == SWOOP_ORIENT_FLIP && get_turn_rate (turner->joining) == 0;
}

static const SwoopCurve *
keep (const Turner *turner, SwoopCurve *curve)
{
  if (curve != NULL)
    g_ptr_array_add (turner->fitted, curve);
  return curve;
}

/* NULL if the move never heads anywhere, or the budget is spent. */
static const SwoopCurve *
get_heading (const Turner *turner, guint index)
{
  const SwoopFittedMove *move = &turner->joining->moves[index];
  SwoopFitting fitting = move->fitting;
  SwoopCurve *heading;

  if (index == 0 && turner->first_heading != NULL)
    return flips_at_once (turner) ? keep (turner, swoop_flip_new (turner->first_heading))
                                  : turner->first_heading;
  if (!swoop_has_heading (&fitting))
    return NULL;
  if (turner->orient != ANY_ORIENT && get_turn_rate (turner->joining) == 0)
    return g_ptr_array_index (move->compiled->curves, move->orient);
  fitting.budget = turner->joining->budget;
  heading = swoop_fit_heading (&fitting, SWOOP_ORIENT_PATH, turner->tolerance);
  if (heading != NULL)
    swoop_curve_insert_pauses (heading, fitting.trip);
  return keep (turner, heading);
}

static SwoopCourse
get_end_course (const Turner *turner, guint index)
{
  const SwoopOrderedMove *move = &turner->joining->order->moves[index];
  const SwoopStrand *strand = &turner->strands[index];
  SwoopCourse course = { swoop_strand_get_last (strand, move) };

  if (strand->curve != NULL)
    course.velocity.x = swoop_trip_find_end (move->trip, move->actor, move->outline).turning;
  return course;
}

static SwoopBlend
make_blend (const Turner *turner, guint before, guint index)
{
  const SwoopOrderedMove *move = &turner->joining->order->moves[index];
  const SwoopStrand *strand = &turner->strands[index];
  SwoopBlend blend = { move->blend.seconds, get_end_course (turner, before) };
  double gap = blend.gap.point.x - swoop_strand_get_first (strand).x;

  blend.gap.point.x = gap - 360 * ceil ((gap - 180 - REVERSAL_SLACK) / 360);
  if (strand->curve != NULL)
    blend.gap.velocity.x -= swoop_trip_find_start (move->trip, move->actor, move->outline).turning;
  return blend;
}

/* A move that heads nowhere keeps the heading with which the one before it ends. */
static void
fill_strands (const Turner *turner)
{
  const SwoopOrder *order = turner->joining->order;

  for (guint i = 0, before = 0; i <= order->last; i++)
    {
      SwoopStrand *strand = &turner->strands[i];

      if (!order->moves[i].in_order)
        continue;
      strand->curve = takes_part (turner, i) ? get_heading (turner, i) : NULL;
      if (strand->curve == NULL && takes_part (turner, i) && i > 0)
        strand->shift = swoop_strand_get_last (&turner->strands[before], &order->moves[before]);
      else if (strand->curve == NULL && flips_at_once (turner))
        strand->shift.x = 1;
      if (order->moves[i].blend.seconds > 0 && turner->orient == SWOOP_ORIENT_PATH)
        strand->blend = make_blend (turner, before, i);
      before = i;
    }
}

/* NULL if it overruns the budget. */
static SwoopCurve *
join (const SwoopJoining *joining, int orient, const SwoopCurve *first_heading, double tolerance)
{
  double rate = get_turn_rate (joining);
  g_autoptr (GPtrArray) fitted = g_ptr_array_new_with_free_func ((GDestroyNotify) swoop_curve_free);
  g_autofree SwoopStrand *strands = g_new0 (SwoopStrand, joining->order->count);
  Turner turner = { joining, orient, first_heading, tolerance * (rate > 0 ? SWOOP_FOLLOWED_SHARE : 1),
                    fitted,  strands };
  g_autoptr (SwoopCurve) heading = NULL, facing = NULL;

  fill_strands (&turner);
  heading =
      swoop_splice (joining->order, flips_at_once (&turner) ? SWOOP_CHANNEL_SCALE_X : SWOOP_CHANNEL_FACING,
                    strands, joining->budget);
  if (!swoop_budget_expect (joining->budget, 0))
    return NULL;
  if (rate == 0)
    return g_steal_pointer (&heading);
  facing = swoop_limit_turning (heading, rate, NULL);
  swoop_curve_allow (facing, tolerance * SWOOP_TURNED_SHARE);
  if (!swoop_budget_expect (joining->budget, 0))
    return NULL;
  return orient == SWOOP_ORIENT_FLIP ? swoop_flip_new (facing) : g_steal_pointer (&facing);
}

static gboolean
is_wanted (const SwoopJoining *joining, SwoopOrient orient)
{
  for (guint i = 0; i <= joining->order->last; i++)
    if (joining->order->moves[i].in_order && joining->order->moves[i].actor->orient == orient &&
        joining->moves[i].orient >= 0)
      return TRUE;
  return FALSE;
}

gboolean
swoop_join_orients (const SwoopJoining *joining, const SwoopCurve *first_heading, GPtrArray *curves)
{
  for (SwoopOrient orient = SWOOP_ORIENT_PATH; orient <= SWOOP_ORIENT_FLIP; orient++)
    if (is_wanted (joining, orient))
      {
        SwoopCurve *curve =
            join (joining, (int) orient, first_heading,
                  orient == SWOOP_ORIENT_FLIP ? SWOOP_FLIP_TOLERANCE : joining->angle_tolerance);

        if (curve == NULL)
          return FALSE;
        g_ptr_array_add (curves, curve);
      }
  return TRUE;
}

SwoopCurve *
swoop_join_facings (const SwoopJoining *joining, double tolerance)
{
  return join (joining, ANY_ORIENT, NULL, tolerance);
}
