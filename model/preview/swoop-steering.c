#include "model/preview/swoop-steering.h"

#include "model/preview/swoop-rehearsal.h"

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

void
swoop_preview_steer (const SwoopPreview *lent, guint32 actor_id, double time, SwoopVec position)
{
  swoop_preview_tell (lent, (SwoopTelling){ SWOOP_TELL_POSITION, time, actor_id, position,
                                            .step = 1 / lent->scene->stage.fps });
}
