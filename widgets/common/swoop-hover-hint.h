#pragma once

#include "widgets/common/swoop-editor.h"

/* Makes @hint the editor's while the pointer is over @widget. The hint before it comes back when the pointer
 * leaves or the widget goes. */
void swoop_add_hover_hint (GtkWidget *widget, SwoopEditor *editor, const char *hint);
