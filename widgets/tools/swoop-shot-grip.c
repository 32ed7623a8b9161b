/* A camera's frame, whose edges, corners and knob key a shot at the playhead. Its inside belongs to the
 * scene. */
#include "model/base/swoop-number.h"
#include "model/edits/swoop-shot-edits.h"
#include "widgets/common/swoop-editor-moves.h"
#include "widgets/painting/swoop-camera-marks.h"
#include "widgets/tools/swoop-grips.h"
#include "widgets/tools/swoop-snapping.h"

#include <glib/gi18n.h>

/* In screen pixels. */
#define KNOB_STALK 16
#define MIN_DIAGONAL 16

/* The parts before these are the corners. */
enum
{
  KNOB = 4,
  EDGE
};

static gboolean
is_editable_camera (SwoopToolState *state, const SwoopPreviewActor *previewed)
{
  return swoop_actor_is_camera (previewed->actor) && swoop_is_editable (state, &previewed->actor->info) &&
         previewed->problem == NULL && swoop_editor_shows_alone (state->editor, previewed);
}

static gboolean
is_selected (SwoopToolState *state, const SwoopPreviewActor *camera)
{
  return swoop_editor_touches_moves (state->editor, camera);
}

static SwoopVec
locate (SwoopToolState *state, const SwoopShot *shot, int part)
{
  return part == KNOB ? swoop_shot_point (shot, 0, -1 - 2 * KNOB_STALK / (state->view->zoom * shot->size.y))
                      : swoop_shot_corner (shot, (guint) part);
}

/* The target keeps the shot as it was at the press: its centre, its size as the box, and its rotation. */
static gboolean
offer (SwoopToolState *state, const SwoopPreviewActor *camera, const SwoopShot *shot, int part)
{
  const SwoopPreviewActor *move =
      swoop_preview_actor_find_move (camera, swoop_editor_get_time (state->editor));

  state->target.item = swoop_whole_item (SWOOP_ITEM_ACTOR, move->actor->info.id);
  state->target.part = part;
  state->target.point = shot->centre;
  state->target.box.max = shot->size;
  state->target.value = shot->rotation;
  if (part == EDGE)
    return swoop_tool_state_offer (
        state, "move", _ ("Pan Camera"),
        _ ("Drag pans the camera and keys a shot at the playhead · A corner zooms · H "
           "holds the last shot until the playhead"));
  if (part == KNOB)
    return swoop_tool_state_offer (
        state, "grab", _ ("Turn Camera"),
        _ ("Drag turns the camera and keys a shot at the playhead: Shift in 15° steps"));
  return swoop_tool_state_offer (
      state, part % 2 == 0 ? "nwse-resize" : "nesw-resize", _ ("Zoom Camera"),
      _ ("Drag zooms the camera and keys a shot at the playhead: Shift about its centre"));
}

static gboolean
probe_camera (SwoopToolState *state, const SwoopPreviewActor *camera, gboolean handles_only)
{
  SwoopShot shot = swoop_camera_shot (camera, swoop_editor_get_time (state->editor));
  SwoopBox tab = swoop_camera_tab (state->view, &shot, camera->actor);

  for (int part = 0; part < (handles_only ? EDGE : KNOB); part++)
    if (swoop_tool_state_gap (state, locate (state, &shot, part)) < SWOOP_REACH)
      return offer (state, camera, &shot, part);
  return (swoop_box_contains (tab, swoop_view_to_screen (state->view, state->at)) ||
          (!handles_only && swoop_shot_edge_distance (&shot, state->at) * state->view->zoom < SWOOP_REACH)) &&
         offer (state, camera, &shot, EDGE);
}

static gboolean
probe_cameras (SwoopToolState *state, gboolean selected, gboolean handles_only)
{
  const SwoopPreview *preview = swoop_document_get_preview (state->document);

  for (guint i = preview->actors->len; i-- > 0;)
    {
      const SwoopPreviewActor *camera = swoop_preview_actor (preview, i);

      if (is_editable_camera (state, camera) && !is_selected (state, camera) == !selected &&
          probe_camera (state, camera, handles_only))
        return TRUE;
    }
  return FALSE;
}

static gboolean
probe_handles (SwoopToolState *state)
{
  return probe_cameras (state, TRUE, TRUE);
}

static gboolean
probe_frames (SwoopToolState *state)
{
  return probe_cameras (state, TRUE, FALSE) || probe_cameras (state, FALSE, FALSE);
}

static void
press (SwoopToolState *state)
{
  swoop_playback_set_playing (swoop_editor_get_playback (state->editor), FALSE);
  if (!swoop_selection_has (swoop_tool_state_selection (state), state->target.item.id))
    swoop_tool_state_select_on_press (state);
}

