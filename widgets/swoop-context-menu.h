#pragma once

#include <gtk/gtk.h>

/* Opens @menu at a point of @parent, whose actions it can use. The popover removes itself. */
void swoop_show_context_menu (GtkWidget *parent, GMenuModel *menu, double x, double y);
