/* Any of Tiled's files, a map, a tileset or a template, in the shape of its JSON form.
 *
 * From XML, numbers and flags stay text, which the getters allow for. So do the points of a polyline or a
 * polygon, as "x,y x,y", and tiles that were not in base64, as "1,2,3". */
#pragma once

#include "model/geometry/swoop-vec.h"
#include "model/text/swoop-json.h"

json_t *swoop_tiled_parse (GBytes *bytes, GError **error);

/* A flag counts as 0 or 1. */
double swoop_tiled_to_number (json_t *value, double fallback);
double swoop_tiled_number (json_t *object, const char *name, double fallback);
SwoopVec swoop_tiled_pair (json_t *object, const char *x, const char *y);

/* "" if there is none. */
const char *swoop_tiled_text (json_t *object, const char *name);

/* Reads "#rrggbb" or "#aarrggbb", with or without the #, as red, green, blue and alpha from 0 to 1. */
gboolean swoop_tiled_color (json_t *object, const char *name, double color[4]);

static inline gboolean
swoop_tiled_is (json_t *object, const char *name, const char *text)
{
  return g_str_equal (swoop_tiled_text (object, name), text);
}
