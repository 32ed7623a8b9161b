#include "model/compiler/swoop-clip-plan.h"

#include "model/art/swoop-sprite-sheet.h"
#include "model/base/swoop-limits.h"
#include "model/base/swoop-search.h"
#include "model/compiler/swoop-facing.h"
#include "model/compiler/swoop-insert-pauses.h"
#include "model/compiler/swoop-jump-curves.h"
#include "model/compiler/swoop-pieces.h"
#include "model/compiler/swoop-travel.h"

/* In degrees. Another way must be this much nearer the heading before a clip gives way to it. */
#define HYSTERESIS 15.0
#define UPRIGHT_PENALTY 0.5 /* settles an exact diagonal in favour of the view from the side */
#define HEADING_STEP 5.0

#define MAX_TRACK_LAPS 16 /* of the longer of two periods, to find one that both share */

typedef struct
{
  SwoopClipPlan *plan;
  const SwoopActor *actor;
  SwoopBudget *budget;
  const SwoopClipSets *sets;
  SwoopGaits gaits;
  const GArray *keys;       /* of the clip track */
  const SwoopCurve *phases; /* see swoop_trace_jump_phases() */
  /* As of the last stint */
  const SwoopClipSet *set;
  int key, way;
  SwoopJumpPhase phase;
} Planner;

guint
swoop_fit_laps (double ratio, guint most, double near, double *factor)
{
  guint best = 1;

  *factor = INFINITY;
  for (guint laps = 1; laps <= most && fabs (*factor - 1) > near; laps++)
    {
      double needed = fmax (1, round (laps * ratio)) / (laps * ratio);

      if (fabs (needed - 1) < fabs (*factor - 1) - 1e-12)
        {
          *factor = needed;
          best = laps;
        }
    }
  return best;
}

/* The curve with its repeats written out as far as @until. A missing one is @fallback throughout. */
static SwoopCurve *
unroll (const SwoopCurve *curve, double until, double fallback, SwoopBudget *budget)
{
  SwoopCurve *out = swoop_curve_new (SWOOP_CHANNEL_DISTANCE, budget);
  double period = swoop_curve_get_period (curve);

  for (guint i = 0, lap = 0; curve != NULL && out->end < until && swoop_budget_expect (budget, 1);)
    {
      const SwoopPiece *piece = swoop_curve_piece (curve, i);

      swoop_pieces_append (out,
                           swoop_piece_advance (piece, lap ? fmax (curve->repeat_from - piece->start, 0) : 0),
                           swoop_curve_break (curve, i + 1) + lap * period);
      if (++i < curve->pieces->len)
        continue;
      if (period == 0)
        break;
      i = swoop_pieces_find (curve, curve->repeat_from);
      lap++;
    }
  if (period == 0)
    swoop_curve_add_constant (out, until,
                              curve ? swoop_pieces_value (curve, curve->end) : swoop_vec (fallback, 0));
  return out;
}

SwoopCurve *
swoop_trace_clip_track (const SwoopFitting *fitting)
{
  const SwoopTrip *trip = fitting->trip;
  const SwoopClock *clock = &trip->track_clocks[SWOOP_TRACK_CLIP];
  g_autoptr (GArray) stops = g_array_copy (trip->tracks[SWOOP_TRACK_CLIP]), runs = NULL;
  SwoopCurve *curve;

  if (stops->len == 0)
    return NULL;
  for (guint i = 0; i < stops->len; i++)
    {
      swoop_stop (stops, i)->value = swoop_stop (stops, i)->key;
      swoop_stop (stops, i)->ease = (SwoopEase){ .family = SWOOP_EASE_HOLD };
    }
  g_array_prepend_vals (stops, &(SwoopStop){ .value = -1 }, 1);
  runs = swoop_runs_new (stops, clock, 0);
  curve = swoop_curve_new (SWOOP_CHANNEL_CLIP, fitting->budget);
  for (guint i = 0; i < runs->len; i++)
    swoop_curve_add_constant (curve, g_array_index (runs, SwoopRun, i).end,
                              swoop_vec (g_array_index (runs, SwoopRun, i).from, 0));
  swoop_curve_finish (curve, clock, swoop_vec (swoop_last_stop (stops)->value, 0));
  curve->own_period = fitting->actor->tracks[SWOOP_TRACK_CLIP].own_period;
  if (!curve->own_period)
    swoop_curve_insert_pauses (curve, trip);
  return curve;
}

