#include "model/compiler/swoop-travel.h"

/* A stretch of time in which the actor rests, or moves one way within one span of its path. Slices of no
 * length mark how a leg sets off and arrives, which decides the facing at rest. */
typedef struct
{
  const SwoopOutline *outline;
  const SwoopRun *run;
  double end;
  gint64 span;
  double distance; /* where a rest or a mark is; NAN while moving */
  int way;         /* 1 along the path, -1 against it, 0 at rest */
} Slice;

/* An ease's overshoot does not turn the actor round, so this is the way of the whole leg. */
static int
get_way (const SwoopRun *run)
{
  return ((run->to > run->from) - (run->to < run->from)) * (run->last > run->first ? 1 : -1);
}

static double
get_progress (const SwoopRun *run, double distance)
{
  return (distance - run->from) / (run->to - run->from);
}

static gboolean
has_length (const SwoopOutline *outline)
{
  return outline != NULL && outline->length > 0;
}

static void
add_mark (GArray *slices, const SwoopOutline *outline, const SwoopRun *run, gboolean arriving)
{
  double distance = (arriving ? run->last : run->first) > 0.5 ? run->to : run->from;
  int way = get_way (run);
  Slice slice = { outline,
                  run,
                  arriving ? run->end : run->start,
                  has_length (outline) ? swoop_outline_find_span (outline, distance, arriving ? -way : way)
                                       : 0,
                  distance,
                  way };

  g_array_append_val (slices, slice);
}

/* Slices the part of @run between two of its ease's times, with no knot or break between them. */
static gboolean
add_sweep (GArray *slices, const SwoopFitting *fitting, const SwoopRun *run, double first, double last)
{
  const SwoopOutline *outline = fitting->outline;
  double from = swoop_lerp (run->from, run->to, swoop_ease_apply (&run->ease, first));
  double to = swoop_lerp (run->from, run->to, swoop_ease_apply (&run->ease, last));
  int step = to >= from ? 1 : -1;
  gint64 span = swoop_outline_find_span (outline, from, step);
  gint64 crossings = (swoop_outline_find_span (outline, to, -step) - span) * step;
  Slice slice = { outline, run, 0, span, NAN, get_way (run) };

  if (!swoop_budget_expect (fitting->budget, slices->len + crossings))
    return FALSE;
  for (; crossings > 0; crossings--, slice.span += step)
    {
      double edge = swoop_outline_span_start (outline, slice.span + (step > 0));

      slice.end = swoop_run_time (run, swoop_ease_invert (&run->ease, first, last, get_progress (run, edge)));
      g_array_append_val (slices, slice);
    }
  slice.end = swoop_run_time (run, last);
  g_array_append_val (slices, slice);
  return TRUE;
}

static gboolean
add_sweeps (GArray *slices, const SwoopFitting *fitting, const SwoopRun *run, double first, double last)
{
  do
    {
      double next = swoop_run_next_break (run, first, last);

      if (!add_sweep (slices, fitting, run, first, next))
        return FALSE;
      first = next;
    }
  while (first != last);
  return TRUE;
}

static GArray *
slice_runs (const SwoopFitting *fitting, const GArray *runs)
{
  g_autoptr (GArray) slices = g_array_new (FALSE, FALSE, sizeof (Slice));

  for (guint i = 0; i < runs->len; i++)
    {
      const SwoopRun *run = &g_array_index (runs, SwoopRun, i);
      double knots[SWOOP_EASE_MAX_KNOTS];
      guint knot_count = run->end > run->start ? swoop_run_knots (run, knots) : 0;

      if (get_way (run) != 0)
        {
          add_mark (slices, fitting->outline, run, FALSE);
          for (guint k = 1; k < knot_count; k++)
            if (!add_sweeps (slices, fitting, run, knots[k - 1], knots[k]))
              return NULL;
        }
      add_mark (slices, fitting->outline, run, TRUE);
    }
  return g_steal_pointer (&slices);
}

static double
slice_distance (const Slice *slice, double time)
{
  return isnan (slice->distance) ? swoop_run_value (slice->run, time) : slice->distance;
}

static SwoopVec
slice_position (double time, gconstpointer data)
{
  const Slice *slice = data;

  return swoop_outline_span_point (slice->outline, slice->span, slice_distance (slice, time));
}

