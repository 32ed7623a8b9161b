#include "model/preview/swoop-preview-builder.h"

#include "model/base/swoop-limits.h"
#include "model/compiler/swoop-records.h"
#include "model/preview/swoop-early-fit.h"
#include "model/scene/swoop-colors.h"
#include "model/scene/swoop-item-index.h"

typedef struct
{
  SwoopPreview *preview;
  const SwoopPreview *old; /* or NULL */
  SwoopPreviewPlan plan;
  GPtrArray *fits; /* the early ones by index, or NULL */
  SwoopLinker *linker;
  SwoopSceneBudget budget;
  SwoopItemIndex old_actors, paths;
  GHashTable *changed; /* the ids of the targets so far that were compiled again, or have a new index */
} Builder;

static gboolean
refers_to_changed (Builder *builder, const GArray *sources)
{
  g_autoptr (GArray) references = NULL;

  if (g_hash_table_size (builder->changed) == 0)
    return FALSE;
  references = g_array_new (FALSE, FALSE, sizeof (SwoopReference));
  for (guint i = 0; i < sources->len; i++)
    builder->plan.lister (SWOOP_ITEM_ACTOR, &g_array_index (sources, SwoopMoveSource, i).actor->info,
                          references);
  for (guint i = 0; i < references->len; i++)
    {
      const SwoopReference *reference = &g_array_index (references, SwoopReference, i);

      /* A move has all that it takes from its owner. */
      if ((reference->flags & SWOOP_REFERENCE_MEMBER) == 0 &&
          g_hash_table_contains (builder->changed, GUINT_TO_POINTER (*reference->id)))
        return TRUE;
    }
  return FALSE;
}

/* Whether the old preview has it at the same index, from the same sources. */
static gboolean
is_as_before (Builder *builder, guint index, const GArray *sources)
{
  const SwoopCompilation *old = index < swoop_preview_count_played (builder->old)
                                    ? swoop_preview_actor (builder->old, index)->compilation
                                    : NULL;

  return old != NULL && swoop_compilation_has_sources (old, sources) && !swoop_compilation_is_stale (old);
}

/* An emitter may be compiled before its template and its target, and must know by then whether they change.
 */
static void
foresee_changes (Builder *builder)
{
  const SwoopScene *scene = builder->preview->expansion->scene;
  const SwoopCompileOrder *order = builder->preview->order;
  guint known;

  do
    {
      known = g_hash_table_size (builder->changed);
      for (guint i = 0; i < order->actors->len; i++)
        {
          guint index = g_array_index (order->actors, guint, i);
          gpointer id = GUINT_TO_POINTER (swoop_scene_actor (scene, index)->info.id);
          g_autoptr (GArray) sources = NULL;

          if (!g_hash_table_contains (order->targets, id) || g_hash_table_contains (builder->changed, id))
            continue;
          sources = swoop_list_move_sources (scene, index, &builder->paths);
          if (!is_as_before (builder, index, sources) || refers_to_changed (builder, sources))
            g_hash_table_add (builder->changed, id);
        }
    }
  while (g_hash_table_size (builder->changed) > known);
}

static gboolean
may_wait (const Builder *builder, guint index)
{
  return builder->plan.leaves_pending && builder->preview->order->is_alone[index] &&
         swoop_compilation_may_wait (swoop_scene_actor (builder->preview->expansion->scene, index));
}

/* Those that may wait are not queued, as they would hold up the making of the preview. */
static void
start_fits (Builder *builder)
{
  const GArray *order = builder->preview->order->actors;
  g_autoptr (SwoopFitTally) tally = swoop_fit_tally_new ();

  builder->fits = swoop_jobs_new ();
  g_ptr_array_set_size (builder->fits, (int) order->len);
  for (guint i = 0; i < order->len; i++)
    {
      guint index = g_array_index (order, guint, i);
      g_autoptr (GArray) sources =
          swoop_list_move_sources (builder->preview->expansion->scene, index, &builder->paths);

      builder->fits->pdata[index] = swoop_early_fit_new (
          sources, swoop_linker_get_tolerance (builder->linker, index),
          swoop_compilation_begin_memo (g_array_index (sources, SwoopMoveSource, 0).path, NULL), tally);
      if (!may_wait (builder, index))
        swoop_job_queue (builder->fits->pdata[index]);
    }
}

