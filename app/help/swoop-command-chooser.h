#pragma once

#include "app/help/swoop-command-list.h"

/* Opens a searchable list of @commands at the top of @parent, on which the chosen one is activated. Those
 * that are disabled come last. */
void swoop_choose_command (GtkWidget *parent, const GPtrArray *commands);
