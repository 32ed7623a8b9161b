#include "app/export/swoop-exports.h"

#include "app/common/swoop-dialogs.h"
#include "app/export/swoop-export-questions.h"
#include "model/export/swoop-consent.h"
#include "model/export/swoop-rivals.h"
#include "model/export/swoop-target-export.h"

#include <glib/gi18n.h>

#define MAX_FILES_ASKED 6 /* in one question, so that it shows every file that it is about */

struct _SwoopExports
{
  GObject parent_instance;

  GtkWindow *window; /* weak */
  SwoopDocument *document;
  const char *project; /* interned: the document's path when it was last opened or saved */
  SwoopExportQueue *queue;
  GHashTable *answers; /* for the open project, whatever it is saved as: whether each real path is allowed */
  /* SwoopWaitingExport. The window may have closed or moved on by the time that they are answered. */
  GPtrArray *unconsented, *refused;
  gboolean told_of_runtime; /* since the queue was last idle, so that a save says it once */
  GPtrArray *asked;         /* those in the question that is showing */
};

G_DEFINE_FINAL_TYPE (SwoopExports, swoop_exports, G_TYPE_OBJECT)

static guint consent_changed_signal;

static void ask_later (SwoopExports *self);

static GtkWindow *
get_open_window (SwoopExports *self)
{
  return self->window != NULL && gtk_widget_get_mapped (GTK_WIDGET (self->window)) ? self->window : NULL;
}

static void
hold (SwoopExports *self)
{
  g_application_hold (g_application_get_default ());
  g_object_ref (self);
}

static void
release (SwoopExports *self)
{
  g_application_release (g_application_get_default ());
  g_object_unref (self);
}

static void
free_waiting (gpointer data)
{
  SwoopWaitingExport *waiting = data;

  swoop_export_order_free (waiting->order);
  g_free (waiting->reason);
  g_free (waiting);
}

static void
drop_waiting (GPtrArray *list, const SwoopExportOrder *order)
{
  for (guint i = list->len; i-- > 0;)
    if (((SwoopWaitingExport *) g_ptr_array_index (list, i))->order->target.file == order->target.file)
      g_ptr_array_remove_index (list, i);
}

/* Takes the place of an earlier export to the same file. */
static void
add_waiting (GPtrArray *list, const SwoopExportOrder *order, const char *reason, SwoopReplacing wanted)
{
  SwoopWaitingExport *waiting = g_new (SwoopWaitingExport, 1);

  *waiting = (SwoopWaitingExport){ swoop_export_order_copy (order), g_strdup (reason), .wanted = wanted };
  drop_waiting (list, order);
  g_ptr_array_add (list, waiting);
}

static void
take_outcome (SwoopExports *self, const SwoopExportOutcome *outcome, const SwoopExportOrder *order)
{
  g_autofree char *name = g_filename_display_basename (outcome->file);
  g_autofree char *heading = g_strdup_printf (_ ("Could Not Export “%s”"), name);

  if (outcome->is_refused)
    add_waiting (self->refused, order, outcome->error, SWOOP_REPLACE_ANY);
  else if (outcome->error != NULL)
    swoop_show_message (get_open_window (self), heading, outcome->error);
  else if (outcome->runtime_reasons != NULL && !self->told_of_runtime)
    {
      self->told_of_runtime = TRUE;
      swoop_tell_of_outgrown_runtime (get_open_window (self), outcome->file, outcome->runtime_reasons);
    }
}

static void
set_answer (SwoopExports *self, const char *file, gboolean allowed)
{
  g_hash_table_insert (self->answers, swoop_real_path (file), GINT_TO_POINTER (allowed));
  g_signal_emit (self, consent_changed_signal, 0);
}

static void
keep_consent (SwoopExports *self, const char *project, const char *file)
{
  g_autoptr (GError) error = NULL;

  if (project != NULL && swoop_target_needs_consent (file, project) &&
      !swoop_consent_is_given (project, file) && !swoop_consent_give (project, file, &error))
    swoop_show_message (get_open_window (self), _ ("Could Not Remember Your Consent"), error->message);
}

void
swoop_exports_allow (SwoopExports *self, const char *file)
{
  keep_consent (self, self->project, file);
  set_answer (self, file, TRUE);
}

static gboolean
is_allowed (SwoopExports *self, const char *project, const char *file)
{
  g_autofree char *real = swoop_real_path (file);

  return !swoop_target_needs_consent (file, project) ||
         (project == self->project && g_hash_table_lookup (self->answers, real) != NULL) ||
         (project != NULL && swoop_consent_is_given (project, file));
}

gboolean
swoop_exports_allows (SwoopExports *self, const char *file)
{
  return is_allowed (self, self->project, file);
}

