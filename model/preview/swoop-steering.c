#include "model/preview/swoop-steering.h"

#include "model/preview/swoop-actor-space.h"
#include "model/preview/swoop-preview-moves.h"
#include "model/preview/swoop-rehearsal.h"
#include "model/preview/swoop-shot.h"

gboolean
swoop_preview_actor_is_steerable (const SwoopPreviewActor *previewed)
{
  return previewed->actor->live && !swoop_actor_is_move (previewed->actor) && previewed->problem == NULL;
}

guint32
swoop_preview_choose_steered (const SwoopPreview *preview, guint32 preferred_id)
{
  const SwoopPreviewActor *preferred = swoop_preview_find (preview, preferred_id);

  if (preferred != NULL && swoop_preview_actor_is_steerable (preferred))
    return preferred_id;
  for (guint i = 0; i < swoop_preview_count_played (preview); i++)
    if (swoop_preview_actor_is_steerable (swoop_preview_actor (preview, i)))
      return swoop_preview_actor (preview, i)->actor->info.id;
  return 0;
}

gboolean
swoop_preview_camera_rides_on (const SwoopPreview *preview, guint32 actor_id, double time)
{
  const SwoopPreviewActor *carrier = swoop_preview_find_camera (preview, time);

  while (carrier != NULL && carrier->actor->info.id != actor_id)
    carrier = swoop_preview_find_parent (swoop_preview_actor_find_move (carrier, time));
  return carrier != NULL;
}

void
swoop_preview_steer (const SwoopPreview *lent, guint32 actor_id, double time, SwoopVec position)
{
  swoop_preview_tell (lent, (SwoopTelling){ SWOOP_TELL_POSITION, time, actor_id, position,
                                            .step = 1 / lent->scene->stage.fps });
}
