/* Edits to whole paths. Keys, pinned track keys and events stay where they were through all of them. */
#pragma once

#include "model/scene/swoop-selection.h"

/* Adds a path with a copy of @nodes, a free name and the least used colour, and an actor that follows it and
 * loops if it is closed. Returns the path's id. */
guint32 swoop_add_path (SwoopScene *draft, const GArray *nodes, gboolean closed);

/* Closing merges the two ends if they coincide. Opening cuts the path at its first node and keeps its shape,
 * except that a rounded corner there becomes sharp, as at any cut. */
void swoop_set_path_closed (SwoopScene *draft, guint32 path_id, gboolean closed);

/* Actors with the default keys, or just those backwards, keep them and so turn round; the others move as
 * before. Twice gives the same file again. */
void swoop_reverse_path (SwoopScene *draft, guint32 path_id);

/* Cuts at each selected node: a closed path opens there, and an open one becomes two. An actor whose trip
 * crosses a cut becomes one actor on each part, timed to carry on where the other stops. Each
 * takes the events that fire on its part; one that fires every so many pixels counts afresh on each. */
gboolean swoop_can_split (const SwoopScene *scene, const SwoopSelection *selection);
void swoop_split_paths (SwoopScene *draft, const SwoopSelection *selection);

/* Joins two selected end nodes, or the nearest ends of two selected open paths: into one node if they
 * coincide, and otherwise by a segment. The two ends of one path close it. */
gboolean swoop_can_join (const SwoopScene *scene, const SwoopSelection *selection);
void swoop_join_paths (SwoopScene *draft, const SwoopSelection *selection);

/* Removes the nodes that the shape does not need to stay within @tolerance pixels. Corners stay, and so do
 * nodes with data or a radius. */
void swoop_simplify_path (SwoopScene *draft, guint32 path_id, double tolerance);

/* Moves count too. */
guint swoop_count_actors_on (const SwoopScene *scene, guint32 path_id);
