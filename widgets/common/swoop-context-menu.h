#pragma once

#include <gtk/gtk.h>

/* Opens @menu at a point of @parent, whose actions it can use. The popover removes itself. Call it when
 * the button is released: GTK 4.8 loses count of a release that lands on the popover. In the middle of
 * a drag it opens nothing, so a right-click there only cancels the drag. */
void swoop_show_context_menu (GtkWidget *parent, GMenuModel *menu, double x, double y);

/* The same in two steps, of which the second takes any new popover. */
GtkWidget *swoop_context_menu_new (GMenuModel *menu);
void swoop_show_context_popover (GtkWidget *parent, GtkWidget *popover, double x, double y);
