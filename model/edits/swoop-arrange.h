/* Moving things about. These act on selected paths, nodes, actors and instances, and on all that is inside a
 * selected group, each once; whatever is locked is left out. A selected actor brings its path, or a copy of
 * its own if it shares that with an actor that is not selected. A child whose parent moves is
 * only carried along.
 */
#pragma once

#include "model/edits/swoop-actor-transform.h"
#include "model/scene/swoop-selection.h"

typedef enum
{
  SWOOP_AXIS_X,
  SWOOP_AXIS_Y
} SwoopAxis;

/* A new selection that also has the members of its groups, and the paths which the selected actors bring. */
SwoopSelection *swoop_selection_add_paths (const SwoopScene *scene, const SwoopSelection *selection);

/* Around the paths' outlines, the nodes, and the keyed offsets of actors without a path; empty if nothing can
 * move. */
SwoopBox swoop_selection_bounds (const SwoopScene *scene, const SwoopSelection *selection);

/* How many things would move. A path and its actors are one, and so is a group. */
guint swoop_count_movables (const SwoopScene *scene, const SwoopSelection *selection);

/* Only its nodes. */
void swoop_transform_path (SwoopPath *path, const cairo_matrix_t *matrix);

/* A path that moves as a whole takes its actors through swoop_transform_actor(). */
SwoopUnturned swoop_transform_selection (SwoopScene *draft, const SwoopSelection *selection,
                                         const cairo_matrix_t *matrix);

/* Lines up the items' low edges (@edge 0), centres (0.5) or high edges (1): with those of the whole
 * selection, or of the stage if there is only one item. They are lined up on the stage, and @spaces is as for
 * swoop_spaces_find(). */
void swoop_align_selection (SwoopScene *draft, const SwoopSelection *selection, GHashTable *spaces,
                            SwoopAxis axis, double edge);

/* Spaces the items' centres evenly between the outermost two. */
void swoop_distribute_selection (SwoopScene *draft, const SwoopSelection *selection, GHashTable *spaces,
                                 SwoopAxis axis);
