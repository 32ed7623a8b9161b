/* The small shapes that the pointer can take hold of. Each is drawn once, and then copied. */
#pragma once

#include "widgets/painting/swoop-marks.h"

/* Paints what swoop_mark_handle() describes around @centre, which is the middle of a screen pixel. */
void swoop_paint_handle (const SwoopBrush *brush, SwoopVec centre, SwoopMarkShape shape, double radius,
                         SwoopColor color, gboolean solid);
