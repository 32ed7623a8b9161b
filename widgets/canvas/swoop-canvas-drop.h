#pragma once

#include "widgets/canvas/swoop-canvas.h"

/* Lets sprites, backdrops and files of paths be dropped on the canvas, or anywhere else in @window. */
void swoop_canvas_accept_drops (SwoopCanvas *canvas, GtkWidget *window);