/* A track with a period of its own is stretched a little, so that it and some laps of the trip share one. */
static double
share_period (SwoopCurve *track, double from, double period)
{
  double ratio, factor;
  guint laps;

  if (period == 0 || swoop_curve_get_period (track) == 0)
    return fmax (period, swoop_curve_get_period (track));
  ratio = period / swoop_curve_get_period (track);
  laps = swoop_fit_laps (ratio, (guint) fmin (MAX_TRACK_LAPS * ceil (1 / ratio), SWOOP_RESERVE_PIECES), 1e-9,
                         &factor);
  for (guint i = 0; i < track->pieces->len; i++)
    if (swoop_curve_break (track, i) > from)
      swoop_curve_piece (track, i)->start = from + (swoop_curve_break (track, i) - from) / factor;
  track->end = from + (track->end - from) / factor;
  track->repeat_from = from + (track->repeat_from - from) / factor;
  return laps * period;
}

static double
value_at (const SwoopPiece *piece, double time)
{
  return swoop_piece_advance (piece, time - piece->start).c[0].x;
}

static gboolean
is_constant (const SwoopPiece *piece)
{
  return piece->c[1].x == 0 && piece->c[2].x == 0 && piece->c[3].x == 0;
}

/* Pieces of a distance break wherever it turns back, so each goes one way. */
static SwoopCurve *
make_odometer (const SwoopCurve *distance)
{
  SwoopCurve *odometer = swoop_curve_new (SWOOP_CHANNEL_DISTANCE, distance->budget);
  double total = 0;

  for (guint i = 0; i < distance->pieces->len; i++)
    {
      SwoopPiece piece = *swoop_curve_piece (distance, i);
      double gain = swoop_curve_piece_end (distance, i).x - piece.c[0].x;

      for (int power = 1; power < 4 && gain < 0; power++)
        piece.c[power].x = -piece.c[power].x;
      piece.c[0].x = total;
      total += fabs (gain);
      swoop_pieces_append (odometer, piece, swoop_curve_break (distance, i + 1));
    }
  return odometer;
}

static double
measure_turn (const Planner *planner, double heading, int way)
{
  double turn = fabs (remainder (heading - 45.0 * way, 360));
  int side = planner->actor->look.sprite.faces == SWOOP_FACES_LEFT ? -1 : 1;

  /* Flipping shows one side's clips for both. */
  if (planner->actor->orient == SWOOP_ORIENT_FLIP)
    turn = fmin (turn, fabs (remainder (180 - heading - 45.0 * way, 360))) +
           (side * cos (swoop_radians (45.0 * way)) < -0.1 ? 2 * HYSTERESIS : 0);
  return turn + (way % 4 == 2 ? UPRIGHT_PENALTY : 0);
}

static int
choose_way (const Planner *planner, const SwoopClipSet *set, double heading)
{
  double least = INFINITY;
  int best = 0;

  for (int way = 0; way < SWOOP_N_WAYS; way++)
    {
      double cost = measure_turn (planner, heading, way) - (way == planner->way ? HYSTERESIS : 0);

      if (set->ways[way] != NULL && cost < least)
        {
          least = cost;
          best = way;
        }
    }
  return best;
}

static void
add_stint (Planner *planner, const SwoopClipSet *set, int key, SwoopClipDriver driver, double end)
{
  GArray *stints = planner->plan->stints;
  SwoopStint *last = stints->len > 0 ? swoop_plan_stint (planner->plan, stints->len - 1) : NULL;
  SwoopStint stint = { last ? last->end : 0, end, NULL, driver,
                       !last || set != planner->set || key != planner->key || driver != last->driver };

  if (end <= stint.start)
    return;
  if (set != NULL)
    stint.clip = set->way_count > 0 ? set->ways[planner->way] : set->first;
  if (!stint.restarts && stint.clip == last->clip && stints->len != planner->plan->last_period)
    last->end = end;
  else
    g_array_append_val (stints, stint);
  planner->set = set;
  planner->key = key;
}

