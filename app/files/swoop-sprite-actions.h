#pragma once

#include "widgets/common/swoop-editor.h"

/* sprite.add asks for a file and makes a prop of it; sprite.add-file is given one, as a byte string. For the
 * selected actors, sprite.choose asks for a file, sprite.find asks where a missing one is now, and
 * sprite.inspect shows the Look page of @inspector. */
void swoop_install_sprite_actions (GtkWindow *window, SwoopEditor *editor, GtkWidget *inspector);
