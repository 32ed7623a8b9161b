/* The manual, read from the installed pages. */
#pragma once

#include <adwaita.h>

#define SWOOP_TYPE_MANUAL_WINDOW (swoop_manual_window_get_type ())
G_DECLARE_FINAL_TYPE (SwoopManualWindow, swoop_manual_window, SWOOP, MANUAL_WINDOW, AdwWindow)

#define SWOOP_MANUAL_CONTENTS "index.md"
#define SWOOP_MANUAL_TUTORIAL "tutorial.md"

/* Shows @address, such as "moves.md#joining-moves", in the application's one manual window. */
void swoop_show_manual (GtkApplication *application, const char *address);
