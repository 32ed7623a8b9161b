#include "app/help/swoop-command-list.h"

#include "widgets/tools/swoop-tool-state.h"

#include <glib/gi18n.h>

static void
free_command (gpointer data)
{
  SwoopCommand *command = data;

  g_free (command->label);
  g_free (command->action);
  g_clear_pointer (&command->target, g_variant_unref);
  g_free (command->key);
  g_free (command);
}

GPtrArray *
swoop_command_list_new (void)
{
  return g_ptr_array_new_with_free_func (free_command);
}

static char *
dup_label_under (const char *heading, const char *label)
{
  return heading ? g_strdup_printf ("%s ▸ %s", heading, label) : g_strdup (label);
}

static SwoopCommand *
add (GPtrArray *commands, const char *heading, const char *label, const char *action, GVariant *target)
{
  SwoopCommand *command;

  for (guint i = 0; i < commands->len; i++)
    {
      command = commands->pdata[i];
      /* An action has a target always, or never. */
      if (g_str_equal (command->action, action) && (!target || g_variant_equal (command->target, target)))
        return command;
    }
  command = g_new0 (SwoopCommand, 1);
  command->label = dup_label_under (heading, label);
  command->action = g_strdup (action);
  command->target = target ? g_variant_ref (target) : NULL;
  g_ptr_array_add (commands, command);
  return command;
}

static void
set_key (SwoopCommand *command, const char *trigger)
{
  g_autofree char *first = g_strndup (trigger, strcspn (trigger, "|"));
  GdkModifierType modifiers;
  guint key;

  if (command->key == NULL && gtk_accelerator_parse (first, &key, &modifiers))
    command->key = gtk_accelerator_get_label (key, modifiers);
}

/* Without its mnemonic, which Chinese puts in brackets. */
static char *
dup_item_label (GMenuModel *menu, int index)
{
  g_autoptr (GRegex) mnemonic = g_regex_new ("\\(_[^_]\\)|_(.)", 0, 0, NULL);
  g_autofree char *label = NULL;

  if (!g_menu_model_get_item_attribute (menu, index, G_MENU_ATTRIBUTE_LABEL, "s", &label))
    return NULL;
  return g_regex_replace (mnemonic, label, -1, 0, "\\1", 0, NULL);
}

static void
add_items (GPtrArray *commands, GMenuModel *menu, const char *heading)
{
  for (int i = 0; i < g_menu_model_get_n_items (menu); i++)
    {
      g_autoptr (GMenuModel) section = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SECTION);
      g_autoptr (GMenuModel) submenu = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SUBMENU);
      g_autoptr (GVariant) target =
          g_menu_model_get_item_attribute_value (menu, i, G_MENU_ATTRIBUTE_TARGET, NULL);
      g_autofree char *label = dup_item_label (menu, i), *action = NULL, *trigger = NULL;

      if (section != NULL)
        add_items (commands, section, heading);
      else if (submenu != NULL)
        add_items (commands, submenu, label);
      else if (g_menu_model_get_item_attribute (menu, i, G_MENU_ATTRIBUTE_ACTION, "s", &action))
        {
          SwoopCommand *command = add (commands, heading, label, action, target);

          if (g_menu_model_get_item_attribute (menu, i, "accel", "s", &trigger))
            set_key (command, trigger);
        }
    }
}

void
swoop_command_list_add_menu (GPtrArray *commands, GMenuModel *menu)
{
  add_items (commands, menu, NULL);
}

void
swoop_command_list_add_shortcuts (GPtrArray *commands, const SwoopShortcutGroup *groups)
{
  for (const SwoopShortcutGroup *group = groups; group->rows != NULL; group++)
    for (const SwoopShortcut *row = group->rows; row->trigger != NULL; row++)
      if (row->title != NULL)
        {
          g_autoptr (GVariant) target =
              row->arguments ? g_variant_parse (NULL, row->arguments, NULL, NULL, NULL) : NULL;

          set_key (add (commands, NULL, g_dpgettext2 (NULL, "shortcut", row->title), row->action, target),
                   row->trigger);
        }
}

void
swoop_command_list_add_tools (GPtrArray *commands)
{
  for (const SwoopTool *const *tool = swoop_tools; *tool != NULL; tool++)
    {
      g_autoptr (GVariant) id = g_variant_ref_sink (g_variant_new_string ((*tool)->id));
      const char *label = g_dpgettext2 (NULL, "tool", (*tool)->label);

      set_key (add (commands, C_ ("shortcut", "Tools"), label, "view.tool", id),
               gdk_keyval_name ((*tool)->key));
    }
}

/* GTK tells whether an action is enabled only to a widget that is bound to it. */
gboolean
swoop_command_is_enabled (const SwoopCommand *command, GtkWidget *widget)
{
  GtkWidget *probe = g_object_new (GTK_TYPE_BUTTON, "visible", FALSE, NULL);
  gboolean enabled;

  gtk_widget_set_parent (probe, widget);
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (probe), command->target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (probe), command->action);
  enabled = gtk_widget_get_sensitive (probe);
  gtk_widget_unparent (probe);
  return enabled;
}
