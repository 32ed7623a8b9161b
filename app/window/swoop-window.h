#pragma once

#include "app/export/swoop-exports.h"
#include "app/files/swoop-project-files.h"
#include "widgets/common/swoop-editor.h"

#define SWOOP_TYPE_WINDOW (swoop_window_get_type ())
G_DECLARE_FINAL_TYPE (SwoopWindow, swoop_window, SWOOP, WINDOW, AdwApplicationWindow)

/* With an empty project. */
SwoopWindow *swoop_window_new (GtkApplication *application);
SwoopEditor *swoop_window_get_editor (SwoopWindow *self);
SwoopExports *swoop_window_get_exports (SwoopWindow *self);
SwoopProjectFiles *swoop_window_get_files (SwoopWindow *self);
SwoopOpenBar *swoop_window_get_open_bar (SwoopWindow *self);

/* A new array of SwoopCommand. */
GPtrArray *swoop_window_list_commands (SwoopWindow *self);

/* As swoop_project_files_open(). */
void swoop_window_open (SwoopWindow *self, const char *path);
