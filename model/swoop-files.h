#pragma once

#include <glib.h>

/* Replaces the file at @path in one step: a failure or a crash leaves the old contents whole. A symbolic link
 * is followed, and an existing file keeps its permissions. */
gboolean swoop_write_file (const char *path, GBytes *contents, GError **error);

/* Whether both paths lead to one existing file. */
gboolean swoop_is_same_file (const char *a, const char *b);
