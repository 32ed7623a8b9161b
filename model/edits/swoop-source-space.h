/* The space in which a mirror or an offset of an actor or a group is counted. */
#pragma once

#include "model/scene/swoop-scene-tree.h"

/* The first actor of the item with @id that neither rides on nor follows another of them. An instance of the
 * item is placed in that actor's space. NULL if nothing in it plays. */
const SwoopActor *swoop_find_leading_actor (const SwoopSceneTree *tree, guint32 id);

/* The x at which a new mirror of the item with @id stands: through its parent, or else through the middle of
 * the stage. */
double swoop_choose_mirror_axis (const SwoopScene *scene, guint32 id);
