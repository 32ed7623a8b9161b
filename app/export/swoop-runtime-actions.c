#include "app/export/swoop-runtime-actions.h"

#include "app/common/swoop-dialogs.h"
#include "app/export/swoop-export-list.h"
#include "app/export/swoop-export-questions.h"
#include "model/export/swoop-runtimes.h"
#include "widgets/common/swoop-action-groups.h"

#include <glib/gi18n.h>

#define SWOOP_TYPE_RUNTIME_ACTIONS (swoop_runtime_actions_get_type ())
G_DECLARE_FINAL_TYPE (SwoopRuntimeActions, swoop_runtime_actions, SWOOP, RUNTIME_ACTIONS, GSimpleActionGroup)

struct _SwoopRuntimeActions
{
  GSimpleActionGroup parent_instance;

  GtkWindow *window; /* which owns the group and the editor */
  SwoopEditor *editor;
  const SwoopRuntime *runtime; /* that was last asked for */
  char *game;                  /* the folder chosen for it */
};

G_DEFINE_FINAL_TYPE (SwoopRuntimeActions, swoop_runtime_actions, G_TYPE_SIMPLE_ACTION_GROUP)

static void answer (SwoopRuntimeActions *self, const char *response);

static void
install (SwoopRuntimeActions *self, gboolean replace)
{
  g_autofree char *path = g_build_filename (self->game, self->runtime->destination, NULL);
  g_autofree char *shown = g_filename_display_name (path);
  g_autofree char *done = g_strdup_printf (_ ("The runtime is in “%s”"), shown);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  gboolean installed = swoop_runtime_install (self->runtime, self->game, replace, notes, &error);
  g_autofree char *remarks = swoop_join_paragraphs (notes, installed ? done : error->message);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_EXISTS))
    g_signal_connect_object (swoop_ask_about_runtime (self->window, error->message), "response",
                             G_CALLBACK (answer), self, G_CONNECT_SWAPPED);
  else if (!installed)
    swoop_show_message (self->window, _ ("Could Not Add the Runtime"), remarks);
  else if (notes->len > 0)
    swoop_show_message (self->window, _ ("Runtime Added"), remarks);
  else
    swoop_editor_notice (self->editor, "%s", done);
}

static void
answer (SwoopRuntimeActions *self, const char *response)
{
  if (g_str_equal (response, "replace"))
    install (self, TRUE);
}

static void
take_folder (gpointer data, const char *path)
{
  SwoopRuntimeActions *self = data;

  g_free (self->game);
  self->game = g_strdup (path);
  if (path != NULL)
    install (self, FALSE);
}

static void
add (GSimpleAction *action, GVariant *id, gpointer data)
{
  SwoopRuntimeActions *self = data;
  const SwoopRuntime *runtime = swoop_runtime_find (g_variant_get_string (id, NULL));
  const char *project = swoop_document_get_path (swoop_editor_get_document (self->editor));

  g_return_if_fail (runtime != NULL);
  self->runtime = runtime;
  swoop_choose_file_async (self->window,
                           &(SwoopFileRequest){ _ ("Choose the Game’s Folder"), .near = project },
                           take_folder, self);
}

static void
swoop_runtime_actions_finalize (GObject *object)
{
  SwoopRuntimeActions *self = SWOOP_RUNTIME_ACTIONS (object);

  g_free (self->game);
  G_OBJECT_CLASS (swoop_runtime_actions_parent_class)->finalize (object);
}

static void
swoop_runtime_actions_class_init (SwoopRuntimeActionsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = swoop_runtime_actions_finalize;
}

static void
swoop_runtime_actions_init (SwoopRuntimeActions *self)
{
}

void
swoop_install_runtime_actions (GtkWindow *window, SwoopEditor *editor, GMenu *menu)
{
  g_autoptr (SwoopRuntimeActions) self = g_object_new (SWOOP_TYPE_RUNTIME_ACTIONS, NULL);

  self->window = window;
  self->editor = editor;
  g_action_map_add_action_entries (G_ACTION_MAP (self), &(GActionEntry){ "add", add, "s" }, 1, self);
  swoop_insert_action_group (GTK_WIDGET (window), "runtime", G_ACTION_GROUP (self));
  for (const SwoopRuntime *runtime = swoop_runtimes; runtime->id != NULL; runtime++)
    {
      g_autofree char *action = g_strconcat ("runtime.add::", runtime->id, NULL);

      g_menu_append (menu, _ (runtime->label), action);
    }
}