/* @reframing is as it looks on the stage. */
static void
key_shot (SwoopToolState *state, SwoopScene *draft, SwoopReframing reframing)
{
  const SwoopSpace *space = swoop_spaces_find (state->base_spaces, state->target.item.id);

  if (swoop_space_is_flat (space))
    return;
  reframing.move = swoop_space_vector_from_stage (space, reframing.move);
  reframing.turn *= swoop_space_get_handedness (space);
  swoop_key_shot (draft, state->target.item.id, swoop_editor_get_time (state->editor), reframing);
}

static void
drag_corner (SwoopToolState *state, SwoopScene *draft, const SwoopShot *shot)
{
  const SwoopTrackInfo *info = &swoop_track_infos[SWOOP_TRACK_ZOOM];
  guint part = (guint) state->target.part;
  SwoopVec corner = swoop_shot_corner (shot, part),
           fixed = state->shift ? shot->centre : swoop_shot_corner (shot, part + 2);
  SwoopVec diagonal = swoop_vec_sub (corner, fixed);
  double before = swoop_scene_find_actor (draft, state->target.item.id)->look.camera.size.x / shot->size.x;
  double share =
      fmax (swoop_vec_dot (swoop_vec_sub (swoop_tool_state_carry (state, corner), fixed), diagonal) /
                swoop_vec_dot (diagonal, diagonal),
            MIN_DIAGONAL / (swoop_vec_length (shot->size) * state->view->zoom));
  double zoom = CLAMP (swoop_round (before / share, before / share < 0.5 ? 3 : 2), info->min, info->max);

  key_shot (state, draft,
            (SwoopReframing){ swoop_vec_scale (swoop_vec_sub (shot->centre, fixed), before / zoom - 1),
                              zoom / before });
  swoop_snap_report (state, "× %s", swoop_number_exact (zoom).text);
}

static void
drag (SwoopToolState *state, SwoopScene *draft)
{
  SwoopShot shot = { state->target.point, state->target.box.max, state->target.value };
  SwoopVec move = { 0, 0 };
  double turn = 0;

  if (state->target.part < KNOB)
    {
      drag_corner (state, draft, &shot);
      return;
    }
  if (state->target.part == EDGE)
    move = swoop_vec_sub (
        swoop_snap_point (state, swoop_tool_state_carry (state, shot.centre), &shot.centre, NULL),
        shot.centre);
  else
    turn = swoop_snap_angle (state,
                             shot.rotation +
                                 remainder (swoop_vec_angle (swoop_vec_sub (state->at, shot.centre)) -
                                                swoop_vec_angle (swoop_vec_sub (state->pressed, shot.centre)),
                                            360)) -
           shot.rotation;
  key_shot (state, draft, (SwoopReframing){ move, 1, turn });
}

static void
draw_hover (SwoopToolState *state, const SwoopBrush *brush, gboolean active)
{
  SwoopShot shot = { state->target.point, state->target.box.max, state->target.value };

  if (active && !state->dragged && state->target.part == EDGE)
    swoop_mark_shot (brush, &shot, brush->theme.accent, 0.28, 8);
  else if (active && !state->dragged)
    swoop_mark_hover (brush, locate (state, &shot, state->target.part));
}

static void
draw_handles (SwoopToolState *state, const SwoopBrush *brush, gboolean active)
{
  const SwoopPreview *preview = swoop_document_get_preview (state->document);

  draw_hover (state, brush, active);
  for (guint i = 0; i < preview->actors->len; i++)
    {
      const SwoopPreviewActor *camera = swoop_preview_actor (preview, i);
      SwoopShot shot;

      if (!is_editable_camera (state, camera) || !is_selected (state, camera))
        continue;
      shot = swoop_camera_shot (camera, swoop_editor_get_time (state->editor));
      swoop_mark_line (brush, swoop_shot_point (&shot, 0, -1), locate (state, &shot, KNOB),
                       brush->theme.accent, 0.6);
      for (int part = 0; part < EDGE; part++)
        swoop_mark_handle (brush, locate (state, &shot, part),
                           part == KNOB ? SWOOP_MARK_CIRCLE : SWOOP_MARK_SQUARE, 4, brush->theme.accent,
                           FALSE);
    }
}

const SwoopGrip swoop_shot_handle_grip = { probe_handles, press, drag, swoop_tool_state_select_on_release,
                                           draw_handles };
const SwoopGrip swoop_shot_frame_grip = { probe_frames, press, drag, swoop_tool_state_select_on_release,
                                          draw_hover };
