/* The paths of a large scene, kept as pixels.
 *
 * An edit is drawn at once, but only where it changed something. After a pan, a zoom or a move of all the
 * paths, the old pixels stand in, moved and stretched, until the view rests; new ones are then drawn a little
 * at a time, between frames.
 */
#pragma once

#include "widgets/common/swoop-editor.h"
#include "widgets/painting/swoop-drawn-paths.h"

/* About as many segments as can be stroked on every frame. */
#define SWOOP_FEW_SEGMENTS 600

/* How long a view must be left alone before its shortcuts are replaced. */
#define SWOOP_REST_MILLISECONDS 250

typedef struct SwoopPathLayer SwoopPathLayer;

/* @ready is called with @data when the layer has caught up or has more to show, and should be drawn again.
 * Its first picture is drawn at once, unless it is @patient. */
SwoopPathLayer *swoop_path_layer_new (SwoopEditor *editor, gboolean patient, void (*ready) (gpointer data),
                                      gpointer data);
void swoop_path_layer_free (SwoopPathLayer *layer);

/* Keeps a reference to @strokes. One that was drawn before and is now NULL may stay until the layer catches
 * up. */
void swoop_path_layer_draw (SwoopPathLayer *layer, const SwoopBrush *brush, GArray *strokes);
gboolean swoop_path_layer_is_behind (const SwoopPathLayer *layer);
