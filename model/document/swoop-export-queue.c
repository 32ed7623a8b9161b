#include "model/document/swoop-export-queue.h"

#include "model/base/swoop-error.h"
#include "model/export/swoop-runtime-notice.h"
#include "model/export/swoop-target-export.h"

#define PROGRESS_STEPS 1000

typedef struct
{
  SwoopExportQueue *queue; /* a reference */
  SwoopExportOrder *order;
  GCancellable *cancellable;
  gboolean started;
  int steps; /* atomic */
} Run;

struct _SwoopExportQueue
{
  GObject parent_instance;

  GList *runs;          /* oldest first */
  GHashTable *outcomes; /* by interned file */
};

G_DEFINE_FINAL_TYPE (SwoopExportQueue, swoop_export_queue, G_TYPE_OBJECT)

static guint busy_signal, finished_signal, idle_signal;

static void start_runs (SwoopExportQueue *self);

SwoopExportOrder *
swoop_export_order_copy (const SwoopExportOrder *order)
{
  SwoopExportOrder *copy = g_memdup2 (order, sizeof *order);

  copy->scene = swoop_scene_ref (order->scene);
  copy->project = g_intern_string (order->project);
  return copy;
}

void
swoop_export_order_free (SwoopExportOrder *order)
{
  swoop_scene_unref ((SwoopScene *) order->scene);
  g_free (order);
}

static void
free_outcome (gpointer data)
{
  SwoopExportOutcome *outcome = data;

  g_free (outcome->error);
  g_free (outcome->runtime_reasons);
  g_clear_pointer (&outcome->warnings, g_ptr_array_unref);
  g_free (outcome);
}

static void
free_run (Run *run)
{
  g_object_unref (run->queue);
  swoop_export_order_free (run->order);
  g_object_unref (run->cancellable);
  g_free (run);
}

static void
swoop_export_queue_finalize (GObject *object)
{
  g_hash_table_unref (SWOOP_EXPORT_QUEUE (object)->outcomes);
  G_OBJECT_CLASS (swoop_export_queue_parent_class)->finalize (object);
}

static void
swoop_export_queue_class_init (SwoopExportQueueClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = swoop_export_queue_finalize;
  busy_signal =
      g_signal_new ("busy", SWOOP_TYPE_EXPORT_QUEUE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  finished_signal = g_signal_new ("finished", SWOOP_TYPE_EXPORT_QUEUE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
  idle_signal =
      g_signal_new ("idle", SWOOP_TYPE_EXPORT_QUEUE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
swoop_export_queue_init (SwoopExportQueue *self)
{
  self->outcomes = g_hash_table_new_full (NULL, NULL, NULL, free_outcome);
}

SwoopExportQueue *
swoop_export_queue_new (void)
{
  return g_object_new (SWOOP_TYPE_EXPORT_QUEUE, NULL);
}

static void
note_progress (double fraction, gpointer run)
{
  g_atomic_int_set (&((Run *) run)->steps, (int) (fraction * PROGRESS_STEPS));
}

static SwoopExport *
export_run (Run *run, GError **error)
{
  SwoopExportWatch watch = { run->cancellable, note_progress, run };
  const SwoopExportOrder *order = run->order;
  g_autoptr (SwoopExport) export = NULL;

  if (order->trust != SWOOP_EXPORT_CHOSEN)
    return swoop_target_export (&order->target, order->scene, order->project,
                                order->trust == SWOOP_EXPORT_CONSENTED, order->replacing, &watch, error);
  export = swoop_export_run (order->scene, &order->target.settings, order->target.file, &watch, error);
  if (export == NULL ||
      !swoop_export_write (export, order->scene, order->project, order->replacing, run->cancellable, error))
    return NULL;
  return g_steal_pointer (&export);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer run, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (SwoopExport) export = export_run (run, &error);

  if (export != NULL)
    g_task_return_pointer (task, g_steal_pointer (&export), (GDestroyNotify) swoop_export_free);
  else
    g_task_return_error (task, error);
}

static void
finish_run (GObject *source, GAsyncResult *result, gpointer data)
{
  Run *run = data;
  SwoopExportQueue *self = run->queue;
  g_autoptr (GError) error = NULL;
  g_autoptr (SwoopExport) export = g_task_propagate_pointer (G_TASK (result), &error);

  self->runs = g_list_remove (self->runs, run);
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      SwoopExportOutcome *outcome = g_new (SwoopExportOutcome, 1);

      *outcome = (SwoopExportOutcome){ run->order->target.file, error ? g_strdup (error->message) : NULL,
                                       g_error_matches (error, SWOOP_ERROR, SWOOP_ERROR_NOT_OWN),
                                       export ? g_ptr_array_ref (export->warnings) : NULL };
      if (export != NULL && export->outgrew_runtime)
        outcome->runtime_reasons = swoop_export_dup_runtime_reasons (export, "\n");
      g_hash_table_insert (self->outcomes, (gpointer) outcome->file, outcome);
      g_signal_emit (self, finished_signal, 0, outcome, run->order);
    }
  start_runs (self);
  if (self->runs == NULL)
    g_signal_emit (self, idle_signal, 0);
  free_run (run);
}

/* A run waits for the earlier ones to its file to stop, or their bytes could land on top of its own. */
static void
start_runs (SwoopExportQueue *self)
{
  g_autoptr (GHashTable) busy = g_hash_table_new (NULL, NULL);

  for (const GList *link = self->runs; link != NULL; link = link->next)
    {
      Run *run = link->data;

      if (g_hash_table_add (busy, (gpointer) run->order->target.file) && !run->started)
        {
          g_autoptr (GTask) task = g_task_new (NULL, NULL, finish_run, run);

          run->started = TRUE;
          g_task_set_task_data (task, run, NULL);
          g_task_run_in_thread (task, run_in_thread);
        }
    }
}

void
swoop_export_queue_add (SwoopExportQueue *self, const SwoopExportOrder *order)
{
  Run *run = g_new (Run, 1);

  *run = (Run){ g_object_ref (self), swoop_export_order_copy (order), g_cancellable_new () };
  for (const GList *link = self->runs; link != NULL; link = link->next)
    if (((Run *) link->data)->order->target.file == order->target.file)
      g_cancellable_cancel (((Run *) link->data)->cancellable);
  self->runs = g_list_append (self->runs, run);
  if (self->runs->next == NULL)
    g_signal_emit (self, busy_signal, 0);
  start_runs (self);
}

void
swoop_export_queue_cancel (SwoopExportQueue *self)
{
  for (const GList *link = self->runs; link != NULL; link = link->next)
    g_cancellable_cancel (((Run *) link->data)->cancellable);
}

const char *
swoop_export_queue_get_progress (SwoopExportQueue *self, double *fraction)
{
  const char *file = NULL;

  *fraction = 1;
  for (const GList *link = self->runs; link != NULL; link = link->next)
    {
      Run *run = link->data;
      double done = (double) g_atomic_int_get (&run->steps) / PROGRESS_STEPS;

      if (done <= *fraction)
        {
          *fraction = done;
          file = run->order->target.file;
        }
    }
  return file;
}

const SwoopExportOutcome *
swoop_export_queue_get_outcome (SwoopExportQueue *self, const char *file)
{
  return g_hash_table_lookup (self->outcomes, g_intern_string (file));
}
