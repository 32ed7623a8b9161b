/* The rules for references from actor to actor. A move's count as its owner's.
 *
 * A runtime works out an actor's whole pose after those of its parent, its leader, the actor that it aims at
 * and its keys' targets, so those may make no circle. No pose depends on a particle: a template may ride on
 * its emitter, and an emitter may fire at its own child. */
#pragma once

#include "model/scene/swoop-scene.h"

/* Also for the editor, to try a choice before it offers it. A reference to a missing actor is passed over. */
gboolean swoop_check_relations (const SwoopScene *scene, GError **error);
