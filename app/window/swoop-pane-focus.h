#pragma once

#include <gtk/gtk.h>

/* Gives @window the actions pane.next and pane.previous, which take the focus round @panes, a list of bins
 * that ends with NULL. From the first use of those or of Tab until the next click, the pane with the focus
 * has a frame. In @form, which is one of them, the focus comes back to where it last was. */
void swoop_install_pane_focus (GtkWidget *window, GtkWidget *const *panes, GtkWidget *form);
