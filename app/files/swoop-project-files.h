/* A window's project on disk. It opens, saves and closes, none of which loses unsaved work without asking;
 * follows changes to the file; and keeps a recovery copy. */
#pragma once

#include "app/files/swoop-open-bar.h"
#include "model/document/swoop-autosave.h"
#include "widgets/common/swoop-editor.h"

#define SWOOP_TYPE_PROJECT_FILES (swoop_project_files_get_type ())
G_DECLARE_FINAL_TYPE (SwoopProjectFiles, swoop_project_files, SWOOP, PROJECT_FILES, GObject)

/* Gives @window, which must own it, the actions file.new, file.open, file.save and file.save-as. */
SwoopProjectFiles *swoop_project_files_new (GtkWindow *window, SwoopEditor *editor, SwoopOpenBar *open_bar);

GtkWindow *swoop_project_files_get_window (SwoopProjectFiles *self);
SwoopEditor *swoop_project_files_get_editor (SwoopProjectFiles *self);
SwoopOpenBar *swoop_project_files_get_open_bar (SwoopProjectFiles *self);
SwoopAutosave *swoop_project_files_get_autosave (SwoopProjectFiles *self);

/* Returns at once, and loads on another thread. If the file is bad, says why and leaves the open project as
 * it was. */
void swoop_project_files_open (SwoopProjectFiles *self, const char *path);

/* Opens @scene as a project that has no file yet, and plays it if it has actors. */
void swoop_project_files_open_untitled (SwoopProjectFiles *self, const SwoopScene *scene);
