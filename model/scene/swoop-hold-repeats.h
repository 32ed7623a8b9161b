/* The holds of what an instance repeats. Each function returns a new list, with no local hold. */
#pragma once

#include "model/scene/swoop-hold.h"

/* Those of @holds that are not local, at the same places on the clock, and @start seconds later. */
GArray *swoop_holds_dup_repeated (const GArray *holds, double start);

/* The list that does what @outer does, and then what @inner does to the time on that clock. */
GArray *swoop_holds_compose (const GArray *outer, const GArray *inner);
