#include "model/preview/swoop-painter.h"

/* cairo's coordinates overflow far outside the surface, so a curve much larger than the view is cut up. */
#define MAX_VIEWS_ACROSS 8

void
swoop_trace_cubic (cairo_t *cr, const SwoopCubic *cubic, SwoopBox visible)
{
  const SwoopVec *p = cubic->p;
  SwoopBox hull = swoop_cubic_hull (cubic);
  SwoopVec pen;
  double reach = swoop_vec_length (swoop_box_size (visible));

  if (!swoop_box_overlaps (hull, visible) || reach == 0)
    return;
  if (swoop_vec_length (swoop_box_size (hull)) > MAX_VIEWS_ACROSS * reach)
    {
      SwoopCubic first = swoop_cubic_part (cubic, 0, 0.5), second = swoop_cubic_part (cubic, 0.5, 1);

      swoop_trace_cubic (cr, &first, visible);
      swoop_trace_cubic (cr, &second, visible);
      return;
    }
  cairo_get_current_point (cr, &pen.x, &pen.y);
  if (!cairo_has_current_point (cr) || swoop_vec_distance (pen, p[0]) > 1e-4 * reach)
    cairo_move_to (cr, p[0].x, p[0].y);
  cairo_curve_to (cr, p[1].x, p[1].y, p[2].x, p[2].y, p[3].x, p[3].y);
}

void
swoop_trace_outline (cairo_t *cr, const SwoopOutline *outline, SwoopBox visible)
{
  for (guint i = 0; i < outline->segments->len; i++)
    swoop_trace_cubic (cr, &g_array_index (outline->segments, SwoopSegment, i).cubic, visible);
}

void
swoop_clip_around (cairo_t *cr, SwoopBox box)
{
  SwoopBox pixels = SWOOP_BOX_EMPTY;
  cairo_matrix_t matrix;

  for (int i = 0; i < 4; i++)
    {
      SwoopVec corner = swoop_vec (i & 1 ? box.max.x : box.min.x, i & 2 ? box.max.y : box.min.y);

      cairo_user_to_device (cr, &corner.x, &corner.y);
      pixels = swoop_box_include (pixels, corner);
    }
  cairo_get_matrix (cr, &matrix);
  cairo_identity_matrix (cr);
  cairo_rectangle (cr, floor (pixels.min.x), floor (pixels.min.y), ceil (pixels.max.x) - floor (pixels.min.x),
                   ceil (pixels.max.y) - floor (pixels.min.y));
  cairo_clip (cr);
  cairo_set_matrix (cr, &matrix);
}
