/* Picks things out of the timeline. */
#pragma once

#include "widgets/timeline/swoop-lane.h"

SwoopTimelineHit swoop_timeline_hit (const SwoopTimelineState *timeline, SwoopVec point);

/* Adds the keys that are drawn within @box, or would be if the view were large enough. */
void swoop_timeline_gather (const SwoopTimelineState *timeline, SwoopBox box, SwoopSelection *selection);

/* On an actor's closed row, one diamond stands for the keys of all its tracks at that time. Adds those under
 * @hit. */
void swoop_timeline_gather_stack (const SwoopTimelineState *timeline, const SwoopTimelineHit *hit,
                                  SwoopSelection *selection);

/* Whether the selected keys span enough of the axis to have grips. */
gboolean swoop_timeline_has_grips (const SwoopTimelineState *timeline);
