/* The canvas with its tools, their options and the zoom buttons. */
#pragma once

#include "widgets/common/swoop-editor.h"

#define SWOOP_TYPE_CANVAS_PANE (swoop_canvas_pane_get_type ())
G_DECLARE_FINAL_TYPE (SwoopCanvasPane, swoop_canvas_pane, SWOOP, CANVAS_PANE, AdwBin)

/* Also gives @window the "view" actions, and the keys that choose tools. Focusing the pane focuses the
 * canvas. */
GtkWidget *swoop_canvas_pane_new (SwoopEditor *editor, GtkWidget *window);

/* One menu of all that its view options and context menus offer. */
GMenuModel *swoop_canvas_pane_dup_commands (SwoopCanvasPane *self);
