#include "model/edits/swoop-freehand.h"
#include "widgets/tools/swoop-grips.h"

#include <glib/gi18n.h>

static gboolean
probe (SwoopToolState *state)
{
  swoop_enter_drawing_space (state);
  if (state->snap.pulled)
    state->snap = (SwoopSnap){ 0 }; /* a stroke does not snap */
  return swoop_tool_state_offer (
      state, "crosshair", _ ("Draw Freehand"),
      _ ("Drag draws a path; end where you began to close it · Smoothness sets how "
         "closely it follows your hand"));
}

static void
release (SwoopToolState *state)
{
  gboolean closed;
  g_autoptr (GArray) nodes =
      swoop_freehand_nodes (&g_array_index (state->trail, SwoopVec, 0), state->trail->len,
                            state->options.smoothness, 1 / state->view->zoom, &closed);

  if (state->dragged && nodes->len >= 2)
    swoop_tool_state_add_path (state, nodes, closed);
}

static void
draw (SwoopToolState *state, const SwoopBrush *brush, gboolean active)
{
  for (guint i = 0; i < state->trail->len; i++)
    {
      SwoopVec at = swoop_view_to_screen (state->view, g_array_index (state->trail, SwoopVec, i));

      cairo_line_to (brush->cr, at.x, at.y);
    }
  swoop_set_color (brush->cr, brush->theme.accent, 0.9);
  cairo_set_line_width (brush->cr, 2);
  cairo_stroke (brush->cr);
}

const SwoopGrip swoop_freehand_grip = { .probe = probe, .release = release, .draw = draw, .traces = TRUE };
