/* What the canvas zooms to, in scene units. Only what is shown counts. */
#pragma once

#include "widgets/tools/swoop-tool-state.h"

/* With the stage and the backdrop. */
SwoopBox swoop_bound_scene (SwoopToolState *state);

/* Empty if nothing selected has a place. */
SwoopBox swoop_bound_selected (SwoopToolState *state);

/* Whether the scene has a camera whose first shot would be too small to see with all of the scene in view. */
gboolean swoop_is_long_level (SwoopToolState *state);
