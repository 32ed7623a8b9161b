#pragma once

#include <gtk/gtk.h>

/* Inserts @group until @window is destroyed. GTK 4.8 may keep a window's actions after the window has
 * gone, and they would keep its project in memory. */
void swoop_insert_action_group (GtkWidget *window, const char *prefix, GActionGroup *group);
