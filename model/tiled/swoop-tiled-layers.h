/* Puts the layers of Tiled's maps into a drawing. */
#pragma once

#include "model/tiled/swoop-tiled-drawing.h"

/* @bytes are the contents of @file. */
gboolean swoop_draw_tiled_map (SwoopTiledDrawing *drawing, GBytes *bytes, const char *file,
                               SwoopMapFiles *files, GError **error);
gboolean swoop_draw_tiled_world (SwoopTiledDrawing *drawing, GBytes *bytes, const char *file,
                                 SwoopMapFiles *files, GError **error);
