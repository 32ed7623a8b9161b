/* Art for tests, in which a frame's colour tells its number. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* As 0xrrggbb. */
guint32 swoop_test_frame_color (guint frame);

/* Writes a PNG of square cells of @side pixels, numbered along the rows from @first. Each is filled with its
 * colour but for a clear border of one pixel. Returns @path. */
const char *swoop_test_write_sheet (const char *path, int columns, int rows, int side, guint first);

/* Writes @text in place, with ' turned into ". Returns @path. */
const char *swoop_test_write_json (const char *path, const char *text);