/* NAN, here and for the flip, stands for "as before". */
static SwoopVec
slice_facing (double time, gconstpointer data)
{
  const Slice *slice = data;

  if (slice->way == 0)
    return swoop_vec (slice->run->faces ? slice->run->face : NAN, 0);
  return swoop_vec (swoop_outline_span_direction (slice->outline, slice->span, slice_distance (slice, time)) +
                        (slice->way < 0 ? 180 : 0),
                    0);
}

static SwoopVec
slice_flip (double time, gconstpointer data)
{
  const Slice *slice = data;
  double from_right = slice->run->faces ? fabs (remainder (slice->run->face, 360)) : 90;
  int lean = slice->way != 0 ? slice->way * swoop_outline_span_lean (slice->outline, slice->span)
                             : (from_right < 90) - (from_right > 90);

  return swoop_vec (lean != 0 ? (double) lean : NAN, 0);
}

static void
fit_slice (SwoopCurve *curve, const Slice *slice, SwoopCurveFunc func, double tolerance, SwoopFitMemo *memo)
{
  double start = memo ? swoop_outline_span_start (slice->outline, slice->span) : NAN;
  SwoopPassage passage;

  /* The endless tangents are lines. */
  if (!isfinite (start) || !isfinite (swoop_outline_span_start (slice->outline, slice->span + 1)))
    {
      swoop_curve_fit (curve, slice->end, func, slice, tolerance);
      return;
    }
  passage = (SwoopPassage){ curve->channel, tolerance, swoop_outline_span_cubic (slice->outline, slice->span),
                            slice->way, slice->run->ease.family };
  for (guint i = 0; i < SWOOP_PASSAGE_SAMPLES; i++)
    passage.distances[i] =
        slice_distance (slice, swoop_lerp (curve->end, slice->end, i / (SWOOP_PASSAGE_SAMPLES - 1.0))) -
        start;
  swoop_fit_memo_fit (memo, &passage, curve, slice->end, func, slice);
}

/* @cycle_piece receives the index of the first piece of the cycle. */
static SwoopCurve *
fit_slices (const SwoopFitting *fitting, SwoopChannel channel, const GArray *slices, SwoopCurveFunc func,
            double tolerance, guint *cycle_piece)
{
  SwoopCurve *curve = swoop_curve_new (channel, fitting->budget);

  *cycle_piece = 0;
  for (guint i = 0; i < slices->len; i++)
    {
      const Slice *slice = &g_array_index (slices, Slice, i);

      if (isnan (slice->distance) && func != slice_flip)
        fit_slice (curve, slice, func, tolerance, fitting->memo);
      else
        swoop_curve_add_constant (curve, slice->end, func (slice->end, slice));
      if (!slice->run->repeated)
        *cycle_piece = curve->pieces->len;
    }
  return curve;
}

static guint
find_known_piece (const SwoopCurve *curve, guint from)
{
  while (from < curve->pieces->len && isnan (swoop_curve_piece (curve, from)->c[0].x))
    from++;
  return from;
}

/* Fills in the "as before" pieces from @from on, and returns the value at the end. */
static SwoopVec
carry_heading (SwoopCurve *curve, guint from, SwoopVec heading)
{
  for (guint i = from; i < curve->pieces->len; i++)
    if (isnan (swoop_curve_piece (curve, i)->c[0].x))
      swoop_curve_piece (curve, i)->c[0] = heading;
    else
      heading = swoop_curve_piece_end (curve, i);
  return heading;
}

/* Before it first moves, an actor faces the way it will go. A cycle that begins at rest keeps the heading
 * with which the cycle ends, unless it jumped back to begin. */
static void
finish_heading (SwoopCurve *curve, const SwoopTrip *trip, guint cycle_piece, double standing)
{
  guint count = curve->pieces->len, first = find_known_piece (curve, 0),
        lead = find_known_piece (curve, cycle_piece);
  SwoopVec last = carry_heading (
               curve, 0, first < count ? swoop_curve_piece (curve, first)->c[0] : swoop_vec (standing, 0)),
           again;
  double lead_end;

  swoop_curve_finish (curve, &trip->clock, last);
  if (!trip->clock.repeats || lead == count || lead == cycle_piece)
    return;
  again = trip->seamless ? last : swoop_curve_piece (curve, lead)->c[0];
  lead_end = swoop_curve_break (curve, lead);
  if (cycle_piece == 0)
    for (guint i = 0; i < lead; i++)
      swoop_curve_piece (curve, i)->c[0] = again;
  else
    {
      /* The first rest keeps the intro's heading, so this curve's cycle begins after it. */
      swoop_curve_add_constant (curve, curve->end + (lead_end - trip->clock.intro), again);
      curve->repeat_from = lead_end;
    }
}

