#include "widgets/painting/swoop-view.h"

#include "model/base/swoop-number.h"

SwoopVec
swoop_view_vector_to_scene (const SwoopView *view, SwoopVec vector)
{
  const cairo_matrix_t *warp = &view->warp;

  if (view->warped)
    vector = swoop_vec_scale (
        swoop_vec (warp->yy * vector.x - warp->xy * vector.y, warp->xx * vector.y - warp->yx * vector.x),
        1 / swoop_matrix_determinant (warp));
  return swoop_vec_scale (vector, 1 / view->zoom);
}

cairo_matrix_t
swoop_view_get_matrix (const SwoopView *view)
{
  SwoopVec across = swoop_view_vector_to_screen (view, swoop_vec (1, 0));
  SwoopVec down = swoop_view_vector_to_screen (view, swoop_vec (0, 1));

  return (cairo_matrix_t){ across.x, across.y, down.x, down.y, view->origin.x, view->origin.y };
}

SwoopView
swoop_view_within (const SwoopView *view, const SwoopSpace *space)
{
  cairo_matrix_t inner, outer, both;
  double zoom;

  if (swoop_space_is_stage (space))
    return *view;
  inner = swoop_space_get_solid (space);
  outer = swoop_view_get_matrix (view);
  cairo_matrix_multiply (&both, &inner, &outer);
  zoom = sqrt (fabs (swoop_matrix_determinant (&both)));
  return (SwoopView){ .origin = { both.x0, both.y0 },
                      .zoom = zoom,
                      .size = view->size,
                      .warped = both.xy != 0 || both.yx != 0 || both.xx != both.yy || both.xx < 0,
                      .warp = { both.xx / zoom, both.yx / zoom, both.xy / zoom, both.yy / zoom, 0, 0 } };
}

SwoopVec
swoop_view_step (const SwoopView *view, SwoopVec point, SwoopVec direction, double pixels)
{
  return swoop_vec_step (point, direction,
                         pixels / swoop_vec_length (swoop_view_vector_to_screen (view, direction)));
}

double
swoop_view_angle_to_screen (const SwoopView *view, double degrees)
{
  if (!view->warped)
    return degrees;
  return swoop_vec_angle (swoop_view_vector_to_screen (view, swoop_vec_from_angle (degrees)));
}

SwoopVec
swoop_view_aim (const SwoopView *view, SwoopVec way)
{
  if (!view->warped)
    return way;
  return swoop_vec_scale (swoop_vec_unit (swoop_view_vector_to_scene (view, way)), swoop_vec_length (way));
}

SwoopBox
swoop_view_box_to_screen (const SwoopView *view, SwoopBox box)
{
  cairo_matrix_t matrix = swoop_view_get_matrix (view);

  return swoop_matrix_map_box (&matrix, box);
}

SwoopBox
swoop_view_box_to_scene (const SwoopView *view, SwoopBox box)
{
  SwoopVec first = swoop_view_to_scene (view, box.min), last = swoop_view_to_scene (view, box.max);

  if (!view->warped)
    return (SwoopBox){ first, last };
  return swoop_box_union (swoop_box_between (first, last),
                          swoop_box_between (swoop_view_to_scene (view, swoop_vec (box.min.x, box.max.y)),
                                             swoop_view_to_scene (view, swoop_vec (box.max.x, box.min.y))));
}

SwoopVec
swoop_view_to_pixel (const SwoopView *view, SwoopVec point)
{
  point = swoop_view_to_screen (view, point);
  /* Far enough out to be unseen, and near enough for cairo. */
  return swoop_vec (floor (CLAMP (point.x, -1e6, 1e6)) + 0.5, floor (CLAMP (point.y, -1e6, 1e6)) + 0.5);
}

SwoopBox
swoop_view_get_visible (const SwoopView *view, double margin)
{
  return swoop_view_box_to_scene (view, swoop_box_grow ((SwoopBox){ .max = view->size }, margin));
}

double
swoop_view_round (const SwoopView *view, double length)
{
  return swoop_round (length, view->zoom <= 3 ? 0 : view->zoom <= 20 ? 1 : 2);
}

SwoopVec
swoop_view_round_point (const SwoopView *view, SwoopVec point)
{
  return swoop_vec (swoop_view_round (view, point.x), swoop_view_round (view, point.y));
}

void
swoop_view_zoom (SwoopView *view, double zoom, SwoopVec about)
{
  SwoopVec fixed = swoop_view_to_scene (view, about);

  view->zoom = CLAMP (zoom, SWOOP_MIN_ZOOM, SWOOP_MAX_ZOOM);
  view->origin = swoop_vec_step (about, fixed, -view->zoom);
}

void
swoop_view_fit (SwoopView *view, SwoopBox box, double margin)
{
  SwoopVec size = swoop_box_size (box);
  double zoom =
      fmin (fmax (view->size.x - 2 * margin, 1) / size.x, fmax (view->size.y - 2 * margin, 1) / size.y);

  view->zoom = CLAMP (zoom, SWOOP_MIN_ZOOM, SWOOP_MAX_ZOOM);
  view->origin = swoop_vec_step (swoop_vec_scale (view->size, 0.5), swoop_box_centre (box), -view->zoom);
  view->origin = swoop_vec (round (view->origin.x), round (view->origin.y));
}

void
swoop_view_push (const SwoopView *view, cairo_t *cr)
{
  cairo_matrix_t matrix = swoop_view_get_matrix (view);

  cairo_save (cr);
  cairo_transform (cr, &matrix);
}
