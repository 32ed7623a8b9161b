/* A person's hand on a live actor, while a preview plays. */
#pragma once

#include "model/preview/swoop-preview.h"

/* Whether a game could give its position. */
gboolean swoop_preview_actor_is_steerable (const SwoopPreviewActor *previewed);

/* @preferred_id if that actor is steerable, or else the first that is; or 0. */
guint32 swoop_preview_choose_steered (const SwoopPreview *preview, guint32 preferred_id);

/* Whether the scene's camera rides on the actor at @time. Holding that to a place in the picture would then
 * feed on itself. */
gboolean swoop_preview_camera_rides_on (const SwoopPreview *preview, guint32 actor_id, double time);

/* Tells the preview that the actor is at a point of the stage in the frame at @time. */
void swoop_preview_steer (const SwoopPreview *lent, guint32 actor_id, double time, SwoopVec position);
