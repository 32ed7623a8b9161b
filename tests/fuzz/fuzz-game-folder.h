/* The readers of what lies in a game's folder. They take paths, so the bytes are written to files first. */
#pragma once

#include <glib.h>

gboolean fuzz_game_folder (const char *name, GBytes *bytes);
