#include "widgets/tools/swoop-tool-marks.h"

#include "model/preview/swoop-painter.h"
#include "widgets/tools/swoop-nudging.h"
#include "widgets/tools/swoop-snapping.h"

/* Of the crosshair, in screen pixels. */
#define ARM_FROM 5
#define ARM_TO 16

static void
draw_crosshair (const SwoopToolState *state, const SwoopBrush *brush)
{
  static const SwoopVec arms[] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };
  SwoopVec centre = swoop_view_to_pixel (brush->view, state->at);
  g_autofree char *position = swoop_tool_state_dup_position (state);
  cairo_t *cr = brush->cr;

  cairo_new_path (cr);
  for (guint i = 0; i < G_N_ELEMENTS (arms); i++)
    {
      cairo_move_to (cr, centre.x + arms[i].x * ARM_FROM, centre.y + arms[i].y * ARM_FROM);
      cairo_line_to (cr, centre.x + arms[i].x * ARM_TO, centre.y + arms[i].y * ARM_TO);
    }
  swoop_set_color (cr, brush->theme.view, 1);
  cairo_set_line_width (cr, state->down ? 5 : 3);
  cairo_stroke_preserve (cr);
  swoop_set_color (cr, state->down ? brush->theme.accent : brush->theme.text, 1);
  cairo_set_line_width (cr, state->down ? 3 : 1);
  cairo_stroke (cr);
  if (state->snap.text[0] == '\0')
    swoop_mark_tag (brush, state->at, position);
}

/* What is first to be grabbed is drawn on top. */
static void
draw_grips (SwoopToolState *state, const SwoopBrush *brush)
{
  guint count = 0;

  while (state->tool->grips[count] != NULL)
    count++;
  while (count-- > 0)
    {
      const SwoopGrip *grip = state->tool->grips[count];
      gboolean active = (state->present || state->down) && grip == state->target.grip;

      swoop_tool_state_enter (state, active ? &state->target.space : &swoop_stage_space);
      if (grip->draw != NULL)
        grip->draw (state, brush, active);
    }
}

void
swoop_draw_tool (SwoopToolState *state, const SwoopBrush *brush)
{
  SwoopBrush following = *brush; /* the state from space to space */
  SwoopVec tip;

  following.view = &state->space_view;
  swoop_tool_state_leave (state);
  draw_grips (state, &following);
  swoop_tool_state_leave (state);
  if (state->present || state->down)
    swoop_draw_snap (brush, &state->snap);
  if (state->handle_node.id != 0 && swoop_locate_selection (state, &tip))
    {
      swoop_mark_hover (brush, tip);
      swoop_mark_handle (brush, tip, SWOOP_MARK_CIRCLE, 4, brush->theme.text, TRUE);
    }
  if (state->crosshair)
    draw_crosshair (state, brush);
}
