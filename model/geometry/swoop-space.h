/* A space is what some coordinates are counted in: the stage, or something moved, turned, scaled and perhaps
 * reflected on it. */
#pragma once

#include "model/geometry/swoop-vec.h"

#include <cairo.h>

typedef struct
{
  cairo_matrix_t matrix; /* to the stage; it may have no inverse */
  gboolean centred;      /* whether (0, 0) is a parent's position */
} SwoopSpace;

extern const SwoopSpace swoop_stage_space;

static inline SwoopVec
swoop_matrix_map_vector (const cairo_matrix_t *matrix, SwoopVec vector)
{
  return swoop_vec (matrix->xx * vector.x + matrix->xy * vector.y,
                    matrix->yx * vector.x + matrix->yy * vector.y);
}

static inline SwoopVec
swoop_matrix_map_point (const cairo_matrix_t *matrix, SwoopVec point)
{
  return swoop_vec_add (swoop_matrix_map_vector (matrix, point), swoop_vec (matrix->x0, matrix->y0));
}

static inline double
swoop_matrix_determinant (const cairo_matrix_t *matrix)
{
  return matrix->xx * matrix->yy - matrix->xy * matrix->yx;
}

/* Whether @matrix does no more than move things. */
static inline gboolean
swoop_matrix_is_shift (const cairo_matrix_t *matrix)
{
  return matrix->xx == 1 && matrix->yy == 1 && matrix->xy == 0 && matrix->yx == 0;
}

/* The upright box around the image of @box. */
SwoopBox swoop_matrix_map_box (const cairo_matrix_t *matrix, SwoopBox box);
gboolean swoop_matrix_equal (const cairo_matrix_t *a, const cairo_matrix_t *b);

static inline gboolean
swoop_space_equal (const SwoopSpace *a, const SwoopSpace *b)
{
  return a == b || (a->centred == b->centred && swoop_matrix_equal (&a->matrix, &b->matrix));
}

static inline gboolean
swoop_space_is_stage (const SwoopSpace *space)
{
  return swoop_space_equal (space, &swoop_stage_space);
}

/* -1 if what turns clockwise in it turns the other way on the stage, and otherwise 1. */
static inline double
swoop_space_get_handedness (const SwoopSpace *space)
{
  return swoop_matrix_determinant (&space->matrix) < 0 ? -1 : 1;
}

/* Whether it is squashed to a line or a point, or so nearly that nothing can be placed in it. */
gboolean swoop_space_is_flat (const SwoopSpace *space);

/* Its matrix, thickened if it is flat just enough to have an inverse; and that inverse. */
cairo_matrix_t swoop_space_get_solid (const SwoopSpace *space);
cairo_matrix_t swoop_space_get_inverse (const SwoopSpace *space);

static inline SwoopVec
swoop_space_to_stage (const SwoopSpace *space, SwoopVec point)
{
  return swoop_matrix_map_point (&space->matrix, point);
}

SwoopVec swoop_space_from_stage (const SwoopSpace *space, SwoopVec point);
SwoopVec swoop_space_vector_from_stage (const SwoopSpace *space, SwoopVec vector);

/* From the coordinates of one space to those of another; exactly the identity if they are equal. */
cairo_matrix_t swoop_space_get_conversion (const SwoopSpace *from, const SwoopSpace *to);

/* What does in @space what @matrix does in @frame. A mere shift stays one. In a flat space it does nothing.
 */
cairo_matrix_t swoop_matrix_for_space (const cairo_matrix_t *matrix, const SwoopSpace *frame,
                                       const SwoopSpace *space);

/* @spaces maps the ids of items to a SwoopSpace each. What it lacks is on the stage, as is all if it is NULL.
 */
static inline const SwoopSpace *
swoop_spaces_find (GHashTable *spaces, guint32 id)
{
  const SwoopSpace *space = spaces ? g_hash_table_lookup (spaces, GUINT_TO_POINTER (id)) : NULL;

  return space ? space : &swoop_stage_space;
}
