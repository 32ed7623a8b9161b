/* The drawing area: shows the scene, and hands the pointer and keys to the current tool. While the editor's
 * "look-through" is set, it shows the scene as the camera does, and pans and zooms act on that picture.
 *
 * Property: "zoom", read-only.
 */
#pragma once

#include "widgets/tools/swoop-tool-state.h"

#define SWOOP_TYPE_CANVAS (swoop_canvas_get_type ())
G_DECLARE_FINAL_TYPE (SwoopCanvas, swoop_canvas, SWOOP, CANVAS, GtkDrawingArea)

SwoopCanvas *swoop_canvas_new (SwoopEditor *editor);

SwoopToolState *swoop_canvas_get_tool_state (SwoopCanvas *self);
const SwoopView *swoop_canvas_get_view (SwoopCanvas *self);

/* In screen pixels. A NULL @about is the middle of the canvas. */
void swoop_canvas_pan (SwoopCanvas *self, SwoopVec by);
void swoop_canvas_zoom (SwoopCanvas *self, double zoom, const SwoopVec *about);

/* Pans as little as shows a scene point clear of the edges. */
void swoop_canvas_reveal (SwoopCanvas *self, SwoopVec point);

/* Shows the stage and all that is drawn, and goes on doing so through resizes until the view is moved. */
void swoop_canvas_fit (SwoopCanvas *self);

/* Brings the selection to the middle, zooming out if it must. If that is all in view already, it fits. */
void swoop_canvas_find_selection (SwoopCanvas *self);

/* Tells the tool where the pointer is, in screen pixels, and which modifiers are held. */
void swoop_canvas_point (SwoopCanvas *self, SwoopVec at, GdkModifierType modifiers);

/* The same with the pointer where it was; and with the modifiers as they were. */
void swoop_canvas_set_modifiers (SwoopCanvas *self, GdkModifierType modifiers);
void swoop_canvas_refresh (SwoopCanvas *self);

/* Whether the last picture took none of the shortcuts for large scenes. */
gboolean swoop_canvas_is_exact (SwoopCanvas *self);

SwoopVec swoop_canvas_get_pointer (SwoopCanvas *self);