/* Starts it, or has it wait for consent unless that was declined. */
static void
submit (SwoopExports *self, SwoopExportOrder order)
{
  const char *file = order.target.file;
  g_autofree char *real = swoop_real_path (file);

  drop_waiting (self->refused, &order);
  if (order.trust == SWOOP_EXPORT_TARGET && !is_allowed (self, order.project, file))
    {
      if (!g_hash_table_contains (self->answers, real))
        add_waiting (self->unconsented, &order, NULL, SWOOP_REPLACE_NOTHING);
      ask_later (self);
      return;
    }
  if (order.trust != SWOOP_EXPORT_CHOSEN && swoop_target_needs_consent (file, order.project))
    {
      order.trust = SWOOP_EXPORT_CONSENTED;
      keep_consent (self, order.project, file);
    }
  swoop_export_queue_add (self->queue, &order);
}

void
swoop_exports_run (SwoopExports *self, const SwoopExportTarget *target, SwoopExportTrust trust,
                   SwoopReplacing replacing)
{
  submit (self, (SwoopExportOrder){ *target, swoop_document_get_scene (self->document), self->project, trust,
                                    replacing });
}

static void
take_consent (SwoopExports *self, const GPtrArray *asked, gboolean allowed)
{
  for (guint i = 0; i < asked->len; i++)
    {
      SwoopExportOrder order = *((SwoopWaitingExport *) g_ptr_array_index (asked, i))->order;

      if (order.project == self->project)
        set_answer (self, order.target.file, allowed);
      order.trust = SWOOP_EXPORT_CONSENTED;
      if (allowed)
        submit (self, order);
    }
}

static void
replace_files (SwoopExports *self, const GPtrArray *asked)
{
  for (guint i = 0; i < asked->len; i++)
    {
      const SwoopWaitingExport *waiting = g_ptr_array_index (asked, i);
      SwoopExportOrder order = *waiting->order;

      order.replacing |= waiting->wanted;
      submit (self, order);
    }
}

/* Whether saving again would write nothing that the user has not saved, over nothing that is new. */
static gboolean
is_as_saved (SwoopExports *self)
{
  g_autofree char *checksum = swoop_checksum_file (self->project);

  return !swoop_document_is_modified (self->document) &&
         g_strcmp0 (checksum, swoop_document_get_checksum (self->document)) == 0;
}

void
swoop_exports_keep_target (SwoopExports *self, const SwoopScene *draft, const SwoopExportTarget *target)
{
  gboolean is_new = draft->targets->len > swoop_document_get_scene (self->document)->targets->len;
  gboolean saves = is_new && is_as_saved (self);

  if (is_new && !swoop_document_commit (self->document, draft, _ ("Add Export")))
    return;
  swoop_exports_allow (self, target->file);
  /* A save that succeeds exports every target. Otherwise the project stays modified, and a later one says
   * why. */
  if (!saves || !swoop_document_save (self->document, self->project, NULL))
    swoop_exports_run (self, target, SWOOP_EXPORT_TARGET, SWOOP_REPLACE_NOTHING);
}

static void
use_own_files (SwoopExports *self, const GPtrArray *asked)
{
  g_autoptr (SwoopScene) draft = swoop_document_edit (self->document);
  g_autoptr (GArray) changed = g_array_new (FALSE, FALSE, sizeof (SwoopExportTarget));
  g_autoptr (GError) error = NULL;
  gboolean saves = is_as_saved (self);

  for (guint i = 0; i < asked->len; i++)
    {
      const SwoopWaitingExport *waiting = g_ptr_array_index (asked, i);
      int index = swoop_targets_find (draft->targets, waiting->order->target.file);

      if (index < 0 || waiting->own_file == NULL || waiting->order->project != self->project)
        continue;
      if (swoop_exports_allows (self, waiting->order->target.file))
        swoop_exports_allow (self, waiting->own_file);
      swoop_target_at (draft->targets, (guint) index)->file = waiting->own_file;
      g_array_append_vals (changed, swoop_target_at (draft->targets, (guint) index), 1);
    }
  swoop_document_commit (self->document, draft, _ ("Change Export"));
  if (saves && !swoop_document_save (self->document, self->project, &error))
    swoop_show_message (get_open_window (self), _ ("Could Not Save the Project"), error->message);
  for (guint i = 0; !saves && i < changed->len; i++)
    swoop_exports_run (self, swoop_target_at (changed, i), SWOOP_EXPORT_TARGET, SWOOP_REPLACE_NOTHING);
}

static void
take_answer (SwoopExports *self, const char *response)
{
  g_autoptr (GPtrArray) asked = g_steal_pointer (&self->asked);

  if (((SwoopWaitingExport *) g_ptr_array_index (asked, 0))->reason == NULL)
    take_consent (self, asked, g_str_equal (response, "allow"));
  else if (g_str_equal (response, "replace"))
    replace_files (self, asked);
  else if (g_str_equal (response, "rename"))
    use_own_files (self, asked);
  ask_later (self);
  release (self);
}

static void
suggest_own_files (SwoopExports *self)
{
  g_autoptr (GArray) taken = g_array_copy (swoop_document_get_scene (self->document)->targets);

  for (guint i = 0; self->project != NULL && i < self->asked->len; i++)
    {
      SwoopWaitingExport *waiting = g_ptr_array_index (self->asked, i);
      SwoopExportTarget target = waiting->order->target;

      if (waiting->order->project != self->project || swoop_targets_find (taken, target.file) < 0)
        continue;
      waiting->own_file = swoop_target_suggest_file (&target, taken, self->project);
      target.file = waiting->own_file;
      g_array_append_val (taken, target);
    }
}

