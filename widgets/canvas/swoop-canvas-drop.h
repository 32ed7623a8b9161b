#pragma once

#include "canvas/swoop-canvas.h"

/* Lets images and atlases be dropped on the canvas. */
void swoop_canvas_accept_drops (SwoopCanvas *canvas);
