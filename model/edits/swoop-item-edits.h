/* Adding, removing, ordering and copying items. */
#pragma once

#include "model/scene/swoop-selection.h"

/* Adds an actor with a free name that follows the path, in its group, or with @path_id 0 stands at the
 * stage's centre. Returns its id. */
guint32 swoop_add_actor (SwoopScene *draft, guint32 path_id);

/* Moves an actor to another path, with its places at the same fractions of the length. With @path_id 0 it
 * stands where it began, without keys, and its pinned track keys and its events keep their times. */
void swoop_set_actor_path (SwoopScene *draft, guint32 actor_id, guint32 path_id);

/* Removes the selected items with all that need or belong to them, such as a path's actors and a group's
 * members. Whatever is locked stays, and so does all that it needs or belongs to. Other references to what is
 * removed are cleared. An instance that would lose its source is made independent instead. Returns how many
 * were. */
guint swoop_delete_items (SwoopScene *draft, const SwoopSelection *selection);

/* A project of its own for the clipboard, or NULL if the selection gives nothing to copy. It holds the
 * selected items, what belongs to them (a path's actors, a group's members, an actor's moves), what those
 * need (an actor's path, an instance's source, an emitter's template), and a path for each run of selected
 * nodes. Any other actor that they refer to has a stand-in, and references to anything else are cleared. */
SwoopScene *swoop_copy_items (const SwoopScene *scene, const SwoopSelection *selection);

/* Adds everything in @copied, moved by @offset, with fresh ids and free names. References among
 * them lead to the new items, and those to a stand-in to the actor of that name, if there is one. A
 * template that the draft has already is shared. Returns a selection of all but the members of its groups and
 * the moves of its actors. */
SwoopSelection *swoop_paste_items (SwoopScene *draft, const SwoopScene *copied, SwoopVec offset);

/* If only moves were copied, adds them to the actor with @actor_id, after its own, and to @pasted. */
void swoop_paste_moves (SwoopScene *draft, const SwoopScene *copied, guint32 actor_id,
                        SwoopSelection *pasted);

/* Like copy and paste, but references to what is not selected are kept: an actor stays on its path. */
SwoopSelection *swoop_duplicate_items (SwoopScene *draft, const SwoopSelection *selection, SwoopVec offset);
