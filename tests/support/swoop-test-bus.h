/* Reads a program's widgets as a screen reader does, through AT-SPI, on a bus of the test's own. */
#pragma once

#include <gio/gio.h>

/* Starts the bus, which also serves as the session's, and AT-SPI's registry, and points the environment at
 * them. Call it before GTK starts. */
void swoop_bus_up (void);
void swoop_bus_down (void);

/* Adds a line to @nameless, a set of strings that it owns, for each control of the process @pid that has no
 * name. Returns how many controls no earlier call has met. The main context runs meanwhile,
 * so @pid may be the caller's own. */
guint swoop_bus_list_nameless (guint pid, GHashTable *nameless);
