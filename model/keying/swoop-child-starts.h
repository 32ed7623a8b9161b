/* A child's start counts from its parent's, so an edit of both must not move it twice. */
#pragma once

#include "model/scene/swoop-scene.h"

/* For after an edit that set the start of each actor that it touched as though no parent had moved. Those
 * then start where it meant them to, and the others go with their parents. @before lists the same actors. */
void swoop_discount_parents_moves (SwoopScene *draft, const SwoopScene *before);
