/* Edits to a list of holds, which leave it in order and without overlaps. Times are the list's own. */
#pragma once

#include "model/scene/swoop-hold.h"

/* The clock stands still for @seconds more at @time. A hold of the same sort that is there grows. */
void swoop_holds_insert_time (GArray *holds, double time, double seconds, gboolean local, double fps);

/* Takes @seconds out from @time: the holds in them first, and a skip for the rest. Returns how much more the
 * clock now skips. */
double swoop_holds_remove_time (GArray *holds, double time, double seconds, gboolean local, double fps);

/* Each time t becomes @offset + t * @factor, which must be positive. */
void swoop_holds_retime (GArray *holds, double offset, double factor, double fps);

/* The later holds stay at their places on the clock. A duration of 0 removes the hold. */
void swoop_holds_set_duration (GArray *holds, guint index, double duration, double fps);

/* As near to @time as its neighbours let it be. */
void swoop_holds_set_time (GArray *holds, guint index, double time);
