/* Choosing a backdrop, and suiting the stage to it. */
#pragma once

#include "model/art/swoop-art.h"
#include "model/scene/swoop-scene.h"

/* Makes the file at @path the backdrop, in the place of any other. A first one is locked and dimmed. A map
 * sets the grid, and the stage of an empty project takes the backdrop's size. */
gboolean swoop_set_backdrop (SwoopScene *draft, const char *path, GError **error);

/* Whether the file at @path is a map that sets the grid. */
gboolean swoop_backdrop_has_grid (const char *path);

/* The grid follows, if it was the map's. */
void swoop_scale_backdrop (SwoopScene *draft, double scale);

/* Gives the stage the backdrop's size and a map's grid, and moves the backdrop onto it. */
void swoop_fit_stage_to_backdrop (SwoopScene *draft);
