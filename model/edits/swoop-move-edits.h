/* Adding and arranging an actor's moves. An id may be a later move's, or the actor's for its first move. Each
 * edit takes a settled draft and leaves it settled. */
#pragma once

#include "model/scene/swoop-selection.h"

/* Adds a last move, with no path yet, to the actor that plays @id, and returns its id. So that the order
 * reaches it, an endless move before it gets one lap. One that is @on_call begins wherever the actor is.
 * It keeps the scale and zoom of the last keys in the order, unless they make the actor vanish. */
guint32 swoop_add_move (SwoopScene *draft, guint32 id, gboolean on_call);

/* Puts a move into the order: in front of its sibling @next_id, or last for 0. An endless move that would cut
 * the order short gets one lap. The actor's id stays with whichever move is first, so this returns the id
 * that the move has now; or 0, with nothing changed, if a move with a parent of its own would be first. */
guint32 swoop_place_move (SwoopScene *draft, guint32 id, guint32 next_id);

/* Likewise, by one place: earlier for a @way of -1, and later for 1. A move on call stays on call. */
guint32 swoop_step_move (SwoopScene *draft, guint32 id, int way);

/* Lists a move on call in front of a later move, or last for 0, which changes nothing that plays. */
void swoop_list_move_before (SwoopScene *draft, guint32 id, guint32 next_id);

/* Takes a move out of the order. Returns its id as above, or 0 if no other can be first. */
guint32 swoop_put_move_on_call (SwoopScene *draft, guint32 id);

/* Makes the next move of the order the actor's first, and returns the id that the old first move has now; or
 * 0 if there is none that can be. */
guint32 swoop_demote_first_move (SwoopScene *draft, guint32 actor_id);

/* Does that for each unselected actor whose first path is selected, so that it outlives deleting the path. */
void swoop_spare_later_moves (SwoopScene *draft, const SwoopSelection *selection);

/* Whether swoop_end_move_near() has laps to count: it repeats, or its path is closed. */
gboolean swoop_move_can_lap (const SwoopActor *move, const SwoopPath *path);

/* Gives such a move the whole number of laps that ends nearest to @seconds after its start. Returns that. */
guint swoop_end_move_near (SwoopScene *draft, guint32 id, double seconds);
