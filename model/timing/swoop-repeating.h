/* When an event fires that repeats every so many pixels or seconds. docs/project-file.md has the rules. */
#pragma once

#include "model/timing/swoop-firings.h"

typedef struct
{
  SwoopTimer timer;
  gboolean fits; /* whether its intro and cycle are the trip's, so that its firings can join the trip's own */
} SwoopRepeats;

/* For the event @cue of @actor, whose trip has @runs. The caller frees the timer's firings. They are NULL if
 * there would be more than @most, or they overrun @budget. */
SwoopRepeats swoop_list_repeats (const SwoopTrip *trip, const GArray *runs, const SwoopActor *actor,
                                 guint cue, guint most, SwoopBudget *budget);
