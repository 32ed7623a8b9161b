/* While the scene plays, the pointer stands in for the game and moves a live actor. That is no edit. */
#include "model/preview/swoop-steering.h"
#include "widgets/tools/swoop-grips.h"

#include <glib/gi18n.h>

static gboolean
probe (SwoopToolState *state)
{
  const SwoopPreview *preview = swoop_document_get_preview (state->document);
  SwoopPlayback *playback = swoop_editor_get_playback (state->editor);

  if (!swoop_playback_is_playing (playback))
    return FALSE;
  for (guint i = swoop_preview_count_played (preview); i-- > 0;)
    {
      const SwoopPreviewActor *previewed = swoop_preview_actor (preview, i);
      const SwoopActor *actor = previewed->actor;
      SwoopPose pose;

      if (!swoop_preview_actor_is_steerable (previewed) || !swoop_is_shown (state, &actor->info))
        continue;
      pose = swoop_preview_actor_pose (previewed, swoop_playback_get_time (playback));
      if (!pose.visible || !swoop_is_on_actor (state, actor, &pose))
        continue;
      state->target.item = swoop_whole_item (SWOOP_ITEM_ACTOR, actor->info.id);
      state->target.point = swoop_vec (pose.x, pose.y);
      return swoop_tool_state_offer (
          state, "grab", NULL, _ ("Drag moves it as a player would, and changes nothing that is saved"));
    }
  return FALSE;
}

static void
steer (SwoopToolState *state)
{
  swoop_editor_steer (state->editor, state->target.item.id,
                      swoop_tool_state_carry (state, state->target.point));
}

const SwoopGrip swoop_live_grip = { probe, .press = steer, .steer = steer };
