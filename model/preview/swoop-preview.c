#include "model/preview/swoop-preview.h"

#include "model/base/swoop-limits.h"
#include "model/compiler/swoop-pack.h"
#include "model/compiler/swoop-path-curves.h"
#include "model/compiler/swoop-records.h"
#include "model/preview/swoop-frame-poses.h"
#include "model/preview/swoop-preview-details.h"
#include "model/preview/swoop-rehearsal.h"
#include "model/scene/swoop-colors.h"
#include "model/scene/swoop-item-index.h"

/* The most bytes that the paths could add to the motion. */
static gint64
bound_paths (const SwoopScene *scene)
{
  gint64 nodes = 0;

  for (guint i = 0; i < scene->paths->len; i++)
    nodes += MAX (swoop_scene_path (scene, i)->nodes->len, 1);
  return nodes * SWOOP_MOST_PIECES_PER_NODE * SWOOP_PIECE_BYTES;
}

/* Returns their total. */
static gsize
measure_paths (SwoopPreview *preview, const SwoopPreview *old)
{
  gsize total = 0;

  preview->path_bytes = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < preview->expansion->scene->paths->len; i++)
    {
      SwoopPath *path = g_ptr_array_index (preview->expansion->scene->paths, i);
      gsize bytes =
          old && old->path_bytes ? GPOINTER_TO_SIZE (g_hash_table_lookup (old->path_bytes, path)) : 0;

      if (bytes == 0)
        bytes = swoop_measure_compiled_path (path, SWOOP_DEFAULT_TOLERANCE);
      g_hash_table_insert (preview->path_bytes, path, GSIZE_TO_POINTER (bytes));
      total += bytes;
    }
  return total;
}