/* An actor that never moves looks along its path. */
static double
standing_heading (const SwoopOutline *outline, double distance, SwoopOrient orient)
{
  if (!has_length (outline))
    return orient == SWOOP_ORIENT_PATH ? 0 : 1;
  if (orient == SWOOP_ORIENT_PATH)
    return swoop_outline_direction (outline, distance, 1);
  return swoop_outline_span_lean (outline, swoop_outline_find_span (outline, distance, 1)) < 0 ? -1 : 1;
}

void
swoop_curve_finish (SwoopCurve *curve, const SwoopClock *clock, SwoopVec final)
{
  curve->has_last_key = clock->repeats && !clock->mirrors;
  curve->last_key = final;
  if (clock->repeats)
    curve->repeat_from = clock->intro;
  else
    swoop_curve_add_constant (curve, curve->end, final);
}

SwoopCurve *
swoop_fit_position (const SwoopFitting *fitting, const GArray *runs, double tolerance)
{
  const SwoopTrip *trip = fitting->trip;
  g_autoptr (GArray) slices = slice_runs (fitting, runs);
  SwoopCurve *curve;
  guint cycle_piece;

  if (slices == NULL)
    return NULL;
  curve = fit_slices (fitting, SWOOP_CHANNEL_POSITION, slices, slice_position, tolerance, &cycle_piece);
  swoop_curve_finish (curve, &trip->clock,
                      swoop_outline_point (fitting->outline, swoop_last_stop (trip->stops)->value));
  return curve;
}

SwoopCurve *
swoop_fit_heading (const SwoopFitting *fitting, SwoopOrient orient, double tolerance)
{
  const SwoopTrip *trip = fitting->trip;
  g_autoptr (GArray) runs = swoop_runs_new (trip->stops, &trip->clock, trip->first_repeated);
  g_autoptr (GArray) slices = slice_runs (fitting, runs);
  g_autoptr (SwoopCurve) curve = NULL;
  guint cycle_piece;

  if (slices == NULL)
    return NULL;
  if (orient == SWOOP_ORIENT_PATH)
    curve = fit_slices (fitting, SWOOP_CHANNEL_FACING, slices, slice_facing, tolerance, &cycle_piece);
  else
    curve = fit_slices (fitting, SWOOP_CHANNEL_SCALE_X, slices, slice_flip, 0, &cycle_piece);
  finish_heading (curve, trip, cycle_piece,
                  standing_heading (fitting->outline, swoop_stop (trip->stops, 0)->value, orient));
  return swoop_budget_expect (fitting->budget, 0) ? g_steal_pointer (&curve) : NULL;
}

typedef struct
{
  const Slice *slice;
  SwoopAlongFunc func;
  gconstpointer data;
} Along;

static SwoopVec
slice_along (double time, gconstpointer data)
{
  const Along *along = data;
  const Slice *slice = along->slice;
  double distance = slice_distance (slice, time);

  return along->func (slice->run, distance,
                      swoop_outline_span_direction (slice->outline, slice->span, distance), along->data);
}

SwoopCurve *
swoop_fit_along (const SwoopFitting *fitting, SwoopChannel channel, const GArray *runs, SwoopAlongFunc func,
                 gconstpointer data, double tolerance)
{
  g_autoptr (GArray) slices = slice_runs (fitting, runs);
  SwoopCurve *curve = slices ? swoop_curve_new (channel, fitting->budget) : NULL;

  for (guint i = 0; slices != NULL && i < slices->len; i++)
    {
      Along along = { &g_array_index (slices, Slice, i), func, data };

      if (isnan (along.slice->distance))
        swoop_curve_fit (curve, along.slice->end, slice_along, &along, tolerance);
      else
        swoop_curve_add_constant (curve, along.slice->end, slice_along (along.slice->end, &along));
    }
  return curve;
}
