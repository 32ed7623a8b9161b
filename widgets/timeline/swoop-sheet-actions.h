/* The timeline's commands and their keys. */
#pragma once

#include "timeline/swoop-sheet.h"

/* Gives @pane, which holds the sheet's widget, the timeline.* actions. The keys work in that widget alone. */
void swoop_sheet_install_actions (SwoopSheet *sheet, GtkWidget *pane);
