#include "model/preview/swoop-preview.h"

#include "model/base/swoop-limits.h"
#include "model/compiler/swoop-pack.h"
#include "model/compiler/swoop-records.h"
#include "model/preview/swoop-frame-poses.h"
#include "model/preview/swoop-path-sizes.h"
#include "model/preview/swoop-preview-builder.h"
#include "model/preview/swoop-preview-details.h"
#include "model/preview/swoop-rehearsal.h"

/* With fewer actors, the first preview waits for them all. */
#define MANY_ACTORS 200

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

/* No one actor is at fault, so all of them play. An instance's warning goes to its source. */
static void
warn_of_crowding (SwoopPreview *preview)
{
  g_autoptr (GArray) loads = g_array_new (FALSE, FALSE, sizeof (SwoopParticleLoad));
  g_autoptr (GError) error = NULL;
  SwoopPreviewActor *warned;
  guint culprit;

  for (guint i = 0; i < swoop_preview_count_played (preview); i++)
    g_array_append_val (loads, swoop_preview_actor (preview, i)->compilation->particles);
  if (swoop_check_particle_loads (loads, &culprit, &error))
    return;
  if (culprit >= preview->actors->len)
    culprit = (guint) swoop_preview_find (preview, swoop_preview_actor (preview, culprit)->origin->source_id)
                  ->index;
  warned = &g_array_index (preview->actors, SwoopPreviewActor, culprit);
  preview->crowding = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_add (preview->crowding, g_strdup (error->message));
  for (guint i = 0; i < warned->warnings->len; i++)
    g_ptr_array_add (preview->crowding, g_strdup (g_ptr_array_index (warned->warnings, i)));
  warned->warnings = preview->crowding;
}

/* NULL if the store that it would share with @old has no room for it. */
static SwoopPreview *
try_preview (const SwoopScene *scene, SwoopExpansion *expansion, const SwoopPreview *old,
             SwoopPreviewPlan plan, gboolean with_paths)
{
  g_autoptr (SwoopPreview) preview = g_new (SwoopPreview, 1);
  guint count = expansion->scene->actors->len;
  gint64 path_bytes = 0;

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
                                      old ? old->expansion->scene : NULL, plan.lister),
  };
  preview->actor_table = swoop_motion_store_claim (preview->store, (gsize) count * swoop_actor_record.size);
  if (with_paths)
    preview->path_bytes = swoop_list_path_bytes (expansion->scene, old ? old->path_bytes : NULL,
                                                 old ? old->sizing : NULL, &path_bytes);
  if (!preview->store->overflowed)
    swoop_preview_add_actors (preview, old, plan, path_bytes);
  load_motion (preview);
  if (preview->has_details)
    {
      swoop_preview_spread_problems (preview);
      swoop_preview_add_details (preview);
      warn_of_crowding (preview);
    }
  if (old != NULL && preview->store->overflowed)
    return NULL;
  return g_steal_pointer (&preview);
}

/* Each motion fits in a store, but an old and a new one of gigabytes may not fit in the same. */
static SwoopPreview *
make_preview (const SwoopScene *scene, SwoopExpansion *expansion, const SwoopPreview *old,
              SwoopPreviewPlan plan, gboolean with_paths)
{
  SwoopPreview *preview = try_preview (scene, expansion, old, plan, with_paths);

  return preview ? preview : try_preview (scene, expansion, NULL, plan, with_paths);
}

static void
queue_pending_fits (const SwoopPreview *preview)
{
  for (guint i = 0; i < swoop_preview_count_played (preview); i++)
    if (swoop_preview_actor_is_pending (swoop_preview_actor (preview, i)))
      swoop_job_queue (swoop_preview_actor (preview, i)->compilation->fit);
}

static SwoopPreview *
follow_plan (const SwoopScene *scene, const SwoopPreview *old, SwoopPreviewPlan plan)
{
  g_autoptr (SwoopExpansion) expansion = swoop_expansion_new (scene, old ? old->expansion : NULL);
  gint64 safe_bytes = SWOOP_MAX_MOTION_BYTES - swoop_bound_path_bytes (expansion->scene); /* for the actors */
  gboolean sizes_later = plan.leaves_pending && old != NULL && old->sizing != NULL &&
                         (plan.most_taken == 0 || !swoop_path_sizing_is_done (old->sizing));
  gboolean with_paths = plan.progress == NULL && !sizes_later && (old ? old->actor_bytes : 0) >= safe_bytes;
  g_autoptr (SwoopPreview) preview = NULL;

  if (plan.progress != NULL)
    plan.leaves_pending = expansion->scene->actors->len >= MANY_ACTORS;
  preview = make_preview (scene, expansion, old, plan, with_paths);
  if (plan.progress != NULL)
    queue_pending_fits (preview);
  if (sizes_later)
    preview->sizing = g_hash_table_ref (old->sizing);
  else if (!with_paths && preview->actor_bytes >= safe_bytes)
    {
      g_autoptr (SwoopPreview) without_paths = NULL;

      if (plan.progress != NULL)
        {
          preview->sizing = swoop_path_sizing_start (expansion->scene);
          return g_steal_pointer (&preview);
        }
      without_paths = preview;
      preview = make_preview (scene, expansion, without_paths, plan, TRUE);
    }
  if (old != NULL && swoop_preview_is_told (old))
    swoop_preview_inherit_rehearsal (preview, old);
  return g_steal_pointer (&preview);
}

SwoopPreview *
swoop_preview_new_full (const SwoopScene *scene, const SwoopPreview *old, SwoopReferenceLister lister)
{
  return follow_plan (scene, old, (SwoopPreviewPlan){ lister });
}

SwoopPreview *
swoop_preview_begin (const SwoopScene *scene, SwoopPreviewProgress *progress)
{
  g_autoptr (SwoopPreview) preview =
      follow_plan (scene, NULL, (SwoopPreviewPlan){ swoop_item_list_references, progress });

  return g_atomic_int_get (&progress->abandoned) ? NULL : g_steal_pointer (&preview);
}

SwoopPreview *
swoop_preview_continue (const SwoopScene *scene, const SwoopPreview *old, guint most)
{
  return follow_plan (
      scene, old,
      (SwoopPreviewPlan){ swoop_item_list_references, .leaves_pending = TRUE, .most_taken = most });
}

gboolean
swoop_preview_is_complete (const SwoopPreview *preview)
{
  return preview->pending_count == 0 && preview->sizing == NULL;
}

gboolean
swoop_preview_can_continue (const SwoopPreview *preview)
{
  for (guint i = 0; i < swoop_preview_count_played (preview); i++)
    {
      SwoopJob *fit = swoop_preview_actor (preview, i)->compilation->fit;

      if (fit != NULL && swoop_job_is_done (fit))
        return TRUE;
    }
  return preview->sizing != NULL && swoop_path_sizing_is_done (preview->sizing);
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
  g_clear_pointer (&preview->crowding, g_ptr_array_unref);
  g_clear_pointer (&preview->rehearsal, swoop_rehearsal_free);
  g_clear_pointer (&preview->frame, swoop_frame_poses_free);
  g_clear_pointer (&preview->path_bytes, g_hash_table_unref);
  g_clear_pointer (&preview->sizing, g_hash_table_unref);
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
