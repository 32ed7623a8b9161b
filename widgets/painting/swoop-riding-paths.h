/* The paths that ride on a parent or are shifted. They move with the playhead, so no layer keeps them. */
#pragma once

#include "widgets/painting/swoop-marks.h"
#include "widgets/painting/swoop-path-styles.h"

/* @styles are those of swoop_path_styles_get(). A path counts once for each space that it shows in. */
guint swoop_count_riding_segments (SwoopEditor *editor, const GArray *styles);

/* With @few, only the selected ones and as many of the lit ones as can be drawn on every frame. */
void swoop_draw_riding_paths (const SwoopBrush *brush, SwoopEditor *editor, const GArray *styles,
                              gboolean few);
