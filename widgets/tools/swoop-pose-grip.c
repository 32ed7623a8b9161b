/* The ring around the selected actor, with a handle each to key its rotation, scale and offset at the
 * playhead. */
#include "model/base/swoop-number.h"
#include "model/keying/swoop-track-edits.h"
#include "widgets/common/swoop-editor-moves.h"
#include "widgets/painting/swoop-actor-marks.h"
#include "widgets/tools/swoop-grips.h"
#include "widgets/tools/swoop-snapping.h"

#include <glib/gi18n.h>

#define RING_GAP 20 /* screen pixels beyond the actor */

typedef enum
{
  TURN,
  SCALE,
  OFFSET,
  N_HANDLES
} Handle;

/* From the way that the actor faces. */
static const double handle_angles[N_HANDLES] = { 0, 120, 240 };

/* Whether its actor is playing another move of the order. */
static gboolean
is_waiting (const SwoopPreviewActor *move, double time)
{
  return swoop_preview_move_is_in_order (move) &&
         swoop_preview_actor_find_move (swoop_preview_move_get_owner (move), time) != move;
}

static const SwoopPreviewActor *
get_preview_actor (SwoopToolState *state, SwoopPose *pose)
{
  const SwoopSelection *selection = swoop_tool_state_selection (state);
  SwoopPlayback *playback = swoop_editor_get_playback (state->editor);
  const SwoopActor *actor = swoop_editor_get_active_actor (state->editor);
  const SwoopPreviewActor *previewed;

  if (actor == NULL || actor->look.kind == SWOOP_LOOK_CAMERA || swoop_playback_is_playing (playback) ||
      !swoop_is_editable (state, &actor->info) || swoop_selection_count (selection, SWOOP_ITEM_ACTOR) > 1 ||
      !swoop_selection_touches (selection, actor->info.id) ||
      swoop_selection_count (selection, SWOOP_ITEM_KEY) > 0)
    return NULL;
  previewed = swoop_preview_find (swoop_document_get_preview (state->document), actor->info.id);
  previewed = swoop_editor_find_keyed_move (state->editor, previewed);
  if (is_waiting (previewed, swoop_playback_get_time (playback)))
    return NULL;
  *pose = swoop_preview_actor_pose (previewed, swoop_playback_get_time (playback));
  return previewed->problem ? NULL : previewed;
}

static double
get_radius (SwoopToolState *state, const SwoopPose *pose)
{
  return swoop_actor_reach (state->view, swoop_editor_get_active_actor (state->editor), pose) +
         RING_GAP / state->view->zoom;
}

static SwoopVec
locate (SwoopToolState *state, const SwoopPose *pose, Handle handle)
{
  return swoop_vec_step (swoop_vec (pose->x, pose->y),
                         swoop_vec_from_angle (pose->rotation + handle_angles[handle]),
                         get_radius (state, pose));
}

static gboolean
probe (SwoopToolState *state)
{
  const char *const cursors[N_HANDLES] = { "grab", "nwse-resize", "move" };
  const char *const labels[N_HANDLES] = { _ ("Key Rotation"), _ ("Key Scale"), _ ("Key Offset") };
  const char *const hints[N_HANDLES] = {
    _ ("Drag turns the actor and keys its rotation at the playhead: Shift in 15° steps"),
    _ ("Drag scales the actor and keys its scale at the playhead: Shift in quarters"),
    _ ("Drag moves the actor and keys its offset at the playhead: Shift in 15° steps, Ctrl without snapping"),
  };
  SwoopPose pose;
  const SwoopPreviewActor *previewed = get_preview_actor (state, &pose);

  for (Handle handle = 0; previewed != NULL && handle < N_HANDLES; handle++)
    if (swoop_tool_state_gap (state, locate (state, &pose, handle)) < SWOOP_REACH)
      {
        state->target.item =
            swoop_item (SWOOP_ITEM_ACTOR, previewed->actor->info.id, previewed->actor->info.id);
        state->target.part = (int) handle;
        state->target.point = swoop_vec (pose.x, pose.y);
        state->target.value = swoop_editor_get_time (state->editor);
        if (handle == OFFSET)
          swoop_enter_target_space (state);
        return swoop_tool_state_offer (state, cursors[handle], labels[handle], hints[handle]);
      }
  return FALSE;
}

/* A track of the target's actor as it was at the press. `target.value` is the scene time being keyed. */
typedef struct
{
  SwoopTrackKind kind;
  double time, value;
} Reading;

static Reading
read_track (SwoopToolState *state, SwoopTrackKind kind)
{
  const SwoopActor *actor = swoop_scene_find_actor (state->base, state->target.item.id);
  g_autoptr (SwoopTrip) trip = swoop_trip_new_in (state->base, actor);
  double time = swoop_track_time (actor, trip, kind, state->target.value);

  return (Reading){ kind, time, swoop_trip_track_value (trip, kind, time) };
}

