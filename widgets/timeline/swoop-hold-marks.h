/* Holds on the timeline: a plate with a pause sign where the clock stands still, and a zigzag where it skips.
 */
#pragma once

#include "widgets/timeline/swoop-timeline-paint.h"

/* Over a bar. @holds count from the scene time @start. */
void swoop_paint_holds (const SwoopTimelinePainter *painter, const GArray *holds, double start,
                        SwoopColor color, double y, double height);

/* A stretch of a row, in pixels. */
typedef struct
{
  double left, right;
} SwoopGap;

/* Of the parts of @within that those marks leave clear, the first that has @width, or else the widest. */
SwoopGap swoop_find_gap_in_holds (const SwoopTimelineState *timeline, const GArray *holds, double start,
                                  SwoopGap within, double width);
