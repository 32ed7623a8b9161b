/* Poses for painting a frame. A parent is worked out once, however many ride on it. */
#pragma once

#include "model/preview/swoop-preview.h"

/* What swoop_preview_actor_copy_pose() gives. If the scene has parents or targets, the first call poses every
 * copy, and the preview keeps that until it is asked for another time. So use this only for the time shown.
 */
SwoopPose swoop_preview_actor_frame_pose (const SwoopPreviewActor *previewed, guint copy, double time);

void swoop_frame_poses_free (SwoopFramePoses *frame);
