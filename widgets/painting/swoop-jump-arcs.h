/* The arcs of the legs that jump. A jump out of the screen is dashed, and drawn as if seen from the side. */
#pragma once

#include "widgets/common/swoop-editor.h"
#include "widgets/painting/swoop-marks.h"

/* Where the arc of the leg that arrives at key @leg is, in its actor's space, once the fraction @progress of
 * the leg's time has passed. @height is that of the jump. */
SwoopVec swoop_arc_point (const SwoopPreviewActor *previewed, guint leg, double height, double progress);

/* For the shown actors, each in its space at the playhead. @brush is the stage's. */
void swoop_draw_jump_arcs (const SwoopBrush *brush, SwoopEditor *editor);
