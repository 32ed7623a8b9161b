/* Paths as the canvas shows them, whatever the tool. None of it depends on the playhead. */
#pragma once

#include "widgets/common/swoop-editor.h"
#include "widgets/painting/swoop-marks.h"

/* How far from its line a path's marks reach, in screen pixels. */
#define SWOOP_PATH_MARGIN 8

typedef enum
{
  SWOOP_STROKE_SELECTED = 1 << 0,
  SWOOP_STROKE_LOCKED = 1 << 1,
  SWOOP_STROKE_FADED = 1 << 2,
  SWOOP_STROKE_REPEATED = 1 << 3, /* by an instance */
  SWOOP_STROKE_ARROWS = 1 << 4,
  SWOOP_STROKE_TEMPLATE = 1 << 5,
} SwoopStrokeFlags;

void swoop_draw_path (const SwoopBrush *brush, const SwoopPath *path, SwoopColor color,
                      SwoopStrokeFlags flags);
void swoop_draw_arrows (const SwoopBrush *brush, const SwoopOutline *outline, SwoopColor color);

/* For the actors in focus. Returns FALSE if it stopped at @limit dots. */
gboolean swoop_draw_frame_dots (const SwoopBrush *brush, SwoopEditor *editor, int limit);
