#include "model/edits/swoop-actor-transform.h"

#include "model/edits/swoop-emit-transform.h"
#include "model/edits/swoop-handles.h"
#include "model/edits/swoop-offset-mixing.h"

#include <glib/gi18n.h>

const char *
swoop_unturned_explain (SwoopUnturned unturned)
{
  if (unturned == SWOOP_UNTURNED_MIRROR)
    return _ ("A mirror’s axis stays upright, so the twins turn the other way");
  if (unturned == SWOOP_UNTURNED_OFFSETS)
    return _ ("Offset X and Y do not repeat together, so they were left as they are");
  if (unturned == SWOOP_UNTURNED_INSTANCE)
    return _ ("An instance keeps the shape of its source. Make it independent to turn or scale it");
  return NULL;
}

static SwoopVec
round_what_moved (SwoopVec moved, SwoopVec old)
{
  return swoop_vec (moved.x == old.x ? old.x : swoop_round_coordinate (moved.x),
                    moved.y == old.y ? old.y : swoop_round_coordinate (moved.y));
}

SwoopVec
swoop_transform_point (const cairo_matrix_t *matrix, SwoopVec point)
{
  SwoopVec moved = point;

  cairo_matrix_transform_point (matrix, &moved.x, &moved.y);
  return round_what_moved (moved, point);
}

SwoopVec
swoop_transform_vector (const cairo_matrix_t *matrix, SwoopVec vector)
{
  SwoopVec moved = vector;

  cairo_matrix_transform_distance (matrix, &moved.x, &moved.y);
  return round_what_moved (moved, vector);
}

double
swoop_transform_length (const cairo_matrix_t *matrix, double length)
{
  double scale = sqrt (fabs (swoop_matrix_determinant (matrix)));

  return scale == 1 ? length : swoop_round_coordinate (length * scale);
}

double
swoop_transform_angle (const cairo_matrix_t *matrix, double angle)
{
  SwoopVec direction = swoop_vec_from_angle (angle);
  double turned;

  cairo_matrix_transform_distance (matrix, &direction.x, &direction.y);
  turned = swoop_round_coordinate (swoop_vec_angle (direction));
  if (swoop_vec_is_zero (direction) || fabs (remainder (turned - angle, 360)) < 1e-6)
    return angle;
  return turned == -180 ? 180 : turned;
}

/* Takes each value to value × @factor + @shift. A track at rest has no keys, before or after. */
static void
map_track (SwoopActor *actor, SwoopTrackKind kind, double factor, double shift)
{
  SwoopTrack *track = &actor->tracks[kind];
  double rest = swoop_track_infos[kind].rest;
  const SwoopTrackKey *first;

  if (factor == 1 && shift == 0)
    return;
  if (track->keys->len == 0)
    g_array_append_vals (track->keys, &(SwoopTrackKey){ .id = swoop_new_id (), .value = rest }, 1);
  for (guint i = 0; i < track->keys->len; i++)
    {
      SwoopTrackKey *key = swoop_track_key (track, i);

      key->value = key->value * factor + 0.0;
      if (fabs (factor) != 1)
        key->value = swoop_round_product (key->value);
      if (shift != 0)
        key->value = swoop_round_coordinate (key->value + shift);
    }
  first = swoop_track_key (track, 0);
  if (track->keys->len == 1 && !track->own_period && !first->pinned && first->when == 0 &&
      first->value == rest)
    g_array_set_size (track->keys, 0);
}

/* A matrix is a mirroring across whichever axis leaves the smaller turn, a stretch, and then that turn (the
 * polar decomposition). A camera cannot show a mirror image. */
