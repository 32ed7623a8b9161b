#pragma once

#include <gtk/gtk.h>

/* Binds the window's keys to its actions. The focused widget sees them first, so they do not swallow typing.
 */
void swoop_install_shortcuts (GtkWidget *window);
