#include "widgets/canvas/swoop-canvas-bounds.h"

#include "model/preview/swoop-backdrop-painter.h"
#include "model/preview/swoop-shot.h"
#include "widgets/common/swoop-editor-items.h"

#define LONG_LEVEL_SHOTS 4

/* From the coordinates of the item with @id. */
static SwoopBox
to_stage (SwoopToolState *state, guint32 id, SwoopBox box)
{
  return swoop_matrix_map_box (&swoop_editor_find_space (state->editor, id)->matrix, box);
}

SwoopBox
swoop_bound_scene (SwoopToolState *state)
{
  const SwoopPreview *preview = swoop_document_get_preview (state->document);
  const SwoopStage *stage = &preview->scene->stage;
  const GArray *styles = swoop_path_styles_get (state->path_styles);
  SwoopBox box = { { 0, 0 }, { stage->width, stage->height } };

  for (guint i = 0; i < styles->len; i++)
    {
      const SwoopPath *path = swoop_path_style (styles, i)->path;

      if (swoop_path_style (styles, i)->shown)
        box = swoop_box_union (box, to_stage (state, path->info.id, swoop_path_get_outline (path)->bounds));
    }
  for (guint i = 0; i < swoop_preview_count_played (preview); i++)
    {
      const SwoopActor *actor = swoop_preview_actor (preview, i)->actor;

      if (actor->path_id == 0 &&
          swoop_editor_is_shown (state->editor, swoop_editor_get_owner (state->editor, SWOOP_ITEM_ACTOR, i)))
        box = swoop_box_union (
            box, to_stage (state, actor->info.id, (SwoopBox){ actor->position, actor->position }));
    }
  return swoop_box_union (box, swoop_backdrop_get_area (&stage->backdrop, preview->backdrop));
}

gboolean
swoop_is_long_level (SwoopToolState *state)
{
  const SwoopPreviewActor *camera =
      swoop_preview_find_camera (swoop_document_get_preview (state->document), 0);
  SwoopVec shot, whole;

  if (camera == NULL)
    return FALSE;
  shot = swoop_camera_shot (camera, 0).size;
  whole = swoop_box_size (swoop_bound_scene (state));
  return fmax (whole.x / shot.x, whole.y / shot.y) > LONG_LEVEL_SHOTS;
}

/* Where some of its nodes are selected, they are what is meant. */
static SwoopBox
bound_path (const SwoopPath *path, const SwoopSelection *selection)
{
  SwoopBox box = SWOOP_BOX_EMPTY;

  for (guint i = 0; i < path->nodes->len; i++)
    if (swoop_selection_has (selection, swoop_path_node (path, i)->id))
      box = swoop_box_include (box, swoop_path_node (path, i)->position);
  return swoop_box_is_empty (box) ? swoop_path_get_outline (path)->bounds : box;
}

static SwoopBox
bound_actor (SwoopToolState *state, const SwoopPreviewActor *previewed, double time)
{
  SwoopPose pose = swoop_preview_actor_pose (previewed, time);
  SwoopBox box = previewed->path ? swoop_path_get_outline (previewed->path)->bounds : SWOOP_BOX_EMPTY;

  box = to_stage (state, previewed->actor->info.id, box);
  return previewed->problem ? box : swoop_box_include (box, swoop_vec (pose.x, pose.y));
}

SwoopBox
swoop_bound_selected (SwoopToolState *state)
{
  const SwoopPreview *preview = swoop_document_get_preview (state->document);
  const SwoopSelection *selection = swoop_tool_state_selection (state);
  const GArray *styles = swoop_path_styles_get (state->path_styles);
  double time = swoop_editor_get_time (state->editor);
  SwoopBox box = SWOOP_BOX_EMPTY;

  for (guint i = 0; i < styles->len; i++)
    if (swoop_path_style (styles, i)->shown && swoop_path_style (styles, i)->selected)
      box = swoop_box_union (box, to_stage (state, swoop_path_style (styles, i)->path->info.id,
                                            bound_path (swoop_path_style (styles, i)->path, selection)));
  for (guint i = 0; i < swoop_preview_count_played (preview); i++)
    {
      const SwoopItemInfo *owner = swoop_editor_get_owner (state->editor, SWOOP_ITEM_ACTOR, i);

      if (swoop_editor_is_shown (state->editor, owner) &&
          (swoop_selection_touches (selection, owner->id) ||
           swoop_editor_is_in_selected_group (state->editor, owner)))
        box = swoop_box_union (box, bound_actor (state, swoop_preview_actor (preview, i), time));
    }
  return box;
}
