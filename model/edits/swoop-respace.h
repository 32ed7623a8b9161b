/* Leaves an actor where it is when its space changes, as it does with its parent, with what it inherits, and
 * with its leader. @before is the preview of the scene that @draft was made from, and has been told nothing.
 * swoop_keep_places() takes both steps. */
#pragma once

#include "model/preview/swoop-preview.h"

/* Takes the paths, positions, speeds and starts of such actors and moves into their new spaces, as those are
 * at
 * @time. A path that is shared with one that stays is copied. A standing camera that gains a leader is
 * centred on it instead. Returns whether there were any. */
gboolean swoop_respace_actors (SwoopScene *draft, const SwoopPreview *before, double time);

/* Makes up for what a change of coordinates cannot: a follower's lag, and the turn and size of a look. @after
 * is the preview of @draft. Returns whether it changed anything. */
gboolean swoop_restore_poses (SwoopScene *draft, const SwoopPreview *before, const SwoopPreview *after,
                              double time);
