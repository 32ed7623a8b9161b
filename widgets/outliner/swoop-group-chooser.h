/* A popover that finds a group by name, to move the selection into. */
#pragma once

#include "widgets/common/swoop-editor.h"

/* It activates `outliner.move-to-group` with the chosen group's id. NULL if there is no group outside the
 * selection. */
GtkWidget *swoop_group_chooser_new (SwoopEditor *editor);
