/* Add Emitter: a choice of patterns, each with a moving picture. */
#pragma once

#include "widgets/common/swoop-editor.h"

/* Adds emitter.choose, which shows it. */
void swoop_install_emitter_actions (GtkWindow *window, SwoopEditor *editor);
