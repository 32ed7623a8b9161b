#include "app/files/swoop-project-files.h"

#include "app/common/swoop-dialogs.h"
#include "app/files/swoop-disk-watch.h"
#include "model/base/swoop-files.h"
#include "model/document/swoop-project-name.h"
#include "model/project/swoop-project.h"
#include "widgets/common/swoop-action-groups.h"

#include <glib/gi18n.h>

#define MAX_WARNINGS_SHOWN 6

/* What is waiting for the open project to be saved or given up. */
typedef struct
{
  SwoopScene *scene; /* to open in its place; NULL to close the window */
  char *path;
  GPtrArray *warnings;
  gboolean play;
  SwoopPreview *preview; /* of a scene that came from a file */
  char *checksum;
} Pending;

struct _SwoopProjectFiles
{
  GObject parent_instance;

  GtkWindow *window;
  SwoopEditor *editor;
  SwoopOpenBar *open_bar;
  SwoopDiskWatch *disk_watch;
  SwoopAutosave *autosave;
  Pending *pending; /* or NULL */
};

G_DEFINE_FINAL_TYPE (SwoopProjectFiles, swoop_project_files, G_TYPE_OBJECT)

static void
free_pending (gpointer data)
{
  Pending *pending = data;

  g_clear_pointer (&pending->scene, swoop_scene_unref);
  g_clear_pointer (&pending->warnings, g_ptr_array_unref);
  g_clear_pointer (&pending->preview, swoop_preview_free);
  g_free (pending->path);
  g_free (pending->checksum);
  g_free (pending);
}

static SwoopDocument *
get_document (SwoopProjectFiles *self)
{
  return swoop_editor_get_document (self->editor);
}

static void
drop_pending (SwoopProjectFiles *self)
{
  g_clear_pointer (&self->pending, free_pending);
}

static void
show_warnings (GtkWindow *window, const GPtrArray *warnings)
{
  g_autoptr (GString) body = g_string_new (NULL);

  for (guint i = 0; i < MIN (warnings->len, MAX_WARNINGS_SHOWN); i++)
    g_string_append_printf (body, "%s%s", i > 0 ? "\n" : "", (char *) g_ptr_array_index (warnings, i));
  if (warnings->len > MAX_WARNINGS_SHOWN)
    g_string_append (body, "\n…");
  swoop_show_message (window, _ ("The Project Has Warnings"), body->str);
}

static void
carry_on (SwoopProjectFiles *self)
{
  Pending *pending = g_steal_pointer (&self->pending);

  if (pending == NULL)
    return;
  if (pending->scene == NULL)
    gtk_window_destroy (self->window);
  else
    {
      swoop_document_open (get_document (self),
                           pending->preview ? g_steal_pointer (&pending->preview)
                                            : swoop_preview_new (pending->scene, NULL),
                           pending->path, pending->checksum);
      swoop_editor_set_tool (self->editor, swoop_scene_count_items (pending->scene) == 0 ? "pen" : "select");
      swoop_playback_set_playing (swoop_editor_get_playback (self->editor), pending->play);
      swoop_editor_focus_canvas (self->editor);
      if (pending->warnings != NULL && pending->warnings->len > 0)
        show_warnings (self->window, pending->warnings);
    }
  free_pending (pending);
}

static void
save_to (gpointer data, const char *path)
{
  SwoopProjectFiles *self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *body = NULL;

  if (path != NULL && swoop_document_save (get_document (self), path, &error))
    carry_on (self);
  else
    drop_pending (self);
  if (error == NULL)
    return;
  body = g_strdup_printf (_ ("%s.\n\nNo file was changed, and your work is still open."), error->message);
  swoop_show_message (self->window, _ ("Could Not Save the Project"), body);
}