static GPtrArray *
take_first (GPtrArray *list)
{
  GPtrArray *first = g_ptr_array_new_with_free_func (free_waiting);

  while (list->len > 0 && first->len < MAX_FILES_ASKED)
    g_ptr_array_add (first, g_ptr_array_steal_index (list, 0));
  return first;
}

/* Refusals wait for the other exports to end, so that one question covers a whole save. */
static void
ask (gpointer data)
{
  SwoopExports *self = data;
  gboolean is_busy = swoop_export_queue_get_progress (self->queue, &(double){ 0 }) != NULL;
  GtkWindow *dialog;

  if (self->asked == NULL && self->unconsented->len > 0)
    {
      self->asked = take_first (self->unconsented);
      dialog = swoop_consent_question_new (get_open_window (self), self->asked);
    }
  else if (self->asked == NULL && self->refused->len > 0 && !is_busy)
    {
      self->asked = take_first (self->refused);
      suggest_own_files (self);
      dialog = swoop_replace_question_new (get_open_window (self), self->asked);
    }
  else
    {
      release (self);
      return;
    }
  g_signal_connect_swapped (dialog, "response", G_CALLBACK (take_answer), self);
  gtk_window_present (dialog);
}

/* Later, because a window that was saved in order to close is yet to go. */
static void
ask_later (SwoopExports *self)
{
  hold (self);
  g_idle_add_once (ask, self);
}

static void
end_exporting (SwoopExports *self)
{
  self->told_of_runtime = FALSE;
  ask_later (self);
  release (self);
}

/* After Save As the first project has the same targets, whether or not it has written them yet. */
static void
refuse_shared (SwoopExports *self, const SwoopExportOrder *order, const char *original)
{
  g_autofree char *name = g_filename_display_basename (order->target.file);
  g_autofree char *rival = g_filename_display_basename (original);
  g_autofree char *reason = g_strdup_printf (_ ("“%s” is also the export of “%s”"), name, rival);

  add_waiting (self->refused, order, reason, SWOOP_REPLACE_EXPORTS);
  ask_later (self);
}

static void
export_saved (SwoopExports *self)
{
  const SwoopScene *scene = swoop_document_get_saved_scene (self->document);
  const char *before = self->project;
  gboolean is_copy;

  self->project = g_intern_string (swoop_document_get_path (self->document));
  is_copy = before != NULL && before != self->project && !swoop_is_same_file (before, self->project);
  for (guint i = 0; i < scene->targets->len; i++)
    {
      SwoopExportOrder order = { *swoop_target_at (scene->targets, i), scene, self->project,
                                 SWOOP_EXPORT_TARGET };

      if (is_copy && swoop_project_has_target (before, order.target.file))
        refuse_shared (self, &order, before);
      else
        submit (self, order);
    }
}

static void
begin_project (SwoopExports *self)
{
  self->project = g_intern_string (swoop_document_get_path (self->document));
  g_hash_table_remove_all (self->answers);
}

static void
swoop_exports_finalize (GObject *object)
{
  SwoopExports *self = SWOOP_EXPORTS (object);

  g_clear_weak_pointer (&self->window);
  g_object_unref (self->document);
  g_object_unref (self->queue);
  g_hash_table_unref (self->answers);
  g_ptr_array_unref (self->unconsented);
  g_ptr_array_unref (self->refused);
  G_OBJECT_CLASS (swoop_exports_parent_class)->finalize (object);
}

static void
swoop_exports_class_init (SwoopExportsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = swoop_exports_finalize;
  consent_changed_signal = g_signal_new ("consent-changed", SWOOP_TYPE_EXPORTS, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 0);
}

static void
swoop_exports_init (SwoopExports *self)
{
  self->queue = swoop_export_queue_new ();
  self->answers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->unconsented = g_ptr_array_new_with_free_func (free_waiting);
  self->refused = g_ptr_array_new_with_free_func (free_waiting);
  g_signal_connect_object (self->queue, "finished", G_CALLBACK (take_outcome), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->queue, "busy", G_CALLBACK (hold), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->queue, "idle", G_CALLBACK (end_exporting), self, G_CONNECT_SWAPPED);
}

SwoopExports *
swoop_exports_new (GtkWindow *window, SwoopDocument *document)
{
  SwoopExports *self = g_object_new (SWOOP_TYPE_EXPORTS, NULL);

  g_set_weak_pointer (&self->window, window);
  self->document = g_object_ref (document);
  begin_project (self);
  g_signal_connect_object (document, "saved", G_CALLBACK (export_saved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "replaced", G_CALLBACK (begin_project), self, G_CONNECT_SWAPPED);
  return self;
}

SwoopDocument *
swoop_exports_get_document (SwoopExports *self)
{
  return self->document;
}

SwoopExportQueue *
swoop_exports_get_queue (SwoopExports *self)
{
  return self->queue;
}