typedef struct
{
  SwoopPreview *preview;
  const SwoopPreview *old; /* or NULL */
  SwoopReferenceLister lister;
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
    builder->lister (SWOOP_ITEM_ACTOR, &g_array_index (sources, SwoopMoveSource, i).actor->info, references);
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

static SwoopCompilation *
reuse_or_compile (Builder *builder, guint index)
{
  const SwoopScene *scene = builder->preview->expansion->scene;
  const SwoopActor *actor = swoop_scene_actor (scene, index);
  g_autoptr (GArray) sources = swoop_list_move_sources (scene, index, &builder->paths);
  int old_index = builder->old ? swoop_item_index_find (&builder->old_actors, actor->info.id, index) : -1;
  SwoopCompilation *old = old_index < 0 ? NULL : swoop_preview_actor (builder->old, old_index)->compilation;
  SwoopCompilation *reused = NULL;
  gpointer id = GUINT_TO_POINTER (actor->info.id);
  SwoopCompileJob job = { sources, builder->linker, index,
                          g_hash_table_contains (builder->preview->order->targets, id) };

  if (old != NULL && !refers_to_changed (builder, sources))
    reused = swoop_compilation_reuse (old, &job, &builder->budget);
  if ((reused == NULL || old_index != (int) index) && job.is_target)
    g_hash_table_add (builder->changed, id);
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
  before = swoop_preview_actor (old, index)->compilation;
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
}

/* In the order of an export, so that each is offered the same part of the budget. */
static void
add_actors (SwoopPreview *preview, const SwoopPreview *old, SwoopReferenceLister lister, gint64 path_bytes)
{
  const GArray *order = preview->order->actors;
  g_autoptr (GHashTable) changed = g_hash_table_new (NULL, NULL);
  g_autoptr (SwoopLinker) linker =
      swoop_linker_new (preview->expansion->scene, order, SWOOP_DEFAULT_TOLERANCE);
  Builder builder = {
    .preview = preview,
    .old = old,
    .lister = lister,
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
  for (guint i = 0; i < order->len; i++)
    add_actor (&builder, g_array_index (order, guint, i));
  preview->actor_bytes = builder.budget.bytes - path_bytes;
  swoop_item_index_clear (&builder.old_actors);
  swoop_item_index_clear (&builder.paths);
}

/* The runtime loads a motion with no actors, and is then shown the table. Loading that would check every
 * curve in the scene again. */
static void
load_motion (SwoopPreview *preview)
{
  g_autoptr (SwoopCompiled) empty = swoop_compiled_new (&preview->scene->stage);

  empty->duration = preview->duration;
  g_bytes_unref (swoop_pack (empty, &preview->motion));
  preview->motion.bytes = NULL;
  preview->motion.actor_table = preview->actor_table.offset;
  preview->motion.actor_count = (int) swoop_preview_count_played (preview);
}

/* NULL if the store that it would share with @old has no room for it. */
static SwoopPreview *
try_preview (const SwoopScene *scene, SwoopExpansion *expansion, const SwoopPreview *old,
             SwoopReferenceLister lister, gboolean with_paths)
{
  g_autoptr (SwoopPreview) preview = g_new (SwoopPreview, 1);
  guint count = expansion->scene->actors->len;

  *preview = (SwoopPreview){
    .scene = swoop_scene_ref (scene),
    .expansion = swoop_expansion_ref (expansion),
    .actors = g_array_new (FALSE, FALSE, sizeof (SwoopPreviewActor)),
    .repeats = g_array_new (FALSE, FALSE, sizeof (SwoopPreviewActor)),
    .duration = scene->stage.duration > 0 ? scene->stage.duration : swoop_scene_last_marker_time (scene),
    .colors = g_new (const char *, count),
    .backdrop = swoop_art_for_backdrop (scene->stage.backdrop.file),
    .store = old ? swoop_motion_store_ref (old->store) : swoop_motion_store_new (),
    .order = swoop_compile_order_new (expansion->scene, old ? old->order : NULL,
                                      old ? old->expansion->scene : NULL, lister),
  };
  preview->actor_table = swoop_motion_store_claim (preview->store, (gsize) count * swoop_actor_record.size);
  if (!preview->store->overflowed)
    add_actors (preview, old, lister, with_paths ? (gint64) measure_paths (preview, old) : 0);
  load_motion (preview);
  if (preview->has_details)
    {
      swoop_preview_spread_problems (preview);
      swoop_preview_add_details (preview);
    }
  if (old != NULL && preview->store->overflowed)
    return NULL;
  return g_steal_pointer (&preview);
}

/* Each motion fits in a store, but an old and a new one of gigabytes may not fit in the same. */
static SwoopPreview *
make_preview (const SwoopScene *scene, SwoopExpansion *expansion, const SwoopPreview *old,
              SwoopReferenceLister lister, gboolean with_paths)
{
  SwoopPreview *preview = try_preview (scene, expansion, old, lister, with_paths);

  return preview ? preview : try_preview (scene, expansion, NULL, lister, with_paths);
}

/* Nothing here plays a path's own curves, so they are only measured, and only where that could matter. */
SwoopPreview *
swoop_preview_new_full (const SwoopScene *scene, const SwoopPreview *old, SwoopReferenceLister lister)
{
  g_autoptr (SwoopExpansion) expansion = swoop_expansion_new (scene, old ? old->expansion : NULL);
  gint64 safe_bytes = SWOOP_MAX_MOTION_BYTES - bound_paths (expansion->scene); /* for the actors */
  gboolean with_paths = (old ? old->actor_bytes : 0) >= safe_bytes;
  g_autoptr (SwoopPreview) preview = make_preview (scene, expansion, old, lister, with_paths);

  if (!with_paths && preview->actor_bytes >= safe_bytes)
    {
      g_autoptr (SwoopPreview) without_paths = preview;

      preview = make_preview (scene, expansion, without_paths, lister, TRUE);
    }
  if (old != NULL && swoop_preview_is_told (old))
    swoop_preview_inherit_rehearsal (preview, old);
  return g_steal_pointer (&preview);
}

SwoopPreview *
swoop_preview_new (const SwoopScene *scene, const SwoopPreview *old)
{
  return swoop_preview_new_full (scene, old, swoop_item_list_references);
}

void
swoop_preview_free (SwoopPreview *preview)
{
  swoop_scene_unref (preview->scene);
  swoop_expansion_unref (preview->expansion);
  for (guint i = 0; i < swoop_preview_count_played (preview); i++)
    swoop_compilation_unref (swoop_preview_actor (preview, i)->compilation);
  g_array_unref (preview->actors);
  g_array_unref (preview->repeats);
  g_free (preview->colors);
  g_clear_pointer (&preview->rehearsal, swoop_rehearsal_free);
  g_clear_pointer (&preview->frame, swoop_frame_poses_free);
  g_clear_pointer (&preview->path_bytes, g_hash_table_unref);
  g_clear_pointer (&preview->backdrop, swoop_art_unref);
  swoop_motion_store_release (preview->store, preview->actor_table);
  swoop_motion_store_release (preview->store, preview->detail_table);
  swoop_motion_store_unref (preview->store);
  swoop_compile_order_unref (preview->order);
  g_free (preview);
}

SwoopMotion
swoop_preview_get_motion (const SwoopPreview *preview)
{
  SwoopMotion motion = preview->motion;

  motion.bytes = preview->store->bytes->data;
  return motion;
}

const SwoopPreviewActor *
swoop_preview_find (const SwoopPreview *preview, guint32 actor_id)
{
  int index = swoop_scene_index_of (preview->expansion->scene->actors, actor_id);

  return index < 0 ? NULL : swoop_preview_actor (preview, (guint) index);
}
