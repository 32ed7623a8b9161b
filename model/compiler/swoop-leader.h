/* Reads where a follower's leader really is, through the runtime, and in the follower's own space. */
#pragma once

#include "model/compiler/swoop-linker.h"

typedef struct SwoopLeader SwoopLeader;

/* For the actor at @index, which is linked but for its following. @link leads to one that has been offered.
 */
SwoopLeader *swoop_leader_new (const SwoopLinker *linker, guint index, const SwoopCompiledActor *follower,
                               SwoopLink link);
void swoop_leader_free (SwoopLeader *leader);

/* Of the leader's copy @leader_copy, in the space of the copy @parent_copy of the follower's parent, if any.
 */
SwoopVec swoop_leader_locate (const SwoopLeader *leader, guint leader_copy, guint parent_copy,
                              double scene_time);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopLeader, swoop_leader_free)
