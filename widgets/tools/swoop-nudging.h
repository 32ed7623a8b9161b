/* What the arrow keys do to the selection on the canvas, and where its items are. */
#pragma once

#include "widgets/tools/swoop-tool-state.h"

/* Moves the chosen handle, or else the selected nodes, paths and standing actors, by @by: pixels of the
 * stage, in directions of the screen. Keys and events slide as far along their paths: onwards for right and
 * up. Presses in a row are one undo step. */
void swoop_nudge (SwoopToolState *state, SwoopVec by);

/* Goes from the one selected node to its outgoing handle, its incoming one, and back to the node. Returns
 * whether a handle is chosen now. */
gboolean swoop_choose_next_handle (SwoopToolState *state);

/* Pulls the chosen handle into its node. Returns FALSE if none is chosen. */
gboolean swoop_retract_handle (SwoopToolState *state);

/* The point on the stage of the chosen handle, or else of the item selected last. Returns FALSE if it has
 * none. */
gboolean swoop_locate_selection (SwoopToolState *state, SwoopVec *point);
