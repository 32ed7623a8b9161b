#pragma once

#include "widgets/canvas/swoop-canvas.h"

/* Opens the context menu for the selection. With @at_pointer, what is under the pointer is selected first. */
void swoop_canvas_open_menu (SwoopCanvas *canvas, gboolean at_pointer);

/* Adds the context menu of every kind of item to @menu, and the relations open to the selection. */
void swoop_canvas_append_menus (SwoopCanvas *canvas, GMenu *menu);
