#pragma once

#include <gtk/gtk.h>

/* Gives @home the focus when @button's menu closes, so that Space plays rather than opening the menu again.
 */
void swoop_return_focus_from_menu (GtkMenuButton *button, GtkWidget *home);

/* Gives @button @menu in that way. The menu's widgets are not built until it is first opened. */
void swoop_offer_menu (GtkMenuButton *button, GMenuModel *menu, GtkWidget *home);
