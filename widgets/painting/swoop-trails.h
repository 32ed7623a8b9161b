/* The way that an actor really goes over the stage, where its path alone does not tell. */
#pragma once

#include "widgets/common/swoop-editor.h"
#include "widgets/painting/swoop-marks.h"

/* For the actors in focus. It does not depend on the playhead. Returns FALSE if it took longer steps than
 * frames, to keep to @limit points. */
gboolean swoop_draw_trails (const SwoopBrush *brush, SwoopEditor *editor, int limit);
