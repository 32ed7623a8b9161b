/* Moving about a selection whose items are in different spaces, as swoop-arrange.h does for one. @spaces is
 * as for swoop_spaces_find(). What is in a flat space stays as it is. */
#pragma once

#include "model/edits/swoop-arrange.h"
#include "model/geometry/swoop-space.h"

/* The space that all of the selection is in, or else the stage. */
SwoopSpace swoop_selection_get_space (const SwoopScene *scene, const SwoopSelection *selection,
                                      GHashTable *spaces);

/* The box and @matrix are in the coordinates of @frame. */
SwoopBox swoop_selection_bounds_in (const SwoopScene *scene, const SwoopSelection *selection,
                                    GHashTable *spaces, const SwoopSpace *frame);
SwoopUnturned swoop_transform_selection_in (SwoopScene *draft, const SwoopSelection *selection,
                                            GHashTable *spaces, const SwoopSpace *frame,
                                            const cairo_matrix_t *matrix);
