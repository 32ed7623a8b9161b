/* How tightly a cubic bends. */
#pragma once

#include "model/geometry/swoop-cubic.h"

#define SWOOP_BEND_MAX_KNOTS 37

/* The radius of curvature: infinite where the curve is straight, and 0 where it stands still, as at a cusp or
 * a handle on its node. */
double swoop_bend_radius (const SwoopCubic *cubic, double t);

/* How much that radius grows for each pixel along the curve. */
double swoop_bend_radius_slope (const SwoopCubic *cubic, double t);

/* No radius of the cubic is less than this. It is quick, and may be far too low. */
double swoop_bend_bound_radius (const SwoopCubic *cubic);

/* Fills @knots with rising parameters from 0 to 1 and returns how many. Between two knots the radius only
 * grows or only shrinks, and the size of its slope stays on one side of @slope, which may be infinite. */
guint swoop_bend_knots (const SwoopCubic *cubic, double slope, double knots[SWOOP_BEND_MAX_KNOTS]);

/* Whether a whole segment counts as having no bend. Beside a node with no handle the slightest bend is
 * infinitely tight, so there one of up to @degrees is none. */
gboolean swoop_bend_is_absent (const SwoopCubic *cubic, double degrees);
