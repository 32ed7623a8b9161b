#include "swoop-compat.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWindow *parent;
  SwoopFileChosen chosen;
  const char *suffix; /* NULL when opening */
} Choice;

static char *
add_suffix (const char *path, const char *suffix)
{
  g_autofree char *name = g_path_get_basename (path), *longer = g_strconcat (path, ".", suffix, NULL);

  return suffix != NULL && strchr (name, '.') == NULL && !g_file_test (longer, G_FILE_TEST_EXISTS)
             ? g_steal_pointer (&longer)
             : g_strdup (path);
}

static void
finish_choice (GtkNativeDialog *dialog, int response, Choice *choice)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog)) : NULL;
  g_autofree char *path =
      file && g_file_peek_path (file) ? add_suffix (g_file_peek_path (file), choice->suffix) : NULL;

  if (file != NULL && path == NULL)
    swoop_show_message (choice->parent, _ ("Could Not Use That Place"),
                        _ ("Swoop works with files on this computer or on a mounted drive."));
  choice->chosen (choice->parent, path);
  g_object_unref (choice->parent);
  g_free (choice);
  g_object_unref (dialog);
}

static void
add_filters (GtkFileChooser *chooser, const SwoopFileRequest *request)
{
  g_autoptr (GtkFileFilter) wanted = gtk_file_filter_new (), all = gtk_file_filter_new ();

  gtk_file_filter_set_name (wanted, request->kind);
  gtk_file_filter_add_suffix (wanted, request->suffix);
  for (const char *const *suffix = request->other_suffixes; suffix != NULL && *suffix != NULL; suffix++)
    gtk_file_filter_add_suffix (wanted, *suffix);
  gtk_file_chooser_add_filter (chooser, wanted);
  gtk_file_filter_set_name (all, _ ("All Files"));
  gtk_file_filter_add_pattern (all, "*");
  gtk_file_chooser_add_filter (chooser, all);
}

void
swoop_choose_file_async (GtkWindow *parent, const SwoopFileRequest *request, SwoopFileChosen chosen)
{
  GtkFileChooserAction action = request->suffix == NULL ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER
                                : request->name         ? GTK_FILE_CHOOSER_ACTION_SAVE
                                                        : GTK_FILE_CHOOSER_ACTION_OPEN;
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (request->title, parent, action, NULL, NULL);
  Choice *choice = g_new (Choice, 1);

  *choice = (Choice){ g_object_ref (parent), chosen, request->name ? request->suffix : NULL };
  if (request->suffix != NULL)
    add_filters (GTK_FILE_CHOOSER (dialog), request);
  if (request->near != NULL)
    {
      g_autoptr (GFile) file = g_file_new_for_path (request->near), folder = g_file_get_parent (file);

      gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (dialog), folder, NULL);
    }
  if (request->name != NULL)
    {
      g_autofree char *name = g_strconcat (request->name, ".", request->suffix, NULL);

      gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), name);
    }
  g_signal_connect (dialog, "response", G_CALLBACK (finish_choice), choice);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

void
swoop_show_message (GtkWindow *parent, const char *heading, const char *body)
{
  g_autofree char *valid = g_utf8_make_valid (body, -1),
                  *shown = g_utf8_substring (valid, 0, MIN (g_utf8_strlen (valid, -1), 900));
  GtkWidget *dialog = adw_message_dialog_new (parent, heading, shown);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (dialog), "close");
  gtk_window_present (GTK_WINDOW (dialog));
}

static gboolean
mute_hidden_popup (GSignalInvocationHint *hint, guint count, const GValue *arguments, gpointer data)
{
  GdkSurface *surface = g_value_get_object (&arguments[0]);
  gboolean mute = GDK_IS_POPUP (surface) && !gdk_surface_get_mapped (surface) &&
                  gdk_event_get_event_type (g_value_peek_pointer (&arguments[1])) == GDK_MOTION_NOTIFY;
  gulong handler = g_signal_handler_find (surface, G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA, hint->signal_id,
                                          0, NULL, NULL, gtk_native_get_for_surface (surface));
  gboolean muted =
      g_signal_handler_find (surface, G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA | G_SIGNAL_MATCH_UNBLOCKED,
                             hint->signal_id, 0, NULL, NULL, gtk_native_get_for_surface (surface)) != handler;

  if (handler != 0 && mute != muted)
    (mute ? g_signal_handler_block : g_signal_handler_unblock) (surface, handler);
  return TRUE;
}

void
swoop_release_pointer_from_closed_popovers (void)
{
  g_autoptr (GTypeClass) surface_class = g_type_class_ref (GDK_TYPE_SURFACE);

  g_signal_add_emission_hook (g_signal_lookup ("event", GDK_TYPE_SURFACE), 0, mute_hidden_popup, NULL, NULL);
}
