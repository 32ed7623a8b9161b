/* What a move takes from its owner, and a child from its parents. */
#pragma once

#include "model/scene/swoop-item-index.h"

/* Whether swoop_scene_inherit() could change anything. */
gboolean swoop_scene_has_heirs (const SwoopScene *scene);

/* The part of settling that needs no timing: lists each owner's moves after it, and fills in what they
 * inherit and every `parent_start`. It touches only the actors that change, and @draft need not be valid. */
void swoop_scene_inherit (SwoopScene *draft);

/* The parent that @actor's start and copies count from, among @actors; or NULL. For a move it is the owner's.
 */
const SwoopActor *swoop_actor_find_parent (const SwoopActor *actor, SwoopItemIndex *actors);

/* The copies that play: its own, for each one of its parent's. 0 for a move. */
double swoop_actor_count_all_copies (const SwoopActor *actor, SwoopItemIndex *actors);

/* For a settled actor that no scene has shown: if it has just lost its parent, it keeps its scene start. */
void swoop_actor_keep_orphans_start (SwoopActor *actor);