static void
key_track (SwoopToolState *state, SwoopScene *draft, Reading reading, double value)
{
  swoop_set_track_key (draft, state->target.item.id, reading.kind, reading.time, swoop_round (value, 3),
                       TRUE);
}

void
swoop_drag_offset (SwoopToolState *state, SwoopScene *draft)
{
  SwoopVec from = state->target.point,
           moved = swoop_vec_sub (swoop_snap_point (state, swoop_tool_state_carry (state, from), &from, NULL),
                                  from);
  Reading x = read_track (state, SWOOP_TRACK_X), y = read_track (state, SWOOP_TRACK_Y);

  swoop_playback_set_playing (swoop_editor_get_playback (state->editor), FALSE);
  swoop_playback_seek (swoop_editor_get_playback (state->editor), state->target.value);
  key_track (state, draft, x, x.value + moved.x);
  key_track (state, draft, y, y.value + moved.y);
}

/* Along the whole trail, so that going round twice is 720°. */
static double
sum_turn (SwoopToolState *state)
{
  double turn = 0;

  for (guint i = 1; i < state->trail->len; i++)
    {
      SwoopVec from = swoop_vec_sub (g_array_index (state->trail, SwoopVec, i - 1), state->target.point),
               to = swoop_vec_sub (g_array_index (state->trail, SwoopVec, i), state->target.point);

      turn += remainder (swoop_vec_angle (to) - swoop_vec_angle (from), 360);
    }
  return turn * swoop_space_get_handedness (swoop_spaces_find (state->base_spaces, state->target.item.id));
}

static void
drag_scale (SwoopToolState *state, SwoopScene *draft)
{
  static const SwoopTrackKind axes[] = { SWOOP_TRACK_SCALE_X, SWOOP_TRACK_SCALE_Y };
  double factor = swoop_vec_distance (state->at, state->target.point) /
                  swoop_vec_distance (state->pressed, state->target.point),
         step = state->shift ? 0.25 : 0.01;

  for (guint i = 0; i < G_N_ELEMENTS (axes); i++)
    {
      Reading scale = read_track (state, axes[i]);
      /* No factor would bring a scale of 0 back. */
      double value = step * round ((scale.value != 0 ? scale.value * factor : fmax (factor - 1, 0)) / step);

      key_track (state, draft, scale, value);
      swoop_snap_report (state, "× %s", swoop_number_rounded (value, 2).text);
    }
}

static void
drag (SwoopToolState *state, SwoopScene *draft)
{
  if (state->target.part == TURN)
    {
      Reading rotation = read_track (state, SWOOP_TRACK_ROTATION);

      key_track (state, draft, rotation, swoop_snap_angle (state, rotation.value + sum_turn (state)));
    }
  else if (state->target.part == SCALE)
    drag_scale (state, draft);
  else
    swoop_drag_offset (state, draft);
}

static void
draw_cross (const SwoopBrush *brush, SwoopVec point)
{
  SwoopVec at = swoop_view_to_pixel (brush->view, point);

  swoop_mark_handle (brush, point, SWOOP_MARK_CIRCLE, 6, brush->theme.accent, TRUE);
  cairo_rectangle (brush->cr, at.x - 3.5, at.y - 0.5, 7, 1);
  cairo_rectangle (brush->cr, at.x - 0.5, at.y - 3.5, 1, 7);
  swoop_set_color (brush->cr, brush->theme.view, 1);
  cairo_fill (brush->cr);
}

static void
draw (SwoopToolState *state, const SwoopBrush *brush, gboolean active)
{
  SwoopPose pose;
  SwoopVec centre;

  if ((state->dragged && !active) || get_preview_actor (state, &pose) == NULL)
    return;
  swoop_tool_state_leave (state);
  centre = swoop_view_to_pixel (brush->view, swoop_vec (pose.x, pose.y));
  cairo_new_path (brush->cr);
  cairo_arc (brush->cr, centre.x, centre.y, fmin (get_radius (state, &pose) * state->view->zoom, 1e5), 0,
             2 * G_PI);
  swoop_set_color (brush->cr, brush->theme.accent, 0.5);
  cairo_set_line_width (brush->cr, 1);
  cairo_stroke (brush->cr);
  if (active)
    swoop_mark_hover (brush, locate (state, &pose, (Handle) state->target.part));
  swoop_mark_handle (brush, locate (state, &pose, TURN), SWOOP_MARK_CIRCLE, 4.5, brush->theme.accent, FALSE);
  swoop_mark_handle (brush, locate (state, &pose, SCALE), SWOOP_MARK_SQUARE, 4, brush->theme.accent, FALSE);
  draw_cross (brush, locate (state, &pose, OFFSET));
}

const SwoopGrip swoop_pose_grip = { .probe = probe, .drag = drag, .draw = draw, .traces = TRUE };
