/* Says what a press would do in a take, and draws the take. The recorder takes the presses themselves. */
#include "model/preview/swoop-painter.h"
#include "widgets/painting/swoop-actor-marks.h"
#include "widgets/tools/swoop-grips.h"
#include "widgets/tools/swoop-recorder.h"
#include "widgets/tools/swoop-snapping.h"

#include <glib/gi18n.h>

#define GRAB_PIXELS 20

static const char *
get_hint (SwoopToolState *state, const SwoopActor *actor)
{
  double time = swoop_editor_get_time (state->editor);

  if (swoop_recorder_get_take (state->recorder) != NULL)
    return _ ("Recording: steer with the arrows or WASD, click where to walk, or drag the actor · Enter "
              "keeps the take, Escape abandons it");
  if (actor == NULL)
    return _ ("Click, drag, or steer with the arrows or WASD to record a new actor from here · Select an "
              "actor first to perform it");
  if (swoop_take_carries_on (swoop_tool_state_scene (state), actor, time))
    return _ ("Arrows, WASD, a click or a drag carry on from the end of this actor’s trip · Escape for a new "
              "actor");
  return _ (
      "Arrows, WASD, a click or a drag record a trip that replaces this actor’s · Escape for a new actor");
}

static gboolean
probe (SwoopToolState *state)
{
  const SwoopActor *actor = swoop_recorder_get_actor (state->recorder);
  gboolean exists = actor != NULL || swoop_recorder_get_take (state->recorder) != NULL;
  SwoopSpace space = swoop_recorder_get_space (state->recorder);
  gboolean on_actor;

  swoop_tool_state_enter (state, &space);
  on_actor =
      exists && swoop_tool_state_gap (state, swoop_recorder_get_position (state->recorder)) <= GRAB_PIXELS;
  state->target.part = on_actor || !exists ? SWOOP_PERFORM_DRAG : SWOOP_PERFORM_WALK;
  state->target.point = on_actor ? state->at : swoop_snap_point (state, state->at, NULL, NULL);
  return swoop_tool_state_offer (state, on_actor ? "grab" : "crosshair", NULL, get_hint (state, actor));
}

/* It keeps the look, size and clip that it has at the playhead. Leaves the take's space. */
static void
draw_actor (SwoopToolState *state, const SwoopBrush *brush, SwoopVec position, double facing, double alpha)
{
  const SwoopActor *actor = swoop_recorder_get_actor (state->recorder);
  g_autoptr (SwoopActor) shown = actor ? swoop_actor_ref (actor) : swoop_actor_new ("");
  SwoopPose pose = { .scale_x = 1, .scale_y = 1, .zoom = 1 };
  SwoopColor color = brush->theme.playhead;

  position = swoop_space_to_stage (&state->space, position);
  facing = swoop_vec_angle (swoop_matrix_map_vector (&state->space.matrix, swoop_vec_from_angle (facing)));
  swoop_tool_state_leave (state);
  if (actor != NULL)
    pose = swoop_preview_actor_pose (
        swoop_preview_find (swoop_document_get_preview (state->document), actor->info.id),
        swoop_editor_get_time (state->editor));
  pose.x = (float) position.x;
  pose.y = (float) position.y;
  pose.opacity = 1;
  if (shown->orient == SWOOP_ORIENT_PATH)
    pose.rotation = (float) facing;
  else if (shown->orient == SWOOP_ORIENT_FLIP)
    pose.scale_x = fabs (facing) > 90 ? -fabs (pose.scale_x) : fabs (pose.scale_x);
  swoop_view_push (brush->view, brush->cr);
  swoop_paint_actor (brush->cr, shown, &pose, color, swoop_actor_size (brush->view), alpha);
  cairo_restore (brush->cr);
  if (shown->look.kind == SWOOP_LOOK_CAMERA)
    swoop_mark_handle (brush, position, SWOOP_MARK_SQUARE, 5, color, TRUE);
}

static void
draw (SwoopToolState *state, const SwoopBrush *brush, gboolean active)
{
  const SwoopTake *take = swoop_recorder_get_take (state->recorder);
  SwoopSpace space = swoop_recorder_get_space (state->recorder);

  swoop_tool_state_enter (state, &space);
  if (take == NULL)
    {
      if (active && swoop_recorder_get_actor (state->recorder) == NULL)
        draw_actor (state, brush, state->target.point, 0, 0.35);
      return;
    }
  for (guint i = 0; i < take->samples->len; i++)
    {
      SwoopVec at = swoop_view_to_screen (state->view, swoop_take_sample (take, i)->position);

      cairo_line_to (brush->cr, at.x, at.y);
    }
  swoop_set_color (brush->cr, brush->theme.playhead, 0.8);
  cairo_set_line_width (brush->cr, 2);
  cairo_stroke (brush->cr);
  if (take->walking)
    {
      swoop_mark_line (brush, swoop_take_last (take)->position, take->goal, brush->theme.playhead, 0.3);
      swoop_mark_handle (brush, take->goal, SWOOP_MARK_CIRCLE, 4, brush->theme.playhead, FALSE);
    }
  draw_actor (state, brush, swoop_take_last (take)->position, take->facing, 1);
}

const SwoopGrip swoop_perform_grip = { .probe = probe, .draw = draw };