static SwoopCompilation *
begin_compilation (Builder *builder, SwoopCompileJob *job)
{
  SwoopCompilation *compilation;

  job->fit = g_steal_pointer (&builder->fits->pdata[job->index]);
  if (may_wait (builder, job->index) || g_atomic_int_get (&builder->plan.progress->abandoned))
    return swoop_compilation_new_pending (job, builder->preview->store);
  compilation = swoop_compilation_new (job, NULL, builder->preview->store, &builder->budget);
  swoop_job_free (job->fit);
  return compilation;
}

static gboolean
stays_pending (const Builder *builder, guint index, const SwoopCompilation *pending)
{
  return may_wait (builder, index) && !swoop_compilation_is_stale (pending) &&
         (builder->plan.most_taken == 0 || !swoop_job_is_done (pending->fit));
}

/* @pending has the job's sources. */
static SwoopCompilation *
continue_compilation (Builder *builder, SwoopCompileJob *job, SwoopCompilation *pending)
{
  SwoopCompilation *compilation;

  if (stays_pending (builder, job->index, pending))
    return g_rc_box_acquire (pending);
  builder->plan.most_taken -= builder->plan.most_taken > 0;
  job->fit = pending->fit;
  compilation = swoop_compilation_new (job, NULL, builder->preview->store, &builder->budget);
  if (!job->is_target)
    pending->successor = g_rc_box_acquire (compilation);
  return compilation;
}

/* A preview that was made from the same one, such as that of Play, may have finished what is pending. */
static SwoopCompilation *
get_old_compilation (const Builder *builder, guint old_index)
{
  SwoopCompilation *compilation = swoop_preview_actor (builder->old, old_index)->compilation;

  return compilation->successor ? compilation->successor : compilation;
}

static SwoopCompilation *
reuse_or_compile (Builder *builder, guint index)
{
  const SwoopScene *scene = builder->preview->expansion->scene;
  const SwoopActor *actor = swoop_scene_actor (scene, index);
  g_autoptr (GArray) sources = swoop_list_move_sources (scene, index, &builder->paths);
  int old_index = builder->old ? swoop_item_index_find (&builder->old_actors, actor->info.id, index) : -1;
  SwoopCompilation *old = old_index < 0 ? NULL : get_old_compilation (builder, (guint) old_index);
  SwoopCompilation *reused = NULL;
  gpointer id = GUINT_TO_POINTER (actor->info.id);
  SwoopCompileJob job = { sources, builder->linker, index,
                          g_hash_table_contains (builder->preview->order->targets, id) };

  if (old != NULL && !refers_to_changed (builder, sources))
    reused = swoop_compilation_reuse (old, &job, &builder->budget);
  if ((reused == NULL || old_index != (int) index) && job.is_target)
    g_hash_table_add (builder->changed, id);
  if (builder->fits != NULL)
    return begin_compilation (builder, &job);
  if (old != NULL && old->fit != NULL && swoop_compilation_has_sources (old, sources))
    return continue_compilation (builder, &job, old);
  return reused ? reused : swoop_compilation_new (&job, old, builder->preview->store, &builder->budget);
}

