/* What lies under and around the scene: the stage, the grid and the rulers. */
#pragma once

#include "model/preview/swoop-preview.h"
#include "widgets/painting/swoop-marks.h"

#define SWOOP_RULER_SIZE 18

/* @theme, changed so that marks show against the stage's background if it has one. */
SwoopTheme swoop_stage_theme (SwoopTheme theme, const SwoopStage *stage);

void swoop_draw_stage (const SwoopBrush *brush, const SwoopStage *stage);

/* Dimmed, with the stage's edge over it. */
void swoop_draw_backdrop (const SwoopBrush *brush, const SwoopPreview *preview);

/* In place of those two, the background and the backdrop as a camera sees them. */
void swoop_draw_set (const SwoopBrush *brush, const SwoopPreview *preview);

void swoop_draw_grid (const SwoopBrush *brush, const SwoopStage *stage);

void swoop_draw_rulers (const SwoopBrush *brush);

/* Shows a scene point on both rulers. */
void swoop_draw_ruler_marks (const SwoopBrush *brush, SwoopVec point);

/* The distance between the grid's lines as shown: its size, doubled until they are far enough apart. */
double swoop_grid_spacing (const SwoopView *view, const SwoopStage *stage);
