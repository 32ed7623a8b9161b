/* The bar that floats over the canvas for tools that have options. */
#pragma once

#include "widgets/tools/swoop-tool-state.h"

#define SWOOP_TYPE_TOOL_OPTIONS_BAR (swoop_tool_options_bar_get_type ())
G_DECLARE_FINAL_TYPE (SwoopToolOptionsBar, swoop_tool_options_bar, SWOOP, TOOL_OPTIONS_BAR, AdwBin)

/* It edits @options, which must outlive it. */
GtkWidget *swoop_tool_options_new (SwoopEditor *editor, SwoopToolOptions *options);

void swoop_tool_options_choose_shape (SwoopToolOptionsBar *self, SwoopShape shape);

/* A submenu of the shapes, whose items activate @action with a SwoopShape. */
void swoop_append_shape_menu (GMenu *menu, const char *action);
