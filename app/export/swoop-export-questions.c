#include "app/export/swoop-export-questions.h"

#include "app/common/swoop-dialogs.h"
#include "model/export/swoop-installation.h"

#include <glib/gi18n.h>

/* Escapes what would let a name pass for more lines of the question. */
static void
append_paragraph (GString *body, const char *text)
{
  g_autoptr (GString) line = g_string_new (text);

  g_string_replace (line, "\n", "\\n", 0);
  g_string_append_printf (body, "%s%s", body->len > 0 ? "\n\n" : "", line->str);
}

static AdwMessageDialog *
new_question (GtkWindow *window, const char *heading, const GString *body)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (window, heading, body->str));

  adw_message_dialog_add_response (dialog, "close", _ ("_Skip"));
  adw_message_dialog_set_default_response (dialog, "close");
  gtk_window_set_destroy_with_parent (GTK_WINDOW (dialog), FALSE);
  return dialog;
}

GtkWindow *
swoop_consent_question_new (GtkWindow *window, const GPtrArray *waiting)
{
  g_autoptr (GString) body =
      g_string_new (_ ("Each time it is saved, this project would replace the following, outside its "
                       "folder or hidden in it. Allow that only if you trust the project."));
  AdwMessageDialog *dialog;

  for (guint i = 0; i < waiting->len; i++)
    {
      const SwoopWaitingExport *export = g_ptr_array_index (waiting, i);
      g_autofree char *real = swoop_real_path (export->order->target.file);
      g_autofree char *name = g_filename_display_name (real);

      append_paragraph (body, name);
    }
  dialog = new_question (window, _ ("Export Outside the Project’s Folder?"), body);
  adw_message_dialog_add_response (dialog, "allow", _ ("_Allow"));
  return GTK_WINDOW (dialog);
}

GtkWindow *
swoop_replace_question_new (GtkWindow *window, const GPtrArray *waiting)
{
  g_autoptr (GString) body = g_string_new (NULL);
  g_autoptr (GString) own_files = g_string_new (NULL);
  g_autofree char *offer = NULL;
  AdwMessageDialog *dialog;

  for (guint i = 0; i < waiting->len; i++)
    {
      const SwoopWaitingExport *export = g_ptr_array_index (waiting, i);
      g_autofree char *name = export->own_file ? g_filename_display_basename (export->own_file) : NULL;

      append_paragraph (body, export->reason);
      if (name == NULL)
        continue;
      g_string_append (own_files, own_files->len > 0 ? ", " : "");
      g_string_append_printf (own_files, _ ("“%s”"), name);
    }
  if (own_files->len > 0)
    {
      /* Translators: the names of files. */
      offer = g_strdup_printf (_ ("This project can export to files of its own instead: %s"), own_files->str);
      append_paragraph (body, offer);
    }
  dialog = new_question (window, _ ("Replace Files with This Export?"), body);
  adw_message_dialog_add_response (dialog, "replace", _ ("_Replace"));
  adw_message_dialog_set_response_appearance (dialog, "replace", ADW_RESPONSE_DESTRUCTIVE);
  if (offer != NULL)
    {
      adw_message_dialog_add_response (dialog, "rename", _ ("Use Its _Own Files"));
      adw_message_dialog_set_response_appearance (dialog, "rename", ADW_RESPONSE_SUGGESTED);
    }
  return GTK_WINDOW (dialog);
}

GtkWindow *
swoop_ask_about_runtime (GtkWindow *window, const char *reason)
{
  g_autofree char *body =
      g_strdup_printf (_ ("%s\n\nIf you update it, Swoop keeps copies of them in the game’s folder “%s”."),
                       reason, SWOOP_BACKUP_FOLDER);

  return swoop_ask (window, _ ("Update the Changed Runtime?"), body,
                    SWOOP_ANSWERS ({ "close", _ ("_Cancel"), .is_default = TRUE },
                                   { "keep", _ ("_Keep Mine") }, { "replace", _ ("_Update") }));
}

static void
open_export_dialog (GtkWidget *window)
{
  gtk_widget_activate_action (window, "file.export", NULL);
}

void
swoop_tell_of_outgrown_runtime (GtkWindow *window, const char *file, const char *reasons)
{
  g_autofree char *name = g_filename_display_basename (file);
  /* Translators: a file's name, and then one or more sentences. */
  g_autofree char *body = g_strdup_printf (
      _ ("“%s” was exported, but a game with the runtime of Swoop 0.1 will refuse it.\n\n%s\n\nTo update the "
         "runtime, export to your engine again, or choose “Add a Runtime to a Game” in the main menu."),
      name, reasons);
  GtkWindow *dialog = swoop_ask (window, _ ("Your Game Needs a Newer Runtime"), body,
                                 SWOOP_ANSWERS ({ "close", _ ("_Close"), .is_default = TRUE }));

  if (window == NULL)
    return;
  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "export", _ ("E_xport…"));
  g_signal_connect_object (dialog, "response::export", G_CALLBACK (open_export_dialog), window,
                           G_CONNECT_SWAPPED);
}
