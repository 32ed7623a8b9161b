/* Draws a scene's things with cairo. */
#pragma once

#include "scene/swoop-colors.h"
#include "swoop.h"

/* How far the built-in arrow reaches from an actor's position, in scene units. */
#define SWOOP_ARROW_REACH 18.0

/* Add to the current path, in scene units. Whatever lies outside @visible is left out. */
void swoop_trace_cubic (cairo_t *cr, const SwoopCubic *cubic, SwoopBox visible);
void swoop_trace_outline (cairo_t *cr, const SwoopOutline *outline, SwoopBox visible);

/* Adds the arrow of an actor at @pose, enlarged by @size. */
void swoop_trace_actor (cairo_t *cr, const SwoopPose *pose, double size);

/* Paints the arrow with its own opacity times @alpha. */
void swoop_paint_actor (cairo_t *cr, const SwoopPose *pose, SwoopColor color, double size, double alpha);
