/* An actor's order, as a block for each move on its row. */
#pragma once

#include "model/preview/swoop-preview-moves.h"
#include "widgets/timeline/swoop-timeline-paint.h"

#define SWOOP_BLOCK_HEIGHT 20

typedef struct
{
  double from, to;    /* scene times; an endless move ends with its first lap */
  double left, right; /* in pixels, with room for a move that takes no time */
  gboolean endless;
} SwoopMoveBlock;

SwoopMoveBlock swoop_measure_block (const SwoopTimelineState *timeline, const SwoopPreviewActor *move);

/* For a lane that swoop_lane_has_blocks(). The second fills in @hit, which has the row and its item. */
void swoop_paint_blocks (const SwoopTimelinePainter *painter, const SwoopLane *lane);
void swoop_hit_blocks (const SwoopTimelineState *timeline, const SwoopLane *lane, double x,
                       SwoopTimelineHit *hit);

/* The plate of a block, or of a move on call. Returns the move's colour. */
SwoopColor swoop_paint_move_plate (const SwoopTimelinePainter *painter, const SwoopPreviewActor *move,
                                   double left, double right, double y);
