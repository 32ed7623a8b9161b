/* Moving things about. These act on selected paths, selected nodes, and selected actors that have no path;
 * whatever is locked is left out. */
#pragma once

#include "document/swoop-selection.h"

#include <cairo.h>

typedef enum
{
  SWOOP_AXIS_X,
  SWOOP_AXIS_Y
} SwoopAxis;

/* Around the paths' outlines and the nodes' and actors' positions; empty if nothing can move. */
SwoopBox swoop_selection_bounds (const SwoopScene *scene, const SwoopSelection *selection);

/* The actors of a path that moves as a whole take along their slots, their mirror axis, the offset between
 * their copies, and the angles that they face. */
void swoop_transform_selection (SwoopScene *draft, const SwoopSelection *selection,
                                const cairo_matrix_t *matrix);

/* Lines up the items' low edges (@edge 0), centres (0.5) or high edges (1): with those of the whole
 * selection, or of the stage if there is only one item. */
void swoop_align_selection (SwoopScene *draft, const SwoopSelection *selection, SwoopAxis axis, double edge);

/* Spaces the items' centres evenly between the outermost two. */
void swoop_distribute_selection (SwoopScene *draft, const SwoopSelection *selection, SwoopAxis axis);
