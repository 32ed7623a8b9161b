/* Everything that a person can ask for by name, gathered from the menus, the keys and the tools. */
#pragma once

#include "widgets/common/swoop-shortcut-table.h"

typedef struct
{
  char *label; /* translated, after the name of its submenu */
  char *action;
  GVariant *target; /* may be NULL */
  char *key;        /* as it is shown, or NULL */
} SwoopCommand;

/* An array of SwoopCommand. A command that is added again keeps its first label. */
GPtrArray *swoop_command_list_new (void);
void swoop_command_list_add_menu (GPtrArray *commands, GMenuModel *menu);
void swoop_command_list_add_shortcuts (GPtrArray *commands, const SwoopShortcutGroup *groups);
void swoop_command_list_add_tools (GPtrArray *commands);

/* Whether activating it on @widget would do anything. */
gboolean swoop_command_is_enabled (const SwoopCommand *command, GtkWidget *widget);
