#include "model/compiler/swoop-actor-compiler.h"

#include "model/base/swoop-error.h"
#include "model/base/swoop-limits.h"
#include "model/compiler/swoop-clips.h"
#include "model/compiler/swoop-copies.h"
#include "model/compiler/swoop-facing.h"
#include "model/compiler/swoop-insert-pauses.h"
#include "model/compiler/swoop-jump-curves.h"
#include "model/compiler/swoop-last-volleys.h"
#include "model/compiler/swoop-move-records.h"
#include "model/compiler/swoop-move-rules.h"
#include "model/compiler/swoop-order-compiler.h"
#include "model/compiler/swoop-played-trip.h"
#include "model/compiler/swoop-seams.h"
#include "model/compiler/swoop-travel.h"
#include "model/scene/swoop-displacement.h"

#include <glib/gi18n.h>

/* An overshooting ease raises a zoom's ratio to a power; this keeps the result a number that games can use.
 */
#define MAX_LOG_ZOOM 13.8

/* Offsets and rotation add to the path's position and facing, so each has a share of the tolerance. */
#define SHARE_BESIDE_TRACKS 0.6

static SwoopVec
run_value (double time, gconstpointer run)
{
  return swoop_vec (swoop_run_value (run, time), 0);
}

static SwoopVec
run_ratio (double time, gconstpointer run)
{
  return swoop_vec (exp (fmin (swoop_run_value (run, time), MAX_LOG_ZOOM)), 0);
}

/* Between two neighbouring knots. */
static void
fit_values (SwoopCurve *curve, const SwoopRun *run, double first, double last, double tolerance)
{
  while (first != last)
    {
      first = swoop_run_next_break (run, first, last);
      swoop_curve_fit (curve, swoop_run_time (run, first), run_value, run, tolerance);
    }
}

static SwoopCurve *
fit_runs (SwoopChannel channel, gboolean is_logarithmic, const GArray *runs, const SwoopClock *clock,
          double final, double tolerance, SwoopBudget *budget)
{
  SwoopCurve *curve = swoop_curve_new (channel, budget);

  for (guint i = 0; i < runs->len; i++)
    {
      const SwoopRun *run = &g_array_index (runs, SwoopRun, i);
      double knots[SWOOP_EASE_MAX_KNOTS];
      guint count = run->end > run->start ? swoop_run_knots (run, knots) : 0;

      for (guint k = 1; k < count; k++)
        if (is_logarithmic) /* a small ratio needs its error small in proportion */
          swoop_curve_fit (curve, swoop_run_time (run, knots[k]), run_ratio, run,
                           tolerance * fmin (1, exp (fmin (run->from, run->to))));
        else
          fit_values (curve, run, knots[k - 1], knots[k], tolerance);
    }
  swoop_curve_finish (curve, clock, swoop_vec (final, 0));
  return curve;
}

static SwoopCurve *
make_constant (SwoopChannel channel, SwoopVec value, SwoopBudget *budget)
{
  SwoopCurve *curve = swoop_curve_new (channel, budget);

  swoop_curve_add_constant (curve, 0, value);
  return curve;
}

