/* Starts GTK and libadwaita without the work that they would do and then throw away. */
#pragma once

#include <gio/gio.h>

/* It changes the environment, so it must come before any other thread begins. */
void swoop_quick_start_prepare (void);

/* Comes before AdwApplication's startup, and puts the environment back. */
void swoop_quick_start (GApplication *application);
