#include "model/document/swoop-loading.h"

#include "model/art/swoop-art.h"
#include "model/base/swoop-files.h"
#include "model/project/swoop-project.h"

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

static void
load (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  SwoopLoading *loading = data;
  g_autoptr (SwoopScene) scene = NULL;

  /* First, so that a change during the reading is noticed later. */
  loading->checksum = swoop_checksum_file (loading->path);
  /* Or its actors might be compiled with art that has changed since, and then all again at once. */
  swoop_art_refresh ();
  scene = swoop_project_load (loading->path, loading->warnings, &loading->error);
  if (scene != NULL && !g_atomic_int_get (&loading->progress.abandoned))
    loading->preview = swoop_preview_begin (scene, &loading->progress);
  g_task_return_boolean (task, TRUE);
}

static void
finish (GObject *source, GAsyncResult *result, gpointer data)
{
  SwoopLoading *loading = data;

  if (!loading->progress.abandoned)
    loading->done (loading, loading->data);
}

SwoopLoading *
swoop_loading_start (const char *path, SwoopLoadedFunc done, gpointer data)
{
  SwoopLoading *loading = g_atomic_rc_box_new (SwoopLoading);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, finish, loading);

  *loading = (SwoopLoading){ g_strdup (path), .warnings = g_ptr_array_new_with_free_func (g_free),
                             .progress.percent = -1, .done = done, .data = data };
  g_task_set_task_data (task, g_atomic_rc_box_acquire (loading), release);
  g_task_run_in_thread (task, load);
  return loading;
}

void
swoop_loading_free (SwoopLoading *loading)
{
  g_atomic_int_set (&loading->progress.abandoned, TRUE);
  release (loading);
}

double
swoop_loading_get_progress (SwoopLoading *loading)
{
  return g_atomic_int_get (&loading->progress.percent) / 100.0;
}