/* @orient receives the index of the curve that turns or flips the actor, if it has one. */
static gboolean
fit_trip (SwoopCompiledActor *compiled, const SwoopFitting *fitting, double tolerance, int *orient)
{
  const SwoopActor *actor = compiled->source;
  const SwoopOutline *outline = fitting->outline;
  const SwoopTrip *trip = compiled->trip;
  gboolean offset = trip->tracks[SWOOP_TRACK_X]->len > 0 || trip->tracks[SWOOP_TRACK_Y]->len > 0;
  gboolean turned = trip->tracks[SWOOP_TRACK_ROTATION]->len > 0;
  g_autoptr (GArray) runs = NULL;
  guint count;

  if (outline == NULL || outline->length == 0)
    g_ptr_array_add (
        compiled->curves,
        make_constant (SWOOP_CHANNEL_POSITION, outline ? outline->start : actor->position, fitting->budget));
  else
    {
      SwoopCurve *position, *distance;

      runs = swoop_runs_new (trip->stops, &trip->clock, trip->first_repeated);
      position = swoop_fit_position (fitting, runs, tolerance * (offset ? SHARE_BESIDE_TRACKS : 1));
      if (position == NULL)
        return FALSE;
      distance = fit_runs (SWOOP_CHANNEL_DISTANCE, FALSE, runs, &trip->clock,
                           swoop_last_stop (trip->stops)->value, tolerance, fitting->budget);
      swoop_curve_insert_pauses (position, trip);
      swoop_curve_insert_pauses (distance, trip);
      g_ptr_array_add (compiled->curves, position);
      g_ptr_array_add (compiled->curves, distance);
    }
  swoop_add_jump_curves (compiled->curves, fitting);
  swoop_check_seams (compiled->warnings, fitting);
  if (trip->untied)
    g_ptr_array_add (compiled->warnings,
                     g_strdup_printf (_ ("“%s” has too many zoom keys in one leg for all its pan to be tied "
                                         "to them. Add a key within that leg."),
                                      actor->info.name));
  count = compiled->curves->len;
  if (!swoop_fit_orient (compiled->curves, compiled->warnings, fitting,
                         tolerance * SWOOP_DEGREES_PER_PIXEL * (turned ? SHARE_BESIDE_TRACKS : 1)))
    return FALSE;
  if (compiled->curves->len > count)
    *orient = (int) count;
  return TRUE;
}

static gboolean
has_curve (const SwoopCompiledActor *compiled, SwoopTrackKind kind)
{
  if (!swoop_track_holds_numbers (kind) || compiled->trip->tracks[kind]->len == 0)
    return FALSE;
  return !swoop_track_infos[kind].is_extra || swoop_name_extra_track (compiled->source, kind) != NULL;
}

static void
fit_tracks (SwoopCompiledActor *compiled, double tolerance, SwoopBudget *budget)
{
  const SwoopTrip *trip = compiled->trip;

  for (SwoopTrackKind kind = 0; kind < SWOOP_N_TRACKS; kind++)
    if (has_curve (compiled, kind))
      {
        const SwoopTrackInfo *info = &swoop_track_infos[kind];
        double share = swoop_track_per_pixel (compiled->source, kind) * info->tolerance_share;
        g_autoptr (GArray) runs = swoop_runs_new (trip->tracks[kind], &trip->track_clocks[kind], 0);
        double final =
            swoop_track_key (&compiled->source->tracks[kind], swoop_last_stop (trip->tracks[kind])->key)
                ->value;
        SwoopCurve *curve = fit_runs (info->channel, info->is_logarithmic, runs, &trip->track_clocks[kind],
                                      final, tolerance * share, budget);

        curve->own_period = compiled->source->tracks[kind].own_period;
        if (!curve->own_period)
          swoop_curve_insert_pauses (curve, trip);
        if (info->is_extra)
          swoop_rules_add_curve (&compiled->detail.rules, swoop_name_extra_track (compiled->source, kind),
                                 curve);
        else
          g_ptr_array_add (compiled->curves, curve);
      }
}

static gboolean
add_firings (SwoopCompiledActor *compiled, const SwoopFitting *fitting, GError **error)
{
  compiled->firings = swoop_trip_list_firings (compiled->trip, compiled->source, fitting->outline,
                                               &compiled->detail.rules.timers, fitting->budget);
  if (!swoop_budget_expect (fitting->budget, 0))
    return swoop_budget_fail (compiled->name, error);
  if (compiled->firings == NULL)
    return swoop_fail (error, SWOOP_ERROR_LIMIT,
                       _ ("The events of “%s” fire more than the limit of %d times in one trip"),
                       compiled->name, SWOOP_MAX_FIRINGS);
  for (guint i = 0; i < compiled->firings->len; i++)
    compiled->once_count += !g_array_index (compiled->firings, SwoopTripFiring, i).repeated;
  return swoop_budget_add_bytes (fitting->budget, compiled->firings->len * sizeof (SwoopTripFiring), error);
}

static gboolean
accept_curves (SwoopCompiledActor *compiled, GError **error)
{
  for (guint i = 0; i < compiled->curves->len; i++)
    if (!swoop_curve_accept (g_ptr_array_index (compiled->curves, i), compiled->name, error))
      return FALSE;
  return swoop_rules_accept (&compiled->detail.rules, compiled->name, error);
}

/* Gives @move the curves and firings of one trip, as if it had no `times` and no copies. Even if that fails,
 * the caller must free its compiled actor. */
