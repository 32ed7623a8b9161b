#include "widgets/commands/swoop-edit-actions.h"

#include "widgets/commands/swoop-edit-commands.h"
#include "widgets/common/swoop-action-groups.h"

static const SwoopEditCommand *
find_command (const char *name)
{
  const SwoopEditCommand *command = swoop_edit_commands;

  while (!g_str_equal (command->name, name))
    command++;
  return command;
}

static void
activate (GSimpleAction *action, GVariant *parameter, SwoopEditor *editor)
{
  const SwoopEditCommand *command = find_command (g_action_get_name (G_ACTION (action)));
  SwoopDocument *document = swoop_editor_get_document (editor);
  g_autoptr (SwoopScene) draft = swoop_document_edit (document);
  g_autoptr (SwoopSelection) selection = swoop_selection_ref (swoop_document_get_selection (document));
  SwoopEditCall call = { editor, draft, selection, parameter ? g_variant_get_string (parameter, NULL) : NULL,
                         NULL };

  /* Cancelling a drag may have taken away what the command was to act on. */
  if (!g_action_get_enabled (G_ACTION (action)))
    return;
  command->run (&call);
  if ((command->label == NULL ||
       swoop_document_commit (document, draft, g_dpgettext2 (NULL, "edit", command->label))) &&
      call.result != NULL)
    swoop_document_select (document, call.result);
  g_clear_pointer (&call.result, swoop_selection_unref);
}

static void
update_enabled (GActionMap *actions, SwoopDocument *document)
{
  for (const SwoopEditCommand *command = swoop_edit_commands; command->name != NULL; command++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (actions, command->name)),
        command->applies == NULL ||
            command->applies (swoop_document_get_scene (document), swoop_document_get_selection (document)));
}

/* A command cancels a drag before it acts, so the motions of one make no difference to it. */
static void
follow_scene (GActionMap *actions, SwoopDocument *document)
{
  if (!swoop_document_in_gesture (document))
    update_enabled (actions, document);
}

void
swoop_install_edit_actions (GtkWidget *window, SwoopEditor *editor)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  SwoopDocument *document = swoop_editor_get_document (editor);

  for (const SwoopEditCommand *command = swoop_edit_commands; command->name != NULL; command++)
    {
      g_autoptr (GSimpleAction) action =
          g_simple_action_new (command->name, command->takes_text ? G_VARIANT_TYPE_STRING : NULL);

      g_signal_connect_object (action, "activate", G_CALLBACK (activate), editor, 0);
      g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
    }
  g_signal_connect_object (document, "changed", G_CALLBACK (follow_scene), group, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "selection-changed", G_CALLBACK (update_enabled), group,
                           G_CONNECT_SWAPPED);
  update_enabled (G_ACTION_MAP (group), document);
  swoop_insert_action_group (window, "edit", G_ACTION_GROUP (group));
}
