#include "model/edits/swoop-emit-transform.h"

#include "model/edits/swoop-actor-transform.h"
#include "model/geometry/swoop-space.h"

/* An actor that stands is mirrored by its scale, and one that flips is by its path when that is mirrored from
 * left to right. Either reflects the pattern by itself. */
static gboolean
needs_reflecting (const SwoopActor *actor, const cairo_matrix_t *matrix)
{
  if (actor->path_id == 0 || swoop_matrix_determinant (matrix) >= 0)
    return FALSE;
  return actor->orient != SWOOP_ORIENT_FLIP || matrix->xx > matrix->yy;
}

/* Whether the emitter's angle counts from the stage's own right. */
static gboolean
is_fixed (const SwoopActor *actor, const SwoopEmit *emit)
{
  return actor->path_id != 0 && actor->orient == SWOOP_ORIENT_NONE && actor->aim.actor_id == 0 &&
         emit->aim_id == 0;
}

void
swoop_transform_emitters (SwoopActor *actor, const cairo_matrix_t *matrix)
{
  gboolean reflects = needs_reflecting (actor, matrix);

  for (guint i = 0; i < actor->events->len; i++)
    {
      SwoopEmit *emit = &swoop_actor_event (actor, i)->emit;

      if (emit->actor_id == 0)
        continue;
      emit->radius = swoop_transform_length (matrix, emit->radius);
      if (reflects)
        emit->spin = 0 - emit->spin;
      if (is_fixed (actor, emit))
        emit->angle = swoop_transform_angle (matrix, emit->angle);
      else if (reflects)
        emit->angle = 0 - emit->angle;
    }
}
