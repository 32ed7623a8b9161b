/* Points, vectors and boxes in scene units. Angles are degrees, clockwise on screen. */
#pragma once

#include <glib.h>
#include <math.h>

typedef struct
{
  double x, y;
} SwoopVec;

typedef struct
{
  SwoopVec min, max;
} SwoopBox;

#define SWOOP_BOX_EMPTY ((SwoopBox){ { INFINITY, INFINITY }, { -INFINITY, -INFINITY } })

static inline double
swoop_radians (double degrees)
{
  return degrees * (G_PI / 180);
}

/* Exact at both ends. */
static inline double
swoop_lerp (double a, double b, double t)
{
  return t == 1 ? b : a + (b - a) * t;
}

static inline SwoopVec
swoop_vec (double x, double y)
{
  return (SwoopVec){ x, y };
}

static inline SwoopVec
swoop_vec_add (SwoopVec a, SwoopVec b)
{
  return swoop_vec (a.x + b.x, a.y + b.y);
}

static inline SwoopVec
swoop_vec_sub (SwoopVec a, SwoopVec b)
{
  return swoop_vec (a.x - b.x, a.y - b.y);
}

static inline SwoopVec
swoop_vec_scale (SwoopVec a, double factor)
{
  return swoop_vec (a.x * factor, a.y * factor);
}

/* @a plus @amount times @direction. */
static inline SwoopVec
swoop_vec_step (SwoopVec a, SwoopVec direction, double amount)
{
  return swoop_vec_add (a, swoop_vec_scale (direction, amount));
}

static inline SwoopVec
swoop_vec_lerp (SwoopVec a, SwoopVec b, double t)
{
  return swoop_vec (swoop_lerp (a.x, b.x, t), swoop_lerp (a.y, b.y, t));
}

static inline double
swoop_vec_dot (SwoopVec a, SwoopVec b)
{
  return a.x * b.x + a.y * b.y;
}

static inline double
swoop_vec_cross (SwoopVec a, SwoopVec b)
{
  return a.x * b.y - a.y * b.x;
}

static inline double
swoop_vec_length (SwoopVec a)
{
  return sqrt (swoop_vec_dot (a, a));
}

static inline double
swoop_vec_distance (SwoopVec a, SwoopVec b)
{
  return swoop_vec_length (swoop_vec_sub (a, b));
}

static inline gboolean
swoop_vec_is_zero (SwoopVec a)
{
  return a.x == 0 && a.y == 0;
}

static inline gboolean
swoop_vec_equal (SwoopVec a, SwoopVec b)
{
  return a.x == b.x && a.y == b.y;
}

/* The zero vector stays zero. */
static inline SwoopVec
swoop_vec_unit (SwoopVec a)
{
  double length = swoop_vec_length (a);

  return length > 0 ? swoop_vec (a.x / length, a.y / length) : a;
}

/* In (-180, 180]. */
static inline double
swoop_vec_angle (SwoopVec a)
{
  return atan2 (a.y + 0.0, a.x + 0.0) * (180 / G_PI);
}

static inline SwoopVec
swoop_vec_from_angle (double degrees)
{
  return swoop_vec (cos (swoop_radians (degrees)), sin (swoop_radians (degrees)));
}

static inline SwoopVec
swoop_vec_rotate (SwoopVec a, double degrees)
{
  SwoopVec turn = swoop_vec_from_angle (degrees);

  return swoop_vec (a.x * turn.x - a.y * turn.y, a.x * turn.y + a.y * turn.x);
}

static inline gboolean
swoop_box_is_empty (SwoopBox box)
{
  return box.min.x > box.max.x;
}

static inline SwoopBox
swoop_box_union (SwoopBox a, SwoopBox b)
{
  return (SwoopBox){ { fmin (a.min.x, b.min.x), fmin (a.min.y, b.min.y) },
                     { fmax (a.max.x, b.max.x), fmax (a.max.y, b.max.y) } };
}

static inline SwoopBox
swoop_box_include (SwoopBox box, SwoopVec point)
{
  return swoop_box_union (box, (SwoopBox){ point, point });
}

static inline SwoopBox
swoop_box_between (SwoopVec a, SwoopVec b)
{
  return swoop_box_include ((SwoopBox){ a, a }, b);
}

static inline SwoopBox
swoop_box_grow (SwoopBox box, double margin)
{
  return (SwoopBox){ { box.min.x - margin, box.min.y - margin }, { box.max.x + margin, box.max.y + margin } };
}

static inline gboolean
swoop_box_overlaps (SwoopBox a, SwoopBox b)
{
  return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

static inline gboolean
swoop_box_contains (SwoopBox box, SwoopVec point)
{
  return swoop_box_overlaps (box, (SwoopBox){ point, point });
}

/* The point of @box that is nearest to @point. */
static inline SwoopVec
swoop_box_clamp (SwoopBox box, SwoopVec point)
{
  return swoop_vec (CLAMP (point.x, box.min.x, box.max.x), CLAMP (point.y, box.min.y, box.max.y));
}

static inline SwoopVec
swoop_box_size (SwoopBox box)
{
  return swoop_vec_sub (box.max, box.min);
}

static inline SwoopVec
swoop_box_centre (SwoopBox box)
{
  return swoop_vec_lerp (box.min, box.max, 0.5);
}
