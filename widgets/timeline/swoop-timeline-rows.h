/* Which rows the timeline has. */
#pragma once

#include "widgets/timeline/swoop-timeline-state.h"

/* Lists the rows, and measures the selection in them. */
void swoop_timeline_list_rows (SwoopTimelineState *timeline);

/* Takes the document's scene but keeps the rows, as during a drag. Returns FALSE if its items are others. */
gboolean swoop_timeline_keep_rows (SwoopTimelineState *timeline);

/* The row of the item with @id or, if that is not listed, of the nearest group around it that is; or -1. */
int swoop_timeline_find_row (const SwoopTimelineState *timeline, guint32 id);

/* When the actor, group or instance in a row of the scene's tree plays. */
SwoopItemSpan swoop_timeline_get_span (const SwoopTimelineState *timeline, guint node);

/* Whether that item is hidden, locked or outside the solo. */
gboolean swoop_timeline_is_faded (const SwoopTimelineState *timeline, guint node);
