#pragma once

#include <glib.h>

typedef enum
{
  SWOOP_ACCESS_READ,
  SWOOP_ACCESS_WRITE,
} SwoopAccess;

/* Inside a Flatpak, a place that was not granted looks empty, and takes files that nobody else will ever see.
 * For such a @path, which need not exist, this fails with the command that grants it. Outside a Flatpak it
 * always succeeds. */
gboolean swoop_sandbox_check (const char *path, SwoopAccess access, GError **error);

/* The same for the files in @folder. */
gboolean swoop_sandbox_check_folder (const char *folder, GError **error);

/* Records that a file dialog has granted @path, which may not exist yet. */
void swoop_sandbox_note_chosen (const char *path);
