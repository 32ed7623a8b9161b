#include "app/files/swoop-disk-watch.h"

#include "model/base/swoop-files.h"
#include "model/document/swoop-file-watch.h"
#include "model/document/swoop-loading.h"
#include "model/document/swoop-project-name.h"

#include <glib/gi18n.h>

#define MAX_REASON_BYTES 800

struct SwoopDiskWatch
{
  GtkWindow *window;
  SwoopEditor *editor;
  SwoopDocument *document;
  char *path;
  SwoopFileWatch *file;  /* NULL while there is no path */
  SwoopLoading *loading; /* under way, or waiting for an answer */
  GtkWindow *question;
};

static void
forget_change (SwoopDiskWatch *watch)
{
  g_clear_pointer (&watch->loading, swoop_loading_free);
  if (watch->question != NULL)
    g_signal_handlers_disconnect_by_data (watch->question, watch);
  g_clear_pointer (&watch->question, gtk_window_destroy);
}

static void
reload (SwoopDiskWatch *watch)
{
  g_autoptr (SwoopLoading) loading = g_steal_pointer (&watch->loading);
  g_autofree char *name = swoop_dup_project_name (watch->document);

  swoop_document_reload (watch->document, g_steal_pointer (&loading->preview), loading->checksum);
  if (loading->warnings->len > 0)
    swoop_editor_notice (watch->editor, _ ("Reloaded “%s”, with a warning: %s"), name,
                         (char *) g_ptr_array_index (loading->warnings, 0));
  else
    swoop_editor_notice (watch->editor, _ ("Reloaded “%s”, which changed on disk"), name);
}

static void
answer (SwoopDiskWatch *watch, const char *response)
{
  g_signal_handlers_disconnect_by_data (g_steal_pointer (&watch->question), watch);
  if (g_str_equal (response, "reload"))
    reload (watch);
  else if (g_str_equal (response, "keep"))
    swoop_document_keep (watch->document, watch->loading->checksum);
  else
    swoop_document_set_file_is_stale (watch->document, TRUE);
  g_clear_pointer (&watch->loading, swoop_loading_free);
}

static AdwMessageDialog *
make_question (SwoopDiskWatch *watch, const char *heading)
{
  watch->question = GTK_WINDOW (adw_message_dialog_new (watch->window, heading, NULL));
  g_signal_connect_swapped (watch->question, "response", G_CALLBACK (answer), watch);
  return ADW_MESSAGE_DIALOG (watch->question);
}

/* The first answer decides nothing, since the question may come while the person is typing. */
static void
ask (SwoopDiskWatch *watch, const char *name)
{
  AdwMessageDialog *dialog = make_question (watch, _ ("The File Has Changed"));

  adw_message_dialog_format_body (dialog,
                                  _ ("Another program changed “%s” while you had unsaved edits. A reload can "
                                     "be undone. If you keep your version, saving will replace the file."),
                                  name);
  adw_message_dialog_add_responses (dialog, "close", _ ("Decide _Later"), "keep", _ ("_Keep Mine"), "reload",
                                    _ ("_Reload"), NULL);
  gtk_widget_set_visible (GTK_WIDGET (dialog), TRUE);
}

static void
complain (SwoopDiskWatch *watch, const char *name, const char *reason)
{
  AdwMessageDialog *dialog = make_question (watch, _ ("Could Not Reload the File"));
  g_autofree char *valid = g_utf8_make_valid (reason, MIN ((gssize) strlen (reason), MAX_REASON_BYTES));

  swoop_document_set_file_is_stale (watch->document, TRUE);
  adw_message_dialog_format_body (
      dialog, _ ("Another program changed “%s”. The window still shows it as it was.\n\n%s"), name, valid);
  adw_message_dialog_add_response (dialog, "close", _ ("_Close"));
  gtk_widget_set_visible (GTK_WIDGET (dialog), TRUE);
}

static void
consider (SwoopLoading *loading, gpointer data)
{
  SwoopDiskWatch *watch = data;
  g_autofree char *name = swoop_dup_project_name (watch->document),
                  *checksum = swoop_checksum_file (watch->path);

  if (swoop_document_in_gesture (watch->document) || g_strcmp0 (checksum, loading->checksum) != 0)
    swoop_file_watch_touch (watch->file);
  else if (loading->error != NULL)
    complain (watch, name, loading->error->message);
  else if (swoop_document_has_edits (watch->document))
    ask (watch, name);
  else
    reload (watch);
}

static void
look (gpointer data)
{
  SwoopDiskWatch *watch = data;
  g_autofree char *checksum = swoop_checksum_file (watch->path),
                  *name = swoop_dup_project_name (watch->document);

  forget_change (watch);
  if (g_strcmp0 (checksum, swoop_document_get_checksum (watch->document)) == 0)
    swoop_document_set_file_is_stale (watch->document, FALSE);
  else if (g_file_test (watch->path, G_FILE_TEST_EXISTS))
    watch->loading = swoop_loading_start (watch->path, consider, watch);
  else
    {
      swoop_document_set_file_is_stale (watch->document, TRUE);
      swoop_editor_notice (watch->editor, _ ("The file of “%s” is gone; saving will write it again"), name);
    }
}

static void
stop_watching (SwoopDiskWatch *watch)
{
  forget_change (watch);
  g_clear_pointer (&watch->path, g_free);
  g_clear_pointer (&watch->file, swoop_file_watch_free);
}

static void
start_watching (SwoopDiskWatch *watch)
{
  stop_watching (watch);
  watch->path = g_strdup (swoop_document_get_path (watch->document));
  if (watch->path == NULL)
    return;
  watch->file = swoop_file_watch_new (look, watch);
  swoop_file_watch_set_files (watch->file, (const char *const *) &watch->path, 1);
  swoop_file_watch_touch (watch->file); /* it may have changed since it was read */
}

static void
follow_path (SwoopDiskWatch *watch)
{
  if (g_strcmp0 (watch->path, swoop_document_get_path (watch->document)) != 0)
    start_watching (watch);
}

void
swoop_disk_watch_free (SwoopDiskWatch *watch)
{
  stop_watching (watch);
  g_signal_handlers_disconnect_by_data (watch->document, watch);
  g_free (watch);
}

SwoopDiskWatch *
swoop_disk_watch_new (GtkWindow *window, SwoopEditor *editor)
{
  SwoopDiskWatch *watch = g_new (SwoopDiskWatch, 1);

  *watch = (SwoopDiskWatch){ window, editor, swoop_editor_get_document (editor) };
  g_signal_connect_swapped (watch->document, "replaced", G_CALLBACK (start_watching), watch);
  g_signal_connect_swapped (watch->document, "changed", G_CALLBACK (follow_path), watch);
  return watch;
}
