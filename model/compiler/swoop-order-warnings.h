/* Finds what is likely to be a mistake in an actor's order. */
#pragma once

#include "model/compiler/swoop-order.h"

/* Adds to @warnings a translated sentence for each join that jumps, and for moves that it never comes to. */
void swoop_check_order (GPtrArray *warnings, const SwoopOrder *order);
