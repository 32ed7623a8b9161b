#pragma once

#include <gtk/gtk.h>

/* Gives the focus to the first control that is on show after @hidden, within its ancestor @form. */
void swoop_focus_after (GtkWidget *hidden, GtkWidget *form);