/* A short cut for most actors in most edits. Previews that share an order list the same actors. */
static SwoopCompilation *
reuse_alone (Builder *builder, guint index, const SwoopActor *actor, int path_index)
{
  const SwoopPreview *preview = builder->preview, *old = builder->old;
  const SwoopPath *path =
      path_index < 0 ? NULL : swoop_scene_path (preview->expansion->scene, (guint) path_index);
  SwoopCompilation *before, *reused;

  if (old == NULL || old->order != preview->order || !preview->order->is_alone[index])
    return NULL;
  before = get_old_compilation (builder, index);
  if (before->fit != NULL)
    {
      gboolean is_same = before->actor == actor && before->path == path;

      return is_same && stays_pending (builder, index, before) ? g_rc_box_acquire (before) : NULL;
    }
  reused = swoop_compilation_reuse_alone (before, actor, path, &builder->budget);
  return reused ? reused : swoop_compilation_move_alone (before, actor, path, &builder->budget);
}

static void
add_actor (Builder *builder, guint index)
{
  SwoopPreview *preview = builder->preview;
  const SwoopScene *scene = preview->expansion->scene;
  const SwoopActor *actor = swoop_scene_actor (scene, index);
  int path_index = swoop_item_index_find (&builder->paths, actor->path_id, index);
  SwoopCompilation *compilation = reuse_alone (builder, index, actor, path_index);
  gsize record_size = swoop_actor_record.size;

  if (compilation == NULL)
    compilation = reuse_or_compile (builder, index);
  *(SwoopPreviewActor *) swoop_preview_actor (preview, index) = (SwoopPreviewActor){
    .preview = preview,
    .index = (int) index,
    .origin = swoop_expansion_get_origin (preview->expansion, SWOOP_ITEM_ACTOR, index),
    .actor = compilation->actor,
    .path = compilation->path,
    .art = compilation->art,
    .trip = compilation->trip,
    .duration = compilation->duration,
    .end = compilation->end,
    .problem = compilation->problem,
    .warnings = compilation->warnings,
    .compilation = compilation,
  };
  swoop_linker_offer (builder->linker, index, compilation->compiled);
  memcpy (preview->store->bytes->data + preview->actor_table.offset + index * record_size,
          compilation->record, record_size);
  preview->colors[index] = swoop_scene_get_actor_color (scene, index, path_index);
  if (scene->stage.duration == 0 && !swoop_actor_is_move (actor))
    preview->duration = fmax (preview->duration, compilation->finish);
  preview->has_details |= compilation->detail != NULL;
  preview->pending_count += compilation->fit != NULL;
}

void
swoop_preview_add_actors (SwoopPreview *preview, const SwoopPreview *old, SwoopPreviewPlan plan,
                          gint64 path_bytes)
{
  const GArray *order = preview->order->actors;
  g_autoptr (GHashTable) changed = g_hash_table_new (NULL, NULL);
  g_autoptr (SwoopLinker) linker =
      swoop_linker_new (preview->expansion->scene, order, SWOOP_DEFAULT_TOLERANCE);
  Builder builder = {
    .preview = preview,
    .old = old,
    .plan = plan,
    .linker = linker,
    .budget = SWOOP_FULL_SCENE_BUDGET,
    .old_actors = { old ? old->expansion->scene->actors : NULL },
    .paths = { preview->expansion->scene->paths },
    .changed = changed,
  };

  builder.budget.bytes = path_bytes;
  g_array_set_size (preview->actors, preview->scene->actors->len);
  g_array_set_size (preview->repeats, order->len - preview->actors->len);
  if (old != NULL && preview->order->has_loose_references)
    foresee_changes (&builder);
  if (old == NULL && plan.progress != NULL)
    start_fits (&builder);
  for (guint i = 0; i < order->len; i++)
    {
      add_actor (&builder, g_array_index (order, guint, i));
      if (builder.fits != NULL)
        g_atomic_int_set (&plan.progress->percent, (int) (100 * (guint64) (i + 1) / order->len));
    }
  g_clear_pointer (&builder.fits, g_ptr_array_unref);
  preview->actor_bytes = builder.budget.bytes - path_bytes;
  swoop_item_index_clear (&builder.old_actors);
  swoop_item_index_clear (&builder.paths);
}
