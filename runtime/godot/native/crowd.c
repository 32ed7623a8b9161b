/* SPDX-License-Identifier: MIT */
#include "crowd.h"

#include <math.h>
#include <stdlib.h>

#define RADIANS_PER_DEGREE 0.017453292519943295

int
swoop_crowd_stride (bool fades, int frame_count)
{
  return 8 + (fades ? 4 : 0) + (frame_count > 1 ? 4 : 0);
}

static inline void
write_transform (double x, double y, double rotation, double scale_x, double scale_y, float *rows)
{
  float angle = (float) (rotation * RADIANS_PER_DEGREE);
  float cosine = cosf (angle), sine = sinf (angle);

  rows[0] = cosine * (float) scale_x;
  rows[1] = -sine * (float) scale_y;
  rows[3] = (float) x;
  rows[4] = sine * (float) scale_x;
  rows[5] = cosine * (float) scale_y;
  rows[7] = (float) y;
}

static inline void
write_color (double red, double green, double blue, double opacity, float *rows)
{
  rows[8] = (float) red;
  rows[9] = (float) green;
  rows[10] = (float) blue;
  rows[11] = (float) opacity;
}

static inline void
write_frame (int sheet_frame, int frame_count, int stride, float *rows)
{
  if (frame_count > 1)
    rows[stride - 2] = ((float) (sheet_frame % frame_count) + 0.5f) / (float) frame_count;
}

static inline void
write_pose (const SwoopPose *pose, bool fades, int frame_count, float *rows)
{
  if (pose->visible)
    write_transform (pose->x, pose->y, pose->rotation, pose->scale_x, pose->scale_y, rows);
  if (fades)
    write_color (pose->tint_r, pose->tint_g, pose->tint_b, pose->opacity, rows);
  write_frame (pose->sheet_frame, frame_count, swoop_crowd_stride (fades, frame_count), rows);
}

void
swoop_crowd_fill (const SwoopMotion *motion, int actor, int copy_count, double time, bool fades,
                  int frame_count, float *buffer)
{
  int stride = swoop_crowd_stride (fades, frame_count);

  for (int copy = 0; copy < copy_count; copy++, buffer += stride)
    {
      SwoopPose pose;

      swoop_motion_copy_pose (motion, actor, copy, time, NULL, &pose);
      write_pose (&pose, fades, frame_count, buffer);
    }
}

/* Neighbouring copies share their parents, so the runtime's own scratch is enough. */
void
swoop_crowd_fill_poses (const SwoopPlayer *player, bool fades, int frame_count, float *buffer)
{
  int stride = swoop_crowd_stride (fades, frame_count), count = swoop_player_count_poses (player);
  SwoopPose *poses = malloc ((size_t) count * sizeof *poses);

  if (poses == NULL)
    return;
  swoop_player_poses (player, poses, count, NULL, 0);
  for (int copy = 0; copy < count; copy++, buffer += stride)
    write_pose (&poses[copy], fades, frame_count, buffer);
  free (poses);
}

void
swoop_crowd_fill_particles (const SwoopParticle *particles, int count, int frame_count, float *buffer)
{
  int stride = swoop_crowd_stride (true, frame_count);

  for (const SwoopParticle *p = particles; p < particles + count; p++, buffer += stride)
    {
      write_transform (p->x, p->y, p->rotation, p->scale_x, p->scale_y, buffer);
      write_color (p->tint_r, p->tint_g, p->tint_b, p->opacity, buffer);
      write_frame (p->sheet_frame, frame_count, stride, buffer);
    }
}
