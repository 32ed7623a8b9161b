#include "model/preview/swoop-compilation.h"

#include "model/compiler/swoop-actor-compiler.h"
#include "model/compiler/swoop-pack-shift.h"
#include "model/compiler/swoop-pack.h"
#include "model/compiler/swoop-played-trip.h"
#include "model/compiler/swoop-records.h"
#include "model/compiler/swoop-scene-length.h"
#include "model/preview/swoop-early-fit.h"
#include "model/preview/swoop-preview.h"
#include "model/scene/swoop-inheritance.h"

/* A path with fewer nodes is fitted afresh in about a millisecond. */
#define LONG_PATH_NODES 40

SwoopFitMemo *
swoop_compilation_begin_memo (const SwoopPath *path, const SwoopCompilation *old)
{
  SwoopFitMemo *memo;

  if (path == NULL || path->nodes->len < LONG_PATH_NODES)
    return NULL;
  memo = old != NULL && old->memo != NULL ? swoop_fit_memo_ref (old->memo) : swoop_fit_memo_new ();
  swoop_fit_memo_begin (memo);
  return memo;
}

/* What the actors so far have left for the others. */
static SwoopRoom
get_room (const SwoopSceneBudget *budget)
{
  return (SwoopRoom){ budget->reserve, SWOOP_MAX_MOTION_BYTES - budget->bytes };
}

static void
shift_copies (SwoopCompiledActor *move)
{
  const SwoopActor *source = move->source;

  for (guint i = 0; i < move->copies->len; i++)
    {
      SwoopCompiledCopy *copy = swoop_compiled_copy (move, i);

      copy->offset.x += i < source->copies.count ? source->shift.x : -source->shift.x;
      copy->offset.y += source->shift.y;
    }
}

static guint
add_target (guint actor, gpointer targets)
{
  g_array_append_val (targets, actor);
  return actor;
}

static SwoopPackedDetail *
new_detail (SwoopDetail *detail)
{
  SwoopDetail complete = swoop_detail_complete (detail);
  SwoopPackedDetail *packed;

  if (complete.level == 0)
    return NULL;
  packed = g_malloc (sizeof *packed + swoop_detail_record.size);
  packed->level = complete.level;
  packed->longest_delay = swoop_detail_get_longest_delay (detail);
  packed->reach = complete.reach;
  packed->targets = g_array_new (FALSE, FALSE, sizeof (guint));
  swoop_detail_map_actors (detail, add_target, packed->targets);
  return packed;
}

static void
free_detail (SwoopPackedDetail *packed)
{
  g_array_unref (packed->targets);
  g_free (packed);
}

/* Its owner has its warnings, and fires its particles. Linking makes the emitters, so this comes after it. */
static void
set_move_apart (SwoopCompiledActor *move)
{
  SwoopRules *rules;

  g_ptr_array_set_size (move->warnings, 0);
  for (guint number = 0; (rules = swoop_detail_get_rules (&move->detail, number)) != NULL; number++)
    swoop_rules_clear (&(SwoopRules){ .emitters = g_steal_pointer (&rules->emitters) });
}

static gboolean
compile (SwoopCompilation *compilation, const SwoopCompileJob *job, SwoopSceneBudget *budget, GError **error)
{
  SwoopMotionStore *store = compilation->store;
  g_autoptr (SwoopCompiledActor) compiled =
      job->fit ? swoop_early_fit_take (job->fit, compilation->tolerance, &compilation->memo, budget) : NULL;

  if (compiled == NULL)
    compiled =
        swoop_compile_actor (compilation->sources, compilation->tolerance, compilation->memo, budget, error);
  if (compiled == NULL)
    return FALSE;
  if (swoop_actor_is_move (compilation->actor))
    shift_copies (compiled);
  if (!swoop_link_actor (job->linker, job->index, compiled, budget, error))
    return FALSE;
  if (swoop_actor_is_move (compilation->actor))
    set_move_apart (compiled);
  compilation->block = swoop_motion_store_claim (store, swoop_pack_measure_actor (compiled));
  if (compilation->block.offset == 0)
    return swoop_budget_fail_in_bytes (error);
  compilation->detail = new_detail (&compiled->detail);
  swoop_pack_actor (compiled, store->bytes->data, compilation->block.offset, compilation->record,
                    compilation->detail ? compilation->detail->record : NULL);
  compilation->warnings = g_ptr_array_ref (compiled->warnings);
  compilation->cues = g_array_ref (compiled->cues);
  compilation->duration = compiled->duration;
  compilation->end = compiled->end;
  compilation->finish = swoop_compiled_actor_get_scene_end (compiled);
  if (!swoop_actor_is_move (compilation->actor))
    compilation->particles = swoop_find_particle_load (compiled);
  compilation->trip = g_steal_pointer (&compiled->trip);
  if (job->is_target)
    compilation->compiled = g_steal_pointer (&compiled);
  return TRUE;
}

