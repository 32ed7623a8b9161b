#pragma once

#include "widgets/common/swoop-shortcut-table.h"

/* The keys that work anywhere in the window; and those that it takes before the focused widget can. */
extern const SwoopShortcutGroup swoop_window_shortcuts[], swoop_captured_shortcuts[];

/* Binds them, and gives @window the "keys" actions. */
void swoop_install_shortcuts (GtkWidget *window);