/* Adds stints from @start to @end, over which the heading is the one piece @heading. */
static void
follow_heading (Planner *planner, const SwoopClipSet *set, int key, SwoopClipDriver driver,
                const SwoopPiece *heading, double start, double end)
{
  SwoopPiece piece = swoop_piece_advance (heading, start - heading->start);
  double width = end - start, low = start;
  double swing = ((fabs (piece.c[3].x) * width + fabs (piece.c[2].x)) * width + fabs (piece.c[1].x)) * width;
  int steps = (int) fmin (ceil (swing / HEADING_STEP), 1000);

  planner->way = choose_way (planner, set, piece.c[0].x);
  for (int step = 1; step <= steps; step++)
    {
      double high = swoop_lerp (start, end, (double) step / steps);

      if (choose_way (planner, set, value_at (&piece, high)) != planner->way)
        {
          SwoopSearch search = swoop_search (low, high);

          for (int i = 0; i < 40; i++)
            swoop_search_narrow (&search,
                                 choose_way (planner, set, value_at (&piece, search.guess)) == planner->way);
          add_stint (planner, set, key, driver, search.high);
          planner->way = choose_way (planner, set, value_at (&piece, search.high));
        }
      low = high;
    }
  add_stint (planner, set, key, driver, end);
}

/* A name that the sheet lacks still reaches the game, and shows the frame that the actor rests on. */
static const SwoopClipSet *
find_set (Planner *planner, const char *name)
{
  const SwoopClipSet *set = swoop_clip_sets_find (planner->sets, name);
  struct
  {
    SwoopClipSet set;
    SwoopSheetClip clip;
  } *stranger = g_hash_table_lookup (planner->plan->strangers, name);

  if (set != NULL)
    return set;
  if (stranger == NULL)
    {
      guint frame = planner->gaits.resting ? swoop_clip_get_frame (planner->gaits.resting->first, 0) : 0;

      stranger = g_malloc (sizeof *stranger);
      stranger->clip = (SwoopSheetClip){ name, NULL, frame, frame };
      stranger->set = (SwoopClipSet){ name, &stranger->clip };
      g_hash_table_insert (planner->plan->strangers, (gpointer) name, stranger);
    }
  return &stranger->set;
}

/* The piece that plays at @time; @end is brought down to where that ends. */
static const SwoopPiece *
enter_piece (const SwoopCurve *curve, double time, double *end)
{
  guint index = swoop_pieces_find (curve, time);

  if (index + 1 < curve->pieces->len && swoop_curve_break (curve, index + 1) < *end - SWOOP_BREAK_SLACK)
    *end = swoop_curve_break (curve, index + 1);
  return swoop_curve_piece (curve, index);
}

/* Each jump starts its clip anew, even straight after another. */
static void
enter_phase (Planner *planner, SwoopJumpPhase phase, gboolean is_shown)
{
  if (is_shown && phase == SWOOP_JUMP_RISING && planner->phase != phase)
    planner->set = NULL;
  planner->phase = phase;
}

static void
plan_between (Planner *planner, const SwoopCurve *headings, const SwoopCurve *keys, double time, double until)
{
  while (time < until && swoop_budget_spend (planner->budget, 1))
    {
      double end = until;
      gboolean moving = !is_constant (enter_piece (planner->plan->odometer, time, &end));
      const SwoopPiece *heading = enter_piece (headings, time, &end);
      int key = (int) enter_piece (keys, time, &end)->c[0].x;
      const char *name = key < 0 ? NULL : g_array_index (planner->keys, SwoopTrackKey, key).clip;
      const SwoopClipSet *set = moving ? planner->gaits.moving : planner->gaits.resting;
      SwoopClipDriver driver = SWOOP_CLIP_DRIVER_TIME;
      SwoopJumpPhase phase = (SwoopJumpPhase) enter_piece (planner->phases, time, &end)->c[0].x;

      enter_phase (planner, phase, name == NULL);
      if (name != NULL)
        set = find_set (planner, name);
      else if (phase != SWOOP_JUMP_NONE)
        set = phase == SWOOP_JUMP_RISING ? planner->gaits.rising : planner->gaits.falling;
      else if (set == NULL || (!moving && planner->gaits.stands))
        driver = SWOOP_CLIP_DRIVER_HELD;
      else if (moving && planner->actor->look.sprite.stride > 0)
        driver = SWOOP_CLIP_DRIVER_DISTANCE;
      if (set != NULL && set->way_count > 0)
        follow_heading (planner, set, name ? key : -1, driver, heading, time, end);
      else
        add_stint (planner, set, name ? key : -1, driver, end);
      time = end;
    }
}

