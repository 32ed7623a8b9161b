#include "swoop-exports.h"

#include "document/swoop-consent.h"
#include "formats/swoop-target-export.h"
#include "swoop-compat.h"

#include <glib/gi18n.h>

#define MAX_FILES_ASKED 8 /* in one question, so that it shows every file that it is about */

struct _SwoopExports
{
  GObject parent_instance;

  GtkWindow *window; /* weak */
  SwoopDocument *document;
  SwoopExportQueue *queue;
  GHashTable *answers; /* for the open project, whatever it is saved as: whether each real path is allowed */
};

G_DEFINE_FINAL_TYPE (SwoopExports, swoop_exports, G_TYPE_OBJECT)

static guint consent_changed_signal;

/* The targets of a saved project that wait for consent. The window may have closed or moved on by then. */
typedef struct
{
  SwoopExports *exports;
  SwoopScene *scene;
  char *project;
  GArray *targets;
} Question;

static void ask (gpointer data);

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
show_failure (SwoopExports *self, const SwoopExportOutcome *outcome)
{
  g_autofree char *name = g_filename_display_basename (outcome->file),
                  *heading = g_strdup_printf (_ ("Could Not Export “%s”"), name);

  if (outcome->error != NULL)
    swoop_show_message (get_open_window (self), heading, outcome->error);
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
  keep_consent (self, swoop_document_get_path (self->document), file);
  set_answer (self, file, TRUE);
}

gboolean
swoop_exports_allows (SwoopExports *self, const char *file)
{
  const char *project = swoop_document_get_path (self->document);
  g_autofree char *real = swoop_real_path (file);

  return !swoop_target_needs_consent (file, project) || g_hash_table_lookup (self->answers, real) != NULL ||
         (project != NULL && swoop_consent_is_given (project, file));
}

static void
start_target (SwoopExports *self, const SwoopExportTarget *target, const SwoopScene *scene)
{
  const char *project = swoop_document_get_path (self->document);
  gboolean consented =
      swoop_target_needs_consent (target->file, project) && swoop_exports_allows (self, target->file);

  if (consented)
    keep_consent (self, project, target->file);
  swoop_export_queue_add (self->queue, target, scene, project,
                          consented ? SWOOP_EXPORT_CONSENTED : SWOOP_EXPORT_TARGET);
}

void
swoop_exports_run_target (SwoopExports *self, const SwoopExportTarget *target)
{
  start_target (self, target, swoop_document_get_scene (self->document));
}

void
swoop_exports_run_chosen (SwoopExports *self, const SwoopExportTarget *target)
{
  swoop_export_queue_add (self->queue, target, swoop_document_get_scene (self->document),
                          swoop_document_get_path (self->document), SWOOP_EXPORT_CHOSEN);
}

static void
take_answer (Question *question, const char *response)
{
  SwoopExports *self = question->exports;
  gboolean allowed = g_str_equal (response, "allow");
  guint count = MIN (question->targets->len, MAX_FILES_ASKED);

  for (guint i = 0; i < count; i++)
    {
      const SwoopExportTarget *target = swoop_target_at (question->targets, i);

      if (g_strcmp0 (question->project, swoop_document_get_path (self->document)) == 0)
        set_answer (self, target->file, allowed);
      if (!allowed)
        continue;
      keep_consent (self, question->project, target->file);
      swoop_export_queue_add (self->queue, target, question->scene, question->project,
                              SWOOP_EXPORT_CONSENTED);
    }
  g_array_remove_range (question->targets, 0, count);
  g_idle_add_once (ask, question);
}

/* Escapes what would let a name pass for more lines of the question. */
static void
append_file (GString *body, const char *file)
{
  g_autofree char *real = swoop_real_path (file), *name = g_filename_display_name (real);
  g_autoptr (GString) line = g_string_new (name);

  g_string_replace (line, "\n", "\\n", 0);
  g_string_append_printf (body, "\n\n%s", line->str);
}

static void
ask (gpointer data)
{
  Question *question = data;
  g_autoptr (GString) body = NULL;
  AdwMessageDialog *dialog;

  if (question->targets->len == 0)
    {
      release (question->exports);
      swoop_scene_unref (question->scene);
      g_array_unref (question->targets);
      g_free (question->project);
      g_free (question);
      return;
    }
  body = g_string_new (_ ("Each time it is saved, this project would replace the following, outside its "
                          "folder or hidden in it. Allow that only if you trust the project."));
  for (guint i = 0; i < MIN (question->targets->len, MAX_FILES_ASKED); i++)
    append_file (body, swoop_target_at (question->targets, i)->file);
  dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      get_open_window (question->exports), _ ("Export Outside the Project’s Folder?"), body->str));
  adw_message_dialog_add_responses (dialog, "close", _ ("_Skip"), "allow", _ ("_Allow"), NULL);
  adw_message_dialog_set_default_response (dialog, "close");
  gtk_window_set_destroy_with_parent (GTK_WINDOW (dialog), FALSE);
  g_signal_connect_swapped (dialog, "response", G_CALLBACK (take_answer), question);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
export_saved (SwoopExports *self)
{
  const SwoopScene *scene = swoop_document_get_saved_scene (self->document);
  Question *question = g_new (Question, 1);

  *question = (Question){ self, swoop_scene_ref (scene), g_strdup (swoop_document_get_path (self->document)),
                          g_array_new (FALSE, FALSE, sizeof (SwoopExportTarget)) };
  for (guint i = 0; i < scene->targets->len; i++)
    {
      const SwoopExportTarget *target = swoop_target_at (scene->targets, i);
      g_autofree char *real = swoop_real_path (target->file);

      if (swoop_exports_allows (self, target->file))
        start_target (self, target, scene);
      else if (!g_hash_table_contains (self->answers, real))
        g_array_append_vals (question->targets, target, 1);
    }
  /* Later, because a window that was saved in order to close is yet to go. */
  hold (self);
  g_idle_add_once (ask, question);
}

static void
forget_answers (SwoopExports *self)
{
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
  g_signal_connect_object (self->queue, "finished", G_CALLBACK (show_failure), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->queue, "busy", G_CALLBACK (hold), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->queue, "idle", G_CALLBACK (release), self, G_CONNECT_SWAPPED);
}

SwoopExports *
swoop_exports_new (GtkWindow *window, SwoopDocument *document)
{
  SwoopExports *self = g_object_new (SWOOP_TYPE_EXPORTS, NULL);

  g_set_weak_pointer (&self->window, window);
  self->document = g_object_ref (document);
  g_signal_connect_object (document, "saved", G_CALLBACK (export_saved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "replaced", G_CALLBACK (forget_answers), self, G_CONNECT_SWAPPED);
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