static gboolean
fit_move (SwoopFittedMove *move, SwoopMoveSource source, double tolerance, SwoopFitMemo *memo,
          SwoopSceneBudget *scene_budget, GError **error)
{
  const SwoopActor *actor = source.actor;
  const SwoopOutline *outline =
      source.path && source.path->nodes->len > 0 ? swoop_path_get_outline (source.path) : NULL;
  double share = actor->copies.slots->len > 0 ? SWOOP_SHARE_BESIDE_SLOTS : 1;
  SwoopCompiledActor *compiled;

  move->budget = swoop_actor_budget (scene_budget, actor, outline);
  compiled = swoop_compiled_actor_new (actor, swoop_trip_new_within (actor, source.path, &move->budget));
  move->compiled = compiled;
  move->fitting = (SwoopFitting){ actor, outline, compiled->trip, &move->budget, memo };
  move->orient = -1;
  if (!add_firings (compiled, &move->fitting, error))
    return FALSE;
  if (!fit_trip (compiled, &move->fitting, tolerance * share, &move->orient))
    return swoop_budget_fail (compiled->name, error);
  fit_tracks (compiled, tolerance, &move->budget);
  if (!swoop_fit_shifts (&compiled->detail.rules, &move->fitting, tolerance) ||
      !swoop_compile_clips (compiled, &move->fitting, NULL))
    return swoop_budget_fail (compiled->name, error);
  return accept_curves (compiled, error);
}

static SwoopCompiledActor *
compile_trip (SwoopMoveSource source, double tolerance, SwoopFitMemo *memo, SwoopSceneBudget *scene_budget,
              GError **error)
{
  SwoopFittedMove move;

  if (fit_move (&move, source, tolerance, memo, scene_budget, error) &&
      swoop_compile_copies (move.compiled, &move.fitting, move.orient, tolerance, error))
    return move.compiled;
  swoop_compiled_actor_free (move.compiled);
  return NULL;
}

/* Messages call a move "Boss/Flee". */
static SwoopActor *
name_in_full (const SwoopActor *actor, const SwoopActor *move)
{
  g_autofree char *name = g_strconcat (actor->info.name, "/", move->info.name, NULL);
  SwoopActor *named = swoop_actor_copy (move);

  named->info.name = g_intern_string (name);
  return named;
}

static void
clear_fitted_move (gpointer move)
{
  swoop_compiled_actor_free (((SwoopFittedMove *) move)->compiled);
}

static gboolean
lists_moves (const GArray *sources)
{
  return sources->len > 1 || g_array_index (sources, SwoopMoveSource, 0).actor->first_move != NULL;
}

/* The order may use what its moves leave of their allowances. */
static SwoopCompiledActor *
compile_moves (const GArray *sources, double tolerance, SwoopFitMemo *memo, SwoopSceneBudget *scene_budget,
               GError **error)
{
  const SwoopMoveSource *first = &g_array_index (sources, SwoopMoveSource, 0);
  g_autoptr (GArray) moves = g_array_new (FALSE, TRUE, sizeof (SwoopFittedMove));
  g_autoptr (SwoopCompiledActor) compiled = NULL;
  g_autoptr (SwoopOrder) order = NULL;
  SwoopBudget budget = { scene_budget };
  SwoopFittedMove *fitted;

  g_array_set_clear_func (moves, clear_fitted_move);
  g_array_set_size (moves, sources->len);
  fitted = &g_array_index (moves, SwoopFittedMove, 0);
  for (guint i = 0; i < sources->len; i++)
    {
      g_autoptr (SwoopActor) named =
          i > 0 ? name_in_full (first->actor, first[i].actor) : swoop_actor_ref (first->actor);

      if (!fit_move (&fitted[i], (SwoopMoveSource){ named, first[i].path }, tolerance, memo, scene_budget,
                     error))
        return NULL;
      budget.allowance = MIN (budget.allowance + fitted[i].budget.allowance, SWOOP_MAX_PIECES);
    }
  order = swoop_order_new (first, sources->len, &budget);
  for (guint i = 0; i < moves->len; i++)
    fitted[i].fitting.last_trip = order->moves[order->last].trip;
  compiled = swoop_compiled_actor_new (first->actor, swoop_trip_new (first->actor, first->path));
  if (!swoop_compile_order (compiled, order, fitted, tolerance, &budget, error))
    return NULL;
  if (lists_moves (sources) && !swoop_add_move_records (compiled, order, fitted, tolerance, error))
    return NULL;
  return g_steal_pointer (&compiled);
}

