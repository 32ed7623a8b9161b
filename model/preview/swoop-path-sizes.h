/* What the paths of a scene add to the size of its motion. A preview plays none of their curves, so it only
 * measures them, and only where that could matter. */
#pragma once

#include "model/scene/swoop-scene.h"

/* The most bytes that they could add. */
gint64 swoop_bound_path_bytes (const SwoopScene *scene);

/* Begins to measure each on whichever core is free, and returns a table of the jobs by path. */
GHashTable *swoop_path_sizing_start (const SwoopScene *scene);
gboolean swoop_path_sizing_is_done (GHashTable *sizing);

/* A table of the bytes by path, whose sum goes to @total. Those that @known, an earlier table, or @sizing has
 * are not measured again. Both may be NULL. */
GHashTable *swoop_list_path_bytes (const SwoopScene *scene, GHashTable *known, GHashTable *sizing,
                                   gint64 *total);