/* A move has its owner's. */
static guint
count_copies (const SwoopCompileJob *job)
{
  const SwoopActor *actor = swoop_scene_actor (job->linker->scene, job->index);
  const SwoopActor *parent = swoop_actor_find_parent (actor, &job->linker->actors);

  return swoop_actor_count_copies (actor) *
         (parent ? (guint) swoop_actor_count_all_copies (parent, &job->linker->actors) : 1);
}

static SwoopCompilation *
new_empty (const SwoopCompileJob *job, SwoopMotionStore *store)
{
  SwoopCompilation *compilation = g_rc_box_alloc0 (sizeof (SwoopCompilation) + swoop_actor_record.size);
  SwoopMoveSource first = g_array_index (job->sources, SwoopMoveSource, 0);

  compilation->sources = g_array_ref (job->sources);
  compilation->tolerance = swoop_linker_get_tolerance (job->linker, job->index);
  compilation->copy_count = count_copies (job);
  compilation->actor = (SwoopActor *) first.actor;
  compilation->path = (SwoopPath *) first.path;
  compilation->art = swoop_art_for_look (&first.actor->look);
  compilation->store = swoop_motion_store_ref (store);
  return compilation;
}

/* In place of compiling it. Takes over @trip. */
static void
time_by_trip (SwoopCompilation *compilation, SwoopTrip *trip)
{
  const SwoopActor *actor = compilation->actor;

  compilation->warnings = g_ptr_array_new ();
  compilation->trip = trip;
  compilation->cues = g_array_ref (actor->events);
  compilation->duration = trip->duration;
  compilation->end = swoop_trip_has_end (trip) ? trip->duration : INFINITY;
  compilation->finish = actor->parent_start + swoop_actor_last_start (actor) + trip->duration;
}

gboolean
swoop_compilation_may_wait (const SwoopActor *actor)
{
  return actor->times == 0 && actor->holds->len == 0 && actor->first_move == NULL && !actor->live &&
         !actor->is_template && !swoop_actor_is_camera (actor);
}

SwoopCompilation *
swoop_compilation_new_pending (const SwoopCompileJob *job, SwoopMotionStore *store)
{
  SwoopCompilation *compilation = new_empty (job, store);

  compilation->fit = job->fit;
  time_by_trip (compilation, swoop_trip_new (compilation->actor, compilation->path));
  return compilation;
}

SwoopCompilation *
swoop_compilation_new (const SwoopCompileJob *job, const SwoopCompilation *old, SwoopMotionStore *store,
                       SwoopSceneBudget *budget)
{
  SwoopCompilation *compilation = new_empty (job, store);
  SwoopSceneBudget spare = *budget;
  SwoopRoom before = get_room (budget), after;
  g_autoptr (GError) error = NULL;

  if (swoop_actor_is_move (compilation->actor))
    budget = &spare;
  compilation->memo = swoop_compilation_begin_memo (compilation->path, old);
  budget->least_reserve = before.pieces;
  if (!compile (compilation, job, budget, &error))
    {
      compilation->problem = g_strdup (error->message);
      time_by_trip (compilation,
                    swoop_trip_new_within (compilation->actor, compilation->path, &(SwoopBudget){ budget }));
    }
  after = get_room (budget);
  compilation->offered = before;
  compilation->taken = (SwoopRoom){ before.pieces - after.pieces, before.bytes - after.bytes };
  compilation->needed = (SwoopRoom){ before.pieces - budget->least_reserve, compilation->taken.bytes };
  return compilation;
}

/* Whether compiling it again in @room would end as it did. */
static gboolean
fares_alike (const SwoopCompilation *compilation, SwoopRoom room)
{
  SwoopRoom offered = compilation->offered, needed = compilation->needed;
  gboolean had_pieces = needed.pieces <= offered.pieces, had_bytes = needed.bytes < offered.bytes;

  if (compilation->problem == NULL)
    return needed.pieces <= room.pieces && needed.bytes < room.bytes;
  return (had_pieces || room.pieces <= offered.pieces) && (had_bytes || room.bytes <= needed.bytes);
}

gboolean
swoop_compilation_has_sources (const SwoopCompilation *compilation, const GArray *sources)
{
  return compilation->sources->len == sources->len &&
         memcmp (compilation->sources->data, sources->data, sources->len * sizeof (SwoopMoveSource)) == 0;
}

/* Whether the rest of the scene asks the same of it. */
static gboolean
suits_scene (const SwoopCompilation *compilation, const SwoopCompileJob *job)
{
  if (job->is_target && compilation->compiled == NULL && compilation->problem == NULL)
    return FALSE;
  return compilation->tolerance == swoop_linker_get_tolerance (job->linker, job->index) &&
         compilation->copy_count == count_copies (job);
}