static SwoopCompiledActor *
compile_unmirrored (const GArray *sources, double tolerance, SwoopFitMemo *memo,
                    SwoopSceneBudget *scene_budget, GError **error)
{
  SwoopMoveSource first = g_array_index (sources, SwoopMoveSource, 0);
  gsize copy_bytes = swoop_actor_count_copies (first.actor) * sizeof (SwoopCompiledCopy);
  SwoopCompiledActor *compiled;

  if (!swoop_budget_add_bytes (&(SwoopBudget){ scene_budget }, copy_bytes, error))
    return NULL;
  if (lists_moves (sources) || (first.actor->times > 0 && first.actor->repeat != SWOOP_REPEAT_ONCE))
    compiled = compile_moves (sources, tolerance, memo, scene_budget, error);
  else
    compiled = compile_trip (first, tolerance, memo, scene_budget, error);
  if (compiled == NULL)
    return NULL;
  swoop_wait_for_last_volleys (compiled);
  compiled->first = swoop_compiled_first_point (compiled, 0);
  for (guint i = 0; i < swoop_list_length (compiled->detail.moves); i++)
    {
      SwoopCompiledActor *body = swoop_detail_move (&compiled->detail, i)->body;

      body->first = swoop_compiled_first_point (body, 0);
    }
  return compiled;
}

static const SwoopDisplacement reflection = { .mirrored = TRUE };

static GArray *
reflect_sources (const GArray *sources)
{
  GArray *images = swoop_move_sources_new ();

  for (guint i = 0; i < sources->len; i++)
    {
      SwoopMoveSource source = g_array_index (sources, SwoopMoveSource, i);
      SwoopActor *image = swoop_actor_copy (source.actor);
      SwoopPath *image_path = source.path ? swoop_path_copy (source.path) : NULL;

      swoop_displace_actor (reflection, image);
      if (image_path != NULL)
        swoop_displace_path (reflection, image_path);
      g_array_append_vals (images, &(SwoopMoveSource){ image, image_path }, 1);
    }
  return images;
}

/* @compiled is of the mirror image of @source. */
static void
reflect_back (SwoopCompiledActor *compiled, SwoopMoveSource source)
{
  for (guint i = 0; i < compiled->copies->len; i++)
    {
      SwoopCompiledCopy *copy = swoop_compiled_copy (compiled, i);

      copy->mirrored = !copy->mirrored;
      copy->offset = swoop_displace_point (reflection, copy->offset);
    }
  compiled->first = swoop_displace_point (reflection, compiled->first);

  /* The editor and the exporters read these, and expect the actor's own. */
  swoop_actor_unref (compiled->source);
  compiled->source = swoop_actor_ref (source.actor);
  swoop_trip_free (compiled->trip);
  compiled->trip = swoop_trip_new (source.actor, source.path);
}

/* The curves are those of its mirror image, and each copy plays them reflected, as a twin does. */
static SwoopCompiledActor *
compile_mirrored (const GArray *sources, double tolerance, SwoopFitMemo *memo, SwoopSceneBudget *scene_budget,
                  GError **error)
{
  g_autoptr (GArray) images = reflect_sources (sources);
  SwoopCompiledActor *compiled = compile_unmirrored (images, tolerance, memo, scene_budget, error);

  if (compiled == NULL)
    return NULL;
  reflect_back (compiled, g_array_index (sources, SwoopMoveSource, 0));
  for (guint i = 0; i < swoop_list_length (compiled->detail.moves); i++)
    reflect_back (swoop_detail_move (&compiled->detail, i)->body,
                  g_array_index (sources, SwoopMoveSource, i));
  return compiled;
}

SwoopCompiledActor *
swoop_compile_actor (const GArray *sources, double tolerance, SwoopFitMemo *memo,
                     SwoopSceneBudget *scene_budget, GError **error)
{
  if (g_array_index (sources, SwoopMoveSource, 0).actor->mirrored)
    return compile_mirrored (sources, tolerance, memo, scene_budget, error);
  return compile_unmirrored (sources, tolerance, memo, scene_budget, error);
}