static void
save_as (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SwoopProjectFiles *self = data;
  g_autofree char *name = swoop_dup_project_name (get_document (self));

  swoop_editor_finish_typing (self->editor);
  swoop_choose_file_async (self->window,
                           &(SwoopFileRequest){ _ ("Save Project"), _ ("Swoop Projects"),
                                                SWOOP_PROJECT_SUFFIX,
                                                swoop_document_get_path (get_document (self)), name },
                           save_to, self);
}

static void
answer_replacing (SwoopProjectFiles *self, const char *response)
{
  if (g_str_equal (response, "save-as"))
    save_as (NULL, NULL, self);
  else
    save_to (self, g_str_equal (response, "replace") ? swoop_document_get_path (get_document (self)) : NULL);
}

static void
ask_about_replacing (SwoopProjectFiles *self)
{
  g_autofree char *name = swoop_dup_project_name (get_document (self));
  g_autofree char *body = g_strdup_printf (
      _ ("Another program has changed “%s”. Those changes will be lost if you replace it."), name);
  GtkWindow *dialog = swoop_ask (self->window, _ ("Replace the Changed File?"), body,
                                 SWOOP_ANSWERS ({ "close", _ ("_Cancel") }, { "save-as", _ ("Save _As…") },
                                                { "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE }));

  g_signal_connect_object (dialog, "response", G_CALLBACK (answer_replacing), self, G_CONNECT_SWAPPED);
}

/* The file is looked at afresh, because a network drive may never say that it has changed. */
static void
save (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SwoopProjectFiles *self = data;
  const char *path = swoop_document_get_path (get_document (self));
  g_autofree char *checksum = path ? swoop_checksum_file (path) : NULL;

  swoop_editor_finish_typing (self->editor);
  if (path == NULL)
    save_as (NULL, NULL, self);
  else if (checksum != NULL && g_strcmp0 (checksum, swoop_document_get_checksum (get_document (self))) != 0)
    ask_about_replacing (self);
  else
    save_to (self, path);
}

static void
answer (SwoopProjectFiles *self, const char *response)
{
  if (g_str_equal (response, "save"))
    save (NULL, NULL, self);
  else if (g_str_equal (response, "discard"))
    carry_on (self);
  else
    drop_pending (self);
}

static void
ask_about_changes (SwoopProjectFiles *self)
{
  g_autofree char *name = swoop_dup_project_name (get_document (self));
  g_autofree char *body = g_strdup_printf (
      _ ("“%s” has changes that are not saved. They will be lost if you discard them."), name);
  GtkWindow *dialog = swoop_ask (
      self->window, _ ("Save Changes?"), body,
      SWOOP_ANSWERS ({ "close", _ ("_Cancel") }, { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
                     { "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED, .is_default = TRUE }));

  g_signal_connect_object (dialog, "response", G_CALLBACK (answer), self, G_CONNECT_SWAPPED);
}

/* Takes over what @pending holds. */
static void
leave_project (SwoopProjectFiles *self, Pending pending)
{
  gboolean asking = self->pending != NULL;

  swoop_open_bar_cancel (self->open_bar);
  drop_pending (self);
  self->pending = g_memdup2 (&pending, sizeof pending);
  if (asking)
    return;
  swoop_editor_finish_typing (self->editor);
  swoop_document_cancel_gesture (get_document (self));
  if (swoop_document_is_modified (get_document (self)))
    ask_about_changes (self);
  else
    carry_on (self);
}

static gboolean
close_window (SwoopProjectFiles *self)
{
  leave_project (self, (Pending){ 0 });
  return TRUE;
}

static void
new_project (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  leave_project (self, (Pending){ swoop_scene_new () });
}

static void
finish_opening (SwoopLoading *loading, gpointer data)
{
  SwoopProjectFiles *self = data;
  g_autofree char *name = g_filename_display_basename (loading->path),
                  *heading = g_strdup_printf (_ ("Could Not Open “%s”"), name);
  SwoopPreview *preview = g_steal_pointer (&loading->preview);

  if (preview == NULL)
    swoop_show_message (self->window, heading, loading->error->message);
  else
    leave_project (self, (Pending){ swoop_scene_ref (preview->scene), g_strdup (loading->path),
                                    g_ptr_array_ref (loading->warnings), .preview = preview,
                                    .checksum = g_strdup (loading->checksum) });
}

void
swoop_project_files_open (SwoopProjectFiles *self, const char *path)
{
  g_autofree char *name = swoop_dup_name_of_project (path);

  swoop_open_bar_load (self->open_bar, path, name, finish_opening, self, NULL);
}

void
swoop_project_files_open_untitled (SwoopProjectFiles *self, const SwoopScene *scene)
{
  leave_project (self, (Pending){ swoop_scene_ref (scene), .play = scene->actors->len > 0 });
}

static void
open_chosen (gpointer self, const char *path)
{
  if (path != NULL)
    swoop_project_files_open (self, path);
}

static void
open_project (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SwoopProjectFiles *self = data;

  swoop_choose_file_async (self->window,
                           &(SwoopFileRequest){ _ ("Open Project"), _ ("Swoop Projects"),
                                                SWOOP_PROJECT_SUFFIX,
                                                swoop_document_get_path (get_document (self)), NULL },
                           open_chosen, self);
}

static void
report_autosave_failure (SwoopEditor *editor, const char *reason)
{
  swoop_editor_notice (editor, _ ("Unsaved work would not survive a crash. %s"), reason);
}

static void
stop_watching (SwoopProjectFiles *self)
{
  swoop_autosave_stop (self->autosave);
  g_clear_pointer (&self->disk_watch, swoop_disk_watch_free);
}

static void
swoop_project_files_finalize (GObject *object)
{
  SwoopProjectFiles *self = SWOOP_PROJECT_FILES (object);

  drop_pending (self);
  g_clear_pointer (&self->disk_watch, swoop_disk_watch_free);
  g_object_unref (self->autosave);
  g_object_unref (self->editor);
  G_OBJECT_CLASS (swoop_project_files_parent_class)->finalize (object);
}

static void
swoop_project_files_class_init (SwoopProjectFilesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = swoop_project_files_finalize;
}

static void
swoop_project_files_init (SwoopProjectFiles *self)
{
}

SwoopProjectFiles *
swoop_project_files_new (GtkWindow *window, SwoopEditor *editor, SwoopOpenBar *open_bar)
{
  static const GActionEntry entries[] = {
    { "new", new_project },
    { "open", open_project },
    { "save", save },
    { "save-as", save_as },
  };
  SwoopProjectFiles *self = g_object_new (SWOOP_TYPE_PROJECT_FILES, NULL);
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  self->window = window;
  self->editor = g_object_ref (editor);
  self->open_bar = open_bar;
  self->autosave = swoop_autosave_new (get_document (self));
  self->disk_watch = swoop_disk_watch_new (window, editor);
  g_action_map_add_action_entries (G_ACTION_MAP (group), entries, G_N_ELEMENTS (entries), self);
  swoop_insert_action_group (GTK_WIDGET (window), "file", G_ACTION_GROUP (group));
  g_signal_connect_object (window, "close-request", G_CALLBACK (close_window), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "unrealize", G_CALLBACK (stop_watching), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->autosave, "failed", G_CALLBACK (report_autosave_failure), editor,
                           G_CONNECT_SWAPPED);
  return self;
}

GtkWindow *
swoop_project_files_get_window (SwoopProjectFiles *self)
{
  return self->window;
}

SwoopEditor *
swoop_project_files_get_editor (SwoopProjectFiles *self)
{
  return self->editor;
}

SwoopOpenBar *
swoop_project_files_get_open_bar (SwoopProjectFiles *self)
{
  return self->open_bar;
}

SwoopAutosave *
swoop_project_files_get_autosave (SwoopProjectFiles *self)
{
  return self->autosave;
}
