/* Brings imported paths up to date when their file changes on disk, until another project is opened. */
#pragma once

#include "widgets/common/swoop-editor.h"

/* The last paths and actors of @editor's scene have just been imported from @file. */
void swoop_watch_import (SwoopEditor *editor, const char *file);