static SwoopCompilation *
reuse_within (SwoopCompilation *compilation, SwoopSceneBudget *budget)
{
  if (compilation->fit != NULL || swoop_compilation_is_stale (compilation) ||
      !fares_alike (compilation, get_room (budget)))
    return NULL;
  if (!swoop_actor_is_move (compilation->actor))
    {
      budget->reserve = MAX (budget->reserve - compilation->taken.pieces, 0);
      budget->bytes += compilation->taken.bytes;
    }
  return g_rc_box_acquire (compilation);
}

SwoopCompilation *
swoop_compilation_reuse (SwoopCompilation *compilation, const SwoopCompileJob *job, SwoopSceneBudget *budget)
{
  if (!swoop_compilation_has_sources (compilation, job->sources) || !suits_scene (compilation, job))
    return NULL;
  return reuse_within (compilation, budget);
}

/* A finer tolerance may follow from the size of the whole scene. */
SwoopCompilation *
swoop_compilation_reuse_alone (SwoopCompilation *compilation, const SwoopActor *actor, const SwoopPath *path,
                               SwoopSceneBudget *budget)
{
  if (compilation->actor != actor || compilation->path != path ||
      compilation->tolerance != SWOOP_DEFAULT_TOLERANCE)
    return NULL;
  return reuse_within (compilation, budget);
}

/* Whether every point of it goes with its path, as its slots and what a game tells it would not. One that
 * draws on the reserve might take more of that in another place. */
static gboolean
is_rigid (const SwoopCompilation *compilation)
{
  const SwoopActor *actor = compilation->actor;

  return compilation->problem == NULL && compilation->needed.pieces == 0 && actor->copies.slots->len == 0 &&
         !actor->live && !actor->is_template && actor->first_move == NULL;
}

static SwoopCompilation *
new_image (SwoopCompilation *original, const SwoopPath *path, SwoopVec shift)
{
  SwoopCompilation *image = g_rc_box_dup (sizeof *original + swoop_actor_record.size, original);
  SwoopMoveSource source = { swoop_actor_ref (original->actor), swoop_path_ref (path) };

  image->original = g_rc_box_acquire (original);
  image->sources = g_array_append_val (swoop_move_sources_new (), source);
  image->path = (SwoopPath *) path;
  image->block = swoop_motion_store_claim (image->store, swoop_pack_measure_shift (image->record));
  if (image->block.offset != 0)
    swoop_pack_shift (image->store->bytes->data, image->block.offset, image->record, shift,
                      image->actor->copies.count);
  return image;
}

/* Always from the original, so that rounding never adds up. */
SwoopCompilation *
swoop_compilation_move_alone (SwoopCompilation *compilation, const SwoopActor *actor, const SwoopPath *path,
                              SwoopSceneBudget *budget)
{
  SwoopCompilation *original = compilation->original ? compilation->original : compilation, *image;
  SwoopVec shift;

  if (path == NULL || original->path == NULL || !is_rigid (original) ||
      !swoop_path_is_moved_from (path, original->path, &shift) ||
      swoop_compilation_reuse_alone (original, actor, original->path, budget) == NULL)
    return NULL;
  if (path == original->path)
    return original;
  image = new_image (original, path, shift);
  swoop_compilation_unref (original);
  return image;
}

static void
clear_compilation (gpointer data)
{
  SwoopCompilation *compilation = data;

  g_array_unref (compilation->sources);
  swoop_motion_store_release (compilation->store, compilation->block);
  if (compilation->original != NULL)
    {
      swoop_compilation_unref (compilation->original);
      return;
    }
  g_array_unref (compilation->cues);
  g_clear_pointer (&compilation->art, swoop_art_unref);
  swoop_trip_free (compilation->trip);
  g_free (compilation->problem);
  swoop_compiled_actor_free (compilation->compiled);
  g_clear_pointer (&compilation->detail, free_detail);
  g_ptr_array_unref (compilation->warnings);
  g_clear_pointer (&compilation->memo, swoop_fit_memo_unref);
  swoop_job_free (compilation->fit);
  g_clear_pointer (&compilation->successor, swoop_compilation_unref);
  g_clear_pointer (&compilation->by_itself, swoop_preview_free);
  swoop_motion_store_unref (compilation->store);
}

void
swoop_compilation_unref (SwoopCompilation *compilation)
{
  g_rc_box_release_full (compilation, clear_compilation);
}

gboolean
swoop_compilation_is_stale (const SwoopCompilation *compilation)
{
  g_autoptr (SwoopArt) art = swoop_art_for_look (&compilation->actor->look);

  return art != compilation->art;
}