static gboolean
turns (const SwoopClipSets *sets)
{
  return sets->all->len > 0 && ((SwoopClipSet *) g_ptr_array_index (sets->all, 0))->way_count > 0;
}

static SwoopClipPlan *
make_plan (const SwoopFitting *fitting, const SwoopCurve *distance, const SwoopClipInputs *inputs,
           const SwoopClipSets *sets)
{
  const SwoopActor *actor = fitting->actor;
  g_autoptr (SwoopClipPlan) plan = g_new0 (SwoopClipPlan, 1);
  Planner planner = {
    plan,         actor,    fitting->budget, sets, swoop_clip_sets_choose_gaits (sets, &actor->look.sprite),
    inputs->keys, .way = -1
  };
  const SwoopCurve *heading = turns (sets) ? inputs->heading : NULL, *track = inputs->track;
  g_autoptr (SwoopCurve) distances = NULL, headings = NULL, keys = NULL, phases = NULL;
  const SwoopCurve *phase = planner.gaits.rising ? inputs->phase : NULL;
  double period =
      share_period (inputs->track, inputs->last_start,
                    fmax (swoop_curve_get_period (distance),
                          fmax (swoop_curve_get_period (heading), swoop_curve_get_period (phase))));
  double settled = fmax (fmax (distance ? distance->repeat_from : 0, heading ? heading->repeat_from : 0),
                         fmax (track ? track->repeat_from : 0, phase ? phase->repeat_from : 0));

  plan->stints = g_array_new (FALSE, FALSE, sizeof (SwoopStint));
  plan->strangers = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  plan->repeats = period > 0;
  period = plan->repeats ? period : 1;
  distances = unroll (distance, settled + 2 * period, 0, fitting->budget);
  headings = unroll (heading, settled + 2 * period, 0, fitting->budget);
  keys = unroll (track, settled + 2 * period, -1, fitting->budget);
  phases = unroll (phase, settled + 2 * period, SWOOP_JUMP_NONE, fitting->budget);
  planner.phases = phases;
  if ((turns (sets) && heading == NULL) || !swoop_budget_expect (fitting->budget, 0))
    return NULL;
  plan->odometer = make_odometer (distances);
  plan_between (&planner, headings, keys, 0, settled + period);
  plan->last_period = plan->stints->len;
  plan_between (&planner, headings, keys, settled + period, settled + 2 * period);
  return swoop_budget_expect (fitting->budget, 0) && plan->last_period < plan->stints->len
             ? g_steal_pointer (&plan)
             : NULL;
}

SwoopClipPlan *
swoop_clip_plan_new (const SwoopFitting *fitting, const SwoopCurve *distance, const SwoopClipInputs *inputs,
                     const SwoopClipSets *sets)
{
  g_autoptr (SwoopCurve) heading = NULL, track = NULL, phase = NULL;
  SwoopClipInputs own = { .keys = fitting->actor->tracks[SWOOP_TRACK_CLIP].keys };

  if (inputs != NULL)
    return make_plan (fitting, distance, inputs, sets);
  if (turns (sets))
    heading = swoop_facing_new (fitting, SWOOP_CLIP_HEADING_TOLERANCE, NULL);
  track = swoop_trace_clip_track (fitting);
  phase = swoop_trace_jump_phases (fitting);
  own.heading = heading;
  own.track = track;
  own.phase = phase;
  return make_plan (fitting, distance, &own, sets);
}

void
swoop_clip_plan_free (SwoopClipPlan *plan)
{
  g_array_unref (plan->stints);
  g_clear_pointer (&plan->odometer, swoop_curve_free);
  g_hash_table_unref (plan->strangers);
  g_free (plan);
}
