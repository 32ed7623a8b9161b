/* Puts the levels of an LDtk project into a drawing. */
#pragma once

#include "model/tiled/swoop-tiled-drawing.h"

/* @bytes are the contents of @file, which is a project or a separate level. */
gboolean swoop_draw_ldtk (SwoopTiledDrawing *drawing, GBytes *bytes, const char *file, SwoopMapFiles *files,
                          GError **error);
