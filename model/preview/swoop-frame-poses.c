#include "model/preview/swoop-frame-poses.h"

#include "model/preview/swoop-rehearsal.h"

/* As swoop_player_poses() asks. Past the limit, some parents are worked out more than once. */
#define SCRATCH_PER_TARGET 4
#define MOST_SCRATCH 65536

struct SwoopFramePoses
{
  double time;   /* NAN before the first frame */
  guint *firsts; /* for each actor, the index of its first pose */
  SwoopPose *poses;
  guint count;
  SwoopScratch *scratch;
  guint scratch_count;
};

static gboolean
is_in_motion (const SwoopPreviewActor *previewed)
{
  return previewed->problem == NULL && !swoop_preview_actor_is_pending (previewed);
}

static SwoopFramePoses *
new_frame (const SwoopPreview *preview)
{
  SwoopFramePoses *frame = g_new0 (SwoopFramePoses, 1);

  frame->time = NAN;
  frame->firsts = g_new (guint, swoop_preview_count_played (preview));
  for (guint i = 0; i < swoop_preview_count_played (preview); i++)
    {
      const SwoopPreviewActor *previewed = swoop_preview_actor (preview, i);
      guint copies = is_in_motion (previewed) ? swoop_preview_actor_count_copies (previewed) : 0;

      frame->firsts[i] = frame->count;
      frame->count += copies;
      if (g_hash_table_contains (preview->order->targets, GUINT_TO_POINTER (previewed->actor->info.id)))
        frame->scratch_count = MIN (frame->scratch_count + SCRATCH_PER_TARGET * copies, MOST_SCRATCH);
    }
  frame->poses = g_new (SwoopPose, frame->count);
  frame->scratch = g_new (SwoopScratch, frame->scratch_count);
  return frame;
}

static void
pose_all (SwoopFramePoses *frame, const SwoopPreview *preview, double time)
{
  SwoopMotion motion;
  SwoopPlayer player = swoop_preview_get_player (preview, time, &motion);

  swoop_player_poses (&player, frame->poses, (int) frame->count, frame->scratch, (int) frame->scratch_count);
  frame->time = time;
}

SwoopPose
swoop_preview_actor_frame_pose (const SwoopPreviewActor *previewed, guint copy, double time)
{
  SwoopPreview *preview = (SwoopPreview *) previewed->preview; /* only its cache changes */
  SwoopPose pose;

  if (!preview->has_links || !is_in_motion (previewed))
    return swoop_preview_actor_copy_pose (previewed, copy, time);
  if (preview->frame == NULL)
    preview->frame = new_frame (preview);
  if (preview->frame->time != time)
    pose_all (preview->frame, preview, time);
  pose = preview->frame->poses[preview->frame->firsts[previewed->index] + copy];
  pose.jumped = FALSE; /* no step led here */
  return pose;
}

void
swoop_frame_poses_free (SwoopFramePoses *frame)
{
  g_free (frame->firsts);
  g_free (frame->poses);
  g_free (frame->scratch);
  g_free (frame);
}
