/* While looking through a camera, a drag on the picture where there is nothing else pans the camera. */
#include "model/base/swoop-number.h"
#include "model/edits/swoop-shot-edits.h"
#include "model/preview/swoop-preview-moves.h"
#include "model/preview/swoop-shot.h"
#include "widgets/tools/swoop-grips.h"

#include <glib/gi18n.h>

const SwoopPreviewActor *
swoop_find_viewed_camera (SwoopToolState *state)
{
  const SwoopPreviewActor *camera = NULL;

  if (swoop_editor_shows (state->editor, SWOOP_VIEW_CAMERA))
    camera = swoop_preview_find_camera (swoop_document_get_preview (state->document),
                                        swoop_editor_get_time (state->editor));
  if (camera == NULL || camera->origin != NULL ||
      swoop_scene_is_locked (swoop_tool_state_scene (state), &camera->actor->info))
    return NULL;
  if (state->watching &&
      !swoop_selection_touches (swoop_document_get_selection (state->document), camera->actor->info.id))
    return NULL;
  return swoop_preview_actor_find_move (camera, swoop_editor_get_time (state->editor));
}

/* The stage moves during the drag, so `target.point` is on the screen. */
static gboolean
probe (SwoopToolState *state)
{
  const SwoopPreviewActor *camera = swoop_find_viewed_camera (state);

  if (camera == NULL || state->shift)
    return FALSE;
  state->target.point = swoop_view_to_screen (state->view, state->at);
  swoop_tool_state_enter_item (state, camera->actor->info.id);
  return swoop_tool_state_offer (state, "default", _ ("Pan Camera"),
                                 _ ("Drag pans the camera and the wheel zooms it, which keys a shot at the "
                                    "playhead · Shift-drag selects with a box · H holds the last shot"));
}

static void
drag (SwoopToolState *state, SwoopScene *draft)
{
  const SwoopPreviewActor *camera = swoop_find_viewed_camera (state);
  SwoopVec by = swoop_view_vector_to_scene (
      state->view, swoop_vec_sub (state->target.point, swoop_view_to_screen (state->view, state->at)));

  if (camera != NULL)
    swoop_key_shot (draft, camera->actor->info.id, swoop_editor_get_time (state->editor),
                    (SwoopReframing){ { swoop_round (by.x, 1), swoop_round (by.y, 1) }, 1 });
}

static void
release (SwoopToolState *state)
{
  if (!state->dragged)
    swoop_document_select (state->document, NULL);
}

const SwoopGrip swoop_picture_grip = {
  .probe = probe, .drag = drag, .release = release, .moves_picture = TRUE
};
