#pragma once

#include "widgets/tools/swoop-tool-state.h"

#define SWOOP_ANGLE_STEP 15.0

/* Where a point that the pointer puts at @point should go; @state remembers why, to show it.
 *
 * With Shift and an @origin, it keeps to 15° steps from there. Otherwise, unless snapping is off or Ctrl is
 * held, it goes to a near node, then to a parent's centre lines, then to the stage's edges and centre, then
 * to the grid and its cells' centres if the grid is shown. Whatever is in @moving, which may be NULL, does
 * not attract it. Failing all that it is rounded. */
SwoopVec swoop_snap_point (SwoopToolState *state, SwoopVec point, const SwoopVec *origin,
                           const SwoopSelection *moving);

/* Rounds an angle, to 15° steps with Shift, and shows it at the pointer. */
double swoop_snap_angle (SwoopToolState *state, double degrees);

/* Moves a distance along @outline onto a node that is near on the screen, or else rounds it. */
double swoop_snap_distance (SwoopToolState *state, const SwoopOutline *outline, double distance);

/* Shows @text at the pointer, unless a snap is shown. */
void swoop_snap_report (SwoopToolState *state, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* @brush is the stage's. */
void swoop_draw_snap (const SwoopBrush *brush, const SwoopSnap *snap);
