/* The timeline's actions that change the project. */
#pragma once

#include "timeline/swoop-sheet.h"

void swoop_sheet_add_key_commands (SwoopSheet *sheet);

/* Call when the selection or the clipboard changes. */
void swoop_sheet_enable_actions (SwoopSheet *sheet);

/* Adds and selects a key on @track, or on the path for -1. A @value of NAN leaves the motion as it is. */
void swoop_sheet_add_key (SwoopSheet *sheet, guint32 actor_id, int track, double time, double value);
void swoop_sheet_add_event (SwoopSheet *sheet, guint32 actor_id, double time);
