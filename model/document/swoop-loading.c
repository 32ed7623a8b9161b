#include "model/document/swoop-loading.h"

#include "model/base/swoop-files.h"
#include "model/project/swoop-project.h"
#include "model/scene/swoop-item-index.h"
#include "model/scene/swoop-references.h"

#define BATCHES 25

static void
clear_loading (gpointer data)
{
  SwoopLoading *loading = data;

  g_free (loading->path);
  g_clear_pointer (&loading->preview, swoop_preview_free);
  g_clear_error (&loading->error);
  g_clear_pointer (&loading->warnings, g_ptr_array_unref);
  g_free (loading->checksum);
}

static void
release (gpointer loading)
{
  g_atomic_rc_box_release_full (loading, clear_loading);
}

/* A batch begins at @start, and goes on past @end until it has the moves of its actors and all that they
 * refer to. */
static guint
find_batch_end (SwoopItemIndex *actors, guint start, guint end)
{
  g_autoptr (GArray) references = g_array_new (FALSE, FALSE, sizeof (SwoopReference));

  for (guint i = start; i < actors->items->len; i++)
    {
      const SwoopActor *actor = g_ptr_array_index (actors->items, i);

      if (i >= end && !swoop_actor_is_move (actor))
        return i;
      g_array_set_size (references, 0);
      swoop_item_list_references (SWOOP_ITEM_ACTOR, &actor->info, references);
      for (guint k = 0; k < references->len; k++)
        {
          int target = swoop_item_index_find (actors, *g_array_index (references, SwoopReference, k).id, 0);

          end = MAX (end, (guint) (target + 1));
        }
    }
  return actors->items->len;
}

/* Each preview shares the compilations of the one before, so it compiles only its own batch of actors. */
static void
compile (SwoopLoading *loading, const SwoopScene *scene)
{
  g_auto (SwoopItemIndex) actors = { scene->actors };
  guint end = 0;

  for (guint batch = 1; batch <= BATCHES && !g_atomic_int_get (&loading->abandoned); batch++)
    {
      g_autoptr (SwoopScene) part = swoop_scene_copy (scene);
      g_autoptr (SwoopPreview) old = loading->preview;

      end = find_batch_end (&actors, end, (guint) ((guint64) scene->actors->len * batch / BATCHES));
      g_ptr_array_set_size (part->actors, (int) end);
      loading->preview = swoop_preview_new (part, old);
      g_atomic_int_set (&loading->percent, (int) (100 * batch / BATCHES));
    }
}

static void
load (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  SwoopLoading *loading = data;
  g_autoptr (SwoopScene) scene = NULL;

  /* First, so that a change during the reading is noticed later. */
  loading->checksum = swoop_checksum_file (loading->path);
  scene = swoop_project_load (loading->path, loading->warnings, &loading->error);
  for (guint i = 0; scene != NULL && i < scene->paths->len && !g_atomic_int_get (&loading->abandoned); i++)
    swoop_path_get_outline (swoop_scene_path (scene, i));
  if (scene != NULL)
    compile (loading, scene);
  g_task_return_boolean (task, TRUE);
}

static void
finish (GObject *source, GAsyncResult *result, gpointer data)
{
  SwoopLoading *loading = data;

  if (!loading->abandoned)
    loading->done (loading, loading->data);
}

SwoopLoading *
swoop_loading_start (const char *path, SwoopLoadedFunc done, gpointer data)
{
  SwoopLoading *loading = g_atomic_rc_box_new (SwoopLoading);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, finish, loading);

  *loading = (SwoopLoading){ g_strdup (path), .warnings = g_ptr_array_new_with_free_func (g_free),
                             .percent = -1, .done = done, .data = data };
  g_task_set_task_data (task, g_atomic_rc_box_acquire (loading), release);
  g_task_run_in_thread (task, load);
  return loading;
}

void
swoop_loading_free (SwoopLoading *loading)
{
  g_atomic_int_set (&loading->abandoned, TRUE);
  release (loading);
}

double
swoop_loading_get_progress (SwoopLoading *loading)
{
  return g_atomic_int_get (&loading->percent) / 100.0;
}
