/* The row of the moves that only a call reaches. They have no time, so they are buttons from left to right.
 */
#pragma once

#include "widgets/timeline/swoop-timeline-paint.h"

/* Whether an actor needs such a row. */
gboolean swoop_has_moves_apart (const SwoopPreviewActor *previewed);

void swoop_paint_call_row (const SwoopTimelinePainter *painter, int row);

/* By @right pixels. Returns FALSE unless @row is such a row, and too long to fit. */
gboolean swoop_scroll_call_row (SwoopTimelineState *timeline, int row, double right);

/* Fills in @hit, which has the row and its item. */
void swoop_hit_call_row (const SwoopTimelineState *timeline, double x, SwoopTimelineHit *hit);
