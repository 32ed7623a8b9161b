/* Menus that relate the selection to an actor. They list only what makes no circle, so make one as it opens.
 */
#pragma once

#include "widgets/common/swoop-editor.h"

/* For the selected keys or, without any, for the selected actors: a submenu of targets for each relation. */
GMenuModel *swoop_relation_menu_new (SwoopEditor *editor);

/* The ways in which the selection can relate to one actor. It may be empty. */
GMenuModel *swoop_target_menu_new (SwoopEditor *editor, guint32 target_id);

/* For the list of commands: every kind of relation, also those that the selection has no use for. */
GMenuModel *swoop_relation_commands_new (SwoopEditor *editor);
