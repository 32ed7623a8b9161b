/* Records takes for the Perform tool. A take spans many presses and keys, so the recorder has its own
 * controllers on the canvas, and holds one gesture of the document from the take's start to its end.
 *
 * Properties: "recording", which starts and finishes a take; "speed" and "smoothness".
 */
#pragma once

#include "model/edits/swoop-take-edits.h"
#include "widgets/tools/swoop-tool-state.h"

#define SWOOP_TYPE_RECORDER (swoop_recorder_get_type ())
G_DECLARE_FINAL_TYPE (SwoopRecorder, swoop_recorder, SWOOP, RECORDER, GObject)

/* @canvas must own it, and make it before following the editor's tool, so that a change of tool finishes a
 * take before it cancels the gesture. */
SwoopRecorder *swoop_recorder_new (GtkWidget *canvas, SwoopToolState *state);

/* NULL between takes. */
const SwoopTake *swoop_recorder_get_take (SwoopRecorder *self);

/* The actor being steered, or that would be; NULL for a new one. */
const SwoopActor *swoop_recorder_get_actor (SwoopRecorder *self);

/* The space that the take is in. */
SwoopSpace swoop_recorder_get_space (SwoopRecorder *self);

/* Where that actor is, in that space. A new one would begin under the pointer. */
SwoopVec swoop_recorder_get_position (SwoopRecorder *self);

/* Each of these starts a take unless one is under way. @direction is the screen's, or zero to stop. The
 * points are in the take's space. */
void swoop_recorder_steer (SwoopRecorder *self, SwoopVec direction);
void swoop_recorder_walk (SwoopRecorder *self, SwoopVec goal);
void swoop_recorder_drag (SwoopRecorder *self, SwoopVec position);

/* Makes the take one undo step. Cancelling the document's gesture abandons it. */
void swoop_recorder_finish (SwoopRecorder *self);