static void
turn_look (SwoopActor *actor, const cairo_matrix_t *matrix)
{
  gboolean mirrors = swoop_matrix_determinant (matrix) < 0;
  SwoopVec side = { mirrors && matrix->xx <= matrix->yy ? -1 : 1,
                    mirrors && matrix->xx > matrix->yy ? -1 : 1 };
  double turn = swoop_vec_angle (
      swoop_vec (side.x * matrix->xx + side.y * matrix->yy, side.x * matrix->yx - side.y * matrix->xy));

  turn = swoop_round_coordinate (turn);
  map_track (actor, SWOOP_TRACK_ROTATION, side.x * side.y, turn == -180 ? 180 : turn);
  if (actor->look.kind == SWOOP_LOOK_CAMERA)
    return;
  map_track (actor, SWOOP_TRACK_SCALE_X, side.x, 0);
  map_track (actor, SWOOP_TRACK_SCALE_Y, side.y, 0);
}

void
swoop_adjust_look (SwoopActor *actor, double turn, SwoopVec growth)
{
  map_track (actor, SWOOP_TRACK_ROTATION, 1, turn);
  map_track (actor, SWOOP_TRACK_SCALE_X, growth.x, 0);
  map_track (actor, SWOOP_TRACK_SCALE_Y, growth.y, 0);
}

/* The mirror axis stays upright, through its point that was level with @centre. */
static void
transform_copies (SwoopCopies *copies, const cairo_matrix_t *matrix, SwoopVec centre)
{
  for (guint i = 0; i < copies->slots->len; i++)
    g_array_index (copies->slots, SwoopVec, i) =
        swoop_transform_point (matrix, g_array_index (copies->slots, SwoopVec, i));
  copies->offset = swoop_transform_vector (matrix, copies->offset);
  if (copies->mirrored)
    copies->mirror = swoop_transform_point (matrix, swoop_vec (copies->mirror, centre.y)).x;
}

/* A jump up the screen stays upright. It grows as an upright line does, and hangs if that is turned over. */
static void
transform_jump (SwoopJump *jump, const cairo_matrix_t *matrix)
{
  double factor = hypot (matrix->xy, matrix->yy) * (matrix->yy < 0 ? -1 : 1);

  if (jump->axis == SWOOP_JUMP_AXIS_Z)
    jump->height = swoop_transform_length (matrix, jump->height);
  else if (jump->height != 0 && factor != 1)
    jump->height = swoop_round_coordinate (jump->height * factor);
}

/* The sine of a half turn is not quite 0, which would mix tracks that have nothing to do with each other. */
static cairo_matrix_t
drop_noise (cairo_matrix_t matrix)
{
  double *parts[] = { &matrix.xx, &matrix.yx, &matrix.xy, &matrix.yy };

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    if (fabs (*parts[i]) < 1e-12)
      *parts[i] = 0;
  return matrix;
}

SwoopUnturned
swoop_transform_actor (SwoopActor *actor, const SwoopPath *path, const cairo_matrix_t *matrix)
{
  cairo_matrix_t exact = drop_noise (*matrix);
  SwoopVec centre = actor->position;

  if (path != NULL && actor->copies.mirrored)
    centre = swoop_box_centre (swoop_path_get_outline (path)->bounds);
  transform_copies (&actor->copies, &exact, centre);
  if (path == NULL)
    actor->position = swoop_transform_point (&exact, actor->position);
  if (swoop_matrix_is_shift (&exact))
    return SWOOP_UNTURNED_NOTHING;

  swoop_transform_emitters (actor, &exact);
  actor->wiggle.amount = swoop_transform_length (&exact, actor->wiggle.amount);
  if (path == NULL)
    turn_look (actor, &exact);
  else if (swoop_matrix_determinant (&exact) < 0)
    map_track (actor, SWOOP_TRACK_ROTATION, -1, 0);
  for (guint i = 0; i < actor->keys->len; i++)
    {
      SwoopKey *key = swoop_actor_key (actor, i);

      if (key->faces)
        key->face = swoop_transform_angle (&exact, key->face);
      transform_jump (&key->jump, &exact);
    }
  if (!swoop_transform_offsets (actor, path, &exact))
    return SWOOP_UNTURNED_OFFSETS;
  return actor->copies.mirrored && (exact.xy != 0 || exact.yx != 0) ? SWOOP_UNTURNED_MIRROR
                                                                    : SWOOP_UNTURNED_NOTHING;
}
