/* Inserts or removes time in an actor's keys on its path. */
#pragma once

#include "model/keying/swoop-schedule.h"
#include "model/keying/swoop-stops-cut.h"

/* Changes @schedule's visits, and sets @cuts_motion if the actor moves in the time that goes. @zoom is as for
 * swoop_split_legs(). Returns FALSE if a leg cannot be split. */
gboolean swoop_cut_path_keys (SwoopSchedule *schedule, const SwoopClockCut *cut, const GArray *zoom,
                              gboolean *cuts_motion);
