/* Which part of the scene a canvas shows. Screen units are the widget's logical pixels, and scene points are
 * those of one space: the stage, unless the view came from swoop_view_within(). */
#pragma once

#include "model/geometry/swoop-space.h"

#define SWOOP_MIN_ZOOM 0.0002
#define SWOOP_MAX_ZOOM 64.0

typedef struct
{
  SwoopVec origin; /* where the scene's (0, 0) is on the screen */
  double zoom;     /* if it differs by direction, the geometric mean */
  SwoopVec size;
  gboolean warped;
  cairo_matrix_t warp; /* if so, what turns, stretches or reflects the scene; it keeps areas and (0, 0) */
} SwoopView;

static inline SwoopVec
swoop_view_vector_to_screen (const SwoopView *view, SwoopVec vector)
{
  return swoop_vec_scale (view->warped ? swoop_matrix_map_vector (&view->warp, vector) : vector, view->zoom);
}

static inline SwoopVec
swoop_view_to_screen (const SwoopView *view, SwoopVec point)
{
  return swoop_vec_add (view->origin, swoop_view_vector_to_screen (view, point));
}

SwoopVec swoop_view_vector_to_scene (const SwoopView *view, SwoopVec vector);

static inline SwoopVec
swoop_view_to_scene (const SwoopView *view, SwoopVec point)
{
  return swoop_view_vector_to_scene (view, swoop_vec_sub (point, view->origin));
}

/* Between two scene points, in screen pixels. */
static inline double
swoop_view_measure (const SwoopView *view, SwoopVec from, SwoopVec to)
{
  return swoop_vec_length (swoop_view_vector_to_screen (view, swoop_vec_sub (to, from)));
}

static inline gboolean
swoop_view_equal (const SwoopView *a, const SwoopView *b)
{
  return swoop_vec_equal (a->origin, b->origin) && a->zoom == b->zoom && swoop_vec_equal (a->size, b->size) &&
         a->warped == b->warped && (!a->warped || swoop_matrix_equal (&a->warp, &b->warp));
}

/* The same picture, for the points of @space. */
SwoopView swoop_view_within (const SwoopView *view, const SwoopSpace *space);

/* From the scene to the screen. */
cairo_matrix_t swoop_view_get_matrix (const SwoopView *view);

/* The scene point that is @pixels on the screen from @point, along the scene's @direction. */
SwoopVec swoop_view_step (const SwoopView *view, SwoopVec point, SwoopVec direction, double pixels);

/* An angle of the scene, as it looks on the screen. */
double swoop_view_angle_to_screen (const SwoopView *view, double degrees);

/* The unit vector of the scene that points as the screen's @way does, times the length of that. */
SwoopVec swoop_view_aim (const SwoopView *view, SwoopVec way);

/* Upright boxes around the images of boxes. */
SwoopBox swoop_view_box_to_screen (const SwoopView *view, SwoopBox box);
SwoopBox swoop_view_box_to_scene (const SwoopView *view, SwoopBox box);

/* The least box of whole pixels around @box. */
static inline SwoopBox
swoop_box_round_out (SwoopBox box)
{
  return (SwoopBox){ { floor (box.min.x), floor (box.min.y) }, { ceil (box.max.x), ceil (box.max.y) } };
}

/* The screen point of a scene point, moved to the middle of a logical pixel, where thin lines are sharp. */
SwoopVec swoop_view_to_pixel (const SwoopView *view, SwoopVec point);

/* What is in view, in scene units, with @margin screen pixels around it. */
SwoopBox swoop_view_get_visible (const SwoopView *view, double margin);

/* Rounds a scene length to as few decimals as the zoom lets a pointer tell apart. */
double swoop_view_round (const SwoopView *view, double length);
SwoopVec swoop_view_round_point (const SwoopView *view, SwoopVec point);

/* For a view that is not warped. Zooming keeps the scene point under the screen point @about where it is. */
void swoop_view_zoom (SwoopView *view, double zoom, SwoopVec about);
void swoop_view_fit (SwoopView *view, SwoopBox box, double margin);

/* Saves @cr and makes its units the scene's. Restore before stroking, for a width in screen pixels. */
void swoop_view_push (const SwoopView *view, cairo_t *cr);
