/* What looking through the camera adds to the canvas. The camera's picture has the size of the stage. */
#pragma once

#include "widgets/tools/swoop-tool-state.h"

/* Takes the stage to that picture, at the playhead. */
SwoopSpace swoop_get_picture_space (SwoopEditor *editor);

/* Shades what the camera does not see, and says which camera it is. @picture_view shows the picture. */
void swoop_draw_camera_view (const SwoopBrush *brush, SwoopEditor *editor, const SwoopView *picture_view);

/* Keys a shot that is closer by turns of the wheel. Returns FALSE unless the wheel does that now. */
gboolean swoop_zoom_viewed_camera (SwoopToolState *state, double notches);
