#include "model/geometry/swoop-space.h"

/* A space is flat if its scale is less than this, or if it is this much thinner one way than the other. */
#define LEAST_SCALE 1e-4
#define LEAST_THICKNESS 0.004

const SwoopSpace swoop_stage_space = { { .xx = 1, .yy = 1 }, FALSE };

SwoopBox
swoop_matrix_map_box (const cairo_matrix_t *matrix, SwoopBox box)
{
  if (swoop_box_is_empty (box))
    return box;
  return swoop_box_union (
      swoop_box_between (swoop_matrix_map_point (matrix, box.min), swoop_matrix_map_point (matrix, box.max)),
      swoop_box_between (swoop_matrix_map_point (matrix, swoop_vec (box.min.x, box.max.y)),
                         swoop_matrix_map_point (matrix, swoop_vec (box.max.x, box.min.y))));
}

gboolean
swoop_matrix_equal (const cairo_matrix_t *a, const cairo_matrix_t *b)
{
  return a->xx == b->xx && a->yx == b->yx && a->xy == b->xy && a->yy == b->yy && a->x0 == b->x0 &&
         a->y0 == b->y0;
}

static double
sum_squares (const cairo_matrix_t *matrix)
{
  return matrix->xx * matrix->xx + matrix->yx * matrix->yx + matrix->xy * matrix->xy +
         matrix->yy * matrix->yy;
}

gboolean
swoop_space_is_flat (const SwoopSpace *space)
{
  double squares = sum_squares (&space->matrix);

  return squares < LEAST_SCALE * LEAST_SCALE ||
         fabs (swoop_matrix_determinant (&space->matrix)) < LEAST_THICKNESS * squares;
}

/* The matrix of cofactors has the same axes, with the two scales swapped. */
cairo_matrix_t
swoop_space_get_solid (const SwoopSpace *space)
{
  const cairo_matrix_t *m = &space->matrix;
  double share = LEAST_THICKNESS * swoop_space_get_handedness (space);

  if (!swoop_space_is_flat (space))
    return *m;
  if (sum_squares (m) < LEAST_SCALE * LEAST_SCALE)
    return (cairo_matrix_t){ LEAST_SCALE, 0, 0, LEAST_SCALE, m->x0, m->y0 };
  return (cairo_matrix_t){ .xx = m->xx + share * m->yy,
                           .yx = m->yx - share * m->xy,
                           .xy = m->xy - share * m->yx,
                           .yy = m->yy + share * m->xx,
                           .x0 = m->x0,
                           .y0 = m->y0 };
}

cairo_matrix_t
swoop_space_get_inverse (const SwoopSpace *space)
{
  cairo_matrix_t inverse = swoop_space_get_solid (space);

  cairo_matrix_invert (&inverse);
  return inverse;
}

SwoopVec
swoop_space_from_stage (const SwoopSpace *space, SwoopVec point)
{
  cairo_matrix_t inverse = swoop_space_get_inverse (space);

  return swoop_matrix_map_point (&inverse, point);
}

SwoopVec
swoop_space_vector_from_stage (const SwoopSpace *space, SwoopVec vector)
{
  cairo_matrix_t inverse = swoop_space_get_inverse (space);

  return swoop_matrix_map_vector (&inverse, vector);
}

cairo_matrix_t
swoop_space_get_conversion (const SwoopSpace *from, const SwoopSpace *to)
{
  cairo_matrix_t conversion;

  if (swoop_space_equal (from, to))
    return swoop_stage_space.matrix;
  conversion = swoop_space_get_inverse (to);
  cairo_matrix_multiply (&conversion, &from->matrix, &conversion);
  return conversion;
}

cairo_matrix_t
swoop_matrix_for_space (const cairo_matrix_t *matrix, const SwoopSpace *frame, const SwoopSpace *space)
{
  cairo_matrix_t own = swoop_space_get_conversion (space, frame);
  cairo_matrix_t back = swoop_space_get_conversion (frame, space);
  SwoopVec shift = swoop_matrix_map_vector (&back, swoop_vec (matrix->x0, matrix->y0));

  if (swoop_space_is_flat (space) || swoop_space_is_flat (frame))
    return swoop_stage_space.matrix;
  if (swoop_matrix_is_shift (matrix))
    return (cairo_matrix_t){ .xx = 1, .yy = 1, .x0 = shift.x, .y0 = shift.y };
  cairo_matrix_multiply (&own, &own, matrix);
  cairo_matrix_multiply (&own, &own, &back);
  return own;
}
