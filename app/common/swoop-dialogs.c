#include "app/common/swoop-dialogs.h"

#include "model/base/swoop-sandbox.h"
#include "model/export/swoop-target.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWindow *parent;
  SwoopFileChosen chosen;
  GObject *owner;
  const char *suffix; /* NULL when opening */
  gboolean takes_other_suffix;
  char *path;
} Choice;

/* The dots in "level 1.5" and "boss.v2" begin no suffix. */
static gboolean
lacks_suffix (const Choice *choice, const char *path)
{
  const char *dot = strrchr (strrchr (path, '/') + 1, '.');

  if (choice->suffix == NULL || swoop_has_suffix (path, choice->suffix))
    return FALSE;
  return !choice->takes_other_suffix || dot == NULL || dot[1] == '\0' ||
         dot[1 + strspn (dot + 1, G_CSET_a_2_z G_CSET_A_2_Z)] != '\0';
}

static void
end_choice (Choice *choice, gboolean accepted)
{
  choice->chosen (choice->owner, accepted ? choice->path : NULL);
  g_object_unref (choice->owner);
  g_object_unref (choice->parent);
  g_free (choice->path);
  g_free (choice);
}

static void
take_answer (GtkWindow *dialog, const char *response, Choice *choice)
{
  end_choice (choice, g_str_equal (response, "replace"));
}

/* The file chooser has asked only about the name as it was typed. */
static void
ask_about_replacing (Choice *choice)
{
  g_autofree char *name = g_filename_display_basename (choice->path);
  g_autofree char *body = g_strdup_printf (_ ("There is already a file named “%s”."), name);
  GtkWindow *dialog = swoop_ask (choice->parent, _ ("Replace the File?"), body,
                                 SWOOP_ANSWERS ({ "close", _ ("_Cancel"), .is_default = TRUE },
                                                { "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE }));

  g_signal_connect (dialog, "response", G_CALLBACK (take_answer), choice);
}

static void
finish_choice (GtkNativeDialog *dialog, int response, Choice *choice)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog)) : NULL;
  const char *typed = file ? g_file_peek_path (file) : NULL;
  gboolean is_bare = typed != NULL && lacks_suffix (choice, typed);

  if (typed != NULL)
    swoop_sandbox_note_chosen (typed);
  choice->path = is_bare ? g_strconcat (typed, ".", choice->suffix, NULL) : g_strdup (typed);
  if (file != NULL && typed == NULL)
    swoop_show_message (choice->parent, _ ("Could Not Use That Place"),
                        _ ("Swoop works with files on this computer or on a mounted drive."));
  if (is_bare && g_file_test (choice->path, G_FILE_TEST_EXISTS))
    ask_about_replacing (choice);
  else
    end_choice (choice, TRUE);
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
swoop_choose_file_async (GtkWindow *parent, const SwoopFileRequest *request, SwoopFileChosen chosen,
                         gpointer owner)
{
  GtkFileChooserAction action = request->suffix == NULL ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER
                                : request->name         ? GTK_FILE_CHOOSER_ACTION_SAVE
                                                        : GTK_FILE_CHOOSER_ACTION_OPEN;
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (request->title, parent, action, NULL, NULL);
  Choice *choice = g_new (Choice, 1);

  *choice = (Choice){ g_object_ref (parent), chosen, g_object_ref (owner),
                      request->name ? request->suffix : NULL, request->takes_other_suffix };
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

  swoop_ask (parent, heading, shown, SWOOP_ANSWERS ({ "close", _ ("_Close"), .is_default = TRUE }));
}

GtkWindow *
swoop_ask (GtkWindow *parent, const char *heading, const char *body, const SwoopAnswer *answers)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, body));

  for (const SwoopAnswer *answer = answers; answer->id != NULL; answer++)
    {
      adw_message_dialog_add_response (dialog, answer->id, answer->label);
      adw_message_dialog_set_response_appearance (dialog, answer->id, answer->appearance);
      if (answer->is_default)
        adw_message_dialog_set_default_response (dialog, answer->id);
    }
  gtk_window_present (GTK_WINDOW (dialog));
  return GTK_WINDOW (dialog);
}

void
swoop_on_answer (GtkWindow *question, GCallback answered, gpointer data, GDestroyNotify free_data)
{
  g_signal_connect_data (question, "response", answered, data, (GClosureNotify) G_CALLBACK (free_data),
                         G_CONNECT_SWAPPED);
}
